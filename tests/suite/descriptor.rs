//! Compares descriptor encoding and validation with llvm-mc.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use fastrand::Rng;
use mcexpr::kernel::{Limits, Options, Rule};
use mcexpr::target::descriptor::Field::*;
use mcexpr::target::descriptor::Setting::{Absent, Deferred, Known, Unknown};
use mcexpr::target::descriptor::{Descriptor, Field, Setting, allocated_sgprs, check, reserved_sgprs};
use mcexpr::target::{Gpu, Target, TargetSpec};

use crate::support::{TestDirectory, load_program};

/// One processor of each family that llvm-mc-22 supports, with its `-mattr`.
pub const TARGETS: [(&str, &str); 24] = [
    ("gfx600", ""),
    ("gfx700", ""),
    ("gfx801", ""),
    ("gfx802", ""),
    ("gfx803", ""),
    ("gfx810", "-xnack"),
    ("gfx900", ""),
    ("gfx906", "-xnack"),
    ("gfx908", "+xnack"),
    ("gfx90a", ""),
    ("gfx90a", "-xnack"),
    ("gfx942", ""),
    ("gfx950", "-xnack"),
    ("gfx9-4-generic", ""),
    ("gfx1010", ""),
    ("gfx1012", "+wavefrontsize64,-xnack"),
    ("gfx1030", "+cumode"),
    ("gfx10-3-generic", "+wavefrontsize64"),
    ("gfx1100", ""),
    ("gfx1151", "+wavefrontsize64,+cumode"),
    ("gfx1200", ""),
    ("gfx1201", "+wavefrontsize64"),
    ("gfx1250", ""),
    ("gfx1251", "-xnack"),
];

fn parse_target(gpu: &str, features: &str) -> Target {
    Target { features: features.parse().unwrap(), ..gpu.parse().unwrap() }
}

/// Returns a lookup function over `settings`, in which the last entry for a field takes precedence.
fn create_lookup(settings: &[(Field, Setting)]) -> impl Fn(Field) -> Setting + Copy {
    |field| settings.iter().rfind(|(other, _)| *other == field).map_or(Absent, |&(_, setting)| setting)
}

/// A generated descriptor.
pub struct DescriptorCase {
    pub target: Target,
    pub settings: Vec<(Field, Setting)>,
    /// The `.amdhsa_kernel` block and the definitions of its deferred values, without code or a target directive.
    pub text: String,
}

impl DescriptorCase {
    fn new(name: &str, target: Target, settings: Vec<(Field, Setting)>) -> DescriptorCase {
        let (mut lines, mut definitions) = (String::new(), String::new());
        for &(field, setting) in &settings {
            let value = setting.value().unwrap();
            if let Deferred(_) = setting {
                lines += &format!("{field} {name}.late_{}\n", field.name());
                definitions += &format!(".set {name}.late_{}, {value}\n", field.name());
            } else {
                lines += &format!("{field} {value}\n");
            }
        }
        DescriptorCase {
            target,
            settings,
            text: format!(".amdhsa_kernel {name}\n{lines}.end_amdhsa_kernel\n{definitions}"),
        }
    }
}

/// Returns a value that is usually valid and often at the boundary of the range of `field`.
fn generate_field_value(rng: &mut Rng, field: Field, target: &Target) -> i64 {
    let pick_near = |rng: &mut Rng, boundaries: &[i64]| boundaries[rng.usize(..boundaries.len())] + rng.i64(-1..=1);
    match field {
        GroupSegmentFixedSize | PrivateSegmentFixedSize => rng.i64(0..=u32::MAX.into()) >> rng.u32(..32),
        KernargSize => rng.i64(0..40) * 4,
        UserSgprCount if rng.u8(..8) == 0 => pick_near(rng, &[31, 63]),
        UserSgprCount => rng.i64(0..32),
        UserSgprKernargPreloadLength if rng.u8(..8) == 0 => pick_near(rng, &[16, 32]),
        UserSgprKernargPreloadOffset if rng.u8(..8) == 0 => pick_near(rng, &[511]),
        UserSgprKernargPreloadLength | UserSgprKernargPreloadOffset => rng.i64(0..12),
        NextFreeVgpr if rng.u8(..4) == 0 => pick_near(rng, &[1, 240, 248, 256, 512, 1024]),
        NextFreeVgpr => rng.i64(0..=256),
        NextFreeSgpr if rng.u8(..4) == 0 => pick_near(rng, &[1, 90, 92, 94, 96, 100, 102, 104]),
        NextFreeSgpr => rng.i64(0..90) >> rng.u32(..3),
        AccumOffset => (rng.i64(1..=65) >> rng.u32(..4)) * 4,
        ReserveXnackMask if rng.u8(..8) != 0 => field.default_on(target).unwrap_or(0),
        SystemVgprWorkitemId | FloatRoundMode32 | FloatRoundMode1664 | FloatDenormMode32 | FloatDenormMode1664 => {
            rng.i64(0..4)
        }
        NamedBarrierCount => rng.i64(0..8),
        SharedVgprCount => rng.i64(0..=16) >> rng.u32(..4),
        InstPrefSize if rng.u8(..4) == 0 => pick_near(rng, &[63, 255]),
        InstPrefSize => rng.i64(0..64),
        _ => rng.i64(0..2),
    }
}

