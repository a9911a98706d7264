//! The tiles on the table, drawn as a tree that grows to the right and branches at doubles.
//!
//! ```text
//! [5|5]┬[5|4][4|0] 0
//!      ├[5|2][2|2]┬[2|6] 6
//!      │          ├ 2
//!      │          └ 2
//!      ├ 5
//!      └ 5
//! ```

use anstyle::{AnsiColor, Style};

use super::tables::WIDTH;
use crate::cli::terminal::{BOLD, DIM};
use crate::dominoes::view::View;

const OPEN_END: Style = AnsiColor::Yellow.on_default().bold();
const NEWEST: Style = AnsiColor::Cyan.on_default().bold();
/// The columns that the widest tile, a branch and an open end need.
const ROOM_FOR_A_TILE: usize = 15;

/// A place for a tile. It is an open end until a tile covers it.
struct Place {
    number: u8,
    depth: usize,
    /// The tile's other half, and the places that it opens.
    tile: Option<(u8, Vec<usize>)>,
}

struct Drawing {
    places: Vec<Place>,
    newest: usize,
    text: String,
    /// The places that fell off the right edge, to be continued below.
    continued: Vec<usize>,
}

pub(super) fn draw(view: &View) -> String {
    if view.layout.is_empty() {
        return "The table is empty.\n".to_owned();
    }
    let mut drawing = Drawing::of(view);
    drawing.branch(0, "");
    let mut done = 0;
    while let Some(&place) = drawing.continued.get(done) {
        done += 1;
        let label = format!("({done})…");
        drawing.text += &format!("{DIM}{label}{DIM:#}");
        drawing.branch(place, &" ".repeat(label.chars().count()));
    }
    drawing.text
}

impl Drawing {
    fn of(view: &View) -> Self {
        let first = view.layout[0].1.tile.halves().0;
        let (mut places, mut newest) = (vec![Place { number: first, depth: 0, tile: None }], 0);
        for &(_, play) in &view.layout {
            let (near, far) = (play.end.unwrap_or(first), play.exposed());
            let opened = match (play.end, play.tile.is_double()) {
                (None, true) => vec![far; view.rules().opener_sides.into()],
                (None, false) => vec![far, near],
                (Some(_), true) => vec![far; view.rules().double_sides.into()],
                (Some(_), false) => vec![far],
            };
            // Equal ends are all one to the rules, so take the one that keeps the drawing narrow.
            let open = (0..places.len()).filter(|&at| places[at].tile.is_none() && places[at].number == near);
            newest = open.min_by_key(|&at| places[at].depth).unwrap_or(0);
            let depth = places[newest].depth + 1;
            places[newest].tile = Some((far, (places.len()..places.len() + opened.len()).collect()));
            places.extend(opened.into_iter().map(|number| Place { number, depth, tile: None }));
        }
        Self { places, newest, text: String::new(), continued: Vec::new() }
    }

    /// Draws all that grows from a place. `margin` starts each line after the first.
    fn branch(&mut self, at: usize, margin: &str) {
        let near = self.places[at].number;
        let Some((far, opened)) = self.places[at].tile.clone() else {
            self.text += &format!(" {OPEN_END}{near}{OPEN_END:#}\n");
            return;
        };
        if margin.chars().count() + ROOM_FOR_A_TILE > WIDTH {
            self.continued.push(at);
            self.text += &format!("{DIM}…({}){DIM:#}\n", self.continued.len());
            return;
        }
        let tile = format!("[{near}|{far}]");
        let style = match at {
            _ if at == self.newest => NEWEST,
            _ if near == far => BOLD,
            _ => Style::new(),
        };
        self.text += &format!("{style}{tile}{style:#}");
        let margin = format!("{margin}{:1$}", "", tile.len());
        for (index, &next) in opened.iter().enumerate() {
            let (lead_in, below) = match (index == 0, index + 1 == opened.len()) {
                (true, true) => (String::new(), ""),
                (true, false) => ("┬".to_owned(), "│"),
                (false, false) => (format!("{margin}├"), "│"),
                (false, true) => (format!("{margin}└"), " "),
            };
            self.text += &lead_in;
            self.branch(next, &format!("{margin}{below}"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dominoes::record::Record;

    fn drawn(record: &str) -> String {
        anstream::adapter::strip_str(&draw(&record.parse::<Record>().unwrap().view)).to_string()
    }

    #[test]
    fn doubles_branch_and_open_ends_show_their_numbers() {
        let text = drawn("hand 5-5 5-2 2-6 4-0 1-1; 1 5-5; 2 5-4; 1 5-2; 2 2-2; 1 2-6; 2 4-1");
        let expected = [
            "[5|5]┬[5|4][4|1] 1",
            "     ├[5|2][2|2]┬[2|6] 6",
            "     │          ├ 2",
            "     │          └ 2",
            "     ├ 5",
            "     └ 5",
        ];
        assert_eq!(text.lines().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_long_line_continues_below() {
        let text = drawn(
            "rules block hand=14; hand 00 11 22 33 44 55 66 02 46 01 03 04 05 06\n\
             1 01; 2 12@1; 1 22; 2 23; 1 33; 2 34; 1 44; 2 45; 1 55; 2 56; 1 66; 2 61; 1 11; 2 13\n\
             1 03@3; 2 pass; 1 04; 2 42",
        );
        assert!(text.lines().all(|line| line.chars().count() <= WIDTH), "{text}");
        assert_eq!((text.matches('[').count(), text.matches("(1)").count()), (17, 2), "{text}");
    }
}
