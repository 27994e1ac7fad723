//! Tests of `expand`.

use std::io::{self, Write};

use fastrand::Rng;
use mcexpr::asm::{self, Annotations, Options, Source};

use super::{create_asm_options, expand_text, expand_with_options};
use crate::generate::generate_macro_program;
use crate::llvm_mc::evaluate_with_mcexpr;
use crate::support::{TestDirectory, read_data_file, run_mcexpr, run_with_stdin};

/// `PROLOGUE` and `EPILOGUE` surround each entry of [`STATEMENTS`].
pub const PROLOGUE: &str = "x = 2\nm = -1\noff = 4\nglc = 1\nvcc = 3\nv7 = 1\nHW_REG_MODE = 5\nWORD_1 = 0\np0 = 9\nparam0 = 3\nlate = after+1\na: .long 0\nb:\n";
pub const EPILOGUE: &str = "after = 2\n";

/// `(gpu, statement, expected expansion)`. `llvm_mc` assembles both forms.
pub const STATEMENTS: &[(&str, &str, &str)] = &[
    ("gfx90a", "v_mov_b32 v[x+1], x*8", "v_mov_b32 v3, 16"),
    ("gfx90a", "v_add_f64 v[ x : x+1 ], -|v[x:x+1]|, 1.0", "v_add_f64 v[ 2 : 3 ], -|v[2:3]|, 1.0"),
    ("gfx90a", "v_add_f32 v0, neg(abs(v[x])), -x", "v_add_f32 v0, neg(abs(v2)), -2"),
    ("gfx90a", "v_add_f32 v0, abs(m), -0.5", "v_add_f32 v0, abs(-1), -0.5"),
    ("gfx90a", "v_add_f32 v0, -abs(m), v[x]", "v_add_f32 v0, -abs(m), v2"),
    ("gfx90a", "v_accvgpr_write_b32 acc[x], 0x10", "v_accvgpr_write_b32 acc2, 0x10"),
    ("gfx90a", "s_mov_b64 [s[x], s[x+1]], ttmp[x:x+1]", "s_mov_b64 [s2, s3], ttmp[2:3]"),
    ("gfx90a", "s_mov_b32 s0, 1+[x]", "s_mov_b32 s0, 3"),
    ("gfx90a", "s_mov_b32 s0, max(x, 9) // why", "s_mov_b32 s0, 9 // why"),
    ("gfx90a", "s_nop(x)", "s_nop 2"),
    ("gfx90a", "s_add_u32 s0 m x", "s_add_u32 s0 -1 2"),
    ("gfx90a", "s_add_u32 s0 x m", "s_add_u32 s0 2 m"),
    ("gfx90a", "s_waitcnt vmcnt(x) & lgkmcnt(x-1)", "s_waitcnt vmcnt(2) & lgkmcnt(1)"),
    ("gfx90a", "ds_read2_b32 v[0:1], v[x] offset0:x offset1:x * 4", "ds_read2_b32 v[0:1], v2 offset0:2 offset1:8"),
    ("gfx90a", "v_pk_add_f16 v0, v1, v2 op_sel:[x-1,x-2]", "v_pk_add_f16 v0, v1, v2 op_sel:[1,0]"),
    ("gfx90a", "ds_swizzle_b32 v0, v1 offset:swizzle(SWAP, x)", "ds_swizzle_b32 v0, v1 offset:swizzle(SWAP, 2)"),
    // Keywords take precedence over symbols of the same name.
    ("gfx90a", "global_load_dword v0, v[x:x+1], off glc", "global_load_dword v0, v[2:3], off glc"),
    ("gfx90a", "v_cndmask_b32 v0, v7, v[v7], vcc", "v_cndmask_b32 v0, v7, v1, vcc"),
    ("gfx90a", "s_getreg_b32 s0, hwreg(HW_REG_MODE, x, x)", "s_getreg_b32 s0, hwreg(HW_REG_MODE, 2, 2)"),
    ("gfx90a", "v_mov_b32_sdwa v0, v[x] dst_sel:WORD_1", "v_mov_b32_sdwa v0, v2 dst_sel:WORD_1"),
    ("gfx900", "v_interp_mov_f32 v[x], p0, attr0.x", "v_interp_mov_f32 v2, p0, attr0.x"),
    ("gfx900", "exp param0 v[x], off, off, off", "exp param0 v2, off, off, off"),
    (
        "gfx1100",
        "v_dual_mov_b32 v[x], x+0 :: v_dual_mov_b32 v[x+1], m",
        "v_dual_mov_b32 v2, 2 :: v_dual_mov_b32 v3, -1",
    ),
    // An operand that is unknown at parse time is encoded as a 4-byte literal, regardless of its final value.
    ("gfx90a", "s_mov_b32 s[x], after+x", "s_mov_b32 s2, after+x"),
    ("gfx90a", "s_mov_b32 s0, late", "s_mov_b32 s0, late"),
    ("gfx90a", "s_mov_b32 s0, b-a", "s_mov_b32 s0, b-a"),
    ("gfx90a", "s_mov_b32 s0, after&0", "s_mov_b32 s0, after&0"),
    ("gfx90a", ".long x*2, after, 0x10, max(x, 3)", ".long 4, after, 0x10, 3"),
    ("gfx90a", ".p2align x+2,,x*8", ".p2align 4,,16"),
    ("gfx90a", "c: .fill x, x, m ; two", "c: .fill 2, 2, -1 ; two"),
    ("gfx90a", ". = x*8", ". = 16"),
];

