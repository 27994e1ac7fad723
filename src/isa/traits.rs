//! The properties of an opcode on one instruction set that determine waits and hazards.

use std::cell::RefCell;

use foldhash::HashMap;

use super::opcode::{Opcode, Property, find_matches};
use super::table::{Category, Form, ImplicitRegisters, Isa, OperandClass};

/// An instruction that a rule for waits or hazards names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Operation {
    Nop,
    /// `s_waitcnt`, with a field for each counter.
    WaitCombined,
    /// Waits for one counter, by the last operand.
    Wait(Counter),
    WaitLoadAndDs,
    WaitStoreAndDs,
    WaitIdle,
    Barrier,
    /// Returns a value through the scalar memory counter.
    ScalarQuery,
    SendMessage,
    /// Invalidates or writes back a cache.
    CacheControl,
    Sample,
    Bvh,
    /// Loads from LDS through the export counter.
    LdsDirectLoad,
    SetRegister,
    GetRegister,
    ReturnFromTrap,
    /// Before gfx11, reads `m0` early. From then on, waits for the export counter by `wait_exp`.
    Interpolate,
    /// Reads `m0` too early to see the result of the preceding instruction.
    EarlyM0Read,
    DivideFmas,
    ReadFirstLane,
    PermuteLanes,
    Fma64,
    /// Writes the byte of its destination that `op_sel` selects.
    ConvertToByte,
    /// Always writes a part of its destination.
    ConvertToNibbles,
    StartIndexing,
    EndIndexing,
    #[default]
    Other,
}

impl Operation {
    /// Whether an index applies to the VGPR operands of later instructions; `None` if that does not change.
    pub fn get_indexing_mode(self) -> Option<bool> {
        matches!(self, Operation::StartIndexing | Operation::EndIndexing).then_some(self == Operation::StartIndexing)
    }
}

/// A counter of outstanding operations that write registers. Before gfx12, `Load` is `vmcnt`, `Ds` is `lgkmcnt`, and only
/// `Export` exists besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counter {
    Load,
    Ds,
    Scalar,
    Sample,
    Bvh,
    Export,
}

impl Counter {
    pub const ALL: [Counter; 6] =
        [Counter::Load, Counter::Ds, Counter::Scalar, Counter::Sample, Counter::Bvh, Counter::Export];
}

/// The first matching row applies.
const OPERATIONS: &[(Operation, &str)] = &[
    (Operation::Nop, "s_nop"),
    (Operation::WaitCombined, "s_waitcnt"),
    (Operation::Wait(Counter::Load), "s_wait_loadcnt s_waitcnt_vmcnt"),
    (Operation::Wait(Counter::Ds), "s_wait_dscnt s_waitcnt_lgkmcnt"),
    (Operation::Wait(Counter::Scalar), "s_wait_kmcnt"),
    (Operation::Wait(Counter::Sample), "s_wait_samplecnt"),
    (Operation::Wait(Counter::Bvh), "s_wait_bvhcnt"),
    (Operation::Wait(Counter::Export), "s_wait_expcnt s_waitcnt_expcnt"),
    (Operation::WaitLoadAndDs, "s_wait_loadcnt_dscnt"),
    (Operation::WaitStoreAndDs, "s_wait_storecnt_dscnt"),
    (Operation::WaitIdle, "s_wait_idle"),
    (Operation::Barrier, "s_barrier*"),
    (Operation::ScalarQuery, "s_sendmsg_rtn* s_get_barrier_state"),
    (Operation::SendMessage, "s_sendmsg* s_ttracedata"),
    (Operation::CacheControl, "buffer_inv* buffer_wb* buffer_gl?_inv global_wb* s_dcache*"),
    (Operation::Sample, "image_sample* image_gather* image_get_lod image_msaa_load"),
    (Operation::Bvh, "image_bvh* bvh*"),
    (Operation::LdsDirectLoad, "lds_*_load ds_param_load ds_direct_load"),
    (Operation::SetRegister, "s_setreg*"),
    (Operation::GetRegister, "s_getreg*"),
    (Operation::ReturnFromTrap, "s_rfe*"),
    (Operation::Interpolate, "v_interp*"),
    (Operation::EarlyM0Read, "s_movrel* ds_*addtid* ds_gws* ds_ordered*"),
    (Operation::StartIndexing, "s_set_gpr_idx_on"),
    (Operation::EndIndexing, "s_set_gpr_idx_off"),
    (Operation::DivideFmas, "v_div_fmas*"),
    (Operation::ReadFirstLane, "v_readfirstlane*"),
    (Operation::PermuteLanes, "v_permlane*"),
    (Operation::Fma64, "v_fma_f64 v_fmac_f64"),
    (Operation::ConvertToNibbles, "v_cvt_scalef32_sr_pk_fp4*"),
    (Operation::ConvertToByte, "v_cvt_sr_??8_* v_cvt_scalef32_sr_??8_* v_cvt_scalef32_pk_fp4*"),
];

