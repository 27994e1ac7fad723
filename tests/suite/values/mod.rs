//! Tests of symbol values at each line, and their shared helpers.

mod distances;
mod eval_at;
mod expand;
mod file_expressions;
mod history;
mod instruction_sizes;
mod llvm_mc;
mod register_map;

use mcexpr::asm::{self, Annotations, Options, Source};
use mcexpr::target::TargetSpec;

fn create_asm_options(gpu: &str) -> Options {
    Options { target: TargetSpec::from_processor(gpu).unwrap(), ..Options::default() }
}

/// Returns the expansion of `text`, or the formatted diagnostics on error.
fn expand_with_options(text: &str, options: &Options, annotations: Annotations) -> Result<String, String> {
    let mut out = Vec::new();
    let diagnostics = asm::expand(&Source::text("k.s", text), options, annotations, &mut out).unwrap();
    if diagnostics.has_errors() { Err(diagnostics.to_string()) } else { Ok(String::from_utf8(out).unwrap()) }
}

#[track_caller]
fn expand_text(text: &str) -> String {
    expand_with_options(text, &create_asm_options("gfx90a"), Annotations::None).unwrap()
}

/// Returns the value of `expression` at each visit of `line`.
fn evaluate_at_line(text: &str, line: u32, expression: &str) -> Vec<Option<i64>> {
    let evaluation =
        asm::evaluate_at(&Source::text("k.s", text), &line.into(), &[expression], None, &create_asm_options("gfx90a"));
    evaluation.visits.iter().map(|visit| visit.answers[0].value.as_ref().ok()?.known()).collect()
}
