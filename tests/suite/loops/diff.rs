//! Loop overhead, new calls and class totals in `diff`.

use mcexpr::kernel::{FailOn, Options};
use serde_json::json;

use super::{create_sides, format_code, format_loop};
use crate::support::{load_program, run_mcexpr};

const COPY: &str = "v_accvgpr_read_b32 v0, a0";

/// The copy moves into the loop, so that no other metric changes.
fn format_builds(name: &str) -> [String; 2] {
    [format!("{COPY}|{name}_top:"), format!("{name}_top:|{COPY}")]
        .map(|code| format_code(name, &format!("{code}|s_cbranch_scc1 {name}_top")))
}

#[test]
fn loop_overhead_fails_by_default() {
    let [old, new] = format_builds("k");
    let directory = create_sides(&old, &new);
    for (arguments, expected) in [
        ("old.s new.s", 1),
        ("old.s new.s --fail-on loop-overhead", 1),
        ("old.s new.s --fail-on occupancy,scratch,spills", 0),
        ("new.s old.s", 0),
        ("new.s new.s", 0),
    ] {
        assert_eq!(directory.run_mcexpr(&format!("diff {arguments}")).status, expected, "{arguments}");
    }
    assert!(directory.run_mcexpr("diff old.s new.s").stdout.contains("loop overhead 0 → 1"));
    let [old, new] = [old, new].map(|text| load_program(&text, &Options::default()));
    assert!(old.diff(&new, &FailOn::DEFAULT).into_result().unwrap().fails());
}

#[test]
fn a_saved_report_compares_loops_only_if_it_has_them() {
    let [old, new] = format_builds("k");
    let directory = create_sides(&old, &new);
    for (name, arguments) in [("with", "old.s --loops"), ("without", "old.s"), ("new", "new.s --loops --sort name")] {
        directory.write_file(
            name,
            directory.run_mcexpr(&format!("report {arguments} --format json")).assert_success().stdout,
        );
    }
    assert_eq!(["new.s", "new"].map(|new| directory.run_mcexpr(&format!("diff with {new}")).status), [1, 1]);
    assert_eq!(directory.run_mcexpr("diff with old.s").assert_success().stderr, "");
    let warning = "loops were not compared for 1 of the kernels";
    assert!(directory.run_mcexpr("diff without new.s").assert_success().stderr.contains(warning));
    assert!(directory.run_mcexpr("diff without new.s --format markdown").stdout.contains("Loops were not compared"));
    directory.run_mcexpr("diff without new.s --fail-on loop-overhead").assert_error(warning);
    directory.run_mcexpr("report old.s --loops").assert_error("--format json");
    let explained = directory.run_mcexpr("diff with new.s --explain").stdout;
    assert!(explained.contains("v_accvgpr_read_b32 0 → 1") && explained.contains("both builds"), "{explained}");
}

#[test]
fn new_raw_words_leave_the_overhead_undecided() {
    // `v_accvgpr_read_b32 v0, a0`
    let decodable = create_sides(&format_loop("s_nop 0"), &format_loop(".long 0xd3d84000, 0x18000100"));
    assert_eq!(decodable.run_mcexpr("diff old.s new.s --fail-on loop-overhead").status, 1);
    let directory = create_sides(&format_loop("s_nop 0"), &format_loop(".long external"));
    directory.run_mcexpr("diff old.s new.s --fail-on loop-overhead").assert_error("can hide loops");
    directory.run_mcexpr("diff new.s new.s --fail-on loop-overhead").assert_success();
}

#[test]
fn totals_sum_the_kernels_in_which_a_class_changed() {
    let format_build = |counts: [usize; 3]| {
        String::from_iter(
            ["a", "b", "c"].into_iter().zip(counts).map(|(name, count)| format_code(name, &"s_nop 0|".repeat(count))),
        )
    };
    let directory = create_sides(&format_build([1, 5, 7]), &format_build([4, 3, 7]));
    let expected = json!([{"class": "nop", "is_in_loops": false, "old": 6, "new": 7, "decreased_kernels": 1, "increased_kernels": 1}]);
    assert_eq!(directory.run_mcexpr("diff old.s new.s --format json").parse_json()["totals"], expected);
}

