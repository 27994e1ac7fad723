#!/usr/bin/env python3
"""Compares `mcexpr loops` with the loops in LLVM's block comments, and exits with status 1 on any difference.

    loops.py [--seeds 1:4] [--gpus gfx90a,gfx1100] [--objects]

mcexpr reads each random kernel without comments and, with --objects, also as a code object. Needs clang-22.
"""

import argparse
import json
import random
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from machine_ir import GPUS

BLOCK_START = re.compile(r"(?:\.L(BB\d+_\d+):|; %bb\.\d+:)")
LOOP_COMMENT = re.compile(
    r"in Loop: Header=(BB\d+_\d+)|Parent Loop (BB\d+_\d+)|This (?:Inner )?Loop Header: Depth=(\d+)"
)


@dataclass
class ExpectedLoop:
    depth: int = 0
    parent: str | None = None
    # Excludes nested loops.
    instruction_count: int = 0


def generate_statements(rng: random.Random, depth: int, is_in_loop: bool) -> str:
    """Returns OpenCL with uniform and divergent loops and branches, early exits, and jumps into a loop."""
    statements = []
    for _ in range(rng.randrange(1, 4)):
        operand, constant, name = rng.choice(["n", "i", "a[i]", "(int)x"]), rng.randrange(2, 9), rng.getrandbits(40)
        condition = f"({operand} + b[{constant}]) % {constant} == 1"
        kind = rng.choice(["for", "for", "while", "if", "jump"] if depth > 0 and rng.random() < 0.7 else ["leaf"])
        body = "" if kind == "leaf" else generate_statements(rng, depth - 1, is_in_loop or kind in ("for", "while"))
        leaves = [
            f"x = x * {constant}.5f + a[i + {constant}];",
            f"tile[i] = x; __builtin_amdgcn_s_barrier(); x += tile[(i + {constant}) & 255];",
            f"x += __sync_fetch_and_add(a + {constant}, i);",
            f"b[i] = x / {operand};",
            f"array[{operand} & 63] += x; x += array[(i + {constant}) & 63];",
            "x = helper(x);",
            f"if ({condition}) {rng.choice(['break', 'continue', 'return']) if is_in_loop else 'x++'};",
        ]
        templates = {
            "for": f"for (int k{name} = 0; k{name} < {operand}; k{name}++) {{ {body} x += b[k{name}]; }}",
            "while": f"do {{ x += b[(int)x]; {body} }} while (x < {operand});",
            "if": f"if ({condition}) {{ {body} }} else x -= b[i];",
            "jump": f"if ({condition}) goto l{name}; m{name}: {body} b[i]++; l{name}: if (++x < a[n]) goto m{name};",
            "leaf": rng.choice(leaves),
        }
        statements.append(templates[kind])
    return "\n".join(statements)


def generate_source(rng: random.Random, count: int) -> str:
    kernels = [
        f"kernel void k{index}(global int *a, global int *b, local float *tile, int n) {{\n"
        "int i = __builtin_amdgcn_workitem_id_x(); float x = a[i], array[64] = {0};\n"
        f"{generate_statements(rng, 3, False)}\na[i] = x; }}\n"
        for index in range(count)
    ]
    return "__attribute__((noinline)) float helper(float x) { return x * x + 1; }\n" + "".join(kernels)


def parse_expected_loops(assembly: str, counts: Counter[str]) -> dict[str, dict[str, ExpectedLoop]]:
    """Returns the loops of each function, by the name of their header block."""
    functions: dict[str, dict[str, ExpectedLoop]] = {}
    loops: dict[str, ExpectedLoop] = {}
    block = header = parent = None
    branch_header, follows_branch, is_block_empty = None, False, False
    for line in assembly.splitlines():
        if function := re.match(r"(\w+): +; @", line):
            loops, header = functions.setdefault(function[1], {}), None
        elif start := BLOCK_START.match(line):
            block, header, parent = start[1], None, None
            is_block_empty, follows_branch = True, follows_branch and block is None
        if comment := LOOP_COMMENT.search(line):
            header, parent = comment[1], comment[2] or parent
            if comment[3] and block:
                header = block
                loop = loops.setdefault(block, ExpectedLoop())
                loop.depth, loop.parent = int(comment[3]), parent
        elif re.match(r"\t[a-z]", line):
            # Without comments, a block of one jump cannot be distinguished from the end of the block before it.
            is_ambiguous = (
                is_block_empty and follows_branch and line.startswith("\ts_branch") and header != branch_header
            )
            counts["ambiguous jumps"] += is_ambiguous
            if owner := branch_header if is_ambiguous else header:
                loops.setdefault(owner, ExpectedLoop()).instruction_count += 1
            branch_header, follows_branch, is_block_empty = header, line.startswith("\ts_cbranch"), False
    return functions


