//! The recorded result of a condition, which explains why lines were skipped.

use std::fmt;

use serde::Serialize;

use super::context::Context;
use crate::asm::lex::{Directive, Line, LineKind, Predicate, strip_comment};
use crate::expr::{Function, token};
use crate::ir::SourceLocation;
use crate::resolver::Resolution;
use crate::text::truncate_for_message;

/// The maximum number of symbols recorded for one condition.
const MAX_CONDITION_SYMBOLS: usize = 20;

/// A condition and its result. It prints as "`.if n > 4` at k.s:3 is false, with n = 2".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ConditionResult {
    /// The file and line of the directive.
    #[serde(flatten)]
    pub location: SourceLocation,
    /// The directive and its operands after macro substitution.
    pub text: String,
    /// The result. A true condition skips the branches that follow its own.
    #[serde(rename = "holds")]
    pub is_true: bool,
    /// The symbols in the condition, with their values at that line.
    pub symbols: Vec<ConditionSymbol>,
}

/// A symbol in a condition.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ConditionSymbol {
    /// The name.
    pub name: String,
    /// `None` for a label, an undefined symbol or any other symbol without a known value.
    pub value: Option<i64>,
}

impl ConditionResult {
    /// Records the condition on `line`, which has just been evaluated to `is_true`.
    #[cold]
    pub(super) fn new(context: &mut Context<'_>, line: Line<'_>, is_true: bool) -> ConditionResult {
        let compares_text = matches!(
            line.parts.kind,
            LineKind::Directive(Directive::If(Predicate::Blank(_) | Predicate::SameText(_) | Predicate::SameString(_)))
        );
        let mut symbols = Vec::<ConditionSymbol>::new();
        for (name, after) in token::scan_names(if compares_text { b"" } else { strip_comment(line.rest()) }) {
            let is_call = Function::from_name(&name).is_some() && token::skip_whitespace(after).starts_with(b"(");
            let (term, name) = (context.unit.resolver.lookup_term(&name), truncate_for_message(&name));
            if !is_call && symbols.len() < MAX_CONDITION_SYMBOLS && symbols.iter().all(|symbol| symbol.name != name) {
                let value = term.map(|term| context.resolve_now(term)).and_then(Resolution::known);
                symbols.push(ConditionSymbol { name, value });
            }
        }
        let location = context.unit.sources.get_location(context.position.line_origin());
        let text = truncate_for_message(strip_comment(line.statement())).replace('\t', " ");
        ConditionResult { location, text, is_true, symbols }
    }
}

impl fmt::Display for ConditionResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` at {} is {}", self.text, self.location, self.is_true)?;
        for (index, ConditionSymbol { name, value }) in self.symbols.iter().enumerate() {
            f.write_str(if index == 0 { ", with " } else { ", " })?;
            match value {
                Some(value) => write!(f, "{name} = {value}")?,
                None => write!(f, "no value for {name}")?,
            }
        }
        Ok(())
    }
}
