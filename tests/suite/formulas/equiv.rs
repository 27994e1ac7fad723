//! `equiv` on large domains, with files, and at its limits.

use mcexpr::equiv::{EquivError, Equivalence, Outcome};
use mcexpr::target::Gpu;
use mcexpr::{Domain, Expr};
use serde_json::json;

use crate::support::{assert_fields, assert_transcript, run_mcexpr, run_with_stdin};

const SGPRS: &str = "max(k.numbered_sgpr+extrasgprs(k.uses_vcc, k.uses_flat_scratch, 1), 1, 0)";
const VGPRS: &str = "max(totalnumvgprs(k.num_agpr, k.num_vgpr), 1, 0)";

fn compare_texts(left: &str, right: &str, domain: &Domain) -> Equivalence {
    mcexpr::equiv(&left.parse().unwrap(), &right.parse().unwrap(), domain).unwrap()
}

#[test]
fn occupancy_forms_differ_where_the_sgpr_thresholds_moved() {
    let old = format!("occupancy(8, 8, 512, 8, 8, {SGPRS}, {VGPRS})");
    let new = format!("occupancy(8, 8, 512, 8, 800, 16, 16, {SGPRS}, {VGPRS})").replace("k.", ".Lk.");
    let result = compare_texts(&old, &new, &Domain::new().on(Gpu::named("gfx942").unwrap()));
    // gfx942 always has 6 extra SGPRs. Totals of 81..96 drop from 8 waves to 7, and those of 97..108 to 6, which shows
    // only while the VGPRs allow 8 waves (64) or 7 waves (72).
    let count_pairs = |limit: u128| {
        limit + 1 + (0..=limit).map(|vgprs| limit.saturating_sub(vgprs.next_multiple_of(4))).sum::<u128>()
    };
    assert_eq!(result.point_count, Some(103 * 2 * 2 * 257 * 257));
    assert_eq!(result.difference_count, Some(4 * (16 * count_pairs(64) + 12 * count_pairs(72))));
    assert_eq!(result.difference_ranges["k.numbered_sgpr"], [[75, 102]]);
    assert!(result.operand_differences.len() == 4 && result.step_count < 1_000_000, "{}", result.step_count);
}

#[test]
fn a_single_difference_is_found_among_all_64_bit_values() {
    let domain = Domain::new().with("x", i64::MIN..=i64::MAX);
    let result = compare_texts("x+(x==123456789012345)", "x", &domain);
    assert_eq!((result.point_count, result.difference_count), (Some(1 << 64), Some(1)));
    assert_eq!(result.counterexample.unwrap().symbols["x"], 123456789012345);
    assert_eq!(compare_texts("x*3-x-x", "~(0-1-x)", &domain).is_equivalent, Some(true));
    let wrapped = compare_texts("max(x+1, 0)", "max(x, -1)+1", &domain);
    assert_eq!((wrapped.difference_count, wrapped.differences[0].right), (Some(1), Outcome::Value(i64::MIN)));
}

#[test]
fn rounding_idioms_are_decided_without_enumeration() {
    let domain = Domain::new().with("x", 1..=1 << 40).with_step_limit(1);
    for (left, right) in
        [("alignto(x, 4)/4-1", "(x-1)/4"), ("alignto(x, 8)", "(x+7)&~7"), ("x%8", "x&7"), ("(x&63|x%4<<8)&255", "x&63")]
    {
        assert_eq!(compare_texts(left, right, &domain).is_equivalent, Some(true), "{left} and {right}");
    }
}

#[test]
fn regions_do_not_show_where_the_search_split_the_domain() {
    let domain = Domain::new().with("s", 0..=1_000_000).with("v", 0..=1_000_000);
    let result =
        compare_texts("occupancy(10, 4, 256, 8, 10, s, v)", "occupancy(10, 4, 256, 10, 800, 16, 16, s, v)", &domain);
    // Each region ends at a multiple of the VGPR granule.
    assert!(
        result.differences.len() > 8 && result.differences.iter().all(|region| region.ranges["v"][1] % 4 == 0),
        "{result:?}"
    );
}

#[test]
fn counts_beyond_128_bits_are_absent_and_the_result_is_exact() {
    let callees = Vec::from_iter((0..20).map(|index| format!("f{index}.private_seg_size"))).join(", ");
    let result = compare_texts(&format!("16+max({callees})"), &format!("max({callees})+32"), &Domain::new());
    assert_eq!((result.is_equivalent, result.point_count, result.difference_count), (Some(false), None, None));
}

#[test]
fn an_error_differs_from_any_number_and_from_other_errors() {
    let domain = Domain::new().with("x", -5..=5);
    for (left, right, expected) in
        [("0/x", "0", 1), ("x/x-x/x", "0", 1), ("0/x", "0%x", 0), ("0/x", "alignto(0, x)", 1)]
    {
        assert_eq!(compare_texts(left, right, &domain).difference_count, Some(expected), "{left} and {right}");
    }
}

#[test]
fn the_step_limit_never_gives_equivalence() {
    let line = "equiv '(x+1)*(x+1)' 'x*x+2*x+1' --over x=0..100000 --format json";
    let expected = json!({"is_equivalent": null, "difference_count": null, "has_all_differences": false});
    assert_fields(
        &run_mcexpr(&format!("{line} --limit 1000")).assert_error("limit of 1000 steps").parse_json(),
        expected,
    );
    assert_fields(
        &run_mcexpr(line).assert_success().parse_json(),
        json!({"is_equivalent": true, "difference_count": 0}),
    );
    let output = run_mcexpr("equiv 'x*x%7' 0 --over x=0..100000 --format json --limit 1000");
    assert_eq!(output.status, 1);
    assert_fields(&output.parse_json(), json!({"is_equivalent": false, "difference_count": null}));
}

