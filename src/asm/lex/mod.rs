//! Splits bytes into lines and classifies them. Nothing here depends on the meaning of earlier lines.

mod batch;
mod directive;
mod line;
mod line_error;
mod lines;
mod operands;
mod parts;
mod preparse;
mod scan;
mod split;

pub(super) use directive::{Block, Directive, Predicate};
pub(super) use line::Line;
pub(super) use line_error::{LineError, LineResult};
pub(super) use lines::Lines;
pub(super) use operands::{
    expect_comma, find_comment_start, parse_function_type, parse_name_and_comma, parse_name_operand, parse_single_name,
    parse_string_operand, split_operands, strip_comment,
};
pub(super) use parts::{LineKind, LineParts, parse_disassembly_label};
pub(super) use split::erase_block_comments;
