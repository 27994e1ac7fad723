"""The public functions that compare and trace expressions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._inputs import Input, convert_input
from ._native import Expr
from ._queries import check_result
from ._results import Equivalence, Trace, decode_output

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._native import AssemblyOptions


def convert_range(name: str, values: range | tuple[int, int]) -> tuple[str, int, int]:
    if not isinstance(values, range):
        first, last = values
        return name, first, last
    if values.step != 1:
        raise ValueError(f"over: the range of {name!r} has step {values.step}, but must have step 1")
    return name, values.start, values.stop - 1


def convert_to_dicts(record: Any, *keys: str) -> None:
    """Replaces the attributes `keys` of `record`, whose own keys are symbol names, by dicts."""
    for key in keys:
        setattr(record, key, vars(getattr(record, key)))


def equiv(
    left: int | str | Expr,
    right: int | str | Expr,
    over: Mapping[str, range | tuple[int, int]] | None = None,
    *,
    assembly: Input | None = None,
    limit: int | None = None,
    **options: Unpack[AssemblyOptions],
) -> Equivalence:
    """Decides whether `left` and `right` have the same value at every point, and finds where they differ.

    `over` maps a symbol to a `range`, or to its first and last value. If the search reaches `limit` without a
    difference, it raises `Error` with the result as `partial`.
    """
    ranges = [convert_range(name, values) for name, values in (over or {}).items()]
    source = None if assembly is None else convert_input(assembly)
    output = decode_output(_native.equiv(left, right, ranges, source, {**options, "limit": limit}))
    fields = {key: value for key, value in vars(output).items() if key not in ("errors", "warnings")}
    result: Any = None
    if fields:
        result = Equivalence()
        vars(result).update(fields)
        convert_to_dicts(result, "domain", "difference_ranges")
        for region in result.differences + result.operand_differences:
            convert_to_dicts(region, "ranges")
        if result.counterexample:
            convert_to_dicts(result.counterexample, "symbols")
    checked: Equivalence = check_result(output, result)
    return checked


def trace(expression: str | Expr, assembly: Input | None = None, **options: Unpack[AssemblyOptions]) -> Trace:
    """Returns the value of each node of `expression`, and of the definitions in `assembly` and `bind` that it uses."""
    output = decode_output(
        _native.trace(str(expression), None if assembly is None else convert_input(assembly), {**options})
    )
    result = Trace()
    result.roots, result.nodes, result.text = output.roots, output.nodes, output.text
    return check_result(output, result)
