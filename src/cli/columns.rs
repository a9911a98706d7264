//! Tables as plain columns, each as wide as its widest cell on the screen.

use std::fmt;

use anstyle::Style;
pub(crate) use comfy_table::CellAlignment::{Left, Right};
use comfy_table::{CellAlignment, Table, presets};

use super::terminal::{BOLD, printable};

/// A bold heading and rows. It displays with no last line end, to suit `say!`.
pub(crate) struct Columns {
    table: Table,
    /// One for each line, the heading's first.
    styles: Vec<Style>,
}

impl Columns {
    pub(crate) fn new(headings: impl IntoIterator<Item = (impl ToString, CellAlignment)>) -> Self {
        let (headings, alignments): (Vec<_>, Vec<_>) = headings.into_iter().unzip();
        let mut columns = Self { table: Table::new(), styles: Vec::new() };
        columns.table.load_style(presets::NOTHING);
        columns.styled_row(BOLD, headings);
        for (column, alignment) in columns.table.column_iter_mut().zip(alignments) {
            column.set_padding((0, 2)).set_cell_alignment(alignment);
        }
        columns
    }

    /// Cells are plain text: control characters become spaces, so a user's text is safe here.
    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = impl ToString>) -> &mut Self {
        self.styled_row(Style::new(), cells)
    }

    pub(crate) fn styled_row(
        &mut self,
        style: Style,
        cells: impl IntoIterator<Item = impl ToString>,
    ) -> &mut Self {
        self.table.add_row(cells.into_iter().map(|cell| printable(&cell.to_string())));
        self.styles.push(style);
        self
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.table.lines().zip(&self.styles);
        let lines: Vec<_> =
            lines.map(|(line, style)| format!("{style}{}{style:#}", line.trim_end())).collect();
        out.write_str(&lines.join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_whatever_the_script_or_the_controls() {
        let mut columns = Columns::new([("player", Left), ("won", Right)]);
        columns.row(["丁立人丁", "7"]).row(["a\nb", "1234"]);
        let expected = format!("{BOLD}player     won{BOLD:#}\n丁立人丁     7\na b       1234");
        assert_eq!(columns.to_string(), expected);
    }
}
