//! Operator-precedence parser with an explicit stack. `grammar/expr.pest` specifies the same language.

use std::ops::ControlFlow;

use super::functions::Function;
use super::node::{Node, Offset, Specifier, SymbolId};
use super::operators::{BinaryOp, UnaryOp};
use super::token::{self, skip_whitespace};
use super::{ParseError, ParseErrorKind};
use crate::text::truncate_for_message;

/// Keeps the memory for simplifying and printing one expression well under 1 GiB.
pub(super) const MAX_NODES: usize = 5_000_000;

/// Interns symbol names during parsing.
pub(crate) trait Scope {
    fn intern_symbol(&mut self, name: &[u8]) -> SymbolId;
}

/// An operator or bracket whose operand is still being parsed.
#[derive(Clone, Copy, Debug)]
enum PendingOperator {
    Unary(UnaryOp),
    Binary(BinaryOp, Offset),
    /// A bracket or a call. `first_node` is the index at which its current operand begins.
    Bracket {
        closer: u8,
        function: Option<Function>,
        operands: u32,
        first_node: u32,
        at: Offset,
    },
}

/// Reuses the operator stack between parses, to avoid allocation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parser {
    stack: Vec<PendingOperator>,
}

/// The error is boxed, so that the hot path returns in registers.
type ParseResult<T> = Result<T, Box<ParseError>>;

/// Creates an error that spans the first word or byte of `rest`, a suffix of `text`.
#[cold]
fn make_error(text: &[u8], rest: &[u8], kind: impl Into<ParseErrorKind>) -> Box<ParseError> {
    let start = text.len() - rest.len();
    let length = token::scan_word_length(rest).max(1).min(rest.len());
    Box::new(ParseError { kind: kind.into(), span: start..start + length })
}

fn compute_offset(text: &[u8], rest: &[u8]) -> Offset {
    Offset((text.len() - rest.len()) as u32)
}

/// Fails unless `text[end..]` contains only whitespace and comments.
#[inline(always)]
pub(crate) fn expect_end(text: &[u8], end: usize) -> ParseResult<()> {
    let rest = skip_whitespace(&text[end..]);
    if token::is_statement_end(rest) { Ok(()) } else { Err(make_error(text, rest, ParseErrorKind::ExpectedOperator)) }
}

impl Parser {
    /// Parses the expression at `text[start..]` into `nodes`, which is cleared first, and returns its end offset.
    /// Trailing text is not checked.
    #[inline(always)]
    pub fn parse(
        &mut self,
        text: &[u8],
        start: usize,
        nodes: &mut Vec<Node>,
        scope: &mut impl Scope,
    ) -> ParseResult<usize> {
        self.stack.clear();
        nodes.clear();
        let mut rest = &text[start..];
        loop {
            rest = self.parse_operand(text, rest, nodes, scope)?;
            match self.parse_operator(text, rest, nodes)? {
                ControlFlow::Continue(after) => rest = after,
                ControlFlow::Break(end) => return Ok(end),
            }
        }
    }

    fn open_bracket(&mut self, closer: u8, function: Option<Function>, at: Offset, nodes: &[Node]) {
        self.stack.push(PendingOperator::Bracket { closer, function, operands: 1, first_node: nodes.len() as u32, at });
    }

