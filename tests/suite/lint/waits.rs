use mcexpr::kernel::LintRule::{MissingWait, RedundantWait};

use super::{check_marks, count_errors, lint_text};
use crate::support::read_data_file;

#[test]
fn in_order_loads_need_the_count_of_later_ones() {
    let code = "n = 2
        ds_read_b32 v1, v0\nds_read_b32 v2, v0\nds_read_b32 v3, v0
        s_waitcnt lgkmcnt(n)
        v_mov_b32 v4, v1
        v_mov_b32 v4, v2 ;! error: `s_waitcnt lgkmcnt(1)`";
    ["gfx900", "gfx1030", "gfx1100"].into_iter().for_each(|gpu| check_marks(MissingWait, gpu, code));
}

#[test]
fn a_numeric_wait_has_the_fields_of_its_gpu() {
    for (gpu, vmcnt_1) in [("gfx900", "0x0f71"), ("gfx1030", "0x3f71"), ("gfx1100", "0x07f7")] {
        let loads = "global_load_dword v1, v0, s[0:1]\nglobal_load_dword v2, v0, s[0:1]";
        check_marks(
            MissingWait,
            gpu,
            &format!("{loads}\ns_waitcnt {vmcnt_1}\nv_mov_b32 v3, v1\nv_mov_b32 v3, v2 ;! error: vmcnt(0)"),
        );
    }
}

#[test]
fn scalar_loads_complete_out_of_order() {
    let code = "s_load_dword s2, s[0:1], 0\ns_load_dword s3, s[0:1], 4\ns_waitcnt lgkmcnt(1)
        s_mov_b32 s4, s2 ;! error: lgkmcnt(0)
        ds_read_b32 v1, v0\ns_load_dword s3, s[0:1], 4\ns_waitcnt lgkmcnt(1)
        v_mov_b32 v2, v1 ;! error: lgkmcnt(0)";
    check_marks(MissingWait, "gfx90a", code);
}

#[test]
fn stores_share_the_counter_only_before_gfx10() {
    let code =
        "global_load_dword v1, v0, s[0:1]\nglobal_store_dword v0, v0, s[0:1]\ns_waitcnt vmcnt(1)\nv_mov_b32 v2, v1";
    check_marks(MissingWait, "gfx900", code);
    check_marks(MissingWait, "gfx1030", &format!("{code} ;! error: vmcnt(0)"));
}

#[test]
fn flat_loads_need_both_counters_and_are_unordered_on_gfx9() {
    let code = "flat_load_dword v1, v[2:3]\nflat_load_dword v4, v[2:3]\nv_mov_b32 v5, v1 ;! error:";
    check_marks(MissingWait, "gfx900", &format!("{code} vmcnt(0) lgkmcnt(0)"));
    check_marks(MissingWait, "gfx1030", &format!("{code} vmcnt(1) lgkmcnt(1)"));
}

#[test]
fn a_saturated_counter_implies_that_older_loads_are_complete() {
    let format_code =
        |count| format!("ds_read_b32 v1, v0\n.rept {count}\nds_write_b32 v0, v0\n.endr\nv_mov_b32 v2, v1");
    check_marks(MissingWait, "gfx90a", &(format_code(14) + " ;! error: lgkmcnt(14)"));
    check_marks(MissingWait, "gfx90a", &format_code(15));
}

#[test]
fn gfx12_has_a_counter_for_each_kind_of_load() {
    let code = "global_load_b32 v1, v0, s[0:1]\nds_load_b32 v2, v0\nds_load_b32 v3, v0\ns_load_b32 s2, s[0:1], 0
        s_wait_loadcnt_dscnt 0x1
        v_add_f32 v4, v1, v2
        v_add_f32 v4, s2, v3 ;! error: `s_wait_dscnt 0` and `s_wait_kmcnt 0`";
    ["gfx1200", "gfx1250"].into_iter().for_each(|gpu| check_marks(MissingWait, gpu, code));
    let code = "image_sample v1, v0, s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_1D\ns_wait_loadcnt 0
        v_mov_b32 v2, v1 ;! error: s_wait_samplecnt 0";
    check_marks(MissingWait, "gfx1200", code);
}

