//! Reads one input with its front end, and records the context that is needed to reparse each module.

use std::sync::Arc;

use foldhash::HashMap;

#[cfg(feature = "binaries")]
use super::binary::read_binary;
use super::triton_variant::describe_variant;
use super::uncompiled::UncompiledCode;
use super::visitor::{BodyRequest, BodyVisitor};
use crate::asm::{self, Binding, ModuleRequest, ReadModule, Unit};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::ir::{BodyId, Module};
use crate::kernel::error::KernelError;
use crate::kernel::input::Input;
use crate::kernel::options::{Options, is_override};
use crate::kernel::resources::Launch;
use crate::target::TargetSpec;

type BodiesByName = HashMap<Box<[u8]>, BodyId>;

/// The first definition of a name takes precedence.
fn take_selected_bodies(module: &mut Module) -> BodiesByName {
    std::mem::take(&mut module.selected_bodies).into_iter().rev().collect()
}

/// The input and launch parameters of a module.
#[derive(Clone, Debug)]
pub(in crate::kernel) struct ModuleContext {
    pub input: Input,
    /// Whether the input is one of several, so that the target in the options acts as a filter.
    filters_by_target: bool,
    pub is_binary: bool,
    /// The index of the input, which orders rows.
    pub input_index: usize,
    /// The callees that other inputs define and that cannot be resolved.
    pub unfollowed_callees: Vec<Box<[u8]>>,
    /// The index of the module within the input.
    pub index: usize,
    /// The bodies that a [`BodyVisitor`] selected when the program was loaded.
    pub selected_bodies: Arc<BodiesByName>,
    pub launch: Launch,
    pub triton_variant: Option<String>,
    /// The overrides, and the constants that the compiler would have derived from them.
    pub substitutions: Vec<Binding>,
}

impl ModuleContext {
    pub fn build_reader_options(&self, options: &Options) -> asm::Options {
        let mut options = options.asm.clone();
        options.bindings.retain(|binding| !is_override(binding));
        options.bindings.extend(self.substitutions.iter().cloned());
        options
    }

    /// The assignments to the symbol `name` in the module's text.
    pub fn collect_history(&self, name: &str, options: &Options) -> asm::History {
        let (all, _) = asm::collect_histories(
            &self.input.source,
            name,
            &self.build_reader_options(options),
            self.filters_by_target,
        );
        all.into_iter().nth(self.index).unwrap_or_default()
    }

    fn read(&self, options: &Options, keeps_formulas: bool, visitor: Option<&dyn BodyVisitor>) -> asm::ReadModules {
        let options = self.build_reader_options(options);
        let Input { ref source, may_be_host_code } = self.input;
        let filters_by_target = self.filters_by_target;
        BodyRequest::from_visitor(visitor).with_analyzer(source, |analyzer| {
            let request =
                ModuleRequest { options: &options, filters_by_target, may_be_host_code, keeps_formulas, analyzer };
            asm::read_modules(source, request)
        })
    }

    /// Reads the input again for `visitor`. Returns the selected bodies of each of its modules.
    pub fn visit_bodies(&self, options: &Options, visitor: &dyn BodyVisitor) -> Vec<BodiesByName> {
        let binary = read_binary(&self.input, options, BodyRequest::from_visitor(Some(visitor)));
        let mut modules = binary.map_or_else(|| self.read(options, false, Some(visitor)), |(read, _)| read).modules;
        modules.iter_mut().map(|read| take_selected_bodies(&mut read.module)).collect()
    }

    /// Parses the module with `substitutions`, and returns it with the diagnostics of its input. `None` for a binary.
    pub fn reparse(&self, options: &Options, keeps_formulas: bool) -> (Option<ReadModule>, Diagnostics) {
        let read = if self.is_binary { asm::ReadModules::default() } else { self.read(options, keeps_formulas, None) };
        (read.modules.into_iter().nth(self.index), read.diagnostics)
    }
}

/// For each binding in the options, the error if it has not matched a symbol yet.
pub(super) struct UnmatchedBindings(Vec<Option<ErrorKind>>);

impl UnmatchedBindings {
    /// A binding is matched if it matches in any module. Otherwise the most specific `error` is kept.
    pub fn record_result(&mut self, index: usize, error: Option<ErrorKind>) {
        let lacks_suggestions = matches!(&self.0[index], Some(ErrorKind::UnknownName { near, .. }) if near.is_empty());
        if lacks_suggestions || matches!(error, None | Some(ErrorKind::NegativeCount(_))) {
            self.0[index] = error;
        }
    }

    pub fn into_errors(self) -> impl Iterator<Item = ErrorKind> {
        self.0.into_iter().flatten()
    }
}

/// The diagnostics of some inputs, and the conditions that can be diagnosed only after all inputs are loaded.
pub(super) struct LoadStatus {
    pub diagnostics: Diagnostics,
    pub unmatched: UnmatchedBindings,
    pub skipped_targets: Vec<TargetSpec>,
    pub uncompiled: Vec<UncompiledCode>,
}

