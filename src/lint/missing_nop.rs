//! `missing-nop`: applies the hazard table to each instruction and those that can precede it.

use index_vec::{IndexVec, index_vec};

use super::defect::{Certainty, Defect, LintViolation};
use super::function::{Access, CheckedFunction, Effect};
use super::hazard_table::{self as table, Column, HAZARDS, Hazard, Kinds, Pair, Select, SourcePositions};
use crate::analysis::{BlockId, EdgeKind};
use crate::expr::token;
use crate::ir::InstId;
use crate::isa::{Category, Class, MatrixTiming, MatrixUnit, Operation, Property, RegisterKind};

/// The wait states of `s_nop 15`.
const MAX_NOP_WAIT_STATES: u8 = 16;
/// Bounds the search behind a label with very many predecessors.
const MAX_SEARCH_STEPS: usize = 1024;

#[derive(Clone, Copy)]
struct HazardInfo {
    kinds: Kinds,
    /// The wait states that the instruction provides. An instruction that runs unknown code ends every hazard.
    wait_states: u8,
    /// The wait states of the fix that was suggested before the instruction.
    inserted: u8,
}

struct Checker<'f> {
    function: &'f CheckedFunction<'f>,
    column: Column,
    infos: IndexVec<InstId, HazardInfo>,
    /// The instructions that can precede the current one, each with the wait states between them, nearest first.
    window: Vec<(u8, InstId)>,
    /// Blocks to search backward from an instruction, with the wait states after that.
    worklist: Vec<(BlockId, InstId, u8)>,
}

pub(super) fn check(function: &CheckedFunction<'_>, defects: &mut Vec<Defect>) {
    let Some(column) = table::find_column(function.isa) else { return };
    let (mut infos, mut present_kinds, mut previous_kinds) = (index_vec![], 0, 0);
    for (id, info) in function.insts.iter_enumerated() {
        let wait_states = match (info.effect, info.traits.operation) {
            (Effect::Nothing, _) => 0,
            (Effect::Call | Effect::Opaque, _) => u8::MAX,
            (_, Operation::Nop) => {
                let count = function.get_instruction(id).operands.first().and_then(|operand| operand.number());
                count.and_then(|count| u8::try_from(count).ok()).unwrap_or(u8::MAX).saturating_add(1)
            }
            _ => 1,
        };
        let kinds = if info.effect == Effect::Known { classify(function, id, previous_kinds) } else { 0 };
        infos.push(HazardInfo { kinds, wait_states, inserted: 0 });
        present_kinds |= kinds;
        previous_kinds = if wait_states == 0 { previous_kinds } else { kinds };
    }
    let is_possible = |hazard: &&Hazard| {
        hazard.wait_states[column as usize] > 0
            && hazard.earlier.0 & present_kinds != 0
            && hazard.later.0 & present_kinds != 0
    };
    let hazards = Vec::from_iter(HAZARDS.iter().filter(is_possible));
    let mut checker = Checker { function, column, infos, window: Vec::new(), worklist: Vec::new() };
    for block in function.cfg.iter_blocks() {
        for id in function.cfg.iter_insts(block).filter(|&id| id < function.insts.len()) {
            defects.extend(checker.check_instruction(&hazards, block, id));
        }
    }
}

