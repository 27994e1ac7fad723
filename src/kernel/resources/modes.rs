//! Determines a function's execution modes from its descriptor, code header, metadata or comments.

use crate::ir::{Function, Interval, Module, Quantity};
use crate::target::descriptor::Field;
use crate::target::{Os, Target};

/// The module's target, in the modes that `function` runs in.
pub(super) fn resolve_target(module: &Module, function: &Function) -> Option<Target> {
    let mut target = module.target.target()?;
    let (header, metadata, comments) =
        (function.code_header.as_ref(), function.metadata.as_ref(), function.comments.as_ref());
    // A mode that the descriptor omits has the assembler's default, regardless of the metadata.
    let (wave64, wgp_mode) = match &function.descriptor {
        Some(descriptor) => (
            descriptor.known_value(Field::WavefrontSize32).map(|is_32| is_32 == 0),
            descriptor.known_value(Field::WorkgroupProcessorMode),
        ),
        None => {
            let reported = |quantity| [header, metadata].into_iter().find_map(|values| values?.known_value(quantity));
            let wave64 = reported(Quantity::WavefrontSize).map(|lanes| lanes == 64);
            (wave64.or_else(|| is_wave64_by_blocks(function)), reported(Quantity::WgpMode))
        }
    };
    target.features.wave64 = wave64.or(target.features.wave64);
    target.features.cu_mode = wgp_mode.map(|wgp_mode| wgp_mode == 0).or(target.features.cu_mode);
    // Under amdhsa these fields are 0 although the trap handler's SGPRs are reserved.
    if target.os != Os::Hsa {
        let has_handler = [header, comments].into_iter().find_map(|values| values?.known_value(Quantity::TrapHandler));
        target.features.trap_handler = target.features.trap_handler.or(has_handler.map(|enabled| enabled != 0));
    }
    let has_dynamic_vgprs = metadata.is_some_and(|metadata| metadata.contains_key(Quantity::DynamicVgprs));
    if has_dynamic_vgprs && target.features.dynamic_vgpr_block.is_none() {
        target.features.dynamic_vgpr_block = Some(infer_dynamic_vgpr_block(function, target));
    }
    Some(target)
}

/// A shader does not report its wave size, but the VGPR granule is 4 in wave64 and 8 in wave32.
fn is_wave64_by_blocks(function: &Function) -> Option<bool> {
    let comments = function.comments.as_ref()?;
    let vgprs = comments.known_value(Quantity::AllocatedVgprs).filter(|&vgprs| vgprs > 4)?;
    Some(comments.known_value(Quantity::VgprBlocks)? == (vgprs - 1) / 4)
}

/// PAL metadata omits the block size of dynamic VGPRs, so it is inferred from the VGPR count and the occupancy comment.
fn infer_dynamic_vgpr_block(function: &Function, mut target: Target) -> u32 {
    let reported = function
        .get_comment_value(Quantity::TotalVgprs)
        .or_else(|| function.metadata.as_ref()?.get(Quantity::TotalVgprs));
    let vgprs = reported.map_or(0, Interval::lower_bound_u32);
    let comment = function.get_comment_value(Quantity::Occupancy).and_then(Interval::known);
    let mut waves_with = |block| {
        target.features.dynamic_vgpr_block = Some(block);
        (vgprs <= target.addressable_vgprs()).then(|| i64::from(target.waves_for_vgprs(vgprs)))
    };
    let (small, large) = (waves_with(16), waves_with(32));
    if small.is_none() || (comment == large && comment != small) { 32 } else { 16 }
}
