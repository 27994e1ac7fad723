//! Locates each kernel's descriptor and code through the ELF symbol table.

use std::ops::Range;

use ::object::elf::{self, FileHeader64, SectionHeader64, Sym64};
use ::object::read::elf::{FileHeader, SectionHeader, Sym};
use ::object::{LittleEndian as Le, ReadCache};
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::error::{Result, create_corrupt_error, create_truncated_error};
use super::window::Reader;
use crate::ir::{HIP_UNIT_SYMBOL, HipUnitId};

/// The maximum ratio of total symbol name length to string table size; names may overlap in the table.
const MAX_NAME_OVERLAP_RATIO: usize = 64;
/// Prefers `.dynsym`, which the runtime uses to find kernels and which stripping preserves.
pub(super) const DYNSYM_FIRST: [elf::SectionType; 2] = [elf::SHT_DYNSYM, elf::SHT_SYMTAB];
/// Prefers `.symtab`, which includes local symbols.
pub(super) const SYMTAB_FIRST: [elf::SectionType; 2] = [elf::SHT_SYMTAB, elf::SHT_DYNSYM];

pub(super) type ElfSection = SectionHeader64<Le>;
pub(super) type SymbolIndex<'t> = IndexMap<&'t [u8], KernelSymbols, RandomState>;

/// The file offsets of a function's descriptor and code.
#[derive(Clone, Default)]
pub(super) struct KernelSymbols {
    pub descriptor: Option<Range<u64>>,
    pub code: Option<Range<u64>>,
    /// The address of the code; section-relative in a relocatable object.
    pub address: Option<u64>,
    /// Whether the descriptor is outside its section.
    pub is_out_of_bounds: bool,
}

impl KernelSymbols {
    /// Returns true if the function has a `.kd` symbol, even an invalid one.
    pub fn is_kernel(&self) -> bool {
        self.descriptor.is_some() || self.is_out_of_bounds
    }
}

pub(super) fn read_section_headers<'f>(
    header: &FileHeader64<Le>,
    file: &'f ReadCache<Reader>,
    file_size: u64,
) -> Result<&'f [ElfSection]> {
    let (offset, size) = (header.e_shoff(Le), u64::from(header.e_shnum(Le)) * u64::from(header.e_shentsize(Le)));
    let bounds = (offset.saturating_add(size) > file_size).then_some((offset, size, file_size));
    header.section_headers(Le, file).map_err(|_| create_truncated_error("the section header table", bounds))
}

pub(super) fn read_section(reader: &mut Reader, section: &ElfSection, structure: &'static str) -> Result<Vec<u8>> {
    let (offset, size) = section.file_range(Le).unwrap_or_default();
    reader.read_bytes_at(offset, size, structure)
}

pub(super) struct SymbolTable {
    symbols: Vec<u8>,
    names: Vec<u8>,
}

impl SymbolTable {
    /// Reads the first table of `kinds` that `sections` has.
    pub fn read(kinds: [elf::SectionType; 2], reader: &mut Reader, sections: &[ElfSection]) -> Result<SymbolTable> {
        let table = kinds.into_iter().find_map(|kind| sections.iter().find(|section| section.sh_type(Le) == kind));
        let Some(table) = table else { return Ok(SymbolTable { symbols: Vec::new(), names: Vec::new() }) };
        let names =
            sections.get(table.sh_link(Le) as usize).ok_or_else(|| create_truncated_error("the string table", None))?;
        Ok(SymbolTable {
            symbols: read_section(reader, table, "the symbol table")?,
            names: read_section(reader, names, "the string table")?,
        })
    }

    pub fn has_hip_unit_symbol(&self) -> bool {
        memchr::memmem::find(&self.names, HIP_UNIT_SYMBOL).is_some()
    }

    pub fn find_hip_unit_ids(&self) -> Vec<HipUnitId> {
        let starts = memchr::memmem::find_iter(&self.names, HIP_UNIT_SYMBOL);
        starts.filter_map(|start| HipUnitId::from_symbol(&self.names[start..])).collect()
    }

    pub fn list_symbols(&self) -> &[Sym64<Le>] {
        ::object::pod::slice_from_all_bytes(&self.symbols).unwrap_or_default()
    }

    /// Returns `None` for a name that is too long, which keeps the time for overlapping names linear.
    pub fn get_name(&self, symbol: &Sym64<Le>) -> Option<&[u8]> {
        const MAX_NAME_BYTES: usize = 1 << 12;
        let rest = self.names.get(symbol.st_name(Le) as usize..)?;
        Some(&rest[..memchr::memchr(0, &rest[..rest.len().min(MAX_NAME_BYTES)])?])
    }

    /// The names of the symbols that another object must define.
    pub fn list_undefined_names(&self) -> impl Iterator<Item = &[u8]> {
        let undefined = self.list_symbols().iter().filter(|symbol| symbol.is_undefined(Le));
        let names = undefined.filter_map(|symbol| self.get_name(symbol));
        names.filter(|name| !name.is_empty())
    }

    /// The function name and the value of each `NAME.private_seg_size` symbol. An assembler keeps all that are not
    /// `.L` symbols, and a compiler's own object writer only those that a descriptor refers to.
    pub fn list_stack_sizes(&self) -> impl Iterator<Item = (&[u8], u64)> {
        let absolute = self.list_symbols().iter().filter(|symbol| symbol.st_shndx(Le) == elf::SHN_ABS);
        absolute.filter_map(|symbol| {
            Some((self.get_name(symbol)?.strip_suffix(b".private_seg_size")?, symbol.st_value(Le)))
        })
    }

    /// Indexes each function symbol and each `NAME.kd` symbol by function name.
    pub fn index_by_name(&self, sections: &[ElfSection]) -> Result<SymbolIndex<'_>> {
        let symbols: &[Sym64<Le>] = ::object::pod::slice_from_all_bytes(&self.symbols)
            .map_err(|()| create_corrupt_error("the symbol table ends with a partial entry"))?;
        let mut by_name =
            IndexMap::<_, KernelSymbols, _>::with_capacity_and_hasher(symbols.len() / 2, RandomState::default());
        let mut budget = self.names.len().saturating_mul(MAX_NAME_OVERLAP_RATIO);
        for symbol in symbols.iter().filter(|symbol| !symbol.is_undefined(Le)) {
            let rest = self.names.get(symbol.st_name(Le) as usize..).unwrap_or_default();
            let name = &rest[..memchr::memchr(0, rest).unwrap_or(rest.len())];
            budget = budget.checked_sub(name.len()).ok_or_else(|| create_corrupt_error("the symbol names overlap"))?;
            let range = |size: u64| {
                let section = sections.get(symbol.st_shndx(Le).index()? as usize)?;
                let (start, length) = section.file_range(Le)?;
                let offset = symbol.st_value(Le).checked_sub(section.sh_addr(Le))?;
                let end = offset.checked_add(size).filter(|&end| end <= length)?;
                Some(start.checked_add(offset)?..start.checked_add(end)?)
            };
            if let Some(kernel) = name.strip_suffix(b".kd").filter(|_| symbol.st_type() != elf::STT_FUNC) {
                let kernel = by_name.entry(kernel).or_default();
                kernel.descriptor = range(64);
                kernel.is_out_of_bounds |= kernel.descriptor.is_none();
            } else if symbol.st_type() == elf::STT_FUNC {
                let function = by_name.entry(name).or_default();
                function.code = range(symbol.st_size(Le)).filter(|code| !code.is_empty());
                function.address = Some(symbol.st_value(Le));
            }
        }
        Ok(by_name)
    }
}
