//! The hardware model.

use std::collections::HashSet;

use mcexpr::expr::Dialect;
use mcexpr::target::{AbiRequest, Demand, Features, Gpu, Limit, Os, Target, WavesHint, WorkgroupSizes};
use mcexpr::{Bindings, Expr};
use serde_json::json;

use crate::support::{assert_fields, read_data_file, run_mcexpr};

fn parse_target(gpu: &str, features: &str) -> Target {
    Target { features: features.parse().unwrap(), ..gpu.parse().unwrap() }
}

/// Returns every GPU in every mode.
fn list_targets() -> Vec<Target> {
    let modes =
        ["", "+wavefrontsize64", "+cumode", "+wavefrontsize64,+cumode", "+dynamic-vgpr", "+dynamic-vgpr-block-size-32"];
    let modes = modes.map(|mode| mode.parse::<Features>().unwrap());
    Gpu::all()
        .iter()
        .flat_map(|gpu| {
            [Os::Hsa, Os::Other].into_iter().flat_map(move |os| modes.map(|features| Target { gpu, os, features }))
        })
        .collect()
}

#[test]
fn occupancy_is_the_exact_inverse_of_the_register_budget() {
    for target in list_targets() {
        for waves in 1..=target.gpu.max_waves() {
            for vgprs in 0..=target.addressable_vgprs() {
                assert_eq!(
                    target.waves_for_vgprs(vgprs) >= waves,
                    vgprs <= target.max_vgprs(waves),
                    "{vgprs} VGPRs, {waves} waves, {target:?}"
                );
            }
            for sgprs in 0..=target.gpu.addressable_sgprs() {
                assert_eq!(
                    target.waves_for_sgprs(sgprs) >= waves,
                    sgprs <= target.max_sgprs(waves),
                    "{sgprs} SGPRs, {waves} waves, {target:?}"
                );
            }
        }
    }
}

/// Returns one target per distinct set of occupancy parameters.
fn list_distinct_targets() -> Vec<Target> {
    let mut seen = HashSet::new();
    let is_new = |target: &Target| {
        let budgets: Vec<_> =
            (1..=target.gpu.max_waves()).map(|waves| (target.max_vgprs(waves), target.max_sgprs(waves))).collect();
        seen.insert((budgets, target.wavefront_size(), target.max_lds(), HardwareModel::from_target(target)))
    };
    list_targets().into_iter().filter(is_new).collect()
}

/// Unoptimized reference model of whole-workgroup occupancy. Barrier counts and LDS granules are from LLVM's tables.
#[derive(PartialEq, Eq, Hash)]
struct HardwareModel {
    eu_count: u32,
    wave_slots: u32,
    barrier_count: u32,
    lds_pool: u32,
    lds_granule: u32,
}

impl HardwareModel {
    fn from_target(target: &Target) -> HardwareModel {
        let (eus, [major, minor, _]) = (target.eus_per_workgroup(), target.gpu.version());
        let lds_granule = match (major, minor) {
            _ if matches!(target.gpu.name(), "gfx950" | "gfx9-4-generic") => 1280,
            (6, _) => 256,
            (7..=9, _) | (10, 1) => 512,
            (12, 5) => 2048,
            _ => 1024,
        };
        let barriers = if major >= 10 && (major, minor) != (12, 5) && eus == 4 { 32 } else { 16 };
        HardwareModel {
            eu_count: eus,
            wave_slots: eus * target.gpu.max_waves(),
            barrier_count: barriers,
            lds_pool: target.lds_pool(),
            lds_granule,
        }
    }

    fn count_groups_by_lds(&self, lds: u32) -> u32 {
        if lds == 0 { u32::MAX } else { self.lds_pool / lds.next_multiple_of(self.lds_granule) }
    }

    /// Returns waves per EU and workgroups per CU, for workgroups of `size` waves.
    fn compute_occupancy(&self, by_registers: u32, groups_in_lds: u32, size: u32) -> (u32, u32) {
        let barriers = if size == 1 { u32::MAX } else { self.barrier_count };
        let groups = (by_registers * self.eu_count / size).min(self.wave_slots / size).min(barriers).min(groups_in_lds);
        ((groups * size).div_ceil(self.eu_count).max(1), groups)
    }
}