fn classify(function: &CheckedFunction<'_>, id: InstId, previous_kinds: Kinds) -> Kinds {
    let (info, instruction) = (&function.insts[id], function.get_instruction(id));
    let (opcode, traits, attributes) = (info.opcode, info.traits, info.opcode.attributes);
    let select = |condition: bool, kinds: Kinds| if condition { kinds } else { 0 };
    let memory = |kinds| {
        let reads_m0 = opcode.has(Property::LoadsToLds) || instruction.has_flag(b"lds") || instruction.has_flag(b"gds");
        kinds
            | select(reads_m0, table::EARLY_M0_READ)
            | select(previous_kinds & table::DGEMM != 0, table::MEMORY_AFTER_DGEMM)
            | select(previous_kinds & (table::AGPR_READ | table::AGPR_WRITE) != 0, table::MEMORY_AFTER_AGPR_COPY)
    };
    let by_category = match attributes.category {
        Category::Matrix => {
            table::MFMA | select(traits.matrix.is_some_and(|matrix| matrix.unit == MatrixUnit::Dgemm), table::DGEMM)
        }
        Category::Valu => {
            let unit =
                select(attributes.is_dot, table::DOT) | select(attributes.is_transcendental, table::TRANSCENDENTAL);
            // `v_fma_mix_f32` has the same bit, but not by default.
            let is_packed = !attributes.is_dot
                && instruction.iter_selectors(b"op_sel_hi").next().unwrap_or(opcode.has(Property::Packed));
            let is_shifted = instruction.has_modifiers()
                && (instruction.find_setting_text(b"dst_sel").is_some_and(|part| part != b"DWORD")
                    || instruction.selects_high_destination()
                    || (traits.operation == Operation::ConvertToByte
                        && instruction.iter_selectors(b"op_sel").nth(2) == Some(true)));
            unit | select(unit == 0, table::BASIC_VALU)
                | select(is_shifted, table::SHIFTED_WRITE)
                | select(is_packed, table::PACKED_WRITE)
                | select(instruction.has_dpp_modifier(), table::DPP)
                | select(opcode.has(Property::AgprRead), table::AGPR_READ)
                | select(opcode.has(Property::AgprWrite), table::AGPR_WRITE)
                | select(opcode.class == Class::ReadLane, table::READ_LANE)
                | select(opcode.class == Class::WriteLane, table::WRITE_LANE)
        }
        Category::Salu => table::SALU,
        Category::Lds | Category::Export => memory(table::OTHER_MEMORY),
        Category::Global | Category::Flat | Category::Scratch => {
            memory(table::VECTOR_MEMORY) | select(traits.is_store, table::WIDE_STORE)
        }
        Category::Buffer => {
            let has_constant_offset = instruction.operands.last().is_some_and(|offset| offset.number().is_some());
            memory(table::VECTOR_MEMORY) | select(traits.is_store && has_constant_offset, table::WIDE_STORE)
        }
        Category::Image => memory(table::VECTOR_MEMORY),
        Category::Smem | Category::Other => 0,
    };
    by_category
        | match traits.operation {
            Operation::SetRegister => table::SET_REGISTER,
            Operation::GetRegister => table::GET_REGISTER,
            Operation::ReturnFromTrap => table::RETURN_FROM_TRAP,
            Operation::SendMessage | Operation::Interpolate | Operation::EarlyM0Read => table::EARLY_M0_READ,
            Operation::DivideFmas => table::DIVIDE_FMAS,
            Operation::ReadFirstLane => table::READ_FIRST_LANE,
            Operation::PermuteLanes => table::PERMUTE_LANES,
            Operation::Fma64 => table::FMA64,
            Operation::ConvertToNibbles => table::SHIFTED_WRITE,
            _ => 0,
        }
}

