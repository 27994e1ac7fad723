//! Function boundaries and the function size limit.

use serde_json::json;

use super::{analyze_kernel, analyze_text};
use crate::support::{assert_fields, format_kernel, run_report, run_with_stdin};

const CODE: &str = "v_mov_b32 v9, 0\nglobal_store_dword v0, v9, s[0:1]\ns_endpgm";
const FIELDS: [&str; 2] = ["next_free_vgpr 4", "next_free_sgpr 8"];

#[test]
fn second_label_at_the_same_address_keeps_the_code() {
    for (label, expected_names) in [
        (".Lk$local:\n.type .Lk$local,@function", &["k"][..]),
        (".type other,@function\nother:", &["k", "other"]),
        ("k$local:", &["k"]),
    ] {
        let text = format_kernel("k", "gfx900", &format!("{label}\n{CODE}"), &FIELDS, "");
        let results = analyze_text(&text);
        assert_eq!(Vec::from_iter(results.iter().map(|result| result.name.as_str())), expected_names);
        assert!(results.iter().all(|result| result.peak_vgprs == 2), "{label}");
        assert!(run_with_stdin("check -", &text).stdout.contains("under-allocated"), "{label}");
    }
    let alias_first = format!(".type other,@function\nother:\nk:\n{CODE}\n")
        + &format_kernel("k", "gfx900", "", &FIELDS, "").replace("k:\n", "");
    assert_eq!(Vec::from_iter(analyze_text(&alias_first).iter().map(|result| result.peak_vgprs)), [2, 2]);
}

#[test]
fn empty_function_does_not_include_the_next_function() {
    let text = format!(".type f,@function\n.type g,@function\nf:\n.size f, 0\ng:\n{CODE}");
    assert_eq!(Vec::from_iter(analyze_text(&text).into_iter().map(|result| result.name)), ["g"]);
}

#[test]
fn instructions_without_a_function_label_are_one_function() {
    for (header, name) in [("", "<line 1>"), ("main:\n", "main"), (".globl main\nmain:\n", "main")] {
        let result = run_with_stdin("pressure - --mcpu gfx1030 --format json", format!("{header}{CODE}"))
            .assert_success()
            .parse_json();
        assert_fields(&result["kernels"][0], json!({"name": name, "peak_vgprs": 2}));
    }
    let looped = "BB0:\nv_add_f32 v1, v1, v0\ns_cbranch_scc0 BB0\ns_endpgm";
    assert_eq!((analyze_text(looped)[0].peak_loop_depth, analyze_text(looped)[0].lower_bound.len()), (1, 0));
}

#[test]
fn a_shader_without_endpgm_returns_values() {
    let sample = "image_sample v[0:3], v[0:1], s[0:7], s[8:11] dmask:0xf";
    for (code, expected_peak) in [
        (format!("{sample}\ns_waitcnt vmcnt(0)"), 4),
        (format!("{sample}\nv_add_f32 v4, v0, v0"), 5),
        (format!("s_cbranch_scc0 kill\n{sample}\ns_branch end\nkill: s_endpgm\nend:"), 4),
        (format!("{sample}\ns_endpgm\ns_nop 0"), 2),
    ] {
        assert_eq!(analyze_kernel(&code).peak_vgprs, expected_peak, "{code}");
    }
}

#[test]
fn a_function_may_return_through_the_sgprs_that_its_callers_use() {
    let call = "s_getpc_b64 s[2:3]\ns_add_u32 s2, s2, helper@rel32@lo+4\ns_swappc_b64 s[18:19], s[2:3]\ns_endpgm";
    for (target, expected_vgprs) in [("s[18:19]", json!(21)), ("s[16:17]", json!(null))] {
        let helper = format!(".type helper,@function\nhelper:\nv_mov_b32 v20, v8\ns_setpc_b64 {target}\n");
        let text = helper + &format_kernel("k", "gfx906", call, &["next_free_vgpr 24", "next_free_sgpr 20"], "");
        assert_fields(&run_report("- --functions", &text)[0], json!({"name": "helper", "vgprs": expected_vgprs}));
    }
}

