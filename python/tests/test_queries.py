import json
import pickle
import re
import sys
from pathlib import Path

import mcexpr
import pandas
import pytest

EXAMPLE, SPILL, LIGHT = "examples/kernels.s", "tests/data/faults/spill.s", "tests/data/faults/light.s"


@pytest.mark.parametrize(
    ("arguments", "key", "query"),
    [
        (f"report {EXAMPLE} --functions", "kernels", lambda: mcexpr.report(EXAMPLE, functions=True)),
        ("report examples --summary", "gpus", lambda: mcexpr.summary(Path("examples"))),
        (
            f"check {SPILL} --no-spills --max-lds 1k",
            "findings",
            lambda: mcexpr.check(SPILL, no_spills=True, max_lds="1k"),
        ),
        (f"diff {LIGHT} {SPILL}", "changes", lambda: mcexpr.diff(LIGHT, SPILL)),
        (f"explain {EXAMPLE} activate", "explanations", lambda: mcexpr.explain(EXAMPLE, "activate")),
        (f"pressure {SPILL} k --listing", "kernels", lambda: mcexpr.pressure(SPILL, "k", listing=True)),
        (f"symbols {EXAMPLE} vgpr", "symbols", lambda: mcexpr.symbols(EXAMPLE, "vgpr")),
        (
            f"report {EXAMPLE} --kernel act --bind variance.num_vgpr=64 --wg-size 64:256 --dynamic-lds 2k",
            "kernels",
            lambda: mcexpr.report(
                EXAMPLE,
                kernel=re.compile("ACT", re.IGNORECASE),
                bind={"variance.num_vgpr": 64},
                wg_size=(64, 256),
                dynamic_lds=2048,
            ),
        ),
    ],
)
def test_results_match_command_json(run_command, arguments, key, query):
    expected = json.loads(run_command(*arguments.split(), "--format", "json").stdout)[key]
    assert expected and [result.to_dict() for result in query()] == expected


def test_occupancy_counts_whole_workgroups():
    # 168 VGPRs allow 3 waves, but a workgroup of 512 needs 2 on each EU.
    result = mcexpr.occupancy("gfx942", vgprs=168, wg_size=512)
    assert (result.occupancy, result.llvm_occupancy, result.next_step.vgprs) == (2, 3, 128)
    assert mcexpr.occupancy("gfx942", vgprs=100, agprs=100).occupancy == 2
    assert mcexpr.occupancy("gfx1100", mattr="+wavefrontsize64").wavefront_size == 64
    with pytest.warns(mcexpr.InputWarning, match="70000 bytes of LDS"):
        mcexpr.occupancy("gfx942", lds=70000)


def test_report_accepts_paths_text_bytes_and_iterables():
    path = Path(EXAMPLE)
    forms = [EXAMPLE, path, path.read_text(), path.read_bytes(), bytearray(path.read_bytes())]
    waves = [[kernel.occupancy for kernel in mcexpr.report(form)] for form in forms]
    assert waves == [[8, 4, 3]] * 5
    files = [kernel.file for kernel in mcexpr.report(iter(forms[1:4]), kernel="scale")]
    assert files == [EXAMPLE, "<text 1>", "<bytes 2>"]
    assert len(mcexpr.report(Path("examples/libexample.so").read_bytes(), mcpu="gfx942")) == 2


def test_triton_kernel_supplies_launch_parameters(compiled):
    # Two workgroups of 32 KiB fit a CU, and each has a wave on every EU.
    [kernel] = mcexpr.report(compiled)
    assert (kernel.occupancy, kernel.dynamic_lds, kernel.workgroup_size, kernel.num_stages) == (2, 32768, 256, 2)
    assert mcexpr.report(compiled, dynamic_lds=0)[0].occupancy == 3
    del compiled.asm["amdgcn"]
    assert mcexpr.report([compiled])[0].occupancy == 2
    compiled.metadata = compiled.metadata._replace(shared=1 << 17)
    assert [finding.rule for finding in mcexpr.check(compiled, allow=["under-allocated", "callee-exceeds"])] == [
        "unlaunchable"
    ]
    assert "triton" not in sys.modules


def test_incomplete_triton_kernel_is_rejected(compiled):
    compiled.metadata = {"num_warps": 4}
    with pytest.raises(mcexpr.Error, match="shared"):
        mcexpr.report(compiled)
    compiled.asm = {"ptx": ""}
    with pytest.raises(TypeError, match="AMD"):
        mcexpr.report(compiled)


