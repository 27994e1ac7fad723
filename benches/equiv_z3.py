"""Times `mcexpr.equiv` beside Z3 and beside enumeration: `pip install . z3-solver && python benches/equiv_z3.py`.

Z3 only decides whether a difference exists, while mcexpr also counts the differing points and merges them into
regions. Z3 gets each query over 64-bit vectors and, as no value wraps, over 16-bit vectors and over integers. Its
fastest encoding counts, and building its terms does not.
"""

import ast
import functools
import operator
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import mcexpr
import z3

RUN_COUNT = 7
Z3_TIMEOUT_MS = 2000
SGPRS = "max(k.numbered_sgpr+extrasgprs(k.uses_vcc, k.uses_flat_scratch, 1), 1, 0)"
VGPRS = "max(totalnumvgprs(k.num_agpr, k.num_vgpr), 1, 0)"
OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Div: operator.truediv,
    ast.Gt: operator.gt,
    ast.Eq: operator.eq,
}


class Query(NamedTuple):
    name: str
    mcpu: str
    left: str
    right: str


QUERIES = [
    Query(
        "7 and 9 operands",
        "gfx900",
        f"occupancy(10, 4, 256, 8, 10, {SGPRS}, {VGPRS})",
        f"occupancy(10, 4, 256, 10, 800, 16, 16, {SGPRS}, {VGPRS})",
    ),
    Query(
        "7 and 9 operands",
        "gfx90a",
        f"occupancy(8, 8, 512, 8, 8, {SGPRS}, {VGPRS})",
        f"occupancy(8, 8, 512, 8, 800, 16, 16, {SGPRS}, {VGPRS})",
    ),
    Query(
        "the same, limited by LDS",
        "gfx90a",
        f"occupancy(8, 8, 512, 8, 4, {SGPRS}, {VGPRS})",
        f"occupancy(8, 8, 512, 4, 800, 16, 16, {SGPRS}, {VGPRS})",
    ),
    Query(
        "7 and 9 operands",
        "gfx1100",
        f"occupancy(16, 24, 1536, 10, 16, {SGPRS}, {VGPRS})",
        f"occupancy(16, 24, 1536, 16, 800, 106, 16, 0, {VGPRS})",
    ),
    Query(
        "occupancy by division",
        "gfx90a",
        f"occupancy(8, 8, 512, 8, 8, {SGPRS}, {VGPRS})",
        f"min(8+({SGPRS} > 100), 512/alignto({VGPRS}, 8))",
    ),
    Query("VGPR blocks", "gfx90a", f"alignto(max({VGPRS}, 1), 8)/8-1", f"({VGPRS}-1)/8"),
    Query("one differing point", "gfx90a", VGPRS, f"{VGPRS}+max(k.num_agpr == 77, k.num_vgpr == 201)"),
]


def compute_max(*operands: Any) -> Any:
    return functools.reduce(lambda first, second: z3.If(first > second, first, second), operands)


def compute_min(*operands: Any) -> Any:
    return functools.reduce(lambda first, second: z3.If(first < second, first, second), operands)


def align_to(value: Any, alignment: Any) -> Any:
    return (value + alignment - 1) / alignment * alignment


