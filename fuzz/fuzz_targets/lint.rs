//! No rule of `lint` panics on arbitrary assembly.
#![no_main]

use mcexpr::asm::Source;
use mcexpr::kernel::{self, LintRequest, LintRule};

const GPUS: [&str; 7] = ["gfx908", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx1100", "gfx1250"];

libfuzzer_sys::fuzz_target!(|code: &[u8]| {
    let gpu = GPUS[code.len() % GPUS.len()];
    let header = format!(".amdgcn_target \"amdgcn-amd-amdhsa--{gpu}\"\n.amdhsa_kernel f\n.end_amdhsa_kernel\nf:\n");
    let source = Source::text("fuzz.s", [header.as_bytes(), code].concat());
    let request = LintRequest { enable: vec![LintRule::RedundantWait], ..LintRequest::default() };
    let report = kernel::lint(&[source.into()], &request, &Default::default());
    report.write_json(std::io::sink()).expect("a sink never fails");
});
