//! The wait states that software must insert on gfx908, gfx90a, gfx942 and gfx950.

use super::defect::Certainty;
use super::function::Access;
use crate::isa::{Isa, MatrixTiming, MatrixUnit, RegisterKind, Registers};

/// A set of instruction kinds. An instruction matches a set if it has any of its kinds.
pub(super) type Kinds = u32;

macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum KindIndex { $($name),* }
        $($(#[$doc])* pub(super) const $name: Kinds = 1 << KindIndex::$name as u32;)*
    };
}

kinds! {
    /// A vector ALU instruction that is neither an MFMA nor a dot product nor transcendental.
    BASIC_VALU
    TRANSCENDENTAL DOT MFMA DGEMM DPP DIVIDE_FMAS FMA64 PERMUTE_LANES READ_LANE WRITE_LANE READ_FIRST_LANE AGPR_READ AGPR_WRITE
    /// Writes 8 or 16 bits that are not the low ones, by `dst_sel` or `op_sel`.
    SHIFTED_WRITE
    /// A packed instruction whose first `op_sel_hi` bit is set. LLVM takes that for the `op_sel` bit of a destination.
    PACKED_WRITE
    SALU SET_REGISTER GET_REGISTER RETURN_FROM_TRAP EARLY_M0_READ
    VECTOR_MEMORY
    /// An LDS or export instruction.
    OTHER_MEMORY
    /// A store of more than 64 bits, other than a buffer store with an SGPR offset.
    WIDE_STORE
    MEMORY_AFTER_DGEMM MEMORY_AFTER_AGPR_COPY
}

const NON_MFMA_VALU: Kinds = BASIC_VALU | TRANSCENDENTAL | DOT;
const VALU: Kinds = NON_MFMA_VALU | MFMA;
const MEMORY: Kinds = VECTOR_MEMORY | OTHER_MEMORY;

/// Selects register accesses of an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Select {
    /// The hazard does not depend on the registers of this instruction.
    Nothing,
    Read,
    Write,
    VectorRead,
    VectorWrite,
    VgprRead,
    AgprRead,
    ScalarRead,
    ScalarWrite,
    /// A scalar source other than a carry-in or the mask of `v_cndmask_b32`.
    ConstantRead,
    /// The first vector source, which DPP reads from another lane.
    FirstSource,
    LaneIndex,
    VccRead,
    ExecWrite,
    M0Write,
    StoreData,
    /// Source C of an MFMA.
    Accumulator,
    /// The other vector sources of an MFMA.
    Factor,
}

/// The operand indices of the sources that [`Select`] distinguishes.
#[derive(Clone, Copy)]
pub(super) struct SourcePositions {
    pub first_vector: Option<u8>,
    pub lane_mask: Option<u8>,
    pub accumulator: Option<u8>,
}

impl Select {
    pub fn matches(self, access: &Access, sources: SourcePositions) -> bool {
        let (Registers { kind, first, last }, position) = (access.registers, Some(access.position));
        let (is_read, is_write, is_vector) = (access.is_read(), access.is_write(), kind.is_vector());
        match self {
            Select::Nothing => false,
            Select::Read => is_read,
            Select::Write => is_write,
            Select::VectorRead => is_read && is_vector,
            Select::VectorWrite => is_write && is_vector,
            Select::VgprRead => is_read && kind == RegisterKind::Vgpr,
            Select::AgprRead => is_read && kind == RegisterKind::Agpr,
            Select::ScalarRead => is_read && !is_vector,
            Select::ScalarWrite => is_write && !is_vector,
            Select::ConstantRead => is_read && !is_vector && position != sources.lane_mask,
            Select::FirstSource => position == sources.first_vector,
            Select::LaneIndex => access.position == 2 && !is_vector,
            Select::VccRead => is_read && kind == RegisterKind::Special && first < Registers::EXEC,
            Select::ExecWrite => is_write && kind == RegisterKind::Special && first & !1 == Registers::EXEC,
            Select::M0Write => is_write && access.registers.contains(RegisterKind::Special, Registers::M0),
            Select::StoreData => is_read && is_vector && last - first >= 2,
            Select::Accumulator => is_read && position == sources.accumulator,
            Select::Factor => is_read && is_vector && position != sources.accumulator,
        }
    }
}

