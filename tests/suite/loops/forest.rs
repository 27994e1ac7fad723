//! Which instructions belong to which loop.

use std::collections::BTreeSet;

use mcexpr::asm::Source;
use mcexpr::kernel::loops::{KernelLoops, loops};
use serde_json::json;

use super::{format_code, format_loop, run_loops};
use crate::support::{assert_fields, assert_transcript, run_with_stdin};

fn find_loops(code: &str) -> KernelLoops {
    let inputs = [Source::text("k.s", format_code("k", code)).into()];
    loops(&inputs, None, &Default::default()).into_result().unwrap().remove(0)
}

#[test]
fn nested_loops_have_labels_parents_and_inclusive_counts() {
    let code = "s_mov_b32 s0, 0|outer:|v_add_f32 v0, 1.5, v0|unused:|inner:|ds_read_b32 v1, v0|s_cbranch_vccz inner|\
                1:|s_nop 0|s_cbranch_execz 1b|s_cbranch_scc1 outer";
    let kernel = run_loops(&format_code("k", code));
    assert_fields(&kernel, json!({"instruction_count": 8, "code_bytes": 40, "irreducible": [], "lower_bound": null}));
    for (index, expected) in [
        json!({"label": "outer", "line": 8, "depth": 1, "parent": null, "instruction_count": 6, "code_bytes": 32}),
        json!({"label": "inner", "depth": 2, "parent": 0, "mnemonics": {"ds_read_b32": 1, "s_cbranch_vccz": 1}}),
        json!({"label": "1", "depth": 2, "parent": 0, "instruction_count": 2, "code_bytes": 8}),
    ]
    .into_iter()
    .enumerate()
    {
        assert_fields(&kernel["loops"][index], expected);
    }
}

#[test]
fn an_exit_branch_after_the_back_edge_is_in_the_loop_as_in_llvm() {
    let kernel = find_loops("top:|s_nop 0|s_cbranch_scc1 top|s_branch exit|s_nop 1|exit:");
    assert_eq!(kernel.loops[0].instructions.instruction_count, 3);
}

#[test]
fn unreachable_code_is_no_second_entry() {
    let kernel = find_loops("top:|s_branch middle|s_nop 0|middle:|s_cbranch_scc1 top");
    assert_eq!((kernel.loops[0].instructions.instruction_count, kernel.irreducible.len()), (2, 0));
}

#[test]
fn an_irreducible_cycle_is_reported_and_still_has_overhead() {
    let text = format_code("k", "s_cbranch_vccz b|a:|v_accvgpr_read_b32 v0, a0|b:|s_nop 0|s_cbranch_scc1 a");
    let kernel = run_loops(&text);
    assert_fields(&kernel, json!({"loops": [], "loop_overhead": 1}));
    assert_eq!(
        (&kernel["in_loops"]["instruction_count"], kernel["irreducible"].as_array().unwrap().len()),
        (&json!(3), 1)
    );
    assert!(run_with_stdin("loops -", text).stdout.contains("Irreducible control flow at"));
}

#[test]
fn raw_words_and_unknown_jumps_make_the_counts_lower_bounds() {
    for (body, reason) in [(".long external", "raw_words"), ("s_cbranch_vccz 5", "unknown_jump")] {
        assert_eq!(run_loops(&format_loop(body))["lower_bound"], json!({"reason": reason, "line": 7}));
    }
}

/// Returns the blocks that `start` reaches by one or more edges, without passing through `excluded`.
fn find_reachable(successors: &[Vec<usize>], start: usize, excluded: Option<usize>) -> BTreeSet<usize> {
    let (mut reached, mut worklist) = (BTreeSet::new(), successors[start].clone());
    while let Some(block) = worklist.pop() {
        if Some(block) != excluded && reached.insert(block) {
            worklist.extend(&successors[block]);
        }
    }
    reached
}

/// Compares with the definitions: a header dominates its latches, and its loop reaches one without passing the header.
#[test]
fn random_graphs_have_the_loops_of_the_definition() {
    let (mut rng, mut loop_count, mut irreducible_count) = (fastrand::Rng::with_seed(30), 0, 0);
    for _ in 0..300 {
        // Block 0 is the entry, and the last one ends the kernel.
        let count = rng.usize(3..12);
        let targets = Vec::from_iter((0..count).map(|_| rng.usize(1..=count)));
        let code =
            targets.iter().enumerate().map(|(block, target)| format!("b{block}:|s_nop 0|s_cbranch_scc1 b{target}|"));
        let kernel = find_loops(&format!("{}b{count}:", String::from_iter(code)));
        let mut successors = Vec::from_iter(targets.iter().enumerate().map(|(block, &target)| vec![block + 1, target]));
        successors.push(Vec::new());
        let (mut expected, mut forward) = (BTreeSet::new(), successors.clone());
        for header in 1..count {
            let undominated = find_reachable(&successors, 0, Some(header));
            let is_latch = |block: &usize| !undominated.contains(block) && successors[*block].contains(&header);
            let latches = BTreeSet::from_iter((1..count).filter(is_latch));
            latches.iter().for_each(|&latch| forward[latch].retain(|&next| next != header));
            let is_member = |&block: &usize| {
                block == header
                    || latches.contains(&block)
                    || !find_reachable(&successors, block, Some(header)).is_disjoint(&latches)
            };
            let size = 2 * (1..count).filter(is_member).count() as u32;
            expected.extend(latches.first().map(|_| (format!("b{header}"), size)));
        }
        let found = kernel
            .loops
            .iter()
            .map(|found| (found.header.label.clone().unwrap(), found.instructions.instruction_count));
        assert_eq!(BTreeSet::from_iter(found), expected, "{targets:?}");
        let count_cyclic =
            |graph| (0..count).filter(|&block| find_reachable(graph, block, None).contains(&block)).count();
        assert_eq!(kernel.in_loops.instruction_count as usize, 2 * count_cyclic(&successors), "{targets:?}");
        assert_eq!(kernel.irreducible.is_empty(), count_cyclic(&forward) == 0, "{targets:?}");
        (loop_count, irreducible_count) = (loop_count + expected.len(), irreducible_count + kernel.irreducible.len());
    }
    assert!(loop_count > 200 && irreducible_count > 50, "{loop_count} {irreducible_count}");
}

#[test]
fn a_thousand_nested_loops_fit_one_screen() {
    let headers = String::from_iter((0..1000).map(|depth| format!("h{depth}:|s_nop 0|")));
    let latches = String::from_iter((0..1000).rev().map(|depth| format!("s_cbranch_scc1 h{depth}|")));
    let code = headers + &latches;
    let innermost = find_loops(&code).loops.pop().unwrap();
    assert_eq!((innermost.depth, innermost.parent, innermost.instructions.instruction_count), (1000, Some(998), 2));
    let text = run_with_stdin("loops -", format_code("k", &code)).stdout;
    assert!(text.lines().count() < 25 && text.contains("and 992 smaller loops"), "{text}");
}

#[test]
fn text_output_matches_its_snapshot() {
    let lines = ["loops loops/norm_inlined.s --all", "loops pressure/by_hand.s", "loops loops/norm_call.s nrom"];
    assert_transcript("loops", &lines);
}
