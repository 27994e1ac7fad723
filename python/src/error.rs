//! Converts errors and panics to `mcexpr.Error`.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use mcexpr::diagnostic::Diagnostics;
use mcexpr::json::Json;
use pyo3::prelude::*;

pyo3::import_exception!(mcexpr._errors, Error);

/// Creates the exception for an invalid value of `keyword`.
pub fn create_keyword_error(keyword: &str, error: impl Display) -> PyErr {
    Error::new_err(format!("{keyword}: {error}"))
}

/// Creates the exception for an error at byte `offset` of the expression `text`.
pub fn create_expression_error(text: &str, offset: usize, error: impl Display, hint: Option<String>) -> PyErr {
    let column = text.char_indices().take_while(|&(start, _)| start < offset).count() + 1;
    Error::new_err((error.to_string(), None::<&str>, 1, column, hint))
}

pub fn convert_diagnostics(py: Python<'_>, diagnostics: &Diagnostics) -> PyErr {
    let mut json = Vec::new();
    let result = Json::new(&mut json).end_with(diagnostics).map_err(PyErr::from);
    let error = result.and_then(|()| py.import("mcexpr._errors")?.call_method1("decode_error", (json,)));
    error.map_or_else(|failure| failure, PyErr::from_value)
}

/// Converts a panic in `task` to `mcexpr.Error`, since `except Exception` does not catch `PanicException`.
pub fn catch_panic<T>(task: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(task)).map_err(|panic| {
        let message = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        Error::new_err(format!("internal error in mcexpr: {}", message.unwrap_or("no message")))
    })
}

/// Runs `catch_panic(task)` with the GIL released.
pub fn run_without_gil<T: Send>(py: Python<'_>, task: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| catch_panic(task))
}
