//! Symbol resolution: forward references, reassignment, bindings and cycle detection.
//!
//! A symbol reference denotes the latest preceding definition, or else the first following one. Each definition is
//! evaluated once.

mod address;
mod define;
mod dependents;
mod error;
mod evaluate;
mod formula;
mod names;
mod preparsed_names;
mod table;
mod trace;

use foldhash::HashMap;

pub(crate) use address::{Advance, Cursor, LocationCounter};
pub(crate) use define::AssignmentKind;
pub use error::ResolveError;
pub(crate) use error::{DefinitionError, ErrorId, Origin};
pub(crate) use evaluate::Resolution;
use evaluate::UnresolvedValue;
pub(crate) use formula::{Formula, UnknownCause};
pub(crate) use names::NameId;
pub use names::SymbolName;
pub(crate) use preparsed_names::PreparsedNames;
pub(crate) use table::Term;
use table::{State, SymbolTable};
pub use trace::{Trace, TraceNode, TraceOperand};

use crate::expr::{Bounds, Evaluator, Expr, Node, SymbolId, Value};
use crate::target::Gpu;

/// Returns the bounds to assume for an undefined symbol.
type BoundsLookup = fn(&[u8]) -> Bounds;

/// An expression in the shared node arena.
#[derive(Clone, Copy, Debug)]
struct StoredFormula {
    start: usize,
    length: u32,
    origin: Origin,
}

/// A set of symbol definitions, in source order.
///
/// ```
/// use mcexpr::Resolver;
///
/// let mut resolver = Resolver::new();
/// resolver.define("k.num_vgpr", &"max(32, f.num_vgpr)".parse()?)?;
/// assert_eq!(resolver.value("k.num_vgpr")?.to_string(), "max(32, f.num_vgpr)");
/// resolver.define("f.num_vgpr", &"70".parse()?)?;
/// assert_eq!(resolver.value("k.num_vgpr")?.known(), Some(70));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Resolver {
    table: SymbolTable,
    formulas: Vec<StoredFormula>,
    nodes: Vec<Node>,
    gpu: Option<&'static Gpu>,
    undefined_bounds: Option<BoundsLookup>,
    /// Bounds and causes of each definition in `State::Unresolved`.
    unresolved: HashMap<SymbolId, UnresolvedValue>,
    errors: Vec<DefinitionError>,
    /// Set when a definition becomes pending, and cleared by `resolve_all`.
    has_pending: bool,
    /// Bytes of nodes evaluated so far, which count against the reader's expansion budget.
    evaluated_bytes: u64,
    evaluator: Evaluator,
}

impl Resolver {
    /// Creates a resolver with no definitions and no GPU.
    pub fn new() -> Resolver {
        Resolver::default()
    }

    /// If `keeps_formulas` is false, a definition with an immediately known value is stored as that number. This saves
    /// memory, but prevents explanation and re-evaluation.
    pub(crate) fn with_formula_retention(keeps_formulas: bool) -> Resolver {
        Resolver { table: SymbolTable { keeps_formulas, ..SymbolTable::default() }, ..Resolver::default() }
    }

    /// Sets the GPU for `extrasgprs`, `totalnumvgprs` and `instprefsize`. Known values are not re-evaluated.
    pub fn set_gpu(&mut self, gpu: &'static Gpu) {
        self.gpu = Some(gpu);
        self.invalidate_unresolved();
    }

    /// Assigns `expr` to `name`, as `.set` does. Reassignment and forward references are allowed.
    pub fn define(&mut self, name: &str, expr: &Expr) -> Result<(), ResolveError> {
        let formula = self.intern_expr(expr);
        self.assign(name.as_bytes(), &formula, AssignmentKind::Set, Origin::default).map(drop)
    }

    /// Binds `name` to `expr`. The binding takes precedence over later definitions of `name`.
    pub fn bind(&mut self, name: &str, expr: &Expr) -> Result<(), ResolveError> {
        let formula = self.intern_expr(expr);
        self.assign(name.as_bytes(), &formula, AssignmentKind::Bind, Origin::default).map(drop)
    }

    /// Evaluates `expr` with the current definitions.
    pub fn evaluate(&mut self, expr: &Expr) -> Result<Value, ResolveError> {
        let term = self.add_expr(expr);
        self.resolve(term);
        self.build_value(term, true)
    }

    /// Evaluates the symbol `name` with the current definitions.
    pub fn value(&mut self, name: &str) -> Result<Value, ResolveError> {
        let term = self.reference_name(name.as_bytes());
        self.resolve(term);
        self.build_value(term, true)
    }

    /// The nodes of definition `id`; empty if it has no formula.
    pub(crate) fn formula(&self, id: SymbolId) -> &[Node] {
        self.get_stored_formula(id).map_or(&[], |formula| &self.nodes[formula.start..][..formula.length as usize])
    }

    pub(crate) fn origin(&self, id: SymbolId) -> Option<Origin> {
        self.get_stored_formula(id).map(|formula| formula.origin)
    }

    fn get_stored_formula(&self, id: SymbolId) -> Option<&StoredFormula> {
        self.formulas.get(self.table.definitions[id.index()].formula as usize)
    }

    fn state(&self, id: SymbolId) -> State {
        self.table.definitions[id.index()].state
    }

