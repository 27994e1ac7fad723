//! Building, rewriting, hashing and serializing expressions.

use std::collections::HashSet;

use fastrand::Rng;
use mcexpr::asm::{self, Source};
use mcexpr::expr::{BinaryOp, Function, ParseErrorKind, Subexpr, SubexprKind, UnaryOp};
use mcexpr::{Bindings, Expr, Value};

use crate::generate::{ExpressionGenerator, SYMBOLS, generate_value};

const GENERATOR: ExpressionGenerator<'_> = ExpressionGenerator { symbols: &SYMBOLS, for_llvm22: false };

fn parse_expr(text: &str) -> Expr {
    text.parse().unwrap()
}

fn rebuild_expr(node: &Subexpr<'_>) -> Expr {
    let operands = Vec::from_iter(node.operands().map(|operand| rebuild_expr(&operand)));
    match node.kind() {
        SubexprKind::Number(number) => number.into(),
        SubexprKind::Symbol(name) => Expr::symbol(&*name),
        SubexprKind::Unary(op) => Expr::unary(op, &operands[0]),
        SubexprKind::Binary(op) => Expr::binary(op, &operands[0], &operands[1]),
        SubexprKind::Call(function) => Expr::call(function, operands).unwrap(),
        other => panic!("the generator has no {other:?}"),
    }
}

#[test]
fn built_mapped_and_deserialized_expressions_equal_the_parsed_one() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..2000 {
        let expr = parse_expr(&GENERATOR.generate_expression(&mut rng, 4));
        let copies = [
            rebuild_expr(&expr.root()),
            expr.map_nodes(|node| rng.bool().then(|| node.to_expr())),
            serde_json::from_str(&serde_json::to_string(&expr).unwrap()).unwrap(),
        ];
        assert_eq!(HashSet::from(copies), HashSet::from([expr]));
    }
}

#[test]
fn rust_operators_build_the_assembler_operators() {
    let [a, b] = ["a", "b c"].map(Expr::symbol);
    assert_eq!((&a + &b - 1) * 2 / &a % 3, parse_expr(r#"(a+"b c"-1)*2/a%3"#));
    assert_eq!(((-&a & !&b) | (&a << 1)) ^ (&a >> 2), parse_expr(r#"-a&~"b c"|a<<1^a>>2"#));
    assert_eq!(Expr::unary(UnaryOp::LogicalNot, Expr::binary(BinaryOp::Less, a, 4)), parse_expr("!(a<4)"));
    assert_eq!(Expr::call(Function::AlignTo, [1]), Err(ParseErrorKind::OperandCount { function: "alignto", found: 1 }));
    assert!(serde_json::from_str::<Expr>(r#""1+""#).is_err());
}

#[test]
fn substituting_a_number_equals_binding_it() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..2000 {
        let (expr, value) = (parse_expr(&GENERATOR.generate_expression(&mut rng, 3)), generate_value(&mut rng));
        let bindings = Bindings::new().with("b", 3).with("c.d", 70);
        let substituted = expr.substitute("a", &value.into());
        assert!(substituted.symbols().all(|name| name != "a"));
        assert_eq!(substituted.evaluate(&bindings), expr.evaluate(&bindings.with("a", value)), "{expr}");
    }
}

#[test]
fn deep_expressions_are_built_and_rewritten_without_recursion() {
    let sum = (0..200_000).fold(Expr::from(0), |sum, _| sum + Expr::symbol("a"));
    assert_eq!(sum.substitute("a", &2.into()).evaluate(&Bindings::new()), Ok(Value::Known(400_000)));
}

#[test]
fn a_comparison_of_equal_operands_has_a_value() {
    for (text, expected) in [("max(a, 1) == max(a, 1)", -1), ("(a*b < a*b) + 5", 5), ("a*b - a*b", 0)] {
        assert_eq!(parse_expr(text).evaluate(&Bindings::new()), Ok(Value::Known(expected)), "{text}");
    }
}

#[test]
fn a_unit_finds_symbols_by_name() {
    let assembly = asm::read(&Source::text("k.s", "a = 1\n.La = 2\n.Lb = u+a\nlabel:\n"), &Default::default());
    let find_value = |name| assembly.units()[0].find_symbol(name).map(|symbol| symbol.value.unwrap().to_string());
    let values = ["a", ".La", "b", "u", "label", "absent"].map(find_value);
    assert_eq!(values.each_ref().map(Option::as_deref), [Some("1"), Some("2"), Some("u+1"), None, None, None]);
}
