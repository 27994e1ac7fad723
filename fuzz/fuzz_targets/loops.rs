//! `loops` does not panic on arbitrary assembly. The classes partition each loop, and a loop contains its nested loops.
#![no_main]

use mcexpr::asm::Source;
use mcexpr::kernel::loops::loops;

const HEADER: &[u8] = b".amdgcn_target \"amdgcn-amd-amdhsa--gfx1010\"\n.type f,@function\nf:\n";

libfuzzer_sys::fuzz_target!(|code: &[u8]| {
    let source = Source::text("fuzz.s", [HEADER, code].concat());
    for kernel in loops(&[source.into()], Some("f"), &Default::default()).value {
        assert!(kernel.in_loops.instruction_count <= kernel.instructions.instruction_count);
        for natural in &kernel.loops {
            let enclosing = natural.parent.map_or(&kernel.in_loops, |parent| &kernel.loops[parent].instructions);
            let class_total: u32 = natural.instructions.counts.iter().map(|(_, count)| count).sum();
            assert_eq!(class_total, natural.instructions.instruction_count);
            assert!(class_total <= enclosing.instruction_count);
        }
    }
});
