"""Compiles a dozen configurations of a Triton matrix product, without a GPU, and keeps those worth benchmarking.

python3 examples/triton_prefilter.py [GPU]
"""

import itertools
import sys

import mcexpr
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource, CompiledKernel


@triton.jit  # type: ignore[untyped-decorator]
def matmul(a: tl.tensor, b: tl.tensor, c: tl.tensor, n: tl.tensor, TILE: tl.constexpr, DEPTH: tl.constexpr) -> None:
    rows = tl.program_id(0) * TILE + tl.arange(0, TILE)
    columns = tl.program_id(1) * TILE + tl.arange(0, TILE)
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, n, DEPTH):
        inner = start + tl.arange(0, DEPTH)
        left = tl.load(a + rows[:, None] * n + inner[None, :])
        right = tl.load(b + inner[:, None] * n + columns[None, :])
        total = tl.dot(left, right, total)
    tl.store(c + rows[:, None] * n + columns[None, :], total)


def compile_for(gpu: str, tile: int, depth: int, num_warps: int) -> CompiledKernel:
    signature = {"a": "*fp16", "b": "*fp16", "c": "*fp32", "n": "i32", "TILE": "constexpr", "DEPTH": "constexpr"}
    aligned = {(index,): [["tt.divisibility", 16]] for index in range(4)}
    source = ASTSource(matmul, signature, {"TILE": tile, "DEPTH": depth}, aligned)
    target = GPUTarget("hip", gpu, mcexpr.occupancy(gpu).wavefront_size)
    return triton.compile(source, target, {"num_warps": num_warps, "num_stages": 2})


def main() -> None:
    gpu = sys.argv[1] if len(sys.argv) > 1 else "gfx942"
    for tile, depth, num_warps in itertools.product([64, 128, 256], [32, 128], [4, 8]):
        compiled = compile_for(gpu, tile, depth, num_warps)
        [kernel], findings = mcexpr.report(compiled), mcexpr.check(compiled, no_spills=True)
        verdict = f"drop: {findings[0].message}" if findings else f"keep: occupancy {kernel.occupancy}"
        print(f"TILE={tile:<3} DEPTH={depth:<3} num_warps={num_warps} {kernel.total_vgprs:>3} VGPRs  {verdict}")


if __name__ == "__main__":
    main()
