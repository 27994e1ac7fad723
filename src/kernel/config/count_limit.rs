//! Limits on the number of instructions of one class or mnemonic.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::error::ConfigError;
use crate::isa::{InstructionClass, Opcode};
use crate::suggest::find_similar_names;
use crate::text::truncate_for_message;

/// The instructions that a limit counts. It parses from the name of a class or a mnemonic, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum InstructionSelector {
    /// The instructions of a class.
    Class(InstructionClass),
    /// A mnemonic of the instruction table in any encoding, and its aliases.
    #[non_exhaustive]
    Mnemonic(&'static str),
}

impl FromStr for InstructionSelector {
    type Err = ConfigError;

    /// An unknown name is an error, because a maximum for it would always pass.
    fn from_str(text: &str) -> Result<InstructionSelector, ConfigError> {
        let name = text.trim().to_ascii_lowercase().replace('-', "_");
        let classes = InstructionClass::ALL.iter().copied();
        let class = classes.clone().find(|class| class.name() == name).map(InstructionSelector::Class);
        class.or_else(|| Opcode::lookup(name.as_bytes()).stem().map(InstructionSelector::Mnemonic)).ok_or_else(|| {
            let suggestions = find_similar_names(&name, classes.map(InstructionClass::name));
            ConfigError::UnknownInstruction { name: truncate_for_message(text.as_bytes()), suggestions }
        })
    }
}

impl fmt::Display for InstructionSelector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            InstructionSelector::Class(class) => class.name(),
            InstructionSelector::Mnemonic(mnemonic) => mnemonic,
        })
    }
}

impl Serialize for InstructionSelector {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A bound on an instruction count. It parses from `NAME=N`.
///
/// ```
/// let limit: mcexpr::kernel::CountLimit = "agpr_copy=0".parse()?;
/// assert_eq!((limit.selector.to_string().as_str(), limit.count), ("agpr_copy", 0));
/// # Ok::<(), mcexpr::kernel::ConfigError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountLimit {
    /// The instructions to count.
    pub selector: InstructionSelector,
    /// The inclusive bound.
    pub count: u32,
}

impl FromStr for CountLimit {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<CountLimit, ConfigError> {
        let (name, count) = text.split_once('=').ok_or(ConfigError::BadCountLimit)?;
        Ok(CountLimit { selector: name.parse()?, count: count.trim().parse().or(Err(ConfigError::BadCount))? })
    }
}
