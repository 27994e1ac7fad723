"""The results, whose attributes are the keys of the command's JSON."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar


class Record:
    """A result, or a part of one. Its attributes are the keys of the command's JSON, and None is unknown."""

    # The attributes that `repr` shows; all attributes if empty.
    _keys: ClassVar[tuple[str, ...]] = ()

    def to_dict(self) -> dict[str, Any]:
        """Returns the attributes as JSON values: numbers, strings, lists and dicts."""
        return {key: to_json_value(value) for key, value in vars(self).items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and vars(self) == vars(other)

    def __repr__(self) -> str:
        fields = vars(self)
        items = [f"{key}={fields[key]!r}" for key in self._keys or fields]
        return f"{type(self).__name__}({', '.join(items + ['...'] * (len(items) < len(fields)))})"


if TYPE_CHECKING:

    class Part(Record):
        """A nested record, whose keys are listed in docs/json.md."""

        def __getattr__(self, key: str) -> Any: ...

else:
    Part = Record

R = TypeVar("R", bound=Record)


def to_json_value(value: object) -> object:
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, dict):
        return {key: to_json_value(item) for key, item in value.items()}
    return [to_json_value(item) for item in value] if isinstance(value, list) else value


def create_record(fields: dict[str, Any]) -> Record:
    record = Record()
    record.__dict__ = fields
    return record


DECODER = json.JSONDecoder(object_hook=create_record)


def decode_output(text: str) -> Part:
    decoded: Part = DECODER.decode(text)
    return decoded


def cast_records(record_class: type[R], records: list[Any]) -> list[R]:
    for record in records:
        record.__class__ = record_class
    return records


class Kernel(Record):
    """One kernel's metrics: a row of `report`."""

    _keys = ("demangled", "gpu", "occupancy", "total_vgprs", "sgprs", "lds", "dynamic_lds", "scratch", "vgpr_spills")

    file: str
    line: int | None
    member: str | None
    folder: str | None
    name: str
    demangled: str
    is_function: bool
    gpu: str | None
    target: str | None
    wavefront_size: int | None
    cu_mode: bool
    workgroup_size: int | None
    min_workgroup_size: int | None
    is_size_given: bool
    num_warps: int | None
    num_stages: int | None
    waves_per_eu: int | None
    triton_variant: str | None = None
    vgprs: int | None
    agprs: int | None
    total_vgprs: int | None
    sgprs: int | None
    counted_from: str
    allocated_vgprs: int | None
    allocated_sgprs: int | None
    scratch: int | None
    dynamic_stack: bool | None
    call_stack: int | None = None
    callee_checksum: int | None = None
    alloca_stack: int | None = None
    recursive_frames: int | None = None
    callee_loop_overhead: int | None = None
    stack_checksum: int | None = None
    addressed_lds: int | None = None
    translation_unit: str | None = None
    unfollowed_callee: str | None = None
    lds: int | None
    dynamic_lds: int | None
    code_bytes: int | None
    kernarg_bytes: int | None
    vgpr_spills: int | None
    sgpr_spills: int | None
    own_vgpr_spills: int | None
    own_sgpr_spills: int | None
    spill_cap: Part | None
    occupancy: int | None
    workgroups_per_cu: int | None
    reference_workgroup_size: int | None
    llvm_occupancy: int | None
    compiler_occupancy: int | None
    compiler_differs: str | None
    limited_by: list[str]
    padding: list[str]
    next_step: Part | None
    bounds: Part
    waiting_for: list[str]
    awaits_linking: bool
    awaits_dynamic_lds: bool
    exceeds_static_lds: bool | None
    host_sizes_lds: bool
    unlaunchable: bool
    # Only with `loops=True`.
    loops: Part | None = None


class GpuSummary(Record):
    """Aggregate counts of the kernels for one GPU."""

    _keys = ("target", "kernels", "spilling", "unlaunchable")

    gpu: str | None
    target: str | None
    kernels: int
    spilling: int
    unknown_spills: int
    with_scratch: int
    unlaunchable: int
    size_dependent: int
    occupancies: list[Part]
    worst: list[Kernel]


class Finding(Record):
    """One rule or limit violation."""

    _keys = ("rule", "kernel", "message")

    rule: str
    file: str
    line: int | None
    member: str | None
    trail: list[Part]
    source: Part | None
    kernel: str
    target: str | None
    num_warps: int | None
    num_stages: int | None
    waves_per_eu: int | None
    message: str
    violation: Part


class LintFinding(Finding):
    """One finding of `lint`."""

    severity: str
    address: int | None
    count: int


class LintReport(Record):
    """The findings of `lint`, the rules that could not run on a function, and whether a finding is an error."""

    findings: list[LintFinding]
    unchecked: list[Part]
    fails: bool


class ChangeExplanation(Record):
    """Why a kernel changed: the `causes` as sentences, and the `loops` and source `lines` that changed."""

    _keys = ("causes",)

    causes: list[str]
    total: Part
    in_loops: Part
    loops: list[Part]
    lines: list[Part]
    has_both_builds: bool
    has_debug_lines: bool


