//! `lint`. In a test's code, `;! SEVERITY: TEXT` marks a line that has a finding whose message contains `TEXT`.

mod command;
mod hazards;
mod operands;
mod registers;
mod waits;

use mcexpr::asm::Source;
use mcexpr::diagnostic::Severity;
use mcexpr::kernel::{self, LintReport, LintRequest, LintRule, Options};

use crate::support::format_kernel;

fn format_test_kernel(gpu: &str, code: &str) -> String {
    let has_accum_offset = ["gfx90a", "gfx942", "gfx950"].contains(&gpu);
    let fields = ["next_free_vgpr 64", "next_free_sgpr 64", "user_sgpr_kernarg_segment_ptr 1", "accum_offset 32"];
    format_kernel("k", gpu, code, &fields[..3 + usize::from(has_accum_offset)], "")
}

fn lint_text(text: &str, rules: &[LintRule]) -> LintReport {
    let allow = LintRule::ALL.into_iter().filter(|rule| !rules.contains(rule)).collect();
    let request = LintRequest { allow, enable: rules.to_vec() };
    kernel::lint(&[Source::text("k.s", text).into()], &request, &Options::default()).into_result().unwrap()
}

/// Asserts that `rule` has exactly the findings that `code` marks.
#[track_caller]
fn check_marks(rule: LintRule, gpu: &str, code: &str) {
    let text = format_test_kernel(gpu, code);
    let mut findings = lint_text(&text, &[rule]).findings;
    findings.sort_by_key(|finding| finding.line);
    let marks =
        text.lines().zip(1..).filter_map(|(line, number)| Some((number, line.split_once(";! ")?.1.split_once(": ")?)));
    let marks = Vec::from_iter(marks);
    let actual = Vec::from_iter(findings.iter().map(|finding| (finding.line, finding.severity().name())));
    let expected = Vec::from_iter(marks.iter().map(|&(line, (severity, _))| (line, severity)));
    assert_eq!(actual, expected, "{gpu}: {:#?}", Vec::from_iter(findings.iter().map(|finding| &finding.message)));
    for (finding, (_, (_, part))) in findings.iter().zip(marks) {
        assert!(finding.message.contains(part), "{gpu}: `{}` lacks `{part}`", finding.message);
    }
}

fn count_errors(report: &LintReport) -> usize {
    report.findings.iter().filter(|finding| finding.severity() == Severity::Error).count()
}
