//! A kernel's static and dynamic LDS, and the variables that symbols or debug information name.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::explanation::{LdsUsage, LdsVariable};
use crate::ir::{Interval, Quantity};
use crate::kernel::calls::{FunctionRef, NAMED_BARRIER};
use crate::kernel::options::Options;
use crate::kernel::program::Image;
use crate::kernel::report::Kernel;
use crate::names::demangle;
use crate::text::text_of;

/// Returns `None` if the kernel uses no LDS. `reachable` contains `kernel` and its transitive callees.
pub(super) fn explain_lds(
    image: &Image,
    kernel: FunctionRef,
    row: &Kernel,
    reachable: &[FunctionRef],
    options: &Options,
) -> Option<LdsUsage> {
    let dynamic_bytes = (!row.awaits_dynamic_lds).then(|| row.dynamic_lds.unwrap_or(0));
    let mut variables = collect_symbol_variables(image, reachable);
    let is_empty = row.range(Quantity::Lds) == Interval::ZERO && dynamic_bytes == Some(0) && variables.is_empty();
    if row.is_function || is_empty {
        return None;
    }
    if let Some(static_bytes @ 1..) = row.lds.filter(|_| variables.is_empty()) {
        variables = collect_debug_variables(image, kernel, reachable, static_bytes, options);
    }
    variables.sort_by_key(|variable| Reverse(variable.bytes));
    let dynamic_address = image.find_dynamic_lds_address(kernel, &image.compute_resources(kernel));
    Some(LdsUsage { static_bytes: row.lds, dynamic_bytes, dynamic_address, variables })
}

/// The `.amdgpu_lds` variables that the link info of `reachable` uses, or all of them if the image has one kernel.
fn collect_symbol_variables(image: &Image, reachable: &[FunctionRef]) -> Vec<LdsVariable> {
    let declared = || image.modules.iter().flat_map(|module| &module.lds_variables);
    let mut sizes = HashMap::<&[u8], i64>::default();
    // A module that only refers to a variable declares it with size 0.
    for variable in declared().filter(|variable| variable.size > 0) {
        sizes.insert(&variable.name, variable.size);
    }
    let link_infos =
        Vec::from_iter(reachable.iter().filter_map(|&func_ref| image.function(func_ref).link_info.as_ref()));
    let used: HashSet<_> = link_infos.iter().flat_map(|info| &info.lds_uses).collect();
    let uses_all = link_infos.is_empty() && image.kernels().nth(1).is_none();
    declared()
        .filter(|variable| (uses_all || used.contains(&variable.name)) && !variable.name.starts_with(NAMED_BARRIER))
        .filter_map(|variable| sizes.remove_entry(&*variable.name))
        .map(|(name, bytes)| LdsVariable { name: demangle(&text_of(name)), bytes, function: None })
        .collect()
}

#[cfg(feature = "binaries")]
fn collect_debug_variables(
    image: &Image,
    kernel: FunctionRef,
    reachable: &[FunctionRef],
    static_bytes: i64,
    options: &Options,
) -> Vec<LdsVariable> {
    use crate::object::{DeclaredVariable, find_lds_variables, for_each_code_object};

    let (module, context) = (image.module(kernel), image.context(kernel));
    let functions: HashSet<&[u8]> = reachable.iter().map(|&func_ref| image.name(func_ref)).collect();
    let declared: Vec<DeclaredVariable> = if context.is_binary {
        let found = for_each_code_object(&context.input.source, |object| {
            if object.member() != module.member.as_deref().unwrap_or_default() {
                return Ok(Vec::new());
            }
            object.with_debug_sections(|section| find_lds_variables(section, &functions))
        });
        found.into_iter().filter_map(|found| found.result.ok()).find(|found| !found.is_empty()).unwrap_or_default()
    } else if !module.producer.has_debug_info {
        Vec::new()
    } else {
        let sections =
            crate::asm::assemble_debug_sections(&context.input.source, &context.build_reader_options(options), module);
        find_lds_variables(&|name| sections.get(name).map(Vec::as_slice), &functions)
    };
    // DWARF does not record which kernels use a file-scope variable, so those count only if the sizes then add up.
    let total_bytes = declared.iter().fold(0i64, |sum, variable| sum.saturating_add(variable.bytes));
    declared
        .into_iter()
        .filter(|variable| variable.function.is_some() || total_bytes == static_bytes)
        .map(|DeclaredVariable { name, bytes, function }| LdsVariable { name, bytes, function })
        .collect()
}

#[cfg(not(feature = "binaries"))]
fn collect_debug_variables(_: &Image, _: FunctionRef, _: &[FunctionRef], _: i64, _: &Options) -> Vec<LdsVariable> {
    Vec::new()
}
