//! Tracks the current section, whether it contains code, and the location counter of each section.

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;

use crate::asm::lex::{Directive, Line, split_operands, strip_comment};
use crate::expr::token;
use crate::resolver::{Cursor, Resolver};

/// A section's index in order of first use. The initial section, `.text`, is 0.
pub(in crate::asm) type SectionId = usize;

struct Section {
    is_code: bool,
    /// The index into `Sections::cursors` for the section without a group or subsection.
    cursor: usize,
}

/// An output position. Groups, unique IDs and subsections share a section name but have separate cursors.
#[derive(Clone, Copy, Default)]
struct SectionSelection {
    section: SectionId,
    /// The indices into `Sections::cursors` for subsection 0 and for the selected subsection.
    base_cursor: usize,
    cursor: usize,
}

pub(in crate::asm) struct Sections {
    by_name: IndexMap<Box<[u8]>, Section, RandomState>,
    current: SectionSelection,
    previous: SectionSelection,
    stack: Vec<[SectionSelection; 2]>,
    /// The saved location counters; `None` until the reader first switches away from one.
    cursors: Vec<Option<Cursor>>,
    groups: HashMap<(SectionId, Vec<u8>), usize>,
    subsections: HashMap<(usize, i64), usize>,
    /// The symbols declared with `.local`.
    locals: HashSet<Vec<u8>>,
}

impl Default for Sections {
    fn default() -> Sections {
        Sections {
            by_name: IndexMap::from_iter([(b".text"[..].into(), Section { is_code: true, cursor: 0 })]),
            current: SectionSelection::default(),
            previous: SectionSelection::default(),
            stack: Vec::new(),
            cursors: vec![None],
            groups: HashMap::default(),
            subsections: HashMap::default(),
            locals: HashSet::default(),
        }
    }
}

/// Splits the operands of `.section` into the name and the attributes.
fn split_name(operands: &[u8]) -> (&[u8], &[u8]) {
    token::parse_string(operands).map(|(rest, name)| (name, rest)).unwrap_or_else(|_| {
        operands.split_at(operands.iter().take_while(|byte| !matches!(byte, b',' | b' ' | b'\t' | b';')).count())
    })
}

/// Whether section `name` is executable, given the `attributes` at its first use.
fn is_code(name: &[u8], attributes: &[u8]) -> bool {
    let has_flag = |attribute: &[u8]| match token::parse_string(attribute) {
        Ok((_, flags)) => {
            flags.contains(&b'x')
                || token::parse_number(flags).is_ok_and(|(rest, bits)| rest.is_empty() && bits & 4 != 0)
        }
        Err(_) => attribute == b"#execinstr",
    };
    let mut attributes = strip_comment(attributes).split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
    let by_flags = attributes.by_ref().take_while(|attribute| !attribute.starts_with(b"@")).any(has_flag);
    by_flags || matches!(name, b".text" | b".hsatext" | b".init" | b".fini") || name.starts_with(b".text.")
}

/// Concatenates the group, linked symbol and unique ID in `attributes`. Empty if there is none.
fn parse_group_key(attributes: &[u8]) -> Vec<u8> {
    let mut attributes = strip_comment(attributes).split(|&byte| byte == b',').map(<[u8]>::trim_ascii);
    let flags = attributes.find(|attribute| attribute.starts_with(b"\"")).unwrap_or_default();
    // Skip the section type and, with the `M` flag, the entry size.
    let rest = attributes.skip(1 + usize::from(flags.contains(&b'M'))).filter(|attribute| *attribute != b"comdat");
    let mut group = Vec::new();
    rest.for_each(|attribute| group.extend_from_slice(split_name(attribute).0));
    group
}

/// The operand of `line` that gives the subsection number.
pub(super) fn find_subsection_operand(directive: Directive, line: Line<'_>) -> Option<&[u8]> {
    match directive {
        Directive::NamedSection | Directive::Subsection => split_operands(line.rest()).next(),
        Directive::PushSection => {
            split_operands(line.rest()).nth(1).filter(|operand| !matches!(operand, [b'"' | b'#', ..]))
        }
        _ => None,
    }
}

fn add_cursor(cursors: &mut Vec<Option<Cursor>>) -> usize {
    cursors.push(None);
    cursors.len() - 1
}

impl Sections {
    pub fn current(&self) -> SectionId {
        self.current.section
    }

    pub fn name(&self) -> &[u8] {
        self.by_name.get_index(self.current.section).map_or(&[], |(name, _)| name)
    }

    pub fn is_code(&self) -> bool {
        self.by_name[self.current.section].is_code
    }

    pub(super) fn is_assembler_generated(&self) -> bool {
        matches!(self.name(), b".note" | b".comment")
    }

    pub fn contains(&self, name: &[u8]) -> bool {
        self.by_name.contains_key(name)
    }

    /// Executes a section-switching `directive`, saving and restoring the location counter.
    pub(super) fn switch(&mut self, directive: Directive, line: Line<'_>, subsection: i64, resolver: &mut Resolver) {
        let location = resolver.location_counter();
        self.cursors[self.current.cursor] = Some(location.cursor);
        match directive {
            Directive::NamedSection if line.word().eq_ignore_ascii_case(b".text") => self.enter(b".text", b""),
            Directive::NamedSection => self.enter(line.word(), b""),
            Directive::Subsection => (self.previous, self.current.cursor) = (self.current, self.current.base_cursor),
            Directive::PreviousSection => std::mem::swap(&mut self.current, &mut self.previous),
            Directive::PopSection => {
                [self.current, self.previous] = self.stack.pop().unwrap_or([self.current, self.previous])
            }
            _ => {
                self.stack.extend((directive == Directive::PushSection).then_some([self.current, self.previous]));
                let (name, attributes) = split_name(line.rest());
                self.enter(name, attributes);
            }
        }
        let Sections { current, cursors, subsections, .. } = self;
        if subsection != 0 {
            current.cursor =
                *subsections.entry((current.base_cursor, subsection)).or_insert_with(|| add_cursor(cursors));
        }
        location.cursor =
            cursors[current.cursor].unwrap_or_else(|| location.new_cursor(current.cursor == current.base_cursor));
    }

    pub(super) fn add_locals(&mut self, names: &[u8]) {
        self.locals.extend(token::scan_names(names).map(|(name, _)| name.into_owned()));
    }

    pub(super) fn is_local(&self, name: &[u8]) -> bool {
        self.locals.contains(name)
    }

    /// For a local common symbol the assembler switches to `.bss` and back, which makes `.bss` the previous section.
    pub(super) fn add_local_common(&mut self, resolver: &mut Resolver) {
        self.enter(b".bss", b"");
        std::mem::swap(&mut self.current, &mut self.previous);
        let (location, bss) = (resolver.location_counter(), self.previous.cursor);
        if bss == self.current.cursor {
            location.advance_unknown();
        } else {
            self.cursors[bss] = Some(location.new_cursor(false));
        }
    }

    fn enter(&mut self, name: &[u8], attributes: &[u8]) {
        let Sections { by_name, cursors, groups, .. } = self;
        let section = by_name.get_index_of(name).unwrap_or_else(|| {
            let section = Section { is_code: is_code(name, attributes), cursor: add_cursor(cursors) };
            by_name.insert_full(name.into(), section).0
        });
        let base_cursor = match parse_group_key(attributes) {
            group if group.is_empty() => by_name[section].cursor,
            group => *groups.entry((section, group)).or_insert_with(|| add_cursor(cursors)),
        };
        self.previous =
            std::mem::replace(&mut self.current, SectionSelection { section, base_cursor, cursor: base_cursor });
    }
}
