//! Kernel descriptor validation, following llvm-mc.

use super::registers::{ACCUM_GRANULE, count_enabled_user_sgprs, count_extra_sgprs, encode_granules, get_vgpr_granule};
use super::{DescriptorError, Field, Setting};
use crate::target::{Gpu, Target};

/// The granule of gfx125x in wave32.
const MAX_VGPR_GRANULE: i64 = 16;
/// VGPR blocks per unit of [`Field::SharedVgprCount`].
const BLOCKS_PER_SHARED_UNIT: i64 = 2;
const BYTES_PER_SGPR: i64 = 4;

/// Validates a descriptor. Returns at most one error per field, in the order of [`Field::all`].
///
/// This covers every descriptor that llvm-mc rejects. llvm-mc truncates a deferred value without a range check; here it
/// is checked like a known one. If `target` is `None`, only the rules common to all GPUs apply. A rule that depends on
/// an unknown value is skipped.
pub fn check(target: Option<&Target>, setting: impl Fn(Field) -> Setting) -> Vec<DescriptorError> {
    let validator = Validator { target, setting };
    Field::all().filter_map(|field| validator.check_field(field).err()).collect()
}

type ValidationResult = Result<(), DescriptorError>;

fn require(condition: bool, error: DescriptorError) -> ValidationResult {
    if condition { Ok(()) } else { Err(error) }
}

struct Validator<'a, F> {
    target: Option<&'a Target>,
    setting: F,
}

