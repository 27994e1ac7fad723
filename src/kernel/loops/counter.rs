//! Counts the loops of a program's functions, while their input is loaded or by reading it again.

use std::sync::{Arc, Mutex, PoisonError};

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;

use super::body_loops::{BodyLoops, CountMode};
use super::line_profile::LineUsage;
use super::result::{KernelLoops, LoopCounts};
use crate::analysis::BodyScan;
use crate::ir::{BodyId, Interval, Module, SourceChecksums};
use crate::kernel::calls::FunctionRef;
use crate::kernel::options::Options;
use crate::kernel::program::{BodyVisitor, Image, ModuleContext};
use crate::names::{demangle, may_denote, strip_build_hash};
use crate::parallel;
use crate::source::Source;
use crate::text::text_of;

/// A function, or the bare listing of a module.
#[derive(Clone, Copy)]
pub(in crate::kernel) struct CodeRef<'p> {
    pub image: &'p Image,
    module_index: usize,
    function: Option<FunctionRef>,
    pub name: &'p [u8],
}

impl<'p> CodeRef<'p> {
    pub fn from_function(image: &'p Image, function: FunctionRef) -> CodeRef<'p> {
        CodeRef { image, module_index: function.module, function: Some(function), name: image.name(function) }
    }

    /// `None` for a file from a directory search, which may be a fragment for `.include`.
    pub(super) fn from_bare_listing(image: &'p Image, module_index: usize) -> Option<CodeRef<'p>> {
        let name = image.modules[module_index].bare_listing_name.as_deref()?;
        Some(CodeRef { image, module_index, function: None, name })
            .filter(|code| !code.context().input.may_be_host_code)
    }

    pub fn context(&self) -> &'p ModuleContext {
        &self.image.contexts[self.module_index]
    }

    pub fn module(&self) -> &'p Module {
        &self.image.modules[self.module_index]
    }

    /// The instructions of a binary are known only once it is decoded.
    pub fn may_have_instructions(&self) -> bool {
        self.context().is_binary || self.function.is_none_or(|id| self.image.function(id).instructions().is_some())
    }

    /// The size of the function's symbol in a binary.
    #[cfg(feature = "binaries")]
    pub fn get_binary_size(&self) -> Option<u32> {
        self.image.function(self.function?).code_bytes.filter(|&size| size > 0)
    }

    /// The loop overhead of each function that this one reaches, by symbol.
    pub fn list_callee_loop_overheads(&self) -> HashMap<&'p [u8], u32> {
        let (image, graph) = (self.image, &self.image.calls.graph);
        let mut reached = IndexSet::<_, RandomState>::from_iter(self.function.map(|function| graph.node(function)));
        let mut overheads = HashMap::default();
        for index in 0.. {
            let Some(&node) = reached.get_index(index) else { break };
            reached.extend(graph.callees(node));
            let find_overhead =
                |callee| Some((image.name(callee), image.function(callee).code.as_ref()?.loop_overhead));
            overheads.extend(graph.function(node).and_then(find_overhead));
        }
        overheads
    }

    /// The LDS bytes up to `address`, if that is in dynamic LDS.
    fn compute_addressed_lds(&self, address: u32) -> Option<i64> {
        let (image, function) = (self.image, self.function.filter(|&function| self.image.is_kernel(function))?);
        let resources = image.compute_reported_resources(function);
        image.is_past_static_lds(function, &resources, address).then_some(i64::from(address) + 1)
    }

    /// Whether a buffer access that resembles a stack access can be one.
    fn has_stack(&self) -> bool {
        self.function.is_none_or(|function| {
            let resources = self.image.compute_reported_resources(function);
            !self.image.is_kernel(function) || resources.scratch != Interval::ZERO
        })
    }
}

/// Why a function has no counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::kernel) enum CountError {
    NoInstructions,
    ExceedsSizeLimit,
}

