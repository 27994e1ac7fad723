"""Compares mcexpr with an installed LLVM on random modules, and exits with status 1 on any difference.

    python3 tools/agree.py --llvm 22 [--modules 20] [--seed 1] [--only report check] [--mcexpr PATH]

Needs llc-N and llvm-mc-N on the PATH; tools/install-llvm provides them.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from modules import generate_module

Row = dict[str, Any]

GPUS = """gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810 gfx900
gfx902 gfx904 gfx906 gfx908 gfx909 gfx90a gfx90c gfx942 gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033
gfx1034 gfx1035 gfx1036 gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1200 gfx1201 gfx9-generic
gfx10-1-generic gfx10-3-generic gfx11-generic gfx12-generic""".split()
ADDED = {
    20: "gfx950 gfx1153 gfx9-4-generic",
    22: "gfx1250 gfx1251",
    24: "gfx1154 gfx1170 gfx1171 gfx1172 gfx11-7-generic gfx12-5-generic gfx1310 gfx13-generic",
}
COMMENT_KEYS = {
    "NumVgprs": "vgprs",
    "NumAgprs": "agprs",
    "TotalNumVgprs": "total_vgprs",
    "TotalNumSgprs": "sgprs",
    "NumSgprs": "sgprs",
    "ScratchSize": "scratch",
    "NumSGPRsForWavesPerEU": "allocated_sgprs",
    "NumVGPRsForWavesPerEU": "allocated_vgprs",
    "Occupancy": "compiler_occupancy",
}
REGISTER_KEYS = ["vgprs", "agprs", "total_vgprs", "sgprs"]


@dataclass
class Case:
    """One target, and the tools that compile for it."""

    mcexpr: str
    llvm: int
    gpu: str
    mattr: str
    rng: random.Random
    directory: Path
    compared_count: int = 0

    def run_llvm_tool(self, tool: str, source: Path, output: str, *flags: str) -> Path:
        triple = "-mtriple" if tool == "llc" else "-triple"
        target = [f"{triple}=amdgcn-amd-amdhsa", f"-mcpu={self.gpu}", f"-mattr={self.mattr}"]
        path = self.directory / output
        subprocess.run([f"{tool}-{self.llvm}", *target, *flags, source, "-o", path], check=True, capture_output=True)
        return path

    def write_file(self, name: str, text: str) -> Path:
        (self.directory / name).write_text(text)
        return self.directory / name

    def compile(self, name: str, ir: str, *flags: str) -> Path:
        return self.run_llvm_tool("llc", self.write_file(f"{name}.ll", ir), f"{name}.s", *flags)

    def read_section(self, source: Path, name: str) -> bytes:
        code = self.run_llvm_tool("llvm-mc", source, "code.o", "-filetype=obj")
        dump = self.directory / "section.bin"
        subprocess.run(["llvm-objcopy-22", f"--dump-section={name}={dump}", code, "/dev/null"], check=True)
        return dump.read_bytes()

    def run_mcexpr(self, *arguments: str | Path) -> Row:
        run = subprocess.run([self.mcexpr, *arguments, "--format=json"], capture_output=True, text=True)
        result: Row = json.loads(run.stdout)
        if result["errors"]:
            raise RuntimeError(run.stderr)
        return result

    def report_kernels(self, *arguments: str | Path) -> dict[str, Row]:
        return {kernel["name"]: kernel for kernel in self.run_mcexpr("report", *arguments)["kernels"]}

    def find_differences(self, actual: dict[str, Row], reference: dict[str, Row], keys: list[str]) -> Iterator[str]:
        for name, expected in reference.items():
            self.compared_count += 1
            for key in keys:
                if key in expected and actual[name][key] != expected[key]:
                    yield f"{name}.{key} is {actual[name][key]}, not {expected[key]}"


def evaluate_kernel_info(case: Case, source: Path) -> dict[str, Row]:
    """Returns the `Kernel info` metrics of each kernel, as evaluated by the assembler of `case.llvm`."""
    text = source.read_text()
    blocks = re.findall(r"\.amdhsa_kernel (\S+).*?; Kernel info:\n(.*?); WaveLimiterHint", text, re.S)
    lines = [(name, label, value) for name, block in blocks for label, value in re.findall(r"; (\w+): (.*)", block)]
    lines = [line for line in lines if line[1] in COMMENT_KEYS]
    probes = "".join(f".set probe{index}, {line[2]}\n.quad probe{index}\n" for index, line in enumerate(lines))
    symbols = "".join(re.findall(r"^\s*\.set .*\n", text, re.M))
    data = case.read_section(case.write_file("probe.s", f"{symbols}.data\n{probes}"), ".data")
    metrics: dict[str, Row] = {}
    for index, (name, label, _) in enumerate(lines):
        metrics.setdefault(name, {})[COMMENT_KEYS[label]] = int.from_bytes(data[8 * index : 8 * index + 8], "little")
    return metrics


def get_common_lds_granule(case: Case) -> int:
    """Returns a common multiple of the LDS granules of the LLVM 24 snapshot and later LLVM, or 1 if they are equal."""
    if case.llvm < 24:
        return 1
    return 2560 if case.gpu == "gfx9-4-generic" else 1024 if re.match(r"gfx1(0-?3|1|20|2-g)", case.gpu) else 1


def round_lds_to_granules(case: Case, ir: str) -> str:
    granule = get_common_lds_granule(case)
    return re.sub(r"\[(\d+) x i8\]", lambda match: f"[{-(-int(match[1]) // granule) * granule} x i8]", ir)


def is_llvm_outdated(case: Case, kernel: Row) -> bool:
    """The LLVM 24 snapshot lacks the larger LDS granules, and the smaller register file of gfx13."""
    lacks_granule = get_common_lds_granule(case) > 1 and "granule" in (kernel["compiler_differs"] or "")
    return case.gpu.startswith("gfx13") or (lacks_granule and "lds" in kernel["limited_by"])


def compare_report(case: Case) -> Iterator[str]:
    """Compares each metric with the assembler's value, including `llvm_occupancy` from LLVM 24 on."""
    source = case.compile("module", generate_module(case.rng, case.gpu, kernels=12))
    actual, reference = case.report_kernels(source), evaluate_kernel_info(case, source)
    for name, metrics in reference.items():
        if case.llvm >= 24 and not is_llvm_outdated(case, actual[name]):
            metrics["llvm_occupancy"] = metrics["compiler_occupancy"]
    yield from case.find_differences(actual, reference, [*COMMENT_KEYS.values(), "llvm_occupancy"])


