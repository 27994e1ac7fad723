//! `equiv` and `trace`.

use mcexpr::Domain;
use mcexpr::asm::{self, Source};
use mcexpr::json::Json;
use mcexpr::kernel;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::expr::convert_expr;
use crate::inputs::InputSpec;
use crate::keywords::Keywords;
use crate::queries::run_query;

fn open_assembly(py: Python<'_>, input: Option<InputSpec>) -> PyResult<Option<Source>> {
    input.map(|input| input.open_without_gil(py)).transpose()
}

#[pyfunction]
pub fn equiv(
    left: &Bound<'_, PyAny>,
    right: &Bound<'_, PyAny>,
    ranges: Vec<(String, i64, i64)>,
    input: Option<InputSpec>,
    keywords: Bound<'_, PyDict>,
) -> PyResult<String> {
    let (left, right, file) = (convert_expr(left)?, convert_expr(right)?, open_assembly(keywords.py(), input)?);
    let keywords = Keywords(keywords);
    let (step_limit, options) = (keywords.take("limit")?, keywords.take_assembly_options()?);
    let domain = Domain::new().with_step_limit(step_limit.unwrap_or(Domain::DEFAULT_STEP_LIMIT));
    let domain = ranges.iter().fold(domain, |domain, (name, min, max)| domain.with(name, *min..=*max));
    run_query(keywords, |out| match kernel::equiv(&left, &right, file.as_ref(), &domain, &options) {
        Ok(result) => result.write_json(out),
        Err(diagnostics) => Json::new(out).end_with(&diagnostics),
    })
}

#[pyfunction]
pub fn trace(expression: &str, input: Option<InputSpec>, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let (file, keywords) = (open_assembly(keywords.py(), input)?, Keywords(keywords));
    let options = keywords.take_assembly_options()?;
    run_query(keywords, |out| {
        let (evaluation, trace) = asm::trace(file.as_ref(), &[expression], None, &options);
        let json = Json::new(out).field("roots", &trace.roots)?.list("nodes", &trace.nodes)?;
        json.field("text", &trace.to_string())?.end_with(&evaluation.diagnostics)
    })
}
