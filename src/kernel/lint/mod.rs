//! `lint`: the bugs in instructions that the assembler accepts.

mod findings;
mod linter;
mod suppression;

use std::io::{self, Write};

use findings::ModuleReporter;
pub use findings::{LintReport, Unchecked};
pub use linter::LintRequest;
use linter::Linter;

use super::calls::FunctionRef;
use super::config::Budget;
use super::error::KernelError;
use super::input::Input;
use super::options::Options;
use super::program::{Image, Program};
use super::with_diagnostics::WithDiagnostics;
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind, InputLimit};
use crate::ir::format_location;
use crate::json::Json;
use crate::lint::{BodyResult, UncheckedReason};
use crate::names::demangle;
use crate::text::text_of;

/// Checks the instructions of each kernel and function in `inputs` that `options` selects.
///
/// ```
/// use mcexpr::asm::Source;
/// use mcexpr::kernel::{self, LintRule, Rule};
///
/// let text = r#"
///     .amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
///     k: ds_read_b32 v1, v0
///     v_add_f32 v1, v1, v1"#;
/// let inputs = [Source::text("k.s", text).into()];
/// let report = kernel::lint(&inputs, &Default::default(), &Default::default()).into_result()?;
/// assert_eq!((report.findings[0].rule, report.findings[0].line), (Rule::Lint(LintRule::MissingWait), 4));
/// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
/// ```
pub fn lint(inputs: &[Input], request: &LintRequest, options: &Options) -> WithDiagnostics<LintReport> {
    lint_found(WithDiagnostics { value: inputs.to_vec(), diagnostics: Diagnostics::default() }, request, options)
}

/// Like [`lint`], for a result of [`Input::find`].
pub fn lint_found(
    inputs: WithDiagnostics<Vec<Input>>,
    request: &LintRequest,
    options: &Options,
) -> WithDiagnostics<LintReport> {
    // A binary has only its kernels unless its other functions are requested.
    let options = &Options { functions: true, ..options.clone() };
    let linter = Linter { request, options, results: Default::default() };
    let program = Program::load_with_visitor(inputs, options, Some(&linter));
    let (mut report, mut diagnostics, mut names) = (LintReport::default(), program.diagnostics(), Vec::new());
    for image in &program.images {
        (0..image.modules.len()).for_each(|module| report_module(image, module, &linter, &mut report, &mut names));
    }
    if !options.selection.kernels.is_empty() && !diagnostics.has_errors() {
        let names = Vec::from_iter(names.iter().map(|name| (text_of(name), demangle(&text_of(name)))));
        let names = names.iter().map(|(name, demangled)| (&**name, demangled.as_str()));
        options.selection.collect_unmatched_errors(names).for_each(|error| diagnostics.push(error));
    }
    if names.is_empty() {
        program.warn_no_kernels(&mut diagnostics);
    }
    let oversized = report.unchecked.iter().find(|entry| entry.reason == UncheckedReason::FunctionSize);
    if let Some(Unchecked { file, member, .. }) = oversized {
        let file = format_location(file, 0, member.as_deref());
        diagnostics.push(Diagnostic::in_file(&file, ErrorKind::Limit(InputLimit::FunctionSize)));
    }
    diagnostics.promote_warnings(KernelError::fails_ci_check);
    WithDiagnostics { value: report, diagnostics }
}

/// Adds the results for module `index` of `image` to `report`, and the name of each selected function to `names`.
fn report_module<'p>(
    image: &'p Image,
    index: usize,
    linter: &Linter<'_>,
    report: &mut LintReport,
    names: &mut Vec<&'p [u8]>,
) {
    let (module, context, mut results) = (&image.modules[index], &image.contexts[index], linter.lock_results());
    let mut reporter = ModuleReporter::new(module, context.input.source.name(), context.launch.triton, linter.request);
    let defined = module.order.iter().map(|&id| (module.functions.name(id), Some(id)));
    // Adds a bare listing, and the functions of a binary that are not kernels. A searched file may be for `.include`.
    let mut others = Vec::from_iter(context.selected_bodies.iter());
    others.retain(|_| context.is_binary || !context.input.may_be_host_code);
    others.sort_by_key(|&(name, &body)| (body, name));
    for (name, id) in defined.chain(others.into_iter().map(|(name, _)| (&**name, None))) {
        let (function, text) = (id.map(|id| &module.functions[id]), text_of(name));
        let lacks_code = function.is_some_and(|function| function.is_kernel && function.shares_code_with.is_none());
        let result = match context.selected_bodies.get(name).and_then(|body| results.remove(body)) {
            Some(result) => result,
            None if lacks_code => BodyResult::from_reason(UncheckedReason::NoInstructions),
            None => continue,
        };
        if linter.options.is_symbol_selected(&text) {
            let budget = id.map_or_else(Budget::default, |id| image.get_budget(FunctionRef { module: index, id }));
            reporter.add_function(&text, function, &budget, result, report);
            names.push(name);
        }
    }
}

impl WithDiagnostics<LintReport> {
    /// Writes the JSON of `mcexpr lint`.
    pub fn write_json(&self, writer: impl Write) -> io::Result<()> {
        let LintReport { findings, unchecked } = &self.value;
        Json::new(writer).list("findings", findings)?.list("unchecked", unchecked)?.end_with(&self.diagnostics)
    }
}
