//! The classes by which `loops` counts instructions, and the direction and width of a memory access.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! instruction_classes {
    ($($(#[$doc:meta])* $variant:ident, $name:literal;)*) => {
        /// A partition of all instructions. `Display` gives the name in JSON and in limits.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum InstructionClass {
            $($(#[$doc])* #[serde(rename = $name)] $variant),*
        }

        impl InstructionClass {
            /// All classes, in output order.
            pub const ALL: &[InstructionClass] = &[$(InstructionClass::$variant),*];

            /// The name in JSON and in limits.
            pub fn name(self) -> &'static str {
                match self {
                    $(InstructionClass::$variant => $name),*
                }
            }
        }
    };
}

instruction_classes! {
    /// MFMA and WMMA, dense or sparse.
    Matrix, "matrix";
    /// A move to, from or between AGPRs.
    AgprCopy, "agpr_copy";
    /// A spill of an SGPR to a lane of a VGPR, or its reload.
    LaneSpill, "lane_spill";
    /// Any other vector ALU instruction.
    Valu, "valu";
    /// A scalar ALU instruction.
    Salu, "salu";
    /// A scalar memory instruction.
    Smem, "smem";
    /// A data share instruction.
    Lds, "lds";
    /// A global, flat, buffer or image load.
    GlobalLoad, "global_load";
    /// A global, flat, buffer or image store or atomic operation.
    GlobalStore, "global_store";
    /// An access to scratch memory.
    Scratch, "scratch";
    /// A wait for a counter.
    Wait, "wait";
    /// `s_nop` or `v_nop`.
    Nop, "nop";
    /// A workgroup barrier.
    Barrier, "barrier";
    /// A jump or a return.
    Branch, "branch";
    /// A call.
    Call, "call";
    /// Any other instruction, such as a scheduling hint, a cache control or an unknown mnemonic.
    #[default]
    Other, "other";
}

impl InstructionClass {
    /// The classes that make up the loop overhead.
    pub const OVERHEAD: [InstructionClass; 3] =
        [InstructionClass::Scratch, InstructionClass::AgprCopy, InstructionClass::LaneSpill];
}

impl fmt::Display for InstructionClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The direction of a memory access.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AccessKind {
    /// Reads memory.
    Load,
    /// Writes memory.
    Store,
    /// Reads and writes memory.
    Atomic,
}
