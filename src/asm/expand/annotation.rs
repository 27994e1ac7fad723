//! Writes the comment that gives the source location of an expanded statement.

use std::io::Write;

use crate::asm::lex::{Directive, Line, LineKind};
use crate::asm::reader::Context;
use crate::ir::MAX_FRAMES_PER_END;
use crate::resolver::Origin;
use crate::text::{printable, truncate_for_message};

/// Annotations start in this column, unless the statement is longer.
const ANNOTATION_COLUMN: usize = 56;

pub(super) struct Annotator {
    /// Whether an instruction's annotation starts with its offset and size.
    pub shows_layout: bool,
    /// For each depth, the macro or directive that last opened a body or an include there.
    callers: Vec<String>,
}

impl Annotator {
    pub fn new(shows_layout: bool) -> Annotator {
        Annotator { shows_layout, callers: Vec::new() }
    }

    /// Records the first word of a control line, which may open a body or an include.
    pub fn record_call(&mut self, context: &Context<'_>, line: Line<'_>) {
        if line.parts.kind != LineKind::Directive(Directive::EndRepeat) {
            self.callers.resize(context.position.calls().len(), String::new());
            self.callers.push(truncate_for_message(line.word()));
        }
    }

    /// Appends a comment such as `; k.s:4: v[a+1], 0 <- clear at k.s:9` to `text`, which ends with the statement.
    pub fn annotate(&self, context: &mut Context<'_>, kind: LineKind, operands: Option<&[u8]>, text: &mut Vec<u8>) {
        let last_line = &text[memchr::memrchr(b'\n', text).map_or(0, |end| end + 1)..];
        let width = last_line.iter().fold(0, |width, &byte| if byte == b'\t' { width / 8 * 8 + 8 } else { width + 1 });
        text.resize(text.len() + ANNOTATION_COLUMN.saturating_sub(width), b' ');
        text.extend_from_slice(b" ;");
        if self.shows_layout && kind == LineKind::Instruction {
            push_layout(context, text);
        }
        let push_location = |prefix: &[u8], origin: Origin, text: &mut Vec<u8>| {
            text.extend_from_slice(prefix);
            text.extend_from_slice(printable(context.unit.sources.file(origin)).as_bytes());
            text.push(b':');
            text.extend_from_slice(itoa::Buffer::new().format(origin.line).as_bytes());
        };
        push_location(b" ", context.position.line_origin(), text);
        if let Some(operands) = operands {
            text.extend_from_slice(b": ");
            text.extend_from_slice(operands);
        }
        let omitted = MAX_FRAMES_PER_END..context.position.calls().len().saturating_sub(MAX_FRAMES_PER_END);
        for (depth, (call, caller)) in context.position.calls().zip(&self.callers).enumerate().rev() {
            if !omitted.contains(&depth) {
                text.extend_from_slice(b" <- ");
                text.extend_from_slice(caller.as_bytes());
                push_location(b" at ", call, text);
            } else if depth == omitted.start {
                text.extend_from_slice(b" <- ...");
            }
        }
    }
}

/// Appends text such as ` [0x0010, 8 bytes]` for the current instruction.
fn push_layout(context: &mut Context<'_>, text: &mut Vec<u8>) {
    let written = match context.unit.resolver.location_counter().find_section_offset() {
        Some(offset) => write!(text, " [{offset:#06x}, "),
        None => write!(text, " [unknown offset, "),
    };
    // Writing to a vector cannot fail.
    drop(written.and_then(|()| match context.instruction_size {
        Ok(size) => write!(text, "{size} bytes]"),
        Err(error) => write!(text, "unknown size: {error}]"),
    }));
}
