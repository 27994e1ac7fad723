"""Compares each kernel of a library with llvm-readelf's metadata and with the descriptors that llvm-objdump decodes.

    python3 tools/agree_library.py LIBRARY [--mcexpr PATH]

Needs Debian's llvm-22, and disk space to unpack the library. Exits with status 1 on any difference.
"""

import argparse
import json
import re
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Row = dict[str, Any]

METADATA_KEYS = {
    "vgpr_count": "total_vgprs",
    "agpr_count": "agprs",
    "sgpr_count": "sgprs",
    "vgpr_spill_count": "own_vgpr_spills",
    "sgpr_spill_count": "own_sgpr_spills",
    "kernarg_segment_size": "kernarg_bytes",
    "max_flat_workgroup_size": "workgroup_size",
    "wavefront_size": "wavefront_size",
}
DESCRIPTOR_KEYS = {
    "group_segment_fixed_size": "lds",
    "private_segment_fixed_size": "scratch",
    "next_free_vgpr": "allocated_vgprs",
    "next_free_sgpr": "allocated_sgprs",
}


def capture_output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def decode_descriptor(data: bytes) -> str:
    """Decodes descriptors that llvm-objdump rejects: those before gfx9, and gfx10 ones with LLVM 15's SGPR count."""
    lds, scratch, rsrc1, properties = struct.unpack("<II40xI4xH6x", data)
    vgprs = ((rsrc1 & 63) + 1) * (8 if properties >> 10 & 1 else 4)
    fields = {"group_segment_fixed_size": lds, "private_segment_fixed_size": scratch, "next_free_vgpr": vgprs}
    fields |= {} if properties >> 10 & 1 else {"next_free_sgpr": ((rsrc1 >> 6 & 15) + 1) * 8}
    return "".join(f".amdhsa_{field} {value}\n" for field, value in fields.items())


def disassemble_descriptors(code_object: Path, names: list[str]) -> str:
    arguments = code_object.with_name("arguments")
    arguments.write_text("".join(f"--disassemble-symbols={name}.kd\n" for name in names))
    command: list[str | Path] = ["llvm-objdump-22", "-D", "--section=.rodata", f"@{arguments}", code_object]
    return subprocess.run(command, capture_output=True, text=True).stdout if names else ""


def read_kernels(code_object: Path) -> Iterator[tuple[str, Row, bool]]:
    """Yields each kernel's name, its metrics by mcexpr's JSON keys, and whether llvm-objdump decoded its descriptor."""
    notes = capture_output("llvm-readelf-22", "--notes", code_object)
    symbols = capture_output("llvm-nm-22", "--dynamic", "--print-size", "--defined-only", code_object)
    sizes = {name: int(size, 16) for size, name in re.findall(r"^\w+ (\w+) [TW] (.*)", symbols, re.M)}
    addresses = {name: int(address, 16) for address, name in re.findall(r"^(\w+) \w+ \w (.*)\.kd$", symbols, re.M)}
    listing, content = disassemble_descriptors(code_object, list(addresses)), code_object.read_bytes()
    descriptors = dict(re.findall(r"^\.amdhsa_kernel (\S+)\n((?:\t.*\n)*)\.end_amdhsa_kernel", listing, re.M))
    for entry in re.split(r"\n  - (?=\.)", notes)[1:]:
        keys = dict(re.findall(r"^    \.(\w+): +(\S+)", "    " + entry, re.M))
        name = keys["symbol"].removesuffix(".kd")
        # Read-only data is loaded at its offset in the file.
        descriptor = descriptors.get(name) or decode_descriptor(content[addresses[name] : addresses[name] + 64])
        fields = dict(re.findall(r"\.amdhsa_(\w+) (\d+)", descriptor))
        # From gfx10 the descriptor has no SGPR count, and llvm-objdump prints a placeholder.
        if "wavefront_size32" in fields:
            del fields["next_free_sgpr"]
        row = {json_key: int(keys[key]) for key, json_key in METADATA_KEYS.items() if key in keys}
        row |= {json_key: int(fields[field]) for field, json_key in DESCRIPTOR_KEYS.items() if field in fields}
        yield name, row | {"code_bytes": sizes[name]}, name in descriptors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("library", type=Path)
    parser.add_argument("--mcexpr", default="target/release/mcexpr")
    options = parser.parse_args()
    report = json.loads(capture_output(options.mcexpr, "report", "--format=json", options.library))
    bundle = re.compile(r"bundle (\d+)|")
    actual_rows = {
        (bundle.findall(row["member"])[0] or "0", row["target"], row["name"]): row for row in report["kernels"]
    }
    compared_count = decoded_count = difference_count = 0
    with tempfile.TemporaryDirectory() as directory:
        (link := Path(directory, "library")).symlink_to(options.library.resolve())
        capture_output("llvm-objdump-22", "--offloading", link)
        for path in sorted(Path(directory).glob("library.*amdgcn*")):
            number, target = path.name.split(".")[1], path.name.split("--")[1]
            for name, expected, is_decoded in read_kernels(path):
                decoded_count += is_decoded
                row, compared_count = actual_rows.pop((number, target, name)), compared_count + 1
                for key in (key for key, value in expected.items() if row[key] != value):
                    difference_count += 1
                    print(f"{row['member']} {name}: {key} is {row[key]}, not {expected[key]}")
    print(f"{compared_count} kernels compared, of which llvm-objdump decoded {decoded_count}")
    print(f"{difference_count} differences; {len(actual_rows)} rows that LLVM does not have")
    return int(difference_count > 0 or len(actual_rows) > 0 or compared_count == 0)


if __name__ == "__main__":
    sys.exit(main())
