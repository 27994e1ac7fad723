//! The saved JSON report, which `diff` loads.

use std::io::{self, Write};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::code::LoadedCode;
use super::{Kernel, RecordedOptions, Report, migrate};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::json::Json;
use crate::kernel::config::EntryUsage;
use crate::kernel::error::KernelError;
use crate::kernel::input::{Input, read_json};
use crate::kernel::options::Options;
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::source::Source;
use crate::target::TargetSpec;

/// The version of the saved report's format.
pub const SCHEMA: u64 = 2;

#[derive(Deserialize)]
struct ReportHeader {
    schema: u64,
}

#[derive(Deserialize)]
struct SavedReport {
    schema: u64,
    options: Option<RecordedOptions>,
    kernels: Vec<Kernel>,
    #[serde(default)]
    errors: Vec<IgnoredAny>,
}

/// Valid assembly never starts with `{`.
fn is_json(source: &Source) -> bool {
    source.name().ends_with(".json")
        || source.read_header().is_ok_and(|header| String::from_utf8_lossy(&header.text).trim_start().starts_with('{'))
}

/// Writes the fields that precede `kernels`.
pub(super) fn write_header<W: Write>(writer: W, options: Option<&RecordedOptions>) -> io::Result<Json<W>> {
    Json::new(writer).field("schema", &SCHEMA)?.field("options", &options)
}

impl Report {
    /// Saves the report with the `diagnostics` that came with it, as `mcexpr report --format json` does.
    ///
    /// ```
    /// use mcexpr::asm::Source;
    /// use mcexpr::kernel::{Options, Program, Report};
    ///
    /// let (report, mut saved) = (Program::open(["examples"], &Options::default()).report(), Vec::new());
    /// report.value.write_json(&report.diagnostics, &mut saved)?;
    /// let loaded = Report::load(&Source::text("saved.json", saved), &Options::default()).into_result()?;
    /// assert_eq!(loaded.kernels, report.value.kernels);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_json(&self, diagnostics: &Diagnostics, writer: impl Write) -> io::Result<()> {
        let json = write_header(writer, self.options.as_ref())?;
        json.list_parallel("kernels", &self.kernels, |kernel| kernel)?.end_with(diagnostics)
    }

    /// Loads the rows that `options` select from a saved report of any supported schema.
    pub fn load(source: &Source, options: &Options) -> WithDiagnostics<Report> {
        let parsed = read_json::<SavedReport>(source);
        // A newer schema may fail to parse as `SavedReport`.
        let read_schema = || Some(read_json::<ReportHeader>(source).ok()?.schema);
        let schema = parsed.as_ref().map_or_else(|_| read_schema(), |saved| Some(saved.schema));
        let newer_schema = schema.filter(|&schema| schema > SCHEMA);
        let parsed = newer_schema.map_or(parsed, |schema| Err(KernelError::NewerReport(schema).into()));
        let SavedReport { schema, options: recorded, mut kernels, errors } = match parsed {
            Ok(saved) => saved,
            Err(error) => {
                let diagnostics = Diagnostic::in_file(source.name(), error).into();
                return WithDiagnostics { value: Report::default(), diagnostics };
            }
        };
        let (config, mut matched) = (&options.config, EntryUsage::default());
        for row in kernels.iter().filter(|row| !config.entries().is_empty() && !row.is_function) {
            matched.record(config, &config.find_matching_entries(&row.name, &row.demangled, row.target_or_gpu()));
        }
        kernels.retain(|row| (options.functions || !row.is_function) && options.is_selected(&row.name, &row.demangled));
        let find_conflict =
            |row: &Kernel| TargetSpec::from_processor(row.target_or_gpu()?).ok()?.find_conflict(&options.asm.target);
        if options.asm.target.gpu.is_some() {
            kernels.retain(|row| find_conflict(row).is_none());
        }
        if schema < 2 {
            kernels.iter_mut().for_each(migrate::migrate_schema_1);
        }
        if recorded.as_ref().is_none_or(|recorded| recorded.dynamic_lds.is_none()) {
            kernels.iter_mut().for_each(migrate::remove_duplicate_triton_lds);
        }
        let is_incomplete = !errors.is_empty();
        let report =
            Report { kernels, options: recorded, is_incomplete, loaded_with: options.clone(), matched, code: None };
        let mut diagnostics = Diagnostics::default();
        if report.is_incomplete {
            diagnostics.push(Diagnostic::in_file(source.name(), KernelError::IncompleteReport).into_warning());
        }
        WithDiagnostics { value: report, diagnostics }
    }

    /// Reads one side of a diff: a saved report if that is the only input, else a new report on `inputs`.
    pub fn read(inputs: WithDiagnostics<Vec<Input>>, options: &Options) -> WithDiagnostics<Report> {
        match &inputs.value[..] {
            [only] if !inputs.diagnostics.has_errors() && is_json(&only.source) => Report::load(&only.source, options),
            _ => {
                let code = LoadedCode::load(inputs, options);
                code.program.build_unvalidated_report().map(|report| Report { code: Some(code.into()), ..report })
            }
        }
    }
}

/// The rows of [`Report::load`].
///
/// ```
/// use mcexpr::{asm::Source, kernel};
///
/// let saved = Source::text("old.json", r#"{"schema": 1, "kernels": [{"name": "k", "occupancy": 4}]}"#);
/// assert_eq!(kernel::load_report(&saved, &Default::default()).into_result()?[0].occupancy, Some(4));
/// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
/// ```
pub fn load_report(source: &Source, options: &Options) -> WithDiagnostics<Vec<Kernel>> {
    Report::load(source, options).map(|report| report.kernels)
}
