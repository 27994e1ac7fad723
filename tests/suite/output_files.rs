//! Writing an output never destroys existing data.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::process::{Command, Stdio};

use crate::support::{CommandOutput, TestDirectory, run_command};

const RESOLVED: &str = "a = 2\n";

fn create_directory() -> TestDirectory {
    TestDirectory::with_files(&[("good.s", "a = 1+1\n"), ("bad.s", "a = 1+1\nb = 1/0\n"), ("log", "old\n")])
}

/// Runs `script` with `sh -e`, replacing `mcexpr` by the binary's path, and asserts that no temporary file remains.
fn run_shell(directory: &TestDirectory, script: &str) -> CommandOutput {
    let mut shell = Command::new("sh");
    shell.args(["-ec", &script.replace("mcexpr", "\"$0\""), env!("CARGO_BIN_EXE_mcexpr")]);
    shell
        .current_dir(directory.path(""))
        .env("TMPDIR", directory.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let run = run_command(shell, b"");
    let mut names = fs::read_dir(directory.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(names.find(|name| name.as_encoded_bytes().starts_with(b".")), None, "left by {script}");
    run
}

fn read_file(directory: &TestDirectory, name: &str) -> String {
    fs::read_to_string(directory.path(name)).unwrap()
}

fn get_mode(directory: &TestDirectory, name: &str) -> u32 {
    fs::metadata(directory.path(name)).unwrap().mode() & 0o7777
}

#[track_caller]
fn assert_log(script: &str, expected: &str) {
    let directory = create_directory();
    run_shell(&directory, script).assert_success();
    assert_eq!(read_file(&directory, "log"), expected, "{script}");
}

#[test]
fn file_descriptor_paths_are_written_in_place() {
    let appended = "old\na = 2\n";
    assert_log("mcexpr resolve good.s -o /dev/stdout >> log", appended);
    assert_log("mcexpr resolve good.s -o /dev/stderr 2>> log", appended);
    assert_log("mcexpr resolve good.s -o /dev/fd/7 7>> log", appended);
    assert_log("ln -s /dev/stdout link; mcexpr resolve good.s -o link >> log", appended);
    assert_log("ln -s /dev/fd all; mcexpr resolve good.s -o all/1 >> log", appended);
    assert_log("mcexpr resolve good.s -o /dev/stdout | cat >> log", appended);
    if cfg!(target_os = "linux") {
        assert_log("mcexpr resolve good.s -o /proc/self/fd/1 >> log", appended);
    }
    assert_log("{ echo a; mcexpr resolve good.s -o /dev/stdout; echo b; } > log", "a\na = 2\nb\n");
    assert_log("{ echo a; mcexpr resolve good.s -o /dev/fd/3 3>&1; echo b; } > log", "a\na = 2\nb\n");
    assert_log("cp good.s log; mcexpr resolve log -o /dev/stdout >> log", "a = 1+1\na = 2\n");
}

#[test]
fn a_plot_and_its_table_share_standard_output() {
    let directory = create_directory();
    run_shell(&directory, "mcexpr occupancy --mcpu gfx900 --wg-size 64 --plot /dev/stdout > log").assert_success();
    let log = read_file(&directory, "log");
    let (plot, table) = log.split_once("</svg>").unwrap();
    assert!(plot.starts_with("<svg") && table.trim_start().starts_with("Target\n"));
}

#[test]
fn read_only_file_descriptor_is_rejected() {
    let directory = create_directory();
    run_shell(&directory, "mcexpr resolve good.s -o /dev/fd/3 3< log").assert_error("/dev/fd/3");
    assert_eq!(read_file(&directory, "log"), "old\n");
}

#[test]
fn named_pipe_is_not_replaced() {
    assert_log("mkfifo pipe; cat pipe > log & mcexpr resolve good.s -o pipe; wait; test -p pipe", RESOLVED);
}

#[test]
fn symbolic_links_are_followed() {
    let directory = create_directory();
    let chain = "mkdir sub; ln -s sub/second first; ln -s ../new.s sub/second";
    run_shell(&directory, &format!("{chain}; umask 027; mcexpr resolve good.s -o first")).assert_success();
    assert!(directory.path("first").is_symlink() && directory.path("sub/second").is_symlink());
    assert_eq!((read_file(&directory, "new.s").as_str(), get_mode(&directory, "new.s")), (RESOLVED, 0o640));

    run_shell(&directory, "ln -s ping pong; ln -s pong ping; mcexpr resolve good.s -o ping")
        .assert_error("symbolic links");
    assert!(directory.path("ping").is_symlink() && directory.path("pong").is_symlink());
}

#[test]
fn the_umask_applies_only_to_a_new_file() {
    let directory = create_directory();
    // `chown` needs privileges; without them the owner is unchanged, and the assertion still applies.
    drop(chown(directory.path("log"), Some(1234), Some(5678)));
    let owner = || fs::metadata(directory.path("log")).map(|log| (log.uid(), log.gid())).unwrap();
    let before = owner();
    run_shell(&directory, "chmod 757 log; umask 002; mcexpr resolve good.s -o new.s; mcexpr resolve good.s -o log")
        .assert_success();
    assert_eq!((get_mode(&directory, "new.s"), get_mode(&directory, "log"), owner()), (0o664, 0o757, before));
}

#[test]
fn a_hard_link_is_kept_whether_the_file_grows_or_shrinks() {
    assert_log("ln log other; mcexpr resolve good.s -o other", RESOLVED);
    assert_log("ln -f good.s log; mcexpr resolve good.s --in-place", RESOLVED);
}

#[test]
fn file_names_of_maximum_length_are_supported() {
    for name in (252..=255).map(|length| "n".repeat(length)) {
        assert_log(
            &format!("mcexpr resolve good.s -o {name}; mcexpr resolve {name} --in-place; cp {name} log"),
            RESOLVED,
        );
    }
}

#[test]
fn error_leaves_existing_files_unchanged() {
    let scripts = [
        "mcexpr resolve bad.s -o log",
        "mcexpr resolve bad.s -o new.s",
        "mcexpr resolve bad.s -o /dev/stdout >> log",
        "ln log other; mcexpr resolve bad.s -o other",
        "chmod a-w log; mcexpr resolve good.s -o log",
        "mcexpr resolve good.s -o new.s/",
        "mcexpr resolve good.s -o .",
        // A file size limit simulates a full disk.
        "ln log other; seq -f 'a = %g' 1000 > long.s; trap '' XFSZ; ulimit -f 1; mcexpr resolve long.s -o log",
    ];
    for script in scripts {
        let directory = create_directory();
        run_shell(&directory, script).assert_error("error");
        assert!(read_file(&directory, "log") == "old\n" && !directory.path("new.s").exists(), "{script}");
    }
}

#[test]
fn a_plot_replaces_only_an_svg_file() {
    let directory = create_directory();
    directory.write_file("k.s", crate::support::format_kernel_with_usage("k", [4, 0, 0, 0]));
    for command in ["pressure k.s", "occupancy --mcpu gfx900 --wg-size 64"] {
        directory.run_mcexpr(&format!("{command} --plot good.s")).assert_error("replaces only an SVG file");
        assert_eq!(read_file(&directory, "good.s"), "a = 1+1\n");
        for old in ["", "<svg/>", "<?xml version=\"1.0\"?>\n<!-- edited -->\n<svg/>"] {
            directory.write_file("plot", old);
            directory.run_mcexpr(&format!("{command} --plot plot")).assert_success();
            assert!(read_file(&directory, "plot").contains("</svg>"));
        }
    }
}

#[test]
fn an_output_never_replaces_an_input() {
    for command in ["expand", "resolve"] {
        for arguments in
            ["good.s -o good.s", "good.s -o link", "- -o good.s < good.s", "top.s -o good.s", "data.s -o good.s"]
        {
            let directory = create_directory();
            directory.write_file("top.s", ".include \"good.s\"\n");
            directory.write_file("data.s", ".incbin \"good.s\"\n");
            run_shell(&directory, &format!("ln good.s link; mcexpr {command} {arguments}"))
                .assert_error("is also an input");
            assert_eq!(read_file(&directory, "good.s"), "a = 1+1\n");
        }
    }
}

/// The file size limit raises SIGXFSZ in the middle of the output, which ends the process as SIGTERM does.
#[test]
fn a_signal_leaves_no_file() {
    for output in ["log", "new.s"] {
        let directory = create_directory();
        directory.write_file("long.s", ".rept 1000\ns_nop 0\n.endr\n");
        let run = run_shell(&directory, &format!("ulimit -c 0; ulimit -f 1; exec mcexpr expand long.s -o {output}"));
        assert_eq!(run.status, -1);
        assert!(read_file(&directory, "log") == "old\n" && !directory.path("new.s").exists());
    }
}
