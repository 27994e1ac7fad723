//! Rewrites a source with numbers in place of its expressions.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Write};

use foldhash::HashSet;

use super::Options;
use super::assembly::Assembly;
use super::builder::{DescriptorBuilder, parse_info_value};
use super::fixed_point::read_to_fixed_point;
use super::lex::{Block, Directive, Line, LineResult, Predicate, strip_comment};
use super::reader::{Consumer, Context, ParsedExpression, ReadRequest, Skippable, Statement};
use super::unit::Unit;
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::expr::{SymbolId, token};
use crate::ir::Descriptor;
use crate::resolver::{Origin, Resolution, Term};
use crate::source::Source;
use crate::target::descriptor::{self, DescriptorError};

/// A kind of line that holds expressions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TextKind {
    /// The compiler's resource comments, such as `; Occupancy:`.
    Comments,
    /// The fields of kernel descriptors and code headers.
    Descriptors,
    /// `.set`, `.equ`, `.equiv` and `=`.
    Assignments,
    /// Data and fill directives.
    Data,
}

impl TextKind {
    /// Every kind.
    pub const ALL: &[TextKind] = &[TextKind::Comments, TextKind::Descriptors, TextKind::Assignments, TextKind::Data];
}

/// An expression on a line that is assembled exactly once.
#[derive(Clone, Copy, Debug)]
struct Edit {
    term: Term,
    /// The byte offset in the decoded stream.
    offset: u64,
    length: u32,
    line: u32,
    /// For a data directive, the bytes that the value must fit; otherwise 8.
    width: u8,
    /// Whether the expression references a symbol that only a `--bind` defines, which the output would lack.
    uses_binding: bool,
    kind: TextKind,
}

/// Finds the expressions that can be replaced.
#[derive(Default)]
struct Rewriter {
    edits: Vec<Edit>,
    open_descriptor: DescriptorBuilder,
    descriptors: Vec<Descriptor>,
    /// Definitions that must stay symbolic, because a line assembles differently while they are unknown.
    pinned: HashSet<SymbolId>,
    /// Whether any symbol was unknown at its assignment, and so may be unknown at an instruction too.
    has_unknown_symbols: bool,
    /// Whether such a symbol has no dot in its name. All compiler-generated names have one.
    has_undotted_unknown_symbols: bool,
}

impl Consumer for Rewriter {
    fn try_skip(&mut self, _: &mut Context<'_>, text: Skippable<'_>) -> bool {
        match text {
            Skippable::Instructions(text) => !self.may_name_unknown_symbol(text),
            Skippable::Statement(_) => false,
            Skippable::MetadataLine(..) => true,
        }
    }

