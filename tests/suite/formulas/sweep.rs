//! `sweep` over several symbols.

use mcexpr::asm::Source;
use mcexpr::kernel::{Run, Sweep, SweepRange};
use mcexpr::{Bindings, Expr};

use crate::support::{assert_transcript, format_kernel, run_mcexpr};

fn parse_ranges(text: &str) -> Vec<SweepRange> {
    text.split(' ').map(|range| range.parse().unwrap()).collect()
}

/// Returns the value of the one run that contains `point`.
#[track_caller]
fn find_value(runs: &[Run], point: &[i64]) -> Option<i64> {
    let contains = |run: &&Run| {
        let ranges = run.outer_ranges.iter().copied().chain([[run.from, run.to]]);
        ranges.zip(point).all(|([from, to], value)| (from..=to).contains(value))
    };
    let [run] = Vec::from_iter(runs.iter().filter(contains))[..] else { panic!("{point:?} is not in exactly one run") };
    run.value
}

#[test]
fn runs_partition_the_product_of_the_ranges() {
    let expr: Expr = "max(a/3, b/2)+8/(c/4)".parse().unwrap();
    // The second file must be read again for each point.
    for file in ["x = max(a/3, b/2)+8/(c/4)\n", ".if a/3 > b/2\nm = a/3\n.else\nm = b/2\n.endif\nx = m+8/(c/4)\n"] {
        let sweep = Sweep::from_expr(
            &Expr::symbol("x"),
            Some(&Source::text("k.s", file)),
            &parse_ranges("a=0..8 b=0..5 c=0..9"),
            &Default::default(),
        );
        let runs = Vec::from_iter(sweep.unwrap());
        assert!(runs.len() <= 27, "{runs:?}");
        for point in (0..540).map(|index| [index / 60, index / 10 % 6, index % 10]) {
            let bindings = Bindings::new().with("a", point[0]).with("b", point[1]).with("c", point[2]);
            assert_eq!(
                find_value(&runs, &point),
                expr.evaluate(&bindings).ok().and_then(|value| value.known()),
                "{point:?}"
            );
        }
    }
}

#[test]
fn a_kernel_is_swept_over_two_symbols() {
    let text = format_kernel("k", "gfx900", "s_endpgm", &["next_free_vgpr rows*columns", "next_free_sgpr 16"], "");
    let sweep = Sweep::from_kernel(
        "k",
        &Source::text("k.s", text),
        &parse_ranges("rows=4..8 columns=16..32"),
        &Default::default(),
    );
    let runs = Vec::from_iter(sweep.unwrap());
    for (rows, columns) in (4..=8).flat_map(|rows| (16..=32).map(move |columns| (rows, columns))) {
        assert_eq!(
            find_value(&runs, &[rows, columns]),
            Some(256 / ((rows * columns + 3) / 4 * 4)),
            "{rows} by {columns}"
        );
    }
}

#[test]
fn repeated_symbols_and_large_products_are_errors() {
    run_mcexpr("sweep a --over a=0..1 --over a=2..3").assert_error("`a` is given twice");
    run_mcexpr("sweep k.num_vgpr --over k.num_vgpr=0..1 --over .Lk.num_vgpr=2..3").assert_error("is given twice");
    run_mcexpr("sweep a+b --over a=0..100000 --over b=0..100000").assert_error("limited to 100000000 points");
    run_mcexpr("sweep a --over a=0..1 --over b=0..1").assert_error("nothing in the input is called `b`");
    run_mcexpr("sweep a+b+1/0 --over a=0..1 --over b=0..1").assert_error("division by zero");
}

#[test]
fn sweep_grid_transcript() {
    let sweep = "sweep 'occupancy(10, 4, 256, 8, 10, s, v)' --over s=1..100 --over v=1..32";
    let mut lines = Vec::from(
        ["", "--want >=10 --format json", "--format csv", "--want 11"].map(|options| format!("{sweep} {options}")),
    );
    lines.push("sweep --in releases/llvm24-gfx900.s --kernel caller --over helper.numbered_sgpr=1..102 --over helper.num_vgpr=1..40".to_owned());
    assert_transcript("sweep_grid", &lines);
}
