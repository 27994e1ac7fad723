//! Regression tests for metrics and advice, through the library API. The inputs are in `tests/data/faults`.

use mcexpr::asm::Source;
use mcexpr::kernel::{CappedBy, CountedFrom, GrowthReason, Input, Kernel, Limits, Options, Program, Quantity, Rule};

use crate::support::{
    TestDirectory, create_gpu_options, format_kernel, get_data_directory, load_program, open_regression_case,
    read_data_file, run_mcexpr, run_with_stdin,
};

#[track_caller]
fn report_first_kernel(program: &Program) -> Kernel {
    program.report().into_result().unwrap().kernels.remove(0)
}

#[track_caller]
fn list_violated_rules(program: &Program) -> Vec<Rule> {
    program.check(&Limits::default()).into_result().unwrap().iter().map(|finding| finding.rule).collect()
}

fn load_text(text: &str) -> Program {
    load_program(text, &Options::default())
}

#[test]
fn occupancy_counts_whole_workgroups() {
    let row = report_first_kernel(&open_regression_case("whole_workgroups"));
    assert_eq!((row.occupancy, row.llvm_occupancy, row.workgroups_per_cu), (Some(2), Some(3), Some(1)));
    assert_eq!(row.next_step.unwrap().to_string(), "VGPRs ≤ 128 → 4 waves");
}

#[test]
fn spilling_kernel_reports_its_register_cap() {
    for file in ["spill", "spill_in_callee"] {
        let (row, explanation) =
            (report_first_kernel(&open_regression_case(file)), open_regression_case(file).explain("k").value.remove(0));
        let cap = row.spill_cap.unwrap();
        assert_eq!(
            (cap.capped_by, cap.bound, cap.count, cap.workgroup_size),
            (CappedBy::Workgroup, Some(1024), 128, Some(256))
        );
        assert_eq!(row.next_step, None);
        assert_eq!(Some(explanation.spills[0].vgpr_spills), row.vgpr_spills);
        let line = read_data_file(&format!("faults/{file}.s"))
            .lines()
            .nth(explanation.spills[0].line as usize - 1)
            .unwrap()
            .to_owned();
        assert!(line.ends_with("Folded Spill"), "{line}");
        assert!(
            explanation
                .causes
                .iter()
                .all(|cause| cause.second_largest.is_none() || cause.resource == Quantity::Scratch)
        );
    }
    assert_eq!(report_first_kernel(&open_regression_case("spill")).vgpr_spills, Some(380));
    // The same source, compiled as advised.
    assert_eq!(report_first_kernel(&open_regression_case("spill_bounded")).vgpr_spills, Some(0));
    assert!(run_mcexpr("explain faults/spill_bounded.s k").stdout.contains("434, a total with 178 AGPRs"));
}

#[test]
fn dynamic_stack_has_a_reported_cause() {
    let growth = |program: Program, name| program.explain(name).into_result().unwrap().remove(0).stack_growth;
    let example = || Program::open([get_data_directory().join("../../examples/kernels.s")], &Options::default());
    let external = growth(example(), "activate").unwrap();
    assert_eq!(
        (external.reason, external.callee.as_deref(), external.line),
        (GrowthReason::UnresolvedCall, Some("activation"), 586)
    );
    assert_eq!(growth(example(), "scale"), None);
    assert_eq!(
        growth(load_text(&read_data_file("cases/cycle_drops_callee.s")), "k_gamma").unwrap().reason,
        GrowthReason::Recursion
    );
    let declared =
        format_kernel("k", "gfx900", "s_endpgm", &["next_free_vgpr 1", "next_free_sgpr 1", "uses_dynamic_stack 1"], "");
    assert_eq!(growth(load_text(&declared), "k").unwrap().reason, GrowthReason::Declared);
}

#[test]
fn edited_code_is_counted_from_its_instructions() {
    let row = report_first_kernel(&open_regression_case("stale_comments"));
    // s55 and VCC.
    assert_eq!((row.vgprs, row.sgprs, row.counted_from), (Some(100), Some(58), Some(CountedFrom::Instructions)));
    assert_eq!(list_violated_rules(&open_regression_case("stale_comments")), []);
}

#[test]
fn descriptor_metrics_match_the_assembler_encoding() {
    let raw = report_first_kernel(&open_regression_case("raw_descriptor"));
    assert_eq!((raw.allocated_vgprs, raw.occupancy, raw.lds), (Some(8), Some(16), Some(4096)));
    assert_eq!(report_first_kernel(&open_regression_case("wave_size_omitted")).wavefront_size, Some(32));
    assert_eq!(list_violated_rules(&open_regression_case("wave_size_omitted")), [Rule::MetadataMismatch]);
    assert_eq!(list_violated_rules(&open_regression_case("preload_used")), []);
    for file in ["wave32_on_gfx900", "preload_too_long", "user_sgpr_count", "forward_flag"] {
        assert_eq!(list_violated_rules(&open_regression_case(file)), [Rule::DescriptorRange], "{file}");
    }
}

