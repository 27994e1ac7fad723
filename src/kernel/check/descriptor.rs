//! `descriptor-range` and `unlaunchable`: descriptor values that the assembler or the runtime rejects.

use super::LocatedViolation;
use super::finding::Violation;
use crate::ir::Quantity;
use crate::kernel::calls::FunctionRef;
use crate::kernel::program::Image;
use crate::kernel::resources::{LaunchError, Resources};
use crate::target::Limit;
use crate::target::descriptor::{self, DescriptorError, Field};

pub(super) fn collect_descriptor_errors(image: &Image, kernel: FunctionRef) -> Vec<LocatedViolation> {
    let Some(parsed) = image.function(kernel).descriptor.as_ref().filter(|descriptor| !descriptor.is_decoded) else {
        return Vec::new();
    };
    let target = image.module(kernel).target.target();
    let errors = descriptor::check(target.as_ref(), |field| parsed.get_setting(field));
    // The reader has already reported missing fields.
    let errors = errors.into_iter().filter(|error| !matches!(error, DescriptorError::Missing(_)));
    // In an incomplete descriptor, a field without a known value may be absent.
    let errors = errors.filter(|error| !parsed.is_incomplete || parsed.known_value(error.field()).is_some());
    let located = errors.map(|error| (parsed.get_origin(error.field()), error));
    located.map(|(origin, error)| (Violation::Descriptor(error), origin)).collect()
}

/// Returns each launch error, located at the line that declares the excessive value.
pub(super) fn list_launch_errors(image: &Image, kernel: FunctionRef, resources: &Resources) -> Vec<LocatedViolation> {
    let (function, Some(analysis)) = (image.function(kernel), image.analyze_occupancy(kernel, resources)) else {
        return Vec::new();
    };
    let find_reported = |field, quantity| {
        let in_descriptor = function.descriptor.as_ref().and_then(|descriptor| descriptor.values.get_entry(field));
        in_descriptor.or_else(|| function.code_header.as_ref()?.get_entry(quantity))
    };
    let locate = |error| {
        let reported = match error {
            LaunchError::Lds { .. } => find_reported(Field::GroupSegmentFixedSize, Quantity::Lds),
            LaunchError::Registers { registers: Limit::Vgprs, .. } => {
                find_reported(Field::NextFreeVgpr, Quantity::TotalVgprs)
            }
            LaunchError::Registers { .. } => find_reported(Field::NextFreeSgpr, Quantity::Sgprs),
            _ => function.metadata.as_ref().and_then(|metadata| {
                metadata.get_entry(Quantity::RequiredWorkgroupSize).or(metadata.get_entry(Quantity::WorkgroupSize))
            }),
        };
        (Violation::Unlaunchable(error), reported.map_or(function.origin, |reported| reported.origin))
    };
    analysis.find_launch_errors(resources, &image.get_launch(kernel)).map(locate).collect()
}
