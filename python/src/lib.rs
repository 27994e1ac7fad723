//! The native part of the Python module: converts Python values for the library, and returns the command's JSON.

mod error;
mod expr;
mod formulas;
mod inputs;
mod keywords;
mod queries;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the command, and returns its exit status.
#[pyfunction]
fn run(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| mcexpr::cli::run(arguments))
}

/// Panics deliberately, so that tests can check the conversion to a Python exception.
#[pyfunction]
fn panic(py: Python<'_>) -> PyResult<()> {
    error::run_without_gil(py, || panic!("test panic"))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::expr::Expr;
    #[pymodule_export]
    use super::formulas::{equiv, trace};
    #[pymodule_export]
    use super::queries::{check, diff, explain, lint, loops, occupancy, pressure, report, summary, symbols};
    #[pymodule_export]
    use super::{panic, run};

    #[pymodule_export]
    const SCHEMA: u64 = mcexpr::kernel::SCHEMA;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
