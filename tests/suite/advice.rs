//! The reference workgroup size of a row, and advice that stays valid after recompiling with clang-22 or Triton.

use mcexpr::asm::Source;
use mcexpr::kernel::{Options, load_report};
use serde_json::json;

use crate::support::{
    TestDirectory, assert_fields, format_kernel, get_data_directory, read_data_file, run_mcexpr, run_report,
    run_with_stdin,
};

/// Returns a compiled kernel. `vgprs` and `sgprs` are `[used, allocated]`; `bound` is the maximum workgroup size.
fn build_compiled_kernel(gpu: &str, vgprs: [u32; 2], sgprs: [u32; 2], [bound, lds, spills]: [u32; 3]) -> String {
    let mut fields = vec![
        format!("next_free_vgpr {}", vgprs[1]),
        format!("next_free_sgpr {}", sgprs[1]),
        format!("group_segment_fixed_size {lds}"),
        format!("private_segment_fixed_size {}", 4 * spills),
    ];
    fields.extend((gpu == "gfx942").then(|| format!("accum_offset {}", vgprs[0].next_multiple_of(4))));
    let metadata = format!(".max_flat_workgroup_size: {bound}, .vgpr_spill_count: {spills}, .sgpr_spill_count: 0");
    let comments = format!(
        "; Kernel info:\n; TotalNumSgprs: {}\n; NumVgprs: {}\n; NumAgprs: 0\n; ScratchSize: {}\n",
        sgprs[0],
        vgprs[0],
        4 * spills
    );
    format_kernel("k", gpu, "", &Vec::from_iter(fields.iter().map(String::as_str)), &metadata) + &comments
}

#[track_caller]
fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "no `{expected}` in:\n{text}");
}

fn report_triton_kernel(text: &str, num_warps: u32, waves_per_eu: u32, shared: u32) -> String {
    let options = json!({"shared": shared, "num_warps": num_warps, "waves_per_eu": waves_per_eu, "warp_size": 64});
    TestDirectory::with_files(&[("k.amdgcn", text), ("k.json", &options.to_string())])
        .run_mcexpr("report k.amdgcn")
        .assert_success()
        .stdout
}

#[test]
fn limit_and_next_step_use_the_same_workgroup_size() {
    // At 256 threads, LDS allows one more workgroup than VGPRs do in both kernels.
    for file in ["vgpr_limit", "oversized_descriptor"] {
        let expected = json!({"limited_by": ["vgprs"], "reference_workgroup_size": 256});
        assert_fields(&run_report(&format!("faults/{file}.s"), "")[0], expected);
    }
    assert_contains(&run_mcexpr("report faults/oversized_descriptor.s").stdout, " 2 (264) ");
    // 168 VGPRs give 3 waves at 256 threads, but still one workgroup of 512.
    let bounded = |vgprs| build_compiled_kernel("gfx942", [vgprs; 2], [16, 10], [512, 0, 0]);
    assert_contains(&run_with_stdin("report -", bounded(200)).stdout, "VGPRs ≤ 128 → 4 waves");
    assert_contains(&run_with_stdin("report -", bounded(168)).stdout, "256 (512:2)");
}

#[test]
fn occupancy_that_depends_on_the_launch_size_is_undecided() {
    // Two workgroups of 32 KiB have 32 waves at 1024 threads, and 8 at 256.
    for options in ["", "--summary", "--format markdown"] {
        assert_contains(&run_mcexpr(&format!("report faults/unbounded.s {options}")).stdout, "1024 (256:2)");
    }
    run_mcexpr("check faults/unbounded.s --min-occupancy 8").assert_error("depends on the workgroup size");
    for (options, expected) in [("2", 0), ("9", 1), ("8 --wg-size 1024", 0), ("8 --wg-size 256", 1)] {
        assert_eq!(
            run_mcexpr(&format!("check faults/unbounded.s --min-occupancy {options}")).status,
            expected,
            "{options}"
        );
    }
    let saved = Source::file(get_data_directory().join("report-before-lds-addresses.json")).unwrap();
    let loaded = load_report(&saved, &Options::default()).into_result().unwrap();
    let dependent = loaded.iter().filter_map(|row| Some((&*row.file, row.occupancy_at_typical_size()?.known())));
    assert_eq!(Vec::from_iter(dependent), [("faults/unbounded.s", Some(2))]);
}

