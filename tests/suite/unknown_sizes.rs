//! `diff` and `check` on sizes that no directive reports: run-time `alloca`s, dynamic LDS and the frames of callees in a
//! binary.

use serde_json::{Value, json};

use crate::support::{TestDirectory, assert_fields, create_builds, get_data_directory, read_data_file, run_report};

fn read_binary(name: &str) -> Vec<u8> {
    std::fs::read(get_data_directory().join("gates").join(name)).unwrap()
}

/// Returns the exit statuses of `diff` and of `check`, both with `arguments`.
fn run_both_checks(directory: &TestDirectory, arguments: &str) -> [i32; 2] {
    ["diff old.json new", "check new --config budgets.toml"]
        .map(|line| directory.run_mcexpr(&format!("{line} {arguments}")).status)
}

/// Builds the assembly that differs from `alloca_64.s` by `replacements`.
fn create_alloca_builds(replacements: &[(&str, &str)]) -> TestDirectory {
    let old = read_data_file("gates/alloca_64.s");
    let new = replacements.iter().fold(old.clone(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    });
    create_builds(old, new)
}

/// The changes that clang makes for `W` = 16384.
const LARGER_ALLOCAS: [(&str, &str); 3] =
    [("s3, 0x1000", "s3, 0x100000"), ("s2, 0x4f", "s2, 0x400f"), ("v_mov_b32_e32 v2, 64", "v_mov_b32_e32 v2, 0x4000")];

#[test]
fn a_larger_alloca_does_not_pass() {
    let directory = create_alloca_builds(&LARGER_ALLOCAS);
    for (kernel, status) in [("constant_size", 1), ("variable_size", 2), ("argument_size", 2), ("unchanged", 0)] {
        assert_eq!(run_both_checks(&directory, &format!("--kernel {kernel}")), [status; 2], "{kernel}");
    }
    // The fixed frame has 16 bytes.
    let changes = directory.run_mcexpr("diff old new --format json").parse_json()["changes"].take();
    assert_fields(
        &changes[0]["figures"][0],
        json!({"old": {"min": 80, "max": 80}, "new": {"min": 16400, "max": 16400}}),
    );
    assert_eq!(directory.run_mcexpr("check new --kernel constant_size --max-scratch 1k").status, 1);
    directory.run_mcexpr("diff new old --kernel constant_size").assert_success();
}

#[test]
fn other_edits_of_a_kernel_with_an_alloca_pass() {
    // Another stored value, a later argument, and other registers for the size.
    let directory = create_alloca_builds(&[
        ("v1, 1.0", "v1, 0x1234"),
        ("s[0:1], 0x8", "s[0:1], 0xc"),
        ("s_lshl_b32 s3, s3, 6", "s_lshl_b32 s2, s3, 6\n\ts_mov_b32 s3, s2"),
    ]);
    assert_eq!(run_both_checks(&directory, "--kernel constant_size --kernel variable_size"), [0, 0]);
}

#[test]
fn the_trip_count_of_a_loop_around_an_alloca_is_compared() {
    let add_loop = |trip_count| {
        let back_edge = format!("s3, 0x1000\n\ts_cmp_lt_i32 s2, {trip_count}\n\ts_cbranch_scc1 .Lloop");
        read_data_file("gates/alloca_64.s").replacen("; %bb.1:", ".Lloop:", 1).replace("s3, 0x1000", &back_edge)
    };
    assert_eq!(run_both_checks(&create_builds(add_loop(4), add_loop(400)), ""), [2, 2]);
}

#[test]
fn a_larger_alloca_in_a_binary_does_not_pass() {
    let directory = create_builds(read_binary("alloca_64.hsaco"), read_binary("alloca_16384.hsaco"));
    for (kernel, status) in [("constant_size", 1), ("variable_size", 2), ("argument_size", 2), ("unchanged", 0)] {
        assert_eq!(run_both_checks(&directory, &format!("--kernel {kernel}")), [status; 2], "{kernel}");
    }
    directory.write_file("old.s", read_data_file("gates/alloca_64.s"));
    directory.run_mcexpr("diff old.s old --kernel constant_size --kernel variable_size").assert_success();
}

#[test]
fn files_without_stack_checksums_accept_an_unchanged_alloca() {
    let directory = create_alloca_builds(&[]);
    let mut saved: Value = directory.run_mcexpr("report old --format json").parse_json();
    for row in saved["kernels"].as_array_mut().unwrap() {
        row.as_object_mut().unwrap().retain(|key, _| key != "alloca_stack" && key != "stack_checksum");
    }
    directory.write_file("old.json", saved.to_string());
    directory
        .write_file("budgets.toml", "[[kernels]]\nmatch = '.'\nmax-scratch = 16\nignore-unknown = ['max-scratch']");
    assert_eq!(run_both_checks(&directory, "--kernel constant_size"), [0, 0]);
}

