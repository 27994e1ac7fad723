//! The summary, Triton's configurations, Markdown, SARIF and usage errors.

use mcexpr::kernel::{GpuSummary, Options};
use mcexpr::target::Limit;
use serde_json::json;

use crate::support::{
    TestDirectory, assert_fields, assert_transcript, format_kernel, format_kernel_with_usage, load_sources,
    read_data_file, run_mcexpr,
};

#[test]
fn summary_counts_each_kernel_once_and_ranks_by_severity() {
    // On gfx900, 24 VGPRs give 10 waves and 64 give 4, as do four workgroups of 16 KiB.
    let metrics = [[24, 0, 0, 0], [64, 0, 0, 0], [64, 16, 0, 4], [8, 0, 16384, 0], [64, 0, 16384, 0], [8, 0, 70000, 0]];
    let kernels =
        metrics.into_iter().enumerate().map(|(index, metrics)| format_kernel_with_usage(&format!("k{index}"), metrics));
    let other = format_kernel("k", "gfx1030", "", &["next_free_vgpr 8", "next_free_sgpr 8"], "");
    let program = load_sources([other].into_iter().chain(kernels), &Options::default());
    let gpus = program.summary().into_result().unwrap();
    assert_eq!(gpus, GpuSummary::from_kernels(&program.report().value.kernels));
    let [gfx900, gfx1030] = &gpus[..] else { panic!("{gpus:?}") };
    assert_eq!((gfx900.kernels, gfx900.spilling, gfx900.with_scratch, gfx900.unlaunchable), (6, 1, 1, 1));
    let shares = Vec::from_iter(gfx900.occupancies.iter().map(|share| (share.occupancy, share.kernels)));
    assert_eq!(shares, [(Some(10), 1), (Some(4), 4), (Some(1), 1)]);
    assert_eq!(gfx900.occupancies[1].limited_by, [(Limit::Vgprs, 3), (Limit::Lds, 2)].into());
    assert_eq!(Vec::from_iter(gfx900.worst.iter().map(|row| &row.name)), ["k5", "k2", "k1", "k4", "k3"]);
    assert_eq!((gfx1030.kernels, gfx1030.unknown_spills, gfx1030.worst.len()), (1, 0, 0));
}

#[test]
fn summary_and_markdown_match_snapshot() {
    assert_transcript(
        "formats",
        &[
            "report --summary faults/spill.s faults/light.s faults/local_argument.s faults/whole_workgroups.s",
            "report --summary faults/spill.s faults/light.s --format markdown",
            "report --summary faults/spill.s faults/light.s --format csv",
            "report faults/spill.s faults/printf.s triton/gfx942 --format markdown",
            "check faults/spill.s cases/under_declared.s --max-spills 8 --format markdown",
            "check faults/local_argument.s --max-lds 32k --format markdown",
            "diff faults/light.s gone.s --format markdown",
        ],
    );
}

/// Writes one cache entry per `[num_warps, num_stages, shared]`, in a directory named by the corresponding character of
/// `hashes`.
fn write_triton_cache(directory: &TestDirectory, name: &str, hashes: &str, configurations: &[[u32; 3]]) {
    for (hash, [warps, stages, shared]) in hashes.chars().zip(configurations) {
        let json =
            json!({"num_warps": warps, "num_stages": stages, "waves_per_eu": 0, "shared": shared, "warp_size": 64});
        directory.write_file(&format!("{name}/{hash}/matmul.amdgcn"), read_data_file("triton/gfx942/matmul.amdgcn"));
        directory.write_file(&format!("{name}/{hash}/matmul.json"), json.to_string());
    }
}