/// The pipeline of an MFMA instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatrixUnit {
    Xdl,
    /// 32-bit float sources, from gfx940 on.
    Sgemm,
    /// 64-bit float sources.
    Dgemm,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MatrixTiming {
    pub unit: MatrixUnit,
    pub pass_count: u8,
    /// Whether an 8-bit format in `cbsz` or `blgp` doubles `pass_count`.
    pub has_variable_format: bool,
}

impl MatrixTiming {
    /// Reads the shape and the source type from a mnemonic such as `v_mfma_f32_32x32x8_f16`.
    fn from_mnemonic(mnemonic: &str, isa: &Isa) -> Option<MatrixTiming> {
        let shape = mnemonic.split('_').find(|part| part.starts_with(|first: char| first.is_ascii_digit()))?;
        let mut sizes = shape.split(|character: char| !character.is_ascii_digit()).map(str::parse::<u32>);
        let (rows, depth) = (sizes.next()?.ok()?, sizes.nth(1)?.ok()?);
        let (is_cdna3, is_xf32) = (isa.version >= [9, 4, 0], mnemonic.ends_with("xf32"));
        let unit = match () {
            _ if mnemonic.ends_with("f64") => MatrixUnit::Dgemm,
            _ if is_cdna3 && mnemonic.ends_with("f32") && !is_xf32 => MatrixUnit::Sgemm,
            _ => MatrixUnit::Xdl,
        };
        let pass_count = match (unit, rows) {
            (MatrixUnit::Dgemm, 4) => 4,
            (MatrixUnit::Dgemm, _) if isa.version >= [9, 5, 0] => 16,
            (_, 4) => 2,
            _ if is_cdna3 && (depth > 4 || is_xf32) => rows / 4,
            _ => rows / 2,
        };
        Some(MatrixTiming { unit, pass_count: pass_count as u8, has_variable_format: mnemonic.ends_with("f8f6f4") })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OpcodeTraits {
    pub operation: Operation,
    pub matrix: Option<MatrixTiming>,
    /// Whether a form writes memory other than through a load to LDS.
    pub is_store: bool,
    /// Whether `vmcnt` or one of its successors counts the instruction.
    pub has_vector_counter: bool,
    /// Whether `lgkmcnt` or one of its successors counts every form.
    pub has_lgkm_counter: bool,
    /// Whether the last operand is a carry-in or a selection mask.
    pub reads_lane_mask: bool,
    /// A bit for each operand position at which some form accepts a single register.
    pub(super) single_register_positions: u16,
    /// The registers that every form accesses without an operand.
    pub implicit: ImplicitRegisters,
}

impl Opcode {
    /// Returns `None` if `isa` does not have the opcode.
    pub fn get_traits(self, isa: &Isa) -> Option<OpcodeTraits> {
        type Cache = HashMap<(usize, usize), Option<OpcodeTraits>>;
        thread_local!(static CACHE: RefCell<Cache> = RefCell::default());
        CACHE.with_borrow_mut(|cache| *cache.entry((self.id(), isa.index)).or_insert_with(|| self.compute_traits(isa)))
    }

    /// Ignores the encoding suffix.
    pub fn has_same_mnemonic(self, other: Opcode) -> bool {
        self.table_mnemonic() == other.table_mnemonic()
    }

    #[cold]
    fn compute_traits(self, isa: &Isa) -> Option<OpcodeTraits> {
        let (mnemonic, forms) = (self.table_mnemonic()?, Vec::<&Form>::from_iter(self.iter_forms(isa).ok()?));
        let is_matrix = self.attributes.category == Category::Matrix;
        Some(OpcodeTraits {
            operation: find_matches(OPERATIONS, mnemonic.as_bytes()).next().unwrap_or_default(),
            matrix: MatrixTiming::from_mnemonic(mnemonic, isa).filter(|_| is_matrix),
            is_store: forms.iter().all(|form| form.is_store) && !self.has(Property::LoadsToLds),
            has_vector_counter: forms.iter().any(|form| form.has_vector_counter),
            has_lgkm_counter: forms.iter().all(|form| form.has_lgkm_counter),
            reads_lane_mask: find_matches(&[((), "v_cndmask* v_addc* v_subb*")], mnemonic.as_bytes()).next().is_some(),
            single_register_positions: forms.iter().flat_map(|form| form.operands.iter().zip(0..16)).fold(0, |bits, (operand, position)| {
                let is_single = matches!(operand.class, OperandClass::Register(class) if class.register_count.is_none_or(|count| count == 1));
                bits | u16::from(is_single) << position
            }),
            implicit: forms.iter().map(|form| form.implicit).reduce(ImplicitRegisters::intersect)?,
        })
    }
}
