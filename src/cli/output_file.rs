//! Writes output files, atomically where possible.
//!
//! The content is written to an unnamed temporary file before the destination is modified, so an error or a signal
//! leaves the old content intact and no temporary file on disk.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use mcexpr::diagnostic::Diagnostic;
use tempfile::Builder;

use super::CommandResult;

/// Temporary names exclude the destination's name, which may already have the maximum length.
const TEMPORARY_PREFIX: &str = ".mcexpr-";
/// Exceeds the symbolic link limit of every supported system.
const MAX_SYMLINKS: usize = 64;

/// Calls `write_content`, and commits its output to `path` only if it returns true.
pub fn write_file(path: &Path, write_content: impl FnOnce(&mut BufWriter<&File>) -> io::Result<bool>) -> CommandResult {
    let write_content = |file: &File| {
        let mut writer = BufWriter::with_capacity(1 << 16, file);
        write_content(&mut writer).and_then(|is_complete| writer.flush().map(|()| is_complete))
    };
    let result = Destination::from_path(path).and_then(|destination| match destination {
        Destination::New(path) => create_file(&path, write_content),
        Destination::Existing(path) => replace_file(&path, write_content),
        Destination::Stream(stream) => write_stream(stream, write_content),
    });
    result.map_err(|error| Box::new(Diagnostic::in_file(&path.display().to_string(), error)).into())
}

/// Returns true if [`write_file`] would replace the content of a regular file at `path`.
pub fn replaces_file(path: &Path) -> bool {
    // Opening a named pipe would block, and closing it would end the reader's input.
    path.is_file() && matches!(Destination::from_path(path), Ok(Destination::Existing(_)))
}

/// The target of a path after following symbolic links.
enum Destination {
    New(PathBuf),
    Existing(PathBuf),
    /// A device, a pipe, or an inherited file descriptor.
    Stream(File),
}

impl Destination {
    fn from_path(path: &Path) -> io::Result<Destination> {
        let mut resolved = path.to_owned();
        for _ in 0..MAX_SYMLINKS {
            if let Some(stream) = system::open_descriptor(&resolved)? {
                return Ok(Destination::Stream(stream));
            }
            // `canonicalize` would fail on a dangling link, and would resolve a descriptor path to its file.
            let Ok(target) = fs::read_link(&resolved) else { break };
            resolved = get_parent_directory(&resolved).join(target);
        }
        // Query the original `path`, so that the system rejects a link loop or a protected link.
        match fs::metadata(path) {
            Ok(existing) if existing.is_file() => Ok(Destination::Existing(resolved)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Destination::New(resolved)),
            _ => File::options().write(true).open(path).map(Destination::Stream),
        }
    }
}

