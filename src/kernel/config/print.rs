//! Serializes a config as TOML.

use std::fmt;

use super::rule::LimitKind;
use super::{Config, ConfigEntry};
use crate::text::{is_control, printable};

/// Quotes `text` as a TOML string: a literal string if possible, so that backslashes need no escaping.
fn quote_string(text: &str) -> String {
    if !text.contains(|character| character == '\'' || is_control(character)) {
        return format!("'{text}'");
    }
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if is_control(character) => format!("\\u{:04x}", u32::from(character)),
        _ => character.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn write_list<T>(f: &mut fmt::Formatter, key: &str, list: &Option<Vec<T>>, format: fn(&T) -> String) -> fmt::Result {
    list.iter().try_for_each(|items| writeln!(f, "{key} = [{}]", Vec::from_iter(items.iter().map(format)).join(", ")))
}

impl fmt::Display for ConfigEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let budget = &self.budget;
        writeln!(f, "[[kernels]]\nmatch = {}", quote_string(&self.kernel.to_string()))?;
        self.gpu.iter().try_for_each(|gpu| writeln!(f, "gpu = {}", quote_string(gpu.as_str())))?;
        self.variant.iter().try_for_each(|variant| writeln!(f, "variant = {}", quote_string(variant)))?;
        match budget.workgroup {
            Some(sizes) if sizes.smallest() == sizes.largest() => writeln!(f, "wg-size = {sizes}")?,
            Some(sizes) => writeln!(f, "wg-size = '{sizes}'")?,
            None => {}
        }
        budget.dynamic_lds.iter().try_for_each(|bytes| writeln!(f, "dynamic-lds = {bytes}"))?;
        for kind in LimitKind::CONFIG_KEYS {
            budget.limit(kind).iter().try_for_each(|limit| writeln!(f, "{} = {limit}", kind.name()))?;
        }
        for kind in LimitKind::COUNTS {
            let limits = budget.count_limits.iter().filter(|((other, _), _)| *other == kind);
            let limits = Vec::from_iter(limits.map(|((_, selector), limit)| format!("{selector} = {limit}")));
            if !limits.is_empty() {
                writeln!(f, "{} = {{ {} }}", kind.name(), limits.join(", "))?;
            }
        }
        write_list(f, "allow", &budget.allow, |rule| quote_string(rule.name()))?;
        write_list(f, "ignore-unknown", &budget.ignore_unknown, |kind| quote_string(kind.name()))?;
        write_list(f, "callee-checksums", &budget.callee_checksums, |checksum| format!("{checksum:#010x}"))?;
        write_list(f, "stack-checksums", &budget.stack_checksums, |checksum| format!("{checksum:#010x}"))?;
        budget.recursive_frames.iter().try_for_each(|bytes| writeln!(f, "recursive-frames = {bytes}"))?;
        budget.addressed_lds.iter().try_for_each(|bytes| writeln!(f, "addressed-lds = {bytes}"))?;
        self.comments.iter().try_for_each(|comment| writeln!(f, "# {}", printable(comment)))
    }
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = |index| if index > 0 { "\n" } else { "" };
        self.entries.iter().enumerate().try_for_each(|(index, entry)| write!(f, "{}{entry}", separator(index)))
    }
}
