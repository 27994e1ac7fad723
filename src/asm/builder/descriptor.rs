//! Builds a descriptor from the lines of an `.amdhsa_kernel` block.

use super::reported_values::make_reported_value;
use crate::asm::lex::Line;
use crate::asm::reader::{Context, ParsedExpression};
use crate::expr::{Function, Node};
use crate::ir::{Descriptor, ReportedValue, is_resource_symbol};
use crate::resolver::{Origin, Term};
use crate::target::descriptor::Field;

#[derive(Default)]
pub(in crate::asm) struct DescriptorBuilder {
    descriptor: Descriptor,
    /// The last operand of the compiler's `max(used, 1, padding)`, for VGPRs and SGPRs.
    pub padding: [Option<i64>; 2],
}

impl DescriptorBuilder {
    pub fn new(origin: Origin) -> DescriptorBuilder {
        DescriptorBuilder { descriptor: Descriptor::new(origin), padding: [None; 2] }
    }

    #[inline(always)]
    pub fn add_flag(&mut self, context: &mut Context<'_>, field: Field, is_one: bool) {
        use Field::*;
        let has_extra_checks = matches!(
            field,
            NextFreeVgpr | NextFreeSgpr | AccumOffset | UserSgprCount | ReserveXnackMask | SharedVgprCount
        );
        if context.speculation_cause().is_some() {
            self.descriptor.is_incomplete = true;
        } else if !has_extra_checks && context.unit.spec.gpu.is_some_and(|gpu| field.exists_on(gpu)) {
            // No diagnostic can refer to this flag, so its origin is not stored.
            self.descriptor.set_flag(field, is_one);
        } else {
            self.descriptor.set(field, ReportedValue::from_number(is_one.into(), context.origin()), false);
        }
    }

    pub fn add_field(&mut self, context: &mut Context<'_>, line: Line<'_>, field: Field) -> ParsedExpression {
        let value = context.parse_value(line);
        let is_deferred = match value.term {
            // Resolve only where required: the compiler's forward references are in fields that allow them.
            Term::Definition(_) if field.is_required_at_parse_time() => {
                context.resolve_now(value.term).known().is_none()
            }
            Term::Definition(id) => context.unit.resolver.is_unresolved(id),
            Term::Number(_) => false,
        };
        self.descriptor.set(field, make_reported_value(value.term, context.origin()), is_deferred);
        if field == Field::NextFreeVgpr {
            self.descriptor.uses_resource_symbols =
                context.formula().name_ids().any(|name| is_resource_symbol(&context.unit.resolver.name(name)));
        }
        if let Some(kind) = [Field::NextFreeVgpr, Field::NextFreeSgpr].iter().position(|&count| count == field) {
            self.padding[kind] = context.formula().nodes().windows(3).rev().find_map(|nodes| match *nodes {
                [Node::Number(1), Node::Number(padding), Node::Call { function: Function::Max, operands: 3, .. }] => {
                    Some(padding)
                }
                _ => None,
            });
        }
        value
    }

    pub fn finish(&mut self, is_incomplete: bool) -> Descriptor {
        self.descriptor.is_incomplete |= is_incomplete;
        std::mem::take(&mut self.descriptor)
    }
}
