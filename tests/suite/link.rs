//! `--link`. `tools/agree.py` compares it with whole-program compilation.

use serde_json::{Value, json};

use crate::support::{TestDirectory, assert_fields, format_kernel, run_report};

/// Returns a kernel `k` for object linking, with 8 VGPRs, 16 bytes of stack, and `lines` in its `.amdgpu_info` block.
fn format_main_file(lines: &str) -> String {
    let descriptor = format_kernel(
        "k",
        "gfx900",
        "",
        &["next_free_vgpr 8", "next_free_sgpr 16", "private_segment_fixed_size 16"],
        "",
    );
    format!(
        "{descriptor}.amdgpu_info k\n.amdgpu_num_vgpr 8\n.amdgpu_num_sgpr 16\n.amdgpu_private_segment_size 16\n{lines}\n.end_amdgpu_info\n"
    )
}

/// Returns a function that uses `vgprs` VGPRs and `vgprs` bytes of stack.
fn format_function(linkage: &str, name: &str, vgprs: u32, lines: &str) -> String {
    format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n.text\n{linkage} {name}\n.type {name},@function\n{name}:\n\
         .amdgpu_info {name}\n.amdgpu_num_vgpr {vgprs}\n.amdgpu_private_segment_size {vgprs}\n{lines}\n.end_amdgpu_info\n"
    )
}

#[track_caller]
fn report_linked_kernel(files: &[String], arguments: &str) -> Value {
    let directory = TestDirectory::with_files(&[]);
    files.iter().enumerate().for_each(|(index, text)| directory.write_file(&format!("{index}.s"), text));
    directory.run_mcexpr(&format!("report --link . --format json {arguments}")).assert_success().parse_json()["kernels"]
        [0]
    .clone()
}

#[test]
fn separately_compiled_files_are_linked() {
    for llvm in [22, 24] {
        let main = format!("linking/main-llvm{llvm}.s");
        assert_fields(&run_report(&main, "")[0], json!({"vgprs": 32, "awaits_linking": llvm == 24}));
        let linked_rows = run_report(&format!("--link {main} linking/library-llvm{llvm}.s"), "");
        assert_fields(
            &linked_rows[0],
            json!({"name": "calls_light", "allocated_vgprs": 48, "occupancy": 5, "awaits_linking": false}),
        );
        assert_fields(
            &linked_rows[1],
            json!({"name": "calls_heavy", "allocated_vgprs": 100, "occupancy": 2, "scratch": 16}),
        );
        assert_fields(&run_report(&format!("--link {main}"), "")[0], json!({"vgprs": null, "occupancy": null}));
        assert_eq!(run_report(&format!("--link {main}"), "")[0]["waiting_for"][0], "light.num_vgpr");
        assert_fields(&run_report(&format!("--link {main} --bind light.num_vgpr=60"), "")[0], json!({"vgprs": 60}));
    }
}

#[test]
fn cycles_are_collapsed() {
    let cycle = format_function(".globl", "f", 20, ".amdgpu_call g")
        + &format_function(".globl", "g", 30, ".amdgpu_call f\n.amdgpu_call leaf");
    let files = [format_main_file(".amdgpu_call f"), cycle, format_function(".globl", "leaf", 40, "")];
    assert_fields(
        &report_linked_kernel(&files, ""),
        json!({"vgprs": 40, "scratch": 16 + 30 + 40, "dynamic_stack": true}),
    );
    assert_fields(&report_linked_kernel(&files, "--bind leaf.num_vgpr=4"), json!({"vgprs": 30}));
}

#[test]
fn indirect_calls_match_by_type_id() {
    let targets = format_function(".local", "f", 20, ".amdgpu_typeid \"vi\"")
        + &format_function(".globl", "g", 90, ".amdgpu_typeid \"vl\"");
    assert_fields(
        &report_linked_kernel(&[format_main_file(".amdgpu_indirect_call \"vi\""), targets], ""),
        json!({"vgprs": 20, "dynamic_stack": false}),
    );
}

