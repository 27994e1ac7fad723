//! Register pressure of disassembly listings and of binaries.

use std::collections::BTreeSet;

use mcexpr::kernel::pressure::Pressure;

use super::analyze_text;
use crate::support::{
    TestDirectory, format_kernel, get_data_directory, read_data_file, run_mcexpr, run_report, run_with_stdin,
};

fn collect_counts(result: &Pressure) -> Vec<[u32; 4]> {
    result
        .instructions
        .iter()
        .map(|instruction| [instruction.vgprs, instruction.agprs, instruction.sgprs, instruction.loop_depth])
        .collect()
}

#[test]
fn disassembly_counts_match_its_assembly() {
    let (assembled, disassembly) =
        (analyze_text(&read_data_file("pressure/blur.s")), read_data_file("pressure/blur.dis"));
    let without_lines: String = disassembly.split_inclusive('\n').filter(|line| !line.starts_with(';')).collect();
    let without_heading = &disassembly[disassembly.find("0000").unwrap()..];
    for text in [&disassembly, &without_lines, without_heading] {
        let result = analyze_text(text);
        assert!(result.iter().map(collect_counts).eq(assembled.iter().map(collect_counts)));
        let line = |result: &Pressure| result.peak_source.as_ref().map(|source| source.line);
        assert_eq!(line(&result[0]), line(&assembled[0]).filter(|_| text != without_lines));
    }
}

#[test]
fn a_binary_gives_the_counts_and_source_lines_of_its_assembly() {
    let [mut assembled, mut decoded] = ["s", "hsaco"].map(|extension| {
        let output = run_mcexpr(&format!("pressure pressure/blur.{extension} --listing --format json"));
        output.assert_success().parse_json()["kernels"].take()
    });
    for index in 0..2 {
        let [assembled, decoded] = [&mut assembled, &mut decoded].map(|kernels| kernels[index].take());
        for field in ["name", "peak_vgprs", "peak_sgprs", "peak_loop_depth", "unused_vgprs", "lower_bound"] {
            assert_eq!(assembled[field], decoded[field], "{field}");
        }
        let collect_rows = |kernel: &serde_json::Value| {
            let rows = kernel["instructions"].as_array().unwrap().iter();
            Vec::from_iter(rows.map(|row| ["vgprs", "sgprs", "loop_depth"].map(|field| row[field].clone())))
        };
        assert_eq!(collect_rows(&assembled), collect_rows(&decoded));
        let get_line =
            |kernel: &serde_json::Value| kernel["peak_source"].as_str()?.rsplit('/').next().map(str::to_owned);
        assert_eq!(get_line(&assembled), get_line(&decoded));
        // The addresses of `blur` and `count` in `blur.dis`.
        assert_eq!(decoded["instructions"][0]["address"], [0x1800, 0x2400][index]);
    }
}

#[test]
fn an_undecodable_word_is_reported_and_makes_the_counts_bounds() {
    let mut binary = std::fs::read(get_data_directory().join("binaries/raw_descriptor.o")).unwrap();
    // `v_mov_b32_e32 v5, 0`
    let offset = binary.windows(4).position(|word| word == 0x7e0a_0280_u32.to_le_bytes()).unwrap();
    binary[offset..offset + 4].fill(0xff);
    let directory = TestDirectory::with_files(&[]);
    directory.write_file("k.o", binary);
    let output = directory.run_mcexpr("pressure k.o --format json").assert_success();
    assert!(output.stderr.contains("0xffffffff") && output.stderr.contains("address 0x0"), "{}", output.stderr);
    assert_eq!(output.parse_json()["kernels"][0]["lower_bound"][0]["line"], 1);
}

#[test]
fn commands_that_need_directives_reject_a_disassembly() {
    for line in ["symbols", "resolve", "eval x --in"] {
        run_mcexpr(&format!("{line} pressure/blur.dis")).assert_error("input is a disassembly");
    }
    assert!(run_mcexpr("check pressure/blur.dis").stderr.contains("input is a disassembly"));
    assert_eq!(run_mcexpr("check pressure/blur.dis --mcpu gfx900 --min-occupancy 2").status, 2);
}

#[cfg(unix)]
mod with_mock_disassembler {
    use std::os::unix::fs::PermissionsExt;

    use serde_json::json;

    use crate::support::{
        CommandOutput, TestDirectory, assert_fields, build_command, get_data_directory, read_data_file, run_command,
    };

