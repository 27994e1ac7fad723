//! Reads a code object into a module: the target from the ELF header, and kernels from notes, symbols and descriptors.

use std::io::{self, BufReader, Write};
use std::ops::Range;
use std::sync::Arc;

use ::object::elf::{self, FileHeader64, SectionHeader64};
use ::object::read::elf::{FileHeader, NoteIterator, SectionHeader};
use ::object::{LittleEndian as Le, ReadCache};
use foldhash::HashSet;
use gimli::{EndianSlice, Reader as _};

use super::checksum::{compute_callee_checksum, crc32};
use super::dwarf::read_debug_sections;
use super::error::{ObjectError, Result, create_corrupt_error, create_truncated_error};
use super::functions::{DecodeRequest, FunctionReader};
use super::lds_address::{find_max_lds_address, may_access_lds};
use super::metadata::{self, KernelMetadata};
use super::source_table::SourceTable;
use super::symbols::{
    DYNSYM_FIRST, KernelSymbols, SYMTAB_FIRST, SymbolIndex, SymbolTable, read_section, read_section_headers,
};
use super::window::{BlockCache, Reader, Window};
use crate::ir::{Allocas, Code, Descriptor, Function, Module, Quantity, SourceLocation, Stage, hash_number};
use crate::isa::Decoder;
use crate::resolver::Origin;
use crate::source::Source;
use crate::target::descriptor::Field;
use crate::target::{Agprs, Features, Gpu, Os, TargetSpec};
use crate::text::truncate_for_message;

const METADATA_NOTE: u32 = 32;
/// In a larger file, decoding each kernel that has LDS would make a report ten times as slow.
const MAX_EXHAUSTIVE_FILE_BYTES: u64 = 4 << 20;

pub(crate) struct FunctionSymbol {
    pub name: Box<[u8]>,
    /// `None` in a relocatable object, and for an untyped label.
    pub address: Option<u64>,
    /// The file offset of the code; `None` if the symbol's size is 0.
    pub code_offset: Option<u64>,
}

pub(crate) struct CodeObject {
    window: Window,
    member: String,
    stage: Stage,
    version: i64,
    gpu: &'static Gpu,
    features: Features,
}

impl CodeObject {
    /// Reads only the ELF header. `container` is the stage of the enclosing file, if there is one.
    pub(super) fn open(window: Window, member: &str, container: Option<Stage>) -> Result<CodeObject> {
        const RELOCATABLE: u64 = 1;
        let mut reader = window.open()?;
        let [abi, abi_version, _, elf_type] = reader.read_integers_at(7, [1, 1, 7, 2], "the ELF header")?;
        let version = match (abi, abi_version) {
            (64, 0) => return Err(ObjectError::CodeObjectV2.into()),
            (64, 1..=4) => abi_version as i64 + 2,
            (64, _) => {
                return Err(ObjectError::NewerFormat { format: "code object", version: abi_version as u32 + 2 }.into());
            }
            (65, _) => return Err(ObjectError::OtherAbi("amdpal").into()),
            (66, _) => return Err(ObjectError::OtherAbi("mesa3d").into()),
            _ => return Err(ObjectError::OtherAbi("no runtime").into()),
        };
        let [number, flags] = reader.read_integers_at(48, [1, 1], "the ELF header")?;
        let gpu = Gpu::from_elf_number(number as u8).ok_or(ObjectError::UnknownGpu(number as u8))?;
        // Version 3 has one bit per feature. Later versions have two, for unsupported, any, off and on.
        let decode_feature = |index: u64| match version {
            3 => (flags >> index & 1 == 1).then_some(true),
            _ => (flags >> (2 * index) & 2 != 0).then_some(flags >> (2 * index) & 1 == 1),
        };
        let sramecc = decode_feature(1).filter(|_| version > 3);
        let features = Features { xnack: decode_feature(0), sramecc, ..Features::default() };
        let stage = container.unwrap_or(if elf_type == RELOCATABLE { Stage::Relocatable } else { Stage::CodeObject });
        Ok(CodeObject { window, member: member.to_owned(), stage, version, gpu, features })
    }

    pub fn target(&self) -> TargetSpec {
        TargetSpec { gpu: Some(self.gpu), os: Some(Os::Hsa), features: self.features }
    }

