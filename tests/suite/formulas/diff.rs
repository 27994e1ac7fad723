//! `diff --formulas`, and `print --in` with `--all` and `--normalize`.

use serde_json::{Value, json};

use crate::support::{
    CommandOutput, TestDirectory, assert_fields, assert_transcript, format_kernel, read_data_file, run_mcexpr,
};

const TARGET: &str = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n";

fn run_diff(old: &str, new: &str, options: &str) -> CommandOutput {
    TestDirectory::with_files(&[("old.s", old), ("new.s", new)])
        .run_mcexpr(&format!("diff --formulas old.s new.s --format json {options}"))
}

/// Returns the exit status and `field status` of each change, for two gfx900 files.
fn list_statuses(old: &str, new: &str) -> (i32, String) {
    let output = run_diff(&format!("{TARGET}{old}\n"), &format!("{TARGET}{new}\n"), "");
    let format_change =
        |change: &Value| format!("{} {}", change["field"].as_str().unwrap(), change["status"].as_str().unwrap());
    let changes = Vec::from_iter(output.parse_json()["formulas"].as_array().unwrap().iter().map(format_change));
    (output.status, changes.join(", "))
}

#[test]
fn each_field_gets_a_status() {
    for (old, new, exit_status, expected) in [
        ("k.num_vgpr = max(8, amdgcn.max_num_vgpr)", ".Lk.num_vgpr = max(8, amdgpu.max_num_vgpr)", 0, ""),
        ("k.num_vgpr = max(8, f.num_vgpr, 0)", "k.num_vgpr = max(.Lf.num_vgpr, 8)", 0, "num_vgpr equivalent"),
        // The files have the same value, and the formulas do not.
        (
            "f.num_vgpr = 70\nk.num_vgpr = max(8, f.num_vgpr)",
            "f.num_vgpr = 70\nk.num_vgpr = max(9, f.num_vgpr)",
            1,
            "num_vgpr different",
        ),
        ("k.num_vgpr = max(f.num_vgpr, g.num_vgpr)", "k.num_vgpr = max(f.num_vgpr)", 1, "num_vgpr different"),
        ("k.num_vgpr = max(8, f.num_vgpr)", "k.num_vgpr = max(8, g.num_vgpr)", 1, "num_vgpr different"),
        (
            "f.num_vgpr = 70\nk.num_vgpr = 70",
            "f.num_vgpr = 70\nk.num_vgpr = max(8, f.num_vgpr)",
            0,
            "num_vgpr equivalent",
        ),
        (
            "f.num_vgpr = 70\nk.num_vgpr = 71",
            "f.num_vgpr = 70\nk.num_vgpr = max(8, f.num_vgpr)",
            1,
            "num_vgpr different",
        ),
        ("k.num_vgpr = 8", "k.num_vgpr = max(8, f.num_vgpr)", 1, "num_vgpr different"),
        ("a = 1\nb = 2", "a = 1\nc = 2", 0, "c added, b removed"),
        ("a = u+u", "a = 2*u", 0, "a equivalent"),
        ("a = u/2", "a = u>>1", 1, "a different"),
        ("n = 4\na = n*2", "n = 5\na = n*2", 1, "n different"),
        ("a = 1", "a = f@rel32@lo", 2, "a undecided"),
    ] {
        assert_eq!(list_statuses(old, new), (exit_status, expected.to_owned()), "{old:?} and {new:?}");
    }
}

#[test]
fn a_changed_value_fails_even_if_its_formula_is_the_same() {
    for (old, new) in [
        ("t = 1\na = t\nt = 2", "t = 1\nt = 2\na = t"),
        ("t = 1", "t = 1\nt = 2"),
        ("v_mov_b32 v4, 0\na = .amdgcn.next_free_vgpr", "v_mov_b32 v8, 0\na = .amdgcn.next_free_vgpr"),
        ("b:\n.long 0\ne:\na = e-b", "b:\n.long 0, 0\ne:\na = e-b"),
        // The formulas agree over the GPU's range, which the value exceeds.
        ("f.num_vgpr = 300\nk.num_vgpr = f.num_vgpr", "f.num_vgpr = 300\nk.num_vgpr = min(f.num_vgpr, 256)"),
        (".Lk.uses_vcc = 0\nk.uses_vcc = 1\na = k.uses_vcc", ".Lk.uses_vcc = 0\nk.uses_vcc = 1\na = .Lk.uses_vcc"),
        (".section .AMDGPU.config\n.long 47176, 1", ".section .AMDGPU.config\n.long 47176, 2"),
    ] {
        assert_eq!(list_statuses(old, new).0, 1, "{old:?} and {new:?}");
    }
    let [old, new] = [10, 70].map(|count| format!("{TARGET}f.num_vgpr = {count}\nk.num_vgpr = max(8, f.num_vgpr)\n"));
    assert_eq!(run_diff(&old, &new, "--kernel ^k$").status, 1);
}

