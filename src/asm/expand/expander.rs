//! The consumer for `expand`: copies each assembled line, replacing its expressions with their values.

use std::cell::RefCell;
use std::io::{self, Write};

use super::Annotations;
use super::annotation::Annotator;
use super::command_line_symbols::CommandLineSymbols;
use super::operands::{Edit, OperandFolder};
use crate::asm::lex::{Block, Directive, Line, LineKind, LineResult, find_comment_start, strip_comment};
use crate::asm::reader::{
    Consumer, Context, LineDisposition, LineEvent, Mode, ParsedExpression, RequestedValues, Statement,
};
use crate::expr::token::{is_name_byte, skip_whitespace};
use crate::resolver::Term;
use crate::text::push_number;

/// The output buffer is flushed at about this size.
const FLUSH_BYTES: usize = 128 << 10;
/// The maximum buffer size while a descriptor is open. No valid descriptor is this long.
const MAX_BLOCK_BYTES: usize = 4 << 20;

/// Appends `part` to `text`, and normalizes CRLF to LF. Only a block comment can contain a line ending.
#[inline(always)]
fn push_text(text: &mut Vec<u8>, part: &[u8], is_commented: bool) {
    match part {
        _ if is_commented => text.extend(part.iter().filter(|&&byte| byte != b'\r')),
        [] => {}
        // A copy of a fixed size needs no call. Most parts between two operands are `, v`.
        &[first, second, third] => text.extend_from_slice(&[first, second, third]),
        _ => text.extend_from_slice(part),
    }
}

/// Eight bytes are tested at once, as these lines are too short for `memchr`.
#[inline(always)]
fn may_have_label_or_comment(line: &[u8]) -> bool {
    let has_delimiter = |bytes: &[u8; 8]| {
        bytes.iter().fold(false, |found, &byte| found | (byte == b':') | (byte == b';') | (byte == b'/'))
    };
    match line.last_chunk() {
        Some(last) => has_delimiter(last) || line.as_chunks().0.iter().any(has_delimiter),
        None => line.iter().any(|byte| b":;/".contains(byte)),
    }
}

/// The destination, shared between passes: a second pass resumes after the lines that the first one wrote.
pub(super) struct Output<'w> {
    out: &'w mut dyn Write,
    /// The number of source lines written.
    pub line_count: u64,
    write_result: io::Result<()>,
}

impl<'w> Output<'w> {
    pub fn new(out: &'w mut dyn Write) -> Output<'w> {
        Output { out, line_count: 0, write_result: Ok(()) }
    }

    /// Returns true if no write has failed so far.
    pub fn write(&mut self, text: &[u8]) -> bool {
        if self.write_result.is_ok() {
            self.write_result = self.out.write_all(text);
        }
        self.write_result.is_ok()
    }

    /// With `has_errors` the output may lack lines, so an `.error` prevents a piped assembler from accepting it.
    pub fn finish(mut self, has_errors: bool) -> io::Result<()> {
        if has_errors {
            self.write(b".error \"this file was expanded from one with errors\"\n");
        }
        self.write_result
    }
}

pub(super) struct Expander<'o, 'w> {
    output: &'o RefCell<Output<'w>>,
    annotator: Option<Annotator>,
    has_started: bool,
    pending_symbols: CommandLineSymbols,
    text: Vec<u8>,
    /// The number of source lines emitted in this pass, and the number that earlier passes already wrote.
    line_count: u64,
    written_line_count: u64,
    /// The offset of the open descriptor in `text`. No definition can be inserted after it.
    block_start: Option<usize>,
    /// Set when this pass must write no more output.
    is_output_disabled: bool,
    operands: OperandFolder,
    /// The replacements for the current line.
    edits: Vec<Edit>,
    commented: Option<Vec<u8>>,
}

impl Consumer for Expander<'_, '_> {
    const MODE: Mode = Mode::Expansion;
    const REQUESTED_VALUES: RequestedValues = RequestedValues::None;

