//! The interface between the reader and the consumers of its statements.

use std::sync::Arc;

use super::condition_result::ConditionResult;
use super::context::{Context, ParsedExpression};
use super::layout_assumptions::LayoutAssumptions;
use crate::asm::Options;
use crate::asm::lex::{Block, Directive, Line, LineKind, LineParts, LineResult};
use crate::asm::unit::Unit;
use crate::ir::Quantity;
use crate::resolver::{Advance, Origin};
use crate::source::Source;
use crate::target::descriptor::Field;

#[derive(Clone, Copy)]
pub(in crate::asm) struct ReadRequest<'a> {
    pub source: &'a Source,
    pub options: &'a Options,
    /// Whether units for a GPU other than that of `options.target` are skipped instead of being errors.
    pub filters_by_target: bool,
    /// Whether to maintain the assembler's register counters, such as `.amdgcn.next_free_vgpr`.
    pub counts_registers: bool,
    /// Whether the resolver retains the formula of each definition, which `explain` and `sweep` need.
    pub keeps_formulas: bool,
    /// `None` unless the pass computes instruction sizes.
    pub layout: Option<LayoutRequest<'a>>,
}

#[derive(Clone, Copy, Default)]
pub(in crate::asm) struct LayoutRequest<'a> {
    /// By unit index. A unit without an entry starts with no assumptions.
    pub assumptions: &'a [LayoutAssumptions],
    /// Whether a previous pass confirmed the assumptions.
    pub is_final: bool,
}

/// The values that a consumer needs besides those that control which lines are read. Instruction sizes are computed
/// only if one of these depends on them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::asm) enum RequestedValues {
    None,
    Symbols,
    /// Every expression that the consumer parsed.
    All,
}

impl<'a> ReadRequest<'a> {
    /// The request for the first pass over a single input.
    pub fn new(source: &'a Source, options: &'a Options) -> ReadRequest<'a> {
        ReadRequest {
            source,
            options,
            filters_by_target: false,
            counts_registers: false,
            keeps_formulas: false,
            layout: None,
        }
    }
}

/// A statement that the assembler would process. Its operands are in the accompanying [`Line`].
pub(in crate::asm) enum Statement<'l> {
    /// Precedes the statements of each line, unless the mode is [`Mode::Statements`].
    Line(LineEvent<'l>),
    Label(&'l [u8]),
    /// `1:`, whose number is the line's first word.
    NumberedLabel,
    /// Already executed; [`Context::formula`] holds its expression.
    Assignment {
        name: &'l [u8],
        value: ParsedExpression,
    },
    /// [`Context::instruction_size`] holds its size, if the pass computes sizes.
    Instruction,
    /// A directive outside block, macro and conditional syntax; or an `.ifdef`, before its evaluation.
    Directive(Directive),
    /// Follows a directive that moved the location counter, or a line with an error.
    Advance(Advance),
    Open(Block),
    Field(Field),
    /// A field that is set to 0 or 1.
    Flag(Field, bool),
    /// An entry of a code header or link info block. The line's first word is its key.
    Entry(Block),
    /// `is_incomplete` is set if the block lacks lines or was read speculatively.
    Close {
        block: Block,
        is_incomplete: bool,
    },
    InfoHeading {
        is_kernel: bool,
    },
    /// An info comment after an `InfoHeading`.
    Info(Option<Quantity>),
    InlineAssembly,
    ImplicitDef,
    MetadataLine,
    /// Ends the metadata that began with [`Directive::Metadata`] at this origin.
    EndMetadata(Origin),
}

/// How the reader processes a line.
#[derive(Clone, Copy)]
pub(in crate::asm) enum LineDisposition<'a> {
    /// The line is assembled, or is a comment.
    Assembled,
    /// The line controls which lines are read, such as a macro call or a conditional.
    Control,
    Metadata,
    /// The line is stored in the body that starts at this origin.
    Captured(Origin),
    /// Holds the skipping condition in [`Mode::Conditions`] and [`Mode::Arguments`].
    Skipped(Option<&'a Arc<ConditionResult>>),
}

/// Describes a line before the reader acts on it. The line's parts are those of the statement after any labels.
#[derive(Clone, Copy)]
pub(in crate::asm) struct LineEvent<'l> {
    /// The original text if it has block comments. It has the same length as `line.text`.
    pub commented: Option<&'l [u8]>,
    pub disposition: LineDisposition<'l>,
}

/// Which lines a consumer observes through [`Statement::Line`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::asm) enum Mode {
    /// None, so that the reader can skip lines.
    Statements,
    /// All lines. A condition that depends on an unknown size is an error.
    Expansion,
    /// All lines, with the condition that caused a line to be skipped.
    Conditions,
    /// As `Conditions`, and macro arguments are kept for [`Context::substitute_arguments`].
    Arguments,
}

impl Mode {
    pub(super) const fn observes_lines(self) -> bool {
        !matches!(self, Mode::Statements)
    }
}

/// Text that has no effect on the reader's own state.
#[derive(Clone, Copy)]
pub(in crate::asm) enum Skippable<'l> {
    /// One or more whole lines of instructions. The first is at [`Context::position`].
    Instructions(&'l [u8]),
    /// A descriptor field, an info comment or an `implicit-def` comment.
    Statement(LineKind),
    MetadataLine(&'l LineParts, &'l [u8]),
}

/// Receives the statements of a source from the reader.
pub(in crate::asm) trait Consumer {
    const MODE: Mode = Mode::Statements;
    const REQUESTED_VALUES: RequestedValues = RequestedValues::All;

    /// The fast path. Returns true if the consumer ignores `text` or has handled it as a whole; otherwise the reader
    /// passes each of its statements to [`Consumer::consume`].
    fn try_skip(&mut self, _: &mut Context<'_>, _text: Skippable<'_>) -> bool {
        true
    }

    #[inline]
    fn consume(&mut self, _: &mut Context<'_>, _: Line<'_>, _: Statement<'_>) -> LineResult {
        Ok(())
    }
}

/// Ignores all statements, for a pass that only collects symbols.
impl Consumer for () {}

/// The result of reading a file, or one GPU's part of an offload bundle.
pub(in crate::asm) struct UnitResult<C> {
    pub unit: Unit,
    pub consumer: C,
    /// Whether any line identifies the unit as AMDGPU code rather than host code.
    pub is_amdgpu: bool,
    /// Whether the input is truncated or some of its lines could not be read.
    pub is_incomplete: bool,
    /// Whether the unit is compiler output, and whether that output retains the compiler's comments.
    pub is_from_compiler: bool,
    pub has_compiler_comments: bool,
    /// Whether a required value depended on the GPU before the target was declared.
    pub needed_gpu_early: bool,
    /// The assumptions for the next pass; `None` if no size depends on a later line.
    pub layout_assumptions: Option<LayoutAssumptions>,
}
