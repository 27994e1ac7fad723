import mcexpr
import pytest
from mcexpr import Expr

OLD = "occupancy(10, 4, 256, 8, 10, s, 24)"
NEW = "occupancy(10, 4, 256, 10, 800, 16, 16, s, 24)"


def test_equiv_returns_regions_and_a_counterexample():
    # 80 SGPRs and 16 for the trap handler fit 8 times into 800.
    result = mcexpr.equiv(Expr(OLD), f"; Occupancy: {NEW}", {"s": range(1, 81)})
    assert not result and (result.point_count, result.difference_count) == (80, 16)
    assert result.to_dict()["differences"] == [{"ranges": {"s": [65, 80]}, "left": 10, "right": 8}]
    assert result.counterexample.symbols == {"s": 65}
    assert mcexpr.equiv(OLD, NEW, {"s": (1, 64)})


def test_equiv_uses_the_target_and_the_assembly():
    total, separate = "totalnumvgprs(k.num_agpr, k.num_vgpr)", "max(k.num_agpr, k.num_vgpr)"
    assert mcexpr.equiv(total, separate, mcpu="gfx908") and not mcexpr.equiv(total, separate, mcpu="gfx90a")
    assert mcexpr.equiv("b", 8, {"a": (0, 9)}, assembly="a = 4\nb = 2*a\n").difference_count == 9
    assert mcexpr.equiv("x", "x+0", {"x": (-(2**63), 2**63 - 1)}).point_count == 2**64


def test_equiv_raises_if_undecided_or_incomplete():
    with pytest.raises(mcexpr.Error, match="limit of 100 steps") as caught:
        mcexpr.equiv("x*(x+1)", "x*x+x", {"x": (0, 10**6)}, limit=100)
    assert caught.value.partial.is_equivalent is None and not caught.value.partial
    with pytest.raises(mcexpr.Error, match="no definition and no range"):
        mcexpr.equiv("x", 1)
    with pytest.raises(mcexpr.Error, match="is empty"):
        mcexpr.equiv("x", 1, {"x": range(0)})
    with pytest.raises(ValueError, match="step 2"):
        mcexpr.equiv("x", 1, {"x": range(0, 8, 2)})


def test_substitute_replaces_all_symbols_at_once():
    assert Expr("a*max(b, c)").substitute({"a": "b+1", "b": Expr("a"), "c": 4, "d": 0}) == Expr("(b+1)*max(a, 4)")
    with pytest.raises(TypeError):
        Expr("a").substitute({"a": 1.5})


def test_trace_follows_definitions_and_marks_the_maximum():
    trace = mcexpr.trace(Expr("max(b, 5)"), "b = 2*a\n", bind={"a": 4})
    root = trace.nodes[trace.roots[0]]
    assert (root.value, [operand.is_decisive for operand in root.operands]) == (8, [True, False])
    assert "a = 4  (--bind a)" in str(trace)
