//! The table of fields: name, bits, GPUs, default, and when the value must be known.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::target::{Agprs, Gpu, Target};

/// A little-endian word of the descriptor.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub offset: usize,
    pub bytes: usize,
}

const LDS: Word = Word { offset: 0, bytes: 4 };
const SCRATCH: Word = Word { offset: 4, bytes: 4 };
const KERNARG: Word = Word { offset: 8, bytes: 4 };
const RSRC3: Word = Word { offset: 44, bytes: 4 };
const RSRC1: Word = Word { offset: 48, bytes: 4 };
const RSRC2: Word = Word { offset: 52, bytes: 4 };
const PROPERTIES: Word = Word { offset: 56, bytes: 2 };
const PRELOAD: Word = Word { offset: 58, bytes: 2 };
/// For a field that is not encoded, but contributes to the SGPR count.
const NOT_ENCODED: Word = Word { offset: 0, bytes: 0 };

/// The bit range of a field.
#[derive(Clone, Copy)]
pub(super) struct BitField {
    pub word: Word,
    pub shift: u32,
    pub width: u32,
}

impl BitField {
    /// The maximum value that fits `width` bits.
    pub fn max_value(self) -> i64 {
        (1 << self.width) - 1
    }
}

/// The GPUs that have a field.
#[derive(Clone, Copy)]
enum GpuSet {
    All,
    /// This major version and later.
    Since(u32),
    Gfx10And11,
    BeforeGfx1170,
    Gfx125x,
    SinceGfx1250,
    UnifiedAgprs,
    KernargPreload,
    /// The hardware sets up flat scratch.
    ArchitectedScratch,
    /// The kernel sets up its scratch; applies to this major version and later.
    ManualScratchSince(u32),
}

impl GpuSet {
    fn contains(self, gpu: &Gpu) -> bool {
        let has_architected_scratch = || gpu.microarchitecture.architected_flat_scratch || gpu.major() >= 11;
        match self {
            GpuSet::All => true,
            GpuSet::Since(major) => gpu.major() >= major,
            GpuSet::Gfx10And11 => matches!(gpu.major(), 10 | 11),
            GpuSet::BeforeGfx1170 => gpu.version() < [11, 7, 0],
            GpuSet::Gfx125x => gpu.is_gfx125x(),
            GpuSet::SinceGfx1250 => gpu.version() >= [12, 5, 0],
            GpuSet::UnifiedAgprs => gpu.agprs() == Agprs::Unified,
            GpuSet::KernargPreload => gpu.agprs() == Agprs::Unified || gpu.is_gfx125x(),
            GpuSet::ArchitectedScratch => has_architected_scratch(),
            GpuSet::ManualScratchSince(major) => gpu.major() >= major && !has_architected_scratch(),
        }
    }
}

/// The value that llvm-mc uses for an omitted field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FieldDefault {
    Required,
    Is(u8),
    IfWave32,
    IfWgpMode,
    IfXnack,
}

/// When llvm-mc evaluates a field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EvaluationTime {
    AtEnd,
    AtLine,
    /// At parse time, because each unit of the value enables this many user SGPRs.
    ForUserSgprs(u8),
}

struct FieldInfo {
    field: Field,
    directive: &'static str,
    /// The bit range on the GPUs where the field is widest.
    bits: BitField,
    gpus: GpuSet,
    default: FieldDefault,
    evaluation_time: EvaluationTime,
}

macro_rules! fields {
    ($($field:ident $name:literal, $word:ident[$shift:literal; $width:literal], $gpus:expr, $omitted:expr, $needed:expr;)*) => {
        /// One directive of an `.amdhsa_kernel` block. It displays and serializes as that directive.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Field {
            $(#[doc = concat!("`.amdhsa_", $name, "`")] $field),*
        }

        const FIELDS: &[FieldInfo] = {
            use {GpuSet::*, EvaluationTime::*, FieldDefault::*};
            &[$(FieldInfo {
                field: Field::$field,
                directive: concat!(".amdhsa_", $name),
                bits: BitField { word: $word, shift: $shift, width: $width },
                gpus: $gpus,
                default: $omitted,
                evaluation_time: $needed,
            }),*]
        };

        impl Field {
            /// Looks up a field by `name`, without the `.amdhsa_` prefix.
            pub fn named(name: &[u8]) -> Option<Field> {
                match name {
                    $(_ if name == $name.as_bytes() => Some(Field::$field),)*
                    _ => None,
                }
            }
        }
    };
}

