"""Aligns the assembly of llc-22 with its machine IR, for liveness.py and operands.py."""

import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

GPUS = "gfx600,gfx700,gfx803,gfx900,gfx908,gfx90a,gfx942,gfx950,gfx1010,gfx1030,gfx1100,gfx1151,gfx1201,gfx1250"
# Machine instructions that emit only a comment, or nothing.
META_INSTRUCTIONS = re.compile(
    r"\b(IMPLICIT_DEF|KILL|BUNDLE|DBG_\w+|CFI_INSTRUCTION|WAVE_BARRIER|SCHED_\w+|ATOMIC_FENCE)\b"
)

Registers = set[tuple[str, int]]


@dataclass
class Block:
    """A block of machine IR, with the numbers and texts of its instructions' lines in the assembly."""

    live_in: Registers
    machine: list[str]
    assembly: list[tuple[int, str]]


def parse_registers(text: str) -> Registers:
    """Returns the registers in the machine IR `text`. A lane mask has two bits per register of its tuple."""
    return {
        (kind, int(number))
        for names, mask in re.findall(r"\$(\w+)(?::0x(\w+))?", text)
        for position, (kind, number) in enumerate(re.findall(r"([vas])gpr(\d+)", names))
        if not mask or int(mask, 16) >> 2 * position & 3
    }


def get_live_registers(instruction: dict[str, Any]) -> Registers:
    return {
        (kind[0], number)
        for kind, ranges in instruction["live"].items()
        for first, last in ranges
        for number in range(first, last + 1)
    }


def compile_to_assembly_and_mir(ir: str, gpu: str) -> tuple[str, str]:
    """Returns the assembly for `ir`, and the machine IR that it is printed from."""
    llc = ["llc-22", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-o", "-"]
    assembly = subprocess.check_output(llc, input=ir, text=True, stderr=subprocess.DEVNULL)
    return assembly, subprocess.check_output([*llc, "-stop-after=branch-relaxation"], input=ir, text=True)


def parse_functions(assembly: str, mir: str) -> Iterator[tuple[str, list[Block]]]:
    """Yields the functions without calls or indexed register access, which have implicit operands."""
    lines: dict[tuple[str, str], list[tuple[int, str]]] = {}
    name = block = ""
    for number, line in enumerate(assembly.splitlines(), 1):
        if match := re.search(r"; -- Begin function (.*)$", line):
            name = match[1]
        elif match := re.match(r"; %bb\.(\d+):|\.LBB\d+_(\d+):", line):
            block = match[1] or match[2]
        elif re.match(r"\t[a-z]", line):
            lines.setdefault((name, block), []).append((number, line))
    for document in mir.split("\n---\n")[1:]:
        name = document.split(None, 2)[1]
        if not re.search("SI_CALL|MOVREL|GPR_IDX", document):
            blocks = []
            for block, body in re.findall(r"^  bb\.(\d+).*\n((?:    .*\n| *\n)*)", document, re.M):
                live_in = " ".join(re.findall(r"liveins:.*", body))
                machine = [
                    line
                    for line in body.splitlines()
                    if re.search("[A-Z]_", line) and not META_INSTRUCTIONS.search(line)
                ]
                if (name, block) in lines:
                    blocks.append(Block(parse_registers(live_in), machine, lines[name, block]))
            yield name, blocks


def run_mcexpr(program: Path, text: str, *arguments: str) -> dict[str, Any]:
    output = subprocess.check_output([program, *arguments, "-", "--format", "json"], input=text, text=True)
    return {kernel["name"]: kernel for kernel in json.loads(output)["kernels"]}
