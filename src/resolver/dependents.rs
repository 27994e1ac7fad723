//! Dependency queries and incremental re-evaluation.

use foldhash::HashSet;

use super::table::State;
use super::{Resolver, Term};
use crate::expr::{EvalError, Evaluator, Node, SymbolId};
use crate::target::Gpu;

/// One term as a function of some definitions, with everything else folded to numbers.
#[derive(Clone, Debug)]
pub(crate) struct EvaluationPlan {
    /// Concatenated formulas in topological order. A symbol indexes `values`.
    nodes: Vec<Node>,
    formula_ends: Vec<usize>,
    /// The inputs, then the result of each formula.
    values: Vec<Option<i64>>,
    gpu: Option<&'static Gpu>,
    evaluator: Evaluator,
}

impl EvaluationPlan {
    /// The node count evaluated per point.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Whether the term has no unknown other than the inputs.
    pub fn is_closed(&self) -> bool {
        let is_free = |node: &Node| node.symbol().is_some_and(|slot| slot.index() >= self.values.len());
        !self.nodes.iter().any(|node| is_free(node) || node.is_address() || (node.needs_gpu() && self.gpu.is_none()))
    }

    /// Evaluates the term for `inputs`; `None` if it depends on another unknown.
    pub fn evaluate_at(&mut self, inputs: &[i64]) -> Result<Option<i64>, EvalError> {
        let (mut start, mut result) = (0, None);
        self.values.iter_mut().zip(inputs).for_each(|(slot, &input)| *slot = Some(input));
        for (index, &end) in self.formula_ends.iter().enumerate() {
            result =
                self.evaluator.evaluate(&self.nodes[start..end], self.gpu, |slot| *self.values.get(slot.index())?)?;
            (self.values[inputs.len() + index], start) = (result, end);
        }
        Ok(result)
    }
}

impl Resolver {
    /// Returns the definitions reachable from `roots` in postorder, skipping those that fail `should_visit`.
    pub(crate) fn collect_dependencies(
        &self,
        roots: impl IntoIterator<Item = SymbolId>,
        mut should_visit: impl FnMut(SymbolId) -> bool,
    ) -> Vec<SymbolId> {
        let (mut order, mut visited, mut stack) = (Vec::new(), HashSet::default(), Vec::new());
        for root in roots {
            if should_visit(root) && visited.insert(root) {
                stack.push((root, self.formula(root).iter()));
            }
            while let Some((id, nodes)) = stack.last_mut() {
                if let Some(used) =
                    nodes.filter_map(|node| node.symbol()).find(|&used| should_visit(used) && visited.insert(used))
                {
                    stack.push((used, self.formula(used).iter()));
                } else {
                    order.push(*id);
                    stack.pop();
                }
            }
        }
        order
    }

    /// Returns the definitions reachable from `roots` that depend on any of `changed`, in postorder.
    pub(crate) fn collect_dependents(
        &self,
        roots: impl IntoIterator<Item = SymbolId>,
        changed: &[SymbolId],
    ) -> Vec<SymbolId> {
        let mut affected = HashSet::from_iter(changed.iter().copied());
        let mut order = self.collect_dependencies(roots, |id| !changed.contains(&id));
        order.retain(|&id| {
            self.formula(id).iter().filter_map(|node| node.symbol()).any(|used| affected.contains(&used))
                && affected.insert(id)
        });
        order
    }

    /// Whether `id` has a formula that is not yet evaluated, or that evaluated to unknown.
    pub(crate) fn is_unresolved(&self, id: SymbolId) -> bool {
        matches!(self.state(id), State::Pending | State::Unresolved)
    }

    /// Whether `id` is a label, or another address in a section.
    pub(crate) fn is_address(&self, id: SymbolId) -> bool {
        matches!(self.state(id), State::Address(_))
    }

    /// Whether the resolved `id` has no value at parse time in llvm-mc, even if it has one after layout.
    pub(crate) fn is_unknown_at_parse_time(&self, id: SymbolId) -> bool {
        !matches!(self.state(id), State::Known(_) | State::Failed(_))
    }

    /// Marks `definitions` for re-evaluation.
    fn invalidate(&mut self, definitions: impl IntoIterator<Item = SymbolId>) {
        for id in definitions {
            if self.get_stored_formula(id).is_some() {
                self.set_state(id, State::Pending);
            }
        }
    }

    /// Replaces the formula of `input`, which must have one, by `value`, and invalidates `dependents`.
    pub(crate) fn override_value(&mut self, input: SymbolId, value: i64, dependents: &[SymbolId]) {
        if let Some(stored) = self.formulas.get_mut(self.table.definitions[input.index()].formula as usize) {
            (self.nodes[stored.start], stored.length) = (Node::Number(value), 1);
        }
        self.invalidate([input].into_iter().chain(dependents.iter().copied()));
    }

    /// Makes `ids` undefined until [`Resolver::override_value`] is called, and invalidates all definitions.
    pub(crate) fn undefine(&mut self, ids: &[SymbolId]) {
        self.invalidate((0..self.table.definitions.len() as u32).map(SymbolId));
        ids.iter().for_each(|&id| self.set_state(id, State::Undefined));
    }

    /// Compiles `term`, which must be resolved and acyclic, for evaluation at many values of `inputs`.
    pub(crate) fn build_plan(&self, term: Term, inputs: &[SymbolId]) -> EvaluationPlan {
        let dependents = self.collect_dependents(term.definition(), inputs);
        let slots: foldhash::HashMap<SymbolId, u32> = inputs.iter().chain(&dependents).copied().zip(0..).collect();
        let mut plan = EvaluationPlan {
            nodes: Vec::new(),
            formula_ends: Vec::new(),
            values: vec![None; inputs.len() + dependents.len() + 1],
            gpu: self.gpu,
            evaluator: Evaluator::default(),
        };
        let term_nodes = [term.to_node()];
        let formulas =
            dependents.iter().map(|&id| self.formula(id)).chain(dependents.is_empty().then_some(&term_nodes[..]));
        for formula in formulas {
            let start = plan.nodes.len();
            let get_constant =
                |id| self.get_resolution(Term::Definition(id)).known().filter(|_| !slots.contains_key(&id));
            plan.evaluator.fold_constants(formula, self.gpu, get_constant, &mut plan.nodes);
            for node in &mut plan.nodes[start..] {
                *node = node.map_symbol(|id| SymbolId(slots.get(&id).copied().unwrap_or(u32::MAX)));
            }
            plan.formula_ends.push(plan.nodes.len());
        }
        plan
    }
}
