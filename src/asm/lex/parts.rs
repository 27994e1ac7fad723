//! Splits a line into its first word and operands, and classifies it by that word.
//!
//! The result is independent of earlier lines, so it is computed on the prefetch thread, and only once for the lines of
//! a macro.

use std::borrow::Cow;

use super::directive::Directive;
use crate::expr::token::{self, skip_whitespace};
use crate::ir::Quantity;
use crate::target::descriptor::Field;

/// Matched several times per line, so the tag has its own byte. Aligned to 4 bytes, because a 3-byte value would be
/// copied through memory, which stalls the splitter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8, align(4))]
pub(in crate::asm) enum LineKind {
    /// An empty line or an irrelevant comment.
    #[default]
    Empty,
    /// `; Kernel info:`, or with `false`, `; Function info:`.
    InfoHeading(bool),
    /// An info comment that can contain an expression. The first word is its label.
    Info(Quantity),
    /// An info comment whose value no analysis uses.
    OtherInfo,
    /// `;;#ASMSTART`, which the compiler puts before inline assembly.
    InlineAssembly,
    /// `; implicit-def:`, by which the compiler marks registers as undefined.
    ImplicitDef,
    /// Starts with `#`.
    HashComment,
    Label,
    /// `1:`.
    NumberedLabel,
    /// `name = ...`.
    Assignment,
    Directive(Directive),
    Field(Field),
    /// A field set to 0, or with `true` to 1. Most descriptor fields have this form.
    Flag(Field, bool),
    /// Any other name with a leading dot: a macro, a link info entry or an unknown directive.
    UnknownDotted,
    /// A name without a leading dot: an instruction or a macro call.
    Instruction,
    /// A syntax error at offset `rest`.
    Malformed,
    /// Consecutive unsplit lines that can only be instructions or macro calls.
    InstructionRun,
    /// Several lines that are indented like the kernel arguments in a compiler's metadata.
    ArgumentRun,
}

impl LineKind {
    /// Whether this is the kind of several lines, which are split only if they cannot be skipped together.
    pub fn is_run(self) -> bool {
        matches!(self, LineKind::InstructionRun | LineKind::ArgumentRun)
    }

    /// Whether the line is a macro call if its first word names a macro.
    pub fn may_call_macro(self) -> bool {
        use LineKind::*;
        matches!(self, Instruction | UnknownDotted | Directive(_) | Field(_) | Flag(..))
    }
}

/// Byte offsets are relative to the start of the line.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::asm) struct LineParts {
    pub kind: LineKind,
    pub start: u32,
    word_end: u32,
    /// The operands, the value, or the statement after a label.
    pub rest: u32,
    /// The 1-based index of the preparsed expression; 0 if the line was not preparsed.
    pub preparsed_index: u32,
}

impl LineParts {
    pub fn for_instruction_run() -> LineParts {
        LineParts { kind: LineKind::InstructionRun, ..LineParts::default() }
    }

    /// Parses the statement at `line[from..]`.
    #[inline(always)]
    pub fn parse(line: &[u8], from: usize) -> LineParts {
        let text = skip_whitespace(&line[from..]);
        let start = line.len() - text.len();
        let wordless = |kind, rest: &[u8]| LineParts::new(kind, [start, start, line.len() - rest.len()]);
        match text {
            _ if let Ok((after, name)) = token::parse_bare_name(text) => LineParts::parse_named(line, name, after),
            [] | [b'/', b'/', ..] => wordless(LineKind::Empty, text),
            b";;#ASMSTART" => wordless(LineKind::InlineAssembly, text),
            [b';', b' ', b'i', ..] if let Some(registers) = text.strip_prefix(b"; implicit-def:") => {
                wordless(LineKind::ImplicitDef, registers)
            }
            [b';', comment @ ..] => {
                LineParts::parse_info_comment(line, comment).unwrap_or(wordless(LineKind::Empty, text))
            }
            [b'#', comment @ ..] => wordless(LineKind::HashComment, comment),
            _ => LineParts::parse_uncommon(line, text).unwrap_or(wordless(LineKind::Malformed, text)),
        }
    }

    #[inline(always)]
    fn new(kind: LineKind, [start, word_end, rest]: [usize; 3]) -> LineParts {
        LineParts { kind, start: start as u32, word_end: word_end as u32, rest: rest as u32, preparsed_index: 0 }
    }

    /// Parses a statement that starts with `name` (including any quotes), followed by the suffix `after`.
    #[inline(always)]
    fn parse_named(line: &[u8], name: &[u8], after: &[u8]) -> LineParts {
        let (kind, rest) = match skip_whitespace(after) {
            [b':', rest @ ..] => (LineKind::Label, rest),
            [b'=', value @ ..] if !value.starts_with(b"=") => (LineKind::Assignment, skip_whitespace(value)),
            _ if after.starts_with(b"\\") => (LineKind::Malformed, after),
            operands if name.starts_with(b".") => match (classify_dotted_word(name), operands) {
                (LineKind::Field(field), [digit @ (b'0' | b'1')]) => (LineKind::Flag(field, *digit == b'1'), operands),
                (kind, _) => (kind, operands),
            },
            operands => (LineKind::Instruction, operands),
        };
        let end = line.len() - after.len();
        LineParts::new(kind, [end - name.len(), end, line.len() - rest.len()])
    }

