import mcexpr
import pytest

LOOSE_WAIT = "k:\nds_read_b32 v1, v0\nds_read_b32 v2, v0\ns_waitcnt lgkmcnt(1)\nv_add_f32 v1, v1, v2\ns_endpgm\n"


def test_a_missing_wait_has_its_line_and_fix():
    report = mcexpr.lint(LOOSE_WAIT, mcpu="gfx1030")
    assert [(finding.rule, finding.line, finding.severity) for finding in report.findings] == [
        ("missing-wait", 5, "error")
    ]
    assert report.fails and report.findings[0].violation.detail.fix == ["s_waitcnt lgkmcnt(0)"]
    assert [(entry.rule, entry.reason) for entry in report.unchecked] == [("missing-nop", "unsupported_gpu")]


def test_allow_disables_a_rule():
    assert not mcexpr.lint(LOOSE_WAIT, mcpu="gfx90a", allow="missing-wait").fails
    with pytest.raises(mcexpr.Error, match="no lint rule"):
        mcexpr.lint(LOOSE_WAIT, mcpu="gfx90a", allow="missing")
