//! How `diff` matches old and new kernels, and the workgroup size at which it compares them. On gfx900, 24 VGPRs give
//! 10 waves, 32 give 8 and 64 give 4.

use serde_json::{Value, json};

use crate::support::{
    TestDirectory, assert_fields, create_builds, format_kernel, format_kernel_with_usage, get_data_directory,
    read_data_file,
};

fn create_kernel(name: &str, vgprs: u32) -> String {
    format_kernel_with_usage(&format!("\"{name}\""), [vgprs, 0, 0, 0]).replace("\".kd", ".kd\"")
}

/// Returns the exit status and the changes of `diff old new`.
fn compare_builds(directory: &TestDirectory) -> (i32, Vec<Value>) {
    let run = directory.run_mcexpr("diff old new --format json");
    (run.status, run.parse_json()["changes"].as_array().unwrap().clone())
}

/// Returns the exit status and the change statuses. `files` maps each path to `(kernel name, VGPR count)` pairs.
fn compare_files(files: &[(&str, &[(&str, u32)])]) -> (i32, String) {
    let directory = TestDirectory::with_files(&[
        ("old/same.s", &create_kernel("same", 8)),
        ("new/same.s", &create_kernel("same", 8)),
    ]);
    for (file, kernels) in files {
        directory.write_file(file, String::from_iter(kernels.iter().map(|&(name, vgprs)| create_kernel(name, vgprs))));
    }
    let (status, changes) = compare_builds(&directory);
    let describe = |change: &Value| {
        format!("{}{}", change["status"].as_str().unwrap(), if change["is_guess"] == true { "?" } else { "" })
    };
    (status, Vec::from_iter(changes.iter().map(describe)).join(" "))
}

#[test]
fn a_stale_copy_does_not_hide_the_rebuilt_kernel() {
    let with_rebuilt = |vgprs| {
        compare_files(&[("old/k.1.s", &[("k", 32)]), ("new/k.1.s", &[("k", 32)]), ("new/k.2.s", &[("k", vgprs)])])
    };
    assert_eq!(with_rebuilt(64), (1, "regressed?".to_owned()));
    assert_eq!(with_rebuilt(32), (0, "added".to_owned()));
    assert_eq!(with_rebuilt(24), (0, "added".to_owned()));
    // The baseline is the latest version, not the one with the most VGPRs.
    let versions: [(&str, &[_]); 5] = [
        ("old/k.1.s", &[("k", 128)]),
        ("old/k.2.s", &[("k", 24)]),
        ("new/k.1.s", &[("k", 128)]),
        ("new/k.2.s", &[("k", 24)]),
        ("new/k.3.s", &[("k", 64)]),
    ];
    assert_eq!(compare_files(&versions).0, 1);
}

#[test]
fn a_renamed_kernel_is_matched_only_if_it_regressed() {
    for (old, new) in [("_Z4gemmILi8EEvPf", "_Z4gemmILi200EEvPf"), ("gemm", "gemm_v2"), ("_Z4gemmPf", "_ZN2ns4gemmEPf")]
    {
        let with_vgprs = |vgprs| compare_files(&[("old/k.s", &[(old, 32)]), ("new/k.s", &[(new, vgprs)])]);
        assert_eq!(with_vgprs(64), (1, "regressed?".to_owned()), "{new}");
        assert_eq!(with_vgprs(31), (0, "added removed".to_owned()), "{new}");
    }
}

#[test]
fn instantiations_with_a_new_argument_match_by_cost() {
    let old: &[_] = &[("_Z1gILi1EEvv", 24), ("_Z1gILi2EEvv", 64)];
    let with_vgprs = |vgprs| {
        compare_files(&[("old/k.s", old), ("new/k.s", &[("_Z1gILi2ELb1EEvv", 63), ("_Z1gILi1ELb1EEvv", vgprs)])]).0
    };
    assert_eq!([with_vgprs(23), with_vgprs(32)], [0, 1]);
}

#[test]
fn the_closest_name_takes_precedence_over_cost() {
    // In each case the first kernel regresses, and the second has the first one's old cost or a lower one.
    for [old_first, old_second, new_first, new_second] in [
        ["_ZN2v11gIfEEvv", "_ZN2v11gIdEEvv", "_ZN2v21gIfEEvv", "_ZN2v21gIdEEvv"],
        ["_Z1gIfLi8EEvv", "_Z1gIdLi60EEvv", "_Z1gIfLi40EEvv", "_Z1gIdLi9EEvv"],
    ] {
        let (old, new) = ([(old_first, 24), (old_second, 128)], [(new_first, 64), (new_second, 23)]);
        assert_eq!(compare_files(&[("old/k.s", &old), ("new/k.s", &new)]).0, 1, "{new_first}");
    }
    let (old, new) = ([("_Z1kPfi", 24), ("_Z1kPdi", 24)], [("_Z1kPfl", 64), ("_Z1kPdl", 64)]);
    assert_eq!(compare_files(&[("old/k.s", &old), ("new/k.s", &new)]), (1, "regressed? regressed?".to_owned()));
}

