//! Loading arbitrary bytes as each binary format does not panic.
#![no_main]

use mcexpr::asm::Source;
use mcexpr::kernel::{FailOn, Limits, Options, Program};

const MAGIC: [&[u8]; 9] = [
    b"\x7fELF\x02\x01\x01\x40\x03\0\0\0\0\0\0\0\x03\0\xe0\0",
    b"\x7fELF\x02\x01\x01",
    b"\x64\x86",
    b"__CLANG_OFFLOAD_BUNDLE__",
    b"CCOB",
    b"\x10\xff\x10\xad",
    b"!<arch>\n",
    b"PK\x03\x04",
    b"KPAK\x01\0\0\0",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A first byte below `MAGIC.len()` selects a magic prefix; input that already has one is used unchanged.
    let content = match bytes.split_first() {
        Some((&format, rest)) if usize::from(format) < MAGIC.len() => [MAGIC[usize::from(format)], rest].concat(),
        _ if MAGIC.iter().any(|magic| bytes.starts_with(magic)) => bytes.to_vec(),
        _ => return,
    };
    let program = Program::load(&[Source::text("fuzz", content).into()], &Options::default());
    program.check(&Limits { min_occupancy: Some(4), no_spills: true, ..Limits::default() });
    program.diff(&program, &FailOn::DEFAULT);
});
