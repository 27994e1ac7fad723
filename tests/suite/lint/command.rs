use mcexpr::kernel::{self, Input, LintRule, UncheckedReason};
use serde_json::json;

use super::{format_test_kernel, lint_text};
use crate::support::{TestDirectory, assert_fields, get_data_directory, run_with_stdin};

const MACRO: &str = ".macro use\nds_read_b32 v1, v0\nv_mov_b32 v2, v1\n.endm\n";

#[test]
fn a_repeated_macro_has_one_finding_with_its_call() {
    let text = MACRO.to_owned() + &format_test_kernel("gfx90a", "use\nuse\nuse\ns_endpgm");
    let output = run_with_stdin("lint - --format json", &text);
    let findings = &output.parse_json()["findings"];
    assert_eq!((output.status, findings.as_array().unwrap().len()), (1, 1));
    let expected = json!({"rule": "missing-wait", "severity": "error", "line": 3, "count": 3, "kernel": "k"});
    assert_fields(&findings[0], expected);
    assert_eq!(
        (&findings[0]["trail"][0]["line"], &findings[0]["violation"]["kind"]),
        (&json!(10), &json!("missing_wait"))
    );
    assert_eq!(run_with_stdin("lint - --format sarif", &text).parse_json()["runs"][0]["results"][0]["level"], "error");
    assert!(run_with_stdin("lint - --format csv", &text).stdout.trim_end().ends_with(",error,,3"));
    assert!(run_with_stdin("lint - --format markdown", &text).stdout.starts_with("**Lint:** 1 finding"));
}

#[test]
fn a_comment_suppresses_its_rule_on_a_line_or_a_call() {
    let count_findings = |definition: &str, calls: &str| {
        let text = definition.to_owned() + &format_test_kernel("gfx90a", &format!("{calls}\ns_endpgm"));
        lint_text(&text.replace('\n', "\r\n"), &LintRule::ALL).findings.len()
    };
    assert_eq!(count_findings(&MACRO.replace("v2, v1", "v2, v1 // mcexpr: allow missing-nop, Missing-Wait"), "use"), 0);
    assert_eq!(count_findings(MACRO, "use ; mcexpr: allow missing-wait"), 0);
    assert_eq!(count_findings(MACRO, "use ; mcexpr: allow missing-wait\nuse"), 1);
    assert_eq!(count_findings(MACRO, "use ; mcexpr: allow missing-nop"), 1);
}

#[test]
fn options_and_budgets_disable_rules_and_warnings_do_not_fail() {
    let text = MACRO.to_owned() + &format_test_kernel("gfx90a", "use\nv_mov_b32 v0, v9\ns_endpgm");
    let directory = TestDirectory::with_files(&[
        ("k.s", &text),
        ("budgets.toml", "[[kernels]]\nmatch = \"k\"\nallow = [\"missing-wait\"]\n"),
    ]);
    assert_eq!(directory.run_mcexpr("lint k.s").status, 1);
    for options in ["--allow missing-wait", "--config budgets.toml"] {
        let output = directory.run_mcexpr(&format!("lint k.s {options}")).assert_success();
        assert!(output.stdout.starts_with("k.s:11: uninitialized-read (warning): k: v9"), "{}", output.stdout);
    }
    assert!(directory.run_mcexpr("lint k.s --exclude k").assert_success().stderr.contains("warning"));
}

#[test]
fn a_rule_that_cannot_run_is_listed() {
    for (gpu, code, rule, reason) in [
        ("gfx1030", "s_endpgm", LintRule::MissingNop, UncheckedReason::UnsupportedGpu),
        ("gfx803", "s_endpgm", LintRule::MissingWait, UncheckedReason::UnsupportedGpu),
        (
            "gfx90a",
            "ds_read_b32 v1, v0\n.long external\nv_mov_b32 v2, v1",
            LintRule::MissingWait,
            UncheckedReason::UnknownInstruction,
        ),
        ("gfx90a", "s_setpc_b64 s[0:1]", LintRule::MissingWait, UncheckedReason::UnknownJump),
    ] {
        let report = lint_text(&format_test_kernel(gpu, code), &[rule]);
        assert_eq!(
            (report.findings.len(), Vec::from_iter(report.unchecked.iter().map(|entry| entry.reason))),
            (0, vec![reason])
        );
    }
    let output = run_with_stdin("lint -", format_test_kernel("gfx1030", "s_endpgm")).assert_success();
    assert!(output.stderr.contains("unchecked in 1 function: missing-nop"), "{}", output.stderr);
}

#[test]
fn input_that_is_not_checked_at_all_is_an_error() {
    let kernel = format_test_kernel("gfx90a", "s_endpgm");
    run_with_stdin("lint - --kernel typo", kernel).assert_error("typo");
    run_with_stdin("lint -", "").assert_error("empty");
    let oversized = format_test_kernel("gfx90a", ".rept 500100\n1:\n.endr\ns_endpgm");
    run_with_stdin("lint -", oversized).assert_error("exceeds the limit");
}

#[test]
fn compiler_output_has_no_findings() {
    let inputs = Input::find(["compiled", "triton", "hip"].map(|directory| get_data_directory().join(directory)));
    assert!(inputs.value.len() > 10);
    assert_eq!(kernel::lint_found(inputs, &Default::default(), &Default::default()).value.findings, []);
}

#[test]
fn a_binary_has_findings_with_addresses() {
    let path = get_data_directory().join("binaries/matmul.hsaco");
    let lint_binary = |bytes: &[u8]| run_with_stdin("lint - --format json", bytes).parse_json();
    let mut bytes = std::fs::read(path).unwrap();
    assert_eq!(lint_binary(&bytes)["findings"], json!([]));
    // Replaces each `s_waitcnt lgkmcnt(0)` of gfx9 with `s_nop 0`.
    for start in 0..bytes.len() - 4 {
        if bytes[start..start + 4] == 0xbf8c_c07f_u32.to_le_bytes() {
            bytes[start..start + 4].copy_from_slice(&0xbf80_0000_u32.to_le_bytes());
        }
    }
    let finding = &lint_binary(&bytes)["findings"][0];
    assert_fields(finding, json!({"rule": "missing-wait", "severity": "error", "line": null}));
    assert!(finding["address"].as_u64() > finding["violation"]["detail"]["earlier"]["address"].as_u64());
}

#[test]
fn an_s_nop_after_a_jump_in_a_binary_is_not_padding_if_a_branch_executes_it() {
    const TEXT_OFFSET: usize = 0x600;
    let count_findings = |branch_words: u32| {
        // v_mov_b32 v1, 0; s_cbranch_scc1; s_endpgm; s_nop 0; v_mov_b32 v2, v1 row_shr:1; s_endpgm
        let words =
            [0x7e02_0280, 0xbf85_0000 | branch_words, 0xbf81_0000, 0xbf80_0000, 0x7e04_02fa, 0xff01_1101, 0xbf81_0000];
        let mut bytes = std::fs::read(get_data_directory().join("binaries/matmul.hsaco")).unwrap();
        // The kernel starts after 256 bytes for preloaded arguments, which are replaced too.
        let code = words.into_iter().chain(std::iter::repeat(0xbf81_0000)).take(64).flat_map(u32::to_le_bytes);
        bytes.splice(TEXT_OFFSET..TEXT_OFFSET + 256, code);
        run_with_stdin("lint - --format json", bytes).parse_json()["findings"].as_array().unwrap().len()
    };
    assert_eq!([1, 2].map(count_findings), [0, 1]);
}
