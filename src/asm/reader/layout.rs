//! Computes how each directive moves the location counter.

use super::context::Context;
use super::data_sizes::compute_data_size;
use crate::asm::lex::{Block, Directive, Line, LineError, LineResult, split_operands};
use crate::diagnostic::ErrorKind;
use crate::expr::token;
use crate::resolver::{Advance, Origin, Resolution, Term};

/// llvm-mc allows no alignment of 4 GiB or more.
const ALIGNMENT_BITS: i64 = 32;

/// The assignments to `.` whose target was unresolved at their line.
#[derive(Default)]
pub(super) struct Layout(Vec<(Term, Origin)>);

impl Layout {
    /// Returns how `directive` moves the location counter, if it does.
    #[inline]
    pub fn compute_advance(
        &mut self,
        context: &mut Context<'_>,
        directive: Directive,
        line: Line<'_>,
    ) -> LineResult<Option<Advance>> {
        let size = match directive {
            _ if context.speculation_cause().is_some() => None,
            Directive::Align(is_exponent) => return parse_alignment(context, line, is_exponent),
            Directive::Linkage(_) if let Some(assumptions) = &mut context.assumptions => {
                assumptions.add_global_names(line.rest());
                Some(0)
            }
            Directive::Org => return self.parse_target_address(context, line).map(Some),
            Directive::Close(Block::Descriptor) => Some(64),
            Directive::Close(Block::CodeHeader) => Some(256),
            _ => compute_data_size(context, directive, line),
        };
        Ok(match size {
            // The assembler appends its own data to these sections.
            Some(0) => context.sections.is_assembler_generated().then_some(Advance::Unknown),
            _ => Some(size.map_or(Advance::Unknown, Advance::Bytes)),
        })
    }

    /// Parses `.org` or `. =`. An absolute value is relative to the start of the section.
    pub fn parse_target_address(&mut self, context: &mut Context<'_>, line: Line<'_>) -> LineResult<Advance> {
        let is_assignment = line.word() == b".";
        let term =
            if is_assignment { context.parse_value(line) } else { context.parse_expression(line.text, line.rest()) }
                .term;
        context.record_control_dependency();
        let resolution = context.resolve_size(term);
        let location = context.unit.resolver.location_counter();
        let (current, first_fragment) = (location.current_address(), location.first_fragment());
        let target = match resolution {
            Resolution::Known(offset) => first_fragment.map(|fragment| (fragment, offset)),
            Resolution::Unknown(bounds) => bounds.address(),
            Resolution::Failed(_) => None,
        };
        match target {
            Some((fragment, offset)) if fragment == current.fragment => {
                let distance = offset.saturating_sub(current.offset.into());
                let backwards = |_| ErrorKind::MovesBackwards(distance.unsigned_abs()).into();
                distance.try_into().map(Advance::Bytes).map_err(backwards)
            }
            Some((fragment, offset)) if Some(fragment) == first_fragment => Ok(Advance::Offset(offset)),
            _ => {
                self.0.push((term, context.origin()));
                Ok(Advance::Unknown)
            }
        }
    }

    /// Reports each assignment to `.` that still depends on an undefined symbol at the end of the file.
    pub fn finish(&self, context: &mut Context<'_>) {
        for &(term, origin) in &self.0 {
            if let Resolution::Unknown(_) = context.unit.resolver.resolve(term) {
                let reason = context.unit.resolver.collect_reason(term.definition());
                if !reason.unbound.is_empty() {
                    context.unit.errors.add_error(ErrorKind::Undecidable(reason), origin);
                }
            }
        }
    }
}

fn parse_alignment(context: &mut Context<'_>, line: Line<'_>, is_exponent: bool) -> LineResult<Option<Advance>> {
    if token::is_statement_end(line.rest()) {
        return Ok(None);
    }
    let mut numbers = split_operands(line.rest()).step_by(2).map(|operand| context.evaluate_size(line.text, operand));
    let (Some(Some(operand)), Some(max_padding)) = (numbers.next(), numbers.next().unwrap_or(Some(i64::MAX))) else {
        return Ok(Some(Advance::Unknown));
    };
    let expected = |what| Err(LineError::at(line.text, line.rest(), ErrorKind::Expected(what)));
    let alignment = match operand {
        0..ALIGNMENT_BITS if is_exponent => 1 << operand,
        _ if is_exponent => return expected("an exponent from 0 to 31"),
        0 => 1,
        _ if operand >> ALIGNMENT_BITS == 0 && operand.count_ones() == 1 => operand as u64,
        _ => return expected("a power of two below 2^32"),
    };
    Ok(Some(Advance::Align { alignment, max_padding: max_padding.max(0) as u64 }))
}
