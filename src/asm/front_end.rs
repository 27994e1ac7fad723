//! The front end that converts assembly or disassembly to IR modules.

use super::builder::ModuleBuilder;
use super::fixed_point::{make_no_target_error, read_to_fixed_point};
use super::lowering::{self, BodyAnalyzer, FunctionSplitter, KnownFunction, KnownFunctions};
use super::reader::{LayoutRequest, ReadRequest};
use super::unit::Unit;
use super::{Options, triton_log};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::ir::{CodeSize, Function, Module, is_resource_symbol};
use crate::isa::Isa;
use crate::source::Source;
use crate::target::TargetSpec;

#[derive(Clone, Copy)]
pub(crate) struct ModuleRequest<'a> {
    pub options: &'a Options,
    /// Whether units for a GPU other than that of `options.target` are skipped instead of being errors.
    pub filters_by_target: bool,
    /// Whether a unit that is not AMDGPU code is skipped without a diagnostic.
    pub may_be_host_code: bool,
    /// Whether the resolver retains the formula of each reported value, which `explain` and `sweep` need.
    pub keeps_formulas: bool,
    pub analyzer: BodyAnalyzer<'a>,
}

/// A module, and the unit whose resolver holds its formulas.
pub(crate) struct ReadModule {
    pub module: Module,
    pub unit: Unit,
}

#[derive(Default)]
pub(crate) struct ReadModules {
    pub modules: Vec<ReadModule>,
    /// The targets of the units that `options.target` did not select.
    pub skipped_targets: Vec<TargetSpec>,
    /// The index and error of each binding that matches no symbol.
    pub unmatched: Vec<(usize, ErrorKind)>,
    pub diagnostics: Diagnostics,
}

pub(crate) fn read_modules(source: &Source, request: ModuleRequest<'_>) -> ReadModules {
    if lowering::is_disassembly(source) {
        return read_disassembly(source, request);
    }
    let as_assembly = read_assembly(source, request, &[], None);
    // A Triton log always has errors as assembly: program output is malformed, and two dumps have duplicate symbols.
    let may_be_log = as_assembly.diagnostics.has_errors() || !as_assembly.skipped_targets.is_empty();
    let dumps = if may_be_log { triton_log::extract_dumps(source) } else { Vec::new() };
    let request = ModuleRequest { filters_by_target: request.filters_by_target || dumps.len() > 1, ..request };
    let joined = dumps.iter().map(|dump| read_assembly(dump, request, &[], None)).reduce(|mut merged, mut next| {
        merged.modules.append(&mut next.modules);
        merged.skipped_targets.append(&mut next.skipped_targets);
        merged.unmatched.retain(|(index, _)| next.unmatched.iter().any(|(other, _)| other == index));
        merged.diagnostics.append(next.diagnostics);
        merged
    });
    joined.unwrap_or(as_assembly)
}

fn read_disassembly(source: &Source, request: ModuleRequest<'_>) -> ReadModules {
    let (modules, mut diagnostics) = lowering::lower_disassembly(source, request.analyzer, None, &|_| None);
    diagnostics.push(Diagnostic::in_file(source.name(), ErrorKind::Disassembly).into_warning());
    let (mut read, target) = (ReadModules { diagnostics, ..ReadModules::default() }, request.options.target);
    for module in modules {
        if module.target.find_conflict(&target).is_some() {
            read.skipped_targets.push(module.target);
        } else {
            let module = Module { target: module.target.or(target), ..module };
            read.modules.push(ReadModule { module, unit: Unit::default() });
        }
    }
    if read.modules.is_empty() && !request.filters_by_target {
        read.diagnostics.push_file_error(source.name(), make_no_target_error(target, &read.skipped_targets));
    }
    read
}

/// `known` holds the functions of the first pass, if that pass misattributed or misevaluated instructions. `layout`
/// is set if the size of a kernel needs that of the code around it.
fn read_assembly(
    source: &Source,
    request: ModuleRequest<'_>,
    known: &[KnownFunctions],
    layout: Option<LayoutRequest<'_>>,
) -> ReadModules {
    let ModuleRequest { options, keeps_formulas, .. } = request;
    let read_request = ReadRequest {
        filters_by_target: request.filters_by_target,
        keeps_formulas,
        layout,
        ..ReadRequest::new(source, options)
    };
    let mut predefined = options.defsyms.iter().chain(&options.bindings);
    let parses_eagerly = !known.is_empty() || predefined.any(|binding| !is_resource_symbol(binding.name.as_bytes()));
    let mut needs_second_pass = false;
    let read = FunctionSplitter::run(request.analyzer, known, |create_splitter| {
        let create_builder = || ModuleBuilder::new(create_splitter(), parses_eagerly);
        let (pass, unmatched) = read_to_fixed_point(read_request, create_builder, |_| {});
        let diagnostics = pass.diagnostics;
        let mut read =
            ReadModules { modules: Vec::new(), skipped_targets: pass.skipped_targets, unmatched, diagnostics };
        for part in pass.parts {
            if part.is_amdgpu || !request.may_be_host_code || part.consumer.has_resource_symbols() {
                let (mut module, mut unit, is_final) = ModuleBuilder::finish(part, options);
                let diagnostics = unit.collect_diagnostics();
                needs_second_pass |= !is_final && known.is_empty();
                module.has_custom_formulas |= diagnostics.has_errors();
                read.diagnostics.append(diagnostics);
                read.modules.push(ReadModule { module, unit });
            }
        }
        read
    });
    if !needs_second_pass {
        let needs_layout = layout.is_none() && read.modules.iter().any(|read| needs_layout(&read.module));
        return if needs_layout { read_assembly(source, request, known, Some(LayoutRequest::default())) } else { read };
    }
    let known = Vec::from_iter(read.modules.into_iter().map(|read| collect_known_functions(read.module)));
    read_assembly(source, request, &known, layout)
}

/// A compiled function that is not a kernel keeps the size in its comment, which saves a pass over most libraries.
fn needs_layout(module: &Module) -> bool {
    let is_incomplete = |function: &Function| {
        let needs_layout = function.code.as_ref().is_some_and(|code| code.size == CodeSize::NeedsLayout);
        needs_layout && (function.is_kernel || function.comments.is_none())
    };
    module.target.gpu.and_then(Isa::find).is_some()
        && module.functions.iter().any(|(_, function)| is_incomplete(function))
}

fn collect_known_functions(module: Module) -> KnownFunctions {
    let describe = |(id, &Function { is_defined, is_kernel, .. })| {
        (module.functions.name(id).into(), KnownFunction { is_defined, is_kernel, code_bytes: None })
    };
    KnownFunctions {
        by_name: module.functions.iter().map(describe).collect(),
        gpu: module.target.gpu,
        is_bare_listing: module.order.is_empty() && !module.selected_bodies.is_empty(),
    }
}