    /// The path of the code object within its container; empty for a top-level file.
    pub fn member(&self) -> &str {
        &self.member
    }

    pub fn copy_to(&self, out: &mut impl Write) -> Result<()> {
        io::copy(&mut BufReader::with_capacity(1 << 16, self.window.open()?), out)?;
        Ok(())
    }

    /// Returns the symbols of kernels and other functions.
    pub fn read_function_symbols(&self) -> Result<Vec<FunctionSymbol>> {
        let file = &ReadCache::new(self.window.open()?);
        let header = FileHeader64::<Le>::parse(file).map_err(create_corrupt_error)?;
        let sections = header.section_headers(Le, file).map_err(create_corrupt_error)?;
        let table = SymbolTable::read(SYMTAB_FIRST, &mut self.window.open()?, sections)?;
        let to_symbol = |(name, symbols): (&[u8], KernelSymbols)| FunctionSymbol {
            name: name.into(),
            address: symbols.address.filter(|_| header.e_type(Le) != elf::ET_REL),
            code_offset: symbols.code.map(|code| code.start),
        };
        Ok(table.index_by_name(sections)?.into_iter().map(to_symbol).collect())
    }

    /// Calls `visit` with a section lookup by name. In a relocatable object, code addresses are file offsets.
    pub fn with_debug_sections<T>(
        &self,
        visit: impl for<'d> FnOnce(&'d dyn Fn(&str) -> Option<&'d [u8]>) -> T,
    ) -> Result<T> {
        let file = &ReadCache::new(self.window.open()?);
        let header = FileHeader64::<Le>::parse(file).map_err(create_corrupt_error)?;
        let sections = header.sections(Le, file).ok();
        let relocated = match &sections {
            Some(sections) if header.e_type(Le) == elf::ET_REL => {
                read_debug_sections(&mut self.window.open()?, sections)?
            }
            _ => Vec::new(),
        };
        let section = |name: &str| {
            let (index, section) = sections.as_ref()?.section_by_name(Le, name.as_bytes())?;
            let relocated = relocated.iter().find(|(relocated, _)| *relocated == index.0);
            relocated.map(|(_, bytes)| &bytes[..]).or_else(|| section.data(Le, file).ok())
        };
        Ok(visit(&section))
    }

    pub fn read_source_table(&self) -> Result<SourceTable> {
        self.with_debug_sections(|find_section| SourceTable::read(find_section, true))
    }

    pub fn read_source_checksums(&self) -> Result<crate::ir::SourceChecksums> {
        let file = &ReadCache::new(self.window.open()?);
        let sections = FileHeader64::<Le>::parse(file).and_then(|header| header.sections(Le, file)).ok();
        let section = |name: &str| sections.as_ref()?.section_by_name(Le, name.as_bytes())?.1.data(Le, file).ok();
        Ok(super::dwarf::read_source_checksums(section))
    }

    /// Returns the first source line of each function that has DWARF line information.
    pub fn read_source_lines(&self) -> Result<Vec<(Box<[u8]>, SourceLocation)>> {
        let table = self.with_debug_sections(|find_section| SourceTable::read(find_section, false))?;
        let locate =
            |symbol: FunctionSymbol| Some((symbol.name, table.find_function_line(symbol.address?)?.to_location()));
        Ok(self.read_function_symbols()?.into_iter().filter_map(locate).collect())
    }

