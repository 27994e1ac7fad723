//! GPU code whose machine code is in another file: bitcode before linking, or code that was moved to a kpack archive.

use foldhash::HashSet;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::ir::{HipUnitId, Module, Stage};

/// The input that would contain the machine code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Replacement {
    /// A module that was compiled from this translation unit.
    HipUnit(HipUnitId),
    /// Assembly or a linked file. Without a unit id, nothing more specific can be required.
    LinkedOrAssembly,
    Linked,
    Kpack,
}

pub(super) struct UncompiledCode {
    /// `None` if the container does not name it.
    pub gpu: Option<&'static str>,
    pub replacement: Replacement,
    pub error: Diagnostic,
}

/// Reports each of `uncompiled` as an error if no replacement is loaded, and as a warning if the match is uncertain.
pub(super) fn report_uncompiled<'m>(
    uncompiled: Vec<UncompiledCode>,
    modules: impl Iterator<Item = &'m Module>,
    diagnostics: &mut Diagnostics,
) {
    let mut available = HashSet::default();
    for module in modules.filter(|_| !uncompiled.is_empty()) {
        let has_functions = !module.order.is_empty();
        let is_linked = matches!(module.stage, Stage::CodeObject | Stage::Bundle | Stage::Linked | Stage::Package);
        let is_host_object = matches!(module.stage, Stage::HostObject | Stage::Archive);
        let by_stage = [
            (Replacement::LinkedOrAssembly, has_functions && !is_host_object),
            (Replacement::Linked, has_functions && is_linked),
            (Replacement::Kpack, module.stage == Stage::Package),
        ];
        let by_stage = by_stage.into_iter().filter_map(|(replacement, applies)| applies.then_some(replacement));
        for replacement in module.hip_unit_ids.iter().copied().map(Replacement::HipUnit).chain(by_stage) {
            available.extend([(None, replacement), (module.target.gpu.map(|gpu| gpu.name()), replacement)]);
        }
    }
    for UncompiledCode { gpu, replacement, error } in uncompiled {
        match (available.contains(&(gpu, replacement)), replacement) {
            (true, Replacement::HipUnit(_)) => {}
            (true, _) => diagnostics.push(error.into_warning()),
            (false, _) => diagnostics.push(error),
        }
    }
}
