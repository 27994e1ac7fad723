//! `pressure --at`: the live and the free registers at some lines, with their symbols.

use foldhash::HashMap;
use serde::Serialize;

use super::functions::{FunctionResult, RegisterMapError, analyze_functions};
use crate::analysis::{BodyScan, Cfg, Imprecision, Liveness, RegisterEffects, RegisterSet};
use crate::asm::LineRange;
use crate::diagnostic::{ErrorKind, InputLimit};
use crate::ir::{Body, Function, InstId, Module, SourceLocation};
use crate::isa::{RegisterKind, Registers};
use crate::kernel::program::Program;
use crate::kernel::with_diagnostics::WithDiagnostics;
use crate::names::may_denote;
use crate::resolver::Origin;
use crate::target::Agprs;
use crate::target::descriptor::Field;
use crate::text::text_of;

/// The registers of one function at some lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RegisterMap {
    /// The kernel or function.
    pub name: String,
    /// The target ID.
    pub target: Option<String>,
    /// The first selected line that leads to an instruction.
    #[serde(flatten)]
    pub location: SourceLocation,
    /// The number of instructions that the lines expand to.
    pub instruction_count: usize,
    /// The registers that are live before any of those instructions.
    pub live: Vec<RegisterRange>,
    /// The other registers that the instructions write.
    pub written: Vec<RegisterRange>,
    /// The remaining registers that the descriptor declares or, without one, up to the highest that the function names.
    pub free: Vec<RegisterRange>,
    /// The causes for which a register in `free` may be live.
    pub lower_bound: Vec<Imprecision>,
    /// Whether the function makes calls, which may overwrite a register in `free`.
    pub makes_calls: bool,
}

/// Consecutive registers that one symbol names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RegisterRange {
    /// The registers in assembly syntax, such as `v[4:7]`.
    pub registers: String,
    /// The number of the first register.
    pub first: u32,
    /// The number of the last register.
    pub last: u32,
    /// The first symbol in the register index of the nearest access.
    pub symbol: Option<String>,
}

type RegisterKey = (usize, u32);

struct BodyRegisters {
    /// The lines from the end of the range to the instruction that is used in place of an empty selection.
    line_distance: u32,
    /// `None` if the body exceeds [`InputLimit::FunctionSize`].
    live: Option<RegisterSet>,
    written: RegisterSet,
    named: RegisterSet,
    symbols: HashMap<RegisterKey, String>,
    map: RegisterMap,
}

/// Returns the instructions that `lines` expand to or else the next ones, with their first line and its distance.
fn select_instructions(module: &Module, body: &Body, lines: &LineRange) -> Option<(Vec<InstId>, Origin, u32)> {
    let (sources, mut is_selected_source) = (&module.sources, HashMap::default());
    let mut candidates = Vec::new();
    for (id, inst) in body.iter_machine_insts() {
        for frame in std::iter::successors(Some(inst.origin), |&origin| sources.expansion(origin).map(|call| call.from))
        {
            let matches =
                || sources.source(frame).is_some_and(|source| lines.first.matches_source(source, frame.source == 0));
            if frame.line >= lines.first.line && *is_selected_source.entry(frame.source).or_insert_with(matches) {
                candidates.push((frame.line.saturating_sub(lines.last), id, frame));
            }
        }
    }
    let &(distance, _, origin) = candidates.iter().min_by_key(|(_, _, frame)| frame.line)?;
    let mut selected =
        Vec::from_iter(candidates.iter().filter(|candidate| candidate.0 == distance).map(|candidate| candidate.1));
    selected.dedup();
    Some((selected, origin, distance))
}

/// Names each register by its last access up to `last`, or else by its first access after that.
fn collect_symbols(body: &Body, last: InstId) -> HashMap<RegisterKey, String> {
    let mut symbols = HashMap::default();
    for (id, inst) in body.iter_machine_insts() {
        let instruction = body.get_instruction(inst);
        // The destination comes first, and names the register afterwards.
        for operand in instruction.operands.iter().rev() {
            let Some((registers, symbol)) = operand.registers().zip(instruction.find_index_symbol(operand)) else {
                continue;
            };
            for key in (registers.first..=registers.last.min(1023)).map(|number| (registers.kind as usize, number)) {
                if id < last || !symbols.contains_key(&key) {
                    symbols.insert(key, symbol.clone());
                }
            }
        }
    }
    symbols.into_iter().map(|(key, symbol)| (key, text_of(&symbol).into_owned())).collect()
}

