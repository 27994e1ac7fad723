//! The sizes that depend on later lines: a count that is a forward reference, and a branch that the assembler pads.
//!
//! Each pass assumes the values that the previous one found for these, until they reach a fixed point.

use std::collections::BTreeMap;

use foldhash::HashSet;

use crate::asm::lex::strip_comment;
use crate::expr::token;
use crate::isa::needs_branch_padding;
use crate::resolver::{Resolution, Resolver, Term};

/// What a pass assumes about the sizes of one unit that depend on later lines. Keys count these in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::asm) struct LayoutAssumptions {
    /// Whether a branch is padded; `None` if that is unknown. A branch without an entry is not padded.
    branches: BTreeMap<usize, Option<bool>>,
    counts: BTreeMap<usize, i64>,
    /// Set if the passes did not converge, which makes all these sizes unknown.
    has_diverged: bool,
}

impl LayoutAssumptions {
    pub fn diverged() -> LayoutAssumptions {
        LayoutAssumptions { has_diverged: true, ..LayoutAssumptions::default() }
    }
}

pub(super) struct Branch {
    /// The distance from the branch to its target.
    pub distance: Term,
    pub target_name: Option<Box<[u8]>>,
}

/// Supplies the assumptions of a pass, and records the terms that confirm or refute them.
pub(super) struct AssumptionTracker<'a> {
    assumptions: &'a LayoutAssumptions,
    /// Whether a previous pass confirmed `assumptions`.
    is_final: bool,
    branches: Vec<Branch>,
    counts: Vec<Term>,
    /// A branch to a global or weak symbol has a relocation, and is always padded.
    global_names: HashSet<Box<[u8]>>,
}

impl<'a> AssumptionTracker<'a> {
    pub fn new(assumptions: &'a LayoutAssumptions, is_final: bool) -> AssumptionTracker<'a> {
        AssumptionTracker {
            assumptions,
            is_final,
            branches: Vec::new(),
            counts: Vec::new(),
            global_names: HashSet::default(),
        }
    }

    fn is_used(&self) -> bool {
        !self.branches.is_empty() || !self.counts.is_empty()
    }

    /// Whether a size so far may change in the next pass.
    pub fn is_tentative(&self) -> bool {
        self.is_used() && !self.is_final
    }

    pub fn add_global_names(&mut self, operands: &[u8]) {
        self.global_names.extend(token::scan_names(strip_comment(operands)).map(|(name, _)| name.into()));
    }

    /// Returns the assumed value of `count`, which has no value at its line.
    pub fn assume_count(&mut self, count: Term) -> Option<i64> {
        self.counts.push(count);
        self.assumptions.counts.get(&(self.counts.len() - 1)).copied()
    }

    /// Returns whether `branch` is assumed to be padded; `None` if that is unknown.
    pub fn assume_padding(&mut self, branch: Branch) -> Option<bool> {
        let assumed = self.assumptions.branches.get(&self.branches.len()).copied();
        self.branches.push(branch);
        assumed.unwrap_or(Some(false)).filter(|_| !self.assumptions.has_diverged)
    }

    /// Returns the assumptions for the next pass; `None` if this one used none. As in the assembler, a branch that is
    /// padded once stays padded.
    pub fn finish(self, resolver: &mut Resolver) -> Option<LayoutAssumptions> {
        let mut next = self.is_used().then(|| self.assumptions.clone())?;
        if next.has_diverged {
            return Some(next);
        }
        for (index, Branch { distance, target_name }) in self.branches.into_iter().enumerate() {
            let is_external =
                target_name.is_some_and(|name| !resolver.is_defined(&name) || self.global_names.contains(&name));
            let is_padded = resolver.resolve(distance).known().map(needs_branch_padding);
            match if is_external { Some(true) } else { is_padded } {
                Some(false) => {}
                is_padded => drop(next.branches.entry(index).or_insert(is_padded)),
            }
        }
        let values = self.counts.into_iter().map(|count| resolver.resolve(count)).map(Resolution::known);
        next.counts = values.enumerate().filter_map(|(index, value)| Some((index, value?))).collect();
        Some(next)
    }
}
