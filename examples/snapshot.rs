//! Holds a compiler's occupancy formulas in an insta snapshot: `cargo test --example snapshot`.

use std::error::Error;

use mcexpr::asm::{self, Options, Source};

/// A line for each kernel of `path` whose occupancy is a formula.
fn occupancy_forms(path: &str) -> Result<String, Box<dyn Error>> {
    let mut found = asm::forms(&Source::file(path)?, &Options::default());
    if found.diagnostics.has_errors() {
        return Err(found.diagnostics.into());
    }
    found.forms.retain(|form| form.field == "Occupancy");
    Ok(found.to_string())
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "examples/kernels.s".to_owned());
    print!("{}", occupancy_forms(&path)?);
    Ok(())
}

#[test]
fn the_compiler_still_writes_these_formulas() -> Result<(), Box<dyn Error>> {
    insta::assert_snapshot!(occupancy_forms("examples/kernels.s")?, @"activate: Occupancy: occupancy(8, 8, 512, 8, 8, max(activate.numbered_sgpr+extrasgprs(activate.uses_vcc, activate.uses_flat_scratch, 1), 1, 0), max(totalnumvgprs(activate.num_agpr, activate.num_vgpr), 1, 0)) = 4");
    Ok(())
}
