"""`loops`, limits on instruction counts, and the explanation of a change."""

import mcexpr
import pytest

INLINED, CALL = "tests/data/loops/norm_inlined.s", "tests/data/loops/norm_call.s"


def test_loops_have_counts_by_class_and_mnemonic():
    [kernel] = mcexpr.loops(CALL)
    [loop] = kernel.loops
    assert (loop.depth, loop.parent, loop.counts["call"], loop.mnemonics["s_swappc_b64"]) == (1, None, 1, 1)
    assert sum(loop.counts.values()) == loop.instruction_count == kernel.in_loops.instruction_count
    assert mcexpr.loops(CALL, "activate")[0].loops == []


def test_count_limits_take_a_mapping():
    assert mcexpr.check(INLINED, max_in_loop={"call": 0}, min_in_loop={"global_load": 1}) == []
    findings = mcexpr.check(CALL, max_in_loop={"call": 0}, min_in_kernel={"matrix": 1})
    assert [finding.rule for finding in findings] == ["max-in-loop", "min-in-kernel"]
    with pytest.raises(mcexpr.Error, match="neither an instruction class"):
        mcexpr.check(CALL, max_in_loop={"cal": 0})


def test_an_explanation_names_the_call_and_its_line():
    [change] = mcexpr.diff(INLINED, CALL, explain=True)
    assert change.new_calls == ["activate(float)"] and "a loop gained a call" in change.explanation.causes[0]
    assert change.explanation.lines[0].text == "x = activate(x);"
    assert mcexpr.diff(INLINED, CALL)[0].explanation is None


def test_rows_are_compared_by_loops_only_if_they_have_counts():
    assert mcexpr.diff(mcexpr.report(INLINED, loops=True), CALL)[0].new_calls == ["activate(float)"]
    with pytest.warns(mcexpr.InputWarning, match="loops were not compared"):
        assert mcexpr.diff(mcexpr.report(INLINED), CALL)[0].new_calls is None
