//! Lists of expressions and assignments, one on each line, as `eval` and `print` take them.

use std::borrow::Cow;

use foldhash::HashMap;

use super::assembly::{Assembly, read_symbols};
use super::error_log::ErrorLog;
use super::lex::LineError;
use super::snippet_lines::{ListItem, for_each_line};
use super::snippet_operands::OperandSnippet;
use super::unit::Unit;
use super::{Options, fixed_point};
use crate::diagnostic::{Diagnostics, ErrorKind};
use crate::equiv::normalize_symbol;
use crate::expr::{Expr, Name, Value, expect_end};
use crate::ir::{SourceMap, format_location};
use crate::resolver::{AssignmentKind, Formula, Origin, ResolveError, Resolver, Term, Trace, UnknownCause};
use crate::source::Source;
use crate::text::text_of;

/// One line of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListLine<'a> {
    /// The text before the expression: `.set x, `, `x = `, `; Occupancy: ` or empty.
    pub prefix: &'a [u8],
    /// The expression.
    pub expr: Expr,
    assigned_name: Option<Cow<'a, [u8]>>,
}

impl ListLine<'_> {
    /// Returns the prefix and the expression with their resource symbols normalized by [`Expr::normalize_symbols`].
    pub fn normalize(&self) -> (String, Expr) {
        let prefix = text_of(self.prefix);
        let prefix = self.assigned_name.as_deref().map_or(prefix.to_string(), |name| {
            let [old, new] = [name, &normalize_symbol(name)].map(|name| Name(name).to_string());
            prefix.replacen(old.trim_matches('"'), new.trim_matches('"'), 1)
        });
        (prefix, self.expr.normalize_symbols())
    }
}

/// Parses each line of `source` without evaluating it, and calls `on_line` for each well-formed one.
pub fn read_list(source: &Source, mut on_line: impl FnMut(ListLine<'_>)) -> Diagnostics {
    let (mut sources, mut errors) = (SourceMap::default(), ErrorLog::default());
    let read = for_each_line(source, sources.add_source(source.clone()), |line, origin, item| {
        match item.and_then(|item| Ok((Expr::parse_from(line, item.start).map_err(Box::new)?, item))) {
            Ok((expr, ListItem { assignment, start })) => {
                let prefix = if line[..start].trim_ascii().is_empty() { &[] } else { &line[..start] };
                on_line(ListLine { prefix, expr, assigned_name: assignment.map(|(name, _)| name) })
            }
            Err(error) => errors.add_error(error, origin),
        }
    });
    read.unwrap_or_else(|(error, origin)| errors.add_error(error, origin));
    errors.to_diagnostics(&sources)
}

/// Parses the one expression of `text`, which may be a line of compiler output such as `; Occupancy: ...`.
///
/// ```
/// let expr = mcexpr::asm::parse_snippet("; NumVgprs: max(k.num_vgpr,\n 1)")?;
/// assert_eq!(expr.to_string(), "max(k.num_vgpr, 1)");
/// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
/// ```
pub fn parse_snippet(text: &str) -> Result<Expr, Diagnostics> {
    let mut exprs = Vec::new();
    let diagnostics = read_list(&Source::text("<expression>", text), |line| exprs.push(line.expr));
    match exprs.pop() {
        _ if diagnostics.has_errors() => Err(diagnostics),
        Some(expr) if exprs.is_empty() => Ok(expr),
        _ => Err(ErrorKind::Expected("exactly one expression").into()),
    }
}

/// The expressions of a list, as terms of one unit.
#[derive(Debug, Default)]
struct ParsedList {
    terms: Vec<Term>,
    /// The operand snippets by index into `terms`, which holds the term of their first expression.
    operands: HashMap<usize, (OperandSnippet, Vec<Term>)>,
    /// The value of each assignment before the first expression.
    assigned: Vec<Term>,
}

/// Appends the assignments and expressions of `source` to `unit`.
fn add_list(unit: &mut Unit, source: &Source, ParsedList { terms, operands, assigned }: &mut ParsedList) {
    let Unit { resolver, errors, sources, checked_expressions: checked, .. } = unit;
    let mut formula = Formula::default();
    let read = for_each_line(source, sources.add_source(source.clone()), |line, origin, item| {
        let parse = |start| Ok(expect_end(line, resolver.parse_formula(line, start, &mut formula)?)?);
        if let Err(error) = item.as_ref().map(|item| item.start).map_err(LineError::clone).and_then(parse) {
            if let Ok(ListItem { assignment: None, start }) = item
                && let Some(snippet) = OperandSnippet::parse(line, start)
            {
                let add_term = |expr| {
                    let formula = resolver.intern_expr(expr);
                    resolver.add_anonymous(&formula, || origin)
                };
                let operand_terms: Vec<Term> = snippet.expressions.iter().map(add_term).collect();
                checked.extend(operand_terms.iter().filter_map(|term| term.definition()));
                terms.extend(operand_terms.first());
                operands.insert(terms.len() - 1, (snippet, operand_terms));
                return;
            }
            errors.add_error(error, origin);
            formula = Formula::placeholder(UnknownCause::Error);
        }
        match item.map(|item| item.assignment) {
            Ok(Some((name, kind))) => match resolver.assign(&name, &formula, kind, || origin) {
                Ok(term) => assigned.extend(terms.is_empty().then_some(term)),
                Err(error) => errors.add_error(ErrorKind::Resolve(error), origin),
            },
            Ok(None) => {
                let term = resolver.add_anonymous(&formula, || origin);
                checked.extend(term.definition());
                terms.push(term);
            }
            Err(_) => {}
        }
    });
    read.unwrap_or_else(|(error, origin)| errors.add_error(error, origin));
}

/// Requests another pass with instruction sizes, if `terms` depend on them.
fn request_sizes(unit: &mut Unit, terms: &[Term]) {
    unit.resolver.request_assigned(&Vec::from_iter(terms.iter().filter_map(|term| term.definition())));
}

/// Defines `user_name` as an alias of its canonical name in `unit`, if the two differ.
fn define_name_alias(unit: &mut Unit, user_name: &str) -> Result<(), ErrorKind> {
    match fixed_point::find_canonical_name(user_name, std::iter::once(&*unit)) {
        Ok(canonical) if canonical != user_name => {
            let formula = unit.resolver.make_symbol_formula(canonical.as_bytes());
            let assigned =
                unit.resolver.assign(user_name.as_bytes(), &formula, AssignmentKind::Predefined, || Origin::NONE);
            assigned.map(drop).map_err(ErrorKind::Resolve)
        }
        Err(error @ ErrorKind::AmbiguousName { .. }) => Err(error),
        _ => Ok(()),
    }
}

/// The result for one expression or operand snippet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EvalResult {
    /// For operands, the value of the first unresolved expression, or else of the first expression.
    pub value: Result<Value, ResolveError>,
    /// The operands with values substituted, such as `v9` for `v[tmp+1]`.
    pub operands: Option<String>,
}