    /// Creates a directory with `blur.hsaco`, marked as a GPU that the instruction table lacks, and one script per `(path, command)`, which logs its arguments first.
    fn create_directory(programs: &[(&str, &str)]) -> TestDirectory {
        let directory = TestDirectory::with_files(&[("blur.dis", &read_data_file("pressure/blur.dis"))]);
        let mut binary = std::fs::read(get_data_directory().join("pressure/blur.hsaco")).unwrap();
        // The low byte of `e_flags`: EF_AMDGPU_MACH_AMDGCN_GFX1310.
        binary[48] = 0x50;
        directory.write_file("blur.hsaco", binary);
        // A child of another thread could inherit the open file and make `exec` fail with ETXTBSY, so `cp` writes it.
        for (name, line) in programs {
            directory.write_file("script", format!("#!/bin/sh\nPATH=/usr/bin:/bin\necho \"$@\" >arguments\n{line}\n"));
            std::fs::set_permissions(directory.path("script"), PermissionsExt::from_mode(0o755)).unwrap();
            std::fs::create_dir_all(directory.path(name).parent().unwrap()).unwrap();
            assert!(
                std::process::Command::new("cp")
                    .args(["script", name].map(|name| directory.path(name)))
                    .status()
                    .unwrap()
                    .success()
            );
        }
        directory
    }

    fn run_pressure(directory: &TestDirectory, arguments: &str) -> CommandOutput {
        let mut command = build_command(&directory.path(""), &format!("pressure blur.hsaco {arguments}"));
        command.env("PATH", directory.path("bin")).env("ROCM_PATH", directory.path("rocm"));
        run_command(command, b"")
    }

    const PRINT_DISASSEMBLY: &str = "cat blur.dis";

    #[test]
    fn disassembler_is_found_by_option_path_or_rocm_path() {
        let locations =
            [("other", "--objdump ./other"), ("bin/llvm-objdump-19", ""), ("rocm/llvm/bin/llvm-objdump", "")];
        for (program, option) in locations {
            let result =
                run_pressure(&create_directory(&[(program, PRINT_DISASSEMBLY)]), &format!("{option} --format json"))
                    .assert_success()
                    .parse_json();
            assert_fields(
                &result["kernels"][1],
                json!({"name": "count", "gpu": "gfx1310", "peak_vgprs": 5, "spills": []}),
            );
        }
    }

    #[test]
    fn failing_disassembler_falls_back_to_the_next() {
        let too_old = ("bin/llvm-objdump", "echo unknown GPU >&2; exit 1");
        run_pressure(&create_directory(&[too_old]), "")
            .assert_error("failed to disassemble the code object: unknown GPU");
        run_pressure(&create_directory(&[too_old, ("bin/llvm-objdump-22", PRINT_DISASSEMBLY)]), "").assert_success();
        run_pressure(&create_directory(&[]), "").assert_error("is not in PATH or ROCM_PATH");
    }

    #[test]
    fn selected_kernel_is_disassembled_alone_with_inline_locations() {
        let directory = create_directory(&[("bin/llvm-objdump", PRINT_DISASSEMBLY)]);
        let result = run_pressure(&directory, "blur --format json").assert_success().parse_json();
        let arguments = std::fs::read_to_string(directory.path("arguments")).unwrap();
        assert!(arguments.contains(&format!("--start-address={} --stop-address={}", 0x1800, 0x2400)), "{arguments}");
        // The descriptor does not select wave32.
        assert!(arguments.contains("--mattr=+wavefrontsize64"), "{arguments}");
        let in_header =
            result["kernels"][0]["spills"].as_array().unwrap().iter().find(|spill| spill["source"] == "./mix.h:2");
        assert!(in_header.unwrap()["inlined_at"].as_str().unwrap().ends_with("blur.hip:16"));
    }

    #[test]
    fn a_source_is_quoted_only_if_it_has_the_checksum_in_the_line_table() {
        let directory = create_directory(&[("bin/llvm-objdump", PRINT_DISASSEMBLY)]);
        let source = read_data_file("pressure/blur.hip");
        for (text, is_changed) in [(source.clone(), false), (source + "// edited\n", true)] {
            directory.write_file("blur.hip", text);
            let stdout = run_pressure(&directory, "blur").assert_success().stdout;
            assert_eq!(
                (stdout.contains("row[i]"), stdout.contains("has changed")),
                (!is_changed, is_changed),
                "{stdout}"
            );
        }
    }

    #[test]
    fn a_signal_leaves_no_temporary_file() {
        let directory = create_directory(&[("bin/llvm-objdump", "kill -TERM $PPID")]);
        std::fs::create_dir(directory.path("tmp")).unwrap();
        let mut command = build_command(&directory.path(""), "pressure blur.hsaco --objdump bin/llvm-objdump");
        command.env("TMPDIR", directory.path("tmp"));
        assert_eq!(run_command(command, b"").status, -1);
        assert_eq!(directory.path("tmp").read_dir().unwrap().count(), 0);
    }

