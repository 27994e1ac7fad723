//! Memoized depth-first evaluation of definitions on an explicit stack, and residual expressions.

use std::sync::Arc;

use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};
use smallvec::{SmallVec, smallvec};

use super::address::Address;
use super::error::MAX_LISTED_CYCLE_MEMBERS;
use super::table::State;
use super::{DefinitionError, ErrorId, Formula, ResolveError, Resolver, Term};
use crate::expr::{Bounds, EvalError, Expr, Node, Reason, SymbolId, Value, simplify};
use crate::text::{text_of, truncate_for_message};

/// Maximum undefined symbols recorded per definition. Without a limit, a chain would take quadratic memory.
const MAX_UNBOUND_SYMBOLS: usize = 20;
/// Maximum node count inlined into one residual expression, so that the output for many symbols stays linear.
const MAX_INLINED_NODES: usize = 256;

/// The unknowns that an unresolved definition depends on.
#[derive(Clone, Debug, Default)]
struct Causes {
    pub unbound: Arc<[SymbolId]>,
    pub more_unbound: bool,
    pub needs_layout: bool,
    pub needs_gpu: bool,
    /// The first and the last fragment of the addresses among them.
    pub fragments: Option<(u32, u32)>,
}

fn merge_ranges(left: Option<(u32, u32)>, right: Option<(u32, u32)>) -> Option<(u32, u32)> {
    left.into_iter().chain(right).reduce(|left, right| (left.0.min(right.0), left.1.max(right.1)))
}

