//! Detection of static and dynamic LDS, and their output in `explain`.

use serde_json::json;

use crate::support::{
    TestDirectory, assert_fields, format_kernel, get_data_directory, read_data_file, run_mcexpr, run_report,
};

/// Whether dynamic LDS is detected in `code`, with 1024 bytes of static LDS.
fn detects_dynamic_lds(code: &str) -> bool {
    let fields = ["next_free_vgpr 8", "next_free_sgpr 16", "group_segment_fixed_size 1024"];
    run_report("-", &format_kernel("k", "gfx900", &code.replace(" | ", "\n"), &fields, ""))[0]["awaits_dynamic_lds"]
        == true
}

#[test]
fn an_address_at_or_past_the_static_size_is_dynamic_lds() {
    for code in [
        "ds_read_b32 v1, v0 offset:1024",
        "BASE = 512 | ds_write_b32 v0, v1 offset:2*BASE",
        "ds_read2_b64 v[0:3], v0 offset1:128",
        "ds_write2st64_b32 v0, v1, v2 offset0:4",
        "v_add_u32 v1, 0x300, v0 | ds_add_rtn_u32 v2, v1, v3 offset:256",
        "s_movk_i32 s0, 0x100 | v_add_lshl_u32 v1, v0, s0, 2 | ds_read_b32 v1, v1",
        "s_lshl2_add_u32 s0, s4, 0x400 | v_mov_b32 v2, s0 | ds_write_b32 v2, v3",
        "v_or_b32 v1, 0x400, v0 | s_cbranch_scc0 .L1 | s_endpgm | .L1: | ds_write_b32 v1, v2",
        "s_mov_b64 s[2:3], src_shared_base | v_mov_b32 v2, 0x404 | v_mov_b32 v3, s3 | s_swappc_b64 s[30:31], s[0:1]",
    ] {
        assert!(detects_dynamic_lds(code), "{code}");
    }
}

#[test]
fn an_address_that_may_be_static_is_not_dynamic_lds() {
    for code in [
        // A pointer to the end of the static LDS, and a constant beside a temporary.
        "s_mov_b64 s[2:3], src_shared_base | v_mov_b32 v2, 0x400 | v_mov_b32 v3, s3 | s_swappc_b64 s[30:31], s[0:1]",
        "s_mov_b64 s[2:3], src_shared_base | v_mov_b32 v3, s3 | v_cndmask_b32 v1, 0, v3, vcc | v_mov_b32 v2, 0x800 \
         | s_swappc_b64 s[30:31], s[0:1]",
        "ds_read_b32 v1, v0 offset:1020",
        "ds_read_b32 v1, v0 offset:1024 gds",
        "ds_swizzle_b32 v1, v0 offset:0x8000",
        "v_sub_u32 v1, 0, v0 | ds_read_b32 v1, v1 offset:1024",
        "v_mov_b32 v1, 0xfffffc00 | ds_read_b32 v1, v1 offset:1024",
        "v_mul_i32_i24 v1, -4, v0 | ds_read_b32 v1, v1 offset:1024",
        "v_add_u32 v1, 0x400, v0 | global_load_dword v1, v1, s[0:1] | ds_read_b32 v1, v1",
        // The constant is on another path, is a compared sentinel, or disables the lane.
        "v_mov_b32 v1, 0 | s_cbranch_scc0 .L1 | v_mov_b32 v1, 0x400 | s_endpgm | .L1: | ds_read_b32 v1, v1",
        "v_mov_b32 v1, 0x400 | v_cmp_ne_u32 vcc, s0, v1 | ds_read_b32 v1, v1",
        "v_mov_b32 v1, 0xf00000 | ds_read_b32 v1, v1",
    ] {
        assert!(!detects_dynamic_lds(code), "{code}");
    }
}

#[test]
fn a_limit_is_undecided_for_mixed_lds_in_assembly_and_binaries() {
    for file in ["faults/lds.s", "faults/lds_object.hsaco"] {
        // The static LDS has 1024 bytes, and an address is past it.
        assert_eq!(run_mcexpr(&format!("check {file} --kernel mixed --max-lds 1024")).status, 1);
        run_mcexpr(&format!("check {file} --kernel mixed --max-lds 2048")).assert_error("dynamic LDS size is unknown");
        run_mcexpr(&format!("check {file} --kernel mixed --max-lds 2048 --dynamic-lds 1k")).assert_success();
        run_mcexpr(&format!("check {file} --kernel reversed --max-lds 1024")).assert_success();
        run_mcexpr(&format!("diff {file} faults/lds.s")).assert_success();
    }
}

