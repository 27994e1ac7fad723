//! `under-allocated` and `callee-exceeds`: code uses more registers than the kernel descriptor allocates.

use super::LocatedViolation;
use super::finding::{UnderAllocation, Violation};
use crate::ir::{Descriptor, Interval, Quantity};
use crate::isa::RegisterKind;
use crate::kernel::calls::FunctionRef;
use crate::kernel::error::MissingData;
use crate::kernel::program::Image;
use crate::names::format_symbol;
use crate::resolver::Origin;
use crate::target::descriptor::{Field, allocated_sgprs, reserved_sgprs};
use crate::target::{Agprs, Target};

/// The VGPRs in one unit of [`Field::SharedVgprCount`].
const SHARED_VGPR_UNIT: i64 = 8;
/// The granule of private VGPRs in wave64, the only mode that has shared ones.
const WAVE64_VGPR_GRANULE: i64 = 4;

/// The descriptor field or code header key that limits a register count.
#[derive(Clone, Copy)]
enum LimitField {
    Descriptor(Field),
    CodeHeader(&'static str),
}

/// The allocation of one register class.
#[derive(Clone, Copy)]
struct RegisterLimit {
    count: i64,
    /// The field that determines `count`; `origin` is its line.
    field: LimitField,
    origin: Origin,
    /// The value of `field` minus `count`.
    offset: i64,
    /// The required alignment of the value of `field`.
    alignment: i64,
}

impl RegisterLimit {
    fn new(count: i64, field: LimitField, origin: Origin) -> RegisterLimit {
        RegisterLimit { count, field, origin, offset: 0, alignment: 1 }
    }

    fn from_field(descriptor: &Descriptor, field: Field) -> Option<RegisterLimit> {
        let count = descriptor.known_value(field)?;
        Some(RegisterLimit::new(count, LimitField::Descriptor(field), descriptor.get_origin(field)))
    }

    fn find_under_allocation(&self, kind: RegisterKind, needed: i64) -> Option<UnderAllocation> {
        let needed = Some(needed).filter(|&needed| needed > self.count.max(0))?;
        let value = Interval::from_constant(needed.saturating_add(self.offset)).round_up(self.alignment).lower_bound();
        let field = match self.field {
            LimitField::Descriptor(field) => field.to_string(),
            LimitField::CodeHeader(key) => key.to_owned(),
        };
        let registers = Quantity::from_register_kind(kind);
        Some(UnderAllocation { registers, needed, allocated: self.count, field, value })
    }
}

pub(super) struct RegisterAllocation<'i> {
    image: &'i Image,
    kernel: FunctionRef,
    /// Indexed by [`RegisterKind`]. `None` if the register class has no known limit.
    limits: [Option<RegisterLimit>; 3],
}

