//! Decides whether two expressions have the same value at every point of a [`Domain`], and where they differ.
//!
//! The result is exact. Both expressions are lowered to one graph of canonical terms, in which equal structure is one
//! term. A branch-and-bound search then splits the domain until interval bounds decide each part, and enumerates the
//! small parts that remain.

mod abstraction;
mod domain;
mod graph;
mod lowering;
mod pair;
mod regions;
mod result;
mod rewrite;
mod search;

pub use domain::Domain;
pub(crate) use domain::{find_resource, normalize_symbol};
pub(crate) use lowering::{Query, SymbolPolicy};
pub use result::{Counterexample, EquivError, Equivalence, Outcome, Ranges, Region, SharedOperand};
pub(crate) use search::Goal;

use crate::expr::Expr;
use crate::resolver::Resolver;

/// Compares `left` and `right` at every point of `domain`. An error is a value that equals only an error of its kind.
///
/// ```
/// use mcexpr::{Domain, Expr};
/// use mcexpr::equiv::Outcome;
///
/// let old: Expr = "occupancy(10, 4, 256, 8, 10, sgprs, 24)".parse()?;
/// let new: Expr = "occupancy(10, 4, 256, 10, 800, 16, 16, sgprs, 24)".parse()?;
/// let result = mcexpr::equiv(&old, &new, &Domain::new().with("sgprs", 1..=80))?;
/// assert_eq!((result.is_equivalent, result.difference_count), (Some(false), Some(16)));
/// let region = &result.differences[0];
/// assert_eq!((region.ranges["sgprs"], region.left, region.right), ([65, 80], Outcome::Value(10), Outcome::Value(8)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn equiv(left: &Expr, right: &Expr, domain: &Domain) -> Result<Equivalence, EquivError> {
    Ok(Query::from_exprs([left, right], domain, SymbolPolicy::Declared)?.decide(Goal::AllDifferences))
}

impl Query {
    pub(crate) fn from_exprs(exprs: [&Expr; 2], domain: &Domain, policy: SymbolPolicy) -> Result<Query, EquivError> {
        let mut resolver = Resolver::with_formula_retention(true);
        domain.gpu.into_iter().for_each(|gpu| resolver.set_gpu(gpu));
        let terms = exprs.map(|expr| resolver.add_expr(expr));
        resolver.resolve_all();
        Query::new(terms.map(|term| (&resolver, term)), domain, policy)
    }

    pub(crate) fn decide(&self, goal: Goal) -> Equivalence {
        search::decide(self, goal)
    }
}