#[test]
fn deleting_a_lambda_does_not_renumber_the_matches() {
    let [first, second, third] = ["", "0", "1"].map(|number| format!("_Z4eachIZ3runvEUlvE{number}_EvT_"));
    let old: &[_] = &[(&*first, 8), (&second, 24), (&third, 64)];
    let with_vgprs = |vgprs| compare_files(&[("old/k.s", old), ("new/k.s", &[(&first, 24), (&second, vgprs)])]);
    assert_eq!(with_vgprs(64), (0, "removed".to_owned()));
    assert_eq!(with_vgprs(63), (0, "changed? removed".to_owned()));
    assert_eq!(with_vgprs(128), (1, "regressed? removed".to_owned()));
}

fn write_triton_entry(directory: &TestDirectory, entry: &str, rows: Option<u32>, vgprs: u32) {
    directory.write_file(&format!("{entry}/k.amdgcn"), create_kernel("k", vgprs));
    directory.write_file(&format!("{entry}/k.json"), read_data_file("triton/gfx942/matmul.json").replace("32768", "0"));
    let write_ir = |rows| {
        format!(
            "tt.func public @k(%a: !tt.ptr<f16>)\n%c = tt.dot %a, %b, %z : tensor<{rows}x32xf16> * tensor<32x64xf16> -> tensor<{rows}x64xf32>\n"
        )
    };
    rows.into_iter().for_each(|rows| directory.write_file(&format!("{entry}/k.ttir"), write_ir(rows)));
}

#[test]
fn triton_configurations_match_by_their_tiles() {
    let create_caches = |has_ir: bool| {
        let directory = TestDirectory::with_files(&[]);
        for (entry, rows, vgprs) in [("old/A", 64, 24), ("old/B", 128, 64), ("new/C", 128, 31), ("new/D", 64, 63)] {
            write_triton_entry(&directory, entry, has_ir.then_some(rows), vgprs);
        }
        directory
    };
    let (status, changes) = compare_builds(&create_caches(true));
    assert_eq!(status, 1);
    assert_fields(
        &changes[0],
        json!({"file": "new/D/k.amdgcn", "triton_variant": "tile=64x64x32 types=f16", "is_guess": false}),
    );
    assert!(compare_builds(&create_caches(false)).1.iter().all(|change| change["is_guess"] == true));
}

#[test]
fn a_match_between_different_tiles_is_a_guess() {
    let directory = TestDirectory::with_files(&[]);
    write_triton_entry(&directory, "old/A", Some(32), 24);
    write_triton_entry(&directory, "new/B", Some(128), 64);
    assert_fields(&compare_builds(&directory).1[0], json!({"status": "regressed", "is_guess": true}));
}

#[test]
fn a_new_tile_is_added_and_a_rebuilt_tile_is_compared() {
    let add_entry = |rows| {
        let directory = TestDirectory::with_files(&[]);
        for (entry, rows, vgprs) in [("old/A", 64, 24), ("new/A", 64, 24), ("new/B", rows, 64)] {
            write_triton_entry(&directory, entry, Some(rows), vgprs);
        }
        compare_builds(&directory).0
    };
    assert_eq!([add_entry(128), add_entry(64)], [0, 1]);
}

#[test]
fn occupancy_is_compared_at_one_workgroup_size() {
    let compare_kernels = |sides: [(u32, u32); 2]| {
        let [old, new] = sides.map(|(lds, bound)| {
            let fields =
                ["next_free_vgpr 8", "next_free_sgpr 8", "accum_offset 8", &format!("group_segment_fixed_size {lds}")];
            format_kernel("k", "gfx942", "v_mov_b32 v7, 0", &fields, &format!(".max_flat_workgroup_size: {bound}"))
        });
        let (status, changes) = compare_builds(&TestDirectory::with_files(&[("old", &old), ("new", &new)]));
        (status, changes[0]["status"].clone(), changes[0]["compared_at"].clone())
    };
    // 64 KiB hold two workgroups of 32 KiB: 8 waves per EU at 1024 threads, and 2 at 256. With 8 KiB, both give 8.
    assert_eq!(compare_kernels([(32768, 1024), (32768, 256)]), (0, json!("changed"), json!(256)));
    assert_eq!(compare_kernels([(8192, 256), (32768, 1024)]), (1, json!("regressed"), json!(256)));
    assert_eq!(compare_kernels([(8192, 1024), (32768, 1024)]), (2, json!("undecided"), json!(256)));
    assert_eq!(compare_kernels([(4096, 1024), (8192, 1024)]), (0, json!("changed"), Value::Null));
    // 8 KiB give 8 waves at 256 threads and 2 at 64, and 2 KiB give 8 at 64.
    assert_eq!(compare_kernels([(8192, 256), (8192, 64)]), (2, json!("undecided"), Value::Null));
    assert_eq!(compare_kernels([(2048, 64), (8192, 256)]), (2, json!("undecided"), json!(64)));
}

