//! `eval --at`, and instruction operands as queries.

use fastrand::Rng;
use mcexpr::asm::{self, Options, Source, UnreachedLine};
use serde_json::json;

use super::evaluate_at_line;
use crate::generate::generate_macro_program;
use crate::llvm_mc::evaluate_with_mcexpr;
use crate::support::{TestDirectory, assert_fields, run_mcexpr, run_with_stdin};

#[test]
fn line_is_evaluated_with_the_preceding_assignments() {
    let text = "n = 1\nn = n+1\n\n/* a\nb */\nsum = n+later\nn = UNDEF\nlater = 5\ns_endpgm\n";
    let values: Vec<_> = (1..=8).flat_map(|line| evaluate_at_line(text, line, "n")).collect();
    assert_eq!(values, [None, Some(1), Some(2), Some(2), Some(2), Some(2), Some(2), None]);
    assert_eq!([evaluate_at_line(text, 8, "sum"), evaluate_at_line(text, 9, "sum")], [[None], [Some(7)]]);
    assert_eq!(evaluate_at_line("t: .long 1, 2\n.byte 3\n", 2, ".-t"), [Some(8)]);
    assert_eq!(evaluate_at_line("v_mov_b32 v3, 0\nv_mov_b32 v9, 0\n", 2, ".amdgcn.next_free_vgpr"), [Some(4)]);
    assert_eq!(evaluate_at_line(".set .Lk.num_vgpr, 7\ns_nop 0\n", 2, "k.num_vgpr"), [Some(7)]);
}

#[test]
fn included_macro_line_has_a_result_per_call() {
    let directory = TestDirectory::with_files(&[
        ("k.s", ".include \"lib/m.inc\"\nt = 8\nstep\n.rept 2\nstep\n.endr\n"),
        ("lib/m.inc", ".macro step\r\nv_mov_b32 v[t+1], 0\r\n\r\nt = t+2\r\n.endm\r\n"),
    ]);
    for at in ["m.inc:2", "lib/m.inc:3", "./lib/../lib/m.inc:4"] {
        let json = directory
            .run_mcexpr(&format!("eval --in k.s --at {at} v[t+1] --format json"))
            .assert_success()
            .parse_json();
        let results = json["results"].as_array().unwrap();
        assert_eq!(results.iter().map(|result| &result["expr"]).collect::<Vec<_>>(), ["v9", "v11", "v13"]);
        assert_fields(
            &results[2],
            json!({"value": 13, "trail": [{"file": "k.s", "line": 5}, {"file": "k.s", "line": 4}]}),
        );
    }
    let csv = directory.run_mcexpr("eval --in k.s --at k.s:3 s[t:t+3] --format csv").assert_success().stdout;
    assert_eq!(csv, "value,expr,unbound,min,max,error,file,line,trail\n8,s[8:11],,8,8,,k.s,3,\n");
}

#[test]
fn macro_parameters_expand_to_the_arguments_of_each_call() {
    let text = "t = 8\n.macro inner a\ns_nop 0\n.endm\n.macro outer a, b=1\n.irp i, 10, 20\n.rept 1\ninner 5\n\
                .endr\n.endr\n.endm\nouter t\nouter t+t, 2\n";
    let values = |line, query| evaluate_at_line(text, line, query).into_iter().flatten().collect::<Vec<_>>();
    // As in macro expansion, an argument is substituted without parentheses.
    assert_eq!(values(8, r"v[2*\a + \b + \i]"), [27, 37, 36, 46]);
    assert_eq!(values(6, r"\b\()0"), [10, 20]);
    assert_eq!(values(3, r"\a"), [5; 4]);
    assert_eq!(evaluate_at_line(".altmacro\nn = 1\n.macro m n\ns_nop 0\n.endm\nm 4\n", 4, "n+1"), [Some(5)]);
    // A caller's parameters are not visible in the macros that it calls.
    for (line, query, message) in [(3, r"\b", r"`\b` is no"), (1, r"\a", r"`\a` is no"), (3, r"\a+", "`5+` is no")] {
        let run = run_with_stdin(&format!("eval --in - --at {line} -- '{query}'"), text);
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(message), "{}", run.stderr);
    }
}

