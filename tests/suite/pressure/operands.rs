//! The registers that instructions read and write, according to AMD's ISA manuals.

use super::{analyze_kernel, format_live_set};

/// Each of `cases` is `(code, registers read after the code, expected live-in registers)`.
#[track_caller]
fn assert_live_in(cases: &[(&str, &str, &str)]) {
    for (code, read_after, expected) in cases {
        let result = analyze_kernel(&format!("{code}\nexp mrt0 {read_after}\ns_endpgm"));
        assert_eq!(format_live_set(&result.instructions[0]), *expected, "{code}");
        assert!(result.unknown_instructions.is_empty(), "{code}");
    }
}

#[test]
fn ordinary_destinations_are_overwritten() {
    assert_live_in(&[
        ("v_add_f32 v0, v1, s2", "v0", "v1 s2"),
        ("V_ADD_F32 v0, -|v1|, neg(v2)", "v0", "v1 v2"),
        ("v_add_f64 v[0:1], v[2:3], v[0:1]", "v0", "v0 v1 v2 v3"),
        ("s_load_dwordx2 s[0:1], s[4:5], 0", "s0, s1", "s4 s5"),
        ("global_store_dword v[0:1], v2, off", "v3", "v0 v1 v2 v3"),
        ("s_cmp_eq_u32 s0, s1", "off", "s0 s1"),
        ("v_cmp_eq_u32 s[0:1], v0, v1", "s0", "v0 v1"),
        ("v_cmpx_eq_u32 v0, v1", "off", "v0 v1"),
        ("v_accvgpr_write_b32 a1, v0", "a1", "v0"),
    ]);
}

#[test]
fn tied_destinations_are_also_read() {
    assert_live_in(&[
        ("v_fmac_f32 v0, v1, v2", "v0", "v0 v1 v2"),
        ("v_pk_fmac_f16 v0, v1, v2", "v0", "v0 v1 v2"),
        ("v_dot2c_f32_f16 v0, v1, v2", "v0", "v0 v1 v2"),
        ("s_mulk_i32 s0, 3", "s0", "s0"),
        ("s_cmov_b32 s0, s1", "s0", "s0 s1"),
        ("v_writelane_b32 v0, s1, 2", "v0", "v0 s1"),
        ("v_swap_b32 v0, v1", "v0", "v0 v1"),
        ("v_mov_b32_dpp v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf", "v0", "v0 v1"),
        ("v_mov_b32_dpp v0, v1 row_shr:1 row_mask:0x3 bank_mask:0xf bound_ctrl:1", "v0", "v0 v1"),
        ("v_mov_b32_dpp v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1", "v0", "v1"),
        ("v_mov_b32_sdwa v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE", "v0", "v0 v1"),
        ("v_mov_b32_sdwa v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD", "v0", "v1"),
    ]);
}

#[test]
fn a_register_is_dead_only_when_both_halves_are() {
    assert_live_in(&[
        ("ds_read_u16_d16 v0, v1", "v0", "v0 v1"),
        ("ds_read_u16_d16 v0, v1\nds_read_u16_d16_hi v0, v1", "v0", "v1"),
        ("ds_read_u16_d16 v0, v1\nds_write_b16 v1, v0", "off", "v1"),
        ("v_mov_b16 v0.l, v1.h", "v0", "v0 v1"),
        ("v_mov_b16 v0.l, v1.h\nv_mov_b16 v0.h, 0", "v0", "v1"),
        ("v_fma_mixlo_f16 v0, v1, v1, v1\nv_cvt_f32_f16 v2, v0", "v2", "v1"),
        ("ds_read_u16_d16_hi v0, v1\nv_cvt_f32_f16_sdwa v2, v0 dst_sel:DWORD src0_sel:WORD_1", "v2", "v1"),
        ("v_cvt_scalef32_pk_fp8_f16 v0, v1, v2", "v0", "v0 v1 v2"),
    ]);
}

