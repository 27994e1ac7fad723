//! The metrics of a function, and LLVM's resource symbols for those that propagate through calls.

use serde::{Deserialize, Serialize};

macro_rules! quantities {
    ($($(#[$doc:meta])* $variant:ident, $name:literal, $label:literal;)*) => {
        /// A number that describes a function, named as in JSON. A flag is 0 or 1.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Quantity {
            $($(#[$doc])* #[serde(rename = $name)] $variant),*
        }

        impl Quantity {
            /// The name in JSON and CSV.
            pub fn name(self) -> &'static str {
                match self {
                    $(Quantity::$variant => $name),*
                }
            }

            /// The name in text reports and messages.
            pub fn label(self) -> &'static str {
                match self {
                    $(Quantity::$variant => $label),*
                }
            }
        }
    };
}

quantities! {
    /// Waves per EU.
    Occupancy, "occupancy", "occupancy";
    /// Fixed scratch bytes for each lane.
    Scratch, "scratch", "scratch";
    /// VGPRs that are spilled.
    VgprSpills, "vgpr_spills", "VGPR spills";
    /// SGPRs that are spilled.
    SgprSpills, "sgpr_spills", "SGPR spills";
    /// VGPRs used, without AGPRs.
    Vgprs, "vgprs", "VGPRs";
    /// AGPRs used.
    Agprs, "agprs", "AGPRs";
    /// VGPRs and AGPRs combined, as the register file counts them.
    TotalVgprs, "total_vgprs", "total VGPRs";
    /// SGPRs used, with those for VCC, flat scratch and xnack.
    Sgprs, "sgprs", "SGPRs";
    /// VGPRs and AGPRs allocated, padding included.
    AllocatedVgprs, "allocated_vgprs", "allocated VGPRs";
    /// SGPRs allocated, the extra ones and padding included.
    AllocatedSgprs, "allocated_sgprs", "allocated SGPRs";
    /// Static LDS bytes for each workgroup.
    Lds, "lds", "LDS";
    /// LDS bytes that the launch adds.
    DynamicLds, "dynamic_lds", "dynamic LDS";
    /// Whether the stack can grow at run time.
    DynamicStack, "dynamic_stack", "dynamic stack";
    /// The largest workgroup size.
    WorkgroupSize, "workgroup_size", "workgroup size";
    /// Lanes in a wave.
    WavefrontSize, "wavefront_size", "wavefront size";
    /// Whether the kernel cannot be launched.
    Unlaunchable, "unlaunchable", "unlaunchable";
    /// The size of its machine code.
    CodeBytes, "code_bytes", "code size";
    /// The size of its arguments, the hidden ones included.
    KernargBytes, "kernarg_bytes", "argument bytes";
    /// SGPRs used, without the extra ones.
    NumberedSgprs, "numbered_sgprs", "numbered SGPRs";
    /// Named barriers used.
    NamedBarriers, "named_barriers", "named barriers";
    /// Whether VCC is used.
    Vcc, "vcc", "VCC";
    /// Whether flat scratch is used.
    FlatScratch, "flat_scratch", "flat scratch";
    /// Whether a call may recurse.
    Recursion, "recursion", "recursion";
    /// Whether a call goes through a pointer, or leaves the module.
    IndirectCall, "indirect_call", "indirect call";
    /// The one workgroup size that the kernel may be launched with.
    RequiredWorkgroupSize, "required_workgroup_size", "required workgroup size";
    /// The compiler's `; Occupancy:` comment.
    CompilerOccupancy, "compiler_occupancy", "compiler's occupancy";
    /// The compiler's occupancy limit from workgroup size and LDS alone.
    InitialOccupancy, "initial_occupancy", "initial occupancy";
    /// The occupancy whose register budget a separately compiled function must stay within.
    AbiOccupancy, "abi_occupancy", "ABI occupancy";
    /// Allocated VGPRs in granules, minus one.
    VgprBlocks, "vgpr_blocks", "VGPR blocks";
    /// Allocated SGPRs in granules, minus one.
    SgprBlocks, "sgpr_blocks", "SGPR blocks";
    /// Whether a workgroup is scheduled on a WGP rather than a single CU.
    WgpMode, "wgp_mode", "WGP mode";
    /// Whether SGPRs are reserved for a trap handler.
    TrapHandler, "trap_handler", "trap handler";
    /// Whether VGPRs are allocated while the wave runs.
    DynamicVgprs, "dynamic_vgprs", "dynamic VGPRs";
    /// The scratch accesses, AGPR copies and lane spills inside loops.
    LoopOverhead, "loop_overhead", "loop overhead";
    /// The instructions inside loops.
    LoopInstructions, "loop_instructions", "instructions in loops";
    /// The call instructions of its own body.
    Calls, "calls", "calls";
    /// The loop overhead of the functions that a kernel reaches.
    CalleeLoopOverhead, "callee_loop_overhead", "loop overhead in callees";
}

/// Each quantity that a function has a resource symbol for: its suffix, and the symbol for its maximum over the module.
const RESOURCE_SYMBOLS: [(Quantity, &str, Option<&str>); 10] = [
    (Quantity::Vgprs, "num_vgpr", Some("amdgpu.max_num_vgpr")),
    (Quantity::Agprs, "num_agpr", Some("amdgpu.max_num_agpr")),
    (Quantity::NumberedSgprs, "numbered_sgpr", Some("amdgpu.max_num_sgpr")),
    (Quantity::NamedBarriers, "num_named_barrier", Some("amdgpu.max_num_named_barrier")),
    (Quantity::Scratch, "private_seg_size", None),
    (Quantity::Vcc, "uses_vcc", None),
    (Quantity::FlatScratch, "uses_flat_scratch", None),
    (Quantity::DynamicStack, "has_dyn_sized_stack", None),
    (Quantity::Recursion, "has_recursion", None),
    (Quantity::IndirectCall, "has_indirect_call", None),
];

impl Quantity {
    /// The mask of this quantity in a bit set.
    pub(crate) fn bit(self) -> u64 {
        1 << self as u8
    }

    /// The resource symbol of `function`, without the `.L` that it may have.
    pub(crate) fn make_symbol_name(self, function: &[u8]) -> Option<Vec<u8>> {
        let (_, suffix, _) = RESOURCE_SYMBOLS.iter().find(|row| row.0 == self)?;
        Some([function, b".", suffix.as_bytes()].concat())
    }

    pub(crate) fn module_maximum_symbol(self) -> Option<&'static str> {
        RESOURCE_SYMBOLS.iter().find(|row| row.0 == self)?.2
    }

    /// Splits a function's resource symbol at its last dot. The stem keeps any `.L`.
    pub(crate) fn split_symbol(symbol: &[u8]) -> Option<(&[u8], Quantity)> {
        let (stem, quantity) = RESOURCE_SYMBOLS.iter().find_map(|row| {
            // Testing the dot first rejects most rows without a string comparison.
            let (stem, suffix) = symbol.split_at(symbol.len().checked_sub(row.1.len() + 1)?);
            (suffix[0] == b'.' && suffix[1..] == *row.1.as_bytes()).then_some((stem, row.0))
        })?;
        (!stem.is_empty()).then_some((stem, quantity))
    }

    /// The quantity of which `symbol` is the module-wide maximum.
    pub(crate) fn from_module_maximum(symbol: &[u8]) -> Option<Quantity> {
        RESOURCE_SYMBOLS.iter().find(|row| row.2.is_some_and(|name| name.as_bytes() == symbol)).map(|row| row.0)
    }
}

/// Whether `symbol` is a function's resource symbol or a module maximum with the `amdgpu` or `amdgcn` prefix.
pub(crate) fn is_resource_symbol(symbol: &[u8]) -> bool {
    Quantity::split_symbol(symbol).is_some()
        || symbol.starts_with(b"amdgpu.max_num_")
        || symbol.starts_with(b"amdgcn.max_num_")
}
