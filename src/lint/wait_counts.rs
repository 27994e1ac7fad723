//! The operands of wait instructions.

use serde::{Serialize, Serializer};

use crate::expr::token;
use crate::isa::{Counter, Instruction, Isa, OperandKind, Operation};

/// For each wait counter, the number of operations that may remain outstanding. It serializes as its statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitCounts {
    /// Indexed by [`Counter`].
    counts: [Option<u8>; Counter::ALL.len()],
    has_split_counters: bool,
}

pub(super) fn has_split_counters(isa: &Isa) -> bool {
    isa.version[0] >= 12
}

/// The hardware issues no operation that would raise the counter above this.
pub(super) fn get_counter_max(counter: Counter, isa: &Isa) -> u8 {
    match (counter, isa.version[0]) {
        (Counter::Load, ..9) | (Counter::Ds, ..10) => 15,
        (Counter::Scalar, _) => 31,
        (Counter::Bvh | Counter::Export, _) => 7,
        _ => 63,
    }
}

fn find_counter(name: &[u8]) -> Option<Counter> {
    match name {
        b"vmcnt" => Some(Counter::Load),
        b"lgkmcnt" => Some(Counter::Ds),
        b"expcnt" => Some(Counter::Export),
        _ => None,
    }
}

/// The maximum of the field `name` of `s_waitcnt`.
pub(super) fn find_counter_max(name: &[u8], isa: &Isa) -> Option<i64> {
    find_counter(name).map(|counter| get_counter_max(counter, isa).into())
}

impl WaitCounts {
    pub(super) fn new(isa: &Isa) -> WaitCounts {
        WaitCounts { counts: Default::default(), has_split_counters: has_split_counters(isa) }
    }

    /// Returns `None` unless `operation` is a wait. A count without a value is 0, which hides errors but adds none.
    pub(super) fn parse(operation: Operation, instruction: &Instruction<'_>, isa: &Isa) -> Option<WaitCounts> {
        let (mut wait, number) = (WaitCounts::new(isa), instruction.operands.last().and_then(|last| last.number()));
        let bits = number.unwrap_or(0);
        let mut set = |counter, count: i64| wait.require(counter, count as u8 & get_counter_max(counter, isa));
        match operation {
            Operation::Wait(counter) => set(counter, bits),
            Operation::WaitStoreAndDs => set(Counter::Ds, bits),
            Operation::WaitLoadAndDs => {
                set(Counter::Load, bits >> 8);
                set(Counter::Ds, bits);
            }
            Operation::WaitIdle => Counter::ALL.into_iter().for_each(|counter| set(counter, 0)),
            // On gfx12, `s_waitcnt` waits for every counter.
            Operation::WaitCombined if has_split_counters(isa) => {
                Counter::ALL.into_iter().for_each(|counter| set(counter, 0))
            }
            Operation::WaitCombined if number.is_some() && isa.version[0] >= 11 => {
                set(Counter::Load, bits >> 10);
                set(Counter::Ds, bits >> 4);
                set(Counter::Export, bits);
            }
            Operation::WaitCombined if number.is_some() => {
                set(Counter::Load, bits & 0xf | bits >> 10 & 0x30);
                set(Counter::Ds, bits >> 8);
            }
            Operation::WaitCombined => {
                for operand in instruction.operands {
                    let text = instruction.get_text(operand);
                    let name = &text[..token::scan_word_length(text)];
                    let name = name.strip_suffix(b"_sat").unwrap_or(name);
                    match (find_counter(name), operand.kind) {
                        (Some(counter), OperandKind::Counter(count)) => {
                            set(counter, count.min(get_counter_max(counter, isa).into()))
                        }
                        (Some(counter), _) => set(counter, 0),
                        _ => [Counter::Load, Counter::Ds, Counter::Export]
                            .into_iter()
                            .for_each(|counter| set(counter, 0)),
                    }
                }
            }
            Operation::Interpolate if isa.version[0] >= 11 => {
                set(Counter::Export, instruction.find_setting(b"wait_exp").and_then(|(_, count)| count).unwrap_or(0))
            }
            _ => return None,
        }
        Some(wait)
    }

    pub(super) fn get(&self, counter: Counter) -> Option<u8> {
        self.counts[counter as usize]
    }

    /// Lowers the count of `counter` to at most `count`.
    pub(super) fn require(&mut self, counter: Counter, count: u8) {
        self.counts[counter as usize] = Some(self.get(counter).map_or(count, |known| known.min(count)));
    }

    pub(super) fn combine(&mut self, other: &WaitCounts) {
        other.iter().for_each(|(counter, count)| self.require(counter, count));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Counter, u8)> {
        Counter::ALL.into_iter().filter_map(|counter| Some((counter, self.get(counter)?)))
    }

    pub(super) fn get_name(&self, counter: Counter) -> &'static str {
        match counter {
            Counter::Export => "expcnt",
            _ if self.has_split_counters => ["loadcnt", "dscnt", "kmcnt", "samplecnt", "bvhcnt"][counter as usize],
            Counter::Load => "vmcnt",
            _ => "lgkmcnt",
        }
    }

    /// The instructions that wait for these counts.
    pub fn list_statements(&self) -> Vec<String> {
        let counts = self.iter().map(|(counter, count)| (self.get_name(counter), count));
        match self.has_split_counters {
            true => counts.map(|(name, count)| format!("s_wait_{name} {count}")).collect(),
            false => vec![counts.fold("s_waitcnt".to_owned(), |text, (name, count)| format!("{text} {name}({count})"))],
        }
    }
}

impl Serialize for WaitCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list_statements().serialize(serializer)
    }
}
