//! The consumer that builds one [`Module`](crate::ir::Module) from the statements of one unit.

mod descriptor;
mod header_and_link_info;
mod metadata;
mod metadata_filter;
mod module_builder;
mod raw_descriptor;
mod reported_values;
mod resource_symbols;

pub(super) use descriptor::DescriptorBuilder;
pub(super) use module_builder::ModuleBuilder;
pub(super) use reported_values::parse_info_value;
pub(crate) use reported_values::{evaluate_reported_values, get_count_bounds};
