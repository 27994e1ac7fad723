//! `loops`: the natural loops of each kernel, and their static instruction counts.
//!
//! ```
//! use mcexpr::asm::Source;
//! use mcexpr::kernel::loops::{InstructionClass, loops};
//!
//! let text = ".type f,@function\nf:\nagain:\n v_add_f32 v0, v0, v1\n s_cbranch_scc1 again\n s_setpc_b64 s[30:31]\n";
//! let found = loops(&[Source::text("f.s", text).into()], Some("f"), &Default::default()).into_result()?;
//! let only = &found[0].loops[0];
//! assert_eq!((only.header.label.as_deref(), only.instructions.counts.get(InstructionClass::Valu)), (Some("again"), 1));
//! # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
//! ```

mod body_loops;
mod counter;
mod line_profile;
mod result;

pub(super) use counter::{
    CodeRef, CountError, CountResult, CountedFunction, LoopCounter, count_functions, profile_functions,
};
pub(super) use line_profile::LineUsage;
pub use result::{
    AccessCount, ClassCounts, CodeLocation, CountBound, InstructionCounts, KernelLoops, Loop, LoopCounts, MemoryAccess,
    SourceRange,
};

use super::error::KernelError;
use super::input::Input;
use super::options::Options;
use super::program::Program;
use super::with_diagnostics::WithDiagnostics;
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind, InputLimit};
use crate::ir::format_location;
pub use crate::isa::{AccessKind, InstructionClass};
use crate::names::{format_symbol, lookup_name};
use crate::parallel;
use crate::text::text_of;

/// Finds the loops of each kernel in `inputs` that `options` select, or of the kernel or function `name`.
pub fn loops(inputs: &[Input], name: Option<&str>, options: &Options) -> WithDiagnostics<Vec<KernelLoops>> {
    let inputs = WithDiagnostics { value: inputs.to_vec(), diagnostics: Diagnostics::default() };
    LoopAnalysis::load(inputs, name, options).stream(|results| results.collect())
}

/// Inputs whose loops were counted while they were read.
#[derive(Debug)]
pub struct LoopAnalysis {
    program: Program,
    counter: LoopCounter,
    name: Option<String>,
    lists_mnemonics: bool,
}

impl LoopAnalysis {
    /// Reads each input once. `inputs` is a result of [`Input::find`], and `name` is as for [`loops`].
    pub fn load(inputs: WithDiagnostics<Vec<Input>>, name: Option<&str>, options: &Options) -> LoopAnalysis {
        let counter = LoopCounter::new(options, name);
        let program = Program::load_with_visitor(inputs, options, Some(&counter));
        LoopAnalysis { program, counter, name: name.map(str::to_owned), lists_mnemonics: true }
    }

    /// Whether to fill in [`InstructionCounts::mnemonics`], which is the default. It takes a tenth of the time.
    pub fn with_mnemonics(self, lists_mnemonics: bool) -> LoopAnalysis {
        LoopAnalysis { lists_mnemonics, ..self }
    }

    /// Passes the results to `consume` as an iterator, so that they need not all be in memory.
    pub fn stream<T>(&self, consume: impl FnOnce(&mut dyn Iterator<Item = KernelLoops>) -> T) -> WithDiagnostics<T> {
        const FUNCTIONS_PER_BATCH: usize = 256;
        let mut diagnostics = self.program.diagnostics();
        // Loops need only instructions.
        diagnostics.drop_warnings(|kind| {
            *kind == ErrorKind::Disassembly
                || matches!(kind.downcast_ref(), Some(KernelError::NoGpu | KernelError::NoTritonJson))
        });
        let functions = self.select_functions().unwrap_or_else(|error| {
            if !self.program.images.is_empty() || !diagnostics.has_errors() {
                diagnostics.push(error);
            }
            Vec::new()
        });
        if functions.is_empty() {
            self.program.warn_no_kernels(&mut diagnostics);
        }
        let find_counted = |code| {
            self.counter.find_loaded(code).map_err(|error| diagnostics.push(create_diagnostic(code, error))).ok()
        };
        let counted = Vec::from_iter(functions.into_iter().filter_map(find_counted));
        let batches = counted.chunks(FUNCTIONS_PER_BATCH);
        let build = |function: &CountedFunction<'_>| function.build_kernel_loops(self.lists_mnemonics);
        let complete = |batch| parallel::map(batch, FUNCTIONS_PER_BATCH / 2, build);
        WithDiagnostics { value: consume(&mut batches.flat_map(complete)), diagnostics }
    }

    /// Returns the requested functions, in the order of the inputs.
    fn select_functions(&self) -> Result<Vec<CodeRef<'_>>, ErrorKind> {
        let (options, mut functions) = (&self.program.options, Vec::new());
        for image in &self.program.images {
            let is_requested = |&function: &_| {
                let has_code = image.function(function).instructions().is_some();
                self.name.is_some() || image.is_kernel(function) || (options.functions && has_code)
            };
            functions.extend(image.functions().filter(is_requested).map(|id| CodeRef::from_function(image, id)));
            functions.extend((0..image.modules.len()).filter_map(|index| CodeRef::from_bare_listing(image, index)));
        }
        if let Some(query) = &self.name {
            let symbol = lookup_name(query, functions.iter().map(|code| code.name))?;
            functions.retain(|code| code.name == symbol.as_bytes());
        }
        functions.retain(|code| options.is_symbol_selected(&text_of(code.name)));
        functions.sort_by_key(|code| (code.context().input_index, code.context().index));
        Ok(functions)
    }
}

/// A function without instructions is only a warning.
pub(super) fn create_diagnostic(code: CodeRef<'_>, error: CountError) -> Diagnostic {
    let file = format_location(code.context().input.source.name(), 0, code.module().member.as_deref());
    match error {
        CountError::ExceedsSizeLimit => Diagnostic::in_file(&file, ErrorKind::Limit(InputLimit::FunctionSize)),
        CountError::NoInstructions => {
            Diagnostic::in_file(&file, KernelError::NoInstructions(format_symbol(code.name))).into_warning()
        }
    }
}
