//! The call graph, and the propagation of register counts, flags, spills and LDS from callees to callers.
//!
//! A [`CallGraph`](graph::CallGraph) contains either the link-time calls or the calls that the compiler's resource
//! symbols encode. A [`Propagation`] computes one quantity over either.

mod as_compiled;
mod as_linked;
mod exclusive_usage;
mod graph;
mod lds_layout;
mod namespace;
mod propagation;
mod reachability;
mod spills;

pub(super) use as_compiled::propagate_as_compiled;
pub(super) use as_linked::CallAnalysis;
pub(super) use graph::{FunctionRef, Node, NodeKind};
pub(super) use lds_layout::{NAMED_BARRIER, lay_out_lds};
pub(super) use namespace::{Scope, get_linkage, has_definition};
pub use propagation::EdgeKind;
pub(super) use propagation::{CallChain, Propagation};
pub(super) use reachability::Reachability;
pub(super) use spills::count_exclusive_spills;
