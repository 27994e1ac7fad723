use std::process::{Command, Stdio};

use mcexpr::kernel::LintRule::MissingNop;
use serde_json::json;

use super::{check_marks, format_test_kernel, lint_text};
use crate::support::run_command;

/// The wait states on gfx908, gfx90a, gfx942 and gfx950 are those of LLVM 22. `-` marks an instruction that a GPU lacks.
const PAIRS: &str = "\
v_readfirstlane_b32 s2, v0 | global_load_dword v1, v0, s[2:3] | 5 5 5 5
v_readfirstlane_b32 s2, v0 | v_readlane_b32 s3, v1, s2 | 4 4 4 4
v_readfirstlane_b32 s2, v0 | v_add_u32 v1, s2, v1 | 0 0 2 2
v_cmp_eq_u32 vcc, v0, v1 | v_div_fmas_f32 v2, v0, v0, v0 | 4 4 4 4
v_mov_b32 v1, 0 | v_mov_b32_dpp v2, v1 row_shr:1 | 2 2 2 2
v_cmpx_eq_u32 vcc, v0, v1 | v_mov_b32_dpp v2, v1 row_shr:1 | 5 5 5 5
global_store_dwordx4 v0, v[4:7], s[0:1] | v_mov_b32 v5, 0 | 1 1 2 2
buffer_store_dwordx4 v[4:7], off, s[0:3], s4 | v_mov_b32 v5, 0 | 0 0 0 0
s_mov_b32 m0, 0 | buffer_load_dword v0, s[0:3], 0 offen lds | 1 1 1 1
s_setreg_b32 hwreg(HW_REG_MODE), s0 | s_getreg_b32 s1, hwreg(HW_REG_MODE) | 2 2 2 2
s_setreg_b32 hwreg(HW_REG_MODE), s0 | s_getreg_b32 s1, hwreg(HW_REG_STATUS) | 0 0 0 0
v_rcp_f32 v1, v0 | v_add_f32 v2, v1, v1 | 0 0 1 1
v_mov_b32_sdwa v1, v0 dst_sel:WORD_1 | v_add_f32 v2, v1, v1 | 0 0 1 1
v_mov_b32 v1, 0 | v_permlane32_swap_b32 v1, v2 | - - - 2
v_dot4_i32_i8 v1, v0, v0, v1 | v_add_u32 v2, v1, v1 | 0 3 3 3
v_dot4_i32_i8 v1, v0, v0, v1 | v_dot4_i32_i8 v1, v0, v0, v1 | 0 0 0 0
v_mov_b32 v1, 0 | v_mfma_f32_4x4x1f32 a[0:3], v1, v1, 0 | 2 2 2 2
v_mfma_f32_4x4x1f32 a[0:3], v1, v1, 0 | v_accvgpr_read_b32 v2, a1 | 4 5 4 4
v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[0:1], 0 | v_accvgpr_read_b32 v2, a1 | 10 11 7 8
v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[0:1], 0 | v_accvgpr_read_b32 v2, a1 | 18 19 19 20
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[0:1], 0 | v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[0:1], a[0:15] | 0 0 0 0
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[0:1], 0 | v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[0:1], a[0:3] | 2 16 9 10
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[0:1], a[16:31] | v_accvgpr_write_b32 a16, 0 | 13 15 7 7
v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[0:1], 0 | v_mov_b32 v2, v8 | - 11 11 19
v_mfma_f64_16x16x4f64 v[8:15], v[0:1], v[0:1], 0 | ds_write_b32 v0, v8 | - 18 18 18
v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[8:15], v[8:15], 0 | v_mov_b32 v4, v0 | - - - 12
v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[8:11], v[8:11], 0 cbsz:4 blgp:4 | v_mov_b32 v4, v0 | - - - 8";

#[test]
fn each_pair_needs_its_wait_states_and_the_fix_provides_them() {
    for row in PAIRS.lines() {
        let [earlier, later, counts] = row.split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        for (gpu, count) in ["gfx908", "gfx90a", "gfx942", "gfx950"].into_iter().zip(counts.split(' ')) {
            let Ok(count) = count.parse::<usize>() else { continue };
            let lint = |between: &str| {
                let report =
                    lint_text(&format_test_kernel(gpu, &format!("{earlier}\n{between}{later}")), &[MissingNop]);
                assert_eq!(report.unchecked, [], "{gpu}: {row}");
                report.findings
            };
            assert_eq!(lint(&"s_nop 0\n".repeat(count)), [], "{gpu}: {row}");
            if count > 0 {
                assert_eq!(lint(&"s_nop 0\n".repeat(count - 1)).len(), 1, "{gpu}: {row}");
                let violation = serde_json::to_value(&lint("")[0].violation).unwrap();
                let fix = violation["detail"]["fix"].as_array().unwrap().iter();
                assert_eq!(lint(&String::from_iter(fix.map(|nop| format!("{}\n", nop.as_str().unwrap())))), []);
            }
        }
    }
}

