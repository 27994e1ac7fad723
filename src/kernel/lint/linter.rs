//! Runs the rules on each function while its input is read.

use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use crate::analysis::BodyScan;
use crate::asm::ReadModule;
use crate::ir::BodyId;
use crate::isa::Isa;
use crate::kernel::options::Options;
use crate::kernel::program::BodyVisitor;
use crate::lint::{self, BodyResult, LintRule, LintViolation};
use crate::source::Source;
use crate::suggest::find_similar_names;
use crate::text::text_of;

/// Each search compares all names of a module.
const MAX_SUGGESTION_COUNT: usize = 64;

/// The parameters of [`lint`](super::lint).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LintRequest {
    /// Rules to disable, in addition to those that the config disables.
    pub allow: Vec<LintRule>,
    /// Rules to run that are off by default.
    pub enable: Vec<LintRule>,
}

impl LintRequest {
    pub(super) fn is_enabled(&self, rule: LintRule) -> bool {
        (rule.is_default() || self.enable.contains(&rule)) && !self.allow.contains(&rule)
    }
}

pub(super) struct Linter<'r> {
    pub request: &'r LintRequest,
    pub options: &'r Options,
    pub results: Mutex<HashMap<BodyId, BodyResult>>,
}

impl Linter<'_> {
    pub fn lock_results(&self) -> MutexGuard<'_, HashMap<BodyId, BodyResult>> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl BodyVisitor for Linter<'_> {
    fn select(&self, symbol: &[u8]) -> bool {
        self.options.is_symbol_selected(&text_of(symbol))
    }

    fn visit(&self, _: &Source, scan: &BodyScan<'_>) {
        if scan.body.is_truncated || !scan.body.insts.is_empty() {
            let isa = scan.body.layout.isa.or_else(|| Isa::find(self.options.asm.target.gpu?));
            let result = lint::check_body(scan, isa, |rule| self.request.is_enabled(rule));
            self.lock_results().insert(scan.body.id, result);
        }
    }

    /// Removes each `UndefinedSymbol` whose name the module defines or declares.
    fn finish_module(&self, ReadModule { module, unit }: &ReadModule) {
        let (resolver, mut results) = (&unit.resolver, self.lock_results());
        let is_declared = |name: &[u8]| {
            let function = module.functions.find(name).map(|id| &module.functions[id]);
            function
                .is_some_and(|function| function.linkage.is_some() || function.has_function_type || function.is_defined)
                || module.lds_variables.iter().any(|variable| *variable.name == *name)
        };
        let mut suggestions = HashMap::<String, Vec<String>>::default();
        for (_, id) in &module.selected_bodies {
            let Some(result) = results.get_mut(id) else { continue };
            result.defects.retain_mut(|defect| {
                let LintViolation::UndefinedSymbol { name, is_label, near } = &mut defect.violation else {
                    return true;
                };
                let is_defined = |name: &[u8]| resolver.is_defined(name);
                if module.is_incomplete || is_defined(name.as_bytes()) || is_declared(name.as_bytes()) {
                    return false;
                }
                if suggestions.len() < MAX_SUGGESTION_COUNT && !suggestions.contains_key(name) {
                    let names =
                        resolver.iter_names().filter(|name| is_defined(name) && resolver.is_label(name) == *is_label);
                    suggestions.insert(name.clone(), find_similar_names(name, names.map(|name| name.to_vec())));
                }
                *near = suggestions.get(name).cloned().unwrap_or_default();
                true
            });
        }
    }
}
