//! `metadata-mismatch`: YAML that contradicts the descriptor or the compiler's counts.

use std::ops::RangeInclusive;

use super::LocatedViolation;
use super::finding::Violation;
use crate::ir::{Function, Interval, Quantity};
use crate::kernel::resources::{CountedFrom, Resources};
use crate::target::descriptor::Field;
use crate::target::{MAX_EXTRA_SGPRS, SGPR_ENCODING_GRANULE, Target};

/// The values of one metadata key that are consistent with the descriptor and the symbols.
struct ExpectedRange {
    accepted: RangeInclusive<i64>,
    /// The value to suggest.
    suggested: i64,
}

impl ExpectedRange {
    fn from_interval(value: Interval) -> ExpectedRange {
        ExpectedRange { accepted: value.lower_bound()..=value.upper_bound(), suggested: value.lower_bound() }
    }

    fn from_compiler_counts(used: Interval, allocated: Interval) -> ExpectedRange {
        let max_count = allocated.upper_bound().max(used.upper_bound());
        ExpectedRange { accepted: used.lower_bound()..=max_count, suggested: used.lower_bound() }
    }

    /// For a kernel without compiler counts. Accepts any count in the last granule of `allocated`, and a lower count
    /// that covers `used` or that `padding` could have raised to `allocated`.
    fn from_allocation(
        target: &Target,
        used: Interval,
        allocated: Interval,
        granule: u32,
        padding: fn(&Target, u32) -> u32,
    ) -> ExpectedRange {
        let (min_count, granules) = (allocated.lower_bound(), allocated.round_up(granule.into()));
        // An encoded descriptor stores the padded count rounded up to `granule`.
        let is_padded_to = |count: u32| [count, count.next_multiple_of(granule)].map(i64::from).contains(&min_count);
        let is_padding = (1..target.gpu.max_waves()).any(|waves| is_padded_to(padding(target, waves)));
        let min_accepted =
            if min_count <= granule.into() || is_padding { 0 } else { granules.lower_bound() - i64::from(granule) + 1 };
        ExpectedRange { accepted: min_accepted.min(used.upper_bound())..=granules.upper_bound(), suggested: min_count }
    }
}

pub(super) fn find_mismatches(function: &Function, resources: &Resources) -> Vec<LocatedViolation> {
    let (Some(target), Some(descriptor), Some(metadata)) = (resources.target, &function.descriptor, &function.metadata)
    else {
        return Vec::new();
    };
    let has_compiler_counts = resources.counted_from == CountedFrom::Compiler;
    // A count that was read from the metadata cannot validate the metadata.
    let if_from_instructions =
        |used| if resources.counted_from == CountedFrom::Instructions { used } else { Interval::UNKNOWN };
    let vgprs = if has_compiler_counts {
        ExpectedRange::from_compiler_counts(resources.used.total, resources.allocated_vgprs)
    } else {
        let (used, granule) = (if_from_instructions(resources.used.total), target.vgpr_encoding_granule());
        ExpectedRange::from_allocation(&target, used, resources.allocated_vgprs, granule, Target::compute_padded_vgprs)
    };
    let reports_sgprs = function.symbols.contains_key(Quantity::NumberedSgprs) || function.comments.is_some();
    let sgprs = if has_compiler_counts && reports_sgprs {
        Some(ExpectedRange::from_compiler_counts(resources.sgprs, resources.allocated_sgprs))
    } else {
        // Hand-written metadata often omits the extra SGPRs, and gfx10 and later ignore the SGPR allocation.
        let max_overhead =
            if descriptor.is_decoded { MAX_EXTRA_SGPRS + i64::from(SGPR_ENCODING_GRANULE) - 1 } else { 0 };
        let declared = descriptor.known_value(Field::NextFreeSgpr).unwrap_or(0).saturating_sub(max_overhead);
        let used = Interval::from_constant(declared.min(if_from_instructions(resources.sgprs).upper_bound()));
        let (allocated, granule) = (resources.allocated_sgprs, SGPR_ENCODING_GRANULE);
        let expected =
            || ExpectedRange::from_allocation(&target, used, allocated, granule, Target::compute_padded_sgprs);
        target.gpu.sgprs_limit_occupancy().then(expected)
    };
    let reports_agprs =
        function.get_comment_value(Quantity::Agprs).is_some() || function.symbols.contains_key(Quantity::Agprs);
    let has_agpr_count = has_compiler_counts && reports_agprs;
    let lanes = (!descriptor.is_incomplete).then(|| Interval::from_constant(target.wavefront_size().into()));
    let keys = [
        (".vgpr_count", Quantity::TotalVgprs, Some(vgprs)),
        (".agpr_count", Quantity::Agprs, has_agpr_count.then(|| ExpectedRange::from_interval(resources.used.agprs))),
        (".sgpr_count", Quantity::Sgprs, sgprs),
        (".group_segment_fixed_size", Quantity::Lds, Some(ExpectedRange::from_interval(resources.lds))),
        (".private_segment_fixed_size", Quantity::Scratch, Some(ExpectedRange::from_interval(resources.scratch))),
        (".wavefront_size", Quantity::WavefrontSize, lanes.map(ExpectedRange::from_interval)),
    ];
    let find_mismatch = |(key, quantity, expected): (_, _, Option<ExpectedRange>)| {
        let reported = metadata.get_entry(quantity)?;
        let found = reported.value.known()?;
        let expected = expected.filter(|expected| !expected.accepted.contains(&found))?.suggested;
        Some((Violation::MetadataMismatch { key, found, expected }, reported.origin))
    };
    keys.into_iter().filter_map(find_mismatch).collect()
}
