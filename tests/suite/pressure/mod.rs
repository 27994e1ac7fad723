//! Tests of `pressure`, and their shared helpers.

mod advice;
mod binaries;
mod compiled;
mod flow;
mod functions;
mod locations;
mod operands;
mod sources;
mod spills;

use std::collections::BTreeSet;

use mcexpr::kernel::Options;
use mcexpr::kernel::pressure::{Detail, LiveAt, Pressure, Request};

use crate::support::{format_kernel, load_program};

fn create_register_request() -> Request {
    Request { detail: Detail::Registers, ..Request::default() }
}

/// Analyses all functions of `text`.
#[track_caller]
fn analyze_text(text: &str) -> Vec<Pressure> {
    load_program(text, &Options { functions: true, ..Options::default() })
        .pressure(&create_register_request())
        .into_result()
        .unwrap()
}

/// The line of the kernel label in [`analyze_kernel`]; `code` starts on the next line.
const LABEL_LINE: u32 = 5;

/// Analyses `code` as a gfx900 kernel that allocates 16 VGPRs.
#[track_caller]
fn analyze_kernel(code: &str) -> Pressure {
    analyze_text(&format_kernel("k", "gfx900", code, &["next_free_vgpr 16", "next_free_sgpr 16"], "")).remove(0)
}

fn expand_ranges(ranges: &[[u32; 2]]) -> BTreeSet<u32> {
    ranges.iter().flat_map(|&[first, last]| first..=last).collect()
}

/// Formats the live registers of `instruction`, as in `v0 v1 a3 s4`.
fn format_live_set(instruction: &LiveAt) -> String {
    let live = instruction.live.as_ref().unwrap();
    let kinds = [('v', &live.vgprs), ('a', &live.agprs), ('s', &live.sgprs)];
    let names =
        kinds.map(|(kind, ranges)| expand_ranges(ranges).into_iter().map(move |number| format!("{kind}{number}")));
    names.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