impl Causes {
    fn merge(&mut self, other: &Causes) {
        self.needs_layout |= other.needs_layout;
        self.needs_gpu |= other.needs_gpu;
        self.fragments = merge_ranges(self.fragments, other.fragments);
        self.more_unbound |= other.more_unbound;
        if self.unbound.is_empty() {
            self.unbound = Arc::clone(&other.unbound);
        } else if !Arc::ptr_eq(&self.unbound, &other.unbound) {
            let mut added = other.unbound.iter().filter(|id| !self.unbound.contains(id)).peekable();
            if self.unbound.len() < MAX_UNBOUND_SYMBOLS && added.peek().is_some() {
                let merged = self.unbound.iter().chain(&mut added).take(MAX_UNBOUND_SYMBOLS).copied().collect();
                self.more_unbound |= added.next().is_some();
                self.unbound = merged;
            } else {
                self.more_unbound |= added.peek().is_some();
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct UnresolvedValue {
    bounds: Bounds,
    causes: Causes,
}

/// The result of resolving a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resolution {
    Known(i64),
    Unknown(Bounds),
    Failed(ErrorId),
}

impl Resolution {
    pub fn known(self) -> Option<i64> {
        if let Resolution::Known(value) = self { Some(value) } else { None }
    }

    pub fn error(self) -> Option<ErrorId> {
        if let Resolution::Failed(error) = self { Some(error) } else { None }
    }
}

impl Resolver {
    /// Evaluates `term` and its dependencies with the current definitions.
    #[inline]
    pub(crate) fn resolve(&mut self, term: Term) -> Resolution {
        if let Term::Definition(id) = term
            && self.state(id) == State::Pending
        {
            self.resolve_pending(id);
        }
        self.get_resolution(term)
    }

    pub(crate) fn resolve_each(&mut self, definitions: impl IntoIterator<Item = SymbolId>) {
        for id in definitions {
            self.resolve(Term::Definition(id));
        }
    }

    /// Resolves `term`, whose value a result needs. Sets `needs_sizes` if instruction sizes may determine it.
    pub(crate) fn request(&mut self, term: Term) -> Resolution {
        let resolution = self.resolve(term);
        let unresolved = term.definition().and_then(|id| self.unresolved.get(&id));
        if let (Resolution::Unknown(_), Some(fragments)) =
            (resolution, unresolved.and_then(|value| value.causes.fragments))
        {
            self.table.location_counter.record_dependency(fragments);
        }
        resolution
    }

    /// Calls [`Resolver::request`] for each assigned name and for `others`, unless no formula refers to an address.
    pub(crate) fn request_assigned(&mut self, others: &[SymbolId]) {
        if self.table.definitions.iter().any(|definition| matches!(definition.state, State::Address(_))) {
            let assigned = self.assigned_names().iter().filter_map(|&name| self.get_term(name)?.definition());
            for id in assigned.chain(others.iter().copied()).collect::<Vec<_>>() {
                self.request(Term::Definition(id));
            }
        }
    }

    /// Resolves every definition, assigned names first, so that a cycle is reported from its first line.
    pub(crate) fn resolve_all(&mut self) {
        if !self.has_pending {
            return;
        }
        for index in 0..self.assigned_names().len() {
            self.resolve_each(self.get_term(self.assigned_names()[index]).and_then(Term::definition));
        }
        self.resolve_each((0..self.table.definitions.len() as u32).map(SymbolId));
        self.has_pending = false;
    }

    /// The result for `term`, which must already be resolved.
    pub(crate) fn get_resolution(&self, term: Term) -> Resolution {
        match term {
            Term::Number(number) => Resolution::Known(number),
            Term::Definition(id) => match self.state(id) {
                State::Known(value) | State::Inferred(value) => Resolution::Known(value),
                State::Failed(error) => Resolution::Failed(error),
                state => {
                    debug_assert_ne!(state, State::Pending, "{term:?} was not resolved");
                    Resolution::Unknown(self.get_bounds(id))
                }
            },
        }
    }

    fn resolve_pending(&mut self, root: SymbolId) {
        // Each entry is a definition and the node index at which the search for pending symbols resumes.
        let mut stack: SmallVec<[_; 8]> = smallvec![(root, 0)];
        self.set_state(root, State::Visiting(0));
        while let Some(&(id, resume_index)) = stack.last() {
            let next_pending = self.formula(id).iter().enumerate().skip(resume_index).find_map(|(index, node)| {
                let used = node.symbol()?;
                matches!(self.state(used), State::Pending | State::Visiting(_)).then_some((index, used))
            });
            let depth = stack.len();
            match next_pending.map(|(index, used)| (index, used, self.state(used))) {
                Some((_, _, State::Visiting(start))) => {
                    let error = self.add_cycle_error(&stack[start as usize..]);
                    self.set_state(id, State::Failed(error));
                    stack.pop();
                }
                Some((index, used, _)) => {
                    stack[depth - 1].1 = index + 1;
                    self.set_state(used, State::Visiting(depth as u32));
                    stack.push((used, 0));
                }
                None => {
                    let result = self.evaluate_definition(id);
                    let state = result.unwrap_or_else(|error| State::Failed(self.add_arithmetic_error(id, error)));
                    self.set_state(id, state);
                    stack.pop();
                }
            }
        }
    }

    /// Computes the state of `id`, whose operands must all be resolved.
    fn evaluate_definition(&mut self, id: SymbolId) -> Result<State, EvalError> {
        let mut evaluator = std::mem::take(&mut self.evaluator);
        let nodes = self.formula(id);
        let size = size_of_val(nodes);
        let mut operand_states = nodes.iter().filter_map(|node| node.symbol()).map(|used| self.state(used));
        let failed = operand_states.find(|state| matches!(state, State::Failed(_)));
        let get_known_value = |used| if let State::Known(value) = self.state(used) { Some(value) } else { None };
        let state = if let Some(failed) = failed {
            failed
        } else if let Some(value) = evaluator.evaluate(nodes, self.gpu, get_known_value)? {
            State::Known(value)
        } else {
            let bounds = evaluator.compute_bounds(nodes, self.gpu, |used| self.get_bounds(used), |_, _| {})?;
            bounds.value().map(State::Inferred).unwrap_or_else(|| {
                self.unresolved.insert(id, UnresolvedValue { bounds, causes: self.collect_causes(id) });
                State::Unresolved
            })
        };
        self.evaluator = evaluator;
        self.evaluated_bytes += size as u64;
        Ok(state)
    }

    fn get_bounds(&self, id: SymbolId) -> Bounds {
        match self.state(id) {
            State::Known(value) | State::Inferred(value) => Bounds::from_constant(value),
            State::Address(address) => Bounds::from_address(address.fragment, address.offset.into()),
            State::Undefined if let Some(get_bounds) = self.undefined_bounds => get_bounds(&self.definition_name(id)),
            State::Undefined => Bounds::ANY,
            _ => self.unresolved.get(&id).map_or(Bounds::ANY, |value| value.bounds),
        }
    }

    fn get_causes(&self, id: SymbolId) -> Causes {
        match self.state(id) {
            State::Undefined => Causes { unbound: Arc::new([id]), ..Causes::default() },
            State::Layout => Causes { needs_layout: true, ..Causes::default() },
            State::Address(Address { fragment, .. }) => {
                Causes { needs_layout: true, fragments: Some((fragment, fragment)), ..Causes::default() }
            }
            State::Unresolved => self.unresolved.get(&id).map(|value| value.causes.clone()).unwrap_or_default(),
            _ => Causes::default(),
        }
    }

    fn collect_causes(&self, id: SymbolId) -> Causes {
        let mut causes = Causes::default();
        for node in self.formula(id) {
            causes.needs_layout |= node.is_address();
            causes.needs_gpu |= node.needs_gpu() && self.gpu.is_none();
            if let Some(used) = node.symbol().filter(|&used| !matches!(self.state(used), State::Known(_))) {
                causes.merge(&self.get_causes(used));
            }
        }
        causes
    }

    fn add_error(&mut self, error: DefinitionError) -> ErrorId {
        self.errors.push(error);
        ErrorId(self.errors.len() as u32 - 1)
    }

    fn add_arithmetic_error(&mut self, id: SymbolId, EvalError { kind, offset }: EvalError) -> ErrorId {
        let origins = self.origin(id).into_iter().collect();
        self.add_error(DefinitionError { error: ResolveError::Arithmetic(kind), origins, offset: Some(offset) })
    }

    fn add_cycle_error(&mut self, members: &[(SymbolId, usize)]) -> ErrorId {
        let listed_ids = || members.iter().map(|member| member.0).take(MAX_LISTED_CYCLE_MEMBERS);
        let names = listed_ids().map(|id| truncate_for_message(&self.definition_name(id))).collect();
        let origins = listed_ids().filter_map(|id| self.origin(id)).collect();
        let error = ResolveError::Cycle { names, length: members.len() };
        self.add_error(DefinitionError { error, origins, offset: None })
    }

    pub(crate) fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Returns `None` for [`ErrorId::REPORTED`].
    pub(crate) fn get_definition_error(&self, error: ErrorId) -> Option<&DefinitionError> {
        self.errors.get(error.0 as usize)
    }

    pub(crate) fn get_error(&self, error: ErrorId) -> ResolveError {
        self.get_definition_error(error).map_or(ResolveError::Unreadable, |record| record.error.clone())
    }

    /// Marks all unresolved definitions as pending, since a new definition may give them a value.
    pub(super) fn invalidate_unresolved(&mut self) {
        if !self.unresolved.is_empty() {
            for (id, _) in std::mem::take(&mut self.unresolved) {
                if self.state(id) == State::Unresolved {
                    self.set_state(id, State::Pending);
                }
            }
        }
    }

    /// Sets the function that returns the bounds to assume for an undefined symbol.
    pub(crate) fn set_undefined_bounds(&mut self, get_bounds: fn(&[u8]) -> Bounds) {
        self.undefined_bounds = Some(get_bounds);
        self.invalidate_unresolved();
    }

    /// Evaluates `formula` if all its symbols already have values.
    #[inline(always)]
    pub(crate) fn try_evaluate(&mut self, formula: &Formula) -> Option<i64> {
        if let [Node::Number(number)] = *formula.nodes {
            return Some(number);
        }
        let get_value = |symbol| self.table.known_value(Formula::name_id(symbol));
        // Errors are discarded here; `resolve` detects and records them when the value is requested.
        self.evaluator.evaluate(&formula.nodes, self.gpu, get_value).ok().flatten()
    }

    /// Evaluates `formula` as llvm-mc does at parse time, without storing it.
    #[inline(always)]
    pub(crate) fn evaluate_at_parse_time(&mut self, formula: &Formula) -> Option<i64> {
        self.try_evaluate(formula).or_else(|| self.resolve_and_evaluate(formula))
    }

    #[cold]
    fn resolve_and_evaluate(&mut self, formula: &Formula) -> Option<i64> {
        for name in formula.name_ids() {
            self.resolve_each(self.get_term(name).and_then(Term::definition));
        }
        self.try_evaluate(formula)
    }

    /// Converts the resolved `term` to a [`Value`]. With `inline_all`, single-use definitions are inlined. A definition
    /// whose name was reassigned is inlined regardless, since the name now denotes another value.
    pub(crate) fn build_value(&self, term: Term, inline_all: bool) -> Result<Value, ResolveError> {
        match self.get_resolution(term) {
            Resolution::Known(value) => Ok(Value::Known(value)),
            Resolution::Failed(error) => Err(self.get_error(error)),
            Resolution::Unknown(_) => self.build_residual(term, |id| {
                inline_all || self.lookup_term(&self.definition_name(id)) != Some(Term::Definition(id))
            }),
        }
    }

    /// Builds the residual expression of the resolved `term`, inlining the definitions that satisfy `may_inline`.
    pub(crate) fn build_residual(
        &self,
        term: Term,
        may_inline: impl Fn(SymbolId) -> bool,
    ) -> Result<Value, ResolveError> {
        let term_nodes = [term.to_node()];
        let unresolved = term.definition().filter(|&id| self.state(id) == State::Unresolved);
        let root = unresolved.map_or(&term_nodes[..], |id| self.formula(id));
        let nodes = self.inline_definitions(root, may_inline);
        let (mut nodes, bounds) = simplify(&nodes, self.gpu, |id| self.get_bounds(id))
            .map_err(|error| ResolveError::Arithmetic(error.kind))?;
        nodes.iter_mut().for_each(|node| *node = self.restore_source_node(*node));
        let get_name = |id| self.definition_name(id);
        Ok(Expr::build_residual(&nodes, bounds, self.gpu, get_name, |used| self.collect_reason(used.iter().copied())))
    }

    /// Returns the formula of the resolved `id`, with each anonymous definition replaced by its value.
    pub(crate) fn build_source_expr(&self, id: SymbolId) -> Option<Expr> {
        let substitute = |node: Node| match node.symbol().filter(|&used| self.definition_name(used).is_empty()) {
            Some(unnamed) => self.get_resolution(Term::Definition(unnamed)).known().map(Node::Number),
            None => Some(node),
        };
        let nodes = self.formula(id).iter().map(|&node| substitute(self.restore_source_node(node)));
        let nodes = nodes.collect::<Option<Vec<Node>>>()?;
        (!nodes.is_empty()).then(|| Expr::from_nodes(&nodes, |used| self.definition_name(used)))
    }

    /// Merges the reasons why the resolved definitions `used` have no value.
    pub(crate) fn collect_reason(&self, used: impl IntoIterator<Item = SymbolId>) -> Reason {
        let (mut reason, mut unbound) = (Reason::default(), IndexSet::<SymbolId, RandomState>::default());
        let mut fragments = None;
        for causes in used.into_iter().map(|id| self.get_causes(id)) {
            fragments = merge_ranges(fragments, causes.fragments);
            unbound.extend(causes.unbound.iter());
            reason.more_unbound |= causes.more_unbound;
            reason.needs_layout |= causes.needs_layout;
            reason.needs_gpu |= causes.needs_gpu;
        }
        reason.unsized_line =
            fragments.and_then(|range| self.table.location_counter.find_unsized_line(range)).cloned().map(Box::new);
        reason.unbound = unbound.into_iter().map(|id| text_of(&self.definition_name(id)).into_owned()).collect();
        reason
    }

    fn inline_definitions(&self, root: &[Node], may_inline: impl Fn(SymbolId) -> bool) -> Vec<Node> {
        let mut uses = IndexMap::<SymbolId, u32, RandomState>::default();
        let count_uses = |uses: &mut IndexMap<_, u32, _>, nodes: &[Node]| {
            for id in nodes.iter().filter_map(|node| node.symbol()) {
                if self.state(id) == State::Unresolved && may_inline(id) {
                    *uses.entry(id).or_default() += 1;
                }
            }
        };
        count_uses(&mut uses, root);
        if uses.is_empty() {
            return root.to_vec();
        }
        let (mut visited, mut size) = (0, 0);
        while let Some((&id, _)) = uses.get_index(visited) {
            size += self.formula(id).len();
            if size > MAX_INLINED_NODES {
                break;
            }
            count_uses(&mut uses, self.formula(id));
            visited += 1;
        }
        // `.` and `1f` are position-dependent, so they cannot be inlined into another line.
        let is_position_independent = |id| {
            !self.formula(id).iter().any(|&node| {
                matches!(self.restore_source_node(node), Node::CurrentAddress | Node::NumberedLabel { .. })
            })
        };
        let should_inline = |id| {
            uses.get_full(&id).is_some_and(|(index, _, &count)| index < visited && count == 1)
                && is_position_independent(id)
        };

        let (mut nodes, mut stack) = (Vec::with_capacity(root.len()), vec![root.iter()]);
        while let Some(formula) = stack.last_mut() {
            match formula.next() {
                Some(&Node::Symbol(id)) if should_inline(id) => stack.push(self.formula(id).iter()),
                Some(&node) => nodes.push(node),
                None => drop(stack.pop()),
            }
        }
        nodes
    }
}
