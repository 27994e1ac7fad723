"""Converts callers' inputs to the `InputSpec` values of the native module."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from ._native import SCHEMA
from ._results import Kernel


class CompiledKernel(Protocol):
    """What `triton.compile` and a launch or warm-up of a `triton.jit` function return."""

    @property
    def asm(self) -> Mapping[str, Any]: ...
    @property
    def metadata(self) -> Any: ...


Input = str | bytes | bytearray | memoryview | os.PathLike[str] | CompiledKernel
Inputs = Input | Iterable[Input]
InputSpec = str | tuple[str, bytes, str | None]


def is_single_input(value: object) -> bool:
    return isinstance(value, (str, bytes, bytearray, memoryview, os.PathLike)) or hasattr(value, "asm")


def convert_input(value: Any, suffix: str = "") -> InputSpec:
    """Returns a path, or a tuple of name, content and Triton metadata. `suffix` is appended to the name."""
    if isinstance(value, str):
        return (f"<text{suffix}>", value.encode(errors="surrogateescape"), None) if "\n" in value else value
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, (bytes, bytearray, memoryview)):
        return f"<bytes{suffix}>", bytes(value), None
    if not is_single_input(value):
        raise TypeError(f"expected a path, text, bytes or Triton's compiled kernel, not {type(value).__name__}")
    # The assembly has more information than the binary.
    code = value.asm.get("amdgcn") or value.asm.get("hsaco")
    if code is None:
        raise TypeError("the Triton kernel was not compiled for an AMD GPU")
    content = code.encode() if isinstance(code, str) else bytes(code)
    return f"<triton{suffix}>", content, serialize_metadata(value.metadata)


def serialize_metadata(metadata: Any) -> str:
    """Serializes the integer fields of `metadata` and of its target, as in Triton's JSON file."""

    def get_int_fields(source: Any) -> dict[str, int]:
        fields = source._asdict() if hasattr(source, "_asdict") else source
        items = fields.items() if isinstance(fields, dict) else vars(fields).items()
        return {key: value for key, value in items if type(value) is int}

    return json.dumps(get_int_fields(getattr(metadata, "target", {})) | get_int_fields(metadata))


def convert_inputs(inputs: Any) -> list[InputSpec]:
    if is_single_input(inputs) or not isinstance(inputs, Iterable):
        return [convert_input(inputs)]
    return [convert_input(value, f" {index}") for index, value in enumerate(inputs)]


def convert_diff_input(inputs: Inputs | Iterable[Kernel]) -> list[InputSpec]:
    """Converts one side of a comparison, which may also consist of the rows of a report."""
    values = list(inputs) if isinstance(inputs, Iterable) and not is_single_input(inputs) else [inputs]
    rows = [value.to_dict() for value in values if isinstance(value, Kernel)]
    if rows and len(rows) == len(values):
        return [("<rows>", json.dumps({"schema": SCHEMA, "kernels": rows}).encode(), None)]
    return convert_inputs(values[0] if is_single_input(inputs) else values)
