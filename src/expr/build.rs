//! Constructors and Rust operators that build an [`Expr`]. None of them folds constants.

use std::ops;

use super::node::{Node, Offset, SymbolId};
use super::{BinaryOp, Expr, Function, ParseErrorKind, UnaryOp};

impl Expr {
    /// Builds a reference to the symbol `name`, which is given without quotes.
    ///
    /// ```
    /// use mcexpr::Expr;
    /// use mcexpr::expr::Function;
    ///
    /// let aligned = Expr::call(Function::AlignTo, [Expr::symbol("k.num_vgpr") + 1, Expr::from(8)])?;
    /// assert_eq!((aligned / 8 - 1).to_string(), "(alignto(k.num_vgpr+1, 8)/8)-1");
    /// # Ok::<(), mcexpr::expr::ParseErrorKind>(())
    /// ```
    pub fn symbol(name: impl AsRef<[u8]>) -> Expr {
        Expr::from_nodes(&[Node::Symbol(SymbolId(0))], |_| &name)
    }

    /// Builds `op operand`. Rust's `-` and `!` build `-` and `~`.
    pub fn unary(op: UnaryOp, operand: impl Into<Expr>) -> Expr {
        operand.into().append_operator(None, Node::Unary(op))
    }

    /// Builds `left op right`. Rust's arithmetic, bitwise and shift operators build the operator of the same name.
    pub fn binary(op: BinaryOp, left: impl Into<Expr>, right: impl Into<Expr>) -> Expr {
        left.into().append_operator(Some(&right.into()), Node::Binary(op, Offset::default()))
    }

    /// Builds a call. Fails with [`ParseErrorKind::OperandCount`] unless `function` takes that number of `operands`.
    pub fn call(function: Function, operands: impl IntoIterator<Item: Into<Expr>>) -> Result<Expr, ParseErrorKind> {
        let operands: Vec<Expr> = operands.into_iter().map(Into::into).collect();
        if !function.accepts_operand_count(operands.len()) {
            return Err(ParseErrorKind::OperandCount { function: function.name(), found: operands.len() });
        }
        Ok(Expr::from_call(function, &operands))
    }
}

impl From<&Expr> for Expr {
    fn from(expr: &Expr) -> Expr {
        expr.clone()
    }
}

macro_rules! implement_operators {
    ($left:ty) => {
        implement_operators! { $left:
            Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide, Rem rem Remainder,
            BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor, Shl shl ShiftLeft, Shr shr ShiftRight;
            Neg neg Minus, Not not Not
        }
    };
    ($left:ty: $($binary:ident $method:ident $op:ident),*; $($unary:ident $unary_method:ident $unary_op:ident),*) => {
        $(impl<Right: Into<Expr>> ops::$binary<Right> for $left {
            type Output = Expr;

            fn $method(self, right: Right) -> Expr {
                Expr::binary(BinaryOp::$op, self, right)
            }
        })*
        $(impl ops::$unary for $left {
            type Output = Expr;

            fn $unary_method(self) -> Expr {
                Expr::unary(UnaryOp::$unary_op, self)
            }
        })*
    };
}

implement_operators!(Expr);
implement_operators!(&Expr);
