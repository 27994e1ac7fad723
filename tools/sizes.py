#!/usr/bin/env python3
"""Compares the instruction sizes of `mcexpr expand --sizes` with llvm-mc's, and exits with status 1 on any difference.

    sizes.py --llvm 22 [--gpus gfx90a,gfx1100] [--seed 1] [--modules 2]    fresh compiler output
    sizes.py --llvm 22 --gpus gfx90a FILE... [-- EXPAND_OPTION...]         other assembly

For compiler output it also checks that `resolve` leaves no formula and preserves the bytes, and that `code_bytes` is
the size of each symbol. Needs llc-N and llvm-mc-N on the PATH; tools/install-llvm provides them.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from agree import ADDED, GPUS

INTEGERS = [0, 1, -1, 64, 65, -16, -17, 255, 0x3800, 0x7FFF, 0xFFFF, 0x3F800000, 2**31, 2**32 - 1, 2**32, 2**40 + 5]
FLOATS = [0.0, -0.0, 0.5, -1.0, 2.0, 4.0, 3.0, 1.5, -0.25, 96.0]
TYPES = ["i16", "i32", "i32", "i64", "half", "float", "float", "double", "<2 x half>", "<2 x float>", "<2 x i16>"]
ANNOTATION = re.compile(r" ; \[(?:0x\w+|unknown offset), (?:(\d+) bytes|unknown size: ([^]]*))\] ")


def generate_constant(rng: random.Random, type_name: str) -> str:
    if type_name.startswith("<"):
        element = type_name[5:-1]
        first = generate_constant(rng, element)
        return f"<{element} {first}, {element} {rng.choice([first, generate_constant(rng, element)])}>"
    if type_name.startswith("i"):
        return str(rng.choice(INTEGERS) % 2 ** int(type_name[1:]))
    return "0.1" if type_name == "double" and rng.random() < 0.3 else str(rng.choice(FLOATS))


def generate_statements(rng: random.Random, name: str) -> str:
    """A load, arithmetic with constants, and a store, in scalar or in vector registers."""
    type_name, index = rng.choice(TYPES), rng.choice(["%lane", "%count", str(rng.choice([1, 300, 70000]))])
    is_float = "i" not in type_name
    operators = ["fadd", "fmul", "fsub"] if is_float else ["add", "mul", "and", "or", "xor", "sub", "shl"]
    space = rng.choice([1, 1, 3, 4])
    lines = [
        f"%{name}.address = getelementptr {type_name}, ptr addrspace({space}) %memory{space}, i32 {index}",
        f"%{name}.0 = load {type_name}, ptr addrspace({space}) %{name}.address",
    ]
    step_count = rng.randrange(1, 6)
    for step in range(step_count):
        source, constant = f"{type_name} %{name}.{step}", generate_constant(rng, type_name)
        if rng.random() < 0.25:
            comparison = "fcmp olt" if is_float else "icmp ult"
            condition_type = "<2 x i1>" if type_name.startswith("<") else "i1"
            lines.append(f"%{name}.test{step} = {comparison} {source}, {constant}")
            alternative = f"{type_name} {generate_constant(rng, type_name)}"
            lines.append(f"%{name}.{step + 1} = select {condition_type} %{name}.test{step}, {source}, {alternative}")
        else:
            operator = rng.choice(operators) + (" contract" if is_float else "")
            lines.append(f"%{name}.{step + 1} = {operator} {source}, {constant}")
    lines.append(f"store volatile {type_name} %{name}.{step_count}, ptr addrspace(1) %memory1")
    return "".join(f"  {line}\n" for line in lines)


def generate_kernel(rng: random.Random, name: str) -> str:
    parameters = "".join(f"ptr addrspace({space}) %memory{space}, " for space in (1, 3, 4))
    text = f"define amdgpu_kernel void @{name}({parameters}i32 %count) {{\n"
    text += "  %lane = call i32 @llvm.amdgcn.workitem.id.x()\n  br label %block0\n"
    block_count = rng.randrange(3, 12)
    for block in range(block_count):
        text += f"block{block}:\n" + "".join(
            generate_statements(rng, f"value{block}.{index}") for index in range(rng.randrange(1, 6))
        )
        text += rng.choices(
            ["", '  call void asm sideeffect "s_nop 1", ""()\n', "  call void @callee()\n"], [20, 1, 1]
        )[0]
        text += f"  %next{block} = load volatile i32, ptr addrspace({(space := rng.choice([1, 4]))}) %memory{space}\n"
        text += f"  %test{block} = icmp eq i32 %next{block}, {rng.choice(['%count', '%lane'])}\n"
        target = rng.choice([block, min(block + 2, block_count)])
        text += f"  br i1 %test{block}, label %block{target}, label %block{block + 1}\n"
    return text + f"block{block_count}:\n  ret void\n}}\n"


def generate_module(rng: random.Random) -> str:
    callee = "define void @callee() noinline {\n  store volatile i32 1, ptr addrspace(1) null\n  ret void\n}\n"
    return callee + "".join(generate_kernel(rng, f"kernel{index}") for index in range(8))


def run_command(*command: object) -> str:
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        raise ValueError(f"{command[0]}: {result.stderr[:300]}")
    return result.stdout


@dataclass
class Comparison:
    llvm: int
    mcexpr: str
    directory: Path
    counts: Counter[str] = field(default_factory=Counter)

    def add_difference(self, message: str) -> None:
        self.counts["differences"] += 1
        if self.counts["differences"] <= 40:
            print(message)

    def assemble(self, text: str, gpu: str) -> Path:
        source, output = self.directory / "input.s", self.directory / "input.o"
        source.write_text(text)
        features = ["+wavefrontsize64"] if re.search(r"wavefront_size32 0|wavefront_size = 6", text) else []
        features += ["+real-true16"] if re.search(r"\bv\d+\.[lh]\b", text) else []
        triple = "amdgcn-amd-amdhsa" if ".amdgcn_target" in text or ".amdhsa_" in text else "amdgcn"
        options = [f"-triple={triple}", f"-mcpu={gpu}", f"-mattr={','.join(features)}", "-filetype=obj"]
        run_command(f"llvm-mc-{self.llvm}", *options, source, "-o", output)
        return output

    def compare_sizes(self, path: Path, gpu: str, options: list[str]) -> None:
        """Puts a label before and after each instruction, and reads their addresses."""
        lines = run_command(self.mcexpr, "expand", "--sizes", "--mcpu", gpu, path, *options).splitlines()
        matches = {index: match for index, line in enumerate(lines) if (match := ANNOTATION.search(line))}
        labeled = (
            f"start.{index}: {line}\nend.{index}:" if index in matches else line for index, line in enumerate(lines)
        )
        symbols = run_command("llvm-nm-22", "-P", self.assemble("\n".join(labeled) + "\n", gpu))
        addresses = {name: int(address, 16) for name, address in re.findall(r"^(\S+) \w (\w+)", symbols, re.M)}
        for index, match in matches.items():
            expected = addresses[f"end.{index}"] - addresses[f"start.{index}"]
            self.counts["instructions"] += 1
            if match[2]:
                self.counts[f"unknown on {gpu}: {lines[index].split()[0]}: {match[2]}"] += 1
            elif int(match[1]) != expected:
                self.add_difference(f"{gpu}: expected {expected} bytes: {lines[index].strip()}")

    def compare_compiler_output(self, path: Path, gpu: str) -> None:
        original = self.assemble(path.read_text(), gpu)
        expected_bytes, symbols = original.read_bytes(), run_command("llvm-nm-22", "-P", original)
        sizes = {name: int(size, 16) for name, size in re.findall(r"^(\S+) \w \w+ (\w+)", symbols, re.M)}
        for kernel in json.loads(run_command(self.mcexpr, "report", "--format", "json", path))["kernels"]:
            self.counts["kernels"] += 1
            if kernel["code_bytes"] != sizes[kernel["name"]]:
                self.add_difference(f"{gpu}: code_bytes is {kernel['code_bytes']}, not {sizes[kernel['name']]}")
        resolved = run_command(self.mcexpr, "resolve", path)
        for line in re.findall(r"^\s*\.(?:amdhsa_\w+|set|long) .*[a-z]\(.*", resolved, re.M):
            self.add_difference(f"{gpu}: resolve left {line}")
        if self.assemble(resolved, gpu).read_bytes() != expected_bytes:
            self.add_difference(f"{gpu}: resolve changed the object")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--llvm", type=int, default=22)
    parser.add_argument("--gpus", type=lambda text: text.split(","))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--modules", type=int, default=2)
    parser.add_argument("--mcexpr", default="target/release/mcexpr")
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    arguments, expand_options = parser.parse_args(sys.argv[1:split]), sys.argv[split + 1 :]
    added = [gpu for version, names in ADDED.items() if version <= arguments.llvm for gpu in names.split()]
    rng = random.Random(arguments.seed)
    with tempfile.TemporaryDirectory() as directory:
        comparison = Comparison(arguments.llvm, arguments.mcexpr, Path(directory))
        for gpu in arguments.gpus or GPUS + added:
            for path in arguments.files or [None] * arguments.modules:
                try:
                    if path is None:
                        module, path = Path(directory, "module.ll"), Path(directory, "module.s")
                        module.write_text(generate_module(rng))
                        triple = "-mtriple=amdgcn-amd-amdhsa"
                        run_command(f"llc-{arguments.llvm}", triple, f"-mcpu={gpu}", module, "-o", path)
                        comparison.compare_compiler_output(path, gpu)
                    comparison.compare_sizes(path, gpu, expand_options)
                except ValueError as error:
                    comparison.counts["rejected inputs"] += 1
                    print(f"{gpu}: {path.name}: {error}")
    for name, count in comparison.counts.items():
        print(f"{count} {name}")
    return int(comparison.counts["differences"] > 0 or comparison.counts["instructions"] == 0)


if __name__ == "__main__":
    sys.exit(main())
