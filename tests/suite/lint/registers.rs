use mcexpr::kernel::LintRule::{RegisterSymbol, SymbolOverlap, UninitializedRead};

use super::check_marks;

#[test]
fn a_read_needs_a_write_on_some_path_or_the_descriptor() {
    let code = "v_sum = 4
        s_add_u32 s4, s1, s2
        s_add_u32 s4, s3, s3 ;! warning: s3 is read
        s_cmovk_i32 s9, 1\nv_xor_b32 v9, v9, v9
        s_cbranch_scc1 skip\nv_mov_b32 v2, 0
        skip: v_add_f32 v3, v2, v0
        v_fmac_f32 v[v_sum], v3, v3 ;! warning: v4 is read as `v[v_sum]`
        s_swappc_b64 s[30:31], s[0:1]\nv_mov_b32 v0, v20";
    check_marks(UninitializedRead, "gfx90a", code);
}

#[test]
fn an_unread_value_must_not_be_overwritten_through_another_symbol() {
    let code = "v_data = 2\nv_bias = 5\nv_tmp = 8\nv_alias = 8
        v_mov_b32 v[v_bias], 1.0
        ds_read_b128 v[v_data:v_data+3], v0
        s_cbranch_scc1 next
        next: v_mov_b32 v0, v[v_bias] ;! warning: v5 is read through `v_bias`
        v_mov_b32 v[v_tmp], 0\nv_add_u32 v[v_alias], 1, v[v_tmp]\nv_mov_b32 v0, v[v_tmp]";
    check_marks(SymbolOverlap, "gfx90a", code);
}

#[test]
fn a_register_index_is_not_an_immediate() {
    let code = "v_tmp = 4\nv_end = 8\ni = 1
        v_mov_b32 v[v_tmp], v[i]
        v_add_u32 v0, v_tmp+1, v0 ;! warning: did you mean `v[v_tmp+1]`?
        v_add_u32 v0, s[v_tmp], v0 ;! warning: another register file
        v_add_u32 v0, i, v0\nv_mov_b32 v0, v_tmp-v_end\ns_mov_b32 m0, v_tmp";
    check_marks(RegisterSymbol, "gfx90a", code);
}
