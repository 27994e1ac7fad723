//! The assembler state at the current line: symbols, section and position. Evaluates expressions and logs errors.

use std::ops::Range;

use super::expansion_budget::ExpansionBudget;
use super::layout_assumptions::AssumptionTracker;
use super::parse_cache::ParseCache;
use super::position::Position;
use super::predefined::uses_counters;
use super::sections::Sections;
use crate::asm::Options;
use crate::asm::error_log::LoggedError;
use crate::asm::lex::{Line, LineError, LineKind, LineResult, expect_comma};
use crate::asm::unit::Unit;
use crate::diagnostic::{ErrorKind, InputLimit, Severity};
use crate::expr::token::{self, skip_whitespace};
use crate::expr::{ParseError, Reason, expect_end};
use crate::isa::{self, OperandKind, SizeError};
use crate::resolver::{Cursor, Formula, NameId, Origin, Resolution, Term, UnknownCause};
use crate::text::truncate_for_message;

/// The reason to stop reading, which determines how many frames are unwound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    /// `.exitm`: exits the innermost body.
    Body,
    /// The nesting limit is exceeded: unwinds to the current statement of the main file.
    NestingLimit,
    /// An offload bundle marker: ends the current unit.
    Marker,
    /// `.end`: the rest is not part of the program.
    End,
    /// The remaining input is for a GPU that is not selected.
    OtherGpu,
    /// A fatal error or limit: the rest of the file cannot be read.
    Halt,
}

/// A parsed expression, stored in the resolver.
#[derive(Clone)]
pub(in crate::asm) struct ParsedExpression {
    pub term: Term,
    /// `None` after a logged error or during speculation, in which case `term` is a placeholder.
    pub span: Option<Range<usize>>,
}

/// A parsed assignment, excluding its formula.
#[derive(Clone, Default)]
pub(super) struct ParsedAssignment {
    /// Part of the cache key: `a, 1` is only valid after a directive, and `a = 1` only without one.
    pub kind: LineKind,
    pub name: NameId,
    pub name_length: usize,
    /// `None` if the value has an error.
    pub value: Option<Range<usize>>,
}

pub(in crate::asm) struct Context<'a> {
    pub options: &'a Options,
    pub unit: Unit,
    pub position: Position,
    pub sections: Sections,
    pub is_incomplete: bool,
    /// Whether an absolute expression that depends on code layout is an error.
    pub(super) rejects_speculation: bool,
    /// Set while reading lines that the assembler may skip. Every symbol that they assign becomes unknown.
    pub(super) branch_speculation: Option<UnknownCause>,
    /// Set by a C preprocessor directive, after which the rest of the file is read speculatively.
    pub(super) needs_preprocessor: bool,
    pub(super) needed_gpu_early: bool,
    pub(super) counts_registers: bool,
    /// `None` unless the pass computes instruction sizes.
    pub(super) assumptions: Option<Box<AssumptionTracker<'a>>>,
    /// The size of the last instruction, if the pass computes sizes.
    pub instruction_size: Result<u8, SizeError>,
    /// Whether a symbol may lack a value because of an error or an undecided condition.
    has_placeholders: bool,
    pub(super) exit: Option<Exit>,
    pub(super) budget: ExpansionBudget,
    pub(super) formula: Formula,
    /// The end offset and formula of recently parsed expressions in bodies.
    expression_cache: ParseCache<(usize, Formula)>,
    pub(super) assignment_cache: ParseCache<(ParsedAssignment, Formula)>,
}

