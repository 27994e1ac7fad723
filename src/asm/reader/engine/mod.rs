//! The reader's main loop, which dispatches the lines of files and macro bodies.
//!
//! Bodies and includes recurse into [`Reader::process_line`]; [`InputLimit::NESTING`] bounds the stack depth.

mod execute;

use super::arguments;
use super::body::{Body, BodyLine, OwnedSubstitution, SubstitutedLine, Substitution};
use super::capture::{BodyCapture, BodyKind};
use super::conditions::ConditionStack;
use super::consumer::{Consumer, LineDisposition, LineEvent, Mode, ReadRequest, Skippable, Statement, UnitResult};
use super::context::{Context, Exit};
use super::descriptor_blocks::BlockTracker;
use super::expansion_budget::{ARGUMENT_COST, OPEN_COST};
use super::include::{IncludedFile, Includes};
use super::instruction_sizes::InstructionSizer;
use super::layout::Layout;
use super::macros::{Macro, MacroTable};
use super::register_counters::RegisterCounters;
use super::target::TargetDetector;
use super::truncation::TruncationDetector;
use crate::asm::lex::{Directive, Line, LineError, LineKind, LineParts, LineResult, Lines, parse_string_operand};
use crate::diagnostic::{ErrorKind, InputLimit, Severity};
use crate::ir::Nesting;
use crate::resolver::{Advance, Origin, UnknownCause};
use crate::target::TargetSpec;

/// Reading stops once the nesting limit has been exceeded this many times.
const MAX_NESTING_OVERFLOWS: u32 = 100;

/// Collects the following lines instead of executing them.
enum Collector {
    Body(BodyCapture),
    /// The closing directive and the origin of the opening one.
    Metadata(Vec<u8>, Origin),
}

pub(super) struct Reader<'a, C> {
    pub context: Context<'a>,
    /// The line that caused [`Exit::Marker`].
    pub marker: Vec<u8>,
    consumer: C,
    collector: Option<Collector>,
    conditions: ConditionStack,
    macros: MacroTable,
    includes: Includes,
    blocks: BlockTracker,
    layout: Layout,
    sizer: InstructionSizer,
    target: TargetDetector,
    truncation: TruncationDetector,
    /// `None` unless the input references the register counters, which require parsing every instruction.
    counters: Option<RegisterCounters>,
    /// A pool of line buffers, one for each nesting depth reached, so that a macro call does not allocate.
    line_buffers: Vec<SubstitutedLine>,
    nesting_overflows: u32,
    is_amdgpu: bool,
    is_in_info_comments: bool,
}

