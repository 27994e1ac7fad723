//! The register cap of a kernel that spills, and the settings that raise it.
//!
//! The compiler limits a kernel to the registers for a minimum number of waves per EU: that of its largest workgroup,
//! or more if `amdgpu-waves-per-eu` requests it. The metadata has only the workgroup size, so the request is inferred
//! from the register count.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reconcile::Resources;
use super::triton::TritonConfig;
use crate::ir::{Code, Quantity};
use crate::isa::RegisterKind;
use crate::target::{Agprs, Demand, Limit, Target};

/// A kernel that spills because of its cap uses a VGPR count within this distance of the cap.
const VGPR_SLACK: u32 = 4;
/// The slack for a callee, which reserves additional VGPRs for SGPR spills.
const CALLEE_SLACK: u32 = 12;
/// A kernel that makes a call uses this many VGPRs, regardless of its cap.
const ARGUMENT_VGPRS: u32 = 32;
/// The slack for SGPRs, of which the compiler reserves more.
const SGPR_SLACK: u32 = 10;
/// The number of VGPRs, or of AGPRs, that an instruction can address without a mode switch.
const ADDRESSABLE_VGPRS: u32 = 256;

/// The source of a register cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CappedBy {
    /// The largest workgroup size, which must fit a CU.
    Workgroup,
    /// The minimum waves per EU that the kernel requests.
    WavesPerEu,
    /// The GPU's register limit per wave.
    Hardware,
}

/// The cap under which a kernel spills. Prints as a clause that includes the change that raises it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SpillCap {
    /// The kind of register. VGPRs include AGPRs.
    pub registers: Limit,
    /// Whether the kernel has AGPRs that count towards `count`.
    #[serde(default)]
    pub includes_agprs: bool,
    /// The maximum register count.
    pub count: u32,
    /// The source of the cap.
    pub capped_by: CappedBy,
    /// The workgroup size or waves per EU that sets the cap.
    pub bound: Option<u32>,
    /// The highest waves per EU that set the same cap as `bound`, if the input does not show which was requested.
    pub max_bound: Option<u32>,
    /// The workgroup bound to compile with, if that must change.
    pub workgroup_size: Option<u32>,
    /// The highest minimum waves per EU to request. A workgroup bound with the same cap can mask an existing request.
    pub waves_per_eu: Option<u32>,
    /// The cap after those changes: the lowest that is estimated to remove the spills.
    pub lifted_count: Option<u32>,
    /// The waves per EU if the kernel uses all of `lifted_count`.
    pub lifted_occupancy: Option<u32>,
    /// The cap to try first, if one below `lifted_count` can reduce the spills.
    pub next_cap: Option<HigherCap>,
    /// For a Triton kernel, its `num_warps`.
    pub num_warps: Option<u32>,
}

/// A higher cap on registers, and the settings that give it. The fields are as in [`SpillCap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HigherCap {
    /// The workgroup bound to compile with, if that must change.
    pub workgroup_size: Option<u32>,
    /// The highest minimum of waves per EU to request.
    pub waves_per_eu: u32,
    /// The resulting register cap.
    pub count: u32,
    /// The waves per EU if the kernel uses all of `count`.
    pub occupancy: Option<u32>,
}

