//! The result types of `diff --formulas`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use serde::Serialize;

use crate::asm::TextKind;
use crate::diagnostic::Diagnostics;
use crate::equiv::{Counterexample, Domain, Equivalence, equiv};
use crate::expr::Expr;
use crate::json::Json;
use crate::target::Gpu;

/// Keeps the regions of all groups of a summary within a second.
const REGION_STEP_LIMIT: u64 = Domain::DEFAULT_STEP_LIMIT / 100;
const MAX_REGIONS: usize = 16;

/// The classification of a changed field, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "&str")]
#[non_exhaustive]
pub enum FormulaStatus {
    /// The values differ at some point.
    Different,
    /// Neither equivalence nor a difference could be shown.
    Undecided,
    /// The form changed, and the value did not.
    Equivalent,
    /// Only the new file has the field.
    Added,
    /// Only the old file has the field.
    Removed,
}

impl FormulaStatus {
    /// The name in output.
    pub fn name(self) -> &'static str {
        match self {
            FormulaStatus::Different => "different",
            FormulaStatus::Undecided => "undecided",
            FormulaStatus::Equivalent => "equivalent",
            FormulaStatus::Added => "added",
            FormulaStatus::Removed => "removed",
        }
    }
}

impl From<FormulaStatus> for &str {
    fn from(status: FormulaStatus) -> &'static str {
        status.name()
    }
}

/// A field that is not identical in the two files. Names are normalized.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FormulaChange {
    /// The kernel or function that the field describes, if any.
    pub kernel: Option<String>,
    /// As in [`Form::field`](crate::asm::Form::field).
    pub field: String,
    /// The kind of line that contains the field.
    pub kind: TextKind,
    /// The old expression, if the old file has the field.
    pub old: Option<Expr>,
    /// The new expression, if the new file has the field.
    pub new: Option<Expr>,
    /// The classification.
    pub status: FormulaStatus,
    /// For [`FormulaStatus::Different`]. Its `left` is the old value.
    pub counterexample: Option<Counterexample>,
    /// The value in the old file, if known.
    pub old_value: Option<i64>,
    /// The value in the new file, if known.
    pub new_value: Option<i64>,
    /// The cause of [`FormulaStatus::Undecided`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl FormulaChange {
    /// Whether the field has a known value in both files, and those values differ.
    pub fn has_changed_value(&self) -> bool {
        self.old_value.zip(self.new_value).is_some_and(|(old, new)| old != new)
    }

    /// Whether both files have the field, and both expressions have a symbol.
    pub fn is_symbolic(&self) -> bool {
        [&self.old, &self.new].iter().all(|side| side.as_ref().is_some_and(|expr| expr.symbols().next().is_some()))
    }
}

/// The changes of one field with one status, in all functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FormulaGroup<'d> {
    /// The first change whose value differs between the files, or else the first change.
    pub example: &'d FormulaChange,
    /// The number of changes.
    pub count: usize,
    /// The number of changes whose value differs between the files.
    pub changed_value_count: usize,
}

impl<'d> From<&'d FormulaChange> for FormulaGroup<'d> {
    fn from(example: &'d FormulaChange) -> FormulaGroup<'d> {
        FormulaGroup { example, count: 1, changed_value_count: example.has_changed_value().into() }
    }
}

/// The result of [`diff_formulas`](super::diff_formulas).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FormulaDiff {
    /// Sorted by status, worst first.
    pub formulas: Vec<FormulaChange>,
    /// The number of fields that are identical after normalization.
    pub identical_count: usize,
    /// The GPU of both files.
    pub gpu: Option<&'static Gpu>,
}

impl FormulaDiff {
    /// Whether any field is [`FormulaStatus::Different`].
    pub fn fails(&self) -> bool {
        self.formulas.iter().any(|change| change.status == FormulaStatus::Different)
    }

    /// Counts the changes by status, worst first. Statuses with a count of 0 are omitted.
    pub fn count_by_status(&self) -> BTreeMap<FormulaStatus, usize> {
        self.formulas
            .chunk_by(|first, second| first.status == second.status)
            .map(|run| (run[0].status, run.len()))
            .collect()
    }

    /// Groups the changes by status and field. A change from one formula to another is not grouped with one of a number.
    pub fn group_by_field(&self) -> Vec<FormulaGroup<'_>> {
        let mut groups = IndexMap::<_, FormulaGroup<'_>, RandomState>::default();
        for change in &self.formulas {
            let key = (change.status, !change.is_symbolic(), change.kind as u8, &change.field);
            let added = FormulaGroup::from(change);
            let merge = |group: &mut FormulaGroup<'_>| {
                (group.count, group.changed_value_count) =
                    (group.count + 1, group.changed_value_count + added.changed_value_count)
            };
            let group = groups.entry(key).and_modify(merge).or_insert(added);
            if change.has_changed_value() && !group.example.has_changed_value() {
                group.example = change;
            }
        }
        groups.sort_by(|first, _, second, _| (first.0, first.1).cmp(&(second.0, second.1)));
        groups.into_values().collect()
    }

    /// Finds the regions in which the formulas of `change` differ, if both are over resource symbols only, and at most
    /// 16 regions describe them.
    pub fn find_regions(&self, change: &FormulaChange) -> Option<Equivalence> {
        let (old, new) = change.old.as_ref().zip(change.new.as_ref()).filter(|_| change.is_symbolic())?;
        let domain = Domain { gpu: self.gpu, ..Domain::new().with_step_limit(REGION_STEP_LIMIT) };
        equiv(old, new, &domain).ok().filter(|result| {
            let counts = [result.differences.len(), result.operand_differences.len()];
            result.has_all_differences && counts.iter().any(|count| (1..=MAX_REGIONS).contains(count))
        })
    }

    /// Writes the result and `diagnostics` to `out`, as `mcexpr diff --formulas --format json` does.
    pub fn write_json(&self, diagnostics: &Diagnostics, out: impl Write) -> io::Result<()> {
        let json = Json::new(out).list("formulas", &self.formulas)?.field("identical", &self.identical_count)?;
        json.field("fails", &self.fails())?.end_with(diagnostics)
    }
}
