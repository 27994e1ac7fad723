//! Parses the entries of `.amd_kernel_code_t` and `.amdgpu_info` blocks, and `.amdgpu_lds` directives.

use super::reported_values::make_reported_value;
use crate::asm::lex::{
    Line, LineError, LineResult, expect_comma, parse_name_and_comma, parse_single_name, parse_string_operand,
};
use crate::asm::reader::Context;
use crate::expr::token::{self, skip_whitespace};
use crate::ir::{Call, FunctionId, Functions, Interval, LdsVariable, Quantity, ReportedValue, ReportedValues};
use crate::resolver::Term;

/// The bits of `.amdgpu_flags`.
const FLAG_BITS: [(Quantity, i64); 3] = [(Quantity::Vcc, 1), (Quantity::FlatScratch, 2), (Quantity::DynamicStack, 4)];

pub(super) fn add_code_header_entry(context: &mut Context<'_>, line: Line<'_>, header: &mut ReportedValues) {
    let term = context.parse_value(line).term;
    let quantity = match &line.word().to_ascii_lowercase()[..] {
        b"workitem_vgpr_count" => Quantity::TotalVgprs,
        b"wavefront_sgpr_count" => Quantity::Sgprs,
        b"granulated_workitem_vgpr_count" | b"compute_pgm_rsrc1_vgprs" => Quantity::VgprBlocks,
        b"granulated_wavefront_sgpr_count" | b"compute_pgm_rsrc1_sgprs" => Quantity::SgprBlocks,
        b"workitem_private_segment_byte_size" => Quantity::Scratch,
        b"workgroup_group_segment_byte_size" => Quantity::Lds,
        b"is_dynamic_callstack" => Quantity::DynamicStack,
        b"enable_wgp_mode" | b"compute_pgm_rsrc1_wgp_mode" => Quantity::WgpMode,
        b"enable_trap_handler" | b"compute_pgm_rsrc2_trap_handler" => Quantity::TrapHandler,
        b"enable_wavefront_size32" if let Some(is_wave32) = context.resolve_now(term).known() => {
            let lanes = if is_wave32 != 0 { 32 } else { 64 };
            return header.set(Quantity::WavefrontSize, ReportedValue::from_number(lanes, context.origin()));
        }
        _ => return,
    };
    header.set(quantity, make_reported_value(term, context.origin()));
}

/// Unknown entries are ignored, as in the binary form of the block.
pub(super) fn add_link_info_entry(
    context: &mut Context<'_>,
    line: Line<'_>,
    functions: &mut Functions,
    function: FunctionId,
) -> LineResult {
    let (name, origin) = (line.word().to_ascii_lowercase(), context.origin());
    if name == b".amdgpu_call" {
        let callee = functions.intern(&parse_single_name(line.text, line.rest())?);
        functions[function].link_info.get_or_insert_default().calls.push(Call { callee, origin });
    }
    let info = functions[function].link_info.get_or_insert_default();
    let type_id = || parse_string_operand(line.text, line.rest()).map(|(id, _)| id.into());
    let mut set_count =
        |quantity| info.reported_values.set(quantity, make_reported_value(context.parse_value(line).term, origin));
    match name.strip_prefix(b".amdgpu_").unwrap_or_default() {
        b"num_vgpr" => set_count(Quantity::Vgprs),
        b"num_agpr" => set_count(Quantity::Agprs),
        b"num_sgpr" => set_count(Quantity::NumberedSgprs),
        b"private_segment_size" => set_count(Quantity::Scratch),
        b"occupancy" => set_count(Quantity::AbiOccupancy),
        b"flags" => {
            let term = context.parse_value(line).term;
            let flags = context.resolve_now(term).known();
            for (quantity, bit) in FLAG_BITS {
                let value = flags.map_or(Interval::UNKNOWN, |flags| Interval::from_constant(flags & bit)).to_boolean();
                info.reported_values
                    .set(quantity, ReportedValue { value, ..make_reported_value(Term::Number(0), origin) });
            }
        }
        b"use" => info.lds_uses.push(parse_single_name(line.text, line.rest())?.into()),
        b"indirect_call" => info.indirect_calls.push((type_id()?, origin)),
        b"typeid" => info.type_id = Some(type_id()?),
        _ => {}
    }
    Ok(())
}

/// Parses `.amdgpu_lds NAME, SIZE[, ALIGNMENT]`. Returns `None`, with an error logged, if an operand is unknown.
pub(super) fn parse_lds_variable(context: &mut Context<'_>, line: Line<'_>) -> LineResult<Option<LdsVariable>> {
    let operands = line.rest();
    // The compiler prints the name without quotes, and then always gives the alignment.
    let (name, size) = parse_name_and_comma(line.text, operands).or_else(|error| {
        let comma = memchr::memrchr_iter(b',', operands).nth(1).ok_or(error)?;
        Ok::<_, LineError>((operands[..comma].into(), &operands[comma + 1..]))
    })?;
    let Ok((size, rest)) = context.evaluate_absolute_prefix(line.text, size) else { return Ok(None) };
    let has_alignment = !token::is_statement_end(skip_whitespace(rest));
    let alignment =
        if has_alignment { context.evaluate_absolute(line.text, expect_comma(line.text, rest)?) } else { Ok(4) };
    Ok(alignment.ok().map(|alignment| LdsVariable { name: name.into(), size, alignment }))
}
