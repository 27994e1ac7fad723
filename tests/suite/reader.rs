//! Statements, macros, conditionals and includes. The `llvm_mc` module also runs [`PROGRAMS`] through llvm-mc.

use crate::support::{TestDirectory, read_data_file, run_mcexpr, run_with_stdin};

/// Programs for gfx90a, each with the symbol values from llvm-mc-22.
pub const PROGRAMS: &[(&str, &str)] = &[
    ("a=b+1\nb=2\nb=3\nc=a\nd=b", "a=3 b=3 c=3 d=3"),
    ("a=u\na=a+1\nu=4", "a=5 u=4"),
    (".SET a,1\n.Equ b,2\n.equiv c,a+b", "a=1 b=2 c=3"),
    ("l: m: c=4 ; c=5\n  # c=6\n// c=7\nd=1 /* a\n b */ +2\n1: e=';'", "c=4 d=3 e=59"),
    ("\ts_nop 0\n\tx = 1\n\ts_nop 0\n\tl1:1: y = 2\n\ts_nop 0 /*\n\tx = 5\n\tz=*/\n.ascii \"/*\"\nw=3", "x=1 y=2 w=3"),
    (".set \"a b\", 1\n\"c;d\" = 2\n$h = \"a b\"+3", "\"a b\"=1 \"c;d\"=2 $h=4"),
    ("x=0\n.rept 3\nx=x+\\+\n.endr\n.irp a,1,2 3\nx=x*10+\\a\n.endr\n.irpc a,12\ny\\a=\\@\n.endr", "x=3123 y1=0 y2=0"),
    ("x=0\n.irp a,\nx=x+1\n.endr\ny=0\n.irp a,1,,2,\ny=y+1\n.endr\nz=0\n.irpc a,\"1 2\"\nz=z+1\n.endr", "x=0 y=3 z=3"),
    (".macro m a b=5 c:vararg\nx=\\a\ny=\\b\nz=max(\\c)\n.endm\nm 1 + 2 (3 + 4) 5,6", "x=3 y=7 z=6"),
    (".macro .m a:req, b=2\nv\\a\\()_=\\b\n.endm\n.m b=7, a=1\n.m 2,\n.m \"3\" 4", "v1_=7 v2_=2 v3_=4"),
    (".macro f n\n.if \\n==0\n.exitm\n.endif\nr=r*\\n\nf (\\n-1)\n.endm\nr=1\nf 5", "r=120"),
    (".macro .if a\nx=7\n.endm\n.macro .else\nx=9\n.endm\n.if 1\nx=1\n.else\nx=2\n.endif", "x=1"),
    (".macro outer n\n.macro inner\nx=\\n\n.endm\n.endm\nouter 1\n.purgem inner\nouter 2\ninner", "x=2"),
    (
        ".altmacro\n.macro m a, b\nv&a=b\nw\\a=a&0\n.endm\nn=3\n.macro k a, b\nw\\a=a&0+b\n.endm\nk %n+1, <1 + 1>",
        "n=3 w4=42",
    ),
    (".macro v_add_f32 a:vararg\nx=1\n.endm\n\tv_add_f32 v0, v1, v2\nv_add_f32 = 2", "x=1 v_add_f32=2"),
    ("x=1\n.set x, UNDEF\n.ifdef x\ny=1\n.else\ny=2\n.endif\nx=3\nl:\n.ifdef l\nz=1\n.endif", "x=3 y=2 z=1"),
    (
        ".ifc a b,a b\nx=1\n.endif\n.ifc \"a\",a\ny=1\n.endif\n.ifeqs \"a\",\"a\"\nz=1\n.endif\n.ifb\nw=1\n.endif",
        "x=1 z=1 w=1",
    ),
    (".if 0\n.macro a\n.if nonsense(\n.endif\n.elseif 1\nx=1\n.else\nx=2\n.endif\n.end\nx=3", "x=1"),
    ("x=.amdgcn.gfx_generation_number*100+.amdgcn.gfx_generation_stepping\ny=UC_VERSION_GFX12", "x=910 y=9"),
    (
        "b=5\nv_mov_b32 v[b+2], s[3]\ns_load_dwordx4 s[8:11], [s12,s13], 0\nx=.amdgcn.next_free_vgpr\ny=.amdgcn.next_free_sgpr\n\
         v_accvgpr_write_b32 acc30, v0\nv_add_f32 v0, -|v11|, v1\nz=.amdgcn.next_free_vgpr",
        "b=5 x=8 y=14 z=12",
    ),
    ("x=0\n.rept 3\n.set x, x+1\n.equ \"y\", x*2\n     z = y\n.endr", "x=3 y=6 z=6"),
    (".section .foo,#alloc\nx=1/0\nx=2\nl:\na=l+8\nd=a-l\na=0", "x=2 a=0 d=8"),
];

