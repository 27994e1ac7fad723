//! Overrides: bindings of resource symbols. They are applied to the call graph, and also to the source text if a
//! conditional or a hand-written formula may depend on them.

use super::image::Image;
use super::loaded_input::UnmatchedBindings;
use crate::asm::{self, Binding, Unit};
use crate::diagnostic::{Diagnostics, ErrorKind};
use crate::expr::{Bindings, Value};
use crate::ir::{Interval, Quantity, is_resource_symbol};
use crate::kernel::calls::{Node, NodeKind, Propagation};
use crate::kernel::options::{Options, is_override};
use crate::names::lookup_name;
use crate::resolver::ResolveError;
use crate::text::text_of;

impl Image {
    /// The name of the resource symbol or module maximum for `node`.
    fn get_symbol_name(&self, propagation: &Propagation, node: Node) -> Option<Vec<u8>> {
        match propagation.graph().kind(node) {
            NodeKind::Function(func_ref) => {
                propagation.exclusive(node).and(propagation.quantity.make_symbol_name(self.name(func_ref)))
            }
            NodeKind::ModuleMaximum(module) => {
                let is_referenced = self.modules[module].maxima.contains_key(propagation.quantity)
                    || propagation.exclusive(node).is_some();
                propagation.quantity.module_maximum_symbol().filter(|_| is_referenced).map(Vec::from)
            }
            _ => None,
        }
    }

    /// Returns the propagation that contains the resource symbol `query`, and the symbol's nodes.
    pub fn find_resource_symbol(&self, query: &str) -> Result<(Propagation, Vec<Node>), ErrorKind> {
        let quantity = Quantity::split_symbol(query.as_bytes()).map(|(_, quantity)| quantity);
        let quantity =
            quantity.or_else(|| Quantity::from_module_maximum(query.replace("amdgcn.", "amdgpu.").as_bytes()));
        let propagation = self.get_propagation(quantity.unwrap_or(Quantity::Vgprs));
        let nodes = 0..propagation.graph().len();
        let symbols = Vec::from_iter(nodes.filter_map(|node| Some((node, self.get_symbol_name(&propagation, node)?))));
        let name = lookup_name(query, symbols.iter().map(|(_, symbol)| symbol))?;
        let nodes = symbols.iter().filter(|(_, symbol)| symbol == name.as_bytes()).map(|&(node, _)| node).collect();
        Ok((propagation, nodes))
    }

    /// Symbols evaluate to their values before the override, so `f.num_vgpr=f.num_vgpr+8` is not a cycle.
    fn evaluate_binding(&self, binding: &Binding, units: &[Unit]) -> Result<Value, ErrorKind> {
        let mut values = Bindings::new();
        for name in binding.expr.symbols() {
            let in_graph = is_resource_symbol(name.as_bytes()).then(|| self.find_resource_symbol(&name).ok()).flatten();
            let in_text = || {
                let mut resolvers = units.iter().map(|unit| &unit.resolver);
                resolvers.find_map(|resolver| resolver.get_resolution(resolver.lookup_term(name.as_bytes())?).known())
            };
            let value = in_graph.map_or_else(in_text, |(usage, nodes)| usage.inclusive(*nodes.first()?).known());
            if let Some(value) = value {
                values.set(&name, value);
            }
        }
        let result = binding.expr.evaluate(&values);
        match result.map_err(|error| ErrorKind::Resolve(ResolveError::Arithmetic(error.kind)))? {
            Value::Known(number @ ..0) => Err(ErrorKind::NegativeCount(number)),
            value => Ok(value),
        }
    }