impl<F: Fn(Field) -> Setting> Validator<'_, F> {
    fn gpu(&self) -> Option<&'static Gpu> {
        self.target.map(|target| target.gpu)
    }

    fn check_field(&self, field: Field) -> ValidationResult {
        let setting = (self.setting)(field);
        if setting == Setting::Absent {
            return require(!field.is_required_on(self.gpu()), DescriptorError::Missing(field));
        }
        if let Some(gpu) = self.gpu() {
            require(field.exists_on(gpu), DescriptorError::NotOnGpu { field, gpu: gpu.name() })?;
        }
        if let Setting::Deferred(_) = setting {
            // llvm-mc compares a deferred xnack mask with the target as if it were 0.
            let is_false_mismatch = field == Field::ReserveXnackMask && self.target.is_some_and(Target::may_use_xnack);
            require(!field.is_required_at_parse_time() && !is_false_mismatch, DescriptorError::MustBeKnown(field))?;
        }
        let Some(value) = setting.value() else { return Ok(()) };
        let (min, step) = if field == Field::AccumOffset { (ACCUM_GRANULE, ACCUM_GRANULE) } else { (0, 1) };
        let max = self.compute_max_value(field);
        let fits = (min..=max).contains(&value) && (step == 1 || value % step == 0);
        require(fits, DescriptorError::OutOfRange { field, value, min, max, step })?;
        match field {
            Field::ReserveXnackMask => self.check_xnack_mask(value != 0),
            Field::UserSgprCount => self.check_user_sgprs(value),
            Field::UserSgprKernargPreloadLength if value != 0 => self.check_preload(value),
            Field::SharedVgprCount if value != 0 => self.check_shared_vgprs(value),
            _ => Ok(()),
        }
    }

    /// Returns the value of `field` if it exists on the GPU and is in range, so that one bad value causes one error.
    fn get_valid_value(&self, field: Field) -> Option<i64> {
        let value = (self.setting)(field).value()?;
        (self.gpu().is_none_or(|gpu| field.exists_on(gpu)) && (0..=self.compute_max_value(field)).contains(&value))
            .then_some(value)
    }

    /// The maximum value of `field`, or an upper bound on it if it depends on an unknown.
    fn compute_max_value(&self, field: Field) -> i64 {
        let stored = field.get_bit_field(self.gpu()).max_value();
        let lacks_wgp_mode = |gpu: &Gpu| !gpu.microarchitecture.has_wave_and_cu_modes;
        match field {
            Field::NextFreeVgpr => (stored + 1) * self.vgpr_granule(),
            Field::NextFreeSgpr => self.max_sgprs().into(),
            Field::AccumOffset => {
                let vgprs = self.get_valid_value(Field::NextFreeVgpr);
                let allocated = vgprs.map_or(stored, |vgprs| encode_granules(vgprs, ACCUM_GRANULE));
                (allocated.min(stored) + 1) * ACCUM_GRANULE
            }
            // The maximum number of user SGPRs that the hardware loads.
            Field::UserSgprKernargPreloadLength if self.gpu().is_none_or(Gpu::is_gfx125x) => 32,
            Field::UserSgprKernargPreloadLength => 16,
            Field::WorkgroupProcessorMode if self.gpu().is_some_and(lacks_wgp_mode) => 0,
            _ => stored,
        }
    }

    fn vgpr_granule(&self) -> i64 {
        let Some(target) = self.target else { return MAX_VGPR_GRANULE };
        let is_wave32 = match (self.setting)(Field::WavefrontSize32) {
            Setting::Absent => target.wavefront_size() == 32,
            specified => specified.value() != Some(0),
        };
        get_vgpr_granule(target.gpu, is_wave32)
    }

    fn max_sgprs(&self) -> u32 {
        let Some(target) = self.target.filter(|target| target.gpu.sgprs_limit_occupancy()) else { return u32::MAX };
        let gpu = target.gpu;
        if gpu.major() >= 8 && !gpu.has_sgpr_init_bug() {
            // The extra SGPRs are outside the addressable range.
            return gpu.addressable_sgprs();
        }
        let is_known = |field| matches!((self.setting)(field), Setting::Known(_) | Setting::Absent);
        let extra = count_extra_sgprs(target, |field| match (self.setting)(field) {
            // The compiler counts no flat scratch on gfx6. llvm-mc does, but only rejects a sum known at parse time.
            Setting::Absent if field == Field::ReserveFlatScratch && !field.exists_on(gpu) => {
                Some(is_known(Field::NextFreeSgpr) && is_known(Field::ReserveVcc))
            }
            Setting::Absent => None,
            _ => Some(self.get_valid_value(field) == Some(1)),
        });
        gpu.addressable_sgprs() - extra
    }

    fn check_xnack_mask(&self, is_reserved: bool) -> ValidationResult {
        let matches_target = self.target.is_none_or(|target| target.may_use_xnack() == is_reserved);
        require(matches_target, DescriptorError::XnackMismatch { is_reserved })
    }

    fn check_user_sgprs(&self, count: i64) -> ValidationResult {
        let enabled = count_enabled_user_sgprs(|field| self.get_valid_value(field));
        require(count >= enabled, DescriptorError::TooFewUserSgprs { count, enabled })
    }

    fn check_preload(&self, length: i64) -> ValidationResult {
        // A size of 0 means unspecified.
        let Some(kernarg_size) = self.get_valid_value(Field::KernargSize).filter(|&size| size != 0) else {
            return Ok(());
        };
        let end = (self.get_valid_value(Field::UserSgprKernargPreloadOffset).unwrap_or(0) + length) * BYTES_PER_SGPR;
        require(end <= kernarg_size, DescriptorError::PreloadPastKernargs { end, kernarg_size })
    }

    fn check_shared_vgprs(&self, count: i64) -> ValidationResult {
        // llvm-mc accepts shared VGPRs if wave32 is only the default.
        require(self.get_valid_value(Field::WavefrontSize32) != Some(1), DescriptorError::SharedVgprsInWave32)?;
        let Some(vgprs) = self.get_valid_value(Field::NextFreeVgpr) else { return Ok(()) };
        let free_blocks =
            Field::NextFreeVgpr.get_bit_field(self.gpu()).max_value() - encode_granules(vgprs, self.vgpr_granule());
        let max = free_blocks / BLOCKS_PER_SHARED_UNIT;
        require(count <= max, DescriptorError::TooManySharedVgprs { count, max, vgprs })
    }
}
