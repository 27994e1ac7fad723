//! Snapshots of each command's output.

use std::fs;

use crate::corpus::get_case_arguments;
use crate::support::{TestDirectory, assert_transcript, get_data_directory, run_mcexpr, run_with_stdin};

const SEVEN_OPERAND_FORMULA: &str = "'occupancy(8, 8, 512, 8, 8, max(k.numbered_sgpr+extrasgprs(k.uses_vcc, k.uses_flat_scratch, 1), 1, 0), max(totalnumvgprs(k.num_agpr, k.num_vgpr), 1, 0))'";
const NINE_OPERAND_FORMULA: &str =
    "'occupancy(16, 24, 1536, 16, 800, 106, 16, 0, max(totalnumvgprs(.Lk.num_agpr, .Lk.num_vgpr), 1, 0))'";

#[test]
fn print_matches_snapshot() {
    let forms = [SEVEN_OPERAND_FORMULA, NINE_OPERAND_FORMULA]
        .map(|form| ["", "--style llvm20", "--tree"].map(|style| format!("print {form} {style}")));
    assert_transcript("print", forms.as_flattened());
}

#[test]
fn eval_matches_snapshot() {
    assert_transcript(
        "eval",
        &[
            format!("eval {SEVEN_OPERAND_FORMULA}"),
            format!(
                "eval {SEVEN_OPERAND_FORMULA} --mcpu gfx90a --bind k.num_vgpr=60 --bind k.num_agpr=0 --bind k.uses_flat_scratch=1"
            ),
            format!("eval {NINE_OPERAND_FORMULA} --mcpu gfx1100 --bind k.num_agpr=0"),
            "eval -5 -x x=3 '; Occupancy: occupancy(10, 4, 256, 8, 10, 22, 70)'".to_owned(),
            "eval k.num_vgpr .Lk_end-k --in cases/undefined_callee.s".to_owned(),
            "eval 1+1 'max(40, f&255)' 1/0 --format json".to_owned(),
            "eval 1+1 'max(40, f&255)' --format csv".to_owned(),
        ],
    );
}

#[test]
fn expression_lists_allow_forward_references() {
    assert_eq!(
        run_with_stdin("eval", "# sizes\nn*2\n\n.set n, m+1\nm = 3 ; three\nn == 4\nn = 9\nn").assert_success().stdout,
        "8\n-1\n9\n"
    );
}

#[test]
fn symbols_and_resolve_match_snapshots() {
    assert_transcript(
        "symbols",
        &[
            "symbols cases/indirect_inflation.s",
            "symbols cases/undefined_callee.s",
            "symbols cases/undefined_callee.s --format json",
            "symbols hip/bundle.s max_num_vgpr --format csv",
        ],
    );
    assert_transcript("resolve", &["resolve cases/comment_only_occupancy.s"]);
}

#[test]
fn report_matches_snapshot() {
    assert_transcript(
        "report",
        &[
            "report compiled/llvm22-gfx950.s triton linking/main-llvm24.s".to_owned(),
            format!("report {}", get_case_arguments("undefined_callee")),
            "report cases/extern_call.s --functions --bind bystander.num_vgpr=64".to_owned(),
            "report cases/extern_call.s --format json".to_owned(),
            "report triton/gfx942 --format csv".to_owned(),
            "report hip/save-temps/scale-host-x86_64-pc-linux-gnu.s".to_owned(),
        ],
    );
}

#[test]
fn tables_fit_100_columns() {
    assert!(
        run_mcexpr("report compiled hip triton --functions")
            .assert_success()
            .stdout
            .lines()
            .all(|line| line.chars().count() <= 100)
    );
}

