//! The sources of a kernel's metrics. Expected values are computed from the hardware tables.

use serde_json::json;

use crate::support::{
    TestDirectory, assert_fields, format_kernel, read_data_file, run_mcexpr, run_report, run_with_stdin,
};

const MINIMAL_FIELDS: [&str; 2] = ["next_free_vgpr 8", "next_free_sgpr 16"];

#[test]
fn a_descriptor_alone_has_the_defaults_of_llvm_mc() {
    let split = format_kernel("k", "gfx90a", "", &["next_free_vgpr 100", "next_free_sgpr 20", "accum_offset 64"], "");
    assert_fields(
        &run_report("-", &split)[0],
        json!({"vgprs": 64, "agprs": 36, "sgprs": 26, "lds": 0, "occupancy": 4, "vgpr_spills": null}),
    );
    let no_flat = [&MINIMAL_FIELDS[..], &["reserve_flat_scratch 0"]].concat();
    for (gpu, sgprs) in [("gfx900", 20), ("gfx900:xnack-", 18), ("gfx803", 18), ("gfx802", 96)] {
        assert_fields(
            &run_report("-", &format_kernel("k", gpu, "", &no_flat, ""))[0],
            json!({"allocated_sgprs": sgprs}),
        );
    }
}

#[test]
fn descriptor_takes_precedence_over_metadata() {
    let input = format_kernel(
        "k",
        "gfx900",
        "",
        &["next_free_vgpr 128", "next_free_sgpr 16"],
        ".vgpr_count: 8, .vgpr_spill_count: 3, .extra: {.name: z}",
    );
    assert_fields(
        &run_report("-", &input)[0],
        json!({"name": "k", "allocated_vgprs": 128, "occupancy": 2, "vgpr_spills": 3}),
    );
}

#[test]
fn workgroup_size_sources_have_a_precedence_order() {
    // Four workgroups of 16 KiB fit, so workgroups of 1, 2 and 4 waves give 1, 2 and 4 waves per EU.
    let fields = [&MINIMAL_FIELDS[..], &["group_segment_fixed_size 16384"]].concat();
    let occupancy = |arguments, metadata| {
        run_report(arguments, &format_kernel("k", "gfx900", "", &fields, metadata))[0]["occupancy"].clone()
    };
    let required = ".max_flat_workgroup_size: 256, .reqd_workgroup_size: [32, 2, 2]";
    assert_eq!(
        [
            occupancy("-", ".max_flat_workgroup_size: 256"),
            occupancy("-", required),
            occupancy("- --wg-size 64", required)
        ],
        [4, 2, 1]
    );
    assert_eq!(occupancy("- --dynamic-lds 16k", required), 1);
}

#[test]
fn modes_come_from_the_descriptor() {
    let fields = ["next_free_vgpr 100", "next_free_sgpr 16", "wavefront_size32 0"];
    assert_fields(
        &run_report("-", &format_kernel("k", "gfx1100", "", &fields, ""))[0],
        json!({"wavefront_size": 64, "occupancy": 7}),
    );
    // In CU mode one group of 40 KiB fits, and its 8 waves spread over two EUs.
    let fields = [&MINIMAL_FIELDS[..], &["workgroup_processor_mode 0", "group_segment_fixed_size 40960"]].concat();
    assert_fields(
        &run_report("- --wg-size 256", &format_kernel("k", "gfx1100", "", &fields, ""))[0],
        json!({"occupancy": 4}),
    );
}

#[test]
fn gpu_dependent_metrics_are_unknown_without_a_gpu() {
    let output = run_mcexpr("report cases/under_declared.s --format json").assert_success();
    assert_fields(
        &output.parse_json()["kernels"][0],
        json!({"gpu": null, "allocated_vgprs": 12, "allocated_sgprs": null, "occupancy": null}),
    );
    assert!(output.stderr.contains("--mcpu"));
}

