//! The assembler's predefined symbols.

use crate::asm::Options;
use crate::asm::unit::Unit;
use crate::resolver::{AssignmentKind, Formula, Origin, UnknownCause};
use crate::source::Source;
use crate::target::{Gpu, Os, TargetSpec};

const MICROCODE_VERSIONS: [(&str, i64); 7] = [
    ("UC_VERSION_GFX7", 0),
    ("UC_VERSION_GFX10", 4),
    ("UC_VERSION_GFX11", 6),
    ("UC_VERSION_GFX12", 9),
    ("UC_VERSION_W64_BIT", 0x2000),
    ("UC_VERSION_W32_BIT", 0x4000),
    ("UC_VERSION_MDP_BIT", 0x8000),
];
const HSA_VERSION_SYMBOLS: [&str; 3] =
    [".amdgcn.gfx_generation_number", ".amdgcn.gfx_generation_minor", ".amdgcn.gfx_generation_stepping"];
const LEGACY_VERSION_SYMBOLS: [&str; 3] =
    [".option.machine_version_major", ".option.machine_version_minor", ".option.machine_version_stepping"];
/// The counters of the VGPRs and SGPRs referenced so far in the file.
pub(super) const HSA_COUNTERS: [&str; 2] = [".amdgcn.next_free_vgpr", ".amdgcn.next_free_sgpr"];
/// The counters of the VGPRs, AGPRs and SGPRs referenced since the last `.amdgpu_hsa_kernel`.
pub(super) const KERNEL_COUNTERS: [&str; 3] = [".kernel.vgpr_count", ".kernel.agpr_count", ".kernel.sgpr_count"];

/// Whether `unit` references a register counter, whose value requires parsing the instructions.
pub(in crate::asm) fn uses_counters(unit: &Unit) -> bool {
    HSA_COUNTERS.iter().chain(&KERNEL_COUNTERS).any(|name| unit.resolver.is_referenced(name.as_bytes()))
}

impl Unit {
    pub(super) fn predefine(&mut self, options: &Options) {
        for (name, value) in MICROCODE_VERSIONS {
            self.define_if_absent(name, value);
        }
        self.apply_target(options.target);
        let binding_lists = [
            ("--defsym", &options.defsyms, AssignmentKind::Predefined),
            ("--bind", &options.bindings, AssignmentKind::Bind),
        ];
        for (flag, bindings, kind) in binding_lists {
            for binding in bindings {
                let source = self.sources.add_source(Source::text(&format!("{flag} {}", binding.name), ""));
                let formula = self.resolver.intern_expr(&binding.expr);
                let origin = Origin { source, ..Origin::NONE };
                // No label or `.equiv` symbol exists yet, so this cannot fail.
                drop(self.resolver.assign(binding.name.as_bytes(), &formula, kind, || origin));
            }
        }
        self.resolver.clear_references();
    }

    fn define_if_absent(&mut self, name: &str, value: i64) {
        if !self.resolver.is_defined(name.as_bytes()) {
            self.set_predefined(name, Some(value), Origin::NONE);
        }
    }

    /// Assigns `value` to the predefined symbol `name`. `None` marks it as unknown.
    pub(super) fn set_predefined(&mut self, name: &str, value: Option<i64>, origin: Origin) {
        let formula = value.map_or(Formula::placeholder(UnknownCause::Error), Formula::from_number);
        // This fails only if the file defines `name` as a label, which takes precedence.
        drop(self.resolver.assign(name.as_bytes(), &formula, AssignmentKind::Predefined, || origin));
    }

    fn version_names(&self) -> [&'static str; 3] {
        if self.spec.os == Some(Os::Other) { LEGACY_VERSION_SYMBOLS } else { HSA_VERSION_SYMBOLS }
    }

    /// Whether `name` would be predefined if a GPU were specified.
    pub(super) fn would_predefine(&self, name: &[u8]) -> bool {
        self.spec.gpu.is_none() && self.version_names().iter().any(|known| known.as_bytes() == name)
    }

    fn define_version(&mut self, names: [&str; 3]) {
        for (name, value) in names.into_iter().zip(self.spec.gpu.into_iter().flat_map(Gpu::version)) {
            self.define_if_absent(name, value.into());
        }
    }

    pub(super) fn apply_target(&mut self, spec: TargetSpec) {
        self.spec = spec.or(self.spec);
        if let Some(gpu) = self.spec.gpu {
            self.resolver.set_gpu(gpu);
        }
        self.define_version(self.version_names());
        let counters: &[&str] = if self.spec.os == Some(Os::Other) { &KERNEL_COUNTERS } else { &HSA_COUNTERS };
        counters.iter().for_each(|name| self.define_if_absent(name, 0));
    }

    /// Code object v2 defines the legacy symbols, even for amdhsa.
    pub(super) fn predefine_v2(&mut self) {
        self.define_version(LEGACY_VERSION_SYMBOLS);
        KERNEL_COUNTERS.iter().for_each(|name| self.define_if_absent(name, 0));
    }
}
