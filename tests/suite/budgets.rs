//! Budget files. On gfx900, 24 VGPRs give 10 waves, 32 give 8, 64 give 4 and 84 give 3; a CU has 64 KiB of LDS.

use mcexpr::asm::Source;
use mcexpr::diagnostic::Diagnostics;
use mcexpr::kernel::{
    Config, ConfigError, FailOn, KernelError, Limits, MissingData, Options, Program, Report, Rule, Verdict,
};
use serde_json::json;

use crate::support::{
    TestDirectory, assert_fields, assert_snapshot, collect_kernel_errors, format_kernel_with_usage, get_data_directory,
    load_sources, open_regression_case, read_data_file,
};

fn parse_config(text: impl AsRef<[u8]>) -> Result<Config, Diagnostics> {
    Config::read(&Source::text("budgets.toml", text))
}

fn create_config_options(text: &str) -> Options {
    Options { config: parse_config(text).unwrap().into(), ..Options::default() }
}

fn load_project(options: &Options) -> Program {
    let kernels =
        [("_Z4gemmILi1EEvPf", [32, 0, 0, 0]), ("_Z4gemmILi2EEvPf", [64, 16, 0, 4]), ("scan", [24, 0, 8192, 0])];
    load_sources(kernels.map(|(name, metrics)| format_kernel_with_usage(name, metrics)), options)
}

#[track_caller]
fn list_violations(program: &Program, limits: &Limits) -> Vec<String> {
    let findings = program.check(limits).into_result().unwrap();
    findings.iter().map(|finding| format!("{} {}", finding.rule, mcexpr::asm::demangle(&finding.kernel))).collect()
}

const OVERLAPPING_ENTRIES: &str = "
[[kernels]]
match = '.'
min-occupancy = 8
max-spills = 0
[[kernels]]
match = '^gemm<2>$'
gpu = 'GFX90.'
min-occupancy = 4
";

#[test]
fn later_entries_override_earlier_ones_key_by_key_and_options_override_both() {
    let program = load_project(&create_config_options(OVERLAPPING_ENTRIES));
    assert_eq!(list_violations(&program, &Limits::default()), ["max-spills void gemm<2>(float*)"]);
    assert_eq!(list_violations(&program, &Limits { max_spills: Some(4), ..Limits::default() }), [""; 0]);
    let strict = Limits { min_occupancy: Some(5), no_spills: true, ..Limits::default() };
    assert_eq!(
        list_violations(&program, &strict),
        ["min-occupancy void gemm<2>(float*)", "no-spills void gemm<2>(float*)"]
    );
}

#[test]
fn launch_settings_apply_per_kernel() {
    let options =
        create_config_options("[[kernels]]\nmatch = 'scan'\nwg-size = 64\ndynamic-lds = '24k'\nmax-lds = 32767");
    let rows = load_project(&options).report().into_result().unwrap().kernels;
    // Two workgroups of 32 KiB fit, and each is one wave.
    let launches = Vec::from_iter(rows.iter().map(|row| (row.workgroup_size, row.dynamic_lds, row.occupancy)));
    assert_eq!(launches, [(Some(256), None, Some(8)), (Some(256), None, Some(4)), (Some(64), Some(24576), Some(1))]);
    assert_eq!(list_violations(&load_project(&options), &Limits::default()), ["max-lds scan"]);
    assert_eq!(load_project(&options).explain("scan").value[0].kernel.as_ref(), Some(&rows[2]));
    assert_eq!(
        list_violations(&load_project(&Options { dynamic_lds: Some(0), ..options }), &Limits::default()),
        [""; 0]
    );
}

