//! Writes the explanation of a change, as text or as the content of a Markdown cell.

use std::io;

use mcexpr::kernel::{ChangeExplanation, CountChange, LineChange, RegionChange};

use crate::cli::console::{Console, Style};
use crate::cli::formatting::{format_count, join, wrap_items};
use crate::cli::loops::format_loop_location;
use crate::cli::markdown::{format_code, format_message};

const MAX_LOOPS_SHOWN: usize = 3;
const MAX_LINES_SHOWN: usize = 5;
const MAX_COUNTS_SHOWN: usize = 6;
const MAX_LINE_CLASSES_SHOWN: usize = 3;
/// The number of characters after which a source line is truncated on a terminal.
const TEXT_WIDTH: usize = 64;

/// A loop, a source line or the whole kernel.
struct Section {
    /// Contains no input text.
    prefix: &'static str,
    location: String,
    summary: String,
    source_text: Option<String>,
    /// Each list has a row of its own.
    lists: Vec<Vec<String>>,
}

fn list_counts(changes: &[CountChange], max_count: usize) -> Vec<String> {
    let omitted =
        changes.len().checked_sub(max_count).filter(|&count| count > 0).map(|count| format!("and {count} more"));
    changes.iter().take(max_count).map(ToString::to_string).chain(omitted).collect()
}

impl Section {
    fn from_region(prefix: &'static str, location: String, region: &RegionChange, max_count: usize) -> Section {
        let [old, new] = region.instructions;
        let lists =
            [&region.classes, &region.accesses, &region.mnemonics].map(|list| list_counts(list, max_count)).into();
        Section { prefix, location, summary: format!("instructions {old} → {new}"), source_text: None, lists }
    }

    fn from_line(line: &LineChange, max_count: usize) -> Section {
        let in_loops = Some(line.loop_instructions).filter(|&counts| counts != line.instructions).unwrap_or_default();
        let metrics = [
            ("calls", line.calls),
            ("live registers", line.live_registers),
            ("spills", line.spills),
            ("instructions", line.instructions),
            ("in loops", in_loops),
        ];
        let changed = metrics.into_iter().filter(|(_, [old, new])| old != new);
        let summary = join(changed.map(|(name, [old, new])| format!("{name} {old} → {new}")), ", ");
        let origin = match line.old_line {
            Some(old_line) if old_line != line.line => format!(" (was line {old_line})"),
            _ => String::new(),
        };
        let location = format!("{}:{}{origin}", line.file.rsplit(['/', '\\']).next().unwrap_or_default(), line.line);
        Section {
            prefix: "Source ",
            location,
            summary,
            source_text: line.text.clone(),
            lists: vec![list_counts(&line.classes, max_count)],
        }
    }
}

/// Returns the sections, and notes on what they omit. The notes contain no input text.
fn build_sections(explanation: &ChangeExplanation, shows_all: bool) -> (Vec<Section>, Vec<String>) {
    let get_limit = |limit| if shows_all { usize::MAX } else { limit };
    let ChangeExplanation { total, in_loops, loops, lines, .. } = explanation;
    let max_count = get_limit(MAX_COUNTS_SHOWN);
    let mut sections = Vec::from_iter(loops.iter().take(get_limit(MAX_LOOPS_SHOWN)).filter_map(|change| {
        let (prefix, header) = match (&change.old, &change.new) {
            (Some(_), Some(new)) => ("Loop at ", new),
            (None, Some(new)) => ("Added loop at ", new),
            (old, None) => ("Removed loop at ", old.as_ref()?),
        };
        Some(Section::from_region(
            prefix,
            format_loop_location(header, change.source_range.as_ref()),
            &change.region,
            max_count,
        ))
    }));
    if loops.is_empty() && !in_loops.is_empty() {
        sections.push(Section::from_region("All loops", String::new(), in_loops, max_count));
    }
    if !total.is_empty() {
        let mut section = Section::from_region("Whole kernel", String::new(), total, max_count);
        // The details would mostly repeat those of the loops.
        section.lists.truncate(if sections.is_empty() || shows_all { usize::MAX } else { 1 });
        sections.push(section);
    }
    let shown_lines = lines.iter().take(get_limit(MAX_LINES_SHOWN));
    sections.extend(shown_lines.map(|line| Section::from_line(line, get_limit(MAX_LINE_CLASSES_SHOWN))));
    let omitted = [(loops.len(), MAX_LOOPS_SHOWN, "more loop"), (lines.len(), MAX_LINES_SHOWN, "more source line")];
    let omitted = omitted.map(|(count, limit, noun)| (count.saturating_sub(get_limit(limit)), noun));
    let omitted =
        join(omitted.iter().filter(|(count, _)| *count > 0).map(|(count, noun)| format_count(count, noun)), " and ");
    let limitation = match explanation {
        ChangeExplanation { has_both_builds: false, .. } => {
            Some("Single loops and source lines need the instructions of both builds.")
        }
        _ if sections.is_empty() => Some("The kernel's own instruction counts did not change."),
        ChangeExplanation { has_debug_lines: false, .. } => {
            Some("Compile both builds with `-gline-tables-only` to see source lines.")
        }
        _ => None,
    };
    let omission = (!omitted.is_empty()).then(|| format!("`--all` lists {omitted}."));
    (sections, omission.into_iter().chain(limitation.map(str::to_owned)).collect())
}

pub fn write_text(explanation: &ChangeExplanation, shows_all: bool, out: &mut Console) -> io::Result<()> {
    for cause in &explanation.causes {
        let words = ["Cause:"].into_iter().chain(cause.split(' ')).map(str::to_owned);
        wrap_items(2, words, " ").iter().try_for_each(|line| out.write_notice(line))?;
    }
    let (sections, notes) = build_sections(explanation, shows_all);
    for Section { prefix, location, summary, source_text, lists } in sections {
        out.write_styled(Style::Heading, &format!("  {prefix}{}:", mcexpr::printable(&location)))?;
        out.write_line(&format!(" {summary}"))?;
        if let Some(text) = source_text {
            out.write_dim(&format!("    | {}", out.truncate_text(&text, TEXT_WIDTH)))?;
        }
        lists.into_iter().flat_map(|list| wrap_items(4, list, ", ")).try_for_each(|line| out.write_line(&line))?;
    }
    notes.iter().try_for_each(|note| out.write_dim(&format!("  {note}")))
}

/// Returns a collapsed element on one line, as a table cell requires.
pub fn format_markdown(explanation: &ChangeExplanation, shows_all: bool) -> String {
    let (sections, notes) = build_sections(explanation, shows_all);
    let causes = explanation.causes.iter().map(|cause| format!("**Cause:** {}", format_message(cause)));
    let sections = sections.into_iter().flat_map(|Section { prefix, location, summary, source_text, lists }| {
        let details = source_text.into_iter().chain(lists.into_iter().map(|list| list.join(", ")));
        let details = details.filter(|text| !text.is_empty()).map(|text| format!("&emsp;{}", format_code(&text)));
        [format!("{prefix}{}: {summary}", format_code(&location))].into_iter().chain(details)
    });
    format!("<details><summary>Explanation</summary>{}</details>", join(causes.chain(sections).chain(notes), "<br>"))
}
