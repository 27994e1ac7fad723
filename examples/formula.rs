//! Evaluates a formula without its symbol, and then with it.

use mcexpr::{Bindings, Expr};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let expr: Expr = "occupancy(10, 4, 256, 8, 10, 22, max(32, helper.num_vgpr, 8))".parse()?;
    println!("unbound: {}", expr.evaluate(&Bindings::new())?);
    for vgprs in [32, 64, 128] {
        println!("{vgprs} VGPRs: {}", expr.evaluate(&Bindings::new().with("helper.num_vgpr", vgprs))?);
    }
    Ok(())
}
