//! Register budgets and roles for separately compiled functions.

use serde::Serialize;

use super::{Agprs, INIT_BUG_SGPRS, Target, WorkgroupSizes};

/// The module flag and function attributes that determine ABI occupancy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AbiRequest {
    /// The module flag `amdgpu_abi_waves_per_eu`. As in LLVM, 0 is the same as none.
    pub module_waves: Option<u32>,
    /// The function's `amdgpu-flat-work-group-size`, which replaces the module flag and the default.
    pub workgroup: Option<WorkgroupSizes>,
    /// The function's `amdgpu-waves-per-eu`, which can only raise the result.
    pub waves_hint: Option<WavesHint>,
}

/// The range of `amdgpu-waves-per-eu`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WavesHint {
    /// The minimum waves per EU.
    pub min: u32,
    /// The maximum waves per EU, if specified.
    pub max: Option<u32>,
}

/// A function's ABI occupancy and the resulting register budgets. Register ranges are `[first, last]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Abi {
    /// The waves per EU whose register budget the function must not exceed.
    pub abi_occupancy: u32,
    /// The VGPR cap, the AGPRs of a unified file included.
    pub max_vgprs: u32,
    /// The SGPR cap.
    pub max_sgprs: u32,
    /// SGPRs reserved for VCC, flat scratch and the xnack mask.
    pub reserved_sgprs: u32,
    /// A description of the reserved SGPRs.
    #[serde(skip)]
    pub reserved_for: &'static str,
    /// SGPRs available to the register allocator.
    pub allocatable_sgprs: u32,
    /// VGPRs that carry arguments and results. A call clobbers them too.
    pub argument_vgprs: Vec<[u32; 2]>,
    /// Other VGPRs whose active lanes a call may overwrite.
    pub clobbered_vgprs: Vec<[u32; 2]>,
    /// VGPRs that a call preserves.
    pub preserved_vgprs: Vec<[u32; 2]>,
    /// Whether LLVM would drop the `amdgpu-waves-per-eu` hint as out of range.
    pub hint_dropped: bool,
}

impl Target {
    /// Computes the ABI occupancy for `request`, its register caps, and the role of each VGPR.
    ///
    /// ```
    /// use mcexpr::target::{AbiRequest, Target};
    ///
    /// let abi = "gfx900".parse::<Target>()?.abi(&AbiRequest::default());
    /// assert_eq!((abi.abi_occupancy, abi.max_vgprs), (4, 64));
    /// assert_eq!(abi.preserved_vgprs, [[40, 47], [56, 63]]);
    /// # Ok::<(), mcexpr::target::TargetError>(())
    /// ```
    pub fn abi(&self, request: &AbiRequest) -> Abi {
        let sizes = request.workgroup.unwrap_or_default();
        let min_launch_waves = self.min_waves_per_eu(sizes.largest());
        let module_waves = request.module_waves.filter(|&waves| waves != 0 && request.workgroup.is_none());
        let base = module_waves.unwrap_or(min_launch_waves).min(self.gpu.max_waves());
        let max_waves = self.workgroup_waves(0, sizes).max;
        let hint = request.waves_hint.filter(|hint| {
            (min_launch_waves.min(max_waves)..=max_waves).contains(&hint.min)
                && hint.max.is_none_or(|upper| (hint.min..=self.gpu.max_waves()).contains(&upper))
        });
        let waves = base.max(hint.map_or(0, |hint| hint.min));

        let (max_vgprs, max_sgprs) = (self.vgpr_cap(waves), self.max_sgprs(waves));
        let reserved_sgprs = self.gpu.extra_sgprs(true, self.gpu.major() >= 7, self.may_use_xnack());
        let with_reserved = match self.gpu.major() {
            _ if self.gpu.has_sgpr_init_bug() => INIT_BUG_SGPRS,
            6 | 7 => max_sgprs,
            8 | 9 => self.clamp_sgpr_budget(waves, 112),
            _ => 108,
        };
        let mut abi = Abi {
            abi_occupancy: waves,
            max_vgprs,
            max_sgprs,
            reserved_sgprs,
            reserved_for: match self.gpu.major() {
                8 | 9 => "VCC, flat_scratch and the xnack mask's slot",
                7 => "VCC and flat_scratch",
                _ => "VCC",
            },
            allocatable_sgprs: with_reserved.saturating_sub(reserved_sgprs).min(max_sgprs),
            argument_vgprs: Vec::new(),
            clobbered_vgprs: Vec::new(),
            preserved_vgprs: Vec::new(),
            hint_dropped: hint != request.waves_hint,
        };
        // The upper half of a unified register file is only addressable as AGPRs.
        abi.assign_roles(if self.gpu.agprs() == Agprs::Unified { max_vgprs.min(256) } else { max_vgprs });
        abi
    }
}

impl Abi {
    fn assign_roles(&mut self, vgprs: u32) {
        for vgpr in 0..vgprs {
            let ranges = match vgpr {
                0..32 => &mut self.argument_vgprs,
                40..256 if vgpr % 16 >= 8 => &mut self.preserved_vgprs,
                _ => &mut self.clobbered_vgprs,
            };
            match ranges.last_mut() {
                Some([_, last]) if *last + 1 == vgpr => *last = vgpr,
                _ => ranges.push([vgpr, vgpr]),
            }
        }
    }
}
