//! Limits the work of macro expansion and repeated includes, measured in bytes.

use crate::diagnostic::InputLimit;

/// The fixed cost of reading a line, in addition to its length.
pub(super) const LINE_COST: u64 = 32;
/// The minimum memory of one macro argument.
pub(super) const ARGUMENT_COST: u64 = 64;
/// The cost of opening a file.
pub(super) const OPEN_COST: u64 = 16 << 10;

#[derive(Default)]
pub(super) struct ExpansionBudget {
    input_credit: u64,
    consumed: u64,
}

impl ExpansionBudget {
    /// The first read of a file raises the limit; each repeated read consumes budget.
    pub fn count_input(&mut self, bytes: u64, is_first_read: bool) {
        if is_first_read {
            self.input_credit += bytes * InputLimit::EXPANSION_PER_BYTE
        } else {
            self.consume(bytes + LINE_COST)
        }
    }

    #[inline]
    pub fn consume(&mut self, bytes: u64) {
        self.consumed = self.consumed.saturating_add(bytes).min(u64::MAX / 2);
    }

    /// Returns true if `consumed + extra_bytes` does not exceed `BASE_EXPANSION + input_credit`.
    pub fn is_within_limit(&self, extra_bytes: u64) -> bool {
        self.consumed + extra_bytes <= InputLimit::BASE_EXPANSION + self.input_credit
    }
}
