//! Reading arbitrary text, including macros, does not panic.
#![no_main]

use mcexpr::asm::{self, Options, Source};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    asm::read(&Source::text("fuzz.s", text), &Options::default()).diagnostics();
});
