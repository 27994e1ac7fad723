//! `diff`, and the saved report that it reads.

use crate::support::{TestDirectory, format_kernel, run_mcexpr};

fn format_minimal_kernel(name: &str, vgprs: &str, scratch: u32) -> String {
    format_kernel(
        name,
        "gfx900",
        "",
        &[&format!("next_free_vgpr {vgprs}"), "next_free_sgpr 8", &format!("private_segment_fixed_size {scratch}")],
        "",
    )
}

/// Returns the exit status, and each change as `status:name`.
fn list_changes(directory: &TestDirectory, arguments: &str) -> (i32, String) {
    let output = directory.run_mcexpr(&format!("diff --format json {arguments}"));
    let entries = output.parse_json()["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|change| format!("{}:{}", change["status"], change["name"]))
        .collect::<Vec<_>>();
    (output.status, entries.join(" ").replace('"', ""))
}

#[test]
fn changes_are_sorted_by_severity() {
    let old = [
        format_minimal_kernel("same", "8", 0),
        format_minimal_kernel("bit", "41", 0),
        format_minimal_kernel("stack", "8", 0),
        format_minimal_kernel("waves", "8", 0),
        format_minimal_kernel("gone", "8", 0),
        format_minimal_kernel("lean", "99", 0),
    ];
    let new = [
        format_minimal_kernel("lean", "9", 0),
        format_minimal_kernel("new", "8", 0),
        format_minimal_kernel("same", "max(8, 2)", 0),
        format_minimal_kernel("bit", "42", 0),
        format_minimal_kernel("stack", "8", 4),
        format_minimal_kernel("waves", "99", 0),
    ];
    let directory = TestDirectory::with_files(&[("old.s", &old.concat()), ("new.s", &new.concat())]);
    let expected = (1, "regressed:waves regressed:stack changed:bit added:new removed:gone improved:lean".to_owned());
    assert_eq!(list_changes(&directory, "old.s new.s"), expected);
    directory.write_file("baseline", directory.run_mcexpr("report old.s --format json").stdout);
    assert_eq!(list_changes(&directory, "baseline new.s"), expected);
    assert_eq!(list_changes(&directory, "baseline new.s --exclude waves|stack").0, 0);
}

#[test]
fn duplicate_names_match_by_path_then_by_metrics() {
    let (light, heavy) = (format_minimal_kernel("k", "8", 0), format_minimal_kernel("k", "99", 0));
    let old = [("old/a/k.s", &*light), ("old/b/k.s", &heavy)];
    let directory = TestDirectory::with_files(
        &[
            old,
            [("swapped/a/k.s", &heavy), ("swapped/b/k.s", &light)],
            [("moved/x/k.s", &heavy), ("moved/y/k.s", &light)],
        ]
        .concat(),
    );
    assert_eq!(list_changes(&directory, "old swapped"), (1, "regressed:k improved:k".to_owned()));
    assert_eq!(list_changes(&directory, "old moved"), (0, String::new()));
}

#[test]
fn unreadable_input_produces_one_error() {
    let directory = TestDirectory::with_files(&[
        ("cut.json", r#"{"schema": 2, "kernels": ["#),
        ("new.s", &format_minimal_kernel("k", "40", 0)),
    ]);
    let output = directory.run_mcexpr("diff cut.json new.s --format json");
    let errors = output.parse_json()["errors"].as_array().unwrap().clone();
    assert_eq!((output.status, errors.len()), (2, 1));
    assert_eq!(errors[0]["file"], "cut.json");
}

#[test]
fn unknown_metric_never_passes() {
    let unknown = |min| format_minimal_kernel("k", &format!("max({min}, f.num_vgpr)"), 0);
    let directory = TestDirectory::with_files(&[
        ("old.s", &format_minimal_kernel("k", "40", 0)),
        ("maybe.s", &unknown(40)),
        ("worse.s", &unknown(99)),
        ("empty.s", ""),
    ]);
    assert_eq!(list_changes(&directory, "old.s maybe.s"), (2, "undecided:k".to_owned()));
    assert_eq!(list_changes(&directory, "old.s worse.s"), (1, "regressed:k".to_owned()));
    directory.write_file("failed.json", directory.run_mcexpr("report absent.s --format json").stdout);
    for sides in ["old.s empty.s", "empty.s old.s", "failed.json old.s"] {
        let comment = directory
            .run_mcexpr(&format!("diff {sides} --format markdown"))
            .assert_error("nothing was compared")
            .stdout;
        assert!(comment.starts_with("**mcexpr has no result.**") && !comment.contains("unchanged"), "{comment}");
    }
}

#[test]
fn schema_1_report_loads_every_field() {
    let saved = mcexpr::kernel::load_report(
        &mcexpr::asm::Source::file(crate::support::get_data_directory().join("report-schema-1.json")).unwrap(),
        &mcexpr::kernel::Options { functions: true, ..Default::default() },
    )
    .into_result()
    .unwrap();
    let text: serde_json::Value =
        serde_json::from_str(&crate::support::read_data_file("report-schema-1.json")).unwrap();
    assert_eq!(saved.len(), text["kernels"].as_array().unwrap().len());
    for (loaded, written) in saved.iter().zip(text["kernels"].as_array().unwrap()) {
        crate::support::assert_fields(&serde_json::to_value(loaded).unwrap(), written.clone());
    }
    assert_eq!(run_mcexpr("diff report-schema-1.json triton --kernel matmul").assert_success().stdout, "3 unchanged\n");
    let directory = TestDirectory::with_files(&[
        ("new.json", "{\"schema\": 3, \"kernels\": 0}"),
        ("other.json", "{\"symbols\": []}"),
    ]);
    directory.run_mcexpr("diff new.json new.json").assert_error("newer than this mcexpr");
    directory.run_mcexpr("diff other.json other.json").assert_error("missing field `schema`");
}

#[test]
fn kernel_names_are_escaped_in_markdown_and_csv() {
    let directory = TestDirectory::with_files(&[
        ("old.s", &format_minimal_kernel("a", "8", 0)),
        ("new.s", &format_minimal_kernel("\"=x|`y` <b>@z\"", "8", 0)),
    ]);
    assert!(
        directory
            .run_mcexpr("diff old.s new.s --format markdown")
            .stdout
            .contains("| added | `` =x\\|`y` <b>@z `` | `gfx900` |")
    );
    for command in ["diff old.s new.s", "report new.s"] {
        assert!(
            directory.run_mcexpr(&format!("{command} --format csv")).stdout.contains(",'=x|`y` <b>@z,"),
            "{command}"
        );
    }
}

#[test]
fn unlinked_metrics_never_pass() {
    for kind in "default occupancy scratch spills unlaunchable dynamic-stack vgprs sgprs lds".split(' ') {
        run_mcexpr(&format!("diff linking/main-llvm24.s linking/main-llvm24.s --fail-on {kind}"))
            .assert_error("pass --link");
    }
    let [main, library] =
        ["main", "library"].map(|name| crate::support::read_data_file(&format!("linking/{name}-llvm24.s")));
    TestDirectory::with_files(&[("main.s", &main), ("library.s", &library)])
        .run_mcexpr("diff . . --link")
        .assert_success();
}

#[test]
fn a_stack_that_becomes_dynamic_regresses() {
    let stack = |dynamic| {
        format_kernel(
            "k",
            "gfx900",
            "",
            &["next_free_vgpr 8", "next_free_sgpr 8", &format!("uses_dynamic_stack {dynamic}")],
            "",
        )
    };
    let directory = TestDirectory::with_files(&[("fixed.s", &stack(0)), ("dynamic.s", &stack(1))]);
    assert_eq!(list_changes(&directory, "fixed.s dynamic.s"), (1, "regressed:k".to_owned()));
    assert_eq!(list_changes(&directory, "dynamic.s fixed.s"), (0, "improved:k".to_owned()));
    assert_eq!(list_changes(&directory, "dynamic.s dynamic.s"), (0, String::new()));
}

#[test]
fn duplicate_names_with_changed_metrics_match_by_workgroup_size() {
    let sized = |vgprs, size| {
        format_kernel(
            "k",
            "gfx900",
            "",
            &[&format!("next_free_vgpr {vgprs}"), "next_free_sgpr 8"],
            &format!(".max_flat_workgroup_size: {size}"),
        )
    };
    let files = [
        ("old/a/k.s", sized(40, 256)),
        ("old/b/k.s", sized(100, 64)),
        ("new/x/k.s", sized(101, 64)),
        ("new/y/k.s", sized(39, 256)),
    ];
    let directory = TestDirectory::with_files(&files.each_ref().map(|(name, text)| (*name, text.as_str())));
    assert_eq!(list_changes(&directory, "old new"), (0, "changed:k changed:k".to_owned()));
}

#[test]
fn non_utf8_names_stay_distinct() {
    let directory = TestDirectory::with_files(&[]);
    for (file, byte) in [("old.s", 0xe8), ("new.s", 0xe9)] {
        directory.write_file(
            file,
            format_minimal_kernel("\"k#\"", "8", 0)
                .bytes()
                .map(|original| if original == b'#' { byte } else { original })
                .collect::<Vec<_>>(),
        );
    }
    assert_eq!(list_changes(&directory, "old.s new.s"), (2, r"added:k\\xe9 removed:k\\xe8".to_owned()));
}