/// The columns of the table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Gfx908,
    Gfx90a,
    Gfx942,
    Gfx950,
}

pub(super) fn find_column(isa: &Isa) -> Option<Column> {
    match isa.version {
        [9, 0, 8] => Some(Column::Gfx908),
        [9, 0, 10] => Some(Column::Gfx90a),
        [9, 4, _] => Some(Column::Gfx942),
        [9, 5, _] => Some(Column::Gfx950),
        _ => None,
    }
}

/// Two instructions that match a row.
pub(super) struct Pair {
    pub column: Column,
    pub earlier_matrix: Option<MatrixTiming>,
    pub later_matrix: Option<MatrixTiming>,
    pub earlier_kinds: Kinds,
    pub later_kinds: Kinds,
    pub has_same_opcode: bool,
    /// Whether the two operands are the same tuple.
    pub has_same_registers: bool,
    /// Whether the later operand is source C.
    pub is_accumulator: bool,
    pub has_same_hardware_register: bool,
    pub sets_trap_status: bool,
}

pub(super) struct Hazard {
    pub name: &'static str,
    pub earlier: (Kinds, Select),
    pub later: (Kinds, Select),
    /// By [`Column`]. With `refine`, these are maxima.
    pub wait_states: [u8; 4],
    /// Returns the wait states for a pair, if they depend on it.
    pub refine: Option<fn(&Pair) -> Option<u8>>,
    /// Lower where LLVM inserts the wait states, but hand-written code that ships does not.
    pub certainty: Certainty,
}

const fn row(name: &'static str, earlier: (Kinds, Select), later: (Kinds, Select), wait_states: [u8; 4]) -> Hazard {
    Hazard { name, earlier, later, wait_states, refine: None, certainty: Certainty::Certain }
}

impl Hazard {
    const fn refined_by(self, refine: fn(&Pair) -> Option<u8>) -> Hazard {
        Hazard { refine: Some(refine), ..self }
    }

    const fn with(self, certainty: Certainty) -> Hazard {
        Hazard { certainty, ..self }
    }
}

