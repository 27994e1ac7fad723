//! Limit checks on kernels with unresolved callees: indirect, in another file, or in a binary.

use serde_json::json;

use crate::support::{TestDirectory, assert_fields, create_builds, get_data_directory, read_data_file, run_mcexpr};

#[test]
fn changed_callee_code_in_a_binary_does_not_pass() {
    let [old, new] = [100, 200]
        .map(|width| std::fs::read(get_data_directory().join(format!("gates/pointer_spills_{width}.o"))).unwrap());
    let directory = create_builds(old, new);
    for line in ["diff old new", "diff old.json new", "check new --config budgets.toml"] {
        assert_eq!(directory.run_mcexpr(line).status, if line.starts_with("diff") { 1 } else { 2 }, "{line}");
    }
    // The assembly of the two builds marks this many spills with comments.
    assert!(directory.run_mcexpr("diff old new").stdout.contains("VGPR spills ≥ 399 → ≥ 963"));
}

#[test]
fn frame_growth_in_an_indirect_callee_is_a_regression() {
    let old = read_data_file("gates/pointer_stack_4.s");
    let directory = create_builds(&old, old.replace("private_seg_size, 32", "private_seg_size, 32784"));
    let comparison = directory.run_mcexpr("diff old new --format json");
    assert_eq!(comparison.status, 1);
    let scratch = json!({"figure": "scratch", "old": {"min": 32, "max": 32}, "new": {"min": 32784, "max": 32784}});
    assert_fields(&comparison.parse_json()["changes"][0]["figures"][0], scratch);
    assert_eq!(directory.run_mcexpr("check new --config budgets.toml").status, 1);
    assert_eq!(directory.run_mcexpr("check new --max-scratch 1024").status, 1);
    // A command-line limit applies to the total value, even if the budget ignores unknown values.
    directory.run_mcexpr("check old --config budgets.toml --max-scratch 1024").assert_error("the stack is dynamic");
}

fn create_split_builds() -> TestDirectory {
    let (caller, callee) = (read_data_file("gates/caller.s"), read_data_file("gates/callee.s"));
    let heavy_callee = callee.replace("helper.num_vgpr, 32", "helper.num_vgpr, 128").replace("v9", "v127");
    TestDirectory::with_files(&[
        ("old/a_caller.s", &caller),
        ("old/callee.s", &callee),
        ("new/a_caller.s", &caller),
        ("new/b_other.s", &read_data_file("faults/light.s")),
        ("new/callee.s", &heavy_callee),
    ])
}

#[test]
fn a_callee_in_another_input_is_followed() {
    let directory = create_split_builds();
    let rows = directory.run_mcexpr("report new --format json").assert_success().parse_json();
    // 512 VGPRs hold four waves of 128.
    assert_fields(
        &rows["kernels"][0],
        json!({"file": "new/a_caller.s", "vgprs": 128, "occupancy": 4, "vgpr_spills": 0}),
    );
    assert_eq!(rows["kernels"][1]["file"], "new/b_other.s");
    assert_eq!(directory.run_mcexpr("diff old new").status, 1);
    assert_eq!(directory.run_mcexpr("check new --max-vgprs 64 --allow callee-exceeds").status, 1);
    directory.run_mcexpr("check old --max-vgprs 64 --no-spills").assert_success();
}

#[test]
fn a_callee_with_several_definitions_is_undecided() {
    let directory = create_split_builds();
    directory.run_mcexpr("check old new/callee.s --max-vgprs 64").assert_error("`helper` is defined in several inputs");
    directory.run_mcexpr("report old new/callee.s").assert_success();
}

#[test]
fn files_written_by_the_last_release_still_apply() {
    let inputs = "compiled/llvm22-gfx950.s compiled/llvm19-gfx803.s binaries triton/gfx942 triton/gfx950 triton/gfx1201 faults/spill.s";
    // The LDS of `kernel1` makes its occupancy depend on a workgroup size that these budgets do not record.
    let check = run_mcexpr(&format!("check {inputs} --config budgets-1f13c19.toml"));
    assert_eq!((&*check.stdout, check.stderr.matches("error: ").count()), ("", 1), "{}", check.stderr);
    check.assert_error("cannot decide --min-occupancy for `kernel1`");
    let saved: serde_json::Value = serde_json::from_str(&read_data_file("report-schema-2.json")).unwrap();
    let rows = saved["kernels"].as_array().unwrap();
    let comparison = run_mcexpr("diff report-schema-2.json report-schema-2.json").assert_success();
    assert_eq!(comparison.stdout, format!("{} unchanged\n", rows.len()));
    for file in rows.iter().map(|row| row["file"].as_str().unwrap()) {
        let changes = run_mcexpr(&format!("diff report-schema-2.json {file} --format json"))
            .assert_success()
            .parse_json()["changes"]
            .take();
        assert!(changes.as_array().unwrap().iter().all(|change| change["status"] == "removed"), "{file}: {changes}");
    }
    assert!(run_mcexpr("diff report-schema-2.json gates/pointer_stack_4.s").stderr.contains("were not compared for 1"));
}
