"""The public functions of the module."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._errors import InputWarning, create_error, format_diagnostic
from ._inputs import Input, Inputs, convert_diff_input, convert_input, convert_inputs
from ._results import (
    Change,
    ChangeExplanation,
    Comparison,
    Explanation,
    Finding,
    GpuSummary,
    Kernel,
    KernelLoops,
    LintFinding,
    LintReport,
    Loop,
    Occupancy,
    Part,
    Pressure,
    Symbol,
    cast_records,
    decode_output,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._native import AssemblyOptions, CheckOptions, KernelOptions, LintOptions, OccupancyOptions, PressureOptions

T = TypeVar("T")


def check_result(output: Part, result: T) -> T:
    """Returns `result`, or raises the errors in `output`. Warnings are attributed to the public function's caller."""
    for warning in output.warnings:
        hint = f"; {warning.hint}" if warning.hint else ""
        warnings.warn(format_diagnostic(warning) + hint, InputWarning, stacklevel=3)
    if output.errors:
        raise create_error(output.errors, result)
    return result


def merge_keywords(options: Mapping[str, Any], **others: object) -> dict[str, object]:
    config = options.get("config")
    return {**options, **others} if config is None else {**options, **others, "config": convert_input(config)}


def report(
    inputs: Inputs, *, functions: bool = False, loops: bool = False, **options: Unpack[KernelOptions]
) -> list[Kernel]:
    """Returns a row for each kernel and, with `functions`, for each non-kernel function.

    `loops` adds the counts that `diff` needs to compare the loops of these rows.
    """
    keywords = merge_keywords(options, functions=functions, loops=loops)
    output = decode_output(_native.report(convert_inputs(inputs), keywords))
    return check_result(output, cast_records(Kernel, output.kernels))


def summary(inputs: Inputs, **options: Unpack[KernelOptions]) -> list[GpuSummary]:
    """Returns, for each GPU, the kernel count at each occupancy and the worst kernels."""
    output = decode_output(_native.summary(convert_inputs(inputs), merge_keywords(options)))
    for gpu in output.gpus:
        cast_records(Kernel, gpu.worst)
    return check_result(output, cast_records(GpuSummary, output.gpus))


def check(inputs: Inputs, **options: Unpack[CheckOptions]) -> list[Finding]:
    """Returns each rule or limit violation, so an empty list is a pass. An undecidable limit raises `Error`.

    The limits are `min_occupancy`, `max_vgprs`, `max_lds`, `max_scratch`, `max_spills` and `no_spills`; `allow`
    disables rules. `max_in_loop`, `min_in_loop` and `min_in_kernel` map instruction classes or mnemonics to counts.
    """
    output = decode_output(_native.check(convert_inputs(inputs), merge_keywords(options)))
    return check_result(output, cast_records(Finding, output.findings))


def lint(inputs: Inputs, **options: Unpack[LintOptions]) -> LintReport:
    """Checks operand values, waits and hazards. `allow` disables rules, and `enable` runs those that are off."""
    output = decode_output(_native.lint(convert_inputs(inputs), merge_keywords(options)))
    report = LintReport()
    report.findings, report.unchecked = cast_records(LintFinding, output.findings), output.unchecked
    report.fails = any(finding.severity == "error" for finding in report.findings)
    return check_result(output, report)


def diff(
    old: Inputs | Iterable[Kernel],
    new: Inputs | Iterable[Kernel],
    *,
    fail_on: str | Iterable[str] | None = None,
    explain: bool = False,
    **options: Unpack[KernelOptions],
) -> Comparison:
    """Compares the kernels of `old` and `new`. Either may also be a saved report, or the rows from `report`.

    With `explain`, each regressed kernel has an `explanation`, or each one that `kernel` selects.
    """
    keywords = merge_keywords(options, fail_on=fail_on, explain=explain)
    output = decode_output(_native.diff(convert_diff_input(old), convert_diff_input(new), keywords))
    comparison = Comparison()
    comparison.changes = cast_records(Change, output.changes)
    cast_records(ChangeExplanation, [change.explanation for change in comparison.changes if change.explanation])
    comparison.unchanged, comparison.fails, comparison.totals = output.unchanged, output.fails, output.totals
    return check_result(output, comparison)


def explain(inputs: Inputs, name: str, **options: Unpack[KernelOptions]) -> list[Explanation]:
    """Returns the causes of the metrics of the kernel, function or symbol `name`, for each module that has it."""
    output = decode_output(_native.explain(convert_inputs(inputs), name, merge_keywords(options)))
    cast_records(Kernel, [explanation.kernel for explanation in output.explanations if explanation.kernel])
    return check_result(output, cast_records(Explanation, output.explanations))


def pressure(inputs: Inputs, name: str | None = None, **options: Unpack[PressureOptions]) -> list[Pressure]:
    """Returns the register peak and spills of each kernel, or of `name`. `listing=True` adds each instruction."""
    output = decode_output(_native.pressure(convert_inputs(inputs), name, merge_keywords(options)))
    return check_result(output, cast_records(Pressure, output.kernels))


def loops(
    inputs: Inputs, name: str | None = None, *, functions: bool = False, **options: Unpack[KernelOptions]
) -> list[KernelLoops]:
    """Returns the loops of each kernel, or of `name`, with their static instruction counts."""
    output = decode_output(_native.loops(convert_inputs(inputs), name, merge_keywords(options, functions=functions)))
    for kernel in output.kernels:
        for region in [kernel, kernel.in_loops, *cast_records(Loop, kernel.loops)]:
            region.counts, region.mnemonics = vars(region.counts), vars(region.mnemonics)
    return check_result(output, cast_records(KernelLoops, output.kernels))


def symbols(assembly: Input, pattern: str | None = None, **options: Unpack[AssemblyOptions]) -> list[Symbol]:
    """Returns the final value of each symbol that `assembly` assigns, or of those that match `pattern`."""
    output = decode_output(_native.symbols(convert_input(assembly), {**options, "pattern": pattern}))
    return check_result(output, cast_records(Symbol, output.symbols))


def occupancy(mcpu: str, **options: Unpack[OccupancyOptions]) -> Occupancy:
    """Computes the waves per EU from any of `vgprs`, `agprs`, `sgprs`, `lds` and `wg_size`, and the next step."""
    output = decode_output(_native.occupancy({**options, "mcpu": mcpu}))
    return check_result(output, cast_records(Occupancy, [output.occupancy])[0])
