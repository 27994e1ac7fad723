//! The table of macros, and the lines that open a body: `.macro`, `.rept`, `.irp` and `.irpc`.

use std::cell::Cell;
use std::rc::Rc;

use foldhash::HashMap;

use super::arguments;
use super::body::{Body, Parameter};
use super::capture::BodyKind;
use super::context::Context;
use super::expansion_budget::ARGUMENT_COST;
use crate::asm::lex::{Directive, Line, LineError, LineResult, parse_name_and_comma, parse_name_operand};
use crate::diagnostic::ErrorKind;
use crate::resolver::UnknownCause;
use crate::text::truncate_for_message;

pub(super) struct Macro {
    pub parameters: Vec<Parameter>,
    pub body: Body,
    /// The number of calls to this macro: the value of `\+`.
    pub call_count: Cell<u64>,
    /// Set if the macro was defined speculatively, so that the assembler may use a different body.
    pub speculation: Option<UnknownCause>,
    pub is_expanding_speculatively: Cell<bool>,
}

#[derive(Default)]
pub(super) struct MacroTable {
    by_name: HashMap<Box<[u8]>, Rc<Macro>>,
    /// A Bloom filter over the macro names, which rejects most instruction mnemonics without hashing them.
    name_filter: u64,
    /// The number of calls to all macros: the value of `\@`.
    pub call_count: u64,
    pub altmacro: bool,
}

fn compute_filter_bit(name: &[u8]) -> u64 {
    1 << ((name.len() * 29 + name.last().map_or(0, |&last| usize::from(last))) % 64)
}

impl MacroTable {
    pub fn is_empty(&self) -> bool {
        self.name_filter == 0
    }

    #[inline(always)]
    pub fn get(&self, name: &[u8]) -> Option<Rc<Macro>> {
        let may_exist = !self.is_empty() && self.name_filter & compute_filter_bit(name) != 0;
        if may_exist { self.by_name.get(name).cloned() } else { None }
    }

    pub fn names(&self) -> impl Iterator<Item = &[u8]> {
        self.by_name.keys().map(|name| &**name)
    }

    pub fn define(
        &mut self,
        name: Box<[u8]>,
        parameters: Vec<Parameter>,
        body: Body,
        speculation: Option<UnknownCause>,
    ) {
        self.name_filter |= compute_filter_bit(&name);
        let defined = Macro {
            parameters,
            body,
            call_count: Cell::new(0),
            speculation,
            is_expanding_speculatively: Cell::new(false),
        };
        self.by_name.insert(name, Rc::new(defined));
    }

    pub fn purge(&mut self, line: Line<'_>) -> LineResult {
        let (name, _) = parse_name_operand(line.text, line.rest())?;
        let unknown = || LineError::at(line.text, line.rest(), ErrorKind::UnknownMacro(truncate_for_message(&name)));
        self.by_name.remove(&*name).map(drop).ok_or_else(unknown)
    }

    /// Parses the directive on `line` that opens a body. Logs any error.
    pub fn parse_body_header(&self, context: &mut Context<'_>, directive: Directive, line: Line<'_>) -> BodyKind {
        let (text, operands) = (line.text, line.rest());
        let repetition = match directive {
            Directive::Macro => {
                let header = self.parse_macro_header(text, operands);
                return header.map_err(|error| context.fail(text, error)).unwrap_or(BodyKind::Discard);
            }
            Directive::Repeat => context.evaluate_absolute(text, operands).and_then(|count| match count.try_into() {
                Ok(count) => Ok(BodyKind::Repeat(count)),
                Err(_) => Err(context.fail(text, LineError::at(text, operands, ErrorKind::NegativeCount(count)))),
            }),
            _ => self.parse_irp_header(context, directive, text, operands),
        };
        repetition.unwrap_or_else(BodyKind::Speculative)
    }

    fn parse_macro_header(&self, line: &[u8], operands: &[u8]) -> LineResult<BodyKind> {
        let (name, list) = parse_name_operand(line, operands)?;
        let parameters = arguments::parse_parameters(line, list)?;
        if self.get(&name).is_some_and(|existing| existing.speculation.is_none()) {
            return Err(LineError::at(line, operands, ErrorKind::Duplicate(truncate_for_message(&name))));
        }
        Ok(BodyKind::Macro(name.into(), parameters))
    }

    fn parse_irp_header(
        &self,
        context: &mut Context<'_>,
        directive: Directive,
        line: &[u8],
        operands: &[u8],
    ) -> Result<BodyKind, UnknownCause> {
        let (name, list) = parse_name_and_comma(line, operands).map_err(|error| context.fail(line, error))?;
        let mut values = arguments::parse_arguments(context, self.altmacro, None, line, list)?;
        if directive == Directive::ForEachCharacter {
            let [Some(text)] = &values[..] else {
                return Err(context.fail(line, LineError::at(line, list, ErrorKind::Expected("one word or string"))));
            };
            if !context.consume_budget(text.len() as u64 * ARGUMENT_COST) {
                return Err(UnknownCause::Error);
            }
            values = text.iter().map(|&byte| Some([byte][..].into())).collect();
        }
        Ok(BodyKind::ForEach(Parameter::new(&name), values))
    }
}
