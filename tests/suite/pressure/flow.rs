//! Liveness across branches, loops, masks and calls.

use std::collections::BTreeSet;
use std::fmt::Write;

use mcexpr::kernel::Options;
use mcexpr::kernel::pressure::{Imprecision, Request};

use super::{LABEL_LINE, analyze_kernel, analyze_text, expand_ranges, format_live_set};
use crate::support::{format_kernel, load_program, run_report};

#[track_caller]
fn list_live_sets(code: &str) -> Vec<String> {
    analyze_kernel(code).instructions.iter().map(format_live_set).collect()
}

#[test]
fn value_is_live_throughout_the_loop_that_reads_it() {
    let code = "v_mov_b32 v1, 0\n1:\nv_add_f32 v2, v1, v0\nds_write_b32 v2, v2\ns_cbranch_scc1 1b\ns_endpgm";
    assert_eq!(list_live_sets(code), ["v0", "v0 v1", "v0 v1 v2", "v0 v1", ""]);
    let result = analyze_kernel(code);
    assert_eq!((result.peak_vgprs, result.peak_line, result.peak_loop_depth), (3, LABEL_LINE + 4, 1));
}

#[test]
fn loop_depth_counts_nested_cycles_but_not_acyclic_backward_branches() {
    let depths =
        |code| analyze_kernel(code).instructions.iter().map(|instruction| instruction.loop_depth).collect::<Vec<_>>();
    let nested = "s_nop 0\nouter: s_nop 0\ninner: s_cbranch_scc0 inner\ns_cbranch_scc1 outer\ns_endpgm";
    assert_eq!(depths(nested), [0, 1, 2, 1, 0]);
    assert_eq!(depths("s_branch late\nearly: s_endpgm\nlate: s_branch early"), [0, 0, 0]);
}

#[test]
fn inactive_lanes_keep_their_values_live() {
    let masked = "s_and_saveexec_b64 s[0:1], vcc\nv_mov_b32 v1, 0\ns_mov_b32 s2, 0\ns_or_b64 exec, exec, s[0:1]\n\
                  exp mrt0 v1, s2\ns_endpgm";
    assert_eq!(list_live_sets(masked)[0], "v1");
    let only_inside = "s_and_saveexec_b64 s[0:1], vcc\nv_mov_b32 v1, 0\nexp mrt0 v1\ns_mov_b64 exec, s[0:1]\ns_endpgm";
    assert_eq!(list_live_sets(only_inside)[0], "");
}

#[test]
fn implicit_def_ends_a_live_range() {
    let code =
        |comment| format!("s_nop 0\n{comment}\ns_cbranch_execz end\nv_mov_b32 v1, 0\nend: exp mrt0 v1\ns_endpgm");
    assert_eq!(list_live_sets(&code(""))[..2], ["v1", "v1"]);
    assert_eq!(list_live_sets(&code("; implicit-def: $vgpr0_vgpr1"))[..2], ["", ""]);
    assert_eq!(list_live_sets(&code("; implicit-def: $vgpr1_lo16"))[..2], ["v1", "v1"]);
}

#[test]
fn a_far_jump_is_followed() {
    let code = "s_getpc_b64 s[0:1]\n.Lpost: s_add_u32 s0, s0, (.Lfar-.Lpost)&4294967295\ns_setpc_b64 s[0:1]\n\
                exp mrt0 v2\ns_endpgm\n.Lfar: exp mrt0 v1\ns_endpgm";
    let result = analyze_kernel(code);
    assert_eq!((format_live_set(&result.instructions[0]).as_str(), result.lower_bound.len()), ("v1", 0));
}

