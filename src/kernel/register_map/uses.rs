//! `explain FILE v90`: the lines that access one register, and the symbols that name it.

use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::functions::{RegisterMapError, analyze_functions};
use crate::diagnostic::ErrorKind;
use crate::ir::{Body, Module, SourceLocation};
use crate::isa::{Halves, Registers};
use crate::kernel::program::Program;
use crate::text::text_of;

/// The accesses to one register in one function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RegisterUses {
    /// The kernel or function.
    pub kernel: String,
    /// The target ID.
    pub target: Option<String>,
    /// The first symbol in the index of each operand that contains the register, in order of first use.
    pub symbols: Vec<String>,
    /// In text order.
    pub uses: Vec<RegisterUse>,
}

/// A line that accesses a register, alone or in a tuple.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RegisterUse {
    /// The line.
    #[serde(flatten)]
    pub location: SourceLocation,
    /// The macro calls and includes that led to the line, innermost first.
    #[serde(rename = "trail")]
    pub expansion_stack: Vec<SourceLocation>,
    /// The statement, after macro substitution.
    pub text: String,
    /// Whether the instruction reads the register.
    pub reads: bool,
    /// Whether the instruction writes the register.
    pub writes: bool,
    /// The number of repetitions with this access.
    pub count: usize,
}

fn collect_uses(module: &Module, body: &Body, register: Registers) -> Option<RegisterUses> {
    let (mut symbols, mut uses) = (IndexSet::<_, RandomState>::default(), IndexMap::<_, _, RandomState>::default());
    for (_, inst) in body.iter_machine_insts() {
        let (instruction, mut reads, mut writes) = (body.get_instruction(inst), false, false);
        instruction.visit_roles(|operand, role| {
            if operand.registers().is_some_and(|registers| registers.overlaps(register)) {
                (reads, writes) = (reads || role.reads != Halves::Neither, writes || role.writes != Halves::Neither);
                symbols.extend(instruction.find_index_symbol(operand));
            }
        });
        if reads || writes {
            let stack = std::iter::once(inst.origin).chain(module.sources.collect_expansion_stack(inst.origin));
            let create_use = || RegisterUse {
                location: module.sources.get_location(inst.origin),
                expansion_stack: module.sources.collect_expansion_locations(inst.origin),
                text: body.format_statement(inst),
                reads,
                writes,
                count: 0,
            };
            let lines = Vec::from_iter(stack.map(|origin| (origin.source, origin.line)));
            uses.entry((lines, reads, writes)).or_insert_with(create_use).count += 1;
        }
    }
    let symbols = symbols.iter().map(|symbol| text_of(symbol).into_owned()).collect();
    (!uses.is_empty()).then(|| RegisterUses { symbols, uses: uses.into_values().collect(), ..RegisterUses::default() })
}

impl Program {
    /// Returns the accesses in each function that has one.
    pub(in crate::kernel) fn find_register_uses(&self, register: Registers) -> Result<Vec<RegisterUses>, ErrorKind> {
        let found = analyze_functions(self, &|_| true, &|module, scan| collect_uses(module, scan.body, register));
        let uses = Vec::from_iter(found.into_iter().map(|found| RegisterUses {
            kernel: text_of(&found.name).into_owned(),
            target: found.module.target_id(),
            ..found.result
        }));
        if uses.is_empty() { Err(RegisterMapError::RegisterNotNamed(register.to_string()).into()) } else { Ok(uses) }
    }
}
