//! Expressions that are parsed once and evaluated at each visit of a line.

use crate::asm::error_log::ErrorLog;
use crate::asm::expression_list::EvalResult;
use crate::asm::fixed_point::canonicalize_expr;
use crate::asm::lex::{LineResult, strip_comment};
use crate::asm::reader::Context;
use crate::asm::snippet_lines::{ListItem, for_each_line};
use crate::asm::snippet_operands::OperandSnippet;
use crate::asm::unit::{Symbol, Unit};
use crate::diagnostic::{Diagnostics, ErrorKind};
use crate::expr::{Expr, Value, token};
use crate::ir::SourceMap;
use crate::resolver::{Origin, Term};
use crate::source::Source;
use crate::text::truncate_for_message;

#[derive(Clone)]
pub(super) struct Query {
    /// The input line from the start of its expression.
    text: Box<[u8]>,
    /// Text such as `v1` sets both `expr` and `operands`, and is an expression if the file defines that symbol. Text
    /// that is only valid after macro substitution sets neither.
    expr: Option<Expr>,
    operands: Option<OperandSnippet>,
}

/// Returns the well-formed lines of `lists` as queries, and the errors of the other lines.
pub(super) fn parse_queries<'s>(lists: impl Iterator<Item = &'s Source>) -> (Vec<Query>, Diagnostics) {
    let (mut sources, mut errors, mut queries) = (SourceMap::default(), ErrorLog::default(), Vec::new());
    for list in lists {
        let read = for_each_line(list, sources.add_source(list.clone()), |line, origin, item| {
            let start = |item: ListItem<'_>| match item.assignment {
                Some(_) => Err(ErrorKind::Expected("an expression, as an assignment would change the file").into()),
                None => Ok(item.start),
            };
            match item.and_then(start).and_then(|start| Query::parse(line, start)) {
                Ok(query) => queries.push(query),
                Err(error) => errors.add_error(error, origin),
            }
        });
        read.unwrap_or_else(|(error, origin)| errors.add_error(error, origin));
    }
    (queries, errors.to_diagnostics(&sources))
}

/// Evaluates the operands of the statement `line`, and reports an error if it has none that have a value.
pub(super) fn evaluate_statement(unit: &mut Unit, line: &[u8], origin: Origin) -> Option<EvalResult> {
    let mut statement = strip_comment(line).trim_ascii();
    let split_word = |text| <[u8]>::split_at(text, token::scan_word_length(text));
    while let ([_, ..], [b':', rest @ ..]) = split_word(statement) {
        statement = rest.trim_ascii_start();
    }
    let (word, rest) = split_word(statement);
    let is_assignment = [&b".set"[..], b".equ", b".equiv"].iter().any(|name| word.eq_ignore_ascii_case(name));
    let expression = match rest.trim_ascii_start() {
        [b'=', value @ ..] => Some(value),
        operands if is_assignment => memchr::memchr(b',', operands).map(|comma| &operands[comma + 1..]),
        operands => word.starts_with(b".").then_some(operands),
    };
    let (expr, operands) = match expression {
        Some(text) => (Expr::parse_from(text, 0).ok(), None),
        None => (None, OperandSnippet::parse_instruction(statement)),
    };
    if expr.is_none() && operands.is_none() {
        unit.errors.add_error(ErrorKind::Expected("a line with a register operand or an expression"), origin);
        return None;
    }
    Some(Query { text: Box::default(), expr, operands }.evaluate_substituted(unit, origin))
}

/// Evaluates the assigned symbols whose name `filter` accepts, with what is defined so far.
pub(super) fn evaluate_symbols(unit: &mut Unit, filter: &dyn Fn(&[u8]) -> bool, origin: Origin) -> Vec<Symbol> {
    let (ids, resolver) = (unit.resolver.assigned_names().to_vec(), &mut unit.resolver);
    let evaluate = |id| {
        let name = Some(resolver.name(id)).filter(|name| filter(name))?;
        if let Some(value) = resolver.known_value(id) {
            return Some(Symbol { name, value: Ok(Value::Known(value)) });
        }
        let formula = resolver.make_symbol_formula(&name);
        let term = resolver.add_anonymous(&formula, || origin);
        resolver.request(term);
        Some(Symbol { name, value: resolver.build_value(term, true) })
    };
    ids.into_iter().filter_map(evaluate).collect()
}

impl Query {
    fn parse(line: &[u8], start: usize) -> LineResult<Query> {
        let text = &line[start..];
        match (Expr::parse_from(line, start), OperandSnippet::parse(line, start)) {
            (Err(error), None) if !strip_comment(text).contains(&b'\\') => Err(Box::new(error).into()),
            (expr, operands) => Ok(Query { text: text.into(), expr: expr.ok(), operands }),
        }
    }

    /// Replaces the query's symbol names with their canonical names in `unit`.
    pub fn canonicalize_names(&self, unit: &Unit) -> Query {
        Query { expr: self.expr.as_ref().map(|expr| canonicalize_expr(expr, std::iter::once(unit))), ..self.clone() }
    }

    /// Evaluates the query at the current line. Reports an error and returns `None` if it is malformed after macro
    /// substitution.
    pub fn evaluate(&self, context: &mut Context<'_>, origin: Origin) -> Option<EvalResult> {
        let substituted = context.substitute_arguments(&self.text);
        let parsed = substituted.as_deref().map(|text| Query::parse(text, 0));
        let query = parsed.as_ref().map_or(Some(self), |parsed| parsed.as_ref().ok());
        let well_formed = query.filter(|query| query.expr.is_some() || query.operands.is_some());
        if well_formed.is_none() {
            let text = truncate_for_message(substituted.as_deref().unwrap_or(&self.text));
            context.unit.errors.add_error(ErrorKind::MalformedAtLine(text), origin);
        }
        Some(well_formed?.evaluate_substituted(&mut context.unit, origin))
    }

    fn evaluate_substituted(&self, unit: &mut Unit, origin: Origin) -> EvalResult {
        let resolver = &mut unit.resolver;
        let has_symbols = |expr: &Expr| expr.symbols().all(|name| resolver.is_defined(name.as_bytes()));
        let operands = self.operands.as_ref().filter(|_| !self.expr.as_ref().is_some_and(has_symbols));
        let resolve_expr = |expr| {
            let formula = resolver.intern_expr(expr);
            let term = resolver.add_anonymous(&formula, || origin);
            resolver.request(term);
            term
        };
        let terms: Vec<Term> =
            operands.map_or(self.expr.as_slice(), |snippet| &snippet.expressions).iter().map(resolve_expr).collect();
        EvalResult::from_terms(resolver, &terms, operands)
    }
}