/// Expected occupancy for one target and size range, indexed by register-limited waves and LDS-limited workgroups.
struct OccupancyTable<'a> {
    target: &'a Target,
    hardware: &'a HardwareModel,
    table: Vec<Vec<ExpectedOccupancy>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct ExpectedOccupancy {
    waves: u32,
    groups: u32,
    size: u32,
    min_waves: u32,
    is_range: bool,
}

impl ExpectedOccupancy {
    /// For a size range, the optimum may move to a larger size with fewer workgroups.
    fn improves_on(self, before: ExpectedOccupancy) -> bool {
        self.waves > before.waves && (self.is_range || self.groups > before.groups)
    }
}

impl<'a> OccupancyTable<'a> {
    fn new(target: &'a Target, hardware: &'a HardwareModel, sizes: WorkgroupSizes) -> OccupancyTable<'a> {
        let lanes = target.wavefront_size();
        let outcome = |by_registers, groups_in_lds| {
            let all = (sizes.smallest().div_ceil(lanes)..=sizes.largest().div_ceil(lanes))
                .map(|size| (hardware.compute_occupancy(by_registers, groups_in_lds, size), size * lanes));
            let ((waves, groups), size) =
                all.clone().max_by_key(|&((waves, groups), size)| (waves, groups > 0, size)).unwrap();
            ExpectedOccupancy {
                waves,
                groups,
                size,
                min_waves: all.map(|((waves, _), _)| waves).min().unwrap(),
                is_range: sizes.smallest() < sizes.largest(),
            }
        };
        let row = |by_registers| (0..=hardware.wave_slots).map(|groups| outcome(by_registers, groups)).collect();
        OccupancyTable { target, hardware, table: (0..=target.gpu.max_waves()).map(row).collect() }
    }

    fn compute_index(&self, usage: &Demand) -> (usize, usize) {
        let by_registers = self.target.waves_for_vgprs(usage.vgprs).min(self.target.waves_for_sgprs(usage.sgprs));
        (by_registers as usize, self.hardware.count_groups_by_lds(usage.lds).min(self.hardware.wave_slots) as usize)
    }

    fn get_entry(&self, usage: &Demand) -> ExpectedOccupancy {
        let (row, column) = self.compute_index(usage);
        self.table[row][column]
    }

    /// Returns whether any usage between `max_usage` and `min_usage` improves on `before`.
    fn can_improve(&self, max_usage: &Demand, min_usage: &Demand, before: ExpectedOccupancy) -> bool {
        let ((first_row, first), (last_row, last)) = (self.compute_index(max_usage), self.compute_index(min_usage));
        // Because of granules, not every wave count and workgroup count is reachable.
        let row_occurs = |row: usize| {
            let vgprs = self.target.max_vgprs(row as u32).min(max_usage.vgprs);
            let sgprs = self.target.max_sgprs(row as u32).min(max_usage.sgprs);
            self.compute_index(&Demand { vgprs, sgprs, ..*max_usage }).0 == row
        };
        let granules = (self.hardware.lds_pool / self.hardware.lds_granule) as usize;
        let column_occurs = |groups| groups == first || groups == last || granules / (granules / groups) == groups;
        (first_row..=last_row).any(|row| {
            (first..=last)
                .any(|groups| self.table[row][groups].improves_on(before) && column_occurs(groups) && row_occurs(row))
        })
    }
}

