//! Reading a source for its symbols.

use super::Options;
use super::builder::ModuleBuilder;
use super::fixed_point::{UnmatchedBindings, read_to_fixed_point};
use super::lowering::{BodyAnalyzer, FunctionSplitter};
use super::reader::{Consumer, PassResult, ReadRequest};
use super::unit::Unit;
use crate::diagnostic::{Diagnostics, ErrorKind};
use crate::ir::Code;
use crate::source::Source;
use crate::target::Target;

/// The result of reading a source.
#[derive(Clone, Debug, Default)]
pub struct Assembly {
    pub(crate) units: Vec<Unit>,
    /// Errors that belong to no unit.
    pub(super) diagnostics: Diagnostics,
}

impl Assembly {
    /// One unit, or one for each GPU of an offload bundle; none if the source cannot be read.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// The GPU name of each unit of an offload bundle, or its target ID if units share a GPU. `None` for a single unit.
    pub fn part_names(&self) -> Vec<Option<String>> {
        let targets = || self.units.iter().map(Unit::target);
        let name = |target: Target| match targets().flatten().filter(|other| other.gpu == target.gpu).count() {
            1 => target.gpu.name().to_owned(),
            _ => target.id(),
        };
        targets().map(|target| target.filter(|_| self.units.len() > 1).map(name)).collect()
    }

    /// The files that `.include` and `.incbin` name.
    pub fn included_paths(&self) -> impl Iterator<Item = &std::path::Path> {
        self.units.iter().flat_map(|unit| &unit.included_paths).map(|path| path.as_path())
    }

    /// All errors and warnings, with their lines quoted.
    pub fn diagnostics(&mut self) -> Diagnostics {
        let mut diagnostics = self.diagnostics.clone();
        self.units.iter_mut().for_each(|unit| diagnostics.append(unit.collect_diagnostics()));
        diagnostics
    }

    /// Replaces an offload bundle for several GPUs with an [`ErrorKind::SeveralGpus`] error.
    pub(crate) fn require_single_gpu(self) -> Assembly {
        if self.units.len() <= 1 {
            return self;
        }
        let gpus = self.units.iter().filter_map(|unit| Some(unit.target()?.id())).collect();
        Assembly { diagnostics: ErrorKind::SeveralGpus(gpus).into(), ..Assembly::default() }
    }

    pub(super) fn from_pass<C>((pass, unmatched): (PassResult<C>, UnmatchedBindings)) -> (Assembly, Vec<C>) {
        let (units, consumers) = pass.parts.into_iter().map(|part| (part.unit, part.consumer)).unzip();
        let mut assembly = Assembly { units, diagnostics: pass.diagnostics };
        unmatched.into_iter().for_each(|(_, error)| assembly.diagnostics.push(error));
        (assembly, consumers)
    }
}

/// Reads the symbols of `source`. For its kernels, see [`crate::kernel`].
pub fn read(source: &Source, options: &Options) -> Assembly {
    let mut assembly = read_symbols(source, options, false, |_, _| {});
    assembly.units.iter_mut().for_each(|unit| unit.resolver.resolve_all());
    assembly
}

/// `extend` may add definitions and errors after each pass.
pub(super) fn read_symbols(
    source: &Source,
    options: &Options,
    keeps_formulas: bool,
    extend: impl FnMut(Vec<&mut Unit>, &mut Diagnostics),
) -> Assembly {
    fn read_with<C: Consumer>(
        request: ReadRequest<'_>,
        consumer: impl Fn() -> C,
        mut extend: impl FnMut(Vec<&mut Unit>, &mut Diagnostics),
    ) -> Assembly {
        let extend = |pass: &mut PassResult<C>| {
            extend(pass.parts.iter_mut().map(|part| &mut part.unit).collect(), &mut pass.diagnostics);
        };
        Assembly::from_pass(read_to_fixed_point(request, consumer, extend)).0
    }
    let request = ReadRequest { keeps_formulas, ..ReadRequest::new(source, options) };
    if options.bindings.is_empty() {
        read_with(request, || (), extend)
    } else {
        // A bound name may be referenced only in a descriptor, a comment or an operand.
        let analyzer = BodyAnalyzer { analyze: &|_| Code::default(), select: None };
        FunctionSplitter::run(analyzer, &[], |create_splitter| {
            read_with(request, || ModuleBuilder::new(create_splitter(), true), extend)
        })
    }
}
