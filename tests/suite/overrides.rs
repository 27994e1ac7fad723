//! `--bind` on resource symbols, and sweeps. `tools/agree.py` compares these overrides with recompilation.

use serde_json::{Value, json};

use crate::corpus::get_case_arguments;
use crate::support::{assert_fields, format_kernel, run_mcexpr, run_report, run_with_stdin};

fn report_column(arguments: &str, key: &str) -> Vec<Value> {
    run_report(arguments, "").iter().map(|row| row[key].clone()).collect()
}

#[test]
fn binding_propagates_to_the_module_maximum() {
    let row = &run_report("cases/extern_call.s --bind bystander.num_vgpr=90", "")[0];
    assert_fields(row, json!({"vgprs": 90, "allocated_vgprs": 90, "occupancy": 5, "compiler_occupancy": 5}));
    assert_eq!(report_column("cases/extern_call.s --bind bystander.num_vgpr=8", "vgprs"), [32]);
    assert_eq!(report_column("cases/extern_call.s --bind bystander.num_vgpr=bystander.num_vgpr+8", "vgprs"), [208]);
    assert_eq!(report_column("cases/extern_call.s --bind amdgcn.max_num_vgpr=64", "occupancy"), [8]);
    // For `symbols` a binding only substitutes.
    assert_eq!(
        run_mcexpr("symbols cases/extern_call.s ^k.num_vgpr --bind bystander.num_vgpr=8").stdout,
        "k.num_vgpr = 200\n"
    );
}

#[test]
fn binding_propagates_to_folded_descriptors_and_cycle_literals() {
    // LLVM folds the counts of `beta` and `delta` into `gamma` as literals, and omits `alpha`.
    assert_eq!(
        report_column("cases/cycle_drops_callee.s --bind delta.num_vgpr=60", "allocated_vgprs"),
        [100, 100, 60, 60]
    );
    // k_alpha keeps its 106 SGPRs.
    assert_eq!(report_column("cases/cycle_drops_callee.s --bind alpha.num_vgpr=20", "occupancy"), [6, 5, 5, 5]);
}

#[test]
fn binding_a_symbol_to_its_own_value_changes_nothing() {
    for file in [
        "compiled/llvm20-gfx90a.s",
        "compiled/llvm22-gfx802.s",
        "compiled/llvm22-gfx900-mesa.s",
        "compiled/llvm24-gfx942.s",
        "cases/cycle_drops_callee.s",
    ] {
        let bound = format!("{file} --bind amdgpu.max_num_sgpr=amdgpu.max_num_sgpr");
        assert_eq!(run_report(&bound, ""), run_report(file, ""), "{file}");
    }
}

#[test]
fn padding_is_recomputed() {
    // 20736 bytes of LDS allow three waves, so the compiler pads to 129 VGPRs unless the kernel needs more.
    let allocated = |vgprs| {
        report_column(
            &format!("../../examples/kernels.s --kernel transpose --bind transpose.num_vgpr={vgprs}"),
            "allocated_vgprs",
        )
    };
    assert_eq!([allocated(20), allocated(200)], [[129], [200]]);
}

#[test]
fn a_missing_callee_can_be_supplied() {
    assert_eq!(
        report_column(&format!("{} --bind elsewhere.num_vgpr=64", get_case_arguments("undefined_callee")), "occupancy"),
        [4]
    );
    run_mcexpr("report cases/extern_call.s --bind bystandr.num_vgpr=1")
        .assert_error("did you mean `bystander.num_vgpr`");
    assert_eq!(
        report_column("cases/extern_call.s linking/main-llvm22.s --bind bystander.num_vgpr=40", "vgprs"),
        [40, 32, 32]
    );
}

