//! Computes instruction sizes, in a pass that follows one in which a value depended on them.

use super::context::Context;
use super::layout_assumptions::Branch;
use crate::asm::lex::Line;
use crate::asm::unit::Unit;
use crate::expr::{UnsizedLine, token};
use crate::isa::{BRANCH_PADDING, Isa, Opcode, OperandArena, OperandEvaluator, OperandKind, SizeError};
use crate::target::Gpu;
use crate::text::truncate_for_message;

#[derive(Default)]
pub(super) struct InstructionSizer {
    /// The result of the last lookup. A directive can change the GPU.
    isa: Option<(&'static Gpu, Option<&'static Isa>)>,
    operands: OperandArena,
}

impl InstructionSizer {
    /// Stores the size of the instruction on `line` in `context`, if the pass computes sizes.
    #[inline(always)]
    pub fn measure_instruction(&mut self, context: &mut Context<'_>, line: &Line<'_>) {
        if context.computes_sizes() {
            context.instruction_size = self.compute_size(context, line);
        }
    }

    fn compute_size(&mut self, context: &mut Context<'_>, line: &Line<'_>) -> Result<u8, SizeError> {
        context.needed_gpu_early |= context.unit.spec.gpu.is_none();
        let gpu = context.unit.spec.gpu.ok_or(SizeError::NoGpu)?;
        self.isa.take_if(|(known, _)| !std::ptr::eq(*known, gpu));
        let isa = self.isa.get_or_insert_with(|| (gpu, Isa::find(gpu))).1.ok_or(SizeError::UnknownGpu)?;
        if context.speculation_cause().is_some() {
            return Err(SizeError::Speculative);
        } else if !isa.has_branch_bug
            && let Some(size) = Opcode::lookup(line.word()).get_fixed_size(isa)
        {
            return Ok(size);
        }
        let instruction =
            self.operands.parse_single(line.text, line.parts.start as usize, &mut SilentEvaluator(context));
        let size = instruction.compute_size(isa)?;
        let Some(target) = instruction.find_padded_branch_target(isa) else { return Ok(size) };
        let branch = parse_branch(context, instruction.get_text(target)).ok_or(SizeError::NoEncoding)?;
        let is_padded = context.assumptions.as_mut().and_then(|assumptions| assumptions.assume_padding(branch));
        Ok(size + u8::from(is_padded.ok_or(SizeError::UnknownBranchDistance)?) * BRANCH_PADDING)
    }
}

/// Advances the location counter past the instruction on `line`, which was measured last.
#[inline(always)]
pub(super) fn advance_past_instruction(context: &mut Context<'_>, line: &Line<'_>) {
    let size = context.computes_sizes().then_some(context.instruction_size);
    let Context { unit: Unit { resolver, sources, .. }, position, .. } = context;
    match size {
        None => resolver.location_counter().advance_unsized(),
        Some(Ok(size)) => resolver.location_counter().advance(Some(size.into())),
        Some(Err(error)) => resolver.location_counter().advance_unsized_line(|| UnsizedLine {
            file: sources.file(position.line_origin()).to_owned(),
            line: position.line,
            mnemonic: truncate_for_message(line.word()),
            cause: error.to_string(),
        }),
    }
}

fn parse_branch(context: &mut Context<'_>, target: &[u8]) -> Option<Branch> {
    let distance = context.parse_term(&[b"(", target, b")-."].concat())?;
    let target_name = token::parse_name(target).ok().map(|(_, name)| name.into());
    Some(Branch { distance, target_name })
}

/// Logs no errors, so that computing sizes adds none to those of the consumer.
struct SilentEvaluator<'c, 'a>(&'c mut Context<'a>);

impl OperandEvaluator for SilentEvaluator<'_, '_> {
    fn evaluate_index(&mut self, line: &[u8], start: usize) -> Option<(i64, usize)> {
        let (value, end) = self.0.evaluate_at_parse_time(line, start)?;
        Some((value?, end))
    }

    fn evaluate_operand(&mut self, line: &[u8], start: usize, end: usize) -> OperandKind {
        self.0.evaluate_operand(line, start, end)
    }
}