#[test]
fn opaque_instructions_make_the_result_a_lower_bound() {
    for (line, reason) in [
        ("v_movrels_b32 v0, v1", Imprecision::IndexedRegisters),
        ("s_set_gpr_idx_on s0, gpr_idx(SRC0)", Imprecision::IndexedRegisters),
        (".long undefined", Imprecision::RawWords),
        ("s_setpc_b64 s[0:1]", Imprecision::UnknownJump),
    ] {
        let result = analyze_kernel(&format!("v_mov_b32 v0, 0\n{line}\ns_endpgm"));
        let bounds: Vec<_> = result.lower_bound.iter().map(|bound| (bound.reason, bound.line)).collect();
        assert_eq!(bounds, [(reason, LABEL_LINE + 2)]);
        assert_eq!(result.unused_vgprs.is_empty(), reason != Imprecision::UnknownJump, "{line}");
    }
}

#[test]
fn calls_and_returns_follow_the_calling_convention() {
    let text = ".type f,@function\nf:\nv_mov_b32 v40, v1\nv_mov_b32 v0, 1\ns_swappc_b64 s[30:31], s[4:5]\n\
                v_add_f32 v0, v0, v40\nv_mov_b32 v9, 0\ns_setpc_b64 s[30:31]\n";
    let result = analyze_text(text).remove(0);
    let vgprs = result
        .instructions
        .iter()
        .map(|instruction| Vec::from_iter(expand_ranges(&instruction.live.as_ref().unwrap().vgprs)));
    assert_eq!(vgprs.collect::<Vec<_>>(), [vec![1], vec![40], vec![0, 40], vec![0, 40], vec![0], vec![0]]);
    assert!(result.makes_calls);
}

#[test]
fn a_branch_into_another_function_is_a_call() {
    let helper = ".text\n.type helper,@function\nhelper:\ns_nop 0\ninside:\nv_mov_b32 v40, 0\ns_endpgm\n";
    for (branch, vgprs) in [("s_branch helper", 41), ("s_cbranch_scc1 inside", 41), ("s_branch own", 1)] {
        let code = format!("v_mov_b32 v0, 0\n{branch}\nown: s_endpgm");
        let text = format_kernel("k", "gfx900", &code, &["next_free_vgpr 48", "next_free_sgpr 8"], "") + helper;
        assert_eq!(run_report("-", &text)[0]["vgprs"], vgprs, "{branch}");
        assert_eq!(analyze_text(&text)[0].unused_vgprs, [[vgprs, 47]], "{branch}");
    }
}

#[test]
fn the_vgpr_msb_mode_ends_with_the_program_and_the_function() {
    let fields = ["next_free_vgpr 512", "next_free_sgpr 8"];
    let early_exit = "s_cbranch_scc1 on\ns_set_vgpr_msb 0x40\nv_mov_b32 v1, 0\ns_endpgm\non: v_mov_b32 v9, 0\ns_endpgm";
    assert_eq!(run_report("-", &format_kernel("k", "gfx1250", early_exit, &fields, ""))[0]["vgprs"], 258);
    let two_kernels =
        format_kernel("k", "gfx1250", "s_set_vgpr_msb 0x40\nv_mov_b32 v1, 0\nspin: s_branch spin", &fields, "")
            + &format_kernel("next", "gfx1250", "v_mov_b32 v9, 0\ns_endpgm", &fields, "");
    assert_eq!(run_report("-", &two_kernels)[1]["vgprs"], 10);
}

/// An instruction of a random program: its written register, read registers and successor indices.
struct ModelInstruction(Option<u32>, Vec<u32>, Vec<usize>);

/// Reference implementation: searches for a path from `from` that reads `register` before writing it.
fn is_live(program: &[ModelInstruction], from: usize, register: u32) -> bool {
    let (mut worklist, mut visited) = (vec![from], BTreeSet::new());
    while let Some(index) = worklist.pop() {
        let ModelInstruction(written, read, next) = &program[index];
        if read.contains(&register) {
            return true;
        }
        worklist.extend(next.iter().filter(|&&next| *written != Some(register) && visited.insert(next)));
    }
    false
}