def compare_model(case: Case) -> Iterator[str]:
    """Compares the model's occupancy with LLVM 24's, with comments stripped and the workgroup size specified."""
    if case.gpu.startswith("gfx13"):
        return
    size = case.rng.choice([32, 64, 96, 128, 192, 256, 384, 512, 1024])
    ir = re.sub(
        r'size"="\d+,\d+"', f'size"="{size},{size}"', generate_module(case.rng, case.gpu, functions=3, kernels=30)
    )
    ir = re.sub(r"~\{v(\d+)\}", lambda match: f"~{{v{int(match[1]) % 60}}}" if size > 256 else match[0], ir)
    source = case.compile("module", round_lds_to_granules(case, ir))
    metrics = evaluate_kernel_info(case, source)
    reference = {name: {"llvm_occupancy": row["compiler_occupancy"]} for name, row in metrics.items()}
    uncommented = case.write_file("bare.s", re.sub(r"^;.*\n", "", source.read_text(), flags=re.M))
    yield from case.find_differences(
        case.report_kernels(uncommented, f"--wg-size={size}"), reference, ["llvm_occupancy"]
    )


def compare_resolve(case: Case) -> Iterator[str]:
    """Checks that the resolved file assembles to the same bytes, and has no formula left in its comments."""
    source, resolved = case.compile("module", generate_module(case.rng, case.gpu)), case.directory / "resolved.s"
    case.run_llvm_tool("llvm-mc", source, "code.o", "-filetype=obj")
    subprocess.run([case.mcexpr, "resolve", source, "-o", resolved], check=True)
    case.compared_count += 1
    yield from (
        f"{name} differs"
        for name in (".text", ".rodata", ".note")
        if case.read_section(source, name) != case.read_section(resolved, name)
    )
    yield from re.findall(r"^; Occupancy: \D.*", resolved.read_text(), re.M)