/// A row applies to the nearest earlier instruction that matches it and whose selected registers overlap the later one's.
#[rustfmt::skip]
pub(super) const HAZARDS: &[Hazard] = {
    use Select::*;
    &[
        row("VALU writes an SGPR that a memory instruction reads", (VALU, ScalarWrite), (VECTOR_MEMORY, ScalarRead), [5; 4]),
        row("VALU writes a lane select", (VALU, ScalarWrite), (READ_LANE | WRITE_LANE, LaneIndex), [4; 4]),
        row("VALU writes vcc before v_div_fmas", (VALU, ScalarWrite), (DIVIDE_FMAS, VccRead), [4; 4]),
        row("VALU writes a VGPR that DPP reads", (VALU, VectorWrite), (DPP, FirstSource), [2; 4]),
        row("VALU writes exec before DPP", (VALU, ExecWrite), (DPP, Nothing), [5; 4]),
        row("VALU overwrites the data of a wide store", (WIDE_STORE, StoreData), (VALU, VectorWrite), [1, 1, 2, 2]),
        row("SALU writes m0", (SALU, M0Write), (EARLY_M0_READ, Nothing), [1; 4]),
        row("s_setreg writes the same hardware register", (SET_REGISTER, Nothing), (GET_REGISTER, Nothing), [2; 4])
            .refined_by(|pair| pair.has_same_hardware_register.then_some(2)),
        row("s_setreg writes the same hardware register", (SET_REGISTER, Nothing), (SET_REGISTER, Nothing), [2; 4])
            .refined_by(|pair| pair.has_same_hardware_register.then_some(2)).with(Certainty::Possible),
        row("s_setreg writes the trap status", (SET_REGISTER, Nothing), (RETURN_FROM_TRAP, Nothing), [1; 4])
            .refined_by(|pair| pair.sets_trap_status.then_some(1)),

        row("VALU reads a transcendental result", (TRANSCENDENTAL, VectorWrite), (VALU & !TRANSCENDENTAL, Read), [0, 0, 1, 1]),
        row("VALU reads a result that dst_sel or op_sel shifts", (SHIFTED_WRITE, VectorWrite), (VALU, Read), [0, 0, 1, 1]),
        row("VALU writes an SGPR that VALU reads", (VALU, ScalarWrite), (VALU, ConstantRead), [0, 0, 2, 2]).with(Certainty::Possible),
        row("VALU writes a VGPR that v_readlane reads", (VALU, VectorWrite), (READ_LANE | READ_FIRST_LANE, VectorRead), [0, 0, 1, 1]),
        row("VALU writes exec before a lane access", (VALU, ExecWrite), (READ_LANE | READ_FIRST_LANE | WRITE_LANE, Nothing), [0, 0, 4, 4]),
        row("VALU writes a VGPR that v_permlane reads", (VALU, VectorWrite), (PERMUTE_LANES, VgprRead), [0, 0, 0, 2]),
        row("VALU writes exec before v_permlane", (VALU, ExecWrite), (PERMUTE_LANES, Nothing), [0, 0, 0, 4]),

        row("VALU accesses a dot product", (DOT, VectorWrite), (NON_MFMA_VALU | MEMORY, VectorRead), [0, 3, 3, 3])
            .refined_by(|pair| (!(pair.has_same_opcode && pair.is_accumulator)).then_some(3)),
        row("VALU overwrites a dot product", (DOT, VectorWrite), (NON_MFMA_VALU | MEMORY, VectorWrite), [0, 3, 3, 3])
            .refined_by(|pair| (!pair.has_same_opcode).then_some(3)),
        row("VALU writes exec before MFMA", (NON_MFMA_VALU | SALU, ExecWrite), (MFMA, Nothing), [4; 4])
            .refined_by(|pair| (pair.earlier_kinds & SALU == 0).then_some(4)),
        row("VALU writes a source of MFMA", (BASIC_VALU | TRANSCENDENTAL, Write), (MFMA, Read), [0, 2, 2, 2]),
        row("MFMA writes source C of MFMA", (MFMA, Write), (MFMA, Accumulator), [2, 17, 17, 18]).refined_by(count_for_accumulator),
        row("MFMA writes source A or B of MFMA", (MFMA, Write), (MFMA, Factor), [4, 19, 19, 20]).refined_by(count_for_factor),
        row("reading an MFMA result", (MFMA, Write), (NON_MFMA_VALU | MEMORY, VectorRead), [0, 19, 19, 20]).refined_by(count_for_read),
        row("overwriting an MFMA result", (MFMA, Write), (NON_MFMA_VALU | MEMORY, VectorWrite), [0, 19, 19, 20]).refined_by(count_for_write),
        row("overwriting source C of MFMA", (MFMA, Accumulator), (NON_MFMA_VALU | MEMORY, VectorWrite), [0, 15, 15, 15])
            .refined_by(|pair| pair.earlier_matrix.filter(|matrix| matrix.unit == MatrixUnit::Xdl).map(|matrix| matrix.pass_count - 1)),
        row("64-bit MFMA before v_fma_f64", (DGEMM, Nothing), (FMA64, Nothing), [0, 2, 2, 2]),
        row("64-bit MFMA between a VALU write and a memory read", (VALU, VectorWrite), (MEMORY_AFTER_DGEMM, VectorRead), [0, 2, 0, 0]),

        row("VALU writes exec before v_accvgpr_write", (VALU, ExecWrite), (AGPR_WRITE, Nothing), [4, 0, 0, 0]),
        row("VALU writes a VGPR that MFMA or v_accvgpr_write reads", (VALU, VectorWrite), (MFMA | AGPR_WRITE, VgprRead), [2, 0, 0, 0]),
        row("reading an MFMA result", (MFMA, Write), (AGPR_READ, AgprRead), [18, 0, 0, 0])
            .refined_by(|pair| Some(pair.earlier_matrix?.pass_count + 2)),
        row("overwriting an MFMA result", (MFMA, Write), (AGPR_WRITE, Write), [15, 0, 0, 0])
            .refined_by(|pair| Some(pair.earlier_matrix?.pass_count - 1)),
        row("overwriting source C of MFMA", (MFMA, Accumulator), (AGPR_WRITE, Write), [13, 0, 0, 0])
            .refined_by(|pair| pair.earlier_matrix?.pass_count.checked_sub(3)),
        row("v_accvgpr_write writes a source", (AGPR_WRITE, Write), (MFMA | AGPR_READ, AgprRead), [3, 0, 0, 0])
            .refined_by(|pair| Some(if pair.is_accumulator { 1 } else { 3 })),
        row("v_accvgpr_read writes a source of a vector memory instruction", (AGPR_READ, Write), (VECTOR_MEMORY, VgprRead), [2, 0, 0, 0])
            .with(Certainty::Possible),

        row("v_accvgpr_read writes a source of an LDS instruction", (AGPR_READ, Write), (OTHER_MEMORY, VgprRead), [2, 0, 0, 0]).with(Certainty::CompilerRule),
        row("AGPR copy between a VALU write and a memory read", (BASIC_VALU, VectorWrite), (MEMORY_AFTER_AGPR_COPY, VgprRead), [2, 0, 0, 0]).with(Certainty::CompilerRule),
        row("VALU writes a VGPR that DPP reads in its own lane", (VALU, VectorWrite), (DPP, VgprRead), [2; 4]).with(Certainty::CompilerRule),
        row("VALU writes a lane mask that VALU reads", (VALU, ScalarWrite), (VALU, ScalarRead), [0, 0, 2, 2]).with(Certainty::CompilerRule),
        row("VALU reads a packed result", (PACKED_WRITE, VectorWrite), (VALU, Read), [0, 0, 1, 1]).with(Certainty::CompilerRule),
    ]
};