#[test]
fn liveness_matches_a_path_search_on_random_programs() {
    let mut rng = fastrand::Rng::with_seed(16);
    for _ in 0..300 {
        let (length, mut code, mut program) = (rng.usize(1..40), String::new(), Vec::new());
        for index in 0..=length {
            let ([a, b], to) = ([(); 2].map(|()| rng.u32(29..35)), rng.usize(..=length));
            let (text, instruction) = match rng.u8(..12) {
                kind if kind == 0 || index == length => ("s_endpgm".to_owned(), ModelInstruction(None, vec![], vec![])),
                1 => (format!("s_branch at{to}"), ModelInstruction(None, vec![], vec![to])),
                2..=4 => (format!("s_cbranch_scc0 at{to}"), ModelInstruction(None, vec![], vec![to, index + 1])),
                5 => (
                    format!("v_cvt_f32_f64 v{a}, v[{b}:{b}+1]"),
                    ModelInstruction(Some(a), vec![b, b + 1], vec![index + 1]),
                ),
                6..=8 => (format!("v_mov_b32 v{a}, 0"), ModelInstruction(Some(a), vec![], vec![index + 1])),
                _ => (format!("v_mov_b32 v{a}, v{b}"), ModelInstruction(Some(a), vec![b], vec![index + 1])),
            };
            writeln!(code, "at{index}: {text}").unwrap();
            program.push(instruction);
        }
        let result = analyze_kernel(&code);
        assert_eq!(result.instructions.len(), program.len());
        for (index, instruction) in result.instructions.iter().enumerate() {
            let expected: BTreeSet<u32> = (29..36).filter(|&register| is_live(&program, index, register)).collect();
            assert_eq!(expand_ranges(&instruction.live.as_ref().unwrap().vgprs), expected, "at{index} of\n{code}");
            assert_eq!(instruction.vgprs as usize, expected.len());
        }
        assert_eq!(result.holders.iter().map(|holder| holder.vgprs).sum::<u32>(), result.peak_vgprs, "{code}");
    }
}

#[test]
fn deeply_nested_loops_do_not_overflow_the_stack() {
    const DEPTH: u32 = 100_000;
    let heads = (0..DEPTH).map(|level| format!(".L{level}: v_add_f32 v{0}, v{0}, v0\n", level % 200));
    let tails = (0..DEPTH).rev().map(|level| format!("s_cbranch_scc0 .L{level}\n"));
    let code = heads.chain(["scratch_store_dword off, v0, off ; 4-byte Folded Spill\n".to_owned()]).chain(tails);
    let text = format_kernel(
        "k",
        "gfx900",
        &(code.collect::<String>() + "s_endpgm"),
        &["next_free_vgpr 200", "next_free_sgpr 8"],
        "",
    );
    let result = load_program(&text, &Options::default()).pressure(&Request::default()).value.remove(0);
    assert_eq!((result.peak_vgprs, result.spills[0].loop_depth), (200, DEPTH));
}

#[test]
fn a_subroutine_returns_to_its_caller_and_a_call_by_label_reads_its_arguments() {
    let function = |code| analyze_text(&format!(".type f,@function\nf:\n{code}")).remove(0);
    let around = "v_mov_b32 v1, 0\ns_call_b64 s[4:5], sub\nv_add_f32 v0, v1, v1\ns_setpc_b64 s[30:31]\n\
                  sub: v_mov_b32 v2, 0\nglobal_store_dword v2, v2, s[0:1]\ns_setpc_b64 s[4:5]\n";
    assert!(format_live_set(&function(around).instructions[5]).starts_with("v1 v2 "));
    assert_eq!(function("v_mov_b32 v0, 0\nv_mov_b32 v1, 0\ns_call_b64 s[30:31], other\ns_endpgm\n").peak_vgprs, 2);
}

#[test]
fn branch_to_a_label_plus_offset_is_not_resolved_to_the_label() {
    assert_eq!(analyze_kernel("s_branch .L+4\n.L: v_mov_b32 v1, 0\nv_mov_b32 v0, v1\ns_endpgm").lower_bound.len(), 1);
}

