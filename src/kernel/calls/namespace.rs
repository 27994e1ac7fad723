//! Symbol resolution across modules: local, global and weak definitions, and aliases.

use foldhash::HashMap;

use super::graph::FunctionRef;
use crate::ir::{Function, Linkage, Module};

/// Which inputs a call graph covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::kernel) enum Scope {
    /// One module.
    #[default]
    Module,
    /// Modules that call each other. Other code may still be linked to them.
    Callees,
    /// The whole program (`--link`).
    Program,
}

const MAX_ALIAS_DEPTH: usize = 16;

/// `(gpu, xnack, name)`: code for different GPUs or xnack modes is never linked together.
pub(super) type SymbolKey<'m> = (Option<&'static str>, Option<bool>, &'m [u8]);

pub(super) fn make_symbol_key<'m>(module: &Module, name: &'m [u8]) -> SymbolKey<'m> {
    (module.target.gpu.map(|gpu| gpu.name()), module.target.features.xnack, name)
}

#[derive(Clone, Copy)]
struct Export {
    function: FunctionRef,
    linkage: Linkage,
    /// Whether another module also has a strong definition.
    is_ambiguous: bool,
}

/// Several modules have a strong definition of the symbol.
pub(super) struct AmbiguousSymbol;

pub(super) struct Namespace<'m> {
    modules: &'m [Module],
    scope: Scope,
    exports: HashMap<SymbolKey<'m>, Export>,
}

/// A symbol without `.globl` or `.weak` is local if its module defines it.
pub(in crate::kernel) fn get_linkage(function: &Function) -> Linkage {
    let has_body = function.code.is_some() || function.alias_of.is_some();
    function.linkage.unwrap_or(if has_body { Linkage::Local } else { Linkage::Global })
}

pub(in crate::kernel) fn has_definition(function: &Function) -> bool {
    function.is_defined || function.alias_of.is_some()
}

impl<'m> Namespace<'m> {
    pub fn new(modules: &'m [Module], scope: Scope) -> Namespace<'m> {
        let mut exports = HashMap::<SymbolKey<'m>, Export>::default();
        for (module, contents) in modules.iter().enumerate().filter(|_| modules.len() > 1) {
            for (id, function) in contents.functions.iter() {
                let linkage = get_linkage(function);
                if !has_definition(function) || linkage == Linkage::Local {
                    continue;
                }
                let export = Export { function: FunctionRef { module, id }, linkage, is_ambiguous: false };
                let selected = exports.entry(make_symbol_key(contents, contents.functions.name(id))).or_insert(export);
                if linkage == Linkage::Global && selected.function != export.function {
                    if selected.linkage == Linkage::Weak { *selected = export } else { selected.is_ambiguous = true }
                }
            }
        }
        Namespace { modules, scope, exports }
    }

    /// Returns the definition that overrides or implements `function`, or `function` itself if there is none.
    pub fn find_definition(&self, function: FunctionRef) -> Result<FunctionRef, AmbiguousSymbol> {
        let module = &self.modules[function.module];
        let local = &module.functions[function.id];
        let is_overridable = || get_linkage(local) == Linkage::Weak && self.scope == Scope::Program;
        if self.exports.is_empty() || (has_definition(local) && !is_overridable()) {
            return Ok(function);
        }
        let (gpu, xnack, name) = make_symbol_key(module, module.functions.name(function.id));
        let compatible_xnack = [xnack, None, xnack.or(Some(true)), xnack.or(Some(false))];
        match compatible_xnack.into_iter().find_map(|xnack| self.exports.get(&(gpu, xnack, name))) {
            Some(export) if export.is_ambiguous => Err(AmbiguousSymbol),
            found => Ok(found.map_or(function, |export| export.function)),
        }
    }

    /// Resolves a call to `name` through aliases. The result is undefined if no module defines it.
    pub fn resolve(&self, mut name: FunctionRef) -> Result<FunctionRef, AmbiguousSymbol> {
        for _ in 0..MAX_ALIAS_DEPTH {
            name = self.find_definition(name)?;
            let function = &self.modules[name.module].functions[name.id];
            match function.alias_of.filter(|_| !function.is_defined) {
                Some(id) => name.id = id,
                None => break,
            }
        }
        Ok(name)
    }
}
