//! `loops`, limits on instruction counts, and loops in `diff`.

mod classes;
mod diff;
mod explain;
mod forest;
mod limits;

use serde_json::Value;

use crate::support::{TestDirectory, format_kernel, run_with_stdin};

const DESCRIPTOR: [&str; 3] = ["next_free_vgpr 64", "next_free_sgpr 48", "accum_offset 32"];

/// Returns a gfx90a kernel whose lines are separated by `|` in `code`.
fn format_code(name: &str, code: &str) -> String {
    let metadata = ".max_flat_workgroup_size: 256, .vgpr_spill_count: 0, .sgpr_spill_count: 0";
    format_kernel(name, "gfx90a", &format!("{}\ns_endpgm", code.replace('|', "\n")), &DESCRIPTOR, metadata)
}

/// Returns the kernel `k` with `body` in one loop.
fn format_loop(body: &str) -> String {
    format_code("k", &format!("again:|{body}|s_cbranch_scc1 again"))
}

/// Returns the JSON of the first kernel of `text`.
#[track_caller]
fn run_loops(text: &str) -> Value {
    run_with_stdin("loops - --format json", text).assert_success().parse_json()["kernels"][0].take()
}

fn create_sides(old: &str, new: &str) -> TestDirectory {
    TestDirectory::with_files(&[("old.s", old), ("new.s", new)])
}