#[test]
fn tensile_long_jumps_resolve_to_their_label() {
    let forward = "s_add_u32 s4, s4, s6\ns_addc_u32 s5, s5, 0\ns_setpc_b64 s[4:5]";
    let backward = "s_abs_i32 s6, s6\ns_sub_u32 s4, s4, s6\ns_subb_u32 s5, s5, 0\ns_setpc_b64 s[4:5]";
    let either = format!("s_cmp_ge_i32 s6, 0\ns_cbranch_scc1 positive\n{backward}\npositive:\n{forward}");
    let (target, other) = ("target: exp mrt0 v1\ns_endpgm", "exp mrt0 v2\ns_endpgm");
    for (before, jump, after) in [("", forward, target), (target, backward, ""), ("", &either, target)] {
        let result = analyze_kernel(&format!(
            "s_branch start\n{before}\nstart: s_getpc_b64 s[4:5]\ns_add_i32 s6, target, 0x4\n{jump}\n{other}\n{after}"
        ));
        assert_eq!((format_live_set(&result.instructions[0]).as_str(), result.lower_bound.len()), ("v1", 0), "{jump}");
    }
}

#[test]
fn a_jump_whose_target_depends_on_the_path_is_unknown() {
    let load = |label| format!("s_getpc_b64 s[4:5]\ns_add_i32 s6, {label}, 4\ns_add_u32 s4, s4, s6");
    let code = format!(
        "{}\ns_cbranch_scc0 join\n{}\njoin: s_setpc_b64 s[4:5]\na: s_endpgm\nb: s_endpgm",
        load("a"),
        load("b")
    );
    assert_eq!(analyze_kernel(&code).lower_bound[0].reason, Imprecision::UnknownJump);
}

#[test]
fn a_lower_bound_counts_no_register_that_may_be_dead() {
    // The jump reaches one of the two blocks, and each needs two VGPRs.
    let jump = "s_setpc_b64 s[0:1]\na: exp mrt0 v0, v1\ns_endpgm\nb: exp mrt0 v2, v3\ns_endpgm";
    assert_eq!(analyze_kernel(jump).peak_vgprs, 2);
    // The word encodes `v_mov_b32 v0, 0`.
    let raw_word = "v_mov_b32 v1, 0\nv_mov_b32 v2, 0\nexp mrt0 v2\n.long undefined\nexp mrt0 v0, v1\ns_endpgm";
    assert_eq!(list_live_sets(raw_word)[2], "v1 v2");
}

/// The expected registers are those in the annotations of llvm-objdump-22.
#[test]
fn the_vgpr_msb_fields_follow_the_encoding() {
    for (instruction, expected_ranges) in [
        ("v_add_lshl_u32 v0, v1, v2, v3", &[[256, 256], [257, 257], [514, 514], [771, 771]][..]),
        ("v_add_co_u32 v0, s0, v1, v2", &[[256, 257], [514, 514]]),
        ("ds_store_addtid_b32 v2", &[[514, 514]]),
        ("global_store_addtid_b32 v2, s[0:1]", &[[514, 514]]),
        ("global_load_async_to_lds_b32 v1, v0, s[0:1]", &[[256, 257]]),
        ("cluster_load_async_to_lds_b32 v1, v0, s[0:1]", &[[256, 257]]),
        (
            "v_wmma_scale_f32_16x16x128_f8f6f4 v[8:15], v[16:31], v[32:47], v[8:15], v200, v201",
            &[[200, 201], [264, 287], [544, 559], [776, 783]],
        ),
    ] {
        let code = format!("s_set_vgpr_msb 0x79\n{instruction}\ns_endpgm");
        let result =
            analyze_text(&format_kernel("k", "gfx1250", &code, &["next_free_vgpr 1024", "next_free_sgpr 8"], ""))
                .remove(0);
        let named = &expand_ranges(&[[0, 1023]]) - &expand_ranges(&result.unused_vgprs);
        assert_eq!(named, expand_ranges(expected_ranges), "{instruction}");
    }
}
