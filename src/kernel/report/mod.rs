//! `report`: one row per kernel, which can be saved and loaded.

mod code;
mod kernel;
mod launch_size;
mod migrate;
mod recorded;
mod row;
mod saved;
mod summary;

pub(super) use code::{CodeSource, is_binary};
pub use kernel::Kernel;
pub(super) use migrate::round_to_whole_workgroups;
pub use recorded::RecordedOptions;
pub(super) use row::build_row;
pub use saved::{SCHEMA, load_report};
pub use summary::{GpuSummary, OccupancyShare};

use std::cmp::Reverse;
use std::io::{self, Write};
use std::sync::Arc;

use self::code::LoadedCode;
use self::kernel::RowOrigin;
use super::calls::FunctionRef;
use super::config::EntryUsage;
use super::input::Input;
use super::loops::{CodeRef, CountError, create_diagnostic};
use super::options::Options;
use super::program::{Image, PARALLEL_FUNCTION_THRESHOLD, Program, SelectedFunction, SelectedFunctions};
use super::with_diagnostics::WithDiagnostics;
use crate::diagnostic::Diagnostics;
use crate::ir::Quantity;
use crate::parallel;

const ROWS_PER_BATCH: usize = 4096;

/// Kernel rows, and the options that they were computed with.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// In the order of the inputs.
    pub kernels: Vec<Kernel>,
    /// `None` for a report of schema 1, which did not record them.
    pub options: Option<RecordedOptions>,
    /// Whether the report was saved with errors, so that it may lack kernels.
    pub is_incomplete: bool,
    pub(super) loaded_with: Options,
    /// The entries of `loaded_with.config` that match a kernel, including kernels excluded from `kernels`.
    pub(super) matched: EntryUsage,
    /// Set by [`Report::read`], unless it reads a saved report.
    pub(super) code: Option<Arc<LoadedCode>>,
}

/// The sort key for rows. A metric sorts the worst kernel first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
#[expect(missing_docs, reason = "clap would show each in the help")]
pub enum SortKey {
    Occupancy,
    Vgprs,
    Sgprs,
    Scratch,
    Lds,
    Spills,
    Name,
    File,
}

impl Report {
    /// Sorts the rows stably. A metric that is only bounded sorts by its best bound.
    ///
    /// ```
    /// use mcexpr::kernel::{Program, SortKey};
    ///
    /// let mut report = Program::open(["examples/kernels.s"], &Default::default()).report().into_result()?;
    /// report.sort(SortKey::Occupancy);
    /// assert_eq!(report.kernels[0].name, "transpose");
    /// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
    /// ```
    pub fn sort(&mut self, key: SortKey) {
        let kernels = &mut self.kernels;
        let quantities: &[Quantity] = match key {
            SortKey::Name => return kernels.sort_by(|a, b| a.demangled.cmp(&b.demangled)),
            SortKey::File => return kernels.sort_by(|a, b| a.file.cmp(&b.file)),
            SortKey::Occupancy => {
                return kernels.sort_by_cached_key(|kernel| kernel.range(Quantity::Occupancy).max.unwrap_or(i64::MAX));
            }
            SortKey::Vgprs => &[Quantity::TotalVgprs],
            SortKey::Sgprs => &[Quantity::Sgprs],
            SortKey::Scratch => &[Quantity::Scratch],
            SortKey::Lds => &[Quantity::Lds, Quantity::DynamicLds],
            SortKey::Spills => &[Quantity::VgprSpills, Quantity::SgprSpills],
        };
        kernels.sort_by_cached_key(|kernel| {
            Reverse(quantities.iter().filter_map(|&quantity| kernel.range(quantity).min).reduce(i64::saturating_add))
        });
    }

    /// The `(symbol, demangled)` pair of each row.
    pub(super) fn names(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.kernels.iter().map(|kernel| (kernel.name.as_str(), kernel.demangled.as_str()))
    }
}

/// Whether the input has enough data about the function for a row.
pub(super) fn has_metrics(image: &Image, func_ref: FunctionRef) -> bool {
    let function = image.function(func_ref);
    function.is_kernel
        || function.comments.is_some()
        || function.symbols.contains_key(Quantity::Vgprs)
        || function.instructions().is_some()
}

fn compute_row(image: &Image, func_ref: FunctionRef, names: [String; 2]) -> Kernel {
    build_row(image, func_ref, names, &image.compute_resources(func_ref))
}

pub(super) fn compute_selected_row(selected: &SelectedFunctions<'_>, kernel: &SelectedFunction<'_>) -> Kernel {
    compute_row(kernel.image, kernel.func_ref, selected.get_names(kernel))
}

impl Program {
    /// A row for each selected kernel.
    pub fn report(&self) -> WithDiagnostics<Report> {
        let selected = self.select_report_functions();
        let (mut report, mut diagnostics) = (self.build_report(&selected), self.collect_report_diagnostics(&selected));
        if self.options.loops {
            self.add_loop_counts(&selected, &mut report.kernels, &mut diagnostics);
        }
        WithDiagnostics { value: report, diagnostics }
    }

    fn add_loop_counts(&self, selected: &SelectedFunctions<'_>, rows: &mut [Kernel], diagnostics: &mut Diagnostics) {
        let functions = selected.functions.iter().map(|kernel| CodeRef::from_function(kernel.image, kernel.func_ref));
        let functions = Vec::from_iter(functions);
        let results = CodeSource { program: self, counter: None }.count_functions(&functions);
        for ((row, result), code) in rows.iter_mut().zip(results).zip(functions) {
            match result {
                Ok(counted) => row.loops = Some(counted.to_loop_counts().into()),
                Err(CountError::NoInstructions) => {}
                Err(error) => diagnostics.push(create_diagnostic(code, error).into_warning()),
            }
        }
    }