#[test]
fn a_larger_dynamic_lds_offset_does_not_pass() {
    let small = read_data_file("gates/dynamic_lds_16.s");
    let large = small.replace("offset:64", "offset:48000");
    assert_eq!(run_report("-", &large)[0]["addressed_lds"], 48001);
    let read_binaries = |prefix| [16, 12000].map(|offset| read_binary(&format!("{prefix}_{offset}.hsaco")));
    let binaries = ["dynamic_lds", "dynamic_lds_gfx1100"].map(read_binaries);
    for [small, large] in [[small.clone().into_bytes(), large.into_bytes()]].into_iter().chain(binaries) {
        assert_eq!(run_both_checks(&create_builds(&large, &small), ""), [0, 0]);
        let directory = create_builds(small, large);
        assert_eq!(run_both_checks(&directory, ""), [2, 2]);
        directory.run_mcexpr("diff old new --dynamic-lds 2k").assert_error("at least 48001 bytes of LDS");
        directory.run_mcexpr("diff old new --dynamic-lds 48k").assert_success();
        assert_eq!(directory.run_mcexpr("check new --max-lds 16k").status, 1);
        assert_eq!(directory.run_mcexpr("check new --max-lds 16k --dynamic-lds 2k").status, 1);
    }
    // 129 bytes cost no wave.
    let directory = create_builds(&small, small.replace("offset:64", "offset:128"));
    directory.run_mcexpr("diff old new").assert_success();
    directory.run_mcexpr("diff old new --fail-on lds").assert_error("at least 129 bytes of LDS");
}

#[test]
fn a_larger_callee_frame_that_a_binary_records_does_not_pass() {
    let directory = create_builds(read_binary("pointer_frame_8.hsaco"), read_binary("pointer_frame_800.hsaco"));
    assert_eq!(run_both_checks(&directory, ""), [2, 2]);
    directory.run_mcexpr("diff old new").assert_error("a callee's frame may have changed");
    let directory = create_builds(read_binary("pointer_symbols_8.hsaco"), read_binary("pointer_symbols_800.hsaco"));
    assert_eq!(run_both_checks(&directory, ""), [2, 2]);
    let directory = create_builds(read_binary("pointer_spills_100.o"), read_binary("pointer_spills_200.o"));
    directory.run_mcexpr("diff old new --fail-on scratch").assert_error("a callee's frame may have changed");
}

#[test]
fn a_larger_recursive_frame_off_the_deepest_stack_does_not_pass() {
    let small = read_data_file("gates/recursive_frame_8.s");
    // The frame sizes that clang gives `recurse` and `inner` for `W` = 400.
    let large = small.replace(".private_seg_size, 64", ".private_seg_size, 1632");
    let frames = Vec::from_iter(run_report("-", &large).iter().map(|row| row["recursive_frames"].as_i64()));
    assert_eq!(frames, [Some(1632), Some(1632 + 2032), None]);
    let directory = create_builds(&small, &large);
    for (kernel, status) in [("sibling", 2), ("mutual", 2), ("unchanged", 0)] {
        assert_eq!(run_both_checks(&directory, &format!("--kernel {kernel}")), [status; 2], "{kernel}");
    }
    assert_eq!(run_both_checks(&create_builds(large, small), ""), [0, 0]);
}

#[test]
fn another_target_of_a_function_pointer_in_a_binary_does_not_pass() {
    let directory = create_builds(read_binary("pointer_target_8.hsaco"), read_binary("pointer_target_800.hsaco"));
    assert_eq!(run_both_checks(&directory, "--kernel viaptr"), [2, 2]);
    assert_eq!(run_both_checks(&directory, "--exclude viaptr"), [0, 0]);
}

#[test]
fn a_binary_shows_the_lds_addresses_of_atomics_products_and_scalar_instructions() {
    // In a file of more than 4 MiB, `report` decodes only the kernels whose words indicate dynamic LDS.
    for padding in [0, 4 << 20] {
        let [old, new] = ["lds_shapes_16.hsaco", "lds_shapes_12000.hsaco"];
        let [old, new] = [old, new].map(|name| [read_binary(name), vec![0; padding]].concat());
        let directory = create_builds(old, new);
        let saved = directory.run_mcexpr("report old --loops --format json");
        directory.write_file("with_loops.json", &saved.stdout);
        for (index, kernel) in ["atomic", "product", "uniform"].into_iter().enumerate() {
            assert_eq!(saved.parse_json()["kernels"][index]["awaits_dynamic_lds"], true, "{kernel}");
            assert_eq!(run_both_checks(&directory, &format!("--kernel {kernel}")), [2, 2], "{kernel}");
        }
        // 1024 static bytes, element 12001, and one byte of it.
        directory.run_mcexpr("diff with_loops.json new --kernel uniform").assert_error("49029 bytes");
        directory.run_mcexpr("diff with_loops.json old").assert_success();
        let output = directory.run_mcexpr("check new --max-lds 16k --kernel uniform");
        assert!(output.status == 1 && output.stdout.contains("≥ 49029 bytes"), "{}", output.stdout);
    }
}