#[test]
fn linkage_selects_the_definition() {
    let vgprs = |local: &str, first: &str, second: &str| {
        let local = if local.is_empty() { String::new() } else { format_function(local, "f", 10, "") };
        report_linked_kernel(
            &[
                format_main_file(".amdgpu_call f") + &local,
                format_function(first, "f", 20, ""),
                format_function(second, "f", 30, ""),
            ],
            "",
        )["vgprs"]
            .clone()
    };
    assert_eq!(vgprs(".local", ".globl", ".weak"), 10);
    assert_eq!(vgprs("", ".local", ".globl"), 30);
    assert_eq!(vgprs("", ".weak", ".weak"), 20);
    assert_eq!(vgprs(".weak", ".weak", ".globl"), 30);
    assert_eq!(vgprs("", ".local", ".local"), Value::Null);
    let directory = TestDirectory::with_files(&[
        ("a.s", &format_main_file(".amdgpu_call f")),
        ("b.s", &format_function(".globl", "f", 1, "")),
        ("c.s", &format_function(".globl", "f", 2, "")),
    ]);
    directory.run_mcexpr("report --link .").assert_error("`f` is defined in more than one file");
}

#[test]
fn callees_resolve_through_aliases_and_unquoted_names_on_the_same_gpu() {
    let aliased = format_function(".local", "real", 50, "") + ".globl f\n.set f, real\n";
    assert_fields(&report_linked_kernel(&[format_main_file(".amdgpu_call f"), aliased], ""), json!({"vgprs": 50}));
    let spaced = format_function(".globl", "\"ns::f 1\"", 50, "");
    assert_fields(&report_linked_kernel(&[format_main_file(".amdgpu_call ns::f 1"), spaced], ""), json!({"vgprs": 50}));
    let foreign = format_function(".globl", "f", 50, "").replace("gfx900", "gfx906");
    assert_fields(&report_linked_kernel(&[format_main_file(".amdgpu_call f"), foreign], ""), json!({"vgprs": null}));
}

#[test]
fn lds_variables_are_laid_out_by_alignment() {
    // `a` has the larger alignment and is allocated first; `b` starts at the next multiple of 16.
    let library = format_function(".globl", "f", 4, ".amdgpu_use b") + ".amdgpu_lds b, 100, 16\n";
    let main = format_main_file(".amdgpu_call f\n.amdgpu_use a\n.amdgpu_use dynamic")
        + ".amdgpu_lds a, 1000, 32\n.amdgpu_lds dynamic, 0\n";
    assert_fields(&report_linked_kernel(&[main, library], ""), json!({"lds": 1008 + 100}));
}

#[test]
fn each_callee_that_spills_counts_once_in_any_call_graph() {
    let mut rng = fastrand::Rng::with_seed(12);
    for _ in 0..60 {
        let (count, max_calls, has_cycles) = (rng.usize(2..200), rng.usize(1..4), rng.u8(..3) == 0);
        let mut function = |index: usize| {
            let calls = if index + 1 < count { rng.usize(..=max_calls) } else { 0 };
            let first = if has_cycles { index.saturating_sub(3) } else { index + 1 };
            (Vec::from_iter((0..calls).map(|_| rng.usize(first..count.min(index + 9)))), rng.usize(..3))
        };
        let functions = Vec::from_iter((0..count).map(&mut function));
        let mut text = "\t.amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n".to_owned();
        for (index, (callees, spills)) in functions.iter().enumerate() {
            let calls: String = callees.iter().map(|callee| format!("s_call_b64 s[30:31], f{callee}\n")).collect();
            let stores = "scratch_store_dword off, v0, s32 ; 4-byte Folded Spill\n".repeat(*spills);
            text += &format!(
                ".type f{index},@function\nf{index}:\n{calls}{stores}s_setpc_b64 s[30:31]\n; Function info:\n; NumVgprs: 1\n"
            );
        }
        let options = mcexpr::kernel::Options { functions: true, ..Default::default() };
        let rows = crate::support::load_program(&text, &options).report().value.kernels;
        assert_eq!(rows.len(), count);
        for (index, row) in rows.iter().enumerate() {
            let (mut reached, mut worklist) = (std::collections::BTreeSet::new(), vec![index]);
            while let Some(function) = worklist.pop() {
                worklist.extend(functions[function].0.iter().filter(|_| !reached.contains(&function)));
                reached.insert(function);
            }
            let expected: usize = reached.into_iter().map(|function| functions[function].1).sum();
            assert_eq!(
                row.range(mcexpr::kernel::Quantity::VgprSpills).min.unwrap_or(0),
                expected as i64,
                "f{index} of {text}"
            );
        }
    }
}
