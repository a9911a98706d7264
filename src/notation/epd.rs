//! EPD: a position, then operations such as `bm Qg6; id "WAC.001";`.

use super::{FenError, Language, MoveError, Variant, parse_move_in, split_position};
use crate::chess::{Move, Position};
use crate::files::plain_punctuation;

/// A position with what a test suite says of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Epd {
    pub(crate) position: Position,
    pub(crate) id: Option<String>,
    /// `bm`
    pub(crate) best_moves: Vec<Move>,
    /// `am`
    pub(crate) avoided_moves: Vec<Move>,
    /// `dm 3` or `bm #3`, in moves; negative when the side to move is mated.
    pub(crate) mate: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum EpdError {
    #[error(transparent)]
    Position(#[from] FenError),
    #[error("`{opcode}`: {cause}")]
    Move { opcode: String, cause: MoveError },
    #[error("`{0}` is not a number of moves to mate")]
    Mate(String),
    #[error("a quote is never closed")]
    UnclosedQuote,
}

/// Whether a line of a file of positions is empty or a comment.
pub(crate) fn is_remark(line: &str) -> bool {
    let line = plain_punctuation(line);
    line.trim().is_empty() || ["#", "//", "%", ";"].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// Reads one line. Operations that a test does not use are passed over.
pub(crate) fn parse_epd(line: &str, language: Language) -> Result<Epd, EpdError> {
    let line = plain_punctuation(line);
    let (position, rest) = split_position(&line, Variant::Chess960)?;
    let mut epd = Epd { position, id: None, best_moves: Vec::new(), avoided_moves: Vec::new(), mate: None };
    for operation in operations(rest)? {
        let (opcode, operands) = operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
        let operands = operands.trim().trim_matches('"');
        let moves = || {
            let words = operands.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
            let moves =
                words.filter(|word| !word.is_empty()).map(|word| parse_move_in(&position, word, language));
            moves
                .collect::<Result<Vec<_>, _>>()
                .map_err(|cause| EpdError::Move { opcode: opcode.into(), cause })
        };
        match opcode.to_ascii_lowercase().as_str() {
            "id" => epd.id = Some(operands.to_owned()),
            "dm" => epd.mate = Some(parse_mate(operands)?),
            "bm" if operands.starts_with('#') => epd.mate = Some(parse_mate(operands)?),
            "bm" => epd.best_moves.extend(moves()?),
            "am" => epd.avoided_moves.extend(moves()?),
            _ => {}
        }
    }
    Ok(epd)
}

/// Cuts at the semicolons that stand outside quotes.
fn operations(text: &str) -> Result<Vec<&str>, EpdError> {
    let mut is_quoted = false;
    let pieces = text.split(|symbol| {
        is_quoted ^= symbol == '"';
        symbol == ';' && !is_quoted
    });
    let operations = pieces.map(str::trim).collect();
    if is_quoted { Err(EpdError::UnclosedQuote) } else { Ok(operations) }
}

fn parse_mate(operand: &str) -> Result<i32, EpdError> {
    let moves = operand.trim_start_matches('#').parse::<i16>().ok().filter(|&moves| moves != 0);
    moves.map(i32::from).ok_or_else(|| EpdError::Mate(operand.to_owned()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chess::testing::seeded;

    fn parse(operations: &str) -> Result<Epd, EpdError> {
        parse_epd(&format!("4k3/8/8/8/8/8/8/R3K2R w KQ - {operations}"), Language::English)
    }

    #[test]
    fn operations_are_read_in_any_order_and_spelling() {
        let epd = parse("c0 \"bm Kd1; no\"; am e1d1;id “one; two”;\tbm Ra7, O-O; dm 4").unwrap();
        assert_eq!(format!("{:?} {:?}", epd.best_moves, epd.avoided_moves), "[a1a7, e1h1] [e1d1]");
        assert_eq!((epd.id.as_deref(), epd.mate), (Some("one; two"), Some(4)));
        assert_eq!(parse("0 1 bm #-2;").unwrap().mate, Some(-2));
    }

    #[test]
    fn bad_operations_name_their_cause() {
        for (operations, cause) in [
            ("bm Qd4;", "`bm`: `Qd4` is not a legal move"),
            ("bm Ra7 id \"x\";", "`id` is not a move"),
            ("dm soon;", "`soon` is not a number"),
            ("id \"open; bm Ra7;", "never closed"),
        ] {
            assert!(parse(operations).unwrap_err().to_string().contains(cause), "{operations}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_operations_are_refused_or_legal(text in "(bm |am |dm |id |Ra7|O-O|[#;\" é0-9-]){0,9}") {
            if let Ok(epd) = parse(&text) {
                let mut moves = epd.best_moves.iter().chain(&epd.avoided_moves);
                prop_assert!(moves.all(|&played| epd.position.is_legal(played)));
            }
        }
    }
}
