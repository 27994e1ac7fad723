//! Labels that distinguish kernels of one name and target, for the `variant` key of an entry.

use foldhash::HashMap;

use crate::kernel::resources::TritonConfig;
use crate::names::{has_internal_linkage, strip_build_hash};

/// The properties of a kernel that its label depends on.
pub(in crate::kernel) struct VariantKey<'k> {
    pub name: &'k str,
    pub target: Option<String>,
    pub file: &'k str,
    pub triton: TritonConfig,
    pub triton_variant: Option<&'k str>,
}

/// Returns the label of each of `kernels`: its Triton configuration or, for one of several `static` kernels, its
/// position among them in the order of file names and then of `kernels`.
pub(in crate::kernel) fn label_variants(kernels: &[VariantKey<'_>]) -> Vec<Option<String>> {
    let mut labels = Vec::from_iter(kernels.iter().map(label_triton_config));
    let mut groups = HashMap::<_, Vec<usize>>::default();
    for (index, kernel) in kernels.iter().enumerate().filter(|(_, kernel)| has_internal_linkage(kernel.name)) {
        groups.entry((strip_build_hash(kernel.name), &kernel.target)).or_default().push(index);
    }
    for mut indices in groups.into_values().filter(|indices| indices.len() > 1) {
        indices.sort_by_key(|&index| kernels[index].file);
        for (position, &index) in indices.iter().enumerate() {
            labels[index] = Some(format!("{} of {}", position + 1, indices.len()));
        }
    }
    labels
}

fn label_triton_config(kernel: &VariantKey<'_>) -> Option<String> {
    let TritonConfig { num_warps, num_stages, waves_per_eu, .. } = kernel.triton;
    let options = [("num_warps", Some(num_warps?)), ("num_stages", num_stages), ("waves_per_eu", waves_per_eu)];
    let options = options.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?)));
    Some(Vec::from_iter(options.chain(kernel.triton_variant.map(str::to_owned))).join(" "))
}
