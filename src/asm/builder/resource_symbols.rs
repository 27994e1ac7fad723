//! Records assignments to resource symbols such as `f.num_vgpr`. A formula in one of the compiler's forms is decomposed
//! into the function's exclusive usage and its callees.

use super::reported_values::make_reported_value;
use crate::asm::reader::Context;
use crate::expr::{self, BinaryOp, Node, Tree};
use crate::ir::{Call, Derivation, FunctionId, Functions, Module, Quantity};
use crate::resolver::{Formula, Origin, Term};

/// The function that owns the resource symbols with `stem`. The name of a private function keeps its `.L` prefix.
fn find_owner(functions: &mut Functions, stem: &[u8]) -> FunctionId {
    match stem.strip_prefix(b".L") {
        Some(unprefixed) => functions.find(stem).unwrap_or_else(|| functions.intern(unprefixed)),
        None => functions.intern(stem),
    }
}

/// The index in `nodes` of the constant for the function's exclusive usage, if any. The outer `None` means that the
/// formula is not in a form that the compiler emits.
fn find_exclusive_constant(nodes: &[Node], quantity: Quantity) -> Option<Option<usize>> {
    let is_leaf = |node: &Node| matches!(node, Node::Number(_) | Node::Symbol(_));
    let is_number = |&position: &usize| matches!(nodes[position], Node::Number(_));
    let is_combining =
        |node: &Node| matches!(node, Node::Call { function: expr::Function::Max | expr::Function::Or, .. });
    match nodes {
        [Node::Symbol(_)] => Some(None),
        [operands @ .., last] if is_combining(last) && operands.iter().all(is_leaf) => {
            Some((0..operands.len()).find(is_number).filter(|_| quantity != Quantity::Scratch || operands.len() == 1))
        }
        _ if quantity == Quantity::Scratch => {
            let mut sums =
                (0..nodes.len()).filter(|&position| !is_leaf(&nodes[position]) && !is_combining(&nodes[position]));
            let sum = sums
                .next()
                .filter(|&sum| matches!(nodes[sum], Node::Binary(BinaryOp::Add, _)) && sums.next().is_none())?;
            Tree::new(nodes).operands_reversed(sum).find(is_number).map(Some)
        }
        _ => None,
    }
}

#[derive(Default)]
pub(super) struct ResourceSymbols {
    /// The function whose symbol was assigned last, with the stem of that symbol.
    last_function: Option<(FunctionId, Vec<u8>)>,
    callees: Vec<Call>,
    /// Those of the preceding formula. Each formula of a function has the same callees, which saves their lookups.
    previous_callees: Vec<Call>,
    pub has_symbols: bool,
}

impl ResourceSymbols {
    /// Records the assignment of `term` to `name`. Returns the owning function if `name` is a resource symbol.
    #[inline]
    pub fn record_assignment(
        &mut self,
        module: &mut Module,
        name: &[u8],
        term: Term,
        origin: impl FnOnce() -> Origin,
    ) -> Option<(FunctionId, Quantity, Origin)> {
        let Some((stem, quantity)) = Quantity::split_symbol(name) else {
            let quantity = Quantity::from_module_maximum(name)?;
            module.maxima.set(quantity, make_reported_value(term, origin()));
            self.has_symbols = true;
            return None;
        };
        let id = match &mut self.last_function {
            Some((id, last_stem)) if last_stem == stem => *id,
            latest => {
                let (id, last_stem) = latest.get_or_insert_default();
                stem.clone_into(last_stem);
                *id = find_owner(&mut module.functions, stem);
                *id
            }
        };
        let origin = origin();
        module.functions[id].symbols.set(quantity, make_reported_value(term, origin));
        self.has_symbols = true;
        Some((id, quantity, origin))
    }

    /// Decomposes the formula that was just assigned to the `quantity` symbol of function `id`.
    pub fn decompose_formula(
        &mut self,
        context: &Context<'_>,
        module: &mut Module,
        (id, quantity, origin): (FunctionId, Quantity, Origin),
    ) {
        let (nodes, resolver) = (context.formula().nodes(), &context.unit.resolver);
        if module.functions[id].find_derivation(quantity).is_some() {
            module.functions[id].derivations.retain(|earlier| earlier.quantity != quantity);
            module.functions[id].set_counted_callees(quantity, &[]);
        }
        if let [] | [Node::Number(_)] = nodes {
            return;
        }
        let exclusive_index = find_exclusive_constant(nodes, quantity);
        let mut derivation = Derivation { quantity, exclusive: 0, assumed: None, uses_module_maximum: false };
        let mut is_compiler_form = exclusive_index.is_some();
        std::mem::swap(&mut self.callees, &mut self.previous_callees);
        self.callees.clear();
        for (position, &node) in nodes.iter().enumerate() {
            match node {
                Node::Number(number) if exclusive_index == Some(Some(position)) => derivation.exclusive = number,
                Node::Number(number) => derivation.assumed = derivation.assumed.max(Some(number)),
                Node::Symbol(symbol) => {
                    let name = resolver.name(Formula::name_id(symbol));
                    if let Some((stem, used)) = Quantity::split_symbol(&name) {
                        let callee = match self.previous_callees.get(self.callees.len()) {
                            Some(previous) if module.functions.name(previous.callee) == stem => previous.callee,
                            _ => find_owner(&mut module.functions, stem),
                        };
                        is_compiler_form &= used == quantity && callee != id;
                        self.callees.push(Call { callee, origin });
                    } else if Quantity::from_module_maximum(&name) == Some(quantity) {
                        derivation.uses_module_maximum = true;
                    } else if let Some(number) =
                        resolver.known_value(Formula::name_id(symbol)).filter(|_| quantity != Quantity::Scratch)
                    {
                        (derivation.exclusive, module.has_custom_formulas) = (derivation.exclusive.max(number), true);
                    } else {
                        is_compiler_form = false;
                    }
                }
                _ => {}
            }
        }
        module.has_custom_formulas |= !is_compiler_form;
        if is_compiler_form {
            module.functions[id].add_derivation(derivation);
            module.functions[id].set_counted_callees(quantity, &self.callees);
        }
    }
}
