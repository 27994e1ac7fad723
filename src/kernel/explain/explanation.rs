//! The result types of `explain`.

use serde::Serialize;

use crate::asm::History;
use crate::expr::Reason;
use crate::ir::{Interval, Quantity};
use crate::kernel::calls::EdgeKind;
use crate::kernel::pressure::Summary;
use crate::kernel::report::Kernel;
use crate::kernel::resources::OccupancyAnalysis;
use crate::resolver::ResolveError;
use crate::target::{Demand, Limit};

/// The derivation of the values of one kernel, function or symbol.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The name as it appears in the input.
    pub name: String,
    /// The report row, for a kernel or function.
    pub kernel: Option<Kernel>,
    /// The occupancy under each limit, for a kernel.
    pub limits: Vec<LimitShare>,
    /// The LDS breakdown, for a kernel that uses LDS.
    pub lds: Option<LdsUsage>,
    /// The reachable functions that spill, including this one, by descending spill count.
    pub spills: Vec<SpillingFunction>,
    /// The first call to code whose spills cannot be counted.
    #[serde(rename = "unseen_spills")]
    pub uncounted_spill_call: Option<UnresolvedCall>,
    /// Why the stack size is unbounded, if it is.
    pub stack_growth: Option<StackGrowth>,
    /// The origin of each count.
    pub causes: Vec<Cause>,
    /// The function's peak register pressure and the values live there. `None` for a binary, which needs a
    /// disassembler.
    pub pressure: Option<Summary>,
    /// For a symbol, its definition and transitive dependencies. For a kernel without resource symbols, the
    /// dependencies of its descriptor.
    pub definitions: Vec<Definition>,
    /// For a symbol, each assignment to it, including those that a conditional skips.
    #[serde(flatten)]
    pub history: History,
    /// For a register, its accesses in one function.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub register: Option<crate::kernel::register_map::RegisterUses>,
}

/// The occupancy under a single limit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LimitShare {
    /// The limit. LDS counts together with the workgroup size.
    pub limit: Limit,
    /// The maximum waves per EU under this limit.
    pub waves: u32,
    /// Whether this limit determines the kernel's occupancy.
    pub binds: bool,
}

/// A kernel's LDS, in bytes for each workgroup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LdsUsage {
    /// The size that the descriptor allocates.
    pub static_bytes: Option<i64>,
    /// The size added at launch: 0 if no use is detected, and `None` if the size is unknown.
    pub dynamic_bytes: Option<i64>,
    /// The highest address at or above `static_bytes` that the instructions access.
    pub dynamic_address: Option<u32>,
    /// The static variables that symbols or debug information name, largest first.
    pub variables: Vec<LdsVariable>,
}

/// A variable in static LDS.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LdsVariable {
    /// The name in the source, or the demangled symbol.
    pub name: String,
    /// The declared size. The compiler may remove or shrink a variable that debug information still lists.
    pub bytes: i64,
    /// The function that declares it, from debug information.
    pub function: Option<String>,
}

/// A function that spills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SpillingFunction {
    /// The function's symbol.
    pub name: String,
    /// The demangled name.
    pub demangled: String,
    /// The VGPR spill count, without callees.
    pub vgpr_spills: i64,
    /// The SGPR spill count, without callees.
    pub sgpr_spills: i64,
    /// The file.
    pub file: String,
    /// The line of the first spill, or else of the function's label.
    #[serde(with = "crate::json::line")]
    pub line: u32,
}

/// The location and reason of dynamic stack growth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StackGrowth {
    /// Why the stack size is unbounded.
    pub reason: GrowthReason,
    /// The function.
    pub function: String,
    /// The callee, if the reason is a direct call.
    pub callee: Option<String>,
    /// The file.
    pub file: String,
    /// The line.
    #[serde(with = "crate::json::line")]
    pub line: u32,
}

/// Why a function's stack size is unbounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GrowthReason {
    /// The function makes an indirect or external call.
    #[serde(rename = "unseen_call")]
    UnresolvedCall,
    /// The function is part of a call cycle.
    Recursion,
    /// The compiler could not prove a callee non-recursive.
    PossibleRecursion,
    /// The function allocates stack of a size that is known only at run time.
    DynamicAlloca,
    /// The descriptor or metadata declares a dynamic stack, and no cause was found.
    Declared,
}

