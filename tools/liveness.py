#!/usr/bin/env python3
"""Compares `mcexpr pressure` with LLVM's machine IR, on random kernels made of libclc's math.

    liveness.py [--seeds 1:4] [--gpus gfx90a,gfx1100] [--show]

It compares the registers that are live into each block, what each kind of instruction reads and overwrites, and each
peak with what the compiler used. Needs clang-22, llc-22 and Debian's libclc.
"""

import argparse
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

from machine_ir import GPUS, compile_to_assembly_and_mir, get_live_registers, parse_functions, run_mcexpr
from operands import Pairs, find_operand_mismatches, pair_instructions

MIN_AGREEMENT = 0.98
UNARY = "sin cos tan exp exp2 log log1p expm1 erf erfc tgamma lgamma cbrt asinh acosh tanh asin acos sinpi rint".split()
BINARY = "pow atan2 hypot fmod remainder fdim".split()


def generate_source(rng: random.Random, count: int) -> str:
    """Returns `count` OpenCL kernels with loops, divergent branches, LDS, atomics and accumulators."""
    kernels = []
    for index in range(count):
        kind = rng.choice(["float", "float", "double", "float2", "float4"])
        first = ".x" if kind[-1].isdigit() else ""
        width = rng.choice([1, 2, 4, 8])
        kernels.append(f"""
kernel __attribute__((flatten)) void k{index}(global {kind} *a, global {kind} *b, global int *hits,
                                              local {kind} *tile, int n) {{
  int i = __builtin_amdgcn_workitem_id_x();
  {kind} sum[{width}] = {{0}};
  for (int k = 0; k < n; k++) {{
    {kind} x = a[i * n + k];
    if (x{first} > {rng.random():.3f}f) x = {rng.choice(UNARY)}(x); else if (i & {rng.randrange(1, 8)}) x += b[k];
    tile[i] = x;
    __builtin_amdgcn_s_barrier();
    for (int j = 0; j < {width}; j++) sum[j] += x * tile[(i + j * {rng.randrange(1, 9)}) & 255];
    if (sum[0]{first} < 0) __sync_fetch_and_add(hits + k, i);
  }}
  for (int j = 0; j < {width}; j++) b[i * {width} + j] = j ? sum[j] : {rng.choice(BINARY)}(sum[j], a[i]);
}}""")
    return "\n".join(kernels) + "\n"


def compile_source(text: str, gpu: str) -> str:
    library = ["-Xclang", "-mlink-builtin-bitcode", "-Xclang", "/usr/lib/clc/amdgcn-amd-amdhsa.bc"]
    flags = ["-target", "amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-nogpulib", "-O3", "-gline-tables-only", "-w"]
    return subprocess.check_output(
        ["clang-22", "-x", "cl", *flags, *library, "-S", "-emit-llvm", "-", "-o", "-"], input=text, text=True
    )


def compare_liveness(program: Path, gpu: str, seed: int, is_verbose: bool) -> Counter[str]:
    ir = compile_source(generate_source(random.Random(f"{gpu} {seed}"), 12), gpu)
    assembly, mir = compile_to_assembly_and_mir(ir, gpu)
    pressures, rows = run_mcexpr(program, assembly, "pressure", "--registers"), run_mcexpr(program, assembly, "report")
    counts = Counter[str]()
    for name, kernel in pressures.items():
        counts["unknown"] += len(kernel["unknown_instructions"])
        counts["above use"] += any(kernel[f"peak_{kind}"] > rows[name][kind] for kind in ("vgprs", "agprs", "sgprs"))
    pairs: Pairs = {}
    for name, blocks in parse_functions(assembly, mir):
        if name not in pressures:
            continue
        pairs |= pair_instructions(blocks)
        instruction_by_line = {instruction["line"]: instruction for instruction in pressures[name]["instructions"]}
        for block in blocks:
            line, actual = block.assembly[0][0], get_live_registers(instruction_by_line[block.assembly[0][0]])
            differing = {kind for kind, _ in actual ^ block.live_in}
            counts.update({"blocks": 1, "vector": not differing & {"v", "a"}, "scalar": "s" not in differing})
            if is_verbose and differing & {"v", "a"}:
                print(f"{gpu} {seed} line {line}: more {actual - block.live_in}, fewer {block.live_in - actual}")
    mismatches = find_operand_mismatches(program, gpu, pairs)
    print("".join(f"{line}\n" for line in mismatches), end="")
    return counts + Counter({"forms": len(pairs), "wrong operands": len(mismatches)})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mcexpr", type=Path, default=Path(__file__).parents[1] / "target/release/mcexpr")
    parser.add_argument("--gpus", default=GPUS)
    parser.add_argument("--seeds", default="1:1", help="FIRST:LAST")
    parser.add_argument("--show", action="store_true", help="list each block whose vector registers differ")
    options = parser.parse_args()
    first, last = map(int, options.seeds.split(":"))
    total = Counter[str]()
    for gpu in options.gpus.split(","):
        counts = sum(
            (compare_liveness(options.mcexpr, gpu, seed, options.show) for seed in range(first, last + 1)),
            Counter[str](),
        )
        print(gpu, dict(counts), flush=True)
        total += counts
    vector, scalar = (total[kind] / total["blocks"] for kind in ("vector", "scalar"))
    print(f"{total['blocks']} blocks: vector registers agree in {vector:.2%}, SGPRs in {scalar:.2%}; {dict(total)}")
    return vector < MIN_AGREEMENT or any(total[error_kind] for error_kind in ("unknown", "above use", "wrong operands"))


if __name__ == "__main__":
    sys.exit(main())
