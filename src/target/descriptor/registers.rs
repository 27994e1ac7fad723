//! Register counts derived from several descriptor fields.

use super::{Field, Setting};
use crate::target::{Gpu, INIT_BUG_SGPRS, Target};

/// The unit of [`Field::AccumOffset`].
pub(super) const ACCUM_GRANULE: i64 = 4;

/// The VGPR encoding granule. It depends on the descriptor's wave size even on gfx125x, which cannot run wave64.
pub(super) fn get_vgpr_granule(gpu: &Gpu, is_wave32: bool) -> i64 {
    let granule = i64::from(gpu.microarchitecture.vgpr_encoding_granule);
    if is_wave32 || !Field::WavefrontSize32.exists_on(gpu) { granule } else { granule / 2 }
}

/// Encodes `count` as granules minus one. A count that rounds up past `i64::MAX` wraps, as in LLVM.
pub(super) fn encode_granules(count: i64, granule: i64) -> i64 {
    count.max(1).cast_unsigned().next_multiple_of(granule.cast_unsigned()).cast_signed() / granule - 1
}

/// Counts the user SGPRs that the fields enable.
pub(super) fn count_enabled_user_sgprs(get_value: impl Fn(Field) -> Option<i64>) -> i64 {
    Field::all()
        .filter_map(|field| Some(field.user_sgprs_per_unit()?.saturating_mul(get_value(field)?)))
        .fold(0, i64::saturating_add)
}

pub(super) fn count_user_sgprs(get_value: impl Fn(Field) -> Option<i64>) -> i64 {
    get_value(Field::UserSgprCount).unwrap_or_else(|| count_enabled_user_sgprs(get_value))
}

/// Counts the leading `[VGPRs, SGPRs]` that have a value when a kernel starts.
pub(crate) fn count_initialized_registers(target: &Target, get_value: impl Fn(Field) -> Option<i64>) -> [u32; 2] {
    use Field::*;
    let get_or_default = |field: Field| get_value(field).or(field.default_on(target)).unwrap_or(0).clamp(0, 3);
    let workgroup_fields = [SystemSgprWorkgroupIdX, SystemSgprWorkgroupIdY, SystemSgprWorkgroupIdZ];
    let system_fields =
        workgroup_fields.into_iter().chain([SystemSgprWorkgroupInfo, SystemSgprPrivateSegmentWavefrontOffset]);
    let sgprs = count_user_sgprs(&get_value).saturating_add(system_fields.map(get_or_default).sum());
    // These GPUs pack the three work-item IDs into `v0`.
    let has_packed_ids = target.gpu.agprs() == crate::target::Agprs::Unified || target.gpu.major() >= 11;
    let vgprs = if has_packed_ids { 1 } else { 1 + get_or_default(SystemVgprWorkitemId) };
    [vgprs, sgprs].map(|count| u32::try_from(count).unwrap_or(u32::MAX))
}

/// Counts the SGPRs reserved after the numbered ones. `get_flag` returns the value of each `Reserve` field.
pub(super) fn count_extra_sgprs(target: &Target, get_flag: impl Fn(Field) -> Option<bool>) -> u32 {
    match [Field::ReserveVcc, Field::ReserveFlatScratch, Field::ReserveXnackMask].map(get_flag) {
        // Architected flat scratch always reserves six. On such GPUs only a decoded descriptor has all three fields,
        // and its count already includes those six.
        [Some(false), Some(false), Some(false)] => 0,
        // llvm-mc reserves flat scratch even on gfx6, which has no field to turn that off.
        [vcc, flat_scratch, xnack] => target.gpu.extra_sgprs(
            vcc.unwrap_or(true),
            flat_scratch.unwrap_or(true),
            xnack.unwrap_or(target.may_use_xnack()),
        ),
    }
}

/// Adds `extra` to the numbered SGPRs. The sum is an `i128`, so that a caller can wrap or clamp it.
pub(super) fn count_total_sgprs(gpu: &Gpu, extra: u32, get_value: impl Fn(Field) -> Option<i64>) -> i128 {
    if gpu.has_sgpr_init_bug() {
        return INIT_BUG_SGPRS.into();
    }
    let mut numbered = get_value(Field::NextFreeSgpr).unwrap_or(0);
    // The hardware writes preloaded arguments whether or not the code references their registers.
    if get_value(Field::UserSgprKernargPreloadLength).is_some_and(|length| length > 0) {
        numbered = numbered.max(count_user_sgprs(get_value));
    }
    i128::from(numbered) + i128::from(extra)
}

/// The SGPR count that llvm-mc encodes as granules, before rounding: `.amdhsa_next_free_sgpr`, raised to the user
/// SGPRs if arguments are preloaded, plus [`reserved_sgprs`]. It is always 96 on gfx802 and gfx805. From gfx10
/// nothing is encoded, and this is the compiler's `NumSGPRsForWavesPerEU`.
///
/// The result is monotonic in each setting. An unknown setting uses its default or 0.
pub fn allocated_sgprs(target: &Target, setting: impl Fn(Field) -> Setting) -> i64 {
    let total = count_total_sgprs(target.gpu, reserved_sgprs(target, &setting), |field| setting(field).value());
    total.try_into().unwrap_or(i64::MAX)
}

/// The part of [`allocated_sgprs`] for VCC, flat scratch and the xnack mask. A negative flag counts as 0, so that the
/// result is monotonic in each setting.
pub fn reserved_sgprs(target: &Target, setting: impl Fn(Field) -> Setting) -> u32 {
    count_extra_sgprs(target, |field| setting(field).value().map(|flag| flag > 0))
}