/// Returns each VGPR granule with several LDS sizes, and each SGPR granule with several VGPR counts and LDS sizes.
fn generate_usages(target: &Target, hardware: &HardwareModel) -> Vec<Demand> {
    let shared_by = |groups: u32| (hardware.lds_pool / groups).min(target.max_lds());
    let lds_sizes = [0, shared_by(40), shared_by(13), shared_by(8), shared_by(5) + 1, shared_by(3), shared_by(1)];
    let granule = (1..=target.gpu.max_waves()).map(|waves| target.max_vgprs(waves)).fold(0, greatest_common_divisor);
    let vgprs = (granule..=target.addressable_vgprs()).step_by(granule as usize);
    let mut usages: Vec<Demand> =
        vgprs.flat_map(|vgprs| lds_sizes.map(|lds| Demand { vgprs, lds, ..Demand::default() })).collect();
    if target.gpu.version()[0] < 10 {
        for sgprs in (8..=target.gpu.addressable_sgprs().next_multiple_of(8)).step_by(8) {
            for vgprs in [0, 28, 32, 40, 64, 72, 128] {
                usages.extend([0, lds_sizes[2], lds_sizes[5]].map(|lds| Demand {
                    vgprs,
                    sgprs,
                    lds,
                    ..Demand::default()
                }));
            }
        }
    }
    usages
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

fn assert_occupancy(table: &OccupancyTable<'_>, usage: &Demand) {
    let (OccupancyTable { target, hardware, .. }, actual) = (table, table.target.occupancy(usage));
    let (waves, groups, size, min_waves) =
        (actual.waves, actual.workgroups_per_cu, actual.workgroup_size, actual.min_waves);
    let is_range = usage.workgroup.smallest() < usage.workgroup.largest();
    assert_eq!(
        ExpectedOccupancy { waves, groups, size, min_waves, is_range },
        table.get_entry(usage),
        "{usage:?} {target:?}"
    );
    assert_eq!(actual.limited_by.is_empty(), waves == target.gpu.max_waves(), "{usage:?} {target:?}");

    // Removing the `limited_by` resources admits another workgroup, unless the workgroup size is itself a limit.
    let zero_if_limiting = |limit, amount| if actual.limited_by.contains(&limit) { 0 } else { amount };
    let (by_registers, groups_in_lds) = table.compute_index(&Demand {
        vgprs: zero_if_limiting(Limit::Vgprs, usage.vgprs),
        sgprs: zero_if_limiting(Limit::Sgprs, usage.sgprs),
        lds: zero_if_limiting(Limit::Lds, usage.lds),
        ..*usage
    });
    let (row, column) = table.compute_index(usage);
    let size = actual.reference_workgroup_size.div_ceil(target.wavefront_size());
    let (waves_at_size, groups) = hardware.compute_occupancy(row as u32, column as u32, size);
    assert_eq!(waves_at_size, waves, "{usage:?} {target:?}");
    let (_, unlimited_groups) = hardware.compute_occupancy(by_registers as u32, groups_in_lds as u32, size);
    let is_saturated = actual.limited_by.is_empty() || actual.limited_by.contains(&Limit::Workgroup);
    assert_eq!(unlimited_groups == groups, is_saturated, "{usage:?} {target:?}");
}

fn assert_next_step(table: &OccupancyTable<'_>, fixed_sizes: &[OccupancyTable<'_>], usage: &Demand) {
    let (target, before) = (table.target, table.get_entry(usage));
    // Only the GPUs with the initialisation bug address 96 SGPRs, and their kernels cannot allocate fewer.
    let sgprs = if target.gpu.addressable_sgprs() == 96 && usage.sgprs == 96 { 96 } else { 0 };
    let can_improve =
        |table: &OccupancyTable<'_>| table.can_improve(usage, &Demand { sgprs, ..Demand::default() }, before);
    let Some(step) = target.next_step(usage) else {
        let is_at_maximum = before.waves == target.gpu.max_waves();
        assert!(is_at_maximum || !(can_improve(table) || fixed_sizes.iter().any(can_improve)), "{usage:?} {target:?}");
        return;
    };
    assert!(step.workgroup_size.is_none() || !can_improve(table), "{step}: {usage:?} {target:?}");
    let table = step.workgroup_size.map_or(table, |size| &fixed_sizes[(size / target.wavefront_size()) as usize - 1]);
    let after = Demand {
        vgprs: step.vgprs.unwrap_or(usage.vgprs),
        sgprs: step.sgprs.unwrap_or(usage.sgprs),
        lds: step.lds.unwrap_or(usage.lds),
        ..*usage
    };
    let reached = table.get_entry(&after);
    assert!(reached.improves_on(before) && reached.waves == step.occupancy, "{step}: {usage:?} {target:?}");
    assert!(after.vgprs <= usage.vgprs && (sgprs..=usage.sgprs).contains(&after.sgprs) && after.lds <= usage.lds);
    let relaxed = [
        step.vgprs.map(|vgprs| Demand { vgprs: vgprs + 1, ..after }),
        step.sgprs.map(|sgprs| Demand { sgprs: sgprs + 1, ..after }),
        step.lds.map(|lds| Demand { lds: lds + 1, ..after }),
    ];
    for relaxed in relaxed.into_iter().flatten() {
        assert!(!table.can_improve(usage, &relaxed, before), "{step}: {usage:?} {target:?}");
    }
}

