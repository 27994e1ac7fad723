//! The failure conditions of `diff`, and its summary of many changes. On gfx900, 24 VGPRs give 10 waves, 32 give 8 and
//! 36 give 7.

use mcexpr::kernel::{Comparison, FailOn, Options, Program, Verdict};

use crate::support::{
    TestDirectory, assert_snapshot, format_kernel, format_kernel_with_usage, load_sources, open_regression_case,
    read_data_file,
};

fn load_with_metrics(metrics: [u32; 4]) -> Program {
    load_sources(
        [format_kernel_with_usage("k", metrics), format_kernel_with_usage("same", [8, 0, 0, 0])],
        &Options::default(),
    )
}

#[track_caller]
fn list_failing_kinds(old: &Program, new: &Program) -> Vec<&'static str> {
    let fails = |(_, kinds): &(&str, &[FailOn])| old.diff(new, kinds).value.fails();
    FailOn::NAMES.into_iter().filter(fails).map(|(name, _)| name).collect()
}

#[test]
fn each_fail_on_kind_triggers_only_on_its_metric() {
    let base = load_with_metrics([30, 16, 1024, 1]);
    assert_eq!(list_failing_kinds(&base, &base), [""; 0]);
    assert_eq!(list_failing_kinds(&base, &load_with_metrics([32, 16, 1024, 1])), ["vgprs"]);
    assert_eq!(list_failing_kinds(&base, &load_with_metrics([33, 16, 1024, 1])), ["default", "occupancy", "vgprs"]);
    assert_eq!(list_failing_kinds(&base, &load_with_metrics([30, 20, 1024, 1])), ["default", "scratch"]);
    assert_eq!(list_failing_kinds(&base, &load_with_metrics([30, 16, 2048, 1])), ["lds"]);
    assert_eq!(list_failing_kinds(&base, &load_with_metrics([30, 16, 1024, 2])), ["default", "spills"]);
    assert_eq!(
        list_failing_kinds(&base, &load_with_metrics([30, 16, 70000, 1])),
        ["default", "occupancy", "unlaunchable", "lds"]
    );
    assert_eq!(list_failing_kinds(&load_with_metrics([33, 20, 2048, 2]), &base), [""; 0]);
    let without_kernel = load_sources([format_kernel_with_usage("same", [8, 0, 0, 0])], &Options::default());
    assert_eq!(
        [list_failing_kinds(&base, &without_kernel), list_failing_kinds(&without_kernel, &base)],
        [["removed"], ["added"]]
    );
}

#[test]
fn code_size_is_compared_only_when_known() {
    let text = read_data_file("faults/light.s");
    let longer = load_sources([text.replace("\ts_endpgm", "\ts_nop 0\n\ts_endpgm")], &Options::default());
    assert_eq!(list_failing_kinds(&open_regression_case("light"), &longer), ["code-size"]);
    let change = &open_regression_case("light").diff(&longer, &FailOn::DEFAULT).value.changes[0];
    assert_eq!((change.status, change.metrics[0].metric.name()), (Verdict::Changed, "code_bytes"));
    let unsized_code = load_sources([format_kernel("k", "gfx90a", "s_future 0", &[], "")], &Options::default());
    assert!(unsized_code.diff(&unsized_code, &[FailOn::CodeSize]).diagnostics.has_errors());
}

#[test]
fn only_a_selected_unknown_metric_is_undecided() {
    let triton = load_sources([read_data_file("triton/gfx942/matmul.amdgcn")], &Options::default());
    let is_undecided = |kind| triton.diff(&triton, &[kind]).diagnostics.has_errors();
    let kinds = [FailOn::Occupancy, FailOn::Unlaunchable, FailOn::Lds, FailOn::Spills, FailOn::Vgprs];
    assert_eq!(kinds.map(is_undecided), [true, true, true, false, false]);
}

/// Returns 100 instantiations of each of four templates. `vgprs` maps the template and instantiation indices to a
/// count.
fn format_templates(vgprs: impl Fn(u32, u32) -> u32) -> String {
    let instance = |index: u32| {
        let (template, n) = (index / 100, index % 100);
        let name = format!("_Z4{}ILi{n}EEvPf", ["gemm", "scan", "sort", "copy"][template as usize]);
        let fields = [format!("next_free_vgpr {}", vgprs(template, n)), "next_free_sgpr 16".to_owned()];
        let code = format!("v_mov_b32 v{}, 0", vgprs(template, n) - 1);
        format_kernel(&name, "gfx900", &code, &fields.each_ref().map(String::as_str), "")
    };
    (0..400).map(instance).collect()
}

#[test]
fn a_small_change_to_400_templated_kernels_fits_one_screen() {
    let old = |template, n| 10 + 6 * template + n / 10;
    let new = |template, n| old(template, n) + [1 + n % 2, 2, 0, 2][template as usize];
    let directory = TestDirectory::with_files(&[("old.s", &format_templates(old)), ("new.s", &format_templates(new))]);
    let [text, markdown] =
        ["text", "markdown"].map(|format| directory.run_mcexpr(&format!("diff old.s new.s --format {format}")));
    assert_eq!((text.status, markdown.status), (1, 1));
    assert_snapshot("diff_templates", &format!("{}\n{}", text.stdout, markdown.stdout));
    let all = directory.run_mcexpr("diff old.s new.s --all --format markdown").stdout;
    assert_eq!(all.matches("(float*)`").count(), 300);
}

