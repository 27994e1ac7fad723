//! `resolve` changes expressions, and nothing else.

use std::fs;

use crate::support::{TestDirectory, format_kernel, read_data_file, run_mcexpr, run_report, run_with_stdin};

#[track_caller]
fn assert_resolves_to(arguments: &str, input: &str, expected: &str) {
    assert_eq!(run_with_stdin(&format!("resolve - {arguments}"), input).assert_success().stdout, expected);
}

#[test]
fn only_known_expressions_change() {
    assert_resolves_to(
        "",
        ".set a, b*2 ; why\n.long a+1 , 0x10, ext, -1\nb = 0x4\nl: .quad l-a",
        ".set a, 8 ; why\n.long 9 , 0x10, ext, -1\nb = 0x4\nl: .quad l-a",
    );
    let repeated = "n = 0\n.rept 2\nn = n+1\n.endr\n.macro m\n.long n+1\n.endm\nm\n.if 0\n.long 1+1\n.endif\n";
    assert_resolves_to("", repeated, repeated);
}

#[test]
fn untouched_bytes_and_line_ends_are_kept() {
    let resolved =
        run_with_stdin("resolve -", b"\xef\xbb\xbfa = 1+1 ; caf\xe9\r\n/* x\r\ny */ b = a\r\n.long b").stdout_bytes;
    assert_eq!(resolved, b"\xef\xbb\xbfa = 2 ; caf\xe9\r\n/* x\r\ny */ b = 2\r\n.long 2");
    let utf16: Vec<u8> = "\u{feff}a = 1+1 ; é\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run_with_stdin("resolve -", utf16).stdout, "a = 2 ; é\n");
}

#[test]
fn forward_reference_that_determines_an_encoding_is_kept() {
    // An operand that is unknown at its line is encoded as a literal, and a known small one inline.
    let program = "\ts_nop 0\na = c\nc = b+1\n\ts_nop 0\n\tv_mov_b32 v0, a\nb = 2\n";
    assert_resolves_to("", &format!("{program}.long a\n"), &format!("{program}.long 3\n"));
    let tested = "a = b\n.ifdef a\n.long 1\n.endif\nb = 2\n";
    assert_resolves_to("", tested, tested);
}

#[test]
fn bindings_are_substituted_in_the_output() {
    assert_resolves_to("--bind a=7 --bind u=2", "a = 1\n.long a, ext+u\n", "a = 7\n.long 7, ext+2\n");
}

#[test]
fn a_masked_label_difference_is_a_number() {
    let resolved = run_mcexpr("resolve compiled/llvm24-gfx1250.s").assert_success().stdout;
    let values = |field| resolved.lines().filter_map(move |line| line.trim().strip_prefix(field)).collect::<Vec<_>>();
    assert_eq!(values(".amdhsa_named_barrier_count "), ["0"; 6]);
    // In units of 128 bytes, rounded up.
    let code_sizes =
        run_report("compiled/llvm24-gfx1250.s", "").into_iter().map(|kernel| kernel["code_bytes"].as_u64());
    let expected = code_sizes.map(|bytes| bytes.unwrap().div_ceil(128).to_string());
    assert_eq!(values(".amdhsa_inst_pref_size "), Vec::from_iter(expected));
}

#[test]
fn resolving_changes_no_metric() {
    for file in ["compiled/llvm20-gfx90a.s", "compiled/llvm22-gfx900-mesa.s", "hip/bundle.s"] {
        let resolved = run_mcexpr(&format!("resolve {file}")).assert_success().stdout;
        assert!(!resolved.contains("max("), "{file}");
        for command in ["symbols -", "report - --format csv"] {
            assert_eq!(
                run_with_stdin(command, &resolved).stdout,
                run_with_stdin(command, read_data_file(file)).stdout,
                "{file}"
            );
        }
    }
}

#[test]
fn out_of_range_value_keeps_its_expression() {
    let input =
        format_kernel("k", "gfx900", ".byte 255+1, 2*2", &["next_free_vgpr n", "next_free_sgpr 4*4"], "") + "n = 257\n";
    let output = run_with_stdin("resolve -", &input)
        .assert_error("`.amdhsa_next_free_vgpr` is 257")
        .assert_error("`.byte` is 256")
        .stdout;
    assert_eq!(output, input.replace("4*4", "16").replace("2*2", "4"));
}

#[test]
fn files_are_replaced_atomically() {
    let directory =
        TestDirectory::with_files(&[("good.s", "a = 1+1\n"), ("bad.s", "a = 1+1\nb = 1/0\n"), ("out.s", "old")]);
    directory.run_mcexpr("resolve bad.s -o out.s").assert_error("out.s was not written");
    directory.run_mcexpr("resolve bad.s --in-place").assert_error("division by zero");
    directory.run_mcexpr("resolve good.s -o missing/out.s").assert_error("missing/out.s");
    directory.run_mcexpr("resolve good.s --in-place").assert_success();
    let contents = ["good.s", "bad.s", "out.s"].map(|name| fs::read_to_string(directory.path(name)).unwrap());
    assert_eq!(contents, ["a = 2\n", "a = 1+1\nb = 1/0\n", "old"]);
    assert_eq!(fs::read_dir(directory.path("")).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn in_place_preserves_symlinks_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let directory = TestDirectory::with_files(&[("real.s", "a = 1+1\n")]);
    symlink("real.s", directory.path("link.s")).unwrap();
    fs::set_permissions(directory.path("real.s"), fs::Permissions::from_mode(0o640)).unwrap();
    directory.run_mcexpr("resolve link.s --in-place").assert_success();
    assert!(directory.path("link.s").is_symlink());
    assert_eq!(fs::read_to_string(directory.path("real.s")).unwrap(), "a = 2\n");
    assert_eq!(fs::metadata(directory.path("real.s")).unwrap().permissions().mode() & 0o777, 0o640);
}
