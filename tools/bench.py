"""Times whole processes of mcexpr, and prints the tables of docs/performance.md.

    python3 tools/bench.py [--seed N] [--only llvm binaries python rust scale commands]

Needs what tools/install-llvm installs. The inputs are kept under target/workloads.
"""

import argparse
import json
import os
import random
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import modules
import workloads

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = ROOT / "examples/kernels.s"
MCEXPR = shlex.quote(str(ROOT / "target/release/mcexpr"))
LLVM_MC = "llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj -o /dev/null"
FORMULA = "occupancy(8, 8, 512, 8, 8, max(33+extrasgprs(1, 1, 1), 1, 0), max(totalnumvgprs(0, 100), 1, 0))"


def measure_seconds(command: str, runs: int = 5) -> float:
    """Returns the median wall time of `command`. Pipes and `&&` run in a shell, whose startup time is subtracted."""
    with tempfile.NamedTemporaryFile() as export:
        shell = [] if "|" in command or "&&" in command else ["--shell=none"]
        options = ["--ignore-failure", f"--warmup={int(runs > 1)}", f"--runs={runs}", f"--export-json={export.name}"]
        subprocess.run(["hyperfine", *shell, *options, command], check=True, capture_output=True)
        [result] = json.load(export)["results"]
    if max(result["exit_codes"]) > 1:
        raise RuntimeError(f"failed: {command}")
    return float(result["median"])


def measure_alternating(*commands: tuple[str, int]) -> list[float]:
    """Returns the median time of each command, given with its run count. Alternating spreads the load over all."""
    rounds = [[measure_seconds(command, runs) for command, runs in commands] for _ in range(5)]
    return [statistics.median(times) for times in zip(*rounds)]