#[test]
fn oversized_function_is_an_error_and_others_are_still_reported() {
    let large = format_kernel("large", "gfx900", ".rept 500001\ns_branch 0\n.endr", &FIELDS, "");
    let text = large + &format_kernel("small", "gfx900", CODE, &FIELDS, "");
    assert!(
        run_with_stdin("pressure -", &text)
            .assert_error("exceeds the limit of 2000000 instructions")
            .stdout
            .contains("small")
    );
    run_with_stdin("explain - large", &text).assert_error("500000 branches");
}

#[test]
fn size_directive_before_the_registers_does_not_end_a_function() {
    for prefix in ["s_nop 0\n.size k, .Lend-k", "v_mov_b32 v0, 0\ninner:\ns_nop 0\n.size k, .Lend-k"] {
        let text = format_kernel("k", "gfx900", &format!("{prefix}\n{CODE}\n.Lend:"), &FIELDS, "");
        assert_eq!(run_report("-", &text)[0]["vgprs"], 10, "{prefix}");
    }
}

#[test]
fn data_before_an_untyped_label_is_outside_the_kernel() {
    let text = format_kernel("k", "gfx900", CODE, &FIELDS, "").replace(".type k,@function\n", ".Ltable:\n.long 0\n");
    assert_eq!(run_report("-", &text)[0]["vgprs"], 10);
}

#[test]
fn subroutine_of_a_bare_listing_is_part_of_it() {
    // The subroutine reads v21, so v0 and v21 are live at the call.
    let text = "s_call_b64 s[10:11], sub\nv_mov_b32 v1, v0\ns_endpgm\nsub:\nv_mov_b32 v20, v21\ns_setpc_b64 s[10:11]\n";
    assert_eq!(Vec::from_iter(analyze_text(text).iter().map(|result| result.peak_vgprs)), [2]);
}

#[test]
fn units_of_a_bundle_have_separate_function_labels() {
    let format_unit = |gpu, type_directive| {
        let code = format!("v_mov_b32 v0, 0\nf:\n{CODE}\n{type_directive}");
        let marker = |edge| format!("# __CLANG_OFFLOAD_BUNDLE____{edge}__ hip-amdgcn-amd-amdhsa--{gpu}\n");
        marker("START") + &format_kernel("k", gpu, &code, &FIELDS, "") + &marker("END")
    };
    let rows = run_report("-", &(format_unit("gfx900", ".type f,@function") + &format_unit("gfx906", "")));
    assert_eq!([&rows[0]["vgprs"], &rows[1]["vgprs"]], [1, 10]);
}

#[test]
fn operand_with_a_builtin_function_has_its_value() {
    let fields = [FIELDS[0], FIELDS[1], "group_segment_fixed_size 128"];
    let text = format_kernel("k", "gfx900", "ds_write_b32 v0, v1 offset:max(100,200)\ns_endpgm", &fields, "");
    assert_eq!(run_report("-", &text)[0]["exceeds_static_lds"], true);
}

#[test]
fn call_in_a_disassembly_has_an_unknown_callee() {
    let text = "0000000000000000 <k>:\n\ts_getpc_b64 s[4:5] // 000000000000: BE841C00\n\
                \ts_add_u32 s4, s4, lit(0x0) // 000000000004: 8004FF04 00000000\n\
                \ts_swappc_b64 s[30:31], s[4:5] // 00000000000C: BE9E1E04\n\ts_endpgm // 000000000010: BF810000\n";
    let explanation = run_with_stdin("explain - k --mcpu gfx900 --format json", text).parse_json();
    assert_fields(&explanation["explanations"][0]["unseen_spills"], json!({"caller": "k", "callee": null, "line": 4}));
}
