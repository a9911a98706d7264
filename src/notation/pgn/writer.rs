//! Writing a game as PGN.

use super::tags::ROSTER;
use super::{DOUBLE_FORFEIT, Line, PgnGame, move_number};
use crate::chess::{Color, Position};
use crate::notation::{Language, Variant, fen};

/// Lines are folded here, though never inside a comment.
const WIDTH: usize = 79;

impl PgnGame {
    /// Adds the tags that other programs need in order to open the game, and puts them in order.
    pub(crate) fn complete_tags(&mut self) {
        self.tags.set_if_absent("Date", "????.??.??");
        self.tags.set_if_absent("Result", self.result);
        ROSTER.into_iter().for_each(|name| self.tags.set_if_absent(name, "?"));
        self.tags.put_roster_first();
        if self.variant == Variant::Chess960 {
            self.tags.set_if_absent("Variant", "Chess960");
        }
        if self.start != Position::start() {
            self.tags.set_if_absent("SetUp", "1");
            self.tags.set_if_absent("FEN", &fen(&self.start));
        }
    }

    /// The game, with the empty line that parts it from the next.
    pub(crate) fn to_pgn(&self, language: Language) -> String {
        let tags = self.tags.0.iter().map(|tag| format!("[{} \"{}\"]\n", tag.name, tag.spelling));
        let mut page = Page { text: tags.collect::<String>() + "\n", language, column: 0, opens: false };
        page.line(&self.main_line, self.start);
        // Other programs would read `0-0` as castling, so the tag alone says it.
        page.word(if self.result == DOUBLE_FORFEIT { "*" } else { self.result });
        page.text + "\n\n"
    }
}

impl Line {
    /// The moves alone, numbered, on one line: `3... a6 4. Ba4`.
    pub(crate) fn to_text(&self, start: Position, language: Language) -> String {
        self.words(start, language).collect::<Vec<_>>().join(" ")
    }

    /// Each move with its number, where it has one.
    pub(crate) fn words(&self, start: Position, language: Language) -> impl Iterator<Item = String> {
        let plies = self.walk(start).enumerate();
        plies.map(move |(index, (position, ply))| {
            numbered(&position, ply.san(&position, language), index == 0)
        })
    }
}

/// Black's move has a number only where something came between it and White's.
fn numbered(position: &Position, san: String, interrupted: bool) -> String {
    if interrupted || position.turn() == Color::White {
        format!("{} {san}", move_number(position))
    } else {
        san
    }
}

struct Page {
    text: String,
    language: Language,
    column: usize,
    /// Whether the next word is the first of a variation.
    opens: bool,
}

impl Page {
    fn line(&mut self, line: &Line, start: Position) {
        self.comments(&line.foreword);
        let mut interrupted = true;
        for (position, ply) in line.walk(start) {
            self.word(&numbered(&position, ply.san(&position, self.language), interrupted));
            ply.nags.iter().for_each(|nag| self.word(&format!("${}", nag.0)));
            self.comments(&ply.comments);
            for variation in &ply.variations {
                self.opens = true;
                self.line(variation, position);
                self.text.push(')');
                self.column += 1;
                self.comments(&variation.afterword);
            }
            interrupted = !ply.comments.is_empty() || !ply.variations.is_empty();
        }
    }

    fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            if comment.contains('}') {
                // Only a comment that runs to the end of its line can hold a brace.
                self.word(&format!("; {comment}\n"));
            } else {
                self.word(&format!("{{{comment}}}"));
            }
        }
    }

    fn word(&mut self, word: &str) {
        let word = if std::mem::take(&mut self.opens) { &format!("({word}") } else { word };
        if self.column > 0 {
            let fits = self.column + 1 + word.chars().count() < WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(word);
        self.column = match word.rsplit_once('\n') {
            Some((_, last)) => last.chars().count(),
            None => self.column + word.chars().count(),
        };
    }
}
