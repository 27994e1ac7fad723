//! All properties of a mnemonic, behind [`Opcode::lookup`]. Only `traits.rs` also inspects a mnemonic's text.
//!
//! The instruction table gives the forms. The lists here add the semantics that LLVM's definitions do not state. Each
//! row has space-separated patterns, in which `*` matches any text and `?` one byte.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;

use super::instruction_class::{AccessKind, InstructionClass};
use super::opcode_forms::OpcodeForms;
use super::table::{self, Attributes, Category, Suffix};

/// Longer than any mnemonic. It bounds the time of pattern matching.
const MAX_MNEMONIC_BYTES: usize = 48;
const MAX_CACHE_ENTRIES: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    GetPc,
    /// Jumps to the address in a register.
    SetPc,
    /// Calls the address in a register.
    SwapPc,
    /// Calls a label.
    Call,
    Jump,
    /// A conditional jump.
    Branch,
    /// Has no successor.
    End,
    ScalarMove,
    /// Adds or subtracts.
    ScalarAdd,
    ScalarLoad,
    /// Saves `exec` and enables more lanes.
    SaveExec,
    WriteLane,
    ReadLane,
    SetVgprMsb,
    Clause,
    /// Accesses registers by an index, or makes later instructions do so.
    Indexed,
    /// A `ds_` instruction that accesses memory.
    DataShare,
    Scratch,
    VectorMemory,
    #[default]
    Other,
}

/// The first matching row applies.
const CLASSES: &[(Class, &str)] = &[
    (Class::GetPc, "s_getpc_b64 s_get_pc_i64"),
    (Class::SetPc, "s_setpc_b64 s_set_pc_i64"),
    (Class::SwapPc, "s_swappc_b64 s_swap_pc_i64"),
    (Class::Call, "s_call_b64 s_call_i64"),
    (Class::Jump, "s_branch s_add_pc_i64"),
    (Class::Branch, "s_cbranch* s_subvector_loop*"),
    (Class::End, "s_endpgm* s_code_end* s_rfe*"),
    (Class::ScalarMove, "s_mov_b32 s_mov_b64"),
    (Class::ScalarAdd, "s_add_?32 s_add_co_?32 s_add_nc_u64 s_add_u64 s_sub_?32 s_sub_co_?32 s_sub_nc_u64"),
    (Class::ScalarLoad, "s_load_*"),
    (Class::SaveExec, "s_or_saveexec_b?? s_xor_saveexec_b??"),
    (Class::WriteLane, "v_writelane_b32"),
    (Class::ReadLane, "v_readlane_b32"),
    (Class::SetVgprMsb, "s_set_vgpr_msb"),
    (Class::Clause, "s_clause"),
    (Class::Indexed, "s_movrel* s_set_gpr_idx_on* v_movrel* v_swaprel*"),
    (Class::Other, "ds_swizzle* ds_permute* ds_bpermute* ds_nop* ds_gws* ds_ordered*"),
    (Class::DataShare, "ds_*"),
    (Class::Scratch, "scratch_*"),
    (Class::VectorMemory, "global_* buffer_* flat_* tbuffer_* image_* bvh* tensor_* cluster_*"),
];

impl Class {
    pub fn transfers_control(self) -> bool {
        matches!(self, Class::SetPc | Class::SwapPc | Class::Call | Class::Jump | Class::Branch | Class::End)
    }

    pub(super) fn iter_patterns(self) -> impl Iterator<Item = &'static str> {
        CLASSES.iter().filter(move |(class, _)| *class == self).flat_map(|(_, patterns)| patterns.split(' '))
    }
}

/// The integer operation of an ALU instruction, as far as address arithmetic uses it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum AluOp {
    Move,
    MoveSigned16,
    AddSigned16,
    Add,
    Add3,
    AddSdwa,
    /// Shifts the first source by this constant, and adds the second.
    ScaledAdd(u8),
    ShiftLeft,
    ShiftLeftReversed,
    ShiftLeftAdd,
    AddShiftLeft,
    MultiplyAdd,
    Or,
    And,
    Select,
    TruthTable,
    MaskedBitCount,
    ReadsDestination,
    Compare,
    /// Can produce a negative integer or a float from non-negative sources.
    MayNegate,
    #[default]
    Other,
}

