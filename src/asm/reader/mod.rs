//! Executes assignments, conditionals, macros and includes as the assembler does, and dispatches each resulting
//! statement to a [`Consumer`].

mod arguments;
mod assignments;
mod body;
mod capture;
mod condition_result;
mod conditions;
mod consumer;
mod context;
mod data_sizes;
mod descriptor_blocks;
mod engine;
mod expansion_budget;
mod include;
mod instruction_sizes;
mod layout;
mod layout_assumptions;
mod macros;
mod offload_bundle;
mod parse_cache;
mod position;
mod predefined;
mod register_counters;
mod sections;
mod target;
mod truncation;

pub use condition_result::{ConditionResult, ConditionSymbol};
pub(super) use consumer::{
    Consumer, LayoutRequest, LineDisposition, LineEvent, Mode, ReadRequest, RequestedValues, Skippable, Statement,
    UnitResult,
};
pub(super) use context::{Context, ParsedExpression};
pub(super) use layout_assumptions::LayoutAssumptions;
pub(super) use offload_bundle::{PassResult, run_pass};
pub(super) use parse_cache::ParseCache;
pub(super) use predefined::uses_counters;
