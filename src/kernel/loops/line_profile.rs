//! The instructions and live registers of each source line of a body.

use std::sync::Arc;

use foldhash::HashMap;

use super::result::ClassCounts;
use crate::analysis::{Cfg, ControlFlow, Liveness, RegisterEffects};
use crate::ir::{Body, FileLine, InstId, SourceChecksums};

#[derive(Debug, Default)]
pub(super) struct LineRecord {
    /// Instruction counts by the index of their key in the body's mix.
    pub counts: HashMap<u32, u32>,
    pub loop_instruction_count: u32,
    pub live_registers: u32,
}

#[derive(Debug, Default)]
pub(super) struct LineProfile {
    pub lines: HashMap<FileLine, LineRecord>,
    pub checksums: Arc<SourceChecksums>,
}

/// What one source line contributes to a function.
#[derive(Clone, Debug)]
pub(in crate::kernel) struct LineUsage {
    pub location: FileLine,
    pub counts: ClassCounts,
    pub instruction_count: u32,
    pub loop_instruction_count: u32,
    /// The VGPRs and AGPRs that the line writes and that are live at the function's peak.
    pub live_registers: u32,
}

impl LineProfile {
    pub fn add_instruction(&mut self, line: &FileLine, key_index: u32, is_in_loop: bool) {
        let record = self.lines.entry(line.clone()).or_default();
        *record.counts.entry(key_index).or_default() += 1;
        record.loop_instruction_count += u32::from(is_in_loop);
    }

    /// Attributes the vector registers that are live at the peak to the lines that write them.
    pub fn add_live_values<'b>(
        &mut self,
        body: &Body,
        flow: &ControlFlow,
        cfg: &Cfg,
        find_line: impl Fn(InstId) -> Option<&'b FileLine>,
    ) {
        let Some(effects) = RegisterEffects::compute(body, flow, cfg) else { return };
        let (liveness, mut peak) = (Liveness::compute(&effects, cfg), (0, InstId::new(0)));
        liveness.walk_backward(|inst, [vgprs, agprs, ..], _| {
            if vgprs + agprs >= peak.0 {
                peak = (vgprs + agprs, inst);
            }
        });
        for definition in liveness.find_reaching_definitions(peak.1) {
            if let Some(record) = definition.writer.and_then(|(inst, _)| self.lines.get_mut(find_line(inst)?)) {
                record.live_registers += definition.count;
            }
        }
    }
}