/// Returns a random descriptor `name` for an entry of [`TARGETS`]. About half are valid.
pub fn generate_case(rng: &mut Rng, name: &str, (gpu, features): (&str, &str)) -> DescriptorCase {
    let target = parse_target(gpu, features);
    let (density, mut settings) = (rng.u8(1..10), Vec::new());
    let is_before_llvm22 =
        |field| field == UsesCuStores || field == WorkgroupProcessorMode && gpu.starts_with("gfx125");
    for field in Field::all().filter(|&field| !is_before_llvm22(field)) {
        let is_specified = match field.default_on(&target) {
            _ if !field.exists_on(target.gpu) => rng.u8(..150) == 0,
            None => rng.u8(..60) != 0,
            Some(_) => rng.u8(..10) < density,
        };
        if !is_specified {
            continue;
        }
        let is_outlier = rng.u8(..100) == 0;
        let outliers = [-1, -7, 2, 5, 300, 70_001, (1 << 32) + 77, i64::MAX, i64::MIN];
        let value = if is_outlier { rng.choice(outliers).unwrap() } else { generate_field_value(rng, field, &target) };
        let is_rarely_deferrable = field.name().starts_with("user_sgpr")
            || matches!(field, KernargSize | WavefrontSize32 | SharedVgprCount | ReserveXnackMask);
        let is_deferred =
            if is_outlier { rng.bool() } else { rng.u8(..if is_rarely_deferrable { 60 } else { 4 }) == 0 };
        settings.push((field, if is_deferred { Deferred(value) } else { Known(value) }));
    }
    DescriptorCase::new(name, target, settings)
}

/// Returns the indices of the `cases` that llvm-mc rejects. If there are none, `out.o` is written to `directory`.
fn find_rejected_cases(
    directory: &TestDirectory,
    (gpu, features): (&str, &str),
    cases: &[&DescriptorCase],
) -> BTreeSet<usize> {
    let mut text = ".rodata\n".to_owned();
    let mut case_of_line = vec![0, 0];
    for (index, case) in cases.iter().enumerate() {
        // llvm-mc reports a block-level error at the token after the block.
        text += &case.text;
        text += "\n";
        case_of_line.extend(std::iter::repeat_n(index, case.text.lines().count() + 1));
    }
    directory.write_file("in.s", text);
    let output = Command::new("llvm-mc-22")
        .args(["-triple=amdgcn-amd-amdhsa", &format!("-mcpu={gpu}"), &format!("-mattr={features}")])
        .args(["-filetype=obj", "in.s", "-o", "out.o"])
        .current_dir(directory.path(""))
        .output()
        .expect("cannot run llvm-mc-22");
    let stderr = String::from_utf8(output.stderr).unwrap();
    let lines = stderr.lines().filter_map(|line| line.strip_prefix("in.s:")?.split(':').next()?.parse::<usize>().ok());
    let rejected: BTreeSet<usize> = lines.map(|line| case_of_line[line]).collect();
    assert_eq!(output.status.success(), rejected.is_empty(), "{stderr}");
    rejected
}