#[test]
fn written_budgets_record_the_size() {
    let unbounded = read_data_file("faults/unbounded.s");
    let directory = TestDirectory::with_files(&[("a.s", &unbounded), ("b.s", &read_data_file("faults/vgpr_limit.s"))]);
    // The kernel of b.s has the same name and a bound of 256, so their shared entry cannot have the size.
    for (inputs, expected) in
        [("a.s", "wg-size = 1024\nmin-occupancy = 8\n"), ("a.s b.s", "ignore-unknown = ['min-occupancy']")]
    {
        let budgets = directory.run_mcexpr(&format!("check {inputs} --write-config")).assert_success().stdout;
        assert_contains(&budgets, expected);
        directory.write_file("budgets.toml", budgets);
        directory.run_mcexpr(&format!("check {inputs} --config budgets.toml")).assert_success();
    }
}

#[test]
fn spill_advice_starts_with_the_next_cap() {
    // 1536 VGPRs in granules of 24 give 120 for both 11 and 12 waves.
    let capped = build_compiled_kernel("gfx1201", [120; 2], [8, 8], [256, 1024, 84]);
    assert_contains(
        &run_with_stdin("report -", capped).stdout,
        "asking for 11 to 12 waves per EU, or for a count, caps it at 120 VGPRs; ask only for 10 to allow 144, which leaves 10 waves",
    );
    let attention = build_compiled_kernel("gfx942", [168; 2], [49, 43], [256, 0, 93]);
    assert_contains(
        &report_triton_kernel(&attention, 4, 3, 32768),
        "waves_per_eu=3 caps it at 168 VGPRs; set waves_per_eu=2 to allow 256, which leaves 2 waves\n",
    );
    let wide = build_compiled_kernel("gfx942", [128; 2], [49, 43], [1024, 0, 93]);
    assert_contains(&report_triton_kernel(&wide, 16, 0, 0), "num_warps=16 caps it at 128 VGPRs; use smaller blocks");
}

#[test]
fn next_step_accounts_for_compiler_padding() {
    // A maximum of 8 or 9 waves pads gfx900's SGPRs past 64, which with the trap handler's SGPRs allows only 8 waves.
    let capped = build_compiled_kernel("gfx900", [30; 2], [4, 65], [256, 0, 0]);
    assert_contains(&run_with_stdin("report -", capped).stdout, "waves-per-eu cap 10, VGPRs ≤ 28 → 9 waves");
    // Three workgroups of 768 would be those 9 waves.
    let wide = build_compiled_kernel("gfx900", [30; 2], [10, 4], [1024, 12288, 0]);
    assert_eq!(run_report("-", &wide)[0]["next_step"]["occupancy"], 10);
    let pinned = build_compiled_kernel("gfx942", [200; 2], [49, 43], [256, 0, 0]);
    assert_contains(&report_triton_kernel(&pinned, 4, 2, 0), "waves_per_eu=0, VGPRs ≤ 168 → 3 waves");
}

#[test]
fn summary_ranks_spills_above_an_unlaunchable_size_bound() {
    let fields = ["next_free_vgpr 200", "next_free_sgpr 16"];
    let partial = format_kernel("partial", "gfx900", "", &fields, ".max_flat_workgroup_size: 1024");
    let never = format_kernel("never", "gfx900", "", &fields, ".reqd_workgroup_size: [1024, 1, 1]");
    let with_scratch =
        format_kernel("stack", "gfx900", "", &[fields[0], fields[1], "private_segment_fixed_size 4"], "");
    let spilling = build_compiled_kernel("gfx900", [64; 2], [16, 10], [1024, 0, 5]);
    let directory =
        TestDirectory::with_files(&[("a.s", &partial), ("b.s", &never), ("c.s", &with_scratch), ("d.s", &spilling)]);
    let summary = &directory.run_mcexpr("report . --summary --format json").parse_json()["gpus"][0];
    let names = Vec::from_iter(summary["worst"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()));
    assert_eq!((names, &summary["unknown_spills"]), (vec!["never", "k", "partial", "stack"], &json!(1)));
    assert_contains(&directory.run_mcexpr("report . --summary").stdout, "launches only up to 256 threads");
}

#[test]
fn vgprs_column_excludes_agprs() {
    let table = run_mcexpr("report faults/spill_bounded.s").stdout;
    let columns = |line: usize| Vec::from_iter(table.lines().nth(line).unwrap().split_whitespace().skip(1).take(3));
    assert_eq!([columns(0), columns(2)], [["VGPRs", "AGPRs", "Total"], ["256", "178", "434"]]);
    assert_contains(&table, "total VGPRs ≤ 256");
}

#[test]
fn the_features_of_llvm_24_are_accepted() {
    run_mcexpr("occupancy --mcpu gfx942 --vgprs 8 --mattr +gfx13-insts,-max-waves-per-eu-8,+1536-physical-vgprs")
        .assert_success();
}