#[test]
fn the_shortest_path_counts() {
    let code = "v_mfma_f32_16x16x4f32 v[4:7], v0, v0, 0\ns_cbranch_scc1 join\ns_nop 15
        join: v_mov_b32 v1, v4 ;! error: but has 1; insert `s_nop 9`
        v_mov_b32 v1, v5
        loop: v_mov_b32_dpp v2, v3 row_shr:1 ;! error: but has 1; insert `s_nop 0`
        v_mov_b32 v3, 0\ns_cbranch_scc1 loop";
    check_marks(MissingNop, "gfx90a", code);
}

#[test]
fn hazards_that_shipping_kernels_have_are_not_errors() {
    let code = "v_mov_b32 v1, 1\nv_xor_b32 v1, v0, v0 row_shr:1 bank_mask:4
        v_mov_b32 v2, 1\nv_add_f32 v3, v0, v2 row_shr:1
        v_mov_b32 v4, 1\nv_add_co_u32 v5, vcc, v4, v0 row_shr:1 ;! error: that DPP reads)
        v_cmp_eq_u32_e32 vcc, 0, v0\nv_cndmask_b32_e32 v6, v0, v0, vcc
        v_readfirstlane_b32 s2, v0\nv_add_u32 v7, s2, v0 ;! warning: SGPR that VALU reads
        s_setreg_b32 hwreg(1, 4, 4), s0\ns_setreg_b32 hwreg(1, 0, 4), s0 ;! warning: same hardware register";
    check_marks(MissingNop, "gfx942", code);
    let code = "v_accvgpr_read_b32 v1, a0\nds_write_b32 v0, v1
        v_accvgpr_read_b32 v2, a0\nglobal_store_dword v0, v2, s[0:1] ;! warning: vector memory";
    check_marks(MissingNop, "gfx908", code);
}

#[test]
fn a_longer_warning_does_not_hide_an_error() {
    // The store lacks 2 wait states after the copy, and 1 after the write of s2.
    let code = "v_readfirstlane_b32 s2, v0\ns_nop 2\nv_accvgpr_read_b32 v1, a0
        global_store_dword v0, v1, s[2:3] ;! error: but has 4";
    check_marks(MissingNop, "gfx908", code);
}

#[test]
fn hand_written_code_need_not_follow_rules_that_only_llvm_has() {
    let code = "v_add_co_u32 v0, vcc, v0, v1\nv_addc_co_u32 v2, vcc, v2, v3, vcc
        v_pk_add_f16 v1, v0, v0\nv_pk_mul_f16 v1, v1, v0";
    check_marks(MissingNop, "gfx942", code);
    let compiled = format_test_kernel("gfx942", code) + ".set k.has_recursion, 0\n";
    assert_eq!(lint_text(&compiled, &[MissingNop]).findings.len(), 2);
}

/// Compiles machine IR with `between` after a VALU write of s2 and before a load that reads it, which needs 5 wait
/// states. Returns those on the shortest path of each finding.
fn find_wait_states_in_llvm_output(between: &str) -> Vec<serde_json::Value> {
    let body = format!(
        "bb.0:\n$sgpr2 = V_READFIRSTLANE_B32 $vgpr0, implicit $exec\n{between}
        $vgpr1 = GLOBAL_LOAD_DWORD_SADDR $sgpr2_sgpr3, $vgpr0, 0, 0, implicit $exec\nS_ENDPGM 0"
    );
    let body = String::from_iter(body.lines().map(|line| format!("  {}\n", line.trim())));
    let mut llc = Command::new("llc-22");
    llc.args(["-x", "mir", "-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-start-before=post-RA-hazard-rec"]);
    llc.stdout(Stdio::piped()).stderr(Stdio::piped());
    let assembly = run_command(llc, format!("---\nname: f\nbody: |\n{body}...\n").as_bytes()).assert_success().stdout;
    let report = lint_text(&assembly, &[MissingNop]);
    assert!(assembly.contains("s_nop") && report.unchecked.is_empty(), "{assembly}");
    Vec::from_iter(report.findings.iter().map(|finding| json!(finding.violation)["detail"]["found"].take()))
}

#[test]
#[ignore = "needs llc-22"]
fn llvm_inserts_too_few_wait_states_across_some_branches() {
    assert!(find_wait_states_in_llvm_output("").is_empty());
    // LLVM visits bb.0 only through bb.1, which is longer than bb.2.
    let unequal_paths = "S_CBRANCH_SCC1 %bb.2, implicit $scc
        bb.1:\n$sgpr4 = S_MOV_B32 0\n$sgpr5 = S_MOV_B32 0\nS_BRANCH %bb.3
        bb.2:\n$sgpr4 = S_MOV_B32 1
        bb.3:";
    assert_eq!(find_wait_states_in_llvm_output(unequal_paths), [3]);
    // LLVM counts `S_BRANCH`, which does not execute on the path to bb.2.
    let two_terminators = "S_CBRANCH_SCC1 %bb.2, implicit $scc\nS_BRANCH %bb.1\nbb.1:\nS_ENDPGM 0\nbb.2:";
    assert_eq!(find_wait_states_in_llvm_output(two_terminators), [4]);
}
