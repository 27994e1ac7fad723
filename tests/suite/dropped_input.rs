//! An input that may contain kernels is never skipped with exit status 0.

use crate::containers::{GFX942, build_archive, build_bundle, build_host_elf};
use crate::support::{TestDirectory, get_data_directory, read_data_file};

const BITCODE_MAGIC: &[u8] = b"BC\xc0\xde\x35\x14\0\0";
const LLVM_IR: &str = "; ModuleID = 'k.hip'\nsource_filename = \"k.hip\"\ntarget triple = \"amdgcn-amd-amdhsa\"\n\ndefine void @k() {\n}\n";

fn read_code_object() -> Vec<u8> {
    std::fs::read(get_data_directory().join("binaries/light.hsaco")).unwrap()
}

fn create_bitcode(string_table: &str) -> Vec<u8> {
    [BITCODE_MAGIC, string_table.as_bytes()].concat()
}

/// Creates the builds `old` and `new` with one valid kernel, and adds the file `name` to `new`.
fn create_builds(name: &str, content: &[u8]) -> TestDirectory {
    let directory = TestDirectory::with_files(&[]);
    for build in ["old", "new"] {
        directory.write_file(
            &format!("{build}/good.so"),
            build_host_elf(3, ".hip_fatbin", &build_bundle(&[(GFX942, &read_code_object())])),
        );
    }
    directory.write_file(&format!("new/{name}"), content);
    directory
}

#[test]
fn unreadable_file_that_may_contain_kernels_fails_check_and_diff() {
    let thin_lto = create_bitcode("__hip_fatbin_wrapper__hip_cuid_db7fd9946669b98cllvm.used");
    let cases: [(&str, &[u8], &str); 10] = [
        ("hot.o", &thin_lto, "bitcode"),
        ("libhot.a", &build_archive(&[("hot.o", &thin_lto)]), "bitcode"),
        ("hot.o", b"", "is empty"),
        ("libhot.so.1", b"", "is empty"),
        ("libhot.a", &build_archive(&[("hot.o", b"")]), "is empty"),
        ("hot.o", &[0; 100], "unknown format"),
        ("hot.s", b"\n", "is empty"),
        ("hot.s", LLVM_IR.as_bytes(), "LLVM IR"),
        ("libmoved.so", &build_host_elf(3, ".kpackrf", b"x"), ".kpack"),
        (
            "hot.hipfb",
            &build_bundle(&[("hip-spirv64-amd-amdhsa--amdgcnspirv", b"\x03\x02\x23\x07")]),
            "the input is SPIR-V",
        ),
    ];
    for (name, content, message) in cases {
        let directory = create_builds(name, content);
        for line in ["check new --min-occupancy 1", "check new --write-config", "diff old new"] {
            assert!(directory.run_mcexpr(line).assert_error(message).stderr.contains(name), "{line}");
        }
    }
}

#[test]
fn a_file_without_kernels_is_skipped() {
    let cases: [(&str, &[u8]); 5] = [
        ("host.o", &create_bitcode("mainx86_64-pc-linux-gnu")),
        ("ocml.bc", &create_bitcode("__ocml_sin_f32amdgcn-amd-amdhsa")),
        ("libc.so", b"GROUP ( libc.so.6 )"),
        ("shader.spv", b"\x03\x02\x23\x07\0\0\0\0"),
        ("stamp", b""),
    ];
    for (name, content) in cases {
        assert_eq!(create_builds(name, content).run_mcexpr("diff old new").assert_success().stderr, "", "{name}");
    }
}

#[test]
fn bitcode_of_an_already_compiled_translation_unit_is_skipped() {
    let assembly = read_data_file("gates/pointer_stack_4.s");
    let directory = create_builds("k.bc", &create_bitcode("__hip_cuid_e18984cc097dd664llvm.used"));
    directory.write_file("new/k.s", assembly);
    assert_eq!(directory.run_mcexpr("report new").assert_success().stderr, "");
}

#[test]
fn llvm_ir_gives_one_error() {
    let directory = TestDirectory::with_files(&[("k.s", LLVM_IR), ("crlf.s", &LLVM_IR.replace('\n', "\r\n"))]);
    for line in ["report k.s", "report crlf.s", "symbols k.s"] {
        let errors = directory.run_mcexpr(&format!("{line} --format json")).parse_json()["errors"].take();
        assert_eq!((errors.as_array().unwrap().len(), &errors[0]["kind"]), (1, &"llvm_ir".into()), "{line}");
    }
}

#[test]
fn code_objects_that_are_embedded_as_data_are_found() {
    let padded = [&[0; 100][..], &read_code_object(), b"\x7fELF\x02\x01\x01", &read_code_object()].concat();
    let mut in_section = build_host_elf(1, ".data", &padded);
    // SHF_ALLOC, in the last section header.
    let flags_offset = in_section.len() - 56;
    in_section[flags_offset] = 2;
    let iree_module = [b"\x10\0\0\0\x08\0\0\0IREE", &padded[..]].concat();
    for content in [in_section, iree_module] {
        let directory = TestDirectory::with_files(&[]);
        directory.write_file("module", content);
        assert_eq!(
            directory.run_mcexpr("report . --format json").assert_success().parse_json()["kernels"]
                .as_array()
                .unwrap()
                .len(),
            2
        );
    }
}
