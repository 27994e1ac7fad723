//! The size of a function in assembly.

use super::labels::{DistanceUnit, LabelTable, TargetOperand};
use crate::ir::{Body, BodyLayout, CodeSize, InstId, InstKind};
use crate::isa::{BRANCH_PADDING, Class, Isa, needs_branch_padding};
use crate::resolver::LocationCounter;

/// The passes over a function in which a branch can become padded. Compiler output needs about two.
const MAX_RELAXATION_PASSES: usize = 32;

pub(crate) fn compute_code_size(body: &Body) -> CodeSize {
    try_compute_code_size(body).map_or_else(|unknown| unknown, CodeSize::Known)
}

/// The size of each instruction, with any padding of a branch. A data directive has none.
pub(super) fn compute_instruction_sizes(body: &Body) -> Vec<Option<u8>> {
    let isa = body.layout.isa;
    let sizes = body.insts.iter_enumerated().map(|(id, inst)| match (inst.kind, isa) {
        (InstKind::ImplicitDef, _) => Some(0),
        _ if let Some(next) = body.addresses.get(id + 1) => next.checked_sub(body.addresses[id])?.try_into().ok(),
        (InstKind::Machine, Some(_)) => body.compute_size(inst),
        // The last instruction of a disassembly has no following address.
        _ if body.addresses.is_empty() => None,
        _ => matches!(inst.parsed.opcode.class, Class::End | Class::SetPc | Class::Jump | Class::Branch).then_some(4),
    });
    let sizes = Vec::from_iter(sizes);
    let Some(isa) = isa.filter(|isa| isa.has_branch_bug && body.addresses.is_empty()) else { return sizes };
    if let Some(mut padded) = sizes.iter().copied().collect::<Option<Vec<u8>>>()
        && pad_branches(body, isa, &mut padded).is_ok()
    {
        return padded.into_iter().map(Some).collect();
    }
    let may_be_padded = |inst| body.get_instruction(inst).find_padded_branch_target(isa).is_some();
    sizes.into_iter().zip(&body.insts).map(|(size, inst)| size.filter(|_| !may_be_padded(inst))).collect()
}

fn try_compute_code_size(body: &Body) -> Result<u32, CodeSize> {
    let BodyLayout { isa, start, advances, sizes: reader_sizes, .. } = &body.layout;
    if start.is_none() || body.is_truncated || body.insts.is_empty() {
        return Err(CodeSize::Unknown);
    }
    let mut reader_sizes = reader_sizes.iter();
    let computes_sizes = reader_sizes.len() == 0;
    let sizes = body.insts.iter().map(|inst| match inst.kind {
        InstKind::Machine if computes_sizes => {
            body.compute_size(inst).ok_or(if isa.is_some() { CodeSize::Unknown } else { CodeSize::NeedsLayout })
        }
        InstKind::Machine => reader_sizes.next().copied().flatten().ok_or(CodeSize::Unknown),
        InstKind::Indeterminate => Err(CodeSize::Unknown),
        InstKind::ImplicitDef | InstKind::Data => Ok(0),
    });
    match isa.filter(|isa| isa.has_branch_bug && computes_sizes) {
        Some(isa) => pad_branches(body, isa, &mut sizes.collect::<Result<Vec<_>, _>>()?),
        None if advances.is_empty() => sizes.map(|size| size.map(u32::from)).sum(),
        None => lay_out(body, sizes, |_| {}),
    }
}

/// Calls `on_offset` with the offset of each instruction, and returns the size of the function.
fn lay_out(
    body: &Body,
    sizes: impl Iterator<Item = Result<u8, CodeSize>>,
    mut on_offset: impl FnMut(u32),
) -> Result<u32, CodeSize> {
    let mut location = LocationCounter::starting_at(body.layout.start.ok_or(CodeSize::Unknown)?);
    let start = location.current_address();
    let get_offset = |location: &mut LocationCounter| {
        let address = location.current_address();
        (address.fragment == start.fragment).then(|| address.offset - start.offset).ok_or(CodeSize::NeedsLayout)
    };
    let (mut advances, mut end) = (body.layout.advances.iter().peekable(), 0);
    for ((id, inst), size) in body.insts.iter_enumerated().zip(sizes) {
        while let Some(&(_, advance)) = advances.next_if(|(next, _)| *next <= id) {
            location.apply(advance);
        }
        on_offset(get_offset(&mut location)?);
        match inst.kind {
            InstKind::Data => {
                advances.next_if(|(next, _)| *next == id + 1).into_iter().for_each(|&(_, data)| location.apply(data))
            }
            InstKind::ImplicitDef => continue,
            _ => location.advance(Some(size?.into())),
        }
        end = get_offset(&mut location)?;
    }
    Ok(end)
}

/// Repeats the layout until no further branch needs padding, as the assembler does.
fn pad_branches(body: &Body, isa: &Isa, sizes: &mut [u8]) -> Result<u32, CodeSize> {
    let labels = LabelTable::new(body);
    let mut branches: Vec<(InstId, InstId)> = Vec::new();
    for (id, inst) in body.iter_machine_insts() {
        let instruction = body.get_instruction(inst);
        if let Some(text) = instruction.find_padded_branch_target(isa).map(|target| instruction.get_text(target)) {
            let target = labels.resolve(TargetOperand { text, inst: id, base: id, unit: DistanceUnit::BranchWords });
            // Any other label may be global, or on either side of an alignment. The reader knows which.
            let is_block_label = text.starts_with(b".LBB");
            branches.push((id, target.inst.filter(|_| is_block_label).ok_or(CodeSize::NeedsLayout)?));
        }
    }
    for _ in 0..MAX_RELAXATION_PASSES {
        let mut offsets = Vec::with_capacity(sizes.len() + 1);
        let end = lay_out(body, sizes.iter().copied().map(Ok), |offset| offsets.push(i64::from(offset)))?;
        offsets.push(end.into());
        let unpadded_count = branches.len();
        branches.retain(|&(branch, target)| {
            let is_padded = needs_branch_padding(offsets[target.index()] - offsets[branch.index()]);
            sizes[branch.index()] += u8::from(is_padded) * BRANCH_PADDING;
            !is_padded
        });
        if branches.len() == unpadded_count {
            return Ok(end);
        }
    }
    Err(CodeSize::Unknown)
}