class Encoder:
    """Translates the expressions of QUERIES to Z3 terms of `sort`, for non-negative operands."""

    def __init__(self, sort: Any, mcpu: str) -> None:
        self.sort, self.mcpu = sort, mcpu

    def make_number(self, value: int) -> Any:
        return self.sort.cast(value)

    def count_extra_sgprs(self, vcc: Any, flat_scratch: Any, xnack: Any) -> Any:
        for_vcc = z3.If(vcc != 0, self.make_number(2), 0)
        return for_vcc if self.mcpu == "gfx1100" else z3.If(flat_scratch != 0, 6, z3.If(xnack != 0, 4, for_vcc))

    def count_total_vgprs(self, agprs: Any, vgprs: Any) -> Any:
        separate = compute_max(agprs, vgprs)
        return z3.If(agprs != 0, align_to(vgprs, 4) + agprs, separate) if self.mcpu == "gfx90a" else separate

    def compute_occupancy(self, max_waves: Any, granule: Any, total: Any, *operands: Any) -> Any:
        *constants, sgprs, vgprs = operands
        if len(constants) == 2:
            generation, initial = constants
            by_thresholds = 10 - sum(z3.If(sgprs > limit, self.make_number(1), 0) for limit in (80, 88, 100))
            by_sgprs = z3.If(generation >= 9, max_waves, by_thresholds)
        else:
            initial, sgpr_total, sgpr_granule, trap = constants
            by_sgprs = compute_min(compute_max(sgpr_total / (align_to(sgprs, sgpr_granule) + trap), 1), max_waves)
        by_vgprs = z3.If(
            vgprs < granule, max_waves, compute_min(compute_max(total / align_to(vgprs, granule), 1), max_waves)
        )
        return compute_min(initial, z3.If(sgprs != 0, by_sgprs, initial), z3.If(vgprs != 0, by_vgprs, initial))

    def encode_node(self, node: ast.expr) -> Any:
        """`node` is parsed as Python, which has the same precedence for the operators that QUERIES use."""
        match node:
            case ast.Constant(int(value)):
                return self.make_number(value)
            case ast.BinOp(left, op, right):
                return OPERATORS[type(op)](self.encode_node(left), self.encode_node(right))
            case ast.Compare(left, [comparison], [right]):
                condition = OPERATORS[type(comparison)](self.encode_node(left), self.encode_node(right))
                return z3.If(condition, self.make_number(-1), 0)
            case ast.Call(ast.Name(name), operands):
                functions: dict[str, Callable[..., Any]] = {
                    "max": compute_max,
                    "min": compute_min,
                    "alignto": align_to,
                    "extrasgprs": self.count_extra_sgprs,
                    "totalnumvgprs": self.count_total_vgprs,
                    "occupancy": self.compute_occupancy,
                }
                return functions[name](*map(self.encode_node, operands))
            case _:
                return z3.Const(ast.unparse(node), self.sort)

    def encode_text(self, text: str) -> Any:
        return self.encode_node(ast.parse(text, mode="eval").body)


def measure_median(run: Callable[[], object]) -> float:
    """Returns the median duration of `run` in milliseconds."""
    durations: list[float] = []
    while len(durations) < RUN_COUNT and sum(durations) < Z3_TIMEOUT_MS:
        start = time.perf_counter()
        run()
        durations.append((time.perf_counter() - start) * 1000)
    return sorted(durations)[len(durations) // 2]


def measure_z3(query: Query, sort: Any, expected: mcexpr.Equivalence) -> float:
    encoder = Encoder(sort, query.mcpu)
    assertions = [encoder.encode_text(query.left) != encoder.encode_text(query.right)]
    for name, (first, last) in expected.domain.items():
        assertions += [z3.Const(name, sort) >= first, z3.Const(name, sort) <= last]

    def solve() -> None:
        solver = z3.Solver()
        solver.set(timeout=Z3_TIMEOUT_MS)
        solver.add(assertions)
        assert solver.check() != (z3.sat if expected else z3.unsat), f"Z3 disagrees on {query}"

    return measure_median(solve)


def measure_enumeration(query: Query, expected: mcexpr.Equivalence) -> float:
    """Times `sweep` over the same domain, less its time for one point."""
    command = [sys.executable, "-m", "mcexpr", "sweep", f"({query.left}) != ({query.right})", "--mcpu", query.mcpu]

    def measure_sweep(end_index: int) -> float:
        ranges = [f"--over={name}={ends[0]}..{ends[end_index]}" for name, ends in expected.domain.items()]
        return measure_median(lambda: subprocess.run(command + ranges, stdout=subprocess.DEVNULL, check=True))

    return measure_sweep(1) - measure_sweep(0)


def main() -> None:
    print(f"| Query | GPU | Points | Differing | mcexpr | Z3 {z3.get_version_string()} | Ratio | `sweep` | Ratio |")
    print("|---|---|--:|--:|--:|--:|--:|--:|--:|")
    for query in QUERIES:
        decide = functools.partial(mcexpr.equiv, query.left, query.right, mcpu=query.mcpu)
        result, duration = decide(), measure_median(decide)
        z3_duration = min(
            measure_z3(query, sort, result) for sort in (z3.BitVecSort(64), z3.BitVecSort(16), z3.IntSort())
        )
        counts = f"{result.point_count:,} | {result.difference_count:,}"
        times = f"{duration:.2f} ms | {z3_duration:.2f} ms | {z3_duration / duration:.0f}x"
        # A small domain takes less time than the start of a process varies.
        sweep_duration = measure_enumeration(query, result) if (result.point_count or 0) > 10**6 else None
        sweep_times = f"{sweep_duration:,.0f} ms | {sweep_duration / duration:,.0f}x" if sweep_duration else " | "
        print(f"| {query.name} | {query.mcpu} | {counts} | {times} | {sweep_times} |")


if __name__ == "__main__":
    main()
