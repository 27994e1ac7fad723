//! Decodes the functions of a code object that a result needs, and adds their summaries to its module.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use ::object::LittleEndian as Le;
use ::object::elf;
use ::object::read::elf::SectionHeader;
use foldhash::{HashMap, HashSet};

use super::checksum::crc32;
use super::code_map::{
    ABSOLUTE_64, CodeSymbol, RelocatedLiterals, SymbolTables, compute_address, format_relocation, get_file_range,
    is_code,
};
use super::error::Result;
use super::lowering::FunctionCode;
use super::source_table::SourceTable;
use super::symbols::ElfSection;
use super::window::{BlockCache, Reader};
use crate::asm::lowering::{BodyAnalyzer, intern_references, resolve_references};
use crate::ir::{
    AddressTarget, BinaryContext, Body, Code, FunctionId, Linkage, Module, SourceChecksums, UndecodableWord,
    hash_number,
};
use crate::isa::{Decoder, count_padding_bytes};
use crate::names::strip_build_hash;
use crate::target::Gpu;
use crate::target::descriptor::Field;
use crate::text::text_of;

/// Precedes the address in the name of a function without a symbol.
const UNNAMED_PREFIX: &str = "<function at ";

/// Hashes the `name` of a callee or, without a symbol, its `index` among the callees, since an edit of a kernel
/// moves addresses.
fn hash_callee(name: &[u8], index: i64) -> u32 {
    let name = text_of(name);
    if name.starts_with(UNNAMED_PREFIX) { hash_number(index) } else { crc32(strip_build_hash(&name).as_bytes()) }
}

/// Which functions to decode, besides those that the reported values need.
#[derive(Clone, Copy)]
pub(crate) struct DecodeRequest<'a> {
    /// The functions that it selects are decoded.
    pub analyzer: BodyAnalyzer<'a>,
    pub includes_kernels: bool,
    pub includes_other_functions: bool,
}

/// The code at one file offset, which may have several names.
struct CodeRange<'t> {
    /// Kernels come first.
    names: Vec<(Cow<'t, [u8]>, Linkage)>,
    section: usize,
    range: Range<u64>,
    is_kernel: bool,
}

pub(super) struct FunctionReader<'r> {
    pub gpu: &'static Gpu,
    pub sections: &'r [ElfSection],
    pub reader: &'r mut Reader,
    pub is_relocatable: bool,
    /// The addresses of the global offset table.
    pub got: Range<u64>,
    pub request: DecodeRequest<'r>,
    /// The kernels whose reported values need their instructions.
    pub required_kernels: &'r HashSet<FunctionId>,
    pub source_table: SourceTable,
    pub checksums: Arc<SourceChecksums>,
}

/// The state that the functions of one code object share.
#[derive(Default)]
struct SharedState {
    cache: BlockCache,
    body: Body,
    contexts: HashMap<usize, Arc<BinaryContext>>,
    literals: RelocatedLiterals,
}