impl EvalResult {
    /// `terms` must be resolved: one for each expression of `operands`, or a single term.
    pub(super) fn from_terms(resolver: &Resolver, terms: &[Term], operands: Option<&OperandSnippet>) -> EvalResult {
        let values = terms.iter().map(|&term| resolver.get_resolution(term).known());
        let term = terms[values.clone().position(|value| value.is_none()).unwrap_or(0)];
        EvalResult {
            value: resolver.build_value(term, true),
            operands: operands.map(|operands| operands.substitute_values(values)),
        }
    }
}

/// The results for a list of expressions.
#[derive(Debug)]
pub struct Evaluation {
    assembly: Assembly,
    parsed: ParsedList,
    /// All errors and warnings.
    pub diagnostics: Diagnostics,
}

impl Evaluation {
    fn new((mut assembly, mut parsed): (Assembly, ParsedList)) -> Evaluation {
        if parsed.terms.is_empty() {
            parsed.terms = std::mem::take(&mut parsed.assigned);
        }
        Evaluation { diagnostics: assembly.diagnostics(), assembly, parsed }
    }

    /// One result for each expression, in order. Assignments have none, unless there is no expression at all.
    pub fn results(&self) -> impl Iterator<Item = Result<Value, ResolveError>> {
        self.detailed_results().map(|result| result.value)
    }

    /// Like [`Evaluation::results`], but includes the substituted text of each operand snippet.
    pub fn detailed_results(&self) -> impl Iterator<Item = EvalResult> {
        self.assembly.units.iter().flat_map(|Unit { resolver, .. }| {
            self.parsed.terms.iter().enumerate().map(|(index, &term)| match self.parsed.operands.get(&index) {
                Some((snippet, terms)) => EvalResult::from_terms(resolver, terms, Some(snippet)),
                None => EvalResult { value: resolver.build_value(term, true), operands: None },
            })
        })
    }
}

/// Evaluates `expressions` and then the lines of `list`, as if appended to `file`. A name in `expressions` that the
/// file lacks is also looked up in its other forms, such as with a `.L` prefix.
///
/// ```
/// use mcexpr::asm::{self, Options, Source};
///
/// let file = Source::text("k.s", ".set .Lk.num_vgpr, 70");
/// let evaluation = asm::evaluate(Some(&file), &["alignto(k.num_vgpr, 8)"], None, &Options::default());
/// assert_eq!(evaluation.results().next().unwrap()?.known(), Some(72));
/// # Ok::<(), mcexpr::ResolveError>(())
/// ```
pub fn evaluate(file: Option<&Source>, expressions: &[&str], list: Option<&Source>, options: &Options) -> Evaluation {
    Evaluation::new(read_with_expressions(file, expressions, list, options, false))
}

