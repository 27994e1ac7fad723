//! A function, and the table of the functions that a module defines or references.

use std::ops::{Index, IndexMut};

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::code::{Call, Code, FunctionId, SgprMask};
use super::descriptor::Descriptor;
use super::interval::Interval;
use super::reported_values::ReportedValues;
use super::source_map::SourceLocation;
use crate::resolver::Origin;
use crate::target::Quantity;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Linkage {
    Local,
    Weak,
    Global,
}

/// The terms of a non-constant resource symbol's formula, other than the symbols of the callees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Derivation {
    pub quantity: Quantity,
    /// The function's exclusive usage.
    pub exclusive: i64,
    /// The constant for callees whose symbols are not referenced: for registers, those that close a cycle; for scratch,
    /// those with unknown stack usage.
    pub assumed: Option<i64>,
    pub uses_module_maximum: bool,
}

/// A callee whose resource symbols the caller's formulas reference.
#[derive(Clone, Copy, Debug)]
struct CountedCallee {
    call: Call,
    /// The bit set of each [`Quantity`] whose formula references the callee.
    quantities: u64,
}

/// An `.amdgpu_info` block, which reports a function's exclusive usage for object linking.
#[derive(Clone, Debug, Default)]
pub(crate) struct LinkInfo {
    pub reported_values: ReportedValues,
    pub calls: Vec<Call>,
    /// The type ID and origin of each indirect call.
    pub indirect_calls: Vec<(Box<[u8]>, Origin)>,
    pub lds_uses: Vec<Box<[u8]>>,
    /// Present if the function's address is taken.
    pub type_id: Option<Box<[u8]>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Function {
    /// The function's label, or else the first line that references it.
    pub origin: Origin,
    /// The first source line, if the input has debug line information.
    pub source: Option<Box<SourceLocation>>,
    /// False for a name that the module only references.
    pub is_defined: bool,
    /// Whether `.type` declares the symbol as a function, before or after its label.
    pub has_function_type: bool,
    pub is_kernel: bool,
    /// Whether this is a PAL graphics or compute stage, which has metadata but no descriptor.
    pub is_shader_stage: bool,
    /// `None` if the module does not specify it.
    pub linkage: Option<Linkage>,
    /// The function that this symbol aliases or is contained in.
    pub alias_of: Option<FunctionId>,
    /// The function whose label directly precedes this one's, so that both have the same code.
    pub shares_code_with: Option<FunctionId>,
    pub is_address_taken: bool,
    /// The SGPRs in which direct calls pass the return address.
    pub return_address_sgprs: SgprMask,
    pub descriptor: Option<Descriptor>,
    /// `.amd_kernel_code_t`, which Mesa and code object v2 have in place of a descriptor.
    pub code_header: Option<ReportedValues>,
    pub metadata: Option<ReportedValues>,
    /// Whether the metadata has a pointer argument to dynamic LDS.
    pub has_lds_pointer_argument: bool,
    /// Whether the metadata has the hidden argument for the size of dynamic LDS.
    pub has_lds_size_argument: bool,
    /// The compiler's `; Kernel info:` or `; Function info:`.
    pub comments: Option<ReportedValues>,
    /// The values of the resource symbols, which include the usage of callees.
    pub symbols: ReportedValues,
    pub derivations: Vec<Derivation>,
    counted_callees: Vec<CountedCallee>,
    pub link_info: Option<Box<LinkInfo>>,
    pub code: Option<Box<Code>>,
    /// The code size in a binary.
    pub code_bytes: Option<u32>,
    /// The VGPR and SGPR counts that the compiler pads to, if the descriptor's formulas contain them.
    pub padding: [Option<i64>; 2],
    /// The undefined symbols that the unknown reported values depend on.
    pub undefined_dependencies: Vec<String>,
}

impl Function {
    /// The value of `quantity` in the compiler's info comments.
    pub fn get_comment_value(&self, quantity: Quantity) -> Option<Interval> {
        self.comments.as_ref()?.get(quantity)
    }

