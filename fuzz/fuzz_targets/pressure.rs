//! `pressure` does not panic on arbitrary assembly or disassembly, and the live values sum to the peak.
#![no_main]

use mcexpr::asm::Source;
use mcexpr::kernel::Options;
use mcexpr::kernel::pressure::{Detail, Request, pressure};

const PREFIXES: [&[u8]; 3] = [
    b".type f,@function\nf:\n",
    b".amdhsa_kernel f\n.end_amdhsa_kernel\nf:\n",
    b"k.o: file format elf64-amdgpu\n\n0000000000000100 <f>:\n",
];

libfuzzer_sys::fuzz_target!(|code: &[u8]| {
    let text = [PREFIXES[code.len() % PREFIXES.len()], code].concat();
    let request = Request { detail: Detail::Counts, ..Request::default() };
    let options = Options { functions: true, ..Options::default() };
    for result in pressure(&[Source::text("fuzz.s", text).into()], &request, &options).value {
        let live_count: u32 = result.holders.iter().map(|definition| definition.vgprs + definition.agprs).sum();
        assert_eq!(
            result.instructions.iter().map(|instruction| instruction.vgprs + instruction.agprs).max(),
            Some(live_count)
        );
        assert_eq!(result.instructions[result.peak_index].line, result.peak_line);
    }
});
