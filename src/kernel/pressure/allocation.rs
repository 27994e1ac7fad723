//! Relates a function's live registers to its allocation, its scratch size and its occupancy.

use super::advice::VectorUsage;
use super::body_pressure::{BodyPressure, group_into_ranges};
use super::result::{OccupancyStep, Pressure};
use crate::analysis::SpillKind;
use crate::ir::Module;
use crate::isa::RegisterKind;
use crate::kernel::calls::FunctionRef;
use crate::kernel::program::Image;
use crate::kernel::report::{Kernel, build_row};
use crate::kernel::resources::OccupancyAnalysis;
use crate::target::descriptor::Field;
use crate::target::{Agprs, Demand, Target};

pub(super) fn complete_with_allocation(
    body: &BodyPressure,
    image: &Image,
    function: FunctionRef,
    names: [String; 2],
) -> Pressure {
    let (pressure, resources) = (body.to_pressure(), image.compute_resources(function));
    let (kernel, mut spills) = (build_row(image, function, names, &resources), pressure.spills);
    // In a function without scratch, these only resemble scratch accesses.
    spills.retain(|spill| spill.kind != SpillKind::Scratch || kernel.scratch != Some(0));
    // The compiler's spill count excludes lane writes that are not spills.
    spills.retain(|spill| spill.kind != SpillKind::Sgpr || kernel.own_sgpr_spills != Some(0));
    let (definition, producer) = (image.function(function), &image.module(function).producer);
    let has_marked_spills = producer.has_comments
        || spills.iter().any(|spill| spill.kind == SpillKind::Vgpr)
        || kernel.own_vgpr_spills == Some(0);
    let scratch_accesses =
        spills.extract_if(.., |spill| has_marked_spills && spill.kind == SpillKind::Scratch).collect();
    let accum_offset = definition.descriptor.as_ref().and_then(|descriptor| descriptor.known_value(Field::AccumOffset));
    let analysis = image.analyze_occupancy(function, &resources);
    let step_vgprs = kernel.next_step.filter(|step| step.waves_per_eu.is_none()).and_then(|step| step.vgprs);
    let is_compiled = definition.is_compiled() || producer.is_compiler;
    let usage = count_usage(body, &kernel, resources.target, is_compiled).filter(|_| !kernel.is_function);
    let spills_to_memory = spills.iter().any(|spill| matches!(spill.kind, SpillKind::Vgpr | SpillKind::Scratch));
    let spilled =
        if spills_to_memory { kernel.scratch.and_then(|bytes| u32::try_from(bytes / 4).ok()) } else { Some(0) };
    // A binary's allocation is rounded up to a granule, and the compiler's count is not.
    let compiled_total = kernel.total_vgprs.filter(|_| is_compiled && kernel.is_from_binary());
    let is_rounded = |total: &i64| {
        let granule = resources.target.map_or(1, |target| i64::from(target.vgpr_encoding_granule()));
        kernel.allocated_vgprs.is_some_and(|allocated| allocated - total < granule)
    };
    let allocated = compiled_total.filter(is_rounded).or(kernel.allocated_vgprs);
    let [unused_vgprs, unused_agprs] =
        find_unused_registers(body, &kernel, allocated, accum_offset, resources.target).unwrap_or_default();
    let register_advice = usage.zip(step_vgprs).zip(analysis.as_ref()).and_then(|((usage, max_total), analysis)| {
        usage.advise(max_total, |vgprs| analysis.target.compute_waves(&Demand { vgprs, ..analysis.demand }))
    });
    let allocated_vgprs = kernel.allocated_vgprs.and_then(|count| u32::try_from(count).ok());
    let plotted_analysis = analysis.as_ref().filter(|_| !pressure.instructions.is_empty());
    let pressure = Pressure {
        spills,
        scratch_accesses,
        unused_vgprs,
        // Rounding and padding allocate AGPRs even to compiled code that uses none.
        unused_agprs: if is_compiled && kernel.agprs == Some(0) { Vec::new() } else { unused_agprs },
        register_advice,
        next_step: kernel.next_step,
        excess_vgprs: allocated_vgprs.zip(step_vgprs).and_then(|(allocated, limit)| allocated.checked_sub(limit)),
        occupancy_steps: plotted_analysis.map(list_occupancy_steps).unwrap_or_default(),
        ..pressure
    };
    // Inline assembly can reserve registers that no instruction references.
    let has_inline_assembly = definition.code.as_ref().is_some_and(|code| code.has_inline_assembly);
    let is_exact = !has_inline_assembly && pressure.lower_bound.is_empty() && !pressure.makes_calls;
    let allocation_gap = usage.filter(|_| is_exact).zip(spilled).and_then(|(usage, spilled)| {
        let live = match usage.gpu.agprs() {
            Agprs::Unified => pressure.vgprs_at_peak + pressure.agprs_at_peak,
            _ => pressure.peak_vgprs.max(pressure.peak_agprs),
        };
        usage.find_gap(live, spilled)
    });
    // With such a gap, the allocator's count does not show how many values to remove.
    let register_advice = pressure.register_advice.filter(|_| !is_compiled || allocation_gap.is_none());
    let file = image.context(function).input.source.name().to_owned();
    Pressure { file, allocation_gap, register_advice, ..attach_report_row(kernel, pressure) }
}

