//! Parses instructions into an arena that stores the operands of a whole function.

use std::cell::RefCell;
use std::num::NonZeroU8;
use std::ops::Range;

use super::grammar::{Grammar, Item, Slot, skip_operand};
use super::instruction::Instruction;
use super::opcode::{Class, Opcode};
use super::operand::{Modifier, Operand, OperandKind};
use super::vgpr_msb::VgprMsb;
use crate::expr::Function;
use crate::expr::token::{self, skip_whitespace};

/// Evaluates the expression at `line[start..]`.
pub(crate) trait OperandEvaluator {
    /// Returns a register index and its end offset. An index without a value is an error.
    fn evaluate_index(&mut self, line: &[u8], start: usize) -> Option<(i64, usize)>;

    /// Classifies the expression, which ends at `end`, by whether it has a value at this line.
    fn evaluate_operand(&mut self, line: &[u8], start: usize, end: usize) -> OperandKind;
}

/// Evaluates the operands of a text that assigns no symbols of its own.
#[derive(Default)]
pub(crate) struct LiteralEvaluator {
    /// Set by a register index that is not a literal, and by an expression that may have a value.
    pub needs_resolver: bool,
}

impl OperandEvaluator for LiteralEvaluator {
    fn evaluate_index(&mut self, line: &[u8], start: usize) -> Option<(i64, usize)> {
        let literal = token::parse_number(&line[start..]).ok();
        let literal = literal.filter(|(rest, _)| matches!(skip_whitespace(rest), [b':' | b']', ..]));
        self.needs_resolver |= literal.is_none();
        literal.map(|(rest, index)| (index, line.len() - rest.len()))
    }

    fn evaluate_operand(&mut self, line: &[u8], start: usize, end: usize) -> OperandKind {
        // Resource symbols and predefined symbols have a dot after their first character or prefix.
        let may_have_value = |name: &[u8]| {
            name.strip_prefix(b".L").unwrap_or(name).contains(&b'.') || Function::from_name(name).is_some()
        };
        let mut names = token::scan_names(&line[start..end]).peekable();
        self.needs_resolver |= names.peek().is_none() || names.any(|(name, _)| may_have_value(&name));
        OperandKind::Other
    }
}

/// An instruction whose operands are in an [`OperandArena`].
#[derive(Clone, Debug, Default)]
pub(crate) struct ParsedInstruction {
    pub opcode: Opcode,
    pub has_relocation: bool,
    /// The size in bytes, if a cache or the decoder has it. Otherwise [`Instruction::compute_size`] may find it.
    pub known_size: Option<NonZeroU8>,
    second_half: Option<(Opcode, u32)>,
    operands: Range<u32>,
    modifiers: Range<u32>,
    comment_start: u32,
}

/// Instructions must be parsed in text order, because `s_set_vgpr_msb` changes the operands of later ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct OperandArena {
    operands: Vec<Operand>,
    modifiers: Vec<Modifier>,
    vgpr_msb: VgprMsb,
}

fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Parses all of `text` as a number with an optional minus sign.
pub(crate) fn parse_literal(text: &[u8]) -> Option<i64> {
    let (sign, digits) = text.strip_prefix(b"-").map_or((1, text), |digits| (-1, digits));
    let (rest, magnitude) = token::parse_number(digits).ok().filter(|_| matches!(digits, [b'0'..=b'9', ..]))?;
    rest.is_empty().then(|| magnitude.wrapping_mul(sign))
}

/// Appends the items of one instruction to an arena.
pub(super) struct InstructionBuilder<'a> {
    arena: &'a mut OperandArena,
    first_operand: usize,
    first_modifier: usize,
    second_half: Option<(Opcode, u32)>,
    has_relocation: bool,
}

impl InstructionBuilder<'_> {
    #[inline(always)]
    pub fn add_item(&mut self, item: Item, span: Range<u32>) {
        let OperandArena { operands, modifiers, .. } = self.arena;
        match item {
            Item::Operand(kind) => {
                self.has_relocation |= kind == OperandKind::Relocation;
                operands.push(Operand { kind, span });
            }
            Item::Modifier(value) => modifiers.push(Modifier { span, value }),
            Item::SecondOpcode(opcode) => {
                self.second_half = Some((opcode, (operands.len() - self.first_operand) as u32))
            }
        }
    }

    #[inline(always)]
    pub fn finish(self, parsed: &mut ParsedInstruction, opcode: Opcode, comment_start: usize) {
        let OperandArena { operands, modifiers, vgpr_msb } = self.arena;
        vgpr_msb.apply(opcode, self.second_half, &mut operands[self.first_operand..]);
        *parsed = ParsedInstruction {
            opcode,
            has_relocation: self.has_relocation,
            known_size: None,
            second_half: self.second_half,
            operands: self.first_operand as u32..operands.len() as u32,
            modifiers: self.first_modifier as u32..modifiers.len() as u32,
            comment_start: comment_start as u32,
        };
    }

    pub fn discard(self) {
        self.arena.operands.truncate(self.first_operand);
        self.arena.modifiers.truncate(self.first_modifier);
    }
}