/// Matched without the unit prefix and the encoding suffix.
const ALU_OPS: &[(AluOp, &str)] = &[
    (AluOp::Move, "mov_b32 readfirstlane_b32"),
    (AluOp::MoveSigned16, "movk_i32"),
    (AluOp::AddSigned16, "addk_i32 addk_co_i32"),
    (AluOp::Add, "add_u32 add_i32 add_nc_u32 add_co_u32 add_co_i32"),
    (AluOp::Add3, "add3_u32"),
    (AluOp::AddSdwa, "add_u32_sdwa add_nc_u32_sdwa"),
    (AluOp::ScaledAdd(1), "lshl1_add*"),
    (AluOp::ScaledAdd(2), "lshl2_add*"),
    (AluOp::ScaledAdd(3), "lshl3_add*"),
    (AluOp::ScaledAdd(4), "lshl4_add*"),
    (AluOp::ShiftLeft, "lshl_b32"),
    (AluOp::ShiftLeftReversed, "lshlrev_b32"),
    (AluOp::ShiftLeftAdd, "lshl_add_u32"),
    (AluOp::AddShiftLeft, "add_lshl_u32"),
    (AluOp::MultiplyAdd, "mad_u32_u24 mad_i32_i24 mad_u32"),
    (AluOp::Or, "or_b32 lshl_or_b32 or3_b32"),
    (AluOp::And, "and_b32"),
    (AluOp::Select, "cndmask_b32 cselect_b32"),
    (AluOp::TruthTable, "bitop*"),
    (AluOp::MaskedBitCount, "mbcnt*"),
    (AluOp::ReadsDestination, "writelane* mulk*"),
    (AluOp::Compare, "cmp*"),
    (AluOp::MayNegate, "sub* not* nor* nand* xnor* orn* or_not* bfe_i* sext* cvt* ashr* ff* *f??"),
];

/// How an instruction combines lane masks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum MaskOp {
    #[default]
    None,
    CompareToExec,
    SaveAndOr,
    SaveAndInvert,
    SaveAndNarrow,
    Or,
    And,
    Move,
    OtherScalar,
}

