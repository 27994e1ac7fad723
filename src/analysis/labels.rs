//! Resolves the operand of a jump to an instruction: by a label, or in a disassembly by a distance.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::expr::token;
use crate::ir::{Body, InstId};
use crate::isa::{compute_branch_target, parse_literal};

/// The size of a branch and of `s_getpc`. Distances count from the end of that instruction.
const WORD_BYTES: i64 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DistanceUnit {
    /// A signed 16-bit count of words.
    BranchWords,
    /// A signed 32-bit count of bytes.
    Bytes,
    /// As `Bytes`, counted from the literal of the instruction after the base, which is one word further.
    LiteralBytes,
}

impl DistanceUnit {
    pub fn add_distance(self, base_address: u64, distance: i64) -> Option<u64> {
        let bytes = match self {
            DistanceUnit::BranchWords => return compute_branch_target(base_address, distance),
            DistanceUnit::Bytes => i64::from(distance as i32),
            DistanceUnit::LiteralBytes => i64::from(distance as i32) + WORD_BYTES,
        };
        base_address.checked_add_signed(WORD_BYTES + bytes)
    }
}

/// An operand of `inst` that is a label, or a distance from `base`.
#[derive(Clone, Copy)]
pub(super) struct TargetOperand<'b> {
    pub text: &'b [u8],
    pub inst: InstId,
    pub base: InstId,
    pub unit: DistanceUnit,
}

#[derive(Clone, Copy, Default)]
pub(super) struct BranchTarget {
    /// `None` if the target is unknown or outside the function.
    pub inst: Option<InstId>,
    pub is_label: bool,
}

pub(super) struct LabelTable<'b> {
    body: &'b Body,
    /// The definitions of each label, in text order.
    definitions: HashMap<&'b [u8], SmallVec<[InstId; 1]>>,
}

impl<'b> LabelTable<'b> {
    pub fn new(body: &'b Body) -> LabelTable<'b> {
        let mut definitions = HashMap::<_, SmallVec<_>>::default();
        for label in &body.labels {
            definitions.entry(body.slice_text(&label.name)).or_default().push(label.inst);
        }
        LabelTable { body, definitions }
    }

    pub fn resolve(&self, operand: TargetOperand<'_>) -> BranchTarget {
        let get_definitions = |name: &[u8]| self.definitions.get(name).map_or(&[][..], |definitions| definitions);
        // The disassembler wraps a literal that would fit an inline constant.
        let text =
            operand.text.strip_prefix(b"lit(").and_then(|inner| inner.strip_suffix(b")")).unwrap_or(operand.text);
        let inst = match text {
            [number @ .., direction @ (b'b' | b'f')] if !number.is_empty() && number.iter().all(u8::is_ascii_digit) => {
                let definitions = get_definitions(number);
                let (before, after) = definitions.split_at(definitions.partition_point(|&inst| inst <= operand.inst));
                if *direction == b'f' { after.first() } else { before.last() }
            }
            _ if let Some(distance) = parse_literal(text) => {
                return BranchTarget { inst: self.resolve_distance(operand, distance), is_label: false };
            }
            _ => match token::scan_names(text).next() {
                // `label+8` is an unknown jump, since labels are resolved without the layout.
                Some((name, rest))
                    if operand.unit != DistanceUnit::BranchWords || !rest.iter().any(|byte| b"+-".contains(byte)) =>
                {
                    get_definitions(&name).first()
                }
                _ => return BranchTarget::default(),
            },
        };
        BranchTarget { inst: inst.copied(), is_label: true }
    }

    fn resolve_distance(&self, TargetOperand { base, unit, .. }: TargetOperand<'_>, distance: i64) -> Option<InstId> {
        if unit.add_distance(0, distance) == Some(WORD_BYTES as u64) {
            // Added to the program counter, 0 is a relocation that is not applied yet.
            return (unit == DistanceUnit::BranchWords).then(|| base + 1);
        }
        let addresses = &self.body.addresses.raw;
        let address = unit.add_distance(*addresses.get(base.index())?, distance)?;
        let index = addresses.partition_point(|&earlier| earlier < address);
        (addresses[0] <= address && index < addresses.len().min(self.body.insts.len())).then(|| InstId::new(index))
    }
}