/// Returns the symbols of `program` as `name=value`, separated by spaces.
pub fn format_symbols(program: &str) -> String {
    run_with_stdin("symbols - --mcpu gfx90a", program)
        .assert_success()
        .stdout
        .replace(" = ", "=")
        .lines()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn program_symbols_match_llvm_mc() {
    PROGRAMS.iter().for_each(|(program, expected)| assert_eq!(format_symbols(program), *expected, "{program}"));
}

/// llvm-mc also rejects each of these programs.
#[test]
fn cached_body_lines_are_validated_on_each_expansion() {
    for (program, error) in [
        (".rept 2\n.equiv x, 1\n.endr", "`x` is already defined"),
        (".rept 1\n     x = 1\n.set x = 1\n.endr", "expected a comma"),
        ("d=2\n.rept 3\nx = 6/d\nd = d-1\n.endr", "division by zero"),
    ] {
        run_with_stdin("symbols -", program).assert_error(error);
    }
}

#[test]
fn metadata_can_end_at_the_column_of_its_arguments() {
    let start = ".amdgpu_metadata\namdhsa.kernels:\n  - .name: k\n    .args:\n";
    for (indent, end_directive) in (0..70).zip([".end_amdgpu_metadata", ".END_AMDGPU_METADATA"].into_iter().cycle()) {
        let (arguments, rest) = ("      - .size: 4\n".repeat(4), "        x = x+1\n".repeat(9));
        assert_eq!(
            format_symbols(&format!("x=0\n{start}{arguments}      {:indent$}{end_directive}\n{rest}", "")),
            "x=9"
        );
    }
}

#[test]
fn closing_directives_are_case_insensitive() {
    assert_eq!(format_symbols(".MACRO m\n.REPT 2\nx=x+1\n.ENDR\n.ENDM\nx=0\nm"), "x=2");
}

#[test]
fn line_endings_and_encoding_do_not_change_the_report() {
    let clean = read_data_file("compiled/llvm24-gfx942.s");
    let expected = run_with_stdin("report - --format json", &clean).assert_success().stdout;
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).encode_utf16().flat_map(to_bytes).collect()
    };
    let variants: [Vec<u8>; 7] = [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}{clean}").into(),
        clean.trim_end().into(),
        clean.replace("; %bb.0:", "; caf\0").bytes().map(|byte| if byte == 0 { 0xe9 } else { byte }).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(run_with_stdin("report - --format json", variant).stdout, expected, "variant {index}");
    }
}

#[test]
fn lines_are_counted_across_skipped_instructions_and_buffers() {
    let program = format!(
        "{}/* a\nb */\n{}x = 1+\n",
        "\tv_mov_b32 v0, v1\n".repeat(20_000),
        "\ts_load_dword s0, s[0:1], 0\r\n".repeat(9_997)
    );
    run_with_stdin("symbols -", program).assert_error("<stdin>:30000:7");
}

#[test]
fn includes_are_searched_for_and_shown_in_errors() {
    let files = [
        ("main.s", ".include \"a.inc\"\nm 2\n.include \"b.inc\"\n"),
        ("lib/a.inc", ".macro m n\nx = 8/\\n\n.endm\n"),
        ("b.inc", "m 0\n"),
    ];
    let directory = TestDirectory::with_files(&files);
    directory.run_mcexpr("symbols main.s").assert_error("add the file's directory to the include search path with -I");
    let stderr = directory.run_mcexpr("symbols main.s -Ilib").assert_error("division by zero").stderr;
    assert!(["lib/a.inc:2", "b.inc:1: m 0", "main.s:3"].iter().all(|part| stderr.contains(part)), "{stderr}");
}

#[test]
fn indeterminate_condition_affects_only_the_symbols_it_assigns() {
    let program = "a=1\nb=1\n.macro m\nc=2\n.endm\n.if WIDE\nb=2\n.error \"maybe\"\n.else\nm\n.endif\nd=a+1\ne=b";
    let result = run_with_stdin("symbols - --format json", program).assert_error("-D WIDE=VALUE").parse_json();
    let values: Vec<_> = result["symbols"].as_array().unwrap().iter().map(|symbol| symbol["value"].as_i64()).collect();
    assert_eq!((values, result["errors"].as_array().unwrap().len()), (vec![Some(1), None, None, Some(2), None], 1));
    assert_eq!(
        run_with_stdin("symbols - -D WIDE=0", program).assert_success().stdout,
        "a = 1\nb = 1\nc = 2\nd = 2\ne = 1\n"
    );
}

#[test]
fn condition_on_addresses_is_not_an_error() {
    let program = "s:\ns_nop 0\ne:\n.if e-s > 2\nbig=1\n.endif\nx=1";
    assert_eq!(
        run_with_stdin("symbols -", program).assert_success().stdout,
        "big = big ; depends on code layout\nx = 1\n"
    );
}