#[test]
fn operands_become_numbers_unless_that_changes_their_meaning() {
    for (gpu, statement, expected) in STATEMENTS {
        let text = expand_with_options(
            &format!("{PROLOGUE}{statement}\n{EPILOGUE}"),
            &create_asm_options(gpu),
            Annotations::None,
        );
        assert_eq!(text.unwrap(), format!("{PROLOGUE}{expected}\n{EPILOGUE}"));
    }
}

#[test]
fn labels_and_comments_on_control_directives_are_kept() {
    let text = ".macro m r ; gone\n/* for \\r */ s_nop \\r+1 /* wait */\n\n1: // next\n.endm\n\
                top: m 3 ; call\n.if 0\n; skipped\n.endif\n# hash\n/* two\r\nlines */\n";
    assert_eq!(
        expand_text(text),
        "top: ; call\n/* for 3 */ s_nop 4 /* wait */\n\n1: // next\n# hash\n/* two\nlines */\n"
    );
}

#[test]
fn metadata_and_descriptors_are_expanded() {
    let text = ".macro meta n\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr \\n+1\n.end_amdhsa_kernel\n\
                .amdgpu_metadata\nsize: \\n\n.end_amdgpu_metadata\n.endm\n.altmacro\nmeta %2*4\n";
    assert_eq!(
        expand_text(text),
        ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 9\n.end_amdhsa_kernel\n.amdgpu_metadata\nsize: 8\n.end_amdgpu_metadata\n"
    );
}

#[test]
fn command_line_symbol_is_defined_only_if_still_referenced() {
    let parse_all = |texts: &[&str]| texts.iter().map(|text| text.parse().unwrap()).collect();
    let options = Options {
        defsyms: parse_all(&["a=1", "b=2", "c=3"]),
        bindings: parse_all(&["d=4"]),
        ..create_asm_options("gfx90a")
    };
    let text =
        "s_nop a\n.long b+z\nb = 7\nd = 9\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr c+z\n.end_amdhsa_kernel\nz = d\n";
    assert_eq!(
        expand_with_options(text, &options, Annotations::None).unwrap(),
        "s_nop 1\n.set b, 2\n.long b+z\nb = 7\nd = 4\n.set c, 3\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr c+z\n.end_amdhsa_kernel\nz = 4\n"
    );
}

#[test]
fn reparsing_neither_duplicates_nor_drops_lines() {
    let long = ".rept 40000\nv_mov_b32 v5, 0\n.endr\n";
    let expansion = "v_mov_b32 v5, 0\n".repeat(40_000);
    assert!(
        expand_text(&format!("{long}.long .amdgcn.next_free_vgpr\n{long}"))
            == format!("{expansion}.long 6\n{expansion}")
    );
    let target = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx1100\"\n";
    let text = format!("{long}.if .amdgcn.gfx_generation_number == 11\ns_nop 1\n.endif\n{long}{target}");
    assert!(
        expand_with_options(&text, &Options::default(), Annotations::None).unwrap()
            == format!("{expansion}s_nop 1\n{expansion}{target}")
    );
}

