//! `equiv` never calls two arbitrary expressions equivalent if evaluating both gives different results.
#![no_main]

use mcexpr::{Bindings, Domain, Expr};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut exprs = text.splitn(2, |&byte| byte == b'\n').map(Expr::parse);
    let (Some(Ok(left)), Some(Ok(right))) = (exprs.next(), exprs.next()) else { return };
    let (a_range, b_range) = (-3..=70, 0..=text.len() as i64 % 9);
    let domain = Domain::new().with("a", a_range.clone()).with("b", b_range.clone()).with_step_limit(1 << 20);
    let Ok(result) = mcexpr::equiv(&left, &right, &domain) else { return };
    let has_difference = a_range.flat_map(|a| b_range.clone().map(move |b| (a, b))).any(|(a, b)| {
        let bindings = Bindings::new().with("a", a).with("b", b);
        let [left, right] = [&left, &right].map(|expr| expr.evaluate(&bindings).ok().map(|value| value.known()));
        // An unknown value, such as that of `.`, may equal any other.
        left != right && left != Some(None) && right != Some(None)
    });
    assert!(!(has_difference && result.is_equivalent == Some(true)), "`{left}` and `{right}` differ");
    if let Some(example) = result.counterexample {
        assert_ne!(example.left, example.right);
    }
});
