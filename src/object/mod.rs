//! The binary front end: code objects and their container formats.
//!
//! Every size and offset in a binary is untrusted. All reads go through a bounds-checked [`Window`](window::Window),
//! and all decompression through one [`DecompressionBudget`](decompress::DecompressionBudget).

mod archive;
mod bundle;
mod checksum;
mod code_map;
mod code_object;
mod decompress;
mod dwarf;
mod embedded;
mod entry;
mod error;
mod format;
mod functions;
mod host;
mod kpack;
mod lds_address;
mod lds_variables;
mod lowering;
mod metadata;
mod offload;
mod source_table;
mod symbols;
mod walk;
mod window;

pub(crate) use archive::list_thin_archive_members;
pub(crate) use code_object::{CodeObject, FunctionSymbol};
pub use error::ObjectError;
pub(crate) use format::is_binary;
pub(crate) use functions::DecodeRequest;
pub(crate) use lds_variables::{DeclaredVariable, find_lds_variables};
pub(crate) use walk::{MemberResult, for_each_code_object};