class Change(Record):
    """A kernel that differs between the two sides of `diff`."""

    _keys = ("status", "demangled", "gpu", "fails")

    status: str
    fails: bool
    is_trade: bool
    is_guess: bool
    name: str
    demangled: str
    old_name: str | None
    gpu: str | None
    target: str | None
    num_warps: int | None
    num_stages: int | None
    waves_per_eu: int | None
    triton_variant: str | None = None
    file: str
    line: int | None
    member: str | None
    compared_at: int | None = None
    figures: list[Part]
    new_calls: list[str] | None = None
    # Only with `explain=True`.
    explanation: ChangeExplanation | None = None


class Comparison(Record):
    """The result of `diff`: whether it `fails`, and the `changes`, worst first. Iteration yields the `changes`."""

    changes: list[Change]
    unchanged: int
    fails: bool
    totals: list[Part]

    def __getitem__(self, index: int) -> Change:
        return self.changes[index]

    def __len__(self) -> int:
        return len(self.changes)

    def __iter__(self) -> Iterator[Change]:
        return iter(self.changes)


class Explanation(Record):
    """The causes of the metrics of a kernel, function or symbol."""

    _keys = ("name", "kernel")

    name: str
    kernel: Kernel | None
    limits: list[Part]
    lds: Part | None
    spills: list[Part]
    unseen_spills: Part | None
    stack_growth: Part | None
    causes: list[Part]
    definitions: list[Part]
    pressure: Part | None
    history: list[Part]
    history_omitted: int
    register: Part | None = None


class Pressure(Record):
    """One kernel's peak register pressure, the live values at the peak, and the spill locations."""

    _keys = ("demangled", "peak_vgprs", "peak_agprs", "peak_sgprs", "peak_line", "peak_source")

    name: str
    demangled: str
    file: str
    member: str | None
    is_in_binary: bool
    gpu: str | None
    peak_vgprs: int
    peak_agprs: int
    peak_sgprs: int
    vgprs_at_peak: int
    agprs_at_peak: int
    peak_line: int
    peak_source: str | None
    peak_inlined_at: str | None
    peak_loop_depth: int
    holders: list[Part]
    spills: list[Part]
    scratch_accesses: list[Part]
    unused_vgprs: list[list[int]]
    unused_agprs: list[list[int]]
    unknown_instructions: list[str]
    lower_bound: list[Part]
    makes_calls: bool
    has_debug_lines: bool
    changed_sources: list[str]
    next_step: Part | None
    excess_vgprs: int | None
    register_advice: Part | None
    allocation_gap: Part | None
    # Only with `listing=True`.
    occupancy_steps: list[Part] | None = None
    instructions: list[Part] | None = None


class Loop(Record):
    """A natural loop. Its counts are static, and include nested loops."""

    _keys = ("line", "source", "depth", "instruction_count")

    line: int
    address: int | None
    label: str | None
    source: str | None
    inlined_at: str | None
    source_range: Part | None
    depth: int
    parent: int | None
    instruction_count: int
    code_bytes: int | None
    counts: dict[str, int]
    accesses: list[Part]
    mnemonics: dict[str, int]


class KernelLoops(Record):
    """One kernel's loops, and the instruction counts of its whole body."""

    _keys = ("demangled", "instruction_count", "loop_overhead", "loops")

    name: str
    demangled: str
    file: str
    member: str | None
    is_in_binary: bool
    gpu: str | None
    target: str | None
    instruction_count: int
    code_bytes: int | None
    counts: dict[str, int]
    accesses: list[Part]
    mnemonics: dict[str, int]
    loop_overhead: int
    in_loops: Part
    loops: list[Loop]
    irreducible: list[Part]
    lower_bound: Part | None
    unknown_instructions: list[str]


class Symbol(Record):
    """A symbol and its final value. If `value` is None, `expr` is the residual expression and `reason` the cause."""

    name: str
    value: int | None
    expr: str | None = None
    unbound: list[str] | None = None
    min: int | None = None
    max: int | None = None
    reason: str | None = None
    error: str | None = None
    # Only in an offload bundle.
    gpu: str | None = None


class Occupancy(Record):
    """The result of the occupancy calculator."""

    _keys = ("gpu", "occupancy", "limited_by", "next_step")

    gpu: str
    wavefront_size: int
    max_waves: int
    occupancy: int
    occupancy_min: int
    llvm_occupancy: int
    workgroups_per_cu: int
    waves_per_cu: int
    by_workgroup_and_lds: int
    by_vgprs: int
    by_sgprs: int
    limited_by: list[str]
    next_step: Part | None
    reference_workgroup_size: int
    limits: list[Part]


class Equivalence(Record):
    """The result of `equiv`. It is true if the expressions are equivalent."""

    _keys = ("is_equivalent", "point_count", "difference_count")

    is_equivalent: bool | None
    point_count: int | None
    difference_count: int | None
    domain: dict[str, list[int]]
    differences: list[Part]
    has_all_differences: bool
    difference_ranges: dict[str, list[list[int]]]
    operands: list[Part]
    operand_differences: list[Part]
    counterexample: Part | None
    step_count: int

    def __bool__(self) -> bool:
        return self.is_equivalent is True


class Trace(Record):
    """The result of `trace`. `str` gives the tree that the command prints."""

    _keys = ("roots",)

    roots: list[int]
    nodes: list[Part]
    text: str

    def __str__(self) -> str:
        return self.text.rstrip("\n")