impl fmt::Display for SpillCap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SpillCap { count, num_warps, workgroup_size, .. } = *self;
        let registers =
            if self.includes_agprs { Quantity::TotalVgprs.label().to_owned() } else { self.registers.to_string() };
        let cause = match (self.capped_by, self.bound, num_warps) {
            (CappedBy::Workgroup, _, Some(warps)) => Some(format!("num_warps={warps}")),
            (CappedBy::Workgroup, Some(size), _) => Some(format!("the workgroup bound of {size}")),
            (CappedBy::WavesPerEu, Some(waves), Some(_)) => Some(format!("waves_per_eu={waves}")),
            (CappedBy::WavesPerEu, Some(waves), None) => {
                let range = self.max_bound.map(|max| format!(" to {max}")).unwrap_or_default();
                Some(format!("asking for {waves}{range} waves per EU, or for a count,"))
            }
            _ => None,
        };
        match cause {
            Some(cause) => write!(f, "{cause} caps it at {count} {registers}")?,
            None => write!(f, "the kernel uses all {count} {registers} that a wave can have")?,
        }
        let Some((waves_per_eu, count)) = self.waves_per_eu.zip(self.lifted_count) else {
            let advice = if num_warps.is_some() { "use smaller blocks" } else { "reduce register pressure" };
            return write!(f, "; {advice}");
        };
        let raised = HigherCap { workgroup_size, waves_per_eu, count, occupancy: self.lifted_occupancy };
        for (cap, prefix) in self.next_cap.into_iter().chain([raised]).zip(["; ", "; if it still spills, "]) {
            let (waves, count) = (cap.waves_per_eu, cap.count);
            match (self.capped_by, cap.workgroup_size) {
                _ if num_warps.is_some() => write!(f, "{prefix}set waves_per_eu={waves}")?,
                (CappedBy::Workgroup, Some(size)) => {
                    write!(f, "{prefix}lower the bound to {size}, and any waves-per-eu to {waves},")?
                }
                (_, Some(size)) => write!(f, "{prefix}ask only for {waves} and lower the workgroup bound to {size}")?,
                (_, None) => write!(f, "{prefix}ask only for {waves}")?,
            }
            write!(f, " to allow {count}")?;
            if let Some(waves) = cap.occupancy {
                write!(f, ", which leaves {waves} wave{}", if waves == 1 { "" } else { "s" })?;
            }
        }
        Ok(())
    }
}

impl SpillCap {
    /// Returns `None` if the kernel spills below every cap, as it does around calls or without optimization.
    /// `kernel_code` is `None` if the spills are in callees.
    pub(in crate::kernel) fn infer(
        kernel_code: Option<&Code>,
        resources: &Resources,
        [vgpr_spills, sgpr_spills]: [i64; 2],
        demand: Option<Demand>,
        triton: TritonConfig,
    ) -> Option<SpillCap> {
        let target = resources.target.filter(|_| vgpr_spills > 0 || sgpr_spills > 0)?;
        let size = resources.workgroup.map(|sizes| sizes.largest());
        // A callee's register count does not indicate the kernel's cap.
        let code = kernel_code
            .filter(|code| code.has_instructions && (!code.calls.is_empty() || code.indirect_call.is_some()));
        let exclusive_count =
            |kind, used: u32| code.map_or(used, |code| used.min(code.named(kind).count.try_into().unwrap_or(used)));
        let vgprs = exclusive_count(RegisterKind::Vgpr, resources.used.vgprs.lower_bound_u32());
        let agprs = exclusive_count(RegisterKind::Agpr, resources.used.agprs.lower_bound_u32());
        let spills = u32::try_from(if vgpr_spills > 0 { vgpr_spills } else { sgpr_spills }).unwrap_or(u32::MAX);
        let search = |registers| CapSearch { target, size, registers, spills, demand, triton };
        if vgpr_spills > 0 {
            let is_unified = target.gpu.agprs() == Agprs::Unified;
            let includes_agprs = is_unified && agprs > 0;
            let total = if is_unified { target.gpu.total_vgprs(agprs.into(), vgprs.into()) as u32 } else { vgprs };
            // The compiler gives each kind half of a unified file, if the kernel may use AGPRs.
            let fills_half = |cap: u32| {
                includes_agprs
                    && vgprs > ARGUMENT_VGPRS
                    && vgprs.abs_diff((cap / 2).min(ADDRESSABLE_VGPRS)) < VGPR_SLACK
            };
            let slack = if kernel_code.is_some() { VGPR_SLACK } else { CALLEE_SLACK };
            let is_saturated = |cap| total <= cap && (total.saturating_add(slack) > cap || fills_half(cap));
            search(Limit::Vgprs).find_cap(is_saturated).map(|cap| SpillCap { includes_agprs, ..cap })
        } else {
            let sgprs = exclusive_count(RegisterKind::Sgpr, resources.sgprs.lower_bound_u32());
            search(Limit::Sgprs).find_cap(|cap| sgprs.saturating_add(SGPR_SLACK) >= cap)
        }
    }
}