fn run_sweep(arguments: &str, input: &str) -> Vec<(i64, i64, Option<i64>)> {
    let result = run_with_stdin(&format!("sweep --format json {arguments}"), input).parse_json();
    result["runs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|run| (run["from"].as_i64().unwrap(), run["to"].as_i64().unwrap(), run["value"].as_i64()))
        .collect()
}

#[test]
fn sweep_ranges_are_inclusive() {
    assert_eq!(
        run_sweep("6/x --over x=-1..3", ""),
        [(-1, -1, Some(-6)), (0, 0, None), (1, 1, Some(6)), (2, 2, Some(3)), (3, 3, Some(2))]
    );
    assert_eq!(run_sweep("max(x,u&3) --over x=1..4", ""), [(1, 2, None), (3, 3, Some(3)), (4, 4, Some(4))]);
    assert_eq!(
        run_sweep("x>0 --over x=9223372036854775806..9223372036854775807", ""),
        [(i64::MAX - 1, i64::MAX, Some(-1))]
    );
    assert_eq!(
        run_sweep("f40.num_vgpr --in cases/diamond_40.s --over g0.num_vgpr=1..25", ""),
        [(1, 24, Some(24)), (25, 25, Some(25))]
    );
    let arguments = "--in cases/extern_call.s --kernel k --over bystander.num_vgpr=1..256 --want >=6";
    assert_eq!(run_sweep(arguments, ""), [(1, 64, Some(8)), (65, 72, Some(7)), (73, 80, Some(6))]);
    assert_eq!(run_mcexpr("sweep x --over x=1..3 --want >3").status, 1);
    run_mcexpr("sweep x --over x=0..1<<40").assert_error("limited to");
}

#[test]
fn swept_symbol_controls_conditional_assembly() {
    let input = format!(
        "tile = 1\nn = 0\n.rept tile\nn = n+32\n.endr\n{}",
        format_kernel("k", "gfx900", "", &["next_free_vgpr n", "next_free_sgpr 8"], "")
    );
    assert_eq!(run_sweep("n --in - --over tile=1..2", &input), [(1, 1, Some(32)), (2, 2, Some(64))]);
    assert_eq!(
        run_sweep("--kernel k --in - --over tile=1..4", &input),
        [(1, 1, Some(8)), (2, 2, Some(4)), (3, 4, Some(2))]
    );
    let without_repetition =
        format!("tile = 1\n{}", format_kernel("k", "gfx900", "", &["next_free_vgpr tile*32", "next_free_sgpr 8"], ""));
    assert_eq!(
        run_sweep("--kernel k --in - --over tile=1..4", &without_repetition),
        [(1, 1, Some(8)), (2, 2, Some(4)), (3, 4, Some(2))]
    );
}

#[test]
fn resource_override_requires_a_count_symbol_and_nonnegative_value() {
    run_mcexpr("report cases/extern_call.s --bind bystander.num_vgpr=-5").assert_error("negative");
    run_mcexpr("report cases/extern_call.s --bind bystander=64").assert_error("did you mean `bystander.num_vgpr`");
    run_mcexpr("sweep --in cases/extern_call.s --kernel k --over bystander=1..9")
        .assert_error("did you mean `bystander.num_vgpr`");
    run_mcexpr("sweep --in cases/extern_call.s --kernel k --over bystander.num_vgpr=-1..9").assert_error("negative");
}

#[test]
fn sweep_distinguishes_unknown_and_invalid_points_from_false() {
    run_mcexpr("sweep x+u --over x=1..3 --want >=2").assert_error("cannot decide");
    assert_eq!(run_mcexpr("sweep x --over x=1..3 --want >=4").status, 1);
    let divided =
        crate::support::format_kernel("k", "gfx900", "", &["next_free_vgpr 64/(2-t)", "next_free_sgpr 8"], "");
    run_with_stdin("sweep --in - --kernel k --over t=0..2", divided).assert_error("the points 2..2");
}

#[test]
fn a_count_is_traced_through_counts_of_another_kind() {
    let text = "big.num_agpr = 100\nf.num_agpr = max(4, big.num_agpr)\nk.num_vgpr = max(8, f.num_agpr)\n";
    let explanation = &run_with_stdin("explain - k --format json", text).parse_json()["explanations"][0];
    let definitions = explanation["definitions"].as_array().unwrap().iter();
    let names: Vec<_> = definitions.map(|definition| definition["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["k.num_vgpr", "f.num_agpr", "big.num_agpr"]);
    // The count does not come from a call, so `causes` is empty.
    assert_eq!(explanation["causes"], json!([]));
}
