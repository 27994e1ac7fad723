"""Checks the stubs and annotations against the module."""

import ast
import subprocess
import sys
import types
import typing
from pathlib import Path

import mcexpr
import pytest

SPILL = "tests/data/faults/spill.s"
LOOPS = ["tests/data/loops/norm_inlined.s", "tests/data/loops/norm_call.s"]


def test_the_stubs_match_the_module(tmp_path):
    run = subprocess.run([sys.executable, "-m", "mypy.stubtest", "mcexpr._native"], capture_output=True, cwd=tmp_path)
    assert run.returncode == 0, run.stdout.decode()


def matches_type(value, hint):
    if isinstance(hint, types.UnionType):
        return any(matches_type(value, member) for member in typing.get_args(hint))
    if typing.get_origin(hint) is list:
        return type(value) is list and all(matches_type(item, *typing.get_args(hint)) for item in value)
    if typing.get_origin(hint) is dict:
        return type(value) is dict and all(matches_type(item, typing.get_args(hint)[1]) for item in value.values())
    return type(value) is hint


@pytest.mark.parametrize(
    "query",
    [
        lambda: mcexpr.report(["examples", "tests/data/triton", SPILL], functions=True),
        lambda: mcexpr.summary("examples"),
        lambda: mcexpr.check([SPILL, "tests/data/triton"], max_vgprs=8),
        lambda: [mcexpr.lint("examples/waits.s"), mcexpr.lint(SPILL)],
        lambda: mcexpr.lint("examples/waits.s").findings,
        lambda: mcexpr.explain("examples/tile.s", "v3"),
        lambda: mcexpr.diff("tests/data/faults/light.s", SPILL),
        lambda: [mcexpr.diff(SPILL, SPILL)],
        lambda: mcexpr.explain(SPILL, "k") + mcexpr.explain("a = b\nb = 1\n", "a"),
        lambda: mcexpr.pressure(SPILL) + mcexpr.pressure("tests/data/triton", listing=True),
        lambda: mcexpr.loops(LOOPS[1]) + mcexpr.loops(LOOPS[1])[0].loops + mcexpr.report(LOOPS[1], loops=True),
        lambda: [*mcexpr.diff(*LOOPS, explain=True), mcexpr.diff(*LOOPS, explain=True)[0].explanation],
        lambda: mcexpr.symbols("a = 1\nb = max(4, c)\n") + mcexpr.symbols("tests/data/hip/bundle.s"),
        lambda: [mcexpr.occupancy("gfx942", vgprs=168)],
        lambda: [mcexpr.equiv("x", right, {"x": (0, 9)}) for right in ("x", 1)],
        lambda: [mcexpr.trace("max(x, 1)")],
    ],
)
def test_result_attributes_match_annotations(query):
    results = list(query())
    assert results
    for result in results:
        hints = {key: hint for key, hint in typing.get_type_hints(type(result)).items() if not key.startswith("_")}
        assert hints and set(vars(result)) <= set(hints)
        assert [key for key, hint in hints.items() if not matches_type(getattr(result, key), hint)] == []


@pytest.mark.parametrize(
    ("options", "query"),
    [
        ("CheckOptions", lambda **options: mcexpr.check(SPILL, **options)),
        ("LintOptions", lambda **options: mcexpr.lint(SPILL, **options)),
        ("PressureOptions", lambda **options: mcexpr.pressure(SPILL, **options)),
        ("AssemblyOptions", lambda **options: mcexpr.symbols(SPILL, **options)),
        ("OccupancyOptions", lambda **options: mcexpr.occupancy("gfx942", **options)),
    ],
)
def test_stub_keywords_are_accepted(options, query):
    stubs = ast.parse(Path(mcexpr.__file__).with_name("_native.pyi").read_text())
    classes = {node.name: node for node in stubs.body if isinstance(node, ast.ClassDef)}
    keywords = {}
    while options in classes:
        keywords |= {field.target.id: None for field in classes[options].body}
        options = classes[options].bases[0].id
    assert len(keywords) > 5 and query(**keywords) == query()


def test_public_items_have_docstrings():
    public = [getattr(mcexpr, name) for name in mcexpr.__all__ if name != "__version__"]
    assert [item for item in [mcexpr, *public, mcexpr.Expr.evaluate, mcexpr.Expr.simplify] if not item.__doc__] == []