def list_expected(loops: dict[str, ExpectedLoop]) -> list[tuple[Any, ...]]:
    counts = {name: loop.instruction_count for name, loop in loops.items()}
    for name, loop in sorted(loops.items(), key=lambda item: -item[1].depth):
        if loop.parent:
            counts[loop.parent] += counts[name]
    return sorted((name, loop.depth, loop.parent, counts[name]) for name, loop in loops.items())


def list_actual(loops: list[dict[str, Any]]) -> list[tuple[Any, ...]]:
    names = [loop["label"].removeprefix(".L") for loop in loops]
    parents = [None if loop["parent"] is None else names[loop["parent"]] for loop in loops]
    return sorted(zip(names, [loop["depth"] for loop in loops], parents, [loop["instruction_count"] for loop in loops]))


def run_loops(program: Path, content: bytes) -> dict[str, Any]:
    output = subprocess.check_output([program, "loops", "-", "--format", "json"], input=content)
    return {kernel["name"]: kernel for kernel in json.loads(output)["kernels"]}


def summarize_loops(kernel: dict[str, Any]) -> list[tuple[Any, ...]]:
    """Omits `nop`, which the assembler adds to align a loop."""
    return [(loop["depth"], loop["parent"], loop["counts"] | {"nop": 0}) for loop in kernel["loops"]]


def compare_loops(program: Path, gpu: str, seed: int, compares_objects: bool) -> Counter[str]:
    rng = random.Random(f"{gpu} {seed}")
    source = generate_source(rng, 10).encode()
    clang = ["clang-22", "-target", "amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-nogpulib", "-w", "-o", "-"]
    flags = [rng.choice(["-O1", "-O2", "-O3"]), rng.choice(["-g0", "-gline-tables-only"])]
    assembly = subprocess.check_output([*clang, *flags, "-S", "-x", "cl", "-"], input=source).decode()
    kernels, counts = run_loops(program, re.sub(";.*", "", assembly).encode()), Counter[str]()
    functions = parse_expected_loops(assembly, counts)
    results = [(name, list_expected(functions[name]), list_actual(kernel["loops"])) for name, kernel in kernels.items()]
    counts.update(kernels=len(kernels), loops=sum(len(expected) for _, expected, _ in results))
    counts.update(irreducible=sum(len(kernel["irreducible"]) for kernel in kernels.values()))
    if compares_objects:
        binary = run_loops(program, subprocess.check_output([*clang, *flags, "-c", "-x", "cl", "-"], input=source))
        results += [(f"{name}.o", summarize_loops(kernels[name]), summarize_loops(binary[name])) for name in kernels]
    for name, expected, actual in results:
        if expected != actual:
            print(f"{gpu} seed {seed} {name}: expected {[row for row in expected if row not in actual]}, ", end="")
            print(f"found {[row for row in actual if row not in expected]}")
            counts["differences"] += 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mcexpr", type=Path, default=Path(__file__).parents[1] / "target/release/mcexpr")
    parser.add_argument("--gpus", default=GPUS)
    parser.add_argument("--seeds", default="1:1", help="FIRST:LAST")
    parser.add_argument("--objects", action="store_true", help="also compare each code object with its assembly")
    options = parser.parse_args()
    first, last = map(int, options.seeds.split(":"))
    total = Counter[str]()
    for gpu in options.gpus.split(","):
        for seed in range(first, last + 1):
            total += compare_loops(options.mcexpr, gpu, seed, options.objects)
    print(dict(total))
    return total["differences"] > 0 or total["loops"] == 0


if __name__ == "__main__":
    sys.exit(main())
