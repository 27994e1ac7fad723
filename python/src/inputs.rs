//! Paths, texts and compiled kernels, as normalized by `mcexpr._inputs`.

use std::path::PathBuf;

use mcexpr::asm::Source;
use mcexpr::diagnostic::{Diagnostic, Diagnostics};
use mcexpr::kernel::{Input, WithDiagnostics};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::error::{convert_diagnostics, run_without_gil};

#[derive(FromPyObject)]
pub enum InputSpec {
    /// The name, the content, and the Triton metadata as JSON.
    Content(PyBackedStr, PyBackedBytes, Option<PyBackedStr>),
    Path(PathBuf),
}

impl InputSpec {
    /// Opens the input as a single source; directories are not searched.
    pub fn open_source(&self) -> Result<Source, Diagnostics> {
        match self {
            InputSpec::Path(path) => {
                Source::file(path).map_err(|error| Diagnostic::in_file(&path.display().to_string(), error).into())
            }
            InputSpec::Content(name, content, None) => Ok(Source::text(name, content)),
            InputSpec::Content(name, content, Some(json)) => {
                Ok(Source::text(name, content).with_triton_json(Source::text(name, json.as_bytes())))
            }
        }
    }

    /// [`InputSpec::open_source`] with the GIL released, and its error as an exception.
    pub fn open_without_gil(&self, py: Python<'_>) -> PyResult<Source> {
        run_without_gil(py, || self.open_source())?.map_err(|errors| convert_diagnostics(py, &errors))
    }

    fn as_path(&self) -> Option<&PathBuf> {
        if let InputSpec::Path(path) = self { Some(path) } else { None }
    }
}

pub fn find_inputs(inputs: &[InputSpec]) -> WithDiagnostics<Vec<Input>> {
    let runs = inputs.chunk_by(|a, b| a.as_path().and(b.as_path()).is_some());
    runs.map(|run| match run[0].as_path() {
        Some(_) => Input::find(run.iter().filter_map(InputSpec::as_path)),
        None => run[0].open_source().map(Input::from).into(),
    })
    .collect()
}