#[test]
fn padding_only_change_is_counted_but_not_listed() {
    let padded = |count| format_kernel("k", "gfx900", "v_mov_b32 v3, 0", &[count, "next_free_sgpr 16"], "");
    let directory =
        TestDirectory::with_files(&[("old.s", &padded("next_free_vgpr 8")), ("new.s", &padded("next_free_vgpr 12"))]);
    let expected = "1 changed, 0 unchanged\nOnly padding changed in 1 kernel, which `--all` lists.\n";
    assert_eq!(directory.run_mcexpr("diff old.s new.s").assert_success().stdout, expected);
    assert!(directory.run_mcexpr("diff old.s new.s --all").stdout.contains("allocated VGPRs 8 → 12"));
    // Padding that lowers occupancy is a regression.
    directory.write_file("new.s", padded("next_free_vgpr 32"));
    assert!(directory.run_mcexpr("diff old.s new.s").stdout.contains("occupancy 10 → 8, allocated VGPRs 8 → 32"));
}

#[test]
fn changes_are_sorted_by_failure_then_by_relative_loss() {
    let build = |kernels: &[(&str, u32)]| {
        load_sources(
            kernels.iter().map(|&(name, vgprs)| format_kernel_with_usage(name, [vgprs, 0, 0, 0])),
            &Options::default(),
        )
    };
    // Two waves of ten are a smaller loss than one of two.
    let (old, new) = (build(&[("a", 24), ("b", 128), ("gone", 8)]), build(&[("a", 32), ("b", 132)]));
    let order = |comparison: Comparison| Vec::from_iter(comparison.changes.into_iter().map(|change| change.name));
    assert_eq!(order(old.diff(&new, &FailOn::DEFAULT).value), ["b", "a", "gone"]);
    assert_eq!(order(old.diff(&new, &[FailOn::Removed]).value), ["gone", "b", "a"]);
}

#[test]
fn markdown_is_truncated_to_the_comment_limit_with_an_omitted_count() {
    let named = |index| format!("k{index}_{}", "é".repeat(if index == 0 { 70_000 } else { 40 }));
    let build = |vgprs| -> String {
        let format_entry =
            |index| format_kernel(&format!("\"{}\"", named(index)), "gfx900", "", &[vgprs, "next_free_sgpr 16"], "");
        (0..900).map(format_entry).collect()
    };
    let directory =
        TestDirectory::with_files(&[("old.s", &build("next_free_vgpr 24")), ("new.s", &build("next_free_vgpr 32"))]);
    for (command, kind) in
        [("diff old.s new.s", "regressed"), ("report new.s", "kernels"), ("check new.s --max-vgprs 24", "max-vgprs")]
    {
        let truncated = directory.run_mcexpr(&format!("{command} --format markdown")).stdout;
        let rows = |text: &str| text.matches("| `k").count();
        assert!((50_000..=65_536).contains(&truncated.len()), "{command}: {}", truncated.len());
        assert!(
            truncated.contains(&format!("Left out to fit a comment: {} {kind}.", 900 - rows(&truncated))),
            "{command}"
        );
        let all = directory.run_mcexpr(&format!("{command} --format markdown --all")).stdout;
        assert_eq!((rows(&all), all.contains("Left out")), (900, false));
    }
}

#[test]
fn metric_unknown_on_both_sides_is_undecided() {
    let load_with_field = |field| {
        load_sources(
            [format_kernel("k", "gfx900", "", &["next_free_vgpr 4", "next_free_sgpr 8", field], "")],
            &Options::default(),
        )
    };
    let is_undecided =
        |field, kinds: &[FailOn]| load_with_field(field).diff(&load_with_field(field), kinds).diagnostics.has_errors();
    assert!(is_undecided("private_segment_fixed_size 16", &[FailOn::Spills]));
    assert!(!is_undecided("private_segment_fixed_size 16", &FailOn::DEFAULT));
    assert!(!is_undecided("private_segment_fixed_size 0", &[FailOn::Spills]));
    assert!(is_undecided("uses_dynamic_stack later", &[FailOn::DynamicStack]));
}

#[test]
fn filtered_baseline_requires_the_same_filter() {
    let other = format_kernel("k", "gfx1030", "", &["next_free_vgpr 8", "next_free_sgpr 8"], "");
    let directory = TestDirectory::with_files(&[
        ("b/k.s", &format_kernel_with_usage("k", [8, 0, 0, 0])),
        ("b/z.s", &format_kernel_with_usage("z", [8, 0, 0, 0])),
        ("b/o.s", &other),
    ]);
    for filter in ["--kernel z", "--exclude k", "--mcpu gfx900"] {
        directory.write_file("old.json", directory.run_mcexpr(&format!("report b {filter} --format json")).stdout);
        directory.run_mcexpr("diff old.json b").assert_error(&format!("saved with {filter}"));
        directory.run_mcexpr(&format!("diff old.json b {filter}")).assert_success();
        directory.write_file("old.json", directory.run_mcexpr("report b --format json").stdout);
        directory.run_mcexpr(&format!("diff old.json b {filter} --fail-on added,removed")).assert_success();
    }
}