#[test]
fn the_count_stays_exact_when_regions_are_truncated() {
    let result = compare_texts("x&1", "0", &Domain::new().with("x", 0..=99_999));
    assert_eq!(
        (result.difference_count, result.differences.len(), result.has_all_differences),
        (Some(50_000), 10_000, false)
    );
}

#[test]
fn incomplete_domains_are_errors() {
    let compare =
        |text: &str, domain: Domain| mcexpr::equiv(&text.parse().unwrap(), &Expr::from(0), &domain).unwrap_err();
    assert_eq!(compare("x&0", Domain::new()), EquivError::MissingRange("x".into()));
    assert_eq!(compare("k.num_vgpr", Domain::new()), EquivError::MissingGpu("k.num_vgpr".into()));
    assert_eq!(compare("instprefsize(1)", Domain::new()), EquivError::MissingGpu("instprefsize".into()));
    assert_eq!(compare("f@rel32@lo", Domain::new()), EquivError::DependsOnLayout);
    assert_eq!(
        compare("x", Domain::new().with("x", std::ops::RangeInclusive::new(1, 0))),
        EquivError::EmptyRange("x".into())
    );
    let twice = Domain::new().with("k.uses_vcc", 0..=0).with(".Lk.uses_vcc", 0..=1);
    assert_eq!(compare("k.uses_vcc", twice), EquivError::DuplicateRange(".Lk.uses_vcc".into()));
    run_mcexpr("equiv .Lx x --over x=0..1").assert_error("`.Lx` has no definition and no range");
    run_mcexpr("equiv a 1 -D a=b -D b=a").assert_error("in terms of itself");
}

#[test]
fn a_file_supplies_the_target_and_definitions() {
    let file = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n.set .Lk.num_vgpr, max(32, .Lf.num_vgpr)\n\
                .set .Lf.num_vgpr, 10\nn = 4\nbytes = 64/n\nstart:\n.long 0, 0\nend:\n";
    for (arguments, point_count, difference_count) in [
        ("k.num_vgpr 32", 257, 256),
        ("k.num_vgpr 32 --bind f.num_vgpr=20", 1, 0),
        ("k.num_vgpr 32 --over f.num_vgpr=0..40", 41, 8),
        ("k.num_vgpr 'max(f.num_vgpr, 32)'", 257, 0),
        ("g.num_vgpr 5 -D g.num_vgpr=5", 1, 0),
        ("bytes 16", 1, 0),
        ("bytes 16 --over n=0..4", 5, 4),
        ("end-start 2*n", 1, 0),
    ] {
        let output = run_with_stdin(&format!("equiv {arguments} --in - --format json"), file);
        assert_eq!(output.status, i32::from(difference_count > 0), "{arguments}: {}", output.stderr);
        assert_fields(&output.parse_json(), json!({"point_count": point_count, "difference_count": difference_count}));
    }
}

#[test]
fn a_file_cannot_hide_a_difference() {
    let conditional = "n = 0\n.if n > 2\nx = 1\n.else\nx = 0\n.endif\n";
    run_with_stdin("equiv x 0 --in - --over n=0..9", conditional).assert_error("controls which lines");
    run_with_stdin("equiv 1 1 --in -", "x = 1+\n").assert_error("expected");
    assert_eq!(run_with_stdin("equiv .Lk.uses_vcc k.uses_vcc --in -", ".Lk.uses_vcc = 0\nk.uses_vcc = 1\n").status, 1);
    assert_eq!(run_with_stdin("equiv a t --in -", "t = 1\na = t\nt = 2\n").status, 1);
}

#[test]
fn a_symbol_that_changes_an_instruction_size_is_not_taken_for_unused() {
    // An operand above 64 is no inline constant, and takes four more bytes.
    let file = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\nn = 1\nk:\nv_mov_b32 v0, n\ns_endpgm\nend:\n";
    run_with_stdin("equiv end-k 8 --in -", file).assert_success();
    run_with_stdin("equiv end-k 12 --in - --bind n=65", file).assert_success();
    run_with_stdin("equiv end-k 8 --in - --over n=0..100", file).assert_error("may change the sizes of instructions");
    let runs = run_with_stdin("sweep end-k --in - --over n=60..70 --format csv", file).assert_success().stdout;
    assert_eq!(runs, "from,to,value\n60,64,8\n65,70,12\n");
}

#[test]
fn time_grows_with_the_graph_and_not_with_depth() {
    let layers: String = (1..20_000).map(|index| format!("s{index} = (s{0}^{index})+s{0}\n", index - 1)).collect();
    run_with_stdin("equiv s19999*2 s19999+s19999 --in - --over s0=0..1000", layers).assert_success();
}

#[test]
fn equiv_transcript() {
    let [old, new] = ["10, 4, 256, 8, 10", "10, 4, 256, 10, 800, 16, 16"]
        .map(|constants| format!("occupancy({constants}, {SGPRS}, {VGPRS})"));
    assert_transcript(
        "equiv",
        &[
            &format!("equiv '; Occupancy: {old}' '{}' --mcpu gfx900", new.replace("k.", ".Lk.")),
            "equiv 'alignto(n, 8)/8' '(n+7)>>3' --over n=0..1<<40 --over unused=0..1",
            "equiv x 2*x --over x=-100..100",
            "equiv 'min(x, 3)/x' 1 --over x=0..9 --format json",
            "equiv 'min(x, 3)/x' 1 --over x=0..9 --format csv",
            "equiv -1 1",
            "equiv x*x*x*x 'x*x*(x*x)' --over x=0..1<<40 --limit 100000",
            "equiv x y --over x=0..1",
        ],
    );
}
