//! `pressure`: the values that are live where a kernel's register usage peaks, and the locations of its spills.
//!
//! ```
//! use mcexpr::asm::Source;
//! use mcexpr::kernel::pressure::{Request, pressure};
//!
//! let text = ".type f,@function\nf:\n v_mul_f32 v2, v0, v1\n v_fma_f32 v0, v0, v1, v2\n s_setpc_b64 s[30:31]\n";
//! let request = Request { name: Some("f".into()), ..Request::default() };
//! let found = pressure(&[Source::text("f.s", text).into()], &request, &Default::default()).into_result()?;
//! assert_eq!((found[0].peak_vgprs, found[0].peak_line), (3, 4));
//! # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
//! ```

mod advice;
mod allocation;
mod analyzer;
#[cfg(feature = "binaries")]
mod binary;
mod body_pressure;
mod error;
#[cfg(feature = "binaries")]
mod objdump;
mod result;
mod sites;
mod source_text;
mod summary;

use foldhash::HashMap;

pub use advice::{AllocationGap, RegisterAdvice};
pub(super) use analyzer::Analyzer;
pub use analyzer::Request;
use analyzer::{ModuleRef, RequestedFunction};
pub use body_pressure::Detail;
pub use error::PressureError;
pub use result::{Bound, LiveAt, LiveRegisters, LiveValue, OccupancyStep, Pressure, Site, SourceLine, Spill};
pub(super) use source_text::SourceTexts;
pub use summary::{SpillSite, Summary};

use super::error::KernelError;
use super::input::Input;
use super::options::Options;
use super::program::{BodyRequest, Program};
use super::with_diagnostics::WithDiagnostics;
pub use crate::analysis::{Imprecision, SpillKind};
use crate::diagnostic::{Diagnostics, ErrorKind};
use crate::ir::Function;
use crate::names::lookup_name;
use crate::parallel;

/// Computes the register pressure of each kernel in `inputs` that `request` and `options` select.
pub fn pressure(inputs: &[Input], request: &Request, options: &Options) -> WithDiagnostics<Vec<Pressure>> {
    let inputs = WithDiagnostics { value: inputs.to_vec(), diagnostics: Diagnostics::default() };
    PressureAnalysis::load(inputs, request, options).stream(|results| results.collect())
}

/// Inputs whose functions were analyzed while they were read.
#[derive(Debug)]
pub struct PressureAnalysis {
    program: Program,
    analyzer: Analyzer,
}

impl PressureAnalysis {
    /// Reads each text once. `inputs` is a result of [`Input::find`].
    pub fn load(inputs: WithDiagnostics<Vec<Input>>, request: &Request, options: &Options) -> PressureAnalysis {
        let analyzer = Analyzer::new(request.clone(), options);
        PressureAnalysis { program: Program::load_with_visitor(inputs, options, Some(&analyzer)), analyzer }
    }

    /// Passes the results to `consume` as an iterator, so that they need not all be in memory.
    pub fn stream<T>(&self, consume: impl FnOnce(&mut dyn Iterator<Item = Pressure>) -> T) -> WithDiagnostics<T> {
        self.program.stream_pressure(&self.analyzer, consume)
    }
}

impl Program {
    /// As [`pressure`], for loaded inputs. A program keeps no instructions, so this reads its inputs again.
    pub fn pressure(&self, request: &Request) -> WithDiagnostics<Vec<Pressure>> {
        let analyzer = Analyzer::new(request.clone(), &self.options);
        let reloaded = self.reload_if_undecoded(BodyRequest::from_visitor(Some(&analyzer)));
        reloaded.as_ref().unwrap_or(self).stream_pressure(&analyzer, |results| results.collect())
    }

    fn stream_pressure<T>(
        &self,
        analyzer: &Analyzer,
        consume: impl FnOnce(&mut dyn Iterator<Item = Pressure>) -> T,
    ) -> WithDiagnostics<T> {
        const INPUTS_PER_BATCH: usize = 256;
        const FUNCTIONS_PER_BATCH: usize = 256;
        let (inputs, mut diagnostics) = (self.group_modules_by_input(), self.diagnostics());
        // Pressure needs only instructions.
        diagnostics
            .drop_warnings(|kind| *kind == ErrorKind::Disassembly || kind.downcast_ref() == Some(&KernelError::NoGpu));
        let symbol = match analyzer.request.name.as_deref().map(|name| self.lookup_function(name, &inputs)).transpose()
        {
            Ok(symbol) => symbol,
            Err(error) => {
                if !self.images.is_empty() || !diagnostics.has_errors() {
                    diagnostics.push(error);
                }
                return WithDiagnostics { value: consume(&mut std::iter::empty()), diagnostics };
            }
        };
        let analyze = |modules: &Vec<_>| self.analyze_input(modules, analyzer, symbol.as_deref());
        let WithDiagnostics::<Vec<_>> { value: requested_functions, diagnostics: errors } =
            inputs.chunks(INPUTS_PER_BATCH).flat_map(|batch| parallel::map(batch, 1, analyze)).collect();
        if requested_functions.is_empty() && errors.iter().next().is_none() {
            self.warn_no_kernels(&mut diagnostics);
        }
        diagnostics.append(errors);
        let complete = |batch| parallel::map(batch, FUNCTIONS_PER_BATCH / 2, |requested| analyzer.complete(requested));
        let results = requested_functions.chunks(FUNCTIONS_PER_BATCH).flat_map(complete);
        let mut results = results.filter_map(|result| result.map_err(|error| diagnostics.push(*error)).ok());
        let value = consume(&mut results);
        results.for_each(drop);
        WithDiagnostics { value, diagnostics }
    }

