//! Source locations and symbol names in pressure results, and their formatting.

use mcexpr::asm::Source;
use mcexpr::kernel::Options;
use mcexpr::kernel::pressure::{LiveValue, Pressure, Request, SourceLine, pressure};
use serde_json::json;

use super::{LABEL_LINE, analyze_kernel, analyze_text};
use crate::support::{TestDirectory, assert_fields, format_kernel, read_data_file, run_mcexpr};

fn format_location(line: &Option<SourceLine>) -> String {
    line.as_ref().map(SourceLine::to_string).unwrap_or_default()
}

fn list_definitions(result: &Pressure) -> Vec<(u32, String, String)> {
    let row = |definition: &LiveValue| {
        (definition.vgprs, format_location(&definition.site.source), format_location(&definition.site.inlined_at))
    };
    result.holders.iter().map(row).collect()
}

const CODE_WITH_DEBUG_LINES: &str = r#".file 1 "k.hip"
.file 2 "lib.h"
.loc 1 1 0
global_load_dwordx2 v[2:3], v0, s[0:1]
.loc 2 7 0 ; lib.h:7:3 @[ inner.h:4:1 @[ k.hip:2:5 @[ k.hip:9:1 ] ] ]
v_mov_b32 v4, 0
.loc 1 0 0
v_mov_b32 v5, 0
v_mov_b32 v6, 0
.loc 1 3 0
exp mrt0 v0, v[2:6]
s_endpgm"#;

#[test]
fn live_values_are_attributed_to_their_defining_lines() {
    let result = analyze_kernel(CODE_WITH_DEBUG_LINES);
    assert_eq!((result.peak_vgprs, format_location(&result.peak_source).as_str()), (6, "k.hip:3"));
    let expected = [(3, "lib.h:7", "k.hip:2"), (2, "k.hip:1", ""), (1, "", "")];
    assert_eq!(
        list_definitions(&result),
        expected.map(|(count, source, inlined_at)| (count, source.to_owned(), inlined_at.to_owned()))
    );
}

#[test]
fn locations_refer_to_the_assembly_without_debug_lines() {
    let result = analyze_kernel("v_mov_b32 v1, 0\nexp mrt0 v1\ns_endpgm");
    assert_eq!((&result.peak_source, result.peak_line, result.has_debug_lines), (&None, LABEL_LINE + 2, false));
    assert_eq!(list_definitions(&result), [(1, format!("k.s:{}", LABEL_LINE + 1), String::new())]);
}

#[test]
fn registers_are_named_by_their_symbols() {
    let result =
        run_mcexpr("pressure pressure/by_hand.s --format json").assert_success().parse_json()["kernels"][0].clone();
    let named = result["holders"]
        .as_array()
        .unwrap()
        .iter()
        .map(|definition| json!([definition["symbol"], definition["vgprs"]]));
    assert_eq!(named.collect::<Vec<_>>(), [json!(["sum", 4]), json!(["row", 4]), json!(["offset", 1])]);
    // Nine waves share 256 VGPRs at 28 each, and ten at 24.
    assert_fields(&result, json!({"peak_vgprs": 9, "unused_vgprs": [[1, 3], [12, 27]], "excess_vgprs": 4}));
}

#[test]
fn reassigned_counter_is_not_a_register_name() {
    let code = "next = 0\n.rept 2\nv_mov_b32 v[next], 0\nnext = next + 1\n.endr\nexp mrt0 v0, v1\ns_endpgm";
    assert_eq!(
        Vec::from_iter(
            analyze_kernel(code).holders.into_iter().map(|definition| (definition.symbol, definition.vgprs))
        ),
        [(None, 2)]
    );
}

#[test]
fn line_endings_and_encoding_do_not_change_the_result() {
    for name in ["blur.s", "blur.dis", "by_hand.s"] {
        let text = read_data_file(&format!("pressure/{name}"));
        let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        let expected = analyze_text(&text);
        for saved in [
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16,
        ] {
            let options = Options { functions: true, ..Options::default() };
            let result = pressure(&[Source::text("k.s", saved).into()], &super::create_register_request(), &options);
            assert!(result.into_result().unwrap() == expected, "{name}");
        }
    }
}

#[test]
fn each_bundle_entry_has_its_own_result() {
    let request = Request::default();
    let result =
        pressure(&[Source::text("k.s", read_data_file("hip/bundle.s")).into()], &request, &Options::default()).value;
    let report = crate::support::run_report("hip/bundle.s", "");
    assert_eq!(
        Vec::from_iter(result.iter().map(|result| json!([result.name, result.gpu]))),
        Vec::from_iter(report.iter().map(|row| json!([row["name"], row["gpu"]])))
    );
}

#[test]
fn source_text_and_names_are_escaped() {
    let text =
        format_kernel("\"<b>&\"", "gfx900", CODE_WITH_DEBUG_LINES, &["next_free_vgpr 28", "next_free_sgpr 8"], "");
    let directory =
        TestDirectory::with_files(&[("out/k.s", &text), ("out/k.hip", "\u{feff}first();\r\n\r\n  red(\x1b[31m);\r\n")]);
    let stdout = directory.run_mcexpr("pressure out/k.s --listing --plot k.svg").assert_success().stdout;
    assert!(stdout.contains("k.hip:1  first();\n") && stdout.contains("red(") && !stdout.contains('\x1b'), "{stdout}");
    let plot = std::fs::read_to_string(directory.path("k.svg")).unwrap();
    assert!(plot.contains("&lt;b&gt;&amp;") && plot.contains("6 VGPRs at k.hip:3"), "{plot}");
}

#[test]
fn the_plot_marks_loops_spills_and_steps() {
    let directory = TestDirectory::with_files(&[("blur.s", &read_data_file("pressure/blur.s"))]);
    directory.run_mcexpr("pressure blur.s blur --plot k.svg").assert_success();
    let plot = std::fs::read_to_string(directory.path("k.svg")).unwrap();
    ["Loop", "Spill", "Reload", "≤ 64: 4 waves"].iter().for_each(|mark| assert!(plot.contains(mark), "{mark}"));
}

#[test]
fn rows_that_are_inlined_at_one_line_share_its_row() {
    let text = ".file 1 \"k.hip\"\n.file 2 \"mix.h\"\n.type f,@function\nf:\n\
        .loc 2 1 0 ; mix.h:1:0 @[ k.hip:7:3 ]\nds_read_b96 v[0:2], v9\n.loc 1 8 0\nds_read_b64 v[4:5], v9\n\
        .loc 2 2 0 ; mix.h:2:0 @[ k.hip:7:3 ]\nds_read_b32 v3, v4\n\
        .loc 1 9 0\nglobal_store_dwordx4 v[4:5], v[0:3], off\ns_endpgm\n";
    let output = crate::support::run_with_stdin("pressure - f", text).assert_success().stdout;
    let rows = output.lines().skip_while(|line| !line.contains("Written at")).skip(1).take(4);
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert_eq!(rows, ["3 mix.h:1", "1 mix.h:2", "these 2 from k.hip:7", "2 k.hip:8"], "{output}");
}
