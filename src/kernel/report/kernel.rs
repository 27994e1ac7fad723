//! The metrics of one kernel: a row of a report.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ir::{Interval, Quantity, format_location};
use crate::kernel::calls::FunctionRef;
use crate::kernel::error::MissingData;
use crate::kernel::loops::LoopCounts;
use crate::kernel::resources::{CountedFrom, Discrepancy, SpillCap, TritonConfig};
use crate::target::{Limit, NextStep};

/// The metrics of one kernel. `None` means unknown; [`Kernel::range`] then returns the bounds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Kernel {
    /// The file that defines the kernel.
    pub file: String,
    /// The line of the label, or else of the descriptor. For a binary, 0 here and `null` in JSON.
    #[serde(with = "crate::json::line")]
    pub line: u32,
    /// The path of the code object within a binary.
    pub member: Option<String>,
    /// For a kernel with internal linkage in a library: the hash that identifies its HIP translation unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub translation_unit: Option<String>,
    /// The directory whose search found the file.
    #[serde(rename = "folder")]
    pub search_directory: Option<String>,
    /// The symbol.
    pub name: String,
    /// The demangled name.
    pub demangled: String,
    /// True for a function that is not a kernel.
    pub is_function: bool,
    /// The GPU.
    pub gpu: Option<String>,
    /// The GPU with its modifiers, such as `gfx90a:xnack+`.
    pub target: Option<String>,
    /// Lanes in a wave.
    pub wavefront_size: Option<i64>,
    /// Whether a workgroup stays on one CU of a WGP.
    pub cu_mode: bool,
    /// The largest workgroup size that `occupancy` allows for.
    pub workgroup_size: Option<i64>,
    /// The smallest workgroup size that `occupancy` allows for.
    pub min_workgroup_size: Option<i64>,
    /// Whether an option or a config specified the workgroup sizes.
    pub is_size_given: bool,
    /// The Triton configuration.
    #[serde(flatten)]
    pub triton: TritonConfig,
    /// Further parameters from Triton's cache, such as `tile=128x64x32 types=f16 kpack=2`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub triton_variant: Option<String>,
    /// VGPRs used, without AGPRs.
    pub vgprs: Option<i64>,
    /// AGPRs used.
    pub agprs: Option<i64>,
    /// VGPRs and AGPRs combined, as the register file counts them.
    pub total_vgprs: Option<i64>,
    /// SGPRs used, with those for VCC, flat scratch and xnack.
    pub sgprs: Option<i64>,
    /// The source of the used VGPR count. `None` only in a row saved with schema 1.
    pub counted_from: Option<CountedFrom>,
    /// VGPRs in the descriptor, padding included.
    pub allocated_vgprs: Option<i64>,
    /// SGPRs in the descriptor, the extra ones and padding included.
    pub allocated_sgprs: Option<i64>,
    /// Fixed scratch bytes for each lane.
    pub scratch: Option<i64>,
    /// Whether the stack can grow past `scratch`.
    pub dynamic_stack: Option<bool>,
    /// With calls that the compiler could not follow: the deepest stack through the callees that the inputs contain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call_stack: Option<i64>,
    /// For a kernel in a binary whose callees' spills cannot be counted: a checksum of the code outside kernels, and
    /// of which functions the kernel reaches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callee_checksum: Option<u32>,
    /// With run-time `alloca`s of constant size: the deepest stack that includes the largest one of each function.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alloca_stack: Option<i64>,
    /// For a kernel in assembly whose stack can grow through calls: the summed frame sizes of the recursive functions
    /// that it reaches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recursive_frames: Option<i64>,
    /// The scratch accesses, AGPR copies and lane spills in the loops of the functions that a kernel reaches, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callee_loop_overhead: Option<i64>,
    /// For a stack that can grow: a checksum of the code that computes `alloca` sizes, and in a binary of the frame
    /// sizes that it records for callees.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stack_checksum: Option<u32>,
    /// A callee that is not counted, because several inputs define it, or a code object does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfollowed_callee: Option<String>,
    /// Static LDS bytes for each workgroup.
    pub lds: Option<i64>,
    /// Dynamic LDS bytes, where the options or Triton's JSON give them.
    pub dynamic_lds: Option<i64>,
    /// With dynamic LDS that the host program sizes: a lower bound on all LDS bytes, from the instructions' addresses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub addressed_lds: Option<i64>,
    /// The machine code size.
    pub code_bytes: Option<i64>,
    /// The kernel argument size, including hidden arguments.
    pub kernarg_bytes: Option<i64>,
    /// VGPR spills, including transitive callees.
    pub vgpr_spills: Option<i64>,
    /// SGPR spills, including transitive callees.
    pub sgpr_spills: Option<i64>,
    /// VGPR spills without callees.
    pub own_vgpr_spills: Option<i64>,
    /// SGPR spills without callees.
    pub own_sgpr_spills: Option<i64>,
    /// The register cap that causes the spills, if any.
    pub spill_cap: Option<SpillCap>,
    /// Waves per EU, in whole workgroups.
    pub occupancy: Option<i64>,
    /// The workgroups that are resident at once.
    pub workgroups_per_cu: Option<i64>,
    /// The size that `limited_by` and `next_step` refer to, which gives `occupancy`.
    pub reference_workgroup_size: Option<i64>,
    /// Waves per EU without rounding to whole workgroups, as llvm-calc-occupancy gives them.
    pub llvm_occupancy: Option<i64>,
    /// The file's `; Occupancy:` comment.
    pub compiler_occupancy: Option<i64>,
    /// Why `compiler_occupancy` differs from `occupancy`, if it does.
    pub compiler_differs: Option<Discrepancy>,
    /// The limiting resources; empty at the hardware maximum or if occupancy is unknown.
    pub limited_by: Vec<Limit>,
    /// The entries of `limited_by` that are limiting only because more registers are allocated than used.
    pub padding: Vec<Limit>,
    /// The changes that make another workgroup resident. Never reduces the registers of a kernel that spills.
    pub next_step: Option<NextStep>,
    /// Bounds for the unknown metrics.
    pub bounds: BTreeMap<Quantity, Interval>,
    /// The unresolved symbols on which unknown metrics depend.
    pub waiting_for: Vec<String>,
    /// True for code compiled for object linking and not linked here: its callees are not counted yet.
    pub awaits_linking: bool,
    /// True if the kernel uses dynamic LDS of an unspecified size, so that `occupancy` is an upper bound.
    pub awaits_dynamic_lds: bool,
    /// Whether the instructions show an LDS address at or past a nonzero `lds`. `None` in an older saved report.
    pub exceeds_static_lds: Option<bool>,
    /// True if the host program sets the dynamic LDS size; false if the compiler does, as in Triton.
    pub host_sizes_lds: bool,
    /// True if a workgroup of the declared or specified size cannot be launched, regardless of `occupancy`.
    pub unlaunchable: bool,
    /// The instruction counts, if [`Options::loops`](crate::kernel::Options::loops) requests them and the input has
    /// instructions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loops: Option<Box<LoopCounts>>,
    #[serde(skip)]
    pub(in crate::kernel) origin: RowOrigin,
}