#[test]
fn a_rule_is_allowed_only_for_the_kernels_of_its_entry() {
    let text = "[[kernels]]\nmatch = 'gemm'\nwg-size = 512\n[[kernels]]\nmatch = '<1>'\nallow = ['unlaunchable']";
    assert_eq!(
        list_violations(&load_project(&create_config_options(text)), &Limits::default()),
        ["unlaunchable void gemm<2>(float*)"]
    );
    let reset = format!("{text}\n[[kernels]]\nmatch = '.'\nallow = []");
    assert_eq!(list_violations(&load_project(&create_config_options(&reset)), &Limits::default()).len(), 2);
    assert_eq!(
        list_violations(
            &load_project(&create_config_options(&reset)),
            &Limits { allow: vec![Rule::Unlaunchable], ..Limits::default() }
        )
        .len(),
        0
    );
}

#[test]
fn an_entry_that_matches_no_kernel_is_an_error_at_its_line() {
    let text =
        "[[kernels]]\nmatch = 'scan'\n\n[[kernels]]\nmatch = 'scan'\ngpu = 'gfx94.'\n[[kernels]]\nmatch = '^gem$'";
    let program = load_project(&create_config_options(text));
    let expected =
        "budgets.toml:5:9: `scan` matches no kernel for `gfx94.`\nbudgets.toml:8:9: `^gem$` matches no kernel";
    for diagnostics in [
        program.report().diagnostics,
        program.summary().diagnostics,
        program.check(&Limits::default()).diagnostics,
        program.explain("scan").diagnostics,
        program.diff(&program, &FailOn::DEFAULT).diagnostics,
    ] {
        assert_eq!((diagnostics.has_errors(), diagnostics.to_string().as_str()), (true, expected));
    }
}

#[test]
fn entry_may_match_a_kernel_that_is_excluded_or_on_one_side_of_a_diff() {
    let mut options = create_config_options(OVERLAPPING_ENTRIES);
    let only_scan = load_sources([format_kernel_with_usage("scan", [24, 0, 8192, 0])], &options);
    assert!(only_scan.diff(&load_project(&options), &FailOn::DEFAULT).into_result().is_ok());
    assert!(load_project(&options).diff(&only_scan, &FailOn::DEFAULT).into_result().is_ok());
    options.selection.kernels.push("scan".parse().unwrap());
    assert_eq!(list_violations(&load_project(&options), &Limits::default()), [""; 0]);

    let mut options =
        create_config_options("[[kernels]]\nmatch = 'scan'\ngpu = 'gfx942'\n[[kernels]]\nmatch = 'scan'\nmax-lds = 0");
    options.asm.target = mcexpr::target::TargetSpec::from_processor("gfx900").unwrap();
    assert_eq!(list_violations(&load_project(&options), &Limits::default()), ["max-lds scan"]);
}

#[test]
fn config_whose_limits_apply_to_no_kernel_is_an_error() {
    let mut options = create_config_options(OVERLAPPING_ENTRIES);
    options.selection.excluded.push(".".parse().unwrap());
    let errors = collect_kernel_errors(&load_project(&options).check(&Limits::default()).diagnostics);
    assert_eq!(errors, [KernelError::NoBudgetApplies]);

    let mut options = create_config_options("[[kernels]]\nmatch = '.'\ngpu = 'gfx942'\nmax-lds = 0");
    options.asm.target = mcexpr::target::TargetSpec::from_processor("gfx900").unwrap();
    assert_eq!(
        collect_kernel_errors(&load_project(&options).check(&Limits::default()).diagnostics),
        [KernelError::NoBudgetApplies]
    );
}

#[test]
fn limits_on_unknown_lds_or_spills_are_undecided() {
    let missing = |name, limits| match &collect_kernel_errors(&open_regression_case(name).check(&limits).diagnostics)[..]
    {
        [KernelError::Undecided { missing, .. }] => missing.clone(),
        others => panic!("{others:?}"),
    };
    assert_eq!(
        missing("local_argument", Limits { max_lds: Some(65536), ..Limits::default() }),
        MissingData::DynamicLds
    );
    assert_eq!(missing("printf", Limits { max_spills: Some(1000), ..Limits::default() }), MissingData::CalleeSpills);
    // The compiler's comment on spill.s counts 380.
    let count_violations = |max| {
        list_violations(&open_regression_case("spill"), &Limits { max_spills: Some(max), ..Limits::default() }).len()
    };
    assert_eq!([count_violations(379), count_violations(380)], [1, 0]);
}