impl<'i> RegisterAllocation<'i> {
    pub fn new(image: &'i Image, kernel: FunctionRef) -> RegisterAllocation<'i> {
        let (function, target) = (image.function(kernel), image.module(kernel).target.target());
        let mut allocation = RegisterAllocation { image, kernel, limits: [None; 3] };
        let read_header_limit = |quantity, field| {
            let reported = function.code_header.as_ref()?.get_entry(quantity)?;
            let count = reported.value.known().filter(|&count| count > 0)?;
            Some(RegisterLimit::new(count, LimitField::CodeHeader(field), reported.origin))
        };
        let (total, sgprs) = match &function.descriptor {
            Some(descriptor) => (compute_vgpr_limit(descriptor), compute_sgpr_limit(descriptor, target)),
            None => (
                read_header_limit(Quantity::TotalVgprs, "workitem_vgpr_count"),
                read_header_limit(Quantity::Sgprs, "wavefront_sgpr_count"),
            ),
        };
        let has_sgpr_limit =
            target.is_none_or(|Target { gpu, .. }| gpu.sgprs_limit_occupancy() && !gpu.has_sgpr_init_bug());
        let sgprs = sgprs.filter(|_| has_sgpr_limit);
        let descriptor = function.descriptor.as_ref();
        let split = descriptor.and_then(|descriptor| RegisterLimit::from_field(descriptor, Field::AccumOffset));
        allocation.limits = match total.zip(split) {
            Some((total, accum_offset)) => {
                // VGPRs at or above `accum_offset` alias the AGPRs, which is a conflict only if AGPRs are used.
                let uses_agprs = allocation.count_referenced(RegisterKind::Agpr) > 0
                    || allocation.find_max_usage_callee(RegisterKind::Agpr).is_some_and(|(_, used)| used > 0);
                let offset = accum_offset.count;
                let is_split = uses_agprs && offset <= total.count;
                let vgprs = if is_split { RegisterLimit { alignment: 4, ..accum_offset } } else { total };
                let agprs = RegisterLimit { count: total.count.saturating_sub(offset).max(0), offset, ..total };
                [Some(vgprs), Some(agprs), sgprs]
            }
            None => [total, total.filter(|_| target.is_none_or(|target| target.gpu.agprs() != Agprs::None)), sgprs],
        };
        allocation
    }

    fn count_referenced(&self, kind: RegisterKind) -> i64 {
        self.image.function(self.kernel).code.as_ref().map_or(0, |code| code.named(kind).count)
    }

    /// Returns the callee with the highest count of `kind`. Uses the link-time call graph, because the compiler's
    /// resource symbols can omit a callee.
    fn find_max_usage_callee(&self, kind: RegisterKind) -> Option<(FunctionRef, i64)> {
        let (image, node) = (self.image, self.image.node(self.kernel));
        image.calls.graph.callees(node).next()?;
        let usage = image.calls.get_register_propagation(&image.modules, kind);
        let callee = image.calls.graph.callees(node).max_by_key(|&callee| usage.inclusive(callee).lower_bound())?;
        let dominant = usage.dominant_function(callee).filter(|&dominant| dominant != self.kernel)?;
        Some((dominant, usage.inclusive(callee).lower_bound()))
    }

    pub fn find_violations(&self) -> Vec<LocatedViolation> {
        let (function, mut violations) = (self.image.function(self.kernel), Vec::new());
        for (kind, limit) in RegisterKind::GENERAL.into_iter().zip(self.limits) {
            let Some(limit) = limit else { continue };
            if let Some(operands) = function.code.as_ref().map(|code| code.named(kind)) {
                let deficit = limit.find_under_allocation(kind, operands.count);
                violations.extend(deficit.map(|deficit| (Violation::UnderAllocated(deficit), operands.origin)));
            }
            // The linker will patch the descriptor of a kernel with link info.
            if let Some((callee, used)) = self.find_max_usage_callee(kind)
                && function.link_info.is_none()
                && used > self.count_referenced(kind)
                && let Some(under_allocation) = limit.find_under_allocation(kind, used)
            {
                let callee = format_symbol(self.image.name(callee));
                violations.push((Violation::CalleeExceeds { callee, under_allocation }, limit.origin));
            }
        }
        violations
    }

    /// Returns the missing input that prevents the allocation check, and its line.
    pub fn find_missing_input(&self) -> Option<(MissingData, Origin)> {
        let function = self.image.function(self.kernel);
        let data_directive =
            function.code.as_ref().and_then(|code| code.raw_words).map(|origin| (MissingData::Instructions, origin));
        data_directive.or((function.descriptor.is_some() && self.limits[0].is_none())
            .then_some((MissingData::Metric, function.origin)))
    }
}

/// Shared VGPRs follow the last granule of the private ones.
fn compute_vgpr_limit(descriptor: &Descriptor) -> Option<RegisterLimit> {
    let private = RegisterLimit::from_field(descriptor, Field::NextFreeVgpr)?;
    let Some(units @ 1..) = descriptor.known_value(Field::SharedVgprCount) else { return Some(private) };
    let granules = Interval::from_constant(private.count).round_up(WAVE64_VGPR_GRANULE).lower_bound();
    let shared = units.saturating_mul(SHARED_VGPR_UNIT);
    Some(RegisterLimit { count: granules.saturating_add(shared), offset: -shared, ..private })
}

/// Uses the encoded count, because the assembler extends the allocation for preloaded kernel arguments.
fn compute_sgpr_limit(descriptor: &Descriptor, target: Option<Target>) -> Option<RegisterLimit> {
    let declared = RegisterLimit::from_field(descriptor, Field::NextFreeSgpr)?;
    let setting = |field| descriptor.get_setting(field);
    let encoded =
        target.map(|target| allocated_sgprs(&target, setting).saturating_sub(reserved_sgprs(&target, setting).into()));
    Some(RegisterLimit { count: encoded.unwrap_or(declared.count), ..declared })
}