#[test]
fn an_outer_namespace_keeps_the_inner_ones_apart() {
    let (old, new) = ([("_ZN1a1kEv", 24), ("_ZN1b1kEv", 64)], [("_ZN2v21a1kEv", 64), ("_ZN2v21b1kEv", 24)]);
    assert_eq!(compare_files(&[("old/k.s", &old), ("new/k.s", &new)]), (1, "regressed? added removed".to_owned()));
}

#[test]
fn the_only_replacement_with_equal_parameters_is_matched_if_it_regressed() {
    let compare_with = |name, vgprs| {
        let add_arguments =
            |text: String| text.replace(".amdhsa_next_free_sgpr", ".amdhsa_kernarg_size 8\n.amdhsa_next_free_sgpr");
        let [old, new] = [("_Z7softmaxPf", 32), (name, vgprs)]
            .map(|(name, vgprs)| add_arguments(create_kernel(name, vgprs)) + &create_kernel("same", 8));
        compare_builds(&TestDirectory::with_files(&[("old/k.s", &old), ("new/k.s", &new)])).0
    };
    assert_eq!(
        [compare_with("_Z5fusedPf", 64), compare_with("_Z5fusedPf", 31), compare_with("_Z5fusedPi", 64)],
        [1, 0, 0]
    );
}

#[test]
fn static_kernels_that_swap_their_costs_do_not_pass() {
    let [old, new] = ["8_800", "800_8"]
        .map(|sizes| std::fs::read(get_data_directory().join(format!("gates/static_kernel_{sizes}.so"))).unwrap());
    let directory = create_builds(&old, &new);
    assert_eq!(directory.run_mcexpr("check new --config budgets.toml").status, 1);
    let (status, changes) = compare_builds(&directory);
    assert_eq!(status, 1);
    assert_fields(&changes[0], json!({"status": "regressed", "member": "bundle 0/gfx942"}));

    // After a build in another directory, the kernels match by link order.
    let mut saved = directory.run_mcexpr("report old --format json").parse_json();
    let mut rebuilt = saved.clone();
    rebuilt["kernels"].as_array_mut().unwrap().iter_mut().for_each(|row| row["translation_unit"] = "0".into());
    directory.write_file("old.json", rebuilt.to_string());
    assert_eq!(["new", "old"].map(|side| directory.run_mcexpr(&format!("diff old.json {side}")).status), [1, 0]);

    // In another link order, they match by their translation units.
    for (row, bundle) in saved["kernels"].as_array_mut().unwrap().iter_mut().zip([1, 0]) {
        row["member"] = format!("bundle {bundle}/gfx942").into();
    }
    directory.write_file("old.json", saved.to_string());
    assert_eq!(directory.run_mcexpr("diff old.json old").assert_success().stdout, "2 unchanged\n");
}

#[test]
fn static_kernels_of_a_relocatable_link_match_by_their_hashes() {
    let [first, second] = ["_ZL1kv.intern.1a", "_ZL1kv.intern.2b"];
    let with_new = |new: &[_]| compare_files(&[("old/k.s", &[(first, 24), (second, 64)]), ("new/k.s", new)]).0;
    assert_eq!([with_new(&[(first, 64), (second, 24)]), with_new(&[(second, 64), (first, 24)])], [1, 0]);
}

#[test]
fn each_triton_configuration_has_its_own_budget() {
    let directory = TestDirectory::with_files(&[]);
    write_triton_entry(&directory, "old/A", Some(64), 24);
    write_triton_entry(&directory, "old/B", Some(128), 64);
    directory.write_file("budgets.toml", directory.run_mcexpr("check old --write-config").assert_success().stdout);
    let check_entry = |rows, vgprs| {
        write_triton_entry(&directory, "new/C", Some(rows), vgprs);
        directory.run_mcexpr("check new --config budgets.toml").status
    };
    // A new tile has the loosest limits.
    assert_eq!([(64, 24), (64, 32), (256, 64), (256, 65)].map(|(rows, vgprs)| check_entry(rows, vgprs)), [0, 1, 0, 1]);
}
