//! Parse and evaluation errors. They hold byte offsets; line numbers are computed when they are displayed.

use std::ops::Range;

use serde::Serialize;

use super::functions::Function;
use super::node::SPECIFIER_NAMES;
use super::parse::MAX_NODES;
use crate::suggest::{find_similar_names, format_suggestions};

/// A syntax error in an expression.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{kind}")]
pub struct ParseError {
    /// The cause.
    pub kind: ParseErrorKind,
    /// The byte range of the error in the parsed text.
    pub span: Range<usize>,
}

/// The kinds of syntax error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// An operand is missing.
    #[error("expected a number, a symbol or `(`")]
    ExpectedOperand,
    /// Unexpected text follows a complete expression.
    #[error("expected an operator or the end of the expression")]
    ExpectedOperator,
    /// A bracket is unclosed; holds the expected closing bracket.
    #[error("missing `{0}`")]
    Unclosed(char),
    /// A literal has no digits, or a digit that is invalid in its radix.
    #[error("malformed number")]
    BadNumber,
    /// A literal needs more than 64 bits.
    #[error("number does not fit in 64 bits")]
    NumberTooLarge,
    /// A character literal is not one byte in single quotes.
    #[error("malformed character literal")]
    BadCharacter,
    /// A quoted name is empty or has no closing quote.
    #[error("quoted name is empty or never closed")]
    BadQuotedName,
    /// The name before `(` is not a function.
    #[error("unknown function `{0}`")]
    UnknownFunction(String),
    /// A call's operand count matches no signature of the function.
    #[error("`{function}` does not take {found} operand{}", if *.found == 1 { "" } else { "s" })]
    OperandCount {
        /// The function called.
        function: &'static str,
        /// The number of operands in the call.
        found: usize,
    },
    /// The text after `@` is not a relocation specifier.
    #[error("unknown relocation specifier")]
    UnknownSpecifier,
    /// A specifier follows an expression that has no symbol, or already has a specifier.
    #[error("a relocation specifier needs a symbol that has none yet")]
    MisplacedSpecifier,
    /// The expression exceeds the node limit.
    #[error("expression has more than {MAX_NODES} operands and operators")]
    TooLarge,
}

impl ParseErrorKind {
    /// A suggested fix, if the message does not imply one.
    pub fn hint(&self) -> Option<String> {
        Some(match self {
            ParseErrorKind::ExpectedOperand => "an operator or a comma needs a value after it".to_owned(),
            ParseErrorKind::ExpectedOperator => "a name with unusual characters goes in double quotes".to_owned(),
            ParseErrorKind::Unclosed(closer) => format!("add `{closer}` before the end of the expression"),
            ParseErrorKind::BadNumber => "write 42, 0x2a, 0b101010 or 052; a leading 0 means octal".to_owned(),
            ParseErrorKind::NumberTooLarge => "the largest is 0xffffffffffffffff, which is -1".to_owned(),
            ParseErrorKind::BadCharacter => r"write one ASCII character, as in 'a' or '\n'".to_owned(),
            ParseErrorKind::UnknownFunction(name) => format!(
                "the functions are {}{}",
                Function::names().collect::<Vec<_>>().join(", "),
                format_suggestions(&find_similar_names(name, Function::names()))
            ),
            ParseErrorKind::OperandCount { function, .. } => {
                format!("write {}", Function::from_name(function.as_bytes())?.format_signatures().join("\nor    "))
            }
            ParseErrorKind::UnknownSpecifier => format!("the specifiers are {}", SPECIFIER_NAMES.join(", ")),
            _ => return None,
        })
    }
}

/// An arithmetic error in an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{kind}")]
pub struct EvalError {
    /// The cause.
    pub kind: EvalErrorKind,
    /// The byte offset of the operator or call in the parsed text.
    pub offset: usize,
}

/// The kinds of arithmetic error. Most of them crash llvm-mc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EvalErrorKind {
    /// `/` or `%` by 0.
    #[error("division by zero")]
    DivisionByZero,
    /// `alignto(x, 0)`.
    #[error("`alignto` has an alignment of 0")]
    ZeroAlignment,
    /// `occupancy` must round a register count to a granule of 0.
    #[error("`occupancy` has a register granule of 0")]
    ZeroGranule,
    /// The nine-operand `occupancy` has a nonzero SGPR count and `max_waves` of 0.
    #[error("`occupancy` has a maximum of 0 waves")]
    ZeroMaxWaves,
    /// Rounding the VGPR count of `occupancy` wraps to 0.
    #[error("the VGPR count of `occupancy` wraps to 0 when rounded up")]
    VgprCountWraps,
}

impl EvalErrorKind {
    /// A suggested fix.
    pub fn hint(self) -> &'static str {
        match self {
            EvalErrorKind::DivisionByZero => "the right operand evaluates to 0",
            EvalErrorKind::ZeroAlignment => "an alignment of 1 leaves a value as it is",
            EvalErrorKind::ZeroGranule | EvalErrorKind::ZeroMaxWaves => "`mcexpr print --tree` names the operands",
            EvalErrorKind::VgprCountWraps => "the last operand is read as 32 bits, unsigned; is it negative?",
        }
    }
}
