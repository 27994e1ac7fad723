//! Completes the results of one module's functions with what the whole module shows, and converts them to findings.

use foldhash::HashMap;
use serde::Serialize;

use super::linter::LintRequest;
use super::suppression::Suppressions;
use crate::diagnostic::Severity;
use crate::ir::{Function, Module};
use crate::isa::RegisterKind;
use crate::kernel::check::{Finding, LintContext, Violation};
use crate::kernel::config::{Budget, Rule};
use crate::kernel::resources::TritonConfig;
use crate::lint::{BodyResult, Certainty, Defect, LintRule, LintViolation, UncheckedReason};
use crate::target::descriptor::{self, Field, Setting};

/// A rule that did not check a function, or checked only a part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Unchecked {
    /// The rule.
    pub rule: Rule,
    /// The input.
    pub file: String,
    /// The path of the code object within a binary.
    pub member: Option<String>,
    /// The kernel or function.
    pub kernel: String,
    /// The target ID.
    pub target: Option<String>,
    /// Why the rule did not run.
    pub reason: UncheckedReason,
    /// `reason` as text.
    pub message: String,
}

/// The result of [`lint`](super::lint).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LintReport {
    /// By function, and then by rule and instruction.
    pub findings: Vec<Finding>,
    /// The rules that could not run, for each function.
    pub unchecked: Vec<Unchecked>,
}

/// The rule, the line, the line of the earlier instruction, and a name. Defects that agree in these have one cause.
type Cause = (LintRule, [Option<(u32, u32)>; 2], String);

pub(super) struct ModuleReporter<'m> {
    module: &'m Module,
    file: &'m str,
    triton: TritonConfig,
    request: &'m LintRequest,
    suppressions: Suppressions<'m>,
    /// The index in [`LintReport::findings`].
    finding_indices: HashMap<Cause, usize>,
    has_threadgroup_split: bool,
}