/// Returns llvm-mc's encoding of each case, or `None` if llvm-mc rejects it.
fn encode_with_llvm(target: (&str, &str), cases: &[DescriptorCase]) -> Vec<Option<Descriptor>> {
    let directory = TestDirectory::with_files(&[]);
    let rejected = find_rejected_cases(&directory, target, &cases.iter().collect::<Vec<_>>());
    let accepted: Vec<&DescriptorCase> =
        (0..cases.len()).filter(|index| !rejected.contains(index)).map(|index| &cases[index]).collect();
    assert!(find_rejected_cases(&directory, target, &accepted).is_empty());
    let mut objcopy = Command::new("llvm-objcopy-22");
    objcopy.args(["--dump-section", ".rodata=out.bin", "out.o"]).current_dir(directory.path(""));
    assert!(objcopy.status().expect("cannot run llvm-objcopy-22").success());
    let bytes = fs::read(directory.path("out.bin")).unwrap();
    let mut descriptors = bytes.as_chunks().0.iter().copied().map(Descriptor);
    (0..cases.len()).map(|index| (!rejected.contains(&index)).then(|| descriptors.next().unwrap())).collect()
}

/// Returns whether our validation may differ from llvm-mc's for the same values without deferral.
fn may_differ_from_llvm(case: &DescriptorCase) -> bool {
    let setting = create_lookup(&case.settings);
    let exceeds = |field, max: u32| setting(field).value().is_some_and(|value| value > max.into());
    let is_deferred = |field| matches!(setting(field), Deferred(_));
    // llvm-mc truncates or ignores these fields even when their values are known.
    let is_truncated =
        exceeds(NamedBarrierCount, 7) || exceeds(UserSgprCount, u32::MAX) || exceeds(NextFreeSgpr, u32::MAX);
    // llc emits such SGPR counts for gfx6.
    let is_full_gfx6 = case.target.gpu.version()[0] == 6
        && exceeds(NextFreeSgpr, 100)
        && (is_deferred(NextFreeSgpr) || is_deferred(ReserveVcc));
    is_truncated || is_full_gfx6
}

