//! Executes assignments: `name = value`, `.set`, `.equ` and `.equiv`.

use std::borrow::Cow;

use super::context::{Context, ParsedAssignment, ParsedExpression};
use crate::asm::lex::{Line, LineError, LineKind, LineResult, expect_comma, parse_name_operand};
use crate::diagnostic::ErrorKind;
use crate::resolver::{AssignmentKind, Formula, UnknownCause};

impl Context<'_> {
    /// Executes the assignment on `line`, and returns its name and value.
    #[inline(always)]
    pub(super) fn assign<'l>(
        &mut self,
        line: &Line<'l>,
        kind: AssignmentKind,
    ) -> LineResult<(Cow<'l, [u8]>, ParsedExpression)> {
        let start = if line.parts.kind == LineKind::Assignment { line.parts.start } else { line.parts.rest } as usize;
        let is_cacheable = self.position.is_in_body() && self.speculation_cause().is_none();
        let (name, assignment) = if is_cacheable
            && let Some((assignment, formula)) = self.assignment_cache.get(line.text, start)
            && assignment.kind == line.parts.kind
        {
            self.formula.copy_from(formula);
            (line.text[start..][..assignment.name_length].into(), assignment.clone())
        } else {
            let (name, assignment) = self.parse_assignment(line)?;
            if is_cacheable
                && assignment.value.is_some()
                && line.text[start] != b'"'
                && let Some((cached, formula)) = self.assignment_cache.replace(line.text, start)
            {
                *cached = assignment.clone();
                formula.copy_from(&self.formula);
            }
            (name, assignment)
        };
        let Context { unit, position, formula, .. } = self;
        let term = unit.resolver.assign_interned(assignment.name, formula, kind, || position.origin(&mut unit.sources));
        Ok((name, ParsedExpression { term: term.map_err(ErrorKind::Resolve)?, span: assignment.value }))
    }

    #[inline(always)]
    fn parse_assignment<'l>(&mut self, line: &Line<'l>) -> LineResult<(Cow<'l, [u8]>, ParsedAssignment)> {
        let (name, value) = match line.load_preparsed_expression(&mut self.unit.resolver, &mut self.formula) {
            Some(preparsed) if let Some(name) = preparsed.assigned => {
                (name.into(), self.validate_expression(line.text, preparsed.span.start, Ok(preparsed.span.end)))
            }
            _ if line.parts.kind == LineKind::Assignment => {
                (line.name(), self.parse_final_operand(line.text, line.parts.rest as usize))
            }
            _ => {
                let (name, rest) = parse_name_operand(line.text, line.rest())?;
                if *name == *b"." {
                    return Err(LineError::at(line.text, line.rest(), ErrorKind::DotAsName));
                }
                let value = expect_comma(line.text, rest).inspect_err(|_| self.mark_unknown(&name))?;
                (name, self.parse_final_operand(line.text, line.text.len() - value.len()))
            }
        };
        let name_id = self.unit.resolver.intern_name(&name);
        let assignment = ParsedAssignment { kind: line.parts.kind, name: name_id, name_length: name.len(), value };
        Ok((name, assignment))
    }

    /// Marks `name` as unknown after a malformed assignment, so that its previous value is not reported as final.
    #[cold]
    fn mark_unknown(&mut self, name: &[u8]) {
        let origin = self.origin();
        let placeholder = Formula::placeholder(UnknownCause::Error);
        drop(self.unit.resolver.assign(name, &placeholder, AssignmentKind::Set, || origin));
    }
}
