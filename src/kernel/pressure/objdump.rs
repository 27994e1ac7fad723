//! Finds the user's `llvm-objdump`, and runs it on one code object.

use std::cmp::Reverse;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::error::PressureError;
use crate::asm::lowering::is_disassembly;
use crate::diagnostic::ErrorKind;
use crate::object::CodeObject;
use crate::source::Source;
use crate::text::truncate_for_message;

/// Returns `None` for another program, and `Some(None)` for one whose name has no version.
fn parse_objdump_version(program: &Path) -> Option<Option<u32>> {
    match program.file_name()?.to_str()?.strip_suffix(EXE_SUFFIX)?.strip_prefix("llvm-objdump")? {
        "" => Some(None),
        suffix => suffix.strip_prefix('-')?.parse().ok().map(Some),
    }
}

/// Sorts the unversioned name first, and then by descending version.
fn find_in_directories(directories: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let entries = directories.filter_map(|directory| directory.read_dir().ok()).flatten().flatten();
    let mut programs: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| parse_objdump_version(path).is_some()).collect();
    programs.sort_by_key(|program| parse_objdump_version(program).flatten().map(Reverse));
    programs
}

/// Returns the `specified` program, or else all installed ones.
pub(super) fn find_programs(specified: Option<&Path>) -> Vec<PathBuf> {
    if let Some(program) = specified {
        return vec![program.to_owned()];
    }
    let mut programs = find_in_directories(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    if let Some(rocm) = env::var_os("ROCM_PATH").filter(|rocm| !rocm.is_empty()) {
        let directories = ["llvm/bin", "lib/llvm/bin", "bin"].map(|bin| Path::new(&rocm).join(bin));
        programs.extend(find_in_directories(directories.into_iter()));
    }
    programs
}

fn run_objdump(
    program: &Path,
    mut object: &File,
    addresses: &Range<u64>,
    is_wave64: bool,
    name: &str,
) -> io::Result<Source> {
    // Use a file for stderr, because a second pipe could fill up and deadlock while stdout is read.
    let mut stderr = tempfile::tempfile()?;
    let mut command = Command::new(program);
    command.args(["-d", "-l"]);
    command.args((addresses.start > 0).then(|| format!("--start-address={}", addresses.start)));
    command.args((addresses.end < u64::MAX).then(|| format!("--stop-address={}", addresses.end)));
    // `llvm-objdump` does not read the wave size from the descriptor.
    command.args(is_wave64.then_some("--mattr=+wavefrontsize64"));
    object.rewind()?;
    command.arg("-").stdin(object.try_clone()?).stdout(Stdio::piped()).stderr(stderr.try_clone()?);
    let mut child = command.spawn()?;
    let text = child.stdout.take().map(|output| Source::stream(name, output));
    let status = child.wait()?;
    if let Some(text) = text.transpose()?.filter(|text| status.success() && is_disassembly(text)) {
        return Ok(text);
    }
    let mut message = Vec::new();
    stderr.rewind()?;
    stderr.take(4096).read_to_end(&mut message)?;
    Err(io::Error::other(match message.split(|&byte| byte == b'\n').find(|line| !line.trim_ascii().is_empty()) {
        Some(line) => truncate_for_message(line.trim_ascii()).replace("'-'", &format!("'{name}'")),
        None if status.success() => "the output has no AMDGPU code".to_owned(),
        None => status.to_string(),
    }))
}

/// Returns the disassembly of `object` at `addresses`, as a source called `name`. Tries each of `programs`, because an
/// old version does not support newer GPUs.
pub(super) fn disassemble(
    programs: &[PathBuf],
    object: &CodeObject,
    addresses: &Range<u64>,
    is_wave64: bool,
    name: &str,
) -> Result<Source, ErrorKind> {
    // The file is unlinked, so it is removed even if a signal terminates the process.
    let mut file = tempfile::tempfile()?;
    object.copy_to(&mut file)?;
    let mut first_failure = None;
    for program in programs {
        match run_objdump(program, &file, addresses, is_wave64, name) {
            Ok(text) => return Ok(text),
            Err(error) => first_failure.get_or_insert_with(|| PressureError::ObjdumpFailed {
                program: program.display().to_string(),
                reason: error.to_string(),
            }),
        };
    }
    Err(first_failure.unwrap_or(PressureError::NoObjdump).into())
}
