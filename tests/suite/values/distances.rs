//! The distances between labels.

use mcexpr::asm::{self, Source};

use super::create_asm_options;
use crate::support::{TestDirectory, run_with_stdin};

/// Statements between the labels `a` and `b` in `.rodata`, with their size in bytes. `llvm_mc` assembles each.
pub const SIZED_STATEMENTS: &[(&str, i64)] = &[
    (".byte 1, ',', max(1, 2)\n.short 1\n.long 1\n.quad 1\n.octa 1", 33),
    (".float 1.0, 2\n.double 1.5\n.dc.b 1\n.dc 1", 19),
    (".ascii \"a,b;\" \"\\n\\101\\x41\\\"\"\n.asciz \"\", \"é\"", 12),
    (".fill later, 2\nlater = 3", 6),
    (".base64 \"YWI=\"", 2),
    ("n = 3\n.fill n, 2, 7\n.fill 2\n.zero n+1\n.space 2, 9\n.skip 1", 15),
    (".dcb.w 3, 1\n.ds.l 2", 14),
    (".uleb128 127, 128\n.sleb128 63, 64, -64, -65", 9),
    (".byte 1\n.p2align 4\n.byte 1\n.balign 8\n.byte 1\n.align 4", 28),
    (".byte 1\n.p2align 4,,14\n.p2align 2,,3", 4),
    (".byte 1\n.org 12\n. = .+4", 16),
    (".long 1\n.text\ns_nop 0\n.previous\n.pushsection .data\n.quad 1\n.popsection\n.long 1", 8),
    (".text\n.lcomm c, 4\n.previous\n.long 0\n.rodata\n.byte 1", 1),
    (".text\n.local d, c\n.comm c, 4\n.previous\n.long 0\n.rodata\n.byte 1", 1),
    (".text\n.comm c, 4\n.previous\n.long 0\n.byte 1", 5),
    (".byte 1\n.subsection 1\n.long 1\n.subsection 0", 1),
    (".byte 1\n.section .rodata,\"aG\",@progbits,g,comdat\n.long 1\n.rodata", 1),
    ("1: .long 1\n1: .fill .-1b+2\n.rept .-a\n.byte 0\n.endr", 12),
    (
        ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.amdhsa_accum_offset 4\n.end_amdhsa_kernel",
        64,
    ),
];

pub fn wrap_in_labels(statements: &str) -> String {
    format!("before = b-a\n.rodata\na:\n{statements}\nb:\nafter = .-a\n")
}

#[track_caller]
fn evaluate_distance(text: &str, expression: &str) -> Option<i64> {
    let evaluation =
        asm::evaluate(Some(&Source::text("k.s", text)), &[expression], None, &create_asm_options("gfx90a"));
    assert!(!evaluation.diagnostics.has_errors(), "{}", evaluation.diagnostics);
    evaluation.results().next().unwrap().unwrap().known()
}

#[test]
fn data_directives_have_known_sizes() {
    for &(statements, bytes) in SIZED_STATEMENTS {
        assert_eq!(
            ["before", "after"].map(|name| evaluate_distance(&wrap_in_labels(statements), name)),
            [Some(bytes); 2],
            "{statements}"
        );
    }
    let directory = TestDirectory::with_files(&[
        ("k.s", &wrap_in_labels(".incbin \"d.bin\"\n.incbin \"d.bin\", 1, 2")),
        ("d.bin", "12345"),
    ]);
    assert_eq!(directory.run_mcexpr("eval --in k.s b-a").assert_success().stdout, "7\n");
}

#[test]
fn layout_dependent_distance_is_unknown() {
    for text in [
        "a: s_future 0\nb:\n",
        "a:\n.data\nb:\n",
        "a:\n.subsection 1\nb:\n",
        "a: .fill b-a\nb:\n",
        "s_future 0\na: .byte 1\n.p2align 3\nb:\n",
        "l: s_future 0\na:\n.if .-l\n.long 1\n.endif\nb:\n",
        ".bss\na:\n.text\n.lcomm c, 4\n.bss\nb:\n",
    ] {
        assert_eq!(evaluate_distance(text, "b-a"), None, "{text}");
    }
    // Instruction sizes are multiples of 4, and an alignment directive establishes a known offset.
    assert_eq!(evaluate_distance("s_future 0\na: .byte 1\n.p2align 2\nb:\n", "b-a"), Some(4));
    assert_eq!(evaluate_distance("s_future 0\n.p2align 6\na: .byte 1\n.p2align 5\nb:\n", "b-a"), Some(32));
}

#[test]
fn an_unknown_distance_has_no_meaningless_range() {
    let note = run_with_stdin("eval --in - (b-a)/4", "a:\n.data\nb:\n").stderr;
    assert_eq!(note, "note: expression 1 depends on code layout\n");
}

#[test]
fn resolve_keeps_a_distance_used_by_an_instruction() {
    let text = "a: .long 0\nb:\nnamed = b-a\nother = b-a\ns_mov_b32 s0, named\n.long .-b, b-a\n";
    assert_eq!(
        run_with_stdin("resolve -", text).assert_success().stdout,
        text.replace("r = b-a", "r = 4").replace(", b-a", ", 4")
    );
}

#[test]
fn invalid_location_counter_changes_are_errors() {
    for (text, message) in [
        (".long 0, 0\n. = 4\n", "backwards, by 4"),
        (".long 0\n.org .-1\n", "backwards, by 1"),
        (". = nowhere\n", "waits for nowhere"),
        (".set ., 4\n", "cannot be a symbol"),
        (".:\n", "cannot be a symbol"),
        (".balign 3\n", "a power of two"),
    ] {
        run_with_stdin("symbols -", text).assert_error(message);
    }
}
