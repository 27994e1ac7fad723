//! Traces a count through the call graph to the function that determines it.

use super::explanation::{CallChainEntry, Cause, SecondLargest};
use super::reachable::find_unresolved_call;
use crate::ir::{Interval, Quantity};
use crate::kernel::calls::{CallChain, EdgeKind, FunctionRef, Propagation};
use crate::kernel::program::Image;
use crate::names::demangle;

/// The counts that an explanation traces.
pub(super) const TRACED_QUANTITIES: [Quantity; 4] =
    [Quantity::Vgprs, Quantity::Agprs, Quantity::NumberedSgprs, Quantity::Scratch];

pub(super) struct CauseQuery<'i> {
    pub image: &'i Image,
    pub function: FunctionRef,
    /// If set, no advice is given to reduce a function's registers.
    pub has_spills: bool,
}

impl CauseQuery<'_> {
    /// Traces `quantity` through the compiler's resource symbols, or their link-time equivalents.
    pub fn trace_symbols(&self, quantity: Quantity) -> Option<Cause> {
        let value = self.image.get_inclusive_usage(self.function, quantity)?;
        let propagation = self.image.get_propagation(quantity);
        let (mut cause, dominant) = self.build_cause(&propagation, value);
        if value.lower_bound() > 0 && (quantity == Quantity::Scratch || (!self.has_spills && cause.assumed.is_none())) {
            cause.second_largest = self.find_second_largest(&propagation, dominant?);
        }
        Some(cause)
    }

    /// Traces `quantity` through the registers that instructions reference.
    pub fn trace_instructions(&self, quantity: Quantity) -> Option<Cause> {
        let (image, kind) = (self.image, quantity.register_kind()?);
        let code = image.function(self.function).code.as_ref()?;
        let (node, referenced) = (image.node(self.function), code.named(kind));
        let propagation = image.calls.get_register_propagation(&image.modules, kind);
        let propagation = propagation.with_exclusive(node, Interval::from_constant(referenced.count));
        let total = propagation.inclusive(node);
        let total = if code.names_all_registers() { total } else { total.without_upper_bound() };
        let (mut cause, _) = self.build_cause(&propagation, total);
        if let Some(first_entry) =
            cause.chain.first_mut().filter(|_| referenced.count > 0 && referenced.origin.line > 0)
        {
            let location = image.module(self.function).sources.get_location(referenced.origin);
            (first_entry.file, first_entry.line) = (Some(location.file), Some(location.line));
        }
        Some(cause)
    }

    fn trace_chain(&self, propagation: &Propagation) -> (CallChain, usize) {
        let chain = propagation.trace_chain(self.image.node(self.function));
        let get_frame =
            |&index: &usize| propagation.exclusive(self.image.node(chain.entries[index].0)).map(Interval::lower_bound);
        let largest_frame =
            (0..chain.entries.len()).filter(|_| propagation.quantity == Quantity::Scratch).max_by_key(get_frame);
        let dominant_index = largest_frame.unwrap_or(chain.entries.len().saturating_sub(1));
        (chain, dominant_index)
    }

    fn build_cause(&self, propagation: &Propagation, value: Interval) -> (Cause, Option<FunctionRef>) {
        let (CallChain { entries, ends_at_maximum }, dominant_index) = self.trace_chain(propagation);
        let chain: Vec<CallChainEntry> =
            entries.iter().map(|&(function, via)| self.build_chain_entry(propagation, function, via)).collect();
        let assumed = match propagation.quantity {
            Quantity::Scratch => {
                Some(chain.iter().filter_map(|entry| entry.own).fold(value.lower_bound(), i64::saturating_sub))
            }
            _ => ends_at_maximum.then_some(value.lower_bound()),
        };
        let unresolved_index =
            entries.iter().position(|entry| matches!(entry.1, EdgeKind::ModuleMaximum | EdgeKind::Pointer));
        let unresolved_index = unresolved_index.or(ends_at_maximum.then_some(entries.len()));
        let caller = unresolved_index.and_then(|index| entries.get(index.checked_sub(1)?));
        let quantity = propagation.quantity;
        let cause = Cause {
            resource: if quantity == Quantity::NumberedSgprs { Quantity::Sgprs } else { quantity },
            value,
            chain,
            culprit: dominant_index,
            unresolved_call: caller.and_then(|&(caller, _)| find_unresolved_call(self.image, caller, true)),
            assumed: assumed.filter(|&assumed| assumed > 0),
            second_largest: None,
        };
        (cause, entries.get(dominant_index).map(|entry| entry.0))
    }

    fn build_chain_entry(&self, propagation: &Propagation, func_ref: FunctionRef, via: EdgeKind) -> CallChainEntry {
        let (function, name) = (self.image.function(func_ref), self.image.format_name(func_ref));
        let origin = function.symbols.get_entry(propagation.quantity).map_or(function.origin, |entry| entry.origin);
        let sources = &self.image.module(func_ref).sources;
        let file = function.is_defined.then(|| sources.file(origin).to_owned());
        let line = Some(origin.line).filter(|&line| function.is_defined && line > 0);
        let own = propagation.exclusive(self.image.node(func_ref)).and_then(Interval::known);
        CallChainEntry { demangled: demangle(&name), name, via, own, file, line }
    }

    fn find_second_largest(&self, propagation: &Propagation, dominant: FunctionRef) -> Option<SecondLargest> {
        let CauseQuery { image, function, .. } = *self;
        let reduced = propagation.with_exclusive(image.node(dominant), Interval::ZERO);
        let ((chain, position), value) = (self.trace_chain(&reduced), reduced.inclusive(image.node(function)));
        let next = Some(chain.entries.get(position)?.0)
            .filter(|&next| reduced.exclusive(image.node(next)).is_some_and(|usage| usage.lower_bound() > 0))?;
        let resources = image.compute_resources_assuming(function, reduced.quantity, Some(value));
        let occupancy = image.analyze_occupancy(function, &resources).and_then(|analysis| analysis.waves.known());
        Some(SecondLargest { name: image.format_name(next), value, occupancy })
    }
}
