//! `symbols --at`, `eval --at` without an expression, `pressure --at`, and `explain` of a register.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{CommandOutput, TestDirectory, build_command};

const KERNEL: &str = r#".amdgcn_target "amdgcn-amd-amdhsa--gfx900"
v_data = 2
v_sum = 6
.macro add index
  v_add_f32 v[v_sum], v[v_sum], v[v_data+\index]
.endm
k:
  ds_read_b64 v[v_data:v_data+1], v0
  v_mov_b32 v[v_sum], 0
  s_waitcnt lgkmcnt(v_data-2)
  add 0
next:
  add 1
  ds_write_b32 v0, v[v_sum]
  s_endpgm
.set v_sum, v_data * 50
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 2
.end_amdhsa_kernel
"#;

fn run_on_kernel(line: &str) -> CommandOutput {
    TestDirectory::with_files(&[("k.s", KERNEL)]).run_mcexpr(line)
}

#[test]
fn symbols_have_their_values_at_the_line() {
    assert_eq!(run_on_kernel("symbols k.s --at 3").stdout, "v_data = 2\n");
    assert_eq!(run_on_kernel("symbols k.s sum --at 9").stdout, "v_sum = 6\n");
    let symbols = run_on_kernel("symbols k.s sum --at 5 --format json").parse_json();
    assert_eq!([0, 1].map(|visit| symbols["symbols"][visit]["trail"][0]["line"].clone()), [11, 13]);
    run_on_kernel("symbols k.s --at 99").assert_error("never read");
}

#[test]
fn eval_without_an_expression_uses_the_line() {
    let evaluate = |line| run_on_kernel(&format!("eval --in k.s --at {line}"));
    assert_eq!(evaluate(8).stdout, "ds_read_b64 v[2:3], v0\n");
    assert_eq!(evaluate(10).stdout, "s_waitcnt lgkmcnt(0)\n");
    assert_eq!(evaluate(16).stdout, "100\n");
    assert_eq!(evaluate(5).stdout, "v_add_f32 v6, v6, v2 ; k.s:5 <- k.s:11\nv_add_f32 v6, v6, v3 ; k.s:5 <- k.s:13\n");
    evaluate(15).assert_error("a line with a register operand or an expression");
}

#[test]
fn eval_reports_an_idle_standard_input_and_still_reads_its_expressions() {
    let directory = TestDirectory::with_files(&[("k.s", KERNEL)]);
    let mut command = build_command(&directory.path(""), "eval --in k.s --at 8");
    assert_eq!(command.stdin(Stdio::null()).output().unwrap().stdout, b"ds_read_b64 v[2:3], v0\n");
    let (mut child, mut note) = (command.stdin(Stdio::piped()).spawn().unwrap(), String::new());
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut note).unwrap();
    assert!(note.contains("`< /dev/null`"), "{note}");
    child.stdin.take().unwrap().write_all(b"v_sum\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"6\n");
}

#[test]
fn pressure_lists_live_and_free_registers_with_symbols() {
    let map_registers = |lines: &str| {
        let map = &run_on_kernel(&format!("pressure k.s --at {lines} --format json")).parse_json()["kernels"][0];
        let format_range =
            |range: &Value| format!("{}={}", range["registers"], range["symbol"]).replace("=null", "").replace('"', "");
        ["live", "written", "free"]
            .map(|key| Vec::from_iter(map[key].as_array().unwrap().iter().map(format_range)).join(" "))
    };
    let at_second_call = ["v0 v3=v_data v6=v_sum", "", "v1 v2=v_data v[4:5] v7 s[0:1]"];
    assert_eq!(map_registers("13"), at_second_call);
    assert_eq!(map_registers("k.s:12"), at_second_call);
    assert_eq!(map_registers("8..9"), ["v0 v[2:3]=v_data", "v6=v_sum", "v1 v[4:5] v7 s[0:1]"]);
    run_on_kernel("pressure k.s --at 16").assert_error("at or after line 16");
    run_on_kernel("pressure k.s --at 9..8").assert_error("FIRST <= LAST");
}

#[test]
fn explain_lists_the_accesses_to_a_register_in_tuples_too() {
    let register = &run_on_kernel("explain k.s v3 --format json").parse_json()["explanations"][0]["register"];
    let uses = register["uses"].as_array().unwrap().iter();
    let uses = uses.map(|access| format!("{} {} {}", access["line"], access["reads"], access["writes"]));
    assert_eq!(Vec::from_iter(uses), ["8 false true", "5 true false"]);
    assert_eq!(register["symbols"], serde_json::json!(["v_data"]));
    run_on_kernel("explain k.s v90").assert_error("names v90");
}
