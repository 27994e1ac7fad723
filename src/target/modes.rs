//! A GPU together with the modes that code runs in.

use super::Gpu;

/// The operating system part of a target triple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    /// `amdhsa`: HIP, OpenCL and Triton. It implies a trap handler.
    Hsa,
    /// `amdpal`, `mesa3d` or none.
    Other,
}

/// The `-mattr` features that affect resources. `None` selects the GPU's default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Features {
    /// 64 lanes per wave rather than 32. GPUs with one wave size ignore it.
    pub wave64: Option<bool>,
    /// CU mode rather than WGP mode. GPUs with one mode ignore it.
    pub cu_mode: Option<bool>,
    /// Page-fault replay; `None` is LLVM's "any".
    pub xnack: Option<bool>,
    /// SRAM error correction; `None` is LLVM's "any". It affects no resource, but distinguishes code objects.
    pub sramecc: Option<bool>,
    /// Whether SGPRs are reserved for a trap handler.
    pub trap_handler: Option<bool>,
    /// The block size of dynamic VGPR mode, which gfx12 and later have; 0 is off.
    pub dynamic_vgpr_block: Option<u32>,
}

impl Features {
    /// The target id modifiers, in canonical order.
    fn modifiers(self) -> [Option<&'static str>; 2] {
        [
            self.sramecc.map(|on| if on { "sramecc+" } else { "sramecc-" }),
            self.xnack.map(|on| if on { "xnack+" } else { "xnack-" }),
        ]
    }

    /// Fills each unspecified feature from `defaults`.
    #[must_use]
    pub fn or(self, defaults: Features) -> Features {
        Features {
            wave64: self.wave64.or(defaults.wave64),
            cu_mode: self.cu_mode.or(defaults.cu_mode),
            xnack: self.xnack.or(defaults.xnack),
            sramecc: self.sramecc.or(defaults.sramecc),
            trap_handler: self.trap_handler.or(defaults.trap_handler),
            dynamic_vgpr_block: self.dynamic_vgpr_block.or(defaults.dynamic_vgpr_block),
        }
    }
}

/// A partial target specification, from options, a triple or a directive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TargetSpec {
    /// The processor.
    pub gpu: Option<&'static Gpu>,
    /// The operating system; `None` defaults to amdhsa.
    pub os: Option<Os>,
    /// The modes.
    pub features: Features,
}

impl TargetSpec {
    /// Fills each unspecified component from `defaults`.
    #[must_use]
    pub fn or(self, defaults: TargetSpec) -> TargetSpec {
        TargetSpec {
            gpu: self.gpu.or(defaults.gpu),
            os: self.os.or(defaults.os),
            features: self.features.or(defaults.features),
        }
    }

    /// Applies the `mattr` lists, of which later ones take precedence, and fills unspecified components from `triple`.
    #[must_use]
    pub fn with_features(self, mattr: &[Features], triple: Option<TargetSpec>) -> TargetSpec {
        let features = mattr.iter().fold(Features::default(), |earlier, later| later.or(earlier));
        TargetSpec { features, ..TargetSpec::default() }.or(self).or(triple.unwrap_or_default())
    }

    /// Returns the first component in which `self` and `other` conflict, as `[in self, in other]`.
    pub(crate) fn find_conflict(&self, other: &TargetSpec) -> Option<[&'static str; 2]> {
        let parts = |spec: &TargetSpec| {
            let [sramecc, xnack] = spec.features.modifiers();
            [spec.gpu.map(Gpu::name), xnack, sramecc]
        };
        let mut pairs = parts(self).into_iter().zip(parts(other));
        pairs.find_map(|(left, right)| Some([left?, right?]).filter(|_| left != right))
    }

    /// Converts to a [`Target`]; `None` if `gpu` is unspecified, as there is no default GPU.
    pub fn target(self) -> Option<Target> {
        Some(Target { gpu: self.gpu?, os: self.os.unwrap_or(Os::Hsa), features: self.features })
    }
}

/// A GPU and the modes that code runs in. Parse one from `gfx90a`, `gfx90a:xnack-` or a whole target id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// The processor.
    pub gpu: &'static Gpu,
    /// The operating system.
    pub os: Os,
    /// The modes.
    pub features: Features,
}

impl Target {
    /// The processor with its modifiers, such as `gfx90a:xnack+`.
    pub fn id(&self) -> String {
        let modifiers = self.features.modifiers().into_iter().flatten();
        modifiers.fold(self.gpu.name().to_owned(), |id, modifier| id + ":" + modifier)
    }

    /// Lanes in a wave: 32 or 64.
    pub fn wavefront_size(&self) -> u32 {
        if self.gpu.major() < 10 || self.is_wave64_on_wave32() { 64 } else { 32 }
    }

    /// Wave64 on a native wave32 GPU, where each VGPR occupies two physical registers.
    pub(super) fn is_wave64_on_wave32(&self) -> bool {
        self.gpu.microarchitecture.has_wave_and_cu_modes && self.features.wave64 == Some(true)
    }

    /// CU mode on a GPU whose default is WGP mode, where a workgroup has half the EUs and half the LDS.
    pub(crate) fn is_cu_mode(&self) -> bool {
        self.gpu.microarchitecture.has_wave_and_cu_modes && self.features.cu_mode == Some(true)
    }

    /// Whether xnack is on or "any", so that SGPRs are reserved for its mask.
    pub(crate) fn may_use_xnack(&self) -> bool {
        self.gpu.has_xnack && self.features.xnack != Some(false)
    }

    pub(super) fn has_trap_handler(&self) -> bool {
        self.features.trap_handler.unwrap_or(self.os == Os::Hsa)
    }

    /// The block size, if dynamic VGPR mode is on and the GPU has it.
    pub fn dynamic_vgpr_block(&self) -> Option<u32> {
        self.features.dynamic_vgpr_block.filter(|&block| matches!(block, 16 | 32) && self.gpu.major() >= 12)
    }
}