#[test]
fn static_triton_lds_counts_once() {
    // 64 KiB hold four workgroups of 16 KiB, each with one wave per EU.
    let expected = json!({"lds": 16384, "dynamic_lds": 0, "occupancy": 4});
    assert_fields(&run_report("faults/static_lds.amdgcn", "")[0], expected);
    assert_fields(&run_report("faults/static_lds.amdgcn --dynamic-lds 16k", "")[0], json!({"occupancy": 2}));

    let directory =
        TestDirectory::with_files(&[("k.json", &read_data_file("faults/static_lds.json").replace("16384", "1024"))]);
    directory.write_file("k.hsaco", std::fs::read(get_data_directory().join("faults/lds_object.hsaco")).unwrap());
    let report = directory.run_mcexpr("report k.hsaco --kernel reversed --format json").parse_json();
    assert_fields(&report["kernels"][0], json!({"lds": 1024, "dynamic_lds": 0}));
}

#[test]
fn older_report_compares_as_unchanged() {
    let names = ["lds.s", "static_lds.amdgcn", "unbounded.s", "oversized_descriptor.s"];
    let directory = TestDirectory::with_files(&[("old.json", &read_data_file("report-before-lds-addresses.json"))]);
    for name in names.into_iter().chain(["static_lds.json"]) {
        directory.write_file(&format!("faults/{name}"), read_data_file(&format!("faults/{name}")));
    }
    let comparison = directory
        .run_mcexpr("diff old.json faults --fail-on occupancy,lds --format json")
        .assert_success()
        .parse_json();
    assert_fields(&comparison, json!({"unchanged": 6, "changes": []}));
}

#[test]
fn explain_lists_lds_variables_from_debug_information() {
    for file in ["faults/lds.s", "faults/lds_object.hsaco"] {
        let explain = |name| {
            run_mcexpr(&format!("explain {file} {name} --format json")).parse_json()["explanations"][0]["lds"].clone()
        };
        let variables = json!([
            {"name": "tile", "bytes": 1024, "function": "variables"},
            {"name": "counts", "bytes": 256, "function": null},
            {"name": "sums", "bytes": 128, "function": "variables"},
        ]);
        assert_fields(&explain("variables"), json!({"static_bytes": 1408, "dynamic_bytes": 0, "variables": variables}));
        let tile = json!([{"name": "tile", "bytes": 1024, "function": "mixed"}]);
        assert_fields(&explain("mixed"), json!({"dynamic_bytes": null, "dynamic_address": 1024, "variables": tile}));
    }
    assert!(run_mcexpr("explain triton/gfx942 matmul").stdout.contains("LDS: 0 bytes static, 32768 dynamic"));
}

#[test]
fn explain_lists_lds_variables_from_symbols() {
    let text = format_kernel("k", "gfx900", "s_endpgm", &["next_free_vgpr 8", "next_free_sgpr 16"], "")
        + ".amdgpu_lds tile, 512, 4\n";
    let explanation =
        TestDirectory::with_files(&[("k.s", &text)]).run_mcexpr("explain k.s k --format json").parse_json();
    assert_eq!(
        explanation["explanations"][0]["lds"]["variables"],
        json!([{"name": "tile", "bytes": 512, "function": null}])
    );
}

#[test]
fn a_long_argument_list_hides_neither_an_lds_pointer_nor_the_end_of_the_metadata() {
    let format_argument = |kind: &str| format!("      - .offset: 0\n        .size: 4\n        .value_kind: {kind}\n");
    for (kind, uses_dynamic_lds) in [("by_value", false), ("dynamic_shared_pointer", true)] {
        let arguments = [format_argument("by_value").repeat(90), format_argument(kind), format_argument("by_value")];
        let text = format!(
            ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n.amdgpu_metadata\n---\namdhsa.kernels:\n  - .symbol: k.kd\n    \
             .vgpr_count: 7\n    .args:\n{}        .end_amdgpu_metadata\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 7\n\
             .amdhsa_next_free_sgpr 9\n.end_amdhsa_kernel\n; {}\n",
            arguments.concat(),
            "padding ".repeat(20),
        );
        let row = &run_report("-", &text)[0];
        assert_eq!((&row["awaits_dynamic_lds"], &row["allocated_sgprs"]), (&uses_dynamic_lds.into(), &15.into()));
    }
}
