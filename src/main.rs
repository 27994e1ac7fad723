//! The `mcexpr` command.

fn main() -> std::process::ExitCode {
    mcexpr::cli::run(std::env::args_os()).into()
}