    /// `source` is the file that contains the code object.
    pub fn read_module(&self, source: &Source, request: DecodeRequest<'_>) -> Result<Module> {
        let file = &ReadCache::new(self.window.open()?);
        let header = FileHeader64::<Le>::parse(file).map_err(create_corrupt_error)?;
        let sections = read_section_headers(header, file, self.window.len())?;
        if sections.is_empty() {
            return Err(create_corrupt_error("the code object has no section header table"));
        }
        let mut reader = self.window.open()?;
        let notes = self.read_notes(&mut reader, sections)?;
        let table = SymbolTable::read(DYNSYM_FIRST, &mut reader, sections)?;
        let mut entries = Vec::new();
        for bytes in &notes {
            for note in NoteIterator::<FileHeader64<Le>>::new(Le, 4, bytes).map_err(create_corrupt_error)? {
                let note = note.map_err(create_corrupt_error)?;
                if note.name() == b"AMDGPU" && note.n_type(Le).0 == METADATA_NOTE {
                    metadata::parse_note(note.desc(), &mut entries)?;
                }
            }
        }

        let mut module = Module { target: self.target(), stage: self.stage, ..Module::default() };
        module.member = Some(self.member.clone()).filter(|member| !member.is_empty());
        module.producer.code_object_version = Some(self.version);
        module.producer.is_compiler = entries.iter().any(|entry| entry.values.contains_key(Quantity::VgprSpills));
        module.producer.is_hip = table.has_hip_unit_symbol();
        module.hip_unit_ids = table.find_hip_unit_ids();
        module.sources.add_source(source.clone());
        let static_table;
        let mut symbols = table.index_by_name(sections)?;
        // The descriptor of a kernel with internal linkage is a local symbol, which only `.symtab` has.
        let lacks_descriptor =
            |entry: &KernelMetadata<'_>| !symbols.get(entry.name).is_some_and(KernelSymbols::is_kernel);
        if entries.iter().any(lacks_descriptor) || !symbols.values().any(KernelSymbols::is_kernel) {
            static_table = SymbolTable::read(SYMTAB_FIRST, &mut reader, sections)?;
            for (name, kernel) in static_table.index_by_name(sections)? {
                if kernel.is_kernel() && !symbols.get(name).is_some_and(KernelSymbols::is_kernel) {
                    symbols.insert(name, kernel);
                }
            }
        }
        let mut kernel_reader = KernelReader {
            object: self,
            reader,
            descriptors: BlockCache::default(),
            code_cache: BlockCache::default(),
            scan_budget: self.window.len(),
            decodes_lds_kernels: Window::from_source(source.clone())?.len() <= MAX_EXHAUSTIVE_FILE_BYTES,
        };
        let mut required_kernels = HashSet::default();
        module.functions.reserve(entries.len());
        let with_metadata = entries.into_iter().map(|entry| (entry.name, Some(entry)));
        let without_metadata = symbols.iter().filter(|(_, symbols)| symbols.is_kernel()).map(|(&name, _)| (name, None));
        for (name, entry) in with_metadata.chain(without_metadata) {
            let id = module.functions.intern(name);
            if !module.functions[id].is_defined {
                let symbols = symbols.get(name).cloned().unwrap_or_default();
                if symbols.is_out_of_bounds {
                    let name = truncate_for_message(name);
                    return Err(create_corrupt_error(format!("the descriptor of `{name}` is outside its section")));
                }
                let kernel = kernel_reader.read_kernel(&symbols, entry)?;
                let is_required = kernel.code.is_some() || !module.producer.is_compiler;
                module.functions[id] = kernel;
                required_kernels.extend(is_required.then_some(id));
                module.order.push(id);
            }
        }
        let mut reader = kernel_reader.reader;
        let is_relocatable = header.e_type(Le) == elf::ET_REL;
        let select = |name: &&[u8]| request.analyzer.select.is_some_and(|select| select(name));
        let has_selection =
            request.analyzer.select.is_some() && (symbols.keys().any(select) || self.has_selected_symbol(select)?);
        let is_requested = has_selection || request.includes_kernels || request.includes_other_functions;
        module.is_decodable = Decoder::supports(self.gpu);
        module.has_decoded_kernels = request.includes_kernels || !module.is_decodable;
        if module.is_decodable && (is_requested || !required_kernels.is_empty()) {
            let got =
                header.sections(Le, file).ok().and_then(|table| table.section_by_name(Le, b".got").map(|(_, got)| got));
            let got = got.map_or(0..0, |got| got.sh_addr(Le)..got.sh_addr(Le).saturating_add(got.sh_size(Le)));
            let (source_table, checksums) = match has_selection {
                true => (self.read_source_table()?, Arc::new(self.read_source_checksums()?)),
                false => Default::default(),
            };
            let (gpu, reader, required_kernels) = (self.gpu, &mut reader, &required_kernels);
            FunctionReader {
                gpu,
                sections,
                reader,
                is_relocatable,
                got,
                request,
                required_kernels,
                source_table,
                checksums,
            }
            .add_functions(&mut module)?;
        }
        let may_call = |code: &Code| code.indirect_call.is_some() || !code.calls.is_empty();
        if module.functions.iter().any(|(_, function)| function.code.as_deref().is_some_and(may_call)) {
            let kernel_ranges = symbols.values().filter(|symbol| symbol.descriptor.is_some());
            let kernel_ranges = kernel_ranges.filter_map(|symbol| symbol.code.clone()).collect();
            module.callee_checksum = Some(compute_callee_checksum(&mut reader, sections, kernel_ranges)?);
            module.callee_frame_checksum = self.compute_callee_frame_checksum(sections, &symbols)?;
        }
        if is_relocatable {
            module.undefined_symbols = table.list_undefined_names().map(Box::from).collect();
            let functions = symbols.iter().filter(|(_, symbol)| symbol.descriptor.is_none());
            module.undecoded_functions = functions.map(|(&name, _)| name.into()).collect();
        }
        Ok(module)
    }

