//! Lowers two resolved terms and their definitions to a [`Pair`], and determines which symbols are variables.

use std::borrow::Cow;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::{IndexMap, IndexSet};

use super::domain::{Domain, find_resource, get_default_range, normalize_symbol};
use super::graph::{Graph, Op, TermId};
use super::pair::{Cell, Pair, Side};
use super::result::EquivError;
use crate::expr::{Bounds, Node, SymbolId};
use crate::resolver::{Resolution, ResolveError, Resolver, Term};
use crate::text::{text_of, truncate_for_message};

/// How symbols without a range in the [`Domain`] are treated. A resource symbol is a variable under both policies, and
/// any other defined symbol is replaced by its definition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SymbolPolicy {
    /// An undefined symbol is an error. A resource symbol is replaced by its definition if that depends on a binding,
    /// on a symbol with a range, or on another variable of the expressions.
    Declared,
    /// An undefined symbol has any 64-bit value, and resource symbols are independent of each other.
    Unconstrained,
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub name: String,
    pub range: [i64; 2],
    is_used: bool,
}

/// A comparison that is ready for the search.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub(super) pair: Pair,
    pub(super) variables: Vec<Variable>,
    pub(super) step_limit: u64,
    /// The definitions that became variables.
    pub variable_definitions: IndexSet<SymbolId, RandomState>,
}

/// Identifies an unknown address within one resolver.
#[derive(PartialEq, Eq, Hash)]
enum AddressKey {
    Fragment(u32),
    Node(Node),
}

struct Lowering {
    graph: Graph,
    /// Keyed by [`make_variable_key`]. Those with a range in the domain come first.
    variables: IndexMap<Box<[u8]>, Variable, RandomState>,
    declared_count: usize,
    addresses: IndexSet<(*const Resolver, AddressKey), RandomState>,
    variable_definitions: IndexSet<SymbolId, RandomState>,
    policy: SymbolPolicy,
}

/// Normalizes `name`, unless `resolver` defines both spellings, which are then distinct symbols.
fn make_variable_key<'n>(resolver: &Resolver, name: &'n [u8]) -> Cow<'n, [u8]> {
    let normalized = normalize_symbol(name);
    if resolver.is_defined(name) && resolver.is_defined(&normalized) { name.into() } else { normalized }
}

impl Query {
    /// Each resolver must retain formulas, and have all definitions resolved.
    pub fn new(terms: [(&Resolver, Term); 2], domain: &Domain, policy: SymbolPolicy) -> Result<Query, EquivError> {
        let mut variables = IndexMap::default();
        for (name, range) in &domain.ranges {
            let key = make_variable_key(terms[0].0, name.as_bytes()).into();
            if range[0] > range[1] {
                return Err(EquivError::EmptyRange(name.clone()));
            } else if variables.insert(key, Variable { name: name.clone(), range: *range, is_used: false }).is_some() {
                return Err(EquivError::DuplicateRange(name.clone()));
            }
        }
        let mut lowering = Lowering {
            graph: Graph::new(domain.gpu, 32),
            declared_count: variables.len(),
            variables,
            addresses: IndexSet::default(),
            variable_definitions: IndexSet::default(),
            policy,
        };
        let dependent_resources = match policy {
            SymbolPolicy::Declared => lowering.collect_dependents(terms[0].0, terms.map(|(_, term)| term)),
            SymbolPolicy::Unconstrained => HashSet::default(),
        };
        let [left, right] = terms.map(|(resolver, term)| lowering.lower_side(resolver, term, &dependent_resources));
        let pair = Pair::new(lowering.graph, [left?, right?]);
        if !pair.is_structurally_equal() && pair.terms().any(|term| matches!(term.op, Op::Address(_))) {
            return Err(EquivError::DependsOnLayout);
        }
        let Lowering { variables, variable_definitions, .. } = lowering;
        Ok(Query {
            pair,
            variables: variables.into_values().collect(),
            step_limit: domain.step_limit,
            variable_definitions,
        })
    }

    /// The symbols that have a range in the domain, but on which neither expression depends.
    pub fn unused_symbols(&self) -> impl Iterator<Item = &str> {
        self.variables.iter().filter(|variable| !variable.is_used).map(|variable| &*variable.name)
    }

    pub(super) fn to_cell(&self) -> Cell {
        self.variables.iter().map(|variable| variable.range).collect()
    }
}

impl Lowering {
    fn has_declared_range(&self, resolver: &Resolver, id: SymbolId) -> bool {
        let name = resolver.definition_name(id);
        let index = self.variables.get_index_of(&*make_variable_key(resolver, &name));
        index.is_some_and(|index| index < self.declared_count) && !name.is_empty()
    }

    /// Whether `id` is a variable, unless it depends on another one.
    fn is_input(&self, resolver: &Resolver, id: SymbolId) -> bool {
        let name = resolver.definition_name(id);
        let is_final_assignment = || {
            resolver.find_name(&name).is_some_and(|name| resolver.is_assigned(name))
                && resolver.lookup_term(&name) == Some(Term::Definition(id))
        };
        self.has_declared_range(resolver, id)
            || resolver.is_undefined(Term::Definition(id))
            || (find_resource(&name).is_some()
                && is_final_assignment()
                && !resolver.is_bound(&name)
                && !resolver.is_label(&name))
    }

