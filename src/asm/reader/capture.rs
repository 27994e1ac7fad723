//! Collects the body of a macro or repetition, up to the directive that closes it.

use super::body::{Argument, Body, Parameter};
use super::context::Context;
use crate::asm::lex::{Directive, Line, LineKind};
use crate::diagnostic::ErrorKind;
use crate::resolver::{Origin, UnknownCause};

/// The construct that a captured body belongs to.
pub(super) enum BodyKind {
    Macro(Box<[u8]>, Vec<Parameter>),
    /// A definition whose first line has an error.
    Discard,
    Repeat(u64),
    ForEach(Parameter, Vec<Argument>),
    /// A repetition whose count or argument list is unknown.
    Speculative(UnknownCause),
}

/// A body being collected, up to its closing directive.
pub(super) struct BodyCapture {
    pub kind: BodyKind,
    pub body: Body,
    pub origin: Origin,
    /// The number of open nested bodies of the same kind.
    nesting_depth: i32,
}

impl BodyCapture {
    pub fn new(kind: BodyKind, origin: Origin) -> BodyCapture {
        BodyCapture { kind, body: Body::new(origin.source), origin, nesting_depth: 0 }
    }

    fn is_macro(&self) -> bool {
        matches!(self.kind, BodyKind::Macro(..) | BodyKind::Discard)
    }

    /// 1 if `line` opens a body of the same kind, and -1 if it closes one.
    fn get_nesting_delta(&self, line: &Line<'_>) -> i32 {
        // In `.rept\n`, the directive is known although the line is not complete.
        let directive = match line.parts.kind {
            LineKind::Directive(directive) => Some(directive),
            LineKind::Malformed => Directive::from_name(line.word()),
            _ => None,
        };
        match (self.is_macro(), directive) {
            (true, Some(Directive::Macro))
            | (false, Some(Directive::Repeat | Directive::ForEachArgument | Directive::ForEachCharacter)) => 1,
            (true, Some(Directive::EndMacro)) | (false, Some(Directive::EndRepeat)) => -1,
            _ => 0,
        }
    }

    pub fn is_closed_by(&self, line: &Line<'_>) -> bool {
        self.nesting_depth + self.get_nesting_delta(line) < 0
    }

    /// Appends `line` unless it closes the body. Returns true if it does.
    pub fn add_line(&mut self, context: &mut Context<'_>, line: &Line<'_>, commented: Option<&[u8]>) -> bool {
        self.nesting_depth += self.get_nesting_delta(line);
        if self.nesting_depth >= 0 {
            context.budget.consume(self.body.push(line, commented, context.position.line));
        }
        self.nesting_depth < 0
    }

    pub fn make_unclosed_error(&self) -> ErrorKind {
        let (opener, closer) = match self.kind {
            _ if self.is_macro() => (".macro", ".endm"),
            BodyKind::ForEach(..) => (".irp", ".endr"),
            _ => (".rept", ".endr"),
        };
        ErrorKind::Unclosed { opener, closer }
    }
}
