#!/usr/bin/env python3
"""Compares the VGPRs that mcexpr finds under `s_set_vgpr_msb` with LLVM's `/*v257*/` annotations.

The instructions come from disassembling each opcode of each gfx1250 encoding that has VGPR operands.
"""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from machine_ir import run_mcexpr

# Together these modes give each of the four fields a distinct pair of nonzero values.
MODES = (0b01_11_10_01, 0b10_01_11_01)
LLVM_MC = ["llvm-mc-22", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1250"]
ENVIRONMENT = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
REGISTER = re.compile(r"\bv(?:(\d+)|\[(\d+):(\d+)\])")
ANNOTATED = re.compile(r"\bv(?:\d+|\[\d+:\d+\])(?:\.[lh])? /\*(v[^*]+)\*/")


def generate_encodings() -> Iterator[list[int]]:
    """Yields the words of each opcode, with and without each optional operand."""
    dst, src0, src1, src2 = 8, 256 + 48, 256 + 96, 256 + 144
    literal = 0x12345
    for opcode in range(256):
        for source in (src0, 250):
            tail = [48 | 0xFF << 24] if source == 250 else []
            yield [0x3F << 25 | dst << 17 | opcode << 9 | source, *tail]
            yield [0x3E << 25 | opcode << 17 | 96 << 9 | source, *tail]
            if opcode < 62:
                for extra in ([], [literal], [literal, literal]):
                    yield [opcode << 25 | dst << 17 | 96 << 9 | source, *tail, *extra]
    sources = [src0, src0 | src1 << 9, src0 | src1 << 9 | src2 << 18, src0 | src1 << 9 | 4 << 18]
    sources += [src0 | 4 << 9, src0 | 4 << 9 | 6 << 18, src0 | 4 << 9 | src2 << 18, 4, 4 | 6 << 9]
    for opcode in range(1024):
        for source in sources:
            for destination in (dst, 0x7E):
                yield [0x35 << 26 | opcode << 16 | destination, source]
            if opcode < 256:
                for select in (0, 1):
                    words = [0xCC << 24 | opcode << 16 | select << 14 | dst, source | 3 * select << 27]
                    yield words
                    yield [0xCC << 24 | opcode << 16 | select << 14 | dst, source | 3 << 27]
                    for scale in (0x35, 0x3A):
                        yield [0xCC << 24 | scale << 16, 456 | 458 << 9 | 256 << 18, *words]
    for first in range(64):
        for second in range(64):
            if first < 16 and second < 32:
                for extra in ([], [literal]):
                    low = 0x32 << 26 | first << 22 | second << 17 | 96 << 9 | src0
                    yield [low, dst << 24 | 10 << 17 | 101 << 9 | 256 + 53, *extra]
            for third in (0, 1):
                high = dst | 101 << 8 | 149 * third << 16 | 20 << 24
                yield [0xCF << 24 | first << 18 | second << 12 | src0, 256 + 54 | 96 << 16 | 144 * third << 24, high]
    for opcode in range(256):
        for used in range(16):
            fields = [value * (used >> index & 1) for index, value in enumerate((48, 96, 144, dst))]
            yield [0x36 << 26 | opcode << 18, int.from_bytes(bytes(fields), "little")]
            address, data, is_returning, destination = fields
            for encoding in (0xEC, 0xED, 0xEE):
                for base in (0x7C, 4):
                    middle = data << 23 | bool(is_returning) << 20 | (encoding == 0xED and address > 0) << 17
                    yield [encoding << 24 | opcode << 14 | base, middle | destination, address]
            for formatted in (0, 8):
                middle = bool(address) << 30 | 1 << 23 | bool(is_returning) << 20 | 4 << 9 | destination
                yield [0x31 << 26 | formatted << 18 | opcode << 14 | 0x7C, middle, address]


def select_instructions(text: str) -> list[str]:
    return [line.rsplit("//", 1)[0].strip() for line in text.splitlines() if REGISTER.search(line)]


def disassemble(encodings: list[list[int]]) -> list[str]:
    """Bisects `encodings` to skip the invalid ones on which the disassembler crashes."""
    blocks = (b"".join(word.to_bytes(4, "little") for word in words) for words in encodings)
    text = "".join(f"[{','.join(map(hex, block))}]\n" for block in blocks)
    result = subprocess.run([*LLVM_MC, "--disassemble"], input=text, capture_output=True, text=True, env=ENVIRONMENT)
    if result.returncode >= 0:
        return select_instructions(result.stdout)
    middle = len(encodings) // 2
    return disassemble(encodings[:middle]) + disassemble(encodings[middle:]) if middle else []


def list_instruction_forms() -> list[str]:
    """Returns one line that assembles for each combination of mnemonic, operand kinds and modifiers."""
    lines = disassemble(list(generate_encodings()))
    forms = {re.sub(r"\b\d+|(?<=\b[vs])\d+", "", line): line for line in lines if "Invalid" not in line}
    result = subprocess.run(LLVM_MC, input="\n".join(forms.values()), capture_output=True, text=True)
    return select_instructions(result.stdout)


def annotate_with_objdump(lines: list[str], mode: int) -> list[str]:
    text = "\n".join([f"s_set_vgpr_msb {mode}", *lines])
    code_object = subprocess.check_output([*LLVM_MC, "-filetype=obj"], input=text.encode())
    return select_instructions(subprocess.check_output(["llvm-objdump-22", "-d", "-"], input=code_object).decode())


def list_vgprs(line: str) -> set[int]:
    ranges = [(int(single or first), int(single or last)) for single, first, last in REGISTER.findall(line)]
    return {number for first, last in ranges for number in range(first, last + 1)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mcexpr", type=Path, default=Path(__file__).parents[1] / "target/release/mcexpr")
    options = parser.parse_args()
    lines, mismatches = list_instruction_forms(), set()
    for mode in MODES:
        annotated = annotate_with_objdump(lines, mode)
        text = '.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"\n'
        for index, line in enumerate(annotated):
            text += f".type k{index},@function\nk{index}:\ns_set_vgpr_msb {mode}\n{line}\ns_endpgm\n"
            text += (
                f".amdhsa_kernel k{index}\n.amdhsa_next_free_vgpr 1024\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n"
            )
        kernels = run_mcexpr(options.mcexpr, text, "pressure")
        for index, line in enumerate(annotated):
            kernel = kernels[f"k{index}"]
            unused = {number for first, last in kernel["unused_vgprs"] for number in range(first, last + 1)}
            # Indexed access leaves the list of unused registers empty.
            if not kernel["lower_bound"] and set(range(1024)) - unused != list_vgprs(ANNOTATED.sub(r"\1", line)):
                mismatches.add(line)
    print(*sorted(mismatches), sep="\n")
    mnemonic_count = len({line.split()[0] for line in annotated})
    print(f"{len(annotated)} forms of {mnemonic_count} mnemonics, {len(mismatches)} mismatches")
    return bool(mismatches)


if __name__ == "__main__":
    sys.exit(main())