    /// The value of `quantity` in the code header, or else in the metadata.
    pub fn get_header_or_metadata_value(&self, quantity: Quantity) -> Option<Interval> {
        [&self.code_header, &self.metadata].into_iter().find_map(|values| values.as_ref()?.get(quantity))
    }

    /// Returns `code` if it contains at least one instruction.
    pub fn instructions(&self) -> Option<&Code> {
        self.code.as_deref().filter(|code| code.has_instructions)
    }

    pub fn find_derivation(&self, quantity: Quantity) -> Option<&Derivation> {
        self.derivations.iter().find(|derivation| derivation.quantity == quantity)
    }

    pub fn add_derivation(&mut self, derivation: Derivation) {
        // A function with one derivation usually has one for each resource symbol.
        const TYPICAL_COUNT: usize = 10;
        self.derivations.reserve_exact(TYPICAL_COUNT.saturating_sub(self.derivations.len()));
        self.derivations.push(derivation);
    }

    /// Sets the `callees` that this function's formula for `quantity` references.
    pub fn set_counted_callees(&mut self, quantity: Quantity, callees: &[Call]) {
        let bit = quantity.bit();
        self.counted_callees.retain_mut(|counted| {
            counted.quantities &= !bit;
            counted.quantities != 0
        });
        // The compiler lists the callees in the same order for all symbols. An out-of-order callee gets a second entry.
        let mut next_index = 0;
        for &call in callees {
            let is_in_order =
                self.counted_callees.get(next_index).is_none_or(|counted| counted.call.callee == call.callee);
            match self.counted_callees.get_mut(next_index).filter(|_| is_in_order) {
                Some(counted) => counted.quantities |= bit,
                None => self.counted_callees.push(CountedCallee { call, quantities: bit }),
            }
            next_index += usize::from(is_in_order);
        }
    }

    /// The callees in the formula for `quantity`, or in any formula if `quantity` is `None`.
    pub fn counted_callees(&self, quantity: Option<Quantity>) -> impl Iterator<Item = Call> {
        let bits = quantity.map_or(u64::MAX, Quantity::bit);
        self.counted_callees.iter().filter(move |counted| counted.quantities & bits != 0).map(|counted| counted.call)
    }

    /// Whether the function has compiler-reported values, so that LLVM's rules derive its allocation from its usage.
    pub fn is_compiled(&self) -> bool {
        let has_usage_comments = |comments: &ReportedValues| {
            comments.contains_key(Quantity::Sgprs) && comments.contains_key(Quantity::Scratch)
        };
        self.comments.as_ref().is_some_and(has_usage_comments)
            || self.link_info.is_some()
            || self.symbols.contains_key(Quantity::Recursion)
    }
}

/// The functions of a module by name, in order of first mention.
#[derive(Clone, Debug, Default)]
pub(crate) struct Functions {
    /// Stored separately from the large entries of `list`, for cache locality during lookup.
    names: IndexSet<Box<[u8]>, RandomState>,
    list: Vec<Function>,
}

impl Functions {
    pub fn find(&self, name: &[u8]) -> Option<FunctionId> {
        self.names.get_index_of(name)
    }

    /// Returns the ID of the function `name`, inserting a default entry if it is absent.
    pub fn intern(&mut self, name: &[u8]) -> FunctionId {
        self.find(name).unwrap_or_else(|| {
            self.list.push(Function::default());
            self.names.insert_full(name.into()).0
        })
    }

    #[cfg(feature = "binaries")]
    pub fn reserve(&mut self, additional: usize) {
        self.names.reserve_exact(additional);
        self.list.reserve_exact(additional);
    }

    pub fn name(&self, id: FunctionId) -> &[u8] {
        self.names.get_index(id).map_or(&[], |name| name)
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (FunctionId, &Function)> {
        self.list.iter().enumerate()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Function> {
        self.list.iter_mut()
    }
}

impl Index<FunctionId> for Functions {
    type Output = Function;

    fn index(&self, id: FunctionId) -> &Function {
        &self.list[id]
    }
}

impl IndexMut<FunctionId> for Functions {
    fn index_mut(&mut self, id: FunctionId) -> &mut Function {
        &mut self.list[id]
    }
}