fn get_parent_directory(path: &Path) -> &Path {
    path.parent().filter(|directory| !directory.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn create_file(path: &Path, write_content: impl FnOnce(&File) -> io::Result<bool>) -> io::Result<()> {
    let new = tempfile::tempfile_in(get_parent_directory(path))?;
    if write_content(&new)? { rename_to(&new, path, None) } else { Ok(()) }
}

fn replace_file(path: &Path, write_content: impl FnOnce(&File) -> io::Result<bool>) -> io::Result<()> {
    // A rename requires only write permission on the directory, so check the file's permission explicitly.
    let old = File::options().write(true).open(path)?.metadata()?;
    if old.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let sibling = tempfile::tempfile_in(get_parent_directory(path));
    let is_sibling = sibling.is_ok();
    let new = sibling.or_else(|_| tempfile::tempfile())?;
    if !write_content(&new)? {
        return Ok(());
    }
    // A file that is bind-mounted into a container is writable, but cannot be replaced by a rename.
    if is_sibling && copy_metadata(&new, &old) && rename_to(&new, path, Some(&old)).is_ok() {
        return Ok(());
    }
    overwrite_file(&new, &File::options().write(true).open(path)?)
}

/// Atomically links the unnamed file `content` at `path`, replacing the file that `old` describes.
fn rename_to(mut content: &File, path: &Path, old: Option<&Metadata>) -> io::Result<()> {
    content.sync_all()?;
    let mut builder = Builder::new();
    builder.prefix(TEMPORARY_PREFIX);
    if let Ok(link) = builder.make_in(get_parent_directory(path), |name| link_unnamed(content, name)) {
        return Ok(link.persist(path)?);
    }
    // `File::create_new` lets the umask determine the mode of a new file.
    let mut copy = builder.make_in(get_parent_directory(path), |name| File::create_new(name))?;
    if old.is_some_and(|old| !copy_metadata(copy.as_file(), old)) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    content.rewind()?;
    io::copy(&mut content, copy.as_file_mut())?;
    copy.as_file().sync_all()?;
    Ok(copy.persist(path).map(drop)?)
}

#[cfg(target_os = "linux")]
fn link_unnamed(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let descriptor = std::os::fd::AsRawFd::as_raw_fd(file);
    Ok(linkat(CWD, format!("/proc/self/fd/{descriptor}"), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

/// Only Linux can link an unnamed file into a directory.
#[cfg(not(target_os = "linux"))]
fn link_unnamed(_: &File, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// Copies the owner and mode of `old` to `new`. Returns false if that fails or if `old` has other hard links.
fn copy_metadata(new: &File, old: &Metadata) -> bool {
    !system::has_hard_links(old)
        && system::copy_owner(old, new).is_ok()
        && new.set_permissions(old.permissions()).is_ok()
}

fn overwrite_file(mut new: &File, mut old: &File) -> io::Result<()> {
    let (old_length, new_length) = (old.metadata()?.len(), new.metadata()?.len());
    let mut copy_range = |start: u64, end: u64| {
        new.seek(SeekFrom::Start(start))?;
        old.seek(SeekFrom::Start(start))?;
        io::copy(&mut new.take(end - start), &mut old)?;
        old.sync_all()
    };
    // Write the bytes past `old_length` first: if the disk is full, truncation restores the old content.
    let shared_length = old_length.min(new_length);
    if let Err(error) = copy_range(shared_length, new_length) {
        return old.set_len(old_length).and(Err(error));
    }
    copy_range(0, shared_length)?;
    old.set_len(new_length)
}

fn write_stream(mut stream: File, write_content: impl FnOnce(&File) -> io::Result<bool>) -> io::Result<()> {
    let result = match tempfile::tempfile() {
        Ok(mut content) => {
            if !write_content(&content)? {
                return Ok(());
            }
            content.rewind()?;
            io::copy(&mut content, &mut stream).map(drop)
        }
        // A stream has no content to preserve, so write directly if no temporary file can be created.
        Err(_) => write_content(&stream).map(drop),
    };
    // Ignore a broken pipe, as on standard output.
    result.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

#[cfg(unix)]
mod system {
    use std::fs::{self, File, Metadata};
    use std::io::{self, ErrorKind};
    use std::os::fd::AsFd;
    use std::os::unix::fs::{MetadataExt, fchown};
    use std::path::Path;

    /// Returns the open file that `path` denotes, if `path` is a descriptor entry such as `/dev/fd/1`.
    pub fn open_descriptor(path: &Path) -> io::Result<Option<File>> {
        let is_descriptor_directory = super::get_parent_directory(path).canonicalize().is_ok_and(|directory| {
            directory == Path::new("/dev/fd") || directory.starts_with("/proc") && directory.ends_with("fd")
        });
        if !is_descriptor_directory {
            return Ok(None);
        }
        // The mode of the link itself reflects the descriptor's access mode.
        if fs::symlink_metadata(path)?.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file descriptor is not open for writing"));
        }
        // Only a duplicated descriptor shares its file offset with the shell.
        let (target, stdout, stderr) = (fs::metadata(path)?, io::stdout(), io::stderr());
        let streams =
            if path.ends_with("2") { [stderr.as_fd(), stdout.as_fd()] } else { [stdout.as_fd(), stderr.as_fd()] };
        for stream in streams {
            let duplicate = File::from(stream.try_clone_to_owned()?);
            if duplicate.metadata().is_ok_and(|open| (open.dev(), open.ino()) == (target.dev(), target.ino())) {
                return Ok(Some(duplicate));
            }
        }
        // Safe code cannot duplicate any other descriptor. Append mode preserves the existing content.
        File::options().append(true).open(path).map(Some)
    }

    pub fn has_hard_links(file: &Metadata) -> bool {
        file.nlink() > 1
    }

    pub fn copy_owner(old: &Metadata, new: &File) -> io::Result<()> {
        let (owner, current) = ((old.uid(), old.gid()), new.metadata()?);
        if owner == (current.uid(), current.gid()) { Ok(()) } else { fchown(new, Some(owner.0), Some(owner.1)) }
    }
}

/// Other systems have no descriptor paths, and the standard library exposes neither owners nor link counts there.
#[cfg(not(unix))]
mod system {
    use std::fs::{File, Metadata};
    use std::io;
    use std::path::Path;

    pub fn open_descriptor(_: &Path) -> io::Result<Option<File>> {
        Ok(None)
    }

    pub fn has_hard_links(_: &Metadata) -> bool {
        false
    }

    pub fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
        Ok(())
    }
}
