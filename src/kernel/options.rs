//! Options for reading inputs and selecting kernels.

use std::fmt;
use std::sync::Arc;

use regex::Regex;

use super::config::{Budget, Config, EntryUsage};
use super::error::KernelError;
use crate::asm;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ir::is_resource_symbol;
use crate::names::{demangle, list_name_forms};
use crate::target::WorkgroupSizes;

/// A predicate on a kernel's symbol and demangled name.
pub type Filter = Arc<dyn Fn(&str, &str) -> bool + Send + Sync>;

/// Patterns for a kernel's symbol, or for its demangled name with or without parameters. A pattern also matches the
/// name that has the same text, so a printed name needs no escapes.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// If not empty, only kernels that match one of these are selected. A CI check requires each to match a kernel.
    pub kernels: Vec<Regex>,
    /// Kernels that match one of these are excluded.
    pub excluded: Vec<Regex>,
}

fn matches_name(pattern: &Regex, name: &str, demangled: &str) -> bool {
    list_name_forms(name, demangled).iter().any(|form| pattern.as_str() == *form || pattern.is_match(form))
}

impl Selection {
    fn is_selected(&self, name: &str, demangled: &str) -> bool {
        let any_of = |patterns: &[Regex]| patterns.iter().any(|pattern| matches_name(pattern, name, demangled));
        (self.kernels.is_empty() || any_of(&self.kernels)) && !any_of(&self.excluded)
    }

    /// An error for each pattern in `kernels` that matches none of the `(symbol, demangled)` pairs in `names`.
    pub(super) fn collect_unmatched_errors<'n>(
        &self,
        names: impl Iterator<Item = (&'n str, &'n str)> + Clone,
    ) -> impl Iterator<Item = Diagnostic> {
        let is_unmatched =
            move |pattern: &&Regex| !names.clone().any(|(name, demangled)| matches_name(pattern, name, demangled));
        let patterns = self.kernels.iter().filter(is_unmatched);
        patterns.map(|pattern| KernelError::UnmatchedPattern(pattern.to_string()).into())
    }
}

/// Options for reading inputs, and launch parameters.
#[derive(Clone, Default)]
pub struct Options {
    /// The target, include directories and bindings. A binding of a function's resource symbol is an override: every
    /// value that the compiler derived from the symbol is recomputed.
    pub asm: asm::Options,
    /// The workgroup size; overrides Triton's JSON and the metadata.
    pub workgroup: Option<WorkgroupSizes>,
    /// Dynamic LDS in bytes; overrides Triton's JSON.
    pub dynamic_lds: Option<u32>,
    /// Per-kernel launch parameters and limits. `workgroup` and `dynamic_lds` take precedence.
    pub config: Arc<Config>,
    /// Treat all inputs for one GPU as one program.
    pub link: bool,
    /// Report functions that are not kernels too.
    pub functions: bool,
    /// Add loop counts to the rows of a report, and limits on loop overhead to a generated config.
    pub loops: bool,
    /// Selects kernels by pattern.
    pub selection: Selection,
    /// Further restricts `selection`.
    pub filter: Option<Filter>,
    /// Called after each input is read.
    pub on_progress: Option<Arc<dyn Fn() + Send + Sync>>,
    /// Called after each code object of a binary is read.
    pub on_code_object: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl Options {
    pub(super) fn is_selected(&self, name: &str, demangled: &str) -> bool {
        self.selection.is_selected(name, demangled) && self.filter.as_ref().is_none_or(|filter| filter(name, demangled))
    }

    /// As [`Options::is_selected`], but demangles `name` only if a pattern or a filter needs that.
    pub(super) fn is_symbol_selected(&self, name: &str) -> bool {
        let Options { selection, filter, .. } = self;
        (selection.kernels.is_empty() && selection.excluded.is_empty() && filter.is_none())
            || self.is_selected(name, &demangle(name))
    }

    /// The launch parameters that override every kernel's budget.
    pub(super) fn to_launch_budget(&self) -> Budget {
        Budget { workgroup: self.workgroup, dynamic_lds: self.dynamic_lds, ..Budget::default() }
    }

    /// Adds an error for each config entry that is not in `matched`, unless `diagnostics` has errors, which may be the
    /// reason that the kernel is missing.
    pub(super) fn push_config_errors(&self, matched: &EntryUsage, diagnostics: &mut Diagnostics) {
        if !diagnostics.has_errors() {
            self.config.collect_unused_errors(matched, self.asm.target).for_each(|error| diagnostics.push(error));
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").field("asm", &self.asm).field("link", &self.link).finish_non_exhaustive()
    }
}

/// Whether `binding` overrides a resource symbol, so that the values derived from it must be recomputed.
pub(super) fn is_override(binding: &asm::Binding) -> bool {
    is_resource_symbol(binding.name.as_bytes())
}
