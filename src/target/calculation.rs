//! The occupancy calculator, which takes resource counts instead of a kernel.

use serde::Serialize;

use super::{Agprs, Demand, Limit, NextStep, Target, TargetError, WorkgroupSizes};

/// The calculator's result for one GPU. Field names match the JSON keys; see [`Occupancy`](super::Occupancy).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Calculation {
    /// The GPU name.
    pub gpu: &'static str,
    /// Lanes in a wave.
    pub wavefront_size: u32,
    /// The hardware limit on waves per EU.
    pub max_waves: u32,
    /// Waves per EU at the best workgroup size.
    pub occupancy: u32,
    /// Waves per EU at the worst workgroup size.
    pub occupancy_min: u32,
    /// The occupancy that llvm-calc-occupancy reports.
    pub llvm_occupancy: u32,
    /// Resident workgroups per CU at the best workgroup size.
    pub workgroups_per_cu: u32,
    /// Resident waves per CU at the best workgroup size.
    pub waves_per_cu: u32,
    /// The occupancy limit from workgroup size and LDS.
    pub by_workgroup_and_lds: u32,
    /// The occupancy limit from VGPRs.
    pub by_vgprs: u32,
    /// The occupancy limit from SGPRs.
    pub by_sgprs: u32,
    /// The limiting resources.
    pub limited_by: Vec<Limit>,
    /// The changes that make another workgroup resident.
    pub next_step: Option<NextStep>,
    /// The size that `limited_by` and `next_step` refer to.
    pub reference_workgroup_size: u32,
    /// Register limits per occupancy, in descending order of occupancy.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub limits: Vec<RegisterLimits>,
    /// The workgroup size with the highest occupancy.
    #[serde(skip)]
    pub best_workgroup_size: u32,
    /// The inputs of the calculation.
    #[serde(skip)]
    pub inputs: (Target, Demand),
}

/// The maximum register counts for one occupancy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RegisterLimits {
    /// Waves per EU.
    pub occupancy: u32,
    /// VGPRs and AGPRs.
    pub max_vgprs: u32,
    /// SGPRs, the extra ones included.
    pub max_sgprs: u32,
}

/// A resource request that exceeds the GPU's limits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum LimitViolation {
    /// One resource count exceeds its hardware limit.
    #[error("{requested} {unit} is more than the {limit} that {gpu} can address")]
    Unaddressable {
        /// The requested count.
        #[serde(rename = "asked")]
        requested: u32,
        /// The unit of the count.
        unit: &'static str,
        /// The GPU's limit.
        #[serde(rename = "most")]
        limit: u32,
        /// The GPU name.
        gpu: &'static str,
    },
    /// One workgroup does not fit the register file; holds the GPU name and the workgroup size.
    #[error("{0} cannot hold the registers of one workgroup of {1}")]
    Unlaunchable(&'static str, WorkgroupSizes),
}

impl Target {
    /// Computes the occupancy, limits and next step for `usage`.
    pub fn calculate(&self, usage: &Demand) -> Calculation {
        let occupancy = self.occupancy(usage);
        let limits = |waves| RegisterLimits {
            occupancy: waves,
            max_vgprs: self.vgpr_cap(waves),
            max_sgprs: self.max_sgprs(waves),
        };
        Calculation {
            gpu: self.gpu.name(),
            wavefront_size: self.wavefront_size(),
            max_waves: self.gpu.max_waves(),
            occupancy: occupancy.waves,
            occupancy_min: occupancy.min_waves,
            llvm_occupancy: occupancy.llvm_waves,
            workgroups_per_cu: occupancy.workgroups_per_cu,
            waves_per_cu: occupancy.waves_per_cu,
            by_workgroup_and_lds: occupancy.by_workgroup_and_lds,
            by_vgprs: occupancy.by_vgprs,
            by_sgprs: occupancy.by_sgprs,
            limited_by: occupancy.limited_by,
            next_step: self.next_step(&usage.with_size(occupancy.reference_workgroup_size)),
            reference_workgroup_size: occupancy.reference_workgroup_size,
            limits: (1..=self.gpu.max_waves()).rev().map(limits).collect(),
            best_workgroup_size: occupancy.workgroup_size,
            inputs: (*self, *usage),
        }
    }

    /// Lists the hardware limits that `usage` exceeds.
    pub fn find_limit_violations(&self, usage: &Demand) -> Vec<LimitViolation> {
        let (gpu, size) = (self.gpu.name(), usage.workgroup.largest());
        let limits = [
            (usage.lds, self.max_lds(), "bytes of LDS"),
            (usage.vgprs, self.addressable_vgprs(), "VGPRs"),
            (usage.sgprs, self.gpu.addressable_sgprs(), "SGPRs"),
            (size, WorkgroupSizes::LIMIT, "work-items"),
        ];
        let exceeds_register_file =
            usage.lds <= self.max_lds() && size <= WorkgroupSizes::LIMIT && !self.can_launch(usage);
        let exceeded = limits.into_iter().filter(|(count, max, _)| count > max);
        exceeded
            .map(|(requested, limit, unit)| LimitViolation::Unaddressable { requested, unit, limit, gpu })
            .chain(exceeds_register_file.then_some(LimitViolation::Unlaunchable(gpu, usage.workgroup)))
            .collect()
    }

    /// Combines `vgprs` and `agprs` into [`Demand::vgprs`]. Fails if `agprs` is nonzero on a GPU without AGPRs.
    pub fn total_vgprs(&self, vgprs: u32, agprs: u32) -> Result<u32, TargetError> {
        if agprs > 0 && self.gpu.agprs() == Agprs::None {
            return Err(TargetError::NoAgprs(self.gpu.name()));
        }
        Ok(self.gpu.total_vgprs(agprs.into(), vgprs.into()).try_into().unwrap_or(u32::MAX))
    }

    /// Sets the dynamic VGPR block size if `size` is `Some`, and validates it; 0 disables the mode.
    pub fn with_dynamic_vgpr_block(mut self, size: Option<u32>) -> Result<Target, TargetError> {
        self.features.dynamic_vgpr_block = size.or(self.features.dynamic_vgpr_block);
        match self.features.dynamic_vgpr_block {
            None | Some(0) => Ok(self),
            Some(16 | 32) => {
                self.dynamic_vgpr_block().and(Some(self)).ok_or(TargetError::NoDynamicVgprs(self.gpu.name()))
            }
            Some(other) => Err(TargetError::BadBlockSize(other)),
        }
    }
}
