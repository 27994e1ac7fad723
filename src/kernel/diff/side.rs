//! The inputs of `diff`, in the form that takes the least memory for each kind.

use std::borrow::Cow;

use super::change::Comparison;
use super::compare::DiffRequest;
use super::fail_on::FailOn;
use crate::kernel::input::Input;
use crate::kernel::options::Options;
use crate::kernel::program::Program;
use crate::kernel::report::{CodeSource, Report, is_binary};
use crate::kernel::with_diagnostics::WithDiagnostics;

/// One side of a diff: a saved report, assembly or binaries. Unlike a [`Report`], it does not store a row for each
/// kernel of a binary.
#[derive(Debug)]
pub struct DiffSide(SideContent);

#[derive(Debug)]
enum SideContent {
    Rows(WithDiagnostics<Report>),
    Binaries(Program),
}

impl DiffSide {
    /// Reads `inputs` as [`Report::read`] does.
    pub fn read(inputs: WithDiagnostics<Vec<Input>>, options: &Options) -> DiffSide {
        DiffSide(match inputs.value.iter().any(is_binary) {
            true => SideContent::Binaries(Program::load_found(inputs, options)),
            false => SideContent::Rows(Report::read(inputs, options)),
        })
    }

    /// As [`Report::diff`], with the diagnostics of both sides.
    pub fn diff(&self, new: &DiffSide, fail_on: &[FailOn]) -> WithDiagnostics<Comparison> {
        self.compare(new, DiffRequest::new(fail_on, [self, new].map(DiffSide::get_code)))
    }

    /// As `diff`, with a [`Change::explanation`](super::Change::explanation) for each kernel that regressed or fails. If there is none, it is for
    /// each kernel whose loops grew or have narrower accesses, or that gained a call. If the options select kernels by
    /// pattern, it is for all.
    pub fn explain_diff(&self, new: &DiffSide, fail_on: &[FailOn]) -> WithDiagnostics<Comparison> {
        let options = match &new.0 {
            SideContent::Rows(report) => &report.value.loaded_with,
            SideContent::Binaries(program) => &program.options,
        };
        self.compare(new, DiffRequest::new(fail_on, [self, new].map(DiffSide::get_code)).with_explanations(options))
    }

    fn compare(&self, new: &DiffSide, request: DiffRequest<'_>) -> WithDiagnostics<Comparison> {
        match (&self.0, &new.0) {
            (SideContent::Binaries(old), SideContent::Binaries(new)) => old.compare(new, request),
            _ => self.to_report().compare(&new.to_report(), request),
        }
    }

    fn get_code(&self) -> Option<CodeSource<'_>> {
        match &self.0 {
            SideContent::Rows(report) => Some(report.value.code.as_ref()?.as_source()),
            SideContent::Binaries(program) => Some(CodeSource { program, counter: None }),
        }
    }

    fn to_report(&self) -> Cow<'_, WithDiagnostics<Report>> {
        match &self.0 {
            SideContent::Rows(report) => Cow::Borrowed(report),
            SideContent::Binaries(program) => Cow::Owned(program.build_unvalidated_report()),
        }
    }
}
