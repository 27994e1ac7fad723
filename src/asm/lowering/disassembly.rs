//! Lowers the output of `llvm-objdump -d`, with or without `-l`, to modules whose functions have only code.

use memchr::memmem;

use super::debug_lines::{DebugFiles, split_location};
use super::function_splitter::{BodyAnalyzer, FunctionSplitter, KnownFunctions, LabelKind};
use crate::asm::lex::{Directive, Line, LineKind, Lines, parse_disassembly_label, strip_comment};
use crate::diagnostic::{Diagnostic, Diagnostics, ErrorKind};
use crate::expr::token;
use crate::ir::{FileLine, InstKind, Module, SourceSite};
use crate::isa::{BranchReach, Class, LiteralEvaluator, Opcode, OperandArena, Property};
use crate::resolver::Origin;
use crate::source::Source;
use crate::target::TargetSpec;
use crate::text::text_of;

/// The functions of a disassembly are consecutive, as in one section.
const SECTION: usize = 0;

/// For a heading such as `k.o: file format elf64-amdgpu`, returns whether the format is AMDGPU's.
fn parse_heading(line: &[u8]) -> Option<bool> {
    let (before, format) = line.split_at(memmem::find(line, b"file format ")?);
    let is_heading = before.trim_ascii_end().ends_with(b":")
        && !matches!(line.trim_ascii_start(), [b';' | b'#', ..] | [b'/', b'/', ..]);
    is_heading.then(|| format.trim_ascii_end().to_ascii_lowercase().ends_with(b" elf64-amdgpu"))
}

pub(crate) fn is_disassembly(source: &Source) -> bool {
    let Ok(header) = source.read_header() else { return false };
    let lines = header.text.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.trim_ascii().is_empty());
    // An excerpt of one function has no heading.
    lines.take(3).find_map(|line| parse_heading(line).or_else(|| parse_disassembly_label(line).map(|_| true)))
        == Some(true)
}

