//! `uninitialized-read`: a read of a register that no path from the kernel's entry writes.

use super::defect::{Certainty, Defect, InstLocation, LintViolation};
use super::function::{Access, CheckedFunction, Effect};
use crate::analysis::{BlockId, Dataflow, Direction, EdgeKind, solve};
use crate::ir::InstId;
use crate::isa::{AluOp, Category, Class, RegisterKind, Registers};
use crate::text::text_of;

/// The first word of each general register file in a [`WrittenSet`], and the total.
const WORD_OFFSETS: [usize; 4] = [0, 16, 20, 22];

/// The first read of some registers. It is kept for each kernel until its descriptor is known, so it is small.
#[derive(Debug)]
pub(crate) struct UnwrittenRead {
    pub registers: Registers,
    location: InstLocation,
    /// The operand, if it has a symbol.
    operand: Option<Box<str>>,
}

impl UnwrittenRead {
    /// `initialized_count` is the number of leading registers of this file that the descriptor initializes.
    pub fn to_defect(&self, initialized_count: u32) -> Option<Defect> {
        let first = Some(self.registers.first.max(initialized_count)).filter(|&first| first <= self.registers.last)?;
        let register = Registers { first, ..self.registers }.to_string();
        let violation =
            LintViolation::UninitializedRead { register, operand: self.operand.as_deref().map(str::to_owned) };
        Some(Defect {
            location: self.location,
            source: None,
            violation,
            certainty: Certainty::Certain,
            operand_ordinal: 0,
        })
    }
}

/// The registers that some path writes; `None` if no path reaches the block.
type WrittenSet = Option<[u64; WORD_OFFSETS[3]]>;

/// The word and the bit of a general register.
fn locate_bit(kind: RegisterKind, number: u32) -> Option<(usize, u64)> {
    let word = WORD_OFFSETS[kind as usize] + number as usize / 64;
    (word < *WORD_OFFSETS.get(kind as usize + 1)?).then_some((word, 1 << (number % 64)))
}

fn insert_registers(words: &mut [u64], Registers { kind, first, last }: Registers) {
    (first..=last).filter_map(|number| locate_bit(kind, number)).for_each(|(word, bit)| words[word] |= bit);
}

struct WrittenRegisters<'f>(&'f CheckedFunction<'f>);

impl WrittenRegisters<'_> {
    fn walk_block(&self, block: BlockId, words: &mut [u64], mut visit: impl FnMut(InstId, &[u64])) {
        let function = self.0;
        for id in function.cfg.iter_insts(block).filter(|&id| id < function.insts.len()) {
            let info = &function.insts[id];
            visit(id, words);
            if matches!(info.effect, Effect::Call | Effect::Opaque) {
                words.fill(u64::MAX);
            }
            let writes = function.get_accesses(info).iter().filter(|access| access.is_write());
            writes.for_each(|access| insert_registers(words, access.registers));
        }
    }
}

impl Dataflow for WrittenRegisters<'_> {
    type State = WrittenSet;
    const DIRECTION: Direction = Direction::Forward;

    fn create_state(&self, block: BlockId) -> WrittenSet {
        (block == 0).then(Default::default)
    }

    fn transfer(&self, block: BlockId, written: &mut WrittenSet) {
        written.iter_mut().for_each(|words| self.walk_block(block, words, |_, _| {}));
    }

    fn join(&self, target: &mut WrittenSet, source: &WrittenSet, _: EdgeKind) -> bool {
        let before = *target;
        if let Some(source) = source {
            target.get_or_insert_default().iter_mut().zip(source).for_each(|(word, added)| *word |= added);
        }
        before != *target
    }
}

/// Whether the result depends on the value that `access` reads, and not only on keeping a part of it.
fn uses_value(function: &CheckedFunction<'_>, id: InstId, access: &Access) -> bool {
    let (info, instruction) = (&function.insts[id], function.get_instruction(id));
    let is_alu = matches!(info.opcode.attributes.category, Category::Valu | Category::Salu);
    // Such as `s_cmov_b32` and `s_bitset1_b32`.
    let is_scalar_update = info.opcode.attributes.category == Category::Salu && info.opcode.alu_op == AluOp::Other;
    let is_partial_write = instruction.has_modifiers() || info.opcode.class == Class::WriteLane || is_scalar_update;
    // `v_xor_b32 v1, v1, v1` and `s_sub_u32 s1, s1, s1` clear a register.
    let is_self_operation = matches!(function.get_accesses(info), [first, second, third]
        if is_alu && !first.is_read() && first.registers == second.registers && second.registers == third.registers);
    !(is_self_operation || (access.is_write() && is_partial_write))
}

pub(super) fn find_unwritten_reads(function: &CheckedFunction<'_>) -> Vec<UnwrittenRead> {
    let (problem, mut reads, mut reported) = (WrittenRegisters(function), Vec::new(), [0; WORD_OFFSETS[3]]);
    for (block, written) in solve(&function.cfg, &problem).into_iter_enumerated() {
        let Some(mut words) = written else { continue };
        problem.walk_block(block, &mut words, |id, words| {
            for access in function.get_accesses(&function.insts[id]).iter().filter(|access| access.is_read()) {
                let Registers { kind, first, last } = access.registers;
                let is_new = |&number: &u32| {
                    locate_bit(kind, number).is_some_and(|(word, bit)| (words[word] | reported[word]) & bit == 0)
                };
                let Some(first) = (first..=last).find(is_new).filter(|_| uses_value(function, id, access)) else {
                    continue;
                };
                let registers =
                    Registers { kind, first, last: (first..=last).take_while(is_new).last().unwrap_or(first) };
                insert_registers(&mut reported, registers);
                let instruction = function.get_instruction(id);
                let format_operand =
                    |_| text_of(instruction.get_text(&instruction.operands[usize::from(access.position)])).into();
                let operand = function.find_symbol(id, access).map(format_operand);
                reads.push(UnwrittenRead { registers, location: function.locate(id), operand });
            }
        });
    }
    reads
}
