//! One instruction: its opcode's properties, its operands, its size, and the registers that it reads and writes.

mod cache;
mod constants;
mod constraints;
mod decoder;
mod exec;
mod grammar;
mod instruction;
mod instruction_class;
#[cfg(test)]
mod llvm_tests;
mod opcode;
mod opcode_forms;
mod operand;
mod parser;
mod reach;
mod roles;
mod size;
mod table;
mod traits;
mod vgpr_msb;

pub(crate) use cache::{EncodingCache, LineCache};
pub(crate) use constraints::OperandIssue;
pub(crate) use decoder::{DecodeOutput, Decoder};
pub(crate) use exec::ExecChange;
pub(crate) use grammar::{Slot, for_each_expression, has_register_operand, parse_first_register};
pub(crate) use instruction::{Instruction, compute_branch_target};
pub use instruction_class::{AccessKind, InstructionClass};
pub(crate) use opcode::{AluOp, Class, Opcode, Property};
pub(crate) use operand::{Halves, Operand, OperandKind, RegisterKind, Registers, Role, parse_implicit_def};
pub(crate) use parser::{LiteralEvaluator, OperandArena, OperandEvaluator, ParsedInstruction, parse_literal};
pub(crate) use reach::{BranchReach, count_padding_bytes};
#[cfg(feature = "binaries")]
pub(crate) use reach::{PADDING_WORDS, WORD_BYTES};
pub(crate) use size::{BRANCH_PADDING, SizeError, needs_branch_padding};
pub(crate) use table::{Category, Isa};
pub(crate) use traits::{Counter, MatrixTiming, MatrixUnit, OpcodeTraits, Operation};
