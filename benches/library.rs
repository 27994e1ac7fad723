//! Benchmarks of the library API on small and large inputs: `cargo bench`.

use std::fmt::Write;

use divan::counter::{BytesCount, ItemsCount};
use divan::{Bencher, black_box};
use mcexpr::asm::{self, Source};
use mcexpr::kernel::{self, Sweep};
use mcexpr::target::Gpu;
use mcexpr::{Bindings, Expr};

/// The `; Occupancy:` comment of a kernel with an external call.
const FORMULA: &str = "occupancy(8, 8, 512, 8, 8, max(k.numbered_sgpr+extrasgprs(k.uses_vcc, k.uses_flat_scratch, 1), 1, 0), \
                       max(totalnumvgprs(k.num_agpr, k.num_vgpr), 1, 0))";
const COPIES: [usize; 2] = [1, 10_000];
const EXAMPLE: &str = include_str!("../examples/kernels.s");

fn main() {
    divan::main();
}

fn repeat_formula(copies: usize) -> String {
    vec![FORMULA; copies].join("+")
}

fn parse_formula(copies: usize) -> Expr {
    repeat_formula(copies).parse().expect("the formula is well formed")
}

fn bind_all_but_vgprs() -> Bindings {
    let gpu = Gpu::named("gfx90a").expect("the GPU is in the table");
    Bindings::new()
        .on(gpu)
        .with("k.numbered_sgpr", 33)
        .with("k.uses_vcc", 1)
        .with("k.uses_flat_scratch", 1)
        .with("k.num_agpr", 0)
}

#[divan::bench(args = COPIES)]
fn parse(bencher: Bencher, copies: usize) {
    let text = repeat_formula(copies);
    bencher.counter(BytesCount::of_str(&text)).bench(|| black_box(&text).parse::<Expr>());
}

#[divan::bench(args = COPIES)]
fn print(bencher: Bencher, copies: usize) {
    let (expr, mut out) = (parse_formula(copies), String::new());
    bencher.counter(BytesCount::of_str(&repeat_formula(copies))).bench_local(|| {
        out.clear();
        write!(out, "{}", black_box(&expr))
    });
}

#[divan::bench(args = COPIES)]
fn bind_and_evaluate(bencher: Bencher, copies: usize) {
    let (expr, mut bindings) = (parse_formula(copies), bind_all_but_vgprs());
    bencher.counter(ItemsCount::new(copies)).bench_local(|| {
        bindings.set("k.num_vgpr", black_box(100));
        expr.evaluate(&bindings)
    });
}

#[divan::bench(args = COPIES)]
fn simplify(bencher: Bencher, copies: usize) {
    let (expr, bindings) = (parse_formula(copies), bind_all_but_vgprs());
    bencher.counter(ItemsCount::new(copies)).bench(|| black_box(&expr).evaluate(&bindings));
}

#[divan::bench(sample_count = 10)]
fn sweep(bencher: Bencher) {
    let formula = FORMULA.replace("k.", "activate.");
    let (file, range) = (
        Source::text("kernels.s", EXAMPLE),
        "amdgpu.max_num_vgpr=1..1000000".parse().expect("the range is well formed"),
    );
    bencher
        .counter(ItemsCount::new(1_000_000u32))
        .bench(|| Sweep::of_expression(&formula, Some(&file), &range, &asm::Options::default()).map(Iterator::count));
}

#[divan::bench]
fn report(bencher: Bencher) {
    let inputs = [Source::text("kernels.s", EXAMPLE).into()];
    bencher.counter(BytesCount::of_str(EXAMPLE)).bench(|| kernel::report(&inputs, &kernel::Options::default()));
}
