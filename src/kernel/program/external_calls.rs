//! Groups the inputs that call each other, so that a callee among the inputs is followed without `--link`.

use foldhash::HashMap;
use petgraph::unionfind::UnionFind;
use smallvec::SmallVec;

use super::loaded_input::LoadedInput;
use crate::ir::{Linkage, Module, Stage};
use crate::kernel::calls::{Scope, get_linkage, has_definition};

/// A definition of an imported function in one of the inputs.
struct Definition {
    input_index: usize,
    xnack: Option<bool>,
    is_weak: bool,
    is_assembly: bool,
}

/// The names of the functions that `module` calls and does not define. Object linking requires `--link`.
fn list_imports(module: &Module) -> impl Iterator<Item = &[u8]> {
    let callers = module.functions.iter().filter(|(_, function)| function.link_info.is_none());
    let calls = callers.flat_map(|(_, function)| function.code.iter().flat_map(|code| &code.calls));
    let is_external = |&id: &usize| !has_definition(&module.functions[id]);
    let called = calls.map(|call| call.callee).filter(is_external).map(|id| module.functions.name(id));
    called.chain(module.undefined_symbols.iter().map(|name| &**name))
}

/// The names of the non-kernel functions that `module` exports, and whether each is weak.
fn list_exports(module: &Module) -> impl Iterator<Item = (&[u8], bool)> {
    let defined = module.functions.iter().filter(|(_, function)| has_definition(function) && !function.is_kernel);
    let defined = defined.filter(|(_, function)| get_linkage(function) != Linkage::Local);
    let named = defined.map(|(id, function)| (module.functions.name(id), get_linkage(function) == Linkage::Weak));
    named.chain(module.undecoded_functions.iter().map(|name| (&**name, false)))
}

/// Merges each input with those that uniquely define its callees, and records the callees that cannot be resolved.
pub(super) fn group_by_calls(mut inputs: Vec<LoadedInput>) -> Vec<(LoadedInput, Scope)> {
    let get_gpu = |module: &Module| module.target.gpu.map(|gpu| gpu.name());
    let modules = inputs.iter().enumerate().filter(|_| inputs.len() > 1).flat_map(|(input_index, input)| {
        input.modules.iter().enumerate().map(move |(module_index, (module, ..))| (input_index, module_index, module))
    });
    let mut definitions = HashMap::<_, SmallVec<[Definition; 1]>>::default();
    for (.., module) in modules.clone() {
        definitions.extend(list_imports(module).map(|name| ((get_gpu(module), name), SmallVec::new())));
    }
    for (input_index, _, module) in modules.clone().filter(|_| !definitions.is_empty()).collect::<Vec<_>>() {
        let (xnack, is_assembly) = (module.target.features.xnack, module.stage == Stage::Assembly);
        for (name, is_weak) in list_exports(module) {
            if let Some(found) = definitions.get_mut(&(get_gpu(module), name)) {
                found.push(Definition { input_index, xnack, is_weak, is_assembly });
            }
        }
    }
    let (mut groups, mut unresolved) = (UnionFind::new(inputs.len()), Vec::new());
    for (input_index, module_index, module) in modules {
        let (xnack, is_assembly) = (module.target.features.xnack, module.stage == Stage::Assembly);
        for name in list_imports(module) {
            // A build directory has each function as assembly and as an object; prefer the caller's stage.
            let candidates = definitions[&(get_gpu(module), name)].iter().filter(|definition| {
                definition.input_index != input_index
                    && definition.xnack.zip(xnack).is_none_or(|(defined_xnack, other)| defined_xnack == other)
            });
            let rank = |definition: &Definition| (definition.is_assembly != is_assembly, definition.is_weak);
            let best_rank = candidates.clone().map(rank).min();
            let mut best = candidates.filter(|definition| Some(rank(definition)) == best_rank);
            match (best.next(), best.next()) {
                (None, _) => {}
                (Some(only), None) if only.is_assembly && is_assembly => {
                    groups.union(input_index, only.input_index);
                }
                _ => unresolved.push((input_index, module_index, Box::<[u8]>::from(name))),
            }
        }
    }
    drop(definitions);
    for (input_index, module_index, name) in unresolved {
        inputs[input_index].modules[module_index].1.unfollowed_callees.push(name);
    }
    let mut merged = indexmap::IndexMap::<usize, Option<(LoadedInput, Scope)>>::new();
    for (input_index, input) in inputs.into_iter().enumerate() {
        let slot = merged.entry(groups.find_mut(input_index)).or_default();
        *slot = Some(match slot.take() {
            Some((earlier, _)) => (earlier.merge(input), Scope::Callees),
            None => (input, Scope::Module),
        });
    }
    merged.into_values().flatten().collect()
}
