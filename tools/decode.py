#!/usr/bin/env python3
"""Compares mcexpr's decoder with llvm-objdump, and exits with status 1 on any difference.

    decode.py [--mcexpr PROGRAM] [--objdump llvm-objdump-22] CODE_OBJECT...

Each instruction of `pressure --listing`, which runs with an empty PATH, must have the address, mnemonic and registers
that llvm-objdump prints, and only padding may be absent. Equal addresses imply equal sizes. A code object must have
one code section; `llvm-objdump --offloading` extracts those of a library.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter

LISTING_ROW = re.compile(r"^ *0x(\w+)[ \d│]+([a-z][^←\n]*)", re.M)
OBJDUMP_ROW = re.compile(r"^\t(\S[^/\n]*)// (\w+): (\w+)", re.M)
REGISTER = re.compile(r"\b(?:(?:[vas]|ttmp)(?:\d+\b|\[\d+:\d+\])|(?:vcc|exec|m0|null|flat_scratch)\w*)")
PADDING_WORDS = {"BF800000", "BF9F0000", "00000000"}


def classify_difference(actual: str, expected: str) -> str:
    actual_words, expected_words = actual.split(), expected.split()
    if actual_words == expected_words:
        return "identical"
    if actual_words[0] != expected_words[0]:
        return "other mnemonic"
    return "other spelling" if REGISTER.findall(actual) == REGISTER.findall(expected) else "other registers"


def compare_object(path: str, mcexpr: str, objdump: str) -> Counter[tuple[str, str, str]]:
    """Counts each kind of difference with its actual and its expected statement. Padding counts as absent."""
    listing = subprocess.run(
        [mcexpr, "pressure", path, "--listing", "--functions"], capture_output=True, text=True, env={}
    )
    decoded = {int(address, 16): statement for address, statement in LISTING_ROW.findall(listing.stdout)}
    # llvm-objdump takes the wave size from its options.
    kernels = json.loads(subprocess.check_output([mcexpr, "report", path, "--format", "json"]))["kernels"]
    options = ["--mattr=+wavefrontsize64"] if any(kernel["wavefront_size"] == 64 for kernel in kernels) else []
    pairs: Counter[tuple[str | None, str]] = Counter()
    disassembly = subprocess.check_output([objdump, "-d", *options, path], text=True)
    for statement, address, first_word in OBJDUMP_ROW.findall(disassembly):
        actual = decoded.pop(int(address, 16), None)
        if actual is not None or first_word not in PADDING_WORDS:
            pairs[actual, statement] += 1
    differences = Counter(("extra", statement, "") for statement in decoded.values())
    for (actual, expected), count in pairs.items():
        kind = "missing" if actual is None else classify_difference(actual, expected)
        differences[kind, (actual or "").strip(), expected.strip()] += count
    return differences


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("code_objects", nargs="+")
    parser.add_argument("--mcexpr", default="target/release/mcexpr")
    parser.add_argument("--objdump", default="llvm-objdump-22")
    arguments = parser.parse_args()
    counts: Counter[str] = Counter()
    reported: set[tuple[str, str]] = set()
    for path in arguments.code_objects:
        for (kind, actual, expected), count in compare_object(path, arguments.mcexpr, arguments.objdump).items():
            counts[kind] += count
            key = (kind, (actual or expected).partition(" ")[0])
            if kind != "identical" and key not in reported:
                reported.add(key)
                print(f"{path}: {kind}: `{actual}`, expected `{expected}`", flush=True)
    print(", ".join(f"{count} {kind}" for kind, count in counts.items()))
    return int(not counts or bool(counts.keys() - {"identical", "other spelling"}))


if __name__ == "__main__":
    sys.exit(main())