    /// Like `report`, but without the errors for unmatched patterns and config entries, which a diff checks across both
    /// sides.
    pub(super) fn build_unvalidated_report(&self) -> WithDiagnostics<Report> {
        self.build_unvalidated_rows(&self.select_report_functions())
    }

    pub(super) fn build_unvalidated_rows(&self, selected: &SelectedFunctions<'_>) -> WithDiagnostics<Report> {
        let mut diagnostics = self.diagnostics.clone();
        if selected.functions.is_empty() {
            self.warn_no_kernels(&mut diagnostics);
        }
        WithDiagnostics { value: self.build_report(selected), diagnostics }
    }

    /// [`GpuSummary::from_kernels`] for the report, without keeping all rows in memory.
    ///
    /// ```
    /// let program = mcexpr::kernel::Program::open(["examples/kernels.s"], &Default::default());
    /// let gpus = program.summary().into_result()?;
    /// assert_eq!((gpus[0].kernels, gpus[0].worst[0].name.as_str()), (3, "transpose"));
    /// # Ok::<(), mcexpr::diagnostic::Diagnostics>(())
    /// ```
    pub fn summary(&self) -> WithDiagnostics<Vec<GpuSummary>> {
        let (selected, mut builder) = (self.select_functions(Image::is_kernel), summary::SummaryBuilder::default());
        let row = |kernel: &SelectedFunction| compute_selected_row(&selected, kernel);
        for batch in selected.functions.chunks(ROWS_PER_BATCH) {
            parallel::map(batch, PARALLEL_FUNCTION_THRESHOLD, row).iter().for_each(|row| builder.add(row));
        }
        WithDiagnostics { value: builder.finish(), diagnostics: self.collect_report_diagnostics(&selected) }
    }

    /// Passes the rows of [`Program::report`] to `consume` in batches, so that they need not all be in memory, and returns
    /// its diagnostics. A batch ends only where the file or the member changes. Rows have no loop counts.
    pub fn stream_report<'p, T>(
        &'p self,
        consume: impl FnOnce(&mut dyn Iterator<Item = Vec<Kernel>>) -> T,
    ) -> WithDiagnostics<T> {
        let selected = self.select_report_functions();
        let get_origin = |kernel: &SelectedFunction<'p>| {
            (kernel.image.context(kernel.func_ref).input_index, &kernel.image.module(kernel.func_ref).member)
        };
        let mut remaining = &selected.functions[..];
        let mut batches = std::iter::from_fn(|| {
            let last = remaining.get(ROWS_PER_BATCH).or(remaining.last())?;
            let (origin, later) = (get_origin(last), remaining.get(ROWS_PER_BATCH..).unwrap_or_default());
            let end = later.iter().position(|kernel| get_origin(kernel) != origin);
            let batch = remaining.split_off(..end.map_or(remaining.len(), |index| ROWS_PER_BATCH + index))?;
            Some(parallel::map(batch, PARALLEL_FUNCTION_THRESHOLD, |kernel| compute_selected_row(&selected, kernel)))
        });
        WithDiagnostics { value: consume(&mut batches), diagnostics: self.collect_report_diagnostics(&selected) }
    }

    /// Saves the report as [`Report::write_json`] does, without keeping all rows in memory. Returns its diagnostics.
    pub fn write_report(&self, writer: impl Write) -> io::Result<Diagnostics> {
        if self.options.loops {
            let WithDiagnostics { value: report, diagnostics } = self.report();
            return report.write_json(&diagnostics, writer).map(|()| diagnostics);
        }
        let selected = self.select_report_functions();
        let diagnostics = self.collect_report_diagnostics(&selected);
        let json = saved::write_header(writer, Some(&RecordedOptions::from_options(&self.options)))?;
        let row = |kernel: &SelectedFunction| compute_selected_row(&selected, kernel);
        json.list_parallel("kernels", &selected.functions, row)?.end_with(&diagnostics).map(|()| diagnostics)
    }

    pub(super) fn select_report_functions(&self) -> SelectedFunctions<'_> {
        self.select_functions(if self.options.functions { has_metrics } else { Image::is_kernel })
    }

    fn build_report(&self, selected: &SelectedFunctions<'_>) -> Report {
        let mut kernels = selected.map(compute_row);
        for (row, function) in kernels.iter_mut().zip(&selected.functions) {
            row.origin = RowOrigin(Some((function.image_index, function.func_ref)));
        }
        Report {
            kernels,
            code: None,
            options: Some(RecordedOptions::from_options(&self.options)),
            is_incomplete: false,
            loaded_with: self.options.clone(),
            matched: self.matched.clone(),
        }
    }

    fn collect_report_diagnostics(&self, selected: &SelectedFunctions<'_>) -> Diagnostics {
        let mut diagnostics = self.diagnostics();
        if selected.functions.is_empty() {
            self.warn_no_kernels(&mut diagnostics);
        } else {
            let errors = self.options.selection.collect_unmatched_errors(selected.names());
            errors.for_each(|error| diagnostics.push(error.into_warning()));
        }
        diagnostics
    }
}

/// The rows of [`Program::report`].
pub fn report(inputs: &[Input], options: &Options) -> WithDiagnostics<Vec<Kernel>> {
    Program::load(inputs, options).report().map(|report| report.kernels)
}
