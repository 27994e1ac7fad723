//! Shared helpers that run the command, build inputs and compare snapshots.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use mcexpr::asm::Source;
use mcexpr::diagnostic::{Diagnostics, Severity};
use mcexpr::kernel::{KernelError, Options, Program};
use mcexpr::target::TargetSpec;
use serde_json::Value;
use tempfile::TempDir;

pub struct CommandOutput {
    pub status: i32,
    pub stdout_bytes: Vec<u8>,
    pub stdout: String,
    pub stderr: String,
}

impl CommandOutput {
    #[track_caller]
    pub fn parse_json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}\n{}{}", self.stdout, self.stderr))
    }

    #[track_caller]
    pub fn assert_success(self) -> CommandOutput {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn assert_error(self, message: &str) -> CommandOutput {
        assert!(self.status == 2 && self.stderr.contains(message), "status {}: {}", self.status, self.stderr);
        self
    }
}

pub fn get_data_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data")
}

pub fn read_data_file(path: &str) -> String {
    std::fs::read_to_string(get_data_directory().join(path)).unwrap()
}

pub fn load_program(text: &str, options: &Options) -> Program {
    Program::load(&[Source::text("k.s", text).into()], options)
}

/// Opens `tests/data/faults/{name}.s`.
pub fn open_regression_case(name: &str) -> Program {
    Program::open([get_data_directory().join(format!("faults/{name}.s"))], &Options::default())
}

pub fn create_gpu_options(gpu: &str) -> Options {
    let mut options = Options::default();
    options.asm.target = TargetSpec::from_processor(gpu).unwrap();
    options
}

/// Returns all errors in `diagnostics`. Panics if one is not a `KernelError`.
#[track_caller]
pub fn collect_kernel_errors(diagnostics: &Diagnostics) -> Vec<KernelError> {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
    errors.map(|error| error.kind.downcast_ref().cloned().unwrap_or_else(|| panic!("{error}"))).collect()
}

/// Splits `line` at whitespace, except inside single quotes.
fn split_arguments(line: &str) -> Vec<&str> {
    line.split('\'')
        .enumerate()
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

pub fn build_command(directory: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mcexpr"));
    command
        .current_dir(directory)
        .args(split_arguments(line))
        .env("NO_COLOR", "1")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run_command(mut command: Command, input: &[u8]) -> CommandOutput {
    let mut child =
        command.stdin(Stdio::piped()).spawn().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that rejects its input may close the pipe early.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    CommandOutput {
        status: output.status.code().unwrap_or(-1),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
        stdout_bytes: output.stdout,
    }
}

/// Runs `mcexpr` with the arguments `line` in the data directory, with `input` on standard input.
pub fn run_with_stdin(line: &str, input: impl AsRef<[u8]>) -> CommandOutput {
    run_command(build_command(&get_data_directory(), line), input.as_ref())
}

pub fn run_mcexpr(line: &str) -> CommandOutput {
    run_with_stdin(line, "")
}

/// A temporary working directory for commands.
pub struct TestDirectory(TempDir);

impl TestDirectory {
    pub fn with_files(files: &[(&str, &str)]) -> TestDirectory {
        let directory = TestDirectory(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| directory.write_file(name, text));
        directory
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write_file(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn run_mcexpr(&self, line: &str) -> CommandOutput {
        run_command(build_command(self.0.path(), line), b"")
    }
}

/// Returns the assembly of a kernel with `code`, the descriptor `fields` and, unless empty, the YAML keys `metadata`.
pub fn format_kernel(name: &str, gpu: &str, code: &str, fields: &[&str], metadata: &str) -> String {
    let fields: String = fields.iter().map(|field| format!(".amdhsa_{field}\n")).collect();
    let yaml = format!(
        ".amdgpu_metadata\n---\namdhsa.kernels:\n  - {{ .name: {name}, .symbol: {name}.kd, {metadata} }}\n...\n.end_amdgpu_metadata\n"
    );
    format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--{gpu}\"\n.text\n.globl {name}\n.type {name},@function\n{name}:\n{code}\n\
         .rodata\n.amdhsa_kernel {name}\n{fields}.end_amdhsa_kernel\n{}",
        if metadata.is_empty() { "" } else { &yaml }
    )
}

/// Runs `report` with `arguments`, and returns its JSON rows.
#[track_caller]
pub fn run_report(arguments: &str, input: &str) -> Vec<Value> {
    run_with_stdin(&format!("report --format json {arguments}"), input).assert_success().parse_json()["kernels"]
        .as_array()
        .unwrap()
        .clone()
}

/// Asserts that `row` has each key of `expected`, with an equal value.
#[track_caller]
pub fn assert_fields(row: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(row.get(key), Some(value), "{key} of {row}");
    }
}

#[track_caller]
pub fn assert_snapshot(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// Runs each of `lines`, and compares the commands, outputs and exit statuses with the snapshot `name`.
#[track_caller]
pub fn assert_transcript(name: &str, lines: &[impl AsRef<str>]) {
    let transcript = lines.iter().map(|line| {
        let CommandOutput { status, stdout, stderr, .. } = run_mcexpr(line.as_ref());
        format!(
            "$ mcexpr {}\n{stdout}{stderr}{}",
            line.as_ref(),
            if status == 0 { String::new() } else { format!("[exit {status}]\n") }
        )
    });
    assert_snapshot(name, &transcript.collect::<Vec<_>>().join("\n"));
}

/// Returns a gfx900 kernel. `scratch` and `lds` are in bytes, and `spills` is the VGPR spill count.
pub fn format_kernel_with_usage(name: &str, [vgprs, scratch, lds, spills]: [u32; 4]) -> String {
    let fields = [
        format!("next_free_vgpr {vgprs}"),
        format!("private_segment_fixed_size {scratch}"),
        format!("group_segment_fixed_size {lds}"),
        "next_free_sgpr 16".to_owned(),
    ];
    let metadata = format!(".max_flat_workgroup_size: 256, .vgpr_spill_count: {spills}, .sgpr_spill_count: 0");
    format_kernel(
        name,
        "gfx900",
        &format!("v_mov_b32 v{}, 0", vgprs - 1),
        &fields.each_ref().map(String::as_str),
        &metadata,
    )
}

/// Loads each of `texts` as a separate input.
pub fn load_sources(texts: impl IntoIterator<Item = String>, options: &Options) -> Program {
    let input = |(index, text)| Source::text(&format!("k{index}.s"), text).into();
    Program::load(&Vec::from_iter(texts.into_iter().enumerate().map(input)), options)
}

/// Creates a directory with `old`, `new` and `budgets.toml` and `old.json` generated from `old`.
pub fn create_builds(old: impl AsRef<[u8]>, new: impl AsRef<[u8]>) -> TestDirectory {
    let directory = TestDirectory::with_files(&[]);
    directory.write_file("old", old);
    directory.write_file("new", new);
    directory.write_file("budgets.toml", directory.run_mcexpr("check old --write-config").assert_success().stdout);
    directory.run_mcexpr("check old --config budgets.toml").assert_success();
    directory.write_file("old.json", directory.run_mcexpr("report old --format json").stdout);
    directory.run_mcexpr("diff old.json old").assert_success();
    directory
}