#[test]
fn occupancy_and_next_step_match_the_reference_model() {
    for target in &list_distinct_targets() {
        let hardware = &HardwareModel::from_target(target);
        let usages = generate_usages(target, hardware);
        let sizes = || (1..=1024 / target.wavefront_size()).map(|waves| waves * target.wavefront_size());
        let fixed_sizes: Vec<_> =
            sizes().map(|size| OccupancyTable::new(target, hardware, WorkgroupSizes::exactly(size))).collect();
        for workgroup in sizes().flat_map(|size| [WorkgroupSizes::exactly(size), WorkgroupSizes::up_to(size)]) {
            let table = OccupancyTable::new(target, hardware, workgroup);
            for usage in usages.iter().map(|&usage| Demand { workgroup, ..usage }) {
                assert_occupancy(&table, &usage);
                assert_next_step(&table, &fixed_sizes, &usage);
            }
        }
    }
}

#[test]
fn occupancy_counts_only_whole_workgroups() {
    use Limit::{Lds, Sgprs, Vgprs, Workgroup};
    // The GPU, sizes, VGPRs, SGPRs and LDS; then waves, LLVM's waves and workgroups, the limits and the next step.
    let cases: [(_, _, _, _, &[Limit], _); _] = [
        // 512 / 168 and 512 / 136 are 3 waves, so 12 on four EUs, which hold one workgroup of 8.
        ("gfx942", "512", [168, 0, 0], [2, 3, 1], &[Vgprs], "VGPRs ≤ 128 → 4 waves"),
        ("gfx942", "512", [132, 0, 0], [2, 3, 1], &[Vgprs], "VGPRs ≤ 128 → 4 waves"),
        ("gfx942", "512", [168, 0, 40000], [2, 2, 1], &[Vgprs, Lds], "VGPRs ≤ 128, LDS ≤ 32768 → 4 waves"),
        ("gfx942", "1024", [168, 0, 0], [1, 3, 0], &[Vgprs], "VGPRs ≤ 128 → 4 waves"),
        // 5 and 6 waves both hold one workgroup of 16.
        ("gfx942", "1024", [96, 102, 0], [4, 5, 1], &[Vgprs, Sgprs], "VGPRs ≤ 64, SGPRs ≤ 80 → 8 waves"),
        // 40 slots hold two workgroups of 16, and the 36 waves that 28 VGPRs allow are three of 12.
        ("gfx900", "1024", [28, 0, 0], [8, 8, 2], &[Workgroup], "workgroup 768 → 9 waves"),
        ("gfx900", "128", [0, 0, 0], [8, 8, 16], &[Workgroup], "workgroup 64 → 10 waves"),
        // Of the sizes that fill the 12 waves which the registers allow, 768 is the largest.
        ("gfx942", "1:1024", [168, 0, 0], [3, 3, 1], &[Vgprs], "VGPRs ≤ 128 → 4 waves"),
        ("gfx942", "1:256", [0, 0, 20480], [3, 3, 3], &[Lds], "LDS ≤ 16384 → 4 waves"),
        // LLVM evaluates only the endpoints of this range and misses three workgroups of 13 waves.
        ("gfx900", "1:1024", [0, 0, 20480], [10, 8, 3], &[], ""),
        ("gfx900", "1:4294967295", [0, 0, 0], [10, 10, 3], &[], ""),
        ("gfx900", "4294967295", [0, 0, 0], [1, 1, 0], &[Workgroup], "workgroup 1024 → 8 waves"),
    ];
    for (gpu, sizes, [vgprs, sgprs, lds], expected, limits, step) in cases {
        let (target, usage) = (parse_target(gpu, ""), Demand { vgprs, sgprs, lds, workgroup: sizes.parse().unwrap() });
        let actual = target.occupancy(&usage);
        assert_eq!([actual.waves, actual.llvm_waves, actual.workgroups_per_cu], expected, "{gpu} {usage:?}");
        assert_eq!(actual.limited_by, limits, "{gpu} {usage:?}");
        assert_eq!(target.next_step(&usage).map(|step| step.to_string()).unwrap_or_default(), step);
    }
}