// The bits are written `WORD[shift; width]`.
fields! {
    GroupSegmentFixedSize "group_segment_fixed_size", LDS[0; 32], All, Is(0), AtEnd;
    PrivateSegmentFixedSize "private_segment_fixed_size", SCRATCH[0; 32], All, Is(0), AtEnd;
    KernargSize "kernarg_size", KERNARG[0; 32], All, Is(0), AtLine;
    UserSgprCount "user_sgpr_count", RSRC2[1; 6], All, Is(0), AtLine;
    UserSgprPrivateSegmentBuffer "user_sgpr_private_segment_buffer",
        PROPERTIES[0; 1], ManualScratchSince(6), Is(0), ForUserSgprs(4);
    UserSgprDispatchPtr "user_sgpr_dispatch_ptr", PROPERTIES[1; 1], All, Is(0), ForUserSgprs(2);
    UserSgprQueuePtr "user_sgpr_queue_ptr", PROPERTIES[2; 1], All, Is(0), ForUserSgprs(2);
    UserSgprKernargSegmentPtr "user_sgpr_kernarg_segment_ptr", PROPERTIES[3; 1], All, Is(0), ForUserSgprs(2);
    UserSgprDispatchId "user_sgpr_dispatch_id", PROPERTIES[4; 1], All, Is(0), ForUserSgprs(2);
    UserSgprFlatScratchInit "user_sgpr_flat_scratch_init",
        PROPERTIES[5; 1], ManualScratchSince(6), Is(0), ForUserSgprs(2);
    UserSgprKernargPreloadLength "user_sgpr_kernarg_preload_length",
        PRELOAD[0; 7], KernargPreload, Is(0), ForUserSgprs(1);
    UserSgprKernargPreloadOffset "user_sgpr_kernarg_preload_offset", PRELOAD[7; 9], KernargPreload, Is(0), AtLine;
    UserSgprPrivateSegmentSize "user_sgpr_private_segment_size", PROPERTIES[6; 1], All, Is(0), ForUserSgprs(1);
    // Only snapshots between LLVM 21 and 22 print and accept this one.
    UsesCuStores "uses_cu_stores", PROPERTIES[12; 1], Gfx125x, Is(0), AtEnd;
    WavefrontSize32 "wavefront_size32", PROPERTIES[10; 1], Since(10), IfWave32, AtLine;
    UsesDynamicStack "uses_dynamic_stack", PROPERTIES[11; 1], All, Is(0), AtEnd;
    EnablePrivateSegment "enable_private_segment", RSRC2[0; 1], ArchitectedScratch, Is(0), AtEnd;
    SystemSgprPrivateSegmentWavefrontOffset "system_sgpr_private_segment_wavefront_offset",
        RSRC2[0; 1], ManualScratchSince(6), Is(0), AtEnd;
    SystemSgprWorkgroupIdX "system_sgpr_workgroup_id_x", RSRC2[7; 1], All, Is(1), AtEnd;
    SystemSgprWorkgroupIdY "system_sgpr_workgroup_id_y", RSRC2[8; 1], All, Is(0), AtEnd;
    SystemSgprWorkgroupIdZ "system_sgpr_workgroup_id_z", RSRC2[9; 1], All, Is(0), AtEnd;
    SystemSgprWorkgroupInfo "system_sgpr_workgroup_info", RSRC2[10; 1], All, Is(0), AtEnd;
    SystemVgprWorkitemId "system_vgpr_workitem_id", RSRC2[11; 2], All, Is(0), AtEnd;
    // These three are encoded as the granule count minus one.
    NextFreeVgpr "next_free_vgpr", RSRC1[0; 6], All, Required, AtEnd;
    NextFreeSgpr "next_free_sgpr", RSRC1[6; 4], All, Required, AtEnd;
    AccumOffset "accum_offset", RSRC3[0; 6], UnifiedAgprs, Required, AtEnd;
    NamedBarrierCount "named_barrier_count", RSRC3[14; 3], SinceGfx1250, Is(0), AtEnd;
    ReserveVcc "reserve_vcc", NOT_ENCODED[0; 1], All, Is(1), AtEnd;
    ReserveFlatScratch "reserve_flat_scratch", NOT_ENCODED[0; 1], ManualScratchSince(7), Is(1), AtEnd;
    ReserveXnackMask "reserve_xnack_mask", NOT_ENCODED[0; 1], Since(8), IfXnack, AtEnd;
    FloatRoundMode32 "float_round_mode_32", RSRC1[12; 2], All, Is(0), AtEnd;
    FloatRoundMode1664 "float_round_mode_16_64", RSRC1[14; 2], All, Is(0), AtEnd;
    FloatDenormMode32 "float_denorm_mode_32", RSRC1[16; 2], All, Is(0), AtEnd;
    FloatDenormMode1664 "float_denorm_mode_16_64", RSRC1[18; 2], All, Is(3), AtEnd;
    Dx10Clamp "dx10_clamp", RSRC1[21; 1], BeforeGfx1170, Is(1), AtEnd;
    IeeeMode "ieee_mode", RSRC1[23; 1], BeforeGfx1170, Is(1), AtEnd;
    Fp16Overflow "fp16_overflow", RSRC1[26; 1], Since(9), Is(0), AtEnd;
    // `-mattr=+tgsplit` makes the default 1, but a target does not record that feature.
    TgSplit "tg_split", RSRC3[16; 1], UnifiedAgprs, Is(0), AtEnd;
    // LLVM 22 rejects this field on gfx125x, which has no WGP mode, but LLVM 21 prints it there as 0.
    WorkgroupProcessorMode "workgroup_processor_mode", RSRC1[29; 1], Since(10), IfWgpMode, AtEnd;
    MemoryOrdered "memory_ordered", RSRC1[30; 1], Since(10), Is(1), AtEnd;
    ForwardProgress "forward_progress", RSRC1[31; 1], Since(10), Is(1), AtEnd;
    SharedVgprCount "shared_vgpr_count", RSRC3[0; 4], Gfx10And11, Is(0), AtLine;
    InstPrefSize "inst_pref_size", RSRC3[4; 8], Since(11), Is(0), AtEnd;
    RoundRobinScheduling "round_robin_scheduling", RSRC1[21; 1], Since(12), Is(0), AtEnd;
    ExceptionFpIeeeInvalidOp "exception_fp_ieee_invalid_op", RSRC2[24; 1], All, Is(0), AtEnd;
    ExceptionFpDenormSrc "exception_fp_denorm_src", RSRC2[25; 1], All, Is(0), AtEnd;
    ExceptionFpIeeeDivZero "exception_fp_ieee_div_zero", RSRC2[26; 1], All, Is(0), AtEnd;
    ExceptionFpIeeeOverflow "exception_fp_ieee_overflow", RSRC2[27; 1], All, Is(0), AtEnd;
    ExceptionFpIeeeUnderflow "exception_fp_ieee_underflow", RSRC2[28; 1], All, Is(0), AtEnd;
    ExceptionFpIeeeInexact "exception_fp_ieee_inexact", RSRC2[29; 1], All, Is(0), AtEnd;
    ExceptionIntDivZero "exception_int_div_zero", RSRC2[30; 1], All, Is(0), AtEnd;
}

