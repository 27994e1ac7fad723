#!/usr/bin/env python3
"""Tests `mcexpr lint` on fresh compiler output, and on mutants that lack a wait or a wait state.

    lint_mutants.py --llvm 22 [--gpus gfx90a,gfx1100] [--seed 1] [--modules 1] [--mutants 8]

Exits with status 1 if compiler output has a finding, a deleted wait is missed, fewer than 95% of the shortened `s_nop`s
are found, or a suggested fix leaves a finding. Needs llc-N on the PATH; tools/install-llvm provides it.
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
from typing import Any

import lint_kernels
import sizes
from agree import ADDED

GPUS = "gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1150 gfx1200 gfx1250".split()
HAZARD_GPUS = lint_kernels.CDNA.split()
LOAD = re.compile(r"\t(s|ds|global|flat|buffer|scratch)_(?:load|read|bpermute)\w* ")
COUNTERS = {"s": "lgkmcnt|kmcnt", "ds": "lgkmcnt|dscnt", "flat": "vmcnt|loadcnt|lgkmcnt|dscnt"}
BLOCK_END = re.compile(r"\S+:|\ts_(c?branch|setpc|swappc|swap_pc|set_pc|endpgm|set_vgpr_msb)")
CONTEXT_LINE_COUNT = 12
Finding = dict[str, Any]


def parse_registers(text: str) -> set[str]:
    ranges = re.findall(r"\b([vsa])\[?(\d+)(?::(\d+))?", text.split(";")[0])
    return {f"{kind}{number}" for kind, first, last in ranges for number in range(int(first), int(last or first) + 1)}


def find_lone_waits(lines: list[str]) -> set[int]:
    """The indices of the waits that are the only one for a load's counter between it and its first use in its block."""
    waits = set()
    for index, line in enumerate(lines):
        if not (load := LOAD.match(line)):
            continue
        destination, between = parse_registers(line.split(",")[0]), []
        for later in range(index + 1, len(lines)):
            if BLOCK_END.match(lines[later]):
                break
            if re.match(rf"\ts_wait.*({COUNTERS.get(load[1], 'vmcnt|loadcnt')})", lines[later]):
                between.append(later)
            elif lines[later].startswith("\t") and destination & parse_registers(lines[later]):
                is_read = destination & parse_registers(lines[later].partition(",")[2])
                waits.update(between if is_read and len(between) == 1 else [])
                break
    return waits


def find_nops(lines: list[str]) -> set[int]:
    return {
        index for index, line in enumerate(lines) if line.startswith("\ts_nop") and "ASMSTART" not in lines[index - 1]
    }


def weaken(line: str) -> str:
    count = int(line.split()[1]) if line.startswith("\ts_nop") else 0
    return f"\ts_nop {count - 1}" if count else ""


def apply_fixes(lines: list[str], findings: list[Finding]) -> None:
    for finding in sorted(findings, key=lambda finding: -finding["line"]):
        index = finding["line"] - 1
        lines[index:index] = [f" {statement}" for statement in finding["violation"]["detail"]["fix"]]


def is_across_branch(lines: list[str], finding: Finding) -> bool:
    """LLVM misses some of these hazards: it searches each block once, and counts branches that are not executed."""
    if finding["rule"] != "missing-nop":
        return False
    first, last = finding["violation"]["detail"]["earlier"]["location"]["line"], finding["line"]
    return first >= last or any("branch" in line for line in lines[first:last])


def describe_missed_nop(lines: list[str], index: int) -> str:
    """Returns the known reason for which LLVM inserts more wait states than the hazard table needs."""
    previous = next(line for line in reversed(lines[:index]) if re.match(r"\t[a-z]", line))
    following = next(line for line in lines[index + 1 :] if re.match(r"\t[a-z]", line))
    start = max(line_index for line_index in range(index) if re.match(r"\w+:", lines[line_index]))
    end = next(line_index for line_index in range(index, len(lines)) if lines[line_index].startswith(".Lfunc_end"))
    label = next((line.split(":")[0] for line in reversed(lines[start:index]) if line.startswith(".LBB")), None)
    back_edges = [line_index for line_index in range(index, end) if lines[line_index].endswith(f" {label}")]
    if "_dpp" in following and previous.startswith("\ts_waitcnt"):
        return "DPP after a load"
    if all(re.match(r"\t(s_load|global_|flat_|buffer_|scratch_)", line) for line in (previous, following)):
        return "ends a memory clause"
    if back_edges and any("s_nop" in line for line in lines[index + 1 : back_edges[-1]]):
        return "in a loop header, with a later s_nop on the back edge"
    matrix_mnemonics = {line.split()[0] for line in lines[start:index] if line.startswith("\tv_mfma")}
    is_gfx908 = any("amdgcn_target" in line and "gfx908" in line for line in lines)
    if is_gfx908 and following.startswith("\tv_accvgpr") and len(matrix_mnemonics) > 1:
        return "on gfx908, with the latency of another MFMA"
    return "unexplained"


