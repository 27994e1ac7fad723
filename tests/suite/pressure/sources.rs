//! Which source files may be quoted in the output.

use crate::support::{TestDirectory, format_kernel};

const CONTENT: &str = "secret();\n";
/// The MD5 checksum of `CONTENT`, from md5sum.
const CHECKSUM: &str = "md5 0x245e38717de9387d0b3d1eaf58c6c523";

fn create_directory(file_operands: &str) -> TestDirectory {
    let code = format!(".file 1 {file_operands}\n.loc 1 1 0\nv_mov_b32 v1, 0\nexp mrt0 v1\ns_endpgm");
    let text = format_kernel("k", "gfx900", &code, &["next_free_vgpr 4", "next_free_sgpr 8"], "");
    TestDirectory::with_files(&[
        ("k.s", &text),
        ("notes.txt", CONTENT),
        ("k.hip", CONTENT),
        ("edited.hip", "secret(1);\n"),
    ])
}

#[test]
fn a_file_needs_a_matching_checksum_or_else_a_source_suffix() {
    for (name, checksum, is_quoted, is_changed) in [
        ("notes.txt", "", false, false),
        ("notes.txt", CHECKSUM, true, false),
        ("k.hip", "", true, false),
        ("k.hip", CHECKSUM, true, false),
        ("edited.hip", CHECKSUM, false, true),
        ("missing.hip", CHECKSUM, false, false),
    ] {
        let directory = create_directory(&format!("\".\" \"{name}\" {checksum}"));
        for command in ["pressure k.s --listing", "explain k.s k"] {
            let output = directory.run_mcexpr(command).assert_success().stdout;
            assert_eq!(
                (output.contains("secret"), output.contains("has changed")),
                (is_quoted, is_changed),
                "{output}"
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_does_not_supply_the_suffix() {
    let directory = create_directory("\"link.hip\"");
    std::os::unix::fs::symlink("notes.txt", directory.path("link.hip")).unwrap();
    assert!(!directory.run_mcexpr("pressure k.s").assert_success().stdout.contains("secret"));
}
