//! Opens input paths: files, standard input and directories.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use mcexpr::asm::Source;
use mcexpr::diagnostic::Diagnostic;
use mcexpr::kernel::{self, Input, Program, WithDiagnostics};

/// The elapsed time after which the progress bar appears.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// Opens the file at `path`, or standard input if `path` is `-`.
pub fn open_source(path: &Path) -> Result<Source, Box<Diagnostic>> {
    let (name, opened) = match path.to_str() {
        Some("-") => ("<stdin>".to_owned(), Source::stream("<stdin>", io::stdin().lock())),
        _ => (path.display().to_string(), Source::file(path)),
    };
    opened.map_err(|error| Diagnostic::in_file(&name, error).into())
}

/// Returns the inputs in the order of `paths`.
fn find_inputs(paths: &[PathBuf]) -> WithDiagnostics<Vec<Input>> {
    let is_stdin = |path: &PathBuf| path == Path::new("-");
    let runs = paths.chunk_by(|a, b| !is_stdin(a) && !is_stdin(b));
    let read_stdin = |path| open_source(path).map(Input::from).map_err(|error| *error).into();
    runs.map(|run| if is_stdin(&run[0]) { read_stdin(&run[0]) } else { Input::find(run) }).collect()
}

/// Calls `read` on the inputs at `paths`, and shows a progress bar on a terminal after `PROGRESS_DELAY`.
pub fn read_with_progress<T>(
    paths: &[PathBuf],
    mut options: kernel::Options,
    read: impl FnOnce(WithDiagnostics<Vec<Input>>, &kernel::Options) -> T,
) -> T {
    let inputs = find_inputs(paths);
    let file_count = Some(inputs.value.len() as u64);
    let bar =
        io::stderr().is_terminal().then(|| ProgressBar::with_draw_target(file_count, ProgressDrawTarget::hidden()));
    if let Some(bar) = &bar {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files{msg}");
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let create_callback = |advance: fn(&ProgressBar, u64)| -> Option<Arc<dyn Fn() + Send + Sync>> {
            let (bar, count) = (bar.clone(), AtomicU64::new(1));
            Some(Arc::new(move || {
                if bar.is_hidden() && bar.elapsed() > PROGRESS_DELAY {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                advance(&bar, count.fetch_add(1, Ordering::Relaxed));
            }))
        };
        options.on_progress = create_callback(|bar, _| bar.inc(1));
        options.on_code_object = create_callback(|bar, count| bar.set_message(format!(", {count} code objects")));
    }
    let result = read(inputs, &options);
    bar.iter().for_each(ProgressBar::finish_and_clear);
    result
}

/// The program is never dropped: the process exits soon, and freeing it would take as long as printing it.
pub fn load_program(paths: &[PathBuf], options: kernel::Options) -> ManuallyDrop<Program> {
    ManuallyDrop::new(read_with_progress(paths, options, Program::load_found))
}