#[test]
fn triton_configurations_are_named_in_every_table_and_matched_by_options() {
    let directory = TestDirectory::with_files(&[]);
    // The LDS sizes are swapped, so matching by metrics alone would pair the wrong configurations.
    write_triton_cache(&directory, "old", "AB", &[[4, 1, 32768], [4, 2, 16384]]);
    write_triton_cache(&directory, "new", "DC", &[[4, 1, 16384], [4, 2, 32768]]);
    for command in ["report new", "report new --summary", "check new --max-lds 0", "diff old new"] {
        for format in ["text", "markdown"] {
            let text = directory.run_mcexpr(&format!("{command} --format {format}")).stdout;
            assert!(
                (1..=2).all(|stages| text.contains(&format!("num_warps=4 num_stages={stages} waves_per_eu=0"))),
                "{text}"
            );
        }
    }
    assert_eq!(directory.run_mcexpr("explain new matmul").stdout.matches("matmul num_warps=4 num_stages=").count(), 2);
    let changes = directory.run_mcexpr("diff old new --format json").parse_json()["changes"].clone();
    assert_fields(&changes[0], json!({"status": "regressed", "num_warps": 4, "num_stages": 2, "waves_per_eu": 0}));
    assert_fields(&changes[1], json!({"status": "improved", "num_stages": 1}));
    for command in ["report new", "check new --max-lds 0", "diff old new"] {
        let csv = directory.run_mcexpr(&format!("{command} --format csv")).stdout;
        assert!(csv.contains(",num_warps,num_stages,waves_per_eu") && csv.contains(",4,2,0"), "{csv}");
    }
}

const NAME_WITH_MARKUP: &str = "a|`<img src=x> @me [b](c) {0} **d**";

fn create_markup_directory() -> TestDirectory {
    let call = format!(
        "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, \"{NAME_WITH_MARKUP}f\"@rel32@lo+4\ns_addc_u32 s1, s1, \"{NAME_WITH_MARKUP}f\"@rel32@hi+12\n\
         s_swappc_b64 s[30:31], s[0:1]\ns_endpgm\n.type \"{NAME_WITH_MARKUP}f\",@function\n\"{NAME_WITH_MARKUP}f\":\nv_mov_b32 v40, 0"
    );
    let text = format_kernel(
        &format!("\"{NAME_WITH_MARKUP}\""),
        "gfx900",
        &call,
        &["next_free_vgpr 4", "next_free_sgpr 40"],
        "",
    );
    TestDirectory::with_files(&[("my dir/k#1.s", &text)])
}

#[test]
fn markdown_puts_user_text_only_in_code_spans() {
    let (directory, spans) = (create_markup_directory(), regex::Regex::new("``` .*? ```|`` .*? ``|`[^`\n]+`").unwrap());
    for command in ["report .", "report . --summary --wg-size 64", "check .", "check . --max-spills 0"] {
        let text = directory.run_mcexpr(&format!("{command} --format markdown")).stdout;
        let rest = spans.replace_all(&text, "");
        assert!(!["img", "@me", "[b]", "k#1", "`"].iter().any(|markup| rest.contains(markup)), "{text}");
        assert!(!text.contains("a|`"), "{text}");
    }
    assert!(directory.run_mcexpr("check . --format markdown").stdout.contains("callee-exceeds"));
}

#[test]
fn sarif_locates_each_finding_and_escapes_link_syntax() {
    let run = create_markup_directory().run_mcexpr("check . --format sarif");
    let log = run.parse_json();
    assert_eq!((run.status, &log["version"]), (1, &json!("2.1.0")));
    let (tool, result) = (&log["runs"][0]["tool"]["driver"], &log["runs"][0]["results"][0]);
    assert_eq!(tool["rules"][result["ruleIndex"].as_u64().unwrap() as usize]["id"], "callee-exceeds");
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "my%20dir/k%231.s");
    assert_eq!(result["locations"][0]["logicalLocations"][0]["decoratedName"], NAME_WITH_MARKUP);
    assert!(result["message"]["text"].as_str().unwrap().contains(r"@me \[b\](c) {{0}}"));
}

#[test]
fn sarif_uses_line_1_for_a_binary_and_reports_errors() {
    let log =
        run_mcexpr("check binaries/spill.hsaco gone.s --no-spills --format sarif").assert_error("gone.s").parse_json();
    let (invocation, result) = (&log["runs"][0]["invocations"][0], &log["runs"][0]["results"][0]);
    assert_eq!(
        result["locations"][0]["physicalLocation"],
        json!({"artifactLocation": {"uri": "binaries/spill.hsaco"}, "region": {"startLine": 1}})
    );
    assert_eq!(invocation["executionSuccessful"], false);
    assert_eq!(invocation["toolExecutionNotifications"][0]["level"], "error");
}

