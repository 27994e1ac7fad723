//! The intermediate representation: modules, functions and instructions, as data only.
//!
//! Front ends fill it, and no reader depends on which one did. Values from different sources (descriptor, metadata,
//! comments, symbols) stay separate here; the `kernel` layer reconciles them.

mod body;
mod code;
mod descriptor;
mod function;
mod interval;
mod module;
mod quantity;
mod reported_values;
mod source_map;

pub use crate::target::Quantity;
pub(crate) use crate::target::is_resource_symbol;
#[cfg(feature = "binaries")]
pub(crate) use body::{AddressTarget, BinaryContext};
pub(crate) use body::{Body, BodyId, BodyLayout, FileLine, Inst, InstId, InstKind, Label, SiteId, SourceSite};
pub(crate) use code::{
    Allocas, Call, Code, CodeSize, FunctionId, InlineName, MAX_LDS_ADDRESS, NamedRegisters, ReferenceKind, Spills,
    SymbolReference, hash_number,
};
pub(crate) use descriptor::Descriptor;
pub(crate) use function::{Derivation, Function, Functions, Linkage};
pub use interval::Interval;
#[cfg(feature = "binaries")]
pub(crate) use module::UndecodableWord;
pub(crate) use module::{HIP_UNIT_SYMBOL, HipUnitId, LdsVariable, Module, Producer, Stage};
pub(crate) use quantity::parse_metadata_key;
pub(crate) use reported_values::{ReportedValue, ReportedValues};
pub use source_map::SourceLocation;
pub(crate) use source_map::{Expansion, MAX_FRAMES_PER_END, Nesting, SourceChecksums, SourceMap, format_location};
