//! Collects the expression of each field of a file, compactly enough to include the literal ones.

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::Options;
use super::assembly::Assembly;
use super::builder::parse_info_value;
use super::fixed_point::read_to_fixed_point;
use super::lex::{Block, Directive, Line, LineKind, LineResult, parse_function_type, parse_single_name};
use super::reader::{Consumer, Context, ParsedExpression, ReadRequest, Skippable, Statement};
use super::rewrite::TextKind;
use crate::equiv::normalize_symbol;
use crate::expr::{Expr, Node};
use crate::ir::Quantity;
use crate::names::strip_local_prefix;
use crate::resolver::Term;
use crate::source::Source;
use crate::target::descriptor::Field;
use crate::text::text_of;

/// The section in which Mesa's kernels list their register settings as data.
const CONFIG_SECTION: &[u8] = b".AMDGPU.config";

/// Options for [`forms_with`](super::forms_with).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FormOptions {
    /// Whether to include comments, descriptor fields and assignments that are a number.
    pub includes_literals: bool,
    /// Whether to use the names that all LLVM releases share; see [`Expr::normalize_symbols`].
    pub normalizes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum FormExpr {
    Number(i64),
    Other(Box<Expr>),
}

/// One field. `kernel` and `field` index [`FormTable::names`].
#[derive(Clone, Debug)]
pub(crate) struct FormRecord {
    pub kernel: Option<u32>,
    pub field: u32,
    pub kind: TextKind,
    pub term: Term,
    expr: FormExpr,
}

impl FormRecord {
    pub fn to_expr(&self, normalizes: bool) -> Expr {
        match &self.expr {
            &FormExpr::Number(number) => number.into(),
            FormExpr::Other(expr) if normalizes => expr.normalize_symbols(),
            FormExpr::Other(expr) => Expr::clone(expr),
        }
    }

    /// The names in the expression, as the file spells them.
    pub fn symbols(&self) -> impl Iterator<Item = &[u8]> {
        let expr = if let FormExpr::Other(expr) = &self.expr { Some(expr) } else { None };
        expr.into_iter().flat_map(|expr| expr.symbol_bytes())
    }

    /// Whether the normalized expressions are equal.
    pub fn has_same_expr(&self, other: &FormRecord) -> bool {
        self.expr == other.expr || self.to_expr(true) == other.to_expr(true)
    }
}

/// The fields of one unit, in source order.
#[derive(Debug, Default)]
pub(crate) struct FormTable {
    pub names: IndexSet<Box<str>, RandomState>,
    pub records: Vec<FormRecord>,
    /// Whether a field is missing, because it is under a condition that cannot be evaluated.
    pub has_speculative_fields: bool,
    options: FormOptions,
    /// The function that the current lines describe.
    function: Option<u32>,
    /// Whether a directive has declared a function. Until then, labels are treated as function names.
    has_declarations: bool,
}

/// Returns a table for each unit of `source`.
pub(crate) fn read_form_tables(
    source: &Source,
    options: &Options,
    form_options: FormOptions,
    keeps_formulas: bool,
) -> (Assembly, Vec<FormTable>) {
    let request = ReadRequest { keeps_formulas, ..ReadRequest::new(source, options) };
    let create_table = || FormTable { options: form_options, ..FormTable::default() };
    Assembly::from_pass(read_to_fixed_point(request, create_table, |_| {}))
}

impl Consumer for FormTable {
    fn try_skip(&mut self, context: &mut Context<'_>, text: Skippable<'_>) -> bool {
        if let Skippable::Statement(LineKind::Flag(field, is_set)) = text {
            self.add_flag(context, field, is_set);
        }
        !matches!(text, Skippable::Statement(LineKind::Field(_) | LineKind::Info(_) | LineKind::OtherInfo))
    }

