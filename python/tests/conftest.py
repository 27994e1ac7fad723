import json
import subprocess
import sys
from collections import namedtuple
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def change_to_repository_root(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture
def run_command():
    """Runs the command that the wheel installed."""
    program = Path(sys.executable).with_name("mcexpr")
    return lambda *arguments, **options: subprocess.run([program, *arguments], capture_output=True, **options)


@dataclass(frozen=True)
class GPUTarget:
    backend: str
    arch: str
    warp_size: int


@pytest.fixture
def compiled():
    """A mock of Triton's compiled kernel: 160 VGPRs, 4 warps and 32 KiB of LDS, for gfx942."""
    directory = ROOT / "tests/data/triton/gfx942"
    fields = json.loads((directory / "matmul.json").read_text())
    fields["target"] = GPUTarget(**fields["target"])
    binary = (ROOT / "tests/data/binaries/matmul.hsaco").read_bytes()
    asm = {"amdgcn": (directory / "matmul.amdgcn").read_text(), "hsaco": binary}
    return SimpleNamespace(asm=asm, metadata=namedtuple("KernelMetadata", fields)(**fields))
