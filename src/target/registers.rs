//! Conversion between register counts and waves per EU.

use super::{Agprs, Gpu, Target};

/// The fixed SGPR allocation on GPUs with the SGPR initialisation bug.
pub(crate) const INIT_BUG_SGPRS: u32 = 96;
/// The unit in which a descriptor counts SGPRs.
pub(crate) const SGPR_ENCODING_GRANULE: u32 = 8;
/// The maximum SGPR count reserved for VCC, flat scratch and the xnack mask.
pub(crate) const MAX_EXTRA_SGPRS: i64 = 6;
const TRAP_HANDLER_SGPRS: u32 = 16;
const DYNAMIC_VGPR_BLOCKS: u32 = 8;

/// The registers of one kind that the waves of an EU share. The `occupancy(...)` function builds one from its
/// operands, so any field may hold any value, and arithmetic wraps at 32 bits as LLVM's does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RegisterFile {
    pub max_waves: u32,
    pub total: u32,
    pub granule: u32,
    /// Registers reserved per wave in addition to its allocation.
    pub reserved_per_wave: u32,
}

impl RegisterFile {
    /// The registers allocated to a wave that uses `count`; `None` if `granule` is 0.
    fn compute_allocation(&self, count: u32) -> Option<u32> {
        (self.granule != 0)
            .then(|| count.div_ceil(self.granule).wrapping_mul(self.granule).wrapping_add(self.reserved_per_wave))
    }

    fn waves_for_allocation(&self, allocation: u32) -> Option<u32> {
        Some(self.total.checked_div(allocation)?.max(1).min(self.max_waves))
    }

    /// Waves that fit with `count` VGPRs each; `None` where LLVM divides by zero.
    pub fn vgpr_waves(&self, count: u32) -> Option<u32> {
        if count < self.granule {
            Some(self.max_waves)
        } else {
            self.waves_for_allocation(self.compute_allocation(count)?)
        }
    }

    /// Waves that fit with `count` SGPRs each; `None` where LLVM divides by zero.
    pub fn sgpr_waves(&self, count: u32) -> Option<u32> {
        Some(self.waves_for_allocation(self.compute_allocation(count)?).unwrap_or(self.max_waves))
    }

    /// The maximum registers per wave at an occupancy of `waves`.
    fn max_registers(&self, waves: u32) -> u32 {
        (self.total / waves.max(1)).saturating_sub(self.reserved_per_wave) / self.granule * self.granule
    }
}

/// The SGPR occupancy limit of LLVM 22 and earlier: fixed thresholds that ignore the granule and the trap handler.
pub(crate) fn compute_legacy_sgpr_waves(llvm_generation: i32, max_waves: u32, sgprs: u32) -> u32 {
    let thresholds: &[u32] = match llvm_generation {
        9.. => return max_waves,
        7 | 8 => &[80, 88, 100],
        _ => &[48, 56, 64, 72, 80],
    };
    thresholds.iter().fold(10, |waves, &threshold| waves - u32::from(sgprs > threshold))
}

impl Gpu {
    /// The VGPRs to allocate for code that uses `agprs` and `vgprs`: LLVM's `totalnumvgprs`.
    pub fn total_vgprs(&self, agprs: u64, vgprs: u64) -> u64 {
        if self.agprs() == Agprs::Unified && agprs != 0 {
            vgprs.div_ceil(4).wrapping_mul(4).wrapping_add(agprs)
        } else {
            vgprs.max(agprs)
        }
    }

    /// The SGPRs reserved for VCC, flat scratch and the xnack mask after the numbered ones: LLVM's `extrasgprs`.
    pub(crate) fn extra_sgprs(&self, vcc: bool, flat_scratch: bool, xnack: bool) -> u32 {
        match self.major() {
            8 | 9 if flat_scratch || self.microarchitecture.architected_flat_scratch => 6,
            8 | 9 if xnack => 4,
            6 | 7 if flat_scratch => 4,
            _ if vcc => 2,
            _ => 0,
        }
    }

    /// Whether waves share an SGPR file. From gfx10, each wave has a full set.
    pub(crate) fn sgprs_limit_occupancy(&self) -> bool {
        self.major() < 10
    }

    /// The number of VGPRs that instructions can address, without AGPRs.
    pub(crate) fn addressable_arch_vgprs(&self) -> u32 {
        self.microarchitecture.addressable_vgprs / if self.agprs() == Agprs::Unified { 2 } else { 1 }
    }

