//! Code objects and their containers. The files in `tests/data/binaries` are assembled from sources of the same name.

use std::process::Command;

use fastrand::Rng;
use mcexpr::asm::Source;
use mcexpr::diagnostic::{ErrorKind, InputLimit};
use mcexpr::kernel::{
    CountedFrom, FailOn, Input, Kernel, KernelError, Limits, MissingData, ObjectError, Options, Program, Quantity,
    Report, Rule, Verdict,
};
use serde_json::json;

use crate::containers::{
    GFX942, build_archive, build_bundle, build_host_elf, build_kpack, build_offload_binary, build_wheel,
    compress_bundle,
};
use crate::support::{
    TestDirectory, assert_fields, collect_kernel_errors, create_gpu_options, get_data_directory, open_regression_case,
    read_data_file, run_mcexpr, run_with_stdin,
};

const BITCODE: &[u8] = b"BC\xc0\xde\x35\x14\0\0";

fn read_binary(name: &str) -> Vec<u8> {
    std::fs::read(get_data_directory().join("binaries").join(name)).unwrap()
}

fn load_binary(bytes: &[u8]) -> Program {
    Program::load(&[Source::text("file", bytes).into()], &Options::default())
}

#[track_caller]
fn report_kernels(program: &Program) -> Vec<Kernel> {
    program.report().into_result().unwrap().kernels
}

#[track_caller]
fn list_members(bytes: &[u8]) -> Vec<String> {
    report_kernels(&load_binary(bytes)).into_iter().map(|row| row.member.unwrap_or_default()).collect()
}

/// Returns the members that produce rows, and the formatted diagnostics.
fn list_members_and_errors(bytes: &[u8]) -> (Vec<String>, Vec<String>) {
    let result = load_binary(bytes).report();
    (
        result.value.kernels.into_iter().filter_map(|row| row.member).collect(),
        result.diagnostics.iter().map(ToString::to_string).collect(),
    )
}

#[test]
fn code_object_metrics_match_its_assembly() {
    for (name, file) in [
        ("light", "light.o"),
        ("light", "light.hsaco"),
        ("spill", "spill.hsaco"),
        ("local_argument", "local_argument.o"),
    ] {
        let (binary, assembly) = (load_binary(&read_binary(file)), open_regression_case(name));
        let [from_binary, from_assembly] = [&binary, &assembly].map(|program| report_kernels(program).remove(0));
        let get_metrics = |row: &Kernel| {
            let quantities = [
                Quantity::TotalVgprs,
                Quantity::Sgprs,
                Quantity::Scratch,
                Quantity::VgprSpills,
                Quantity::Occupancy,
                Quantity::CodeBytes,
                Quantity::KernargBytes,
            ];
            (
                quantities.map(|quantity| row.range(quantity).known().unwrap()),
                row.next_step,
                row.spill_cap,
                row.target.clone(),
                row.awaits_dynamic_lds,
            )
        };
        assert_eq!(get_metrics(&from_binary), get_metrics(&from_assembly), "{file}");
        assert_eq!(from_binary.allocated_vgprs, from_assembly.allocated_vgprs.map(|count| (count + 7) / 8 * 8));
        assert_eq!(
            binary.diff(&assembly, &FailOn::DEFAULT).into_result().unwrap().unchanged
                + assembly.diff(&binary, &FailOn::DEFAULT).into_result().unwrap().unchanged,
            2
        );
    }
    assert_eq!(
        open_regression_case("light").diff(&load_binary(&read_binary("spill.hsaco")), &FailOn::DEFAULT).value.changes
            [0]
        .status,
        Verdict::Regressed
    );
}

#[test]
fn binary_from_stdin_has_no_line_and_round_trips_through_json() {
    let saved = run_with_stdin("report - --format json", build_bundle(&[(GFX942, &read_binary("light.hsaco"))]))
        .assert_success();
    assert_fields(
        &saved.parse_json()["kernels"][0],
        json!({"line": null, "member": "gfx942", "target": "gfx942", "kernarg_bytes": 12}),
    );
    let loaded = Report::load(&Source::text("saved.json", saved.stdout), &Options::default()).into_result().unwrap();
    assert!(loaded.kernels[0].is_from_binary());
}

