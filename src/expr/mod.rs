//! The expression language: parse, print, evaluate, simplify and bound.
//!
//! [`Expr`] is a parsed expression. Evaluating it with [`Bindings`] gives a [`Value`]: a number, or an
//! [`Unknown`] that holds the residual expression, its bounds and the [`Reason`]. For symbols that are defined by other
//! expressions, use [`crate::Resolver`]. [`Expr::root`] returns a [`Subexpr`] for inspecting the structure.
//! [`Expr::symbol`], [`Expr::call`] and Rust's operators build an expression, and [`Expr::map_nodes`] rewrites one.

mod bounds;
mod build;
mod error;
mod evaluate;
mod expression;
mod functions;
mod inspect;
mod node;
mod occupancy_form;
mod operators;
mod parse;
mod print;
mod simplify;
pub(crate) mod token;
mod value;

pub(crate) use bounds::Bounds;
pub use error::{EvalError, EvalErrorKind, ParseError, ParseErrorKind};
pub(crate) use evaluate::Evaluator;
pub use expression::{Bindings, Expr};
pub use functions::Function;
pub(crate) use functions::compute_occupancy_limits;
pub use inspect::{Subexpr, SubexprKind};
pub(crate) use node::{Node, Offset, SymbolId, Tree};
pub use occupancy_form::Dialect;
pub use operators::{BinaryOp, UnaryOp};
pub(crate) use parse::{Parser, Scope, expect_end};
pub(crate) use print::{MAX_TREE_DEPTH, TreeIndent};
pub use print::{Name, Style};
pub(crate) use simplify::{remove_redundant_operands, simplify};
pub(crate) use value::filter_informative_bounds;
pub use value::{Reason, Unknown, UnsizedLine, Value};