fn analyze_body(module: &Module, scan: &BodyScan<'_>, lines: &LineRange) -> Option<BodyRegisters> {
    let (body, flow) = (scan.body, scan.compute_control_flow());
    let (selected, origin, line_distance) = select_instructions(module, body, lines)?;
    let location = module.sources.get_location(origin);
    let map = RegisterMap {
        location,
        instruction_count: selected.len(),
        makes_calls: flow.makes_calls,
        ..Default::default()
    };
    let (written, named, symbols) =
        (RegisterSet::default(), RegisterSet::default(), collect_symbols(body, *selected.last()?));
    let mut result = BodyRegisters { line_distance, live: None, written, named, symbols, map };
    let cfg = Cfg::new(body, &flow);
    let is_within_limit = !body.is_truncated && cfg.block_count() <= InputLimit::FUNCTION_BLOCK_BOUNDARIES;
    if let Some(effects) = is_within_limit.then(|| RegisterEffects::compute(body, &flow, &cfg)).flatten() {
        let live = result.live.insert(RegisterSet::default());
        Liveness::compute(&effects, &cfg).walk_backward(|inst, _, registers| {
            if selected.binary_search(&inst).is_ok() {
                live.unite(registers);
                effects.add_written(inst, &mut result.written);
            }
        });
        result.map.lower_bound = effects.imprecisions.iter().map(|&(cause, _)| cause).collect();
        result.named = effects.named;
    }
    Some(result)
}

/// The number of registers of `kind` that the descriptor declares.
fn count_declared(module: &Module, function: Option<&Function>, kind: RegisterKind) -> Option<u32> {
    let get_value = |field| u32::try_from(function?.descriptor.as_ref()?.known_value(field)?).ok();
    match (kind, module.target.gpu?.agprs()) {
        (RegisterKind::Sgpr, _) => get_value(Field::NextFreeSgpr),
        (RegisterKind::Vgpr, Agprs::Unified) => {
            Some(get_value(Field::NextFreeVgpr)?.min(get_value(Field::AccumOffset)?))
        }
        (_, Agprs::Unified) => get_value(Field::NextFreeVgpr)?.checked_sub(get_value(Field::AccumOffset)?),
        (RegisterKind::Agpr, Agprs::None) => None,
        _ => get_value(Field::NextFreeVgpr),
    }
}

fn complete_map(found: FunctionResult<'_, BodyRegisters>) -> Option<RegisterMap> {
    let BodyRegisters { live, written, named, symbols, map, .. } = found.result;
    let (live, mut lists) = (live?, <[Vec<RegisterRange>; 3]>::default());
    for kind in RegisterKind::GENERAL {
        let named_count = named.iter_numbers(kind).last().map_or(0, |last| last + 1);
        let free_limit = count_declared(found.module, found.function, kind).unwrap_or(named_count);
        let classify = |number| {
            let states = [live.contains(kind, number), written.contains(kind, number), number < free_limit];
            (number, states.iter().position(|&is_set| is_set), symbols.get(&(kind as usize, number)))
        };
        let registers = Vec::from_iter((0..RegisterSet::get_capacity(kind)).map(classify));
        for run in registers.chunk_by(|a, b| (a.1, a.2) == (b.1, b.2)) {
            let ((first, Some(list_index), symbol), (last, ..)) = (run[0], run[run.len() - 1]) else { continue };
            let registers = Registers { kind, first, last }.to_string();
            lists[list_index].push(RegisterRange { registers, first, last, symbol: symbol.cloned() });
        }
    }
    let [live, written, free] = lists;
    Some(RegisterMap {
        name: text_of(&found.name).into_owned(),
        target: found.module.target_id(),
        live,
        written,
        free,
        ..map
    })
}

impl Program {
    /// Returns the live and the free registers of each function that has instructions in `lines`, or only of the function
    /// `name`. Lines without an instruction select the next line that has one.
    pub fn map_registers(&self, lines: &LineRange, name: Option<&str>) -> WithDiagnostics<Vec<RegisterMap>> {
        let select = |symbol: &[u8]| {
            let symbol = text_of(symbol);
            name.is_none_or(|query| may_denote(query, &symbol)) && self.options.is_symbol_selected(&symbol)
        };
        let mut found = analyze_functions(self, &select, &|module, scan| analyze_body(module, scan, lines));
        let (min_distance, mut diagnostics) =
            (found.iter().map(|found| found.result.line_distance).min(), self.diagnostics());
        found.retain(|found| Some(found.result.line_distance) == min_distance);
        if found.is_empty() && !diagnostics.has_errors() {
            diagnostics.push(ErrorKind::from(RegisterMapError::NoInstructionAtLine(lines.first.line)));
        } else if found.iter().any(|found| found.result.live.is_none()) {
            diagnostics.push(ErrorKind::Limit(InputLimit::FunctionSize));
        }
        WithDiagnostics { value: found.into_iter().filter_map(complete_map).collect(), diagnostics }
    }
}
