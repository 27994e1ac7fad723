//! Analyzes the requested functions while their input is read, and completes the results once the program is loaded.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;

use super::allocation::{complete_with_allocation, complete_without_allocation};
use super::body_pressure::{BodyPressure, Detail};
use super::error::PressureError;
use super::result::Pressure;
use super::sites::SiteResolver;
use super::source_text::SourceTexts;
use crate::analysis::BodyScan;
use crate::diagnostic::{Diagnostic, ErrorKind, InputLimit};
use crate::ir::{BodyId, FunctionId, Module, SourceChecksums, format_location};
use crate::kernel::calls::FunctionRef;
use crate::kernel::options::Options;
use crate::kernel::program::{BodyVisitor, Image, ModuleContext};
use crate::names::{demangle, format_symbol, may_denote};
use crate::source::Source;
use crate::text::text_of;

/// The parameters of [`pressure`](super::pressure).
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// One kernel or function, mangled or not. The default is all that the options select.
    pub name: Option<String>,
    /// The content of [`Pressure::instructions`].
    pub detail: Detail,
    /// An `llvm-objdump` to use instead of the built-in decoder. For a GPU that is newer than the decoder, the default
    /// is searched for in `PATH` and `ROCM_PATH`.
    pub objdump: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub(super) struct ModuleRef<'p> {
    pub image: &'p Image,
    pub index: usize,
}

impl<'p> ModuleRef<'p> {
    pub fn module(self) -> &'p Module {
        &self.image.modules[self.index]
    }

    pub fn context(self) -> &'p ModuleContext {
        &self.image.contexts[self.index]
    }

    /// `None` for a file from a directory search, which may be a fragment for `.include`.
    pub fn bare_listing_name(self) -> Option<&'p [u8]> {
        self.module().bare_listing_name.as_deref().filter(|_| !self.context().input.may_be_host_code)
    }
}

/// A requested function.
pub(super) struct RequestedFunction<'p> {
    pub module: ModuleRef<'p>,
    /// `None` for a bare listing, and for a function of a binary that is not a kernel.
    pub id: Option<FunctionId>,
    pub name: Cow<'p, [u8]>,
    /// `None` until its instructions are read.
    pub body: Option<BodyId>,
}

#[derive(Debug)]
pub(in crate::kernel) struct Analyzer {
    pub(super) request: Request,
    options: Options,
    texts: SourceTexts,
    /// The value is `None` for a body that exceeds [`InputLimit::FunctionSize`].
    results: Mutex<HashMap<BodyId, Option<Arc<BodyPressure>>>>,
}

impl BodyVisitor for Analyzer {
    fn select(&self, symbol: &[u8]) -> bool {
        let name = text_of(symbol);
        self.request.name.as_ref().is_none_or(|query| may_denote(query, &name))
            && self.options.is_symbol_selected(&name)
    }

    fn visit(&self, input: &Source, scan: &BodyScan<'_>) {
        if scan.body.is_kernel || self.options.functions || self.request.name.is_some() {
            match &scan.body.binary {
                Some(binary) => self.analyze(input, scan, &binary.checksums, true),
                None => self.analyze(input, scan, &SourceChecksums::default(), false),
            }
        }
    }
}

impl Analyzer {
    pub fn new(request: Request, options: &Options) -> Analyzer {
        Analyzer { request, options: options.clone(), texts: SourceTexts::default(), results: Mutex::default() }
    }

    /// `symbol` is the function that the request names.
    pub(super) fn is_requested(&self, name: &[u8], symbol: Option<&str>, is_kernel: bool, has_code: bool) -> bool {
        symbol.map_or(is_kernel || (self.options.functions && has_code), |symbol| symbol.as_bytes() == name)
            && self.options.is_symbol_selected(&text_of(name))
    }

    /// `checksums` are those of a binary; assembly has them in its `.file` directives.
    pub(super) fn analyze(&self, input: &Source, scan: &BodyScan<'_>, checksums: &SourceChecksums, is_binary: bool) {
        let body = scan.body;
        if body.is_truncated || body.iter_machine_insts().next().is_some() {
            let sites = SiteResolver::new(body, input, &self.texts, checksums, is_binary);
            let result = BodyPressure::compute(scan, &sites, self.request.detail).map(Arc::new);
            self.results.lock().unwrap_or_else(PoisonError::into_inner).insert(body.id, result);
        }
    }

    /// Lists the requested functions of `module` in its order, with the bodies that were read when it was loaded.
    pub(super) fn list_requested_functions<'p>(
        &self,
        module: ModuleRef<'p>,
        symbol: Option<&str>,
    ) -> Vec<RequestedFunction<'p>> {
        let Module { functions, order, .. } = module.module();
        let is_overridden = |id| module.image.calls.overridden.contains(&FunctionRef { module: module.index, id });
        let defined = order.iter().filter(|&&id| {
            let (name, function) = (functions.name(id), &functions[id]);
            self.is_requested(name, symbol, function.is_kernel, function.instructions().is_some()) && !is_overridden(id)
        });
        let bare_listing = module.bare_listing_name().filter(|name| self.is_requested(name, symbol, true, true));
        let names = defined.map(|&id| (Some(id), functions.name(id))).chain(bare_listing.map(|name| (None, name)));
        let find_body = |name| module.context().selected_bodies.get(name).copied();
        names.map(|(id, name)| RequestedFunction { module, id, name: name.into(), body: find_body(name) }).collect()
    }

    /// The error is a warning if `requested` has no instructions.
    pub(super) fn complete(&self, requested: &RequestedFunction<'_>) -> Result<Pressure, Box<Diagnostic>> {
        let RequestedFunction { module, id, name, body } = requested;
        let result =
            body.and_then(|body| self.results.lock().unwrap_or_else(PoisonError::into_inner).get(&body).cloned());
        let Some(Some(pressure)) = result else { return Err(create_diagnostic(requested, result.is_some()).into()) };
        let name = text_of(name).into_owned();
        let names = [name.clone(), demangle(&name)];
        let pressure = match *id {
            Some(id) => {
                complete_with_allocation(&pressure, module.image, FunctionRef { module: module.index, id }, names)
            }
            None => {
                complete_without_allocation(&pressure, module.module(), module.context().input.source.name(), names)
            }
        };
        Ok(Pressure { is_in_binary: module.context().is_binary, ..pressure })
    }
}

fn create_diagnostic(requested: &RequestedFunction<'_>, exceeds_limit: bool) -> Diagnostic {
    let (module, file) = (requested.module.module(), requested.module.context().input.source.name());
    let error = match exceeds_limit {
        true => ErrorKind::Limit(InputLimit::FunctionSize),
        false => PressureError::NoInstructions(format_symbol(&requested.name)).into(),
    };
    let diagnostic = match requested.id.map(|id| module.sources.get_location(module.functions[id].origin)) {
        Some(location) if location.line > 0 => Diagnostic::at_line(&location.file, location.line, error),
        _ => Diagnostic::in_file(&format_location(file, 0, module.member.as_deref()), error),
    };
    if exceeds_limit { diagnostic } else { diagnostic.into_warning() }
}
