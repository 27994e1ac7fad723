//! Resolves the symbols that instructions refer to into calls between the functions of a module.

use foldhash::HashMap;

use crate::ir::{Call, Code, FunctionId, Functions, InlineName, ReferenceKind, SymbolReference};

/// Declares the function of each reference that is not tentative. Returns true if a reference is a branch.
pub(crate) fn intern_references<'c>(functions: &mut Functions, codes: impl Iterator<Item = &'c mut Code>) -> bool {
    let mut has_branches = false;
    for reference in codes.flat_map(|code| &mut code.references) {
        has_branches |= reference.kind == ReferenceKind::Branch;
        reference.function = (!reference.is_tentative).then(|| functions.intern(&reference.name));
    }
    has_branches
}

/// `label_owners` has the function that contains each non-local label.
pub(crate) fn resolve_references(functions: &mut Functions, label_owners: &HashMap<InlineName, FunctionId>) {
    for caller in 0..functions.len() {
        let Some(code) = &mut functions[caller].code else { continue };
        let mut references = std::mem::take(&mut code.references);
        references.sort_by_key(|reference| reference.kind == ReferenceKind::Branch);
        let (mut calls, mut untraced) = (Vec::new(), Vec::new());
        for SymbolReference { name, function, origin, kind, .. } in references {
            let callee = match kind {
                // A branch into another function runs that function's code in the caller's registers.
                ReferenceKind::Branch => label_owners.get(&name).copied().filter(|&owner| owner != caller),
                _ => function.or_else(|| functions.find(&name)),
            };
            let Some(callee) = callee else { continue };
            match kind {
                ReferenceKind::AddressTaken => functions[callee].is_address_taken = true,
                ReferenceKind::Unused => untraced.push(Call { callee, origin }),
                _ => calls.push(Call { callee, origin }),
            }
            if let ReferenceKind::Call(link_sgpr) = kind {
                functions[callee].return_address_sgprs.insert(link_sgpr);
            }
        }
        if let Some(code) = &mut functions[caller].code {
            (code.calls, code.untraced) = (calls, untraced);
        }
    }
    for id in 0..functions.len() {
        if let Some(owner) = functions[id].shares_code_with {
            functions[id].code = functions[owner].code.clone();
        }
    }
    // A jump through the SGPRs in which callers pass the return address is a return, and not an indirect call.
    for function in functions.iter_mut() {
        if let Some(code) = &mut function.code
            && code.indirect_targets.is_covered_by(function.return_address_sgprs)
        {
            code.indirect_call = None;
        }
    }
}