    /// The definitions that depend on a binding, on a declared range, or on an input that `terms` use directly.
    fn collect_dependents(&self, resolver: &Resolver, terms: [Term; 2]) -> HashSet<SymbolId> {
        let roots = || terms.into_iter().filter_map(Term::definition);
        let list_operands = |id| resolver.formula(id).iter().filter_map(|node| node.symbol());
        let expanded = resolver.collect_dependencies(roots(), |id| !self.is_input(resolver, id));
        let direct_inputs: HashSet<SymbolId> =
            expanded.into_iter().flat_map(list_operands).filter(|&id| self.is_input(resolver, id)).collect();
        let mut dependents = HashSet::default();
        for id in resolver.collect_dependencies(roots(), |id| !self.has_declared_range(resolver, id)) {
            let is_source = |used| {
                direct_inputs.contains(&used)
                    || self.has_declared_range(resolver, used)
                    || resolver.is_bound(&resolver.definition_name(used))
            };
            if list_operands(id).any(|used| dependents.contains(&used) || is_source(used)) {
                dependents.insert(id);
            }
        }
        dependents
    }

    fn lower_side(
        &mut self,
        resolver: &Resolver,
        term: Term,
        dependents: &HashSet<SymbolId>,
    ) -> Result<Side, EquivError> {
        let is_expanded = |id| dependents.contains(&id) || !self.is_input(resolver, id);
        let definitions = resolver.collect_dependencies(term.definition(), is_expanded);
        // `None` until the definition is lowered, so that a cycle is detected.
        let mut lowered: HashMap<SymbolId, Option<TermId>> = definitions.iter().map(|&id| (id, None)).collect();
        let mut checks = Vec::new();
        for id in definitions {
            let value = match resolver.formula(id) {
                [] => self.lower_opaque_definition(resolver, id)?,
                formula => self.lower_formula(resolver, formula, &lowered, &mut checks)?,
            };
            lowered.insert(id, Some(value));
        }
        Ok(Side { value: self.lower_formula(resolver, &[term.to_node()], &lowered, &mut checks)?, checks })
    }

    fn lower_formula(
        &mut self,
        resolver: &Resolver,
        formula: &[Node],
        lowered: &HashMap<SymbolId, Option<TermId>>,
        checks: &mut Vec<TermId>,
    ) -> Result<TermId, EquivError> {
        let mut stack = Vec::new();
        for &node in formula {
            let first = stack.len() - node.operand_count();
            let value = match node {
                Node::Symbol(id) => match lowered.get(&id) {
                    Some(&Some(value)) => value,
                    Some(None) => return Err(make_definition_error(resolver, id)),
                    None => self.add_variable(resolver, id)?,
                },
                Node::Call { function, .. } if node.needs_gpu() && self.graph.gpu.is_none() => {
                    return Err(EquivError::MissingGpu(function.to_string()));
                }
                _ if node.is_address() => self.add_address(resolver, AddressKey::Node(node)),
                _ => {
                    let applied = self.graph.apply(node, &stack[first..]);
                    checks.extend(applied.check);
                    applied.value
                }
            };
            stack.truncate(first);
            stack.push(value);
        }
        stack.pop().ok_or(EquivError::Definition(ResolveError::Unreadable))
    }

    /// Lowers a definition without a formula, such as a label.
    fn lower_opaque_definition(&mut self, resolver: &Resolver, id: SymbolId) -> Result<TermId, EquivError> {
        match resolver.get_resolution(Term::Definition(id)) {
            Resolution::Known(value) => Ok(self.graph.add_constant(value)),
            Resolution::Unknown(bounds) if let Some((fragment, offset)) = bounds.address() => {
                let start = self.add_address(resolver, AddressKey::Fragment(fragment));
                Ok(self.graph.add_sum(offset, [(start, 1)]))
            }
            Resolution::Unknown(_) => Ok(self.add_address(resolver, AddressKey::Node(Node::Symbol(id)))),
            Resolution::Failed(_) => Err(make_definition_error(resolver, id)),
        }
    }

    fn add_address(&mut self, resolver: &Resolver, key: AddressKey) -> TermId {
        let (index, _) = self.addresses.insert_full((resolver, key));
        self.graph.intern(Op::Address(index), &[], Bounds::ANY)
    }

    fn add_variable(&mut self, resolver: &Resolver, id: SymbolId) -> Result<TermId, EquivError> {
        let name = resolver.definition_name(id);
        let key = make_variable_key(resolver, &name);
        let index = match self.variables.get_index_of(&*key) {
            Some(index) => index,
            None => {
                let range = match (find_resource(&name), self.policy) {
                    (Some(resource), _) => get_default_range(resource, self.graph.gpu)
                        .ok_or_else(|| EquivError::MissingGpu(truncate_for_message(&key)))?,
                    (None, SymbolPolicy::Unconstrained) => [i64::MIN, i64::MAX],
                    (None, SymbolPolicy::Declared) => return Err(EquivError::MissingRange(truncate_for_message(&key))),
                };
                let variable = Variable { name: text_of(&key).into_owned(), range, is_used: true };
                self.variables.insert_full(key.into(), variable).0
            }
        };
        self.variables[index].is_used = true;
        self.variable_definitions.insert(id);
        Ok(self.graph.add_variable(index, self.variables[index].range))
    }
}

fn make_definition_error(resolver: &Resolver, id: SymbolId) -> EquivError {
    let error = resolver.get_resolution(Term::Definition(id)).error();
    EquivError::Definition(error.map_or(ResolveError::Unreadable, |error| resolver.get_error(error)))
}