    /// Applies `binding`, and returns it with its expression evaluated.
    fn apply_override(&mut self, binding: &Binding, units: &[Unit]) -> Result<Binding, ErrorKind> {
        let (usage, expr) = match self.evaluate_binding(binding, units)? {
            Value::Known(number) => (Interval::from_constant(number), number.into()),
            Value::Unknown(unknown) => {
                self.unresolved_symbols.extend(unknown.reason.unbound);
                (Interval::from_bounds(unknown.min.max(0), unknown.max), unknown.expr)
            }
        };
        match self.find_resource_symbol(&binding.name) {
            Ok((mut propagation, nodes)) => {
                propagation.override_usage(&nodes, usage);
                self.recomputed.retain(|earlier| earlier.quantity != propagation.quantity);
                self.recomputed.push(propagation);
            }
            Err(error) => drop(asm::find_canonical_name(&binding.name, units.iter()).map_err(|_| error)?),
        }
        Ok(Binding { name: binding.name.clone(), expr })
    }

    /// New values for the symbols into which the compiler folded the usage of other functions.
    fn recompute_constants(&self) -> Vec<Binding> {
        let mut constants = Vec::new();
        let has_constants =
            |usage: &&Propagation| !self.is_linked() && usage.quantity.module_maximum_symbol().is_some();
        for propagation in self.recomputed.iter().filter(has_constants) {
            let (graph, quantity) = (propagation.graph(), propagation.quantity);
            let calls_literal = |node| graph.callees(node).any(|callee| graph.kind(callee) == NodeKind::Literal);
            for node in (0..graph.len()).filter(|&node| !propagation.is_overridden(node)) {
                let reported = match graph.kind(node) {
                    NodeKind::ModuleMaximum(module) => self.modules[module].maxima.known_value(quantity),
                    NodeKind::Function(id) if calls_literal(node) => self.function(id).symbols.known_value(quantity),
                    _ => None,
                };
                if let Some((old_value, value)) = reported.zip(propagation.inclusive(node).known())
                    && value != old_value
                    && let Some(symbol) = self.get_symbol_name(propagation, node)
                {
                    constants.push(Binding { name: text_of(&symbol).into_owned(), expr: value.into() });
                }
            }
        }
        constants
    }

    /// Applies the overrides in `options`. Returns the image and, if its text was reparsed, the new diagnostics.
    pub(super) fn with_overrides(
        mut self,
        units: &[Unit],
        options: &Options,
        unmatched: &mut UnmatchedBindings,
    ) -> (Image, Option<Diagnostics>) {
        let mut applied = Vec::<Binding>::new();
        for (index, binding) in options.asm.bindings.iter().enumerate().filter(|(_, binding)| is_override(binding)) {
            let bound = self.apply_override(binding, units);
            applied.retain(|earlier| bound.is_err() || earlier.name != binding.name);
            unmatched.record_result(index, bound.map(|binding| applied.push(binding)).err());
        }
        let substitutions = [applied.clone(), self.recompute_constants()].concat();
        self.contexts.iter_mut().for_each(|context| context.substitutions.clone_from(&substitutions));
        if applied.is_empty() || !self.modules.iter().any(|module| module.has_custom_formulas) {
            return (self, None);
        }
        let (mut image, diagnostics) = self.reparse(options);
        if image.is_linked() {
            applied.iter().for_each(|binding| drop(image.apply_override(binding, &[])));
        }
        (image, Some(diagnostics))
    }

    fn reparse(self, options: &Options) -> (Image, Diagnostics) {
        let Image { mut modules, contexts, scope, .. } = self;
        let (mut originals, mut diagnostics, mut last_input) =
            (foldhash::HashMap::default(), Diagnostics::default(), None);
        for (index, (module, context)) in modules.iter_mut().zip(&contexts).enumerate() {
            let (reparsed, errors) = context.reparse(options, false);
            if last_input.replace(context.input.source.name()) != Some(context.input.source.name()) {
                diagnostics.append(errors);
            }
            if let Some(reparsed) = reparsed.filter(|_| module.has_custom_formulas) {
                let original = std::mem::replace(module, reparsed.module);
                originals.insert(index, Image::from_module(original, context.clone()));
            }
        }
        let mut image = Image::new(modules, contexts, scope, &mut Diagnostics::default());
        image.original_modules = originals;
        (image, diagnostics)
    }
}