#[test]
fn linking_ignores_unreachable_functions_and_keeps_the_assumed_stack() {
    let options = Options { link: true, ..Options::default() };
    let paths = ["main", "library"].map(|name| get_data_directory().join(format!("faults/link_{name}.s")));
    assert_eq!(report_first_kernel(&Program::open(&paths, &options)).vgprs, Some(48));
    let recursive = read_data_file("faults/recursion_v4.s");
    assert!(report_first_kernel(&load_text(&recursive)).scratch >= Some(16384));
    assert_eq!(
        report_first_kernel(&load_program(&recursive, &options)).scratch,
        report_first_kernel(&load_text(&recursive)).scratch
    );
    assert_eq!(
        report_first_kernel(&load_program(&read_data_file("faults/long_branch.s"), &options)).vgprs,
        report_first_kernel(&open_regression_case("long_branch")).vgprs
    );
}

#[test]
fn binding_affects_conditional_assembly() {
    let symbols = ".set k.num_vgpr, 8\n.if k.num_vgpr > 64\nlds = 32768\n.else\nlds = 0\n.endif\n".to_owned();
    let file = symbols
        + &format_kernel(
            "k",
            "gfx900",
            "",
            &["next_free_vgpr k.num_vgpr", "next_free_sgpr 8", "group_segment_fixed_size lds"],
            "",
        );
    let mut options = Options::default();
    options.asm.bindings.push("k.num_vgpr=100".parse().unwrap());
    let row = report_first_kernel(&load_program(&file, &options));
    assert_eq!((row.allocated_vgprs, row.lds), (Some(100), Some(32768)));
}

#[test]
fn report_and_check_agree_on_unlaunchable_kernels() {
    for file in ["cases/extern_call.s", "faults/light.s", "faults/whole_workgroups.s"] {
        let program = load_text(&read_data_file(file));
        assert_eq!(report_first_kernel(&program).unlaunchable, file.contains("extern"), "{file}");
        assert_eq!(list_violated_rules(&program).contains(&Rule::Unlaunchable), file.contains("extern"), "{file}");
    }
}

#[test]
fn only_registers_count_against_the_allocation() {
    for file in
        ["long_branch", "image_a16", "register_names", "symbol_like_register", "shared_vgprs", "past_accum_offset"]
    {
        assert_eq!(list_violated_rules(&open_regression_case(file)), [], "{file}");
    }
    let with_named_flags =
        read_data_file("faults/section_flags.s").replace("\"axG\",@progbits,k,comdat", "#alloc,#execinstr");
    assert!(with_named_flags.contains("#alloc"));
    for program in
        [open_regression_case("vgpr_msb"), open_regression_case("section_flags"), load_text(&with_named_flags)]
    {
        assert_eq!(list_violated_rules(&program), [Rule::UnderAllocated]);
    }
}

#[test]
fn a_call_through_symbolic_registers_is_followed() {
    let program = |pair: &str, low: &str, high: &str| {
        let call = format!(
            "s_getpc_b64 {pair}\ns_add_u32 {low}, {low}, f@rel32@lo+4\ns_addc_u32 {high}, {high}, f@rel32@hi+12\ns_swappc_b64 s[30:31], {pair}"
        );
        let callees = "T = 4\n.text\n.type f,@function\nf:\nv_mov_b32 v19, 0\n.type g,@function\ng:\nv_mov_b32 v99, 0\n.data\n.quad g\n";
        load_text(
            &(callees.to_owned()
                + &format_kernel("k", "gfx900", &call, &["next_free_vgpr 8", "next_free_sgpr 32"], "")),
        )
    };
    for program in [program("s[4:5]", "s4", "s5"), program("s[T:T+1]", "s[T]", "s[T+1]")] {
        let findings = program.check(&Limits::default()).value;
        assert!(findings.len() == 1 && findings[0].message.contains("reaches `f`, which uses 20"), "{findings:?}");
    }
}

#[test]
fn only_a_function_typed_label_starts_a_function() {
    let code = "v_mov_b32 v1, 0\n.type inner,@object ; function table\ninner:\nv_mov_b32 v3, 0\ns_endpgm\n\
                .type f,                    @function\nf:\nv_mov_b32 v99, 0\ns_setpc_b64 s[30:31]";
    let program = load_text(&format_kernel("k", "gfx900", code, &["next_free_vgpr 4", "next_free_sgpr 8"], ""));
    assert_eq!(program.report().value.kernels[0].vgprs, Some(4));
}

