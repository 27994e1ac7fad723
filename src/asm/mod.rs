//! The streaming reader for AMDGPU assembly: statements, macros, conditionals, includes and kernel blocks.
//!
//! [`read`] turns a [`Source`] into an [`Assembly`] of one [`Unit`], or one for each GPU of an offload bundle.
//! [`evaluate`] evaluates expressions at the end of a file, and [`evaluate_at`] at one of its lines. [`history`] lists
//! the assignments to one symbol, and [`forms`] lists a file's expressions. [`resolve`] rewrites a file with numbers in
//! place of its expressions, and [`expand`] also expands its macros. Errors are returned as
//! [`Diagnostics`](crate::diagnostic::Diagnostics), together with any partial results.
//!
//! ```
//! use mcexpr::asm::{self, Options, Source};
//!
//! let source = Source::text("k.s", ".set k.num_vgpr, max(32, f.num_vgpr)\n.set f.num_vgpr, 70\n");
//! let mut assembly = asm::read(&source, &Options::default());
//! assert!(!assembly.diagnostics().has_errors());
//! let symbol = assembly.units()[0].symbols().next().unwrap();
//! assert_eq!((&*symbol.name, symbol.value?.known()), (&b"k.num_vgpr"[..], Some(70)));
//! # Ok::<(), mcexpr::ResolveError>(())
//! ```

mod assembly;
mod at;
mod builder;
#[cfg(feature = "binaries")]
mod debug_sections;
mod error_log;
mod expand;
mod expression_list;
mod fixed_point;
mod form_table;
mod front_end;
mod history;
mod json_records;
mod lex;
pub(crate) mod lowering;
mod options;
mod reader;
mod rewrite;
mod snippet_lines;
mod snippet_operands;
mod symbolic_forms;
mod triton_log;
mod unit;

pub use crate::ir::SourceLocation;
pub use crate::names::{demangle, display_name};
pub use crate::resolver::SymbolName;
pub use crate::source::Source;
pub use assembly::{Assembly, read};
pub use at::{AtLine, LineRange, UnreachedLine, Visit, Visits, evaluate_at, evaluate_operands_at, list_symbols_at};
pub(crate) use builder::{evaluate_reported_values, get_count_bounds};
#[cfg(feature = "binaries")]
pub(crate) use debug_sections::assemble_debug_sections;
pub use expand::{Annotations, expand};
pub use expression_list::{EvalResult, Evaluation, ListLine, evaluate, parse_snippet, read_list, trace};
pub(crate) use expression_list::{evaluate_terms, read_with_exprs};
pub(crate) use fixed_point::{find_canonical_name, make_no_target_error};
pub use form_table::FormOptions;
pub(crate) use form_table::{FormRecord, FormTable, read_form_tables};
pub(crate) use front_end::{ModuleRequest, ReadModule, ReadModules, read_modules};
pub(crate) use history::collect_histories;
pub use history::{AssignmentRecord, History, history};
pub use json_records::ValueRecord;
pub use options::{Binding, Options};
pub use reader::{ConditionResult, ConditionSymbol};
pub use rewrite::{TextKind, resolve, resolve_only};
pub use symbolic_forms::{Form, Forms, forms, forms_with};
pub use unit::{Symbol, Unit};