#[test]
fn explain_matches_snapshot() {
    assert_transcript(
        "explain",
        &[
            "explain cases/extern_call.s k".to_owned(),
            format!("explain {} k", get_case_arguments("indirect_inflation")),
            format!("explain {} k", get_case_arguments("diamond_40")),
            format!("explain {} k", get_case_arguments("undefined_callee")),
            format!("explain {} one", get_case_arguments("next_free_ignores_agpr")),
            format!("explain {} probe", get_case_arguments("indirect_inflation")),
            "explain --link linking/main-llvm24.s linking/library-llvm24.s calls_heavy".to_owned(),
            "explain triton/gfx942/matmul.amdgcn matmul".to_owned(),
            "explain cases/extern_call.s k.num_vgpr --format json".to_owned(),
        ],
    );
}

#[test]
fn sweep_matches_snapshot() {
    assert_transcript(
        "sweep",
        &[
            "sweep 'occupancy(10, 4, 256, 8, 10, 22, v)' --over v=1..256",
            "sweep --in cases/extern_call.s --kernel k --over bystander.num_vgpr=1..256 --want >=6",
            "sweep 4/x --over x=0..2 --format json",
        ],
    );
}

#[test]
fn check_and_diff_match_snapshots() {
    let cases = ["extern_call", "accum_overlap", "deferred_overflow", "split_unit_patch", "cycle_drops_callee"]
        .map(|name| format!("check {}", get_case_arguments(name)));
    let others = [
        "check --link linking/main-llvm24.s linking/library-llvm24.s --format json",
        "check triton --min-occupancy 4 --max-vgprs 150",
    ];
    assert_transcript("check", &[&cases[..], &others.map(str::to_owned)].concat());
    let formats = ["text", "markdown", "csv", "json"];
    assert_transcript(
        "diff",
        &formats.map(|format| {
            format!("diff cases/indirect_inflation.s cases/split_unit_patch.s --mcpu gfx942 --format {format}")
        }),
    );
}

#[test]
fn occupancy_and_abi_match_snapshots() {
    assert_transcript(
        "occupancy",
        &[
            "occupancy -mcpu=gfx90a --wg-size=256 --vgprs=80 --sgprs=102 --lds=8k --limits",
            "occupancy --mcpu gfx900,gfx942,gfx1100 --vgprs 100",
            "occupancy --mcpu gfx90a --lds 103kb --format json",
        ],
    );
    let families = "gfx600,gfx803,gfx908,gfx90a,gfx950,gfx1010,gfx1030,gfx1100,gfx1200,gfx1250,gfx1310";
    assert_transcript(
        "occupancy_forms",
        &[7, 9].map(|operands| {
            format!("occupancy --mcpu {families} --vgprs v --sgprs s+6 --lds 13104 --wg-size 256 --expr {operands}")
        }),
    );
    assert_transcript(
        "abi",
        &["abi --mcpu gfx900", "abi --mcpu gfx1200", "abi --mcpu gfx90a --abi-waves-per-eu 8 --format json"],
    );
}

#[test]
fn plot_has_a_marker_for_each_gpu_on_each_axis() {
    let directory = TestDirectory::with_files(&[]);
    directory.run_mcexpr("occupancy --mcpu gfx90a,gfx1100 --vgprs 100 --plot p.svg").assert_success();
    let svg = fs::read_to_string(directory.path("p.svg")).unwrap();
    assert_eq!(svg.matches("<circle").count(), 6);
    assert!(["VGPRs", "LDS per workgroup", "Workgroup size"].iter().all(|title| svg.contains(title)));
}