#[test]
fn the_calculator_counts_resident_waves() {
    // 12 waves hold two workgroups of 5, and the fullest of four EUs has 3 of those 10.
    let line = "occupancy --mcpu gfx942 --vgprs 168 --wg-size 320";
    assert_fields(
        &run_mcexpr(&format!("{line} --format json")).parse_json(),
        json!({"occupancy": 3, "llvm_occupancy": 3, "workgroups_per_cu": 2, "waves_per_cu": 10}),
    );
    assert!(!run_mcexpr(line).stdout.contains("LLVM"));
    let csv = run_mcexpr("occupancy --mcpu gfx942 --vgprs 168 --wg-size 512 --format csv").stdout;
    assert!(csv.ends_with(",llvm_occupancy,workgroups_per_cu\ngfx942,2,2,8,8,3,8,vgprs,VGPRs ≤ 128 → 4 waves,3,1\n"));
}

#[test]
fn occupancy_matches_the_recorded_llvm_levels() {
    let levels = read_data_file("levels.tsv");
    let targets =
        [parse_target("gfx900", ""), parse_target("gfx1010", ""), parse_target("gfx1010", "+wavefrontsize64")];
    for line in levels.lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let count: u32 = cells[1].parse().unwrap();
        for (target, expected) in targets.iter().zip(&cells[2..]) {
            let evaluate_call = |dialect: Dialect, [sgprs, vgprs]: [u32; 2]| {
                let call = dialect.call(
                    target,
                    target.gpu.max_waves(),
                    Expr::from(i64::from(sgprs)),
                    Expr::from(i64::from(vgprs)),
                );
                call.evaluate(&Bindings::new()).unwrap().to_string()
            };
            if cells[0] == "sgprs" {
                assert_eq!(evaluate_call(Dialect::SevenOperands, [count, 0]), *expected, "{line}");
            } else {
                let actual = [
                    evaluate_call(Dialect::SevenOperands, [0, count]),
                    evaluate_call(Dialect::NineOperands, [0, count]),
                    target.waves_for_vgprs(count).to_string(),
                ];
                assert_eq!(actual, [*expected; 3], "{line}");
            }
        }
    }
}

#[test]
fn workgroup_waves_account_for_lds_granules_and_barriers() {
    // gfx950: 32768 rounds to 33280, and 4 groups of 4 waves fit. gfx1030: 11500 rounds to 12288, so 10 groups of 4.
    // gfx1250: 16 barriers for groups of 2.
    let cases = [
        ("gfx900", 0, "1:1024", (7, 10)),
        ("gfx950", 32768, "256", (4, 4)),
        ("gfx1030", 11500, "128", (10, 10)),
        ("gfx1250", 0, "64", (8, 8)),
    ];
    for (gpu, lds, sizes, expected) in cases {
        let waves = parse_target(gpu, "").workgroup_waves(lds, sizes.parse().unwrap());
        assert_eq!((waves.min, waves.max), expected, "{gpu}");
    }
}

