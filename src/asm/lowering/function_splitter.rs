//! Assigns instructions to functions, and passes each finished body to the analysis.
//!
//! A function reaches from its label to the next function label or `.size` in its section. A later line, such as its
//! descriptor, can show that a label started a function; the text is then read again with [`KnownFunctions`].

use foldhash::HashMap;
use smallvec::SmallVec;

use super::body_builder::BodyBuilder;
use super::body_pool::{BodyPool, swap_instruction_buffers};
use super::references::{intern_references, resolve_references};
use crate::diagnostic::InputLimit;
use crate::ir::{Body, BodyId, Code, FunctionId, Functions, InlineName, Inst, Module};
use crate::parallel::{self, JobResult};
use crate::resolver::Origin;
use crate::target::Gpu;

/// Bodies are submitted in batches, because waking a thread costs as much as analyzing a short function.
const BATCH_BYTES: usize = 32 << 10;
/// A larger batch is not queued, which bounds the memory of the queue.
const MAX_QUEUED_BYTES: usize = 4 << 20;

type NameFilter<'a> = &'a dyn Fn(&[u8]) -> bool;

/// The caller's analysis of each function.
#[derive(Clone, Copy)]
pub(crate) struct BodyAnalyzer<'a> {
    /// May run on any thread.
    pub analyze: &'a (dyn Fn(&Body) -> Code + Sync),
    /// Chooses by name the bodies that get source sites and an exact kernel flag.
    pub select: Option<NameFilter<'a>>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct KnownFunction {
    pub is_defined: bool,
    pub is_kernel: bool,
    /// Its size in a binary, if that is certain.
    pub code_bytes: Option<u32>,
}

/// The function symbols of one unit, from an earlier pass or from a binary's symbol table.
#[derive(Default)]
pub(crate) struct KnownFunctions {
    pub by_name: HashMap<Box<[u8]>, KnownFunction>,
    /// Distinguishes the units of an offload bundle.
    pub gpu: Option<&'static Gpu>,
    /// Whether the unit has no function label, so that all instructions of a section form one body.
    pub is_bare_listing: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::asm) enum LabelKind {
    Function,
    /// A non-local label in a code section, which may turn out to be a function's.
    Global,
    Local,
    Numbered,
}

pub(in crate::asm) struct AnalyzedBody {
    code: Box<Code>,
    is_kernel: bool,
    needs_resolver: bool,
}

type Submit<'a> = &'a dyn Fn(Vec<Box<OpenBody>>, bool) -> JobResult<Vec<AnalyzedBody>>;
type GlobalLabel = (InlineName, Origin);

/// The data of a body that outlives its instructions.
#[derive(Default)]
struct BodyRecord {
    selected_id: Option<BodyId>,
    /// The labels at its first address.
    entry_labels: SmallVec<[GlobalLabel; 1]>,
    inner_labels: Vec<GlobalLabel>,
    first_line: u32,
}

struct OpenBody {
    record: BodyRecord,
    builder: BodyBuilder,
}

pub(in crate::asm) struct FunctionSplitter<'a> {
    submit: Submit<'a>,
    pool: &'a BodyPool,
    /// Taken from `pool`.
    empty_bodies: Vec<Body>,
    select: Option<NameFilter<'a>>,
    known_units: &'a [KnownFunctions],
    /// The element of `known_units` for this unit.
    known: Option<&'a KnownFunctions>,
    /// By section.
    open_bodies: Vec<Option<Box<OpenBody>>>,
    current_section: usize,
    /// The total size of the open bodies of the other sections.
    suspended_bytes: usize,
    /// Whether the last statement that affects addresses was a label.
    is_at_label: bool,
    /// One for each finished body. The last `batch.len()` are not submitted yet.
    records: Vec<BodyRecord>,
    #[expect(clippy::vec_box, reason = "a body is large, and is already boxed")]
    batch: Vec<Box<OpenBody>>,
    batch_bytes: usize,
    results: Vec<JobResult<Vec<AnalyzedBody>>>,
}

