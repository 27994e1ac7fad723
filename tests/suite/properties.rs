//! Property tests for arbitrary expressions.

use fastrand::Rng;
use mcexpr::target::Gpu;
use mcexpr::{Bindings, Expr, Resolver, Style, Value};

use crate::generate::{ExpressionGenerator, SYMBOLS, generate_value, pick_element};

const GENERATOR: ExpressionGenerator<'_> = ExpressionGenerator { symbols: &SYMBOLS, for_llvm22: false };

fn pick_gpu(rng: &mut Rng) -> &'static Gpu {
    Gpu::named(pick_element(rng, &["gfx700", "gfx900", "gfx90a", "gfx942", "gfx1100", "gfx1250"])).unwrap()
}

#[test]
fn printing_then_parsing_gives_the_same_tree() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..5000 {
        let expr: Expr = GENERATOR.generate_expression(&mut rng, 4).parse().unwrap();
        for style in [Style::Llvm21, Style::Llvm20] {
            assert_eq!(expr.styled(style).to_string().parse().as_ref(), Ok(&expr));
        }
    }
}

/// Asserts that the residual `partial`, printed and reparsed, evaluates to `expected` under the `complete` bindings.
#[track_caller]
fn assert_residual(text: &str, partial: Result<Value, impl std::fmt::Debug>, complete: &Bindings, expected: i64) {
    match partial.unwrap_or_else(|error| panic!("{text} has the value {expected}, but folding gives {error:?}")) {
        Value::Known(folded) => assert_eq!(folded, expected, "{text} under {complete:?}"),
        Value::Unknown(residual) => {
            assert!(
                (residual.min..=residual.max).contains(&expected),
                "{text} is {expected} under {complete:?}, outside {residual:?}"
            );
            let reparsed: Expr = residual.expr.to_string().parse().unwrap();
            assert_eq!(
                reparsed.evaluate(complete),
                Ok(Value::Known(expected)),
                "{text} became {reparsed} under {complete:?}"
            );
        }
    }
}

#[test]
fn simplifying_keeps_the_value_and_bounds_contain_it() {
    let (mut rng, mut checked_count) = (Rng::with_seed(4), 0);
    for iteration in 0..60_000 {
        let (text, gpu) = (GENERATOR.generate_expression(&mut rng, 1 + iteration % 4), pick_gpu(&mut rng));
        let expr: Expr = text.parse().unwrap();
        let (mut partial, mut complete) =
            (if iteration % 8 == 0 { Bindings::new() } else { Bindings::new().on(gpu) }, Bindings::new().on(gpu));
        for symbol in SYMBOLS {
            let value = generate_value(&mut rng);
            complete.set(symbol, value);
            if rng.u8(..4) == 0 {
                partial.set(symbol, value);
            }
        }
        if let Ok(Value::Known(expected)) = expr.evaluate(&complete) {
            assert_residual(&text, expr.evaluate(&partial), &complete, expected);
            checked_count += 1;
        }
    }
    assert!(checked_count > 50_000);
}

#[test]
fn resolution_matches_substitution_in_any_definition_order() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..5000 {
        let (gpu, names) = (pick_gpu(&mut rng), ["u", "s0", "s1", "s2", "s3"]);
        let mut complete = Bindings::new().on(gpu).with("u", generate_value(&mut rng));
        let (mut definitions, mut last) = (Vec::new(), None);
        for index in 1..names.len() {
            let expr: Expr = ExpressionGenerator { symbols: &names[..index], for_llvm22: true }
                .generate_expression(&mut rng, 2)
                .parse()
                .unwrap();
            last = expr.evaluate(&complete).unwrap().known();
            complete.set(names[index], last.unwrap());
            definitions.push((names[index], expr));
        }
        rng.shuffle(&mut definitions);
        let mut resolver = Resolver::new();
        resolver.set_gpu(gpu);
        definitions.iter().for_each(|(name, expr)| resolver.define(name, expr).unwrap());
        assert_residual(&format!("{definitions:?}"), resolver.value("s3"), &complete, last.unwrap());

        let unbound: Expr = "u".parse().unwrap();
        resolver.define("u", &unbound.evaluate(&complete).unwrap().known().unwrap().into()).unwrap();
        assert_eq!(resolver.value("s3").unwrap().known(), last);
    }
}
