//! A kernel's hardware allocation: its descriptor as the assembler encodes it, or else a fallback source.

use crate::ir::{Descriptor, Function, Interval, Module, Quantity, Stage};
use crate::target::descriptor::{self, Field, Setting};
use crate::target::{INIT_BUG_SGPRS, MAX_EXTRA_SGPRS, SGPR_ENCODING_GRANULE, Target};

/// The SGPRs for VCC, flat scratch and the xnack mask, if it is unknown which are reserved.
pub(super) const UNKNOWN_EXTRA_SGPRS: Interval = Interval { min: None, max: Some(MAX_EXTRA_SGPRS) };

/// A function, with the context required to interpret its descriptor.
#[derive(Clone, Copy)]
pub(super) struct Allocation<'m> {
    pub module: &'m Module,
    pub function: &'m Function,
    pub target: Option<Target>,
}

impl Allocation<'_> {
    /// Returns `written`, truncated to the field's width if it exceeds `max_value` and was resolved too late for the
    /// assembler's range check.
    fn truncate_to_field(&self, descriptor: &Descriptor, field: Field, written: Interval, max_value: i64) -> Interval {
        let is_deferred = |field| matches!(descriptor.get_setting(field), Setting::Deferred(_));
        let is_truncated = written.known().is_some_and(|value| !(0..=max_value).contains(&value)) && is_deferred(field);
        let encoded = |target: Target| {
            descriptor::Descriptor::encode(&target, |field| descriptor.get_setting(field)).get(field, target.gpu)
        };
        self.module.target.target().filter(|_| is_truncated).and_then(encoded).map_or(written, Interval::from_constant)
    }

    /// The allocation in a code header: the `count` field, unless the `blocks` field implies more.
    fn read_header_count(&self, count: Quantity, blocks: Quantity, granule: Option<u32>) -> Option<Interval> {
        let header = self.function.code_header.as_ref()?;
        let Some((blocks, granule)) = header.known_value(blocks).zip(granule.map(i64::from)) else {
            return header.get(count);
        };
        let floor = blocks.saturating_mul(granule);
        let reported = header.get(count).filter(|count| count.upper_bound() > floor);
        reported.or(Some(Interval::from_constant(floor.saturating_add(granule))))
    }

    fn find_fallback_count(&self, count: Quantity, blocks: Quantity, granule: Option<u32>) -> Option<Interval> {
        let function = Some(self.function).filter(|function| function.is_kernel && !self.module.is_incomplete)?;
        // Under amdhsa the metadata reports the usage, which the missing descriptor may pad.
        let reported = function.metadata.as_ref().and_then(|metadata| metadata.get(count));
        let reported = if function.is_shader_stage { reported } else { reported.map(Interval::without_upper_bound) };
        self.read_header_count(count, blocks, granule).or(reported)
    }

    pub fn compute_vgprs(&self) -> Option<Interval> {
        let granule = self.target.map(|target| target.vgpr_encoding_granule());
        let comment = self.function.get_comment_value(Quantity::AllocatedVgprs);
        let Some(descriptor) = &self.function.descriptor else {
            return comment.or_else(|| self.find_fallback_count(Quantity::TotalVgprs, Quantity::VgprBlocks, granule));
        };
        let Some(written) = descriptor.get(Field::NextFreeVgpr) else { return comment };
        let encodable = 64 * i64::from(granule.unwrap_or(4));
        Some(self.truncate_to_field(descriptor, Field::NextFreeVgpr, written, encodable))
    }

    pub fn compute_sgprs(&self) -> Option<Interval> {
        let is_encoded = self.target.is_some_and(|target| target.gpu.sgprs_limit_occupancy());
        let comment = self.function.get_comment_value(Quantity::AllocatedSgprs);
        let Some(descriptor) = &self.function.descriptor else {
            let granule = is_encoded.then_some(SGPR_ENCODING_GRANULE);
            return comment.or_else(|| self.find_fallback_count(Quantity::Sgprs, Quantity::SgprBlocks, granule));
        };
        let Some(numbered) = descriptor.get(Field::NextFreeSgpr) else { return comment };
        let total = self.add_reserved_sgprs(numbered);
        // LLVM 14 prints that the xnack mask is reserved, but omits it from its code objects.
        let without_xnack = || self.add_reserved_sgprs_except(numbered, Some(Field::ReserveXnackMask));
        let llvm_14_count = comment.filter(|&comment| {
            comment != total && !self.module.producer.is_since_llvm_20 && comment == without_xnack()
        });
        let encodable = if is_encoded { 16 * i64::from(SGPR_ENCODING_GRANULE) } else { i64::MAX };
        Some(llvm_14_count.unwrap_or_else(|| self.truncate_to_field(descriptor, Field::NextFreeSgpr, total, encodable)))
    }

    /// `numbered` SGPRs together with those that the descriptor reserves.
    pub fn add_reserved_sgprs(&self, numbered: Interval) -> Interval {
        // llvm-mc reserves flat scratch on gfx6, which has none; the compiler's own objects do not.
        let is_compiled_for_gfx6 =
            self.function.is_compiled() && self.target.is_some_and(|target| target.gpu.major() == 6);
        self.add_reserved_sgprs_except(numbered, is_compiled_for_gfx6.then_some(Field::ReserveFlatScratch))
    }

    fn add_reserved_sgprs_except(&self, numbered: Interval, disabled_field: Option<Field>) -> Interval {
        let descriptor = self.function.descriptor.as_ref().filter(|descriptor| !descriptor.is_incomplete);
        let Some((target, descriptor)) = self.target.zip(descriptor) else {
            return numbered.saturating_add(UNKNOWN_EXTRA_SGPRS);
        };
        let total_at = |select_bound: fn(Interval) -> i64| {
            descriptor::allocated_sgprs(&target, |field| match field {
                Field::NextFreeSgpr => Setting::Known(select_bound(numbered)),
                _ if Some(field) == disabled_field => Setting::Known(0),
                _ => descriptor.get(field).map_or(Setting::Absent, |value| Setting::Known(select_bound(value))),
            })
        };
        Interval::from_bounds(total_at(Interval::lower_bound), total_at(Interval::upper_bound))
    }

    /// `numbered` plus the extra SGPRs as the compiler counts them. `get_flag` returns the use of VCC and flat scratch.
    pub fn add_extra_sgprs(&self, numbered: Interval, get_flag: impl Fn(Quantity) -> Option<Interval>) -> Interval {
        let Some(target) = self.target else { return numbered.saturating_add(UNKNOWN_EXTRA_SGPRS) };
        if self.function.is_kernel && target.gpu.has_sgpr_init_bug() {
            return Interval::from_constant(INIT_BUG_SGPRS.into());
        }
        let reserved = |field: Field| {
            let specified = self.function.descriptor.as_ref().and_then(|descriptor| descriptor.get(field));
            specified.unwrap_or(Interval::from_constant(field.default_on(&target).unwrap_or(0)))
        };
        let xnack = reserved(Field::ReserveXnackMask).upper_bound() != 0;
        let [vcc, flat] = [(Quantity::Vcc, Field::ReserveVcc), (Quantity::FlatScratch, Field::ReserveFlatScratch)]
            .map(|(quantity, field)| get_flag(quantity).unwrap_or_else(|| reserved(field)).to_boolean());
        let extra = vcc.combine_monotonic(flat, |vcc, flat| target.gpu.extra_sgprs(vcc != 0, flat != 0, xnack).into());
        numbered.saturating_add(extra)
    }

    /// Scratch or LDS bytes. A descriptor without `field` means 0, and takes precedence over other sources.
    pub fn compute_segment_size(&self, field: Field, quantity: Quantity) -> Interval {
        let function = self.function;
        let reported = match (&function.descriptor, &function.code_header) {
            (Some(descriptor), _) => match descriptor.get(field) {
                Some(written) => Some(self.truncate_to_field(descriptor, field, written, u32::MAX.into())),
                None => (!descriptor.is_incomplete).then_some(Interval::ZERO),
            },
            (None, Some(header)) => header.get(quantity).or((!self.module.is_incomplete).then_some(Interval::ZERO)),
            (None, None) => None,
        };
        let link_values = function.link_info.as_ref().map(|info| &info.reported_values);
        let sources = [function.comments.as_ref(), Some(&function.symbols), link_values, function.metadata.as_ref()];
        reported.or_else(|| sources.into_iter().find_map(|values| values?.get(quantity))).unwrap_or(Interval::UNKNOWN)
    }

    pub fn compute_dynamic_stack(&self) -> Interval {
        let function = self.function;
        let reported = function.descriptor.as_ref().and_then(|descriptor| descriptor.get(Field::UsesDynamicStack));
        let from_metadata = || function.get_header_or_metadata_value(Quantity::DynamicStack);
        let symbols = &function.symbols;
        let from_symbols =
            || Some(symbols.get(Quantity::DynamicStack)?.saturating_add(symbols.get(Quantity::Recursion)?));
        let has_default =
            function.descriptor.as_ref().map_or(function.code_header.is_some(), |descriptor| !descriptor.is_incomplete);
        let default = if has_default && !self.module.is_incomplete { Interval::ZERO } else { Interval::UNKNOWN };
        // Before version 5 the descriptor has no such flag, and the stack size for a call may be an assumed value.
        let is_before_v5 = self.module.stage != Stage::Assembly && self.module.producer.code_object_version < Some(5);
        if is_before_v5 && reported == Some(Interval::ZERO) {
            let calls =
                function.code.as_ref().is_some_and(|code| code.indirect_call.is_some() || !code.calls.is_empty());
            return from_metadata().unwrap_or(if calls { Interval::UNKNOWN } else { Interval::ZERO }).to_boolean();
        }
        reported.or_else(from_metadata).or_else(from_symbols).unwrap_or(default).to_boolean()
    }
}