impl Checker<'_> {
    /// Returns the defect that needs the most wait states, and assumes its fix from then on.
    fn check_instruction(&mut self, hazards: &[&'static Hazard], block: BlockId, id: InstId) -> Option<Defect> {
        let (kinds, column) = (self.infos[id].kinds, self.column as usize);
        let hazards = hazards.iter().filter(|hazard| hazard.later.0 & kinds != 0);
        let max_distance = hazards.clone().map(|hazard| hazard.wait_states[column]).max()?;
        let window_kinds = self.fill_window(block, id, max_distance);
        let mut worst: Option<(&Hazard, InstId, u8, u8)> = None;
        for &hazard in hazards.filter(|hazard| hazard.earlier.0 & window_kinds != 0) {
            self.match_hazard(hazard, id, |earlier, required, found| {
                // A more certain hazard takes precedence, because a longer one may not be an error.
                let rank = |hazard: &Hazard, missing: u8| (hazard.certainty, missing);
                let exceeds =
                    |(known, _, count, distance)| rank(hazard, required - found) > rank(known, count - distance);
                if required > found && worst.is_none_or(exceeds) {
                    worst = Some((hazard, earlier, required, found));
                }
            });
        }
        let (function, (hazard, earlier, required, found)) = (self.function, worst?);
        self.infos[id].inserted = if hazard.certainty == Certainty::CompilerRule { 0 } else { required - found };
        let nop_counts = (1..=required - found).rev().step_by(MAX_NOP_WAIT_STATES.into());
        let violation = LintViolation::MissingNop {
            instruction: function.format_statement(id),
            earlier: function.quote(earlier),
            hazard: hazard.name,
            required,
            found,
            fix: nop_counts.map(|count| format!("s_nop {}", count.min(MAX_NOP_WAIT_STATES) - 1)).collect(),
        };
        Some(Defect { certainty: hazard.certainty, ..function.create_defect(id, violation) })
    }

    /// Collects the instructions that are fewer than `max_distance` wait states before `id`, and returns their kinds.
    fn fill_window(&mut self, block: BlockId, id: InstId, max_distance: u8) -> Kinds {
        let (cfg, mut kinds, mut next_index) = (&self.function.cfg, 0, 0);
        self.window.clear();
        self.worklist.clear();
        self.worklist.push((block, id, 0));
        while let Some(&(block, end, mut distance)) = self.worklist.get(next_index) {
            next_index += 1;
            let start = cfg.iter_insts(block).next().unwrap_or(end);
            for inst in (start.index()..end.index()).rev().map(InstId::new) {
                if distance >= max_distance {
                    break;
                }
                let info = self.infos[inst];
                self.window.push((distance, inst));
                kinds |= info.kinds;
                distance = distance.saturating_add(info.wait_states).saturating_add(info.inserted);
            }
            let edges = if distance < max_distance { cfg.predecessors(block) } else { &[] };
            for edge in edges.iter().take(MAX_SEARCH_STEPS).filter(|edge| edge.kind == EdgeKind::Control) {
                let is_searched =
                    |&(known, _, known_distance): &(_, _, u8)| known == edge.block && known_distance <= distance;
                if self.worklist.len() < MAX_SEARCH_STEPS
                    && !self.worklist[1..].iter().any(is_searched)
                    && let Some(last) = cfg.iter_insts(edge.block).next_back()
                {
                    self.worklist.push((edge.block, last + 1, distance));
                }
            }
        }
        if self.worklist.len() > 2 {
            self.window.sort_unstable();
        }
        kinds
    }

    fn find_special_positions(&self, id: InstId) -> SourcePositions {
        let info = &self.function.insts[id];
        let accesses = self.function.get_accesses(info);
        let accumulates_in_place = accesses.first().is_some_and(|first| first.is_read() && first.is_write());
        let mask =
            accesses.last().filter(|last| info.traits.reads_lane_mask && last.registers.kind != RegisterKind::Vgpr);
        let first_vector = accesses.iter().find(|access| access.position > 0 && access.registers.kind.is_vector());
        SourcePositions {
            first_vector: first_vector.map(|access| access.position),
            lane_mask: mask.map(|mask| mask.position),
            accumulator: Some(if accumulates_in_place { 0 } else { 3 }),
        }
    }

    /// Calls `visit` with each earlier instruction that matches, the required wait states, and those between the two.
    fn match_hazard(&self, hazard: &Hazard, id: InstId, mut visit: impl FnMut(InstId, u8, u8)) {
        let (function, max_distance) = (self.function, hazard.wait_states[self.column as usize]);
        let mut search = |later: Option<&Access>| {
            let window = self.window.iter().take_while(|&&(distance, _)| distance < max_distance);
            for &(distance, earlier) in window.filter(|&&(_, inst)| self.infos[inst].kinds & hazard.earlier.0 != 0) {
                let is_match = |access: &&Access| {
                    later.is_none_or(|later| later.registers.overlaps(access.registers))
                        && hazard.earlier.1.matches(access, self.find_special_positions(earlier))
                };
                let access = function.get_accesses(&function.insts[earlier]).iter().find(is_match);
                if access.is_some() || hazard.earlier.1 == Select::Nothing {
                    let refine = |refine: fn(&Pair) -> _| refine(&self.describe_pair((earlier, access), (id, later)));
                    visit(earlier, hazard.refine.map_or(Some(max_distance), refine).unwrap_or(0), distance);
                    if access.is_some() {
                        return;
                    }
                }
            }
        };
        if hazard.later.1 == Select::Nothing {
            return search(None);
        }
        let (accesses, positions) = (function.get_accesses(&function.insts[id]), self.find_special_positions(id));
        accesses
            .iter()
            .filter(|access| hazard.later.1.matches(access, positions))
            .for_each(|access| search(Some(access)));
    }

    fn describe_pair(&self, earlier: (InstId, Option<&Access>), later: (InstId, Option<&Access>)) -> Pair {
        let [earlier_info, later_info] = [earlier.0, later.0].map(|id| &self.function.insts[id]);
        let earlier_register = self.find_hardware_register(earlier.0);
        Pair {
            column: self.column,
            earlier_matrix: self.get_matrix_timing(earlier.0),
            later_matrix: later_info.traits.matrix,
            earlier_kinds: self.infos[earlier.0].kinds,
            later_kinds: self.infos[later.0].kinds,
            has_same_opcode: earlier_info.opcode.has_same_mnemonic(later_info.opcode),
            has_same_registers: earlier.1.map(|access| access.registers) == later.1.map(|access| access.registers),
            is_accumulator: later.1.map(|access| access.position) == self.find_special_positions(later.0).accumulator,
            has_same_hardware_register: earlier_register.is_some()
                && earlier_register == self.find_hardware_register(later.0),
            sets_trap_status: matches!(earlier_register, Some(b"HW_REG_TRAPSTS" | b"3")),
        }
    }

    fn get_matrix_timing(&self, id: InstId) -> Option<MatrixTiming> {
        let timing = self.function.insts[id].traits.matrix?;
        let is_8_bit = |name: &[u8]| {
            self.function.get_instruction(id).find_setting(name).is_none_or(|(_, format)| matches!(format, Some(0 | 1)))
        };
        let is_doubled = timing.has_variable_format && (is_8_bit(b"cbsz") || is_8_bit(b"blgp"));
        Some(MatrixTiming { pass_count: timing.pass_count << u8::from(is_doubled), ..timing })
    }

    /// The first argument of `hwreg(...)`.
    fn find_hardware_register(&self, id: InstId) -> Option<&[u8]> {
        let instruction = self.function.get_instruction(id);
        let mut texts = instruction.operands.iter().map(|operand| instruction.get_text(operand));
        let arguments = token::skip_whitespace(texts.find_map(|text| text.strip_prefix(b"hwreg("))?);
        Some(&arguments[..token::scan_word_length(arguments)])
    }
}
