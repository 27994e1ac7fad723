//! The instructions, labels and debug locations of one function.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::HashMap;
use index_vec::{IndexVec, define_index_type};

use super::source_map::{SourceChecksums, SourceLocation};
use crate::isa::{Instruction, Isa, OperandArena, ParsedInstruction};
use crate::resolver::{Advance, Cursor, Origin};
use crate::target::Gpu;

define_index_type! {
    /// Indexes [`Body::insts`]. The index past the last instruction denotes the end of the function.
    pub(crate) struct InstId = u32;
}

define_index_type! {
    pub(crate) struct SiteId = u32;
}

/// Unique within the process, so that results can be looked up after their [`Body`] is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct BodyId(u64);

impl BodyId {
    pub fn allocate() -> BodyId {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        BodyId(NEXT_ID.fetch_add(1, Ordering::Relaxed))
    }
}

/// A function, or the slot that holds its address.
#[derive(Debug)]
pub(crate) struct AddressTarget {
    pub name: Box<[u8]>,
    pub is_got_slot: bool,
}

/// What the decoded functions of a code object share.
#[derive(Debug, Default)]
pub(crate) struct BinaryContext {
    pub targets: HashMap<u64, AddressTarget>,
    /// Assembly has these in its `.file` directives.
    pub checksums: Arc<SourceChecksums>,
    pub is_from_compiler: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FileLine {
    pub file: Arc<str>,
    /// The directory that `file` is relative to.
    pub directory: Option<Arc<str>>,
    /// The MD5 checksum from `.file`.
    pub checksum: Option<[u8; 16]>,
    pub line: u32,
}

impl FileLine {
    pub fn to_location(&self) -> SourceLocation {
        let path = Path::new(self.directory.as_deref().unwrap_or_default()).join(&*self.file);
        SourceLocation { file: path.display().to_string(), line: self.line }
    }
}

/// The source line that an instruction was generated from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SourceSite {
    pub location: FileLine,
    /// The line of the outermost file at which the code was inlined or expanded.
    pub caller: Option<FileLine>,
    /// False for a line of assembly in a macro or an included file.
    pub is_debug_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InstKind {
    Machine,
    /// An `; implicit-def:` comment, after which registers are undefined. Its text follows the colon.
    ImplicitDef,
    /// A data directive, which may encode instructions. In assembly its text is its bytes, or empty if they are unknown.
    Data,
    /// An instruction under a condition that has no value.
    Indeterminate,
}

#[derive(Clone, Debug)]
pub(crate) struct Inst {
    pub kind: InstKind,
    /// The default, without operands, unless `kind` is [`InstKind::Machine`].
    pub parsed: ParsedInstruction,
    pub origin: Origin,
    pub site: Option<SiteId>,
    /// The line in [`Body::text`], and the offset of the mnemonic in that line.
    pub line: Range<u32>,
    pub mnemonic_start: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Label {
    /// A range of [`Body::text`].
    pub name: Range<u32>,
    /// The instruction that follows the label.
    pub inst: InstId,
    /// Whether it is a label such as `1:`, which can be redefined.
    pub is_numbered: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Body {
    pub id: BodyId,
    pub is_kernel: bool,
    /// Whether the caller requested its details. Otherwise `sites` is empty.
    pub is_selected: bool,
    pub has_inline_assembly: bool,
    /// Set for a kernel of a binary that neither a reported value nor `check` needs. Its summary omits LDS, so that its
    /// row is the same whether or not it was decoded.
    pub is_optional: bool,
    /// If set, the function exceeds the size limit, and its remaining instructions follow in another body.
    pub is_truncated: bool,
    pub text: Vec<u8>,
    pub insts: IndexVec<InstId, Inst>,
    pub operands: OperandArena,
    /// In text order.
    pub labels: Vec<Label>,
    pub sites: IndexVec<SiteId, SourceSite>,
    /// For a binary or a disassembly, the address of each instruction.
    pub addresses: IndexVec<InstId, u64>,
    /// Set if the body was decoded from a code object, so that it has no lines and no comments.
    pub binary: Option<Arc<BinaryContext>>,
    pub layout: BodyLayout,
}

/// What determines the size of a body in assembly, besides its instructions.
#[derive(Debug, Default)]
pub(crate) struct BodyLayout {
    /// `None` if the GPU is not known at the function's label, or is not in the instruction table.
    pub isa: Option<&'static Isa>,
    /// The location counter at the function's label.
    pub start: Option<Cursor>,
    /// The directives that move the location counter, each with the instruction that follows it.
    pub advances: Vec<(InstId, Advance)>,
    /// In a pass that computes sizes, the reader's size of each machine instruction, with any padding of a branch.
    pub sizes: Vec<Option<u8>>,
    /// The GPU and whether its waves have 64 lanes, if a data directive has known bytes.
    pub data_target: Option<(&'static Gpu, bool)>,
}

impl Default for Inst {
    fn default() -> Inst {
        let (kind, parsed) = (InstKind::Machine, ParsedInstruction::default());
        Inst { kind, parsed, origin: Origin::NONE, site: None, line: 0..0, mnemonic_start: 0 }
    }
}

impl Inst {
    /// Returns the default as an opaque value. Copying that is several times as fast as constructing an `Inst`, whose
    /// narrow stores stall the wide loads that move it.
    pub fn create_template() -> Inst {
        std::hint::black_box(Inst::default())
    }
}

impl Body {
    /// Returns an empty body that reuses the largest buffers of `self`.
    pub fn recycle(self) -> Body {
        let Body { mut text, mut insts, mut operands, mut labels, mut sites, mut addresses, .. } = self;
        text.clear();
        insts.clear();
        operands.clear();
        labels.clear();
        sites.clear();
        addresses.clear();
        Body { text, insts, operands, labels, sites, addresses, ..Body::default() }
    }

    pub fn slice_text(&self, range: &Range<u32>) -> &[u8] {
        &self.text[range.start as usize..range.end as usize]
    }

    #[inline(always)]
    pub fn get_instruction(&self, inst: &Inst) -> Instruction<'_> {
        self.operands.get_instruction(&inst.parsed, self.slice_text(&inst.line))
    }

    /// The size of a machine instruction, without any padding of a branch.
    #[inline]
    pub fn compute_size(&self, inst: &Inst) -> Option<u8> {
        inst.parsed.known_size.map(u8::from).or_else(|| self.get_instruction(inst).compute_size(self.layout.isa?).ok())
    }

    /// The text of a machine instruction, from its mnemonic to its comment.
    pub fn get_statement(&self, inst: &Inst) -> &[u8] {
        let Instruction { line, comment, .. } = self.get_instruction(inst);
        line.get(inst.mnemonic_start as usize..line.len() - comment.len()).unwrap_or_default().trim_ascii_end()
    }

    /// As [`Body::get_statement`], with single spaces.
    pub fn format_statement(&self, inst: &Inst) -> String {
        Vec::from_iter(crate::text::text_of(self.get_statement(inst)).split_whitespace()).join(" ")
    }

    pub fn iter_machine_insts(&self) -> impl Iterator<Item = (InstId, &Inst)> {
        self.insts.iter_enumerated().filter(|(_, inst)| inst.kind == InstKind::Machine)
    }
}
