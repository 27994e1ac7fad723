//! Conditional assembly. If a condition is indeterminate, all of its branches are read speculatively.

use std::sync::Arc;

use super::condition_result::ConditionResult;
use super::context::Context;
use crate::asm::lex::{
    Directive, Line, LineError, LineResult, Predicate, expect_comma, parse_name_operand, parse_string_operand,
    strip_comment,
};
use crate::diagnostic::ErrorKind;
use crate::expr::{Reason, token};
use crate::resolver::{Origin, Resolution, UnknownCause};

#[derive(Clone, Copy, PartialEq, Eq)]
enum BranchState {
    Taken,
    /// No branch has been taken yet.
    Pending,
    /// A branch has been taken, or the whole conditional is inside skipped text.
    Done,
    Indeterminate,
}

struct Condition {
    branch: BranchState,
    has_else: bool,
    outer_speculation: Option<UnknownCause>,
    origin: Origin,
}

impl Condition {
    fn is_skipping(&self) -> bool {
        matches!(self.branch, BranchState::Pending | BranchState::Done)
    }
}

pub(super) struct ConditionStack {
    open: Vec<Condition>,
    /// If recording is enabled, the latest result of each open conditional outside skipped text.
    results: Option<Vec<Arc<ConditionResult>>>,
}

impl ConditionStack {
    pub fn new(records_results: bool) -> ConditionStack {
        ConditionStack { open: Vec::new(), results: records_results.then(Vec::new) }
    }

    /// While lines are skipped, the condition that caused it.
    pub fn last_result(&self) -> Option<&Arc<ConditionResult>> {
        self.results.as_ref()?.last()
    }

    /// Whether the whole innermost conditional is inside skipped text.
    pub fn is_innermost_skipped(&self) -> bool {
        self.open.iter().nth_back(1).is_some_and(Condition::is_skipping)
    }

