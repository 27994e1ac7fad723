//! The registers that calls and returns access implicitly.
//!
//! The text does not state the number of arguments or results. A compiler emits no dead writes, so they are the argument
//! registers that have been written and not read since.

use std::sync::LazyLock;

use super::control_flow::AbiUse;
use super::registers::{Access, RegisterSet};
use super::spills::RETURN_ADDRESS_SGPR;
use crate::isa::{RegisterKind, Registers, Role};
use crate::target::{Abi, AbiRequest, Features, Gpu, Os, Target};

/// A VGPR has the same role on all GPUs, and the budget for one wave covers all VGPRs.
static ABI: LazyLock<Abi> = LazyLock::new(|| {
    let target = Target { gpu: &Gpu::all()[0], os: Os::Hsa, features: Features::default() };
    target.abi(&AbiRequest { module_waves: Some(1), ..AbiRequest::default() })
});

fn is_in_ranges(ranges: &[[u32; 2]], vgpr: u32) -> bool {
    ranges.iter().any(|&[first, last]| (first..=last).contains(&vgpr))
}

fn create_reads(kind: RegisterKind, numbers: impl Iterator<Item = u32>) -> impl Iterator<Item = (Registers, Role)> {
    numbers.map(move |number| (Registers::single(kind, number), Role::READ))
}

#[derive(Default)]
pub(super) struct CallingConvention {
    /// The registers that were written and not read since, in text order.
    unread: RegisterSet,
}

impl CallingConvention {
    pub fn record(&mut self, accesses: &[Access]) {
        accesses.iter().for_each(|access| self.unread.0[access.word_index()] &= !access.read_bits());
        accesses.iter().for_each(|access| self.unread.0[access.word_index()] |= access.written_bits());
    }

    pub fn list_accesses(&mut self, abi_use: AbiUse) -> Vec<(Registers, Role)> {
        match abi_use {
            AbiUse::Arguments => self.take_arguments(),
            // Results may overwrite the arguments. The compiler reads another clobbered register after a call only if it
            // knows that the callee preserves it.
            AbiUse::Call => {
                let write =
                    |&[first, last]: &[u32; 2]| (Registers { kind: RegisterKind::Vgpr, first, last }, Role::WRITE);
                self.take_arguments().into_iter().chain(ABI.argument_vgprs.iter().map(write)).collect()
            }
            // A return reads its results, which are consecutive from `v0`, and the restored callee-saved registers.
            AbiUse::Return => {
                let is_result = |position, vgpr| position == vgpr && is_in_ranges(&ABI.argument_vgprs, vgpr);
                let unread = self.unread.iter_numbers(RegisterKind::Vgpr).zip(0..);
                let live = unread
                    .filter(|&(vgpr, position)| is_result(position, vgpr) || is_in_ranges(&ABI.preserved_vgprs, vgpr));
                create_reads(RegisterKind::Vgpr, live.map(|(vgpr, _)| vgpr)).collect()
            }
        }
    }

    fn take_arguments(&mut self) -> Vec<(Registers, Role)> {
        let unread = std::mem::take(&mut self.unread);
        let vgprs = unread.iter_numbers(RegisterKind::Vgpr).filter(|&vgpr| is_in_ranges(&ABI.argument_vgprs, vgpr));
        let sgprs = unread.iter_numbers(RegisterKind::Sgpr).filter(|&sgpr| sgpr < RETURN_ADDRESS_SGPR);
        create_reads(RegisterKind::Vgpr, vgprs).chain(create_reads(RegisterKind::Sgpr, sgprs)).collect()
    }

    /// Returns the register ranges that an opaque instruction may overwrite: all but those whose value is still unread.
    pub fn list_overwritable(&self) -> Vec<Registers> {
        let mut ranges = Vec::new();
        for kind in RegisterKind::GENERAL {
            let mut first = 0;
            for end in self.unread.iter_numbers(kind).chain([RegisterSet::get_capacity(kind)]) {
                ranges.extend((first < end).then(|| Registers { kind, first, last: end - 1 }));
                first = end + 1;
            }
        }
        ranges
    }

    /// Returns the reads of a shader's return: all unread registers. Results are consecutive from `v0`, so the `named`
    /// VGPRs that precede an unread one are results too.
    pub fn list_shader_results(&self, named: &RegisterSet) -> Vec<(Registers, Role)> {
        let consecutive = (0..).take_while(|&vgpr| named.contains(RegisterKind::Vgpr, vgpr));
        let last = consecutive.filter(|&vgpr| self.unread.contains(RegisterKind::Vgpr, vgpr)).last();
        let unread =
            [RegisterKind::Vgpr, RegisterKind::Sgpr].map(|kind| create_reads(kind, self.unread.iter_numbers(kind)));
        create_reads(RegisterKind::Vgpr, 0..last.unwrap_or(0)).chain(unread.into_iter().flatten()).collect()
    }
}
