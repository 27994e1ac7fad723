//! Removes duplicate kernels. A build directory contains a kernel as assembly, object and library, and only the
//! earliest stage is kept. Files of the same stage are distinct builds, and all are kept.

use foldhash::HashMap;

use super::image::Image;
use crate::ir::{Quantity, Stage};
use crate::kernel::calls::FunctionRef;
use crate::target::descriptor::Field;

/// The name, target and metrics, which are equal in all build stages of a kernel.
type KernelKey<'i> = (&'i [u8], Option<String>, [Option<i64>; 9]);

fn compute_kernel_key(image: &Image, func_ref: FunctionRef) -> KernelKey<'_> {
    let (function, resources) = (image.function(func_ref), image.compute_reported_resources(func_ref));
    let reported = |quantity| function.metadata.as_ref()?.known_value(quantity);
    let granules = resources.target.and_then(|target| {
        resources.allocated_vgprs.clamp_min(1).round_up(target.vgpr_encoding_granule().into()).known()
    });
    let has_descriptor =
        function.descriptor.as_ref().and_then(|descriptor| descriptor.get(Field::NextFreeVgpr)).map(|_| 1);
    let [vgprs, sgprs, vgpr_spills, sgpr_spills, size] =
        [Quantity::TotalVgprs, Quantity::Sgprs, Quantity::VgprSpills, Quantity::SgprSpills, Quantity::WorkgroupSize]
            .map(reported);
    let (lds, scratch) = (resources.lds.known(), resources.scratch.known());
    let metrics = [has_descriptor, granules, lds, scratch, vgprs, sgprs, vgpr_spills, sgpr_spills, size];
    (image.name(func_ref), resources.target.map(|target| target.id()), metrics)
}

/// Marks the duplicates from later stages as overridden.
pub(super) fn remove_duplicates(images: &mut [Image]) {
    let mut modules: Vec<(Stage, usize, usize)> = Vec::new();
    for (index, image) in images.iter().enumerate() {
        let is_searched = |module: usize| image.contexts[module].input.source.search_directory().is_some();
        let in_directories = image.modules.iter().enumerate().filter(|&(module, _)| is_searched(module));
        modules.extend(in_directories.map(|(module, contents)| (contents.stage, index, module)));
    }
    modules.sort_unstable();
    if modules.first().map(|first| first.0) == modules.last().map(|last| last.0) {
        return;
    }
    let (mut earlier_counts, mut duplicates) = (HashMap::<KernelKey<'_>, usize>::default(), Vec::new());
    let file_of = |&(_, image, module): &(Stage, usize, usize)| images[image].contexts[module].input.source.name();
    for stage in modules.chunk_by(|a, b| a.0 == b.0) {
        let mut kept = Vec::new();
        // A library contains a template instantiation once for each of its objects.
        for file in stage.chunk_by(|a, b| file_of(a) == file_of(b)) {
            let mut file_counts = HashMap::<KernelKey<'_>, usize>::default();
            for &(_, index, module) in file {
                let image = &images[index];
                let functions = image.modules[module].order.iter().map(|&id| FunctionRef { module, id });
                for func_ref in functions.filter(|&func_ref| image.is_kernel(func_ref)) {
                    let identity = compute_kernel_key(image, func_ref);
                    let is_duplicate = earlier_counts.get(&identity).is_some_and(|&count| {
                        let ordinal = file_counts.entry(identity.clone()).or_default();
                        *ordinal += 1;
                        *ordinal <= count
                    });
                    if is_duplicate { duplicates.push((index, func_ref)) } else { kept.push(identity) }
                }
            }
        }
        kept.into_iter().for_each(|identity| *earlier_counts.entry(identity).or_default() += 1);
    }
    duplicates.into_iter().for_each(|(index, func_ref)| images[index].calls.overridden.extend([func_ref]));
}
