//! The summary of a function's instructions, which outlives them.

use smallvec::SmallVec;

use crate::isa::RegisterKind;
use crate::resolver::Origin;

/// No GPU has more LDS. Kernels use higher addresses on purpose, to disable lanes.
pub(crate) const MAX_LDS_ADDRESS: u32 = 320 << 10;

/// A short name needs no allocation.
pub(crate) type InlineName = SmallVec<[u8; 24]>;

/// Indexes the functions of a module.
pub(crate) type FunctionId = usize;

/// One past the highest register of a kind that operands name, and the first line that names it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NamedRegisters {
    pub count: i64,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Call {
    pub callee: FunctionId,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReferenceKind {
    /// A call that passes the return address in this SGPR.
    Call(Option<u32>),
    TailCall,
    /// A branch, which is a call if its label is in another function.
    Branch,
    AddressTaken,
    /// An address that is loaded and has no visible use.
    Unused,
}

/// A use of a symbol by an instruction. The front end resolves it once all functions are known.
#[derive(Clone, Debug)]
pub(crate) struct SymbolReference {
    pub name: InlineName,
    /// The function called `name`, once the front end has looked it up.
    pub function: Option<FunctionId>,
    pub origin: Origin,
    pub kind: ReferenceKind,
    /// If set, `name` may be a constant or a local label, and counts only if a function has that name.
    pub is_tentative: bool,
}

/// A set of SGPR pairs, with one bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SgprMask(u64);

impl SgprMask {
    /// The bit for a target that cannot be a return address.
    const OTHER: u32 = u64::BITS - 1;

    /// Adds the pair that starts at `first_sgpr`, or with `None`, a target that is not a return address.
    pub fn insert(&mut self, first_sgpr: Option<u32>) {
        self.0 |= 1 << first_sgpr.map_or(SgprMask::OTHER, |sgpr| (sgpr / 2).min(SgprMask::OTHER));
    }

    /// Returns true if this set is not empty, and each member is a pair in `other`.
    pub fn is_covered_by(self, other: SgprMask) -> bool {
        self.0 != 0 && self.0 & !(other.0 & !(1 << SgprMask::OTHER)) == 0
    }
}

/// The number of spilled registers of one kind, and the first line that spills one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spills {
    pub count: i64,
    pub first: Option<Origin>,
}

impl Spills {
    pub fn merge(self, later: Spills) -> Spills {
        Spills { count: self.count.saturating_add(later.count), first: self.first.or(later.first) }
    }
}

/// Maps 0 to 0. Sums of these hashes are saved in reports and budgets, so the function must not change.
pub(crate) fn hash_number(value: i64) -> u32 {
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = value.cast_unsigned().wrapping_mul(MULTIPLIER);
    ((product ^ product >> 32).wrapping_mul(MULTIPLIER) >> 32) as u32
}

/// The run-time `alloca`s of a function. The default means that it has none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Allocas {
    /// The checksum of the instructions that compute the sizes, except `max_size`.
    pub checksum: u32,
    /// The largest constant size, in bytes for a whole wave.
    pub max_size: u32,
    /// Whether a size may depend on constants that `checksum` does not cover, such as the arguments of a call.
    pub is_untraced: bool,
}

/// The bytes from a function's label to the end of its last instruction or data word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CodeSize {
    Known(u32),
    /// It depends on addresses outside the function, which a pass with instruction sizes may find.
    NeedsLayout,
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Code {
    pub size: CodeSize,
    pub has_instructions: bool,
    /// Indexed by [`RegisterKind::GENERAL`].
    pub named: [NamedRegisters; 3],
    /// Set by indexed register access, and by operands or conditions without a value.
    pub has_unnamed_registers: bool,
    /// Inline assembly can clobber registers that it does not name.
    pub has_inline_assembly: bool,
    /// The first data directive, which may encode an instruction.
    pub raw_words: Option<Origin>,
    /// Empty once the front end has resolved them into `calls` and `untraced`.
    pub references: Vec<SymbolReference>,
    pub calls: Vec<Call>,
    /// The first call through a register whose value is unknown.
    pub indirect_call: Option<Origin>,
    /// The SGPRs that hold the targets of indirect calls and jumps.
    pub indirect_targets: SgprMask,
    /// Addresses that are loaded and have no visible use.
    pub untraced: Vec<Call>,
    pub accesses_lds: bool,
    /// The highest LDS address that constants and immediate offsets show.
    pub max_lds_address: Option<u32>,
    pub accesses_stack: bool,
    pub allocas: Allocas,
    /// For a function that is not a kernel: the scratch accesses, AGPR copies and lane spills inside its loops.
    pub loop_overhead: u32,
    /// The checksum of all numeric operands or, if the code is not decoded, of its bytes.
    pub constant_checksum: u32,
    /// For a callee in a binary, a hash that identifies it across builds.
    pub callee_hash: u32,
    /// Whether the function has no comments, and its instructions show that all its stack stores are spills.
    pub has_inferred_spills: bool,
    /// The spills that the compiler's comments mark, or that are inferred.
    pub vgpr_spills: Spills,
    /// Writes of SGPRs to lanes of VGPRs that are reserved for spills.
    pub marked_sgpr_spills: Spills,
    /// Writes of SGPRs to lanes of other VGPRs.
    pub other_lane_writes: Spills,
}

impl Code {
    pub fn named(&self, kind: RegisterKind) -> NamedRegisters {
        self.named.get(kind as usize).copied().unwrap_or_default()
    }

    /// A kernel has no caller to preserve lanes for, so its spill VGPRs need not be marked.
    pub fn sgpr_spills(&self, is_kernel: bool) -> Spills {
        if is_kernel { self.marked_sgpr_spills.merge(self.other_lane_writes) } else { self.marked_sgpr_spills }
    }

    pub fn names_all_registers(&self) -> bool {
        self.has_instructions && !self.has_unnamed_registers && self.raw_words.is_none()
    }

    /// Adds the summary of a later body of the same function.
    pub fn append(&mut self, mut later: Code) {
        for (named, later) in self.named.iter_mut().zip(later.named) {
            if later.count > named.count {
                *named = later;
            }
        }
        self.vgpr_spills = self.vgpr_spills.merge(later.vgpr_spills);
        self.marked_sgpr_spills = self.marked_sgpr_spills.merge(later.marked_sgpr_spills);
        self.other_lane_writes = self.other_lane_writes.merge(later.other_lane_writes);
        self.size = CodeSize::Unknown;
        self.has_inferred_spills &= later.has_inferred_spills;
        self.has_instructions |= later.has_instructions;
        self.has_unnamed_registers |= later.has_unnamed_registers;
        self.has_inline_assembly |= later.has_inline_assembly;
        self.accesses_lds |= later.accesses_lds;
        self.max_lds_address = self.max_lds_address.max(later.max_lds_address);
        self.accesses_stack |= later.accesses_stack;
        self.allocas = Allocas {
            checksum: self.allocas.checksum.wrapping_add(later.allocas.checksum),
            max_size: self.allocas.max_size.max(later.allocas.max_size),
            is_untraced: self.allocas.is_untraced || later.allocas.is_untraced,
        };
        self.constant_checksum = self.constant_checksum.wrapping_add(later.constant_checksum);
        self.loop_overhead = self.loop_overhead.saturating_add(later.loop_overhead);
        self.raw_words = self.raw_words.or(later.raw_words);
        self.indirect_call = self.indirect_call.or(later.indirect_call);
        self.indirect_targets.0 |= later.indirect_targets.0;
        self.references.append(&mut later.references);
    }
}