    /// Whether `select` accepts a function that only `.symtab` lists.
    fn has_selected_symbol(&self, select: impl Fn(&&[u8]) -> bool) -> Result<bool> {
        Ok(self.read_function_symbols()?.iter().any(|symbol| select(&&*symbol.name)))
    }

    /// Sums the hashes of the stack sizes that symbols and `-fstack-size-section` record for functions other than
    /// kernels. A leaf function's instructions need not show the size of its frame.
    fn compute_callee_frame_checksum(
        &self,
        sections: &[SectionHeader64<Le>],
        symbols: &SymbolIndex<'_>,
    ) -> Result<u32> {
        let table = SymbolTable::read(SYMTAB_FIRST, &mut self.window.open()?, sections)?;
        let is_callee = |&(name, _): &(&[u8], u64)| !symbols.get(name).is_some_and(KernelSymbols::is_kernel);
        let mut sizes = Vec::from_iter(table.list_stack_sizes().filter(is_callee).map(|(_, size)| size));
        let kernels = symbols.values().filter(|symbol| symbol.is_kernel());
        let kernel_addresses = foldhash::HashSet::from_iter(kernels.filter_map(|kernel| kernel.address));
        self.with_debug_sections(|find_section| {
            let mut entries = EndianSlice::new(
                find_section(".stack_sizes").filter(|_| self.stage != Stage::Relocatable).unwrap_or_default(),
                gimli::LittleEndian,
            );
            while let (Ok(address), Ok(size)) = (entries.read_u64(), entries.read_uleb128()) {
                sizes.extend(Some(size).filter(|_| !kernel_addresses.contains(&address)));
            }
        })?;
        Ok(sizes.into_iter().map(|size| hash_number(size.cast_signed())).fold(0, u32::wrapping_add))
    }

    fn read_notes(&self, reader: &mut Reader, sections: &[SectionHeader64<Le>]) -> Result<Vec<Vec<u8>>> {
        let notes = || sections.iter().filter(|section| section.sh_type(Le) == elf::SHT_NOTE);
        if notes().map(|section| section.sh_size(Le)).fold(0, u64::saturating_add) > self.window.len() {
            return Err(create_truncated_error("the metadata", None));
        }
        notes().map(|section| read_section(reader, section, "the metadata")).collect()
    }
}

struct KernelReader<'o> {
    object: &'o CodeObject,
    reader: Reader,
    descriptors: BlockCache,
    code_cache: BlockCache,
    /// The remaining scan budget in bytes, which keeps the work for overlapping kernels linear in the file size.
    scan_budget: u64,
    /// Whether to decode each kernel that may exceed its static LDS, whatever its words indicate.
    decodes_lds_kernels: bool,
}