/// The wait states until an MFMA's result can be read, for all but 64-bit ones.
fn compute_latency(column: Column, MatrixTiming { unit, pass_count, .. }: MatrixTiming) -> u8 {
    match unit {
        MatrixUnit::Sgemm => pass_count + 2,
        _ => pass_count + 3 + u8::from(column == Column::Gfx950 && pass_count != 2),
    }
}

fn count_for_write(pair: &Pair) -> Option<u8> {
    Some(match pair.earlier_matrix? {
        MatrixTiming { unit: MatrixUnit::Dgemm, pass_count: 4, .. } => 6,
        MatrixTiming { unit: MatrixUnit::Dgemm, .. } => 11,
        matrix => compute_latency(pair.column, matrix),
    })
}

fn count_for_read(pair: &Pair) -> Option<u8> {
    match (pair.earlier_matrix?, pair.later_kinds & MEMORY != 0) {
        (MatrixTiming { unit: MatrixUnit::Dgemm, pass_count: 4, .. }, true) => Some(9),
        (MatrixTiming { unit: MatrixUnit::Dgemm, .. }, true) => Some(18),
        (MatrixTiming { unit: MatrixUnit::Dgemm, pass_count: 16, .. }, false) => Some(19),
        _ => count_for_write(pair),
    }
}

fn count_for_factor(pair: &Pair) -> Option<u8> {
    if pair.column == Column::Gfx908 { (!pair.has_same_registers).then_some(4) } else { count_for_read(pair) }
}

fn count_for_accumulator(pair: &Pair) -> Option<u8> {
    use MatrixUnit::*;
    let (MatrixTiming { unit, pass_count, .. }, later) = (pair.earlier_matrix?, pair.later_matrix?);
    let is_gfx950 = pair.column == Column::Gfx950;
    match (pair.column, unit, later.unit) {
        (Column::Gfx908, ..) => (!pair.has_same_registers).then_some(2),
        (_, Dgemm, Dgemm) if pair.has_same_registers => (pass_count == 4 && later.pass_count == 4).then_some(4),
        _ if pair.has_same_registers => (pair.column >= Column::Gfx942 && pass_count == 2).then_some(2),
        (_, Dgemm | Sgemm, Xdl) => None,
        (_, Dgemm, _) => Some(pass_count + u8::from(pass_count > 4)),
        (Column::Gfx90a, _, later_unit) => Some(pass_count + u8::from(later_unit == Dgemm)),
        (_, Sgemm, _) => Some(pass_count),
        (_, Xdl, later_unit) => Some(pass_count + 1 + u8::from(is_gfx950 && (later_unit == Xdl || pass_count != 2))),
    }
}
