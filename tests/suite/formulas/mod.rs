//! Comparing, tracing, building and printing formulas.

mod brute_force;
mod build;
mod diff;
mod equiv;
mod printed_forms;
mod sweep;
mod trace;
