//! Reads each unit of a source. Most sources have one; `clang -S` for several GPUs writes an offload bundle with one
//! for each GPU and one for the host.

use super::consumer::{Consumer, LayoutRequest, ReadRequest, UnitResult};
use super::context::{Context, Exit};
use super::engine::Reader;
use super::layout_assumptions::{AssumptionTracker, LayoutAssumptions};
use crate::asm::lex::{LineKind, Lines};
use crate::asm::unit::Unit;
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::resolver::Resolver;
use crate::source::Source;
use crate::target::{TargetError, TargetSpec};

pub(in crate::asm) struct PassResult<C> {
    pub parts: Vec<UnitResult<C>>,
    /// The targets of the units that `options.target` did not select.
    pub skipped_targets: Vec<TargetSpec>,
    /// Errors that belong to no unit.
    pub diagnostics: Diagnostics,
}

/// A start or end marker written by `clang-offload-bundler`.
enum BundleMarker {
    Start(Result<TargetSpec, TargetError>),
    End,
}

impl BundleMarker {
    fn parse(line: &[u8]) -> Option<BundleMarker> {
        let rest = line.trim_ascii().strip_prefix(b"# __CLANG_OFFLOAD_BUNDLE____")?;
        let Some(id) = rest.strip_prefix(b"START__ ") else { return Some(BundleMarker::End) };
        let id = String::from_utf8_lossy(id);
        Some(BundleMarker::Start(TargetSpec::from_triple(id.split_once('-').map_or("", |(_kind, triple)| triple))))
    }

    /// Skips `lines` up to the next marker.
    fn find_next(lines: &mut Lines) -> Result<Option<BundleMarker>, ErrorKind> {
        while let Some(next) = lines.next_unskipped(|parts, _, _| parts.kind != LineKind::HashComment)? {
            if let Some(marker) = BundleMarker::parse(next.line.text) {
                return Ok(Some(marker));
            }
        }
        Ok(None)
    }
}

/// Runs one pass over `request.source`, with a new consumer for each unit.
pub(in crate::asm) fn run_pass<C: Consumer>(request: ReadRequest<'_>, new_consumer: impl Fn() -> C) -> PassResult<C> {
    let mut pass = PassResult { parts: Vec::new(), skipped_targets: Vec::new(), diagnostics: Diagnostics::default() };
    let opened = reject_other_languages(request.source).and_then(|()| Lines::open(request.source));
    if let Err(error) = opened.and_then(|mut lines| pass.read_bundle_entries(request, &mut lines, new_consumer)) {
        pass.diagnostics.push(Diagnostic::in_file(request.source.name(), error));
    }
    pass
}

/// Rejects file types that a build writes next to the assembly, which would otherwise cause many syntax errors.
fn reject_other_languages(source: &Source) -> Result<(), ErrorKind> {
    match source.path().and_then(|path| path.extension()?.to_str()) {
        Some(extension @ ("ll" | "llir" | "ttir" | "ttgir" | "hip" | "cl" | "cu" | "cpp" | "py" | "json")) => {
            Err(ErrorKind::NotAssembly(extension.to_owned()))
        }
        _ if is_gpu_llvm_ir(source) => Err(ErrorKind::LlvmIr),
        _ => Ok(()),
    }
}

/// `clang -S` writes IR to a `.s` file under link-time optimization.
fn is_gpu_llvm_ir(source: &Source) -> bool {
    const PREFIXES: [&[u8]; 3] =
        [b"target triple = \"amdg", b"target triple = \"spirv64-amd", b"; __CLANG_OFFLOAD_BUNDLE____"];
    let Ok(header) = source.read_header() else { return false };
    let mut line_starts = [0].into_iter().chain(memchr::memchr2_iter(b'\n', b'\r', &header.text).map(|end| end + 1));
    line_starts.any(|start| PREFIXES.iter().any(|prefix| header.text[start..].starts_with(prefix)))
}

impl<C: Consumer> PassResult<C> {
    fn read_bundle_entries(
        &mut self,
        request: ReadRequest<'_>,
        lines: &mut Lines,
        new_consumer: impl Fn() -> C,
    ) -> Result<(), ErrorKind> {
        let mut marker = self.read_bundle_entry(request, lines, TargetSpec::default(), new_consumer());
        if marker.is_some() {
            self.parts.retain(|preamble| preamble.is_amdgpu);
        }
        while let Some(found) = marker {
            marker = match found {
                BundleMarker::End => BundleMarker::find_next(lines)?,
                BundleMarker::Start(spec) => {
                    let closing = match spec {
                        Err(TargetError::NotAmdgpu(_)) => None,
                        Ok(spec) if spec.find_conflict(&request.options.target).is_some() => {
                            self.skipped_targets.push(spec);
                            None
                        }
                        // An unknown GPU is reported at the unit's `.amdgcn_target`.
                        spec => self.read_bundle_entry(request, lines, spec.unwrap_or_default(), new_consumer()),
                    };
                    let closing = if closing.is_some() { closing } else { BundleMarker::find_next(lines)? };
                    if !matches!(closing, Some(BundleMarker::End)) {
                        let line = lines.next_line_number().saturating_sub(1);
                        let error = Diagnostic::at_line(request.source.name(), line, ErrorKind::BundleTruncated);
                        self.diagnostics.push(error);
                    }
                    closing
                }
            };
        }
        Ok(())
    }

    /// Returns the marker that ends the unit, if any.
    fn read_bundle_entry(
        &mut self,
        request: ReadRequest<'_>,
        lines: &mut Lines,
        spec: TargetSpec,
        consumer: C,
    ) -> Option<BundleMarker> {
        let mut unit = Unit { resolver: Resolver::with_formula_retention(request.keeps_formulas), ..Unit::default() };
        unit.sources.add_source(request.source.clone());
        unit.predefine(request.options);
        unit.apply_target(spec);
        let (mut context, no_assumptions) = (Context::new(request.options, unit), LayoutAssumptions::default());
        if let Some(LayoutRequest { assumptions, is_final }) = request.layout {
            let assumptions = assumptions.get(self.parts.len()).unwrap_or(&no_assumptions);
            context.assumptions = Some(Box::new(AssumptionTracker::new(assumptions, is_final)));
        }
        let mut reader = Reader::new(request, context, consumer);
        reader.read_lines(lines, true);
        let marker = (reader.context.exit == Some(Exit::Marker))
            .then(|| BundleMarker::parse(&reader.marker).unwrap_or(BundleMarker::End));
        match reader.finish() {
            Ok(part) => self.parts.push(part),
            Err(other) => self.skipped_targets.push(other),
        }
        marker
    }
}
