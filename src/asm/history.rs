//! Records the executed and skipped assignments to one symbol.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use super::Options;
use super::assembly::Assembly;
use super::fixed_point::read_to_fixed_point;
use super::lex::{Directive, Line, LineKind, LineResult, parse_name_operand, strip_comment};
use super::reader::{ConditionResult, Consumer, Context, LineDisposition, LineEvent, Mode, ReadRequest, Statement};
use super::unit::Unit;
use crate::diagnostic::Diagnostics;
use crate::expr::Value;
use crate::ir::SourceLocation;
use crate::resolver::{Origin, Term};
use crate::source::Source;
use crate::text::{text_of, truncate_for_message};

/// A history keeps this many of its first assignments, and as many of its last.
const MAX_EVENTS_PER_END: usize = 50_000;

/// An executed or skipped assignment to a symbol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AssignmentRecord {
    /// The file and line. For a command-line symbol, the file is the option and the line is 0.
    #[serde(flatten)]
    pub location: SourceLocation,
    /// The macro calls and includes that led to the line, innermost first. The middle of a deep stack is omitted.
    #[serde(rename = "trail")]
    pub expansion_stack: Vec<SourceLocation>,
    /// The statement after macro substitution.
    pub text: String,
    /// The assigned value, if known.
    pub value: Option<i64>,
    /// For an executed assignment without a value: its unresolved dependencies or its error.
    pub reason: Option<String>,
    /// The condition that skips the assignment.
    pub skipped_by: Option<ConditionResult>,
}

/// The assignments to a symbol in one unit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct History {
    /// In execution order.
    #[serde(rename = "history")]
    pub assignments: Vec<AssignmentRecord>,
    /// The number of assignments omitted from the middle of a very long history.
    #[serde(rename = "history_omitted")]
    pub omitted: usize,
}

/// The assigned term, or the condition that skips the assignment.
type Outcome = Result<Term, Arc<ConditionResult>>;

struct AssignmentEvent {
    origin: Origin,
    text: String,
    outcome: Outcome,
}

/// Records the assignments to `name`.
#[derive(Default)]
struct AssignmentRecorder<'n> {
    name: &'n [u8],
    has_started: bool,
    first: Vec<AssignmentEvent>,
    last: VecDeque<AssignmentEvent>,
    omitted: usize,
}

fn parse_assigned_name(line: Line<'_>) -> Option<Cow<'_, [u8]>> {
    match line.parts.kind {
        LineKind::Assignment => Some(line.name()),
        LineKind::Directive(Directive::Assign(_)) => {
            parse_name_operand(line.text, line.rest()).ok().map(|(name, _)| name)
        }
        _ => None,
    }
}

impl Consumer for AssignmentRecorder<'_> {
    const MODE: Mode = Mode::Conditions;

    fn consume(&mut self, context: &mut Context<'_>, line: Line<'_>, statement: Statement<'_>) -> LineResult {
        if !std::mem::replace(&mut self.has_started, true) {
            self.record_command_line_value(context);
        }
        match statement {
            Statement::Line(LineEvent { disposition: LineDisposition::Skipped(Some(condition)), .. })
                if parse_assigned_name(line).is_some_and(|name| *name == *self.name) =>
            {
                self.record_assignment(context, line, Err(Arc::clone(condition)))
            }
            Statement::Assignment { name, value } if name == self.name => {
                self.record_assignment(context, line, Ok(value.term))
            }
            _ => {}
        }
        Ok(())
    }
}

impl AssignmentRecorder<'_> {
    fn record_command_line_value(&mut self, context: &Context<'_>) {
        // Each binding has its own source index, starting at 1.
        let bindings = (1..).zip(context.options.defsyms.iter().chain(&context.options.bindings));
        let last = bindings.filter(|(_, binding)| binding.name.as_bytes() == self.name).last();
        if let Some(((source, binding), term)) = last.zip(context.unit.resolver.lookup_term(self.name)) {
            let text = format!("{} = {}", text_of(self.name), binding.expr);
            self.first.push(AssignmentEvent { origin: Origin { source, ..Origin::NONE }, text, outcome: Ok(term) });
        }
    }

    fn record_assignment(&mut self, context: &mut Context<'_>, line: Line<'_>, outcome: Outcome) {
        let text = truncate_for_message(strip_comment(line.statement())).replace('\t', " ");
        let event = AssignmentEvent { origin: context.origin(), text, outcome };
        if self.first.len() < MAX_EVENTS_PER_END {
            return self.first.push(event);
        }
        self.last.push_back(event);
        if self.last.len() > MAX_EVENTS_PER_END {
            self.last.pop_front();
            self.omitted += 1;
        }
    }

    /// `unit` must be resolved.
    fn into_history(self, unit: &Unit) -> History {
        let to_record = |AssignmentEvent { origin, text, outcome }| {
            let (value, reason) = match outcome.as_ref().map(|&term| unit.resolver.build_value(term, false)) {
                Ok(Ok(Value::Known(value))) => (Some(value), None),
                Ok(Ok(Value::Unknown(unknown))) => (None, Some(unknown.reason.to_string())),
                Ok(Err(error)) => (None, Some(error.to_string())),
                Err(_) => (None, None),
            };
            let location = unit.sources.get_location(origin);
            let expansion_stack = unit.sources.collect_expansion_locations(origin);
            let skipped_by = outcome.err().map(Arc::unwrap_or_clone);
            AssignmentRecord { location, expansion_stack, text, value, reason, skipped_by }
        };
        History { assignments: self.first.into_iter().chain(self.last).map(to_record).collect(), omitted: self.omitted }
    }
}

/// Returns the history of the symbol `name` in each unit of `source`, and all errors and warnings.
///
/// ```
/// use mcexpr::asm::{self, Options, Source};
///
/// let source = Source::text("k.s", "n = 2\n.if n > 4\nn = 4\n.endif\nn = n*3\n");
/// let assignments = asm::history(&source, "n", &Options::default()).0.remove(0).assignments;
/// assert_eq!(assignments.iter().map(|each| each.value).collect::<Vec<_>>(), [Some(2), None, Some(6)]);
/// assert_eq!(assignments[1].skipped_by.as_ref().unwrap().to_string(), "`.if n > 4` at k.s:2 is false, with n = 2");
/// ```
pub fn history(source: &Source, name: &str, options: &Options) -> (Vec<History>, Diagnostics) {
    collect_histories(source, name, options, false)
}

/// With `filters_by_target`, units for a GPU other than that of `options.target` are skipped.
pub(crate) fn collect_histories(
    source: &Source,
    name: &str,
    options: &Options,
    filters_by_target: bool,
) -> (Vec<History>, Diagnostics) {
    let recorder = || AssignmentRecorder { name: name.as_bytes(), ..AssignmentRecorder::default() };
    let request = ReadRequest { filters_by_target, ..ReadRequest::new(source, options) };
    let (mut assembly, recorders) = Assembly::from_pass(read_to_fixed_point(request, recorder, |_| {}));
    let diagnostics = assembly.diagnostics();
    let histories = recorders.into_iter().zip(&assembly.units).map(|(recorder, unit)| recorder.into_history(unit));
    (histories.collect(), diagnostics)
}
