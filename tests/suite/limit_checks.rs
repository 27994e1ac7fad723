//! `check` and `diff` never pass on an unknown value. These tests use the library API.

use mcexpr::asm::Source;
use mcexpr::kernel::{
    Comparison, FailOn, Input, KernelError, LaunchError, LimitKind, Limits, MissingData, Options, Program, Quantity,
    Report, Rule, Selection, Verdict, Violation, WithDiagnostics,
};

use crate::support::{
    TestDirectory, collect_kernel_errors, create_gpu_options, format_kernel, get_data_directory, load_program,
    open_regression_case, read_data_file, run_mcexpr,
};

fn create_occupancy_limit(waves: u32) -> Limits {
    Limits { min_occupancy: Some(waves), ..Limits::default() }
}

fn create_spill_limit() -> Limits {
    Limits { no_spills: true, ..Limits::default() }
}

#[derive(Debug, PartialEq)]
enum CheckOutcome {
    Passes,
    Fails(Rule),
    Undecided(MissingData),
}

#[track_caller]
fn run_check(program: &Program, limits: &Limits) -> CheckOutcome {
    let result = program.check(limits);
    match (result.value.first(), &collect_kernel_errors(&result.diagnostics)[..]) {
        (Some(finding), _) => CheckOutcome::Fails(finding.rule),
        (None, [KernelError::Undecided { missing, .. }]) => CheckOutcome::Undecided(missing.clone()),
        _ => result.into_result().map(|_| CheckOutcome::Passes).unwrap(),
    }
}

fn load_text(text: &str) -> Program {
    load_program(text, &Options::default())
}

#[test]
fn callee_spills_count_toward_the_limit() {
    let spilling = read_data_file("faults/spill_in_callee.s");
    assert_eq!(
        run_check(&load_text(&spilling), &create_spill_limit()),
        CheckOutcome::Fails(Rule::Limit(LimitKind::NoSpills))
    );
    let uncommented: String = spilling.lines().map(|line| format!("{}\n", line.split(';').next().unwrap())).collect();
    assert_eq!(
        run_check(&load_text(&uncommented), &create_spill_limit()),
        CheckOutcome::Undecided(MissingData::CalleeSpills)
    );
    assert_eq!(run_check(&open_regression_case("light"), &create_spill_limit()), CheckOutcome::Passes);
    let comparison =
        open_regression_case("light").diff(&open_regression_case("spill_in_callee"), &FailOn::DEFAULT).value;
    assert!(
        comparison.changes[0]
            .metrics
            .iter()
            .any(|delta| delta.metric == Quantity::VgprSpills && delta.new.min > Some(400))
    );
}

#[test]
fn spills_of_external_callees_are_undecided() {
    let limits = Limits { allow: vec![Rule::Unlaunchable, Rule::AbiBudget], ..create_spill_limit() };
    assert_eq!(
        run_check(&load_text(&read_data_file("cases/extern_call.s")), &limits),
        CheckOutcome::Undecided(MissingData::CalleeSpills)
    );
    let paths = ["main", "library"].map(|name| get_data_directory().join(format!("linking/{name}-llvm24.s")));
    let only_heavy = Selection { kernels: vec!["calls_heavy".parse().unwrap()], ..Selection::default() };
    let program = |link| Program::open(&paths, &Options { link, selection: only_heavy.clone(), ..Options::default() });
    assert_eq!(run_check(&program(false), &limits), CheckOutcome::Undecided(MissingData::Linking));
    // `heavy` saves only its return address across a call.
    assert_eq!(run_check(&program(true), &limits), CheckOutcome::Passes);
}

#[test]
fn detected_dynamic_lds_makes_occupancy_undecided() {
    let (triton, local) = (read_data_file("triton/gfx942/matmul.amdgcn"), read_data_file("faults/local_argument.s"));
    let hidden = local.replace("dynamic_shared_pointer", "hidden_dynamic_lds_size").replace("\tds_", "\tglobal_");
    let unallocated = format_kernel("k", "gfx900", "ds_read_b32 v0, v0", &["next_free_vgpr 8", "next_free_sgpr 8"], "");
    for (content, waves) in [(&triton, 3), (&local, 8), (&hidden, 8), (&unallocated, 8)] {
        assert_eq!(
            run_check(&load_text(content), &create_occupancy_limit(waves)),
            CheckOutcome::Undecided(MissingData::DynamicLds)
        );
        assert_eq!(
            run_check(
                &load_program(content, &Options { dynamic_lds: Some(0), ..Options::default() }),
                &create_occupancy_limit(waves)
            ),
            CheckOutcome::Passes
        );
    }
    let permuting = unallocated.replace("ds_read_b32 v0, v0", "ds_bpermute_b32 v0, v0, v0");
    assert_eq!(run_check(&load_text(&permuting), &create_occupancy_limit(8)), CheckOutcome::Passes);
    for name in ["k.s", "k.txt"] {
        let directory =
            TestDirectory::with_files(&[(name, &triton), ("k.json", &read_data_file("triton/gfx942/matmul.json"))]);
        let findings =
            Program::open([directory.path(name)], &Options::default()).check(&create_occupancy_limit(3)).value;
        assert!(findings[0].message.starts_with("occupancy is 2,"), "{name}");
    }
}

