//! Access to the instructions behind the rows of a report, which a diff counts only where they differ.

use super::kernel::Kernel;
use crate::kernel::input::Input;
use crate::kernel::loops::{CodeRef, CountResult, LoopCounter, count_functions};
use crate::kernel::options::Options;
use crate::kernel::program::Program;
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::text::text_of;

/// The program of a report, and the loops that were counted while it was loaded.
#[derive(Debug)]
pub(in crate::kernel) struct LoadedCode {
    pub(super) program: Program,
    counter: Option<LoopCounter>,
}

#[cfg(feature = "binaries")]
pub(in crate::kernel) fn is_binary(input: &Input) -> bool {
    crate::object::is_binary(&input.source).unwrap_or(false)
}

#[cfg(not(feature = "binaries"))]
pub(in crate::kernel) fn is_binary(_: &Input) -> bool {
    false
}

impl LoadedCode {
    /// Counts loops now unless an input is a binary. Assembly is parsed anyway, but most of a binary need not be decoded.
    pub(super) fn load(inputs: WithDiagnostics<Vec<Input>>, options: &Options) -> LoadedCode {
        let counter = (!inputs.value.iter().any(is_binary)).then(|| LoopCounter::new(options, None));
        let program = Program::load_with_visitor(inputs, options, counter.as_ref().map(|counter| counter as _));
        LoadedCode { program, counter }
    }

    pub fn as_source(&self) -> CodeSource<'_> {
        CodeSource { program: &self.program, counter: self.counter.as_ref() }
    }
}

#[derive(Clone, Copy)]
pub(in crate::kernel) struct CodeSource<'p> {
    pub program: &'p Program,
    pub counter: Option<&'p LoopCounter>,
}

impl<'p> CodeSource<'p> {
    /// Returns `None` if `row` is not from this program.
    pub fn find_code(self, row: &Kernel) -> Option<CodeRef<'p>> {
        let (image_index, function) = row.origin.0?;
        let image = self.program.images.get(image_index)?;
        let exists = function.id < image.modules.get(function.module)?.functions.len();
        exists.then(|| CodeRef::from_function(image, function)).filter(|code| text_of(code.name) == row.name)
    }

    pub fn count_functions(self, functions: &[CodeRef<'p>]) -> Vec<CountResult<'p>> {
        match self.counter {
            Some(counter) => functions.iter().map(|&code| counter.find_loaded(code)).collect(),
            None => count_functions(functions, &self.program.options),
        }
    }
}
