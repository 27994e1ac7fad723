//! Maps register kinds and metadata keys to their [`Quantity`].

use crate::isa::RegisterKind;
use crate::target::Quantity;

impl Quantity {
    /// The quantity that counts the numbered registers of `kind`.
    pub(crate) fn from_register_kind(kind: RegisterKind) -> Quantity {
        match kind {
            RegisterKind::Vgpr => Quantity::Vgprs,
            RegisterKind::Agpr => Quantity::Agprs,
            RegisterKind::Sgpr => Quantity::NumberedSgprs,
            // No other special register is allocated.
            RegisterKind::Special => Quantity::Vcc,
        }
    }

    /// The register kind that this quantity counts, if it counts exactly one.
    pub(crate) fn register_kind(self) -> Option<RegisterKind> {
        RegisterKind::GENERAL.into_iter().find(|&kind| Quantity::from_register_kind(kind) == self)
    }
}

/// Maps a kernel metadata `key` of amdhsa, code object v2 or PAL to its quantity.
pub(crate) fn parse_metadata_key(key: &[u8]) -> Option<Quantity> {
    Some(match key {
        b".vgpr_count" | b"NumVGPRs" => Quantity::TotalVgprs,
        b".agpr_count" => Quantity::Agprs,
        b".sgpr_count" | b"NumSGPRs" => Quantity::Sgprs,
        b".vgpr_spill_count" | b"NumSpilledVGPRs" => Quantity::VgprSpills,
        b".sgpr_spill_count" | b"NumSpilledSGPRs" => Quantity::SgprSpills,
        b".private_segment_fixed_size" | b".scratch_memory_size" | b"PrivateSegmentFixedSize" => Quantity::Scratch,
        b".group_segment_fixed_size" | b".lds_size" | b"GroupSegmentFixedSize" => Quantity::Lds,
        b".uses_dynamic_stack" | b"IsDynamicCallStack" => Quantity::DynamicStack,
        b".wavefront_size" | b"WavefrontSize" => Quantity::WavefrontSize,
        b".max_flat_workgroup_size" | b"MaxFlatWorkGroupSize" => Quantity::WorkgroupSize,
        b".reqd_workgroup_size" | b".threadgroup_dimensions" | b"ReqdWorkGroupSize" => Quantity::RequiredWorkgroupSize,
        b".kernarg_segment_size" | b"KernargSegmentSize" => Quantity::KernargBytes,
        b".wgp_mode" => Quantity::WgpMode,
        b".dynamic_vgpr_en" => Quantity::DynamicVgprs,
        _ => return None,
    })
}
