//! What a client may send, read leniently: unknown words are skipped, as UCI asks.

use std::time::Duration;

use crate::chess::Color;
use crate::engine::{Clock, Limits};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Uci,
    IsReady,
    SetOption { name: String, value: String },
    NewGame,
    Position(Result<PositionText, String>),
    Go(Box<Go>),
    Stop,
    PonderHit,
    Quit,
    Display,
    Eval,
    Bench,
    Help,
    Domino,
    GenerateFens(Result<FenRequest, String>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PositionText {
    /// A FEN, or `startpos`.
    pub(super) start: String,
    pub(super) moves: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FenRequest {
    pub(super) count: u64,
    pub(super) seed: u64,
    pub(super) book: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Go {
    /// Without the clock and the moves, which depend on the position.
    limits: Limits,
    remaining: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
    pub(super) search_moves: Vec<String>,
    pub(super) is_infinite: bool,
    pub(super) ponders: bool,
    pub(super) perft: Option<u64>,
    /// What could not be read.
    pub(super) faults: Vec<String>,
}

/// The first word, and what follows it with its inner spaces kept.
fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The text before and after the first `keyword` that stands as a word.
fn split_at_word<'a>(text: &'a str, keyword: &str) -> (&'a str, &'a str) {
    let mut rest = text.trim_end();
    while !rest.is_empty() {
        let (word, after) = split_word(rest);
        if word.eq_ignore_ascii_case(keyword) {
            return (text[..text.trim_end().len() - rest.len()].trim(), after);
        }
        rest = after;
    }
    (text.trim(), "")
}

impl Command {
    pub(crate) fn parse(mut line: &str) -> Option<Self> {
        while !line.is_empty() {
            let word;
            (word, line) = split_word(line);
            return Some(match word.to_ascii_lowercase().as_str() {
                "uci" => Self::Uci,
                "isready" => Self::IsReady,
                "setoption" => {
                    let (name, value) = split_at_word(split_at_word(line, "name").1, "value");
                    Self::SetOption { name: name.to_owned(), value: value.to_owned() }
                }
                "ucinewgame" => Self::NewGame,
                "position" => {
                    let (start, moves) = split_at_word(line, "moves");
                    let (keyword, fen) = split_word(start);
                    let start = if keyword.eq_ignore_ascii_case("fen") { fen } else { start };
                    Self::Position(Ok(PositionText { start: start.to_owned(), moves: moves.to_owned() }))
                }
                "go" => Self::Go(Box::new(Go::parse(line))),
                "stop" => Self::Stop,
                "ponderhit" => Self::PonderHit,
                "quit" => Self::Quit,
                "d" => Self::Display,
                "eval" => Self::Eval,
                "bench" => Self::Bench,
                "help" => Self::Help,
                "domino" => Self::Domino,
                "genfens" => Self::GenerateFens(FenRequest::parse(line)),
                // Their arguments must not be taken for commands.
                "debug" | "register" | "#" => return None,
                _ => continue,
            });
        }
        None
    }
}

impl FenRequest {
    fn parse(text: &str) -> Result<Self, String> {
        let after = |keyword| split_word(split_at_word(text, keyword).1).0;
        let (count, seed) = split_word(text)
            .0
            .parse()
            .ok()
            .zip(after("seed").parse().ok())
            .ok_or("write `genfens N seed S book None`")?;
        Ok(Self {
            count,
            seed,
            book: Some(after("book")).filter(|book| !["", "None"].contains(book)).map(str::to_owned),
        })
    }
}

impl Go {
    const WITH_NUMBER: [&str; 10] =
        ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"];

    fn parse(text: &str) -> Self {
        let (mut go, mut in_search_moves) = (Self::default(), false);
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            match word.to_ascii_lowercase().as_str() {
                "infinite" => go.is_infinite = true,
                "ponder" => go.ponders = true,
                "searchmoves" => in_search_moves = true,
                name if Self::WITH_NUMBER.contains(&name) => {
                    let number =
                        words.next_if(|word| word.parse::<f64>().is_ok_and(|number| !number.is_nan()));
                    // The cast turns a negative number into 0, and a huge one into the largest.
                    let number = number.and_then(|word| word.parse::<f64>().ok()).map(|number| number as u64);
                    if number.is_none() {
                        go.faults.push(format!("`{name}` needs a number, and is taken as 0"));
                    }
                    go.set(name, number.unwrap_or(0));
                }
                _ if in_search_moves => go.search_moves.push(word.to_owned()),
                _ => {}
            }
        }
        let is_unbounded = go.limits == Limits::default() && go.remaining == [None; 2] && go.perft.is_none();
        go.is_infinite |= is_unbounded;
        go
    }

    fn set(&mut self, name: &str, number: u64) {
        let (time, count) = (Duration::from_millis(number), Some(u32::try_from(number).unwrap_or(u32::MAX)));
        match name {
            "wtime" => self.remaining[0] = Some(time),
            "btime" => self.remaining[1] = Some(time),
            "winc" => self.increments[0] = time,
            "binc" => self.increments[1] = time,
            "movestogo" => self.moves_to_go = count,
            "depth" => self.limits.depth = count,
            "mate" => self.limits.mate = count,
            "nodes" => self.limits.nodes = Some(number),
            "movetime" => self.limits.time = Some(time),
            _ => self.perft = Some(number),
        }
    }

    /// If only the opponent's clock is given, it stands in for ours.
    pub(super) fn limits(&self, turn: Color) -> Limits {
        let remaining = self.remaining[turn.index()].or(self.remaining[(!turn).index()]);
        let (increment, moves_to_go) = (self.increments[turn.index()], self.moves_to_go);
        let clock = remaining.map(|remaining| Clock { remaining, increment, moves_to_go });
        Limits { clock, ..self.limits.clone() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn an_option_keeps_the_spaces_and_case_of_its_value() {
        let expected =
            Command::SetOption { name: "Eval  File".into(), value: "C:\\My  value\\é.net".into() };
        assert_eq!(
            Command::parse("junk\tSetOption  NAME Eval  File\tVALUE C:\\My  value\\é.net "),
            Some(expected)
        );
    }

    proptest! {
        #![proptest_config(crate::chess::testing::seeded(2000))]

        #[test]
        fn every_go_is_a_search(rest in "( (wtime|btime|mate|searchmoves|ponder|-?[0-9]{1,25}|\\PC{0,4}))*") {
            let Some(Command::Go(go)) = Command::parse(&format!("go{rest}")) else { panic!() };
            prop_assert!(go.is_infinite || go.limits(Color::Black) != Limits::default());
        }
    }
}