#[test]
fn the_preprocessor_is_only_expected_in_capital_s_files() {
    let text = "a=1\n# if this were C\nb=2\n";
    let directory = TestDirectory::with_files(&[("k.S", text), ("comment.s", text)]);
    assert_eq!(directory.run_mcexpr("symbols comment.s").assert_success().stdout, "a = 1\nb = 2\n");
    assert!(directory.run_mcexpr("symbols k.S").assert_error("preprocess first").stdout.starts_with("a = 1\nb = ?"));
}

#[test]
fn the_gpu_may_be_named_after_it_is_needed() {
    let program = ".if .amdgcn.gfx_generation_number == 9\nx = totalnumvgprs(4, 1)\n.endif\n.amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"";
    assert_eq!(run_with_stdin("symbols -", program).assert_success().stdout, "x = 8\n");
    run_with_stdin("symbols - --mcpu gfx900", program)
        .assert_error("target gfx90a conflicts with the previously specified target gfx900");
}

#[test]
fn legacy_register_counters_reset_at_each_kernel() {
    let program = ".amdgpu_hsa_kernel a\nv_mov_b32 v9, s4\nx=.kernel.vgpr_count\n.amdgpu_hsa_kernel b\nv_mov_b32 v1, 0\ny=.kernel.vgpr_count\nz=.option.machine_version_major";
    assert_eq!(
        run_with_stdin("symbols - -mcpu=fiji -triple=amdgcn--", program).assert_success().stdout,
        "x = 10\ny = 2\nz = 8\n"
    );
}

#[test]
fn symbol_lookup_falls_back_to_alternative_names() {
    let program =
        ".set .L_ZN2ns4leafEi.num_vgpr, max(4, amdgpu.max_num_vgpr)\n.set amdgpu.max_num_vgpr, 9\nv_mov_b32 v6, 0";
    let eval = |arguments: &str| run_with_stdin(&format!("eval --in - {arguments}"), program);
    assert_eq!(
        eval("_ZN2ns4leafEi.num_vgpr '\"ns::leaf(int).num_vgpr\"' amdgcn.max_num_vgpr .amdgcn.next_free_vgpr").stdout,
        "9\n9\n9\n7\n"
    );
    assert_eq!(eval("_ZN2ns4leafEi.num_vgpr --bind amdgcn.max_num_vgpr=20").stdout, "20\n");
    assert_eq!(eval("_ZN2ns4leafEi.num_vgpr --bind ns::leaf.num_vgpr=2").stdout, "2\n");
    let caller = run_with_stdin(
        "eval --in - k.num_vgpr f.num_vgpr --bind f.num_vgpr=50",
        ".Lf.num_vgpr = 1\n.Lk.num_vgpr = max(8, .Lf.num_vgpr)",
    );
    assert_eq!(caller.stdout, "50\n50\n");
    eval("1 --bind amdgpu.max_num_vpgr=1").assert_error("did you mean `amdgpu.max_num_vgpr`");
    assert_eq!(run_mcexpr("eval .Lk.num_vgpr+1 --bind k.num_vgpr=4").assert_success().stdout, "5\n");
}

/// The input is long enough to start the second thread, and repetitive enough for the splitter's fast paths.
#[test]
fn a_long_file_keeps_each_statement_and_line_number() {
    const FRAGMENTS: [(&str, usize); 9] = [
        ("\ts_mov_b64 s[0:1], exec\n\tv_add_u32 v0, 1, v0\n", 0),
        ("\t.set counted, counted+1\n; a comment between two\n\t.set counted, counted+1\n", 2),
        ("\tcounted = counted+1\n", 1),
        ("\ts_nop 0\r\n\ts_nop 1\rcounted = counted+1\r\n", 1),
        ("                    ; aligned\n\n", 0),
        ("                 \n", 0),
        ("\ts_nop 0\n\t.p2align 2\n\t.text\n", 0),
        ("/*    \n\n       */\n", 0),
        ("\ts_nop 0 /* counted = 0\n.set counted, 0 */\n", 0),
    ];
    for (seed, fragment_count) in [(1, 7), (2, 9)] {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut text, mut count, mut error_lines) = (String::from("s_nop 0\ncounted = 0\n"), 0, Vec::new());
        for index in 0..100_000 {
            let (fragment, assignments) = FRAGMENTS[rng.usize(..fragment_count)];
            text += fragment;
            count += assignments;
            if index % 9_999 == 0 {
                text += ".error \"a marker\"\n";
                error_lines.push(text.replace("\r\n", "\n").matches(['\n', '\r']).count());
            }
        }
        let result = run_with_stdin("symbols - --format json", text).parse_json();
        let lines: Vec<_> = result["errors"].as_array().unwrap().iter().map(|error| error["line"].clone()).collect();
        assert_eq!(result["symbols"][0]["value"], count);
        assert_eq!(lines, error_lines);
    }
}
