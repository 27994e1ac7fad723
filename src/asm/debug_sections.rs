//! Assembles the DWARF sections that describe variables, so that one DWARF reader serves assembly and binaries.

use foldhash::HashMap;

use super::Options;
use super::fixed_point::read_to_fixed_point;
use super::lex::{Directive, Line, LineResult, parse_string_operand, split_operands};
use super::lowering::unescape_string;
use super::reader::{Consumer, Context, ReadRequest, RequestedValues, Statement};
use crate::expr::token::{self, skip_whitespace};
use crate::ir::Module;
use crate::source::Source;

const SECTION_NAMES: [&str; 4] = [".debug_abbrev", ".debug_info", ".debug_str", ".debug_str_offsets"];

/// A field that holds `label` or `label-base`, either of which may be defined later.
struct Fixup {
    section: usize,
    range: std::ops::Range<usize>,
    labels: Vec<Box<[u8]>>,
}

#[derive(Default)]
struct DebugAssembler {
    /// In the order of [`SECTION_NAMES`].
    sections: [Vec<u8>; 4],
    label_offsets: HashMap<Box<[u8]>, usize>,
    fixups: Vec<Fixup>,
}

impl DebugAssembler {
    fn append_integer(&mut self, section: usize, operand: &[u8], width: usize) {
        let (bytes, value) = (&mut self.sections[section], parse_integer(operand));
        let start = bytes.len();
        bytes.extend(value.unwrap_or(0).to_le_bytes().into_iter().chain(std::iter::repeat(0)).take(width));
        if let (None, Ok((rest, label))) = (value, token::parse_name(operand)) {
            let base =
                skip_whitespace(rest).strip_prefix(b"-").and_then(|rest| token::parse_name(skip_whitespace(rest)).ok());
            let labels = [label].into_iter().chain(base.map(|(_, base)| base)).map(Box::from).collect();
            self.fixups.push(Fixup { section, range: start..bytes.len(), labels });
        }
    }

    /// A label in any other section has offset 0, as before relocation.
    fn apply_fixups(mut self) -> HashMap<&'static str, Vec<u8>> {
        for Fixup { section, range, labels } in self.fixups {
            let offsets = labels.iter().map(|label| self.label_offsets.get(label).copied().unwrap_or(0));
            let value = offsets.reduce(usize::wrapping_sub).unwrap_or(0);
            self.sections[section][range].iter_mut().zip(value.to_le_bytes()).for_each(|(byte, new)| *byte = new);
        }
        SECTION_NAMES.into_iter().zip(self.sections).collect()
    }
}

fn parse_integer(operand: &[u8]) -> Option<i64> {
    let (_, magnitude) = token::parse_number(operand.strip_prefix(b"-").unwrap_or(operand)).ok()?;
    Some(if operand.starts_with(b"-") { magnitude.wrapping_neg() } else { magnitude })
}

impl Consumer for DebugAssembler {
    const REQUESTED_VALUES: RequestedValues = RequestedValues::None;

    fn consume(&mut self, context: &mut Context<'_>, line: Line<'_>, statement: Statement<'_>) -> LineResult {
        let Some(section) = SECTION_NAMES.iter().position(|name| name.as_bytes() == context.sections.name()) else {
            return Ok(());
        };
        match statement {
            Statement::Label(name) => drop(self.label_offsets.insert(name.into(), self.sections[section].len())),
            Statement::Directive(Directive::Data(width)) => {
                split_operands(line.rest()).for_each(|operand| self.append_integer(section, operand, width.into()))
            }
            // LLVM prints a constant LEB128 of several bytes as a string too.
            Statement::Directive(Directive::Strings(is_terminated)) => {
                self.sections[section].extend(unescape_string(parse_string_operand(line.text, line.rest())?.0));
                self.sections[section].extend(is_terminated.then_some(0));
            }
            _ => {}
        }
        Ok(())
    }
}

/// Returns the debug sections, by name, of the unit of `source` that has the target of `module`.
pub(crate) fn assemble_debug_sections(
    source: &Source,
    options: &Options,
    module: &Module,
) -> HashMap<&'static str, Vec<u8>> {
    let (pass, _) = read_to_fixed_point(ReadRequest::new(source, options), DebugAssembler::default, |_| {});
    let part = pass.parts.into_iter().find(|part| part.unit.spec == module.target);
    part.map(|part| part.consumer.apply_fixups()).unwrap_or_default()
}
