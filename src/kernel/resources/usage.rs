//! A function's register usage: the values that the compiler reports if they are consistent with the descriptor and the
//! instructions, and otherwise counts from the instructions.

use serde::{Deserialize, Serialize};

use super::allocation::{Allocation, UNKNOWN_EXTRA_SGPRS};
use crate::ir::{Code, Interval, Quantity, ReportedValues, Stage};
use crate::isa::RegisterKind;
use crate::target::descriptor::Field;
use crate::target::{Agprs, Target};

/// The source of a kernel's used VGPR count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CountedFrom {
    /// The compiler's comments, resource symbols or link info.
    Compiler,
    /// The metadata, or a code header.
    Metadata,
    /// The registers that the instructions of the kernel and its callees reference.
    Instructions,
    /// The usage is unknown, so the allocation is reported instead.
    Allocation,
}

impl CountedFrom {
    /// The name in JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            CountedFrom::Compiler => "compiler",
            CountedFrom::Metadata => "metadata",
            CountedFrom::Instructions => "instructions",
            CountedFrom::Allocation => "allocation",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::kernel) struct VectorRegisterCounts {
    pub vgprs: Interval,
    pub agprs: Interval,
    pub total: Interval,
}

impl VectorRegisterCounts {
    pub fn new(target: Option<Target>, vgprs: Interval, agprs: Interval) -> VectorRegisterCounts {
        let total = match target {
            Some(target) => {
                agprs.combine_monotonic(vgprs, |agprs, vgprs| target.gpu.total_vgprs(agprs as u64, vgprs as u64) as i64)
            }
            None if agprs == Interval::ZERO => vgprs,
            None => vgprs.without_upper_bound(),
        };
        VectorRegisterCounts { vgprs, agprs, total }
    }
}

pub(super) struct UsageResolver<'m> {
    pub allocation: Allocation<'m>,
    pub callee_usage: &'m dyn Fn(RegisterKind) -> Interval,
}

/// The candidate counts for one register kind.
struct CountCandidates<T> {
    /// From comments, then from symbols, each with whether it covers the registers that the instructions reference.
    by_compiler: [Option<(T, bool)>; 2],
    by_metadata: Option<(T, bool)>,
    get_total: fn(T) -> Interval,
    allocated: Option<Interval>,
    /// The allocation according to the compiler's comments.
    commented: Option<Interval>,
}