#[test]
fn config_replaces_triton_json() {
    let directory = TestDirectory::with_files(&[
        ("matmul.amdgcn", &read_data_file("triton/gfx942/matmul.amdgcn")),
        ("b.toml", "[[kernels]]\nmatch = 'matmul'\ndynamic-lds = 32768\nmin-occupancy = 2"),
    ]);
    assert_eq!(
        directory.run_mcexpr("check matmul.amdgcn --config b.toml").assert_success().stderr,
        "note: no findings\n"
    );
    assert_eq!(directory.run_mcexpr("check matmul.amdgcn --config b.toml --min-occupancy 3").status, 1);
}

#[test]
fn launch_setting_on_the_baseline_only_is_undecided() {
    let scan = |lds, options: &Options| {
        load_sources([format_kernel_with_usage("scan", [24, 0, lds, 0])], options).report().value
    };
    let mut saved = Vec::new();
    scan(8192, &create_config_options("[[kernels]]\nmatch = 'scan'\nwg-size = 64"))
        .write_json(&Diagnostics::default(), &mut saved)
        .unwrap();
    let old = Report::load(&Source::text("old.json", saved), &Options::default()).value;
    // At 64 threads occupancy halves, but at the best workgroup size it would appear to improve.
    let result = old.diff(&scan(16384, &Options::default()), &FailOn::DEFAULT);
    assert_eq!((result.value.changes[0].status, result.diagnostics.has_errors()), (Verdict::Undecided, true));
    assert!(
        old.diff(&scan(16384, &create_config_options("[[kernels]]\nmatch = 'scan'\nwg-size = 64")), &FailOn::DEFAULT)
            .value
            .fails()
    );
}

#[test]
fn line_endings_and_encoding_do_not_change_the_config() {
    let clean = parse_config(OVERLAPPING_ENTRIES).unwrap().to_string();
    let utf_16 = Vec::from_iter(format!("\u{feff}{OVERLAPPING_ENTRIES}").encode_utf16().flat_map(u16::to_le_bytes));
    for saved in
        [OVERLAPPING_ENTRIES.replace('\n', "\r\n").into(), format!("\u{feff}{OVERLAPPING_ENTRIES}").into(), utf_16]
    {
        assert_eq!(parse_config(saved).unwrap().to_string(), clean);
    }
    assert_eq!(parse_config(&clean).unwrap().to_string(), clean);
}

#[test]
fn each_config_error_has_its_location() {
    let errors = "max-vgprs = 64\n[[kernels]]\nmatch = 'gemm('\nmin_occupancy = 2\nmax-lds = '1g'\nmax-spills = -1\n\
        wg-size = 0\nallow = ['launch']\n[[kernels]]\ngpu = 942\n";
    let directory = TestDirectory::with_files(&[
        ("k.s", &format_kernel_with_usage("k", [24, 0, 0, 0])),
        ("faults.toml", errors),
        ("syntax.toml", "[[kernels]]\nmatch = k\n"),
        ("table.toml", "[kernels]\nmatch = 'k'\n"),
        ("empty.toml", "# nothing yet\n"),
    ]);
    let stderr = |file| {
        let run = directory.run_mcexpr(&format!("check k.s --config {file}.toml"));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        run.stderr
    };
    assert_snapshot("config_errors", &["faults", "syntax", "table", "empty"].map(stderr).join("\n"));
    let json = directory.run_mcexpr("report k.s --config syntax.toml --format json").parse_json();
    assert_fields(&json["errors"][0], json!({"file": "syntax.toml", "line": 2, "column": 9, "kind": "toml"}));
    let first = parse_config(errors).unwrap_err().iter().next().unwrap().kind.downcast_ref::<ConfigError>().cloned();
    assert_eq!(first, Some(ConfigError::NotAnEntry));
}

fn generate_budgets(program: &Program) -> String {
    program.tightest_config(&Limits::default()).into_result().unwrap().to_string()
}