def test_results_support_pandas_pickle_and_repr():
    kernels = mcexpr.report(EXAMPLE)
    frame = pandas.DataFrame(kernel.to_dict() for kernel in kernels)
    assert frame.set_index("name").occupancy.to_dict() == {"scale": 8, "activate": 4, "transpose": 3}
    assert kernels[1].vgpr_spills is None and kernels[1].to_dict()["next_step"]["vgprs"] == 96
    assert pickle.loads(pickle.dumps(kernels)) == kernels
    assert repr(kernels[0]).startswith("Kernel(demangled='scale', gpu='gfx90a', occupancy=8, total_vgprs=2,")


def test_diff_accepts_rows_and_saved_reports(run_command, tmp_path):
    (tmp_path / "old.json").write_bytes(run_command("report", LIGHT, "--loops", "--format", "json").stdout)
    for old in (mcexpr.report(LIGHT, loops=True), tmp_path / "old.json"):
        assert (mcexpr.diff(old, LIGHT).unchanged, mcexpr.diff(old, SPILL).fails) == (1, True)
    assert not mcexpr.diff(LIGHT, SPILL, fail_on=["lds", "removed"]).fails


def test_config_accepts_path_or_text(tmp_path):
    budgets = "[[kernels]]\nmatch = 'transpose'\nmin-occupancy = 4\n"
    (tmp_path / "b.toml").write_text(budgets)
    for config in (budgets, tmp_path / "b.toml"):
        with pytest.warns(mcexpr.InputWarning, match="2 of the kernels have no limit"):
            assert [finding.kernel for finding in mcexpr.check(EXAMPLE, config=config)] == ["transpose"]
    with pytest.raises(mcexpr.Error, match="min-occupancy") as caught:
        mcexpr.check(EXAMPLE, config=budgets.replace("min-", "min_"))
    assert (caught.value.line, caught.value.column) == (3, 1)


def test_symbols_accepts_assembler_options(tmp_path):
    (tmp_path / "base.inc").write_text("base = 4\n")
    text = '.include "base.inc"\na = base + n + flag\nb = a + later\n'
    [a, b] = mcexpr.symbols(text, "^[ab]$", include_dirs=tmp_path, defsym={"n": "2*3", "flag": True})
    assert (a.value, a.reason, b.value, b.unbound) == (11, None, None, ["later"])


def test_error_has_location_and_partial_result():
    with pytest.raises(mcexpr.Error) as caught:
        mcexpr.report([EXAMPLE, '.amdgcn_target "amdgcn-amd-amdhsa--gfx900"\nx = 1 +\n', "missing.s"])
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, len(error.errors), len(error.partial)) == ("missing.s", 2, 3)
    assert (error.errors[1].file, error.errors[1].line, error.errors[1].column) == ("<text 1>", 2, 8)
    assert str(error).startswith("missing.s: ") and "(and 1 more)" in str(error)


@pytest.mark.parametrize(
    ("query", "expected_message"),
    [
        (lambda: mcexpr.check(EXAMPLE, no_spills=True), "cannot decide"),
        (lambda: mcexpr.check([], min_occupancy=1), "no kernel"),
        (lambda: mcexpr.diff([], LIGHT), "nothing was compared"),
        (lambda: mcexpr.check(EXAMPLE, min_occupancy=-1), "min_occupancy"),
        (lambda: mcexpr.check(EXAMPLE, allow="everything"), "no rule"),
        (lambda: mcexpr.report(EXAMPLE, mcpu="gfx9422"), "did you mean `gfx942`"),
        (lambda: mcexpr.report(EXAMPLE, kernel="("), "kernel"),
        (lambda: mcexpr.explain(EXAMPLE, "activat"), "activate"),
        (lambda: mcexpr.symbols("missing.s"), "missing.s"),
        (lambda: mcexpr.occupancy("gfx900", agprs=4), "no AGPRs"),
    ],
)
@pytest.mark.filterwarnings("ignore::mcexpr.InputWarning")
def test_invalid_input_and_undecidable_limits_raise(query, expected_message):
    with pytest.raises(mcexpr.Error, match=expected_message):
        query()


@pytest.mark.parametrize("options", [{"min_ocupancy": 4}, {"min_occupancy": "4"}, {"bind": ["a=1"]}])
def test_invalid_keyword_raises_type_error(options):
    with pytest.raises(TypeError, match=next(iter(options))):
        mcexpr.check(EXAMPLE, **options)


def test_warning_is_attributed_to_caller():
    with pytest.warns(mcexpr.InputWarning, match="no kernels found") as caught:
        assert mcexpr.report("a = 1\n") == []
    assert caught[0].filename == __file__
