//! Properties of a function that are aggregated over its transitive callees.

use super::graph::{CallGraph, Node, NodeKind};
use crate::ir::{Allocas, Function, Module};
use crate::isa::RegisterKind;

const MAX_UNDEFINED_CALLEES: usize = 6;

/// Aggregated over a node and all nodes reachable from it.
#[derive(Clone, Debug, Default)]
pub(in crate::kernel) struct Reachability {
    pub accesses_lds: bool,
    pub max_lds_address: Option<u32>,
    /// The wrapping sums of the functions' fields, which count a function once for each path to it.
    pub allocas: Allocas,
    pub constant_checksum: u32,
    pub callee_hash: u32,
    /// Whether some call is indirect or external, so that the compiler could not resolve it.
    pub has_external_call: bool,
    /// Whether some callee is defined in another module of the graph.
    pub calls_other_module: bool,
    /// Whether some indirect call may target code outside the inputs.
    pub has_unresolved_indirect_call: bool,
    /// Whether the spills of some non-kernel function cannot be counted.
    pub has_uncounted_spills: bool,
    /// Whether that is so for a function that is reached, rather than only for the unknown target of an indirect call.
    pub has_opaque_callee: bool,
    /// Up to `MAX_UNDEFINED_CALLEES` functions that no module defines.
    pub undefined_callees: Vec<Node>,
}

impl Reachability {
    fn merge(&mut self, other: &Reachability) {
        self.accesses_lds |= other.accesses_lds;
        self.max_lds_address = self.max_lds_address.max(other.max_lds_address);
        self.allocas.checksum = self.allocas.checksum.wrapping_add(other.allocas.checksum);
        self.allocas.max_size = self.allocas.max_size.wrapping_add(other.allocas.max_size);
        self.allocas.is_untraced |= other.allocas.is_untraced;
        self.constant_checksum = self.constant_checksum.wrapping_add(other.constant_checksum);
        self.callee_hash = self.callee_hash.wrapping_add(other.callee_hash);
        self.has_external_call |= other.has_external_call;
        self.calls_other_module |= other.calls_other_module;
        self.has_unresolved_indirect_call |= other.has_unresolved_indirect_call;
        self.has_uncounted_spills |= other.has_uncounted_spills;
        self.has_opaque_callee |= other.has_opaque_callee;
        for node in &other.undefined_callees {
            if self.undefined_callees.len() < MAX_UNDEFINED_CALLEES && !self.undefined_callees.contains(node) {
                self.undefined_callees.push(*node);
            }
        }
    }
}

/// Unless spills are inferred, only compiler comments distinguish one from another use of the stack or of an AGPR.
pub(super) fn has_countable_spills(module: &Module, function: &Function) -> bool {
    function.instructions().is_some_and(|code| {
        module.producer.has_comments
            || code.has_inferred_spills
            || !(code.accesses_stack || code.named(RegisterKind::Agpr).count > 0)
    })
}

pub(super) fn compute_reachability(modules: &[Module], graph: &CallGraph, is_linked: bool) -> Vec<Reachability> {
    let summarize_node = |node| match graph.kind(node) {
        NodeKind::Function(func_ref) => {
            let (module, function) = (&modules[func_ref.module], &modules[func_ref.module].functions[func_ref.id]);
            let is_external = |callee| graph.function(callee).is_some_and(|callee| callee.module != func_ref.module);
            Reachability {
                accesses_lds: function.code.as_ref().is_some_and(|code| code.accesses_lds),
                max_lds_address: function.code.as_ref().and_then(|code| code.max_lds_address),
                allocas: function.code.as_ref().map(|code| code.allocas).unwrap_or_default(),
                constant_checksum: function.code.as_ref().map_or(0, |code| code.constant_checksum),
                callee_hash: function.code.as_ref().map_or(0, |code| code.callee_hash),
                has_external_call: !function.is_defined || graph.callees(node).any(is_external),
                calls_other_module: graph.callees(node).any(is_external),
                has_unresolved_indirect_call: false,
                has_uncounted_spills: !function.is_kernel && !has_countable_spills(module, function),
                has_opaque_callee: !function.is_kernel && !has_countable_spills(module, function),
                undefined_callees: if function.is_defined { Vec::new() } else { vec![node] },
            }
        }
        NodeKind::IndirectCall => {
            let is_unresolved = !is_linked || graph.callees(node).next().is_none();
            Reachability {
                has_external_call: true,
                has_unresolved_indirect_call: is_unresolved,
                has_uncounted_spills: is_unresolved,
                has_opaque_callee: graph.callees(node).next().is_none(),
                ..Reachability::default()
            }
        }
        _ => Reachability::default(),
    };
    graph.fold_reachable(summarize_node, Reachability::merge)
}
