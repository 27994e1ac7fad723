//! The kinds of change that fail a comparison.

use crate::ir::Quantity;

/// A kind of change that can fail a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FailOn {
    /// Occupancy fell, or the kernel can no longer be launched.
    Occupancy,
    /// Scratch rose, or the stack became dynamic.
    Scratch,
    /// Spills of VGPRs or of SGPRs rose.
    Spills,
    /// The scratch accesses, AGPR copies and lane spills inside the loops of the kernel and its callees rose in total.
    LoopOverhead,
    /// The kernel can no longer be launched.
    Unlaunchable,
    /// The stack became dynamic.
    DynamicStack,
    /// Used VGPRs rose, AGPRs included.
    Vgprs,
    /// Used SGPRs rose.
    Sgprs,
    /// Static or dynamic LDS rose.
    Lds,
    /// The machine code grew.
    CodeSize,
    /// The instruction count inside the kernel's loops rose, as when its loads become narrower.
    LoopSize,
    /// The kernel's count of call instructions rose.
    Calls,
    /// A kernel is only in the new report.
    Added,
    /// A kernel is only in the old report.
    Removed,
}

impl FailOn {
    /// The default of `--fail-on`.
    pub const DEFAULT: [FailOn; 4] = [FailOn::Occupancy, FailOn::Scratch, FailOn::Spills, FailOn::LoopOverhead];

    /// Each value of `--fail-on`, with the kinds that it selects.
    pub const NAMES: [(&str, &[FailOn]); 16] = [
        ("default", &FailOn::DEFAULT),
        ("occupancy", &[FailOn::Occupancy]),
        ("scratch", &[FailOn::Scratch]),
        ("spills", &[FailOn::Spills]),
        ("loop-overhead", &[FailOn::LoopOverhead]),
        ("unlaunchable", &[FailOn::Unlaunchable]),
        ("dynamic-stack", &[FailOn::DynamicStack]),
        ("vgprs", &[FailOn::Vgprs]),
        ("sgprs", &[FailOn::Sgprs]),
        ("lds", &[FailOn::Lds]),
        ("code-size", &[FailOn::CodeSize]),
        ("loop-size", &[FailOn::LoopSize]),
        ("calls", &[FailOn::Calls]),
        ("added", &[FailOn::Added]),
        ("removed", &[FailOn::Removed]),
        ("none", &[]),
    ];

    /// Looks up `name` in [`FailOn::NAMES`], ignoring case.
    pub fn from_name(name: &str) -> Option<&'static [FailOn]> {
        FailOn::NAMES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, kinds)| kinds)
    }

    fn metrics(self) -> &'static [Quantity] {
        match self {
            FailOn::Occupancy => &[Quantity::Occupancy, Quantity::Unlaunchable],
            FailOn::Scratch => &[Quantity::Scratch, Quantity::DynamicStack],
            FailOn::Spills => &[Quantity::VgprSpills, Quantity::SgprSpills],
            FailOn::LoopOverhead => &[Quantity::LoopOverhead, Quantity::CalleeLoopOverhead],
            FailOn::Unlaunchable => &[Quantity::Unlaunchable],
            FailOn::DynamicStack => &[Quantity::DynamicStack],
            FailOn::Vgprs => &[Quantity::TotalVgprs],
            FailOn::Sgprs => &[Quantity::Sgprs],
            FailOn::Lds => &[Quantity::Lds, Quantity::DynamicLds],
            FailOn::CodeSize => &[Quantity::CodeBytes],
            FailOn::LoopSize => &[Quantity::LoopInstructions],
            FailOn::Calls => &[Quantity::Calls],
            FailOn::Added | FailOn::Removed => &[],
        }
    }

    /// Returns true if any of `kinds` fails on a regression of `metric`.
    pub(super) fn selects_metric(kinds: &[FailOn], metric: Quantity) -> bool {
        kinds.iter().any(|kind| kind.metrics().contains(&metric))
    }
}