/// For a function that has only a symbol in a binary, or for a listing without a function label.
pub(super) fn complete_without_allocation(
    body: &BodyPressure,
    module: &Module,
    file: &str,
    names: [String; 2],
) -> Pressure {
    let ([name, demangled], target) = (names, module.target.target());
    let kernel = Kernel {
        file: file.to_owned(),
        member: module.member.clone(),
        name,
        demangled,
        is_function: true,
        gpu: target.map(|target| target.gpu.name().to_owned()),
        target: target.map(|target| target.id()),
        ..Kernel::default()
    };
    attach_report_row(kernel, body.to_pressure())
}

fn attach_report_row(kernel: Kernel, pressure: Pressure) -> Pressure {
    let Kernel { name, demangled, file, member, gpu, .. } = &kernel;
    let [name, demangled, file] = [name, demangled, file].map(String::clone);
    Pressure { name, demangled, file, member: member.clone(), gpu: gpu.clone(), kernel, ..pressure }
}

/// Returns the allocated but unreferenced VGPRs and AGPRs; `None` if the references may be incomplete.
fn find_unused_registers(
    body: &BodyPressure,
    kernel: &Kernel,
    allocated: Option<i64>,
    accum_offset: Option<i64>,
    target: Option<Target>,
) -> Option<[Vec<[u32; 2]>; 2]> {
    const ADDRESSABLE_AGPRS: i64 = 256;
    let (allocated, referenced) = allocated.filter(|_| !kernel.is_function).zip(body.named_registers.as_ref())?;
    let vgpr_count = allocated.min(accum_offset.unwrap_or(allocated)).min(target?.addressable_vgprs().into());
    let agpr_count = match accum_offset {
        Some(offset) => allocated.saturating_sub(offset),
        // A separate AGPR file has the same allocation as the VGPRs, which is relevant only if AGPRs are used.
        None if kernel.agprs > Some(0) && target?.gpu.agprs() != Agprs::Unified => allocated,
        None => 0,
    };
    let find_unused = |kind, used_with_callees: Option<i64>, count: i64| {
        let first = if body.makes_calls { used_with_callees? } else { 0 };
        let all = u32::try_from(first).ok()?..u32::try_from(count).ok()?;
        Some(group_into_ranges(all.filter(|&number| !referenced.contains(kind, number))))
    };
    let vgprs = find_unused(RegisterKind::Vgpr, kernel.vgprs, vgpr_count);
    let agprs = find_unused(RegisterKind::Agpr, kernel.agprs, agpr_count.min(ADDRESSABLE_AGPRS));
    Some([vgprs, agprs].map(Option::unwrap_or_default))
}

/// Returns `None` if the counts are unknown.
fn count_usage(body: &BodyPressure, kernel: &Kernel, target: Option<Target>, is_compiled: bool) -> Option<VectorUsage> {
    let referenced = body.named_registers.as_ref().filter(|_| !is_compiled && !body.makes_calls);
    let count = |kind, reported: Option<i64>| match referenced {
        Some(referenced) => Some(referenced.iter_numbers(kind).last().map_or(0, |last| last + 1)),
        None => u16::try_from(reported?).ok().map(u32::from),
    };
    let (vgprs, agprs) = (count(RegisterKind::Vgpr, kernel.vgprs)?, count(RegisterKind::Agpr, kernel.agprs)?);
    Some(VectorUsage { gpu: target?.gpu, vgprs, agprs, is_compiled })
}

fn list_occupancy_steps(OccupancyAnalysis { target, demand, .. }: &OccupancyAnalysis) -> Vec<OccupancyStep> {
    let mut steps: Vec<OccupancyStep> = (1..=target.gpu.max_waves())
        .map(|waves| target.vgpr_cap(waves))
        .map(|vgprs| OccupancyStep { vgprs, occupancy: target.compute_waves(&Demand { vgprs, ..*demand }) })
        .collect();
    steps.dedup_by_key(|step| step.occupancy);
    steps.reverse();
    steps
}