#[test]
fn error_in_one_kernel_or_file_does_not_affect_others() {
    let good = format_kernel("good", "gfx900", "", &[&MINIMAL_FIELDS[..], &["field_of_a_later_llvm 1"]].concat(), "");
    let broken = format_kernel("broken", "gfx900", "", &["next_free_vgpr 1+", "next_free_sgpr 16"], "");
    let directory = TestDirectory::with_files(&[
        ("a.s", &format!("{broken}{good}")),
        ("b.s", "\x7fELF\0\0"),
        ("c.s", &good),
        ("host.s", ".intel_syntax\nret\n"),
    ]);
    let result = directory
        .run_mcexpr("report . missing.s --format json")
        .assert_error("b.s: truncated or corrupt file")
        .parse_json();
    let metrics: Vec<_> = result["kernels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| (row["sgprs"].as_i64(), row["occupancy"].as_i64()))
        .collect();
    assert_eq!(metrics, [(Some(22), None), (Some(22), Some(10)), (Some(22), Some(10))]);
    assert_eq!(result["errors"].as_array().unwrap().len(), 3);
}

#[test]
fn misspelled_field_does_not_fall_back_to_the_default() {
    let input =
        format_kernel("k", "gfx900", "", &[&MINIMAL_FIELDS[..], &["group_segment_fixed_sise 60000"]].concat(), "");
    let result = run_with_stdin("report - --format json", input)
        .assert_error("did you mean `.amdhsa_group_segment_fixed_size`")
        .parse_json();
    assert_fields(&result["kernels"][0], json!({"lds": null, "occupancy": null, "allocated_vgprs": 8}));
}

#[test]
fn triton_json_that_is_missing_or_broken_is_reported() {
    let dump = read_data_file("triton/gfx942/matmul.amdgcn");
    let directory = TestDirectory::with_files(&[
        ("alone/m.amdgcn", &dump),
        ("broken/m.amdgcn", &dump),
        ("broken/m.json", "{\"shared\": "),
    ]);
    assert!(directory.run_mcexpr("report alone").assert_success().stderr.contains("dynamic LDS is not counted"));
    assert_fields(
        &directory.run_mcexpr("report broken --format json").assert_error("malformed JSON").parse_json()["kernels"][0],
        json!({"occupancy": null}),
    );
}

#[test]
fn kernels_can_be_filtered_and_sorted() {
    let names = |arguments: &str| {
        run_report(arguments, "").iter().map(|row| row["demangled"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(names("hip/save-temps --kernel 'scale<4>'"), ["void scale<4>(float*, float (*)(float))"]);
    assert_eq!(names("cases/extern_call.s --functions"), ["bystander", "k"]);
    assert_eq!(names("cases/cycle_drops_callee.s --sort scratch --exclude alpha"), ["k_delta", "k_beta", "k_gamma"]);
}

#[test]
fn a_kernel_that_cannot_launch_is_marked() {
    let heavy = format_kernel("k", "gfx900", "", &["next_free_vgpr 200", "next_free_sgpr 8"], "");
    // 200 VGPRs allow one wave on each of four EUs: 256 lanes.
    for (launch, is_marked) in
        [("", false), ("--wg-size 256", false), ("--wg-size 257", true), ("--dynamic-lds 65k", true)]
    {
        assert_eq!(run_report(&format!("- {launch}"), &heavy)[0]["unlaunchable"], is_marked, "{launch}");
    }
    assert!(run_with_stdin("report - --wg-size 512", &heavy).stdout.contains(" 1! "));
}

#[test]
fn kernels_are_selected_by_their_displayed_names() {
    let mangled = format_kernel("_Z5applyPf", "gfx900", "", &["next_free_vgpr 8", "next_free_sgpr 8"], "");
    assert_eq!(run_report("- --kernel ^apply$", &mangled).len(), 1);
    assert!(run_with_stdin("report - --exclude ^apply$", &mangled).stderr.contains("no kernel's name matches"));
    run_with_stdin("explain - aply", &mangled).assert_error("did you mean `apply`");
}

#[test]
fn padding_is_attributed_to_the_waves_per_eu_cap() {
    // llc-22's output for an empty kernel with "amdgpu-waves-per-eu"="1,4". With "1,5" it reports 5 waves.
    let fields = ["next_free_vgpr 49", "next_free_sgpr 98", "reserve_vcc 0", "reserve_flat_scratch 0"];
    let comments = "; Kernel info:\n; TotalNumSgprs: 4\n; NumVgprs: 0\n; ScratchSize: 0\n";
    let capped = format_kernel("k", "gfx900", "", &fields, "") + comments;
    assert!(run_with_stdin("report -", &capped).stdout.contains("waves-per-eu cap 5 → 5 waves"));
    assert!(
        run_with_stdin("report -", capped.replace("NumVgprs: 0", "NumVgprs: 49"))
            .stdout
            .contains("VGPRs ≤ 48 → 5 waves")
    );
}

#[test]
fn edited_compiler_metadata_is_fully_validated() {
    let text = crate::support::read_data_file("compiled/llvm24-gfx942.s");
    // `.symbol` associates an entry with its kernel, and `.name` may differ.
    let renamed = text.replace("\n    .name:           _Z", "\n    .name:           other_Z");
    assert_ne!(renamed, text);
    for options in ["-", "- --link"] {
        assert_eq!(run_report(options, &renamed), run_report(options, &text));
    }
    let outdented = text.replacen("    .kernarg_segment_size", ".kernarg_segment_size", 1);
    run_with_stdin("report -", outdented).assert_error("malformed metadata");
    run_with_stdin("report -", text.replace(".end_amdgpu_metadata", ".end_amdgpu_pal_metadata"))
        .assert_error("has no `.end_");
}

#[test]
fn a_printed_name_selects_its_kernel_without_escapes() {
    let kernels =
        ["_Z1kILj256EEvPf", "_Z1kILj512EEvPf"].map(|name| format_kernel(name, "gfx900", "", &MINIMAL_FIELDS, ""));
    let rows = run_report("- --kernel 'k<(unsigned int)256>'", &kernels.concat());
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["name"])), ["_Z1kILj256EEvPf"]);
}