    fn set_state(&mut self, id: SymbolId, state: State) {
        self.table.definitions[id.index()].state = state;
        self.has_pending |= state == State::Pending;
    }

    /// Estimates the time and memory used, in bytes. The result exceeds any budget before name offsets overflow `u32`.
    pub(crate) fn estimate_cost_bytes(&self) -> u64 {
        const BYTES_PER_SYMBOL: usize = 160;
        let symbols = self.table.definitions.len() + self.table.names.len();
        if self.table.names.text_bytes() > 3 << 30 {
            return u64::MAX / 2;
        }
        // Vectors grow by doubling, so capacity can be twice the length.
        let stored_bytes = self.nodes.len() * size_of::<Node>() + self.table.names.text_bytes();
        self.evaluated_bytes + (symbols * BYTES_PER_SYMBOL + 2 * stored_bytes) as u64
    }

    pub(crate) fn find_name(&self, name: &[u8]) -> Option<NameId> {
        self.table.names.find(name)
    }

    #[inline(always)]
    pub(crate) fn name(&self, id: NameId) -> SymbolName {
        self.table.names.get_name(id)
    }

    /// The name that `id` defines; empty for an unnamed expression.
    pub(crate) fn definition_name(&self, id: SymbolId) -> SymbolName {
        self.table.names.get_name(NameId(self.table.definitions[id.index()].name))
    }

    /// The current term of `name`, if it has been assigned or referenced.
    pub(crate) fn get_term(&self, name: NameId) -> Option<Term> {
        self.table.names.entry(name).term()
    }

    pub(crate) fn lookup_term(&self, name: &[u8]) -> Option<Term> {
        self.get_term(self.find_name(name)?)
    }

    /// Records a reference to `name`, and returns its current term.
    pub(crate) fn reference_name(&mut self, name: &[u8]) -> Term {
        let name = self.table.intern_referenced(name);
        self.table.get_or_create_term(name)
    }

    /// The value of `name`, if it is available without evaluation.
    pub(crate) fn known_value(&self, name: NameId) -> Option<i64> {
        self.table.known_value(name)
    }

    pub(crate) fn is_assigned(&self, name: NameId) -> bool {
        self.table.names.entry(name).assigned
    }

    pub(crate) fn keeps_formulas(&self) -> bool {
        self.table.keeps_formulas
    }

    pub(crate) fn is_bound(&self, name: &[u8]) -> bool {
        self.find_name(name).is_some_and(|name| self.table.names.entry(name).bound)
    }

    /// The value of `name`, if the input assigns it and it is resolved to a number.
    pub(crate) fn get_assigned_value(&self, name: &[u8]) -> Option<i64> {
        self.get_resolution(self.get_term(self.find_name(name).filter(|&name| self.is_assigned(name))?)?).known()
    }

    /// Whether `name` is bound by `--bind` and not assigned by the input.
    pub(crate) fn is_only_bound(&self, name: NameId) -> bool {
        let entry = self.table.names.entry(name);
        entry.bound && !entry.assigned
    }

    /// The names that the input assigns, in order of first assignment.
    pub(crate) fn assigned_names(&self) -> &[NameId] {
        &self.table.assigned
    }

    /// The text of every name that occurs in the input.
    pub(crate) fn referenced_names(&self) -> impl Iterator<Item = SymbolName> {
        self.referenced_name_ids().map(|name| self.name(name))
    }

    /// Every name, including those of labels.
    pub(crate) fn iter_names(&self) -> impl Iterator<Item = SymbolName> {
        (0..self.table.names.len() as u32).map(|name| self.name(NameId(name)))
    }

    /// The id of every name that occurs in the input.
    pub(crate) fn referenced_name_ids(&self) -> impl Iterator<Item = NameId> {
        (0..self.table.names.len() as u32).map(NameId).filter(|&name| self.table.names.entry(name).referenced)
    }

    pub(crate) fn is_referenced(&self, name: &[u8]) -> bool {
        self.find_name(name).is_some_and(|name| self.table.names.entry(name).referenced)
    }

    /// Whether `name` has a definition or is a label.
    pub(crate) fn is_defined(&self, name: &[u8]) -> bool {
        self.is_label(name) || self.lookup_term(name).is_some_and(|term| !self.is_undefined(term))
    }

    /// Whether `term` is the placeholder of a referenced but undefined symbol.
    pub(crate) fn is_undefined(&self, term: Term) -> bool {
        term.definition().is_some_and(|id| self.state(id) == State::Undefined)
    }

    pub(crate) fn is_label(&self, name: &[u8]) -> bool {
        self.find_name(name).is_some_and(|name| self.table.names.entry(name).is_label)
    }

    /// Clears the `referenced` flags before the input is read, since earlier names came from the command line.
    pub(crate) fn clear_references(&mut self) {
        (0..self.table.names.len() as u32).for_each(|name| self.table.names.entry_mut(NameId(name)).referenced = false);
    }

    /// Maps an anonymous address definition back to `.`, `1b` or `1f`; returns any other `node` unchanged.
    fn restore_source_node(&self, node: Node) -> Node {
        node.symbol().and_then(|id| self.table.anonymous.source_nodes.get(&id)).copied().unwrap_or(node)
    }

    pub(crate) fn location_counter(&mut self) -> &mut LocationCounter {
        &mut self.table.location_counter
    }
}