struct CapSearch {
    target: Target,
    /// The workgroup bound.
    size: Option<u32>,
    registers: Limit,
    spills: u32,
    /// `None` if LDS or the workgroup size is not known.
    demand: Option<Demand>,
    triton: TritonConfig,
}

impl CapSearch {
    fn compute_cap(&self, waves: u32) -> u32 {
        if self.registers == Limit::Vgprs { self.target.vgpr_cap(waves) } else { self.target.max_sgprs(waves) }
    }

    fn build_higher_cap(&self, waves: u32, by_size: u32) -> HigherCap {
        let target = self.target;
        let workgroup_size = (waves < by_size).then(|| target.max_workgroup_size(waves));
        // A request for fewer waves raises the caps of both kinds of register.
        let compute_occupancy = |demand: Demand| {
            let size = workgroup_size.unwrap_or(u32::MAX).min(demand.workgroup.largest());
            let demand = Demand { vgprs: target.vgpr_cap(waves), sgprs: target.max_sgprs(waves), ..demand };
            target.compute_waves(&demand.with_size(size))
        };
        let occupancy = self.demand.map(compute_occupancy);
        HigherCap { workgroup_size, waves_per_eu: waves, count: self.compute_cap(waves), occupancy }
    }

    /// Finds the cap with the lowest wave count for which `is_saturated` returns true.
    fn find_cap(&self, is_saturated: impl Fn(u32) -> bool) -> Option<SpillCap> {
        let (by_size, max_waves) =
            (self.size.map_or(1, |size| self.target.min_waves_per_eu(size)), self.target.gpu.max_waves());
        let waves = (by_size..=max_waves).find(|&waves| is_saturated(self.compute_cap(waves)))?;
        let count = self.compute_cap(waves);
        // Fewer warps would raise the cap, but each thread's share of a Triton block grows as much.
        let min_waves = if self.triton.num_warps.is_some() { by_size } else { 1 };
        // A cap that adds less than a tenth of the spill count costs waves, and often removes no spill.
        let find_cap_with = |extra_count: u32| {
            let required_count = count.saturating_add(extra_count).min(self.compute_cap(min_waves));
            let is_sufficient = |cap| cap > count && cap >= required_count;
            (min_waves..waves).rev().find(|&waves| is_sufficient(self.compute_cap(waves)))
        };
        let next = find_cap_with(self.spills / 10);
        // The spill count includes repeated spills of one value, so about half as many registers are missing.
        let raised = find_cap_with(self.spills / 2);
        let (capped_by, bound, max_bound) = match self.triton.waves_per_eu {
            _ if count >= self.compute_cap(1) => (CappedBy::Hardware, None, None),
            _ if waves == by_size => (CappedBy::Workgroup, self.size, None),
            Some(requested @ 1..) if self.compute_cap(requested) == count => {
                (CappedBy::WavesPerEu, Some(requested), None)
            }
            // Triton's options show that nothing requested this cap.
            Some(_) => return None,
            // If the size is unknown, either it or a waves-per-EU request could be the cause.
            None => {
                let max_bound = (waves + 1..=max_waves).take_while(|&waves| self.compute_cap(waves) == count).last();
                (CappedBy::WavesPerEu, Some(self.size.map(|_| waves)?), max_bound)
            }
        };
        let [next_cap, raised] = [next.filter(|_| next != raised), raised]
            .map(|waves| waves.map(|waves| self.build_higher_cap(waves, by_size)));
        Some(SpillCap {
            registers: self.registers,
            includes_agprs: false,
            count,
            capped_by,
            bound,
            max_bound,
            workgroup_size: raised.and_then(|cap| cap.workgroup_size),
            waves_per_eu: raised.map(|cap| cap.waves_per_eu),
            lifted_count: raised.map(|cap| cap.count),
            lifted_occupancy: raised.and_then(|cap| cap.occupancy),
            next_cap,
            num_warps: self.triton.num_warps,
        })
    }
}
