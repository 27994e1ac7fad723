//! The `loops` command.

use std::path::PathBuf;
use std::{fmt, io};

use clap::Args;
use mcexpr::asm::display_name;
use mcexpr::json::Json;
use mcexpr::kernel::loops::{AccessCount, CodeLocation, InstructionCounts, KernelLoops, LoopAnalysis, SourceRange};
use mcexpr::kernel::{self, WithDiagnostics};
use rayon::prelude::*;

use super::arguments::{FormatWithoutCsv as Format, KernelOptions, Selection};
use super::console::{Console, Style};
use super::formatting::{format_count, join, wrap_items};
use super::pressure::{describe_imprecision, get_line_unit};
use super::{CommandResult, inputs};

/// Keeps a kernel within one terminal screen.
const MAX_LOOPS_SHOWN: usize = 8;
/// Deeper loops are not indented further, which keeps the output linear.
const MAX_INDENTED_DEPTH: u32 = 12;
const KERNELS_PER_BATCH: usize = 256;

#[derive(Args)]
#[command(after_help = "\
Examples:
  mcexpr loops kernel.s
  mcexpr loops libkernels.so my_kernel --mcpu gfx942 --all

Compile with -gline-tables-only to see source lines.")]
pub struct Loops {
    /// Assembly, the output of llvm-objdump -d, a binary, a directory, or - for standard input
    path: PathBuf,
    /// One kernel or function, mangled or not [default: all kernels]
    #[arg(value_name = "KERNEL")]
    name: Option<String>,
    /// Include non-kernel functions
    #[arg(long)]
    functions: bool,
    /// Show every loop, and the count of each mnemonic
    #[arg(long)]
    all: bool,
    /// The output format; JSON is stable
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    options: KernelOptions,
}

impl Loops {
    pub fn run(self, out: &mut Console) -> CommandResult {
        let options =
            kernel::Options { functions: self.functions, ..self.selection.apply_to(self.options.to_options()) };
        let shows_file_names = self.path.is_dir();
        let lists_mnemonics = self.all || matches!(self.format, Format::Json);
        let load = |inputs, options: &_| {
            LoopAnalysis::load(inputs, self.name.as_deref(), options).with_mnemonics(lists_mnemonics)
        };
        // The process exits soon after, and freeing each function would take as long as printing it.
        let analysis = std::mem::ManuallyDrop::new(inputs::read_with_progress(&[self.path], options, load));
        let WithDiagnostics { value: write_result, diagnostics } = analysis.stream(|kernels| match self.format {
            Format::Json => Json::new(&mut *out).list("kernels", kernels).map(Some),
            Format::Text => write_text(kernels, self.all, shows_file_names, out).map(|()| None),
        });
        write_result?.map(|json| json.end_with(&diagnostics)).transpose()?;
        out.diagnostics = diagnostics;
        Ok(())
    }
}

type StyledLines = Vec<(Style, String)>;

fn write_text(
    mut kernels: impl Iterator<Item = KernelLoops>,
    shows_all: bool,
    shows_file_names: bool,
    out: &mut Console,
) -> io::Result<()> {
    let mut has_kernels = false;
    while let batch = Vec::from_iter(kernels.by_ref().take(KERNELS_PER_BATCH))
        && !batch.is_empty()
    {
        let batch = batch.into_par_iter().with_min_len(KERNELS_PER_BATCH / 8);
        let blocks: Vec<_> = batch.map(|kernel| format_kernel(&kernel, shows_all, shows_file_names)).collect();
        blocks.iter().flatten().try_for_each(|(style, line)| out.write_styled_line(*style, line))?;
        has_kernels = true;
    }
    if has_kernels {
        out.write_dim("Counts are static: each instruction counts once, and a loop includes its nested loops.")?;
    }
    Ok(())
}

fn format_kernel(kernel: &KernelLoops, shows_all: bool, shows_file_name: bool) -> StyledLines {
    let origin = shows_file_name.then_some(&kernel.file).into_iter().chain(&kernel.target);
    let details = join(origin.chain([&format_size(&kernel.instructions)]), ", ");
    let loops = match kernel.loops.len() {
        0 if kernel.irreducible.is_empty() => "no loops".to_owned(),
        count => format!("{}, loop overhead {}", format_count(count, "loop"), kernel.loop_overhead),
    };
    let mut lines = vec![(Style::Heading, format!("{}: {details}, {loops}", display_name(&kernel.demangled)))];
    add_counts(&kernel.instructions, 2, shows_all, &mut lines);
    add_loops(kernel, shows_all, &mut lines);
    add_caveats(kernel, &mut lines);
    lines.push((Style::Unstyled, String::new()));
    lines
}