#[test]
fn a_folded_occupancy_is_compared() {
    let [old, new] =
        [10, 8].map(|waves| format!("{TARGET}.type k,@function\nk:\n; Kernel info:\n; Occupancy: {waves}\n"));
    let output = run_diff(&old, &new, "");
    assert_eq!(output.status, 1);
    let counterexample = json!({"symbols": {}, "left": 10, "right": 8});
    assert_fields(
        &output.parse_json()["formulas"][0],
        json!({"kernel": "k", "field": "Occupancy", "old": "10", "new": "8", "status": "different", "counterexample": counterexample}),
    );
}

#[test]
fn plain_diff_lists_a_changed_compiler_occupancy() {
    // The hardware runs 8 waves of `leaf` either way, and LLVM 22 overestimates that.
    let output = run_mcexpr("diff releases/llvm22-gfx900.s releases/llvm24-gfx900.s --format json").assert_success();
    let figure = json!({"figure": "compiler_occupancy", "old": {"min": 10, "max": 10}, "new": {"min": 8, "max": 8}, "status": null});
    assert_fields(
        &output.parse_json()["changes"][0],
        json!({"name": "leaf", "status": "changed", "figures": [figure]}),
    );
    assert_eq!(output.parse_json()["unchanged"], 1);
}

#[test]
fn an_omitted_descriptor_field_has_its_default() {
    let format_with = |extra: &[&str]| {
        format_kernel("k", "gfx900", "s_endpgm", &[&["next_free_vgpr 8", "next_free_sgpr 8"][..], extra].concat(), "")
    };
    for (fields, exit_status, status) in [
        (&["ieee_mode 1"], 0, "removed"),
        (&["ieee_mode 0"], 1, "different"),
        (&["group_segment_fixed_size 64"], 1, "different"),
    ] {
        let output = run_diff(&format_with(&fields[..]), &format_with(&[]), "");
        assert_eq!(
            (output.status, &output.parse_json()["formulas"][0]["status"]),
            (exit_status, &json!(status)),
            "{fields:?}"
        );
    }
}

#[test]
fn an_empty_or_partial_comparison_is_an_error() {
    let compiled = read_data_file("releases/llvm22-gfx900.s");
    run_diff("", "", "").assert_error("nothing was compared");
    run_diff(&compiled, "", "").assert_error("nothing was compared");
    run_diff("k.uses_vcc = 1\nn = 1\n", "g.uses_vcc = 1\nn = 1\n", "").assert_error("nothing was compared");
    run_diff(&compiled, &compiled[..compiled.find("; Occupancy").unwrap()], "").assert_error("truncated");
    run_diff(&compiled, &compiled.replace("gfx900", "gfx906"), "")
        .assert_error("for gfx900, and the new file for gfx906");
    run_diff(&compiled, &compiled, "--kernel absent").assert_error("matches no kernel");
    run_diff(&compiled, &compiled, "--fail-on added").assert_error("cannot be used with");
    run_diff(&compiled, &compiled.replace('\n', "\r\n"), "").assert_success();
}

#[test]
fn normalized_output_differs_only_where_the_formulas_do() {
    let [llvm20, llvm22, llvm24] = [20, 22, 24].map(|release| {
        run_mcexpr(&format!("print --in releases/llvm{release}-gfx900.s --all --normalize")).assert_success().stdout
    });
    let list_changed_fields = |old: &str, new: &str| {
        let changed = new.lines().filter(|line| !old.lines().any(|old_line| old_line == *line));
        Vec::from_iter(
            changed
                .filter(|line| !line.contains("num_named_barrier"))
                .map(|line| line.split(": ").nth(1).unwrap().to_owned()),
        )
    };
    // LLVM 22 enables two more user SGPRs for `leaf`.
    let user_sgpr_fields = ["USER_SGPR", ".amdhsa_user_sgpr_count", ".amdhsa_user_sgpr_flat_scratch_init"];
    assert_eq!(list_changed_fields(&llvm20, &llvm22), user_sgpr_fields);
    assert_eq!(list_changed_fields(&llvm22, &llvm24), ["Occupancy"; 2]);
    assert!(llvm24.contains("\nleaf: Occupancy: 8\n") && llvm24.contains("\nleaf: .amdhsa_ieee_mode: 1\n"), "{llvm24}");
    let line = run_mcexpr("print --normalize '.set .Lk.num_vgpr, max(1, .Lf.num_vgpr, .Lend)'").stdout;
    assert_eq!(line, ".set k.num_vgpr, max(1, f.num_vgpr, .Lend)\n");
}

#[test]
fn formula_diff_transcript() {
    let lines = ["", "--format markdown", "--format csv", "--format json --kernel leaf"]
        .map(|options| format!("diff --formulas releases/llvm22-gfx900.s releases/llvm24-gfx900.s {options}"));
    assert_transcript("diff_formulas", &lines);
}