#[test]
fn shader_uses_the_occupancy_reported_by_the_compiler() {
    let mut options = create_gpu_options("gfx1030");
    options.selection.kernels.push("^cs$".parse().unwrap());
    let findings = load_program(&read_data_file("faults/pal.s"), &options).check(&create_occupancy_limit(12)).value;
    assert!(matches!(findings[0].violation, Violation::Occupancy { found, .. } if found.known() == Some(6)));
}

#[test]
fn metadata_does_not_replace_a_missing_descriptor() {
    assert_eq!(
        run_check(&open_regression_case("metadata_only"), &create_occupancy_limit(8)),
        CheckOutcome::Undecided(MissingData::Descriptor)
    );
}

#[test]
fn launch_above_the_compiled_bound_is_unlaunchable() {
    let load_with_size = |size: &str| {
        load_program(&read_data_file("faults/light.s"), &Options { workgroup: size.parse().ok(), ..Options::default() })
    };
    let findings = load_with_size("512").check(&Limits::default()).value;
    assert!(matches!(findings[0].violation, Violation::Unlaunchable(LaunchError::NotCompiledFor { .. })));
    assert_eq!(run_check(&load_with_size("256"), &Limits::default()), CheckOutcome::Passes);
}

#[test]
fn each_kernel_pattern_must_match_in_check_and_diff() {
    let selection =
        Selection { kernels: ["scale", "typo"].map(|name| name.parse().unwrap()).into(), ..Selection::default() };
    let program = Program::open(
        [get_data_directory().join("../../examples/kernels.s")],
        &Options { selection, ..Options::default() },
    );
    let unmatched = [KernelError::UnmatchedPattern("typo".to_owned())];
    assert_eq!(collect_kernel_errors(&program.check(&create_occupancy_limit(1)).diagnostics), unmatched);
    assert_eq!(collect_kernel_errors(&program.diff(&program, &FailOn::DEFAULT).diagnostics), unmatched);
    // The rules apply without limits too.
    run_mcexpr("check faults/light.s --kernel typo").assert_error("typo");
    run_mcexpr("check faults/light.s --kernel k --kernel typo").assert_error("typo");
    assert!(!program.report().diagnostics.has_errors());
}

#[test]
fn truncated_or_empty_files_in_a_directory_are_errors() {
    let take_lines = |text: &str, lines| text.lines().take(lines).map(|line| format!("{line}\n")).collect::<String>();
    let (light, example, bundle) =
        (read_data_file("faults/light.s"), read_data_file("../../examples/kernels.s"), read_data_file("hip/bundle.s"));
    let check_with = |other: &str| {
        TestDirectory::with_files(&[("good.s", &light), ("other.s", other)]).run_mcexpr("check . --min-occupancy 1")
    };
    for lines in [20, 300, 700] {
        check_with(&take_lines(&example, lines)).assert_error("truncated");
    }
    let second_part =
        bundle.lines().collect::<Vec<_>>().iter().rposition(|line| line.contains("__START__ hip")).unwrap();
    for lines in [second_part + 1, second_part + 30] {
        check_with(&take_lines(&bundle, lines)).assert_error("truncated");
    }
    check_with("").assert_error("other.s: the file is empty");
}

#[track_caller]
fn list_statuses(result: WithDiagnostics<Comparison>) -> Vec<Verdict> {
    result.into_result().unwrap().changes.iter().map(|change| change.status).collect()
}

