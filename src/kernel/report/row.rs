//! Builds a report row from a function's resources.

use std::collections::BTreeMap;

use super::kernel::{Kernel, RowOrigin};
use crate::ir::{Code, CodeSize, Function, Interval, Module, Quantity, Stage};
use crate::kernel::calls::FunctionRef;
use crate::kernel::program::Image;
use crate::kernel::resources::{CappedBy, Discrepancy, Resources, SpillCap, find_next_step};
use crate::names::has_internal_linkage;
use crate::target::Os;
use crate::target::descriptor::Field;

pub(in crate::kernel) fn build_row(
    image: &Image,
    func_ref: FunctionRef,
    [name, demangled]: [String; 2],
    resources: &Resources,
) -> Kernel {
    let (module, context, function) = (image.module(func_ref), image.context(func_ref), image.function(func_ref));
    let (launch, analysis) = (&image.get_launch(func_ref), image.analyze_occupancy(func_ref, resources));
    let reachability = image.reachability(func_ref);
    let exact_analysis = analysis.as_ref().filter(|analysis| analysis.waves.known().is_some());
    let sized_occupancy =
        exact_analysis.filter(|analysis| analysis.has_known_sizes).map(|analysis| &analysis.best_case);
    let workgroup = launch.workgroup.or(resources.workgroup).filter(|_| function.is_kernel);
    let (exclusive_spills, spills) = (image.count_exclusive_spills(func_ref), image.count_inclusive_spills(func_ref));
    let awaits_dynamic_lds = image.has_unknown_dynamic_lds(func_ref, resources);
    let demand = exact_analysis.filter(|_| !awaits_dynamic_lds).map(|analysis| analysis.reference_demand());
    let find_cap = |kernel_code, counts| SpillCap::infer(kernel_code, resources, counts, demand, launch.triton);
    let spill_cap = || {
        // The compiler propagates a kernel's bounds to the callees whose callers are all known.
        let is_inherited =
            !reachability.has_external_call && spills[0].lower_bound() > exclusive_spills[0].unwrap_or(0);
        let in_callees = || is_inherited.then(|| find_cap(None, [spills[0].lower_bound(), 0])).flatten();
        // A callee's count includes callee-saved registers, so it does not imply a waves-per-EU request.
        let kernel_cap = find_cap(function.code.as_deref(), exclusive_spills.map(|count| count.unwrap_or(0)));
        kernel_cap.or_else(|| in_callees().filter(|cap| cap.capped_by != CappedBy::WavesPerEu))
    };

    // If spills cannot be distinguished from other stores, scratch use at a saturated cap may be spills.
    let may_spill = || {
        let has_uncounted_spills = spills[0].known().is_none() && !reachability.has_external_call;
        has_uncounted_spills
            && resources.scratch.lower_bound() > 0
            && find_cap(None, [1, 0]).is_some_and(|cap| cap.capped_by != CappedBy::WavesPerEu)
    };
    let has_spills = || spills.iter().any(|count| count.lower_bound() > 0) || may_spill();

    let exceeds_static_lds = function.is_kernel && image.find_dynamic_lds_address(func_ref, resources).is_some();
    // Triton never combines static and dynamic LDS.
    let host_sizes_lds = image.uses_dynamic_lds(func_ref, resources)
        && (exceeds_static_lds
            || function.has_lds_pointer_argument
            || function.code_header.is_some()
            || name != demangled
            || is_non_triton_module(module));
    let compute_addressed_lds = || {
        let address = image.find_address_past_static_lds(func_ref, resources);
        address.map_or(resources.lds.lower_bound(), |address| i64::from(address) + 1)
    };
    let mut bounds = BTreeMap::new();
    let mut record_metric = |quantity, interval: Interval| {
        if interval.known().is_none() && interval != Interval::UNKNOWN {
            bounds.insert(quantity, interval);
        }
        interval.known()
    };
    Kernel {
        file: module.sources.file(function.origin).to_owned(),
        line: function.origin.line,
        member: module.member.clone(),
        translation_unit: match module.hip_unit_ids[..] {
            [id] if module.stage == Stage::Linked && has_internal_linkage(&name) => Some(id.format_digits()),
            _ => None,
        },
        search_directory: context.input.source.search_directory().map(str::to_owned),
        is_function: !function.is_kernel,
        gpu: resources.target.map(|target| target.gpu.name().to_owned()),
        target: resources.target.map(|target| target.id()),
        wavefront_size: resources.target.map(|target| target.wavefront_size().into()),
        cu_mode: resources.target.is_some_and(|target| target.is_cu_mode()),
        workgroup_size: workgroup.map(|sizes| sizes.largest().into()),
        min_workgroup_size: workgroup.map(|sizes| sizes.smallest().into()),
        is_size_given: launch.is_size_specified && function.is_kernel,
        triton: launch.triton,
        triton_variant: context.triton_variant.clone(),
        vgprs: record_metric(Quantity::Vgprs, resources.used.vgprs),
        agprs: record_metric(Quantity::Agprs, resources.used.agprs),
        total_vgprs: record_metric(Quantity::TotalVgprs, resources.used.total),
        sgprs: record_metric(Quantity::Sgprs, resources.sgprs),
        counted_from: Some(resources.counted_from),
        allocated_vgprs: record_metric(Quantity::AllocatedVgprs, resources.allocated_vgprs),
        allocated_sgprs: record_metric(Quantity::AllocatedSgprs, resources.allocated_sgprs),
        scratch: record_metric(Quantity::Scratch, resources.scratch),
        dynamic_stack: resources.dynamic_stack.known().map(|flag| flag != 0),
        call_stack: image.compute_call_stack(func_ref),
        callee_checksum: image.compute_callee_checksum(func_ref).filter(|_| reachability.has_opaque_callee),
        alloca_stack: image.compute_alloca_stack(func_ref, resources).filter(|_| function.is_kernel),
        recursive_frames: image.compute_recursive_frames(func_ref, resources),
        callee_loop_overhead: image.compute_callee_loop_overhead(func_ref),
        stack_checksum: image.compute_stack_checksum(func_ref, resources).filter(|_| function.is_kernel),
        unfollowed_callee: image.get_unfollowed_callee(func_ref).map(str::to_owned),
        lds: record_metric(Quantity::Lds, resources.lds),
        dynamic_lds: launch.dynamic_lds.filter(|_| function.is_kernel).and_then(Interval::known),
        addressed_lds: host_sizes_lds.then(compute_addressed_lds),
        code_bytes: get_code_bytes(function),
        kernarg_bytes: get_kernarg_bytes(function),
        vgpr_spills: record_metric(Quantity::VgprSpills, spills[0]),
        sgpr_spills: record_metric(Quantity::SgprSpills, spills[1]),
        own_vgpr_spills: exclusive_spills[0],
        own_sgpr_spills: exclusive_spills[1],
        spill_cap: function.is_kernel.then(spill_cap).flatten(),
        occupancy: analysis.as_ref().and_then(|analysis| record_metric(Quantity::Occupancy, analysis.waves)),
        workgroups_per_cu: sized_occupancy.map(|occupancy| occupancy.workgroups_per_cu.into()),
        reference_workgroup_size: sized_occupancy.map(|occupancy| occupancy.reference_workgroup_size.into()),
        llvm_occupancy: analysis.as_ref().and_then(|analysis| analysis.llvm_waves).map(i64::from),
        compiler_occupancy: resources.compiler_occupancy.known(),
        compiler_differs: exact_analysis.and_then(|analysis| Discrepancy::from_comment(analysis, resources, launch)),
        limited_by: exact_analysis.map(|analysis| analysis.best_case.limited_by.clone()).unwrap_or_default(),
        padding: exact_analysis.map(|analysis| analysis.find_padding_limits(resources)).unwrap_or_default(),
        next_step: exact_analysis.and_then(|analysis| find_next_step(analysis, resources, launch, has_spills())),
        bounds,
        waiting_for: image.collect_unresolved_symbols(func_ref),
        awaits_linking: image.requires_linking(func_ref),
        awaits_dynamic_lds,
        exceeds_static_lds: Some(exceeds_static_lds),
        host_sizes_lds,
        unlaunchable: analysis
            .as_ref()
            .is_some_and(|analysis| analysis.find_launch_errors(resources, launch).next().is_some()),
        loops: None,
        origin: RowOrigin::default(),
        name,
        demangled,
    }
}

/// The compiler only estimates the size of inline assembly.
/// The compiler's comment is only an estimate where a function has inline assembly.
fn get_code_bytes(function: &Function) -> Option<i64> {
    let from_code = || match function.code.as_deref()? {
        Code { size: CodeSize::Known(bytes), .. } => Some(i64::from(*bytes)),
        Code { has_inline_assembly: true, .. } => None,
        _ => function.comments.as_ref()?.known_value(Quantity::CodeBytes),
    };
    function.code_bytes.map(i64::from).or_else(from_code)
}

/// The runtime uses the metadata, and older compilers leave the descriptor field 0.
fn get_kernarg_bytes(function: &Function) -> Option<i64> {
    let reported = function.metadata.as_ref().and_then(|metadata| metadata.known_value(Quantity::KernargBytes));
    reported.or_else(|| function.descriptor.as_ref()?.known_value(Field::KernargSize))
}

/// Whether the module is known not to be Triton's: it is from HIP or Mesa, or embedded in a host binary.
fn is_non_triton_module(module: &Module) -> bool {
    module.producer.is_hip || module.target.os == Some(Os::Other) || module.stage >= Stage::Bundle
}
