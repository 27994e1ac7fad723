//! `equiv` against the evaluation of every point.

use fastrand::Rng;
use mcexpr::equiv::{Equivalence, Outcome, Ranges, Region};
use mcexpr::expr::{BinaryOp, EvalErrorKind, SubexprKind};
use mcexpr::target::Gpu;
use mcexpr::{Bindings, Domain, Expr};

use crate::generate::{ExpressionGenerator, SYMBOLS, generate_value, pick_element};

/// Pairs over `A` and `B` that are equivalent for some ranges only, and that exercise each rewrite.
const NEAR_IDENTITIES: [[&str; 2]; 26] = [
    ["alignto(A, 8)/8", "(A+7)>>3"],
    ["alignto(A, 24)", "(A+23)/24*24"],
    ["alignto(A, 4)/4-1", "(A-1)/4"],
    ["(A+9)/4", "(A-7)/4+4"],
    ["alignto(A, 8)", "(A+7)&~7"],
    ["A&-8", "A-A%8"],
    ["A*8/8", "A"],
    ["A*-1/-1", "A"],
    ["A>>3", "A/8"],
    ["A>>64", "A<<64"],
    ["A<<B", "A*(1<<B)"],
    ["max(A+6, 1, 0)-6", "A"],
    ["min(A, B)", "0-max(0-A, 0-B)"],
    ["A>B", "A-B>0"],
    ["A>=B", "~(A<B)"],
    ["A+B-B", "A"],
    ["A/B*B+A%B", "A"],
    ["A/B", "A%B"],
    ["0/B+alignto(1, A)", "alignto(1, A)+0/B"],
    ["A&63", "A%64"],
    ["(A|(B&3)<<8)&255", "A&255"],
    ["(A|(B&3)<<7)&255", "A&255"],
    ["or(A, B, 1)", "A^B|1"],
    ["totalnumvgprs(A, B)", "max(A, B)"],
    ["occupancy(10, 4, 256, 8, 10, A, B)", "occupancy(10, 4, 256, 10, 800, 16, 16, A, B)"],
    ["occupancy(8, 0, 512, 8, 8, A, B)", "occupancy(0, 8, 512, 8, 800, 0, 16, A, B)"],
];

fn generate_expr(rng: &mut Rng, symbols: &[&str], depth: u32) -> Expr {
    ExpressionGenerator { symbols, for_llvm22: false }.generate_expression(rng, depth).parse().unwrap()
}

/// At most about 3,000 points, around zero, a register count, or a value at which arithmetic wraps.
fn generate_ranges(rng: &mut Rng) -> [[i64; 2]; 3] {
    let mut widths = pick_element(rng, &[[3000, 1, 1], [60, 50, 1], [14, 14, 14], [300, 2, 5], [5, 4, 3]]);
    rng.shuffle(&mut widths);
    widths.map(|width: i64| {
        let min =
            if rng.bool() { rng.i64(-3..3).max(0) } else { generate_value(rng).saturating_sub(rng.i64(0..width)) };
        [min, min.saturating_add(width - 1)]
    })
}

fn generate_pair(rng: &mut Rng, ranges: &[[i64; 2]; 3]) -> [Expr; 2] {
    let base = generate_expr(rng, &SYMBOLS, 3);
    match rng.u8(..8) {
        0 => [base, generate_expr(rng, &SYMBOLS, 2)],
        1 => {
            let tests = SYMBOLS
                .iter()
                .zip(ranges)
                .map(|(name, &[min, max])| Expr::binary(BinaryOp::Equal, Expr::symbol(name), rng.i64(min..=max)));
            [&base + tests.reduce(|all, test| all & test).unwrap(), base]
        }
        2 => {
            let mutated = base.map_nodes(|node| match node.kind() {
                SubexprKind::Number(number) if rng.u8(..4) == 0 => Some(number.wrapping_add(1).into()),
                _ => None,
            });
            [base, mutated]
        }
        // Both sides depend on two symbols through one subexpression.
        3 | 4 => {
            let shared = pick_element(rng, &["a+b", "max(a, b)", "(a*b)&7", "totalnumvgprs(a, b)", "(a-b)*4", "a^b|1"]);
            let mut generate = || generate_expr(rng, &["A", "A", "c.d"], 2).substitute("A", &shared.parse().unwrap());
            [generate(), generate()]
        }
        _ => {
            let operands =
                ["a", "b"].map(|name| if rng.bool() { Expr::symbol(name) } else { generate_expr(rng, &SYMBOLS, 1) });
            pick_element(rng, &NEAR_IDENTITIES)
                .map(|text| text.parse::<Expr>().unwrap().substitute("A", &operands[0]).substitute("B", &operands[1]))
        }
    }
}

type PointResult = Result<i64, EvalErrorKind>;

fn evaluate_point(expr: &Expr, bindings: &Bindings) -> PointResult {
    expr.evaluate(bindings).map(|value| value.known().unwrap()).map_err(|error| error.kind)
}