    #[inline(always)]
    fn consume(&mut self, context: &mut Context<'_>, line: Line<'_>, statement: Statement<'_>) -> LineResult {
        if let Statement::Line(_) = statement {
            // An error, as in its label, can keep a deferred line from being written.
            self.edits.clear();
            self.commented = None;
        }
        match statement {
            _ if self.is_output_disabled || context.speculation_cause().is_some() => {}
            Statement::Line(LineEvent { commented, disposition }) => match disposition {
                LineDisposition::Captured(_) | LineDisposition::Skipped(_) => {}
                LineDisposition::Control => self.emit_control_line(context, &line, commented),
                LineDisposition::Assembled => self.emit_assembled_line(context, &line, commented),
                LineDisposition::Metadata => {
                    self.ensure_started(context);
                    push_text(&mut self.text, commented.unwrap_or(line.text), commented.is_some());
                    self.end_line(context);
                }
            },
            // Assignments are written once the reader has parsed them.
            Statement::Assignment { name, value } => self.emit_assignment(context, &line, name, value),
            Statement::Instruction if self.shows_layout() => self.emit_deferred_line(context, &line),
            Statement::Entry(Block::CodeHeader) => {
                self.operands.fold_operand_list(context, &line, &mut self.edits);
                self.emit_deferred_line(context, &line);
            }
            _ => {}
        }
        Ok(())
    }
}

impl<'o, 'w> Expander<'o, 'w> {
    pub fn new(output: &'o RefCell<Output<'w>>, annotations: Annotations) -> Expander<'o, 'w> {
        Expander {
            output,
            annotator: (annotations != Annotations::None).then(|| Annotator::new(annotations == Annotations::Layout)),
            has_started: false,
            pending_symbols: CommandLineSymbols::default(),
            text: Vec::new(),
            line_count: 0,
            written_line_count: output.borrow().line_count,
            block_start: None,
            is_output_disabled: false,
            operands: OperandFolder::default(),
            edits: Vec::new(),
            commented: None,
        }
    }

    pub fn finish(self) {
        self.output.borrow_mut().write(&self.text);
    }

    fn shows_layout(&self) -> bool {
        self.annotator.as_ref().is_some_and(|annotator| annotator.shows_layout)
    }

    #[inline(always)]
    fn ensure_started(&mut self, context: &Context<'_>) -> &mut CommandLineSymbols {
        if !self.has_started {
            (self.has_started, self.pending_symbols) = (true, CommandLineSymbols::new(context.options, &mut self.text));
        }
        &mut self.pending_symbols
    }

    #[inline]
    fn emit_assembled_line(&mut self, context: &mut Context<'_>, line: &Line<'_>, commented: Option<&[u8]>) {
        use Directive::{Align, Assign, Data, Fill, Items, Leb128, Org, Space};
        match line.parts.kind {
            LineKind::Instruction => {
                self.operands.fold_instruction(context, line, &mut self.edits);
                // The line is written once the reader has computed its size.
                if self.shows_layout() {
                    self.commented = commented.map(Vec::from);
                    return;
                }
            }
            LineKind::Assignment if line.word() == b"." => {
                self.operands.fold_operand_list(context, line, &mut self.edits)
            }
            LineKind::Assignment | LineKind::Directive(Assign(_)) => {
                self.commented = commented.map(Vec::from);
                return;
            }
            LineKind::Field(_) | LineKind::Directive(Data(_) | Leb128 | Items(_) | Align(_) | Org | Fill | Space) => {
                self.operands.fold_operand_list(context, line, &mut self.edits)
            }
            LineKind::Directive(Directive::Open(_)) => {
                self.ensure_started(context);
                self.block_start = Some(self.text.len());
            }
            LineKind::Directive(Directive::Close(_)) => self.block_start = None,
            // Drop offload bundle markers, because the output has only one unit.
            LineKind::HashComment if line.rest().starts_with(b" __CLANG_OFFLOAD_BUNDLE__") => return,
            _ => {}
        }
        self.emit_statement(context, line, commented);
    }

    fn emit_assignment(&mut self, context: &mut Context<'_>, line: &Line<'_>, name: &[u8], value: ParsedExpression) {
        let is_bound = !context.options.bindings.is_empty() && context.unit.resolver.is_bound(name);
        match (value.term, value.span) {
            (Term::Number(value), Some(span)) if is_bound || !context.formula().is_literal() => {
                self.edits.push((span, value))
            }
            // The output already starts with the formula of this binding.
            (Term::Definition(_), _) if is_bound => return,
            _ => {}
        }
        self.emit_deferred_line(context, line);
        if !self.pending_symbols.is_empty() {
            self.pending_symbols.remove(name);
        }
    }

    fn emit_deferred_line(&mut self, context: &mut Context<'_>, line: &Line<'_>) {
        let commented = self.commented.take();
        self.emit_statement(context, line, commented.as_deref());
    }

