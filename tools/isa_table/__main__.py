"""Generates the instruction table from LLVM's records. docs/instructions.md describes the input and the format.

PYTHONPATH=tools python3 -m isa_table AMDGPU.json
"""

import argparse
import json
from pathlib import Path

from isa_table.records import Records
from isa_table.writer import write_table

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("dump", type=Path, help="the output of llvm-tblgen --dump-json")
parser.add_argument("--llvm", required=True, help="the version of LLVM, for the header")
arguments = parser.parse_args()
output_directory = Path(__file__).parents[2] / "src/isa/table"
write_table(Records(json.loads(arguments.dump.read_bytes())), arguments.llvm, output_directory)