#[test]
fn packed_instructions_read_only_selected_registers() {
    assert_live_in(&[
        ("v_pk_mul_f32 v[0:1], v[2:3], v[4:5]", "v0", "v2 v3 v4 v5"),
        ("v_pk_mul_f32 v[0:1], v[2:3], v[4:5] op_sel_hi:[0,1]", "v0", "v2 v4 v5"),
        ("v_pk_mul_f32 v[0:1], v[2:3], v[4:5] op_sel:[0,1]", "v0", "v2 v3 v5"),
        ("v_pk_mov_b32 v[0:1], v[2:3], v[4:5] op_sel:[1,0]", "v0", "v3 v4"),
    ]);
}

#[test]
fn second_destinations_are_overwritten() {
    assert_live_in(&[
        ("v_add_co_u32 v0, s[0:1], v1, v2", "v0, s0", "v1 v2"),
        ("v_add_u32 v0, s0, v2", "v0", "v2 s0"),
        ("v_add_lshl_u32 v3, v1, v2, 2", "v3", "v1 v2"),
        ("v_add_max_i32 v3, v1, v2, v4", "v3", "v1 v2 v4"),
        ("v_add_min_u32 v3, s1, v2, v4", "v3", "v2 v4 s1"),
        ("v_add_u32 v0, s[0:1], v1, v2", "v0, s0", "v1 v2"),
        ("v_addc_co_u32 v0, s[0:1], v1, v2, s[2:3]", "v0, s0", "v1 v2 s2 s3"),
        ("v_mad_u64_u32 v[0:1], s[0:1], v2, v3, 0", "v0, s1", "v2 v3"),
        ("v_div_scale_f32 v0, s[0:1], v1, v1, v2", "v0, s0", "v1 v2"),
        // Both operations of a VOPD instruction read before either writes.
        ("v_dual_mov_b32 v0, v1 :: v_dual_add_f32 v1, v0, v2", "v0, v1", "v0 v1 v2"),
        ("v_dual_mov_b32 v0, v2 :: v_dual_fmac_f32 v1, v3, v4", "v0, v1", "v1 v2 v3 v4"),
    ]);
}

#[test]
fn atomics_write_only_if_they_return() {
    assert_live_in(&[
        ("global_atomic_add v0, v[2:3], v1, off glc", "v0", "v1 v2 v3"),
        ("global_atomic_add v[2:3], v1, off", "off", "v1 v2 v3"),
        ("global_atomic_add_u32 v0, v2, v1, s[0:1] th:TH_ATOMIC_RETURN", "v0", "v1 v2 s0 s1"),
        ("buffer_atomic_add v0, off, s[0:3], 0 glc", "v0", "v0 s0 s1 s2 s3"),
        ("ds_add_rtn_u32 v0, v1, v2", "v0", "v1 v2"),
        ("ds_add_u32 v1, v2", "off", "v1 v2"),
    ]);
}

#[test]
fn matrix_instructions_and_lds_loads_have_the_documented_operands() {
    assert_live_in(&[
        ("v_mfma_f32_4x4x1f32 a[0:3], v0, v1, 0", "a0", "v0 v1"),
        ("v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]", "a0", "v0 v1 a0 a1 a2 a3"),
        ("v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], v[2:5], v6", "a0", "v0 v1 v2 v3 v4 v5 v6 a0 a1 a2 a3"),
        ("v_wmma_i32_16x16x16_iu4 v[0:7], v8, v9, 0", "v7", "v8 v9"),
        ("global_load_lds_dword v[0:1], off", "off", "v0 v1"),
        ("buffer_load_dword v0, s[0:3], 0 offen lds", "off", "v0 s0 s1 s2 s3"),
        // The older syntax has a destination operand that is not written.
        ("buffer_load_dword v1, v0, s[0:3], 0 offen lds", "v1", "v0 v1 s0 s1 s2 s3"),
    ]);
}

#[test]
fn unknown_instruction_reads_all_its_operands() {
    let result = analyze_kernel("v_novel_b32 v0, v1\nV_NOVEL_B32 v2, v1\ns_endpgm");
    assert_eq!(
        (format_live_set(&result.instructions[0]).as_str(), &result.unknown_instructions[..]),
        ("v0 v1 v2", &["v_novel_b32".to_owned()][..])
    );
}