#[test]
fn generated_budgets_pass_and_fail_on_the_smallest_regression() {
    let budgets = generate_budgets(&load_sources(
        [format_kernel_with_usage("_Z1kPf.intern.1f", [32, 16, 1024, 4])],
        &Options::default(),
    ));
    let limits = "min-occupancy = 8\nmax-vgprs = 32\nmax-lds = 1024\nmax-scratch = 16\nmax-spills = 4\n";
    assert!(budgets.starts_with(&format!("[[kernels]]\nmatch = '.'\n{limits}")), "{budgets}");
    assert!(budgets.ends_with(&format!("\n[[kernels]]\nmatch = '^k$'\ngpu = '^gfx900$'\n{limits}")), "{budgets}");
    let with_new_kernel = load_sources(
        [format_kernel_with_usage("_Z1kPf", [32, 0, 0, 0]), format_kernel_with_usage("new", [64, 0, 0, 0])],
        &create_config_options(&budgets),
    );
    assert_eq!(list_violations(&with_new_kernel, &Limits::default()), ["min-occupancy new", "max-vgprs new"]);
    // A different build hash and an extra parameter still match the same kernel.
    let check_metrics = |metrics| {
        list_violations(
            &load_sources([format_kernel_with_usage("_Z1kPfi.intern.2e", metrics)], &create_config_options(&budgets)),
            &Limits::default(),
        )
    };
    let rules =
        |metrics| Vec::from_iter(check_metrics(metrics).iter().map(|line| line.split(' ').next().unwrap().to_owned()));
    assert_eq!(rules([32, 16, 1024, 4]), [""; 0]);
    assert_eq!(rules([33, 16, 1024, 4]), ["min-occupancy", "max-vgprs"]);
    assert_eq!(rules([32, 17, 1025, 5]), ["max-lds", "max-scratch", "max-spills"]);
}

#[test]
fn overloads_get_separate_budgets_and_duplicate_names_share_the_maximum() {
    let kernels = [("_Z1fi", 24), ("_Z1fl", 32), ("f", 8), ("g", 64), ("g", 24)];
    let program = |options: &Options| {
        load_sources(kernels.map(|(name, vgprs)| format_kernel_with_usage(name, [vgprs, 0, 0, 0])), options)
    };
    let budgets = generate_budgets(&program(&Options::default()));
    let limits =
        Vec::from_iter(budgets.lines().filter(|line| line.starts_with("match") || line.starts_with("max-vgprs")));
    let expected = [("f", 8), (r"f\(int\)", 24), (r"f\(long\)", 32), ("g", 64)];
    assert_eq!(
        limits[2..],
        expected.map(|(name, vgprs)| [format!("match = '^{name}$'"), format!("max-vgprs = {vgprs}")]).concat()
    );
    assert_eq!(list_violations(&program(&create_config_options(&budgets)), &Limits::default()), [""; 0]);
}

#[test]
fn every_sample_passes_its_generated_budgets() {
    let samples = ["compiled", "faults", "triton", "binaries", "hip", "linking"]
        .map(|directory| get_data_directory().join(directory));
    let inputs = mcexpr::kernel::Input::find(samples).into_result().unwrap();
    let mut checked_count = 0;
    for input in inputs.chunks(1) {
        let with_workgroup_range = Options { workgroup: "1:512".parse().ok(), ..Options::default() };
        for options in [Options::default(), with_workgroup_range] {
            let Ok(budgets) = Program::load(input, &options).tightest_config(&Limits::default()).into_result() else {
                continue;
            };
            let program = Program::load(input, &create_config_options(&budgets.to_string()));
            assert_eq!(list_violations(&program, &Limits::default()), [""; 0], "{}", input[0].source.name());
            checked_count += 1;
        }
    }
    assert!(checked_count > inputs.len(), "{checked_count} of {}", 2 * inputs.len());
}

