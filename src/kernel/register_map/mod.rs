//! The register map of assembly: what is live at a line, and which lines access one register.

mod at_lines;
mod functions;
mod uses;

pub use at_lines::{RegisterMap, RegisterRange};
pub use functions::RegisterMapError;
pub use uses::{RegisterUse, RegisterUses};