fn allows_result(outcome: Outcome, result: PointResult) -> bool {
    match (outcome.to_bounds(), result) {
        (Ok([min, max]), Ok(value)) => (min..=max).contains(&value),
        (bounds, result) => bounds.err() == result.err(),
    }
}

/// Whether exactly one of `regions` contains the point and allows its `results` if they differ, and none otherwise.
fn is_described(regions: &[Region], get_value: impl Fn(&str) -> i64, results: [PointResult; 2]) -> bool {
    let contains = |ranges: &Ranges| ranges.iter().all(|(name, &[min, max])| (min..=max).contains(&get_value(name)));
    match Vec::from_iter(regions.iter().filter(|region| contains(&region.ranges)))[..] {
        [] => results[0] == results[1],
        [only] => {
            results[0] != results[1] && allows_result(only.left, results[0]) && allows_result(only.right, results[1])
        }
        _ => false,
    }
}

/// Returns the number of points that differ, and of those with an error.
fn check_every_point(exprs: &[Expr; 2], ranges: &[[i64; 2]; 3], gpu: &'static Gpu, result: &Equivalence) -> [u128; 2] {
    let (mut bindings, mut counts) = (Bindings::new().on(gpu), [0, 0]);
    let [a, b, c] = ranges.map(|[min, max]| min..=max);
    let points = a.flat_map(|a| b.clone().map(move |b| (a, b))).flat_map(|(a, b)| c.clone().map(move |c| [a, b, c]));
    // Checking the regions at each point is quadratic.
    let region_stride = 1 + result.differences.len() / 8;
    for (index, point) in points.enumerate() {
        SYMBOLS.iter().zip(point).for_each(|(name, value)| bindings.set(name, value));
        let results = exprs.each_ref().map(|expr| evaluate_point(expr, &bindings));
        counts[0] += u128::from(results[0] != results[1]);
        counts[1] += u128::from(results[0] != results[1] && results.iter().any(Result::is_err));
        if index % region_stride != 0 {
            continue;
        }
        let get_value = |name: &str| match result.operands.iter().find(|operand| operand.name == name) {
            Some(operand) => evaluate_point(&operand.expr, &bindings).unwrap(),
            None => point[SYMBOLS.iter().position(|symbol| *symbol == name).unwrap()],
        };
        assert!(is_described(&result.differences, get_value, results), "{exprs:?} at {point:?} of {ranges:?}");
        assert!(
            result.operands.is_empty() || is_described(&result.operand_differences, get_value, results),
            "{exprs:?} at {point:?} of {ranges:?}"
        );
    }
    counts
}

#[test]
fn equiv_agrees_with_brute_force() {
    let mut rng = Rng::with_seed(27);
    let (mut equivalent, mut at_one_point, mut with_errors, mut with_operands, mut near_wrapping) = (0, 0, 0, 0, 0);
    for _ in 0..1500 {
        let gpu = Gpu::named(pick_element(&mut rng, &["gfx700", "gfx900", "gfx90a", "gfx1100"])).unwrap();
        let ranges = generate_ranges(&mut rng);
        let exprs = generate_pair(&mut rng, &ranges);
        let add_range = |domain: Domain, (name, [min, max]): (&&str, [i64; 2])| domain.with(name, min..=max);
        let domain = SYMBOLS.iter().zip(ranges).fold(Domain::new().on(gpu), add_range);
        let result = mcexpr::equiv(&exprs[0], &exprs[1], &domain).unwrap();
        let [difference_count, error_count] = check_every_point(&exprs, &ranges, gpu, &result);
        let point_count = ranges.iter().map(|[min, max]| (max - min + 1) as u128).product();
        assert_eq!(
            (result.is_equivalent, result.difference_count, result.point_count, result.counterexample.is_some()),
            (Some(difference_count == 0), Some(difference_count), Some(point_count), difference_count > 0),
            "{exprs:?} over {ranges:?} on {}",
            gpu.name()
        );
        if let Some(found) = &result.counterexample {
            let bindings =
                found.symbols.iter().fold(Bindings::new().on(gpu), |all, (name, &value)| all.with(name, value));
            let [left, right] = exprs.each_ref().map(|expr| evaluate_point(expr, &bindings));
            assert!(left != right && allows_result(found.left, left) && allows_result(found.right, right), "{exprs:?}");
        }
        equivalent += u32::from(difference_count == 0);
        at_one_point += u32::from(difference_count == 1);
        with_errors += u32::from(error_count > 0);
        with_operands += u32::from(!result.operands.is_empty());
        near_wrapping += u32::from(ranges.iter().any(|&[min, max]| min == i64::MIN || max == i64::MAX));
    }
    let case_counts = [equivalent, at_one_point, with_errors, with_operands, near_wrapping];
    assert!(case_counts.iter().all(|&count| count >= 25), "{case_counts:?}");
}
