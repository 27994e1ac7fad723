//! `equiv` with the definitions of a file, and `diff --formulas`.

mod change;
mod comparator;
mod diff;
mod equiv;
mod error;

pub use change::{FormulaChange, FormulaDiff, FormulaGroup, FormulaStatus};
pub use diff::diff_formulas;
pub use equiv::equiv;
pub use error::FormulaError;
