//! Evaluates expressions at the start of a selected line (`--at`).

mod query;

use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::Options;
use super::assembly::Assembly;
use super::expression_list::EvalResult;
use super::fixed_point::read_to_fixed_point;
use super::lex::{Line, LineResult};
use super::reader::{ConditionResult, Consumer, Context, LineDisposition, LineEvent, Mode, ReadRequest, Statement};
use super::unit::Symbol;
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind, InputLimit, LayerErrorKind};
use crate::ir::SourceLocation;
use crate::resolver::Origin;
use crate::source::Source;
use query::{Query, evaluate_statement, evaluate_symbols, parse_queries};
use serde::Serialize;

/// `[FILE:]LINE`, as `--at` takes it.
///
/// ```
/// let at: mcexpr::asm::AtLine = "gemm.inc:40".parse()?;
/// assert_eq!((at.file.unwrap().to_str(), at.line), (Some("gemm.inc"), 40));
/// # Ok::<(), mcexpr::diagnostic::ErrorKind>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtLine {
    /// The path of a source file, or a suffix of that path; `None` for the main file.
    pub file: Option<PathBuf>,
    /// The 1-based line number.
    pub line: u32,
}

impl AtLine {
    pub(crate) fn matches_source(&self, source: &Source, is_main: bool) -> bool {
        let Some(file) = &self.file else { return is_main };
        let is_same =
            |path: &Path| path.canonicalize().is_ok_and(|path| file.canonicalize().is_ok_and(|file| path == file));
        Path::new(source.name()).ends_with(file) || source.path().is_some_and(is_same)
    }
}

impl From<u32> for AtLine {
    fn from(line: u32) -> AtLine {
        AtLine { file: None, line }
    }
}

impl FromStr for AtLine {
    type Err = ErrorKind;

    fn from_str(text: &str) -> Result<AtLine, ErrorKind> {
        let (file, line) = text.trim().rsplit_once(':').unwrap_or(("", text.trim()));
        let line = line.parse().ok().filter(|&line| line > 0);
        let line = line.ok_or(ErrorKind::Expected("LINE or FILE:LINE, counted from 1"))?;
        Ok(AtLine { file: (!file.is_empty()).then(|| file.into()), line })
    }
}

/// `[FILE:]LINE` or `[FILE:]FIRST..LAST`, as `pressure --at` takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineRange {
    /// The file and the first line.
    pub first: AtLine,
    /// The last line, which is included.
    pub last: u32,
}

impl FromStr for LineRange {
    type Err = ErrorKind;

    fn from_str(text: &str) -> Result<LineRange, ErrorKind> {
        let range = text.rsplit_once("..").and_then(|(first, last)| Some((first, last.trim().parse::<u32>().ok()?)));
        let first = range.map_or(text, |(first, _)| first).parse::<AtLine>().ok();
        let lines = first.map(|first| LineRange { last: range.map_or(first.line, |(_, last)| last), first });
        let error = ErrorKind::Expected("[FILE:]LINE or [FILE:]FIRST..LAST, counted from 1 and with FIRST <= LAST");
        lines.filter(|lines| lines.first.line <= lines.last).ok_or(error)
    }
}

/// The reason why the assembler never reads the selected line. Get it with `ErrorKind::downcast_ref`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum UnreachedLine {
    /// A conditional skips the line. Holds the first condition that did.
    #[error("the line is never read, since {0}")]
    LineSkipped(ConditionResult),
    /// The line is in an uncalled macro, in a repetition with count 0, or after `.exitm`. Holds the start of the body.
    #[error("the line is never read, since the body that starts at {0} is never run this far")]
    LineNotRun(SourceLocation),
    /// The file ends before the line. Holds the number of the last line read.
    #[error("the line is never read, since the file is only read up to line {0}")]
    LinePastEnd(u32),
    /// No source file has this name.
    #[error("no file called `{0}` is read")]
    FileNotRead(String),
}

impl LayerErrorKind for UnreachedLine {}

/// The results for one execution of the selected line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// The file and line.
    pub location: SourceLocation,
    /// The macro calls and includes that led to the line, innermost first. The middle of a deep stack is omitted.
    pub expansion_stack: Vec<SourceLocation>,
    /// One result for each well-formed expression, in order.
    pub answers: Vec<EvalResult>,
    /// For [`list_symbols_at`], the symbols that are assigned so far, in order of first assignment.
    pub symbols: Vec<Symbol>,
}