const MASK_OPS: &[(MaskOp, &str)] = &[
    (MaskOp::CompareToExec, "v_cmpx*"),
    (MaskOp::SaveAndOr, "s_or_saveexec_b??"),
    (MaskOp::SaveAndInvert, "s_andn2_saveexec_b?? s_and_not1_saveexec_b??"),
    (MaskOp::SaveAndNarrow, "s_*_saveexec_b??"),
    (MaskOp::Or, "s_or_* s_wqm_*"),
    (MaskOp::And, "s_and_* s_andn2_* s_xor_*"),
    (MaskOp::Move, "s_mov_*"),
    (MaskOp::None, "s_cmp_* s_bitcmp?_*"),
    (MaskOp::OtherScalar, "s_*"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    VectorAlu,
    Packed,
    Packed32,
    PackedMove,
    Sdwa,
    Subtracts,
    AbsoluteValue,
    AgprWrite,
    AgprRead,
    Buffer,
    Image,
    LoadsToLds,
    NoAddressOperand,
    Elements64,
    Stride64,
    /// Export targets and interpolation attributes look like symbols.
    KeywordOperands,
    /// Fills the gap between functions.
    Padding,
    Trap,
    EndsKernel,
    /// The first operand is encoded in the destination field, even if it is read.
    MsbDestinationFirst,
    /// The data operand keeps the second source field, although there is no address operand.
    MsbSecondField,
    MsbIgnored,
    /// The scale operands are encoded in a prefix instruction, which ignores `s_set_vgpr_msb`.
    MsbIgnoredByScales,
}

/// All matching rows apply.
const PROPERTIES: &[(Property, &str)] = &[
    (Property::VectorAlu, "v_*"),
    (Property::Packed, "v_pk_*"),
    (Property::Packed32, "v_pk*32"),
    (Property::PackedMove, "v_pk_mov_b32"),
    (Property::Sdwa, "*_sdwa"),
    (Property::Subtracts, "s_sub*"),
    (Property::AbsoluteValue, "s_abs_i32"),
    (Property::AgprWrite, "v_accvgpr_write*"),
    (Property::AgprRead, "v_accvgpr_read*"),
    (Property::Buffer, "buffer_*"),
    (Property::Image, "image_* bvh*"),
    (Property::LoadsToLds, "*_lds*"),
    (Property::NoAddressOperand, "*addtid*"),
    (Property::Elements64, "ds_*64"),
    (Property::Stride64, "ds_*st64* ds_*stride64*"),
    (Property::KeywordOperands, "exp* v_interp* lds_param* ds_param*"),
    (Property::Padding, "s_nop s_code_end"),
    (Property::Trap, "s_trap"),
    (Property::EndsKernel, "s_endpgm"),
    (Property::MsbDestinationFirst, "buffer_* tbuffer_* image_* global_load_async_to_lds* cluster_load_async_to_lds*"),
    (Property::MsbSecondField, "ds_store_addtid_b32 global_store_addtid_b32"),
    (Property::MsbIgnored, "v_wmma_ld_scale*"),
    (Property::MsbIgnoredByScales, "v_wmma_scale*"),
];

/// The exceptions to the class that follows from [`Class`] and [`Category`]. The first matching row applies.
const INSTRUCTION_CLASSES: &[(InstructionClass, &str)] = &[
    (InstructionClass::AgprCopy, "v_accvgpr_*"),
    (InstructionClass::Wait, "s_wait*"),
    (InstructionClass::Nop, "s_nop v_nop"),
    (InstructionClass::Barrier, "s_barrier* s_wakeup_barrier"),
    (
        InstructionClass::Other,
        "s_delay_alu s_clause s_set_vgpr_msb s_setprio* s_sleep* s_sendmsg* s_trap s_inst_prefetch",
    ),
    (InstructionClass::Other, "s_set_inst_prefetch_distance s_endpgm* s_code_end s_rfe*"),
];

/// The first matching row applies.
const ACCESS_KINDS: &[(Option<AccessKind>, &str)] = &[
    (None, "s_wait* v_* ds_swizzle* ds_*permute* ds_nop ds_gws*"),
    (Some(AccessKind::Atomic), "*atomic* ds_storexchg* ds_cmpstore*"),
    (Some(AccessKind::Store), "*store* ds_write*"),
    (Some(AccessKind::Load), "*load* ds_read* image_sample* image_gather* image_bvh*"),
    (Some(AccessKind::Atomic), "ds_*"),
];

/// The bits that one lane transfers, for both addresses of an instruction such as `ds_read2_b32`. The first matching row
/// applies. Register widths do not give this, since bytes and shorts take a whole register.
const ACCESS_WIDTHS: &[(Option<u16>, &str)] = &[
    (None, "*format* *block image_* tensor_* ds_bvh*"),
    (Some(512), "*dwordx16 *_b512"),
    (Some(256), "*dwordx8 *_b256"),
    (Some(128), "*dwordx4 *_b128 ds_read2*_b64 ds_write2*_b64 ds_wrxchg2*_b64 *_2addr*_b64"),
    (Some(96), "*dwordx3 *_b96*"),
    (Some(64), "*dwordx2 *_x2 *_?64* ds_read2* ds_write2* ds_wrxchg2* *_2addr*"),
    (Some(32), "*_pk_*"),
    (Some(8), "*byte* *_?8*"),
    (Some(16), "*short* *_?16*"),
    (Some(32), "*"),
];

/// The direction of a memory access, and its bits for each lane if the mnemonic determines them.
type Access = (AccessKind, Option<u16>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct OpcodeInfo {
    pub class: Class,
    /// The category in the instruction table, and whether it is a transcendental or a dot product.
    pub attributes: Attributes,
    pub alu_op: AluOp,
    pub(super) mask_op: MaskOp,
    /// A bit for each [`Property`].
    properties: u32,
    /// The mnemonic's key in the instruction table; `None` if it is unknown.
    table_key: Option<(&'static str, Suffix)>,
}

#[derive(Debug, Default)]
struct InternedOpcode {
    info: OpcodeInfo,
    /// Loaded at the first use, since most results need the forms of few opcodes.
    forms: OnceLock<OpcodeForms>,
    /// Computed at the first use, since only loop counts need it.
    classification: OnceLock<(InstructionClass, Option<Access>)>,
}

/// A mnemonic with its encoding suffix. The default is an unknown mnemonic.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opcode(&'static InternedOpcode);

impl Default for Opcode {
    fn default() -> Opcode {
        static UNKNOWN: LazyLock<InternedOpcode> = LazyLock::new(InternedOpcode::default);
        Opcode(&UNKNOWN)
    }
}

impl PartialEq for Opcode {
    fn eq(&self, other: &Opcode) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Opcode {}

impl Hash for Opcode {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl Deref for Opcode {
    type Target = OpcodeInfo;

    fn deref(&self) -> &OpcodeInfo {
        &self.0.info
    }
}

fn matches_glob(pattern: &[u8], text: &[u8]) -> bool {
    match (pattern, text) {
        ([b'*', rest @ ..], _) => rest.is_empty() || (0..text.len()).any(|start| matches_glob(rest, &text[start..])),
        ([expected, rest @ ..], [actual, tail @ ..]) => [*actual, b'?'].contains(expected) && matches_glob(rest, tail),
        _ => pattern == text,
    }
}

pub(super) fn find_matches<T: Copy>(table: &[(T, &str)], name: &[u8]) -> impl Iterator<Item = T> {
    let is_match = |patterns: &str| patterns.split(' ').any(|pattern| matches_glob(pattern.as_bytes(), name));
    table.iter().filter(move |(_, patterns)| is_match(patterns)).map(|&(value, _)| value)
}

/// The length of a mnemonic, and overlapping words that cover it. Comparing these needs no call of `memcmp`.
#[derive(PartialEq, Eq)]
struct CacheKey(usize, u128, u128, u128);

impl Hash for CacheKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(self.1 ^ self.2.rotate_left(21) ^ self.3.rotate_left(43) ^ self.0 as u128);
    }
}

fn create_cache_key(mnemonic: &[u8]) -> CacheKey {
    let load = |start: usize| match mnemonic.len().checked_sub(8) {
        Some(last_start) => mnemonic[start.min(last_start)..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word)),
        None if start == 0 => mnemonic.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        None => 0,
    };
    let load_pair = |start| u128::from(load(start)) << 64 | u128::from(load(start + 8));
    CacheKey(mnemonic.len(), load_pair(0), load_pair(16), load_pair(32))
}

impl Opcode {
    /// `mnemonic` may have any letter case.
    pub fn lookup(mnemonic: &[u8]) -> Opcode {
        thread_local!(static CACHE: RefCell<HashMap<CacheKey, Opcode>> = RefCell::default());
        if mnemonic.len() > MAX_MNEMONIC_BYTES {
            return Opcode::default();
        }
        let key = create_cache_key(mnemonic);
        CACHE.with_borrow_mut(|cache| {
            cache.get(&key).copied().unwrap_or_else(|| {
                let opcode = Opcode::classify(&mnemonic.to_ascii_lowercase());
                if cache.len() < MAX_CACHE_ENTRIES {
                    cache.insert(key, opcode);
                }
                opcode
            })
        })
    }

    #[cold]
    fn classify(mnemonic: &[u8]) -> Opcode {
        let name = mnemonic.strip_prefix(b"v_dual_").or(mnemonic.get(2..)).unwrap_or_default();
        let name = name.strip_suffix(b"_e32").or(name.strip_suffix(b"_e64")).unwrap_or(name);
        let (stem, suffix) = Suffix::split(mnemonic);
        Opcode::intern(OpcodeInfo {
            class: find_matches(CLASSES, mnemonic).next().unwrap_or_default(),
            attributes: table::find_attributes(stem),
            alu_op: find_matches(ALU_OPS, name).next().unwrap_or_default(),
            mask_op: find_matches(MASK_OPS, mnemonic).next().unwrap_or_default(),
            properties: find_matches(PROPERTIES, mnemonic).fold(0, |bits, property| bits | 1 << property as u32),
            table_key: table::find_mnemonic(stem).map(|key| (key, suffix)),
        })
    }

    /// The allocation is never freed. `info` holds no text of the input, so the tables bound the total.
    fn intern(info: OpcodeInfo) -> Opcode {
        static OPCODES: LazyLock<Mutex<HashMap<OpcodeInfo, Opcode>>> = LazyLock::new(Mutex::default);
        let allocate = || Opcode(Box::leak(Box::new(InternedOpcode { info, ..InternedOpcode::default() })));
        *OPCODES.lock().unwrap_or_else(PoisonError::into_inner).entry(info).or_insert_with(allocate)
    }

    /// Equal for two opcodes exactly if their mnemonics and suffixes are, or if both are unknown and alike.
    pub fn id(self) -> usize {
        std::ptr::from_ref(self.0).addr()
    }

    /// The mnemonic without its suffix; `None` if it is unknown.
    pub(super) fn table_mnemonic(self) -> Option<&'static str> {
        self.table_key.map(|(mnemonic, _)| mnemonic)
    }

    pub fn is_known(self) -> bool {
        self.table_key.is_some()
    }

    #[inline]
    pub(super) fn forms(self) -> Option<&'static OpcodeForms> {
        let (mnemonic, suffix) = self.table_key?;
        Some(self.0.forms.get_or_init(|| OpcodeForms::load(mnemonic, suffix)))
    }

    /// The mnemonic in lower case and without its encoding suffix; `None` if it is unknown.
    pub fn stem(self) -> Option<&'static str> {
        Some(self.table_key?.0)
    }

    /// Whether both mnemonics denote one instruction on some GPU, as `global_load_dword` and `global_load_b32` do.
    pub fn is_synonym_of(self, other: Opcode) -> bool {
        let iter_names = |opcode: Opcode| {
            opcode.stem().into_iter().flat_map(|stem| table::iter_alias_targets(stem.as_bytes()).chain([stem]))
        };
        iter_names(self).any(|name| iter_names(other).any(|other_name| other_name == name))
    }

    /// The class as far as the mnemonic determines it, which excludes lane spills and stack accesses through a buffer.
    pub fn instruction_class(self) -> InstructionClass {
        self.0.classification.get_or_init(|| self.compute_classification()).0
    }

    pub fn memory_access(self) -> Option<Access> {
        self.0.classification.get_or_init(|| self.compute_classification()).1
    }

    fn compute_classification(self) -> (InstructionClass, Option<Access>) {
        let stem = self.stem().unwrap_or_default().as_bytes();
        let kind = find_matches(ACCESS_KINDS, stem).next().flatten();
        let class = match (self.class, self.attributes.category) {
            _ if stem.is_empty() => InstructionClass::Other,
            _ if let Some(class) = find_matches(INSTRUCTION_CLASSES, stem).next() => class,
            (Class::SwapPc | Class::Call, _) => InstructionClass::Call,
            (Class::Jump | Class::Branch | Class::SetPc, _) => InstructionClass::Branch,
            (Class::VectorMemory, _) => match kind {
                Some(AccessKind::Load) => InstructionClass::GlobalLoad,
                Some(_) => InstructionClass::GlobalStore,
                None => InstructionClass::Other,
            },
            (_, Category::Matrix) => InstructionClass::Matrix,
            (_, Category::Valu) => InstructionClass::Valu,
            (_, Category::Salu) => InstructionClass::Salu,
            (_, Category::Smem) => InstructionClass::Smem,
            (_, Category::Lds) => InstructionClass::Lds,
            (_, Category::Scratch) => InstructionClass::Scratch,
            _ => InstructionClass::Other,
        };
        (class, kind.map(|kind| (kind, find_matches(ACCESS_WIDTHS, stem).next().flatten())))
    }

    pub fn has(self, property: Property) -> bool {
        self.properties >> property as u32 & 1 != 0
    }
}

#[cfg(test)]
mod tests {
    use super::{Category, Opcode};

    #[test]
    fn attributes_follow_suffixes_aliases_and_models() {
        let get_attributes = |mnemonic: &str| Opcode::lookup(mnemonic.as_bytes()).attributes;
        for (mnemonic, expected) in [
            ("V_ADD_F32_e64", Category::Valu),
            ("s_load_dword", Category::Smem),
            ("v_accvgpr_read", Category::Valu),
            ("v_mfma_f32_32x32x8f16", Category::Matrix),
            ("v_wmma_f64_16x16x4_f64", Category::Matrix),
            ("image_sample_l", Category::Image),
            ("no_such_mnemonic", Category::Other),
        ] {
            assert_eq!(get_attributes(mnemonic).category, expected, "{mnemonic}");
        }
        let flags = ["v_rcp_f32_e32", "v_dot2_f32_f16", "v_mul_f32"].map(get_attributes);
        assert_eq!(
            flags.map(|flags| (flags.is_transcendental, flags.is_dot)),
            [(true, false), (false, true), (false, false)]
        );
    }
}