@dataclass
class MutationTest:
    mcexpr: str
    directory: Path
    rng: random.Random
    mutant_count: int
    counts: Counter[str] = field(default_factory=Counter)

    def lint_texts(self, texts: list[list[str]]) -> list[list[Finding]]:
        paths = [self.directory / f"mutant{index}.s" for index in range(len(texts))]
        for path, lines in zip(paths, texts, strict=True):
            path.write_text("\n".join(lines) + "\n")
        command = [self.mcexpr, "lint", "--format", "json", *map(str, paths)]
        output = json.loads(subprocess.run(command, capture_output=True).stdout) if paths else {"findings": []}
        if output.get("errors"):
            raise ValueError(output["errors"][0])
        return [[finding for finding in output["findings"] if finding["file"] == str(path)] for path in paths]

    def test_mutants(self, lines: list[str], rule: str, candidates: set[int]) -> None:
        """Each text has one mutation in each function."""
        starts = [(index, match[1]) for index, line in enumerate(lines) if (match := re.match(r"(\w+):", line))]
        rounds: list[dict[str, int]] = [{} for _ in range(self.mutant_count)]
        for index in self.rng.sample(sorted(candidates), len(candidates)):
            function = max(start for start in starts if start[0] < index)[1]
            next((mutations for mutations in rounds if function not in mutations), {})[function] = index
        rounds = [mutations for mutations in rounds if mutations]
        texts = [
            [weaken(line) if i in mutations.values() else line for i, line in enumerate(lines)] for mutations in rounds
        ]
        for mutations, text, findings in zip(rounds, texts, self.lint_texts(texts), strict=True):
            findings = [finding for finding in findings if finding["rule"] == rule]
            for function, index in mutations.items():
                is_found = any(finding["kernel"] == function for finding in findings)
                self.counts[f"{rule} mutants"] += 1
                self.counts[f"{rule} mutants found"] += is_found
                if not is_found:
                    reason = describe_missed_nop(lines, index) if rule == "missing-nop" else "unexplained"
                    self.counts[f"{rule} mutants missed: {reason}"] += 1
                    if reason.startswith("unexplained"):
                        print("missed:", *lines[index - CONTEXT_LINE_COUNT : index + 3], sep="\n")
            apply_fixes(text, findings)
            self.counts["fixes"] += len(findings)
        for finding in sum(self.lint_texts(texts), []):
            self.counts["findings after fixes"] += 1
            print("after the fix:", finding["message"])

    def test_output(self, lines: list[str], gpu: str) -> None:
        self.counts["instructions"] += sum(bool(re.match(r"\t[a-z]", line)) for line in lines)
        findings = self.lint_texts([lines])[0]
        for finding in findings:
            is_expected = is_across_branch(lines, finding)
            self.counts[
                "hazards that LLVM misses across a branch" if is_expected else "findings in compiler output"
            ] += 1
            print(
                f"{gpu}: {finding['message']}", *lines[finding["line"] - CONTEXT_LINE_COUNT : finding["line"]], sep="\n"
            )
        if all(is_across_branch(lines, finding) for finding in findings):
            apply_fixes(lines, findings)
            self.test_mutants(lines, "missing-wait", find_lone_waits(lines))
            self.test_mutants(lines, "missing-nop", find_nops(lines) if gpu in HAZARD_GPUS else set())

    def has_passed(self) -> bool:
        counts = self.counts
        return (
            counts["instructions"] > 0
            and counts["findings in compiler output"] + counts["findings after fixes"] == 0
            and counts["missing-wait mutants found"] == counts["missing-wait mutants"]
            and counts["missing-nop mutants found"] >= 0.95 * counts["missing-nop mutants"]
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--llvm", type=int, default=22)
    parser.add_argument("--gpus", type=lambda text: text.split(","))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--modules", type=int, default=1, help="of each generator, for each GPU")
    parser.add_argument("--mutants", type=int, default=8, help="the maximum of each kind for each function")
    parser.add_argument("--mcexpr", default="target/release/mcexpr")
    arguments = parser.parse_args()
    too_new = [gpu for version, names in ADDED.items() if version > arguments.llvm for gpu in names.split()]
    rng = random.Random(arguments.seed)
    with tempfile.TemporaryDirectory() as directory:
        test = MutationTest(arguments.mcexpr, Path(directory), rng, arguments.mutants)
        for gpu in arguments.gpus or [gpu for gpu in GPUS if gpu not in too_new]:
            # With xnack, LLVM also inserts `s_nop` to end memory clauses, which is not a hazard.
            options = ["-mtriple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", *["-mattr=-xnack"] * (gpu in HAZARD_GPUS)]
            for _ in range(arguments.modules):
                for text in (sizes.generate_module(rng), lint_kernels.generate_module(rng, gpu)):
                    module, output = Path(directory, "module.ll"), Path(directory, "module.s")
                    module.write_text(text)
                    try:
                        sizes.run_command(f"llc-{arguments.llvm}", *options, module, "-o", output)
                    except ValueError as error:
                        test.counts["modules that llc rejects"] += 1
                        print(f"{gpu}: {error}")
                    else:
                        test.test_output(output.read_text().splitlines(), gpu)
    for name, count in sorted(test.counts.items()):
        print(f"{count} {name}")
    return int(not test.has_passed())


if __name__ == "__main__":
    sys.exit(main())