/// The origin of a resource count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// The resource. SGPRs are the numbered ones, without VCC and the other extra SGPRs.
    pub resource: Quantity,
    /// The resource's value or bounds.
    pub value: Interval,
    /// The call chain, starting at the queried function.
    pub chain: Vec<CallChainEntry>,
    /// The index in `chain` of the function that determines the count or has the largest frame.
    pub culprit: usize,
    /// The call that is indirect or introduces the module maximum.
    #[serde(rename = "unseen_call")]
    pub unresolved_call: Option<UnresolvedCall>,
    /// The amount that no function in `chain` accounts for: an assumed stack size, or a manually set module maximum.
    pub assumed: Option<i64>,
    /// The function that would determine the count if `chain[culprit]` used none of the resource.
    #[serde(rename = "runner_up")]
    pub second_largest: Option<SecondLargest>,
}

/// One function of a call chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CallChainEntry {
    /// The function's symbol.
    pub name: String,
    /// The demangled name.
    pub demangled: String,
    /// How the previous entry reaches this function.
    pub via: EdgeKind,
    /// The function's usage without its callees.
    pub own: Option<i64>,
    /// The file that reports `own`.
    pub file: Option<String>,
    /// The line.
    pub line: Option<u32>,
}

/// An indirect or external call, which the compiler cannot resolve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnresolvedCall {
    /// The calling function.
    pub caller: String,
    /// The external callee; `None` for an indirect call.
    pub callee: Option<String>,
    /// The file.
    pub file: String,
    /// The line.
    #[serde(with = "crate::json::line")]
    pub line: u32,
}

/// The second-largest contributor to a count, which bounds the gain from reducing the largest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SecondLargest {
    /// The function that would determine the count.
    pub name: String,
    /// The resulting count.
    pub value: Interval,
    /// The kernel's resulting occupancy.
    pub occupancy: Option<i64>,
}

/// One definition of a symbol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Definition {
    /// The symbol.
    pub name: String,
    /// The formula; `None` for a label or an undefined symbol.
    pub expr: Option<String>,
    /// False for a symbol that is only referenced.
    pub is_defined: bool,
    /// The symbol's value or bounds.
    pub value: Interval,
    /// Why the value is unknown, if it is.
    pub reason: Option<NoValue>,
    /// The file.
    pub file: Option<String>,
    /// The line.
    pub line: Option<u32>,
}

/// Why a definition has no value. Serializes as its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(into = "String")]
#[non_exhaustive]
pub enum NoValue {
    /// The definition has an unresolved dependency.
    #[error("{0}")]
    Unknown(Reason),
    /// Evaluation failed.
    #[error("{0}")]
    Error(ResolveError),
}

impl From<NoValue> for String {
    fn from(reason: NoValue) -> String {
        reason.to_string()
    }
}

pub(super) fn compute_limit_shares(analysis: &OccupancyAnalysis) -> Vec<LimitShare> {
    let (OccupancyAnalysis { target, best_case: best, .. }, demand) = (analysis, analysis.reference_demand());
    let size_only = Demand { workgroup: demand.workgroup, ..Demand::default() };
    let by_size = target.compute_waves(&size_only);
    // A limit that does not reduce the resident workgroups reports its unrounded wave count.
    let waves_under = |demand: Demand, unrounded| {
        Some(target.compute_waves(&demand)).filter(|&waves| waves < by_size).unwrap_or(unrounded)
    };
    let by_lds = if demand.lds == 0 { target.gpu.max_waves() } else { by_size };
    let shares = [
        (Limit::Vgprs, waves_under(Demand { vgprs: demand.vgprs, ..size_only }, best.by_vgprs)),
        (Limit::Sgprs, waves_under(Demand { sgprs: demand.sgprs, ..size_only }, best.by_sgprs)),
        (Limit::Lds, waves_under(Demand { lds: demand.lds, ..size_only }, by_lds)),
        (Limit::Workgroup, by_size),
    ];
    let share = |(limit, waves)| {
        let binds = best.limited_by.contains(&limit);
        LimitShare { limit, waves: if binds { best.waves } else { waves }, binds }
    };
    shares.into_iter().map(share).collect()
}
