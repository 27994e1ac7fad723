//! Builds reported values from expressions and info comments, and evaluates them at the end of the file.

use crate::asm::lex::Line;
use crate::asm::reader::{Context, ParsedExpression};
use crate::expr::{self, Bounds, Node, SymbolId};
use crate::ir::{Function, Interval, Producer, Quantity, ReportedValue, ReportedValues, is_resource_symbol};
use crate::resolver::{Origin, Resolution, Resolver, Term};

/// The assumed upper bound of an unknown register count. `occupancy` truncates its operands to 32 bits, so an unbounded
/// count would give no bound on the result.
const MAX_ASSUMED_COUNT: i64 = 65535;

pub(super) fn make_reported_value(term: Term, origin: Origin) -> ReportedValue {
    match term {
        Term::Number(number) => ReportedValue::from_number(number, origin),
        Term::Definition(id) => ReportedValue { value: Interval::UNKNOWN, origin, formula: Some(id) },
    }
}

/// The bounds to assume for `symbol` if it is undefined.
pub(super) fn get_assumed_bounds(symbol: &[u8]) -> Bounds {
    match Quantity::split_symbol(symbol) {
        Some((_, Quantity::Scratch)) => Bounds::from_range(0, u32::MAX.into()),
        _ if is_resource_symbol(symbol) => Bounds::from_range(0, MAX_ASSUMED_COUNT),
        _ => Bounds::ANY,
    }
}

/// The bounds of the resolved definition `id` as a non-negative count.
pub(crate) fn get_count_bounds(resolver: &Resolver, id: SymbolId) -> Interval {
    match resolver.get_resolution(Term::Definition(id)) {
        Resolution::Known(value) => Interval::from_constant(value),
        // Drop an upper bound that derives only from `MAX_ASSUMED_COUNT`.
        Resolution::Unknown(Bounds { min, max, .. }) if max > 0 => {
            Interval::from_bounds(min.max(0), if max >= MAX_ASSUMED_COUNT / 2 { i64::MAX } else { max })
        }
        _ => Interval::UNKNOWN,
    }
}

/// Re-evaluates the reported values of `function`. Returns the formulas whose values are unknown.
pub(crate) fn evaluate_reported_values(function: &mut Function, resolver: &mut Resolver) -> Vec<SymbolId> {
    let mut unknown = Vec::new();
    let mut evaluate = |id| {
        unknown.extend(resolver.resolve(Term::Definition(id)).known().is_none().then_some(id));
        get_count_bounds(resolver, id)
    };
    if let Some(descriptor) = &mut function.descriptor {
        descriptor.values.evaluate(&mut evaluate);
    }
    let link_info = function.link_info.as_mut().map(|info| &mut info.reported_values);
    let others = [function.code_header.as_mut(), function.comments.as_mut(), Some(&mut function.symbols), link_info];
    others.into_iter().flatten().for_each(|values: &mut ReportedValues| values.evaluate(&mut evaluate));
    unknown
}

pub(in crate::asm) fn parse_info_value(
    context: &mut Context<'_>,
    line: Line<'_>,
    quantity: Option<Quantity>,
) -> ParsedExpression {
    // The LDS size is followed by its unit.
    let unit = (quantity == Some(Quantity::Lds)).then(|| line.rest().iter().position(|&byte| byte == b'b'));
    match unit.flatten().filter(|&length| line.rest()[length..].starts_with(b"bytes")) {
        Some(length) => context.parse_value(Line::new(&line.text[..line.parts.rest as usize + length], line.parts)),
        None => context.parse_value(line),
    }
}

pub(super) fn add_info_comment(
    context: &mut Context<'_>,
    line: Line<'_>,
    quantity: Quantity,
    comments: &mut ReportedValues,
    producer: &mut Producer,
) {
    let (value, origin) = (parse_info_value(context, line, Some(quantity)), context.origin());
    comments.set(quantity, make_reported_value(value.term, origin));
    producer.is_since_llvm_20 |= quantity == Quantity::Sgprs && line.word().starts_with(b"Total");
    if let nodes @ [.., Node::Call { function: expr::Function::Occupancy, operands, .. }] = context.formula().nodes() {
        producer.is_since_llvm_23 |= *operands == 9;
        if let [Node::Number(_), Node::Number(_), Node::Number(_), Node::Number(fourth), Node::Number(fifth), ..] =
            *nodes
        {
            let initial = if *operands == 7 { fifth } else { fourth };
            comments.set(Quantity::InitialOccupancy, ReportedValue::from_number(initial, origin));
        }
    }
}