#[test]
fn metrics_missing_from_a_binary_are_undecided() {
    let find_missing = |file: &str, limits: Limits| match &collect_kernel_errors(
        &load_binary(&read_binary(file)).check(&limits).diagnostics,
    )[..]
    {
        [KernelError::Undecided { missing, .. }] => Some(missing.clone()),
        _ => None,
    };
    let no_spills = || Limits { no_spills: true, ..Limits::default() };
    assert_eq!(find_missing("spill_in_callee.hsaco", no_spills()), None);
    assert_eq!(find_missing("light.hsaco", no_spills()), None);
    assert_eq!(
        find_missing("matmul.hsaco", Limits { min_occupancy: Some(3), ..Limits::default() }),
        Some(MissingData::DynamicLds)
    );
    assert_eq!(
        find_missing("recursion_v4.o", Limits { max_scratch: Some(1 << 20), ..Limits::default() }),
        Some(MissingData::Metric)
    );
    assert_eq!(run_mcexpr("check binaries/light.hsaco").assert_success().stderr, "note: no findings\n");
}

#[test]
fn descriptor_takes_precedence_over_mismatched_metadata() {
    let program = load_binary(&read_binary("raw_descriptor.o"));
    let row = report_kernels(&program).remove(0);
    assert_eq!(
        (row.total_vgprs, row.counted_from, row.occupancy),
        (Some(6), Some(CountedFrom::Instructions), Some(16))
    );
    assert_eq!(program.check(&Limits::default()).value[0].rule, Rule::MetadataMismatch);
}

#[test]
fn code_objects_are_extracted_from_each_container_format() {
    let light = &read_binary("light.hsaco")[..];
    let single_bundle = build_bundle(&[("hip-nvptx64-nvidia-cuda--sm_80", b"other"), (GFX942, light)]);
    for (version, method) in [(1, 0), (1, 1), (2, 0), (2, 1), (3, 1)] {
        let section = [
            single_bundle.clone(),
            vec![0; 5000],
            compress_bundle(&single_bundle, version, method),
            compress_bundle(&single_bundle, version, method),
            vec![0; 3],
        ]
        .concat();
        assert_eq!(
            list_members(&build_host_elf(3, ".hip_fatbin", &section)),
            ["bundle 0/gfx942", "bundle 1/gfx942", "bundle 2/gfx942"]
        );
    }
    assert_eq!(
        list_members(&build_host_elf(
            1,
            ".llvm.offloading",
            &build_offload_binary("amdgcn-amd-amdhsa", "gfx942", light)
        )),
        ["gfx942"]
    );
    let library = build_archive(&[
        ("plain.o", &build_host_elf(1, ".text", b"abc")),
        ("k.o", &build_host_elf(1, ".hip_fatbin", &single_bundle)),
    ]);
    let package =
        build_wheel(&[("lib/libk.a", &library), ("k.hsaco", light), ("README", b"text"), ("ocml.bc", BITCODE)]);
    assert_eq!(list_members(&package), ["lib/libk.a/k.o/gfx942", "k.hsaco"]);
    [false, true]
        .into_iter()
        .for_each(|is_packed| assert_eq!(list_members(&build_kpack(light, is_packed)), ["lib/libk.so/gfx942"]));
}

#[test]
fn target_option_selects_code_objects() {
    let count_kernels = |gpu| {
        Program::open([get_data_directory().join("../../examples/libexample.so")], &create_gpu_options(gpu))
            .report()
            .map(|report| report.kernels.len())
    };
    assert_eq!(count_kernels("gfx1100").into_result().unwrap(), 2);
    assert!(count_kernels("gfx900").diagnostics.to_string().contains("gfx1100 and gfx942"));
}

