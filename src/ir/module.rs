//! The contents of one file, one GPU's part of a file, or one code object.

use super::body::BodyId;
use super::code::FunctionId;
use super::function::Functions;
use super::reported_values::ReportedValues;
use super::source_map::SourceMap;
use crate::target::TargetSpec;

pub(crate) const HIP_UNIT_SYMBOL: &[u8] = b"__hip_cuid_";

/// The hash that identifies a HIP translation unit in its bitcode, its assembly and its linked code object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HipUnitId([u8; 8]);

impl HipUnitId {
    /// Keeps a prefix of the hash, because a bitcode string table has no terminators.
    pub fn from_symbol(symbol: &[u8]) -> Option<HipUnitId> {
        let digits = *symbol.strip_prefix(HIP_UNIT_SYMBOL)?.first_chunk()?;
        digits.iter().all(u8::is_ascii_hexdigit).then_some(HipUnitId(digits))
    }

    pub fn format_digits(self) -> String {
        self.0.into_iter().map(char::from).collect()
    }
}

/// Properties of the tool that produced a module, as inferred from its contents.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Producer {
    /// Whether the module has the header and trailer of compiler output.
    pub is_compiler: bool,
    /// Whether the module has the compiler's comments, which mark spills.
    pub has_comments: bool,
    /// LLVM 20 or later, whose info comments use the current workgroup occupancy model.
    pub is_since_llvm_20: bool,
    /// LLVM 23 or later, with the nine-operand `occupancy`.
    pub is_since_llvm_23: bool,
    /// Whether the module has a symbol with the prefix [`HIP_UNIT_SYMBOL`].
    pub is_hip: bool,
    /// Whether assembly has data in `.debug_info`.
    pub has_debug_info: bool,
    pub code_object_version: Option<i64>,
}

/// The build stage of the file that contains a module, in pipeline order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(feature = "binaries"), allow(dead_code))]
pub(crate) enum Stage {
    #[default]
    Assembly,
    /// An unlinked code object.
    Relocatable,
    CodeObject,
    Bundle,
    HostObject,
    Archive,
    /// A host library or program.
    Linked,
    Package,
}

/// An `.amdgpu_lds` variable, whose address the linker assigns.
#[derive(Clone, Debug)]
pub(crate) struct LdsVariable {
    pub name: Box<[u8]>,
    pub size: i64,
    pub alignment: i64,
}

/// The first word of a function that is not an instruction.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "binaries"), allow(dead_code))]
pub(crate) struct UndecodableWord {
    pub function: FunctionId,
    pub address: u64,
    pub word: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Module {
    pub target: TargetSpec,
    pub stage: Stage,
    /// The path of the code object within its container.
    pub member: Option<String>,
    pub producer: Producer,
    pub hip_unit_ids: Vec<HipUnitId>,
    /// For a code object with calls, the checksum of its code outside kernels.
    pub callee_checksum: Option<u32>,
    /// For such a code object, the checksum of the frame sizes that it records for functions other than kernels.
    pub callee_frame_checksum: u32,
    /// For a relocatable code object, the symbols that it imports and the non-kernel functions that it defines.
    pub undefined_symbols: Vec<Box<[u8]>>,
    pub undecoded_functions: Vec<Box<[u8]>>,
    /// Whether every kernel that can be decoded was, rather than only those whose reported values need it.
    pub has_decoded_kernels: bool,
    /// For a code object, whether the instruction table has its GPU.
    pub is_decodable: bool,
    #[cfg_attr(not(feature = "binaries"), allow(dead_code))]
    pub undecodable_words: Vec<UndecodableWord>,
    pub functions: Functions,
    /// The defined functions, in order of definition.
    pub order: Vec<FunctionId>,
    /// In a text without function labels, the name of all its instructions: their first label, or `<line N>`.
    pub bare_listing_name: Option<Box<[u8]>>,
    /// The body of each selected function and bare listing, by name.
    pub selected_bodies: Vec<(Box<[u8]>, BodyId)>,
    /// The module-wide maxima, such as `amdgpu.max_num_vgpr`.
    pub maxima: ReportedValues,
    pub lds_variables: Vec<LdsVariable>,
    /// Whether the input is truncated or partly unreadable, so that kernel data may be missing.
    pub is_incomplete: bool,
    /// Whether resource symbols may have dependents that no derivation records: a condition or a user-written formula.
    pub has_custom_formulas: bool,
    pub sources: SourceMap,
}

impl Module {
    /// The GPU name with its modifiers.
    pub fn target_id(&self) -> Option<String> {
        self.target.target().map(|target| target.id())
    }
}
