//! All integration tests, in one binary so that they link once. The `llvm_mc` modules need llvm-mc-22, and run with
//! `cargo test -- --ignored`.

mod advice;
mod binaries;
mod budgets;
mod check;
mod commands;
mod containers;
mod corpus;
mod descriptor;
mod diff;
mod diff_summary;
mod docs;
mod dropped_input;
mod formats;
mod formulas;
mod generate;
mod grammar;
mod language;
mod lds;
mod limit_checks;
mod link;
mod lint;
mod llvm_mc;
mod local_symbols;
mod loops;
mod matching;
mod metrics;
#[cfg(unix)]
mod output_files;
mod overrides;
mod pressure;
mod properties;
mod reader;
mod report;
mod resolve;
mod robustness;
mod structure;
mod support;
mod target;
mod unknown_sizes;
mod unresolved_calls;
mod values;
