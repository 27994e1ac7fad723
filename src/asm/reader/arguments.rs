//! The parameters of a macro and the arguments of a call, split as llvm-mc splits them.

use smallvec::SmallVec;

use super::body::{Argument, Parameter};
use super::context::Context;
use crate::asm::lex::{LineError, LineResult, parse_name_operand, parse_string_operand, strip_comment};
use crate::diagnostic::{ErrorKind, InputLimit};
use crate::expr::token::{self, skip_whitespace};
use crate::resolver::UnknownCause;
use crate::text::truncate_for_message;

fn skip_optional_comma(text: &[u8]) -> &[u8] {
    let text = skip_whitespace(text);
    text.strip_prefix(b",").map_or(text, skip_whitespace)
}

/// Parses the parameter list after a macro's name: `a, b=1 c:req d:vararg`.
pub(super) fn parse_parameters(line: &[u8], list: &[u8]) -> LineResult<Vec<Parameter>> {
    let (mut parameters, mut names) = (Vec::<Parameter>::new(), foldhash::HashSet::default());
    let mut rest = skip_optional_comma(list);
    while !token::is_statement_end(rest) {
        if parameters.last().is_some_and(|last| last.is_vararg) {
            return Err(LineError::at(line, rest, ErrorKind::Expected("no parameter after a `:vararg` one")));
        }
        if parameters.len() == InputLimit::MACRO_PARAMETERS {
            return Err(LineError::at(line, rest, ErrorKind::Limit(InputLimit::MacroParameters)));
        }
        let (name, mut after) = parse_name_operand(line, rest)?;
        let mut parameter = Parameter::new(&name);
        if !names.insert(name) {
            return Err(LineError::at(line, rest, ErrorKind::Duplicate(truncate_for_message(&parameter.name))));
        }
        if let Some(qualifier) = after.strip_prefix(b":").map(skip_whitespace) {
            let (word, tail) = qualifier.split_at(token::scan_word_length(qualifier));
            (parameter.is_required, parameter.is_vararg) =
                (word.eq_ignore_ascii_case(b"req"), word.eq_ignore_ascii_case(b"vararg"));
            if !parameter.is_required && !parameter.is_vararg {
                return Err(LineError::at(line, qualifier, ErrorKind::Expected("`req` or `vararg`")));
            }
            after = skip_whitespace(tail);
        }
        if let Some(default) = after.strip_prefix(b"=") {
            (parameter.default, after) = parse_standard_argument(line, skip_whitespace(default))?;
        }
        parameters.push(parameter);
        rest = skip_optional_comma(after);
    }
    Ok(parameters)
}

/// The length of the operator at the start of `text`. `%` is excluded: after whitespace it starts a new argument.
fn scan_operator_length(text: &[u8]) -> Option<usize> {
    match text {
        [b'/', b'/', ..] => None,
        [b'=' | b'!' | b'<' | b'>', b'=', ..] => Some(2),
        [b'.', next, ..] if token::is_name_byte(*next) => None,
        [b'+' | b'-' | b'~' | b'/' | b'*' | b'.' | b'=' | b'|' | b'^' | b'&' | b'!' | b'<' | b'>', ..] => Some(1),
        _ => None,
    }
}

/// Returns one argument and the rest. A comma or whitespace ends it, except inside parentheses. Whitespace next to an
/// operator is dropped, and strings are unquoted.
fn parse_standard_argument<'l>(line: &[u8], start: &'l [u8]) -> LineResult<(Argument, &'l [u8])> {
    // Fast path for a single word.
    if let (word @ [_, ..], rest @ ([] | [b',', ..])) = start.split_at(token::scan_word_length(start)) {
        return Ok((Some(SmallVec::from_slice(word)), rest));
    }
    let (mut rest, mut text, mut depth) = (start, SmallVec::new(), 0);
    loop {
        if rest.starts_with(b"=") && scan_operator_length(rest) == Some(1) {
            return Err(LineError::at(line, rest, ErrorKind::Expected("a parameter's name before `=`")));
        }
        if depth == 0 {
            let trimmed = skip_whitespace(rest);
            if let Some(length) = scan_operator_length(trimmed) {
                text.extend_from_slice(&trimmed[..length]);
                rest = skip_whitespace(&trimmed[length..]);
                continue;
            }
            if trimmed.len() < rest.len() || rest.starts_with(b",") {
                break;
            }
        }
        if token::is_statement_end(rest) {
            break;
        }
        if rest.starts_with(b"\"") {
            let (inside, after) = parse_string_operand(line, rest)?;
            text.extend_from_slice(inside);
            rest = after;
            continue;
        }
        depth = match rest[0] {
            b'(' => depth + 1,
            b')' if depth > 0 => depth - 1,
            _ => depth,
        };
        let character = token::parse_character(rest).ok().map(|(after, _)| rest.len() - after.len());
        let length = character.or(scan_operator_length(rest)).unwrap_or_else(|| token::scan_word_length(rest).max(1));
        text.extend_from_slice(&rest[..length]);
        rest = &rest[length..];
    }
    if depth > 0 {
        return Err(LineError::at(line, start, ErrorKind::Expected("balanced parentheses in this argument")));
    }
    Ok(((rest.len() < start.len()).then_some(text), rest))
}

