//! The rules of `lint`, each a function of one function's instructions.

mod defect;
mod function;
mod hazard_table;
mod missing_endpgm;
mod missing_nop;
mod missing_wait;
mod operands;
mod redundant_wait;
mod register_symbol;
mod rule;
mod scoreboard;
mod symbol_overlap;
mod uninitialized_read;
mod unsupported_instruction;
mod wait_counts;

pub(crate) use defect::{Certainty, Defect};
pub use defect::{LintViolation, QuotedInstruction};
use function::CheckedFunction;
pub use rule::{LintRule, UncheckedReason};
pub(crate) use uninitialized_read::UnwrittenRead;
pub use wait_counts::WaitCounts;

use crate::analysis::BodyScan;
use crate::isa::Isa;

/// The results for one function. Some depend on facts that follow it in the file, so the caller completes them.
#[derive(Debug, Default)]
pub(crate) struct BodyResult {
    /// Includes an `UndefinedSymbol` for each name that the function does not define itself.
    pub defects: Vec<Defect>,
    /// Includes the registers that the descriptor initializes.
    pub unwritten_reads: Vec<UnwrittenRead>,
    pub unchecked: Vec<(LintRule, UncheckedReason)>,
    pub has_flat_access: bool,
    pub has_inline_assembly: bool,
    pub has_end_instruction: bool,
}

impl BodyResult {
    pub fn from_reason(reason: UncheckedReason) -> BodyResult {
        BodyResult { unchecked: LintRule::ALL.map(|rule| (rule, reason)).into(), ..BodyResult::default() }
    }
}

/// Applies each rule that `is_enabled` accepts. `isa` is `None` if the GPU is unknown.
pub(crate) fn check_body(
    scan: &BodyScan<'_>,
    isa: Option<&'static Isa>,
    is_enabled: impl Fn(LintRule) -> bool,
) -> BodyResult {
    let Some(isa) = isa else { return BodyResult::from_reason(UncheckedReason::UnknownGpu) };
    let Some(function) = &CheckedFunction::new(scan, isa) else {
        return BodyResult::from_reason(UncheckedReason::FunctionSize);
    };
    let mut result = BodyResult {
        has_flat_access: function.has_flat_access,
        has_inline_assembly: scan.body.has_inline_assembly,
        has_end_instruction: function.has_end_instruction,
        ..BodyResult::default()
    };
    let is_source_text = scan.body.addresses.is_empty();
    for rule in LintRule::ALL.into_iter().filter(|&rule| is_enabled(rule)) {
        let has_gpu_support = match rule {
            LintRule::MissingWait | LintRule::RedundantWait => isa.version[0] >= 9,
            LintRule::MissingNop => hazard_table::find_column(isa).is_some(),
            _ => true,
        };
        if !has_gpu_support {
            result.unchecked.push((rule, UncheckedReason::UnsupportedGpu));
            continue;
        }
        let defects = &mut result.defects;
        match rule {
            // One pass over the operands serves both rules.
            LintRule::UndefinedSymbol if is_enabled(LintRule::OperandRange) => {}
            LintRule::OperandRange | LintRule::UndefinedSymbol => operands::check(function, defects),
            LintRule::UnsupportedInstruction => unsupported_instruction::check(function, defects),
            LintRule::MissingWait => missing_wait::check(function, defects),
            LintRule::MissingNop => missing_nop::check(function, defects),
            LintRule::MissingEndpgm => missing_endpgm::check(function, defects),
            LintRule::UninitializedRead if !scan.body.is_kernel => continue,
            LintRule::UninitializedRead if is_source_text => {
                result.unwritten_reads = uninitialized_read::find_unwritten_reads(function)
            }
            LintRule::UninitializedRead => {
                result.unchecked.push((rule, UncheckedReason::MachineCode));
                continue;
            }
            LintRule::SymbolOverlap | LintRule::RegisterSymbol if !function.has_symbolic_registers => continue,
            LintRule::SymbolOverlap => symbol_overlap::check(function, defects),
            LintRule::RegisterSymbol => register_symbol::check(function, defects),
            LintRule::RedundantWait => redundant_wait::check(function, defects),
        }
        let flow_reason = function.has_unknown_jump.then_some(UncheckedReason::UnknownJump);
        let reason = function.opaque_reason.or(flow_reason.filter(|_| rule.follows_control_flow()));
        result.unchecked.extend(reason.map(|reason| (rule, reason)));
    }
    result.defects.retain(|defect| is_enabled(defect.violation.rule()));
    result
}