#[test]
fn directory_scan_skips_duplicate_code_objects() {
    let (light, spill) = (read_binary("light.hsaco"), read_binary("spill.hsaco"));
    let build_fat_binary =
        |kind, count| build_host_elf(kind, ".hip_fatbin", &build_bundle(&[(GFX942, &light)]).repeat(count));
    let files = |files: &[(&str, &[u8])]| {
        let directory = TestDirectory::with_files(&[]);
        files.iter().for_each(|(name, content)| directory.write_file(name, content));
        let rows = report_kernels(&Program::open([directory.path("")], &Options::default()));
        rows.iter().map(|row| row.file.rsplit('/').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let assembly = read_data_file("faults/light.s");
    let others: [(&str, &[u8]); 5] = [
        ("k.o", &read_binary("light.o")),
        ("k.out", &light),
        ("k.bc", BITCODE),
        ("a.out", &build_fat_binary(3, 1)),
        ("host.o", &build_host_elf(1, ".text", b"")),
    ];
    assert_eq!(files(&[&others[..], &[("k.s", assembly.as_bytes())]].concat()), ["k.s"]);
    assert_eq!(
        files(&[
            ("a.o", &build_fat_binary(1, 1)),
            ("b.o", &build_fat_binary(1, 1)),
            ("lib.so", &build_fat_binary(3, 2))
        ]),
        ["a.o", "b.o"]
    );
    // A code object that differs is not a duplicate, and may be the shipped one.
    assert_eq!(files(&[("k.s", assembly.as_bytes()), ("stale.hsaco", &spill)]), ["k.s", "stale.hsaco"]);
}

#[test]
fn triton_json_applies_to_its_code_object() {
    let directory = TestDirectory::with_files(&[("matmul.json", &read_data_file("triton/gfx942/matmul.json"))]);
    directory.write_file("matmul.hsaco", read_binary("matmul.hsaco"));
    let get_metrics = || {
        report_kernels(&Program::open([directory.path("")], &Options::default()))
            .iter()
            .map(|row| (row.dynamic_lds, row.occupancy, row.line))
            .collect::<Vec<_>>()
    };
    assert_eq!(get_metrics(), [(Some(32768), Some(2), 0)]);
    directory.write_file("matmul.amdgcn", read_data_file("triton/gfx942/matmul.amdgcn"));
    assert_eq!(get_metrics(), [(Some(32768), Some(2), 7)]);
}

#[test]
fn input_without_descriptors_never_passes_check() {
    let with_abi = |abi, version| {
        let mut changed = read_binary("light.hsaco");
        (changed[7], changed[8]) = (abi, version);
        changed
    };
    let rdc = build_host_elf(1, "__CLANG_OFFLOAD_BUNDLE__hip-amdgcn-amd-amdhsa--gfx942", BITCODE);
    let cases = [
        (rdc.clone(), ObjectError::Bitcode { gpu: Some("gfx942") }),
        (build_offload_binary("amdgcn-amd-amdhsa", "gfx90a", BITCODE), ObjectError::Bitcode { gpu: Some("gfx90a") }),
        (BITCODE.to_vec(), ObjectError::Bitcode { gpu: None }),
        (with_abi(64, 0), ObjectError::CodeObjectV2),
        (with_abi(65, 0), ObjectError::OtherAbi("amdpal")),
        (build_host_elf(3, ".rocm_kpack_ref", b"x"), ObjectError::MovedToKpack),
        (build_host_elf(3, ".text", b"x"), ObjectError::NoGpuCode),
    ];
    for (content, expected) in cases {
        let diagnostics = load_binary(&content).check(&Limits::default()).into_result().unwrap_err();
        let error = &diagnostics.iter().next().unwrap().kind;
        assert!(error.downcast_ref() == Some(&expected) && error.hint().is_some(), "{error}");
    }
    let directory = TestDirectory::with_files(&[]);
    directory.write_file("rdc.o", rdc);
    let build_fat_binary =
        |kind| build_host_elf(kind, ".hip_fatbin", &build_bundle(&[(GFX942, &read_binary("light.hsaco"))]));
    directory.write_file("other.o", build_fat_binary(1));
    directory.run_mcexpr("check . --min-occupancy 1").assert_error("bitcode");
    directory.write_file("linked.so", build_fat_binary(3));
    directory.run_mcexpr("check . --min-occupancy 1").assert_success();
}

#[test]
fn corrupt_member_does_not_affect_other_members() {
    let light = read_binary("light.hsaco");
    let (good, truncated) = (build_bundle(&[(GFX942, &light)]), build_bundle(&[(GFX942, &light[..light.len() / 2])]));
    let (mut corrupt_payload, mut corrupt_header) = (compress_bundle(&good, 3, 1), good.clone());
    corrupt_payload[40..60].fill(0xff);
    corrupt_header[24..32].fill(0xff);
    for bad in [truncated, corrupt_payload, corrupt_header] {
        let (members, errors) =
            list_members_and_errors(&build_host_elf(3, ".hip_fatbin", &[good.clone(), bad, good.clone()].concat()));
        assert_eq!(members, ["bundle 0/gfx942", "bundle 2/gfx942"], "{errors:?}");
        assert!(errors.len() == 1 && errors[0].starts_with("file(bundle 1"), "{errors:?}");
    }
    let intact = build_archive(&[("a.o", &light), ("b.o", &light)]);
    let (members, errors) = list_members_and_errors(&intact[..intact.len() - 100]);
    assert!(members == ["a.o"] && errors[0].starts_with("file(b.o): truncated or corrupt file"), "{errors:?}");
}

#[test]
fn declared_size_and_nesting_depth_are_limited() {
    let limit = |content: &[u8]| load_binary(content).diagnostics().iter().next().unwrap().kind.clone();
    let mut huge = compress_bundle(&build_bundle(&[]), 3, 1);
    huge[16..24].copy_from_slice(&(1u64 << 60).to_le_bytes());
    assert_eq!(limit(&huge), ErrorKind::Limit(InputLimit::Unpacking));
    let nested = (0..20).fold(read_binary("light.hsaco"), |inner, _| build_archive(&[("a", &inner)]));
    assert_eq!(limit(&nested), ErrorKind::Limit(InputLimit::ContainerNesting));
}

#[test]
fn truncation_is_an_error_and_byte_mutations_do_not_panic() {
    let (light, mut rng) = (read_binary("light.hsaco"), Rng::with_seed(14));
    let single_bundle = build_bundle(&[(GFX942, &light)]);
    for intact in [
        light.clone(),
        single_bundle.clone(),
        compress_bundle(&single_bundle, 3, 1),
        build_host_elf(3, ".hip_fatbin", &single_bundle),
        build_wheel(&[("k", &light)]),
        build_kpack(&light, false),
    ] {
        for _ in 0..150 {
            assert!(load_binary(&intact[..rng.usize(24..intact.len())]).diagnostics().has_errors());
            let mut changed = intact.clone();
            for _ in 0..4 {
                // Headers and tables are at the start and the end of the file.
                let offset = rng.usize(..intact.len().min(1200));
                changed[if rng.bool() { offset } else { intact.len() - 1 - offset }] =
                    rng.choice([0, 1, 0x7f, 0xff]).unwrap();
            }
            load_binary(&changed).check(&Limits { min_occupancy: Some(2), ..Limits::default() });
        }
    }
}

#[test]
#[ignore = "needs clang-22 and lld-22"]
fn containers_built_by_clang_match_the_assembly() {
    let directory = TestDirectory::with_files(&[("k.hip", include_str!("../../examples/library.hip"))]);
    let hip = "clang-22 -x hip --offload-arch=gfx90a:xnack-,gfx1100 -nogpulib -nogpuinc -O2 k.hip";
    let build = |script: &str| {
        let output = Command::new("sh")
            .args(["-ec", &script.replace("HIP", hip)])
            .current_dir(directory.path(""))
            .output()
            .unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        Program::open([directory.path("out")], &Options::default())
    };
    let assembly = build("HIP -S --cuda-device-only --gpu-bundle-output -o out");
    for script in [
        "HIP -c --cuda-device-only -o out",
        "HIP -c --cuda-device-only --offload-compress -o out",
        "COMPRESSED_BUNDLE_FORMAT_VERSION=2 HIP -c --offload-compress -o out",
        "HIP -c -mcode-object-version=4 -o out",
        "HIP -c -mcode-object-version=5 --offload-new-driver -o out",
        "HIP -c --target=x86_64-pc-windows-msvc -o out",
        "HIP -c --target=x86_64-pc-windows-msvc -o k.obj; lld-link-22 /dll /noentry /force:unresolved /nodefaultlib k.obj /out:out",
        "HIP -c -fPIC -o k.o; ld.lld-22 -shared --strip-all k.o -o out",
        "rm out; llvm-ar-22 rc out k.o",
        "rm out; ld.lld-22 -shared k.o -o k.so; python3 -m zipfile -c out k.so k.hip",
        "HIP -c -fPIC -fgpu-rdc -o k.o; clang-22 -fgpu-rdc --hip-link --offload-arch=gfx90a:xnack-,gfx1100 -no-hip-rt -shared k.o -o out",
    ] {
        let comparison = assembly.diff(&build(script), &FailOn::DEFAULT).into_result().unwrap();
        assert!(
            !comparison.fails() && comparison.unchanged + comparison.changes.len() == 4,
            "{script}: {comparison:?}"
        );
    }
    let script = "HIP -c --cuda-device-only --no-gpu-bundle-output; llvm-offload-binary-22 -o out --image=file=$(ls *gfx1100*),triple=amdgcn-amd-amdhsa,arch=gfx1100";
    assert_eq!(report_kernels(&build(script)).len(), 2);
    for script in ["HIP -c -fgpu-rdc --no-offload-new-driver -o out", "HIP -c -fgpu-rdc --offload-new-driver -o out"] {
        assert!(build(script).report().into_result().unwrap_err().to_string().contains("bitcode"), "{script}");
    }
    assert_eq!(
        report_kernels(&build("rm out; mkdir out; cd out; cp ../k.hip .; HIP -c --save-temps"))
            .iter()
            .filter(|row| row.file.ends_with(".s"))
            .count(),
        4
    );
    assert_eq!(report_kernels(&Program::open([directory.path("out")], &Options::default())).len(), 4);
}

#[test]
fn explain_names_the_callee_that_sets_a_count_in_a_stripped_binary() {
    let text = run_mcexpr("explain binaries/spill_in_callee.hsaco k").assert_success().stdout;
    assert!(text.contains("VGPRs: 128, set by <function at 0x1600>"), "{text}");
    assert!(!text.contains(":0"), "{text}");
}

#[test]
fn a_diff_of_programs_for_several_gpus_equals_that_of_their_reports() {
    let find_inputs = |files: &[&str]| Input::find(files.iter().map(|file| get_data_directory().join(file)));
    let unchanged = ["gates/lds_shapes_16.hsaco", "pressure/blur.hsaco", "gates/dynamic_lds_gfx1100_16.hsaco"];
    // The two kernels of `copy` differ only in one instruction of a loop.
    let old = [&["binaries/light.hsaco", "loops/copy_0.hsaco", "binaries/matmul.hsaco"][..], &unchanged].concat();
    let new = [&unchanged[..], &["loops/copy_1.hsaco", "binaries/spill.hsaco"]].concat();
    let [old_report, new_report] = [&old, &new].map(|files| Report::read(find_inputs(files), &Options::default()));
    let [old, new] = [&old, &new].map(|files| Program::load_found(find_inputs(files), &Options::default()));
    let comparison = old.diff(&new, &FailOn::DEFAULT).value;
    assert_eq!(comparison, old_report.diff(&new_report, &FailOn::DEFAULT).value);
    assert_eq!(comparison.count_by_status(), [(Verdict::Regressed, 2), (Verdict::Removed, 1)].into());
    assert_eq!(comparison.unchanged, 6);
    assert_eq!(new.diff(&new, &FailOn::DEFAULT).into_result().unwrap().unchanged, 8);
}
