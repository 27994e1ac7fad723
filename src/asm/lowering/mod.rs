//! Lowers the instructions of assembly and of `llvm-objdump -d` output to one [`Body`] per function.
//!
//! Each body is passed to the caller's analysis and then dropped, so memory is bounded by the largest functions.

mod body_builder;
mod body_pool;
mod debug_lines;
mod disassembly;
mod function_splitter;
mod references;

pub(super) use debug_lines::DebugFiles;
#[cfg(feature = "binaries")]
pub(super) use debug_lines::unescape_string;
pub(crate) use disassembly::{is_disassembly, lower_disassembly};
pub(crate) use function_splitter::{BodyAnalyzer, KnownFunction, KnownFunctions};
pub(super) use function_splitter::{FunctionSplitter, LabelKind};
#[cfg(feature = "binaries")]
pub(crate) use references::{intern_references, resolve_references};

#[cfg(doc)]
use crate::ir::Body;
