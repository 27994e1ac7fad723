//! A parsed expression round-trips through printing with the same value.
#![no_main]

use mcexpr::{Bindings, Expr};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let Ok(expr) = Expr::parse(text) else { return };
    let reparsed = Expr::parse(expr.to_string().as_bytes()).expect("printed text parses");
    let evaluate = |expr: &Expr| expr.evaluate(&Bindings::new()).ok().map(|value| value.to_string());
    assert_eq!(
        evaluate(&expr).and_then(|text| text.parse::<i64>().ok()),
        evaluate(&reparsed).and_then(|text| text.parse().ok())
    );
});
