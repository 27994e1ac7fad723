//! Very large and malformed inputs produce a result or a short error with a location.

use std::fmt::Write;

use mcexpr::asm::Source;
use mcexpr::kernel::{self, Options};

use crate::support::{
    self, TestDirectory, build_command, get_data_directory, read_data_file, run_command, run_report, run_with_stdin,
};

const MILLION: usize = 1_000_000;

fn generate_lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).fold(String::new(), |mut text, index| {
        let _ = writeln!(text, "{}", line(index));
        text
    })
}

#[test]
fn chain_of_a_million_symbols_resolves() {
    let chain = generate_lines(MILLION, |index| format!("s{index} = s{}+1", index + 1));
    assert_eq!(run_with_stdin("eval s0 --in -", format!("{chain}s{MILLION} = 0")).stdout, "1000000\n");
    let unresolved = run_with_stdin("eval s0 --in -", chain);
    assert!(
        unresolved.status == 1 && unresolved.stdout.len() < 100 && unresolved.stderr.contains("s1000000"),
        "{}",
        unresolved.stderr
    );
}

#[test]
fn expressions_with_a_million_nodes_evaluate() {
    let nested = |open: &str, middle: &str| format!("{}{middle}{}", open.repeat(MILLION), ")".repeat(MILLION));
    assert_eq!(run_with_stdin("eval", nested("(", "7")).stdout, "7\n");
    assert_eq!(run_with_stdin("eval", nested("max(1, ", "x")).stdout, "max(1, x)\n");
    assert_eq!(run_with_stdin("eval", format!("x{}", "+1".repeat(MILLION))).stdout, "x+1000000\n");
    assert_eq!(run_with_stdin("eval", format!("or({}2)", "1, ".repeat(MILLION))).stdout, "3\n");
    let deep = nested("-(1*", "x");
    assert!(run_with_stdin("print", &deep).stdout.trim_end() == deep);
    assert!(run_with_stdin("print --tree", &deep).assert_success().stdout.len() < 2 * deep.len());
    run_with_stdin("eval", "(".repeat(MILLION)).assert_error("expected a number");
}

/// Each line would take hours if parsing restarted at every token.
#[test]
fn lines_with_a_million_tokens_parse_in_linear_time() {
    let (quotes, signs) = ("\\\"".repeat(MILLION), "- ".repeat(MILLION));
    run_with_stdin("symbols -", format!(".irp x, {quotes}\n.endr")).assert_error("expected a string");
    run_with_stdin("symbols -", format!(".ifc {quotes},a\n.endif")).assert_error("expected a comma");
    let inlined = format!(".file 1 \"a.c\"\n.loc 1 2 3 ; a.c:1:1{}", " @[ a.c:1:2".repeat(MILLION));
    for line in [format!("v_mov_b32 v0, {signs}1"), format!("v_mov_b32 v0, {quotes}"), inlined] {
        let code = format!("{line}\nv_mov_b32 v2, 0");
        assert_eq!(
            run_report(
                "-",
                &support::format_kernel("k", "gfx900", &code, &["next_free_vgpr 8", "next_free_sgpr 8"], "")
            )[0]["vgprs"],
            3
        );
    }
}

#[test]
fn repeatedly_assigned_resource_symbol_resolves() {
    let assignments = generate_lines(200_000, |index| {
        format!(".set g{index}.num_vgpr, 2\n.set k.num_vgpr, max(1, g{index}.num_vgpr)")
    });
    let text = support::format_kernel("k", "gfx900", "v_mov_b32 v1, 0", &["next_free_vgpr 8", "next_free_sgpr 8"], "")
        + &assignments;
    assert_eq!(run_report("-", &text)[0]["vgprs"], 2);
}

#[test]
fn spill_size_overflow_does_not_panic() {
    let store = format!("buffer_store_dword v0, off, s[0:3], s32 ; {}-byte Folded Spill\n", i64::MAX - 8);
    let code = store.repeat(5) + "s_endpgm";
    run_with_stdin(
        "report -",
        support::format_kernel("k", "gfx900", &code, &["next_free_vgpr 8", "next_free_sgpr 40"], ""),
    )
    .assert_success();
}

#[test]
fn messages_stay_short() {
    let cycle = run_with_stdin(
        "eval s0 --in -",
        generate_lines(100_000, |index| format!("s{index} = s{}", (index + 1) % 100_000)),
    );
    assert!(cycle.assert_error("through 100000 definitions").stderr.lines().count() < 120);
    for line in ["x = 1+", ".nonsense", ".long 1/0"] {
        let errors = run_with_stdin("resolve - -o /dev/null", generate_lines(MILLION, |_| line.to_owned()));
        assert!(errors.assert_error("and 999900 more errors").stderr.len() < 40_000);
    }
    let long = run_with_stdin("eval", format!("{0}1/0{0}0", "+1".repeat(10_000))).assert_error("<stdin>:1:20002");
    assert!(long.stderr.len() < 1000);
}