fn format_size(counts: &InstructionCounts) -> String {
    let instructions = format_count(counts.instruction_count, "instruction");
    match counts.code_bytes {
        Some(bytes) => [instructions, format_count(bytes, "byte")].join(", "),
        None => instructions,
    }
}

/// Formats the source lines of a loop, and the label and position of its header.
pub fn format_loop_location(header: &CodeLocation, source_range: Option<&SourceRange>) -> String {
    let position = header.address.map_or_else(|| format!("line {}", header.line), |address| format!("{address:#x}"));
    let position = match &header.label {
        Some(label) => [label, ", ", &position].concat(),
        None => position,
    };
    let source = source_range
        .map(ToString::to_string)
        .or_else(|| header.inlined_at.as_ref().or(header.source.as_ref()).map(ToString::to_string));
    match source {
        Some(source) => [source.rsplit(['/', '\\']).next().unwrap_or_default(), " (", &position, ")"].concat(),
        None => position,
    }
}

/// `accesses` differ only in their width.
fn write_accesses(f: &mut fmt::Formatter<'_>, accesses: &[AccessCount]) -> fmt::Result {
    for (index, AccessCount { access, count, .. }) in accesses.iter().rev().enumerate() {
        if index == 0 { write!(f, "{}s ", access.describe_operation()) } else { f.write_str(", ") }?;
        match access.bits {
            Some(bits) => write!(f, "{count} × {bits}-bit")?,
            None => write!(f, "{count} × other")?,
        }
    }
    Ok(())
}

fn add_counts(counts: &InstructionCounts, indent: usize, shows_all: bool, lines: &mut StyledLines) {
    let mut add_lines = |style, wrapped: Vec<String>| lines.extend(wrapped.into_iter().map(|line| (style, line)));
    let classes = counts.counts.iter().map(|(class, count)| fmt::from_fn(move |f| write!(f, "{class} {count}")));
    add_lines(Style::Unstyled, wrap_items(indent, classes, ", "));
    let operations = counts.iter_operations().map(|accesses| fmt::from_fn(|f| write_accesses(f, accesses)));
    add_lines(Style::Dim, wrap_items(indent, operations, "; "));
    let mut mnemonics = Vec::from_iter(counts.mnemonics.iter().take(if shows_all { usize::MAX } else { 0 }));
    mnemonics.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
    let mnemonics = mnemonics.into_iter().map(|(mnemonic, count)| format!("{mnemonic} {count}"));
    add_lines(Style::Dim, wrap_items(indent, mnemonics, ", "));
}

/// Without `shows_all`, adds the largest loops. Each loop is larger than those that it contains, so they form a tree.
fn add_loops(kernel: &KernelLoops, shows_all: bool, lines: &mut StyledLines) {
    let mut indices = Vec::from_iter(0..kernel.loops.len());
    if !shows_all {
        indices.sort_by_key(|&index| std::cmp::Reverse(kernel.loops[index].instructions.instruction_count));
        indices.truncate(MAX_LOOPS_SHOWN);
        indices.sort_unstable();
    }
    for shown in indices.iter().map(|&index| &kernel.loops[index]) {
        let indent = 2 * shown.depth.min(MAX_INDENTED_DEPTH) as usize;
        let depth = if shown.depth > MAX_INDENTED_DEPTH { format!(", depth {}", shown.depth) } else { String::new() };
        let location = format_loop_location(&shown.header, shown.source_range.as_ref());
        let size = format_size(&shown.instructions);
        lines.push((Style::Heading, [&" ".repeat(indent), "Loop at ", &location, &depth, ": ", &size].concat()));
        add_counts(&shown.instructions, indent + 2, shows_all, lines);
    }
    if let count @ 1.. = kernel.loops.len() - indices.len() {
        lines.push((Style::Dim, format!("  and {}; --all lists them", format_count(count, "smaller loop"))));
    }
}

fn add_caveats(kernel: &KernelLoops, lines: &mut StyledLines) {
    if let [first, others @ ..] = &kernel.irreducible[..] {
        let others = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        let (location, size) = (format_loop_location(first, None), format_size(&kernel.in_loops));
        let notice =
            format!("  Irreducible control flow at {location}{others}: a cycle with several entries is not a loop.");
        lines.push((Style::Warning, notice));
        lines.push((Style::Unstyled, format!("  All cycles together, as limits and diff count them: {size}")));
        add_counts(&kernel.in_loops, 4, false, lines);
    }
    if let Some(bound) = kernel.lower_bound {
        let cause = describe_imprecision(bound.reason, get_line_unit(kernel.is_in_binary), bound.line);
        lines.push((Style::Warning, format!("  The counts are a lower bound, because of {cause}.")));
    }
    if !kernel.unknown_instructions.is_empty() {
        let mnemonics = kernel.unknown_instructions.join(", ");
        lines.push((Style::Warning, format!("  Unknown instructions, counted as other: {mnemonics}")));
    }
}