impl<'a> Context<'a> {
    pub(super) fn new(options: &'a Options, unit: Unit) -> Context<'a> {
        Context {
            options,
            unit,
            position: Position::default(),
            sections: Sections::default(),
            is_incomplete: false,
            rejects_speculation: false,
            branch_speculation: None,
            needs_preprocessor: false,
            needed_gpu_early: false,
            counts_registers: false,
            assumptions: None,
            instruction_size: Err(SizeError::NoGpu),
            has_placeholders: false,
            exit: None,
            budget: ExpansionBudget::default(),
            formula: Formula::default(),
            expression_cache: ParseCache::default(),
            assignment_cache: ParseCache::default(),
        }
    }

    pub fn origin(&mut self) -> Origin {
        self.position.origin(&mut self.unit.sources)
    }

    pub fn speculation_cause(&self) -> Option<UnknownCause> {
        if self.needs_preprocessor { Some(UnknownCause::Error) } else { self.branch_speculation }
    }

    /// Whether the pass has to be repeated, because it lacks the GPU, register counters or final instruction sizes.
    pub fn is_pass_invalid(&mut self) -> bool {
        let lacks_sizes = match &self.assumptions {
            Some(assumptions) => assumptions.is_tentative(),
            None => self.unit.resolver.location_counter().needs_sizes,
        };
        lacks_sizes || self.needed_gpu_early || (!self.counts_registers && uses_counters(&self.unit))
    }

    /// Ends the pass at the consumer's request.
    pub fn stop(&mut self) {
        self.exit = Some(Exit::End);
    }

    /// Substitutes the current macro arguments into `text`. Returns `None` if nothing changes. Requires
    /// `Mode::Arguments`.
    pub fn substitute_arguments(&mut self, text: &[u8]) -> Option<Vec<u8>> {
        let mut substituted = None::<Vec<u8>>;
        for substitution in self.position.substitutions() {
            let next = substituted.insert(substitution.apply(substituted.as_deref().unwrap_or(text)));
            self.budget.consume(next.len().saturating_sub(text.len()) as u64);
        }
        substituted.filter(|substituted| self.consume_budget(0) && substituted != text)
    }

    /// The expression that was parsed last.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// The value of the last parsed expression, if it is an optionally signed literal.
    pub fn evaluate_literal(&mut self) -> Option<i64> {
        self.formula.is_literal().then(|| self.unit.resolver.try_evaluate(&self.formula))?
    }

    /// Logs `error`, except during speculation, when the line may not be part of the program.
    #[cold]
    pub fn report(&mut self, severity: Severity, line: &[u8], error: LineError) {
        if self.speculation_cause().is_none() {
            let Context { unit: Unit { errors, sources, .. }, position, .. } = self;
            errors.add(severity, || LoggedError {
                expanded: position.is_in_body().then(|| truncate_for_message(line.trim_ascii())),
                ..LoggedError::new(error, position.origin(sources))
            });
        }
    }

    pub(super) fn fail(&mut self, line: &[u8], error: LineError) -> UnknownCause {
        self.report(Severity::Error, line, error);
        UnknownCause::Error
    }

    /// Logs `error`, marks the unit as incomplete and unwinds as `exit` specifies.
    #[cold]
    pub(super) fn exit_with_error(&mut self, exit: Exit, error: ErrorKind) {
        let origin = self.origin();
        self.unit.errors.add_error(error, origin);
        (self.is_incomplete, self.exit) = (true, Some(exit));
    }

    /// Consumes `bytes` of the expansion budget. Halts the reader and returns false if the budget is exceeded.
    pub(super) fn consume_budget(&mut self, bytes: u64) -> bool {
        self.budget.consume(bytes);
        let is_within = self.budget.is_within_limit(self.unit.resolver.estimate_cost_bytes());
        if !is_within && self.exit != Some(Exit::Halt) {
            self.exit_with_error(Exit::Halt, ErrorKind::Limit(InputLimit::Expansion));
        }
        is_within
    }

    /// Parses the expression at `line[start..]` into `formula`, and returns its end offset.
    #[inline(always)]
    fn parse(&mut self, line: &[u8], start: usize) -> Result<usize, Box<ParseError>> {
        if self.position.is_in_body()
            && let Some((end, formula)) = self.expression_cache.get(line, start)
        {
            self.formula.copy_from(formula);
            return Ok(*end);
        }
        self.parse_uncached(line, start)
    }

    #[inline(never)]
    fn parse_uncached(&mut self, line: &[u8], start: usize) -> Result<usize, Box<ParseError>> {
        let end = self.unit.resolver.parse_formula(line, start, &mut self.formula)?;
        if self.position.is_in_body()
            && let Some((cached_end, formula)) = self.expression_cache.replace(line, start)
        {
            *cached_end = end;
            formula.copy_from(&self.formula);
        }
        Ok(end)
    }

    /// Parses the expression from `start` to the end of the statement. Returns its span, or `None` for a placeholder.
    pub(super) fn parse_final_operand(&mut self, line: &[u8], start: usize) -> Option<Range<usize>> {
        let end = self.unit.resolver.parse_formula(line, start, &mut self.formula);
        self.validate_expression(line, start, end.and_then(|end| expect_end(line, end).map(|()| end)))
    }

    /// Returns `start..end`. After an error or during speculation, replaces `formula` with a placeholder instead.
    pub(super) fn validate_expression(
        &mut self,
        line: &[u8],
        start: usize,
        end: Result<usize, Box<ParseError>>,
    ) -> Option<Range<usize>> {
        let cause = match (end, self.speculation_cause()) {
            (Ok(end), None) => return Some(start..end),
            (Ok(_), Some(cause)) => cause,
            (Err(error), _) => self.fail(line, error.into()),
        };
        (self.formula, self.has_placeholders) = (Formula::placeholder(cause), true);
        None
    }

    #[inline]
    fn store_formula(&mut self) -> Term {
        let Context { unit: Unit { resolver, sources, .. }, position, formula, .. } = self;
        resolver.add_anonymous(formula, || position.origin(sources))
    }

    fn store_checked_formula(&mut self, span: Option<Range<usize>>) -> ParsedExpression {
        let term = self.store_formula();
        self.unit.checked_expressions.extend(term.definition());
        ParsedExpression { term, span }
    }

    /// Parses and stores the expression at the start of `value`, which is a suffix of `line`.
    pub fn parse_expression(&mut self, line: &[u8], value: &[u8]) -> ParsedExpression {
        let start = line.len() - value.len();
        let end = self.parse(line, start);
        let span = self.validate_expression(line, start, end);
        self.store_checked_formula(span)
    }

    /// Parses and stores the expression between the first word of `line` and the end of the statement.
    #[inline]
    pub fn parse_value(&mut self, line: Line<'_>) -> ParsedExpression {
        let span = match line.load_preparsed_expression(&mut self.unit.resolver, &mut self.formula) {
            Some(preparsed) => self.validate_expression(line.text, preparsed.span.start, Ok(preparsed.span.end)),
            None => self.parse_final_operand(line.text, line.text.len() - line.rest().len()),
        };
        self.store_checked_formula(span)
    }

    /// Evaluates all of `operands` as an expression that must be known at this line. Logs any error.
    #[inline(always)]
    pub fn evaluate_absolute(&mut self, line: &[u8], operands: &[u8]) -> Result<i64, UnknownCause> {
        let (value, rest) = self.evaluate_absolute_prefix(line, operands)?;
        expect_end(line, line.len() - rest.len()).map_err(|error| self.fail(line, error.into()))?;
        Ok(value)
    }

    /// Like [`Context::evaluate_absolute`] for the expression at the start of `operands`. Also returns the rest.
    #[inline(always)]
    pub fn evaluate_absolute_prefix<'l>(
        &mut self,
        line: &'l [u8],
        operands: &[u8],
    ) -> Result<(i64, &'l [u8]), UnknownCause> {
        let start = line.len() - operands.len();
        let end = self.parse(line, start).map_err(|error| self.fail(line, error.into()))?;
        self.record_control_dependency();
        let value = self.unit.resolver.try_evaluate(&self.formula);
        Ok((value.map_or_else(|| self.resolve_absolute(line, start..end), Ok)?, &line[end..]))
    }

