//! The symbol table, which maps each name to its current definition.

use foldhash::HashMap;

use super::address::{Address, LocationCounter};
use super::error::ErrorId;
use super::names::{NameId, NameInterner};
use crate::expr::{Node, Scope, SymbolId};

/// A constant, or a reference to a definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Number(i64),
    Definition(SymbolId),
}

impl Term {
    pub fn to_node(self) -> Node {
        match self {
            Term::Number(number) => Node::Number(number),
            Term::Definition(id) => Node::Symbol(id),
        }
    }

    pub fn definition(self) -> Option<SymbolId> {
        self.to_node().symbol()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// Referenced but not yet defined. The first definition of the name replaces this state.
    Undefined,
    /// A label.
    Address(Address),
    /// An unknown address, or a value that depends on one.
    Layout,
    /// Has a formula that is not evaluated yet.
    Pending,
    /// Being evaluated, at this depth of the work stack.
    Visiting(u32),
    Known(i64),
    /// Has a value that llvm-mc does not know at parse time, such as a label difference.
    Inferred(i64),
    /// Has no value with the current definitions.
    Unresolved,
    Failed(ErrorId),
}

/// One definition of a name, or an unnamed expression.
#[derive(Clone, Copy, Debug)]
pub(super) struct Definition {
    pub state: State,
    /// A [`NameId`], or [`NONE`].
    pub name: u32,
    /// Indexes the resolver's formulas, or is [`NONE`].
    pub formula: u32,
}

pub(super) const NONE: u32 = u32::MAX;

/// Per-name state. Packed, as this is the largest table in the program.
#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed)]
pub(super) struct NameEntry {
    /// The term's number or id; for an unreferenced label, its address.
    payload: i64,
    /// `None` if the name has no term.
    is_number: Option<bool>,
    /// Occurs in the input, not only on the command line.
    pub referenced: bool,
    /// Assigned by the input.
    pub assigned: bool,
    /// Bound by `--bind`: assignments in the input are ignored.
    pub bound: bool,
    pub is_label: bool,
    /// Defined by `.equiv`.
    pub is_immutable: bool,
    /// Assigned since the reader's last checkpoint.
    pub assigned_since_checkpoint: bool,
}

impl NameEntry {
    pub fn term(&self) -> Option<Term> {
        Some(if self.is_number? { Term::Number(self.payload) } else { Term::Definition(SymbolId(self.payload as u32)) })
    }

    /// Stores `address` in `payload`. Only valid for a label without a term.
    pub fn set_address(&mut self, address: Address) {
        self.payload = address.to_bits();
    }

    pub fn set_term(&mut self, term: Term) {
        (self.payload, self.is_number) = match term {
            Term::Number(number) => (number, Some(true)),
            Term::Definition(id) => (id.0.into(), Some(false)),
        };
    }
}

/// The anonymous addresses `.`, `1b` and `1f`. Each use maps to a definition.
#[derive(Clone, Debug, Default)]
pub(super) struct AnonymousAddresses {
    /// The source node of each such definition.
    pub source_nodes: HashMap<SymbolId, Node>,
    /// By label number: the address of the last label, and the forward reference to the next.
    pub backward_labels: HashMap<u64, Address>,
    pub forward_references: HashMap<u64, SymbolId>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct SymbolTable {
    pub names: NameInterner<NameEntry>,
    pub definitions: Vec<Definition>,
    /// The names that the input assigns, in order of first assignment.
    pub assigned: Vec<NameId>,
    /// The names whose `assigned_since_checkpoint` flag is set.
    pub checkpoint_names: Vec<NameId>,
    pub has_checkpoint: bool,
    pub keeps_formulas: bool,
    pub location_counter: LocationCounter,
    pub anonymous: AnonymousAddresses,
}

impl SymbolTable {
    pub fn add_definition(&mut self, name: Option<NameId>, state: State) -> SymbolId {
        self.definitions.push(Definition { state, name: name.map_or(NONE, |name| name.0), formula: NONE });
        SymbolId(self.definitions.len() as u32 - 1)
    }

    pub fn intern_referenced(&mut self, name: &[u8]) -> NameId {
        let id = self.names.intern(name);
        self.names.entry_mut(id).referenced = true;
        id
    }

    /// The value of `name`, if it is available without evaluation.
    pub fn known_value(&self, name: NameId) -> Option<i64> {
        match self.names.entry(name).term()? {
            Term::Number(number) => Some(number),
            Term::Definition(id) if let State::Known(value) = self.definitions[id.index()].state => Some(value),
            Term::Definition(_) => None,
        }
    }

    /// Returns the current term of `name`, creating a placeholder definition if it has none.
    pub fn get_or_create_term(&mut self, name: NameId) -> Term {
        self.names.entry(name).term().unwrap_or_else(|| self.add_placeholder(name))
    }

    fn add_placeholder(&mut self, name: NameId) -> Term {
        let entry = self.names.entry(name);
        let state = if entry.is_label { State::Address(Address::from_bits(entry.payload)) } else { State::Undefined };
        let term = Term::Definition(self.add_definition(Some(name), state));
        self.names.entry_mut(name).set_term(term);
        term
    }

    /// Returns the definition that `node` (`.`, `1b` or `1f`) denotes at the current location.
    #[cold]
    pub fn bind_anonymous_address(&mut self, node: Node) -> Node {
        let address = match node {
            Node::NumberedLabel { number, forward: true }
                if let Some(&id) = self.anonymous.forward_references.get(&number) =>
            {
                return Node::Symbol(id);
            }
            Node::NumberedLabel { forward: true, .. } => None,
            Node::NumberedLabel { number, .. } => self.anonymous.backward_labels.get(&number).copied(),
            _ => Some(self.location_counter.current_address()),
        };
        let id = self.add_definition(None, address.map_or(State::Layout, State::Address));
        if let Node::NumberedLabel { number, forward: true } = node {
            self.anonymous.forward_references.insert(number, id);
        }
        self.anonymous.source_nodes.insert(id, node);
        Node::Symbol(id)
    }
}

impl Scope for SymbolTable {
    #[inline(always)]
    fn intern_symbol(&mut self, name: &[u8]) -> SymbolId {
        SymbolId(self.intern_referenced(name).0)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn name_entry_is_15_bytes() {
        assert_eq!(size_of::<super::NameEntry>(), 15);
    }
}
