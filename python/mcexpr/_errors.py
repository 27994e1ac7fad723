"""The exception and the warning."""

from __future__ import annotations

from typing import Any

from ._results import Part, decode_output


class InputWarning(UserWarning):
    """A diagnostic about the input that does not invalidate any result."""


class Error(Exception):
    """Invalid input, or a limit check that cannot be decided.

    The attributes are those of the first error, and `errors` lists all errors. `partial` is the partial result, or
    None.
    """

    def __init__(
        self,
        message: str,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
        hint: str | None = None,
    ) -> None:
        super().__init__(message)
        self.message, self.file, self.line, self.column, self.hint = message, file, line, column, hint
        self.errors: list[Part] = []
        self.partial: Any = None

    def __str__(self) -> str:
        more = f" (and {len(self.errors) - 1} more)" if len(self.errors) > 1 else ""
        return format_diagnostic(self) + more + (f"\nhelp: {self.hint}" if self.hint else "")


def format_diagnostic(diagnostic: Error | Part) -> str:
    location = ":".join(str(part) for part in (diagnostic.file, diagnostic.line, diagnostic.column) if part is not None)
    return f"{location}: {diagnostic.message}" if location else diagnostic.message


def create_error(errors: list[Part], partial: object = None) -> Error:
    first = errors[0]
    error = Error(first.message, first.file, first.line, first.column, first.hint)
    error.errors, error.partial = errors, partial
    return error


def decode_error(output: bytes) -> Error:
    """Creates the exception for `output`, the JSON diagnostics of an argument that the native module rejected."""
    return create_error(decode_output(output.decode()).errors)


Error.__module__ = InputWarning.__module__ = "mcexpr"