/// Like [`evaluate`], but also returns the value of each node of the expressions and of the definitions that they use.
///
/// ```
/// use mcexpr::asm::{self, Options, Source};
///
/// let (_, trace) = asm::trace(Some(&Source::text("k.s", "a = 3\nb = a*2")), &["b"], None, &Options::default());
/// assert_eq!(trace.to_string(), "b = 6  (k.s:2)\n└─ * = 6\n   ├─ a = 3  (k.s:1)\n   └─ 2\n");
/// ```
pub fn trace(
    file: Option<&Source>,
    expressions: &[&str],
    list: Option<&Source>,
    options: &Options,
) -> (Evaluation, Trace) {
    let evaluation = Evaluation::new(read_with_expressions(file, expressions, list, options, true));
    let ParsedList { terms, operands, .. } = &evaluation.parsed;
    let list_terms = |(index, term)| operands.get(&index).map_or(std::slice::from_ref(term), |(_, terms)| terms);
    let roots = Vec::from_iter(terms.iter().enumerate().flat_map(list_terms).copied());
    let trace = evaluation.assembly.units.first().map_or_else(Trace::default, |Unit { resolver, sources, .. }| {
        // A predefined symbol and an alias have no source.
        let has_source = |origin: &Origin| origin.line > 0 || sources.file(*origin).starts_with("--");
        resolver.build_trace(&roots, |origin| {
            Some(origin).filter(has_source).map(|origin| format_location(sources.file(origin), origin.line, None))
        })
    });
    (evaluation, trace)
}

/// Reads `file` and appends `exprs`, whose names are looked up as in [`evaluate`]. The terms belong to the assembly's
/// only unit. Errors in `exprs` themselves are not reported.
pub(crate) fn read_with_exprs(
    file: Option<&Source>,
    exprs: &[&Expr],
    options: &Options,
    keeps_formulas: bool,
) -> (Assembly, Vec<Term>) {
    let mut terms = Vec::new();
    let assembly =
        read_symbols(file.unwrap_or(&Source::text("", "")), options, keeps_formulas, |mut units, diagnostics| {
            terms.clear();
            let [unit] = &mut units[..] else { return };
            let mut canonicalize = |name: &[u8]| {
                let user_name = str::from_utf8(name).ok()?;
                match fixed_point::find_canonical_name(user_name, std::iter::once(&**unit)) {
                    Ok(canonical) if !options.defsyms.iter().any(|binding| binding.name == user_name) => {
                        return Some(canonical.as_bytes().into());
                    }
                    Err(error @ ErrorKind::AmbiguousName { .. }) => diagnostics.push(error),
                    _ => {}
                }
                (!unit.resolver.is_defined(name) || unit.resolver.is_bound(name)).then(|| normalize_symbol(name).into())
            };
            // All names are looked up first, so that one expression's symbols are not taken for the file's.
            let canonical = Vec::from_iter(exprs.iter().map(|expr| expr.rename_symbols(&mut canonicalize)));
            terms.extend(canonical.iter().map(|expr| unit.resolver.add_expr(expr)));
            request_sizes(unit, &terms);
        });
    (assembly.require_single_gpu(), terms)
}

/// The terms belong to the assembly's only unit.
pub(crate) fn evaluate_terms(
    file: Option<&Source>,
    expressions: &[&str],
    list: Option<&Source>,
    options: &Options,
    keeps_formulas: bool,
) -> (Assembly, Vec<Term>) {
    let (assembly, parsed) = read_with_expressions(file, expressions, list, options, keeps_formulas);
    (assembly, parsed.terms)
}

fn read_with_expressions(
    file: Option<&Source>,
    expressions: &[&str],
    list: Option<&Source>,
    options: &Options,
    keeps_formulas: bool,
) -> (Assembly, ParsedList) {
    let empty_source = Source::text("", "");
    let expressions: Vec<Source> = expressions.iter().map(|text| Source::text("<expression>", text)).collect();
    let mut user_expressions = Vec::new();
    if file.is_some() {
        expressions.iter().for_each(|source| drop(read_list(source, |line| user_expressions.push(line.expr))));
    }
    let is_predefined = |name: &str| options.defsyms.iter().any(|binding| binding.name == name);
    let mut parsed = ParsedList::default();
    let assembly = read_symbols(file.unwrap_or(&empty_source), options, keeps_formulas, |mut units, diagnostics| {
        parsed = ParsedList::default();
        let [unit] = &mut units[..] else { return };
        for name in user_expressions.iter().flat_map(Expr::symbols).filter(|name| !is_predefined(name)) {
            if let Err(error) = define_name_alias(unit, &name) {
                diagnostics.push(error);
            }
        }
        expressions.iter().chain(list).for_each(|source| add_list(unit, source, &mut parsed));
        if file.is_some() {
            request_sizes(unit, &parsed.terms);
        }
    });
    (assembly.require_single_gpu(), parsed)
}
