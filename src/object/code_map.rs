//! Where the functions of a code object are, and which addresses and relocations refer to them.

use std::ops::Range;

use ::object::LittleEndian as Le;
use ::object::elf::{self, Rela64, Sym64};
use ::object::read::elf::{SectionHeader, Sym};
use foldhash::HashMap;

use super::error::Result;
use super::symbols::{ElfSection, SYMTAB_FIRST, SymbolTable, read_section};
use super::window::Reader;
use crate::expr::Name;
use crate::ir::Linkage;

/// The relocation types that a literal can have, with the specifier that assembly has for each.
const LITERAL_RELOCATIONS: [(u32, &str); 8] = [
    (1, "abs32@lo"),
    (2, "abs32@hi"),
    (5, "rel64"),
    (6, "abs32@lo"),
    (8, "gotpcrel32@lo"),
    (9, "gotpcrel32@hi"),
    (10, "rel32@lo"),
    (11, "rel32@hi"),
];
pub(super) const ABSOLUTE_64: u32 = 3;
const GOT_RELATIVE: u32 = 7;

/// A function symbol, or the functions without one that a gap between symbols holds.
#[derive(Clone)]
pub(super) struct CodeSymbol<'t> {
    pub name: &'t [u8],
    pub linkage: Linkage,
    pub section: usize,
    /// File offsets. The range is empty if the symbol has no size.
    pub range: Range<u64>,
}

/// A relocation, with its symbol resolved.
pub(super) struct Relocation<'t> {
    /// An address in a linked object, and otherwise an offset in the section.
    pub offset: u64,
    pub kind: u32,
    pub addend: i64,
    /// Empty for the symbol of a section, and if there is no symbol.
    pub name: &'t [u8],
    /// The file offset of the symbol plus the addend, if that is in a code section.
    pub code_offset: Option<u64>,
    /// The symbol's value plus the addend.
    pub value: u64,
}

pub(super) fn is_code(section: &ElfSection) -> bool {
    section.sh_flags(Le).contains(elf::SHF_EXECINSTR)
}

pub(super) fn get_file_range(section: &ElfSection) -> Range<u64> {
    let (start, size) = section.file_range(Le).unwrap_or_default();
    start..start.saturating_add(size)
}

/// The symbol tables that relocations refer to.
pub(super) struct SymbolTables {
    pub all: SymbolTable,
    dynamic: SymbolTable,
}

impl SymbolTables {
    pub fn read(reader: &mut Reader, sections: &[ElfSection]) -> Result<SymbolTables> {
        let dynamic = SymbolTable::read([elf::SHT_DYNSYM; 2], reader, sections)?;
        Ok(SymbolTables { all: SymbolTable::read(SYMTAB_FIRST, reader, sections)?, dynamic })
    }

    /// Returns the entries of `section`, which has the type `SHT_RELA`.
    pub fn read_relocations(
        &self,
        reader: &mut Reader,
        sections: &[ElfSection],
        section: &ElfSection,
    ) -> Result<Vec<Relocation<'_>>> {
        let is_dynamic =
            sections.get(section.sh_link(Le) as usize).is_some_and(|table| table.sh_type(Le) == elf::SHT_DYNSYM);
        let (table, bytes) =
            (if is_dynamic { &self.dynamic } else { &self.all }, read_section(reader, section, "the relocations")?);
        let entries: &[Rela64<Le>] = ::object::pod::slice_from_all_bytes(&bytes).unwrap_or_default();
        let resolve = |entry: &Rela64<Le>| {
            let (info, addend) = (entry.r_info.get(Le), entry.r_addend.get(Le));
            let symbol = table.list_symbols().get((info >> 32) as usize);
            let value = symbol.map_or(0, |symbol| symbol.st_value(Le)).wrapping_add_signed(addend);
            let section = match symbol.and_then(|symbol| symbol.st_shndx(Le).index()) {
                Some(index) => sections.get(index as usize),
                // A relocation without a symbol has an address as its addend.
                None if info >> 32 == 0 => {
                    sections.iter().find(|section| is_code(section) && find_file_offset(section, value).is_some())
                }
                None => None,
            };
            let name =
                symbol.filter(|symbol| symbol.st_type() != elf::STT_SECTION).and_then(|symbol| table.get_name(symbol));
            let code_offset =
                section.filter(|section| is_code(section)).and_then(|section| find_file_offset(section, value));
            Relocation {
                offset: entry.r_offset.get(Le),
                kind: info as u32,
                addend,
                name: name.unwrap_or_default(),
                code_offset,
                value,
            }
        };
        Ok(entries.iter().map(resolve).collect())
    }

    /// Returns the function symbols, sorted by file offset.
    pub fn list_functions(&self, sections: &[ElfSection]) -> Vec<CodeSymbol<'_>> {
        let to_function = |symbol: &Sym64<Le>| {
            let section = symbol.st_shndx(Le).index()? as usize;
            let start = find_file_offset(sections.get(section)?, symbol.st_value(Le))?;
            let linkage = match symbol.st_bind() {
                elf::STB_LOCAL => Linkage::Local,
                elf::STB_WEAK => Linkage::Weak,
                _ => Linkage::Global,
            };
            Some(CodeSymbol {
                name: self.all.get_name(symbol)?,
                linkage,
                section,
                range: start..start.saturating_add(symbol.st_size(Le)),
            })
        };
        let symbols = self.all.list_symbols().iter().filter(|symbol| symbol.st_type() == elf::STT_FUNC);
        let mut functions = Vec::from_iter(symbols.filter_map(to_function));
        functions.sort_by_key(|function| function.range.start);
        functions
    }
}

fn find_file_offset(section: &ElfSection, address: u64) -> Option<u64> {
    let range = get_file_range(section);
    range.start.checked_add(address.checked_sub(section.sh_addr(Le))?).filter(|offset| range.contains(offset))
}

pub(super) fn compute_address(section: &ElfSection, file_offset: u64) -> u64 {
    section.sh_addr(Le).wrapping_add(file_offset.wrapping_sub(get_file_range(section).start))
}

/// The text of each literal that the linker fills in, by file offset.
pub(super) type RelocatedLiterals = HashMap<u64, Box<[u8]>>;

/// Returns the operand that assembly has for `relocation` of a literal. `find_function` returns the name and the file
/// offset of the function that contains a file offset.
pub(super) fn format_relocation<'n>(
    relocation: &Relocation<'n>,
    find_function: impl Fn(u64) -> Option<(&'n [u8], u64)>,
) -> Option<Box<[u8]>> {
    let specifier = match relocation.kind {
        ABSOLUTE_64 => "abs64",
        GOT_RELATIVE => "gotpcrel",
        kind => LITERAL_RELOCATIONS.iter().find(|(known, _)| *known == kind)?.1,
    };
    // The assembler refers to a local symbol by its section.
    let (name, addend) = match relocation.code_offset.and_then(|offset| Some((find_function(offset)?, offset))) {
        _ if !relocation.name.is_empty() => (relocation.name, relocation.addend),
        Some(((name, start), offset)) => (name, (offset - start) as i64),
        None => (&b".section"[..], relocation.addend),
    };
    Some(format!("{}@{specifier}{addend:+}", Name(name)).into_bytes().into())
}