    #[test]
    fn a_kernel_is_found_under_the_name_of_its_alias() {
        let directory = create_directory(&[("bin/llvm-objdump", "cat alias.dis")]);
        directory.write_file("alias.dis", read_data_file("pressure/alias.dis"));
        directory.write_file("blur.hsaco", std::fs::read(get_data_directory().join("pressure/alias.hsaco")).unwrap());
        let result = run_pressure(&directory, "--functions --format json").assert_success().parse_json();
        assert_fields(&result["kernels"][0], json!({"name": "app.fill", "peak_vgprs": 2}));
        assert_fields(&result["kernels"][1], json!({"name": "fill", "peak_vgprs": 2}));
    }

    #[test]
    fn code_past_the_symbol_size_is_excluded() {
        let stripped = "cat blur.dis; echo '  v_add_f64 v[0:1], v[2:9], v[10:19] // 000000003000: 0'";
        let result = run_pressure(&create_directory(&[("bin/llvm-objdump", stripped)]), "count --format json")
            .assert_success()
            .parse_json();
        assert_eq!(result["kernels"][0]["peak_vgprs"], 5);
    }
}

#[test]
#[ignore = "needs llvm-objdump"]
fn binary_peaks_match_their_assembly() {
    let peaks = |path: &str| {
        let result =
            run_mcexpr(&format!("pressure {path} --format json")).assert_success().parse_json()["kernels"].clone();
        let get_metrics =
            |kernel: &serde_json::Value| ["name", "peak_vgprs", "peak_agprs"].map(|key| kernel[key].clone());
        BTreeSet::from_iter(result.as_array().unwrap().iter().map(|kernel| format!("{:?}", get_metrics(kernel))))
    };
    for (binary, assembly) in [
        ("pressure/blur.hsaco", "pressure/blur.s"),
        ("binaries/light.o", "faults/light.s"),
        ("binaries/spill.hsaco", "faults/spill.s"),
        ("binaries/matmul.hsaco", "triton/gfx942"),
        ("binaries/recursion_v4.o --functions", "faults/recursion_v4.s --functions"),
    ] {
        assert_eq!(peaks(binary), peaks(assembly), "{binary}");
    }
}

#[test]
fn long_jump_in_a_disassembly_is_resolved_from_its_offset() {
    // The literal at 0x8 is the offset from that address to the target at 0x1c.
    let text = "0000000000000000 <k>:\n s_getpc_b64 s[4:5] // 0:\n s_add_i32 s6, lit(0x14), 4 // 4:\n\
                \ts_add_u32 s4, s4, s6 // C:\n s_addc_u32 s5, s5, 0 // 10:\n s_setpc_b64 s[4:5] // 14:\n\
                \ts_endpgm // 18:\n ds_write_b32 v0, v1 // 1C:\n s_endpgm // 24:\n";
    let result = analyze_text(text).remove(0);
    assert_eq!((result.instructions[0].vgprs, result.lower_bound.len()), (2, 0));
}

/// llvm-mc's encodings of `CODE` for gfx900.
#[test]
fn instructions_written_as_data_are_decoded() {
    const CODE: &str = "v_mov_b32 v9, 0\nv_mov_b32 v1, 0\nloop: v_add_f32 v1, v9, v1\ns_cbranch_scc1 loop\n\
                        global_store_dword v[2:3], v1, off\ns_endpgm";
    const WORDS: &str = ".long 0x7e120280, 0x7e020280\n.long 0x02020309\n.long 0xbf85fffe, 0xdc708000\n\
                         .byte 2, 1, 0x7f, 0\n.long 0xbf81 << 16, 0xbf800000";
    let mixed = CODE.replace("v_mov_b32 v9, 0", ".long 0x7e120280");
    let [expected, texts @ ..] = [CODE, WORDS, &mixed]
        .map(|code| format_kernel("k", "gfx900", code, &["next_free_vgpr 4", "next_free_sgpr 8"], ""));
    for (text, code_bytes) in texts.iter().zip([32, 28]) {
        assert_eq!(collect_counts(&analyze_text(text)[0]), collect_counts(&analyze_text(&expected)[0]));
        assert_eq!(analyze_text(text)[0].lower_bound, []);
        assert!(run_with_stdin("check -", text).stdout.contains("under-allocated"));
        assert_eq!(run_report("-", text)[0]["code_bytes"], code_bytes);
    }
    // A table after the last instruction is not code.
    let with_table =
        format_kernel("k", "gfx900", "s_endpgm\n.long 0x7e120280", &["next_free_vgpr 4", "next_free_sgpr 8"], "");
    assert!(!run_with_stdin("check -", &with_table).stdout.contains("v9"));
}