    /// Parses a `statement` that starts with a quoted name or a numbered label.
    #[cold]
    fn parse_uncommon(line: &[u8], statement: &[u8]) -> Option<LineParts> {
        match statement {
            [b'"', ..] => {
                let (after, _) = token::parse_name(statement).ok()?;
                Some(LineParts::parse_named(line, &statement[..statement.len() - after.len()], after))
            }
            [b'0'..=b'9', ..] => {
                let (after, _) = token::parse_number(statement).ok()?;
                let suffixes = [statement, after, skip_whitespace(after).strip_prefix(b":")?];
                Some(LineParts::new(LineKind::NumberedLabel, suffixes.map(|suffix| line.len() - suffix.len())))
            }
            _ => None,
        }
    }

    /// Parses an info comment. `comment` is the suffix of `line` after its `;`.
    #[inline(always)]
    pub fn parse_info_comment(line: &[u8], comment: &[u8]) -> Option<LineParts> {
        let text = match skip_whitespace(comment) {
            text @ [b'C', ..] => {
                text.strip_prefix(b"COMPUTE_PGM_RSRC2:").or(text.strip_prefix(b"COMPUTE_PGM_RSRC3_GFX90A:"))?
            }
            text @ ([b'A'..=b'Z', ..] | [b'c', b'o', b'd', b'e', ..]) => text,
            _ => return None,
        };
        let (label, rest) = text.split_at(token::scan_word_length(text));
        let (kind, value) = match (label, rest) {
            (_, [b':', value @ ..]) => (classify_info_label(label)?, skip_whitespace(value)),
            (b"codeLenInByte", [b' ', b'=', value @ ..]) => {
                (LineKind::Info(Quantity::CodeBytes), skip_whitespace(value))
            }
            (b"Kernel" | b"Function", _) if rest.trim_ascii() == b"info:" => {
                (LineKind::InfoHeading(label == b"Kernel"), rest)
            }
            _ => return None,
        };
        Some(LineParts::new(kind, [text, rest, value].map(|suffix| line.len() - suffix.len())))
    }

    /// The first word is empty, and starts at the least indentation of the lines.
    pub(super) fn for_argument_run() -> LineParts {
        LineParts::new(LineKind::ArgumentRun, ["      ".len(); 3])
    }

    /// The parts of the statement that follows any labels.
    pub fn skip_labels(mut self, line: &[u8]) -> LineParts {
        while let LineKind::Label | LineKind::NumberedLabel = self.kind {
            self = LineParts::parse(line, self.rest as usize);
        }
        self
    }

    /// The line from its first word on.
    pub fn text<'l>(&self, line: &'l [u8]) -> &'l [u8] {
        line.get(self.start as usize..).unwrap_or_default()
    }

    /// The first word, including any quotes.
    pub fn word<'l>(&self, line: &'l [u8]) -> &'l [u8] {
        line.get(self.start as usize..self.word_end as usize).unwrap_or_default()
    }

    /// The first word without its quotes.
    #[inline(always)]
    pub fn name<'l>(&self, line: &'l [u8]) -> Cow<'l, [u8]> {
        match self.word(line) {
            word @ [b'"', ..] => token::parse_name(word).map_or(word.into(), |(_, name)| name),
            word => word.into(),
        }
    }

    pub fn rest<'l>(&self, line: &'l [u8]) -> &'l [u8] {
        line.get(self.rest as usize..).unwrap_or_default()
    }
}

/// Classifies a `word` with a leading dot, case-insensitively.
#[inline(always)]
fn classify_dotted_word(word: &[u8]) -> LineKind {
    let field = |word: &[u8]| Field::named(word.strip_prefix(b".amdhsa_")?).map(LineKind::Field);
    let lowercase_field = || word.iter().any(u8::is_ascii_uppercase).then(|| field(&word.to_ascii_lowercase()))?;
    field(word)
        .or_else(|| Directive::from_name(word).map(LineKind::Directive))
        .or_else(lowercase_field)
        .unwrap_or(LineKind::UnknownDotted)
}

fn classify_info_label(label: &[u8]) -> Option<LineKind> {
    Some(LineKind::Info(match label {
        b"TotalNumSgprs" | b"NumSgprs" => Quantity::Sgprs,
        b"NumVgprs" => Quantity::Vgprs,
        b"NumAgprs" => Quantity::Agprs,
        b"TotalNumVgprs" => Quantity::TotalVgprs,
        b"ScratchSize" => Quantity::Scratch,
        b"LDSByteSize" => Quantity::Lds,
        b"VGPRBlocks" => Quantity::VgprBlocks,
        b"NumSGPRsForWavesPerEU" => Quantity::AllocatedSgprs,
        b"NumVGPRsForWavesPerEU" => Quantity::AllocatedVgprs,
        b"Occupancy" => Quantity::Occupancy,
        b"TRAP_HANDLER" => Quantity::TrapHandler,
        b"SGPRBlocks" | b"AccumOffset" | b"NamedBarCnt" | b"SCRATCH_EN" | b"ACCUM_OFFSET" | b"TG_SPLIT"
        | b"USER_SGPR" | b"TGID_X_EN" | b"TGID_Y_EN" | b"TGID_Z_EN" | b"TIDIG_COMP_CNT" => {
            return Some(LineKind::OtherInfo);
        }
        _ => return None,
    }))
}

/// Parses the name in `0000000000001600 <name>:`, the line that identifies a disassembly.
pub(in crate::asm) fn parse_disassembly_label(line: &[u8]) -> Option<&[u8]> {
    let digits = line.iter().take_while(|byte| byte.is_ascii_hexdigit()).count();
    line[digits..].trim_ascii().strip_prefix(b"<")?.strip_suffix(b">:")
}

#[cfg(test)]
mod tests {
    #[test]
    fn line_kind_has_a_size_of_four_bytes() {
        assert_eq!(size_of::<super::LineKind>(), 4);
    }
}
