//! `check`, linking, `diff` and `explain` do not panic on arbitrary text.
#![no_main]

use mcexpr::asm::Source;
use mcexpr::kernel::{FailOn, Limits, Options, Program};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut options = Options { link: text.len().is_multiple_of(2), functions: true, ..Options::default() };
    if text.len().is_multiple_of(3) {
        options.asm.bindings.extend("amdgpu.max_num_vgpr=64".parse());
    }
    let program = Program::load(&[Source::text("fuzz.s", text).into()], &options);
    let report = program.report().value;
    let Some(row) = report.kernels.last() else { return };
    program.check(&Limits { min_occupancy: Some(4), max_lds: Some(0), no_spills: true, ..Limits::default() });
    assert!(!report.diff(&report, &FailOn::DEFAULT).value.fails(), "nothing regresses against itself");
    if text.len().is_multiple_of(5) {
        program.explain(&row.name);
    }
});
