//! Parsing of LLVM GPU names, triples, target ids and features.

use std::str::FromStr;

use serde::Serialize;

use super::{Features, Gpu, Os, Target, TargetSpec};
use crate::suggest::{find_similar_names, format_suggestions};
use crate::text::truncate_for_message;

/// All feature names of LLVM 19 to 22 and 24, to distinguish ignored features from typos.
const LLVM_FEATURES: &str = include_str!("llvm_features.txt");

/// An invalid GPU, triple, feature or workgroup size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum TargetError {
    /// No GPU has this name.
    #[error("unknown GPU `{name}`{}", format_suggestions(.near))]
    UnknownGpu {
        /// The specified name.
        name: String,
        /// Similar names.
        near: Vec<String>,
    },
    /// No feature has this name.
    #[error("unknown feature `{name}`{}", format_suggestions(.near))]
    UnknownFeature {
        /// The specified name.
        name: String,
        /// Similar names.
        near: Vec<String>,
    },
    /// The triple is for another architecture.
    #[error("`{0}` is not an AMDGPU triple; only the AMDGPU target is supported")]
    NotAmdgpu(String),
    /// A GPU is required, but the triple has no processor or sub-architecture.
    #[error("no GPU specified")]
    NoGpu,
    /// A workgroup size that is not `N` or `MIN:MAX`.
    #[error("`{0}` is not a workgroup size; write N or MIN:MAX, with 1 ≤ MIN ≤ MAX")]
    BadWorkgroupSize(String),
    /// AGPRs were requested on a GPU without them.
    #[error("{0} has no AGPRs")]
    NoAgprs(&'static str),
    /// Dynamic VGPRs were requested on a GPU without that mode.
    #[error("{0} has no dynamic VGPR mode")]
    NoDynamicVgprs(&'static str),
    /// The dynamic VGPR block size is invalid.
    #[error("{0} is not a block size of dynamic VGPRs; write 16 or 32, or 0 for none")]
    BadBlockSize(u32),
}

impl Gpu {
    /// Finds a GPU by its `gfx` name or a legacy name such as `fiji`, ignoring case.
    pub fn named(name: &str) -> Result<&'static Gpu, TargetError> {
        let names = |gpu: &'static Gpu| gpu.legacy_names.iter().copied().chain([gpu.name()]);
        let found = Gpu::all().iter().find(|gpu| names(gpu).any(|candidate| candidate.eq_ignore_ascii_case(name)));
        found.ok_or_else(|| TargetError::UnknownGpu {
            name: truncate_for_message(name.as_bytes()),
            near: find_similar_names(name, Gpu::all().iter().flat_map(names)),
        })
    }

    /// Finds a GPU by `[major, minor, stepping]`, as code object v2 specifies it.
    pub(crate) fn from_version(version: [i64; 3]) -> Option<&'static Gpu> {
        Gpu::all().iter().find(|gpu| gpu.version().map(i64::from) == version)
    }

    /// Finds the processor for a sub-architecture such as `9.0a` or `10.3`.
    fn from_subarch(subarch: &str) -> Result<&'static Gpu, TargetError> {
        let name = match (subarch, subarch.split_once('.')) {
            ("6" | "7", _) => format!("gfx{subarch}00"),
            ("8", _) => "gfx801".to_owned(),
            ("12.5s" | "12.50s", _) => "gfx1250-strict".to_owned(),
            (_, Some((major, rest))) if rest.len() == 2 => format!("gfx{major}{rest}"),
            _ => format!("gfx{}-generic", subarch.replace('.', "-")),
        };
        Gpu::named(&name)
    }
}

impl Features {
    fn set(&mut self, name: &str, is_enabled: bool) -> Result<(), TargetError> {
        match name.to_ascii_lowercase().as_str() {
            "wavefrontsize64" => self.wave64 = Some(is_enabled),
            "wavefrontsize32" => self.wave64 = Some(!is_enabled),
            "cumode" => self.cu_mode = Some(is_enabled),
            "xnack" => self.xnack = Some(is_enabled),
            "sramecc" => self.sramecc = Some(is_enabled),
            "trap-handler" => self.trap_handler = Some(is_enabled),
            "dynamic-vgpr" if !is_enabled => self.dynamic_vgpr_block = Some(0),
            "dynamic-vgpr" => self.dynamic_vgpr_block = self.dynamic_vgpr_block.max(Some(16)),
            "dynamic-vgpr-block-size-32" if is_enabled => self.dynamic_vgpr_block = Some(32),
            "dynamic-vgpr-block-size-32" => self.dynamic_vgpr_block = self.dynamic_vgpr_block.min(Some(16)),
            _ if LLVM_FEATURES.split_whitespace().any(|candidate| candidate.eq_ignore_ascii_case(name)) => {}
            _ => {
                let near = find_similar_names(name, LLVM_FEATURES.split_whitespace());
                return Err(TargetError::UnknownFeature { name: truncate_for_message(name.as_bytes()), near });
            }
        }
        Ok(())
    }
}

/// Parses an `-mattr` list such as `+wavefrontsize64,-xnack`.
impl FromStr for Features {
    type Err = TargetError;

    fn from_str(list: &str) -> Result<Features, TargetError> {
        let mut features = Features::default();
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            features.set(item.trim_start_matches(['+', '-']), !item.starts_with('-'))?;
        }
        Ok(features)
    }
}

impl TargetSpec {
    /// Parses a processor with its modifiers: `gfx90a` or `gfx90a:sramecc-:xnack+`.
    pub fn from_processor(text: &str) -> Result<TargetSpec, TargetError> {
        let mut parts = text.trim().split(':');
        let gpu = match parts.next().unwrap_or_default() {
            "" | "generic" | "generic-hsa" => None,
            name => Some(Gpu::named(name)?),
        };
        let mut features = Features::default();
        for modifier in parts {
            features.set(modifier.trim_end_matches(['+', '-']), !modifier.ends_with('-'))?;
        }
        Ok(TargetSpec { gpu, os: None, features })
    }

    /// Parses a triple, with or without a processor: `amdgcn-amd-amdhsa` or `amdgpu9.0a-amd-amdhsa--gfx90a:xnack+`.
    pub fn from_triple(text: &str) -> Result<TargetSpec, TargetError> {
        let lower = text.trim().to_ascii_lowercase();
        let mut parts = lower.splitn(5, '-');
        let subarch = match parts.next().unwrap_or_default() {
            "amdgcn" => "",
            arch => arch
                .strip_prefix("amdgpu")
                .ok_or_else(|| TargetError::NotAmdgpu(truncate_for_message(text.as_bytes())))?,
        };
        let os = if parts.nth(1) == Some("amdhsa") { Os::Hsa } else { Os::Other };
        let processor = parts.nth(1).unwrap_or_default();
        // Code object v3 wrote its modifiers as `gfx906+xnack+sram-ecc`.
        let (processor, old_modifiers) = match processor.split_once('+') {
            Some(parts) if !processor.contains(':') => parts,
            _ => (processor, ""),
        };
        let mut spec = TargetSpec { os: Some(os), ..TargetSpec::from_processor(processor)? };
        if old_modifiers.contains("xnack") {
            spec.features.xnack = Some(true);
        }
        if spec.gpu.is_none() && !subarch.is_empty() {
            spec.gpu = Some(Gpu::from_subarch(subarch)?);
        }
        Ok(spec)
    }
}

impl FromStr for Target {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<Target, TargetError> {
        let spec = if text.starts_with("amdg") { TargetSpec::from_triple } else { TargetSpec::from_processor };
        spec(text)?.target().ok_or(TargetError::NoGpu)
    }
}