impl LoadStatus {
    pub fn new(options: &Options) -> LoadStatus {
        let to_error =
            |binding: &Binding| Some(ErrorKind::UnknownName { name: binding.name.clone(), near: Vec::new() });
        let unmatched = UnmatchedBindings(options.asm.bindings.iter().map(to_error).collect());
        let (diagnostics, skipped_targets, uncompiled) = Default::default();
        LoadStatus { diagnostics, unmatched, skipped_targets, uncompiled }
    }

    pub fn append(&mut self, other: LoadStatus) {
        self.diagnostics.append(other.diagnostics);
        other.unmatched.0.into_iter().enumerate().for_each(|(index, error)| self.unmatched.record_result(index, error));
        self.skipped_targets.extend(other.skipped_targets);
        self.uncompiled.extend(other.uncompiled);
    }
}

/// The modules of one input, or of several merged inputs.
pub(super) struct LoadedInput {
    pub modules: Vec<(Module, ModuleContext, Unit)>,
    /// The parser's diagnostics, which are replaced if an override causes a reparse.
    pub text_diagnostics: Diagnostics,
    pub status: LoadStatus,
}

impl LoadedInput {
    pub fn read(
        input: &Input,
        input_index: usize,
        is_one_of_several: bool,
        options: &Options,
        request: BodyRequest<'_>,
    ) -> LoadedInput {
        let mut context = ModuleContext {
            input: input.clone(),
            filters_by_target: is_one_of_several || input.may_be_host_code,
            is_binary: false,
            input_index,
            unfollowed_callees: Vec::new(),
            index: 0,
            selected_bodies: Arc::default(),
            launch: Launch::default(),
            triton_variant: None,
            substitutions: Vec::new(),
        };
        // Keeps the header cached for all format checks on this input.
        let _header = input.source.read_header();
        let binary = read_binary(input, options, request);
        context.is_binary = binary.is_some();
        let (read, uncompiled) = binary.unwrap_or_else(|| (context.read(options, false, request.visitor), Vec::new()));
        request.visitor.iter().for_each(|visitor| read.modules.iter().for_each(|module| visitor.finish_module(module)));
        let LoadStatus { mut diagnostics, mut unmatched, .. } = LoadStatus::new(options);
        let symbol_bindings = options.asm.bindings.iter().enumerate().filter(|(_, binding)| !is_override(binding));
        for (position, (index, binding)) in
            symbol_bindings.enumerate().filter(|_| !read.modules.is_empty() && !context.is_binary)
        {
            let error = read.unmatched.iter().find(|unmatched| unmatched.0 == position).map(|(_, error)| error.clone());
            let error = error.filter(|_| !options.asm.is_used_by_binding(&binding.name));
            let is_function = is_function_name(&read.modules, &binding.name);
            let function_error = is_function.then(|| KernelError::NotAResource(binding.name.clone()).into());
            unmatched.record_result(index, function_error.or(error));
        }
        let has_kernels = |read: &ReadModule| read.module.functions.iter().any(|(_, function)| function.is_kernel);
        if read.modules.iter().any(has_kernels) {
            context.launch = Launch::from_source(&input.source, options, &mut diagnostics);
            context.triton_variant = context.launch.triton.num_warps.and_then(|_| describe_variant(&input.source));
        } else if !context.is_binary && is_empty_file(input) {
            diagnostics.push(Diagnostic::in_file(input.source.name(), KernelError::EmptyFile).into_warning());
        }
        let lacks_gpu = |read: &ReadModule| read.module.target.gpu.is_none() && has_kernels(read);
        if !read.diagnostics.has_errors() && read.modules.iter().any(lacks_gpu) {
            diagnostics.push(Diagnostic::in_file(input.source.name(), KernelError::NoGpu).into_warning());
        }
        let modules = read.modules.into_iter().enumerate().map(|(index, ReadModule { mut module, unit })| {
            let selected_bodies = take_selected_bodies(&mut module).into();
            (module, ModuleContext { index, selected_bodies, ..context.clone() }, unit)
        });
        let status = LoadStatus { diagnostics, unmatched, skipped_targets: read.skipped_targets, uncompiled };
        LoadedInput { modules: modules.collect(), text_diagnostics: read.diagnostics, status }
    }

    pub fn merge(mut self, other: LoadedInput) -> LoadedInput {
        self.modules.extend(other.modules);
        self.text_diagnostics.append(other.text_diagnostics);
        self.status.append(other.status);
        self
    }
}

#[cfg(not(feature = "binaries"))]
fn read_binary(_: &Input, _: &Options, _: BodyRequest<'_>) -> Option<(asm::ReadModules, Vec<UncompiledCode>)> {
    None
}

fn is_function_name(modules: &[ReadModule], query: &str) -> bool {
    let Ok(name) = asm::find_canonical_name(query, modules.iter().map(|read| &read.unit)) else { return false };
    let mut tables = modules.iter().map(|read| &read.module.functions);
    tables.any(|functions| functions.find(name.as_bytes()).is_some_and(|id| functions[id].is_defined))
}

/// Whether `input` contains only whitespace, as the output of a failed build may.
fn is_empty_file(input: &Input) -> bool {
    let header = input.source.read_header();
    header.is_ok_and(|header| header.is_whole_source() && String::from_utf8_lossy(&header.text).trim().is_empty())
}
