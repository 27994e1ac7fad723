//! Decoding arbitrary words for each instruction set does not panic, in any analysis.
#![no_main]

use mcexpr::asm::Source;
use mcexpr::kernel::pressure::{Detail, Request, pressure};
use mcexpr::kernel::{self, Limits, Options};

const CODE_OBJECT: &[u8] = include_bytes!("../../tests/data/pressure/blur.hsaco");
/// The file offset and the size of its first kernel.
const CODE_RANGE: std::ops::Range<usize> = 0x800..0xc00;
/// The low byte of `e_flags`.
const MACHINE_OFFSET: usize = 48;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&machine, code)) = bytes.split_first() else { return };
    let mut binary = CODE_OBJECT.to_vec();
    binary[MACHINE_OFFSET] = 0x20 + machine % 0x40;
    binary[CODE_RANGE].iter_mut().zip(code).for_each(|(old, new)| *old = *new);
    let (inputs, options) = ([Source::text("fuzz", binary).into()], Options::default());
    let checked = kernel::check(&inputs, &Limits::default(), &options);
    // For a GPU without a decoder, `pressure` would run `llvm-objdump`.
    if !checked.diagnostics.iter().any(|diagnostic| diagnostic.to_string().contains("table lacks the GPU")) {
        pressure(&inputs, &Request { detail: Detail::Counts, ..Request::default() }, &options);
    }
});
