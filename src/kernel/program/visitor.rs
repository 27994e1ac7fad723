//! How a query receives the instructions of an input.

use crate::analysis::{BodyScan, compute_code_size, decode_data_words};
use crate::asm::ReadModule;
use crate::asm::lowering::BodyAnalyzer;
use crate::ir::{Body, Code};
use crate::source::Source;

/// An analysis of instructions, which are available only while their input is read.
pub(in crate::kernel) trait BodyVisitor: Sync {
    fn select(&self, symbol: &[u8]) -> bool;

    /// Called with each selected body.
    fn visit(&self, input: &Source, scan: &BodyScan<'_>);

    /// Whether the query reads the register counts of a kernel that only it needs decoded.
    fn needs_register_counts(&self) -> bool {
        true
    }

    /// Called with each module once its bodies are visited, while its symbols still exist.
    fn finish_module(&self, _: &ReadModule) {}
}

/// The instructions that a query needs, besides those that the reported values depend on.
#[derive(Clone, Copy, Default)]
pub(in crate::kernel) struct BodyRequest<'a> {
    pub visitor: Option<&'a dyn BodyVisitor>,
    /// Whether to decode and summarize each kernel of a binary.
    pub decodes_all_kernels: bool,
}

impl<'a> BodyRequest<'a> {
    pub fn from_visitor(visitor: Option<&'a dyn BodyVisitor>) -> BodyRequest<'a> {
        BodyRequest { visitor, decodes_all_kernels: false }
    }

    /// Calls `read` with an analyzer that summarizes each body of `input` and passes the selected ones to the visitor.
    pub(super) fn with_analyzer<T>(self, input: &Source, read: impl FnOnce(BodyAnalyzer<'_>) -> T) -> T {
        let summarize = |body: &Body| {
            let counts_registers = !body.is_optional || self.visitor.is_none_or(BodyVisitor::needs_register_counts);
            let scan = BodyScan::new(body, counts_registers);
            self.visitor.filter(|_| body.is_selected).into_iter().for_each(|visitor| visitor.visit(input, &scan));
            scan.into_summary()
        };
        let analyze = |body: &Body| match decode_data_words(body) {
            Some(decoded) => Code { size: compute_code_size(body), ..summarize(&decoded) },
            None => summarize(body),
        };
        let select = |symbol: &[u8]| self.visitor.is_some_and(|visitor| visitor.select(symbol));
        read(BodyAnalyzer { analyze: &analyze, select: self.visitor.and(Some(&select)) })
    }
}