    /// Records that the last parsed expression controls what is assembled.
    #[inline(always)]
    pub(super) fn record_control_dependency(&mut self) {
        let Unit { resolver, control_dependencies, has_control_dependencies, .. } = &mut self.unit;
        *has_control_dependencies |= !self.formula.is_literal();
        if resolver.keeps_formulas() {
            control_dependencies
                .extend(self.formula.name_ids().filter_map(|name| resolver.get_term(name)?.definition()));
        }
    }

    /// Constant-folds `formula` as the assembler's parser does, without logging errors. Returns `None` for a literal,
    /// so that its text is preserved.
    #[inline(always)]
    pub fn fold_constant(&mut self, formula: &Formula) -> Option<i64> {
        let value = if formula.is_literal() { None } else { self.unit.resolver.evaluate_at_parse_time(formula) };
        if value.is_none() {
            self.consume_budget(0);
        }
        value
    }

    /// Evaluates the size or count at the start of `operand`. Returns `None`, without an error, if it is unknown.
    pub(super) fn evaluate_size(&mut self, line: &[u8], operand: &[u8]) -> Option<i64> {
        if let Ok(([] | [b',', ..], number)) = token::parse_short_decimal(operand) {
            return Some(number);
        }
        self.unit.resolver.parse_formula(line, line.len() - operand.len(), &mut self.formula).ok()?;
        self.record_control_dependency();
        let term = self.store_formula();
        self.resolve_size(term).known().or_else(|| self.assumptions.as_mut()?.assume_count(term))
    }

    /// Resolves a size or an offset. It needs instruction sizes only if a value that spans it does.
    pub(super) fn resolve_size(&mut self, term: Term) -> Resolution {
        let resolution = self.unit.resolver.resolve(term);
        self.unit.resolver.location_counter().has_skipped_sizes |= resolution.known().is_none();
        self.consume_budget(0);
        resolution
    }

    /// Parses and stores `text`, without logging errors.
    pub(super) fn parse_term(&mut self, text: &[u8]) -> Option<Term> {
        self.unit.resolver.parse_formula(text, 0, &mut self.formula).ok()?;
        Some(self.store_formula())
    }