#[test]
fn diagnostics_match_snapshots() {
    let mut files: Vec<String> = fs::read_dir(get_data_directory().join("bad"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    files.sort();
    assert_transcript("bad_files", &files.iter().map(|file| format!("report bad/{file}")).collect::<Vec<_>>());
    let expressions = [
        "alignto(5,0)",
        "occupancy(1,2,3)",
        "occupancy(10,0,256,8,10,0,5)",
        "maxx(1)",
        "(1+2",
        "1 2",
        "1+",
        "0x",
        "99999999999999999999",
        "f@lo",
        "\"a",
    ];
    assert_transcript("bad_expressions", &expressions.map(|text| format!("eval '{text}'")));
    assert_transcript(
        "bad_usage",
        &[
            "symbols cases/cycle_two.s",
            "occupancy",
            "occupancy --mcpu gfx90x",
            "occupancy --mcpu gfx1100 --mattr +wavefrontsize46",
            "occupancy --mcpu gfx1100 --agprs 4",
            "occupancy -mtriple=x86_64-- -mcpu=gfx90a",
            "explain cases/extern_call.s kk",
            "eval 1 -D x",
        ],
    );
}

#[test]
fn help_completions_and_the_man_page_cover_every_command() {
    let (completions, man) =
        (run_mcexpr("completions bash").assert_success().stdout, run_mcexpr("man").assert_success().stdout);
    let overview = run_mcexpr("--help").assert_success().stdout;
    let commands = Vec::from_iter(man.lines().filter_map(|line| line.strip_prefix(".SH \"MCEXPR ")?.strip_suffix('"')));
    assert_eq!(commands.len(), 18);
    for command in commands.into_iter().map(str::to_lowercase) {
        let help = run_mcexpr(&format!("{command} --help")).assert_success().stdout;
        assert!(help.contains(&format!("\n  mcexpr {command} ")), "{command} has no example");
        assert!(overview.contains(help.lines().next().unwrap()), "{command} has a different summary in the overview");
        assert!(completions.contains(&format!("mcexpr,{command})")), "{command} has no completion");
    }
}

#[test]
fn formula_is_extracted_from_surrounding_text() {
    let formula = "occupancy(10, 4, 256, 8, 10, 22, 70)";
    let snippets = [
        format!("; Occupancy: {}", formula.replacen(", ", ",\n  ", 2)),
        format!("`{formula}`"),
        format!("```asm\n{formula}\n```"),
        format!("> ; Occupancy: {formula}"),
        format!("+; Occupancy: {formula}"),
        format!("k.s:12:; Occupancy: {formula}"),
        format!("; GCN: ; Occupancy: {formula}"),
        format!("// Occupancy: {formula}"),
        "\t.section\t.AMDGPU.csdata\n; Kernel info:\n; LDSByteSize: 3 bytes/workgroup (compile time only)".to_owned(),
        "1+2 ; Occupancy: 7,\n".to_owned(),
        "; ScratchSize: 12/4 ; was 8 // once".to_owned(),
        "# was: ; Occupancy: 7\n; see a/NumVgprs: 4\n```1+2```".to_owned(),
        ".text = 2\n.text+1".to_owned(),
    ];
    for snippet in snippets {
        assert_eq!(run_with_stdin("eval", &snippet).assert_success().stdout, "3\n", "{snippet}");
    }
    run_mcexpr(&format!("eval '; {formula}'")).assert_error("contains no expression");
    run_with_stdin("eval", "max(1,").assert_error("<stdin>:1");
}

#[test]
fn negated_symbol_is_not_parsed_as_an_option() {
    for name in ["vgprs", "lds", "hi", "first", "Depth"] {
        assert_eq!(run_mcexpr(&format!("eval -D {name}=5 -{name}")).stdout, "-5\n", "{name}");
    }
    assert_eq!(run_mcexpr("eval -D mcpu=5 -- -mcpu").stdout, "-5\n");
}

#[test]
fn missing_input_is_reported_as_a_json_object() {
    for line in ["symbols absent.s", "report absent.s", "diff absent.s absent.s", "eval x --in absent.s"] {
        assert_eq!(
            run_mcexpr(&format!("{line} --format json")).assert_error("absent.s").parse_json()["errors"][0]["file"],
            "absent.s"
        );
    }
}

#[test]
fn source_file_is_rejected_as_not_assembly() {
    run_mcexpr("report cases/extern_call.ll").assert_error("a `.ll` file is not assembly");
}
