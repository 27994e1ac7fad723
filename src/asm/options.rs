//! Reader options and command-line symbol bindings.

use std::path::PathBuf;
use std::str::FromStr;

use crate::diagnostic::ErrorKind;
use crate::expr::{Expr, token};
use crate::target::TargetSpec;
use crate::text::truncate_for_message;

/// Settings that the source does not specify itself.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The target, for input that names none. With several inputs or units it selects those for its GPU; a single input
    /// that names another GPU is an error.
    pub target: TargetSpec,
    /// The `.include` search path, tried after the working directory and before the including file's directory.
    pub include_dirs: Vec<PathBuf>,
    /// Symbols defined before the file, which may assign them again.
    pub defsyms: Vec<Binding>,
    /// Symbols that override the file's definitions.
    pub bindings: Vec<Binding>,
}

impl Options {
    /// Whether the expression of another binding or of a defsym refers to `name`.
    pub(crate) fn is_used_by_binding(&self, name: &str) -> bool {
        let others = self.bindings.iter().chain(&self.defsyms).filter(|binding| binding.name != name);
        others.flat_map(|binding| binding.expr.symbols()).any(|symbol| symbol == name)
    }
}

/// `NAME=EXPR`, as `--defsym` and `--bind` take it.
///
/// ```
/// let binding: mcexpr::asm::Binding = "f.num_vgpr=4*16".parse()?;
/// assert_eq!((binding.name.as_str(), binding.expr.to_string().as_str()), ("f.num_vgpr", "4*16"));
/// # Ok::<(), mcexpr::diagnostic::ErrorKind>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    /// The symbol, without quotes.
    pub name: String,
    /// The expression that is bound to `name`.
    pub expr: Expr,
}

impl Binding {
    /// Splits `NAME=REST`. Quotes around the name are optional, even for `ns::f(int).num_vgpr`.
    pub(crate) fn split(text: &str) -> Option<(String, &str)> {
        let text = text.trim();
        let (name, rest) = match token::parse_name(text.as_bytes()) {
            Ok((rest, name)) if text.starts_with('"') => {
                (String::from_utf8_lossy(&name).into_owned(), text[text.len() - rest.len()..].trim().strip_prefix('=')?)
            }
            _ => text.split_once('=').map(|(name, rest)| (name.trim().to_owned(), rest))?,
        };
        (!name.is_empty()).then_some((name, rest))
    }
}

impl FromStr for Binding {
    type Err = ErrorKind;

    fn from_str(text: &str) -> Result<Binding, ErrorKind> {
        let (name, expr) =
            Binding::split(text).ok_or_else(|| ErrorKind::BadBinding(truncate_for_message(text.as_bytes())))?;
        Ok(Binding { name, expr: expr.parse::<Expr>().map_err(|error| ErrorKind::Syntax(error.kind))? })
    }
}