#[test]
fn instruction_operands_are_evaluated() {
    for (query, expected) in [
        ("v[t+1]", "v9"),
        ("-|v[t]|", "-|v8|"),
        ("s[t:t+3], a[t]", "s[8:11], a8"),
        ("offset:t*4", "offset:32"),
        ("lgkmcnt(t-1)", "lgkmcnt(7)"),
        ("v[4:5]", "v[4:5]"),
        ("ds_read_b32 v[t], v0 offset:0x10+t // load", "ds_read_b32 v8, v0 offset:24"),
    ] {
        for at in ["", "--at 2"] {
            let run =
                run_with_stdin(&format!("eval --in - {at} -- '{query}'"), "t = 8\nv1 = 3\ns_nop 0\n").assert_success();
            assert_eq!(run.stdout.trim(), expected);
        }
    }
    assert_eq!(run_with_stdin("eval --in - --at 2 v1 v2", "v1 = 3\ns_nop 0\n").assert_success().stdout, "3\nv2\n");
    let unknown = run_mcexpr("eval v[1+2:u]");
    assert!(unknown.status == 1 && unknown.stdout == "v[3:u]\n" && unknown.stderr.contains("waits for u"));
    for malformed in ["v[1", "v[1+]", "v[]", "nosuch(1)", "k.s:3"] {
        assert_eq!(run_mcexpr(&format!("eval {malformed}")).status, 2, "{malformed}");
    }
}

#[track_caller]
fn get_skip_reason(text: &str, at: &str) -> UnreachedLine {
    let evaluation =
        asm::evaluate_at(&Source::text("k.s", text), &at.parse().unwrap(), &["1"], None, &Options::default());
    assert!(evaluation.visits.is_empty());
    evaluation.diagnostics.iter().find_map(|error| error.kind.downcast_ref().cloned()).unwrap()
}

#[test]
fn unassembled_line_reports_the_reason() {
    let text = "n = 2\n.if n > 4\n.if 1\ns_nop 0\n.endif\n.elseif max(n, 1) == 2\nn = 9\n.else\ns_nop 0\n.endif\n";
    let reason = |at| match get_skip_reason(text, at) {
        UnreachedLine::LineSkipped(condition) => condition.to_string(),
        other => panic!("{other}"),
    };
    assert_eq!([reason("4"), reason("5")], ["`.if n > 4` at k.s:2 is false, with n = 2"; 2]);
    assert_eq!(reason("9"), "`.elseif max(n, 1) == 2` at k.s:6 is true, with n = 2");
    assert_eq!([6, 8, 10].map(|line| evaluate_at_line(text, line, "n")), [[Some(2)], [Some(9)], [Some(9)]]);

    for body in [".macro m\n\ns_nop 0\n.endm\n", ".rept 0\n\ns_nop 0\n.endr\n", ".macro m\n.exitm\ns_nop 0\n.endm\nm\n"]
    {
        assert!(matches!(get_skip_reason(body, "3"), UnreachedLine::LineNotRun(start) if start.line == 1), "{body}");
    }
    assert_eq!(get_skip_reason("s_nop 0\n.end\ns_nop 0\n", "3"), UnreachedLine::LinePastEnd(2));
    assert_eq!(get_skip_reason("s_nop 0\n", "other.s:1"), UnreachedLine::FileNotRead("other.s".to_owned()));
}

#[test]
fn invalid_queries_are_rejected() {
    run_mcexpr("eval 1 --at 3").assert_error("--in");
    run_mcexpr("eval 1 --in faults/light.s --at 0").assert_error("counted from 1");
    run_mcexpr("eval x=1 --in faults/light.s --at 3").assert_error("an assignment would change the file");
    run_with_stdin("eval 1/n --in - --at 2", "n = 0\ns_nop 0\n").assert_error("division by zero");
    let (source, queries) = (Source::text("k.s", ".rept 2000\ns_nop 0\n.endr\n"), ["1"; 1000]);
    let evaluation = asm::evaluate_at(&source, &2.into(), &queries, None, &Options::default());
    assert!(
        evaluation.visits.len() == 1000 && evaluation.diagnostics.to_string().contains("exceeds the limit of 1000000")
    );
}

/// Returns each line number of `program` whose preceding text is a valid program, with that prefix.
pub fn list_valid_prefixes(program: &str) -> impl Iterator<Item = (u32, &str)> {
    let starts = program.match_indices('\n').map(|(end, _)| end + 1).filter(|&start| start < program.len());
    (2..)
        .zip(starts)
        .map(|(line, start)| (line, &program[..start]))
        .filter(|(_, prefix)| evaluate_with_mcexpr(prefix, "gfx90a").is_ok())
}

#[test]
fn values_at_a_line_match_the_program_prefix() {
    let mut compared = 0;
    for seed in 0..12 {
        let program = generate_macro_program(&mut Rng::with_seed(seed));
        for (line, prefix) in list_valid_prefixes(&program) {
            assert_eq!(
                evaluate_at_line(&program, line, "trace"),
                [Some(evaluate_with_mcexpr(prefix, "gfx90a").unwrap()["trace"])],
                "seed {seed}, line {line}"
            );
            compared += 1;
        }
    }
    assert!(compared > 80);
}