/// The results for all executions of the selected line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Visits {
    /// In execution order. If empty, `diagnostics` has an [`UnreachedLine`] error.
    pub visits: Vec<Visit>,
    /// All errors and warnings.
    pub diagnostics: Diagnostics,
}

/// What is evaluated at each visit.
#[derive(Clone, Copy)]
enum Request<'q> {
    Queries(&'q [Query]),
    Operands,
    /// The symbols whose name the filter accepts.
    Symbols(&'q dyn Fn(&[u8]) -> bool),
}

/// Evaluates the request each time that the reader reaches the line `at`.
struct LineEvaluator<'q> {
    at: &'q AtLine,
    request: Request<'q>,
    result_count: usize,
    /// The queries with canonical symbol names. Empty before the first visit.
    canonical_queries: Vec<Query>,
    /// For each source index so far, whether `at` selects that file.
    is_selected: Vec<bool>,
    /// The highest line of the selected file that has been read.
    last_line: Option<Origin>,
    unreached_reason: Option<UnreachedLine>,
    visits: Vec<Visit>,
}

impl Consumer for LineEvaluator<'_> {
    const MODE: Mode = Mode::Arguments;

    fn consume(&mut self, context: &mut Context<'_>, line: Line<'_>, statement: Statement<'_>) -> LineResult {
        let Statement::Line(LineEvent { commented, disposition }) = statement else { return Ok(()) };
        let (current, sources) = (context.position.line_origin(), &context.unit.sources);
        for source in self.is_selected.len() as u32..=current.source {
            let file = sources.source(Origin { source, ..current });
            self.is_selected.push(file.is_some_and(|file| self.at.matches_source(file, source == 0)));
        }
        if !self.is_selected[current.source as usize] {
            return Ok(());
        }
        // A block comment joins lines.
        let joined_lines = commented.map_or(0, |text| memchr::memchr_iter(b'\n', text).count());
        let end = Origin { line: current.line.saturating_add(joined_lines as u32), ..current };
        self.last_line = self.last_line.filter(|last| last.line > end.line).or(Some(end));
        if (current.line..=end.line).contains(&self.at.line) {
            let was_skipped = matches!(self.unreached_reason, Some(UnreachedLine::LineSkipped(_)));
            match disposition {
                LineDisposition::Skipped(_) | LineDisposition::Captured(_) if was_skipped => {}
                LineDisposition::Skipped(condition) => {
                    self.unreached_reason = condition.map(|condition| UnreachedLine::LineSkipped((**condition).clone()))
                }
                LineDisposition::Captured(start) => {
                    self.unreached_reason = Some(UnreachedLine::LineNotRun(sources.get_location(start)))
                }
                LineDisposition::Assembled | LineDisposition::Control | LineDisposition::Metadata => {
                    self.record_visit(context, line.text)
                }
            }
        }
        Ok(())
    }
}

impl<'q> LineEvaluator<'q> {
    fn new(at: &'q AtLine, request: Request<'q>) -> LineEvaluator<'q> {
        LineEvaluator {
            at,
            request,
            result_count: 0,
            canonical_queries: Vec::new(),
            is_selected: Vec::new(),
            last_line: None,
            unreached_reason: None,
            visits: Vec::new(),
        }
    }

    fn record_visit(&mut self, context: &mut Context<'_>, text: &[u8]) {
        let origin = Origin { line: self.at.line, ..context.origin() };
        let unit = &mut context.unit;
        if let (Request::Queries(queries), []) = (self.request, &self.visits[..]) {
            self.canonical_queries = queries.iter().map(|query| query.canonicalize_names(unit)).collect();
        } else if self.result_count >= InputLimit::EVAL_RESULTS {
            unit.errors.add_error(ErrorKind::Limit(InputLimit::Answers), origin);
            return context.stop();
        }
        let mut results: Vec<EvalResult> =
            self.canonical_queries.iter().filter_map(|query| query.evaluate(context, origin)).collect();
        let (unit, mut symbols) = (&mut context.unit, Vec::new());
        self.result_count += match self.request {
            Request::Queries(queries) => queries.len().max(1),
            Request::Operands => {
                results.extend(evaluate_statement(unit, text, origin));
                1
            }
            Request::Symbols(filter) => {
                symbols = evaluate_symbols(unit, filter, origin);
                unit.symbol_count().max(1)
            }
        };
        for error in results.iter().filter_map(|result| result.value.as_ref().err()) {
            unit.errors.add_error(ErrorKind::Resolve(error.clone()), origin);
        }
        self.visits.push(Visit {
            location: unit.sources.get_location(origin),
            expansion_stack: unit.sources.collect_expansion_locations(origin),
            answers: results,
            symbols,
        });
    }
}

