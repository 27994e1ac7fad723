//! Compares the pressure of compiler output with LLVM's own annotations.

use mcexpr::kernel::pressure::{Request, SpillKind};
use mcexpr::kernel::{Options, Program};
use serde_json::Value;

use super::{analyze_text, expand_ranges};
use crate::support::{assert_transcript, get_data_directory, read_data_file};

#[test]
fn block_live_in_sets_match_llvm() {
    for gpu in ["gfx90a", "gfx1100"] {
        let result = analyze_text(&read_data_file(&format!("pressure/branches-{gpu}.s"))).remove(0);
        let blocks: Vec<Value> =
            serde_json::from_str(&read_data_file(&format!("pressure/branches-{gpu}.json"))).unwrap();
        assert!(blocks.len() > 10);
        for block in blocks {
            let live_in =
                result.instructions.iter().find(|entry| block["line"] == entry.line).unwrap().live.as_ref().unwrap();
            for (kind, ranges) in [("vgprs", &live_in.vgprs), ("sgprs", &live_in.sgprs)] {
                assert_eq!(
                    Value::from_iter(expand_ranges(ranges)),
                    block[kind],
                    "{kind} at line {} for {gpu}",
                    block["line"]
                );
            }
        }
    }
}

#[test]
fn no_peak_exceeds_what_the_compiler_used() {
    let directories = ["compiled", "triton", "hip", "linking"].map(|directory| get_data_directory().join(directory));
    let program = Program::open(directories, &Options { functions: true, ..Options::default() });
    let results = program.pressure(&Request::default()).into_result().unwrap();
    assert!(results.len() > 100);
    for result in results {
        let used = [result.kernel.vgprs, result.kernel.agprs, result.kernel.sgprs];
        for (peak, used) in [result.peak_vgprs, result.peak_agprs, result.peak_sgprs].into_iter().zip(used) {
            assert!(used.is_none_or(|used| i64::from(peak) <= used), "{} of {}", result.name, result.file);
        }
        assert!(result.unknown_instructions.is_empty(), "{:?}", result.unknown_instructions);
    }
}

#[test]
fn spills_and_loop_depths_match_llvm_comments() {
    let text = read_data_file("faults/spill.s");
    let (mut expected, mut depth) = (Vec::new(), 0);
    for (line, number) in text.lines().zip(1..) {
        if line.starts_with(".LBB") || line.starts_with("; %bb.") {
            depth = line.split_once("Depth=").map_or(0, |(_, depth)| depth.parse().unwrap());
        }
        expected.extend(line.contains("Folded").then_some((number, line.ends_with("Reload"), depth, SpillKind::Vgpr)));
    }
    let spills = analyze_text(&text).remove(0).spills;
    assert_eq!(
        Vec::from_iter(spills.iter().map(|spill| (spill.line, spill.is_reload, spill.loop_depth, spill.kind))),
        expected
    );
    assert!(expected.iter().any(|spill| spill.2 == 1));
}

#[test]
fn parallel_analysis_preserves_function_order() {
    let function = |index: u32| {
        format!(
            ".type f{index},@function ; -- Begin function f{index}\nf{index}:\nexp mrt0 v[0:{}]\ns_endpgm\n",
            index % 9
        )
    };
    let text = format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n{}.section \".note.GNU-stack\"\n\
         .amdgpu_metadata\n---\namdhsa.kernels: []\n...\n.end_amdgpu_metadata\n",
        String::from_iter((0..2000).map(function))
    );
    let peaks = analyze_text(&text).into_iter().map(|result| (result.name, result.peak_vgprs));
    assert!(peaks.eq((0..2000).map(|index| (format!("f{index}"), index % 9 + 1))));
}

#[test]
fn pressure_matches_snapshot() {
    assert_transcript(
        "pressure",
        &[
            "pressure pressure/blur.s",
            "pressure pressure/blur.s count --listing",
            "pressure pressure/blur.s count --format json",
            "pressure pressure/blur.dis blur",
            "pressure pressure/by_hand.s",
            "pressure faults/spill_in_callee.s --functions",
            "pressure pressure/blur.s blurr",
            "pressure faults/metadata_only.s",
            "explain pressure/blur.s blur",
            "report pressure/blur.dis --mcpu gfx900",
            "symbols pressure/blur.dis",
        ],
    );
}