impl<'a, C: Consumer> Reader<'a, C> {
    pub fn new(request: ReadRequest<'a>, mut context: Context<'a>, consumer: C) -> Reader<'a, C> {
        let mut target = TargetDetector::default();
        (target.filters_by_target, context.counts_registers) = (request.filters_by_target, request.counts_registers);
        context.rejects_speculation = C::MODE == Mode::Expansion;
        Reader {
            context,
            marker: Vec::new(),
            consumer,
            collector: None,
            conditions: ConditionStack::new(matches!(C::MODE, Mode::Conditions | Mode::Arguments)),
            macros: MacroTable::default(),
            includes: Includes::default(),
            blocks: BlockTracker::default(),
            layout: Layout::default(),
            sizer: InstructionSizer::default(),
            target,
            truncation: TruncationDetector::default(),
            counters: request.counts_registers.then(RegisterCounters::default),
            line_buffers: Vec::new(),
            nesting_overflows: 0,
            is_amdgpu: false,
            is_in_info_comments: false,
        }
    }

    /// Reads `lines` until the end of the file, or until `context.exit` is set.
    pub fn read_lines(&mut self, lines: &mut Lines, is_first_read: bool) {
        let mut counted = None;
        while self.context.exit.is_none() {
            let next = match lines.next_unskipped(|parts, text, number| self.try_skip(parts, text, number)) {
                Ok(Some(next)) => next,
                ending => {
                    let error = ending.err();
                    self.context.position.line = lines.next_line_number();
                    return error.map_or((), |error| self.context.exit_with_error(Exit::Halt, error));
                }
            };
            let (context, end) = (&mut self.context, next.offset + next.line.text.len() as u64);
            context.budget.count_input(end - counted.replace(end).unwrap_or(next.offset), is_first_read);
            (context.position.offset, context.position.line) = (next.offset, next.number);
            let is_truncated = !next.is_terminated()
                && self.collector.is_none()
                && self.truncation.is_truncated_at(next.line.text, context, self.target.has_directive);
            if !is_truncated {
                self.process_line(&next.line, if C::MODE.observes_lines() { next.original_text() } else { None });
            }
        }
    }

    /// Fast path: returns true if `parts` alone suffices to process `text`, a line or an instruction run.
    #[inline(always)]
    fn try_skip(&mut self, parts: &LineParts, text: &[u8], line_number: u32) -> bool {
        let mut try_skip = || self.consumer.try_skip(&mut self.context, Skippable::Statement(parts.kind));
        let is_default_state = || self.macros.is_empty() && !self.conditions.is_skipping() && !self.is_in_info_comments;
        match (&self.collector, parts.kind) {
            _ if C::MODE.observes_lines() => false,
            (None, LineKind::Empty) => true,
            (None, LineKind::ImplicitDef) => !self.is_in_info_comments && try_skip(),
            (None, LineKind::Info(_) | LineKind::OtherInfo) => !self.is_in_info_comments || try_skip(),
            (None, LineKind::Field(field) | LineKind::Flag(field, _)) => {
                is_default_state() && self.blocks.try_add_field(field, try_skip)
            }
            (None, LineKind::InstructionRun) => {
                self.context.position.line = line_number;
                is_default_state() && self.try_skip_instructions(text)
            }
            // The reader itself needs only the closing directive and the top-level keys.
            (Some(Collector::Metadata(..)), kind) => {
                let is_relevant = parts.start == 0 || kind == LineKind::Directive(Directive::EndMetadata);
                !is_relevant && self.consumer.try_skip(&mut self.context, Skippable::MetadataLine(parts, text))
            }
            _ => false,
        }
    }

    /// `commented` is the original text, if it has block comments and `C::MODE` observes lines. `line` is passed by
    /// reference, because copying a just-constructed value causes a store-forwarding stall.
    #[inline(always)]
    fn process_line(&mut self, line: &Line<'_>, commented: Option<&[u8]>) {
        if C::MODE.observes_lines() {
            self.notify_line(line, commented);
        }
        let result = match (&mut self.collector, line.parts.kind) {
            (None, LineKind::Empty) => Ok(()),
            // In skipped text only conditionals count, and only at the start of a line.
            (None, LineKind::Directive(directive)) if directive.is_conditional() => {
                self.execute_conditional(directive, line)
            }
            (None, _) if self.conditions.is_skipping() => Ok(()),
            (None, _) => self.execute(line),
            (Some(Collector::Body(capture)), _) => {
                if capture.add_line(&mut self.context, line, commented) {
                    self.close_capture();
                }
                Ok(())
            }
            (Some(Collector::Metadata(closer, origin)), _) if line.word().eq_ignore_ascii_case(closer) => {
                let statement = Statement::EndMetadata(*origin);
                (self.collector, self.truncation.has_metadata) = (None, true);
                self.dispatch_statement(*line, statement)
            }
            (Some(Collector::Metadata(..)), _) => {
                self.target.scan_metadata_line(*line);
                self.dispatch_statement(*line, Statement::MetadataLine)
            }
        };
        if let Err(error) = result {
            self.advance(*line, Advance::Unknown);
            self.context.report(Severity::Error, line.text, error);
        }
    }

    // A debug build does not share the stack slots of inlined copies, and would overflow at `InputLimit::NESTING`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn dispatch_statement(&mut self, line: Line<'_>, statement: Statement<'_>) -> LineResult {
        self.consumer.consume(&mut self.context, line, statement)
    }

    #[inline(always)]
    fn notify_line(&mut self, line: &Line<'_>, commented: Option<&[u8]>) {
        let (parts, after_labels);
        let mut statement = line;
        if matches!(line.parts.kind, LineKind::Label | LineKind::NumberedLabel) && self.collector.is_none() {
            parts = line.parts.skip_labels(line.text);
            after_labels = Line::new(line.text, &parts);
            statement = &after_labels;
        }
        let disposition = match (&self.collector, statement.parts.kind) {
            (Some(Collector::Body(capture)), _) if capture.is_closed_by(line) => LineDisposition::Control,
            (Some(Collector::Body(capture)), _) => LineDisposition::Captured(capture.origin),
            (Some(Collector::Metadata(..)), _) => LineDisposition::Metadata,
            _ if self.conditions.is_skipping() => match line.parts.kind {
                LineKind::Directive(Directive::ElseIf | Directive::Else | Directive::EndIf)
                    if !self.conditions.is_innermost_skipped() =>
                {
                    LineDisposition::Control
                }
                _ => LineDisposition::Skipped(self.conditions.last_result()),
            },
            (_, LineKind::Directive(directive)) if directive.is_control() => LineDisposition::Control,
            (_, kind) if kind.may_call_macro() && self.macros.get(statement.word()).is_some() => {
                LineDisposition::Control
            }
            _ => LineDisposition::Assembled,
        };
        let event = Statement::Line(LineEvent { commented, disposition });
        // Observers report errors through the context.
        drop(self.consumer.consume(&mut self.context, *statement, event));
    }

    fn close_capture(&mut self) {
        let Some(Collector::Body(BodyCapture { kind, body, origin, .. })) = self.collector.take() else { return };
        // Attribute errors in a repetition to its opening directive rather than to its `.endr`.
        self.context.position.line = origin.line;
        let base = Substitution { altmacro: self.macros.altmacro, is_repetition: true, ..Substitution::default() };
        match kind {
            BodyKind::Discard => {}
            BodyKind::Macro(name, parameters) => {
                self.macros.define(name, parameters, body, self.context.speculation_cause())
            }
            BodyKind::Repeat(iterations) => {
                self.expand(&body, None, iterations, |count| Substitution { count, ..base })
            }
            BodyKind::Speculative(cause) => self.expand(&body, Some(cause), 1, |_| base),
            BodyKind::ForEach(parameter, values) => {
                let (parameters, macro_calls) = (&[parameter], Some(self.macros.call_count));
                let base = Substitution { parameters, macro_calls, ..base };
                let bind_value = |count| Substitution { arguments: &values[count as usize..], count, ..base };
                self.expand(&body, None, values.len() as u64, bind_value);
            }
        }
    }

    fn call_macro(&mut self, callee: &Macro, line: Line<'_>) {
        let altmacro = self.macros.altmacro;
        let arguments =
            arguments::parse_arguments(&mut self.context, altmacro, Some(&callee.parameters), line.text, line.rest());
        // A malformed call is expanded speculatively, so that the symbols that it assigns become unknown.
        let speculation = callee.speculation.max(arguments.as_ref().err().copied());
        let is_speculative = speculation.or(self.context.speculation_cause()).is_some();
        // Speculation reads both branches of a condition, so a recursive macro would never terminate.
        if is_speculative && callee.is_expanding_speculatively.replace(true) {
            return;
        }
        let substitution = Substitution {
            parameters: &callee.parameters,
            arguments: arguments.as_deref().unwrap_or_default(),
            macro_calls: Some(self.macros.call_count),
            count: callee.call_count.replace(callee.call_count.get() + 1),
            altmacro,
            is_repetition: false,
        };
        self.macros.call_count += 1;
        self.context.budget.consume(callee.parameters.len() as u64 * ARGUMENT_COST);
        self.expand(&callee.body, speculation, 1, |_| substitution);
        if is_speculative {
            callee.is_expanding_speculatively.set(false);
        }
    }

    /// Executes `body` `iterations` times, each with its own substitution.
    fn expand<'s>(
        &mut self,
        body: &Body,
        speculation: Option<UnknownCause>,
        iterations: u64,
        substitution: impl Fn(u64) -> Substitution<'s>,
    ) {
        if body.is_empty || !self.context.consume_budget(body.expansion_cost().saturating_mul(iterations)) {
            return;
        }
        self.with_frame(body.source, Nesting::Body, |reader| {
            reader.context.branch_speculation = reader.context.branch_speculation.max(speculation);
            let mut buffer = reader.line_buffers.pop().unwrap_or_default();
            for count in 0..iterations {
                reader.run_body(body, &substitution(count), &mut buffer);
                if reader.context.exit.is_some() || !reader.context.consume_budget(0) {
                    break;
                }
            }
            reader.line_buffers.push(buffer);
        });
    }

    #[inline(always)]
    fn run_body(&mut self, body: &Body, substitution: &Substitution<'_>, buffer: &mut SubstitutedLine) {
        if C::MODE == Mode::Arguments
            && let Some(frame) = self.context.position.frames.last_mut()
        {
            frame.substitution = Some(OwnedSubstitution::new(substitution).into());
        }
        for body_line in &body.lines {
            self.context.position.line = body_line.number;
            let (mut text, mut parts) = (body.text(body_line), &body_line.parts);
            let mut commented = if C::MODE.observes_lines() { body.original_text(body_line) } else { None };
            let may_change = substitution.may_change(body_line) || commented.is_some();
            if !C::MODE.observes_lines()
                && self.try_skip_in_body(parts, text, may_change, || substitution.preserves_parts(body_line))
            {
                continue;
            }
            if may_change {
                if !self.substitute_line(body, body_line, substitution, buffer) {
                    return;
                }
                (text, parts, commented) = (&buffer.text, &buffer.parts, commented.map(|_| &buffer.commented[..]));
            }
            self.process_line(&Line::new(text, parts), commented);
            if self.context.exit.is_some() {
                return;
            }
        }
    }

    /// [`Reader::try_skip`] for a line of a body, before parameter substitution.
    #[inline(always)]
    fn try_skip_in_body(
        &mut self,
        parts: &LineParts,
        text: &[u8],
        may_change: bool,
        keeps_parts: impl Fn() -> bool,
    ) -> bool {
        match parts.kind {
            _ if self.collector.is_some() => false,
            LineKind::Directive(directive) if directive.is_conditional() => false,
            _ if self.conditions.is_skipping() => !may_change || keeps_parts(),
            LineKind::Instruction if !may_change => {
                self.macros.get(parts.word(text)).is_none() && self.try_skip_instructions(text)
            }
            _ => false,
        }
    }

    fn try_skip_instructions(&mut self, text: &[u8]) -> bool {
        let parses_instructions = self.counters.is_some() || self.context.computes_sizes();
        let can_skip = self.is_amdgpu && !self.is_in_info_comments && !parses_instructions;
        let is_skipped = can_skip && self.consumer.try_skip(&mut self.context, Skippable::Instructions(text));
        if is_skipped {
            self.context.unit.resolver.location_counter().advance_unsized();
        }
        is_skipped
    }

    /// Substitutes the parameters of `line` into `buffer`. Returns false if a limit is exceeded.
    #[inline(never)]
    fn substitute_line(
        &mut self,
        body: &Body,
        line: &BodyLine,
        substitution: &Substitution<'_>,
        buffer: &mut SubstitutedLine,
    ) -> bool {
        let cost = substitution.substitute_line(body, line, buffer);
        if buffer.text.len() > InputLimit::LINE_BYTES {
            self.context.exit_with_error(Exit::Halt, ErrorKind::Limit(InputLimit::LineLength));
            return false;
        }
        self.context.consume_budget(cost)
    }

    fn include(&mut self, line: Line<'_>) -> LineResult {
        let (name, _) = parse_string_operand(line.text, line.rest())?;
        if self.context.consume_budget(OPEN_COST) {
            let IncludedFile { mut lines, source, is_first_read } =
                self.includes.open(&mut self.context, name).map_err(|error| {
                    // The missing file may contain the only lines that identify the unit as AMDGPU code.
                    (self.is_amdgpu, self.context.is_incomplete) = (true, true);
                    LineError::at(line.text, line.rest(), error)
                })?;
            self.with_frame(source, Nesting::Include, |reader| reader.read_lines(&mut lines, is_first_read));
        }
        Ok(())
    }

    /// Runs `read` in a new frame for `source`.
    fn with_frame(&mut self, source: u32, nesting: Nesting, read: impl FnOnce(&mut Self)) {
        let (context, outer_conditions) = (&mut self.context, self.conditions.depth());
        if context.position.frames.len() >= InputLimit::NESTING {
            return context.exit_with_error(Exit::NestingLimit, ErrorKind::Limit(InputLimit::Nesting));
        }
        let (outer_speculation, is_outermost) = (context.branch_speculation, context.position.is_top_level());
        if is_outermost {
            context.unit.resolver.begin_checkpoint();
        }
        context.position.push_frame(source, nesting, outer_conditions);
        read(self);
        if self.context.exit.is_some() || self.collector.is_some() {
            self.close_open_constructs(outer_conditions, self.context.exit.is_some());
        }
        let context = &mut self.context;
        // A conditional may span the end of an include or a macro, in which case its speculation state persists.
        if self.conditions.depth() == outer_conditions {
            context.branch_speculation = outer_speculation;
        }
        context.position.pop_frame();
        context.exit.take_if(|exit| *exit == Exit::Body && nesting == Nesting::Body);
        if is_outermost {
            context.unit.resolver.end_checkpoint(matches!(context.exit, Some(Exit::NestingLimit | Exit::Halt)));
            self.nesting_overflows += u32::from(context.exit == Some(Exit::NestingLimit));
            context.exit.take_if(|exit| *exit == Exit::NestingLimit && self.nesting_overflows < MAX_NESTING_OVERFLOWS);
        }
    }

    /// Closes any body, metadata block or conditional that is still open. Logs errors unless `is_expected`.
    fn close_open_constructs(&mut self, outer_conditions: usize, is_expected: bool) {
        let mut unclosed = Vec::from_iter(self.collector.take().map(|collector| match collector {
            Collector::Body(capture) => (capture.make_unclosed_error(), capture.origin),
            Collector::Metadata(_, origin) => {
                (ErrorKind::Unclosed { opener: ".amdgpu_metadata", closer: ".end_amdgpu_metadata" }, origin)
            }
        }));
        while let Some(origin) = self.conditions.pop_above(&mut self.context, outer_conditions) {
            unclosed.push((ErrorKind::Unclosed { opener: ".if", closer: ".endif" }, origin));
        }
        for (error, origin) in unclosed.into_iter().filter(|_| !is_expected) {
            self.context.is_incomplete = true;
            self.context.unit.errors.add_error(error, origin);
        }
    }

    fn close_unterminated_block(&mut self) {
        if let Some(close) = self.blocks.close_unterminated(&mut self.context) {
            // `Statement::Close` has no operands, so the consumer cannot fail.
            drop(self.dispatch_statement(Line::new(b"", &LineParts::default()), close));
        }
    }

    /// Returns `Err` with the unit's target if that target is not selected.
    pub fn finish(mut self) -> Result<UnitResult<C>, TargetSpec> {
        let is_at_end = matches!(self.context.exit, None | Some(Exit::Marker));
        self.close_open_constructs(0, !is_at_end);
        self.close_unterminated_block();
        let context = &mut self.context;
        if is_at_end && !context.is_incomplete && self.truncation.is_trailer_missing(context, self.target.has_directive)
        {
            context.position.line = context.position.line.saturating_sub(1).max(1);
            context.exit_with_error(Exit::Halt, ErrorKind::Truncated);
        }
        self.target.finish(context);
        self.layout.finish(context);
        self.target.skipped_target.map_or(Ok(()), Err)?;
        Ok(UnitResult {
            layout_assumptions: context
                .assumptions
                .take()
                .and_then(|tracker| tracker.finish(&mut context.unit.resolver)),
            is_from_compiler: self.truncation.is_from_compiler(context),
            has_compiler_comments: self.truncation.has_compiler_comments,
            is_amdgpu: self.is_amdgpu,
            is_incomplete: context.is_incomplete,
            needed_gpu_early: context.needed_gpu_early,
            unit: self.context.unit,
            consumer: self.consumer,
        })
    }
}
