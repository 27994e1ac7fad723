//! Validates the structure of descriptor, code header and link info blocks.

use super::consumer::Statement;
use super::context::Context;
use crate::asm::lex::{Block, Line, LineError};
use crate::diagnostic::{ErrorKind, Severity};
use crate::resolver::Origin;
use crate::suggest::find_similar_names;
use crate::target::descriptor::Field;
use crate::text::truncate_for_message;

struct OpenBlock {
    block: Block,
    origin: Origin,
    /// A bit for each descriptor field specified so far.
    specified_fields: u64,
    is_incomplete: bool,
}

/// Tracks the currently open block.
#[derive(Default)]
pub(super) struct BlockTracker(Option<OpenBlock>);

/// The classification of a dot-prefixed word that is neither a known directive nor a known field.
pub(super) enum UnknownWord {
    Entry,
    /// Assumed to be a field of a later LLVM version; a warning has been logged.
    Ignored,
    Unknown,
}

impl BlockTracker {
    pub fn is_in(&self, block: Block) -> bool {
        self.0.as_ref().is_some_and(|open| open.block == block)
    }

    pub fn open(&mut self, block: Block, origin: Origin) {
        self.0 = Some(OpenBlock { block, origin, specified_fields: 0, is_incomplete: false });
    }

    /// Returns `None` if `block` is not open.
    pub fn close(&mut self, block: Block, context: &Context<'_>) -> Option<Statement<'static>> {
        let open = self.0.take_if(|open| open.block == block)?;
        Some(Statement::Close { block, is_incomplete: open.is_incomplete || context.speculation_cause().is_some() })
    }

    /// Reports an unclosed block, and closes it as incomplete.
    pub fn close_unterminated(&mut self, context: &mut Context<'_>) -> Option<Statement<'static>> {
        let OpenBlock { block, origin, .. } = self.0.take()?;
        let (opener, closer) = match block {
            Block::Descriptor => (".amdhsa_kernel", ".end_amdhsa_kernel"),
            Block::CodeHeader => (".amd_kernel_code_t", ".end_amd_kernel_code_t"),
            Block::LinkInfo => (".amdgpu_info", ".end_amdgpu_info"),
        };
        context.unit.errors.add_error(ErrorKind::Unclosed { opener, closer }, origin);
        context.is_incomplete = true;
        Some(Statement::Close { block, is_incomplete: true })
    }

    /// Records `field` and returns true if a descriptor is open, does not have it yet, and `predicate` returns true.
    pub fn try_add_field(&mut self, field: Field, predicate: impl FnOnce() -> bool) -> bool {
        let bit = field.bit();
        let open = self.0.as_mut().filter(|open| open.block == Block::Descriptor && open.specified_fields & bit == 0);
        open.filter(|_| predicate()).map(|open| open.specified_fields |= bit).is_some()
    }

    /// The error for a field on `line` that is a duplicate or is outside a descriptor.
    #[cold]
    pub fn make_field_error(&mut self, line: Line<'_>) -> LineError {
        let name = truncate_for_message(line.word());
        if let Some(OpenBlock { block: Block::Descriptor, is_incomplete, .. }) = &mut self.0 {
            *is_incomplete = true;
            return ErrorKind::Duplicate(name).into();
        }
        LineError::at(line.text, line.statement(), ErrorKind::Misplaced { directive: name, needs: "`.amdhsa_kernel`" })
    }

    /// In a descriptor, a name similar to a known field is treated as a typo, which makes the descriptor incomplete.
    pub fn classify_unknown_word(&mut self, context: &mut Context<'_>, line: Line<'_>) -> UnknownWord {
        let lower = line.word().to_ascii_lowercase();
        match &mut self.0 {
            Some(OpenBlock { block: Block::LinkInfo, .. }) if lower.starts_with(b".amdgpu_") => UnknownWord::Entry,
            Some(OpenBlock { block: Block::Descriptor, is_incomplete, .. })
                if let Some(name) = lower.strip_prefix(b".amdhsa_") =>
            {
                if context.unit.errors.is_full()
                    || !find_similar_names(&truncate_for_message(name), Field::all().map(Field::name)).is_empty()
                {
                    *is_incomplete = true;
                    return UnknownWord::Unknown;
                }
                let unknown = ErrorKind::UnknownDirective { name: truncate_for_message(line.word()), near: Vec::new() };
                context.report(Severity::Warning, line.text, unknown.into());
                UnknownWord::Ignored
            }
            _ => UnknownWord::Unknown,
        }
    }
}