#[test]
fn usage_error_is_written_as_a_single_json_object() {
    for (line, message) in [
        ("report --format json", "<PATH>"),
        ("check k.s --min-occupancy many --format=JSON", "many"),
        ("diff --format json a b --no-such-option", "--no-such-option"),
        ("occupancy --vgprs 8 --format json", "no GPU"),
        ("explain k.s --format json", "a name"),
    ] {
        let json = run_mcexpr(line).assert_error(message).parse_json();
        assert!(json["errors"][0]["message"].as_str().unwrap().contains(message), "{json}");
        assert_eq!((&json["errors"][0]["kind"], &json["warnings"]), (&json!("usage"), &json!([])));
    }
    assert!(
        run_mcexpr("sweep x+y --over x=1..2 --want >=1 --format json").assert_error("cannot decide").parse_json()["runs"].is_array()
    );
    assert_eq!(run_mcexpr("report --no-such-option").stdout, "");
}

#[test]
fn sarif_points_to_the_source_line_for_assembly_and_binaries() {
    let source = read_data_file("pressure/blur.hip");
    let line = 1 + source.lines().position(|line| line.contains("void blur(")).unwrap();
    for input in ["pressure/blur.s", "pressure/blur.hsaco"] {
        let log = run_mcexpr(&format!("check {input} --kernel blur --max-vgprs 8 --format sarif")).parse_json();
        let result = &log["runs"][0]["results"][0];
        let location = &result["locations"][0]["physicalLocation"];
        assert!(location["artifactLocation"]["uri"].as_str().unwrap().ends_with("blur.hip"), "{result}");
        assert_eq!(location["region"]["startLine"], line);
        let output = &result["relatedLocations"][0]["physicalLocation"]["artifactLocation"]["uri"];
        assert!(output.as_str().unwrap().starts_with(input));
    }
}

#[test]
fn sarif_respects_github_limits() {
    let kernels = (0..5001).map(|index| crate::support::format_kernel_with_usage(&format!("k{index}"), [64, 8, 8, 8]));
    let limits = "--min-occupancy 8 --max-vgprs 1 --max-lds 1 --max-scratch 1 --max-spills 1";
    let sarif = crate::support::run_with_stdin(&format!("check - {limits} --format sarif"), String::from_iter(kernels))
        .parse_json();
    let (run, results) = (&sarif["runs"][0], sarif["runs"][0]["results"].as_array().unwrap());
    assert_eq!((results.len(), &run["properties"]["omittedResults"]), (25_000, &5.into()));
    let fingerprints =
        results.iter().map(|result| result["partialFingerprints"]["primaryLocationLineHash"].as_str().unwrap());
    assert_eq!(std::collections::HashSet::<&str>::from_iter(fingerprints).len(), 25_000);
    for rule in run["tool"]["driver"]["rules"].as_array().unwrap() {
        assert!(rule["fullDescription"]["text"].is_string() && rule["help"]["text"].is_string(), "{rule}");
    }
}

#[test]
fn the_json_writer_agrees_with_serde_json() {
    #[derive(serde::Serialize)]
    struct Pair(u8, f64);
    #[derive(serde::Serialize)]
    enum Variant {
        Unit,
        Newtype(Option<i64>),
        Tuple(Pair, char),
        Struct { text: &'static str, empty: [(); 0] },
    }
    let variants = [
        Variant::Unit,
        Variant::Newtype(None),
        Variant::Tuple(Pair(1, 0.5), '"'),
        Variant::Struct { text: "a\\b\n\"é", empty: [] },
    ];
    // Each kind of escape also occurs alone, since one causes the whole value to be escaped.
    let strings = ["plain", "\"", "\",\"", "\\", "\t"].map(|text| Variant::Struct { text, empty: [] });
    for list in [&variants[..], &variants[..2]].into_iter().chain(strings.chunks(1)) {
        let value = std::collections::BTreeMap::from([(-1, list), (2, &[])]);
        let mut text = Vec::new();
        mcexpr::json::Json::new(&mut text).field("key", &value).unwrap().end().unwrap();
        let expected = format!("{{\n  \"key\": {}\n}}\n", serde_json::to_string(&value).unwrap());
        assert_eq!(String::from_utf8(text).unwrap(), expected);
    }
}
