//! Errors in reading a binary.

use std::io;

use serde::{Serialize, Serializer};

use crate::diagnostic::{ErrorKind, LayerErrorKind};

/// The reason that no kernels can be read from a binary or one of its members.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ObjectError {
    /// A structure extends past the end of its container.
    #[error("truncated or corrupt file: {structure} {}", format_bounds(*.bounds))]
    #[serde(rename = "cut_off", serialize_with = "serialize_structure")]
    Truncated {
        /// The name of the structure.
        structure: &'static str,
        /// The structure's offset, its size and the container's size, in bytes, if known.
        bounds: Option<(u64, u64, u64)>,
    },
    /// A structure is malformed; contains the reason.
    #[error("corrupt file: {0}")]
    Corrupt(String),
    /// A word in a function is not an instruction of its GPU.
    #[error(
        "the word {word:#010x} at address {address:#x} in `{function}` is not an instruction, so results for that function are bounds"
    )]
    UndecodableWord {
        /// The name of the function.
        function: String,
        /// The address of the first such word in the function.
        address: u64,
        /// The value of the word.
        word: u32,
    },
    /// The format version is not supported.
    #[error("the {format} has version {version}, which this mcexpr cannot read")]
    NewerFormat {
        /// The name of the format.
        format: &'static str,
        /// The version in the header.
        version: u32,
    },
    /// The ELF flags specify an unknown GPU.
    #[error("unknown GPU number {0:#x} in the ELF flags")]
    UnknownGpu(u8),
    /// LLVM bitcode, which precedes register allocation.
    #[error("the input is LLVM bitcode, which has no registers yet")]
    Bitcode {
        /// The target GPU, if the container declares one.
        gpu: Option<&'static str>,
    },
    /// SPIR-V, as for the target `amdgcnspirv`, which the runtime compiles at load time.
    #[error("the input is SPIR-V, which has no registers until the runtime compiles it")]
    Spirv,
    /// A file with the suffix of an object or a library has no bytes.
    #[error("the object file is empty")]
    EmptyObject,
    /// A file with the suffix of an object has no known magic number.
    #[error("the object file has an unknown format")]
    UnknownFormat,
    /// Code object version 2, which predates kernel descriptors.
    #[error("the code object has version 2, which has no kernel descriptors")]
    CodeObjectV2,
    /// A code object for graphics drivers.
    #[error("the code object is for {0}, not amdhsa, and has no kernel descriptors")]
    OtherAbi(&'static str),
    /// A host binary whose device code was moved out.
    #[error("the binary's GPU code has been moved to `.kpack` files")]
    MovedToKpack,
    /// An archive that contains only the paths of its members.
    #[error("the input is a thin archive, which does not contain its members")]
    ThinArchive,
    /// An explicitly specified file contains no AMD GPU code.
    #[error("the binary contains no AMD GPU code")]
    NoGpuCode,
}

impl LayerErrorKind for ObjectError {
    fn hint(&self) -> Option<&'static str> {
        Some(match self {
            ObjectError::Bitcode { .. } => {
                "pass the linked library or program, as -fgpu-rdc and -flto compile at the link; or the output of llc"
            }
            ObjectError::Spirv => "build for a GPU, as with --offload-arch=gfx942",
            ObjectError::EmptyObject | ObjectError::UnknownFormat => "did its build fail? Rebuild or delete it",
            ObjectError::CodeObjectV2 => "pass its assembly, or build it with -mcode-object-version=4 or later",
            ObjectError::OtherAbi(_) => "pass its assembly, as made by -S",
            ObjectError::MovedToKpack => "pass the `.kpack` files, or their directory",
            ObjectError::ThinArchive => "pass the object files, or their directory",
            ObjectError::NoGpuCode => "was it built with --offload-arch?",
            _ => return None,
        })
    }
}

pub(super) type Result<T> = std::result::Result<T, ErrorKind>;

fn format_bounds(bounds: Option<(u64, u64, u64)>) -> String {
    bounds.map_or("is out of bounds".to_owned(), |(offset, size, container_size)| {
        format!("({size} bytes at offset {offset:#x}) exceeds the container size of {container_size} bytes")
    })
}

/// The JSON `detail` of [`ObjectError::Truncated`] is a string, so `bounds` appears only in the message.
fn serialize_structure<B, S: Serializer>(structure: &str, _bounds: B, out: S) -> std::result::Result<S::Ok, S::Error> {
    out.serialize_str(structure)
}

pub(super) fn create_truncated_error(structure: &'static str, bounds: Option<(u64, u64, u64)>) -> ErrorKind {
    ObjectError::Truncated { structure, bounds }.into()
}

pub(super) fn create_corrupt_error(reason: impl ToString) -> ErrorKind {
    ObjectError::Corrupt(reason.to_string()).into()
}

/// Decoders report invalid data with various `io::ErrorKind`s, so only an OS error code indicates an I/O failure.
pub(super) fn classify_stream_error(error: io::Error) -> ErrorKind {
    if error.raw_os_error().is_some() { error.into() } else { create_corrupt_error(error) }
}
