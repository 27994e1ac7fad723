//! An arbitrary budget file is either rejected, or round-trips through printing and can be applied.
#![no_main]

use mcexpr::asm::Source;
use mcexpr::kernel::{Config, Limits, Options, Program};

const KERNEL: &str = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n.amdhsa_kernel _Z4gemmILi8EEvPf\n\
    .amdhsa_next_free_vgpr 70\n.amdhsa_next_free_sgpr 16\n.end_amdhsa_kernel\n";

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let read = |text: &[u8]| Config::read(&Source::text("fuzz.toml", text));
    let Ok(config) = read(text) else { return };
    let printed = config.to_string();
    assert_eq!(read(printed.as_bytes()).expect("printed text reads").to_string(), printed);
    let options = Options { config: config.into(), ..Options::default() };
    Program::load(&[Source::text("k.s", KERNEL).into()], &options).check(&Limits::default());
});