#[test]
fn kernels_match_ignoring_build_hashes_and_parameters() {
    let named =
        |file: &str, name: &str| load_text(&read_data_file(&format!("faults/{file}.s")).replace("_Z1kPfi", name));
    let hashed = named("light", "_ZL1kPfi.intern.1f2e3d4c5b6a7988")
        .diff(&named("spill", "_ZL1kPfi.intern.a0b1c2d3e4f50617"), &FailOn::DEFAULT);
    assert_eq!(hashed.value.changes[0].old_name, None);
    assert_eq!(list_statuses(hashed), [Verdict::Regressed]);
    let widened = open_regression_case("light").diff(&named("spill", "_Z1kPfii"), &FailOn::DEFAULT);
    assert_eq!(widened.value.changes[0].old_name.as_deref(), Some("_Z1kPfi"));
    assert_eq!(list_statuses(widened), [Verdict::Regressed]);
}

fn format_vgpr_kernel(name: &str, target: &str, vgprs: u32) -> String {
    format_kernel(name, target, "", &[&format!("next_free_vgpr {vgprs}"), "next_free_sgpr 8"], "")
}

#[test]
fn an_ambiguous_overload_is_not_paired() {
    let program =
        |names: &[&str]| load_text(&names.iter().map(|name| format_vgpr_kernel(name, "gfx900", 8)).collect::<String>());
    let result = program(&["same", "_Z1ki"]).diff(&program(&["same", "_Z1kl", "_Z1kf"]), &FailOn::DEFAULT);
    assert_eq!(list_statuses(result), [Verdict::Added, Verdict::Added, Verdict::Removed]);
}

#[test]
fn duplicate_names_match_by_relative_path() {
    let (light, heavy, widened) = (
        format_vgpr_kernel("_Z1ki", "gfx900", 8),
        format_vgpr_kernel("_Z1ki", "gfx900", 100),
        format_vgpr_kernel("_Z1kii", "gfx900", 100),
    );
    for (path, new) in [("b/k.s", &heavy), ("k.s", &heavy), ("b/k.s", &widened)] {
        let directory = TestDirectory::with_files(&[
            (&format!("old/{path}"), &light),
            (&format!("new/{path}"), new),
            ("new/a/k.s", &light),
        ]);
        let [old, new] =
            ["old", "new"].map(|side| Program::open([directory.path(side)], &Options::default()).report().value);
        assert_eq!(list_statuses(old.diff(&new, &FailOn::DEFAULT)), [Verdict::Regressed, Verdict::Added], "{path}");
        // Simulates a saved report without the input directory.
        let mut unrecorded = old.clone();
        unrecorded.kernels[0].search_directory = None;
        assert_eq!(
            list_statuses(unrecorded.diff(&new, &FailOn::DEFAULT)),
            [Verdict::Regressed, Verdict::Added],
            "{path}"
        );
    }
}

#[test]
fn xnack_variants_match_by_target() {
    let program = |targets: [(&str, u32); 2]| {
        Program::load(
            &targets.map(|(target, vgprs)| Input::from(Source::text("k.s", format_vgpr_kernel("k", target, vgprs)))),
            &Options::default(),
        )
    };
    let result = program([("gfx900:xnack+", 8), ("gfx900:xnack-", 100)])
        .diff(&program([("gfx900:xnack-", 8), ("gfx900:xnack+", 100)]), &FailOn::DEFAULT);
    assert_eq!(result.value.changes[0].target.as_deref(), Some("gfx900:xnack+"));
    assert_eq!(list_statuses(result), [Verdict::Regressed, Verdict::Improved]);
}