// A set of fields is one `u64`.
const _: () = assert!(FIELDS.len() <= 64);

impl Field {
    /// The field's bit in a `u64` set of fields.
    pub(crate) fn bit(self) -> u64 {
        1 << self as u8
    }

    fn info(self) -> &'static FieldInfo {
        &FIELDS[self as usize]
    }

    /// Every field, in the order that the compiler prints them.
    pub fn all() -> impl Iterator<Item = Field> {
        FIELDS.iter().map(|row| row.field)
    }

    /// The directive without `.amdhsa_`.
    pub fn name(self) -> &'static str {
        &self.directive()[".amdhsa_".len()..]
    }

    pub(crate) fn directive(self) -> &'static str {
        self.info().directive
    }

    /// Whether some release of llvm-mc accepts the directive on `gpu`.
    pub fn exists_on(self, gpu: &Gpu) -> bool {
        self.info().gpus.contains(gpu)
    }

    /// The value that llvm-mc uses if the directive is omitted; `None` if it is required or does not exist on `target`.
    /// For [`Field::UserSgprCount`] this is 0, to which the user SGPRs that other fields enable are added.
    pub fn default_on(self, target: &Target) -> Option<i64> {
        let value = match self.info().default {
            FieldDefault::Required => return None,
            FieldDefault::Is(value) => value.into(),
            FieldDefault::IfWave32 => (target.wavefront_size() == 32).into(),
            FieldDefault::IfWgpMode => {
                (target.gpu.microarchitecture.has_wave_and_cu_modes && !target.is_cu_mode()).into()
            }
            FieldDefault::IfXnack => target.may_use_xnack().into(),
        };
        self.exists_on(target.gpu).then_some(value)
    }

    /// If `gpu` is `None`, returns whether all GPUs require the field.
    pub(crate) fn is_required_on(self, gpu: Option<&Gpu>) -> bool {
        let row = self.info();
        row.default == FieldDefault::Required && gpu.map_or(matches!(row.gpus, GpuSet::All), |gpu| self.exists_on(gpu))
    }

    pub(crate) fn is_required_at_parse_time(self) -> bool {
        self.info().evaluation_time != EvaluationTime::AtEnd
    }

    /// The user SGPRs per unit of the value, if the field enables any.
    pub(super) fn user_sgprs_per_unit(self) -> Option<i64> {
        match self.info().evaluation_time {
            EvaluationTime::ForUserSgprs(count) => Some(count.into()),
            EvaluationTime::AtEnd | EvaluationTime::AtLine => None,
        }
    }

    /// If `gpu` is `None`, returns the widest bit range of any GPU.
    pub(super) fn get_bit_field(self, gpu: Option<&Gpu>) -> BitField {
        let bits = self.info().bits;
        match (self, gpu) {
            (Field::UserSgprCount, Some(gpu)) if !GpuSet::SinceGfx1250.contains(gpu) => BitField { width: 5, ..bits },
            (Field::InstPrefSize, Some(gpu)) => BitField { width: gpu.prefetch_size_bits(), ..bits },
            _ => bits,
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.directive())
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