    /// Returns the requested functions in the `modules` of one input, after `analyzer` has visited their bodies.
    fn analyze_input<'p>(
        &self,
        modules: &[ModuleRef<'p>],
        analyzer: &Analyzer,
        symbol: Option<&str>,
    ) -> WithDiagnostics<Vec<RequestedFunction<'p>>> {
        #[cfg(feature = "binaries")]
        if let Some(binary) = binary::Binary::new(modules).filter(|_| needs_objdump(modules, analyzer)) {
            return binary.analyze(analyzer, symbol);
        }
        let mut requested_functions: Vec<_> =
            modules.iter().flat_map(|&module| analyzer.list_requested_functions(module, symbol)).collect();
        if let Some(first) = requested_functions.first().filter(|_| !self.has_visited_bodies) {
            let bodies = first.module.context().visit_bodies(&self.options, analyzer);
            for RequestedFunction { module, name, body, .. } in &mut requested_functions {
                *body = bodies.get(module.context().index).and_then(|bodies| bodies.get(&**name)).copied();
            }
        }
        WithDiagnostics { value: requested_functions, diagnostics: Diagnostics::default() }
    }

    /// Returns the summary of each function called `symbol` whose instructions can be read without another program.
    pub(super) fn summarize_pressure(
        &self,
        analyzer: &Analyzer,
        symbol: &str,
        diagnostics: &mut Diagnostics,
    ) -> HashMap<*const Function, Summary> {
        let mut inputs = self.group_modules_by_input();
        inputs.retain(|modules| !needs_objdump(modules, analyzer));
        let (mut summaries, mut errors) = (HashMap::default(), Diagnostics::default());
        let requested_functions =
            parallel::map(&inputs, 1, |modules| self.analyze_input(modules, analyzer, Some(symbol)).value);
        for requested in requested_functions.iter().flatten() {
            let function = requested.id.map(|id| std::ptr::from_ref(&requested.module.module().functions[id]));
            match analyzer.complete(requested) {
                Ok(pressure) => summaries.extend(function.map(|function| (function, pressure.summary()))),
                Err(error) => errors.push(*error),
            }
        }
        errors.drop_warnings(|_| true);
        diagnostics.append(errors);
        summaries
    }

    fn group_modules_by_input(&self) -> Vec<Vec<ModuleRef<'_>>> {
        let modules =
            self.images.iter().flat_map(|image| (0..image.contexts.len()).map(move |index| ModuleRef { image, index }));
        let mut modules: Vec<_> = modules.collect();
        modules.sort_by_key(|module| (module.context().input_index, module.context().index));
        modules.chunk_by(|a, b| a.context().input_index == b.context().input_index).map(<[_]>::to_vec).collect()
    }

    fn lookup_function(&self, query: &str, inputs: &[Vec<ModuleRef<'_>>]) -> Result<String, ErrorKind> {
        let iter_names = || {
            let functions = self.images.iter().flat_map(|image| image.functions().map(|function| image.name(function)));
            functions.chain(inputs.iter().flatten().filter_map(|module| module.bare_listing_name()))
        };
        let symbol = lookup_name(query, iter_names());
        #[cfg(feature = "binaries")]
        if let Err(ErrorKind::UnknownName { .. }) = symbol {
            let binaries = inputs.iter().filter_map(|modules| binary::Binary::new(modules));
            let others: Vec<Box<[u8]>> = binaries.flat_map(|binary| binary.list_function_names()).collect();
            return lookup_name(query, iter_names().chain(others.iter().map(|name| &**name)));
        }
        symbol
    }
}

fn needs_objdump(modules: &[ModuleRef<'_>], analyzer: &Analyzer) -> bool {
    modules.iter().any(|module| {
        module.context().is_binary && (analyzer.request.objdump.is_some() || !module.module().is_decodable)
    })
}
