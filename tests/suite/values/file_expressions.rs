//! `print --in` and `resolve --only`.

use mcexpr::asm::{self, Options, Source, TextKind};
use serde_json::json;

use crate::support::{assert_fields, run_mcexpr, run_with_stdin};

fn format_function(name: &str) -> String {
    format!(
        ".type {name},@function\n{name}:\n.amdhsa_kernel {name}\n.amdhsa_next_free_vgpr max({name}.num_vgpr,1)\n\
         .amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n.set {name}.num_vgpr, (0x10+n)\n.long n*2, .-{name}\n\
         ; Kernel info:\n; NumVgprs: {name}.num_vgpr\n; NumAgprs: 0\n"
    )
}

#[test]
fn output_order_is_independent_of_function_order() {
    let printed = |text: String| asm::forms(&Source::text("k.s", text), &Options::default()).to_string();
    let (f, g) = (format_function("f"), format_function("g"));
    let format_expected = |name| {
        format!(
            "{name}: NumVgprs: {name}.num_vgpr = 20\n{name}: .amdhsa_next_free_vgpr: max({name}.num_vgpr, 1) = 20\n\
             {name}: num_vgpr: 16+n = 20\n"
        )
    };
    let expected = format_expected("f") + &format_expected("g") + "x: u+1\n.long: n*2 = 8\n.long: n*2 = 8\n";
    assert_eq!(printed(format!("n = 4\n{f}{g}x = u+1\n")), expected);
    assert_eq!(printed(format!("x = u+1\nn = 4\n\n{g}{f}").replace('\n', "\r\n")), expected);
}

#[test]
fn expressions_print_in_each_format() {
    let text = format_function("f") + "n = 4\n";
    let results = run_with_stdin("print --in - --format json --bind n=5", &text).assert_success().parse_json();
    assert_fields(&results["results"][2], json!({"kernel": "f", "field": "num_vgpr", "expr": "16+n", "value": 21}));
    let csv = run_with_stdin("print --in - --format csv", &text).assert_success().stdout;
    assert!(csv.starts_with("kernel,field,expr,value,gpu\nf,NumVgprs,f.num_vgpr,20,\n"), "{csv}");
    assert!(
        run_with_stdin("print --in - --tree", &text)
            .assert_success()
            .stdout
            .contains("f: num_vgpr = 20\n+\n├─ 16\n└─ n\n")
    );
    run_mcexpr("print 1 --in faults/light.s").assert_error("cannot be used with");
    run_with_stdin("print --in -", "x = 1+\n").assert_error("expected");
}

#[test]
fn resolve_rewrites_only_the_selected_kinds() {
    let text = format_function("f") + "n = 4\n";
    for (name, kind, original, number) in [
        ("comments", TextKind::Comments, ": f.num_vgpr", ": 20"),
        ("descriptors", TextKind::Descriptors, "max(f.num_vgpr,1)", "20"),
        ("assignments", TextKind::Assignments, "(0x10+n)", "20"),
        ("data", TextKind::Data, "n*2, .-f", "8, 68"),
    ] {
        let mut out = Vec::new();
        asm::resolve_only(&Source::text("k.s", &text), &Options::default(), &[kind], &mut out).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), text.replace(original, number));
        assert_eq!(run_with_stdin(&format!("resolve - --only {name}"), &text).stdout, text.replace(original, number));
    }
    let all = run_with_stdin("resolve - --only comments,descriptors --only assignments,data", &text).assert_success();
    assert_eq!(all.stdout, run_with_stdin("resolve -", &text).stdout);
}
