//! The LDS variables that DWARF declares.
//!
//! LLVM merges a kernel's LDS variables into one block, and then gives them no location. It emits a function's static
//! variables before its parameters, which distinguishes them from locals that were optimized out.

use foldhash::{HashMap, HashSet};
use gimli::{AttributeValue, DebuggingInformationEntry, Dwarf, EndianSlice, LittleEndian, UnitOffset};

use crate::text::text_of;

type Slice<'d> = EndianSlice<'d, LittleEndian>;
type DwarfEntry<'d> = DebuggingInformationEntry<Slice<'d>>;

/// The longest chain of typedefs, arrays or abstract origins that is followed.
const MAX_REFERENCE_DEPTH: usize = 16;
/// The maximum number of dimensions of one array type.
const MAX_DIMENSION_COUNT: usize = 32;
/// The end of a location in LDS: address space 2, `DW_OP_swap`, `DW_OP_xderef`.
const LDS_LOCATION_SUFFIX: [u8; 3] = [gimli::DW_OP_lit2.0, gimli::DW_OP_swap.0, gimli::DW_OP_xderef.0];

pub(crate) struct DeclaredVariable {
    pub name: String,
    pub bytes: i64,
    /// `None` at file scope.
    pub function: Option<String>,
}

/// One `DW_TAG_subprogram`.
#[derive(Default)]
struct Scope {
    variables: Vec<UnitOffset>,
    /// The number of `variables` before the first parameter.
    static_count: Option<usize>,
    /// The abstract origins of the function and of those inlined into it.
    origins: Vec<UnitOffset>,
}

struct UnitReader<'a, 'd>(gimli::UnitRef<'a, Slice<'d>>);

fn get_reference(entry: &DwarfEntry<'_>, attribute: gimli::DwAt) -> Option<UnitOffset> {
    if let AttributeValue::UnitRef(offset) = entry.attr_value(attribute)? { Some(offset) } else { None }
}

/// Whether the variable has a location in LDS, or neither a location nor a value.
fn may_be_in_lds(variable: &DwarfEntry<'_>) -> bool {
    match variable.attr_value(gimli::DW_AT_location) {
        Some(location) => location.exprloc_value().is_some_and(|location| location.0.ends_with(&LDS_LOCATION_SUFFIX)),
        None => [gimli::DW_AT_const_value, gimli::DW_AT_declaration].iter().all(|&name| variable.attr(name).is_none()),
    }
}