#[test]
fn unbounded_expansion_hits_a_limit() {
    let recursion = run_with_stdin("symbols -", "n = 0\n.macro m\nn = n+1\nm\nm\n.endm\nm\nafter = 1")
        .assert_error("deeper than the limit");
    assert!(recursion.stdout.starts_with("n = ?") && recursion.stdout.ends_with("after = 1\n"));
    run_with_stdin("symbols -", ".rept 1<<62\nx = 1\n.endr").assert_error("expansion is past the limit");
    run_with_stdin("symbols -", ".rept 99999\n.rept 99999\ns_nop 0\n.endr\n.endr")
        .assert_error("expansion is past the limit");
    run_with_stdin("symbols -", ".macro m a:vararg\nm \\a\\a\n.endm\nm x")
        .assert_error("line is longer than the limit");
    run_with_stdin("symbols -", vec![b'a'; 100 << 20]).assert_error("line is longer than the limit");
    let parameters = generate_lines(5000, |index| format!("p{index}")).replace('\n', " ");
    run_with_stdin("symbols -", format!(".macro m {parameters}\n.endm")).assert_error("limited to 4096 parameters");
    assert_eq!(run_with_stdin("symbols -", ".rept 1<<62\n.endr\nx = 1").assert_success().stdout, "x = 1\n");
    // Two files, so that they are read on worker threads, whose stacks are smaller.
    let directory = TestDirectory::with_files(&[
        ("a.s", ".include \"a.s\"\n.include \"a.s\"\n"),
        ("b.s", ".macro m\n.rept 1\nm\n.endr\n.endm\nm"),
    ]);
    assert_eq!(
        directory.run_mcexpr("check a.s b.s").assert_error("a.s:1").stderr.matches("deeper than the limit").count(),
        3
    );
}

#[test]
fn random_bytes_are_rejected() {
    let mut rng = fastrand::Rng::with_seed(7);
    run_with_stdin("report -", (0..100_000).map(|_| rng.u8(..)).collect::<Vec<_>>()).assert_error("binary file");
    run_with_stdin("report -", (0..100_000).map(|_| rng.u8(1..)).collect::<Vec<_>>()).assert_error("<stdin>:");
}

#[test]
fn truncated_kernel_is_an_error_and_never_underreported() {
    for file in ["compiled/llvm24-gfx942.s", "compiled/llvm19-gfx803.s", "compiled/llvm22-gfx900-mesa.s"] {
        let text = read_data_file(file);
        let report = |end: usize| kernel::report(&[Source::text("cut.s", &text[..end]).into()], &Options::default());
        let complete = serde_json::to_value(report(text.len()).value).unwrap();
        for end in (text.find("; -- Begin function").unwrap() + 99..text.find(".note.GNU-stack").unwrap()).step_by(83) {
            let result = report(end);
            assert!(result.diagnostics.has_errors(), "{file} cut at {end}");
            for (row, expected) in
                serde_json::to_value(result.value).unwrap().as_array().unwrap().iter().zip(complete.as_array().unwrap())
            {
                for key in [
                    "vgprs",
                    "agprs",
                    "total_vgprs",
                    "sgprs",
                    "allocated_vgprs",
                    "allocated_sgprs",
                    "scratch",
                    "lds",
                    "occupancy",
                ] {
                    assert!(row[key].is_null() || row[key] == expected[key], "{key} in {file} cut at {end}: {row}");
                }
            }
        }
    }
    let text = read_data_file("compiled/llvm24-gfx942.s");
    run_with_stdin("report -", &text[..text.len() - 200]).assert_error("has no `.end_amdgpu_metadata`");
}

#[test]
fn truncated_number_is_unknown() {
    let text = read_data_file("compiled/llvm22-gfx950.s");
    let end = text.find("_fixed_size 13112").unwrap() + "_fixed_size 1".len();
    let report = support::load_program(&text[..end], &Options::default()).report().value;
    assert_eq!(report.kernels.last().unwrap().lds, None);
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let name = "\"a\x1b[31m\u{9b}b\"";
    let input =
        crate::support::format_kernel(name, "gfx900", "v_mov_b32 v9, 0", &["next_free_vgpr 1", "next_free_sgpr 1"], "")
            + &format!("\"x\x1b\" = {name}+\"u\x1b\"\ny = \x1b");
    for command in [
        "symbols -",
        "symbols - --format json",
        "symbols - --format csv",
        "report -",
        "report - --format json",
        "check -",
        "explain - x\x1b",
    ] {
        let output = run_with_stdin(command, &input);
        assert!(
            !output.stdout.is_empty() && !(output.stdout + &output.stderr).contains(['\x1b', '\u{9b}']),
            "{command}"
        );
    }
}

#[test]
fn closed_pipe_is_silent_and_keeps_the_exit_status() {
    // The error or unknown value occurs long after the first failed write.
    let list = format!("{}x", "1\n".repeat(100_000));
    for (line, status) in [("sweep x --over x=1..100000", 0), ("eval", 1), ("sweep x+1/x --over x=-100000..0", 2)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut closed = build_command(&get_data_directory(), line);
        closed.stdout(writer);
        let output = run_command(closed, list.as_bytes());
        assert!(output.status == status && !output.stderr.contains("pipe"), "{line}: {}", output.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    run_with_stdin("resolve - -o /dev/full", "a = 1").assert_error("No space left");
    let mut full = build_command(&get_data_directory(), "report triton --format csv");
    full.stdout(std::fs::File::create("/dev/full").unwrap());
    run_command(full, b"").assert_error("cannot write the output");
}

#[cfg(unix)]
#[test]
fn symlink_loops_do_not_affect_other_files() {
    let directory = TestDirectory::with_files(&[("k.s", &read_data_file("cases/extern_call.s"))]);
    std::os::unix::fs::symlink(".", directory.path("loop")).unwrap();
    assert_eq!(
        directory.run_mcexpr("report . --format json").assert_success().parse_json()["kernels"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    std::os::unix::fs::symlink("self.s", directory.path("self.s")).unwrap();
    assert_eq!(
        directory.run_mcexpr("report . --format json").assert_error("self.s").parse_json()["kernels"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}