def count_reachable_registers(ir: str, kernel: str, kind: str) -> int:
    """Returns the maximum count of `kind` registers that inline assembly clobbers in `kernel` and its callees."""
    bodies = dict(re.findall(r'^define \D*?@("[^"]*"|\w+)\((.*?)^}', ir, re.S | re.M))
    reached, pending = {kernel}, [kernel]
    while pending:
        callees = set(re.findall(r'call void @("[^"]*"|\w+)', bodies.get(pending.pop(), ""))) - reached
        reached |= callees
        pending += callees
    return max(
        int(number) + 1
        for name in reached
        for number in ["-1", *re.findall(rf"~{{{kind}(\d+)}}", bodies.get(name, ""))]
    )


def confirm_findings(case: Case) -> Iterator[str]:
    """Confirms each finding on compiler output from the IR, or from the workgroup size."""
    ir = generate_module(case.rng, case.gpu)
    source = case.compile("module", ir)
    kernels = case.report_kernels(source)
    case.compared_count += len(kernels)
    for finding in case.run_mcexpr("check", source)["findings"]:
        kernel = kernels[finding["kernel"]]
        capacity = re.search(r"kernel allocates (\d+) (.)GPRs", finding["message"])
        if finding["rule"] == "callee-exceeds" and capacity:
            is_confirmed = count_reachable_registers(ir, kernel["name"], capacity[2].lower()) > int(capacity[1])
        elif finding["rule"] == "descriptor-range":
            # Raises CalledProcessError if the assembler also rejects the module.
            case.run_llvm_tool("llvm-mc", source, "code.o", "-filetype=obj")
            is_confirmed = False
        else:
            lanes = kernel["compiler_occupancy"] * kernel["wavefront_size"] * (2 if "cumode" in case.mattr else 4)
            is_confirmed = finding["rule"] == "unlaunchable" and lanes < kernel["workgroup_size"]
        if not is_confirmed:
            yield f"{finding['rule']}: {finding['kernel']}: {finding['message']}"


def compare_objects(case: Case) -> Iterator[str]:
    """Compares the metrics of an object, and of the stripped library linked from it, with their assembly."""
    source = case.compile("module", generate_module(case.rng, case.gpu, kernels=12))
    code = case.run_llvm_tool("llvm-mc", source, "code.o", "-filetype=obj")
    linked, reference = case.directory / "code.hsaco", case.report_kernels(source)
    link = ["ld.lld-22", "-shared", "--strip-all", "--unresolved-symbols=ignore-all", str(code), "-o", str(linked)]
    keys = ["target", "wavefront_size", "workgroup_size", "cu_mode", "total_vgprs", "sgprs", "lds", "scratch"]
    keys += ["dynamic_stack", "kernarg_bytes", "own_vgpr_spills", "own_sgpr_spills", "unlaunchable"]
    for binary in [code, *([linked] if subprocess.run(link, capture_output=True).returncode == 0 else [])]:
        actual = case.report_kernels(binary)
        yield from case.find_differences(actual, reference, keys)
        for name, row in reference.items():
            # The minimum workgroup size, which can lower occupancy, is only in the compiler's comments.
            if actual[name]["occupancy"] < row["occupancy"] or (
                row["min_workgroup_size"] == row["workgroup_size"] and actual[name]["occupancy"] != row["occupancy"]
            ):
                yield f"{name}.occupancy is {actual[name]['occupancy']}, not {row['occupancy']}"
            for key in ("vgprs", "agprs", "vgpr_spills", "sgpr_spills"):
                if actual[name][key] not in (None, row[key]):
                    yield f"{name}.{key} is {actual[name][key]}, not {row[key]}"
        for sides in ((source, binary), (binary, source)):
            yield from (
                f"{change['name']}: {change['figures']}" for change in case.run_mcexpr("diff", *sides)["changes"]
            )
        findings = case.run_mcexpr("check", binary, "--allow=unlaunchable")["findings"]
        yield from (f"{finding['kernel']}: {finding['message']}" for finding in findings)