/// The index of the image and the function that a row was computed from. It is no part of the row's value, so all
/// origins are equal.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(in crate::kernel) struct RowOrigin(pub Option<(usize, FunctionRef)>);

impl PartialEq for RowOrigin {
    fn eq(&self, _: &RowOrigin) -> bool {
        true
    }
}

impl Kernel {
    /// The value of `quantity` as an interval: exact if it is known, else its bounds.
    pub fn range(&self, quantity: Quantity) -> Interval {
        let value = match quantity {
            Quantity::Occupancy => self.occupancy,
            Quantity::CompilerOccupancy => self.compiler_occupancy,
            Quantity::Scratch => self.scratch,
            Quantity::VgprSpills => self.vgpr_spills,
            Quantity::SgprSpills => self.sgpr_spills,
            Quantity::Vgprs => self.vgprs,
            Quantity::Agprs => self.agprs,
            Quantity::TotalVgprs => self.total_vgprs,
            Quantity::Sgprs => self.sgprs,
            Quantity::AllocatedVgprs => self.allocated_vgprs,
            Quantity::AllocatedSgprs => self.allocated_sgprs,
            Quantity::Lds => self.lds,
            Quantity::DynamicLds => self.dynamic_lds,
            Quantity::DynamicStack => self.dynamic_stack.map(i64::from),
            Quantity::WorkgroupSize => self.workgroup_size,
            Quantity::WavefrontSize => self.wavefront_size,
            Quantity::CodeBytes => self.code_bytes,
            Quantity::KernargBytes => self.kernarg_bytes,
            Quantity::Unlaunchable => Some(self.unlaunchable.into()),
            _ => None,
        };
        value.map_or_else(|| self.bounds.get(&quantity).copied().unwrap_or_default(), Interval::from_constant)
    }

    /// [`Kernel::range`], widened for callees and dynamic LDS that are not counted. CI checks use this interval.
    pub fn guaranteed_range(&self, quantity: Quantity) -> Interval {
        let interval = match quantity {
            Quantity::Scratch => self.range(quantity).clamp_min(self.call_stack.max(self.alloca_stack).unwrap_or(0)),
            _ => self.range(quantity),
        };
        let is_incomplete = self.has_uncounted_callees();
        match quantity {
            Quantity::Occupancy if (is_incomplete || self.awaits_dynamic_lds) && interval.max != Some(1) => {
                interval.without_lower_bound()
            }
            Quantity::Scratch | Quantity::TotalVgprs | Quantity::AllocatedVgprs | Quantity::Sgprs if is_incomplete => {
                interval.without_upper_bound()
            }
            _ => interval,
        }
    }

    /// Whether other inputs may define callees that the register and scratch counts do not include.
    pub(in crate::kernel) fn has_uncounted_callees(&self) -> bool {
        self.awaits_linking || self.unfollowed_callee.is_some()
    }

