//! Config errors.

use serde::Serialize;

use super::rule::{LimitKind, Rule};
use crate::diagnostic::LayerErrorKind;
use crate::suggest::format_suggestions;

/// An error in a budget file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ConfigError {
    /// The file is not valid TOML; contains the parser's message.
    #[error("malformed TOML: {0}")]
    Toml(String),
    /// The file has no entry, so it would limit no kernel.
    #[error("the config has no [[kernels]] entry")]
    NoEntries,
    /// `kernels` is not an array of tables, or the file has another top-level key.
    #[error("each entry starts with a line [[kernels]]")]
    NotAnEntry,
    /// An entry has an unknown key.
    #[error("unknown key `{key}`{}", format_suggestions(.suggestions))]
    UnknownKey {
        /// The unknown key.
        key: String,
        /// Valid keys that are similar to `key`.
        #[serde(rename = "near")]
        suggestions: Vec<String>,
    },
    /// An entry has no `match` key.
    #[error("the entry has no `match`; for all kernels, write match = \".\"")]
    NoMatch,
    /// A `match`, `gpu` or `variant` is not a string.
    #[error("write a pattern in quotes")]
    NotAPattern,
    /// A `match` or `gpu` is not a valid regular expression; contains the parser's message.
    #[error("malformed pattern: {0}")]
    BadPattern(String),
    /// A limit is not an unsigned 32-bit integer.
    #[error("write a whole number from 0 to {}", u32::MAX)]
    BadCount,
    /// A limit on instruction counts is not a name with a number.
    #[error("write a class or a mnemonic with its count: scratch=0 as an option, or {{ scratch = 0 }} in a budget")]
    BadCountLimit,
    /// A limit names neither an instruction class nor a known mnemonic.
    #[error("`{name}` is neither an instruction class nor a known mnemonic{}", format_suggestions(.suggestions))]
    UnknownInstruction {
        /// The unknown name.
        name: String,
        /// Classes that are similar to `name`.
        #[serde(rename = "near")]
        suggestions: Vec<String>,
    },
    /// A size is not a valid byte count.
    #[error("write a whole number of bytes below 4 GiB, as in 40960 or 40k")]
    BadBytes,
    /// A `wg-size` is neither a size nor a range.
    #[error("write a workgroup size, as in 256, or a range, as in \"64:256\"")]
    BadWorkgroupSize,
    /// An item of `allow` is not a rule name.
    #[error("write a list of these rules, or those of `lint`: {}", Rule::CORRECTNESS_RULES.map(Rule::name).join(", "))]
    BadRule,
    /// An item of `ignore-unknown` is not a limit name.
    #[error("write a list of these limits: {}", Vec::from_iter(LimitKind::iter_config_keys().map(LimitKind::name)).join(", "))]
    BadLimitName,
    /// An item of `callee-checksums` or `stack-checksums` is not an unsigned 32-bit integer.
    #[error("write a list of checksums, as --write-config prints them")]
    BadChecksum,
    /// A limit has no effect, because later entries replace it for every kernel that its entry matches.
    #[error(
        "`{key} = {limit}` has no effect: for every kernel that `{pattern}` matches, a later entry overrides it, such as that at line {line}"
    )]
    Overridden {
        /// The key of the limit.
        key: String,
        /// The value of the overridden limit.
        limit: u32,
        /// The `match` pattern of the overridden entry.
        pattern: String,
        /// The line of an entry that sets a looser limit.
        line: u32,
    },
    /// An entry matches no kernel of the inputs.
    #[error("`{pattern}` matches no kernel{}", .gpu.as_ref().map(|gpu| format!(" for `{gpu}`")).unwrap_or_default())]
    Unmatched {
        /// The entry's `match` pattern.
        pattern: String,
        /// The entry's `gpu` pattern.
        gpu: Option<String>,
    },
}

impl LayerErrorKind for ConfigError {
    fn hint(&self) -> Option<&'static str> {
        match self {
            ConfigError::UnknownKey { .. } => Some(
                "the keys are match, gpu, wg-size, dynamic-lds, min-occupancy, max-vgprs, max-lds, max-scratch, max-spills, \
                 max-in-loop, min-in-loop, min-in-kernel, allow, ignore-unknown and callee-checksums",
            ),
            ConfigError::UnknownInstruction { .. } => {
                Some("`mcexpr loops --all` lists a kernel's classes and mnemonics")
            }
            ConfigError::Unmatched { .. } => Some("remove the entry if its kernel is gone; `report` lists the names"),
            ConfigError::Overridden { .. } => {
                Some("move the general entry before the specific one, or remove one of the two limits")
            }
            _ => None,
        }
    }
}