impl FunctionReader<'_> {
    pub fn add_functions(mut self, module: &mut Module) -> Result<()> {
        let tables = SymbolTables::read(self.reader, self.sections)?;
        let mut ranges = self.group_symbols(tables.list_functions(self.sections), module);
        let mut state = SharedState::default();
        let is_selected = |range: &CodeRange<'_>| {
            self.request.analyzer.select.is_some_and(|select| range.names.iter().any(|(name, _)| select(name)))
        };
        let has_selected_function = ranges.iter().any(|range| !range.is_kernel && is_selected(range));
        let is_needed = Vec::from_iter(ranges.iter().map(|range| {
            range.is_kernel && (self.request.includes_kernels || is_selected(range) || self.is_required(range, module))
        }));
        if module.producer.is_compiler {
            self.add_unnamed_functions(&mut ranges, module, &mut state)?;
        }
        let address_taken = self.read_references(&tables, &ranges, module, &mut state)?;
        for (range, _) in ranges.iter().zip(&is_needed).filter(|(_, is_needed)| **is_needed) {
            self.add_function(range, module, &mut state)?;
        }
        let has_call = |code: &Code| code.indirect_call.is_some() || !code.references.is_empty();
        let has_calls = module.functions.iter().any(|(_, function)| function.code.as_deref().is_some_and(has_call));
        if has_calls || has_selected_function || self.request.includes_other_functions {
            for (range, index) in ranges.iter().filter(|range| !range.is_kernel).zip(1..) {
                self.add_function(range, module, &mut state)?;
                let name = &range.names[0].0;
                let id = module.functions.intern(name);
                module.functions[id].code.iter_mut().for_each(|code| code.callee_hash = hash_callee(name, index));
            }
            for id in address_taken.iter().filter_map(|name| module.functions.find(name)).collect::<Vec<_>>() {
                module.functions[id].is_address_taken = true;
            }
        }
        // Any kernel can take the address of a function that another calls through a pointer.
        let has_indirect_call = |code: &Code| code.indirect_call.is_some();
        if module.functions.iter().any(|(_, function)| function.code.as_deref().is_some_and(has_indirect_call)) {
            for (range, _) in ranges.iter().zip(is_needed).filter(|(range, is_needed)| range.is_kernel && !is_needed) {
                self.add_function(range, module, &mut state)?;
            }
        }
        let mut codes = Vec::from_iter(module.functions.iter_mut().map(|function| function.code.take()));
        intern_references(&mut module.functions, codes.iter_mut().flatten().map(|code| &mut **code));
        module.functions.iter_mut().zip(codes).for_each(|(function, code)| function.code = code);
        resolve_references(&mut module.functions, &HashMap::default());
        Ok(())
    }

    fn is_required(&self, code: &CodeRange<'_>, module: &Module) -> bool {
        let mut ids = code.names.iter().filter_map(|(name, _)| module.functions.find(name));
        ids.any(|id| self.required_kernels.contains(&id))
    }

    /// A function ends at the next one. Only a compiler's sizes are trusted, since a hand-written `.size` may be wrong.
    fn group_symbols<'t>(&self, symbols: Vec<CodeSymbol<'t>>, module: &Module) -> Vec<CodeRange<'t>> {
        let is_kernel = |name: &[u8]| module.functions.find(name).is_some();
        let groups = Vec::from_iter(symbols.chunk_by(|left, right| left.range.start == right.range.start));
        let to_range = |(index, group): (usize, &&[CodeSymbol<'t>])| {
            let CodeSymbol { section, range: Range { start, .. }, .. } = group[0];
            let next_start = groups.get(index + 1).map_or(u64::MAX, |next| next[0].range.start);
            let sized_end = group
                .iter()
                .map(|symbol| symbol.range.end)
                .max()
                .filter(|&end| module.producer.is_compiler && end > start);
            let end = sized_end.unwrap_or(u64::MAX).min(next_start).min(get_file_range(&self.sections[section]).end);
            let mut names = Vec::from_iter(group.iter().map(|symbol| (Cow::Borrowed(symbol.name), symbol.linkage)));
            names.sort_by_key(|(name, _)| !is_kernel(name));
            CodeRange { is_kernel: is_kernel(&names[0].0), names, section, range: start..end }
        };
        groups.iter().enumerate().map(to_range).collect()
    }

    /// Stripping removes the symbols of local functions. Appends a function, named by its address, for each run of
    /// instructions between the remaining symbols.
    fn add_unnamed_functions(
        &mut self,
        ranges: &mut Vec<CodeRange<'_>>,
        module: &Module,
        state: &mut SharedState,
    ) -> Result<()> {
        if self.sections.iter().any(|section| section.sh_type(Le) == elf::SHT_SYMTAB) {
            return Ok(());
        }
        let Some(decoder) = self.create_decoder(module, None) else { return Ok(()) };
        let (mut unnamed, context) = (Vec::new(), Arc::default());
        let mut sections = Vec::from_iter(self.sections.iter().enumerate().filter(|(_, section)| is_code(section)));
        sections.sort_by_key(|(_, section)| get_file_range(section).start);
        let (mut position, mut named) = (0, ranges.iter().map(|code| code.range.clone()).peekable());
        for (section, header) in sections {
            let Range { start, end } = get_file_range(header);
            position = position.max(start);
            while position < end {
                let next = named.next_if(|next| next.start < end).unwrap_or(end..end);
                let bytes = state.cache.get(self.reader, position..next.start.max(position), "the code section")?;
                let address = compute_address(header, position);
                let gap = FunctionCode {
                    bytes,
                    address,
                    file_offset: position,
                    decoder,
                    context: &context,
                    literals: &state.literals,
                };
                let mut offset = count_padding_bytes(bytes);
                while offset + 4 <= bytes.len() {
                    state.body = std::mem::take(&mut state.body).recycle();
                    let (start, size) = (position + offset as u64, gap.lower(&mut state.body, offset, true).byte_count);
                    let name = format!("{UNNAMED_PREFIX}{:#x}>", compute_address(header, start)).into_bytes();
                    unnamed.push(CodeRange {
                        names: vec![(name.into(), Linkage::Local)],
                        section,
                        range: start..start + size as u64,
                        is_kernel: false,
                    });
                    offset += size;
                }
                position = position.max(next.end).max(next.start);
            }
        }
        ranges.append(&mut unnamed);
        Ok(())
    }

    /// Fills in the addresses and relocations by which instructions refer to functions. Returns the functions whose
    /// addresses are in data.
    fn read_references(
        &mut self,
        tables: &SymbolTables,
        ranges: &[CodeRange<'_>],
        module: &Module,
        state: &mut SharedState,
    ) -> Result<Vec<Vec<u8>>> {
        let mut by_offset = Vec::from_iter(ranges.iter());
        by_offset.sort_by_key(|code| code.range.start);
        let find_function = |offset: u64| {
            let code = by_offset[by_offset.partition_point(|code| code.range.start <= offset).checked_sub(1)?];
            code.range.contains(&offset).then(|| (&*code.names[0].0, code.range.start))
        };
        // A relocatable object has an address space for each section.
        let get_space = |section: usize| if self.is_relocatable { section } else { 0 };
        let mut targets = HashMap::<usize, HashMap<u64, AddressTarget>>::default();
        for code in ranges.iter().filter(|code| !code.is_kernel) {
            let (address, name) = (compute_address(&self.sections[code.section], code.range.start), &code.names[0].0);
            targets
                .entry(get_space(code.section))
                .or_default()
                .insert(address, AddressTarget { name: name[..].into(), is_got_slot: false });
        }
        let mut address_taken = Vec::new();
        let is_loaded = |section: &ElfSection| section.sh_flags(Le).contains(elf::SHF_ALLOC);
        let mut remaining_bytes = self.reader.len();
        for section in self.sections.iter().filter(|section| section.sh_type(Le) == elf::SHT_RELA) {
            let patched = self.sections.get(section.sh_info(Le) as usize).filter(|_| self.is_relocatable);
            // Sections can overlap, which must not make the work quadratic.
            let Some(remaining) = remaining_bytes.checked_sub(section.sh_size(Le)) else { break };
            remaining_bytes = remaining;
            if !is_loaded(patched.unwrap_or(section)) {
                continue;
            }
            for relocation in tables.read_relocations(self.reader, self.sections, section)? {
                let function = relocation.code_offset.and_then(find_function).map(|(name, _)| name);
                if let Some(patched) = patched.filter(|patched| is_code(patched)) {
                    let position = get_file_range(patched).start.wrapping_add(relocation.offset);
                    state.literals.extend(format_relocation(&relocation, find_function).map(|text| (position, text)));
                } else if let Some(name) = function.or(Some(relocation.name).filter(|name| !name.is_empty())) {
                    let target = AddressTarget { name: name.into(), is_got_slot: true };
                    let is_got_slot = !self.is_relocatable && self.got.contains(&relocation.offset);
                    targets.entry(0).or_default().extend(is_got_slot.then_some((relocation.offset, target)));
                    let is_pointer = !is_got_slot && (relocation.kind == ABSOLUTE_64 || !self.is_relocatable);
                    address_taken.extend(is_pointer.then(|| name.to_vec()));
                }
            }
        }
        let mut by_space = HashMap::default();
        for code in ranges {
            let space = get_space(code.section);
            let create = || {
                let targets = targets.remove(&space).unwrap_or_default();
                Arc::new(BinaryContext {
                    targets,
                    checksums: Arc::clone(&self.checksums),
                    is_from_compiler: module.producer.is_compiler,
                })
            };
            state.contexts.insert(code.section, Arc::clone(by_space.entry(space).or_insert_with(create)));
        }
        Ok(address_taken)
    }

    /// A function other than a kernel has the wave size of the first kernel.
    fn create_decoder(&self, module: &Module, kernel: Option<FunctionId>) -> Option<Decoder> {
        let descriptor =
            kernel.or(module.order.first().copied()).and_then(|id| module.functions[id].descriptor.as_ref());
        let is_wave32 = descriptor.and_then(|descriptor| descriptor.known_value(Field::WavefrontSize32));
        Decoder::new(self.gpu, self.gpu.major() < 10 || (is_wave32 == Some(0) && !self.gpu.is_gfx125x()))
    }

    fn add_function(&mut self, code: &CodeRange<'_>, module: &mut Module, state: &mut SharedState) -> Result<()> {
        let owner = module.functions.intern(&code.names[0].0);
        let decoder = self.create_decoder(module, Some(owner).filter(|_| code.is_kernel));
        let (Some(decoder), Some(context)) = (decoder, state.contexts.get(&code.section)) else { return Ok(()) };
        let bytes = state.cache.get(self.reader, code.range.clone(), "a function's code")?;
        let (file_offset, literals) = (code.range.start, &state.literals);
        let address = compute_address(&self.sections[code.section], file_offset);
        let function_code = FunctionCode { bytes, address, file_offset, decoder, context, literals };
        let BodyAnalyzer { analyze, select } = self.request.analyzer;
        let is_selected = select.is_some_and(|select| code.names.iter().any(|(name, _)| select(name)));
        let is_optional = code.is_kernel && !self.request.includes_kernels && !self.is_required(code, module);
        let (mut offset, mut summary) = (0, None::<Code>);
        while offset + 4 <= bytes.len() {
            let body = &mut state.body;
            *body = Body {
                is_kernel: code.is_kernel,
                is_selected: is_selected && offset == 0,
                is_optional,
                ..std::mem::take(body).recycle()
            };
            body.layout.isa = crate::isa::Isa::find(self.gpu);
            let lowered = function_code.lower(body, offset, false);
            if body.is_selected {
                let address_offset = if self.is_relocatable { file_offset.wrapping_sub(address) } else { 0 };
                self.source_table.add_sites(body, address_offset);
            }
            let selected_names = code.names.iter().filter(|_| body.is_selected);
            module.selected_bodies.extend(selected_names.map(|(name, _)| (name[..].into(), body.id)));
            let undecodable =
                lowered.undecodable_word.map(|(address, word)| UndecodableWord { function: owner, address, word });
            module.undecodable_words.extend(undecodable);
            match &mut summary {
                Some(earlier) => earlier.append(analyze(body)),
                None => summary = Some(analyze(body)),
            }
            offset += lowered.byte_count;
        }
        match (&mut module.functions[owner].code, summary) {
            // Local functions of several translation units can have one name.
            (Some(earlier), Some(later)) if !code.is_kernel => earlier.append(later),
            (slot, summary) => *slot = summary.map(Box::new),
        }
        for (name, linkage) in &code.names {
            let id = module.functions.intern(name);
            let function = &mut module.functions[id];
            function.shares_code_with = Some(owner).filter(|_| id != owner);
            if !std::mem::replace(&mut function.is_defined, true) {
                (function.linkage, function.code_bytes) = (Some(*linkage), bytes.len().try_into().ok());
                module.order.push(id);
            }
        }
        Ok(())
    }
}