    /// Returns the value that the assembler's parser finds for the expression at `line[start..]`, and its end offset.
    pub(super) fn evaluate_at_parse_time(&mut self, line: &[u8], start: usize) -> Option<(Option<i64>, usize)> {
        let end = self.parse(line, start).ok()?;
        let value = self.unit.resolver.evaluate_at_parse_time(&self.formula);
        if value.is_none() {
            self.consume_budget(0);
        }
        Some((value, end))
    }

    pub fn computes_sizes(&self) -> bool {
        self.assumptions.is_some()
    }

    pub(super) fn location_cursor(&mut self) -> Cursor {
        self.unit.resolver.location_counter().cursor
    }

    /// Returns the bytes of a data directive whose operands have `width` bytes each, if all have a value at this line.
    pub fn evaluate_data_bytes(&mut self, line: Line<'_>, width: u8) -> Option<Vec<u8>> {
        let (mut bytes, mut rest) = (Vec::new(), Some(line.rest()).filter(|_| self.speculation_cause().is_none())?);
        loop {
            let (value, end) = self.evaluate_at_parse_time(line.text, line.text.len() - rest.len())?;
            bytes.extend_from_slice(value?.to_le_bytes().get(..usize::from(width))?);
            match skip_whitespace(&line.text[end..]) {
                [b',', next @ ..] => rest = skip_whitespace(next),
                last => return token::is_statement_end(last).then_some(bytes),
            }
        }
    }

    /// Calls `on_operand` for each operand of a data directive, advancing `.` by `width` bytes after each.
    pub fn for_each_data_operand(
        &mut self,
        line: Line<'_>,
        width: Option<u8>,
        mut on_operand: impl FnMut(&mut Self, ParsedExpression),
    ) -> LineResult {
        let (mut operands, start) = (Ok(line.rest()), self.location_cursor());
        while let Ok(operand) = operands
            && !token::is_statement_end(operand)
        {
            let value = self.parse_expression(line.text, operand);
            let rest = value.span.as_ref().map_or(&[][..], |span| skip_whitespace(&line.text[span.end..]));
            on_operand(self, value);
            self.unit.resolver.location_counter().advance(width.map(u64::from));
            operands = if token::is_statement_end(rest) { Ok(rest) } else { expect_comma(line.text, rest) };
        }
        self.unit.resolver.location_counter().cursor = start;
        operands.map(drop)
    }

    #[cold]
    fn resolve_absolute(&mut self, line: &[u8], span: Range<usize>) -> Result<i64, UnknownCause> {
        let term = self.store_formula();
        match self.resolve_now(term) {
            Resolution::Known(value) => Ok(value),
            Resolution::Failed(_) => {
                if self.speculation_cause().is_none() {
                    self.unit.checked_expressions.extend(term.definition());
                }
                Err(UnknownCause::Error)
            }
            Resolution::Unknown(_) => match self.unit.resolver.collect_reason(term.definition()) {
                reason if reason.unbound.is_empty() && !reason.needs_gpu && !self.rejects_speculation => {
                    Err(UnknownCause::Layout)
                }
                reason => Err(self.report_indeterminate(line, Some(span), reason)),
            },
        }
    }

    /// Resolves `term` in mid-file. Each new definition may invalidate the result, so this consumes expansion budget.
    pub fn resolve_now(&mut self, term: Term) -> Resolution {
        let resolution = self.unit.resolver.request(term);
        self.consume_budget(0);
        resolution
    }

    pub(super) fn report_indeterminate(
        &mut self,
        line: &[u8],
        span: Option<Range<usize>>,
        mut reason: Reason,
    ) -> UnknownCause {
        let unbound_count = reason.unbound.len();
        reason.unbound.retain(|name| !self.unit.would_predefine(name.as_bytes()));
        reason.needs_gpu |= reason.unbound.len() < unbound_count;
        self.needed_gpu_early |= reason.needs_gpu;
        self.fail(line, LineError::new(ErrorKind::Undecidable(reason), span))
    }
}

impl isa::OperandEvaluator for Context<'_> {
    fn evaluate_index(&mut self, line: &[u8], start: usize) -> Option<(i64, usize)> {
        self.evaluate_absolute_prefix(line, &line[start..]).ok().map(|(index, rest)| (index, line.len() - rest.len()))
    }

    fn evaluate_operand(&mut self, line: &[u8], start: usize, _end: usize) -> OperandKind {
        let Some((value, _)) = self.evaluate_at_parse_time(line, start) else { return OperandKind::UnknownNumber };
        let mut names = self.formula.name_ids();
        match value {
            Some(value) => OperandKind::Number(value),
            None if self.has_placeholders && names.any(|name| self.unit.resolver.is_assigned(name)) => {
                OperandKind::UnknownNumber
            }
            None => OperandKind::Other,
        }
    }
}
