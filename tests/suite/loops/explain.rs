//! `diff --explain`.

use serde_json::{Value, json};

use super::{create_sides, format_code, format_loop};
use crate::support::{assert_fields, assert_transcript};

#[track_caller]
fn explain_change(old: &str, new: &str, options: &str) -> Value {
    let output = create_sides(old, new).run_mcexpr(&format!("diff old.s new.s --explain --format json {options}"));
    output.parse_json()["changes"][0]["explanation"].clone()
}

/// `lines` has the source line and the instructions of each statement.
fn format_with_lines(file: &str, lines: &[(u32, &str)]) -> String {
    let code = String::from_iter(lines.iter().map(|(line, code)| format!(".loc 1 {line} 0|{code}|")));
    format_code("k", &format!(".file 1 \"{file}\"|{code}.loc 1 1 0"))
}

#[test]
fn a_call_in_a_loop_is_found_after_lines_moved() {
    let command = "diff loops/norm_inlined.s loops/norm_call.s --explain";
    let binary = "diff loops/norm_inlined.o loops/norm_call.o --explain";
    assert_transcript("diff_explain", &[command, &format!("{command} --format markdown"), binary]);
}

#[test]
fn moved_lines_and_reordered_loops_still_match() {
    let (load, store) = ("global_load_dword v1, v[2:3], off", "global_store_dword v[2:3], v1, off");
    let format_build = |file, [first, second]: [u32; 2], extra: &str, is_swapped: bool| {
        let body = format!("v_add_f32 v1, v1, v1|{extra}");
        let mut loops = [
            [(first, &*format!(".LBB0_1:|{load}")), (first + 1, &body), (first + 2, "s_cbranch_scc1 .LBB0_1")],
            [
                (second, ".LBB0_2:|ds_read_b32 v1, v0"),
                (second + 1, store),
                (second + 2, "s_barrier|s_cbranch_scc1 .LBB0_2"),
            ],
        ]
        .map(|lines| lines.map(|(line, code)| (line, code.to_owned())));
        loops.rotate_left(is_swapped.into());
        format_with_lines(file, &Vec::from_iter(loops.iter().flatten().map(|(line, code)| (*line, code.as_str()))))
    };
    let old = format_build("old/k.hip", [10, 20], "", false);
    let explanation = explain_change(&old, &format_build("new/k.hip", [11, 40], "v_accvgpr_read_b32 v0, a0", true), "");
    let [loops, lines] = ["loops", "lines"].map(|key| explanation[key].as_array().unwrap());
    assert_eq!(loops.len(), 1, "{explanation}");
    assert!(lines[1..].iter().all(|line| line["classes"] == json!([])), "{explanation}");
    assert_fields(&loops[0], json!({"instructions": [3, 4], "classes": [{"name": "agpr_copy", "old": 0, "new": 1}]}));
    assert_fields(&lines[0], json!({"line": 12, "old_line": 11, "instructions": [1, 2]}));
}

#[test]
fn the_lines_with_more_live_registers_and_spills_are_named() {
    let format_build = |load: &str, spill: &str, store: &str| {
        format_with_lines(
            "k.hip",
            &[
                (3, &format!("top:|{load}")),
                (4, &format!("s_barrier|{spill}")),
                (5, &format!("{store}|s_cbranch_scc1 top")),
            ],
        )
    };
    let old = format_build("ds_read_b32 v4, v0", "", "ds_write_b32 v0, v4");
    let new = format_build("ds_read_b128 v[4:7], v0", "scratch_load_dword v8, off, s0", "ds_write_b128 v0, v[4:7]");
    let lines = explain_change(&old, &new, "")["lines"].take();
    assert_fields(&lines[0], json!({"line": 4, "spills": [0, 1]}));
    assert_fields(&lines[1], json!({"line": 3, "live_registers": [1, 4], "instructions": [1, 1]}));
}

#[test]
fn narrower_loads_are_a_cause_and_an_additional_load_is_not() {
    let (wide, narrow) = ("global_load_dwordx4 v[4:7], v[2:3], off|", "global_load_ushort v4, v[2:3], off|");
    let get_causes = |body: &str| explain_change(&format_loop(wide), &format_loop(body), "")["causes"].to_string();
    assert!(
        get_causes(&narrow.repeat(8)).contains("global loads in loops became narrower: 1 → 0 of 128 bits, and 0 → 8")
    );
    assert_eq!(get_causes(&[wide, narrow].concat()), "[]");
}

#[test]
fn a_selected_kernel_is_explained_although_no_metric_changed() {
    let (old, new) = (format_loop("v_add_f32 v0, v0, v0"), format_loop("v_mul_f32 v0, v0, v0"));
    assert_eq!(explain_change(&old, &new, ""), Value::Null);
    let expected = json!([{"name": "v_add_f32", "old": 1, "new": 0}, {"name": "v_mul_f32", "old": 0, "new": 1}]);
    assert_eq!(explain_change(&old, &new, "--kernel k")["loops"][0]["mnemonics"], expected);
}

#[test]
fn hand_written_loops_match_by_label() {
    let format_build = |first: &str| format_code("k", &format!("{first}main:|s_nop 0|s_cbranch_scc1 main"));
    let new = format_build("prefetch:|v_accvgpr_read_b32 v0, a0|s_cbranch_scc1 prefetch|");
    let loops = explain_change(&format_build(""), &new, "")["loops"].take();
    assert_eq!(
        (&loops[0]["old"], &loops[0]["new"]["label"], &loops[1]),
        (&Value::Null, &json!("prefetch"), &Value::Null)
    );
}

#[test]
fn narrower_accesses_are_explained_although_the_loop_shrank() {
    let old = format_loop("global_load_dwordx4 v[4:7], v[2:3], off|s_nop 0|s_nop 0");
    let new = format_loop("global_load_dword v4, v[2:3], off|global_load_dword v5, v[2:3], off offset:4");
    let causes = explain_change(&old, &new, "")["causes"].take();
    assert!(causes[0].as_str().unwrap().starts_with("global loads in loops became narrower"), "{causes}");
}