#[test]
fn parameter_loads_use_the_export_counter() {
    // The counts are those of llc-22.
    let format_code = |prefix, wait, marks: [&str; 2]| {
        format!(
            "{prefix}_param_load v2, attr0.x\n{prefix}_param_load v3, attr0.y\n{prefix}_direct_load v4
            v_interp_p10_f32 v5, v2, v0, v2 wait_exp:2
            v_interp_p10_f32 v6, v3, v0, v3 {}
            {wait}\nv_add_f32 v6, v4, v0 {}",
            marks[0], marks[1]
        )
    };
    let waits = ["s_waitcnt expcnt(0)", "s_waitcnt_expcnt null, 0", "s_waitcnt 0xfff0"];
    for wait in waits {
        check_marks(MissingWait, "gfx1100", &format_code("lds", wait, ["wait_exp:1", ""]));
    }
    check_marks(MissingWait, "gfx1200", &format_code("ds", "s_wait_expcnt 0", ["wait_exp:1", ""]));
    // Without the modifier, the count is 0.
    check_marks(MissingWait, "gfx1100", &format_code("lds", "", ["", ""]));
    let marks = ["wait_exp:2 ;! error: `s_waitcnt expcnt(1)`", ""];
    check_marks(MissingWait, "gfx1100", &format_code("lds", waits[0], marks));
    let marks = ["wait_exp:1", ";! error: `s_wait_expcnt 0`"];
    check_marks(MissingWait, "gfx1200", &format_code("ds", "s_wait_dscnt 0", marks));
}

#[test]
fn only_a_load_of_the_same_queue_may_overwrite_a_destination() {
    let code = "global_load_dword v1, v0, s[0:1]\nglobal_load_dword v1, v0, s[0:1]
        ds_read_b32 v1, v0 ;! error: vmcnt(0)
        v_mov_b32 v1, 0 ;! error: lgkmcnt(0)
        flat_load_dword v3, v[4:5]\ns_waitcnt lgkmcnt(0)\nglobal_load_dword v3, v0, s[0:1]
        ds_read_u16_d16 v2, v0\nglobal_load_short_d16_hi v2, v0, s[0:1]";
    check_marks(MissingWait, "gfx900", code);
}

#[test]
fn loads_stay_outstanding_across_branches_and_loops() {
    let code = "loop: v_add_f32 v2, v1, v2 ;! error: vmcnt(0)
        global_load_dword v1, v0, s[0:1]
        s_cbranch_scc1 loop
        ds_read_b32 v3, v0
        s_cbranch_scc1 skip
        ds_read_b32 v4, v0
        skip: s_waitcnt lgkmcnt(1)
        v_mov_b32 v5, v3 ;! error: lgkmcnt(0)";
    check_marks(MissingWait, "gfx90a", code);
}

#[test]
fn a_path_through_two_branches_may_be_infeasible() {
    let code = "ds_read_b32 v1, v0\ns_cbranch_scc1 one\ns_waitcnt lgkmcnt(0)\none: s_cbranch_scc1 end
        v_mov_b32 v2, v1 ;! warning: several branches
        end: s_endpgm";
    check_marks(MissingWait, "gfx90a", code);
}

#[test]
fn a_callee_waits_but_a_subroutine_need_not() {
    check_marks(MissingWait, "gfx90a", "ds_read_b32 v1, v0\ns_swappc_b64 s[30:31], s[4:5]\nv_mov_b32 v2, v1\ns_endpgm");
    let code = "ds_read_b32 v1, v0\ns_call_b64 s[8:9], routine\ns_endpgm
        routine: v_mov_b32 v2, v1 ;! error: lgkmcnt(0)
        s_setpc_b64 s[8:9]";
    check_marks(MissingWait, "gfx90a", code);
    let text =
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"\n.type f,@function\nf:\nds_read_b32 v0, v0\ns_setpc_b64 s[30:31]";
    let findings = lint_text(text, &[MissingWait]).findings;
    assert_eq!(Vec::from_iter(findings.iter().map(|finding| finding.line)), [4, 5]);
    assert!(findings[0].message.contains("a load in the caller"));
}

#[test]
fn one_missing_wait_gives_one_finding_whose_fix_covers_every_use() {
    let code = "ds_read_b32 v1, v0\nds_read_b32 v2, v0\nds_read_b32 v3, v0
        v_mov_b32 v4, v1 ;! error: lgkmcnt(1)
        v_mov_b32 v4, v2";
    check_marks(MissingWait, "gfx90a", code);
}

#[test]
fn compiler_output_without_its_waits_has_errors() {
    let text = read_data_file("faults/spill.s");
    assert_eq!(count_errors(&lint_text(&text, &[MissingWait])), 0);
    assert!(count_errors(&lint_text(&text.replace("\ts_waitcnt", ";"), &[MissingWait])) > 1);
}

#[test]
fn a_wait_is_redundant_only_if_no_access_or_barrier_needs_it() {
    let format_code = |mark, middle| {
        format!(
            "ds_read_b32 v1, v0\nds_read_b32 v2, v0\ns_waitcnt lgkmcnt(0) {mark}\nv_mov_b32 v3, v1\n{middle}\ns_endpgm"
        )
    };
    check_marks(
        RedundantWait,
        "gfx90a",
        &format_code(";! warning: but 1 suffices", "s_waitcnt lgkmcnt(0)\nv_mov_b32 v3, v2"),
    );
    check_marks(RedundantWait, "gfx90a", &format_code("", "v_mov_b32 v3, v2"));
    check_marks(RedundantWait, "gfx90a", &format_code("", "s_barrier"));
}
