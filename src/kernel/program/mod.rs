//! Loads inputs once for any number of queries.

#[cfg(feature = "binaries")]
mod binary;
mod budgets;
mod duplicates;
mod external_calls;
mod image;
mod load;
mod loaded_input;
mod overrides;
mod selection;
mod triton_variant;
mod uncompiled;
mod variants;
mod visitor;

pub(super) use image::Image;
pub use load::Program;
pub(super) use loaded_input::ModuleContext;
pub(super) use selection::{PARALLEL_FUNCTION_THRESHOLD, SelectedFunction, SelectedFunctions};
pub(super) use variants::{VariantKey, label_variants};
pub(super) use visitor::{BodyRequest, BodyVisitor};