/// Parses the `<text>` argument of `.altmacro`, in which `!` escapes the next byte.
fn parse_angle_argument(text: &[u8]) -> Option<(Argument, &[u8])> {
    let (mut rest, mut inside) = (text.strip_prefix(b"<")?, SmallVec::new());
    loop {
        match rest {
            [b'>', after @ ..] => return Some((Some(inside), after)),
            [b'!', byte, after @ ..] | [byte, after @ ..] => {
                inside.push(*byte);
                rest = after;
            }
            [] => return None,
        }
    }
}

/// Parses `name=` at the start of `text`, and returns the name and the rest.
fn parse_keyword(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (rest, name) = token::parse_bare_name(text).ok()?;
    let value = skip_whitespace(rest).strip_prefix(b"=").filter(|value| !value.starts_with(b"="))?;
    Some((name, skip_whitespace(value)))
}

/// Parses `list`: one argument for each of `macro_parameters`, or any number for `.irp`. Logs the error on failure.
pub(super) fn parse_arguments(
    context: &mut Context<'_>,
    altmacro: bool,
    macro_parameters: Option<&[Parameter]>,
    line: &[u8],
    list: &[u8],
) -> Result<Vec<Argument>, UnknownCause> {
    let parameters = macro_parameters.unwrap_or_default();
    let mut arguments: Vec<Argument> = vec![None; parameters.len()];
    let (mut rest, mut saw_keyword) = (list, false);
    for position in 0.. {
        let mut fail = |at, kind| Err(context.fail(line, LineError::at(line, at, kind)));
        let (index, value) = match parse_keyword(rest) {
            _ if position == parameters.len() && position > 0 => {
                return fail(rest, ErrorKind::TooManyArguments(position));
            }
            Some((name, value)) => match parameters.iter().position(|parameter| *parameter.name == *name) {
                Some(index) => (index, value),
                None => return fail(rest, ErrorKind::UnknownParameter(truncate_for_message(name))),
            },
            None if saw_keyword => return fail(rest, ErrorKind::Expected("a keyword argument after another")),
            None => (position, rest),
        };
        saw_keyword = value.len() < rest.len();
        // As in llvm-mc, `:vararg` applies by position, even to a keyword argument.
        let is_vararg = parameters.get(position).is_some_and(|parameter| parameter.is_vararg);
        let (argument, after) = parse_argument(context, altmacro, line, value, is_vararg)?;
        if argument.is_some() {
            if macro_parameters.is_some() && parameters.is_empty() {
                return Err(context.fail(line, LineError::at(line, list, ErrorKind::TooManyArguments(0))));
            }
            arguments.resize(arguments.len().max(index + 1), None);
            arguments[index] = argument;
        }
        if token::is_statement_end(skip_whitespace(after)) {
            break;
        }
        rest = skip_optional_comma(after);
    }
    for (parameter, argument) in parameters.iter().zip(&mut arguments).filter(|(_, argument)| argument.is_none()) {
        if parameter.is_required {
            return Err(context.fail(line, ErrorKind::MissingArgument(truncate_for_message(&parameter.name)).into()));
        }
        argument.clone_from(&parameter.default);
    }
    Ok(arguments)
}

fn parse_argument<'l>(
    context: &mut Context<'_>,
    altmacro: bool,
    line: &'l [u8],
    text: &'l [u8],
    is_vararg: bool,
) -> Result<(Argument, &'l [u8]), UnknownCause> {
    match text {
        [b'%', expression @ ..] if altmacro => {
            let (value, rest) = context.evaluate_absolute_prefix(line, expression)?;
            Ok((Some(itoa::Buffer::new().format(value).as_bytes().into()), rest))
        }
        _ if altmacro && let Some(argument) = parse_angle_argument(text) => Ok(argument),
        _ if is_vararg => Ok((Some(SmallVec::from_slice(strip_comment(text))).filter(|rest| !rest.is_empty()), &[])),
        _ => parse_standard_argument(line, text).map_err(|error| context.fail(line, error)),
    }
}