/// Parses the address in a trailing comment such as `// 000000001600: BF8C0000`.
fn parse_address(operands: &[u8]) -> Option<u64> {
    let comment = operands[strip_comment(operands).len()..].trim_ascii_start();
    let digits = comment.strip_prefix(b"// ")?.split(|&byte| byte == b':').next()?;
    u64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

/// `--symbolize-operands` generates these labels for branch targets.
fn is_generated_label(symbol: &[u8]) -> bool {
    matches!(symbol, [b'L', digits @ ..] if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}

/// Shows whether the next symbol is a label inside the current function.
#[derive(Default)]
struct FunctionExtent {
    /// Whether the last instruction, padding aside, is an unconditional jump or the end of the program.
    has_ended: bool,
    falls_through: bool,
    reach: BranchReach,
    first_address: Option<u64>,
    last_address: Option<u64>,
    code_bytes: Option<u32>,
}

impl FunctionExtent {
    fn has_later_target(&self) -> bool {
        self.last_address.is_some_and(|address| self.reach.is_past(address))
    }
}

struct DisassemblyReader<'a, 's> {
    source: &'a Source,
    create_splitter: &'s dyn Fn() -> FunctionSplitter<'s>,
    known: Option<&'a KnownFunctions>,
    find_caller: &'a dyn Fn(u64) -> Option<FileLine>,
    modules: Vec<Module>,
    /// For the last of `modules`.
    splitter: FunctionSplitter<'s>,
    /// `None` outside functions.
    extent: Option<FunctionExtent>,
    /// From the `.amdgcn_target` that recent versions print before the heading.
    next_target: Option<TargetSpec>,
    files: DebugFiles,
    /// Holds one instruction, to classify it before it is lowered.
    operands: OperandArena,
    is_host_code: bool,
    is_in_data: bool,
}

/// Returns a module for each code object. Without `known`, a function that contains `s_endpgm` is a kernel.
pub(crate) fn lower_disassembly(
    source: &Source,
    analyzer: BodyAnalyzer<'_>,
    known: Option<&KnownFunctions>,
    find_caller: &dyn Fn(u64) -> Option<FileLine>,
) -> (Vec<Module>, Diagnostics) {
    FunctionSplitter::run(analyzer, known.map_or(&[], std::slice::from_ref), |create_splitter| {
        let (modules, files, operands, mut diagnostics): (_, _, _, Diagnostics) = Default::default();
        let mut reader = DisassemblyReader {
            source,
            create_splitter,
            known,
            find_caller,
            modules,
            splitter: create_splitter(),
            extent: None,
            next_target: None,
            files,
            operands,
            is_host_code: false,
            is_in_data: false,
        };
        let result = Lines::open(source).and_then(|mut lines| {
            while let Some(next) = lines.next()? {
                if let Err(error) = reader.read_line(next.line, Origin { line: next.number, ..Origin::NONE }) {
                    diagnostics.push(Diagnostic::at_line(source.name(), next.number, error));
                }
            }
            Ok(())
        });
        diagnostics.push_file_error(source.name(), result.err());
        reader.end_module();
        (reader.modules, diagnostics)
    })
}

impl DisassemblyReader<'_, '_> {
    fn read_line(&mut self, line: Line<'_>, origin: Origin) -> Result<(), ErrorKind> {
        let (text, is_code) = (line.text.trim_ascii_end(), !self.is_host_code && !self.is_in_data);
        match line.parts.kind {
            LineKind::Directive(Directive::Target) if let Ok((_, id)) = token::parse_string(line.rest()) => {
                self.next_target = Some(TargetSpec::from_triple(&text_of(id)).map_err(ErrorKind::Target)?)
            }
            LineKind::Directive(Directive::Data(_)) if is_code => self.add_instruction(line, InstKind::Data, origin),
            LineKind::Instruction if is_code && line.parts.start > 0 => {
                self.add_instruction(line, InstKind::Machine, origin)
            }
            _ if let Some(comment) = text.strip_prefix(b"; ") => {
                if let Some((file, line)) =
                    split_location(comment).filter(|&(file, line)| line > 0 && !file.starts_with(b" "))
                    && let Some(builder) =
                        self.splitter.find_builder(SECTION).filter(|builder| builder.body.is_selected)
                {
                    let location = self.files.intern_location(file, line);
                    builder.set_site(Some(SourceSite { location, caller: None, is_debug_line: true }));
                }
            }
            _ if let Some(name) = parse_disassembly_label(text).filter(|_| is_code) => self.add_symbol(name, origin),
            _ if let Some(section) = text.strip_prefix(b"Disassembly of section ") => {
                self.is_in_data = memmem::find(section, b"text").is_none()
            }
            _ if let Some(is_amdgpu) = parse_heading(text) => {
                self.is_host_code = !is_amdgpu;
                if is_amdgpu {
                    self.start_module();
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn end_module(&mut self) {
        let splitter = std::mem::replace(&mut self.splitter, (self.create_splitter)());
        if let Some(module) = self.modules.last_mut() {
            splitter.finish(module, true);
        }
        self.extent = None;
    }

    fn start_module(&mut self) {
        self.end_module();
        // Without descriptors, the allocation of each kernel is unknown.
        let target = self.next_target.take().unwrap_or_default();
        let mut module = Module { target, is_incomplete: true, ..Module::default() };
        module.sources.add_source(self.source.clone());
        self.modules.push(module);
    }

    fn add_symbol(&mut self, name: &[u8], origin: Origin) {
        if self.modules.is_empty() {
            self.start_module();
        }
        let Some(Module { functions, order, .. }) = self.modules.last_mut() else { return };
        let is_reachable = |extent: &FunctionExtent| extent.falls_through || extent.has_later_target();
        let starts_function = match self.known {
            Some(known) => known.by_name.contains_key(name),
            None => !is_generated_label(name) && !self.extent.as_ref().is_some_and(is_reachable),
        };
        if starts_function {
            self.splitter.end_body(SECTION);
            let (id, code_bytes) =
                (functions.intern(name), self.known.and_then(|known| known.by_name.get(name)?.code_bytes));
            // Only the first function of a name is read.
            let is_first = !std::mem::replace(&mut functions[id].is_defined, true);
            order.extend(is_first.then_some(id));
            self.extent = is_first.then(|| FunctionExtent { code_bytes, ..FunctionExtent::default() });
        }
        if self.extent.is_some() {
            let kind = if starts_function { LabelKind::Function } else { LabelKind::Local };
            self.splitter.add_label(SECTION, name, kind, origin, functions);
        }
    }

    fn add_instruction(&mut self, line: Line<'_>, kind: InstKind, origin: Origin) {
        let (Some(extent), address) = (&mut self.extent, parse_address(line.rest())) else { return };
        // Stripping removes the symbol that would end the function.
        if let Some((address, size)) = address.zip(extent.code_bytes)
            && address.wrapping_sub(*extent.first_address.get_or_insert(address)) >= u64::from(size)
        {
            self.extent = None;
            return self.splitter.end_body(SECTION);
        }
        if kind == InstKind::Machine {
            let opcode = Opcode::lookup(line.word());
            if let Some(address) = address.filter(|_| matches!(opcode.class, Class::Jump | Class::Branch)) {
                let branch =
                    self.operands.parse_single(line.text, line.parts.start as usize, &mut LiteralEvaluator::default());
                extent.reach.add_instruction(&branch, address);
            }
            if !opcode.has(Property::Padding) {
                extent.has_ended = !opcode.falls_through();
                extent.falls_through =
                    !extent.has_ended && opcode.class != Class::SwapPc && !opcode.has(Property::Trap);
                extent.last_address = address;
            } else if extent.has_ended && !extent.has_later_target() {
                return;
            }
        }
        let builder = self.splitter.prepare_instruction(SECTION);
        if let Some(site) = builder.site() {
            builder.set_site(Some(SourceSite { caller: address.and_then(self.find_caller), ..site.clone() }));
        }
        builder.body.addresses.extend(address);
        match kind {
            InstKind::Machine => builder.add_unparsed(line.text, line.parts.start, origin),
            _ => builder.add_pseudo_inst(kind, b"", origin),
        }
    }
}
