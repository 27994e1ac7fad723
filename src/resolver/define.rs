//! Parsing formulas and adding definitions.

use super::table::State;
use super::{
    ErrorId, Formula, NameId, Origin, PreparsedNames, ResolveError, Resolver, StoredFormula, Term, UnknownCause,
};
use crate::expr::{Expr, Node, ParseError, Scope, SymbolId};
use crate::text::truncate_for_message;

/// The kind of an assignment, which determines whether the name can be reassigned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AssignmentKind {
    /// `.set`, `.equ` and `=`.
    Set,
    /// `.equiv`: the name must be undefined, and cannot be reassigned.
    Equiv,
    /// `--defsym` and built-in symbols: not part of the input, which may reassign them.
    Predefined,
    /// `--bind`: takes precedence over later assignments.
    Bind,
}

impl Resolver {
    /// Stores `formula` as an anonymous definition, or returns its value if that is known.
    pub(crate) fn add_anonymous(&mut self, formula: &Formula, origin: impl FnOnce() -> Origin) -> Term {
        match self.try_evaluate(formula) {
            Some(value) if !self.table.keeps_formulas || formula.is_literal() => Term::Number(value),
            value => {
                let start = self.nodes.len();
                self.push_nodes(formula);
                let id = self.table.add_definition(None, State::Pending);
                self.store_formula(id, value, start, origin());
                Term::Definition(id)
            }
        }
    }

    /// [`Resolver::add_anonymous`] for an expression without a source line.
    pub(crate) fn add_expr(&mut self, expr: &Expr) -> Term {
        let formula = self.intern_expr(expr);
        self.add_anonymous(&formula, Origin::default)
    }

    /// Assigns `formula` to `name`, and returns the resulting term of `name`.
    pub(crate) fn assign(
        &mut self,
        name: &[u8],
        formula: &Formula,
        kind: AssignmentKind,
        origin: impl FnOnce() -> Origin,
    ) -> Result<Term, ResolveError> {
        let name = self.intern_name(name);
        self.assign_interned(name, formula, kind, origin)
    }

    pub(crate) fn intern_name(&mut self, name: &[u8]) -> NameId {
        self.table.names.intern(name)
    }

    /// Like [`Resolver::assign`], for an interned name.
    #[inline(always)]
    pub(crate) fn assign_interned(
        &mut self,
        name_id: NameId,
        formula: &Formula,
        kind: AssignmentKind,
        origin: impl FnOnce() -> Origin,
    ) -> Result<Term, ResolveError> {
        let (value, start) = (self.try_evaluate(formula), self.nodes.len());
        let number = value.filter(|_| !self.table.keeps_formulas).map(Term::Number);
        // Before the assignment, since `formula` may refer to the previous value of the name.
        if number.is_none() {
            self.push_nodes(formula);
        }
        let entry = *self.table.names.entry(name_id);
        let previous = entry.term();
        let placeholder = previous.and_then(Term::definition).filter(|&id| self.state(id) == State::Undefined);
        let was_defined = previous.is_some() && placeholder.is_none() && !entry.bound;
        if (entry.is_label && !entry.bound) || entry.is_immutable || (kind == AssignmentKind::Equiv && was_defined) {
            return Err(ResolveError::Redefinition(truncate_for_message(&self.name(name_id))));
        }
        let term = match (previous, number, placeholder) {
            (Some(binding), ..) if entry.bound && kind != AssignmentKind::Bind => binding,
            (_, Some(number), None) => number,
            _ => {
                let id = placeholder.unwrap_or_else(|| self.table.add_definition(Some(name_id), State::Pending));
                if placeholder.is_some() {
                    self.invalidate_unresolved();
                }
                self.store_formula(id, value, start, origin());
                number.unwrap_or(Term::Definition(id))
            }
        };
        self.record_assignment(name_id, kind, term);
        Ok(term)
    }

    #[inline(always)]
    fn record_assignment(&mut self, name: NameId, kind: AssignmentKind, term: Term) {
        let is_from_input = matches!(kind, AssignmentKind::Set | AssignmentKind::Equiv);
        let tracks_recent = self.table.has_checkpoint;
        let entry = self.table.names.entry_mut(name);
        let (is_first, becomes_recent) =
            (is_from_input && !entry.assigned, tracks_recent && !entry.assigned_since_checkpoint);
        entry.set_term(term);
        entry.assigned |= is_from_input;
        entry.referenced |= is_from_input;
        entry.assigned_since_checkpoint |= tracks_recent;
        entry.bound |= kind == AssignmentKind::Bind;
        entry.is_immutable |= kind == AssignmentKind::Equiv;
        if is_first {
            self.table.assigned.push(name);
        }
        if becomes_recent {
            self.table.checkpoint_names.push(name);
        }
    }

