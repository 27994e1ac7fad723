//! Instruction sizes, and the values that depend on them.

use serde_json::json;

use crate::support::{assert_fields, format_kernel, run_report, run_with_stdin};

/// A GPU, statements, and their size in bytes. `llvm_mc` assembles each.
pub const SIZED_CODE: &[(&str, &str, i64)] = &[
    ("gfx900", "s_nop 0\nv_add_f32 v0, v1, v2\nv_add_f32 v0, v1, s2\nv_add_f32_e64 v0, v1, v2", 24),
    ("gfx900", "v_add_f32 v0, -v1, v2\nv_add_f32 v0, v1, v2, clamp\nV_ADD_F32 v0, v1, v2 row_shl:1", 24),
    ("gfx900", "v_mov_b32 v0, 64\nv_mov_b32 v0, 65\nv_mov_b32 v0, 0x3f800000\nv_mov_b32 v0, -0.0", 24),
    ("gfx900", "v_add_f16 v0, 0x3c00, v1\nv_add_u16 v0, 0x3c00, v1\nv_cvt_f32_f64 v0, 0x3ff00000", 16),
    ("gfx700", "v_mov_b32 v0, 0.15915494\ns_load_dword s0, s[0:1], 255\ns_load_dword s0, s[0:1], 256", 20),
    // A forward reference and a label distance are literals, whatever their value.
    ("gfx900", "n = 1\ns_mov_b32 s0, n\ns_mov_b32 s0, later\nlater = 1\ns_mov_b32 s0, .-a", 20),
    ("gfx900", "m = n+1\nn = 1\ns_mov_b32 s0, m\ns_mov_b64 [s0, s1], 0", 8),
    ("gfx90a", "v_cmp_eq_u32 vcc, v0, v1\nv_cmp_eq_u32 s[0:1], v0, v1\nv_add_co_u32 v0, vcc, v1, v2", 16),
    ("gfx1030", "v_add_co_u32 v0, vcc_lo, v1, v2\nv_fma_f32 v0, v1, v2, 1.5\nv_fmaak_f32 v0, v1, v2, 1.5", 28),
    ("gfx1030", "image_load v0, [v1, v5], s[0:7] dmask:1 dim:2D\nimage_load v0, v[1:2], s[0:7] dmask:1 dim:2D", 20),
    ("gfx1100", "v_add_f16 v127, v1, v2\nv_add_f16 v128, v1, v2\nv_dual_mov_b32 v0, 99 :: v_dual_mov_b32 v1, v2", 24),
    ("gfx1250", "s_mov_b64 s[0:1], 0x7fffffff\ns_mov_b64 s[0:1], 0x80000000\nv_add_f64 v[0:1], 0.1, v[2:3]", 32),
    ("gfx1250", "v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v5\nv_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v2, v5", 20),
    ("gfx900", "s_nop 0\n.p2align 4\ns_nop 0\n.org a+40\ns_nop 0\n.fill (64-(.-a))/4, 4, 0", 64),
    ("gfx900", "v_mov_b32 v0, 99\n.if .-a == 8\ns_nop 0\n.endif\n.rept (.-a)/4\ns_nop 0\n.endr", 24),
    // gfx1010 pads a branch by 0x3f words, which here moves the target of the one before it to that distance.
    ("gfx1010", "s_branch 1f\ns_branch 2f\n.fill 61, 4, 0\n1: .fill 2, 4, 0\n2:", 268),
    ("gfx1030", "s_branch 1f\ns_branch 2f\n.fill 61, 4, 0\n1: .fill 2, 4, 0\n2:", 260),
    ("gfx1010", ".globl g\ns_branch g\ng: s_branch 63", 12),
];

pub fn wrap_in_labels(statements: &str) -> String {
    format!("before = b-a\n.text\na:\n{statements}\nb:\n")
}

fn format_sized_kernel(gpu: &str, code: &str) -> String {
    let fields = ["next_free_vgpr 200", "next_free_sgpr 16", "accum_offset 200"];
    format_kernel("k", gpu, &format!("{code}\ns_endpgm"), &fields[..if gpu == "gfx90a" { 3 } else { 2 }], "")
}

#[test]
fn distances_across_instructions_have_values() {
    for &(gpu, statements, bytes) in SIZED_CODE {
        let output = run_with_stdin(&format!("eval before b-a --mcpu {gpu} --in -"), wrap_in_labels(statements));
        assert_eq!(output.assert_success().stdout, format!("{bytes}\n{bytes}\n"), "{gpu}: {statements}");
    }
}

#[test]
fn a_kernel_has_the_size_of_its_code() {
    for &(gpu, statements, bytes) in SIZED_CODE {
        let kernel = format_sized_kernel(gpu, &format!("a:\n{statements}"));
        // The kernel ends with `s_endpgm`.
        assert_eq!(run_report("-", &kernel)[0]["code_bytes"], bytes + 4, "{kernel}");
    }
}