#[test]
fn a_new_call_is_shown_in_assembly_and_in_a_binary() {
    for suffix in ["s", "o"] {
        let output = run_mcexpr(&format!("diff loops/norm_inlined.{suffix} loops/norm_call.{suffix}")).stdout;
        assert!(output.contains("calls 0 → 1") && output.contains("now calls activate(float)"), "{output}");
    }
}

/// The two objects differ only in the target of one branch, so that their sizes and descriptors are equal.
#[test]
fn a_binary_of_equal_size_is_still_compared() {
    assert_eq!(run_mcexpr("diff loops/copy_0.hsaco loops/copy_1.hsaco").status, 1);
    assert_eq!(run_mcexpr("diff loops/copy_1.hsaco loops/copy_1.hsaco").assert_success().stderr, "");
    assert_eq!(
        [0, 1].map(|count| run_mcexpr(&format!("check loops/copy_{count}.hsaco --max-in-loop agpr_copy=0")).status),
        [0, 1]
    );
}

#[test]
fn explanations_never_displace_a_row_from_a_comment() {
    let (old, new): (String, String) = (0..300).map(|index| format_builds(&format!("k{index}")).into()).unzip();
    let comment = create_sides(&old, &new).run_mcexpr("diff old.s new.s --explain --format markdown").stdout;
    assert!(comment.len() <= 65_536 && comment.contains(" explanations.**"), "{}", comment.len());
    assert_eq!(comment.matches("| **regressed** |").count(), 300);
    assert!(comment.matches("<details><summary>Explanation</summary>").count() > 50);
}

#[test]
fn loop_overhead_includes_callees() {
    let format_build = |in_kernel: &str, in_callee: &str| {
        let kernel = format_code("k", &format!("top:|{in_kernel}|s_cbranch_scc1 top|s_call_b64 s[30:31], f"));
        let callee =
            format!(".text|.type f,@function|f:|{COPY}|.L1:|{in_callee}|s_cbranch_scc1 .L1|s_setpc_b64 s[30:31]|");
        kernel + &callee.replace('|', "\n")
    };
    let (plain, with_copy) = (format_build("s_nop 0", "s_nop 0"), format_build("s_nop 0", COPY));
    let directory = create_sides(&plain, &with_copy);
    directory.write_file("saved.json", directory.run_mcexpr("report old.s --loops --format json").stdout);
    for old in ["old.s", "saved.json"] {
        let output = directory.run_mcexpr(&format!("diff {old} new.s --fail-on loop-overhead"));
        assert!(output.status == 1 && output.stdout.contains("loop overhead in callees 0 → 1"), "{}", output.stdout);
    }
    let explained = directory.run_mcexpr("diff old.s new.s --explain").stdout;
    assert!(explained.contains("`f` rose from 0 to 1"), "{explained}");
    directory.run_mcexpr("diff new.s old.s --fail-on loop-overhead").assert_success();
    // Inlining moves the overhead to the kernel.
    let inlined = create_sides(&with_copy, &format_build(COPY, "s_nop 0"));
    for sides in ["old.s new.s", "new.s old.s"] {
        inlined.run_mcexpr(&format!("diff {sides} --fail-on loop-overhead")).assert_success();
    }
}

#[test]
fn more_calls_and_larger_loops_fail_only_on_request() {
    let get_status = |arguments: &str| run_mcexpr(&format!("diff {arguments}")).status;
    assert_eq!(get_status("loops/norm_inlined.s loops/norm_call.s --fail-on calls"), 1);
    assert_eq!(get_status("loops/norm_call.o loops/norm_inlined.o --fail-on calls"), 0);
    // The loop of `copy_1` has one more instruction.
    assert_eq!(get_status("loops/copy_0.hsaco loops/copy_1.hsaco --fail-on loop-size"), 1);
    assert_eq!(get_status("loops/copy_0.hsaco loops/copy_1.hsaco --fail-on calls"), 0);
    assert_eq!(get_status("loops/copy_1.hsaco loops/copy_0.hsaco --fail-on loop-size"), 0);
    let saved = run_mcexpr("report loops/norm_inlined.s --format json").stdout;
    let directory = crate::support::TestDirectory::with_files(&[("old.json", &saved)]);
    directory.write_file("new.s", crate::support::read_data_file("loops/norm_inlined.s"));
    assert_eq!(directory.run_mcexpr("diff old.json new.s --fail-on default,calls").status, 2);
}