    /// Sets the state of `id` from `value`, and its formula to `self.nodes[start..]` unless that is empty.
    fn store_formula(&mut self, id: SymbolId, value: Option<i64>, start: usize, origin: Origin) {
        // An alias of a layout placeholder becomes a placeholder itself, so that no anonymous symbol is printed.
        if let [Node::Symbol(placeholder)] = self.nodes[start..]
            && self.state(placeholder) == State::Layout
            && self.definition_name(placeholder).is_empty()
            && !self.restore_source_node(Node::Symbol(placeholder)).is_address()
            && !self.definition_name(id).is_empty()
        {
            return self.set_state(id, State::Layout);
        }
        self.set_state(id, value.map_or(State::Pending, State::Known));
        if start < self.nodes.len() {
            self.table.definitions[id.index()].formula = self.formulas.len() as u32;
            self.formulas.push(StoredFormula { start, length: (self.nodes.len() - start) as u32, origin });
        }
    }

    /// Defines `name` as the current address.
    #[inline]
    pub(crate) fn define_label(&mut self, name: &[u8]) -> Result<(), ResolveError> {
        let (name_id, address) = (self.table.names.intern(name), self.table.location_counter.current_address());
        let entry = self.table.names.entry_mut(name_id);
        let previous = *entry;
        (entry.is_label, entry.referenced) = (true, true);
        match previous.term() {
            _ if previous.is_label || previous.is_immutable => {
                return Err(ResolveError::Redefinition(truncate_for_message(name)));
            }
            Some(Term::Definition(id)) if self.state(id) == State::Undefined => {
                self.set_state(id, State::Address(address));
                self.invalidate_unresolved();
            }
            // As in LLVM, a label overrides a `.set` definition of the same name.
            Some(_) if !previous.bound => {
                let id = self.table.add_definition(Some(name_id), State::Address(address));
                self.table.names.entry_mut(name_id).set_term(Term::Definition(id));
            }
            Some(_) => {}
            None => self.table.names.entry_mut(name_id).set_address(address),
        }
        Ok(())
    }

    /// Starts recording assigned names, for [`Resolver::end_checkpoint`].
    pub(crate) fn begin_checkpoint(&mut self) {
        self.table.has_checkpoint = true;
    }

    /// Stops recording. If `aborted`, each unbound name assigned since the checkpoint becomes an error.
    pub(crate) fn end_checkpoint(&mut self, aborted: bool) {
        self.table.has_checkpoint = false;
        let failed = aborted.then(|| self.table.add_definition(None, State::Failed(ErrorId::REPORTED)));
        while let Some(name) = self.table.checkpoint_names.pop() {
            let entry = self.table.names.entry_mut(name);
            entry.assigned_since_checkpoint = false;
            if let Some(failed) = failed.filter(|_| !entry.bound) {
                entry.set_term(Term::Definition(failed));
            }
        }
    }

    /// Defines a local label such as `1:`.
    pub(crate) fn define_numbered_label(&mut self, number: u64) {
        let address = self.table.location_counter.current_address();
        self.table.anonymous.backward_labels.insert(number, address);
        if let Some(id) = self.table.anonymous.forward_references.remove(&number) {
            self.set_state(id, State::Address(address));
            self.invalidate_unresolved();
        }
    }

    /// Fills `formula` with `nodes`, whose symbols index `names`.
    pub(crate) fn intern_preparsed(&mut self, nodes: &[Node], names: &PreparsedNames, formula: &mut Formula) {
        names.prefetch_once(&self.table.names);
        formula.fill(nodes, |symbol| self.table.intern_referenced(names.name(symbol)));
    }

    /// Parses the expression at `line[start..]` into `formula`, and returns its end offset.
    pub(crate) fn parse_formula(
        &mut self,
        line: &[u8],
        start: usize,
        formula: &mut Formula,
    ) -> Result<usize, Box<ParseError>> {
        formula.placeholder = None;
        formula.parser.parse(line, start, &mut formula.nodes, &mut self.table)
    }

    pub(crate) fn intern_expr(&mut self, expr: &Expr) -> Formula {
        Formula { nodes: expr.intern_nodes(&mut self.table).collect(), ..Formula::default() }
    }

    pub(crate) fn make_symbol_formula(&mut self, name: &[u8]) -> Formula {
        Formula { nodes: vec![Node::Symbol(self.table.intern_symbol(name))], ..Formula::default() }
    }

    /// Appends `formula` to the arena, binding each name to its current definition.
    fn push_nodes(&mut self, formula: &Formula) {
        let table = &mut self.table;
        if let Some(cause) = formula.placeholder {
            let state = if cause == UnknownCause::Error { State::Failed(ErrorId::REPORTED) } else { State::Layout };
            self.nodes.push(Node::Symbol(table.add_definition(None, state)));
        }
        self.nodes.extend(formula.nodes.iter().map(|&node| match node {
            Node::Symbol(symbol) => table.get_or_create_term(Formula::name_id(symbol)).to_node(),
            Node::CurrentAddress | Node::NumberedLabel { .. } => table.bind_anonymous_address(node),
            other => other.map_symbol(|symbol| match table.get_or_create_term(Formula::name_id(symbol)) {
                Term::Definition(id) => id,
                Term::Number(number) => table.add_definition(Some(Formula::name_id(symbol)), State::Known(number)),
            }),
        }));
    }
}