impl FunctionSplitter<'_> {
    /// Calls `read` with a constructor of splitters that share the worker threads for `analyzer`.
    pub fn run<R>(
        analyzer: BodyAnalyzer<'_>,
        known_units: &[KnownFunctions],
        read: impl for<'a> FnOnce(&'a dyn Fn() -> FunctionSplitter<'a>) -> R,
    ) -> R {
        let (BodyAnalyzer { analyze, select }, pool) = (analyzer, &BodyPool::acquire());
        let analyze_body = |mut open: Box<OpenBody>| {
            // The remainder of a truncated function starts with operand state.
            let is_unparsed = open.builder.body.insts.is_empty() && !open.builder.body.operands.has_mode();
            if is_unparsed {
                swap_instruction_buffers(&mut open.builder.body);
            }
            let (body, needs_resolver) = open.builder.finish();
            let result = AnalyzedBody { code: analyze(&body).into(), is_kernel: body.is_kernel, needs_resolver };
            let mut body = body.recycle();
            if is_unparsed {
                swap_instruction_buffers(&mut body);
            }
            (result, body)
        };
        let analyze_batch = |batch: Vec<_>| {
            let (results, bodies) = batch.into_iter().map(analyze_body).unzip();
            pool.add_all(bodies);
            results
        };
        parallel::run_with_workers(analyze_batch, |submit| {
            read(&|| FunctionSplitter {
                submit,
                pool,
                empty_bodies: pool.take_all(),
                select,
                known_units,
                known: known_units.first(),
                open_bodies: Vec::new(),
                current_section: 0,
                suspended_bytes: 0,
                is_at_label: false,
                records: Vec::new(),
                batch: Vec::new(),
                batch_bytes: 0,
                results: Vec::new(),
            })
        })
    }

    pub fn set_gpu(&mut self, gpu: Option<&Gpu>) {
        self.known = self.known_units.iter().find(|unit| unit.gpu == gpu).or(self.known);
    }

    pub fn find_builder(&mut self, section: usize) -> Option<&mut BodyBuilder> {
        Some(&mut self.open_bodies.get_mut(section)?.as_mut()?.builder)
    }

    fn open_body(&mut self, section: usize) -> &mut OpenBody {
        if self.open_bodies.len() <= section {
            self.open_bodies.resize_with(section + 1, || None);
        }
        let mut create = || OpenBody {
            record: BodyRecord::default(),
            builder: BodyBuilder::new(self.empty_bodies.pop().unwrap_or_default(), self.select.is_some()),
        };
        self.open_bodies[section].get_or_insert_with(|| create().into())
    }

    /// Returns the builder for the next instruction of `section`.
    pub fn prepare_instruction(&mut self, section: usize) -> &mut BodyBuilder {
        self.is_at_label = false;
        self.enforce_size_limit(section);
        &mut self.open_body(section).builder
    }

    /// Makes `section` the current one, and bounds the memory of its body and of the bodies of other sections.
    pub fn enforce_size_limit(&mut self, section: usize) {
        let previous = std::mem::replace(&mut self.current_section, section);
        if previous != section {
            self.suspended_bytes = self.suspended_bytes.saturating_sub(self.count_open_bytes(section));
            if self.suspended_bytes + self.count_open_bytes(previous) > InputLimit::FUNCTION_BYTES {
                self.truncate_body(previous);
            }
            self.suspended_bytes += self.count_open_bytes(previous);
        }
        if self.find_builder(section).is_some_and(BodyBuilder::exceeds_limit) {
            self.truncate_body(section);
        }
    }

    fn count_open_bytes(&mut self, section: usize) -> usize {
        self.find_builder(section)
            .map_or(0, |builder| builder.count_bytes() + builder.next_inst().index() * size_of::<Inst>())
    }

    fn truncate_body(&mut self, section: usize) {
        let Some(Some(open)) = self.open_bodies.get_mut(section) else { return };
        let builder = open.builder.truncate();
        let continued = BodyRecord { entry_labels: open.record.entry_labels.clone(), ..BodyRecord::default() };
        let record = std::mem::replace(&mut open.record, continued);
        self.add_to_batch(OpenBody { record, builder }.into());
        self.submit_batch(&Functions::default());
    }

    /// Records that the next label need not have the address of the previous one.
    pub fn separate_labels(&mut self) {
        self.is_at_label = false;
    }

    pub fn add_label(&mut self, section: usize, name: &[u8], kind: LabelKind, origin: Origin, functions: &Functions) {
        self.enforce_size_limit(section);
        if matches!(kind, LabelKind::Function | LabelKind::Global) {
            let (known, select, is_at_label) =
                (self.known, self.select, std::mem::replace(&mut self.is_at_label, true));
            let find_known = |name: &[u8]| known?.by_name.get(name);
            let OpenBody { record, builder } = self.open_body(section);
            let is_function = kind == LabelKind::Function || find_known(name).is_some_and(|known| known.is_defined);
            // A label that is only referenced starts a function if no function contains it.
            let is_unowned = || record.entry_labels.iter().all(|(name, _)| find_known(name).is_none());
            let is_first = record.entry_labels.is_empty() && !builder.has_instructions;
            let is_bare_listing = known.is_some_and(|known| known.is_bare_listing);
            let is_entry =
                is_first || (!is_bare_listing && (is_function || (find_known(name).is_some() && is_unowned())));
            let Body { labels, has_inline_assembly, .. } = &builder.body;
            let shares_address = builder.next_inst() == 0
                && if is_first { !has_inline_assembly && (!is_function || labels.is_empty()) } else { is_at_label };
            if is_entry && !shares_address {
                self.end_body(section);
            }
            // The descriptors of the earlier kernels have usually been read by now.
            if is_entry && self.batch_bytes >= BATCH_BYTES {
                self.submit_batch(functions);
            }
            let OpenBody { record, builder } = self.open_body(section);
            if is_entry {
                let was_selected = builder.body.is_selected && !record.entry_labels.is_empty();
                builder.body.is_selected = was_selected || select.is_some_and(|select| select(name));
                record.entry_labels.push((name.into(), origin));
            } else {
                record.inner_labels.push((name.into(), origin));
                builder.has_register_operand = false;
            }
        }
        self.open_body(section).builder.add_label(name, kind == LabelKind::Numbered);
    }

    /// Handles `.size`. One that precedes all register operands after a label is a declaration, and ends nothing.
    pub fn end_function(&mut self, section: usize) {
        let is_bare_listing = self.known.is_some_and(|known| known.is_bare_listing);
        if !is_bare_listing && self.find_builder(section).is_some_and(|builder| builder.has_register_operand) {
            self.end_body(section);
        }
    }

    pub fn end_body(&mut self, section: usize) {
        self.enforce_size_limit(section);
        let open = self.open_bodies.get_mut(section).and_then(Option::take);
        if let Some(open) = open.filter(|open| open.builder.has_instructions || !open.record.entry_labels.is_empty()) {
            self.add_to_batch(open);
        }
    }

    fn add_to_batch(&mut self, mut open: Box<OpenBody>) {
        let (record, builder) = (std::mem::take(&mut open.record), &open.builder);
        let (Body { id, is_selected, .. }, first_line) = (&builder.body, builder.first_line);
        self.records.push(BodyRecord { selected_id: is_selected.then_some(*id), first_line, ..record });
        self.batch_bytes += builder.count_bytes() + size_of::<BodyBuilder>();
        self.batch.push(open);
    }

    fn submit_batch(&mut self, functions: &Functions) {
        for (builder, record) in
            self.batch.iter_mut().map(|open| &mut open.builder).rev().zip(self.records.iter().rev())
        {
            let infer_kernel_flag =
                |(name, _): &GlobalLabel| match self.known {
                    Some(known) => {
                        known.by_name.get(&name[..]).filter(|known| known.is_defined).map(|known| Some(known.is_kernel))
                    }
                    None => functions.find(name).map(|id| &functions[id]).filter(|function| function.is_defined).map(
                        |function| (function.is_kernel || function.comments.is_some()).then_some(function.is_kernel),
                    ),
                };
            // Instructions outside any function are analyzed as a kernel.
            builder.is_kernel = record.entry_labels.iter().filter_map(infer_kernel_flag).max().unwrap_or(Some(true));
        }
        let is_local = std::mem::take(&mut self.batch_bytes) > MAX_QUEUED_BYTES;
        let next_batch = Vec::with_capacity(self.batch.len());
        self.results.push((self.submit)(std::mem::replace(&mut self.batch, next_batch), is_local));
        if self.empty_bodies.len() < self.batch.capacity() {
            self.empty_bodies.append(&mut self.pool.take_all());
        }
    }

    /// Stores each function's code in `module`. With `infers_kernels`, the instructions determine the kernel flags.
    /// Returns false if the text must be read again with [`KnownFunctions`], and with all operands parsed eagerly.
    pub fn finish(mut self, module: &mut Module, infers_kernels: bool) -> bool {
        (0..self.open_bodies.len()).for_each(|section| self.end_body(section));
        self.submit_batch(&module.functions);
        self.pool.add_all(self.empty_bodies);
        let mut bodies: Vec<AnalyzedBody> = self.results.into_iter().filter_map(JobResult::wait).flatten().collect();
        let has_branches = intern_references(&mut module.functions, bodies.iter_mut().map(|body| &mut *body.code));
        let (mut is_final, mut label_owners) = (true, HashMap::default());
        for (record, body) in self.records.into_iter().zip(bodies) {
            let functions = &module.functions;
            let owner = record.entry_labels.iter().find_map(|(name, _)| functions.find(name));
            let may_start_function = |id: FunctionId| owner.is_none() || functions[id].is_defined;
            is_final &= !body.needs_resolver
                && !record.inner_labels.iter().filter_map(|(name, _)| functions.find(name)).any(may_start_function);
            if module.order.is_empty() && body.code.named.iter().any(|named| named.count > 0) {
                // The later parts of a selected listing need a pass that keeps them in one body.
                is_final &= module.selected_bodies.is_empty();
                record.name_bare_listing(module);
            }
            let Some(owner) = owner else { continue };
            let has_kernel_label = record.define_labels(module, owner, infers_kernels && body.is_kernel);
            is_final &= record.selected_id.is_none() || module.order.is_empty() || body.is_kernel == has_kernel_label;
            if has_branches {
                let labels = record.entry_labels.into_iter().chain(record.inner_labels);
                label_owners.extend(labels.map(|(name, _)| (name, owner)));
            }
            match &mut module.functions[owner].code {
                Some(earlier) => earlier.append(*body.code),
                empty => *empty = Some(body.code),
            }
        }
        module.order.retain(|&id| module.functions[id].is_defined);
        resolve_references(&mut module.functions, &label_owners);
        is_final
    }
}