impl<'m> ModuleReporter<'m> {
    pub fn new(
        module: &'m Module,
        file: &'m str,
        triton: TritonConfig,
        request: &'m LintRequest,
    ) -> ModuleReporter<'m> {
        let mut descriptors = module.functions.iter().filter_map(|(_, function)| function.descriptor.as_ref());
        let has_threadgroup_split = descriptors.any(|descriptor| descriptor.known_value(Field::TgSplit) == Some(1));
        let (suppressions, finding_indices) = (Suppressions::new(&module.sources), HashMap::default());
        ModuleReporter { module, file, triton, request, suppressions, finding_indices, has_threadgroup_split }
    }

    /// `function` is `None` for a bare listing.
    pub fn add_function(
        &mut self,
        name: &str,
        function: Option<&Function>,
        budget: &Budget,
        mut result: BodyResult,
        report: &mut LintReport,
    ) {
        // Compiled code reads undefined values, and falls off the end after `unreachable`, by design.
        let is_compiled = function.is_some_and(Function::is_compiled);
        let is_kernel =
            function.is_some_and(|function| function.descriptor.is_some() || function.code_header.is_some());
        if is_kernel && !is_compiled && !result.unwritten_reads.is_empty() {
            self.add_uninitialized_reads(function, &mut result);
        }
        if result.has_flat_access && self.has_threadgroup_split {
            result.defects.retain(|defect| defect.violation.rule() != LintRule::MissingWait);
            result.unchecked.push((LintRule::MissingWait, UncheckedReason::ThreadgroupSplit));
        }
        let request = self.request;
        let is_enabled = |rule| request.is_enabled(rule) && !budget.allows(Rule::Lint(rule));
        for defect in result.defects.into_iter().filter(|defect| is_enabled(defect.violation.rule())) {
            let (rule, may_be_compiled) = (defect.violation.rule(), is_compiled || defect.location.address.is_some());
            if rule == LintRule::MissingEndpgm && (!is_kernel || (may_be_compiled && result.has_end_instruction)) {
                continue;
            }
            let severity = match defect.certainty {
                _ if rule == LintRule::MissingEndpgm && may_be_compiled => Severity::Warning,
                Certainty::Certain => rule.severity(),
                _ if is_compiled && !result.has_inline_assembly => rule.severity(),
                Certainty::Possible => Severity::Warning,
                Certainty::CompilerRule if is_compiled => Severity::Warning,
                Certainty::CompilerRule => continue,
            };
            self.add_defect(name, defect, severity, report);
        }
        report.unchecked.extend(result.unchecked.into_iter().filter(|&(rule, _)| is_enabled(rule)).map(
            |(rule, reason)| Unchecked {
                rule: Rule::Lint(rule),
                file: self.file.to_owned(),
                member: self.module.member.clone(),
                kernel: name.to_owned(),
                target: self.module.target_id(),
                reason,
                message: reason.to_string(),
            },
        ));
    }

    fn add_uninitialized_reads(&self, function: Option<&Function>, result: &mut BodyResult) {
        let descriptor = function.and_then(|function| function.descriptor.as_ref());
        let is_known = |descriptor: &&crate::ir::Descriptor| {
            !descriptor.is_decoded && Field::all().all(|field| descriptor.get_setting(field) != Setting::Unknown)
        };
        let Some((descriptor, target)) = descriptor.filter(is_known).zip(self.module.target.target()) else {
            return result.unchecked.push((LintRule::UninitializedRead, UncheckedReason::NoDescriptor));
        };
        let [vgprs, sgprs] = descriptor::count_initialized_registers(&target, |field| descriptor.known_value(field));
        result.defects.extend(result.unwritten_reads.iter().filter_map(|read| {
            read.to_defect(match read.registers.kind {
                RegisterKind::Vgpr => vgprs,
                RegisterKind::Sgpr => sgprs,
                _ => 0,
            })
        }));
    }

    fn add_defect(&mut self, kernel: &str, mut defect: Defect, severity: Severity, report: &mut LintReport) {
        let (rule, sources, origin) = (defect.violation.rule(), &self.module.sources, defect.location.origin);
        if self.suppressions.is_suppressed(rule, origin) {
            return;
        }
        let earlier = defect.violation.earlier_mut().filter(|earlier| earlier.origin.line > 0).map(|earlier| {
            earlier.location = Some(sources.get_location(earlier.origin));
            (earlier.origin.source, earlier.origin.line)
        });
        let line = Some((origin.source, origin.line));
        let cause = match &defect.violation {
            LintViolation::UndefinedSymbol { name, .. } => (rule, [None; 2], name.clone()),
            LintViolation::UnsupportedInstruction { mnemonic, .. } => (rule, [None; 2], mnemonic.clone()),
            LintViolation::SymbolOverlap { symbol, other_symbol, .. } => {
                (rule, [None; 2], format!("{symbol} {other_symbol}"))
            }
            LintViolation::RedundantWait { counter, .. } => (rule, [line, None], (*counter).to_owned()),
            _ => (rule, [line, earlier], format!("{severity:?} {}", defect.operand_ordinal)),
        };
        let next_index = report.findings.len();
        let index = if origin.line > 0 { *self.finding_indices.entry(cause).or_insert(next_index) } else { next_index };
        if let Some(Finding { violation: Violation::Lint(known), lint: Some(context), message, .. }) =
            report.findings.get_mut(index)
        {
            known.merge(defect.violation);
            (*message, context.count) = (known.to_string(), context.count + 1);
            return;
        }
        report.findings.push(Finding {
            rule: Rule::Lint(rule),
            file: Some(sources.file(origin)).filter(|_| origin.line > 0).unwrap_or(self.file).to_owned(),
            line: origin.line,
            member: self.module.member.clone(),
            expansion_stack: sources.collect_expansion_locations(origin),
            source: defect.source,
            kernel: kernel.to_owned(),
            target: self.module.target_id(),
            triton: self.triton,
            message: defect.violation.to_string(),
            violation: Violation::Lint(defect.violation.into()),
            lint: Some(LintContext { severity, address: defect.location.address, count: 1 }),
        });
    }
}
