use mcexpr::kernel::LintRule::{MissingEndpgm, OperandRange, UndefinedSymbol, UnsupportedInstruction};

use super::{check_marks, format_test_kernel, lint_text};

#[test]
fn values_must_fit_their_fields() {
    let code = "stride = 2048
        buffer_load_dword v1, v0, s[0:3], 0 offen offset:2*stride-1
        buffer_load_dword v1, v0, s[0:3], 0 offen offset:2*stride ;! error: `offset:2*stride` evaluates to 4096, outside the range 0..4095
        global_load_dword v1, v0, s[0:1] offset:-4096
        global_load_dword v1, v0, s[0:1] offset:-4097 ;! error: -4096..4095
        flat_load_dword v1, v[2:3] offset:-1 ;! error: 0..4095
        ds_read2_b32 v[2:3], v0 offset0:255 offset1:stride/8 ;! error: 256, outside the range 0..255
        s_movk_i32 s0, stride*32 ;! error: 65536
        v_mov_b32 v0, 1<<32 ;! error: 4294967296
        v_mov_b32 v0, -1.5
        v_mov_b32 v[stride/8], 0 ;! error: 0..255
        s_mov_b32 s102, 0 ;! error: 0..101
        s_waitcnt vmcnt(63) lgkmcnt(stride/128) ;! error: 16, outside the range 0..15";
    check_marks(OperandRange, "gfx90a", code);
    check_marks(OperandRange, "gfx1030", "global_load_dword v1, v0, s[0:1] offset:2048 ;! error: -2048..2047");
}

#[test]
fn each_operand_of_a_repeated_line_has_one_finding() {
    let text = format_test_kernel("gfx90a", ".rept 3\nds_read2_b32 v[2:3], v0 offset0:256 offset1:257\n.endr");
    let findings = lint_text(&text, &[OperandRange]).findings;
    let operands = Vec::from_iter(findings.iter().filter_map(|finding| finding.message.split('`').nth(1)));
    assert_eq!(operands, ["offset0:256", "offset1:257"]);
}

#[test]
fn tuples_need_their_width_and_alignment() {
    let code = "s_load_dwordx4 s[2:5], s[0:1], 0 ;! error: not a multiple of 4
        ds_read_b128 v[4:6], v0 ;! error: count of 3, but the instruction takes 4
        ds_read_b64 v[3:4], v0";
    check_marks(OperandRange, "gfx908", code);
    check_marks(OperandRange, "gfx90a", &format!("{code} ;! error: not a multiple of 2"));
}

#[test]
fn a_branch_reaches_32767_words_forward_and_32768_back() {
    let format_code = |count, mark| format!("s_branch end {mark}\n.rept {count}\ns_nop 0\n.endr\nend: s_endpgm");
    check_marks(OperandRange, "gfx942", &format_code(32767, ""));
    check_marks(OperandRange, "gfx942", &format_code(32768, ";! error: 131072 bytes"));
    let format_code = |count, mark| format!("top:\n.rept {count}\ns_nop 0\n.endr\ns_branch top {mark}");
    check_marks(OperandRange, "gfx942", &format_code(32767, ""));
    check_marks(OperandRange, "gfx942", &format_code(32768, ";! error: -131076 bytes"));
}

#[test]
fn a_name_needs_a_definition_or_a_declaration() {
    let code = "stride = 64
        .globl external
        loop: v_add_u32 v0, strde, v0 ;! error: did you mean `stride`?
        v_add_u32 v0, strde, v0
        s_mov_b32 s0, later + external
        s_add_u32 s0, s0, other@rel32@lo+4
        s_mov_b32 s0, ttmp3
        s_getreg_b32 s0, hwreg(HW_REG_MODE)
        ds_swizzle_b32 v0, v0 offset:swizzle(SWAP,16)
        s_cbranch_scc0 1f
        1: s_cbranch_scc1 lopo ;! error: did you mean `loop`?
        later = 4";
    check_marks(UndefinedSymbol, "gfx90a", code);
}

#[test]
fn a_mnemonic_must_exist_on_the_gpu() {
    let code = "v_mfma_f32_4x4x1f32 a[0:3], v0, v0, 0 ;! error: only on other GPUs
        v_ad_f32 v0, v0, v0 ;! error: `v_add_f32`
        V_ADD_F32_E64 v0, v0, v0
        v_from_a_later_release v0";
    check_marks(UnsupportedInstruction, "gfx1030", code);
}

#[test]
fn every_path_must_end() {
    check_marks(MissingEndpgm, "gfx900", "s_cbranch_scc0 tail\ns_endpgm\ntail: v_mov_b32 v0, 0 ;! error: s_endpgm");
    check_marks(MissingEndpgm, "gfx900", "s_endpgm\nv_mov_b32 v0, 0");
    check_marks(MissingEndpgm, "gfx900", "v_mov_b32 v0, 0\n.long 0xbf810000");
    check_marks(MissingEndpgm, "gfx900", "v_mov_b32 v0, 0\n.long external");
}
