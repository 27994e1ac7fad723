//! Prints the occupancy of each kernel in a file: `cargo run --example occupancy examples/kernels.s`.

use mcexpr::asm::Source;
use mcexpr::kernel::{self, Options, Quantity};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("give an assembly file")?;
    let report = kernel::report(&[Source::file(path)?.into()], &Options::default());
    for diagnostic in report.diagnostics.iter() {
        eprintln!("{diagnostic}");
    }
    for kernel in &report.value {
        println!("{}: {} waves", kernel.demangled, kernel.range(Quantity::Occupancy));
    }
    Ok(())
}
