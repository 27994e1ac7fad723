"""Resource usage of AMD GPU kernels, and the symbolic expressions of LLVM's AMDGPU backend.

An input is a path, a text of more than one line, bytes, a kernel that Triton compiled, or a list of those. Keywords
are the options of the `mcexpr` command: `mcpu`, `mattr`, `triple`, `include_dirs`, `defsym` and `bind`, and for
kernels also `wg_size`, `dynamic_lds`, `config`, `link`, `kernel` and `exclude`. A result has the keys of the command's
JSON as attributes, with None for unknown values.
"""

from ._errors import Error, InputWarning
from ._formulas import equiv, trace
from ._native import VERSION as __version__
from ._native import Expr
from ._queries import check, diff, explain, lint, loops, occupancy, pressure, report, summary, symbols
from ._results import (
    Change,
    ChangeExplanation,
    Comparison,
    Equivalence,
    Explanation,
    Finding,
    GpuSummary,
    Kernel,
    KernelLoops,
    LintFinding,
    LintReport,
    Loop,
    Occupancy,
    Pressure,
    Record,
    Symbol,
    Trace,
)

__all__ = [
    "Change",
    "ChangeExplanation",
    "Comparison",
    "Equivalence",
    "Error",
    "Explanation",
    "Expr",
    "Finding",
    "GpuSummary",
    "InputWarning",
    "Kernel",
    "KernelLoops",
    "LintFinding",
    "LintReport",
    "Loop",
    "Occupancy",
    "Pressure",
    "Record",
    "Symbol",
    "Trace",
    "__version__",
    "check",
    "diff",
    "equiv",
    "explain",
    "lint",
    "loops",
    "occupancy",
    "pressure",
    "report",
    "summary",
    "symbols",
    "trace",
]