    fn consume(&mut self, context: &mut Context<'_>, line: Line<'_>, statement: Statement<'_>) -> LineResult {
        let mut declare_function =
            |name: &[u8]| (self.function, self.has_declarations) = (Some(self.intern_function(name)), true);
        match statement {
            Statement::Directive(Directive::Type) => {
                parse_function_type(line.rest()).iter().for_each(|name| declare_function(name))
            }
            Statement::Open(Block::Descriptor) | Statement::Directive(Directive::HsaKernel) => {
                declare_function(&parse_single_name(line.text, line.rest())?)
            }
            Statement::Label(name)
                if !self.has_declarations && !name.starts_with(b".L") && context.sections.is_code() =>
            {
                self.function = Some(self.intern_function(name))
            }
            Statement::Assignment { name, value } => {
                let name = if self.options.normalizes { normalize_symbol(name) } else { name.into() };
                let function = Quantity::split_symbol(&name).map(|(function, _)| function);
                let field = &name[function.map_or(0, |function| function.len() + 1)..];
                let function = function.map(|function| function.strip_prefix(b".L").unwrap_or(function));
                self.add_form(context, line, value, TextKind::Assignments, function, field);
            }
            Statement::Field(_) | Statement::Entry(Block::CodeHeader) => {
                let value = context.parse_value(line);
                self.add_form(context, line, value, TextKind::Descriptors, None, &line.word().to_ascii_lowercase());
            }
            Statement::Flag(field, is_set) => self.add_flag(context, field, is_set),
            Statement::Info(quantity) => {
                let value = parse_info_value(context, line, quantity);
                // LLVM 19 and earlier print `NumSgprs`.
                let is_renamed = self.options.normalizes && quantity == Some(Quantity::Sgprs);
                let label = if is_renamed { b"TotalNumSgprs" } else { line.word() };
                self.add_form(context, line, value, TextKind::Comments, None, label);
            }
            Statement::Directive(Directive::Data(width)) => {
                context.for_each_data_operand(line, Some(width), |context, value| {
                    // Skip address data, which is unrelated to resource usage and dominates the debug sections.
                    let formula = context.formula();
                    if formula.nodes().iter().any(|node| matches!(node, Node::Call { .. }))
                        || formula.name_ids().any(|name| context.unit.resolver.is_assigned(name))
                        || context.sections.name() == CONFIG_SECTION
                    {
                        self.add_form(context, line, value, TextKind::Data, None, &line.word().to_ascii_lowercase());
                    }
                })?
            }
            _ => {}
        }
        Ok(())
    }
}

impl FormTable {
    pub fn get_name(&self, index: u32) -> &str {
        &self.names[index as usize]
    }

    pub fn intern_name(&mut self, name: &str) -> u32 {
        self.names.get_index_of(name).unwrap_or_else(|| self.names.insert_full(name.into()).0) as u32
    }

    fn intern_function(&mut self, name: &[u8]) -> u32 {
        let name = text_of(name);
        self.intern_name(if self.options.normalizes { strip_local_prefix(&name) } else { &name })
    }

    fn add_flag(&mut self, context: &Context<'_>, field: Field, is_set: bool) {
        if context.speculation_cause().is_some() {
            self.has_speculative_fields = true;
        } else if self.options.includes_literals {
            let (field, number) = (self.intern_name(field.directive()), i64::from(is_set));
            let (kind, term, expr) = (TextKind::Descriptors, Term::Number(number), FormExpr::Number(number));
            self.records.push(FormRecord { kernel: self.function, field, kind, term, expr });
        }
    }

    /// `value` must be the last parsed expression. Comments and descriptors belong to the current function.
    fn add_form(
        &mut self,
        context: &Context<'_>,
        line: Line<'_>,
        value: ParsedExpression,
        kind: TextKind,
        function: Option<&[u8]>,
        field: &[u8],
    ) {
        self.has_speculative_fields |= context.speculation_cause().is_some();
        let span = value.span.filter(|_| self.options.includes_literals || !context.formula().is_literal());
        let expr = span.and_then(|span| match *context.formula().nodes() {
            [Node::Number(number)] => Some(FormExpr::Number(number)),
            _ => Some(FormExpr::Other(Box::new(Expr::parse_prefix(&line.text[..span.end], span.start).ok()?.0))),
        });
        if let Some(expr) = expr {
            let kernel = match kind {
                TextKind::Comments | TextKind::Descriptors => self.function,
                TextKind::Assignments | TextKind::Data => function.map(|name| self.intern_function(name)),
            };
            let field = self.intern_name(&text_of(field));
            self.records.push(FormRecord { kernel, field, kind, term: value.term, expr });
        }
    }
}
