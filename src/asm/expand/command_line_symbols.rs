//! Symbols from `--defsym` and `--bind`, which the expanded output must define if it still references them.

use crate::asm::lex::strip_comment;
use crate::asm::{Binding, Options};
use crate::expr::{Name, token};

/// The symbols that the output has not defined yet. If none is referenced, the output assembles with or without the
/// same `--defsym` options.
#[derive(Default)]
pub(super) struct CommandLineSymbols(Vec<Binding>);

impl CommandLineSymbols {
    /// Bindings that reference symbols are written to `text` immediately, since a later line could change their values.
    pub fn new(options: &Options, text: &mut Vec<u8>) -> CommandLineSymbols {
        let mut pending = CommandLineSymbols::default();
        for binding in options.defsyms.iter().chain(&options.bindings) {
            let is_formula = binding.expr.symbols().next().is_some();
            if is_formula {
                text.extend(pending.take_definitions(binding.expr.to_string().as_bytes()));
                text.extend(format_definition(binding));
            }
            pending.remove(binding.name.as_bytes());
            pending.0.extend((!is_formula).then(|| binding.clone()));
        }
        pending
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops `name`, because the file itself defines it from this line on.
    pub fn remove(&mut self, name: &[u8]) {
        self.0.retain(|binding| binding.name.as_bytes() != name);
    }

    /// Removes the symbols that `operands` references and returns their `.set` lines.
    pub fn take_definitions(&mut self, operands: &[u8]) -> Vec<u8> {
        let mut text = Vec::new();
        for (name, _) in token::scan_names(strip_comment(operands)) {
            let referenced = self.0.extract_if(.., |pending| pending.name.as_bytes() == &*name);
            text.extend(referenced.flat_map(|pending| format_definition(&pending)));
        }
        text
    }
}

fn format_definition(binding: &Binding) -> Vec<u8> {
    format!(".set {}, {}\n", Name(binding.name.as_bytes()), binding.expr).into_bytes()
}
