//! Decodes the instructions that assembly spells as data, such as `.long 0xbf810000`.

use crate::ir::{Body, BodyLayout, Inst, InstId, InstKind};
use crate::isa::{BranchReach, DecodeOutput, Decoder, EncodingCache, count_padding_bytes};

/// An instruction that was decoded from a run of data directives.
struct DecodedInst {
    inst: Inst,
    offset: usize,
    size: u8,
}

fn ends_flow(inst: &Inst) -> bool {
    inst.kind == InstKind::Machine && !inst.parsed.opcode.falls_through()
}

/// Returns `body` with instructions for each run of data that control falls into; `None` if it has no such run. Data
/// after a jump or a return is kept, because it can be a table.
pub(crate) fn decode_data_words(body: &Body) -> Option<Body> {
    let (gpu, is_wave64) = body.layout.data_target?;
    let is_all_data = body.insts.iter().all(|inst| inst.kind == InstKind::Data);
    // Operands were parsed without any `s_set_vgpr_msb` in the data.
    let decoder = Decoder::new(gpu, is_wave64).filter(|_| is_all_data || !gpu.is_gfx125x())?;
    let (text, operands, sites) = (body.text.clone(), body.operands.clone(), body.sites.clone());
    let Body { id, is_kernel, is_selected, has_inline_assembly, is_truncated, .. } = *body;
    let mut decoded = Body {
        id,
        is_kernel,
        is_selected,
        has_inline_assembly,
        is_truncated,
        text,
        operands,
        sites,
        ..Body::default()
    };
    // For each instruction of `body`, its new index and whether it was replaced.
    let (mut new_ids, mut sizes) = (Vec::<(InstId, bool)>::new(), Vec::new());
    let mut reader_sizes = body.layout.sizes.iter().copied();
    for run in body.insts.raw.chunk_by(|left, right| left.kind == InstKind::Data && right.kind == InstKind::Data) {
        let is_reached = run[0].kind == InstKind::Data && !decoded.insts.last().is_some_and(ends_flow);
        let Some(insts) = is_reached.then(|| decode_run(body, run, decoder, &mut decoded)).flatten() else {
            for inst in run {
                let compute_size = || body.compute_size(inst);
                sizes
                    .extend((inst.kind == InstKind::Machine).then(|| reader_sizes.next().unwrap_or_else(compute_size)));
                new_ids.push((decoded.insts.push(inst.clone()), false));
            }
            continue;
        };
        let mut offset = 0;
        for directive in run {
            new_ids.push((decoded.insts.next_idx() + insts.partition_point(|inst| inst.offset < offset), true));
            offset += directive.line.len();
        }
        for DecodedInst { inst, offset, size } in insts {
            decoded.insts.push(inst);
            decoded.addresses.extend(is_all_data.then_some(offset as u64));
            sizes.push(Some(size));
        }
    }
    let get_new_id = |id: InstId| new_ids.get(id.index()).map_or(decoded.insts.next_idx(), |&(new_id, _)| new_id);
    decoded.labels = body.labels.clone();
    decoded.labels.iter_mut().for_each(|label| label.inst = get_new_id(label.inst));
    // The first advance after a data directive is its own size.
    let advances = body.layout.advances.chunk_by(|left, right| left.0 == right.0).flat_map(|group| {
        let is_replaced = group[0].0.index().checked_sub(1).is_some_and(|index| new_ids[index].1);
        group[usize::from(is_replaced)..].iter().map(|&(id, advance)| (get_new_id(id), advance))
    });
    decoded.layout = BodyLayout { advances: advances.collect(), sizes, data_target: None, ..body.layout };
    new_ids.iter().any(|&(_, is_replaced)| is_replaced).then_some(decoded)
}

/// Returns `None` unless each directive has a value, and all bytes but trailing padding are reachable instructions.
fn decode_run(body: &Body, run: &[Inst], decoder: Decoder, output: &mut Body) -> Option<Vec<DecodedInst>> {
    let (mut bytes, mut starts) = (Vec::new(), Vec::new());
    for directive in run {
        starts.push(bytes.len());
        bytes.extend_from_slice(Some(body.slice_text(&directive.line)).filter(|values| !values.is_empty())?);
    }
    let (mut insts, mut offset, mut reach) = (Vec::new(), 0, BranchReach::default());
    while offset < bytes.len() {
        let mut inst = run[starts.partition_point(|&start| start <= offset) - 1].clone();
        let (line_start, text, operands) = (output.text.len() as u32, &mut output.text, &mut output.operands);
        let target = DecodeOutput { text, operands, parsed: &mut inst.parsed };
        let size = EncodingCache::with(|cache| cache.decode(&decoder, &bytes[offset..], target))?;
        (inst.kind, inst.line) = (InstKind::Machine, line_start..output.text.len() as u32);
        reach.add_instruction(&output.get_instruction(&inst), offset as u64);
        let is_last = ends_flow(&inst) && !reach.is_past(offset as u64);
        insts.push(DecodedInst { inst, offset, size: size as u8 });
        offset += size;
        if is_last {
            return (offset + count_padding_bytes(&bytes[offset..]) == bytes.len()).then_some(insts);
        }
    }
    Some(insts)
}