#[test]
fn a_kernel_that_can_no_longer_launch_has_regressed() {
    let with_shared = |bytes: u32| {
        let json = format!(r#"{{"shared": {bytes}, "num_warps": 4, "warp_size": 64}}"#);
        let directory = TestDirectory::with_files(&[
            ("k.amdgcn", &read_data_file("triton/gfx942/matmul.amdgcn")),
            ("k.json", &json),
        ]);
        Program::open([directory.path("")], &Options::default())
    };
    assert_eq!(list_statuses(with_shared(65536).diff(&with_shared(131072), &FailOn::DEFAULT)), [Verdict::Regressed]);
}

#[test]
fn reports_with_different_options_are_undecided() {
    let light = read_data_file("faults/light.s");
    let mut bound = Options::default();
    bound.asm.bindings.push("_Z1kPfi.num_vgpr=100".parse().unwrap());
    let others = [
        ("--dynamic-lds", Options { dynamic_lds: Some(32768), ..Options::default() }),
        ("--wg-size", Options { workgroup: "64".parse().ok(), ..Options::default() }),
        ("--link", Options { link: true, ..Options::default() }),
        ("--bind", bound),
    ];
    for (name, options) in others {
        let (result, mut json) = (load_program(&light, &options).report(), Vec::new());
        result.value.write_json(&result.diagnostics, &mut json).unwrap();
        let saved = Report::load(&Source::text("saved.json", json), &Options::default()).value;
        let mismatched = saved.diff(&load_text(&light).report().value, &FailOn::DEFAULT);
        assert!(
            matches!(collect_kernel_errors(&mismatched.diagnostics)[..], [KernelError::MeasuredDifferently { option, .. }] if option == name)
        );
        assert!(mismatched.value.changes.iter().all(|change| change.status == Verdict::Undecided));
        assert_eq!(list_statuses(saved.diff(&result.value, &FailOn::DEFAULT)), []);
    }
    let rows =
        |dynamic_lds| load_program(&light, &Options { dynamic_lds, ..Options::default() }).report().value.kernels;
    assert_eq!(mcexpr::kernel::diff(&rows(Some(32768)), &rows(None)).value[0].status, Verdict::Undecided);
}

#[test]
fn unknown_dynamic_lds_compares_equal_only_if_host_specified() {
    let (local, triton) =
        (open_regression_case("local_argument"), load_text(&read_data_file("triton/gfx950/matmul.amdgcn")));
    assert_eq!(list_statuses(local.diff(&local, &FailOn::DEFAULT)), []);
    let grown = read_data_file("faults/local_argument.s")
        .replace(".amdhsa_group_segment_fixed_size 0", ".amdhsa_group_segment_fixed_size 512");
    for result in [local.diff(&load_text(&grown), &FailOn::DEFAULT), triton.diff(&triton, &FailOn::DEFAULT)] {
        assert!(matches!(
            collect_kernel_errors(&result.diagnostics)[..],
            [KernelError::UndecidedChange { missing: MissingData::DynamicLds, .. }]
        ));
    }
}

#[test]
fn diff_without_matched_kernels_is_undecided() {
    let result = load_text(&format_vgpr_kernel("a", "gfx900", 8))
        .diff(&load_text(&format_vgpr_kernel("b", "gfx900", 8)), &FailOn::DEFAULT);
    assert_eq!(collect_kernel_errors(&result.diagnostics), [KernelError::NoMatchedKernels]);
}

#[test]
fn incomplete_baseline_does_not_pass_added_kernels() {
    let (known, other) = (format_vgpr_kernel("known", "gfx900", 8), format_vgpr_kernel("other", "gfx900", 200));
    let directory = TestDirectory::with_files(&[("known.s", &known), ("both.s", &(known.clone() + &other))]);
    directory.write_file("partial.json", directory.run_mcexpr("report known.s absent.s --format json").stdout);
    directory.run_mcexpr("diff partial.json known.s").assert_success();
    directory.run_mcexpr("diff partial.json both.s").assert_error("saved with errors");
}

#[test]
fn trade_off_is_labelled_and_added_rows_show_spills() {
    let trade_off = run_mcexpr("diff faults/spill.s faults/spill_bounded.s");
    assert!(trade_off.status == 1 && trade_off.stdout.contains("trades waves for fewer spills: occupancy 4 → 1"));
    assert!(
        !open_regression_case("light").diff(&open_regression_case("spill"), &FailOn::DEFAULT).value.changes[0]
            .is_trade_off
    );
    let added = run_mcexpr("diff triton/gfx942 faults/spill.s").stdout;
    assert!(added.contains("occupancy 4, scratch 1308, VGPR spills 380"), "{added}");
}

#[test]
fn a_report_of_schema_1_compares_as_unchanged() {
    let saved = "report-schema-1-whole.json";
    let rows = Report::load(&Source::file(get_data_directory().join(saved)).unwrap(), &Options::default())
        .into_result()
        .unwrap();
    let mut files: Vec<_> = rows.kernels.iter().map(|row| get_data_directory().join(&row.file)).collect();
    files.dedup();
    let fresh = Program::open(files, &Options::default()).report().into_result().unwrap();
    let comparison = rows.diff(&fresh, &FailOn::DEFAULT).into_result().unwrap();
    assert_eq!((comparison.changes, comparison.unchanged), (vec![], fresh.kernels.len()));
    let whole = rows.kernels.iter().find(|row| row.file.ends_with("whole_workgroups.s")).unwrap();
    assert_eq!((whole.occupancy, whole.llvm_occupancy, whole.workgroups_per_cu), (Some(2), Some(3), Some(1)));
    assert_eq!(whole.next_step.unwrap().to_string(), "VGPRs ≤ 128 → 4 waves");
}