impl UsageResolver<'_> {
    fn code(&self) -> Option<&Code> {
        self.allocation.function.instructions()
    }

    fn get_referenced_count(&self, kind: RegisterKind) -> i64 {
        self.code().map_or(0, |code| code.named(kind).count)
    }

    fn has_complete_register_info(&self) -> bool {
        self.code().is_some_and(|code| code.names_all_registers() && !code.has_inline_assembly)
            && !self.allocation.module.is_incomplete
    }

    /// The register count from the instructions of the function and its callees. `upper_bound` limits undecoded uses.
    fn count_from_instructions(&self, kind: RegisterKind, upper_bound: i64) -> Interval {
        let referenced = Interval::from_constant(self.get_referenced_count(kind));
        let counted = if self.has_complete_register_info() { referenced } else { referenced.without_upper_bound() }
            .maximum((self.callee_usage)(kind));
        Interval::from_bounds(counted.lower_bound(), counted.max.unwrap_or(upper_bound.max(counted.lower_bound())))
    }

    /// Returns the first consistent reported value, or else the largest count that any source allows.
    fn select_reported<T: Copy>(&self, candidates: &CountCandidates<T>) -> Result<(T, CountedFrom), i64> {
        let CountCandidates { by_compiler, by_metadata, get_total, allocated, commented } = *candidates;
        let counts = commented.and_then(Interval::known).zip(allocated.and_then(Interval::known));
        let is_edited = counts.is_some_and(|(old_count, new_count)| old_count != new_count);
        let is_consistent = |&(reported, covers_code): &(T, bool)| {
            let fits = allocated.is_none_or(|allocated| get_total(reported).lower_bound() <= allocated.upper_bound());
            covers_code && fits && (!is_edited || Some(get_total(reported)) == allocated)
        };
        let Allocation { module, function, .. } = self.allocation;
        let trusts_metadata =
            module.producer.is_compiler || function.code_header.is_some() || !self.has_complete_register_info();
        let by_compiler = by_compiler.into_iter().flatten().map(|reported| (reported, CountedFrom::Compiler));
        let by_metadata = by_metadata.filter(|_| trusts_metadata).map(|reported| (reported, CountedFrom::Metadata));
        let mut sources = by_compiler.chain(by_metadata);
        let totals = sources.clone().map(|((reported, _), _)| get_total(reported).lower_bound());
        let upper_bound = totals.fold(allocated.map_or(i64::MAX, Interval::upper_bound), i64::max);
        let consistent = sources.clone().find(|(reported, _)| is_consistent(reported));
        let selected = consistent.or_else(|| sources.next().filter(|_| self.code().is_none()));
        selected.map(|((reported, _), from)| (reported, from)).ok_or(upper_bound)
    }

    /// A truncated file may lack the lines that distinguish usage from padding, so the result is then unknown.
    fn fall_back_to_allocation(&self, allocated: Option<Interval>) -> Interval {
        allocated.filter(|_| !self.allocation.module.is_incomplete).unwrap_or(Interval::UNKNOWN)
    }

    pub fn compute_vector_counts(&self, allocated: Option<Interval>) -> (VectorRegisterCounts, CountedFrom) {
        let Allocation { function, target, .. } = self.allocation;
        let referenced = [RegisterKind::Vgpr, RegisterKind::Agpr].map(|kind| self.get_referenced_count(kind));
        let with_coverage = |reported: VectorRegisterCounts| {
            (reported, reported.vgprs.upper_bound() >= referenced[0] && reported.agprs.upper_bound() >= referenced[1])
        };
        let linked = function.link_info.as_ref().filter(|_| !function.symbols.contains_key(Quantity::Vgprs));
        let symbols = linked.map_or(&function.symbols, |info| &info.reported_values);
        let commented = function.comments.as_ref().and_then(|values| self.read_vector_counts(values, allocated));
        let by_symbols = self.read_vector_counts(symbols, allocated);
        // A kernel without resource symbols may derive its allocation from another function's.
        let is_derived = function.descriptor.as_ref().is_some_and(|descriptor| descriptor.uses_resource_symbols);
        let from_allocation = || allocated.filter(|_| is_derived).map(|total| self.split_total(total));
        let candidates = CountCandidates {
            by_compiler: [commented, by_symbols.or_else(from_allocation)].map(|reported| reported.map(with_coverage)),
            by_metadata: function
                .get_header_or_metadata_value(Quantity::TotalVgprs)
                .filter(|&total| self.matches_allocation(total, allocated))
                .map(|total| with_coverage(self.split_total(total))),
            get_total: |reported| reported.total,
            allocated,
            commented: function.get_comment_value(Quantity::AllocatedVgprs),
        };
        match self.select_reported(&candidates) {
            Ok(selected) => selected,
            Err(_) if self.code().is_none() => {
                (self.split_total(self.fall_back_to_allocation(allocated)), CountedFrom::Allocation)
            }
            Err(upper_bound) => {
                let has_agprs = target.is_none_or(|target| target.gpu.agprs() != Agprs::None) || referenced[1] > 0;
                let count = |kind| self.count_from_instructions(kind, upper_bound);
                let agprs = if has_agprs { count(RegisterKind::Agpr) } else { Interval::ZERO };
                let counted = VectorRegisterCounts::new(target, count(RegisterKind::Vgpr), agprs);
                let lower_bound = counted.total.lower_bound();
                let total =
                    Interval::from_bounds(lower_bound, counted.total.upper_bound().min(upper_bound).max(lower_bound));
                (VectorRegisterCounts { total, ..counted }, CountedFrom::Instructions)
            }
        }
    }

    /// In a binary, the metadata's `total` is valid only if it yields the descriptor's granule count, with or without
    /// compiler padding.
    fn matches_allocation(&self, total: Interval, allocated: Option<Interval>) -> bool {
        let Allocation { module, function, target } = self.allocation;
        let is_binary = module.stage != Stage::Assembly && function.descriptor.is_some();
        let Some((target, allocated)) = target.zip(allocated).filter(|_| is_binary) else { return true };
        let matches_allocation = |padding: u32| {
            total.clamp_min(padding.max(1).into()).round_up(target.vgpr_encoding_granule().into()) == allocated
        };
        matches_allocation(0)
            || (module.producer.is_compiler
                && (1..target.gpu.max_waves()).any(|waves| matches_allocation(target.compute_padded_vgprs(waves))))
    }

    fn read_vector_counts(&self, values: &ReportedValues, allocated: Option<Interval>) -> Option<VectorRegisterCounts> {
        let Allocation { function, target, .. } = self.allocation;
        let vgprs = values.get(Quantity::Vgprs)?;
        let lacks_agprs = target.is_some_and(|target| target.gpu.agprs() == Agprs::None);
        let agprs = values.get(Quantity::Agprs).filter(|_| !lacks_agprs).or_else(|| {
            let is_zero = lacks_agprs || function.link_info.is_some();
            is_zero.then_some(Interval::ZERO).or(function.symbols.get(Quantity::Agprs))
        });
        let is_unified = target.is_some_and(|target| target.gpu.agprs() == Agprs::Unified);
        let agpr_capacity =
            allocated.map(|total| if is_unified { total.saturating_sub(vgprs.round_up(4)) } else { total });
        let max_agprs = agpr_capacity.map_or(i64::MAX, Interval::upper_bound);
        let agprs = agprs.or_else(|| self.code().map(|_| self.count_from_instructions(RegisterKind::Agpr, max_agprs)));
        let agprs = agprs.unwrap_or_else(|| self.split_total(allocated.unwrap_or(Interval::UNKNOWN)).agprs);
        let reported = VectorRegisterCounts::new(target, vgprs, agprs);
        Some(VectorRegisterCounts { total: values.get(Quantity::TotalVgprs).unwrap_or(reported.total), ..reported })
    }

    /// Splits `total` into VGPRs and AGPRs, using the metadata's AGPR count or the descriptor's `accum_offset`.
    fn split_total(&self, total: Interval) -> VectorRegisterCounts {
        let Allocation { function, target, .. } = self.allocation;
        let file = target.map(|target| target.gpu.agprs());
        let offset = function.descriptor.as_ref().and_then(|descriptor| descriptor.known_value(Field::AccumOffset));
        let agprs = (file == Some(Agprs::None))
            .then_some(Interval::ZERO)
            .or(function.get_header_or_metadata_value(Quantity::Agprs));
        let agprs = agprs.unwrap_or_else(|| {
            offset.map_or(total.without_lower_bound(), |offset| total.saturating_sub(Interval::from_constant(offset)))
        });
        let is_binary = self.allocation.module.stage != Stage::Assembly;
        let vgprs = match (offset, agprs.known()) {
            (_, Some(0)) => total,
            // The offset is the count rounded up to four.
            (Some(offset), Some(_)) if is_binary && total.lower_bound() > offset => {
                Interval::from_bounds(offset - 3, offset)
            }
            (Some(offset), _) => total.combine_monotonic(Interval::from_constant(offset), i64::min),
            (None, Some(_)) if file == Some(Agprs::Unified) => total.saturating_sub(agprs),
            // The total of separate files is the larger count, which here is the AGPRs'.
            (None, Some(agprs)) if agprs >= total.lower_bound() => total.without_lower_bound(),
            _ => total,
        };
        VectorRegisterCounts { vgprs, agprs, total }
    }

    /// Includes the extra SGPRs for VCC, flat scratch and xnack.
    pub fn compute_sgprs(&self, allocated: Option<Interval>) -> Interval {
        let (allocation, referenced) = (self.allocation, self.get_referenced_count(RegisterKind::Sgpr));
        let Allocation { function, target, .. } = allocation;
        let numbered = function.symbols.get(Quantity::NumberedSgprs);
        let has_flags = function.symbols.contains_key(Quantity::FlatScratch) || function.descriptor.is_some();
        let with_extras = |numbered: Interval| {
            if has_flags {
                allocation.add_extra_sgprs(numbered, |flag| function.symbols.get(flag))
            } else {
                numbered.saturating_add(UNKNOWN_EXTRA_SGPRS)
            }
        };
        let with_coverage =
            |total: Interval| (total, numbered.unwrap_or(total).upper_bound().min(total.upper_bound()) >= referenced);
        // From gfx10 on, the descriptor's SGPR count is not a limit.
        let limit = allocated.filter(|_| target.is_none_or(|target| target.gpu.sgprs_limit_occupancy()));
        let candidates = CountCandidates {
            by_compiler: [function.get_comment_value(Quantity::Sgprs), numbered.map(with_extras)]
                .map(|reported| reported.map(with_coverage)),
            by_metadata: function.get_header_or_metadata_value(Quantity::Sgprs).map(with_coverage),
            get_total: |total| total,
            allocated: limit,
            commented: function.get_comment_value(Quantity::AllocatedSgprs),
        };
        match self.select_reported(&candidates) {
            Ok((total, _)) => total,
            Err(_) if self.code().is_none() => self.fall_back_to_allocation(allocated),
            Err(upper_bound) => {
                let total = allocation.add_reserved_sgprs(self.count_from_instructions(RegisterKind::Sgpr, i64::MAX));
                Interval::from_bounds(total.lower_bound(), total.max.unwrap_or(upper_bound.max(total.lower_bound())))
            }
        }
    }
}
