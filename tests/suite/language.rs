//! Evaluation, printing and errors of single expressions. Expected values are from llvm-mc-22 unless noted.

use mcexpr::expr::{BinaryOp, EvalErrorKind, Function, ParseErrorKind, Subexpr, SubexprKind, UnaryOp};
use mcexpr::target::{Gpu, TargetSpec, WorkgroupSizes};
use mcexpr::{Bindings, Expr, ResolveError, Resolver, Style, Value};
use serde_json::json;

fn parse_expression(text: &str) -> Expr {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn assert_values(gpu: &str, cases: &[(&str, i64)]) {
    for &(text, expected) in cases {
        assert_eq!(
            parse_expression(text).evaluate(&Bindings::new().on(Gpu::named(gpu).unwrap())),
            Ok(Value::Known(expected)),
            "{text} on {gpu}"
        );
    }
}

#[test]
fn literals_evaluate_as_in_llvm_mc() {
    let integers =
        [("0B11", 3), ("0XfF", 255), ("017", 15), ("10ull", 10), ("0x10L", 16), ("18446744073709551615", -1)];
    let characters = [("'a'", 97), (r"'\n'", 10), (r"'\''", 39), (r"'\0'", 48), (r"'\f'", 12), ("';'", 59)];
    let bits = |value: f64| value.to_bits() as i64;
    let floats = [
        ("1.5", bits(1.5)),
        ("1e3", bits(1e3)),
        (".5e", bits(0.5)),
        ("1.", bits(1.0)),
        ("0x1.8p1", bits(3.0)),
        ("0x.8p1", bits(1.0)),
    ];
    assert_values("gfx900", &[integers, characters, floats].concat());
}

#[test]
fn operator_precedence_and_semantics_match_llvm_mc() {
    let precedence =
        [("1+2|4", 7), ("3+2|1", 6), ("1+1<<2", 5), ("2^3&1|4", 5), ("1||0&&0", 1), ("1+2==3", -1), ("[1+2]*3", 9)];
    let semantics =
        [("1<2", -1), ("1<>2", -1), ("-1>>1", i64::MAX), ("5!3", -3), ("!5", 0), ("-7/2", -3), ("-7%2", -1)];
    let wrapping = [("1<<64", 1), ("1<<-1", i64::MIN), ("-1>>64", -1), ("1 /* one */ + 2 ; three", 3)];
    assert_values("gfx900", &[&precedence[..], &semantics, &wrapping].concat());
}

#[test]
fn signed_division_overflow_wraps() {
    assert_values("gfx900", &[("(1<<63)/-1", i64::MIN), ("(1<<63)%-1", 0)]);
}

#[test]
fn functions_evaluate_as_in_llvm() {
    assert_values(
        "gfx90a",
        &[("alignto(7, 3)", 9), ("alignto(-1, 7)", 5), ("totalnumvgprs(2, 5)", 10), ("totalnumvgprs(1, -1)", 1)],
    );
    assert_values(
        "gfx908",
        &[("totalnumvgprs(2, 5)", 5), ("max(-3, -9)", -3), ("or(1, 8, 2)", 11), ("extrasgprs(1, 0, 1)", 4)],
    );
    assert_values("gfx700", &[("extrasgprs(1, 1, 1)", 4), ("extrasgprs(1, 0, 1)", 2)]);
    assert_values("gfx942", &[("extrasgprs(0, 0, 0)", 6)]);
    assert_values(
        "gfx900",
        &[("occupancy(10, 4, 256, 0, 10, 50, 0)", 9), ("occupancy(10, 4, 256, -1, 10, 200, 0)", 5)],
    );
    assert_values(
        "gfx900",
        &[("occupancy(10, 4, 256, 4294967296+9, 10, 200, 0)", 10), ("occupancy(10, 3, 256, 8, 10, 0, -2)", 1)],
    );
    // From the formulas of LLVM 23: 800 / (96 + 16) is 7, and 300 bytes are three lines of 128.
    assert_values("gfx1100", &[("occupancy(10, 4, 256, 10, 800, 16, 16, 90, 20)", 7), ("min(4, -2)", -2)]);
    assert_values("gfx1100", &[("instprefsize(300)", 3), ("instprefsize(1<<20)", 63), ("extrasgprs(1, 1, 1)", 2)]);
    assert_values("gfx1200", &[("instprefsize(1<<20)", 255)]);
}

#[test]
fn non_utf8_names_print_distinctly() {
    assert_eq!(Expr::parse(b"\"a\xff\"-\"a\xab\"").unwrap().to_string(), r#""a\xff"-"a\xab""#);
}

#[test]
fn expressions_print_in_both_llvm_styles() {
    let cases = [
        ("x+-1", "x+-1", "x+(-1)"),
        ("(x+y)-z", "x+y-z", "(x+y)-z"),
        ("x+(y-z)", "x+(y-z)", "x+(y-z)"),
        ("x*y*z", "(x*y)*z", "(x*y)*z"),
        ("-(x+1)", "-(x+1)", "-(x+1)"),
        ("-(-x)<>~y", "--x!=~y", "(--x)!=(~y)"),
        ("max(x,-1)+-y", "max(x, -1)+-y", "(max(x, -1))+(-y)"),
        ("x+0x8000000000000000", "x-9223372036854775808", "x-9223372036854775808"),
        ("$x+1", "$x+1", "($x)+1"),
        ("a?b+\"c\"+\"d e\"", "\"a?b\"+c+\"d e\"", "(\"a?b\"+c)+\"d e\""),
        ("(x+1)@REL32@LO", "x@rel32@lo+1", "x@rel32@lo+1"),
    ];
    for (text, newer, older) in cases {
        assert_eq!(
            (parse_expression(text).to_string(), parse_expression(text).styled(Style::Llvm20).to_string()),
            (newer.to_owned(), older.to_owned())
        );
    }
}

#[test]
fn parse_and_evaluation_errors_have_matchable_kinds() {
    let syntax = [
        ("occupancy(1,2,3)", ParseErrorKind::OperandCount { function: "occupancy", found: 3 }),
        ("max()", ParseErrorKind::OperandCount { function: "max", found: 0 }),
        ("max(1,)", ParseErrorKind::ExpectedOperand),
        ("08", ParseErrorKind::BadNumber),
        ("18446744073709551616", ParseErrorKind::NumberTooLarge),
        ("lit(5)", ParseErrorKind::UnknownFunction("lit".to_owned())),
        ("x@rel32", ParseErrorKind::UnknownSpecifier),
        ("[1)", ParseErrorKind::Unclosed(']')),
    ];
    for (text, kind) in syntax {
        assert_eq!(text.parse::<Expr>().unwrap_err().kind, kind, "{text}");
    }
    let arithmetic = [
        ("x+1%0", EvalErrorKind::DivisionByZero),
        ("alignto(x, 0)", EvalErrorKind::ZeroAlignment),
        ("occupancy(10, 0, 256, 8, 10, 0, 5)", EvalErrorKind::ZeroGranule),
        ("occupancy(10, 4, 256, 10, 800, 0, 0, 5, 0)", EvalErrorKind::ZeroGranule),
        ("occupancy(0, 4, 256, 10, 800, 16, 0, 5, 0)", EvalErrorKind::ZeroMaxWaves),
        ("occupancy(10, 4, 256, 8, 10, 0, -1)", EvalErrorKind::VgprCountWraps),
    ];
    for (text, kind) in arithmetic {
        assert_eq!(parse_expression(text).evaluate(&Bindings::new()).unwrap_err().kind, kind, "{text}");
    }
}

#[test]
fn residual_expressions_are_simplified() {
    // The expected values are derived algebraically, not from llvm-mc.
    let cases = [
        ("max(8, x, max(y, 40, x), 16)", "max(40, x, y)"),
        ("or(0, x, or(x, 0))", "x"),
        ("(x+0)*1-3+5", "x+2"),
        ("max(x&7, 100)", "100"),
        ("(x+8)-x", "8"),
        ("(((instprefsize(x)<<4)|16384)&114688)>>14", "1"),
        ("extrasgprs(1, 0, 0)", "extrasgprs(1, 0, 0)"),
    ];
    for (text, expected) in cases {
        assert_eq!(parse_expression(text).evaluate(&Bindings::new()).unwrap().to_string(), expected, "{text}");
    }
}

#[test]
fn bounds_are_kept_unless_wrapping_splits_the_range() {
    // `!x` is 0 or 1, so llvm-mc's results for x = 0 and x = 5 cover all cases.
    let cases = [
        ("(-1-!x+0x8000000000000000)>0", Some(-1)),
        ("(-1-!x-0x8000000000000000)>0", Some(-1)),
        ("(!x+1+0x7fffffffffffffff)<0", Some(-1)),
        ("((!x+4)*0x4000000000000000)>=0", Some(-1)),
        ("((!x+4)<<62)>=0", Some(-1)),
        ("(!x+0x7fffffffffffffff)<0", None),
        ("((!x*5)*0x4000000000000000)>0", None),
    ];
    for (text, expected) in cases {
        assert_eq!(parse_expression(text).evaluate(&Bindings::new()).unwrap().known(), expected, "{text}");
    }
}

#[test]
fn resolver_prefers_bindings_and_reports_cycles() {
    let mut resolver = Resolver::new();
    resolver.bind("n", &parse_expression("2")).unwrap();
    for (name, text) in [("n", "100"), ("m", "n*3"), ("p", "q+1"), ("q", "p+1")] {
        resolver.define(name, &parse_expression(text)).unwrap();
    }
    assert_eq!(resolver.evaluate(&parse_expression("m+1")), Ok(Value::Known(7)));
    assert_eq!(resolver.value("p"), Err(ResolveError::Cycle { names: vec!["p".into(), "q".into()], length: 2 }));
}

/// Iterates over the subexpressions of `expr` in pre-order.
fn iterate_subexpressions(expr: &Expr) -> impl Iterator<Item = Subexpr<'_>> + Send + Sync {
    let mut pending = vec![expr.root()];
    std::iter::from_fn(move || pending.pop().inspect(|subexpr| pending.extend(subexpr.operands().rev())))
}

#[test]
fn an_expression_can_be_inspected() {
    let expr = parse_expression("max(~a, (f@REL32@lo - .) <> 1b, 0x10)");
    let expected = [
        (SubexprKind::Call(Function::Max), "max(~a, (f@rel32@lo-.)!=1b, 16)"),
        (SubexprKind::Unary(UnaryOp::Not), "~a"),
        (SubexprKind::Symbol("a".into()), "a"),
        (SubexprKind::Binary(BinaryOp::NotEqual), "(f@rel32@lo-.)!=1b"),
        (SubexprKind::Binary(BinaryOp::Subtract), "f@rel32@lo-."),
        (SubexprKind::Relocation { symbol: "f".into(), specifier: "rel32@lo" }, "f@rel32@lo"),
        (SubexprKind::CurrentAddress, "."),
        (SubexprKind::NumberedLabel { number: 1, forward: false }, "1b"),
        (SubexprKind::Number(16), "16"),
    ];
    assert_eq!(iterate_subexpressions(&expr).count(), expected.len());
    for (subexpr, (kind, text)) in iterate_subexpressions(&expr).zip(expected) {
        assert_eq!(
            (subexpr.kind(), subexpr.to_string(), subexpr.to_expr()),
            (kind, text.to_owned(), parse_expression(text))
        );
    }
    assert_eq!(format!("{} {} {}", Function::AlignTo, UnaryOp::Not, BinaryOp::NotEqual), "alignto ~ !=");
}

#[test]
fn traversal_is_linear_in_depth_and_width() {
    let count = 300_000;
    let right_nested = format!("{}a{}", "a+(".repeat(count), ")".repeat(count));
    let (left_nested, wide) = (format!("a{}", "+a".repeat(count)), format!("max(a{})", ",-a".repeat(count - 1) + ",a"));
    for text in [right_nested, left_nested, wide] {
        assert_eq!(iterate_subexpressions(&parse_expression(&text)).count(), 2 * count + 1);
    }
}

#[test]
fn values_and_errors_serialize() {
    let evaluated = |text| parse_expression(text).evaluate(&Bindings::new());
    assert_eq!(json!(evaluated("1+2").unwrap()), json!({"known": 3}));
    let reason = json!({"unbound": ["a"], "more_unbound": false, "needs_layout": false, "needs_gpu": false});
    assert_eq!(
        json!(evaluated("max(4, a)").unwrap()),
        json!({"unknown": {"expr": "max(4, a)", "reason": reason, "min": 4, "max": i64::MAX}})
    );
    assert_eq!(json!(evaluated("1/0").unwrap_err()), json!({"kind": {"kind": "division_by_zero"}, "offset": 1}));
    assert_eq!(
        json!(Expr::parse(b"max(1").unwrap_err()),
        json!({"kind": {"kind": "unclosed", "detail": ")"}, "span": {"start": 0, "end": 3}})
    );
    assert_eq!(json!(TargetSpec::from_triple("arm").unwrap_err()), json!({"kind": "not_amdgpu", "detail": "arm"}));
    assert_eq!(json!(WorkgroupSizes::up_to(256)), "1..256");
    let sizes = |text| serde_json::from_value::<WorkgroupSizes>(json!(text)).ok();
    assert_eq!((sizes("1..256"), sizes("0")), (Some(WorkgroupSizes::up_to(256)), None));
}

#[test]
fn a_binding_may_use_another_binding() {
    use crate::support::run_mcexpr;
    assert_eq!(run_mcexpr("eval a --bind a=i --bind i=3").assert_success().stdout, "3\n");
    assert_eq!(
        run_mcexpr("sweep a --bind i=9 --bind a=i --over i=1..2 --format csv").assert_success().stdout,
        "from,to,value\n1,1,1\n2,2,2\n"
    );
    run_mcexpr("eval 1 --bind a=i --bind i=3").assert_error("`a`");
}

#[test]
fn assignment_snippet_without_an_expression_prints_its_value() {
    for prefix in ["", "; CHECK: ", "; CHECK-NEXT:\t", "// GFX90A-DAG: "] {
        let line = format!("{prefix}.set x, max(1, 2, 3)");
        assert_eq!(crate::support::run_mcexpr(&format!("eval '{line}'")).assert_success().stdout, "3\n");
        assert_eq!(
            crate::support::run_with_stdin("eval", format!("{line}\n; NOTE: x = 9\nx+1")).assert_success().stdout,
            "4\n"
        );
    }
}
