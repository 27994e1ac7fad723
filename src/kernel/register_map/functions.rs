//! Runs an analysis on each function of the assembly inputs.

use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use serde::Serialize;

use crate::analysis::BodyScan;
use crate::diagnostic::LayerErrorKind;
use crate::ir::{BodyId, Function, Module};
use crate::kernel::program::{BodyVisitor, Program};
use crate::source::Source;

/// Why there is no register map. Get it with `ErrorKind::downcast_ref`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum RegisterMapError {
    /// No selected function has an instruction at or after the lines.
    #[error("no selected function in assembly has an instruction at or after line {0}")]
    NoInstructionAtLine(u32),
    /// No instruction accesses the register.
    #[error("no instruction in assembly names {0}")]
    RegisterNotNamed(String),
}

impl LayerErrorKind for RegisterMapError {}

struct ModuleVisitor<'v, T> {
    module: &'v Module,
    select: &'v (dyn Fn(&[u8]) -> bool + Sync),
    analyze: &'v (dyn Fn(&Module, &BodyScan<'_>) -> Option<T> + Sync),
    results: Mutex<HashMap<BodyId, T>>,
}

impl<T: Send> BodyVisitor for ModuleVisitor<'_, T> {
    fn select(&self, symbol: &[u8]) -> bool {
        (self.select)(symbol)
    }

    fn visit(&self, _: &Source, scan: &BodyScan<'_>) {
        if let Some(result) = (self.analyze)(self.module, scan) {
            self.results.lock().unwrap_or_else(PoisonError::into_inner).insert(scan.body.id, result);
        }
    }
}

/// The result of an analysis of one function.
pub(super) struct FunctionResult<'p, T> {
    pub module: &'p Module,
    pub name: Box<[u8]>,
    /// `None` for a bare listing.
    pub function: Option<&'p Function>,
    pub result: T,
}

/// Reads each assembly input of `program` again, so that `analyze` can resolve origins with the module of the first pass.
pub(super) fn analyze_functions<'p, T: Send>(
    program: &'p Program,
    select: &(dyn Fn(&[u8]) -> bool + Sync),
    analyze: &(dyn Fn(&Module, &BodyScan<'_>) -> Option<T> + Sync),
) -> Vec<FunctionResult<'p, T>> {
    let (modules, mut all) =
        (program.images.iter().flat_map(|image| image.modules.iter().zip(&image.contexts)), Vec::new());
    for (module, context) in modules.filter(|(_, context)| !context.is_binary) {
        let visitor = ModuleVisitor { module, select, analyze, results: Mutex::default() };
        let bodies =
            context.visit_bodies(&program.options, &visitor).into_iter().nth(context.index).unwrap_or_default();
        let (mut results, mut bodies) =
            (visitor.results.into_inner().unwrap_or_else(PoisonError::into_inner), Vec::from_iter(bodies));
        bodies.sort_by(|(name, body), (other_name, other)| (body, name).cmp(&(other, other_name)));
        all.extend(bodies.into_iter().filter_map(|(name, body)| {
            let function = module.functions.find(&name).map(|id| &module.functions[id]);
            Some(FunctionResult { module, name, function, result: results.remove(&body)? })
        }));
    }
    all
}
