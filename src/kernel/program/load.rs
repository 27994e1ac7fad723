//! Reads the inputs in parallel, and groups their modules into images.

use super::budgets;
use super::duplicates::remove_duplicates;
use super::external_calls::group_by_calls;
use super::image::Image;
use super::loaded_input::{LoadStatus, LoadedInput};
use super::selection::{PARALLEL_FUNCTION_THRESHOLD, SelectedFunctions};
use super::uncompiled::report_uncompiled;
use super::visitor::{BodyRequest, BodyVisitor};
use crate::asm;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::kernel::calls::{FunctionRef, Scope};
use crate::kernel::config::EntryUsage;
use crate::kernel::error::KernelError;
use crate::kernel::input::Input;
use crate::kernel::options::{Options, is_override};
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::parallel;

/// The kernels and functions of a set of inputs. Each query is a method, whose result includes the diagnostics of the
/// inputs. The [module documentation](crate::kernel) has an example.
#[derive(Clone, Debug)]
pub struct Program {
    pub(in crate::kernel) images: Vec<Image>,
    pub(in crate::kernel) inputs: Vec<Input>,
    pub(in crate::kernel) options: Options,
    pub(in crate::kernel) has_unmatched_binding: bool,
    /// Whether a [`BodyVisitor`] ran while the inputs were read.
    pub(in crate::kernel) has_visited_bodies: bool,
    /// The config entries that match a kernel.
    pub(in crate::kernel) matched: EntryUsage,
    /// Excludes the errors for unmatched config entries, which the other side of a diff may match.
    pub(in crate::kernel) diagnostics: Diagnostics,
    /// The part of `diagnostics` from [`Input::find`].
    search_diagnostics: Diagnostics,
}

/// Builds one image for each module of `input`, or one for all of them if `scope` spans modules.
fn build_images(input: LoadedInput, scope: Scope, options: &Options) -> (Vec<Image>, LoadStatus) {
    let LoadedInput { modules, mut text_diagnostics, mut status } = input;
    let groups = if scope != Scope::Module && !modules.is_empty() {
        vec![modules]
    } else {
        modules.into_iter().map(|module| vec![module]).collect()
    };
    let built = parallel::into_map(groups, 1, |group| {
        let (modules, contexts, units): (Vec<_>, Vec<_>, Vec<_>) = group.into_iter().collect();
        let mut diagnostics = Diagnostics::default();
        (Image::new(modules, contexts, scope, &mut diagnostics), units, diagnostics)
    });
    let mut images = Vec::with_capacity(built.len());
    for (image, units, call_diagnostics) in built {
        let (image, reparse_diagnostics) = image.with_overrides(&units, options, &mut status.unmatched);
        status.diagnostics.append(call_diagnostics);
        text_diagnostics = reparse_diagnostics.unwrap_or(text_diagnostics);
        images.push(image);
    }
    text_diagnostics.append(status.diagnostics);
    (images, LoadStatus { diagnostics: text_diagnostics, ..status })
}

impl Program {
    /// Reads `inputs`. An error in an input affects only the results that depend on it.
    pub fn load(inputs: &[Input], options: &Options) -> Program {
        Program::read_inputs(inputs, options, BodyRequest::default())
    }

    /// Reads the inputs again, if a binary has kernels that were not decoded.
    pub(in crate::kernel) fn reload_if_undecoded(&self, request: BodyRequest<'_>) -> Option<Program> {
        self.images.iter().any(Image::has_undecoded_kernels).then(|| {
            let options = Options { on_progress: None, on_code_object: None, ..self.options.clone() };
            let inputs = WithDiagnostics { value: self.inputs.clone(), diagnostics: self.search_diagnostics.clone() };
            Program::load_with_request(inputs, &options, request)
        })
    }

