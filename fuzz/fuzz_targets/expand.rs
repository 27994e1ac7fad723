//! `expand` and `evaluate_at` do not panic on arbitrary text.
#![no_main]

use mcexpr::asm::{self, Annotations, Options, Source};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let (source, options) = (Source::text("fuzz.s", text), Options::default());
    let line = text.split(|&byte| byte == b'\n').zip(1u32..).nth(text.len() / 4 % 16);
    if let Some((line, number)) = line.filter(|_| text.len().is_multiple_of(4)) {
        asm::evaluate_at(&source, &number.into(), &[&String::from_utf8_lossy(line)], None, &options);
    } else {
        let annotations = if text.len().is_multiple_of(2) { Annotations::Origins } else { Annotations::None };
        let _ = asm::expand(&source, &options, annotations, &mut std::io::sink());
    }
});
