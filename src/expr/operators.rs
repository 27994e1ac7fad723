//! The operator table: token, precedence and semantics on wrapping 64-bit integers.

use std::fmt;

use super::EvalErrorKind;

/// A prefix operator. It prints as its token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    /// `+`
    Plus,
    /// `-`
    Minus,
    /// `~`
    Not,
    /// `!`
    LogicalNot,
}

impl UnaryOp {
    const ALL: [UnaryOp; 4] = [UnaryOp::Plus, UnaryOp::Minus, UnaryOp::Not, UnaryOp::LogicalNot];

    /// The operator's token.
    pub fn as_str(self) -> &'static str {
        match self {
            UnaryOp::Plus => "+",
            UnaryOp::Minus => "-",
            UnaryOp::Not => "~",
            UnaryOp::LogicalNot => "!",
        }
    }

    pub(crate) fn from_byte(byte: u8) -> Option<UnaryOp> {
        UnaryOp::ALL.into_iter().find(|op| op.as_str().as_bytes() == [byte])
    }

    #[inline]
    pub(crate) fn apply(self, value: i64) -> i64 {
        match self {
            UnaryOp::Plus => value,
            UnaryOp::Minus => value.wrapping_neg(),
            UnaryOp::Not => !value,
            UnaryOp::LogicalNot => i64::from(value == 0),
        }
    }
}

impl fmt::Display for UnaryOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Expands the table into `match` expressions, for speed in the inner loops of the parser and evaluator.
macro_rules! binary_operators {
    (|$left:ident, $right:ident| $($name:ident [$($bytes:literal),+] $(or [$($other:literal),+])?, $precedence:literal, $value:expr, $doc:literal;)*) => {
        /// An infix operator. It prints as its token.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum BinaryOp {
            $(#[doc = $doc] $name),*
        }

        impl BinaryOp {
            /// The operator's token, as LLVM prints it.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(BinaryOp::$name => str::from_utf8(&[$($bytes),+]).unwrap_or_default()),*
                }
            }

            /// Higher binds tighter. All operators associate to the left.
            pub(crate) fn precedence(self) -> u8 {
                match self {
                    $(BinaryOp::$name => $precedence),*
                }
            }

            /// Returns the operator at the start of `text`, and its length in bytes.
            #[inline(always)]
            pub(crate) fn parse_prefix(text: &[u8]) -> Option<(BinaryOp, usize)> {
                match text {
                    $([$($bytes),+, ..] $(| [$($other),+, ..])? => Some((BinaryOp::$name, [$($bytes),+].len())),)*
                    _ => None,
                }
            }

            #[inline]
            pub(crate) fn apply(self, $left: i64, $right: i64) -> Result<i64, EvalErrorKind> {
                Ok(match self {
                    $(BinaryOp::$name => $value),*
                })
            }
        }
    };
}

// Two-character tokens come first, for longest match. Comparisons are signed and yield -1 for true.
// Division is signed. `>>` is logical, and shift counts are taken modulo 64, as in LLVM's release builds.
binary_operators! { |a, b|
    LogicalOr    [b'|', b'|'],                 1, i64::from(a != 0 || b != 0),               "`a || b`";
    LogicalAnd   [b'&', b'&'],                 2, i64::from(a != 0 && b != 0),               "`a && b`";
    Equal        [b'=', b'='],                 3, -i64::from(a == b),                        "`a == b`";
    NotEqual     [b'!', b'='] or [b'<', b'>'], 3, -i64::from(a != b),                        "`a != b`, `a <> b`";
    LessEqual    [b'<', b'='],                 3, -i64::from(a <= b),                        "`a <= b`";
    GreaterEqual [b'>', b'='],                 3, -i64::from(a >= b),                        "`a >= b`";
    ShiftLeft    [b'<', b'<'],                 6, a.wrapping_shl(b as u32),                  "`a << b`";
    ShiftRight   [b'>', b'>'],                 6, (a as u64).wrapping_shr(b as u32) as i64,  "`a >> b`";
    Less         [b'<'],                       3, -i64::from(a < b),                         "`a < b`";
    Greater      [b'>'],                       3, -i64::from(a > b),                         "`a > b`";
    Add          [b'+'],                       4, a.wrapping_add(b),                         "`a + b`";
    Subtract     [b'-'],                       4, a.wrapping_sub(b),                         "`a - b`";
    Or           [b'|'],                       5, a | b,                                     "`a | b`";
    OrNot        [b'!'],                       5, a | !b,                                    "`a ! b`";
    Xor          [b'^'],                       5, a ^ b,                                     "`a ^ b`";
    And          [b'&'],                       5, a & b,                                     "`a & b`";
    Multiply     [b'*'],                       6, a.wrapping_mul(b),                         "`a * b`";
    Divide       [b'/'],                       6, a.wrapping_div(check_divisor(b)?),               "`a / b`";
    Remainder    [b'%'],                       6, a.wrapping_rem(check_divisor(b)?),               "`a % b`";
}

fn check_divisor(value: i64) -> Result<i64, EvalErrorKind> {
    if value == 0 { Err(EvalErrorKind::DivisionByZero) } else { Ok(value) }
}

impl BinaryOp {
    pub(crate) fn is_comparison(self) -> bool {
        self.precedence() == BinaryOp::Equal.precedence()
    }

    /// The value of `x op x`, if it is the same for every `x`.
    pub(crate) fn apply_to_equal_operands(self) -> Option<i64> {
        self.apply(0, 0).ok().filter(|_| self.is_comparison() || matches!(self, BinaryOp::Subtract | BinaryOp::Xor))
    }

    pub(crate) fn is_additive(self) -> bool {
        matches!(self, BinaryOp::Add | BinaryOp::Subtract)
    }
}

impl fmt::Display for BinaryOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
