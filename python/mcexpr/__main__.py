"""The `mcexpr` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's SIGINT handler would not run until the native call returns.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run(["mcexpr", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