#[test]
fn a_finding_in_a_macro_has_its_call_site() {
    let code = ".macro zero r\nv_mov_b32 v[\\r], 0\n.endm\nzero 1\nzero 9";
    let finding = load_text(&format_kernel("k", "gfx900", code, &["next_free_vgpr 4", "next_free_sgpr 8"], ""))
        .check(&Limits::default())
        .value
        .remove(0);
    assert_eq!((finding.line, finding.expansion_stack.iter().map(|call| call.line).collect::<Vec<_>>()), (7, vec![10]));
}

#[test]
fn metadata_parsing_matches_llvm_mc() {
    for file in ["printf", "yaml_flow", "yaml_octal"] {
        assert!(report_first_kernel(&open_regression_case(file)).workgroup_size.is_some(), "{file}");
    }
}

#[test]
fn a_quoted_forward_reference_keeps_its_encoding() {
    assert!(
        run_mcexpr("resolve faults/quoted_forward.s --mcpu gfx900")
            .assert_success()
            .stdout
            .starts_with("\"a b\" = y+1\n")
    );
}

#[test]
fn each_dump_in_a_triton_log_is_a_row() {
    let dump = format!(
        "compiling (1 of 2\n// -----// AMDGCN Dump //----- //\n{}",
        read_data_file("triton/gfx942/matmul.amdgcn")
    );
    let log = format!("{dump}took 3 s\n{dump}done!\n");
    assert_eq!(load_text(&log).report().into_result().unwrap().kernels.len(), 2);
    let table = run_with_stdin("report -", &log).stdout;
    assert!(table.contains("matmul (line 9)") && table.matches("matmul (line ").count() == 2, "{table}");
}

#[cfg(unix)]
#[test]
fn directory_scan_deduplicates_symlinked_files() {
    let directory = TestDirectory::with_files(&[("real/k.rocmasm", &read_data_file("faults/light.s"))]);
    std::os::unix::fs::symlink("real", directory.path("again")).unwrap();
    assert_eq!(Input::find([directory.path("")]).into_result().unwrap().len(), 1);
    assert_eq!(Input::find([directory.path("real"), directory.path("again")]).into_result().unwrap().len(), 1);
}

#[test]
fn target_option_selects_inputs() {
    let files =
        ["triton/gfx942/matmul.amdgcn", "triton/gfx950/matmul.amdgcn"].map(|file| get_data_directory().join(file));
    let gpus = |program: Program| {
        program
            .report()
            .into_result()
            .map(|report| report.kernels.into_iter().filter_map(|row| row.gpu).collect::<Vec<_>>())
    };
    assert_eq!(gpus(Program::open(&files, &create_gpu_options("gfx950"))).unwrap(), ["gfx950"]);
    assert_eq!(
        gpus(Program::open([get_data_directory().join("triton")], &create_gpu_options("gfx942"))).unwrap(),
        ["gfx942"]
    );
    assert!(
        gpus(Program::open(&files, &create_gpu_options("gfx900")))
            .unwrap_err()
            .to_string()
            .contains("gfx942 and gfx950")
    );
    assert!(gpus(Program::open(&files[..1], &create_gpu_options("gfx950"))).is_err());
}

#[test]
fn displayed_kernel_names_stay_distinct() {
    let small = |name: &str, target| format_kernel(name, target, "", &["next_free_vgpr 8", "next_free_sgpr 8"], "");
    let [first, second] = ["a", "b"].map(|end| "k".repeat(200) + end);
    let table = run_with_stdin(
        "report -",
        [first.as_str(), &second, "_Z1fi", "_Z1fl", "_ZL1fl"].map(|name| small(name, "gfx900")).concat(),
    )
    .stdout;
    for name in [first.as_str(), &second, "f(int)", "_Z1fl", "_ZL1fl"] {
        assert!(table.lines().any(|line| line.split("  ").next() == Some(name)), "{name}: {table}");
    }
    run_with_stdin("explain - f", small("_Z1fi", "gfx900") + &small("_Z1fl", "gfx900"))
        .assert_error("any of `f(int)`, `f(long)`");
    let variants = ["gfx900:xnack+", "gfx900:xnack-"].map(|target| Source::text("k.s", small("k", target)).into());
    let rows = Program::load(&variants, &Options::default()).report().value.kernels;
    assert_eq!(
        rows.iter().map(|row| row.target.as_deref().unwrap()).collect::<Vec<_>>(),
        ["gfx900:xnack+", "gfx900:xnack-"]
    );
}