impl OperandArena {
    /// An empty arena for the instructions that follow those of `self`.
    pub fn create_successor(&self) -> OperandArena {
        OperandArena { vgpr_msb: self.vgpr_msb, ..OperandArena::default() }
    }

    pub fn clear(&mut self) {
        self.operands.clear();
        self.modifiers.clear();
        self.reset_mode();
    }

    /// Whether an `s_set_vgpr_msb` affects the instructions that follow.
    pub fn has_mode(&self) -> bool {
        self.vgpr_msb != VgprMsb::default()
    }

    /// Undoes any `s_set_vgpr_msb` for the instructions that follow.
    pub(super) fn reset_mode(&mut self) {
        self.vgpr_msb = VgprMsb::default();
    }

    /// Appends a copy of `original`, whose operands are in `source`, and describes it in `parsed`.
    #[inline(always)]
    pub(super) fn append_copy(
        &mut self,
        parsed: &mut ParsedInstruction,
        source: &OperandArena,
        original: &ParsedInstruction,
    ) {
        let ParsedInstruction { opcode, has_relocation, second_half, comment_start, .. } = *original;
        let builder = InstructionBuilder { second_half, has_relocation, ..self.start_instruction() };
        builder.arena.operands.extend_from_slice(&source.operands[widen(&original.operands)]);
        if !original.modifiers.is_empty() {
            builder.arena.modifiers.extend_from_slice(&source.modifiers[widen(&original.modifiers)]);
        }
        builder.finish(parsed, opcode, comment_start as usize);
        parsed.known_size = original.known_size;
    }

    pub fn byte_count(&self) -> usize {
        size_of_val(&self.operands[..]) + size_of_val(&self.modifiers[..])
    }

    /// Parses the instruction whose mnemonic starts at `line[start]`. Writing `parsed` in place avoids a slow copy.
    pub fn parse(
        &mut self,
        parsed: &mut ParsedInstruction,
        line: &[u8],
        start: usize,
        evaluator: &mut impl OperandEvaluator,
    ) {
        let (text, mnemonic) = token::parse_name(&line[start..]).unwrap_or((&line[start..], b"".into()));
        let (opcode, offset) = (Opcode::lookup(&mnemonic), |rest: &[u8]| line.len() - rest.len());
        let expression_parser = RefCell::new(|text: &[u8], slot| {
            let start = offset(text);
            if slot == Slot::Index {
                let (index, end) = evaluator.evaluate_index(line, start)?;
                return Some((&line[end..], OperandKind::Number(index)));
            }
            let end = offset(skip_operand(text));
            let kind = match parse_literal(&line[start..end]) {
                Some(number) => OperandKind::Number(number),
                None if line[start..end].contains(&b'@') => OperandKind::Relocation,
                None if matches!(opcode.class, Class::Jump | Class::Branch | Class::Call) => OperandKind::Other,
                None => evaluator.evaluate_operand(line, start, end),
            };
            Some((&line[end..], kind))
        });
        let mut builder = self.start_instruction();
        let comment = Grammar { opcode, expression_parser }.parse_items(
            text,
            #[inline(always)]
            |item, start, end| builder.add_item(item, offset(start) as u32..offset(end) as u32),
        );
        builder.finish(parsed, opcode, offset(comment));
    }

    #[inline(always)]
    pub(super) fn start_instruction(&mut self) -> InstructionBuilder<'_> {
        let (first_operand, first_modifier) = (self.operands.len(), self.modifiers.len());
        InstructionBuilder { arena: self, first_operand, first_modifier, second_half: None, has_relocation: false }
    }

    /// Replaces the content of the arena with one instruction.
    pub fn parse_single<'l>(
        &'l mut self,
        line: &'l [u8],
        start: usize,
        evaluator: &mut impl OperandEvaluator,
    ) -> Instruction<'l> {
        let mut parsed = ParsedInstruction::default();
        self.clear();
        self.parse(&mut parsed, line, start, evaluator);
        self.get_instruction(&parsed, line)
    }

    /// `parsed` and `line` are the arguments of one call of [`OperandArena::parse`].
    #[inline(always)]
    pub fn get_instruction<'l>(&'l self, parsed: &ParsedInstruction, line: &'l [u8]) -> Instruction<'l> {
        Instruction {
            line,
            opcode: parsed.opcode,
            operands: &self.operands[widen(&parsed.operands)],
            second_half: parsed.second_half.map(|(opcode, first_count)| (opcode, first_count as usize)),
            modifiers: &self.modifiers[widen(&parsed.modifiers)],
            comment: &line[parsed.comment_start as usize..],
        }
    }
}
