//! Text formatting shared by several commands.

use std::fmt::{self, Display};

use mcexpr::asm::{demangle, display_name};
use mcexpr::kernel::TritonConfig;

use super::table::WIDTH;

/// The placeholder for an unspecified target.
pub const NO_TARGET: &str = "no GPU named";

/// Returns the demangled display name of `symbol`.
pub fn format_symbol(symbol: &str) -> String {
    display_name(&demangle(symbol)).to_owned()
}

/// Both `low` and `high` are inclusive.
pub fn format_range<T: Display + PartialEq>(low: T, high: T) -> String {
    if low == high { low.to_string() } else { format!("{low}..{high}") }
}

/// Appends the Triton configuration, if any, to `name`.
pub fn format_kernel(name: &str, triton: TritonConfig) -> String {
    if triton.num_warps.is_some() { format!("{name} {triton}") } else { name.to_owned() }
}

pub fn format_count(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    [count.as_str(), " ", noun, if count == "1" { "" } else { "s" }].concat()
}

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = fmt::write(&mut text, format_args!("{}{item}", if index > 0 { separator } else { "" }));
    }
    text
}

/// Joins `items` into lines that start with `indent` spaces and, unless one item is too long, fit a table's width.
pub fn wrap_items(indent: usize, items: impl IntoIterator<Item = impl Display>, separator: &str) -> Vec<String> {
    let (mut lines, mut line_width, mut text) = (Vec::<String>::new(), 0, String::with_capacity(WIDTH));
    for item in items {
        text.clear();
        // Writing to a string cannot fail.
        let _ = fmt::write(&mut text, format_args!("{item}"));
        let item_width = text.chars().count();
        match lines.last_mut() {
            Some(line) if line_width + separator.len() + item_width < WIDTH => {
                line.extend([separator, &text]);
                line_width += separator.len() + item_width;
            }
            last => {
                last.into_iter().for_each(|line| line.push_str(separator.trim_end()));
                let mut line = String::with_capacity(WIDTH);
                line.extend(std::iter::repeat_n(" ", indent).chain([&*text]));
                lines.push(line);
                line_width = indent + item_width;
            }
        }
    }
    lines
}
