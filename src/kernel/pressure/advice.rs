//! Advice on vector registers: how many to remove, or whether the descriptor or register allocation is the cause.

use std::fmt;

use serde::Serialize;

use crate::target::{Agprs, Gpu};

/// The unit of `.amdhsa_accum_offset`.
const ACCUM_GRANULE: u32 = 4;
/// Tuple alignment explains a gap of up to this many registers, or of up to this fraction of those used.
const ALIGNMENT_GAP: u32 = 8;

/// The change that reduces the VGPR allocation to that of the next step. Prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum RegisterAdvice {
    /// The code is within the limit, but the descriptor allocates more.
    ShrinkDescriptor {
        /// The minimum sufficient `.amdhsa_next_free_vgpr`.
        next_free_vgpr: u32,
        /// The minimum sufficient `.amdhsa_accum_offset`, if the GPU has that field.
        accum_offset: Option<u32>,
        /// Waves per EU after this change alone.
        occupancy: u32,
    },
    /// Both register counts must decrease by these amounts.
    RemoveEach {
        /// The VGPRs to remove.
        vgprs: u32,
        /// The AGPRs to remove.
        agprs: u32,
    },
    /// VGPRs and AGPRs share one register file, so either reduction is sufficient.
    RemoveEither {
        /// The VGPRs to remove.
        vgprs: u32,
        /// The AGPRs to remove.
        agprs: u32,
    },
}

impl fmt::Display for RegisterAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (vgprs, agprs, conjunction) = match *self {
            RegisterAdvice::ShrinkDescriptor { next_free_vgpr, accum_offset, .. } => {
                write!(f, "the code already fits; set .amdhsa_next_free_vgpr {next_free_vgpr}")?;
                return accum_offset.map_or(Ok(()), |offset| write!(f, " and .amdhsa_accum_offset {offset}"));
            }
            RegisterAdvice::RemoveEach { vgprs, agprs } => (vgprs, agprs, " and "),
            RegisterAdvice::RemoveEither { vgprs, agprs } => (vgprs, agprs, " or "),
        };
        let counts = [(vgprs, "VGPR"), (agprs, "AGPR")].into_iter().filter(|&(count, _)| count > 0);
        let counts = counts.map(|(count, kind)| format!("{count} {kind}{}", if count == 1 { "" } else { "s" }));
        write!(f, "remove {}", Vec::from_iter(counts).join(conjunction))
    }
}

/// The vector register usage of a kernel's code, including callees.
#[derive(Clone, Copy)]
pub(super) struct VectorUsage {
    pub gpu: &'static Gpu,
    pub vgprs: u32,
    pub agprs: u32,
    /// Whether a compiler assigned the registers and derived the descriptor from them.
    pub is_compiled: bool,
}

impl VectorUsage {
    fn compute_total(self) -> u32 {
        self.gpu.total_vgprs(self.agprs.into(), self.vgprs.into()) as u32
    }

    /// Returns the change after which the allocation is at most `max_total`. `compute_occupancy` takes an allocation.
    pub fn advise(self, max_total: u32, compute_occupancy: impl Fn(u32) -> u32) -> Option<RegisterAdvice> {
        let (VectorUsage { vgprs, agprs, .. }, total) = (self, self.compute_total());
        let is_unified = self.gpu.agprs() == Agprs::Unified;
        if total <= max_total {
            let accum_offset = is_unified.then(|| vgprs.max(1).next_multiple_of(ACCUM_GRANULE));
            let (next_free_vgpr, occupancy) = (total.max(1), compute_occupancy(total.max(1)));
            let advice = RegisterAdvice::ShrinkDescriptor { next_free_vgpr, accum_offset, occupancy };
            return (!self.is_compiled).then_some(advice);
        }
        if !is_unified || agprs == 0 {
            let [vgprs, agprs] = [vgprs, agprs].map(|count| count.saturating_sub(max_total));
            return Some(RegisterAdvice::RemoveEach { vgprs, agprs });
        }
        let compute_max_vgprs = |agprs: u32| max_total.saturating_sub(agprs) / ACCUM_GRANULE * ACCUM_GRANULE;
        let vgpr_excess = Some(compute_max_vgprs(agprs)).filter(|&kept| kept > 0).map(|kept| vgprs - kept);
        let agpr_excess = Some(total - max_total).filter(|&excess| excess <= agprs);
        Some(match (vgpr_excess, agpr_excess) {
            (Some(vgprs), Some(agprs)) => RegisterAdvice::RemoveEither { vgprs, agprs },
            (None, None) => {
                let kept_vgprs = compute_max_vgprs(max_total / 2);
                let agprs = agprs.saturating_sub(max_total - kept_vgprs);
                RegisterAdvice::RemoveEach { vgprs: vgprs.saturating_sub(kept_vgprs), agprs }
            }
            _ => RegisterAdvice::RemoveEach { vgprs: vgpr_excess.unwrap_or(0), agprs: agpr_excess.unwrap_or(0) },
        })
    }

    /// `live` is the peak total of VGPRs and AGPRs, and `spilled` is an upper bound on the values in scratch memory.
    pub fn find_gap(self, live: u32, spilled: u32) -> Option<AllocationGap> {
        let used = self.compute_total();
        let is_large = used.saturating_sub(live.saturating_add(spilled)) > ALIGNMENT_GAP.max(used / ALIGNMENT_GAP);
        is_large.then_some(AllocationGap { live, used, is_compiled: self.is_compiled })
    }
}

/// The vector register usage far exceeds the peak pressure plus the spilled values. Prints as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AllocationGap {
    /// The peak number of live vector registers, as the register file counts them.
    pub live: u32,
    /// The number of vector registers that the code uses.
    pub used: u32,
    /// Whether a compiler assigned the registers.
    pub is_compiled: bool,
}

impl fmt::Display for AllocationGap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let AllocationGap { live, used, is_compiled } = *self;
        let cause = if is_compiled { "the compiler's register allocator" } else { "the numbering of the registers" };
        write!(f, "only {live} of {used} registers are ever live at once; {cause} causes the gap of {}", used - live)
    }
}
