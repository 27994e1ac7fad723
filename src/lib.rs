//! Parses, prints and evaluates the symbolic assembler expressions of LLVM's AMDGPU backend, and computes the resource
//! usage of GPU kernels and its causes. It requires neither LLVM nor a GPU.
//!
//! ```
//! use mcexpr::{Bindings, Expr};
//!
//! let expr: Expr = "occupancy(10, 4, 256, 8, 10, 22, max(k.num_vgpr, 1))".parse()?;
//! let value = expr.evaluate(&Bindings::new().with("k.num_vgpr", 70))?;
//! assert_eq!(format!("{expr} = {value}"), "occupancy(10, 4, 256, 8, 10, 22, max(k.num_vgpr, 1)) = 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Evaluation yields a known value, an unknown with its reason, or an error; a missing value is never defaulted. Each
//! layer depends only on those listed before it:
//!
//! | Layer | For |
//! |---|---|
//! | [`target`] | GPUs, and their register, LDS and occupancy arithmetic |
//! | [`expr`] | One expression: [`Expr`], [`Bindings`] and [`Value`] |
//! | [`Resolver`] | Symbols that are defined by other expressions |
//! | [`equiv`](mod@equiv) | Whether two expressions have the same value over a [`Domain`], and where they differ |
//! | [`diagnostic`] | Errors and warnings, with source locations |
//! | [`json`] | The command's JSON output format |
//! | [`asm`] | Assembly files: their symbols, and rewriting them with numbers |
//! | [`kernel`] | A loaded [`Program`](kernel::Program), and its reports, explanations, checks, sweeps and diffs |
//!
//! Without default features, the crate has only the layers up to [`equiv`](mod@equiv). The `kernels` feature adds the
//! others, `binaries` also reads code objects and their containers, `parallel` reads the files of one run on all cores,
//! and `cli` builds the `mcexpr` command.

// The expression layers have crate-private items that only the layers above them use.
#![cfg_attr(not(feature = "kernels"), allow(dead_code, unused_imports))]

#[cfg(feature = "kernels")]
pub mod asm;
// Part of the library so that the Python module can include the command.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
extern crate self as mcexpr;
#[cfg(feature = "kernels")]
mod analysis;
#[cfg(feature = "kernels")]
pub mod diagnostic;
pub mod equiv;
pub mod expr;
#[cfg(feature = "kernels")]
mod ir;
#[cfg(feature = "kernels")]
mod isa;
#[cfg(feature = "kernels")]
pub mod json;
#[cfg(feature = "kernels")]
pub mod kernel;
#[cfg(feature = "kernels")]
mod lint;
#[cfg(feature = "kernels")]
mod names;
#[cfg(feature = "binaries")]
mod object;
#[cfg(feature = "kernels")]
mod parallel;
mod resolver;
#[cfg(feature = "kernels")]
mod source;
mod suggest;
pub mod target;
mod text;

pub use equiv::{Domain, equiv};
pub use expr::{Bindings, Expr, Style, Value};
pub use resolver::{ResolveError, Resolver, Trace, TraceNode, TraceOperand};
pub use text::{printable, text_of};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