    pub fn is_skipping(&self) -> bool {
        self.open.last().is_some_and(Condition::is_skipping)
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// Whether any conditional nested deeper than `depth` is indeterminate.
    pub fn has_indeterminate_above(&self, depth: usize) -> bool {
        self.open.iter().skip(depth).any(|condition| condition.branch == BranchState::Indeterminate)
    }

    /// Keeps speculation active with `cause` after the conditionals deeper than `depth` are closed.
    pub fn extend_speculation(&mut self, depth: usize, cause: Option<UnknownCause>) {
        self.open.iter_mut().skip(depth).for_each(|condition| condition.outer_speculation = cause);
    }

    /// `directive` must satisfy [`Directive::is_conditional`].
    #[inline(always)]
    pub fn apply(&mut self, context: &mut Context<'_>, directive: Directive, line: &Line<'_>) -> LineResult {
        let misplaced =
            |directive: &str, needs| Err(ErrorKind::Misplaced { directive: directive.to_owned(), needs }.into());
        match directive {
            Directive::If(test) => {
                context.unit.has_conditionals = true;
                let (outer_speculation, origin) = (context.branch_speculation, context.position.line_origin());
                let branch = if self.is_skipping() {
                    BranchState::Done
                } else {
                    select_branch(context, test, line, &mut self.results)
                };
                self.open.push(Condition { branch, has_else: false, outer_speculation, origin });
            }
            Directive::ElseIf | Directive::Else => {
                let is_else = matches!(directive, Directive::Else);
                let Some(condition) = self.open.last_mut().filter(|condition| !condition.has_else) else {
                    return misplaced(if is_else { ".else" } else { ".elseif" }, "`.if` or `.elseif`");
                };
                condition.has_else = is_else;
                condition.branch = match condition.branch {
                    BranchState::Pending if is_else => BranchState::Taken,
                    BranchState::Pending => {
                        self.results.as_mut().map(Vec::pop);
                        select_branch(context, Predicate::NOT_ZERO, line, &mut self.results)
                    }
                    BranchState::Taken | BranchState::Done => BranchState::Done,
                    BranchState::Indeterminate => BranchState::Indeterminate,
                };
            }
            _ => return self.pop_above(context, 0).map_or_else(|| misplaced(".endif", "`.if`"), |_| Ok(())),
        }
        Ok(())
    }

    /// Closes the innermost conditional if more than `depth` are open, and returns its origin.
    pub fn pop_above(&mut self, context: &mut Context<'_>, depth: usize) -> Option<Origin> {
        let is_above = self.depth() > depth;
        let condition = self.open.pop_if(|_| is_above)?;
        context.branch_speculation = condition.outer_speculation;
        if let Some(results) = &mut self.results {
            results.truncate(self.open.len());
        }
        Some(condition.origin)
    }
}

#[inline]
fn select_branch(
    context: &mut Context<'_>,
    test: Predicate,
    line: &Line<'_>,
    results: &mut Option<Vec<Arc<ConditionResult>>>,
) -> BranchState {
    let result = evaluate_predicate(context, test, line);
    if let Some(results) = results {
        results.push(ConditionResult::new(context, *line, result == Ok(true)).into());
    }
    match result {
        Ok(true) => BranchState::Taken,
        Ok(false) => BranchState::Pending,
        Err(cause) => {
            context.branch_speculation = context.branch_speculation.max(Some(cause));
            BranchState::Indeterminate
        }
    }
}

#[inline]
fn evaluate_predicate(context: &mut Context<'_>, test: Predicate, line: &Line<'_>) -> Result<bool, UnknownCause> {
    let (line, operands) = (line.text, line.rest());
    let mut log_error = |result: LineResult<bool>| result.map_err(|error| context.fail(line, error));
    Ok(match test {
        Predicate::Blank(expected) => strip_comment(operands).is_empty() == expected,
        Predicate::SameText(expected) => log_error(compare_text_operands(line, operands))? == expected,
        Predicate::SameString(expected) => log_error(compare_string_operands(line, operands))? == expected,
        Predicate::Defined(expected) => is_defined(context, line, operands)? == expected,
        Predicate::Is(order) | Predicate::IsNot(order) => {
            (context.evaluate_absolute(line, operands)?.cmp(&0) == order) == matches!(test, Predicate::Is(_))
        }
    })
}

/// As in LLVM, a symbol that depends on an undefined one is itself undefined: `.set x, UNDEF` undefines `x`.
fn is_defined(context: &mut Context<'_>, line: &[u8], operands: &[u8]) -> Result<bool, UnknownCause> {
    let (name, _) = parse_name_operand(line, operands).map_err(|error| context.fail(line, error))?;
    if context.unit.would_predefine(&name) && !context.unit.resolver.is_defined(&name) {
        return Err(context.report_indeterminate(line, None, Reason { needs_gpu: true, ..Reason::default() }));
    }
    context.unit.has_control_dependencies = true;
    let term = context.unit.resolver.reference_name(&name);
    let (resolution, resolver) = (context.resolve_now(term), &context.unit.resolver);
    match resolution {
        Resolution::Known(_) => Ok(true),
        Resolution::Failed(error) => resolver.get_definition_error(error).map(|_| true).ok_or(UnknownCause::Error),
        Resolution::Unknown(_) => Ok(resolver.collect_reason(term.definition()).unbound.is_empty()),
    }
}

fn compare_text_operands(line: &[u8], operands: &[u8]) -> LineResult<bool> {
    let code = strip_comment(operands);
    let mut rest = code;
    while let [first, tail @ ..] = rest {
        rest = match first {
            b',' => return Ok(code[..code.len() - rest.len()].trim_ascii() == tail.trim_ascii()),
            b'"' => token::skip_string(rest),
            _ => tail,
        };
    }
    Err(LineError::at(line, &operands[code.len()..], ErrorKind::Expected("a comma")))
}

fn compare_string_operands(line: &[u8], operands: &[u8]) -> LineResult<bool> {
    let (first, rest) = parse_string_operand(line, operands)?;
    Ok(first == parse_string_operand(line, expect_comma(line, rest)?)?.0)
}
