//! Expands a source into a single file without macros, conditionals or includes.

mod annotation;
mod command_line_symbols;
mod expander;
mod operands;

use std::cell::RefCell;
use std::io::{self, Write};

use super::Options;
use super::assembly::Assembly;
use super::fixed_point::{canonicalize_options, read_to_fixed_point};
use super::reader::{LayoutRequest, ReadRequest};
use crate::diagnostic::Diagnostics;
use crate::source::Source;
use expander::{Expander, Output};

/// What [`expand`] adds to each statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Annotations {
    /// Nothing.
    #[default]
    None,
    /// A comment with the statement's source line, original operands and expansion stack.
    Origins,
    /// As `Origins`, and each instruction's size and its offset in its section.
    Layout,
}

/// Writes `source` to `out` without macros, repetitions, conditions or includes, and with a number for each operand
/// that has a value at its line. The result assembles to the same bytes. Output is streamed, so if the source has an
/// error, the output ends with an `.error` directive. `Err` means that writing to `out` failed.
///
/// ```
/// use mcexpr::asm::{self, Annotations, Options, Source};
///
/// let source = Source::text("k.s", "acc = 8\n.irp i, 0, 1\nv_mov_b32 v[acc+\\i], 0 ; clear\n.endr\n");
/// let mut out = Vec::new();
/// asm::expand(&source, &Options::default(), Annotations::None, &mut out)?;
/// assert_eq!(out, b"acc = 8\nv_mov_b32 v8, 0 ; clear\nv_mov_b32 v9, 0 ; clear\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn expand(
    source: &Source,
    options: &Options,
    annotations: Annotations,
    out: &mut impl Write,
) -> io::Result<Diagnostics> {
    let request = ReadRequest::new(source, options);
    let (options, output) = (&canonicalize_options(request), RefCell::new(Output::new(out)));
    let layout = (annotations == Annotations::Layout).then(LayoutRequest::default);
    let pass =
        read_to_fixed_point(ReadRequest { options, layout, ..request }, || Expander::new(&output, annotations), |_| {});
    let (assembly, expanders) = Assembly::from_pass(pass);
    let has_started = !expanders.is_empty();
    expanders.into_iter().take(1).for_each(Expander::finish);
    let diagnostics = assembly.require_single_gpu().diagnostics();
    output.into_inner().finish(has_started && diagnostics.has_errors())?;
    Ok(diagnostics)
}