impl KernelReader<'_> {
    fn read_descriptor(&mut self, range: &Range<u64>) -> Result<Descriptor> {
        let bytes = self.descriptors.get(&mut self.reader, range.clone(), "a descriptor")?;
        let bytes = bytes.try_into().map_err(|_| create_truncated_error("a descriptor", None))?;
        Ok(Descriptor::decode(bytes, self.object.gpu, Origin::NONE))
    }

    /// The result has `code` if the kernel's reported values need its instructions.
    fn read_kernel(&mut self, symbols: &KernelSymbols, entry: Option<KernelMetadata<'_>>) -> Result<Function> {
        let mut function = Function::default();
        (function.is_defined, function.is_kernel) = (true, true);
        function.descriptor = symbols.descriptor.as_ref().map(|range| self.read_descriptor(range)).transpose()?;
        function.code_bytes = symbols.code.as_ref().and_then(|code| (code.end - code.start).try_into().ok());
        let has_hidden_arguments = entry.as_ref().is_some_and(|entry| entry.arguments.has_hidden);
        if let Some(entry) = entry {
            (function.has_lds_pointer_argument, function.has_lds_size_argument) =
                (entry.arguments.has_lds_pointer, entry.arguments.has_lds_size);
            function.metadata = Some(entry.values);
        }
        // From version 5, a kernel that uses dynamic LDS has a hidden argument for its size.
        let declares_lds = function.has_lds_pointer_argument || (has_hidden_arguments && self.object.version >= 5);
        function.code = self.assume_code(&function, symbols.code.clone(), declares_lds)?.map(Box::new);
        Ok(function)
    }

    /// Returns `None` if the descriptor and the metadata leave no call, `alloca` or LDS access to be determined, or no
    /// word of the code could be one. Otherwise the result is what must be assumed unless the kernel is decoded.
    fn assume_code(
        &mut self,
        kernel: &Function,
        range: Option<Range<u64>>,
        declares_lds: bool,
    ) -> Result<Option<Code>> {
        let (gpu, Some(descriptor)) = (self.object.gpu, &kernel.descriptor) else { return Ok(None) };
        let is_zero = |field| descriptor.known_value(field).is_none_or(|value| value == 0);
        let has_no_agprs = gpu.agprs() == Agprs::None
            || kernel.metadata.as_ref().and_then(|metadata| metadata.known_value(Quantity::Agprs)) == Some(0);
        // A callee needs the stack or AGPRs to spill to.
        let callees_may_spill =
            !(is_zero(Field::PrivateSegmentFixedSize) && is_zero(Field::UsesDynamicStack) && has_no_agprs);
        let may_have_undeclared_lds = is_zero(Field::GroupSegmentFixedSize) && !declares_lds;
        let has_lds_argument = kernel.has_lds_pointer_argument || kernel.has_lds_size_argument;
        let may_exceed_static_lds = has_lds_argument || (!is_zero(Field::GroupSegmentFixedSize) && !declares_lds);
        if !callees_may_spill && declares_lds && !has_lds_argument {
            return Ok(None);
        }
        let range = range.filter(|code| code.end - code.start <= self.scan_budget);
        let code = range.map(|range| self.code_cache.get(&mut self.reader, range, "a kernel's code")).transpose()?;
        self.scan_budget -= code.map_or(0, |code| code.len() as u64);
        let calls = code.map_or(callees_may_spill, |code| Decoder::may_have_call(gpu, code));
        let accesses_lds = may_have_undeclared_lds && code.is_some_and(|code| may_access_lds(code, gpu));
        let static_lds =
            descriptor.known_value(Field::GroupSegmentFixedSize).filter(|_| may_exceed_static_lds || accesses_lds);
        let scanned = code.zip(static_lds.and_then(|bytes| u32::try_from(bytes).ok()));
        let max_lds_address = scanned.and_then(|(code, bytes)| find_max_lds_address(code, gpu, bytes));
        let may_address_dynamic_lds = max_lds_address.is_some() || (self.decodes_lds_kernels && scanned.is_some());
        // Before version 5, the compiler reserves this many bytes for `alloca`s, and marks no stack as dynamic.
        let has_reserved_stack =
            self.object.version < 5 && descriptor.known_value(Field::PrivateSegmentFixedSize) >= Some(4096);
        let is_untraced = has_reserved_stack || !is_zero(Field::UsesDynamicStack);
        Ok((calls || accesses_lds || may_address_dynamic_lds || is_untraced).then(|| Code {
            allocas: Allocas { is_untraced, ..Allocas::default() },
            constant_checksum: code.filter(|_| is_untraced).map_or(0, crc32),
            accesses_lds,
            max_lds_address,
            indirect_call: (calls && callees_may_spill).then_some(Origin::NONE),
            ..Code::default()
        }))
    }
}