    /// Writes `line` with `edits` applied.
    #[inline]
    fn emit_statement(&mut self, context: &mut Context<'_>, line: &Line<'_>, commented: Option<&[u8]>) {
        let has_pending_symbols = !self.ensure_started(context).is_empty();
        let (source_text, start, mut copied) = (commented.unwrap_or(line.text), self.text.len(), 0);
        let (text, is_commented) = (&mut self.text, commented.is_some());
        for &(ref span, value) in &self.edits {
            push_text(text, &source_text[copied..span.start], is_commented);
            // Separate the number from a preceding name as in `.long(1)`, except in a register such as `v[1]`.
            let is_register = line.text.get(span.start) == Some(&b'[') && span.start != line.parts.rest as usize;
            if !is_register && span.start > 0 && is_name_byte(line.text[span.start - 1]) {
                text.push(b' ');
            }
            push_number(text, value);
            if line.text.get(span.end).is_some_and(|&next| is_name_byte(next)) {
                text.push(b' ');
            }
            copied = span.end;
        }
        push_text(text, &source_text[copied..], is_commented);
        if has_pending_symbols || self.annotator.is_some() {
            self.annotate_and_define(context, line, start);
        }
        self.edits.clear();
        self.end_line(context);
    }

    /// Annotates the statement at `text[start..]`, and inserts the command-line symbols that it references before it.
    #[inline(never)]
    fn annotate_and_define(&mut self, context: &mut Context<'_>, line: &Line<'_>, start: usize) {
        let is_comment = matches!(line.statement(), [] | [b';' | b'#', ..] | [b'/', b'/', ..])
            || matches!(line.parts.kind, LineKind::Info(_) | LineKind::OtherInfo | LineKind::InfoHeading(_));
        let is_label =
            !skip_whitespace(&line.text[..line.parts.start as usize]).is_empty() && line.parts.kind == LineKind::Empty;
        if is_comment && !is_label {
            return;
        }
        let (mut unedited, mut from) = (Vec::new(), line.parts.rest as usize);
        let line_end = line.text.len()..line.text.len();
        for span in self.edits.iter().map(|edit| edit.0.clone()).chain([line_end]) {
            unedited.extend_from_slice(&line.text[from..span.start]);
            unedited.push(b' ');
            from = span.end;
        }
        // Text after the opening directive of a metadata block would be parsed as YAML.
        let opens_metadata = line.parts.kind == LineKind::Directive(Directive::Metadata);
        if let Some(annotator) = self.annotator.as_ref().filter(|_| !opens_metadata) {
            let source_operands = if line.parts.kind == LineKind::Assignment { line.statement() } else { line.rest() };
            let edited_operands = (!self.edits.is_empty()).then(|| strip_comment(source_operands));
            annotator.annotate(context, line.parts.kind, edited_operands, &mut self.text);
        }
        let (definitions, offset) =
            (self.ensure_started(context).take_definitions(&unedited), self.block_start.unwrap_or(start));
        self.block_start = self.block_start.map(|start| start + definitions.len());
        self.text.splice(offset..offset, definitions);
    }

    /// Emits only the labels and comments of a control line.
    #[inline(always)]
    fn emit_control_line(&mut self, context: &mut Context<'_>, line: &Line<'_>, commented: Option<&[u8]>) {
        if let Some(annotator) = &mut self.annotator {
            annotator.record_call(context, *line);
        }
        let may_leave_text = commented.is_some() || may_have_label_or_comment(line.text);
        if may_leave_text && line.parts.kind != LineKind::Directive(Directive::Macro) {
            self.emit_labels_and_comments(context, line, commented);
        }
    }

    #[inline(never)]
    fn emit_labels_and_comments(&mut self, context: &mut Context<'_>, line: &Line<'_>, commented: Option<&[u8]>) {
        let source_text = commented.unwrap_or(line.text);
        let code_end = line.text[..line.parts.rest as usize + find_comment_start(line.rest())].trim_ascii_end().len();
        let remainder =
            [&source_text[..line.parts.start as usize], source_text[code_end..].trim_ascii_start()].concat();
        if !remainder.trim_ascii().is_empty() {
            self.ensure_started(context);
            push_text(&mut self.text, remainder.trim_ascii_end(), commented.is_some());
            self.end_line(context);
        }
    }

    fn end_line(&mut self, context: &mut Context<'_>) {
        self.text.push(b'\n');
        self.line_count += 1;
        if self.line_count <= self.written_line_count {
            self.text.clear();
            self.block_start = None;
        } else if self.text.len() >= FLUSH_BYTES && (self.block_start.is_none() || self.text.len() >= MAX_BLOCK_BYTES) {
            self.flush(context);
        }
    }

    /// If the pass is invalid, nothing is written: the reader runs another pass or has reported an error.
    #[cold]
    fn flush(&mut self, context: &mut Context<'_>) {
        self.is_output_disabled = context.is_pass_invalid();
        if !self.is_output_disabled {
            let mut output = self.output.borrow_mut();
            output.line_count = self.line_count;
            if !output.write(&self.text) {
                context.stop();
            }
            self.text.clear();
            self.block_start = None;
        }
    }
}
