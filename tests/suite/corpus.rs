//! Compares results on real compiler output with the values recorded from each release's assembler.

use std::fs;

use serde_json::{Value, json};

use crate::support::{assert_fields, get_data_directory, read_data_file, run_mcexpr, run_report, run_with_stdin};

/// Returns the path of each compiled file with its recorded JSON values.
fn list_compiled_files() -> Vec<(String, Value)> {
    let names = fs::read_dir(get_data_directory().join("compiled"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let stems = names.filter_map(|name| Some(format!("compiled/{}", name.strip_suffix(".json")?)));
    let files: Vec<_> = stems
        .map(|stem| (format!("{stem}.s"), serde_json::from_str(&read_data_file(&format!("{stem}.json"))).unwrap()))
        .collect();
    assert!(files.len() > 10);
    files
}

#[test]
fn symbols_have_their_recorded_values() {
    for (file, recorded) in list_compiled_files() {
        let result = run_mcexpr(&format!("symbols {file} --format json")).assert_success().parse_json();
        let actual = result["symbols"]
            .as_array()
            .unwrap()
            .iter()
            .map(|symbol| (symbol["name"].as_str().unwrap().to_owned(), symbol["value"].clone()));
        assert_eq!(Value::Object(actual.collect()), recorded["symbols"], "{file}");
    }
}

#[test]
fn kernels_have_their_recorded_metrics() {
    for (file, recorded) in list_compiled_files() {
        let rows = run_report(&file, "");
        assert_eq!(rows.len(), recorded["kernels"].as_object().unwrap().len(), "{file}");
        rows.iter().for_each(|row| assert_fields(row, recorded["kernels"][row["name"].as_str().unwrap()].clone()));
    }
}

#[test]
fn metrics_are_unchanged_without_comments() {
    for (file, recorded) in list_compiled_files().into_iter().filter(|(file, recorded)| {
        recorded["llvm"].as_i64() >= Some(20) && read_data_file(file).contains(".amdhsa_kernel")
    }) {
        let uncommented: String =
            read_data_file(&file).lines().filter(|line| !line.starts_with(';')).flat_map(|line| [line, "\n"]).collect();
        for row in run_report("-", &uncommented) {
            let mut expected = recorded["kernels"][row["name"].as_str().unwrap()].clone();
            expected["compiler_occupancy"] = Value::Null;
            assert_fields(&row, expected);
        }
    }
}

#[test]
fn printed_expressions_round_trip_exactly() {
    for (file, recorded) in list_compiled_files() {
        let text = read_data_file(&file);
        let is_formula = |line: &&str| {
            line.starts_with(".set ")
                || (line.contains('(') && (line.starts_with(".amdhsa_") || line.starts_with("; ")))
        };
        let lines: String = text
            .lines()
            .map(str::trim)
            .filter(is_formula)
            .filter(|line| !line.contains("bytes"))
            .flat_map(|line| [line, "\n"])
            .collect();
        let style = if recorded["llvm"].as_i64() <= Some(20) { "llvm20" } else { "llvm21" };
        assert_eq!(run_with_stdin(&format!("print --style {style}"), &lines).assert_success().stdout, lines, "{file}");
    }
}

#[test]
fn valid_compiler_output_has_no_findings() {
    for path in list_compiled_files().into_iter().map(|(file, _)| file).chain(["hip".to_owned(), "triton".to_owned()]) {
        assert_eq!(run_mcexpr(&format!("check {path}")).assert_success().stdout, "", "{path}");
    }
}

#[test]
fn bundles_and_directories_list_each_gpu() {
    let gpus = |arguments| {
        run_report(arguments, "").iter().map(|row| row["gpu"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(gpus("hip"), ["gfx1100", "gfx1100", "gfx90a", "gfx90a", "gfx942", "gfx942"]);
    assert_eq!(gpus("hip/bundle.s --mcpu gfx90a"), ["gfx90a", "gfx90a"]);
    run_mcexpr("report hip/bundle.s --mcpu gfx900").assert_error("gfx1100 and gfx90a");
    run_mcexpr("eval amdgpu.max_num_vgpr --in hip/bundle.s").assert_error("select one GPU with --mcpu");
}

#[test]
fn triton_dumps_count_their_dynamic_lds() {
    let expected = [
        json!({"dynamic_lds": 16384, "workgroup_size": 128, "compiler_occupancy": 10, "occupancy": 8, "limited_by": ["lds"]}),
        json!({"dynamic_lds": 32768, "workgroup_size": 256, "compiler_occupancy": 3, "occupancy": 2, "limited_by": ["lds"]}),
        json!({"dynamic_lds": 68016, "workgroup_size": 512, "compiler_occupancy": 4, "occupancy": 4, "limited_by": ["vgprs", "lds"]}),
    ];
    let rows = run_report("triton", "");
    assert_eq!(rows.len(), 3);
    rows.iter().zip(expected).for_each(|(row, expected)| assert_fields(row, expected));
}

/// Returns the path of case `name`, followed by the options on its first line.
pub fn get_case_arguments(name: &str) -> String {
    let path = format!("cases/{name}.s");
    format!("{path} --mcpu {}", read_data_file(&path).lines().next().unwrap().strip_prefix("; mcpu: ").unwrap())
}

#[test]
fn special_cases_have_the_expected_metrics() {
    let cases = [
        ("comment_only_occupancy", json!({"vgprs": 70, "occupancy": 3, "compiler_occupancy": 3})),
        ("diamond_40", json!({"vgprs": 56})),
        ("extern_call", json!({"vgprs": 200, "occupancy": 2})),
        ("indirect_inflation", json!({"vgprs": 200, "occupancy": 2})),
        ("newer_instprefsize", json!({"vgprs": 10, "occupancy": 16})),
        ("undefined_callee", json!({"vgprs": null, "occupancy": null, "waiting_for": ["elsewhere.num_vgpr"]})),
        ("lds_granule", json!({"occupancy": 5, "limited_by": ["lds"]})),
        ("v2_directives", json!({"name": "old", "vgprs": 5, "sgprs": 9})),
    ];
    cases
        .into_iter()
        .for_each(|(name, expected)| assert_fields(&run_report(&get_case_arguments(name), "")[0], expected));
    let bounds = &run_report(&get_case_arguments("undefined_callee"), "")[0]["bounds"];
    assert_fields(bounds, json!({"vgprs": {"min": 40, "max": null}, "occupancy": {"min": null, "max": 6}}));
    let allocated: Vec<Value> = run_report(&get_case_arguments("next_free_ignores_agpr"), "")
        .iter()
        .map(|row| row["allocated_vgprs"].clone())
        .collect();
    assert_eq!(allocated, [4, 100, 100]);
    assert_eq!(run_mcexpr(&format!("symbols {}", get_case_arguments("defsym_reassign"))).stdout, "depth = 2\n");
}
