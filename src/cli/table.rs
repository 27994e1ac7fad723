//! Aligned columns for the terminal. Table libraries do not support unaligned lines between rows, which file headings
//! and long kernel names require.

use std::io::{self, Write};
use std::ops::Range;

use mcexpr::printable;
use unicode_width::UnicodeWidthStr;

use super::console::{Console, Style};

/// The target width of a table, in terminal columns.
pub const WIDTH: usize = 100;

pub struct Cell {
    pub text: String,
    style: Style,
}

impl Cell {
    pub fn styled(style: Style, text: impl Into<String>) -> Cell {
        Cell { text: text.into(), style }
    }
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Cell {
        Cell::styled(Style::Unstyled, text)
    }
}

/// A cell whose escaped text is stored in `Table::text`, from the previous cell's `end` to this one's.
struct StoredCell {
    end: usize,
    width: u32,
    style: Style,
}

/// Holds indices into `Table::cells`.
enum Row {
    Cells(Range<usize>),
    /// One cell that spans all columns.
    Span(usize),
}

/// Omits columns that are empty except for the header.
#[derive(Default)]
pub struct Table {
    /// For each column, whether it is right-aligned.
    is_numeric: Vec<bool>,
    text: String,
    /// Starts with the header cells.
    cells: Vec<StoredCell>,
    rows: Vec<Row>,
    indent: usize,
    /// The width below which the first column is never shrunk.
    min_name_width: usize,
    /// The maximum width of the last column; [`WIDTH`] if its cells never wrap to a separate line.
    max_last_width: usize,
}

impl Table {
    /// A title that starts with `>` denotes a numeric column. If all `titles` are empty, no header is written.
    pub fn new<'t>(titles: impl IntoIterator<Item = &'t str>) -> Table {
        let mut table = Table { min_name_width: 11, max_last_width: WIDTH, ..Table::default() };
        for title in titles {
            table.push_cell(Cell::styled(Style::Heading, title.trim_start_matches('>')));
            table.is_numeric.push(title.starts_with('>'));
        }
        table
    }

    fn push_cell(&mut self, Cell { text, style }: Cell) {
        let text = printable(&text);
        self.text.push_str(&text);
        let width = if text.is_ascii() { text.len() } else { text.width() };
        self.cells.push(StoredCell { end: self.text.len(), width: width.try_into().unwrap_or(u32::MAX), style });
    }

    fn write_cell(&self, out: &mut Console, index: usize) -> io::Result<()> {
        let start = index.checked_sub(1).map_or(0, |before| self.cells[before].end);
        out.write_styled(self.cells[index].style, &self.text[start..self.cells[index].end])
    }

    fn header(&self) -> &[StoredCell] {
        &self.cells[..self.is_numeric.len()]
    }

    pub fn indented(self) -> Table {
        self.with_indent(2)
    }

    pub fn with_indent(self, indent: usize) -> Table {
        Table { indent, ..self }
    }

    /// Allows the table to exceed [`WIDTH`] before a name wraps to a separate line.
    pub fn with_wide_names(self) -> Table {
        Table { min_name_width: WIDTH / 2, ..self }
    }

    /// Limits the table to [`WIDTH`], and the last column to `max_width`.
    pub fn with_max_last_width(self, max_width: usize) -> Table {
        Table { max_last_width: max_width, ..self }
    }

    pub fn add_row(&mut self, cells: impl IntoIterator<Item = impl Into<Cell>>) {
        let first = self.cells.len();
        cells.into_iter().for_each(|cell| self.push_cell(cell.into()));
        self.rows.push(Row::Cells(first..self.cells.len()));
    }

    pub fn add_span(&mut self, style: Style, text: impl Into<String>) {
        self.rows.push(Row::Span(self.cells.len()));
        self.push_cell(Cell::styled(style, text));
    }

    /// Appends the rows of `other`, which must have no header.
    pub fn append(&mut self, other: Table) {
        let (bytes, cells) = (self.text.len(), self.cells.len());
        self.text.push_str(&other.text);
        self.cells.extend(other.cells.into_iter().map(|cell| StoredCell { end: bytes + cell.end, ..cell }));
        self.rows.extend(other.rows.into_iter().map(|row| match row {
            Row::Cells(range) => Row::Cells(cells + range.start..cells + range.end),
            Row::Span(cell) => Row::Span(cells + cell),
        }));
    }

    /// If the table exceeds [`WIDTH`], shrinks the gaps first and then the name column.
    fn compute_layout(&self) -> Layout {
        let mut widths = vec![0; self.header().len()];
        for row in &self.rows {
            let Row::Cells(cells) = row else { continue };
            for (width, cell) in widths.iter_mut().zip(&self.cells[cells.clone()]) {
                // One very long cell must not pad every other row to its length.
                *width = WIDTH.min(cell.width as usize).max(*width);
            }
        }
        for (width, title) in widths.iter_mut().zip(self.header()).filter(|(width, _)| **width > 0) {
            *width = (*width).max(title.width as usize);
        }
        if let Some(last) = widths.last_mut() {
            *last = self.max_last_width.min(*last);
        }
        let trailing_width = |gap| {
            self.indent + widths.iter().skip(1).filter(|&&width| width > 0).map(|width| width + gap).sum::<usize>()
        };
        let gap = if widths[0] + trailing_width(2) <= WIDTH || self.max_last_width == WIDTH { 2 } else { 1 };
        widths[0] = widths[0].min(WIDTH.saturating_sub(trailing_width(gap)).max(self.min_name_width));
        Layout { widths, gap }
    }

    pub fn write(&self, out: &mut Console) -> io::Result<()> {
        let layout = self.compute_layout();
        if self.header().iter().any(|title| title.width > 0) {
            self.write_row(out, 0..self.header().len(), &layout)?;
        }
        self.rows.iter().try_for_each(|row| match row {
            Row::Cells(cells) => self.write_row(out, cells.clone(), &layout),
            Row::Span(cell) => self.write_cell(out, *cell).and_then(|()| out.write_all(b"\n")),
        })
    }

    /// A first or last cell that exceeds its column's width wraps to a separate line.
    fn write_row(&self, out: &mut Console, cells: Range<usize>, layout: &Layout) -> io::Result<()> {
        let (mut position, mut column_start) = (0, self.indent);
        for (cell, &column_width) in cells.clone().zip(&layout.widths).filter(|(_, column_width)| **column_width > 0) {
            let width = self.cells[cell].width as usize;
            let mut start =
                column_start + if self.is_numeric[cell - cells.start] { column_width.saturating_sub(width) } else { 0 };
            column_start += column_width + layout.gap;
            if width == 0 {
                continue;
            }
            if cell + 1 == cells.end && self.max_last_width < WIDTH {
                start = start.min(WIDTH.saturating_sub(width)).max(usize::from(position > 0));
            }
            if position > 0 && position >= start {
                out.write_all(b"\n")?;
                position = 0;
            }
            while position < start {
                let spaces = &[b' '; 64][..(start - position).min(64)];
                out.write_all(spaces)?;
                position += spaces.len();
            }
            self.write_cell(out, cell)?;
            position += width;
        }
        out.write_all(b"\n")
    }
}

struct Layout {
    widths: Vec<usize>,
    gap: usize,
}