/// The loops of one function.
#[derive(Clone)]
pub(in crate::kernel) struct CountedFunction<'p> {
    pub code: CodeRef<'p>,
    body: Arc<BodyLoops>,
}

pub(in crate::kernel) type CountResult<'p> = Result<CountedFunction<'p>, CountError>;

impl CountedFunction<'_> {
    pub fn to_kernel_loops(&self) -> KernelLoops {
        self.build_kernel_loops(true)
    }

    pub(super) fn build_kernel_loops(&self, lists_mnemonics: bool) -> KernelLoops {
        let CountedFunction { code, body } = self;
        let mode = CountMode { has_stack: code.has_stack(), lists_mnemonics };
        let (is_binary, name) = (code.context().is_binary, text_of(code.name));
        let in_loops = body.count_instructions(&body.mix.in_loops, mode);
        KernelLoops {
            demangled: demangle(&name),
            name: name.into_owned(),
            file: code.context().input.source.name().to_owned(),
            member: code.module().member.clone(),
            is_in_binary: is_binary,
            gpu: code.module().target.gpu.map(|gpu| gpu.name().to_owned()),
            target: code.module().target_id(),
            instructions: body.count_instructions(&body.mix.total, mode),
            loop_overhead: in_loops.counts.count_overhead(),
            in_loops,
            loops: body.list_loops(mode, is_binary),
            irreducible: body.list_irreducible_entries(is_binary),
            lower_bound: body.find_bound(is_binary),
            unknown_instructions: body.mix.unknown_mnemonics.to_vec(),
        }
    }

    pub fn to_loop_counts(&self) -> LoopCounts {
        let (body, has_stack) = (&self.body, self.code.has_stack());
        let mut callees = Vec::from_iter(body.callees.iter().map(|name| strip_build_hash(name).into_owned()));
        callees.sort_unstable();
        callees.dedup();
        LoopCounts {
            loop_count: body.mix.loops.len(),
            counts: body.count_classes(body.mix.total.counts.iter().copied(), has_stack),
            in_loops: body.count_instructions(&body.mix.in_loops, CountMode { has_stack, lists_mnemonics: true }),
            callees,
            is_lower_bound: body.mix.imprecision.is_some(),
            addressed_lds: body.max_lds_address.and_then(|address| self.code.compute_addressed_lds(address)),
        }
    }

    /// The checksums of a binary's source files.
    pub fn source_checksums(&self) -> Arc<SourceChecksums> {
        self.body.profile.as_ref().map(|profile| profile.checksums.clone()).unwrap_or_default()
    }

    /// Sorted by file and line. Empty without debug lines, and unless the function came from [`profile_functions`].
    pub fn list_line_usage(&self) -> Vec<LineUsage> {
        let has_stack = self.code.has_stack();
        let lines = self.body.profile.iter().flat_map(|profile| &profile.lines).map(|(location, record)| LineUsage {
            location: location.clone(),
            counts: self.body.count_classes(record.counts.iter().map(|(&key, &count)| (key, count)), has_stack),
            instruction_count: record.counts.values().sum(),
            loop_instruction_count: record.loop_instruction_count,
            live_registers: record.live_registers,
        });
        let mut lines = Vec::from_iter(lines);
        lines.sort_by_cached_key(|usage| (usage.location.file.clone(), usage.location.line));
        lines
    }
}

/// The value is `None` for a body that exceeds the size limit.
type LoopsByBody = HashMap<BodyId, Option<Arc<BodyLoops>>>;

/// The bodies to analyze.
#[derive(Debug)]
enum BodyFilter {
    /// Those that the options select, and that may have this name.
    Options(Box<Options>, Option<String>),
    Names(HashSet<Box<[u8]>>),
}

#[derive(Debug)]
pub(in crate::kernel) struct LoopCounter {
    filter: BodyFilter,
    profiles_lines: bool,
    results: Mutex<LoopsByBody>,
}