    /// The number of SGPRs that instructions can address.
    pub fn addressable_sgprs(&self) -> u32 {
        match self.major() {
            _ if self.has_sgpr_init_bug() => INIT_BUG_SGPRS,
            6 | 7 => 104,
            8 | 9 => 102,
            _ => 106,
        }
    }
}

impl Target {
    fn scale_for_wave_size(&self, vgprs: u32) -> u32 {
        if self.is_wave64_on_wave32() { vgprs / 2 } else { vgprs }
    }

    pub(crate) fn vgpr_file(&self) -> RegisterFile {
        let hardware = self.gpu.microarchitecture;
        RegisterFile {
            max_waves: hardware.max_waves,
            total: self.scale_for_wave_size(hardware.vgprs_per_eu),
            granule: self.dynamic_vgpr_block().unwrap_or(self.scale_for_wave_size(hardware.vgpr_granule)),
            reserved_per_wave: 0,
        }
    }

    pub(crate) fn sgpr_file(&self) -> RegisterFile {
        let (total, granule) = match self.gpu.major() {
            6 | 7 => (512, 8),
            8 | 9 => (800, 16),
            _ => (800, 106),
        };
        let reserved_per_wave = if self.has_trap_handler() { TRAP_HANDLER_SGPRS } else { 0 };
        RegisterFile { max_waves: self.gpu.max_waves(), total, granule, reserved_per_wave }
    }

    /// The unit in which a descriptor counts VGPRs.
    pub(crate) fn vgpr_encoding_granule(&self) -> u32 {
        self.scale_for_wave_size(self.gpu.microarchitecture.vgpr_encoding_granule)
    }

    /// The maximum VGPRs per wave, including the AGPRs of a unified file.
    pub fn addressable_vgprs(&self) -> u32 {
        self.dynamic_vgpr_block()
            .map_or(self.gpu.microarchitecture.addressable_vgprs, |block| block * DYNAMIC_VGPR_BLOCKS)
    }

    /// Waves per EU that `vgprs` allow.
    pub fn waves_for_vgprs(&self, vgprs: u32) -> u32 {
        let file = self.vgpr_file();
        file.vgpr_waves(vgprs.min(file.total)).unwrap_or(1)
    }

    /// Waves per EU that `sgprs` allow, the extra ones included.
    pub fn waves_for_sgprs(&self, sgprs: u32) -> u32 {
        let file = self.sgpr_file();
        if self.gpu.sgprs_limit_occupancy() {
            file.sgpr_waves(sgprs.min(file.total)).unwrap_or(1)
        } else {
            file.max_waves
        }
    }

    /// The maximum VGPR count that allows `waves`: the exact inverse of [`Target::waves_for_vgprs`].
    pub fn max_vgprs(&self, waves: u32) -> u32 {
        self.vgpr_file().max_registers(waves).min(self.addressable_vgprs())
    }

    /// The compiler's VGPR budget for a target occupancy of `waves`. Dynamic VGPR mode ignores `waves`.
    pub fn vgpr_cap(&self, waves: u32) -> u32 {
        if self.dynamic_vgpr_block().is_some() { self.addressable_vgprs() } else { self.max_vgprs(waves) }
    }

    /// The maximum SGPR count that allows `waves`: the exact inverse of [`Target::waves_for_sgprs`].
    pub fn max_sgprs(&self, waves: u32) -> u32 {
        self.clamp_sgpr_budget(waves, self.gpu.addressable_sgprs())
    }

    pub(super) fn clamp_sgpr_budget(&self, waves: u32, max_sgprs: u32) -> u32 {
        if self.gpu.sgprs_limit_occupancy() { self.sgpr_file().max_registers(waves).min(max_sgprs) } else { max_sgprs }
    }

    /// The VGPR count that the compiler pads to, so that no more than `waves` run.
    pub(crate) fn compute_padded_vgprs(&self, waves: u32) -> u32 {
        let file = self.vgpr_file();
        let waves = waves.max(self.waves_for_vgprs(self.addressable_vgprs()));
        let budget = file.max_registers(waves);
        if self.dynamic_vgpr_block().is_some()
            || waves >= file.max_waves
            || budget == file.max_registers(file.max_waves)
        {
            return 0;
        }
        (1 + (budget - file.granule).min(file.max_registers(waves + 1))).min(self.addressable_vgprs())
    }

    /// The SGPR count that the compiler pads to, so that no more than `waves` run.
    pub(crate) fn compute_padded_sgprs(&self, waves: u32) -> u32 {
        if !self.gpu.sgprs_limit_occupancy() || waves >= self.gpu.max_waves() {
            return 0;
        }
        (self.sgpr_file().max_registers(waves + 1) + 1).min(self.gpu.addressable_sgprs())
    }
}