def generate_high_pressure_kernel(value_count: int, size: int, waves: int | None) -> str:
    """Returns the IR of a kernel that keeps `value_count` VGPRs live at once."""
    attributes = f'"amdgpu-flat-work-group-size"="1,{size}"' + (f' "amdgpu-waves-per-eu"="{waves}"' if waves else "")
    loads = "".join(f"  %v{index} = load volatile i32, ptr addrspace(1) %own\n" for index in range(value_count))
    stores = "".join(f"  store volatile i32 %v{index}, ptr addrspace(1) %own\n" for index in range(value_count))
    return (
        f"define amdgpu_kernel void @k(ptr addrspace(1) %data) {attributes} {{\n"
        "  %id = call i32 @llvm.amdgcn.workitem.id.x()\n"
        f"  %own = getelementptr i32, ptr addrspace(1) %data, i32 %id\n{loads}{stores}  ret void\n}}\n"
    )


def verify_spill_advice(case: Case) -> Iterator[str]:
    """Checks the reported cap of a spilling kernel, and that recompiling as advised reduces the spill count."""
    value_count, size = case.rng.randrange(40, 330), case.rng.choice([64, 256, 512, 768, 1024])
    waves = case.rng.choice([None, None, 4, 6, 8])
    before = case.report_kernels(case.compile("before", generate_high_pressure_kernel(value_count, size, waves)))["k"]
    if not before["vgpr_spills"] or case.gpu.startswith("gfx13"):
        return
    case.compared_count += 1
    cap, description = before["spill_cap"], f"{value_count} values, size {size}, {waves} waves"
    if before["next_step"] and before["next_step"]["vgprs"]:
        yield f"{description}: next_step advises fewer VGPRs for a spilling kernel"
    if not cap or (cap["capped_by"] == "waves_per_eu" and not waves):
        yield f"{description}: the cap is {cap}"
    elif cap["capped_by"] != "hardware":
        advised = generate_high_pressure_kernel(
            value_count, cap["workgroup_size"] or size, waves and min(waves, cap["waves_per_eu"])
        )
        after = case.report_kernels(case.compile("after", advised))["k"]
        if after["vgpr_spills"] >= before["vgpr_spills"]:
            yield f"{description}: {cap} leaves {after['vgpr_spills']} of {before['vgpr_spills']} spills"


def compare_overrides(case: Case) -> Iterator[str]:
    """Compares `--bind` on a leaf function's VGPR count with recompiling the leaf with that count."""
    # Limits that the assembly does not record cannot be recovered, so they are removed from the IR.
    ir = re.sub(r' "amdgpu-waves-per-eu"="[^"]*"', "", generate_module(case.rng, case.gpu))
    ir = re.sub(r'size"="\d+,', 'size"="1,', ir)
    ir = round_lds_to_granules(case, ir)
    ir = re.sub(
        r"^  ret void", lambda match: "  call void @leaf()\n" * (case.rng.random() < 0.3) + match[0], ir, flags=re.M
    )
    ir += "define void @caller() {\n  call void @leaf()\n  ret void\n}\n"
    # Only clobbered registers, so that the leaf's stack stays the same.
    before, after = case.rng.sample([2, 20, 34, 39, 50, 55], 2)
    leaf = 'define void @leaf() noinline {{\n  call void asm sideeffect "", "~{{v{}}}"()\n  ret void\n}}\n'
    old, new = (
        case.compile(name, ir + leaf.format(count - 1), "-enable-ipra=0")
        for name, count in (("old", before), ("new", after))
    )
    if not case.gpu.startswith("gfx13"):
        yield from case.find_differences(
            case.report_kernels(old, f"--bind=leaf.num_vgpr={after}"),
            case.report_kernels(new),
            [*COMMENT_KEYS.values(), "occupancy"],
        )


def compare_linking(case: Case) -> Iterator[str]:
    """Compares the register counts of two separately compiled and linked parts with whole-program compilation."""
    ir = re.sub(r"  call void (@external|%callback)\(\)\n", "", generate_module(case.rng, case.gpu, recursion=False))
    # Weak functions keep the compiler from fitting a caller's registers to its callee's.
    ir = ir.replace("define void", "define weak void")
    whole_program = case.report_kernels(case.compile("whole", ir, "-enable-ipra=0"))
    definition = re.compile(r'^define weak void (@"[^"]*"|@\w+)\(\).*?^}\n', re.S | re.M)
    moved = {name for name in definition.findall(ir) if case.rng.random() < 0.5}
    main = definition.sub(lambda match: f"declare void {match[1]}()\n" if match[1] in moved else match[0], ir)
    library = "".join(
        match[0] if match[1] in moved else f"declare void {match[1]}()\n" for match in definition.finditer(ir)
    )
    flags = ["-enable-ipra=0", *(["-amdgpu-enable-object-linking"] if case.llvm >= 24 else [])]
    parts = [case.compile(name, text, *flags) for name, text in (("main", main), ("library", library))]
    # Without object linking, an external call sets the flags that add extra SGPRs.
    keys = [*REGISTER_KEYS, "scratch"] if case.llvm >= 24 else REGISTER_KEYS[:3]
    yield from case.find_differences(case.report_kernels("--link", *parts), whole_program, keys)


