//! Keyword arguments, with the names and value syntax of the command's options.

use std::fmt::Display;
use std::path::PathBuf;

use mcexpr::asm::{self, Binding};
use mcexpr::kernel::{self, Config, CountLimit, Selection, parse_bytes};
use mcexpr::target::{Features, TargetSpec, WorkgroupSizes};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString, PyTuple};

use crate::error::{convert_diagnostics, create_keyword_error, run_without_gil};
use crate::inputs::InputSpec;

/// Each keyword is removed when it is read, so any that remain are unexpected.
pub struct Keywords<'py>(pub Bound<'py, PyDict>);

impl<'py> Keywords<'py> {
    /// A Python `None` is treated as an absent keyword.
    fn take_object(&self, keyword: &str) -> PyResult<Option<Bound<'py, PyAny>>> {
        let value = if self.0.is_empty() { None } else { self.0.get_item(keyword)? };
        value.iter().try_for_each(|_| self.0.del_item(keyword))?;
        Ok(value.filter(|value| !value.is_none()))
    }

    pub fn take<T: FromPyObjectOwned<'py>>(&self, keyword: &str) -> PyResult<Option<T>> {
        self.take_object(keyword)?.map(|value| extract_value(keyword, &value)).transpose()
    }

    pub fn take_flag(&self, keyword: &str) -> PyResult<bool> {
        Ok(self.take(keyword)?.unwrap_or(false))
    }

    /// Converts the value to text and calls `parse` on it, as the command does.
    pub fn take_parsed<T, E: Display>(
        &self,
        keyword: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> PyResult<Option<T>> {
        self.take_object(keyword)?.map(|value| parse_text(keyword, &value, &parse)).transpose()
    }

    /// Accepts a single value or an iterable.
    fn take_objects(&self, keyword: &str) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
        let items = |value: Bound<'py, PyAny>| match value.try_iter() {
            Ok(items) if !value.is_instance_of::<PyString>() => items.collect(),
            _ => Ok(vec![value]),
        };
        self.take_object(keyword)?.map(items).transpose()
    }

    pub fn take_list<T, E: Display>(
        &self,
        keyword: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> PyResult<Option<Vec<T>>> {
        let parse_all = |values: Vec<_>| values.iter().map(|value| parse_text(keyword, value, &parse)).collect();
        self.take_objects(keyword)?.map(parse_all).transpose()
    }

    fn take_bindings(&self, keyword: &str) -> PyResult<Vec<Binding>> {
        let Some(values) = self.take::<Bound<'py, PyMapping>>(keyword)? else { return Ok(Vec::new()) };
        let binding = |item: Bound<'py, PyAny>| {
            let (name, value): (String, Bound<'py, PyAny>) = extract_value(keyword, &item)?;
            let value =
                value.extract::<bool>().map_or(Ok(value), |flag| i64::from(flag).into_bound_py_any(item.py()))?;
            Ok(Binding { name, expr: parse_text(keyword, &value, str::parse)? })
        };
        values.items()?.iter().map(binding).collect()
    }

    /// Accepts a mapping from a class or a mnemonic to a count.
    pub fn take_count_limits(&self, keyword: &str) -> PyResult<Vec<CountLimit>> {
        let Some(counts) = self.take::<Bound<'py, PyMapping>>(keyword)? else { return Ok(Vec::new()) };
        let convert_item = |item: Bound<'py, PyAny>| {
            let (name, count): (Bound<'py, PyAny>, u32) = extract_value(keyword, &item)?;
            Ok(CountLimit { selector: parse_text(keyword, &name, str::parse)?, count })
        };
        counts.items()?.iter().map(convert_item).collect()
    }

    pub fn take_workgroup_sizes(&self) -> PyResult<Option<WorkgroupSizes>> {
        let parse = |value: Bound<'py, PyAny>| match value.cast::<PyTuple>() {
            Ok(bounds) => {
                let (min, max): (u32, u32) = extract_value("wg_size", bounds)?;
                format!("{min}:{max}").parse().map_err(|error| create_keyword_error("wg_size", error))
            }
            Err(_) => parse_text("wg_size", &value, str::parse),
        };
        self.take_object("wg_size")?.map(parse).transpose()
    }

    pub fn take_target(&self) -> PyResult<TargetSpec> {
        let processor = self.take_parsed("mcpu", TargetSpec::from_processor)?.unwrap_or_default();
        let features = self.take_list("mattr", str::parse::<Features>)?.unwrap_or_default();
        Ok(processor.with_features(&features, self.take_parsed("triple", TargetSpec::from_triple)?))
    }

    pub fn take_assembly_options(&self) -> PyResult<asm::Options> {
        let directories = self.take_objects("include_dirs")?.unwrap_or_default();
        Ok(asm::Options {
            target: self.take_target()?,
            include_dirs: directories
                .iter()
                .map(|directory| extract_value::<PathBuf>("include_dirs", directory))
                .collect::<PyResult<_>>()?,
            defsyms: self.take_bindings("defsym")?,
            bindings: self.take_bindings("bind")?,
        })
    }

    pub fn take_kernel_options(&self) -> PyResult<kernel::Options> {
        let (py, patterns) =
            (self.0.py(), |keyword| self.take_list(keyword, regex::Regex::new).map(Option::unwrap_or_default));
        let config = match self.take::<InputSpec>("config")? {
            Some(input) => run_without_gil(py, || Config::read(&input.open_source()?))?
                .map_err(|errors| convert_diagnostics(py, &errors))?,
            None => Config::default(),
        };
        Ok(kernel::Options {
            asm: self.take_assembly_options()?,
            workgroup: self.take_workgroup_sizes()?,
            dynamic_lds: self.take_parsed("dynamic_lds", parse_bytes)?,
            config: config.into(),
            link: self.take_flag("link")?,
            selection: Selection { kernels: patterns("kernel")?, excluded: patterns("exclude")? },
            ..kernel::Options::default()
        })
    }

    pub fn finish(self) -> PyResult<()> {
        match self.0.iter().next() {
            Some((keyword, _)) => Err(PyTypeError::new_err(format!("unexpected keyword argument '{keyword}'"))),
            None => Ok(()),
        }
    }
}

fn extract_value<'py, T: FromPyObjectOwned<'py>>(keyword: &str, value: &Bound<'py, PyAny>) -> PyResult<T> {
    value.extract::<T>().map_err(|error| {
        let (py, error): (_, PyErr) = (value.py(), error.into());
        let message = format!("{keyword}: {}", error.value(py));
        if error.is_instance_of::<PyTypeError>(py) {
            PyTypeError::new_err(message)
        } else {
            create_keyword_error(keyword, error.value(py))
        }
    })
}

fn parse_text<T, E: Display>(
    keyword: &str,
    value: &Bound<'_, PyAny>,
    parse: impl Fn(&str) -> Result<T, E>,
) -> PyResult<T> {
    parse(&to_text(value)?).map_err(|error| create_keyword_error(keyword, error))
}

/// Returns `str(value)` or, for a compiled regular expression, its pattern with inline flags.
fn to_text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    const FLAGS: [(u32, &str); 4] = [(2, "(?i)"), (8, "(?m)"), (16, "(?s)"), (64, "(?x)")];
    let Some(pattern) = value.getattr_opt("pattern")? else { return value.str()?.extract() };
    let flags: u32 = value.getattr("flags")?.extract()?;
    let inline_flags: String = FLAGS.into_iter().filter(|(bit, _)| flags & bit != 0).map(|(_, flag)| flag).collect();
    Ok(inline_flags + pattern.str()?.to_str()?)
}
