import pickle
from types import MappingProxyType

import mcexpr
import pytest
from mcexpr import Expr


def test_evaluate_returns_int_or_none():
    # 256 VGPRs fit three waves of 72.
    waves = Expr("occupancy(10, 4, 256, 8, 10, 22, v)")
    assert waves.evaluate({"v": 70, "other": "not read"}) == waves.evaluate(MappingProxyType({"v": 70})) == 3
    assert waves.evaluate() is waves.evaluate({"v": None}) is waves.evaluate(MappingProxyType({})) is None
    assert Expr("1 << 63").evaluate() == -(2**63)


def test_gpu_dependent_function_is_unknown_without_mcpu():
    # gfx90a allocates AGPRs after the VGPRs, rounded up to four; gfx908 has separate register files.
    total = Expr("totalnumvgprs(8, 5)")
    assert [total.evaluate(mcpu=gpu) for gpu in (None, "gfx90a", "gfx908")] == [None, 16, 8]


def test_simplify_returns_residual_expression():
    expr = Expr("max( 8,a, max(b, 0x28) )")
    assert (expr.symbols, repr(expr.simplify({"a": 64}))) == (["a", "b"], "Expr('max(64, b)')")
    assert {expr, Expr(str(expr)), pickle.loads(pickle.dumps(expr))} == {expr}
    assert expr != Expr("a") and expr != "a"


@pytest.mark.parametrize(
    ("text", "column", "expected_message"), [("max(1, ", 7, "expected a number"), ('"é" + 1 / x', 9, "zero")]
)
def test_error_reports_column(text, column, expected_message):
    with pytest.raises(mcexpr.Error, match=expected_message) as caught:
        Expr(text).evaluate({"é": 1, "x": 0})
    assert caught.value.column == column


def test_evaluate_rejects_floats_and_overflow():
    with pytest.raises(TypeError):
        Expr("x").evaluate({"x": 1.5})
    with pytest.raises(OverflowError):
        Expr("x").evaluate({"x": 2**64})