    /// Parses prefix operators, opening brackets and one leaf, and returns the remaining input.
    fn parse_operand<'t>(
        &mut self,
        text: &[u8],
        mut rest: &'t [u8],
        nodes: &mut Vec<Node>,
        scope: &mut impl Scope,
    ) -> ParseResult<&'t [u8]> {
        loop {
            rest = skip_whitespace(rest);
            if nodes.len() + self.stack.len() >= MAX_NODES {
                return Err(make_error(text, rest, ParseErrorKind::TooLarge));
            }
            let (after, leaf) = match *rest {
                [b'0'..=b'9', ..] if let Ok((after, value)) = token::parse_short_decimal(rest) => {
                    (after, Node::Number(value))
                }
                [b'(', ref inside @ ..] => {
                    self.open_bracket(b')', None, compute_offset(text, rest), nodes);
                    rest = inside;
                    continue;
                }
                _ if let Ok((after, name)) = token::parse_bare_name(rest) => match skip_whitespace(after) {
                    [b'(', inside @ ..] => {
                        let unknown =
                            || make_error(text, rest, ParseErrorKind::UnknownFunction(truncate_for_message(name)));
                        let function = Function::from_name(name).ok_or_else(unknown)?;
                        self.open_bracket(b')', Some(function), compute_offset(text, rest), nodes);
                        rest = inside;
                        continue;
                    }
                    _ if name == b"." => (after, Node::CurrentAddress),
                    [b'@', ..] => parse_relocation(text, after, name, scope)?,
                    _ => (after, Node::Symbol(scope.intern_symbol(name))),
                },
                [b'0'..=b'9' | b'.' | b'\'' | b'"', ..] => parse_uncommon_leaf(text, rest, scope)?,
                _ => {
                    rest = self.parse_prefix_operator(text, rest, nodes)?;
                    continue;
                }
            };
            nodes.push(leaf);
            return Ok(after);
        }
    }

    /// Pushes the prefix operator or `[` at the start of `rest`; any other byte is an error.
    fn parse_prefix_operator<'t>(&mut self, text: &[u8], rest: &'t [u8], nodes: &[Node]) -> ParseResult<&'t [u8]> {
        match (rest.first(), self.stack.last()) {
            (Some(b'['), _) => self.open_bracket(b']', None, compute_offset(text, rest), nodes),
            (Some(&byte), _) if let Some(op) = UnaryOp::from_byte(byte) => self.stack.push(PendingOperator::Unary(op)),
            (Some(b')'), Some(&PendingOperator::Bracket { function: Some(function), operands: 1, at, .. })) => {
                return Err(make_operand_count_error(text, function, 0, at));
            }
            _ => return Err(make_error(text, rest, ParseErrorKind::ExpectedOperand)),
        }
        Ok(&rest[1..])
    }

    /// Pops and emits the pending operators that bind at least as tightly as `precedence`.
    #[inline(always)]
    fn reduce(&mut self, precedence: u8, nodes: &mut Vec<Node>) {
        loop {
            nodes.push(match self.stack.last() {
                Some(&PendingOperator::Unary(op)) => Node::Unary(op),
                Some(&PendingOperator::Binary(op, at)) if op.precedence() >= precedence => Node::Binary(op, at),
                _ => return,
            });
            self.stack.pop();
        }
    }

    /// Parses closing brackets and one operator or comma. Returns `Break(end)` at the end of the expression.
    #[inline(always)]
    fn parse_operator<'t>(
        &mut self,
        text: &[u8],
        mut rest: &'t [u8],
        nodes: &mut Vec<Node>,
    ) -> ParseResult<ControlFlow<usize, &'t [u8]>> {
        loop {
            let mut next = skip_whitespace(rest);
            if !matches!(next, [] | [b',' | b')', ..] | [b'/', b'/', ..]) {
                if let Some((op, length)) = BinaryOp::parse_prefix(next) {
                    self.reduce(op.precedence(), nodes);
                    self.stack.push(PendingOperator::Binary(op, compute_offset(text, next)));
                    return Ok(ControlFlow::Continue(&next[length..]));
                }
                if let [b'@', ..] = next {
                    rest = self.apply_specifier(text, next, nodes)?;
                    next = skip_whitespace(rest);
                }
            }
            self.reduce(0, nodes);
            let Some(PendingOperator::Bracket { closer, function, operands, first_node, at }) = self.stack.last_mut()
            else {
                return Ok(ControlFlow::Break(text.len() - rest.len()));
            };
            match *next {
                [b',', ref after @ ..] if function.is_some() => {
                    (*operands, *first_node) = (*operands + 1, nodes.len() as u32);
                    return Ok(ControlFlow::Continue(after.strip_prefix(b" ").unwrap_or(after)));
                }
                [byte, ref after @ ..] if byte == *closer => {
                    if let Some(function) = *function {
                        if !function.accepts_operand_count(*operands as usize) {
                            return Err(make_operand_count_error(text, function, *operands, *at));
                        }
                        nodes.push(Node::Call { function, operands: *operands, at: *at });
                    }
                    self.stack.pop();
                    rest = after;
                }
                _ if token::is_statement_end(next) || matches!(next, [b')' | b']', ..]) => {
                    let kind = ParseErrorKind::Unclosed(char::from(*closer));
                    return Err(make_error(text, &text[at.0 as usize..], kind));
                }
                _ => return Err(make_error(text, next, ParseErrorKind::ExpectedOperator)),
            }
        }
    }

    /// Applies a specifier to each symbol of the preceding expression, as in `(f+4)@rel32@lo`.
    #[cold]
    fn apply_specifier<'t>(&mut self, text: &[u8], at_sign: &'t [u8], nodes: &mut Vec<Node>) -> ParseResult<&'t [u8]> {
        let (rest, specifier) = parse_specifier(text, at_sign)?;
        self.reduce(0, nodes);
        let first = match self.stack.last() {
            Some(&PendingOperator::Bracket { first_node, .. }) => first_node as usize,
            _ => 0,
        };
        let operand = &mut nodes[first..];
        if operand.iter().any(|node| matches!(node, Node::Relocation(..)))
            || operand.iter().all(|node| node.symbol().is_none())
        {
            return Err(make_error(text, at_sign, ParseErrorKind::MisplacedSpecifier));
        }
        for node in operand {
            *node = node.symbol().map_or(*node, |symbol| Node::Relocation(symbol, specifier));
        }
        Ok(rest)
    }
}

