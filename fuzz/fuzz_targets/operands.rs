//! Parsing and sizing arbitrary instructions does not panic on any GPU.
#![no_main]

use mcexpr::asm::{self, Annotations, Options, Source};
use mcexpr::target::Gpu;

libfuzzer_sys::fuzz_target!(|code: &[u8]| {
    let gpu = Gpu::all()[code.len() % Gpu::all().len()].name();
    let header = format!(".amdgcn_target \"amdgcn-amd-amdhsa--{gpu}\"\n.set n, 4\nf:\n");
    let source = Source::text("fuzz.s", [header.as_bytes(), code].concat());
    asm::expand(&source, &Options::default(), Annotations::Layout, &mut std::io::sink()).expect("a sink never fails");
});
