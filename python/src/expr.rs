//! The `mcexpr.Expr` class.

use std::collections::HashMap;

use mcexpr::asm::parse_snippet;
use mcexpr::expr::{Subexpr, SubexprKind};
use mcexpr::target::Gpu;
use mcexpr::{Bindings, Value};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString, PyType};

use crate::error::{catch_panic, convert_diagnostics, create_expression_error, create_keyword_error, run_without_gil};

/// Below this text length, releasing the GIL may cost more than parsing or evaluating the expression.
const GIL_RELEASE_THRESHOLD: usize = 1 << 14;

/// An expression of LLVM's AMDGPU backend, parsed once for repeated evaluation.
#[pyclass(frozen, module = "mcexpr")]
pub struct Expr {
    parsed: mcexpr::Expr,
    text: String,
    symbols: Vec<(String, Py<PyString>)>,
}

fn run_task<T: Send>(py: Python<'_>, text: &str, task: impl FnOnce() -> T + Send) -> PyResult<T> {
    if text.len() < GIL_RELEASE_THRESHOLD { catch_panic(task) } else { run_without_gil(py, task) }
}

/// Converts an `Expr`, an `int`, or a `str` as the command accepts it.
pub fn convert_expr(value: &Bound<'_, PyAny>) -> PyResult<mcexpr::Expr> {
    if let Ok(expr) = value.cast::<Expr>() {
        return Ok(expr.get().parsed.clone());
    }
    match value.cast::<PyString>() {
        Ok(text) => parse_snippet(&text.to_cow()?).map_err(|errors| convert_diagnostics(value.py(), &errors)),
        Err(_) => Ok(value.extract::<i64>()?.into()),
    }
}

impl Expr {
    /// Looks up only `self.symbols`, so the cost is independent of the size of `values`.
    fn compute_value(
        &self,
        py: Python<'_>,
        values: Option<&Bound<'_, PyMapping>>,
        mcpu: Option<&str>,
    ) -> PyResult<Value> {
        let gpu = mcpu.map(Gpu::named).transpose().map_err(|error| create_keyword_error("mcpu", error))?;
        let mut bindings = gpu.map_or_else(Bindings::new, |gpu| Bindings::new().on(gpu));
        for (values, (name, key)) in values.into_iter().cycle().zip(&self.symbols) {
            let entry = match values.cast::<PyDict>() {
                Ok(dict) => dict.get_item(key)?,
                Err(_) => values.contains(key)?.then(|| values.get_item(key)).transpose()?,
            };
            if let Some(value) = entry.filter(|value| !value.is_none()) {
                bindings.set(name, value.extract()?);
            }
        }
        run_task(py, &self.text, || self.parsed.evaluate(&bindings))?.map_err(|error| {
            create_expression_error(&self.text, error.offset, error, Some(error.kind.hint().to_owned()))
        })
    }
}

#[pymethods]
impl Expr {
    #[new]
    fn new(py: Python<'_>, text: String) -> PyResult<Expr> {
        let parsed = run_task(py, &text, || text.parse::<mcexpr::Expr>())?
            .map_err(|error| create_expression_error(&text, error.span.start, &error, error.kind.hint()))?;
        let symbols = parsed.symbols().map(|name| (name.to_string(), PyString::new(py, &name).unbind())).collect();
        Ok(Expr { parsed, text, symbols })
    }

    /// Returns the value with the symbols bound to `values`, or None if a symbol or the GPU is missing.
    #[pyo3(signature = (values = None, *, mcpu = None))]
    fn evaluate(
        &self,
        py: Python<'_>,
        values: Option<&Bound<'_, PyMapping>>,
        mcpu: Option<&str>,
    ) -> PyResult<Option<i64>> {
        Ok(self.compute_value(py, values, mcpu)?.known())
    }

    /// Returns the residual expression after substituting `values`.
    #[pyo3(signature = (values = None, *, mcpu = None))]
    fn simplify(&self, py: Python<'_>, values: Option<&Bound<'_, PyMapping>>, mcpu: Option<&str>) -> PyResult<Expr> {
        Expr::new(py, self.compute_value(py, values, mcpu)?.to_string())
    }

    /// Returns a copy with each symbol in `replacements` replaced, all at once and without simplification.
    fn substitute(&self, py: Python<'_>, replacements: &Bound<'_, PyMapping>) -> PyResult<Expr> {
        let mut exprs = HashMap::new();
        for (name, key) in &self.symbols {
            if replacements.contains(key)? {
                exprs.insert(name.as_str(), convert_expr(&replacements.get_item(key)?)?);
            }
        }
        let replace = |node: &Subexpr<'_>| match node.kind() {
            SubexprKind::Symbol(name) => exprs.get(&*name).cloned(),
            _ => None,
        };
        Expr::new(py, run_task(py, &self.text, || self.parsed.map_nodes(replace).to_string())?)
    }

    /// The distinct symbol names in the expression.
    #[getter]
    fn symbols(&self) -> Vec<&Py<PyString>> {
        self.symbols.iter().map(|(_, key)| key).collect()
    }

    fn __str__(&self) -> String {
        self.parsed.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Expr({})", PyString::new(py, &self.__str__()).repr()?))
    }

    fn __eq__(&self, other: &Expr) -> bool {
        self.parsed == other.parsed
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        PyString::new(py, &self.__str__()).hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Expr>(), (self.text.clone(),))
    }
}