impl BodyVisitor for LoopCounter {
    fn select(&self, symbol: &[u8]) -> bool {
        match &self.filter {
            BodyFilter::Names(names) => names.contains(symbol),
            BodyFilter::Options(options, query) => {
                let name = text_of(symbol);
                query.as_ref().is_none_or(|query| may_denote(query, &name)) && options.is_symbol_selected(&name)
            }
        }
    }

    fn needs_register_counts(&self) -> bool {
        false
    }

    fn visit(&self, _: &Source, scan: &BodyScan<'_>) {
        let body = scan.body;
        let needs_kernel = matches!(&self.filter, BodyFilter::Options(options, None) if !options.functions);
        if (body.is_kernel || !needs_kernel) && (body.is_truncated || body.iter_machine_insts().next().is_some()) {
            let mut result = BodyLoops::compute(scan, self.profiles_lines);
            // Only a diff or a saved report, which selects functions by name, reads the address.
            if let (Some(result), Some(_), BodyFilter::Names(_)) = (&mut result, &body.binary, &self.filter) {
                result.max_lds_address = scan.find_max_lds_address();
            }
            let result = result.map(Arc::new);
            self.results.lock().unwrap_or_else(PoisonError::into_inner).insert(body.id, result);
        }
    }
}

impl LoopCounter {
    /// Creates the visitor for loading a program. `query` names one function.
    pub fn new(options: &Options, query: Option<&str>) -> LoopCounter {
        let filter = BodyFilter::Options(options.clone().into(), query.map(str::to_owned));
        LoopCounter { filter, profiles_lines: false, results: Mutex::default() }
    }

    /// Returns the loops of `code`, whose program was loaded with this visitor.
    pub fn find_loaded<'p>(&self, code: CodeRef<'p>) -> CountResult<'p> {
        self.find_body(code, code.context().selected_bodies.get(code.name))
    }

    fn find_body<'p>(&self, code: CodeRef<'p>, id: Option<&BodyId>) -> CountResult<'p> {
        let results = self.results.lock().unwrap_or_else(PoisonError::into_inner);
        let body = id.and_then(|id| results.get(id)).ok_or(CountError::NoInstructions)?;
        Ok(CountedFunction { code, body: body.clone().ok_or(CountError::ExceedsSizeLimit)? })
    }
}

/// Returns the loops of each of `functions`, which belong to one program. Each of their inputs is read once.
pub(in crate::kernel) fn count_functions<'p>(functions: &[CodeRef<'p>], options: &Options) -> Vec<CountResult<'p>> {
    read_functions(functions, options, false)
}

/// As [`count_functions`], with the usage of each source line.
pub(in crate::kernel) fn profile_functions<'p>(functions: &[CodeRef<'p>], options: &Options) -> Vec<CountResult<'p>> {
    read_functions(functions, options, true)
}

fn read_functions<'p>(functions: &[CodeRef<'p>], options: &Options, profiles_lines: bool) -> Vec<CountResult<'p>> {
    let mut sorted = Vec::from_iter(functions.iter().copied().enumerate());
    sorted.sort_by_key(|(_, code)| code.context().input_index);
    let inputs = Vec::from_iter(sorted.chunk_by(|(_, a), (_, b)| a.context().input_index == b.context().input_index));
    let results = parallel::map(&inputs, 1, |functions| {
        let filter = BodyFilter::Names(functions.iter().map(|(_, code)| code.name.into()).collect());
        let counter = LoopCounter { filter, profiles_lines, results: Mutex::default() };
        let bodies = functions[0].1.context().visit_bodies(options, &counter);
        let find_id = |code: CodeRef<'_>| bodies.get(code.context().index)?.get(code.name);
        Vec::from_iter(functions.iter().map(|&(index, code)| (index, counter.find_body(code, find_id(code)))))
    });
    let mut results = Vec::from_iter(results.into_iter().flatten());
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
