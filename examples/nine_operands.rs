//! Rewrites the seven-operand `occupancy` of LLVM 22 to the nine operands of later releases, and prints where the two
//! differ on gfx900: `cargo run --example nine_operands`.

use std::error::Error;

use mcexpr::expr::{Function, SubexprKind};
use mcexpr::target::Gpu;
use mcexpr::{Domain, Expr};

const SEVEN_OPERANDS: &str = "occupancy(10, 4, 256, 8, 10, \
    max(k.numbered_sgpr+extrasgprs(k.uses_vcc, k.uses_flat_scratch, 1), 1, 0), \
    max(totalnumvgprs(k.num_agpr, k.num_vgpr), 1, 0))";

/// The SGPRs of one EU, their allocation granule, and the trap handler's reserve, on gfx8 and gfx9 under amdhsa.
const SGPR_FILE: [i64; 3] = [800, 16, 16];

/// Replaces the generation operand of each seven-operand call by [`SGPR_FILE`].
fn convert_to_nine_operands(expr: &Expr) -> Expr {
    expr.map_nodes(|node| {
        if node.kind() != SubexprKind::Call(Function::Occupancy) {
            return None;
        }
        let operands: Vec<Expr> = node.operands().map(|operand| operand.to_expr()).collect();
        let [max_waves, granule, total, _generation, initial, sgprs, vgprs] = operands.try_into().ok()?;
        let constants = [max_waves, granule, total, initial].into_iter().chain(SGPR_FILE.map(Expr::from));
        Expr::call(Function::Occupancy, constants.chain([sgprs, vgprs])).ok()
    })
}

fn describe_differences() -> Result<Vec<String>, Box<dyn Error>> {
    let old: Expr = SEVEN_OPERANDS.parse()?;
    let new = convert_to_nine_operands(&old);
    let result = mcexpr::equiv(&old, &new, &Domain::new().on(Gpu::named("gfx900")?))?;
    let mut lines = vec![format!("old: {old}"), format!("new: {new}")];
    for region in &result.operand_differences {
        let ([min_sgprs, max_sgprs], [min_vgprs, max_vgprs]) = (region.ranges["sgprs"], region.ranges["k.num_vgpr"]);
        let (old_waves, new_waves) = (region.left, region.right);
        lines.push(format!(
            "SGPRs {min_sgprs}..{max_sgprs}, VGPRs {min_vgprs}..{max_vgprs}: {old_waves} → {new_waves} waves"
        ));
    }
    Ok(lines)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", describe_differences()?.join("\n"));
    Ok(())
}

#[test]
fn the_trap_handler_reserve_lowers_occupancy() -> Result<(), Box<dyn Error>> {
    let lines = describe_differences()?;
    assert!(lines[1].starts_with("new: occupancy(10, 4, 256, 10, 800, 16, 16, max("));
    // 80 SGPRs and 16 for the trap handler fit 8 times into 800.
    assert_eq!(lines[2], "SGPRs 65..80, VGPRs 0..24: 10 → 8 waves");
    Ok(())
}
