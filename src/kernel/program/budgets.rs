//! Assigns each kernel its budget from the config.

use super::image::Image;
use super::selection::{SelectedFunction, SelectedFunctions};
use super::variants::{VariantKey, label_variants};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::kernel::config::EntryUsage;
use crate::kernel::error::KernelError;
use crate::kernel::options::Options;

/// Matches config entries against all kernels, regardless of the selection in `options`.
pub(super) fn assign_budgets(images: &mut [Image], options: &Options) -> EntryUsage {
    let (config, mut matched) = (&options.config, EntryUsage::default());
    if config.entries().is_empty() {
        return matched;
    }
    let kernels = SelectedFunctions::new(images, Image::is_kernel, &Options::default());
    let by_name = kernels.map_names(|name, demangled| config.find_entries_by_name(name, demangled));
    let has_variants = config.entries().iter().any(|entry| entry.variant.is_some());
    let mut variants = if has_variants { label_kernels(&kernels) } else { Vec::new() }.into_iter();
    let budgets = kernels.functions.iter().zip(by_name).map(|(kernel, named)| {
        let target = kernel.image.module(kernel.func_ref).target_id();
        let entries = config.filter_entries(named, target.as_deref(), variants.next().flatten().as_deref());
        matched.record(config, &entries);
        (kernel.image_index, kernel.func_ref, config.merge_budgets(&entries).merge(&options.to_launch_budget()))
    });
    for (image_index, func_ref, budget) in Vec::from_iter(budgets) {
        images[image_index].budgets.insert(func_ref, budget);
    }
    matched
}

fn label_kernels(kernels: &SelectedFunctions<'_>) -> Vec<Option<String>> {
    let keys = kernels.functions.iter().map(|&SelectedFunction { image, func_ref, .. }| VariantKey {
        name: str::from_utf8(image.name(func_ref)).unwrap_or_default(),
        target: image.module(func_ref).target_id(),
        file: image.module(func_ref).sources.file(image.function(func_ref).origin),
        triton: image.context(func_ref).launch.triton,
        triton_variant: image.context(func_ref).triton_variant.as_deref(),
    });
    label_variants(&Vec::from_iter(keys))
}

/// Warns about each Triton file without its JSON, unless the dynamic LDS size is specified otherwise.
pub(super) fn warn_missing_triton_json(images: &[Image], diagnostics: &mut Diagnostics) {
    let without_json =
        images.iter().filter(|image| image.contexts.iter().any(|context| context.launch.lacks_triton_json));
    let mut files: Vec<&str> = without_json
        .flat_map(|image| image.kernels().map(move |kernel| (image.get_launch(kernel), image.context(kernel))))
        .filter(|(launch, _)| launch.lacks_triton_json && launch.dynamic_lds.is_none())
        .map(|(_, context)| context.input.source.name())
        .collect();
    files.dedup();
    for file in files {
        diagnostics.push(Diagnostic::in_file(file, KernelError::NoTritonJson).into_warning());
    }
}