#[cold]
fn make_operand_count_error(text: &[u8], function: Function, found: u32, at: Offset) -> Box<ParseError> {
    let kind = ParseErrorKind::OperandCount { function: function.name(), found: found as usize };
    make_error(text, &text[at.0 as usize..], kind)
}

/// Parses a quoted name, a character, a numbered label, or a number that is not a short decimal.
#[inline(never)]
fn parse_uncommon_leaf<'t>(text: &[u8], start: &'t [u8], scope: &mut impl Scope) -> ParseResult<(&'t [u8], Node)> {
    let to_error = |error| make_error(text, start, error);
    if start.starts_with(b"\"") {
        let (rest, name) = token::parse_name(start).map_err(to_error)?;
        return if skip_whitespace(rest).starts_with(b"@") {
            parse_relocation(text, rest, &name, scope)
        } else {
            Ok((rest, Node::Symbol(scope.intern_symbol(&name))))
        };
    }
    let (rest, value) =
        if start.starts_with(b"'") { token::parse_character(start) } else { token::parse_number(start) }
            .map_err(to_error)?;
    let is_digits = start[..start.len() - rest.len()].iter().all(u8::is_ascii_digit);
    Ok(match rest {
        [direction @ (b'f' | b'b'), after @ ..] if is_digits && token::scan_word_length(after) == 0 => {
            (after, Node::NumberedLabel { number: value as u64, forward: *direction == b'f' })
        }
        _ => (rest, Node::Number(value)),
    })
}

/// Parses the specifier at the start of `rest`, and applies it to the symbol `name`.
#[cold]
fn parse_relocation<'t>(
    text: &[u8],
    rest: &'t [u8],
    name: &[u8],
    scope: &mut impl Scope,
) -> ParseResult<(&'t [u8], Node)> {
    let (rest, specifier) = parse_specifier(text, skip_whitespace(rest))?;
    Ok((rest, Node::Relocation(scope.intern_symbol(name), specifier)))
}

fn parse_specifier<'t>(text: &[u8], at_sign: &'t [u8]) -> ParseResult<(&'t [u8], Specifier)> {
    let start = &at_sign[1..];
    let found = token::parse_specifier(start).ok().and_then(|(rest, name)| Some((rest, Specifier::from_name(name)?)));
    found.ok_or_else(|| make_error(text, start, ParseErrorKind::UnknownSpecifier))
}
