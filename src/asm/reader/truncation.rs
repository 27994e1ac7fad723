//! Distinguishes truncated compiler output from an excerpt, which also lacks the start.

use memchr::memmem;

use super::context::Context;
use crate::asm::lex::Line;
use crate::ir::Quantity;

const TRAILER: &[u8] = b".note.GNU-stack";

#[derive(Default)]
pub(super) struct TruncationDetector {
    pub has_compiler_comments: bool,
    pub has_metadata: bool,
}

impl TruncationDetector {
    /// The compiler puts this comment on whichever directive opens a function.
    pub fn scan_directive(&mut self, line: Line<'_>) {
        if !self.has_compiler_comments && line.rest().len() > 20 {
            self.has_compiler_comments = memmem::find(line.rest(), b"; -- Begin function ").is_some();
        }
    }

    pub fn is_from_compiler(&self, context: &Context<'_>) -> bool {
        self.has_compiler_comments
            || (context.sections.contains(TRAILER) && context.unit.resolver.is_label(b".Lfunc_end0"))
    }

    /// Whether the text so far has the start of compiler output but not its trailer.
    pub fn is_trailer_missing(&self, context: &Context<'_>, has_target: bool) -> bool {
        let (resolver, sections) = (&context.unit.resolver, &context.sections);
        let has_compiler_symbols = || {
            let is_flag =
                |&name| matches!(Quantity::split_symbol(&resolver.name(name)), Some((_, Quantity::Recursion)));
            resolver.is_label(b".Lfunc_end0") && resolver.assigned_names().iter().any(is_flag)
        };
        (has_target || sections.contains(b".AMDGPU.config"))
            && !self.has_metadata
            && !sections.contains(TRAILER)
            && (self.has_compiler_comments || has_compiler_symbols())
    }

    /// Whether `line`, which has no line ending, may be truncated: `.set k.num_vgpr, 12` may have been 128.
    pub fn is_truncated_at(&self, line: &[u8], context: &Context<'_>, has_target: bool) -> bool {
        context.position.is_top_level()
            && memmem::find(line, TRAILER).is_none()
            && self.is_trailer_missing(context, has_target)
    }
}