/// Asserts that `check` on `case.text` agrees with `is_valid`, and that `report` agrees with llvm-mc's `bytes`.
fn assert_check_and_report_agree(case: &DescriptorCase, is_valid: bool, bytes: Option<Descriptor>, context: &str) {
    let Target { gpu, os, features } = case.target;
    let mut options = Options::default();
    options.asm.target = TargetSpec { gpu: Some(gpu), os: Some(os), features };
    let program = load_program(&case.text, &options);
    let checked = program.check(&Limits { allow: vec![Rule::Unlaunchable], ..Limits::default() });
    assert_eq!(checked.value.is_empty() && !checked.diagnostics.has_errors(), is_valid, "{context}");
    let Some(bytes) = bytes.filter(|_| is_valid) else { return };
    let row = program.report().value.kernels.remove(0);
    assert_eq!(
        [row.lds, row.scratch],
        [GroupSegmentFixedSize, PrivateSegmentFixedSize].map(|field| bytes.get(field, gpu)),
        "{context}"
    );
    assert_eq!(row.dynamic_stack, Some(bytes.get(UsesDynamicStack, gpu) == Some(1)), "{context}");
    if let Some(is_wave32) = bytes.get(WavefrontSize32, gpu).filter(|_| gpu.version()[..2] != [12, 5]) {
        assert_eq!(row.wavefront_size, Some(64 >> is_wave32), "{context}");
    }
    // The encoding rounds up to a granule of at most 16 registers.
    let within_granule =
        |count: Option<i64>, field| (0..=16).contains(&(bytes.get(field, gpu).unwrap() - count.unwrap()));
    assert!(within_granule(row.allocated_vgprs, NextFreeVgpr), "{context}");
    assert!(gpu.version()[0] >= 10 || within_granule(row.allocated_sgprs, NextFreeSgpr), "{context}");
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn random_descriptors_match_llvm_mc() {
    let mut rng = Rng::with_seed(64);
    let (mut valid_count, mut truncated_count, mut rejected_count) = (0, 0, 0);
    for target in TARGETS {
        let cases: Vec<DescriptorCase> =
            (0..400).map(|index| generate_case(&mut rng, &format!("k{index}"), target)).collect();
        // llvm-mc validates a value only if it is not deferred.
        let make_immediate = |(index, case): (usize, &DescriptorCase)| {
            let settings = case.settings.iter().map(|&(field, setting)| (field, Known(setting.value().unwrap())));
            DescriptorCase::new(&format!("k{index}"), case.target, settings.collect())
        };
        let known: Vec<DescriptorCase> = cases.iter().enumerate().map(make_immediate).collect();
        for ((case, bytes), known_bytes) in
            cases.iter().zip(encode_with_llvm(target, &cases)).zip(encode_with_llvm(target, &known))
        {
            let setting = create_lookup(&case.settings);
            let errors = check(Some(&case.target), setting);
            let context = format!("{target:?}: {errors:?}\n{}", case.text);
            if bytes.is_none() || !may_differ_from_llvm(case) {
                assert_eq!(errors.is_empty(), bytes.is_some() && known_bytes.is_some(), "{context}");
            }
            if let Some(bytes) = bytes {
                assert_eq!(Descriptor::encode(&case.target, setting), bytes, "{context}");
            }
            assert_check_and_report_agree(case, errors.is_empty(), bytes, &context);
            match (bytes, errors.is_empty()) {
                (None, _) => rejected_count += 1,
                (Some(_), true) => valid_count += 1,
                (Some(_), false) => truncated_count += 1,
            }
        }
    }
    println!("{valid_count} valid, {truncated_count} invalid but accepted by llvm-mc, {rejected_count} rejected");
    assert!(valid_count > 3000 && truncated_count > 300 && rejected_count > 2000);
}

/// Returns the fields that `target` requires, followed by `settings`.
fn add_required_fields(target: Option<&Target>, settings: &[(Field, Setting)]) -> Vec<(Field, Setting)> {
    let required = [(NextFreeVgpr, Known(8)), (NextFreeSgpr, Known(8)), (AccumOffset, Known(4))];
    let exists = |field: Field| target.map_or(field != AccumOffset, |target| field.exists_on(target.gpu));
    required.into_iter().filter(|&(field, _)| exists(field)).chain(settings.iter().copied()).collect()
}

/// `expected` is rsrc3, rsrc1, rsrc2, and the properties with the preload, from llvm-mc-22.
#[track_caller]
fn assert_encoding(gpu: &str, features: &str, settings: &[(Field, Setting)], expected: [u32; 4]) {
    let target = parse_target(gpu, features);
    let Descriptor(bytes) = Descriptor::encode(&target, create_lookup(&add_required_fields(Some(&target), settings)));
    assert_eq!(bytes[44..60], *expected.map(u32::to_le_bytes).as_flattened());
}

/// An empty `gpu` means no target. `expected` has one line per error.
#[track_caller]
fn assert_errors(gpu: &str, settings: &[(Field, Setting)], expected: &str) {
    let target = gpu.parse().ok();
    let errors = check(target.as_ref(), create_lookup(&add_required_fields(target.as_ref(), settings)));
    assert_eq!(errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n").replace(".amdhsa_", ""), expected);
}

#[test]
fn encoding_matches_llvm_mc() {
    assert_encoding("gfx600", "", &[], [0, 0x00ac_0041, 0x80, 0]);
    assert_encoding("gfx802", "", &[], [0, 0x00ac_02c1, 0x80, 0]);
    assert_encoding("gfx1030", "", &[(NextFreeVgpr, Known(64))], [0, 0xe0ac_0007, 0x80, 0x400]);
    assert_encoding("gfx1200", "+wavefrontsize64,+cumode", &[(NextFreeVgpr, Known(64))], [0, 0xc00c_000f, 0x80, 0]);
    assert_encoding("gfx1250", "", &[(NamedBarrierCount, Known(7))], [0x1_c000, 0xc00c_0000, 0x80, 0x400]);
    // From llvm-mc-24, since 22 lacks these GPUs.
    assert_encoding("gfx1170", "", &[], [0, 0xe00c_0000, 0x80, 0x400]);
    assert_encoding("gfx1310", "", &[(UserSgprCount, Known(32))], [0, 0xe00c_0000, 0xc0, 0x400]);
    // Preloaded arguments raise the SGPR count.
    let preload = [(UserSgprKernargSegmentPtr, Known(1)), (UserSgprKernargPreloadLength, Known(14))];
    assert_encoding("gfx942", "", &preload, [0, 0x00ac_0080, 0xa0, 0xe_0008]);
    // 600 VGPRs are truncated to 88, and an oversized mode overflows into adjacent fields.
    assert_encoding("gfx942", "", &[(NextFreeVgpr, Deferred(600))], [0, 0x00ac_004a, 0x80, 0]);
    assert_encoding("gfx942", "", &[(FloatRoundMode32, Deferred(255))], [0, 0x00af_f040, 0x80, 0]);
}

#[test]
fn errors_name_the_field_and_its_valid_range() {
    let one = Known(1);
    assert_errors("gfx900", &[(NextFreeVgpr, Known(257))], "`next_free_vgpr` is 257, but must be from 0 to 256");
    assert_errors("gfx942", &[(NextFreeVgpr, Deferred(600))], "`next_free_vgpr` is 600, but must be from 0 to 512");
    assert_errors("gfx700", &[(NextFreeSgpr, Known(101))], "`next_free_sgpr` is 101, but must be from 0 to 100");
    assert_errors(
        "gfx90a",
        &[(AccumOffset, Known(12))],
        "`accum_offset` is 12, but must be a multiple of 4 from 4 to 8",
    );
    assert_errors("gfx90a", &[(AccumOffset, Absent)], "the descriptor lacks `accum_offset`");
    assert_errors("gfx900", &[(WavefrontSize32, one)], "`wavefront_size32` does not exist on gfx900; remove it");
    assert_errors(
        "gfx90a",
        &[(UserSgprDispatchPtr, Deferred(1))],
        "`user_sgpr_dispatch_ptr` must have a value at its line; define its symbols before the descriptor",
    );
    assert_errors(
        "gfx90a",
        &[(UserSgprCount, one), (UserSgprKernargSegmentPtr, one)],
        "`user_sgpr_count` is 1, but must be at least the 2 that the other fields enable",
    );
    assert_errors(
        "gfx942",
        &[(UserSgprCount, one), (UserSgprKernargPreloadLength, Known(20))],
        "`user_sgpr_kernarg_preload_length` is 20, but must be from 0 to 16",
    );
    assert_errors(
        "gfx942",
        &[(KernargSize, Known(8)), (UserSgprKernargPreloadLength, Known(2)), (UserSgprKernargPreloadOffset, one)],
        "`user_sgpr_kernarg_preload_length` preloads up to byte 12, but `kernarg_size` is 8; preload less, or raise \
         the size",
    );
    assert_errors(
        "gfx90a:xnack-",
        &[(ReserveXnackMask, one)],
        "`reserve_xnack_mask` is 1, but the target does not use xnack; remove it, or change the target",
    );
    assert_errors(
        "gfx1030",
        &[(WavefrontSize32, one), (SharedVgprCount, one)],
        "`shared_vgpr_count` must be 0 where `wavefront_size32` is 1",
    );
    assert_errors(
        "gfx1030",
        &[(WavefrontSize32, Known(0)), (NextFreeVgpr, Known(248)), (SharedVgprCount, Known(2))],
        "`shared_vgpr_count` is 2, but must be at most 1 where `next_free_vgpr` is 248",
    );
}

#[test]
fn unknown_values_are_not_errors() {
    assert_errors("gfx90a", &[(NextFreeVgpr, Unknown), (AccumOffset, Known(256)), (KernargSize, Unknown)], "");
    assert_errors("gfx1030", &[(WavefrontSize32, Unknown), (NextFreeVgpr, Known(512))], "");
    assert_errors("gfx700", &[(NextFreeSgpr, Known(102)), (ReserveFlatScratch, Unknown)], "");
    assert_errors("", &[(NextFreeVgpr, Known(1024)), (InstPrefSize, Known(255)), (TgSplit, Known(1))], "");
    assert_errors(
        "",
        &[(NextFreeSgpr, Absent), (IeeeMode, Known(2))],
        "the descriptor lacks `next_free_sgpr`\n`ieee_mode` is 2, but must be from 0 to 1",
    );
}

#[test]
fn a_deferred_count_may_fill_the_sgprs_of_gfx6() {
    assert_errors("gfx600", &[(NextFreeSgpr, Deferred(102))], "");
    assert_errors("gfx600", &[(NextFreeSgpr, Known(102))], "`next_free_sgpr` is 102, but must be from 0 to 100");
}

#[test]
fn gfx1250_fields_from_older_compilers_are_accepted() {
    assert_errors("gfx1250", &[(WorkgroupProcessorMode, Known(0)), (UsesCuStores, Known(1))], "");
    let wgp_mode = [(WorkgroupProcessorMode, Known(1))];
    assert_errors("gfx1250", &wgp_mode, "`workgroup_processor_mode` is 1, but must be from 0 to 0");
}

#[test]
fn field_names_round_trip() {
    assert!(Field::all().all(|field| Field::named(field.name().as_bytes()) == Some(field)));
    assert_eq!([&b"next_free"[..], b"", b"\xff"].map(Field::named), [None; 3]);
    assert_eq!(serde_json::to_value(NextFreeVgpr).unwrap(), ".amdhsa_next_free_vgpr");
}

#[test]
fn decoding_inverts_encoding() {
    let mut rng = Rng::with_seed(1);
    for gpu in Gpu::all().iter().flat_map(|gpu| [gpu; 40]) {
        let features = rng.choice(["", "+wavefrontsize64", "+cumode,-xnack"]).unwrap();
        let DescriptorCase { target, settings, .. } = generate_case(&mut rng, "k", (gpu.name(), features));
        let setting = create_lookup(&settings);
        if !check(Some(&target), setting).is_empty() {
            continue;
        }
        let descriptor = Descriptor::encode(&target, setting);
        let decoded = |field| descriptor.get(field, gpu).map_or(Absent, Known);
        assert_eq!(Descriptor::encode(&target, decoded), descriptor, "{} {settings:?}", gpu.name());
        for field in Field::all() {
            let (expected, actual) = (setting(field).value().or(field.default_on(&target)), decoded(field).value());
            match (field, actual) {
                (NextFreeSgpr, Some(actual)) => {
                    assert!((0..=8).contains(&(actual - allocated_sgprs(&target, setting))));
                    assert_eq!(allocated_sgprs(&target, decoded), actual);
                }
                (NextFreeVgpr, Some(actual)) => assert!((0..=16).contains(&(actual - expected.unwrap()))),
                (UserSgprCount, _) if setting(field) == Absent => {}
                (NextFreeSgpr | ReserveVcc | ReserveFlatScratch | ReserveXnackMask, _) => {}
                _ => assert_eq!(actual, expected, "{field} on {}", gpu.name()),
            }
        }
    }
}

#[test]
fn sgpr_counts_match_llvm_mc() {
    let counts = |gpu: &str, settings: &[(Field, Setting)]| {
        let target = gpu.parse().unwrap();
        let settings = add_required_fields(Some(&target), settings);
        (allocated_sgprs(&target, create_lookup(&settings)), reserved_sgprs(&target, create_lookup(&settings)))
    };
    assert_eq!(counts("gfx600", &[]), (12, 4));
    assert_eq!(counts("gfx802", &[]), (96, 6));
    assert_eq!(counts("gfx900", &[(ReserveFlatScratch, Known(0))]), (12, 4));
    assert_eq!(counts("gfx900:xnack-", &[(ReserveFlatScratch, Known(0))]), (10, 2));
    assert_eq!(counts("gfx942", &[(ReserveVcc, Known(0)), (UserSgprCount, Known(16))]), (14, 6));
    assert_eq!(counts("gfx942", &[(UserSgprCount, Known(16)), (UserSgprKernargPreloadLength, Known(1))]), (22, 6));
    assert_eq!(counts("gfx1100", &[]), (10, 2));
}

#[test]
fn extreme_values_neither_panic_nor_lower_the_sgpr_count() {
    const ASCENDING_VALUES: [i64; 8] = [i64::MIN, -1, 0, 1, 2, 100, 1 << 40, i64::MAX];
    let mut rng = Rng::with_seed(2);
    for (gpu, features) in TARGETS.into_iter().flat_map(|target| [target; 20]) {
        let target = parse_target(gpu, features);
        let mut random = || rng.choice(ASCENDING_VALUES).map(Known).filter(|_| rng.bool()).unwrap_or(Absent);
        let settings: Vec<_> = Field::all().map(|field| (field, random())).collect();
        let setting = |field| settings[field as usize].1;
        check(Some(&target), setting);
        check(None, setting);
        Descriptor::encode(&target, setting);
        for varied_field in Field::all() {
            let count = |value| {
                allocated_sgprs(&target, |field| if field == varied_field { Known(value) } else { setting(field) })
            };
            assert!(ASCENDING_VALUES.map(count).is_sorted(), "{varied_field} on {gpu}");
        }
    }
}