    fn read_inputs(inputs: &[Input], options: &Options, request: BodyRequest<'_>) -> Program {
        let read = |&(index, input): &(usize, &Input)| {
            let mut loaded = LoadedInput::read(input, index, inputs.len() > 1, options, request);
            // Only overrides need the symbol table of each module.
            if !options.asm.bindings.iter().any(is_override) {
                for (module, _, unit) in &mut loaded.modules {
                    let unit = std::mem::take(unit);
                    if module.functions.len() > PARALLEL_FUNCTION_THRESHOLD {
                        parallel::discard(unit);
                    }
                }
            }
            options.on_progress.iter().for_each(|notify| notify());
            loaded
        };
        let loaded = parallel::map(&Vec::from_iter(inputs.iter().enumerate()), 1, read);
        let groups = if options.link {
            Vec::from_iter(loaded.into_iter().reduce(LoadedInput::merge).map(|all| (all, Scope::Program)))
        } else {
            group_by_calls(loaded)
        };
        let built = parallel::into_map(groups, 1, |(input, scope)| build_images(input, scope, options));
        let (mut images, mut status) = (Vec::new(), LoadStatus::new(options));
        for (group_images, group_status) in built {
            images.extend(group_images);
            status.append(group_status);
        }
        let LoadStatus { mut diagnostics, unmatched, skipped_targets, uncompiled } = status;
        report_uncompiled(uncompiled, images.iter().flat_map(|image| &image.modules), &mut diagnostics);
        remove_duplicates(&mut images);
        let matched = budgets::assign_budgets(&mut images, options);
        budgets::warn_missing_triton_json(&images, &mut diagnostics);
        let is_empty = !has_kernels(&images) && !diagnostics.has_errors();
        let target_error = asm::make_no_target_error(options.asm.target, &skipped_targets).filter(|_| is_empty);
        let binding_errors = Vec::from_iter(unmatched.into_errors());
        let (has_unmatched_binding, has_visited_bodies) = (!binding_errors.is_empty(), request.visitor.is_some());
        target_error.into_iter().chain(binding_errors).for_each(|error| diagnostics.push(error));
        let (inputs, options) = (inputs.to_vec(), options.clone());
        Program {
            images,
            inputs,
            options,
            has_unmatched_binding,
            has_visited_bodies,
            matched,
            diagnostics,
            search_diagnostics: Diagnostics::default(),
        }
    }

    /// Loads the files and directories at `paths`, as [`Input::find`] expands them.
    pub fn open(paths: impl IntoIterator<Item = impl AsRef<std::path::Path>>, options: &Options) -> Program {
        Program::load_found(Input::find(paths), options)
    }

    /// Loads a result of [`Input::find`], and keeps its diagnostics.
    pub fn load_found(inputs: WithDiagnostics<Vec<Input>>, options: &Options) -> Program {
        Program::load_with_visitor(inputs, options, None)
    }

    pub(in crate::kernel) fn load_with_visitor(
        inputs: WithDiagnostics<Vec<Input>>,
        options: &Options,
        visitor: Option<&dyn BodyVisitor>,
    ) -> Program {
        Program::load_with_request(inputs, options, BodyRequest::from_visitor(visitor))
    }

    pub(in crate::kernel) fn load_with_request(
        WithDiagnostics { value: inputs, mut diagnostics }: WithDiagnostics<Vec<Input>>,
        options: &Options,
        request: BodyRequest<'_>,
    ) -> Program {
        let mut program = Program::read_inputs(&inputs, options, request);
        program.search_diagnostics = diagnostics.clone();
        if !inputs.is_empty() || !diagnostics.has_errors() {
            diagnostics.append(program.diagnostics);
        }
        program.diagnostics = diagnostics;
        program
    }

    /// The diagnostics of the inputs, and an error for each config entry that matches no kernel.
    pub fn diagnostics(&self) -> Diagnostics {
        let mut diagnostics = self.diagnostics.clone();
        self.options.push_config_errors(&self.matched, &mut diagnostics);
        diagnostics
    }

    /// The functions that satisfy `predicate` and that the options select.
    pub(in crate::kernel) fn select_functions(
        &self,
        predicate: impl Fn(&Image, FunctionRef) -> bool,
    ) -> SelectedFunctions<'_> {
        SelectedFunctions::new(&self.images, predicate, &self.options)
    }

    /// The error for a query that selects no kernel.
    pub(in crate::kernel) fn make_no_kernels_error(&self) -> Diagnostic {
        let error = if has_kernels(&self.images) { KernelError::NoneSelected } else { KernelError::NoKernels };
        match &self.inputs[..] {
            [only] => Diagnostic::in_file(only.source.name(), error),
            _ => error.into(),
        }
    }

    /// Adds a warning that no kernel is selected, unless `diagnostics` has an error, which may be the cause.
    pub(in crate::kernel) fn warn_no_kernels(&self, diagnostics: &mut Diagnostics) {
        if !diagnostics.has_errors() {
            diagnostics.push(self.make_no_kernels_error().into_warning());
        }
    }
}

fn has_kernels(images: &[Image]) -> bool {
    images.iter().any(|image| image.kernels().next().is_some())
}
