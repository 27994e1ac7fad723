"""Threading, fork and panic behaviour that an importing program relies on."""

import multiprocessing
import os
import threading
from pathlib import Path

import mcexpr
import pytest
from mcexpr import _native


def test_queries_release_the_gil(tmp_path):
    # The read from the pipe finishes only if this thread can run and write to it.
    os.mkfifo(tmp_path / "pipe")
    for query, count in [(mcexpr.report, 3), (lambda path: mcexpr.symbols(path, "^scale.num_vgpr"), 1)]:
        results = []
        reader = threading.Thread(target=lambda query=query, results=results: results.extend(query(tmp_path / "pipe")))
        reader.start()
        (tmp_path / "pipe").write_bytes(Path("examples/kernels.s").read_bytes())
        reader.join()
        assert len(results) == count


def count_kernels():
    """Uses enough inputs to start the thread pool."""
    return len(mcexpr.report([Path("examples/kernels.s").read_text()] * 200))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_report_works_after_fork():
    assert count_kernels() == 600
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(count_kernels).get(timeout=120) == 600


def test_panic_becomes_exception():
    with pytest.raises(mcexpr.Error, match="internal error in mcexpr"):
        _native.panic()
    assert mcexpr.Expr("1+1").evaluate() == 2


def test_wheel_installs_command(run_command):
    assert run_command("eval", "-f", "-", input=b"6*7\n").stdout == b"42\n"
    assert run_command("--version").stdout.decode().split() == ["mcexpr", mcexpr.__version__]
    statuses = [run_command("check", "examples/kernels.s", "--min-occupancy", waves).returncode for waves in "34x"]
    assert statuses == [0, 1, 2]
