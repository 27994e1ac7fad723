//! `eval --trace`.

use fastrand::Rng;
use mcexpr::target::Gpu;
use mcexpr::{Bindings, Expr};

use crate::generate::{ExpressionGenerator, SYMBOLS, generate_value};
use crate::support::{assert_transcript, run_with_stdin};

#[test]
fn the_root_has_the_value_of_the_expression() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..3000 {
        let text = ExpressionGenerator { symbols: &SYMBOLS, for_llvm22: false }.generate_expression(&mut rng, 3);
        let bind = |bindings: Bindings, name: &&str| bindings.with(name, generate_value(&mut rng));
        let bindings = SYMBOLS.iter().fold(Bindings::new().on(Gpu::named("gfx90a").unwrap()), bind);
        let expr: Expr = text.parse().unwrap();
        let trace = expr.trace(&bindings);
        let root = &trace.nodes[trace.roots[0]];
        let expected = expr.evaluate(&bindings).map(|value| value.known()).map_err(|error| error.to_string());
        assert_eq!(root.error.clone().map_or(Ok(root.value), Err), expected, "{text}");
    }
}

#[test]
fn the_operands_that_limit_occupancy_are_marked() {
    // On gfx900, 90 SGPRs allow 8 waves in the old form and 7 in the new one, and 36 VGPRs allow 7.
    for (operands, expected) in [
        ("10, 4, 256, 8, 10, 90, 24", "sgprs"),
        ("10, 4, 256, 8, 10, 90, 36", "vgprs"),
        ("10, 4, 256, 8, 5, 90, 36", "initial"),
        ("10, 4, 256, 8, 10, 20, 24", "max_waves"),
        ("10, 4, 256, 10, 800, 16, 16, 90, 36", "sgprs vgprs"),
        ("10, 4, 256, 10, 800, 16, 16, unknown, 256", "vgprs"),
    ] {
        let trace = format!("occupancy({operands})").parse::<Expr>().unwrap().trace(&Bindings::new());
        let decisive = trace.nodes[trace.roots[0]].operands.iter().filter(|operand| operand.is_decisive);
        assert_eq!(Vec::from_iter(decisive.filter_map(|operand| operand.name)).join(" "), expected, "{operands}");
    }
}

#[test]
fn output_grows_with_the_graph() {
    let count_bytes = |layer_count: usize| {
        let layers = (0..layer_count)
            .map(|index| format!("f{index} = max(f{0}, g{0})\ng{index} = max(g{0}, f{0})\n", index + 1));
        let text = format!("{}f{layer_count} = 1\ng{layer_count} = 2\n", String::from_iter(layers));
        let output = run_with_stdin("eval --trace f0 --in -", text).assert_success().stdout;
        assert_eq!(output.matches("max = 2").count(), 2 * layer_count - 1);
        output.len()
    };
    assert!(count_bytes(4000) < 11 * count_bytes(400));
}

#[test]
fn trace_transcript() {
    assert_transcript(
        "trace",
        &[
            "eval --trace --in releases/llvm24-gfx900.s 'occupancy(10, 4, 256, 10, 800, 16, 16, .Lcaller.numbered_sgpr+6, caller.num_vgpr)'",
            "eval --trace 'min(a, a+1, max(u, 9))' -D a=2*3",
            "eval --trace 'max(u, 1)+8/0'",
            "eval --trace a -D a=b+1 -D b=a",
            "eval --trace 'max(1, 2)' --format json",
            "eval --trace 1 --format csv",
        ],
    );
}