def measure_peak_megabytes(command: str) -> float:
    run = subprocess.run(
        ["/usr/bin/time", "-f%M", *shlex.split(command)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    return int(run.stderr.split()[-1]) / 1024


def format_duration(time: float) -> str:
    return f"{time:.2f} s" if time >= 1 else f"{time * 1000:.{0 if time >= 0.01 else 1}f} ms"


def print_header(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n|{'---|' * len(titles)}")


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_comparison(llvm_command: str, llvm_runs: int, cases: list[tuple[str, int]]) -> None:
    """Prints a row for each of `cases`, which are mcexpr's arguments with their run count."""
    commands = [(f"{MCEXPR} {arguments}", runs) for arguments, runs in cases]
    llvm_time, *times = measure_alternating((llvm_command, llvm_runs), *commands)
    llvm_memory = measure_peak_megabytes(llvm_command.split("&&")[0])
    for (arguments, _), time in zip(cases, times):
        label = re.sub(r"\S*/(librocsparse.so)\S*", r"\1", arguments).replace(f"'{FORMULA}'", "FORMULA")
        memory = [f"{megabytes:.0f} MB" for megabytes in (measure_peak_megabytes(f"{MCEXPR} {arguments}"), llvm_memory)]
        print_row(f"`{label}`", format_duration(time), format_duration(llvm_time), f"{llvm_time / time:,.1f}x", *memory)


def benchmark_against_llvm() -> None:
    Path("one.s").write_text(f".set waves, {FORMULA}\n")
    # The distance spans every instruction.
    Path("sizes.s").write_text('.include "library.s"\n.text\n.set total, .-.Lfunc_end0\n')
    library_cases = ["pressure library.s --functions", "lint library.s", "eval --in sizes.s total"]
    kernel_cases = ["report {}", "report {} --link", "report {} --bind amdgpu.max_num_vgpr=8", "check {}"]
    formulas_case = ("diff --formulas kernels.s kernels24.s", 1)
    print_header("Command", "mcexpr", "llvm-mc-22", "Ratio", "Memory", "llvm-mc-22's")
    print_comparison(f"{LLVM_MC} library.s", 1, [("symbols library.s", 9), *((case, 1) for case in library_cases)])
    print_comparison(
        f"{LLVM_MC} kernels.s", 1, [*((case.format("kernels.s"), 5) for case in kernel_cases), formulas_case]
    )
    print_comparison(f"{LLVM_MC} symbols.s", 1, [("symbols symbols.s", 3)])
    print_comparison(f"{LLVM_MC} macros.s", 1, [("symbols macros.s", 9)])
    print_comparison(f"{LLVM_MC.replace('=obj', '=asm')} macros.s", 1, [("expand macros.s", 5)])
    print_comparison(f"{LLVM_MC} diamonds.s", 1, [("symbols diamonds.s", 100)])
    print_comparison(f"{LLVM_MC} one.s", 30, [(f"eval --mcpu gfx90a '{FORMULA}'", 100)])
    symbols_time, wc_time = measure_alternating((f"{MCEXPR} symbols library.s", 9), ("wc -l library.s", 9))
    print(f"\n`symbols library.s` takes {symbols_time / wc_time:.1f}x `wc -l`.")


def benchmark_binaries() -> None:
    """Compares commands on Debian's rocSPARSE with printing its notes, and with disassembling one GPU's code."""
    if not Path("rocsparse").exists():
        subprocess.run("apt-get download librocsparse0 && dpkg -x librocsparse0*.deb rocsparse", shell=True, check=True)
    # llvm-objdump extracts code objects into the same directory, with the library's name as a prefix.
    [library] = Path("rocsparse").glob("**/librocsparse.so.0.[0-9]")
    print_notes = f"llvm-objdump-22 --offloading {library} && llvm-readelf-22 --notes {library}.*amdgcn*"
    print_header("Command", "mcexpr", "LLVM's tools", "Ratio", "Memory", "llvm-objdump-22's")
    print_comparison(print_notes, 1, [(f"report {library} --format json", 1), (f"report {library}", 1)])
    disassemble = shlex.join(["llvm-objdump-22", "-d", *map(str, sorted(library.parent.glob("*gfx1030")))])
    commands = ("check", "pressure", "loops", "lint")
    print_comparison(disassemble, 1, [(f"{command} {library} --mcpu gfx1030", 1) for command in commands])


def benchmark_python() -> None:
    subprocess.run([sys.executable, "-m", "venv", "venv"], check=True)
    subprocess.run(
        ["venv/bin/pip", "-q", "--disable-pip-version-check", "install", ROOT, "triton==3.9.0", "z3-solver"], check=True
    )
    subprocess.run(["venv/bin/python", ROOT / "benches/python.py", *shlex.split(MCEXPR)], check=True)
    subprocess.run(["venv/bin/python", ROOT / "benches/equiv_z3.py"], check=True)


def benchmark_library() -> None:
    subprocess.run(["cargo", "bench", "--quiet", "--bench", "library"], cwd=ROOT, check=True)


def benchmark_commands() -> None:
    """Times each command in each format, from a file and from a pipe."""
    comments = (line for line in Path("kernels.s").read_text().splitlines(True) if line.startswith("; Occupancy: o"))
    Path("formulas.txt").write_text("".join(comments) * 20)
    Path("numbers.txt").write_text(f"{FORMULA}\n" * 500_000)
    Path("small.s").write_text(EXAMPLE.read_text())
    scratch = ".amdhsa_private_segment_fixed_size "
    Path("heavier.s").write_text(Path("kernels.s").read_text().replace(scratch, f"{scratch}16+"))
    report = json.loads(subprocess.check_output(f"{MCEXPR} report kernels.s --format json", shell=True))
    kernel = report["kernels"][-1]["name"]
    subprocess.run(f"{MCEXPR} check kernels.s --write-config > budgets.toml", shell=True, check=True)
    cases = [
        ("symbols {}", "kernels.s", "json csv"),
        ("resolve {}", "kernels.s", ""),
        ("report {}", "kernels.s", "json csv"),
        ("report {} --bind amdgpu.max_num_vgpr=8", "kernels.s", ""),
        ("report {} --link", "kernels.s", ""),
        ("report {} --summary", "kernels.s", "json csv"),
        ("report {} --format markdown", "kernels.s", ""),
        ("check {}", "kernels.s", "json csv"),
        ("check {} --write-config", "kernels.s", ""),
        ("check {} --config budgets.toml", "kernels.s", "json csv"),
        ("check {} --max-vgprs 1 --format sarif", "kernels.s", ""),
        (f"explain {{}} {kernel}", "kernels.s", "json"),
        ("pressure {}", "kernels.s", "json"),
        ("loops {}", "kernels.s", "json"),
        ("lint {}", "kernels.s", "json csv"),
        ("diff heavier.s {} --explain", "kernels.s", "json"),
        ("diff kernels.s {}", "kernels.s", "json csv"),
        ("diff --formulas kernels24.s {}", "kernels.s", "json csv"),
        ("diff heavier.s {}", "kernels.s", "json csv"),
        ("diff heavier.s {} --format markdown", "kernels.s", ""),
        (f"sweep --in {{}} --kernel {kernel} --over amdgpu.max_num_vgpr=1..512", "kernels.s", "json csv"),
        ("symbols {}", "symbols.s", "json csv"),
        ("resolve {}", "library.s", ""),
        ("expand {}", "library.s", ""),
        ("expand {} --annotate", "macros.s", ""),
        ("eval issued --in {} --at 40000", "macros.s", "json csv"),
        ("print --in {}", "kernels.s", "json csv"),
        ("check {}", "library.s", ""),
        ("eval --mcpu gfx90a -f {}", "numbers.txt", "json csv"),
        ("eval --mcpu gfx90a -f {}", "formulas.txt", "json csv"),
        ("print -f {}", "numbers.txt", "json csv"),
        ("print --tree -f {}", "numbers.txt", ""),
        ("symbols {}", "small.s", "json csv"),
        ("resolve {}", "small.s", ""),
        ("report {}", "small.s", "json csv"),
        ("check {}", "small.s", "json csv"),
        ("explain {} activate", "small.s", "json"),
        ("diff small.s {}", "small.s", "json csv"),
        ("sweep --in {} --kernel activate --over amdgpu.max_num_vgpr=1..512", "small.s", "json csv"),
        ("occupancy --mcpu gfx90a --vgprs 100", "", "json csv"),
        ("occupancy --mcpu gfx90a --vgprs 100 --plot plot.svg", "", ""),
        ("abi --mcpu gfx90a", "", "json csv"),
        ("completions bash", "", ""),
        ("man", "", ""),
    ]
    print_header("Command", "Input", "Time", "From a pipe", "JSON", "CSV")
    for template, file, formats in cases:
        direct = f"{MCEXPR} {template.format(file)}"
        others = [
            format_duration(measure_seconds(f"{direct} --format {name}", 3)) if name in formats else ""
            for name in ("json", "csv")
        ]
        label = template.replace(" {}", "").replace(kernel, "K").split(" --over")[0].replace(" --mcpu gfx90a", "")
        piped = file and format_duration(measure_seconds(f"cat {file} | {MCEXPR} {template.format('-')}", 3))
        print_row(f"`{label}`", file and f"`{file}`", format_duration(measure_seconds(direct, 3)), piped, *others)


def benchmark_scaling() -> None:
    """Compares two cores with one, and each input with a tenth of its size."""
    directory, example = Path("directory"), EXAMPLE.read_text()
    directory.mkdir(exist_ok=True)
    for index in range(5000):
        (directory / f"{index}.s").write_text(example)
    one_core_time, two_core_time = measure_alternating(
        (f"taskset -c 0 {MCEXPR} report {directory}", 3), (f"taskset -c 0,1 {MCEXPR} report {directory}", 3)
    )
    print(
        f"\n`report` of 5,000 files takes {format_duration(one_core_time)} on one core, "
        f"and is {one_core_time / two_core_time:.1f}x as fast on two."
    )

    small = modules.generate_module(random.Random(1), "gfx90a", functions=300, kernels=500)
    Path("tenth-kernels.s").write_text(
        subprocess.check_output(workloads.LLC, input=small, text=True, stderr=subprocess.DEVNULL)
    )
    for name in ("symbols.s", "macros.s"):
        lines = Path(name).read_text().splitlines(True)
        Path(f"tenth-{name}").write_text("".join(lines[: len(lines) // 10]))
    print_header("Command", "Time at ten times the size", "Memory")
    for command, file in [
        ("symbols", "symbols.s"),
        ("symbols", "macros.s"),
        ("expand", "macros.s"),
        ("report", "kernels.s"),
        ("check", "kernels.s"),
        ("report --link", "kernels.s"),
        ("pressure", "kernels.s"),
        ("loops", "kernels.s"),
        ("lint", "kernels.s"),
    ]:
        full, tenth = (f"{MCEXPR} {command} {prefix}{file}" for prefix in ("", "tenth-"))
        full_time, tenth_time = measure_alternating((full, 3), (tenth, 3))
        print_row(
            f"`{command} {file}`",
            f"{full_time / tenth_time:.1f}x",
            f"{measure_peak_megabytes(full) / measure_peak_megabytes(tenth):.1f}x",
        )


def main() -> None:
    benchmarks = {
        "llvm": benchmark_against_llvm,
        "binaries": benchmark_binaries,
        "python": benchmark_python,
        "rust": benchmark_library,
        "scale": benchmark_scaling,
        "commands": benchmark_commands,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", nargs="+", choices=benchmarks, default=list(benchmarks))
    options = parser.parse_args()
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    directory = ROOT / "target/workloads" / options.seed
    workloads.write_all(directory, options.seed)
    os.chdir(directory)
    for name in options.only:
        benchmarks[name]()


if __name__ == "__main__":
    main()
