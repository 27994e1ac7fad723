//! A descriptor that is written as data after a label `NAME.kd`.

use crate::asm::lex::{Directive, Line};
use crate::asm::reader::Context;
use crate::ir::Descriptor;
use crate::resolver::{Origin, Resolver, Term};
use crate::target::Gpu;

const DESCRIPTOR_BYTES: usize = 64;
/// The bytes of the code offset, which the linker sets and no metric depends on.
const CODE_OFFSET: std::ops::Range<usize> = 16..24;

pub(super) struct RawDescriptor {
    origin: Origin,
    /// Each value with its width in bytes.
    values: Vec<(Term, usize)>,
    length: usize,
}

impl RawDescriptor {
    pub fn new(origin: Origin) -> RawDescriptor {
        RawDescriptor { origin, values: Vec::new(), length: 0 }
    }

    /// Appends the bytes that `directive` emits. Returns true if more bytes can follow.
    pub fn add_directive(&mut self, context: &mut Context<'_>, directive: Directive, line: Line<'_>) -> bool {
        let parse_operands = |context: &mut Context<'_>| {
            let (mut terms, width) = (Vec::new(), if let Directive::Data(width) = directive { width } else { 0 });
            // A malformed line yields too few bytes, which marks the descriptor as incomplete.
            drop(context.for_each_data_operand(line, Some(width), |_, value| terms.push(value.term)));
            terms
        };
        let (count, width, value) = match directive {
            Directive::Data(width) => {
                parse_operands(context).into_iter().for_each(|term| self.push(term, width.into()));
                return self.length < DESCRIPTOR_BYTES;
            }
            Directive::Fill | Directive::Space => {
                let terms = parse_operands(context);
                let [count, second, third] = [0, 1, 2].map(|index| terms.get(index).copied());
                if directive == Directive::Fill { (count, second, third) } else { (count, None, second) }
            }
            Directive::Type | Directive::Size | Directive::Linkage(_) => return true,
            _ => return self.length == 0,
        };
        let mut number = |term| context.resolve_now(term).known().and_then(|number| usize::try_from(number).ok());
        let Some((count, width)) = count.and_then(&mut number).zip(width.map_or(Some(1), number)) else { return false };
        (0..count.min(DESCRIPTOR_BYTES)).for_each(|_| self.push(value.unwrap_or(Term::Number(0)), width.min(8)));
        self.length < DESCRIPTOR_BYTES
    }

    fn push(&mut self, term: Term, width: usize) {
        if self.length < DESCRIPTOR_BYTES {
            self.values.push((term, width));
            self.length += width;
        }
    }

    /// Returns an incomplete descriptor if any byte is unknown.
    pub fn decode(&self, resolver: &Resolver, gpu: Option<&'static Gpu>) -> Descriptor {
        let mut bytes = Vec::new();
        let are_known = self.values.iter().all(|&(term, width)| {
            let is_code_offset = CODE_OFFSET.contains(&bytes.len()) && bytes.len() + width <= CODE_OFFSET.end;
            let value = resolver.get_resolution(term).known().or(is_code_offset.then_some(0));
            value.map(|value| bytes.extend_from_slice(&value.to_le_bytes()[..width])).is_some()
        });
        match bytes.first_chunk().filter(|_| are_known).zip(gpu) {
            Some((&bytes, gpu)) => Descriptor::decode(bytes, gpu, self.origin),
            None => Descriptor::new_unknown(self.origin),
        }
    }
}
