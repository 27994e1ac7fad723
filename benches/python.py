"""Benchmarks the Python module against the command: python3 benches/python.py MCEXPR

Needs the module and Triton. tools/bench.py installs both, and runs this.
"""

import runpy
import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable
from pathlib import Path

import mcexpr

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


def measure_microseconds(call: Callable[[], object], runs: int) -> float:
    return statistics.median(timeit.repeat(call, number=runs, repeat=9)) / runs * 1e6


def main() -> None:
    compile_for = runpy.run_path(str(EXAMPLES / "triton_prefilter.py"))["compile_for"]
    print("\n| Triton's matrix product | `mcexpr.report(compiled)` | The command, from Python | Ratio |")
    print("|---|---|---|---|")
    for tile, depth in [(64, 32), (256, 128)]:
        compiled = compile_for("gfx942", tile, depth, 4)
        [path] = (path for name, path in compiled.metadata_group.items() if name.endswith(".amdgcn"))
        command = [sys.argv[1], "report", "--format", "json", path]
        module_time = measure_microseconds(lambda: mcexpr.report(compiled), 50)
        process_time = measure_microseconds(lambda: subprocess.run(command, check=True, capture_output=True), 20)
        size = Path(path).stat().st_size // 1000
        ratio = process_time / module_time
        print(f"| {size} kB of assembly | {module_time:,.0f} µs | {process_time:,.0f} µs | {ratio:.0f}x |")

    waves, bindings = mcexpr.Expr("occupancy(10, 4, 256, 8, 10, 22, max(v, w))"), {"v": 70, "w": 8}
    evaluate_time = measure_microseconds(lambda: waves.evaluate(bindings), 100_000)
    print(f"\n`Expr.evaluate` with two symbols takes {evaluate_time:.2f} µs.")


if __name__ == "__main__":
    main()
