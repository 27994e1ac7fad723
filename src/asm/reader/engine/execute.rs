//! Executes one assembled line: its labels, then an assignment, a macro call, a directive or an instruction.

use super::{Collector, Reader};
use crate::asm::lex::{
    Block, Directive, Line, LineError, LineKind, LineParts, LineResult, Predicate, parse_disassembly_label,
    parse_name_operand, strip_comment,
};
use crate::asm::reader::capture::BodyCapture;
use crate::asm::reader::consumer::{Consumer, Statement};
use crate::asm::reader::context::Exit;
use crate::asm::reader::descriptor_blocks::UnknownWord;
use crate::asm::reader::instruction_sizes::advance_past_instruction;
use crate::asm::reader::sections::find_subsection_operand;
use crate::diagnostic::{ErrorKind, Severity};
use crate::expr::token::{self, skip_whitespace};
use crate::ir::Nesting;
use crate::resolver::{Advance, AssignmentKind};
use crate::suggest::find_similar_names;
use crate::target::descriptor::Field;
use crate::text::truncate_for_message;

const PREPROCESSOR_DIRECTIVES: [&[u8]; 9] =
    [b"define", b"undef", b"include", b"if", b"ifdef", b"ifndef", b"elif", b"else", b"endif"];

impl<C: Consumer> Reader<'_, C> {
    #[inline(always)]
    pub(super) fn execute(&mut self, line: &Line<'_>) -> LineResult {
        let kind = line.parts.kind;
        let is_under_heading = std::mem::take(&mut self.is_in_info_comments);
        match kind {
            LineKind::Info(_) | LineKind::OtherInfo if is_under_heading => {
                self.is_in_info_comments = true;
                let quantity = if let LineKind::Info(quantity) = kind { Some(quantity) } else { None };
                self.dispatch_statement(*line, Statement::Info(quantity))
            }
            LineKind::Label | LineKind::NumberedLabel => self.execute_labeled_line(*line),
            LineKind::Assignment if self.blocks.is_in(Block::CodeHeader) => {
                self.target.scan_code_header_entry(*line);
                self.dispatch_statement(*line, Statement::Entry(Block::CodeHeader))
            }
            LineKind::Assignment if line.word() == b"." => {
                let advance = self.layout.parse_target_address(&mut self.context, *line)?;
                self.advance(*line, advance);
                Ok(())
            }
            LineKind::Assignment => self.assign(line, AssignmentKind::Set),
            // As in LLVM, a macro cannot shadow a conditional directive.
            LineKind::Directive(directive) if directive.is_conditional() => self.execute_conditional(directive, line),
            _ if !self.macros.is_empty()
                && kind.may_call_macro()
                && let Some(callee) = self.macros.get(line.word()) =>
            {
                self.call_macro(&callee, *line);
                Ok(())
            }
            LineKind::Directive(Directive::Assign(assignment_kind)) => self.assign(line, assignment_kind),
            LineKind::Directive(directive) => self.execute_directive(directive, *line),
            LineKind::Field(field) | LineKind::Flag(field, _) if !self.blocks.try_add_field(field, || true) => {
                Err(self.blocks.make_field_error(*line))
            }
            LineKind::Field(field) => self.dispatch_statement(*line, Statement::Field(field)),
            LineKind::Flag(field, is_one) => self.dispatch_statement(*line, Statement::Flag(field, is_one)),
            LineKind::Instruction => {
                self.is_amdgpu = self.is_amdgpu || matches!(line.word(), [b's' | b'v' | b'S' | b'V', b'_', ..]);
                if let Some(counters) = &mut self.counters {
                    counters.count_registers(&mut self.context, *line);
                }
                self.sizer.measure_instruction(&mut self.context, line);
                let result = self.dispatch_statement(*line, Statement::Instruction);
                advance_past_instruction(&mut self.context, line);
                result
            }
            _ => self.execute_uncommon_statement(*line),
        }
    }

    /// Executes an `.if`-family directive. These are processed in skipped text too.
    #[inline(always)]
    pub(super) fn execute_conditional(&mut self, directive: Directive, line: &Line<'_>) -> LineResult {
        self.is_in_info_comments = false;
        if matches!(directive, Directive::If(Predicate::Defined(_))) && !self.conditions.is_skipping() {
            self.dispatch_statement(*line, Statement::Directive(directive))?;
        }
        self.conditions.apply(&mut self.context, directive, line)
    }

    /// Executes a line that starts with labels. Iterative, because their number is unbounded.
    #[inline(never)]
    fn execute_labeled_line(&mut self, line: Line<'_>) -> LineResult {
        let mut parts = *line.parts;
        while let LineKind::Label | LineKind::NumberedLabel = parts.kind {
            let line = Line::new(line.text, &parts);
            if self.context.speculation_cause().is_some() {
                self.with_unknown_address(|reader| reader.define_label(line))?;
            } else {
                self.define_label(line)?;
            }
            if token::is_statement_end(skip_whitespace(line.rest())) {
                return Ok(());
            }
            parts = LineParts::parse(line.text, parts.rest as usize);
        }
        self.execute(&Line::new(line.text, &parts))
    }

    #[inline(always)]
    fn define_label(&mut self, line: Line<'_>) -> LineResult {
        let (name, resolver) = (line.name(), &mut self.context.unit.resolver);
        if line.parts.kind == LineKind::NumberedLabel {
            token::parse_number(&name)
                .into_iter()
                .for_each(|(_, number)| resolver.define_numbered_label(number as u64));
            return self.dispatch_statement(line, Statement::NumberedLabel);
        } else if *name == *b"." {
            return Err(LineError::at(line.text, line.statement(), ErrorKind::DotAsName));
        }
        let defined = resolver.define_label(&name);
        self.dispatch_statement(line, Statement::Label(&name))?;
        defined.map_err(|error| LineError::at(line.text, line.statement(), ErrorKind::Resolve(error)))
    }

    /// Runs `define` in a new fragment, whose distance from every other address is unknown.
    fn with_unknown_address<T>(&mut self, define: impl FnOnce(&mut Self) -> T) -> T {
        let cursor = self.context.location_cursor();
        self.context.unit.resolver.location_counter().advance_unknown();
        let defined = define(self);
        self.context.unit.resolver.location_counter().cursor = cursor;
        defined
    }

    #[inline]
    fn assign(&mut self, line: &Line<'_>, kind: AssignmentKind) -> LineResult {
        let (name, value) = self.context.assign(line, kind)?;
        self.dispatch_statement(*line, Statement::Assignment { name: &name, value })
    }

    #[inline(never)]
    fn execute_uncommon_statement(&mut self, line: Line<'_>) -> LineResult {
        let expected = |what| Err(LineError::at(line.text, line.rest(), ErrorKind::Expected(what)));
        match line.parts.kind {
            LineKind::InfoHeading(is_kernel) => {
                (self.is_in_info_comments, self.is_amdgpu) = (true, true);
                return self.dispatch_statement(line, Statement::InfoHeading { is_kernel });
            }
            LineKind::InlineAssembly => return self.dispatch_statement(line, Statement::InlineAssembly),
            LineKind::ImplicitDef => return self.dispatch_statement(line, Statement::ImplicitDef),
            LineKind::HashComment => self.process_hash_comment(line),
            LineKind::UnknownDotted => match self.blocks.classify_unknown_word(&mut self.context, line) {
                UnknownWord::Entry => return self.dispatch_statement(line, Statement::Entry(Block::LinkInfo)),
                UnknownWord::Ignored => {}
                UnknownWord::Unknown => {
                    let error = self.make_unknown_directive_error(line.word());
                    return Err(LineError::at(line.text, line.statement(), error));
                }
            },
            LineKind::Malformed if line.rest().starts_with(b"\\") => {
                return expected("a parameter of this macro after `\\`");
            }
            LineKind::Malformed if parse_disassembly_label(line.text).is_some() => {
                self.context.exit_with_error(Exit::Halt, ErrorKind::Disassembly)
            }
            LineKind::Malformed => return expected("a label, a directive or an instruction"),
            _ => {}
        }
        Ok(())
    }

    #[inline(never)]
    fn execute_directive(&mut self, directive: Directive, line: Line<'_>) -> LineResult {
        let misplaced = |needs| {
            let error = ErrorKind::Misplaced { directive: truncate_for_message(line.word()), needs };
            Err(LineError::at(line.text, line.statement(), error))
        };
        self.truncation.scan_directive(line);
        let context = &mut self.context;
        match directive {
            Directive::Macro | Directive::Repeat | Directive::ForEachArgument | Directive::ForEachCharacter => {
                let kind = self.macros.parse_body_header(context, directive, line);
                self.collector = Some(Collector::Body(BodyCapture::new(kind, context.position.line_origin())));
            }
            Directive::EndMacro => return misplaced("`.macro`"),
            Directive::EndRepeat => return misplaced("`.rept`, `.irp` or `.irpc`"),
            Directive::ExitMacro
                if context.position.frames.iter().all(|frame| frame.expansion.nesting == Nesting::Include) =>
            {
                return misplaced("`.macro`");
            }
            Directive::ExitMacro => self.exit_body(),
            Directive::PurgeMacro => self.macros.purge(line)?,
            Directive::AltMacro(on) => self.macros.altmacro = on,
            Directive::Include => self.include(line)?,
            Directive::Error | Directive::Warning | Directive::Abort => self.emit_user_diagnostic(directive, line),
            Directive::End if context.speculation_cause().is_none() => context.exit = Some(Exit::End),
            Directive::Open(block) => {
                self.close_unterminated_block();
                self.blocks.open(block, self.context.origin());
                self.is_amdgpu = true;
                self.dispatch_statement(line, Statement::Open(block))?;
            }
            Directive::Close(block) => match self.blocks.close(block, context) {
                Some(close) => {
                    self.dispatch_statement(line, close)?;
                    self.lay_out_directive(directive, line)?;
                }
                None => return misplaced("the start of its block"),
            },
            Directive::EndMetadata => return misplaced("`.amdgpu_metadata`"),
            _ => {
                self.apply_directive(directive, line)?;
                self.dispatch_statement(line, Statement::Directive(directive))?;
                self.lay_out_directive(directive, line)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn lay_out_directive(&mut self, directive: Directive, line: Line<'_>) -> LineResult {
        if let Some(advance) = self.layout.compute_advance(&mut self.context, directive, line)? {
            self.advance(line, advance);
        }
        Ok(())
    }

    pub(super) fn advance(&mut self, line: Line<'_>, advance: Advance) {
        self.context.unit.resolver.location_counter().apply(advance);
        // `Statement::Advance` has no operands, so the consumer cannot fail.
        drop(self.dispatch_statement(line, Statement::Advance(advance)));
    }

    /// Applies the effect of `directive` on the reader's state, before the consumer receives it.
    fn apply_directive(&mut self, directive: Directive, line: Line<'_>) -> LineResult {
        use Directive::{NamedSection, PopSection, PreviousSection, PushSection, Section, Subsection};
        let context = &mut self.context;
        match directive {
            NamedSection | Section | PushSection | PopSection | PreviousSection | Subsection => {
                let subsection = find_subsection_operand(directive, line)
                    .map_or(Some(0), |number| context.evaluate_size(line.text, number));
                if subsection.is_none() || context.speculation_cause().is_some() {
                    context.unit.resolver.location_counter().mark_section_unknown();
                }
                context.sections.switch(directive, line, subsection.unwrap_or(0), &mut context.unit.resolver);
            }
            Directive::Local => context.sections.add_locals(strip_comment(line.rest())),
            Directive::Common => {
                let name = parse_name_operand(line.text, line.rest())?.0;
                if line.word().eq_ignore_ascii_case(b".lcomm") || context.sections.is_local(&name) {
                    context.sections.add_local_common(&mut context.unit.resolver);
                }
                drop(self.with_unknown_address(|reader| reader.context.unit.resolver.define_label(&name)));
            }
            Directive::Target | Directive::CodeObjectIsa | Directive::CodeObjectV2 | Directive::HsaKernel => {
                self.is_amdgpu = true;
                match directive {
                    Directive::Target => self.target.declare(context, line)?,
                    Directive::CodeObjectIsa => self.target.declare_isa(context, line)?,
                    _ => context.unit.predefine_v2(),
                }
                if let Some(counters) = self.counters.as_mut().filter(|_| directive == Directive::HsaKernel) {
                    counters.start_kernel(context);
                }
            }
            Directive::Metadata => {
                self.close_unterminated_block();
                let closer = [b".end_", &line.word()[1..]].concat();
                (self.collector, self.is_amdgpu) = (Some(Collector::Metadata(closer, self.context.origin())), true);
            }
            _ => {}
        }
        Ok(())
    }

    /// Executes `.exitm`. In an indeterminate branch, it makes the rest of the body speculative.
    fn exit_body(&mut self) {
        let outer_conditions = self.context.position.frames.last().map_or(0, |frame| frame.outer_conditions);
        if !self.context.consume_budget(self.conditions.depth().saturating_sub(outer_conditions) as u64) {
            return;
        }
        if self.conditions.has_indeterminate_above(outer_conditions) {
            self.conditions.extend_speculation(outer_conditions, self.context.branch_speculation);
        } else {
            self.context.exit = Some(Exit::Body);
        }
    }

    #[cold]
    fn make_unknown_directive_error(&self, name: &[u8]) -> ErrorKind {
        let name = truncate_for_message(name);
        let fields = Field::all().map(|field| field.directive().as_bytes());
        let known = Directive::NAMES.iter().copied().chain(self.macros.names()).chain(fields);
        let is_displayed = !self.context.unit.errors.is_full() && self.context.speculation_cause().is_none();
        let near = if is_displayed { find_similar_names(&name, known) } else { Vec::new() };
        ErrorKind::UnknownDirective { name, near }
    }

    #[cold]
    fn emit_user_diagnostic(&mut self, directive: Directive, line: Line<'_>) {
        let text = token::parse_string(line.rest()).map_or(strip_comment(line.rest()), |(_, text)| text);
        let message = match text {
            [] => format!("`{}` was reached", truncate_for_message(line.word())),
            _ => truncate_for_message(text),
        };
        let (context, raised) = (&mut self.context, ErrorKind::Raised(message));
        match directive {
            Directive::Abort if context.speculation_cause().is_none() => context.exit_with_error(Exit::Halt, raised),
            Directive::Warning => context.report(Severity::Warning, line.text, raised.into()),
            _ => context.report(Severity::Error, line.text, raised.into()),
        }
    }

    /// Detects C preprocessor directives and offload bundle markers among `#` comments.
    fn process_hash_comment(&mut self, line: Line<'_>) {
        let (context, text) = (&mut self.context, skip_whitespace(line.rest()));
        let word = &text[..token::scan_word_length(text)];
        // In a `.s` file these are comments. A stream has no extension, so `#if` is a directive there and `# if` is
        // not.
        let is_for_preprocessor = PREPROCESSOR_DIRECTIVES.contains(&word)
            && context.unit.sources.source(context.position.line_origin()).is_some_and(|source| {
                source.name().ends_with(".S") || (source.path().is_none() && text.len() == line.rest().len())
            });
        if is_for_preprocessor {
            context.report(Severity::Error, line.text, ErrorKind::Preprocessor(truncate_for_message(word)).into());
            context.needs_preprocessor = true;
        } else if word.starts_with(b"__CLANG_OFFLOAD_BUNDLE__") && context.position.is_top_level() {
            (self.marker, context.exit) = (line.text.to_vec(), Some(Exit::Marker));
        }
    }
}
