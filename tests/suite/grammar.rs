//! `grammar/expr.pest` and the parser accept the same inputs, with the same precedence and associativity.

use fastrand::Rng;
use mcexpr::Expr;
use mcexpr::expr::ParseErrorKind;
use pest::iterators::Pair;
use pest_vm::Vm;

use crate::generate::{ExpressionGenerator, SYMBOLS, pick_element};

const PRECEDENCE_RULES: [&str; 6] = ["disjunction", "conjunction", "comparison", "sum", "bitwise", "product"];

fn load_grammar() -> Vm {
    Vm::new(pest_meta::parse_and_optimize(include_str!("../../grammar/expr.pest")).unwrap().1)
}

/// Returns the text of `pair` with each operation parenthesised, so that it parses independently of precedence.
fn parenthesise(pair: Pair<'_, &str>) -> String {
    let parts: Vec<String> =
        pair.clone().into_inner().filter(|part| part.as_rule() != "line_comment").map(parenthesise).collect();
    match pair.as_rule() {
        rule if PRECEDENCE_RULES.contains(&rule) => {
            parts[1..].chunks(2).fold(parts[0].clone(), |left, right| format!("({left} {} {})", right[0], right[1]))
        }
        "unary" => parts.into_iter().rev().reduce(|operand, op| format!("({op}{operand})")).unwrap(),
        "call" => format!(
            "{}({})",
            pair.as_str().split(|character: char| !character.is_alphabetic()).next().unwrap(),
            parts.join(",")
        ),
        "expression" if parts.len() == 2 => format!("(({}){})", parts[0], parts[1]),
        "line" | "expression" | "group" => parts.concat(),
        _ => pair.as_str().to_owned(),
    }
}

/// Asserts that `grammar` and the parser agree on `text`, and returns whether both accept it.
#[track_caller]
fn assert_parsers_agree(grammar: &Vm, text: &str) -> bool {
    let by_grammar = grammar.parse("line", text).map(|mut pairs| parenthesise(pairs.next().unwrap()));
    match (text.parse::<Expr>(), by_grammar) {
        (Ok(expr), Ok(grouped)) => assert_eq!(grouped.parse().as_ref(), Ok(&expr), "{text}"),
        (Err(error), Ok(_)) => assert!(
            matches!(error.kind, ParseErrorKind::NumberTooLarge | ParseErrorKind::MisplacedSpecifier),
            "{text}: {error}"
        ),
        (Ok(_), Err(error)) => panic!("only the parser accepts {text}\n{error}"),
        (Err(_), Err(_)) => return false,
    }
    true
}

#[test]
fn parsers_agree_on_generated_expressions() {
    let (grammar, mut rng) = (load_grammar(), Rng::with_seed(1));
    for _ in 0..1000 {
        assert!(assert_parsers_agree(
            &grammar,
            &ExpressionGenerator { symbols: &SYMBOLS, for_llvm22: false }.generate_expression(&mut rng, 3)
        ));
    }
}

#[test]
fn parsers_agree_on_random_token_strings() {
    let tokens: Vec<&str> =
        r#"0 1 7 9 0x 0b 0X e E p f b u L . .5 x $ ? _ "a" "\"" " ' 'a' '\n' \ ( ( ) ) [ ] , + - ~ ! * / % < > = & | ^
        @ @rel32@lo @abs64 max( alignto( or ; // /* */ /**/"#
            .split_whitespace()
            .chain([" "])
            .collect();
    let (grammar, mut rng) = (load_grammar(), Rng::with_seed(2));
    let texts =
        std::iter::repeat_with(|| (0..rng.u8(1..7)).map(|_| pick_element(&mut rng, &tokens)).collect::<String>());
    let accepted = texts.take(60_000).filter(|text| assert_parsers_agree(&grammar, text)).count();
    assert!((3_000..57_000).contains(&accepted), "{accepted} of 60000 accepted, so too few valid or invalid inputs");
}