def compare_abi(case: Case) -> Iterator[str]:
    """Checks that a function that clobbers every VGPR saves exactly the callee-saved ones."""
    roles = json.loads(
        subprocess.check_output([case.mcexpr, "abi", f"--mcpu={case.gpu}", "--wg-size=64", "--format=json"])
    )
    preserved = {vgpr for first, last in roles["preserved_vgprs"] for vgpr in range(first, last + 1)}
    clobbers = ",".join(f"~{{v{vgpr}}}" for vgpr in range(256))
    attributes = '"amdgpu-flat-work-group-size"="1,64"'
    ir = f'define void @f() {attributes} {{\n  call void asm sideeffect "", "{clobbers}"()\n  ret void\n}}\n'
    prologue = case.compile("saves", ir).read_text().split("ASMSTART")[0]
    saved = {int(vgpr) for vgpr in re.findall(r"(?:_store_\w+ (?:off, )?|accvgpr_write_b32 a\d+, )v(\d+)", prologue)}
    case.compared_count += 1
    if saved != preserved:
        yield f"saved and preserved VGPRs differ in {sorted(saved ^ preserved)}"


# Each comparison, with the earliest LLVM release that it supports.
COMPARISONS: dict[str, tuple[Callable[[Case], Iterator[str]], int]] = {
    "report": (compare_report, 19),
    "model": (compare_model, 24),
    "resolve": (compare_resolve, 19),
    "check": (confirm_findings, 19),
    "objects": (compare_objects, 19),
    "spills": (verify_spill_advice, 19),
    "what_if": (compare_overrides, 20),
    "link": (compare_linking, 20),
    "abi": (compare_abi, 19),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--llvm", type=int, required=True)
    parser.add_argument("--modules", type=int, default=20, help="for each comparison")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", nargs="+", choices=COMPARISONS)
    parser.add_argument("--mcexpr", default="target/debug/mcexpr")
    options = parser.parse_args()
    gpus = GPUS + [gpu for release, added in ADDED.items() if release <= options.llvm for gpu in added.split()]
    random.Random(options.seed).shuffle(gpus)
    failure_count = 0
    for name in options.only or [name for name, (_, min_release) in COMPARISONS.items() if min_release <= options.llvm]:
        comparison = COMPARISONS[name][0]
        compared_count = rejected_count = 0
        for index in range(options.modules):
            rng, gpu = random.Random(f"{options.seed} {name} {index}"), gpus[index % len(gpus)]
            has_modes = re.match(r"gfx1(?!2-?5)\d", gpu)
            mattr = rng.choice(["", "+wavefrontsize64", "+cumode", "+wavefrontsize64,+cumode"]) if has_modes else ""
            with tempfile.TemporaryDirectory() as directory:
                case = Case(options.mcexpr, options.llvm, gpu, mattr, rng, Path(directory))
                try:
                    for difference in comparison(case):
                        failure_count += 1
                        print(f"{name} {index} {gpu} {mattr}: {difference}")
                except subprocess.CalledProcessError as error:
                    # llvm-mc rejects some of the descriptors that llc emits for gfx6.
                    if not str(error.cmd[0]).startswith(("llc", "llvm-mc")):
                        raise
                    rejected_count += 1
                compared_count += case.compared_count
        failure_count += compared_count == 0 or rejected_count > options.modules // 2
        print(
            f"{name}: {compared_count} compared; LLVM refused {rejected_count} of {options.modules} modules", flush=True
        )
    return int(failure_count > 0)


if __name__ == "__main__":
    sys.exit(main())
