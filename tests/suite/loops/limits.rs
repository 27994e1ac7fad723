//! `--max-in-loop`, `--min-in-loop` and `--min-in-kernel`.

use super::{DESCRIPTOR, create_sides, format_code, format_loop};
use crate::support::{TestDirectory, format_kernel, run_with_stdin};

const COPY: &str = "v_accvgpr_read_b32 v0, a0";

#[test]
fn limits_sum_outermost_loops_and_match_any_spelling() {
    let code =
        format!("{COPY}|a:|b:|{COPY}|s_cbranch_vccz b|s_cbranch_scc1 a|c:|v_accvgpr_read v0, a0|s_cbranch_scc1 c");
    let text = format_code("k", &code);
    for (limit, expected) in [
        ("--max-in-loop agpr_copy=2", 0),
        ("--max-in-loop agpr_copy=1", 1),
        ("--max-in-loop AGPR-COPY=1,agpr_copy=9", 1),
        ("--max-in-loop v_accvgpr_read_b32_e64=1", 1),
        ("--max-in-loop v_accvgpr_read=1", 1),
        ("--max-in-loop v_accvgpr_write=0", 0),
        ("--min-in-loop agpr_copy=2", 0),
        ("--min-in-loop agpr_copy=3", 1),
        ("--min-in-kernel agpr_copy=3", 0),
        ("--min-in-kernel matrix=1", 1),
        ("--max-in-loop agpr_copy=0 --kernel other", 2),
    ] {
        assert_eq!(run_with_stdin(&format!("check - {limit}"), &text).status, expected, "{limit}");
    }
    let message = "max-in-loop: k: the count of `agpr_copy` in loops is 2, above the limit of 1";
    assert!(run_with_stdin("check - --max-in-loop agpr_copy=1", &text).stdout.contains(message));
    run_with_stdin("check - --max-in-loop scrach=0", &text).assert_error("did you mean `scratch`");
    run_with_stdin("check - --max-in-loop scratch", &text).assert_error("scratch=0");
}

#[test]
fn nothing_hides_an_instruction_from_a_limit() {
    let irreducible = format_code("k", &format!("s_cbranch_vccz b|a:|{COPY}|b:|s_cbranch_scc1 a"));
    assert_eq!(run_with_stdin("check - --max-in-loop agpr_copy=0", irreducible).status, 1);
    let dual = format_loop("v_dual_mov_b32 v0, v1 :: v_dual_add_f32 v3, v2, v4");
    assert_eq!(run_with_stdin("check - --max-in-loop v_dual_add_f32=0", dual).status, 1);
    let raw_branch = format_code("k", &format!("{COPY}|.long 0xbf85fffd"));
    run_with_stdin("check - --max-in-loop agpr_copy=0", &raw_branch).assert_error("can hide loops");
    run_with_stdin("check - --min-in-kernel agpr_copy=1", &raw_branch).assert_success();
    let descriptor_only = format_kernel("k", "gfx90a", "", &DESCRIPTOR, "");
    run_with_stdin("check - --max-in-loop scratch=0", descriptor_only).assert_error("no instructions");
}

#[test]
fn budgets_merge_by_class_and_options_override_them() {
    let directory = TestDirectory::with_files(&[("k.s", &format_loop(&format!("{COPY}|s_nop 0")))]);
    let run_check = |first: &str, second: &str, option: &str| {
        directory
            .write_file("b.toml", format!("[[kernels]]\nmatch = '.'\n{first}\n[[kernels]]\nmatch = '^k$'\n{second}"));
        directory.run_mcexpr(&format!("check k.s --config b.toml {option}"))
    };
    let general = "max-in-loop = { agpr_copy = 0, nop = 0 }";
    assert_eq!(run_check(general, "max-in-loop = { agpr_copy = 1 }", "").status, 1);
    run_check(general, "max-in-loop.agpr_copy = 1", "--max-in-loop nop=1").assert_success();
    assert_eq!(run_check("", "min-in-loop = { matrix = 1 }", "").status, 1);
    run_check("", "max-in-loop = { v_nopp = 1 }", "").assert_error("neither an instruction class");
    run_check("", "max-in-loop = 1", "").assert_error("{ scratch = 0 }");
    let loosened = "max-in-loop.nop = 0\n[[kernels]]\nmatch = '.'\nmax-in-loop.nop = 5";
    run_check("", loosened, "").assert_error("`max-in-loop.nop = 0` has no effect");
}

#[test]
fn written_budgets_limit_loop_overhead_and_keep_other_count_limits() {
    let directory = create_sides(&format_loop(COPY), &format_loop(&format!("{COPY}|{COPY}")));
    directory.write_file("first.toml", "[[kernels]]\nmatch = 'k'\nmin-in-loop = { branch = 1 }");
    let budgets =
        directory.run_mcexpr("check old.s --write-config --loops --config first.toml").assert_success().stdout;
    let expected = "max-in-loop = { agpr_copy = 1, lane_spill = 0, scratch = 0 }\nmin-in-loop = { branch = 1 }";
    assert!(budgets.contains(expected), "{budgets}");
    directory.write_file("b.toml", budgets);
    assert_eq!(
        ["old.s", "new.s"].map(|file| directory.run_mcexpr(&format!("check {file} --config b.toml")).status),
        [0, 1]
    );
    directory.write_file("raw.s", format_loop(".long external"));
    directory.write_file("b.toml", directory.run_mcexpr("check raw.s --write-config --loops").assert_success().stdout);
    assert_eq!(
        ["raw.s", "old.s"].map(|file| directory.run_mcexpr(&format!("check {file} --config b.toml")).status),
        [0, 1]
    );
}
