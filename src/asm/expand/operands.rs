//! Constant-folds the expressions in a line's operands.

use std::ops::Range;

use crate::asm::lex::{Line, split_operands};
use crate::asm::reader::{Context, ParseCache};
use crate::expr::token::{self, skip_whitespace};
use crate::isa::{self, Slot};
use crate::resolver::Formula;

/// A byte range of a line, and the number that replaces it.
pub(super) type Edit = (Range<usize>, i64);

/// The values that all replace the same range of an operand.
const REGISTER_NUMBERS: Range<i64> = 0..1024;

#[derive(Default)]
struct OperandExpression {
    span: Range<usize>,
    slot: Slot,
    /// The range that a value in [`REGISTER_NUMBERS`] replaces, which is computed once for a cached line.
    register_range: Option<Range<usize>>,
    formula: Formula,
}

impl OperandExpression {
    #[inline(always)]
    fn parse(&mut self, context: &mut Context<'_>, line: &[u8], start: usize, slot: Slot) -> Option<usize> {
        let end = context.unit.resolver.parse_formula(line, start, &mut self.formula).ok()?;
        (self.span, self.slot) = (start..end, slot);
        self.register_range = slot.find_replacement_range(0, line, start..end);
        Some(end)
    }

    #[inline(always)]
    fn fold(&self, context: &mut Context<'_>, line: &[u8], edits: &mut Vec<Edit>) {
        let mut value = context.fold_constant(&self.formula);
        if self.slot == Slot::Index && value.is_none() {
            // The assembler requires a register index at parse time, so this logs an error if it is unknown.
            value = isa::OperandEvaluator::evaluate_index(context, line, self.span.start).map(|(index, _)| index);
        }
        let Some(value) = value else { return };
        let range = match REGISTER_NUMBERS.contains(&value) {
            true => self.register_range.clone(),
            false => self.slot.find_replacement_range(value, line, self.span.clone()),
        };
        if let Some(range) = range {
            edits.push((range, value));
        }
    }
}

/// The expressions of one instruction are `list[..count]`. Later entries are retained to reuse their allocations.
#[derive(Default)]
struct CachedExpressions {
    list: Vec<OperandExpression>,
    count: usize,
}

impl CachedExpressions {
    fn push(&mut self, OperandExpression { span, slot, register_range, formula }: &OperandExpression) {
        self.list.resize_with(self.list.len().max(self.count + 1), OperandExpression::default);
        let next = &mut self.list[self.count];
        (next.span, next.slot, next.register_range) = (span.clone(), *slot, register_range.clone());
        next.formula.copy_from(formula);
        self.count += 1;
    }
}

/// Appends an [`Edit`] for each expression on a line whose value is known.
#[derive(Default)]
pub(super) struct OperandFolder {
    last_parsed: OperandExpression,
    body_cache: ParseCache<CachedExpressions>,
}

impl OperandFolder {
    pub fn fold_instruction(&mut self, context: &mut Context<'_>, line: &Line<'_>, edits: &mut Vec<Edit>) {
        match self.body_cache.get(line.text, line.parts.start as usize) {
            Some(CachedExpressions { list, count }) => {
                for expression in &list[..*count] {
                    expression.fold(context, line.text, edits);
                }
            }
            None => self.fold_uncached(context, line, edits),
        }
        // The replacements in `(a)(b)` would merge into one number, so such a line is not edited.
        if edits.windows(2).any(|pair| pair[0].0.end == pair[1].0.start) {
            edits.clear();
        }
    }

    #[inline(never)]
    fn fold_uncached(&mut self, context: &mut Context<'_>, line: &Line<'_>, edits: &mut Vec<Edit>) {
        let OperandFolder { last_parsed, body_cache } = self;
        let is_cacheable = context.position.is_in_body();
        let mut cached = is_cacheable.then(|| body_cache.replace(line.text, line.parts.start as usize)).flatten();
        cached.iter_mut().for_each(|cached| cached.count = 0);
        isa::for_each_expression(line.text, line.word(), line.rest(), |start, slot| {
            let end = last_parsed.parse(context, line.text, start, slot)?;
            last_parsed.fold(context, line.text, edits);
            cached.iter_mut().for_each(|cached| cached.push(last_parsed));
            Some(end)
        });
    }

    /// Folds the operands of a `line` in which each operand is an expression.
    pub fn fold_operand_list(&mut self, context: &mut Context<'_>, line: &Line<'_>, edits: &mut Vec<Edit>) {
        let mut folded_end = 0;
        for start in split_operands(line.rest()).map(|operand| line.text.len() - operand.len()) {
            if start >= folded_end
                && let Some(end) = self.last_parsed.parse(context, line.text, start, Slot::Operand)
                && let Some(value) = context.fold_constant(&self.last_parsed.formula)
                && let rest = skip_whitespace(&line.text[end..])
                && (token::is_statement_end(rest) || rest.starts_with(b","))
            {
                edits.push((start..end, value));
                folded_end = end;
            }
        }
    }
}