    /// The occupancy to display, which is an upper bound if the dynamic LDS size is unknown.
    pub fn waves(&self) -> Interval {
        let quantity = Quantity::Occupancy;
        if self.awaits_dynamic_lds { self.guaranteed_range(quantity) } else { self.range(quantity) }
    }

    /// Bounds on the sum of static and dynamic LDS.
    pub(in crate::kernel) fn total_lds(&self) -> Interval {
        let counted = self.range(Quantity::Lds).saturating_add(Interval::from_constant(self.dynamic_lds.unwrap_or(0)));
        if self.awaits_linking || self.awaits_dynamic_lds { counted.without_upper_bound() } else { counted }
    }

    /// The information required to determine `quantity`.
    pub(in crate::kernel) fn find_missing_data(&self, quantity: Quantity) -> MissingData {
        let lacks_spill_counts = self.own_vgpr_spills.and(self.own_sgpr_spills).is_none();
        let lacks_descriptor = self.allocated_vgprs.is_none() && self.counted_from == Some(CountedFrom::Metadata);
        match quantity {
            Quantity::VgprSpills | Quantity::SgprSpills if lacks_spill_counts => MissingData::SpillCounts,
            _ if self.awaits_linking => MissingData::Linking,
            _ if let Some(callee) = &self.unfollowed_callee => MissingData::CalleeDefinition(callee.clone()),
            Quantity::VgprSpills | Quantity::SgprSpills => MissingData::CalleeSpills,
            _ if !self.waiting_for.is_empty() => MissingData::Symbols(self.waiting_for.clone()),
            Quantity::Occupancy | Quantity::Lds if self.awaits_dynamic_lds => MissingData::DynamicLds,
            Quantity::Occupancy if self.occupancy.is_some() && self.depends_on_launch_size() => {
                MissingData::WorkgroupSize
            }
            Quantity::Scratch if self.dynamic_stack == Some(true) => MissingData::StackDepth,
            _ if self.gpu.is_none() => MissingData::Gpu,
            Quantity::Occupancy | Quantity::AllocatedVgprs if lacks_descriptor => MissingData::Descriptor,
            _ => MissingData::Metric,
        }
    }

    /// Whether the kernel or a transitive callee is known to spill.
    pub fn spills(&self) -> bool {
        [Quantity::VgprSpills, Quantity::SgprSpills].into_iter().any(|kind| self.range(kind).lower_bound() > 0)
    }

    /// Whether the kernel has no scratch and a fixed stack, so that neither it nor a callee can spill to memory.
    pub fn excludes_memory_spills(&self) -> bool {
        self.guaranteed_range(Quantity::Scratch) == Interval::ZERO && self.dynamic_stack == Some(false)
    }

    /// Whether the register file counts AGPRs too, so that `total_vgprs` is more than `vgprs`.
    pub fn has_separate_total(&self) -> bool {
        self.agprs > Some(0) && self.total_vgprs != self.vgprs
    }

    /// `next_step` as text, with Triton's option names for its kernels, and "total VGPRs" where AGPRs count.
    pub fn describe_next_step(&self) -> Option<String> {
        Some(self.next_step?.describe(self.has_separate_total(), self.triton.num_warps.is_some()))
    }

    /// `limited_by` without the registers that the compiler only padded up to another limit.
    pub fn causes(&self) -> Vec<Limit> {
        // A hand-written descriptor has no compiler padding, so its whole allocation is a cause.
        if self.counted_from == Some(CountedFrom::Instructions) {
            return self.limited_by.clone();
        }
        let unpadded = Vec::from_iter(self.limited_by.iter().copied().filter(|limit| !self.padding.contains(limit)));
        if unpadded.is_empty() { self.limited_by.clone() } else { unpadded }
    }

    /// Each LLVM occupancy that differs from `occupancy`, with the reason: first the comment's, then the model's.
    pub fn llvm_differences(&self) -> impl Iterator<Item = (i64, Discrepancy)> + use<> {
        let comment = self.compiler_occupancy.zip(self.compiler_differs);
        let model = self.occupancy.zip(self.llvm_occupancy);
        let model = model.and_then(|(waves, llvm)| Some((llvm, Discrepancy::from_model(waves, llvm)?)));
        comment.into_iter().chain(model.filter(|&(waves, _)| comment.is_none_or(|(commented, _)| commented != waves)))
    }

    /// The full target id if it is known, else the GPU name.
    pub fn target_or_gpu(&self) -> Option<&str> {
        self.target.as_deref().or(self.gpu.as_deref())
    }

    /// Whether the row was read from a code object, which has no decoded instructions, comments or line numbers.
    pub fn is_from_binary(&self) -> bool {
        self.line == 0 && !self.is_schema_1()
    }

    /// Formats `file` with `line` or `member`.
    pub fn format_location(&self) -> String {
        format_location(&self.file, self.line, self.member.as_deref())
    }

    pub(in crate::kernel) fn is_schema_1(&self) -> bool {
        self.counted_from.is_none()
    }
}
