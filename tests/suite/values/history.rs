//! The assignment history of a symbol, and the sort order of `symbols`.

use mcexpr::asm::{self, Options, Source};
use serde_json::json;

use crate::support::{assert_fields, run_with_stdin};

const TEXT: &str = ".macro grow by\n.if \\by > n\nn = n+\\by\n.endif\n.endm\nn = 2\ngrow 3\ngrow 1\n\
                    .ifdef fast\n.set never, 1\n.endif\nn = later\nlater = 6\n.set n, UNDEF\n";

#[test]
fn each_assignment_has_its_value_or_the_condition_that_skips_it() {
    let json = run_with_stdin("explain - n --format json", TEXT).assert_success().parse_json();
    let history = json["explanations"][0]["history"].as_array().unwrap();
    let call = |line| json!([{"file": "<stdin>", "line": line}]);
    let condition = json!({"file": "<stdin>", "line": 2, "text": ".if 1 > n", "holds": false, "symbols": [{"name": "n", "value": 5}]});
    let expected = [
        json!({"line": 6, "value": 2, "trail": [], "skipped_by": null}),
        json!({"line": 3, "value": 5, "text": "n = n+3", "trail": call(7)}),
        json!({"line": 3, "value": null, "trail": call(8), "skipped_by": condition}),
        json!({"line": 12, "value": 6}),
        json!({"line": 14, "value": null, "reason": "waits for UNDEF"}),
    ];
    assert_eq!(history.len(), expected.len());
    history.iter().zip(expected).for_each(|(assigned, expected)| assert_fields(assigned, expected));
}

#[test]
fn unassigned_symbol_reports_the_skipping_condition() {
    let text = run_with_stdin("explain - never", TEXT).assert_success().stdout;
    assert!(text.contains("`.ifdef fast` at <stdin>:9 is false, with no value for fast"), "{text}");
    run_with_stdin("explain - nevre", TEXT).assert_error("nothing in the input is called");
}

#[test]
fn long_history_keeps_its_first_and_last_entries() {
    let text = "n = 0\n.rept 100009\nn = n+1\n.endr\n";
    let history = asm::history(&Source::text("k.s", text), "n", &Options::default()).0.remove(0);
    let values = [0, 49_999, 50_000, 99_999].map(|index| history.assignments[index].value);
    assert_eq!((values, history.omitted), ([0, 49_999, 50_010, 100_009].map(Some), 10));
    let short = text.replace("100009", "49");
    assert!(run_with_stdin("explain - n", &short).stdout.contains("… 10 more; --all shows them"));
    assert!(!run_with_stdin("explain - n --all", &short).stdout.contains('…'));
}

#[test]
fn symbols_sort_by_value_or_name() {
    let text = "c = 10\nu = x\nb = 9\nd = -1\na = 9\n";
    let names = |options| {
        run_with_stdin(&format!("symbols - {options}"), text).stdout.lines().map(|line| &line[..1]).collect::<String>()
    };
    assert_eq!(
        ["", "--sort value", "--sort name", "[abc] --sort value"].map(names),
        ["cubda", "dbacu", "abcdu", "bac"]
    );
    assert_eq!(run_with_stdin("symbols - --sort value --format json", text).parse_json()["symbols"][0]["name"], "d");
}