#[test]
fn inline_assembly_has_its_encoded_size() {
    let code = ";;#ASMSTART\nv_mov_b32 v0, 99\n;;#ASMEND\n.p2align 5\ns_nop 0";
    let kernel = format_sized_kernel("gfx900", code) + "; Kernel info:\n; codeLenInByte = 28\n";
    assert_fields(&run_report("-", &kernel)[0], json!({"code_bytes": 40}));
}

#[test]
fn an_unknown_size_names_its_line_and_cause() {
    for (options, statement, cause) in [
        ("", "s_nop 0", "no GPU is specified"),
        ("--mcpu gfx900", "v_future_b32 v0", "does not have this mnemonic"),
        ("--mcpu gfx900", "v_accvgpr_read_b32 v0, a0", "this GPU has no such instruction"),
        ("--mcpu gfx900", "v_add_f32 v0, 1.5, 2.5", "no encoding accepts"),
        ("--mcpu gfx900", "v_add_f32 v0, |x|, v1", "an operand that has no value"),
        ("--mcpu gfx1250", "s_mov_b64 s[0:1], lit(1)", "more than one encoding"),
    ] {
        let text = format!("s_future 0\na: .long 0\n{statement}\n{statement}\nb: s_future 0\n");
        let output = run_with_stdin(&format!("eval b-a --in - {options}"), &text);
        let mnemonic = statement.split(' ').next().unwrap();
        assert_eq!(output.stdout, "b-a\n");
        assert!(output.stderr.contains(&format!("`{mnemonic}` at <stdin>:3 is unknown")), "{}", output.stderr);
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
    let kernel = format_sized_kernel("gfx900", "v_future_b32 v0");
    assert_fields(&run_report("-", &kernel)[0], json!({"code_bytes": null}));
}

#[test]
fn a_late_target_directive_gives_sizes_too() {
    let text = "a: s_nop 0\nn = .-a\n.amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n";
    assert_eq!(run_with_stdin("symbols -", text).assert_success().stdout, "n = 4\n");
}

#[test]
fn each_command_evaluates_a_distance() {
    let text = "a: v_mov_b32 v0, 99\nn = .-a\n.if n == 8\n.long n+1\n.endif\ns_mov_b32 s0, n\n.long .-a\n";
    let run = |command: &str| run_with_stdin(&format!("{command} --mcpu gfx900"), text).assert_success().stdout;
    assert_eq!(run("symbols -"), "n = 8\n");
    assert_eq!(run("eval .-a --at 7 --in -"), "20\n");
    assert!(run("print --in -").contains("n: .-a = 8"));
    // `n` stays a formula, since the instruction that uses it has a literal for that reason.
    assert_eq!(run("resolve -"), text.replace("n+1", "9").replace("long .-a", "long 20"));
    assert_eq!(run("expand -"), text.replace(".if n == 8\n", "").replace(".endif\n", ""));
}

#[test]
fn expand_annotates_offsets_and_sizes() {
    let text = "s_nop 0\nl: v_mov_b32 v0, 99\ns_future\ns_branch l\n";
    let output = run_with_stdin("expand - --sizes --mcpu gfx900", text).assert_success().stdout;
    let annotations = Vec::from_iter(output.lines().map(|line| line.split_once("; ").unwrap().1));
    let unknown = "[0x000c, unknown size: the instruction table does not have this mnemonic] <stdin>:3";
    let expected =
        ["[0x0000, 4 bytes] <stdin>:1", "[0x0004, 8 bytes] <stdin>:2", unknown, "[unknown offset, 4 bytes] <stdin>:4"];
    assert_eq!(annotations, expected);
}

/// The output is flushed before the pass finds that the first branch is padded.
#[test]
fn expand_writes_no_size_that_a_later_pass_changes() {
    let text = "s_branch 1f\n.fill 63, 4, 0\n1:\n.rept 5000\ns_nop 0\n.endr\n";
    let output = run_with_stdin("expand - --sizes --mcpu gfx1010", text).assert_success().stdout;
    assert_eq!(output.lines().count(), 5003);
    assert!(output.lines().next().unwrap().contains("[0x0000, 8 bytes]"));
    assert!(output.lines().nth(3).unwrap().contains("[0x0104, 4 bytes]"));
}

#[test]
fn the_edits_of_a_line_with_a_bad_label_do_not_apply_to_the_next_line() {
    let text = "n = 1\na: s_nop 0\na: v_add_f32 v0, v1, 1+2+3+4+5+n\ns_nop 7\n";
    let output = run_with_stdin("expand - --sizes --mcpu gfx900", text);
    assert!(output.status == 2 && output.stdout.contains("\ns_nop 7 "), "{}", output.stdout);
}
