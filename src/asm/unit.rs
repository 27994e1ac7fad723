//! The symbols of one file, or of one GPU's part of it.

use foldhash::HashSet;

use super::error_log::{ErrorLog, LoggedError};
use crate::diagnostic::{Diagnostics, Severity};
use crate::expr::{SymbolId, Value};
use crate::ir::SourceMap;
use crate::names::lookup_name;
use crate::resolver::{NameId, ResolveError, Resolver, SymbolName, Term};
use crate::target::{Target, TargetSpec};

/// One file, or one GPU's part of an offload bundle.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    pub(crate) resolver: Resolver,
    pub(super) included_paths: std::collections::BTreeSet<std::path::PathBuf>,
    pub(crate) spec: TargetSpec,
    pub(crate) sources: SourceMap,
    pub(super) errors: ErrorLog,
    /// The anonymous expressions of lists, blocks and data, whose errors are reported.
    pub(super) checked_expressions: Vec<SymbolId>,
    /// Whether the unit contains an `.if`-family directive.
    pub(crate) has_conditionals: bool,
    /// Whether the addresses of labels include instruction sizes, which depend on the values of operands.
    pub(super) has_instruction_sizes: bool,
    /// Whether any symbol value controls which lines are assembled, or their text.
    pub(super) has_control_dependencies: bool,
    /// The definitions of those symbols. Recorded only if the resolver retains formulas.
    pub(super) control_dependencies: HashSet<SymbolId>,
}

/// A symbol and its final value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symbol {
    /// The name.
    pub name: SymbolName,
    /// The value, the residual expression or the error.
    pub value: Result<Value, ResolveError>,
}

impl Unit {
    /// The target that the file or the options specify.
    pub fn target(&self) -> Option<Target> {
        self.spec.target()
    }

    /// Each symbol that the file assigns, in order of first assignment.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        (0..self.symbol_count()).filter_map(|index| self.symbol(index, |_| true))
    }

    /// The indices for [`Unit::symbol`], sorted by ascending value. Symbols without a value come last.
    pub fn order_by_value(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.symbol_count()).collect();
        order.sort_by_cached_key(|&index| {
            let term = self.resolver.get_term(self.resolver.assigned_names()[index]);
            let value = term.and_then(|term| self.resolver.get_resolution(term).known());
            (value.is_none(), value)
        });
        order
    }

    /// The indices for [`Unit::symbol`], sorted by name.
    pub fn order_by_name(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.symbol_count()).collect();
        order.sort_by_cached_key(|&index| self.resolver.name(self.resolver.assigned_names()[index]).to_vec());
        order
    }

    /// The number of symbols that the file assigns.
    pub fn symbol_count(&self) -> usize {
        self.resolver.assigned_names().len()
    }

    /// The symbol at `index` in order of first assignment, if `filter` accepts its name.
    pub fn symbol(&self, index: usize, filter: impl FnOnce(&[u8]) -> bool) -> Option<Symbol> {
        self.build_symbol(*self.resolver.assigned_names().get(index)?, filter)
    }

    /// The symbol `name`, if the file, a binding or the assembler defines it. As on the command line, a name that the
    /// file lacks is also looked up in its other forms, such as with a `.L` prefix.
    ///
    /// ```
    /// use mcexpr::asm::{self, Options, Source};
    ///
    /// let assembly = asm::read(&Source::text("k.s", ".set .Lk.num_vgpr, 8*5"), &Options::default());
    /// assert_eq!(assembly.units()[0].find_symbol("k.num_vgpr").unwrap().value?.known(), Some(40));
    /// # Ok::<(), mcexpr::ResolveError>(())
    /// ```
    pub fn find_symbol(&self, name: &str) -> Option<Symbol> {
        let find_defined = |name: &str| {
            let id = self.resolver.find_name(name.as_bytes())?;
            self.build_symbol(id, |name| self.resolver.is_defined(name) && !self.resolver.is_label(name))
        };
        find_defined(name).or_else(|| find_defined(&lookup_name(name, self.resolver.referenced_names()).ok()?))
    }

    fn build_symbol(&self, id: NameId, filter: impl FnOnce(&[u8]) -> bool) -> Option<Symbol> {
        let name = self.resolver.name(id);
        let value = match self.resolver.get_term(id).filter(|_| filter(&name))? {
            Term::Number(value) => Ok(Value::Known(value)),
            term => self.resolver.build_value(term, false),
        };
        Some(Symbol { name, value })
    }

    /// Whether the value of `input` controls which lines are assembled, or their text.
    pub(crate) fn is_controlled_by(&self, input: SymbolId) -> bool {
        self.control_dependencies.contains(&input)
            || !self.resolver.collect_dependents(self.control_dependencies.iter().copied(), &[input]).is_empty()
    }

    /// Whether `roots` use an address that any symbol in an instruction operand may change. The resolver has no edge for
    /// that dependency.
    pub(crate) fn uses_instruction_sizes(&self, roots: impl IntoIterator<Item = SymbolId>) -> bool {
        let is_address = |id| self.resolver.is_address(id);
        self.has_instruction_sizes && self.resolver.collect_dependencies(roots, |_| true).into_iter().any(is_address)
    }

    /// As in llvm-mc, errors in overwritten, unused definitions are not reported.
    pub(crate) fn collect_diagnostics(&mut self) -> Diagnostics {
        self.resolver.resolve_all();
        let (resolver, mut log) = (&self.resolver, self.errors.clone());
        if resolver.has_errors() {
            let symbols = resolver.assigned_names().iter().filter_map(|&name| resolver.get_term(name));
            let terms = symbols.chain(self.checked_expressions.iter().map(|&id| Term::Definition(id)));
            let mut errors: Vec<_> = terms.filter_map(|term| resolver.get_resolution(term).error()).collect();
            errors.sort_unstable();
            errors.dedup();
            for error in errors.into_iter().filter_map(|error| resolver.get_definition_error(error)) {
                log.add(Severity::Error, || LoggedError::from_definition(error));
            }
        }
        log.to_diagnostics(&self.sources)
    }
}
