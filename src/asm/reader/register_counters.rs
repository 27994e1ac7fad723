//! Updates the assembler's predefined symbols that count the registers referenced so far.

use super::context::Context;
use super::predefined::{HSA_COUNTERS, KERNEL_COUNTERS};
use crate::asm::lex::Line;
use crate::isa::{OperandArena, OperandKind, RegisterKind};

#[derive(Default)]
pub(super) struct RegisterCounters {
    operands: OperandArena,
    /// The VGPR, AGPR and SGPR counts since the last `.amdgpu_hsa_kernel`.
    kernel_counts: [i64; 3],
}

impl RegisterCounters {
    pub fn count_registers(&mut self, context: &mut Context<'_>, line: Line<'_>) {
        // `None` denotes an unknown count.
        let mut counts = [Some(0); 3];
        // The assembler counts the register number in the source text, ignoring the `s_set_vgpr_msb` offset.
        for operand in self.operands.parse_single(line.text, line.parts.start as usize, context).operands {
            match operand.kind {
                OperandKind::Registers(registers) if registers.kind == RegisterKind::Special => {}
                OperandKind::Registers(registers) if context.speculation_cause().is_none() => {
                    let count = &mut counts[registers.kind as usize];
                    *count = count.map(|count| count.max(i64::from(registers.last) + 1));
                }
                OperandKind::Registers(registers) => counts[registers.kind as usize] = None,
                OperandKind::UnknownRegisters(kind) => counts[kind as usize] = None,
                _ => {}
            }
        }
        self.kernel_counts.iter_mut().zip(counts).for_each(|(max, count)| *max = count.unwrap_or(0).max(*max));
        let ([vgprs, agprs, sgprs], [kernel_vgprs, kernel_agprs, _]) = (counts, self.kernel_counts);
        let total = match context.unit.spec.gpu {
            Some(gpu) => gpu.total_vgprs(kernel_agprs as u64, kernel_vgprs as u64) as i64,
            None => kernel_vgprs.max(kernel_agprs),
        };
        let new_counts = [vgprs, sgprs, vgprs.and(agprs).map(|_| total), agprs, sgprs];
        for (name, count) in HSA_COUNTERS.into_iter().chain(KERNEL_COUNTERS).zip(new_counts) {
            increase_counter(context, name, count);
        }
    }

    pub fn start_kernel(&mut self, context: &mut Context<'_>) {
        self.kernel_counts = [0; 3];
        let origin = context.origin();
        KERNEL_COUNTERS.into_iter().for_each(|name| context.unit.set_predefined(name, Some(0), origin));
    }
}

fn increase_counter(context: &mut Context<'_>, name: &str, count: Option<i64>) {
    let resolver = &mut context.unit.resolver;
    if count != Some(0)
        && let Some(current) = resolver.lookup_term(name.as_bytes()).and_then(|term| resolver.resolve(term).known())
        && count.is_none_or(|count| count > current)
    {
        let origin = context.origin();
        context.unit.set_predefined(name, count, origin);
    }
}
