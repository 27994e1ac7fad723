import doctest
import os
import subprocess
import sys


def test_manual_doctests_pass(compiled):
    text = open("docs/python.md", encoding="utf-8").read().replace("```\n", "\n")
    test = doctest.DocTestParser().get_doctest(text, {"compiled": compiled}, "python.md", "docs/python.md", 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.failed == 0 and result.attempted > 10


def test_triton_example_filters_configurations(tmp_path):
    environment = os.environ | {"TRITON_CACHE_DIR": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "examples/triton_prefilter.py"], env=environment, text=True)
    lines = output.splitlines()
    assert len(lines) == 12 and "keep" in lines[0]
    # Two tiles of 256 by 128 halves take 128 KiB, and gfx942 has 64.
    assert all("131072 bytes of LDS" in line for line in lines if "TILE=256 DEPTH=128" in line)
    assert any("drop: it spills" in line for line in lines)