    fn consume(&mut self, context: &mut Context<'_>, line: Line<'_>, statement: Statement<'_>) -> LineResult {
        match statement {
            Statement::Assignment { name, value } => {
                if value.term.definition().is_some() {
                    self.has_unknown_symbols = true;
                    self.has_undotted_unknown_symbols |= !name.contains(&b'.');
                }
                self.add_edit(context, TextKind::Assignments, value, 8);
            }
            Statement::Instruction if self.may_name_unknown_symbol(line.rest()) => {
                self.pin_unknown_symbols(context, line)
            }
            Statement::Directive(Directive::If(Predicate::Defined(_))) => self.pin_unknown_symbols(context, line),
            Statement::Directive(Directive::Data(width)) => self.add_data_edits(context, line, Some(width), width)?,
            Statement::Directive(Directive::Leb128) => self.add_data_edits(context, line, None, 8)?,
            Statement::Directive(Directive::Fill | Directive::Space) => {
                self.add_data_edits(context, line, Some(0), 8)?
            }
            Statement::Open(Block::Descriptor) => self.open_descriptor = DescriptorBuilder::new(context.origin()),
            Statement::Flag(field, is_one) => self.open_descriptor.add_flag(context, field, is_one),
            Statement::Field(field) => {
                let value = self.open_descriptor.add_field(context, line, field);
                self.add_edit(context, TextKind::Descriptors, value, 8);
            }
            Statement::Close { block: Block::Descriptor, is_incomplete } => {
                self.descriptors.push(self.open_descriptor.finish(is_incomplete))
            }
            Statement::Entry(Block::CodeHeader) => {
                let value = context.parse_value(line);
                self.add_edit(context, TextKind::Descriptors, value, 8);
            }
            Statement::Info(quantity) => {
                let value = parse_info_value(context, line, quantity);
                self.add_edit(context, TextKind::Comments, value, 8);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Rewriter {
    fn may_name_unknown_symbol(&self, text: &[u8]) -> bool {
        self.has_undotted_unknown_symbols || (self.has_unknown_symbols && memchr::memchr(b'.', text).is_some())
    }

    /// Records an edit for the last parsed expression, if it is in the main file outside any body.
    fn add_edit(&mut self, context: &mut Context<'_>, kind: TextKind, value: ParsedExpression, width: u8) {
        let ParsedExpression { term, span } = value;
        let Some(span) = span.filter(|_| context.position.is_top_level()) else { return };
        // A literal keeps its text, unless a binding overrides it.
        if context.evaluate_literal().map(Term::Number) != Some(term) {
            self.edits.push(Edit {
                term,
                offset: context.position.offset + span.start as u64,
                length: span.len() as u32,
                line: context.position.line,
                width,
                kind,
                uses_binding: context.formula().name_ids().any(|name| context.unit.resolver.is_only_bound(name)),
            });
        }
    }

    /// `.` advances by `step` bytes for each operand, whose value must fit in `width` bytes.
    fn add_data_edits(&mut self, context: &mut Context<'_>, line: Line<'_>, step: Option<u8>, width: u8) -> LineResult {
        context.for_each_data_operand(line, step, |context, value| self.add_edit(context, TextKind::Data, value, width))
    }

    /// Pins the definitions of the unknown symbols in `line`, because resolving them would change how it assembles.
    fn pin_unknown_symbols(&mut self, context: &mut Context<'_>, line: Line<'_>) {
        for (name, _) in token::scan_names(strip_comment(line.rest())) {
            if let Some(term @ Term::Definition(id)) = context.unit.resolver.lookup_term(&name)
                && !self.pinned.contains(&id)
                && context.resolve_now(term).error().is_none()
                && context.unit.resolver.is_unknown_at_parse_time(id)
            {
                let resolver = &context.unit.resolver;
                let dependencies = resolver.collect_dependencies([id], |id| {
                    resolver.is_unknown_at_parse_time(id) && !self.pinned.contains(&id)
                });
                self.pinned.extend(dependencies);
            }
        }
    }

    /// Returns the edits that preserve the assembled bytes. Logs an error for each out-of-range value.
    fn into_safe_edits(mut self, unit: &mut Unit) -> Vec<Edit> {
        unit.resolver.resolve_all();
        let (target, mut invalid_lines) = (unit.target(), HashSet::default());
        for parsed in &mut self.descriptors {
            parsed.values.evaluate(|id| super::get_count_bounds(&unit.resolver, id));
            let errors = descriptor::check(target.as_ref(), |field| parsed.get_setting(field));
            for error in errors.into_iter().filter(|error| matches!(error, DescriptorError::OutOfRange { .. })) {
                let origin = parsed.get_origin(error.field());
                invalid_lines.insert((origin.source, origin.line));
                unit.errors.add_error(ErrorKind::Descriptor(error), origin);
            }
        }
        self.edits.retain(|edit| {
            let bits = 8 * edit.width;
            let is_out_of_range = |value: &i64| bits < 64 && !(-1 << (bits - 1)..1 << bits).contains(value);
            if let Some(value) = unit.resolver.get_resolution(edit.term).known().filter(is_out_of_range) {
                let directive = match edit.width {
                    1 => ".byte",
                    2 => ".short",
                    _ => ".long",
                };
                let error = ErrorKind::DataOutOfRange { directive: directive.to_owned(), value, bits };
                unit.errors.add_error(error, Origin { line: edit.line, ..Origin::NONE });
                return false;
            }
            !invalid_lines.contains(&(0, edit.line))
                && !edit.term.definition().is_some_and(|id| self.pinned.contains(&id))
        });
        self.edits
    }
}

/// Writes `source` to `out` with a number for each known expression in its assignments, descriptors, data
/// directives and info comments. All other bytes are kept, and so is all text in macros and repetitions.
/// `Err` means that writing to `out` failed.
///
/// ```
/// use mcexpr::asm::{self, Options, Source};
///
/// let mut out = Vec::new();
/// let diagnostics = asm::resolve(&Source::text("k.s", ".long 2*n ; size\nn = 8\n"), &Options::default(), &mut out)?;
/// assert_eq!((&out[..], diagnostics.has_errors()), (&b".long 16 ; size\nn = 8\n"[..], false));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn resolve(source: &Source, options: &Options, out: &mut impl Write) -> io::Result<Diagnostics> {
    resolve_only(source, options, TextKind::ALL, out)
}

/// Like [`resolve`], but only rewrites lines of the given `kinds`.
pub fn resolve_only(
    source: &Source,
    options: &Options,
    kinds: &[TextKind],
    out: &mut impl Write,
) -> io::Result<Diagnostics> {
    let request = ReadRequest::new(source, options);
    let (mut assembly, consumers) = Assembly::from_pass(read_to_fixed_point(request, Rewriter::default, |_| {}));
    let units = assembly.units.iter_mut().zip(consumers);
    let mut edits: Vec<_> = units.map(|(unit, rewriter)| rewriter.into_safe_edits(unit)).collect();
    edits.iter_mut().for_each(|edits| edits.retain(|edit| kinds.contains(&edit.kind)));
    let diagnostics = assembly.diagnostics();
    if assembly.units.is_empty() && diagnostics.has_errors() {
        return Ok(diagnostics);
    }
    let (mut input, header) = match source.open().and_then(|input| Ok((input, source.read_header()?))) {
        Ok((input, header)) => (BufReader::with_capacity(1 << 16, input), header),
        Err(error) => return Ok(Diagnostic::in_file(source.name(), error).into()),
    };
    out.write_all(header.utf8_bom())?;
    let (mut position, mut digits) = (0, itoa::Buffer::new());
    let unit_edits = assembly.units.iter().zip(&edits);
    for (unit, edit) in unit_edits.flat_map(|(unit, edits)| edits.iter().map(move |edit| (unit, edit))) {
        let replacement: Cow<'_, str> = match unit.resolver.get_resolution(edit.term) {
            Resolution::Known(value) => digits.format(value).into(),
            Resolution::Unknown(_)
                if edit.uses_binding
                    && let Ok(residual) = unit.resolver.build_residual(edit.term, |_| false) =>
            {
                residual.to_string().into()
            }
            _ => continue,
        };
        copy_bytes(&mut input, edit.offset - position, out)?;
        copy_bytes(&mut input, edit.length.into(), &mut io::sink())?;
        out.write_all(replacement.as_bytes())?;
        position = edit.offset + u64::from(edit.length);
    }
    copy_bytes(&mut input, u64::MAX, out)?;
    Ok(diagnostics)
}

/// Copies up to `bytes` bytes. `io::copy` would initialize a buffer for each of the many short ranges.
fn copy_bytes(input: &mut impl BufRead, mut bytes: u64, out: &mut impl Write) -> io::Result<()> {
    while bytes > 0 {
        let available = input.fill_buf()?;
        let count = available.len().min(bytes.try_into().unwrap_or(usize::MAX));
        if count == 0 {
            break;
        }
        out.write_all(&available[..count])?;
        input.consume(count);
        bytes -= count as u64;
    }
    Ok(())
}