impl BodyRecord {
    /// Names the bare listing of `module` after this body, unless an earlier body did.
    fn name_bare_listing(&self, module: &mut Module) {
        if module.bare_listing_name.is_none() {
            let unlabeled = || format!("<line {}>", self.first_line).into_bytes().into();
            let name: Box<[u8]> = self.entry_labels.first().map_or_else(unlabeled, |(name, _)| name[..].into());
            module.selected_bodies.extend(self.selected_id.map(|id| (name.clone(), id)));
            module.bare_listing_name = Some(name);
        }
    }

    /// Defines each label that names a function, as a function with the code of `owner` or as its alias. Returns true if
    /// one of them is a kernel.
    fn define_labels(&self, module: &mut Module, owner: FunctionId, is_inferred_kernel: bool) -> bool {
        let mut has_kernel_label = false;
        for (index, (name, origin)) in self.entry_labels.iter().chain(&self.inner_labels).enumerate() {
            let is_entry = index < self.entry_labels.len();
            let is_only_entry = is_entry && self.entry_labels.len() == 1;
            let Some(id) = is_only_entry.then_some(owner).or_else(|| module.functions.find(name)) else { continue };
            let function = &mut module.functions[id];
            // A local name such as `.Lf$local` is an alias, and any other name is a separate function.
            if id == owner || (is_entry && function.is_defined && (function.is_kernel || !name.starts_with(b".L"))) {
                (function.origin, function.is_defined) = (*origin, true);
                function.shares_code_with = Some(owner).filter(|_| id != owner);
                function.is_kernel |= is_inferred_kernel;
                has_kernel_label |= function.is_kernel;
                let selected_id = self.selected_id.filter(|_| !module.order.is_empty());
                module.selected_bodies.extend(selected_id.map(|id| (name[..].into(), id)));
            } else if is_entry || !function.is_defined {
                (function.alias_of, function.is_defined) = (Some(owner), false);
            }
        }
        has_kernel_label
    }
}
