//! Analyzes the code objects of a binary through `llvm-objdump`, for GPUs that are newer than the instruction table.

use std::ops::Range;
use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

use super::analyzer::{Analyzer, ModuleRef, RequestedFunction};
use super::error::PressureError;
use super::objdump;
use crate::analysis::BodyScan;
use crate::asm::lowering::{BodyAnalyzer, KnownFunction, KnownFunctions, lower_disassembly};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::ir::{Body, Code, format_location};
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::object::{self, CodeObject, FunctionSymbol, for_each_code_object};
use crate::source::Source;
use crate::target::descriptor::Field;

/// The selected modules of one binary.
pub(super) struct Binary<'p> {
    source: &'p Source,
    /// An archive can have several members with one name.
    by_member: HashMap<&'p str, Vec<ModuleRef<'p>>>,
}

impl<'p> Binary<'p> {
    /// Returns `None` if the input of `modules` is text.
    pub fn new(modules: &[ModuleRef<'p>]) -> Option<Binary<'p>> {
        let context = Some(modules.first()?.context()).filter(|context| context.is_binary)?;
        let mut binary = Binary { source: &context.input.source, by_member: HashMap::default() };
        for &module in modules {
            binary.by_member.entry(module.module().member.as_deref().unwrap_or_default()).or_default().push(module);
        }
        Some(binary)
    }

    /// Calls `visit` with each code object that one of the modules was read from.
    fn map_code_objects<T: Send>(
        &self,
        visit: impl Fn(&CodeObject, ModuleRef<'p>, &[FunctionSymbol]) -> Result<T, ErrorKind> + Sync,
    ) -> Vec<object::MemberResult<Option<T>>> {
        let mut results = for_each_code_object(self.source, |object| {
            let Some(modules) = self.by_member.get(object.member()) else { return Ok(None) };
            let symbols = object.read_function_symbols()?;
            let names: HashSet<&[u8]> = symbols.iter().map(|symbol| &*symbol.name).collect();
            let is_from_object = |candidate: &&ModuleRef<'_>| {
                let module = candidate.module();
                module.target.gpu == object.target().gpu
                    && (modules.len() == 1 || module.order.iter().all(|&id| names.contains(module.functions.name(id))))
            };
            modules.iter().find(is_from_object).map(|&module| visit(object, module, &symbols)).transpose()
        });
        // The errors of other members were reported by the loader, or do not apply to the selection.
        results.retain(|result| self.by_member.contains_key(&*result.member));
        results
    }

    /// The modules of a binary have only its kernels, and this lists all functions.
    pub fn list_function_names(&self) -> Vec<Box<[u8]>> {
        let names =
            self.map_code_objects(|_, _, symbols| Ok(Vec::from_iter(symbols.iter().map(|symbol| symbol.name.clone()))));
        names.into_iter().filter_map(|names| names.result.ok()?).flatten().collect()
    }

    pub fn analyze(&self, analyzer: &Analyzer, symbol: Option<&str>) -> WithDiagnostics<Vec<RequestedFunction<'p>>> {
        let (programs, file) = (objdump::find_programs(analyzer.request.objdump.as_deref()), self.source.name());
        let (mut value, mut diagnostics) = (Vec::new(), Diagnostics::default());
        let results = self.map_code_objects(|object, module, symbols| {
            let mut requested_functions = analyzer.list_requested_functions(module, symbol);
            let mut names: HashSet<&[u8]> =
                module.module().order.iter().map(|&id| module.module().functions.name(id)).collect();
            let others = symbols
                .iter()
                .filter(|other| names.insert(&other.name) && analyzer.is_requested(&other.name, symbol, false, true));
            requested_functions.extend(others.map(|other| RequestedFunction {
                module,
                id: None,
                name: other.name.to_vec().into(),
                body: None,
            }));
            analyze_code_object(analyzer, &programs, object, symbols, &mut requested_functions)
                .map(|()| requested_functions)
        });
        for object::MemberResult { member, result, .. } in results {
            match result {
                Ok(requested_functions) => value.extend(requested_functions.into_iter().flatten()),
                Err(error) if error.downcast_ref() == Some(&PressureError::NoObjdump) => {
                    diagnostics.push(Diagnostic::in_file(file, error));
                    break;
                }
                Err(error) => diagnostics.push(Diagnostic::in_file(&format_location(file, 0, Some(&member)), error)),
            }
        }
        WithDiagnostics { value, diagnostics }
    }
}

/// Sets the body of each of `requested_functions`, which belong to one module.
fn analyze_code_object(
    analyzer: &Analyzer,
    programs: &[PathBuf],
    object: &CodeObject,
    symbols: &[FunctionSymbol],
    requested_functions: &mut [RequestedFunction<'_>],
) -> Result<(), ErrorKind> {
    let Some(first) = requested_functions.first() else { return Ok(()) };
    let (module, source, checksums) =
        (first.module.module(), &first.module.context().input.source, object.read_source_checksums()?);
    // The disassembler prints any one of the symbols at an address, so each name maps to a representative. A kernel takes
    // precedence, because its control flow differs from that of other functions.
    let (mut by_address, mut representatives) = (HashMap::default(), HashMap::default());
    let (kernels, others): (Vec<_>, Vec<_>) =
        symbols.iter().partition(|symbol| module.functions.find(&symbol.name).is_some());
    for FunctionSymbol { name, address, code_offset } in kernels.into_iter().chain(others) {
        let representative =
            address.or(*code_offset).map_or(&**name, |address| *by_address.entry(address).or_insert(&**name));
        representatives.entry(&**name).or_insert(representative);
    }
    let get_representative =
        |name: &[u8]| representatives.get(name).map_or_else(|| name.to_vec(), |name| name.to_vec());
    let describe = |name: &[u8]| {
        let kernel = module.functions.find(&get_representative(name)).map(|id| &module.functions[id]);
        // A `.size` in hand-written code may be wrong.
        let code_bytes = kernel.filter(|_| module.producer.is_compiler).and_then(|kernel| kernel.code_bytes);
        (
            name.into(),
            KnownFunction { is_defined: true, is_kernel: kernel.is_some_and(|kernel| kernel.is_kernel), code_bytes },
        )
    };
    let kernel_names = module.order.iter().map(|&id| module.functions.name(id));
    let by_name = kernel_names.chain(representatives.keys().copied()).map(describe).collect();
    let known = KnownFunctions { by_name, ..KnownFunctions::default() };
    let requested: HashSet<Vec<u8>> =
        requested_functions.iter().map(|requested| get_representative(&requested.name)).collect();
    let select = |name: &[u8]| requested.contains(&get_representative(name));
    let descriptor = first.id.or(module.order.first().copied()).and_then(|id| module.functions[id].descriptor.as_ref());
    let is_wave64 = descriptor.and_then(|descriptor| descriptor.known_value(Field::WavefrontSize32)) == Some(0)
        && module.target.gpu.is_some_and(|gpu| gpu.major() >= 10 && !gpu.is_gfx125x());
    let text = objdump::disassemble(
        programs,
        object,
        &find_address_range(symbols, select).unwrap_or(0..u64::MAX),
        is_wave64,
        source.name(),
    )?;
    let analyze = |body: &Body| {
        if body.is_selected {
            analyzer.analyze(source, &BodyScan::new(body, true), &checksums, true);
        }
        Code::default()
    };
    let body_analyzer = BodyAnalyzer { analyze: &analyze, select: Some(&select) };
    let source_table = object.read_source_table()?;
    let (modules, diagnostics) =
        lower_disassembly(&text, body_analyzer, Some(&known), &|address| source_table.find_caller(address));
    let bodies = modules.into_iter().flat_map(|module| module.selected_bodies).rev();
    let bodies: HashMap<_, _> = bodies.map(|(name, id)| (get_representative(&name), id)).collect();
    requested_functions
        .iter_mut()
        .for_each(|requested| requested.body = bodies.get(&get_representative(&requested.name)).copied());
    // A target id that this release does not know does not affect the instructions.
    let error = diagnostics.iter().find(|diagnostic| !matches!(diagnostic.kind, ErrorKind::Target(_)));
    error.map_or(Ok(()), |diagnostic| Err(diagnostic.kind.clone()))
}

/// Returns the range from the first selected function to the function after the last. Hand-written code may lack sizes.
fn find_address_range(symbols: &[FunctionSymbol], select: impl Fn(&[u8]) -> bool) -> Option<Range<u64>> {
    let selected = symbols.iter().filter(|symbol| select(&symbol.name));
    let addresses: Vec<u64> = selected.map(|symbol| symbol.address).collect::<Option<_>>()?;
    let (&first, &last) = addresses.iter().min().zip(addresses.iter().max())?;
    let next = symbols.iter().filter_map(|symbol| symbol.address).filter(|&address| address > last).min();
    Some(first..next.unwrap_or(u64::MAX))
}