/// Evaluates `expressions` and then the lines of `list` each time that the assembler starts to read a line of `file`.
/// A symbol that is only defined later has no value there. An instruction's operands count as an expression, and macro
/// parameters are substituted as in that line.
///
/// ```
/// use mcexpr::asm::{self, Options, Source};
///
/// let file = Source::text("k.s", "tmp = 8\n.rept 2\nv_mov_b32 v[tmp+1], 0\ntmp = tmp+4\n.endr\n");
/// let found = asm::evaluate_at(&file, &3.into(), &["v[tmp+1]"], None, &Options::default());
/// let registers: Vec<_> = found.visits.iter().map(|visit| visit.answers[0].operands.as_deref()).collect();
/// assert_eq!(registers, [Some("v9"), Some("v13")]);
/// ```
pub fn evaluate_at(
    file: &Source,
    at: &AtLine,
    expressions: &[&str],
    list: Option<&Source>,
    options: &Options,
) -> Visits {
    let expressions: Vec<Source> = expressions.iter().map(|text| Source::text("<expression>", text)).collect();
    let (queries, diagnostics) = parse_queries(expressions.iter().chain(list));
    visit_line(file, at, Request::Queries(&queries), diagnostics, options)
}

/// As [`evaluate_at`], for the line's own operands, or the expression of its assignment or directive.
pub fn evaluate_operands_at(file: &Source, at: &AtLine, options: &Options) -> Visits {
    visit_line(file, at, Request::Operands, Diagnostics::default(), options)
}

/// As [`evaluate_at`], for each symbol that is assigned before the line and whose name `filter` accepts.
pub fn list_symbols_at(file: &Source, at: &AtLine, filter: impl Fn(&[u8]) -> bool, options: &Options) -> Visits {
    visit_line(file, at, Request::Symbols(&filter), Diagnostics::default(), options)
}

fn visit_line(
    file: &Source,
    at: &AtLine,
    request: Request<'_>,
    mut diagnostics: Diagnostics,
    options: &Options,
) -> Visits {
    let read_request = ReadRequest::new(file, options);
    let (assembly, mut evaluators) =
        Assembly::from_pass(read_to_fixed_point(read_request, || LineEvaluator::new(at, request), |_| {}));
    // A line belongs to one unit of an offload bundle, unless it is in a file that each unit includes.
    let mut assembly = if at.file.is_some() { assembly.require_single_gpu() } else { assembly };
    evaluators.truncate(assembly.units.len());
    let visits: Vec<Visit> =
        evaluators.iter_mut().flat_map(|evaluator| std::mem::take(&mut evaluator.visits)).collect();
    let units = evaluators.into_iter().zip(&mut assembly.units);
    let nearest = units.max_by_key(|(evaluator, _)| evaluator.unreached_reason.is_some());
    if let Some((evaluator, unit)) = nearest.filter(|_| visits.is_empty()) {
        match (evaluator.unreached_reason, evaluator.last_line, &at.file) {
            (Some(reason), Some(last), _) => {
                unit.errors.add_error(ErrorKind::from(reason), Origin { line: at.line, ..last })
            }
            (_, None, Some(name)) => {
                diagnostics.push(ErrorKind::from(UnreachedLine::FileNotRead(name.display().to_string())))
            }
            (_, last, _) => {
                let last = last.unwrap_or(Origin::NONE);
                let error = UnreachedLine::LinePastEnd(last.line);
                diagnostics.push(Diagnostic::at_line(unit.sources.file(last), at.line, error));
            }
        }
    }
    diagnostics.append(assembly.diagnostics());
    Visits { visits, diagnostics }
}
