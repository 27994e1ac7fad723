//! The rules and limits of `check`.

use crate::corpus::get_case_arguments;
use crate::support::{format_kernel, run_mcexpr, run_with_stdin};

/// Returns the deduplicated findings as `rule:kernel`.
#[track_caller]
fn list_findings(arguments: &str, input: &str) -> String {
    let output = run_with_stdin(&format!("check --format json {arguments}"), input);
    let json = output.parse_json();
    let mut entries: Vec<_> = json["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| format!("{}:{}", finding["rule"], finding["kernel"]).replace('"', ""))
        .collect();
    entries.dedup();
    assert_eq!(output.status, i32::from(!entries.is_empty()), "{}", output.stderr);
    entries.join(" ")
}

#[test]
fn known_defects_produce_the_expected_findings() {
    let cases = [
        ("extern_call", "unlaunchable:k"),
        ("indirect_inflation", "unlaunchable:k"),
        // Kernel `one` uses v99 above an accum_offset of 4, which is valid without AGPRs.
        ("next_free_ignores_agpr", "under-allocated:acc"),
        ("under_declared", "under-allocated:k"),
        ("accum_overlap", "under-allocated:k"),
        ("deferred_overflow", "descriptor-range:k"),
        ("split_unit_patch", "metadata-mismatch:k"),
        ("cycle_drops_callee", "callee-exceeds:k_gamma"),
        ("lds_granule", ""),
        ("v2_directives", ""),
    ];
    cases
        .into_iter()
        .for_each(|(name, expected)| assert_eq!(list_findings(&get_case_arguments(name), ""), expected, "{name}"));
    assert_eq!(list_findings("cases/extern_call.s --allow unlaunchable", ""), "");
    assert_eq!(list_findings("cases/extern_call.s --bind bystander.num_vgpr=128", ""), "");
}

#[test]
fn linked_inputs_produce_the_expected_findings() {
    let check_linked = |llvm, extra_options| {
        list_findings(
            &format!(
                "--link linking/main-llvm{llvm}.s linking/library-llvm{llvm}.s --allow unlaunchable {extra_options}"
            ),
            "",
        )
    };
    assert_eq!(check_linked(22, ""), "callee-exceeds:calls_light callee-exceeds:calls_heavy");
    assert_eq!(check_linked(24, ""), "abi-budget:inner");
    assert_eq!(check_linked(24, "--abi-waves-per-eu 2"), "");
    assert_eq!(check_linked(24, "--abi-waves-per-eu 6"), "abi-budget:light abi-budget:inner");
}

#[test]
fn stricter_abi_occupancy_of_a_caller_constrains_its_callees() {
    let block = |name, vgprs, lines| {
        format!("{name}:\n.amdgpu_info {name}\n.amdgpu_num_vgpr {vgprs}\n{lines}\n.end_amdgpu_info\n")
    };
    let input = block("f", 8, ".amdgpu_occupancy 8\n.amdgpu_call g")
        + &block("g", 8, ".amdgpu_call h")
        + &block("h", 40, "")
        + &block("other", 40, "");
    assert_eq!(list_findings("- --mcpu gfx900", &input), "abi-budget:h");
}

#[test]
fn each_descriptor_field_is_range_checked() {
    // The first value of each pair is the last that llvm-mc-22 accepts.
    let cases = [
        ("gfx900", "next_free_vgpr", [256, 257]),
        ("gfx1030", "next_free_vgpr", [512, 513]),
        ("gfx900", "next_free_sgpr", [102, 103]),
        ("gfx700", "next_free_sgpr", [100, 101]),
        ("gfx802", "next_free_sgpr", [90, 91]),
        ("gfx90a", "accum_offset", [8, 12]),
        ("gfx90a", "accum_offset", [4, 6]),
        ("gfx900", "system_vgpr_workitem_id", [3, 4]),
        ("gfx900", "private_segment_fixed_size", [0, -1]),
        ("gfx1100", "inst_pref_size", [63, 64]),
    ];
    for (gpu, field, [fits, overflows]) in cases {
        let deferred = format!("{field} later");
        let others = ["next_free_vgpr 8", "next_free_sgpr 8"].into_iter().filter(|other| !other.starts_with(field));
        let input = |value| {
            format_kernel("k", gpu, "", &others.clone().chain([deferred.as_str()]).collect::<Vec<_>>(), "")
                + &format!("later = {value}")
        };
        assert_eq!(
            [list_findings("-", &input(fits)), list_findings("-", &input(overflows))],
            ["", "descriptor-range:k"],
            "{field} on {gpu}"
        );
    }
}

#[test]
fn registers_above_the_allocation_are_reported() {
    let check =
        |code| list_findings("-", &format_kernel("k", "gfx908", code, &["next_free_vgpr 8", "next_free_sgpr 16"], ""));
    for fits in [
        "v_mov_b32 v7, s15 ; v99",
        "s1000 = 4\nds_read_b32 v0, v1 offset:s1000",
        ".size k, 4\ns_nop 0",
        "v_mov_b32 v0, 0\n.size k, 4\nv_mov_b32 v9, 0",
    ] {
        assert_eq!(check(fits), "", "{fits}");
    }
    for exceeds in [
        "s_mov_b64 s[15:16], 0",
        "v_accvgpr_write_b32 a8, v0",
        "s_nop 0\nloop:\nv_add_f32 v0, -|v8|, v0",
        ".irp n,8\nv_mov_b32 v\\n, 0\n.endr",
    ] {
        assert_eq!(check(exceeds), "under-allocated:k", "{exceeds}");
    }
    let raw = run_with_stdin(
        "check -",
        format_kernel("k", "gfx908", ".long external", &["next_free_vgpr 8", "next_free_sgpr 16"], ""),
    );
    assert!(raw.assert_success().stderr.contains("not checked"));
}

#[test]
fn taking_an_address_is_not_a_call() {
    let program = |after_loading: &str| {
        let code = format!(
            "s_getpc_b64 s[4:5]\ns_add_u32 s4, s4, big@rel32@lo+4\ns_addc_u32 s5, s5, big@rel32@hi+12\n{after_loading}"
        );
        let big = ".type big,@function\nbig:\nv_mov_b32 v50, 0\ns_setpc_b64 s[30:31]\n";
        list_findings(
            "-",
            &(big.to_owned() + &format_kernel("k", "gfx900", &code, &["next_free_vgpr 8", "next_free_sgpr 40"], "")),
        )
    };
    assert_eq!(program("v_mov_b32 v0, s4\nv_mov_b32 v1, s5"), "");
    assert_eq!(program("s_swappc_b64 s[30:31], s[4:5]"), "callee-exceeds:k");
    let spilled = "v_writelane_b32 v7, s4, 0\ns_mov_b32 s4, 0\nv_readlane_b32 s6, v7, 0\ns_mov_b64 s[8:9], s[6:7]\ns_swappc_b64 s[30:31], s[8:9]";
    assert_eq!(program(spilled), "callee-exceeds:k");
}

#[test]
fn metadata_mismatches_and_unlaunchable_kernels_are_reported() {
    let check = |lds: &str, metadata| {
        list_findings(
            "-",
            &format_kernel("k", "gfx900", "", &["next_free_vgpr 85", "next_free_sgpr 16", lds], metadata),
        )
    };
    let lds = "group_segment_fixed_size 64";
    // 85 is what the compiler pads to for two waves.
    assert_eq!(check(lds, ".vgpr_count: 10, .sgpr_count: 16, .max_flat_workgroup_size: 512"), "");
    assert_eq!(check(lds, ".max_flat_workgroup_size: 513"), "unlaunchable:k");
    assert_eq!(check("group_segment_fixed_size 65537", ""), "unlaunchable:k");
    for mismatch in
        [".vgpr_count: 100", ".sgpr_count: 40", ".group_segment_fixed_size: 0", ".private_segment_fixed_size: 8"]
    {
        assert_eq!(check(lds, mismatch), "metadata-mismatch:k", "{mismatch}");
    }
}

#[test]
fn limits_pass_fail_or_are_undecided() {
    let input = format_kernel(
        "k",
        "gfx900",
        "",
        &["next_free_vgpr 70", "next_free_sgpr 8", "private_segment_fixed_size 32"],
        ".vgpr_spill_count: 0, .sgpr_spill_count: 2",
    );
    assert_eq!(list_findings("- --min-occupancy 3 --max-vgprs 70 --max-scratch 32", &input), "");
    assert_eq!(
        list_findings("- --min-occupancy 4 --max-vgprs 69 --max-scratch 31 --no-spills", &input),
        "min-occupancy:k max-vgprs:k max-scratch:k no-spills:k"
    );
    run_with_stdin("check - --max-vgprs 70 --kernel other", &input).assert_error("--max-vgprs matched no kernel");

    // At least 40 VGPRs, so at most 6 waves.
    let bounded = get_case_arguments("undefined_callee");
    assert_eq!(
        list_findings(&format!("{bounded} --min-occupancy 7 --max-vgprs 39"), ""),
        "min-occupancy:k max-vgprs:k"
    );
    run_mcexpr(&format!("check {bounded} --min-occupancy 6")).assert_error("waits for elsewhere.num_vgpr");
    run_mcexpr(&format!("check {bounded} --no-spills")).assert_error("no spill counts");
    run_mcexpr("check linking/main-llvm24.s --max-vgprs 64").assert_error("--link");
    run_mcexpr("check linking/main-llvm22.s --max-scratch 64").assert_error("stack is dynamic");
}

#[test]
fn occupancy_limit_is_undecided_without_triton_json() {
    let directory = crate::support::TestDirectory::with_files(&[(
        "matmul.amdgcn",
        &crate::support::read_data_file("triton/gfx942/matmul.amdgcn"),
    )]);
    directory.run_mcexpr("check matmul.amdgcn --min-occupancy 3").assert_error("the dynamic LDS size is unknown");
    directory.run_mcexpr("check matmul.amdgcn --min-occupancy 3 --dynamic-lds 0").assert_success();
}

#[test]
fn conditional_descriptor_fields_produce_no_finding() {
    let text = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 4\n\
        .amdhsa_next_free_sgpr 8\n.amdhsa_tg_split 1\n.if undefined\n.amdhsa_wavefront_size32 1\n.endif\n.end_amdhsa_kernel\n";
    let result = crate::support::load_program(text, &Default::default()).check(&Default::default());
    assert_eq!(Vec::from_iter(result.value.iter().map(|finding| finding.line)), [5]);
    assert!(result.diagnostics.has_errors());
}

#[test]
fn unresolved_launch_check_is_reported_as_skipped() {
    let fields = ["next_free_vgpr 4", "next_free_sgpr 8", "group_segment_fixed_size later"];
    let result = crate::support::load_program(&format_kernel("k", "gfx900", "", &fields, ""), &Default::default())
        .check(&Default::default());
    assert!(
        result.diagnostics.to_string().ends_with("`k` was not checked for unlaunchable: the value waits for later")
    );
}
