import os
import re
from collections.abc import Iterable, Mapping
from typing import TypedDict, final, type_check_only

from ._inputs import InputSpec

__all__ = [
    "Expr",
    "SCHEMA",
    "VERSION",
    "check",
    "diff",
    "equiv",
    "explain",
    "lint",
    "loops",
    "occupancy",
    "panic",
    "pressure",
    "report",
    "run",
    "summary",
    "symbols",
    "trace",
]

SCHEMA: int
VERSION: str

@type_check_only
class ModeOptions(TypedDict, total=False):
    mattr: str | Iterable[str] | None
    triple: str | None

@type_check_only
class AssemblyOptions(ModeOptions, total=False):
    mcpu: str | None
    include_dirs: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None
    defsym: Mapping[str, int | str | Expr] | None
    bind: Mapping[str, int | str | Expr] | None

@type_check_only
class KernelOptions(AssemblyOptions, total=False):
    wg_size: int | tuple[int, int] | str | None
    dynamic_lds: int | str | None
    config: str | bytes | os.PathLike[str] | None
    link: bool
    kernel: str | re.Pattern[str] | Iterable[str | re.Pattern[str]] | None
    exclude: str | re.Pattern[str] | Iterable[str | re.Pattern[str]] | None

@type_check_only
class LintOptions(KernelOptions, total=False):
    allow: str | Iterable[str] | None
    enable: str | Iterable[str] | None

@type_check_only
class CheckOptions(KernelOptions, total=False):
    min_occupancy: int | None
    max_vgprs: int | None
    max_lds: int | str | None
    max_scratch: int | str | None
    max_spills: int | None
    no_spills: bool
    max_in_loop: Mapping[str, int] | None
    min_in_loop: Mapping[str, int] | None
    min_in_kernel: Mapping[str, int] | None
    allow: str | Iterable[str] | None
    abi_waves_per_eu: int | None

@type_check_only
class PressureOptions(KernelOptions, total=False):
    functions: bool
    listing: bool
    objdump: str | os.PathLike[str] | None

@type_check_only
class OccupancyOptions(ModeOptions, total=False):
    vgprs: int | None
    agprs: int | None
    sgprs: int | None
    lds: int | str | None
    wg_size: int | tuple[int, int] | str | None
    dynamic_vgpr_block_size: int | None

@final
class Expr:
    def __new__(cls, text: str) -> Expr: ...
    def evaluate(self, values: Mapping[str, int | None] | None = None, *, mcpu: str | None = None) -> int | None: ...
    def simplify(self, values: Mapping[str, int | None] | None = None, *, mcpu: str | None = None) -> Expr: ...
    def substitute(self, replacements: Mapping[str, int | str | Expr]) -> Expr: ...
    @property
    def symbols(self) -> list[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def report(inputs: list[InputSpec], keywords: dict[str, object]) -> str: ...
def summary(inputs: list[InputSpec], keywords: dict[str, object]) -> str: ...
def check(inputs: list[InputSpec], keywords: dict[str, object]) -> str: ...
def lint(inputs: list[InputSpec], keywords: dict[str, object]) -> str: ...
def diff(old: list[InputSpec], new: list[InputSpec], keywords: dict[str, object]) -> str: ...
def explain(inputs: list[InputSpec], name: str, keywords: dict[str, object]) -> str: ...
def pressure(inputs: list[InputSpec], name: str | None, keywords: dict[str, object]) -> str: ...
def loops(inputs: list[InputSpec], name: str | None, keywords: dict[str, object]) -> str: ...
def symbols(input: InputSpec, keywords: dict[str, object]) -> str: ...
def occupancy(keywords: dict[str, object]) -> str: ...
def equiv(
    left: int | str | Expr,
    right: int | str | Expr,
    ranges: list[tuple[str, int, int]],
    input: InputSpec | None,
    keywords: dict[str, object],
) -> str: ...
def trace(expression: str, input: InputSpec | None, keywords: dict[str, object]) -> str: ...
def run(arguments: list[str]) -> int: ...
def panic() -> None: ...
