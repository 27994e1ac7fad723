//! Reasons why LLVM reports a different occupancy.

use serde::{Deserialize, Serialize};

use super::launch::Launch;
use super::occupancy_analysis::OccupancyAnalysis;
use super::reconcile::Resources;
use crate::target::Limit;

macro_rules! discrepancies {
    ($($variant:ident $words:literal;)*) => {
        /// Why LLVM's occupancy differs. Prints and serializes as the clause that follows "because".
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
        #[non_exhaustive]
        pub enum Discrepancy {
            $(#[doc = concat!("Because ", $words, ".")] #[error($words)] #[serde(rename = $words)] $variant),*
        }
    };
}

discrepancies! {
    WholeWorkgroups "it does not round registers to whole workgroups";
    OtherSizes "it allows for other workgroup sizes";
    StaleComment "its comment is from an older model, or out of date";
    DynamicLds "it does not see dynamic LDS";
    SgprGranule "it ignores the SGPR granule and the trap handler's reserve";
    OtherVgprs "it counts other VGPRs than are allocated";
    OlderModel "its older model of LDS and workgroups is too hopeful";
    LdsGranule "it does not round LDS up to this GPU's granule";
    RangeEstimate "it only estimates the best of a range of sizes";
}

impl Discrepancy {
    /// Why llvm-calc-occupancy reports `llvm_waves` although `waves` are resident.
    pub fn from_model(waves: i64, llvm_waves: i64) -> Option<Discrepancy> {
        let reason = if waves < llvm_waves { Discrepancy::WholeWorkgroups } else { Discrepancy::RangeEstimate };
        (waves != llvm_waves).then_some(reason)
    }

    /// Why the compiler's `; Occupancy:` comment differs, if it does.
    pub(in crate::kernel) fn from_comment(
        analysis: &OccupancyAnalysis,
        resources: &Resources,
        launch: &Launch,
    ) -> Option<Discrepancy> {
        let OccupancyAnalysis { target, demand, best_case: best, waves, .. } = analysis;
        let actual_waves = waves.known()?;
        let comment_waves = resources.compiler_occupancy.known().filter(|&waves| waves != actual_waves)?;
        if comment_waves == i64::from(best.llvm_waves) {
            return Discrepancy::from_model(actual_waves, comment_waves);
        }
        let without_dynamic_lds = target.workgroup_waves(resources.lds.lower_bound_u32(), demand.workgroup).max;
        let is_limiting = |limit| best.limited_by.contains(&limit);
        let reasons = [
            (actual_waves > comment_waves && launch.is_size_specified, Discrepancy::OtherSizes),
            (actual_waves > comment_waves && resources.max_waves.is_none(), Discrepancy::StaleComment),
            (is_limiting(Limit::Lds) && without_dynamic_lds > best.by_workgroup_and_lds, Discrepancy::DynamicLds),
            (is_limiting(Limit::Sgprs) && i64::from(best.by_sgprs) < comment_waves, Discrepancy::SgprGranule),
            (!is_limiting(Limit::Lds) && i64::from(best.by_vgprs) < comment_waves, Discrepancy::OtherVgprs),
            (launch.workgroup.is_some() || !is_limiting(Limit::Lds), Discrepancy::OtherSizes),
            (resources.max_waves.is_none(), Discrepancy::OlderModel),
        ];
        reasons.into_iter().find_map(|(applies, reason)| applies.then_some(reason)).or(Some(Discrepancy::LdsGranule))
    }
}