#[test]
fn output_is_chunked_and_a_write_error_stops_expansion() {
    struct FailingWriter(Vec<usize>);
    impl Write for FailingWriter {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.push(bytes.len());
            if self.0.len() < 3 { Ok(bytes.len()) } else { Err(io::ErrorKind::StorageFull.into()) }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let (source, mut out) = (Source::text("k.s", ".rept 20000000\ns_nop 0\n.endr\n"), FailingWriter(Vec::new()));
    let error = asm::expand(&source, &Options::default(), Annotations::None, &mut out).unwrap_err();
    assert!(
        error.kind() == io::ErrorKind::StorageFull && out.0.len() == 3 && out.0.iter().all(|&bytes| bytes < 1 << 18)
    );
}

#[test]
fn an_error_leaves_no_file_and_no_text_that_assembles() {
    let unknown_size = "a: s_nop 0\n.if .-a == 4\ns_nop 1\n.endif\n";
    let piped = run_with_stdin("expand -", unknown_size).assert_error("depends on code layout");
    assert!(piped.stdout.starts_with("a: s_nop 0\n.error "), "{}", piped.stdout);
    let directory = TestDirectory::with_files(&[("k.s", "v_mov_b32 v[lost], 0\n")]);
    directory.run_mcexpr("expand k.s -o flat.s").assert_error("waits for lost");
    assert!(!directory.path("flat.s").exists());
}

#[test]
fn includes_accept_any_line_ending_and_case() {
    let directory = TestDirectory::with_files(&[
        ("k.s", "\u{feff}.INCLUDE \"regs.inc\"\r\n  CLEAR t\r\n"),
        ("inc/regs.inc", "t = 4\r\n.Macro CLEAR r\r\n\tV_MOV_B32 v[\\r+1], 0\r\n.endm"),
    ]);
    assert_eq!(directory.run_mcexpr("expand k.s -I inc").assert_success().stdout, "t = 4\n\tV_MOV_B32 v5, 0\n");
    let annotated = directory.run_mcexpr("expand k.s -I inc --annotate").assert_success().stdout;
    let comments: Vec<_> =
        annotated.lines().filter_map(|line| Some(line.split_once(" ; ")?.1.replace('\\', "/"))).collect();
    assert_eq!(comments, ["inc/regs.inc:1 <- .INCLUDE at k.s:1", "inc/regs.inc:3: v[t+1], 0 <- CLEAR at k.s:2"]);
}

#[test]
fn a_bundle_is_expanded_for_one_gpu() {
    run_mcexpr("expand hip/bundle.s").assert_error("select one GPU with --mcpu");
    let expansion = run_mcexpr("expand hip/bundle.s --mcpu gfx90a").assert_success().stdout;
    assert!(
        expansion.contains("--gfx90a") && !expansion.contains("--gfx1100") && !expansion.contains("OFFLOAD_BUNDLE")
    );
}

#[test]
fn file_without_macros_is_unchanged() {
    let text = read_data_file("faults/light.s");
    assert_eq!(expand_with_options(&text, &Options::default(), Annotations::None).unwrap(), text);
}

#[test]
fn expansion_preserves_symbols_and_is_idempotent() {
    let mut compared = 0;
    for seed in 0..150 {
        let program = generate_macro_program(&mut Rng::with_seed(seed));
        let Ok(symbols) = evaluate_with_mcexpr(&program, "gfx90a") else { continue };
        let (expansion, annotated) = (
            expand_text(&program),
            expand_with_options(&program, &create_asm_options("gfx90a"), Annotations::Origins).unwrap(),
        );
        assert_eq!(evaluate_with_mcexpr(&annotated, "gfx90a"), Ok(symbols), "seed {seed}");
        assert_eq!(expand_text(&expansion), expansion, "seed {seed}");
        assert!(!expansion.contains(".if") && !expansion.contains(".end") && !expansion.contains("v["), "seed {seed}");
        compared += 1;
    }
    assert!(compared > 100);
}

#[test]
fn adjacent_values_are_never_joined() {
    let text = ".altmacro\n.macro drain vmcnt\ns_waitcnt vmcnt(0 + left)\n.endm\nleft = 1\ndrain (left+left)\n";
    let output = crate::support::run_with_stdin("expand -", text).assert_success().stdout;
    assert!(output.ends_with("s_waitcnt (left+left)(0 + left)\n"), "{output}");
    let operands = crate::support::run_mcexpr("eval 'v_add_f32 v[1+1], (1+1)(0+1)'").assert_success().stdout;
    assert_eq!(operands, "v_add_f32 v2, 2 1\n");
}