impl<'d> UnitReader<'_, 'd> {
    /// A string attribute of the entry at `offset`, or of the declaration that it refers to.
    fn read_string(&self, mut offset: UnitOffset, attribute: gimli::DwAt) -> Option<&'d [u8]> {
        for _ in 0..MAX_REFERENCE_DEPTH {
            let entry = self.0.entry(offset).ok()?;
            if let Some(value) = entry.attr_value(attribute) {
                return Some(self.0.attr_string(value).ok()?.slice());
            }
            offset = get_reference(&entry, gimli::DW_AT_abstract_origin)
                .or(get_reference(&entry, gimli::DW_AT_specification))?;
        }
        None
    }

    fn count_elements(&self, array: UnitOffset) -> Option<u64> {
        let mut tree = self.0.entries_tree(Some(array)).ok()?;
        let (mut dimensions, mut count) = (tree.root().ok()?.children(), 1u64);
        for _ in 0..MAX_DIMENSION_COUNT {
            let Some(dimension) = dimensions.next().ok()? else { return Some(count) };
            count = count.checked_mul(dimension.entry().attr(gimli::DW_AT_count)?.udata_value()?)?;
        }
        None
    }

    /// `None` for an incomplete type, and for a `const` one, which LDS cannot hold without an initializer.
    fn compute_size(&self, variable: UnitOffset) -> Option<i64> {
        let (mut entry, mut count) = (self.0.entry(variable).ok()?, 1u64);
        for _ in 0..MAX_REFERENCE_DEPTH {
            entry = self.0.entry(get_reference(&entry, gimli::DW_AT_type)?).ok()?;
            let size = match (entry.tag(), entry.attr(gimli::DW_AT_byte_size)) {
                (gimli::DW_TAG_const_type, _) => return None,
                (_, Some(size)) => size.udata_value()?,
                (gimli::DW_TAG_pointer_type, _) => self.0.encoding().address_size.into(),
                (gimli::DW_TAG_array_type, _) => {
                    count = count.checked_mul(self.count_elements(entry.offset())?)?;
                    continue;
                }
                _ => continue,
            };
            return size.checked_mul(count)?.try_into().ok();
        }
        None
    }

    /// The scope of each function by its offset, and that of the file under `None`.
    fn collect_scopes(&self) -> HashMap<Option<UnitOffset>, Scope> {
        let (mut scopes, mut entries) = (HashMap::<_, Scope>::default(), self.0.entries());
        let mut enclosing = Vec::<(isize, UnitOffset)>::new();
        while let Ok(Some(entry)) = entries.next_dfs() {
            while enclosing.pop_if(|(depth, _)| *depth >= entry.depth()).is_some() {}
            if entry.tag() == gimli::DW_TAG_subprogram {
                enclosing.push((entry.depth(), entry.offset()));
            }
            let is_direct_child = enclosing.last().is_none_or(|(depth, _)| entry.depth() == depth + 1);
            let scope = scopes.entry(enclosing.last().map(|(_, offset)| *offset)).or_default();
            match entry.tag() {
                gimli::DW_TAG_subprogram | gimli::DW_TAG_inlined_subroutine => {
                    scope.origins.extend(get_reference(entry, gimli::DW_AT_abstract_origin))
                }
                gimli::DW_TAG_formal_parameter if is_direct_child => {
                    scope.static_count.get_or_insert(scope.variables.len());
                }
                gimli::DW_TAG_variable if is_direct_child && may_be_in_lds(entry) => {
                    scope.variables.push(entry.offset())
                }
                _ => {}
            }
        }
        scopes
    }

    fn collect_variables(&self, functions: &HashSet<&[u8]>) -> Vec<DeclaredVariable> {
        let mut scopes = self.collect_scopes();
        let is_selected = |offset: &UnitOffset| {
            let symbol = self.read_string(*offset, gimli::DW_AT_linkage_name);
            symbol.or_else(|| self.read_string(*offset, gimli::DW_AT_name)).is_some_and(|name| functions.contains(name))
        };
        let mut pending: Vec<_> = scopes.keys().flatten().copied().filter(is_selected).map(Some).collect();
        if !pending.is_empty() {
            pending.push(None);
        }
        let mut variables = Vec::new();
        while let Some(function) = pending.pop() {
            let Some(scope) = scopes.remove(&function) else { continue };
            let static_count = if function.is_some() { scope.static_count.unwrap_or(0) } else { usize::MAX };
            variables.extend(scope.variables.into_iter().take(static_count).map(|variable| (variable, function)));
            pending.extend(scope.origins.into_iter().map(Some));
        }
        variables.sort_unstable();
        let read_name = |offset| Some(text_of(self.read_string(offset, gimli::DW_AT_name)?).into_owned());
        let describe = |(variable, function): (UnitOffset, Option<UnitOffset>)| {
            let bytes = self.compute_size(variable).filter(|&bytes| bytes > 0)?;
            Some(DeclaredVariable { name: read_name(variable)?, bytes, function: function.and_then(read_name) })
        };
        variables.into_iter().filter_map(describe).collect()
    }
}

/// The variables of `functions`, of the functions inlined into them, and at the file scope of their units.
/// `get_section` gives the content of a section by its name.
pub(crate) fn find_lds_variables<'d>(
    get_section: &dyn Fn(&str) -> Option<&'d [u8]>,
    functions: &HashSet<&[u8]>,
) -> Vec<DeclaredVariable> {
    let Ok(dwarf) = Dwarf::load(|id| {
        Ok::<_, std::convert::Infallible>(EndianSlice::new(get_section(id.name()).unwrap_or_default(), LittleEndian))
    });
    let (mut headers, mut variables) = (dwarf.units(), Vec::new());
    while let Ok(Some(header)) = headers.next() {
        if let Some(unit) = build_unit(&dwarf, header) {
            variables.append(&mut UnitReader(unit.unit_ref(&dwarf)).collect_variables(functions));
        }
    }
    variables
}

/// `Dwarf::unit` also parses the line table and resolves addresses, which assembly does not have.
fn build_unit<'d>(dwarf: &Dwarf<Slice<'d>>, header: gimli::UnitHeader<Slice<'d>>) -> Option<gimli::Unit<Slice<'d>>> {
    let abbreviations = dwarf.abbreviations(&header).ok()?;
    let root = header.entry(&abbreviations, header.root_offset()).ok()?;
    let str_offsets_base = match root.attr_value(gimli::DW_AT_str_offsets_base) {
        Some(AttributeValue::DebugStrOffsetsBase(base)) => base,
        _ => gimli::DebugStrOffsetsBase(0),
    };
    Some(gimli::Unit {
        header,
        abbreviations,
        name: None,
        comp_dir: None,
        low_pc: 0,
        str_offsets_base,
        addr_base: gimli::DebugAddrBase(0),
        loclists_base: gimli::DebugLocListsBase(0),
        rnglists_base: gimli::DebugRngListsBase(0),
        line_program: None,
        dwo_id: None,
    })
}
