//! `resolve` does not panic on arbitrary text.
#![no_main]

use mcexpr::asm::{self, Options, Source};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let _ = asm::resolve(&Source::text("fuzz.s", text), &Options::default(), &mut Vec::new());
});