#[test]
fn no_budgets_are_written_for_a_build_with_errors() {
    let directory =
        TestDirectory::with_files(&[("k.s", &format_kernel_with_usage("k", [24, 0, 0, 0])), ("bad.s", "x = (\n")]);
    assert!(directory.run_mcexpr("check k.s --write-config").assert_success().stdout.contains("match = '^k$'"));
    assert_eq!(directory.run_mcexpr("check k.s bad.s --write-config").assert_error("bad.s").stdout, "");
    assert_eq!(directory.run_mcexpr("check k.s --kernel other --write-config").assert_error("no kernel").stdout, "");
}

#[test]
fn misspelled_gpu_pattern_is_an_error() {
    let has_errors = |pattern| {
        let mut options = create_config_options(&format!("[[kernels]]\nmatch = 'gone'\ngpu = '{pattern}'"));
        options.asm.target = mcexpr::target::TargetSpec::from_processor("gfx900:xnack-").unwrap();
        load_project(&options).diagnostics().has_errors()
    };
    let patterns = ["gfx9000", "gfx90.", "gfx900:sramecc.:xnack.", "gfx942", r"gfx900:xnack\+"];
    assert_eq!(patterns.map(has_errors), [true, true, true, false, false]);
}

#[test]
fn limit_overridden_for_every_kernel_is_an_error() {
    let is_rejected = |earlier: &str, later: &str, later_limit: u32| {
        let text = format!(
            "[[kernels]]\nmatch = {earlier}\nmax-vgprs = 100\n[[kernels]]\nmatch = {later}\nmax-vgprs = {later_limit}"
        );
        let diagnostics =
            load_sources([format_kernel_with_usage("gemm", [24, 0, 0, 0])], &create_config_options(&text))
                .check(&Limits::default())
                .diagnostics;
        diagnostics.to_string().contains("`max-vgprs = 100` has no effect")
    };
    for (earlier, later) in
        [("'^gemm$'", "'.'"), ("'gem'", "'.*'"), ("'.'", "'.'"), ("'^gemm$'", "'^gemm$'"), ("'gemm'", "'mm'")]
    {
        assert!(is_rejected(earlier, later, 200) && !is_rejected(earlier, later, 50), "{earlier} before {later}");
    }
    // These are defaults for kernels and GPUs that are not in the inputs.
    for (earlier, later) in [("'.'", "'gem'"), ("'gem'", "'^gemm$'"), ("'^gemm$'", "'^gemm$'\ngpu = 'gfx900'")] {
        assert!(!is_rejected(earlier, later, 200), "{earlier} before {later}");
    }
}

#[test]
fn kernels_without_a_limit_are_counted() {
    let diagnostics = load_project(&create_config_options("[[kernels]]\nmatch = 'scan'\nmax-vgprs = 24"))
        .check(&Limits::default())
        .diagnostics;
    assert_eq!(diagnostics.to_string(), "2 of the kernels have no limit in the config, such as `gemm<1>(float*)`");
}

#[test]
fn indexed_patterns_match_as_regular_expressions_do() {
    let patterns =
        ["^gemm", "<2>", "(?i)SCAN", "gemm|scan", "g.*<1>", r"^s\w+$", "x?", r"(ge)?mm<\d", "[a-z]{4}$", r"m\b"];
    for pattern in patterns {
        let violations = list_violations(
            &load_project(&create_config_options(&format!("[[kernels]]\nmatch = '{pattern}'\nmax-vgprs = 1"))),
            &Limits::default(),
        );
        let mut selected = Options::default();
        selected.selection.kernels.push(pattern.parse().unwrap());
        assert_eq!(
            violations,
            list_violations(&load_project(&selected), &Limits { max_vgprs: Some(1), ..Limits::default() }),
            "{pattern}"
        );
    }
}

#[test]
fn error_after_the_first_chunk_has_the_correct_line() {
    let entries = "[[kernels]]\nmatch = '^k$'\n".repeat(50_000);
    assert!(
        parse_config(format!("{entries}max-vgprs = -1"))
            .unwrap_err()
            .to_string()
            .starts_with("budgets.toml:100001:13:")
    );
    assert_eq!(parse_config(&entries).unwrap().to_string().matches("match").count(), 50_000);
}
