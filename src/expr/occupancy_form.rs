//! The `occupancy(...)` call that LLVM prints for a kernel.

use super::{Expr, Function};
use crate::target::Target;

/// The two forms of `occupancy(...)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// LLVM 19 to 22: the SGPR limit comes from fixed thresholds, and LDS is not rounded to a granule.
    SevenOperands,
    /// LLVM 23 and later.
    NineOperands,
}

impl Dialect {
    /// Computes the occupancy limit from `sizes` and `lds` bytes, as the LLVM releases of this dialect do.
    pub fn initial_occupancy(self, target: &Target, lds: u32, sizes: crate::target::WorkgroupSizes) -> u32 {
        let groups = match self {
            // These releases use the per-workgroup LDS limit as the LDS size of a gfx6 CU.
            Dialect::SevenOperands if target.gpu.major() == 6 => target.max_lds() / lds.max(1),
            Dialect::SevenOperands => target.lds_pool() / lds.max(1),
            Dialect::NineOperands => target.count_workgroups_by_lds(lds),
        };
        target.estimate_wave_range(groups, sizes).max
    }

    /// Builds the call for the allocated `sgprs` and `vgprs`. `initial` is the limit from workgroup size and LDS.
    ///
    /// ```
    /// use mcexpr::{Expr, expr::Dialect};
    ///
    /// let call = Dialect::NineOperands.call(&"gfx90a".parse()?, 8, Expr::from(40), "k.num_vgpr".parse()?);
    /// assert_eq!(call.to_string(), "occupancy(8, 8, 512, 8, 800, 16, 16, 40, k.num_vgpr)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn call(self, target: &Target, initial: u32, sgprs: Expr, vgprs: Expr) -> Expr {
        let (vgpr_file, sgpr_file) = (target.vgpr_file(), target.sgpr_file());
        let mut constants = vec![vgpr_file.max_waves, vgpr_file.granule, vgpr_file.total];
        match self {
            Dialect::SevenOperands => constants.extend([target.gpu.llvm_generation(), initial]),
            Dialect::NineOperands => {
                constants.extend([initial, sgpr_file.total, sgpr_file.granule, sgpr_file.reserved_per_wave])
            }
        }
        let ignores_sgprs = self == Dialect::NineOperands && !target.gpu.sgprs_limit_occupancy();
        let counts = [if ignores_sgprs { Expr::from(0) } else { sgprs }, vgprs];
        let operands: Vec<Expr> =
            constants.into_iter().map(|constant| i64::from(constant).into()).chain(counts).collect();
        Expr::from_call(Function::Occupancy, &operands)
    }
}

impl Expr {
    /// Builds `totalnumvgprs(agprs, vgprs)`.
    pub fn total_vgprs(agprs: Expr, vgprs: Expr) -> Expr {
        Expr::from_call(Function::TotalNumVgprs, &[agprs, vgprs])
    }
}
