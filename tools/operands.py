#!/usr/bin/env python3
"""Compares the registers that mcexpr models each instruction form to read and write with LLVM's machine IR.

    operands.py [--gpus gfx90a,gfx1100]

Each operation below is compiled for each GPU that supports it. liveness.py runs this comparison on its own kernels.
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from machine_ir import (
    GPUS,
    Block,
    Registers,
    compile_to_assembly_and_mir,
    get_live_registers,
    parse_functions,
    parse_registers,
    run_mcexpr,
)

# The result type, then statements. `%v` and `%s` denote a new argument in vector and scalar registers, `%`
# the result of the previous statement, and `@` the prefix `@llvm.amdgcn.`.
RESOURCE = "ptr addrspace(8) %s"
IMAGE = "<8 x i32> %s"
RELAXED = 'syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}'
OPERATIONS = f"""
i32; call i32 @update.dpp(i32 %v, i32 %v, i32 273, i32 15, i32 15, i1 0)
i32; call i32 @update.dpp(i32 %v, i32 %v, i32 273, i32 3, i32 15, i1 1)
i32; call i32 @update.dpp(i32 poison, i32 %v, i32 273, i32 15, i32 15, i1 1); add i32 %, %v
i32; call i32 @mov.dpp8(i32 %v, i32 1)
i32; call i32 @writelane(i32 %s, i32 3, i32 %v)
i32; call i32 @readlane(i32 %v, i32 3)
i32; call i32 @permlane16(i32 %v, i32 %v, i32 %s, i32 %s, i1 0, i1 0)
i32; call i32 @permlanex16.var(i32 %v, i32 %v, i32 %v, i1 0, i1 0)
i32; call i32 @permlane64(i32 %v)
{{i32, i32}}; call {{i32, i32}} @permlane32.swap(i32 %v, i32 %v, i1 0, i1 0)
{{i32, i32}}; call {{i32, i32}} @permlane16.swap(i32 %v, i32 %v, i1 0, i1 0)
i32; call i32 @ds.bpermute(i32 %v, i32 %v)
i32; call i32 @ds.swizzle(i32 %v, i32 100)
i32; call i32 @ds.append(ptr addrspace(3) %s, i1 0)
{{double, i1}}; call {{double, i1}} @div.scale(double %v, double %v, i1 1)
i128; mul i128 %v, %v
i64; sub i64 %v, %v
i32; add i32 %v, %v; shl i32 %, 2
i32; add i32 %v, %v; call i32 @llvm.umin(i32 %, i32 %v)
i32; mul i32 %s, 1234; add i32 %, 4321
i32; or i32 %s, 65536; and i32 %, -1025
float; call float @fdot2(<2 x half> %v, <2 x half> %v, float %v, i1 0)
i32; call i32 @sdot4(i32 %v, i32 %v, i32 %v, i1 0)
i32; call i32 @sdot8(i32 %v, i32 %v, i32 %v, i1 0)
<4 x half>; call <4 x half> @llvm.fma(<4 x half> %v, <4 x half> %v, <4 x half> %v)
<4 x float>; call <4 x float> @llvm.fma(<4 x float> %v, <4 x float> %v, <4 x float> %v)
half; call half @llvm.fma(half %v, half %v, half %v)
double; call double @llvm.fma(double %v, double %v, double %v)
<2 x half>; fptrunc <2 x float> %v to <2 x half>
<2 x half>; fdiv <2 x half> %v, %v
<2 x bfloat>; fadd <2 x bfloat> %v, %v
<4 x i8>; add <4 x i8> %v, %v
i32; call i32 @cvt.pk.fp8.f32(float %v, float %v, i32 %v, i1 0)
i32; call i32 @cvt.pk.bf8.f32(float %v, float %v, i32 %v, i1 1)
i32; call i32 @cvt.sr.fp8.f32(float %v, i32 %v, i32 %v, i32 2)
<2 x i16>; call <2 x i16> @cvt.scalef32.pk.fp8.f16(<2 x i16> %v, <2 x half> %v, float %v, i1 0)
<2 x half>; call <2 x half> @cvt.scalef32.f16.fp8(<2 x half> %v, i32 %v, float %v, i32 0, i1 0)
i32; call i32 @cvt.scalef32.pk.fp4.f32(i32 %v, float %v, float %v, float %v, i32 1)
<4 x float>; call <4 x float> @mfma.f32.16x16x4f32(float %v, float %v, <4 x float> %v, i32 0, i32 0, i32 0)
<4 x i32>; call <4 x i32> @smfmac.i32.16x16x64.i8(<2 x i32> %v, <4 x i32> %v, <4 x i32> %v, i32 %v, i32 0, i32 0)
<8 x float>; call <8 x float> @wmma.f32.16x16x16.f16(<16 x half> %v, <16 x half> %v, <8 x float> %v)
<8 x float>; call <8 x float> @wmma.f32.16x16x16.f16(<8 x half> %v, <8 x half> %v, <8 x float> %v)
<8 x float>; call <8 x float> @swmmac.f32.16x16x32.f16(<8 x half> %v, <16 x half> %v, <8 x float> %v, i16 %v)
<2 x i16>; load i16, ptr addrspace(1) %v; insertelement <2 x i16> %v, i16 %, i32 1
<2 x i16>; load i16, ptr addrspace(1) %v; insertelement <2 x i16> %v, i16 %, i32 0
<2 x i16>; load i16, ptr addrspace(3) %v; insertelement <2 x i16> %v, i16 %, i32 1
<2 x i16>; load i16, ptr addrspace(5) %v; insertelement <2 x i16> %v, i16 %, i32 0
void; extractelement <2 x i16> %v, i32 1; store i16 %, ptr addrspace(1) %v
void; store i8 %v, ptr addrspace(3) %v
void; store <4 x i32> %v, ptr addrspace(5) %v
i32; atomicrmw add ptr addrspace(1) %v, i32 %v {RELAXED}
i64; atomicrmw xchg ptr %v, i64 %v {RELAXED}
i32; atomicrmw umax ptr addrspace(1) %s, i32 %v {RELAXED}
void; atomicrmw add ptr addrspace(1) %v, i32 %v {RELAXED}
i32; atomicrmw and ptr addrspace(3) %v, i32 %v monotonic
void; atomicrmw and ptr addrspace(3) %v, i32 %v monotonic
{{i32, i1}}; cmpxchg ptr addrspace(1) %v, i32 %v, i32 %v monotonic monotonic
{{i32, i1}}; cmpxchg ptr addrspace(3) %v, i32 %v, i32 %v monotonic monotonic
i32; call i32 @raw.ptr.buffer.atomic.add(i32 %v, {RESOURCE}, i32 %v, i32 0, i32 0)
void; call i32 @raw.ptr.buffer.atomic.add(i32 %v, {RESOURCE}, i32 %v, i32 0, i32 0)
i32; call i32 @raw.ptr.buffer.atomic.cmpswap(i32 %v, i32 %v, {RESOURCE}, i32 %v, i32 0, i32 0)
<4 x float>; call <4 x float> @raw.ptr.buffer.load.format({RESOURCE}, i32 %v, i32 0, i32 0)
<4 x half>; call <4 x half> @raw.ptr.buffer.load.format({RESOURCE}, i32 %v, i32 0, i32 0)
void; call void @raw.ptr.buffer.load.lds({RESOURCE}, ptr addrspace(3) %s, i32 4, i32 %v, i32 0, i32 0, i32 0)
void; call void @global.load.lds(ptr addrspace(1) %v, ptr addrspace(3) %s, i32 4, i32 0, i32 0)
void; call void @global.load.async.to.lds.b32(ptr addrspace(1) %v, ptr addrspace(3) %v, i32 0, i32 0)
<4 x float>; call <4 x float> @image.load.2d(i32 15, i32 %v, i32 %v, {IMAGE}, i32 0, i32 0)
void; call void @image.store.2d(<4 x float> %v, i32 15, i32 %v, i32 %v, {IMAGE}, i32 0, i32 0)
i32; call i32 @image.atomic.add.1d(i32 %v, i32 %v, {IMAGE}, i32 0, i32 0)
""".strip().splitlines()

# Maps (opcode, assembly line without numbers) to (machine instruction, assembly line).
Pairs = dict[tuple[str, str], tuple[str, str]]


def generate_function(operation: str) -> str:
    """Returns IR for `operation`. An argument has the type that precedes it, or else that of the first operand."""
    result, *statements = operation.split("; ")
    parameters: list[str] = []

    def add_parameter(match: re.Match[str]) -> str:
        kind = match[1] or re.findall(r"<.*?>|i\d+", match.string)[0]
        parameters.append(f"{kind} {'inreg ' * (match[2] == 's')}%a{len(parameters)}")
        return f"{match[1] or ''} %a{len(parameters) - 1}"

    body = ""
    for index, statement in enumerate(statements):
        statement = re.sub(r"(<[^<]*>|ptr addrspace\(\d\)|\w+)? %([vs])", add_parameter, statement)
        statement = re.sub(r"@(?!llvm)", "@llvm.amdgcn.", re.sub(r"%(?!a)", f"%r{index - 1}", statement))
        body += f"{statement}\n" if re.match("store|call void", statement) else f"%r{index} = {statement}\n"
    value = "" if result == "void" else f"%r{len(statements) - 1}"
    return f"define {result} @f({', '.join(parameters)}) {{\n{body}ret {result} {value}\n}}\n"


def pair_instructions(blocks: Iterable[Block]) -> Pairs:
    return {
        (re.findall(r"\b[A-Z]\w+", machine)[0], re.sub(r"\b[vas]\[?[\d:]+|[ :]-?(0x\w+|[\d.]+)", "", line)): (
            machine,
            line,
        )
        for block in blocks
        if len(block.machine) == len(block.assembly)
        for machine, (_, line) in zip(block.machine, block.assembly)
        if not re.match(r"\ts_set_?pc", line)
    }


def classify_operands(machine: str) -> tuple[Registers, Registers, Registers]:
    """Returns the registers that the explicit operands of `machine` must read, may read, and write."""
    written, _, read = machine.split(", implicit")[0].split(" :: ")[0].rpartition(" = ")
    must_read = parse_registers(re.sub(r"undef \S* ?\$\w+", "", read))
    # LLVM models a packed instruction as reading a whole pair, even if `op_sel` selects one register of it.
    return set() if re.search(r"V_PK_\w+32 ", machine) else must_read, parse_registers(read), parse_registers(written)


def find_operand_mismatches(program: Path, gpu: str, pairs: Pairs) -> list[str]:
    """Follows each instruction with reads of its outputs, so that its live-in set is what it reads or preserves."""
    text = ""
    for index, (machine, line) in enumerate(pairs.values()):
        readers = "".join(f"reader {kind}{number}\n" for kind, number in classify_operands(machine)[2])
        text += f".type f{index},@function\nf{index}:\n{line}\n{readers}s_endpgm\n"
    kernels = run_mcexpr(program, text, "pressure", "--registers", "--functions", "--mcpu", gpu)
    mismatches = []
    for index, (machine, line) in enumerate(pairs.values()):
        must_read, may_read, written = classify_operands(machine)
        # The machine IR models a 16-bit write as a read of the whole register, or as a write of that half only.
        preserved = written if re.search(r"_(lo|hi)16.* = ", machine) else set()
        kernel = kernels[f"f{index}"]
        if (
            set(kernel["unknown_instructions"]) - {"reader"}
            or not must_read | preserved <= get_live_registers(kernel["instructions"][0]) <= may_read | preserved
        ):
            mismatches.append(f"{gpu}: {line.strip()}   is   {machine.strip()[:200]}")
    return mismatches


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mcexpr", type=Path, default=Path(__file__).parents[1] / "target/release/mcexpr")
    parser.add_argument("--gpus", default=GPUS)
    options = parser.parse_args()
    unsupported, form_count, mismatches = set(OPERATIONS), 0, []
    for gpu in options.gpus.split(","):
        pairs: Pairs = {}
        for operation in OPERATIONS:
            try:
                assembly_and_mir = compile_to_assembly_and_mir(generate_function(operation), gpu)
            except subprocess.CalledProcessError:
                continue
            unsupported.discard(operation)
            pairs |= pair_instructions(block for _, blocks in parse_functions(*assembly_and_mir) for block in blocks)
        form_count += len(pairs)
        mismatches += find_operand_mismatches(options.mcexpr, gpu, pairs)
    print(*mismatches, *(f"none of these GPUs has {operation}" for operation in sorted(unsupported)), sep="\n")
    print(f"{form_count} forms of instructions, {len(mismatches)} wrong")
    return bool(mismatches)


if __name__ == "__main__":
    sys.exit(main())