#[test]
fn target_ids_parse_to_their_gpu() {
    let cases = [
        ("amdgcn-amd-amdhsa--gfx90a:xnack+", "gfx90a"),
        ("amdgcn-amd-amdhsa-unknown-gfx9-4-generic:sramecc-", "gfx9-4-generic"),
        ("amdgpu9.0a-amd-amdhsa", "gfx90a"),
        ("amdgpu10.1-amd-amdhsa--generic", "gfx10-1-generic"),
        ("amdgpu10.10-amd-amdhsa-unknown-", "gfx1010"),
        ("amdgpu12.50s-amd-amdhsa", "gfx1250-strict"),
        ("amdgcn-amd-amdhsa--gfx906+xnack+sram-ecc", "gfx906"),
        ("Tahiti", "gfx600"),
    ];
    for (id, gpu) in cases {
        assert_eq!(id.parse::<Target>().map(|target| target.gpu.name()), Ok(gpu), "{id}");
    }
}

#[test]
fn abi_occupancy_determines_the_register_budget() {
    // A workgroup of 1024 is 16 waves of 64 or 32 of 32, on four EUs; the cap is the VGPR file size over waves per EU.
    let request = |module_waves, size: Option<u32>, hint: Option<u32>| AbiRequest {
        module_waves: Some(module_waves),
        workgroup: size.map(WorkgroupSizes::up_to),
        waves_hint: hint.map(|min| WavesHint { min, max: None }),
    };
    let cases = [
        ("gfx900", request(0, None, None), (4, 64, 6)),
        ("gfx1200", request(0, None, None), (8, 192, 2)),
        ("gfx700", request(3, None, None), (3, 84, 4)),
        ("gfx600", request(50, None, None), (10, 24, 2)),
        ("gfx906", request(3, Some(256), None), (1, 256, 6)),
        ("gfx906", request(3, None, Some(5)), (5, 48, 6)),
        ("gfx906", request(3, None, Some(2)), (3, 84, 6)),
    ];
    for (gpu, request, expected) in cases {
        let abi = parse_target(gpu, "").abi(&request);
        assert_eq!((abi.abi_occupancy, abi.max_vgprs, abi.reserved_sgprs), expected, "{gpu} {request:?}");
    }
}

#[test]
fn calculator_accepts_llvm_flags() {
    // gfx942: 512 / 104 is 4 waves, and 65536 / 20480 is 3 groups of 4 waves.
    let output = run_mcexpr(
        "occupancy -mcpu=gfx942 -mtriple=amdgpu-amd-amdhsa --vgprs=60 --agprs=40 --sgprs=-1 --lds=20KiB --wg-size=256 --format json",
    );
    assert_fields(
        &output.parse_json(),
        json!({"occupancy": 3, "occupancy_min": 3, "by_vgprs": 4, "limited_by": ["lds"]}),
    );
    assert_fields(&output.parse_json()["next_step"], json!({"occupancy": 4, "lds": 16384, "vgprs": null}));
    // gfx1200 with blocks of 16: 1536 / 112.
    let dynamic = run_mcexpr("occupancy --mcpu gfx1200 --dynamic-vgpr-block-size 16 --vgprs 101 --format json");
    assert_fields(&dynamic.parse_json(), json!({"occupancy": 13}));
    // Without a trap handler 96 SGPRs leave 8 waves; with one, 7.
    let sgprs = |triple| {
        run_mcexpr(&format!("occupancy -mcpu=gfx900 -mtriple={triple} --sgprs 96 --format json")).parse_json()["occupancy"].clone()
    };
    assert_eq!([sgprs("amdgcn--amdpal"), sgprs("amdgcn-amd-amdhsa")], [8, 7]);
}

#[test]
fn later_feature_overrides_an_earlier_one() {
    assert_eq!(parse_target("gfx1100", "+wavefrontsize64,-wavefrontsize64").wavefront_size(), 32);
    assert_eq!(parse_target("gfx1200", "+dynamic-vgpr,-dynamic-vgpr").dynamic_vgpr_block(), None);
    assert_eq!(parse_target("gfx1200", "-dynamic-vgpr,+dynamic-vgpr").dynamic_vgpr_block(), Some(16));
}

#[test]
fn workgroup_sizes_round_trip() {
    let sizes = WorkgroupSizes::up_to(256);
    assert_eq!(sizes.to_string().parse(), Ok(sizes));
}
