//! The queries. Each returns the JSON of the corresponding command.

use std::io;

use mcexpr::asm::{self, Symbol};
use mcexpr::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use mcexpr::json::Json;
use mcexpr::kernel::loops::LoopAnalysis;
use mcexpr::kernel::pressure::{Detail, PressureAnalysis, Request};
use mcexpr::kernel::{
    DiffSide, FailOn, Limits, LintRequest, LintRule, Options, Program, Rule, WithDiagnostics, parse_bytes,
};
use mcexpr::target::{Demand, TargetError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::{create_keyword_error, run_without_gil};
use crate::inputs::{InputSpec, find_inputs};
use crate::keywords::Keywords;

/// Rejects unread `keywords`, then returns the output of `write`, which runs with the GIL released.
pub fn run_query(
    keywords: Keywords<'_>,
    write: impl FnOnce(&mut Vec<u8>) -> io::Result<()> + Send,
) -> PyResult<String> {
    let py = keywords.0.py();
    keywords.finish()?;
    let json = run_without_gil(py, || {
        let mut json = Vec::new();
        write(&mut json).and_then(|()| String::from_utf8(json).map_err(io::Error::other))
    });
    Ok(json??)
}

fn load_program(inputs: &[InputSpec], options: &Options) -> Program {
    Program::load_found(find_inputs(inputs), options)
}

#[pyfunction]
pub fn report(inputs: Vec<InputSpec>, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let (functions, loops) = (keywords.take_flag("functions")?, keywords.take_flag("loops")?);
    let options = Options { functions, loops, ..keywords.take_kernel_options()? };
    run_query(keywords, |out| load_program(&inputs, &options).write_report(out).map(drop))
}

#[pyfunction]
pub fn summary(inputs: Vec<InputSpec>, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let options = keywords.take_kernel_options()?;
    run_query(keywords, |out| load_program(&inputs, &options).summary().write_list("gpus", out))
}

#[pyfunction]
pub fn check(inputs: Vec<InputSpec>, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let limits = Limits {
        min_occupancy: keywords.take("min_occupancy")?,
        max_vgprs: keywords.take("max_vgprs")?,
        max_lds: keywords.take_parsed("max_lds", parse_bytes)?,
        max_scratch: keywords.take_parsed("max_scratch", parse_bytes)?,
        max_spills: keywords.take("max_spills")?,
        no_spills: keywords.take_flag("no_spills")?,
        max_in_loop: keywords.take_count_limits("max_in_loop")?,
        min_in_loop: keywords.take_count_limits("min_in_loop")?,
        min_in_kernel: keywords.take_count_limits("min_in_kernel")?,
        allow: keywords
            .take_list("allow", |name| Rule::from_name(name).ok_or(format!("no rule is called `{name}`")))?
            .unwrap_or_default(),
        abi_waves_per_eu: keywords.take("abi_waves_per_eu")?,
    };
    let options = keywords.take_kernel_options()?;
    run_query(keywords, |out| {
        Program::load_for_check(find_inputs(&inputs), &limits, &options).check(&limits).write_list("findings", out)
    })
}

#[pyfunction]
pub fn lint(inputs: Vec<InputSpec>, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let parse_rule = |name: &str| LintRule::from_name(name).ok_or(format!("no lint rule is called `{name}`"));
    let take_rules = |keyword| keywords.take_list(keyword, parse_rule).map(Option::unwrap_or_default);
    let request = LintRequest { allow: take_rules("allow")?, enable: take_rules("enable")? };
    let options = keywords.take_kernel_options()?;
    run_query(keywords, |out| mcexpr::kernel::lint_found(find_inputs(&inputs), &request, &options).write_json(out))
}

#[pyfunction]
pub fn diff(old: Vec<InputSpec>, new: Vec<InputSpec>, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let kinds =
        keywords.take_list("fail_on", |name| FailOn::from_name(name).ok_or(format!("no kind is called `{name}`")))?;
    let explains = keywords.take_flag("explain")?;
    let (fail_on, options) =
        (kinds.map_or(FailOn::DEFAULT.into(), |kinds| kinds.concat()), keywords.take_kernel_options()?);
    run_query(keywords, |out| {
        let [old, new] = [old, new].map(|side| DiffSide::read(find_inputs(&side), &options));
        let WithDiagnostics { value: comparison, diagnostics } =
            if explains { old.explain_diff(&new, &fail_on) } else { old.diff(&new, &fail_on) };
        comparison.write_json(&diagnostics, out)
    })
}

#[pyfunction]
pub fn explain(inputs: Vec<InputSpec>, name: &str, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let options = keywords.take_kernel_options()?;
    run_query(keywords, |out| {
        mcexpr::kernel::explain_found(find_inputs(&inputs), name, &options).write_list("explanations", out)
    })
}

#[pyfunction]
pub fn pressure(inputs: Vec<InputSpec>, name: Option<String>, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let detail = if keywords.take_flag("listing")? { Detail::Counts } else { Detail::None };
    let request = Request { name, detail, objdump: keywords.take("objdump")? };
    let options = Options { functions: keywords.take_flag("functions")?, ..keywords.take_kernel_options()? };
    run_query(keywords, |out| {
        PressureAnalysis::load(find_inputs(&inputs), &request, &options)
            .stream(|results| Vec::from_iter(results))
            .write_list("kernels", out)
    })
}

#[pyfunction]
pub fn loops(inputs: Vec<InputSpec>, name: Option<String>, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let options = Options { functions: keywords.take_flag("functions")?, ..keywords.take_kernel_options()? };
    run_query(keywords, |out| {
        LoopAnalysis::load(find_inputs(&inputs), name.as_deref(), &options)
            .stream(|results| Vec::from_iter(results))
            .write_list("kernels", out)
    })
}

#[pyfunction]
pub fn symbols(input: InputSpec, keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let (source, keywords) = (input.open_without_gil(keywords.py())?, Keywords(keywords));
    let (pattern, options) =
        (keywords.take_parsed("pattern", regex::bytes::Regex::new)?, keywords.take_assembly_options()?);
    run_query(keywords, |out| {
        let mut assembly = asm::read(&source, &options);
        let (diagnostics, parts) = (assembly.diagnostics(), assembly.part_names());
        let records = assembly.units().iter().zip(&parts).flat_map(|(unit, part)| {
            let is_selected = |symbol: &Symbol| pattern.as_ref().is_none_or(|pattern| pattern.is_match(&symbol.name));
            unit.symbols().filter(is_selected).map(|symbol| symbol.into_record(part.as_deref()))
        });
        Json::new(out).list("symbols", records)?.end_with(&diagnostics)
    })
}

#[pyfunction]
pub fn occupancy(keywords: Bound<'_, PyDict>) -> PyResult<String> {
    let keywords = Keywords(keywords);
    let count = |keyword| keywords.take::<u32>(keyword).map(Option::unwrap_or_default);
    let target = keywords.take_target()?.target().ok_or_else(|| create_keyword_error("mcpu", TargetError::NoGpu))?;
    let target = target
        .with_dynamic_vgpr_block(keywords.take("dynamic_vgpr_block_size")?)
        .map_err(|error| create_keyword_error("dynamic_vgpr_block_size", error))?;
    let demand = Demand {
        vgprs: target
            .total_vgprs(count("vgprs")?, count("agprs")?)
            .map_err(|error| create_keyword_error("agprs", error))?,
        sgprs: count("sgprs")?,
        lds: keywords.take_parsed("lds", parse_bytes)?.unwrap_or(0),
        workgroup: keywords.take_workgroup_sizes()?.unwrap_or_default(),
    };
    run_query(keywords, |out| {
        let mut warnings = Diagnostics::default();
        for violation in target.find_limit_violations(&demand) {
            warnings.push(Diagnostic::from(ErrorKind::from(violation)).into_warning());
        }
        Json::new(out).field("occupancy", &target.calculate(&demand))?.end_with(&warnings)
    })
}
