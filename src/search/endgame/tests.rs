use super::*;
use crate::chess::testing::position;
use crate::search::score::{MAX_EVAL, Score, WINNING_LEAD};

/// The same position with the colours exchanged.
fn flipped(fen: &str) -> String {
    let (board, turn) = fen.split_once(' ').unwrap();
    let swap = |symbol: char| {
        if symbol.is_uppercase() { symbol.to_ascii_lowercase() } else { symbol.to_ascii_uppercase() }
    };
    let board: String = board.rsplit('/').collect::<Vec<_>>().join("/").chars().map(swap).collect();
    format!("{board} {}", if turn == "w" { "b" } else { "w" })
}

/// White's score, were the network to give White 800. It must be the same for Black's twin.
fn whites_score(fen: &str) -> i32 {
    let score = |fen: &str, side: Color| {
        let position = position(&format!("{fen} - -"));
        let sign = if position.turn() == side { 1 } else { -1 };
        assert!(is_simple(&position));
        sign * known_score(&position).unwrap_or_else(|| scale(&position, sign * 800))
    };
    assert_eq!(score(fen, Color::White), score(&flipped(fen), Color::Black), "{fen}");
    score(fen, Color::White)
}

/// The counts are those of the Syzygy table KPvK.
#[test]
fn king_and_pawn_has_as_many_wins_as_the_tablebase() {
    let mut wins = [0, 0];
    for pawn in !Bitboard::BACK_RANKS {
        for (king, defender) in Square::all().flat_map(|king| Square::all().map(move |other| (king, other))) {
            for turn in [false, true] {
                wins[usize::from(turn)] += u32::from(kpk::is_won(king, pawn, defender, turn));
            }
        }
    }
    assert_eq!(wins, [97_604, 124_960]);
}

/// With the defender to move. `tools/games/endings.py` compares these endings with Syzygy's tables.
#[test]
fn a_rook_keeps_its_count_of_wins_against_a_minor_piece() {
    let pairs = || Square::all().flat_map(|one| Square::all().map(move |other| (one, other)));
    for (role, expected) in [(Role::Knight, 1_364_800), (Role::Bishop, 381_888)] {
        let mut wins = 0;
        // The board is symmetrical, so a quarter of the defender's squares, taken all over it, will do.
        for (attacker, defender) in pairs().filter(|(_, king)| king.file() % 2 == 0 && king.rank() % 2 == 0) {
            for (minor, rook) in pairs() {
                let placing = rook_and_minor::Placing { attacker, defender, minor };
                wins += u32::from(rook_and_minor::is_won(role, placing, rook, false));
            }
        }
        assert_eq!(4 * wins, expected, "{role}");
    }
}

#[test]
fn book_draws_score_nothing() {
    for fen in [
        "8/8/4k3/8/4K3/4P3/8/8 w",
        "k7/8/8/P1K5/P7/8/3B4/8 w",
        "8/1k6/8/P1K5/P7/8/8/8 w",
        "k7/P7/8/1NK5/8/8/8/8 w",
        "8/Bk6/1P6/2K5/8/8/8/8 w",
        "1k6/1p6/1P6/2K5/8/8/4B3/8 w",
        "8/8/3k4/8/8/2NNK3/8/8 w",
        "8/8/3k4/3p4/8/2B1K3/8/8 w",
        "8/6K1/8/8/4Q3/8/1kp5/8 w",
        "6k1/6p1/5r2/8/4K3/8/3Q4/8 w",
        "7k/5Q2/6K1/8/8/8/8/8 b",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w",
    ] {
        assert_eq!(whites_score(fen), 0, "{fen}");
    }
}

#[test]
fn drawish_endings_keep_a_little() {
    for fen in [
        "8/2K5/k7/8/P7/4B3/8/8 w - -",
        "8/8/3kb3/8/8/2R1K3/8/8 w",
        "8/8/3kn3/8/8/2R1K3/8/8 w",
        "8/8/3kr3/8/8/1BRK4/8/8 w",
        "4k3/R7/1r6/4PK2/8/8/8/8 w",
        "8/2k5/4b3/4P3/3B1K2/8/8/8 w",
    ] {
        assert!((1..200).contains(&whites_score(fen)), "{fen}");
    }
}

#[test]
fn known_wins_score_alike() {
    for fen in [
        "8/8/4k3/8/4K3/4P3/8/8 b",
        "8/8/3k4/8/8/2R1K3/8/8 w",
        "8/8/3k4/8/8/2Q1K3/8/8 b",
        "8/8/3k4/8/8/2BNK3/8/8 w",
        "8/8/3kr3/8/8/2Q2K2/8/8 w",
        "8/6K1/8/8/5Q2/8/2kp4/8 w",
        "8/3k4/8/8/3PK3/3N4/8/8 w",
        "8/8/8/k7/8/8/6n1/1K1R4 w",
        "3n4/6K1/8/7R/8/8/8/6k1 w",
    ] {
        assert!((10..23).contains(&(whites_score(fen) / WINNING_LEAD)), "{fen}");
    }
}

#[test]
fn near_misses_are_left_to_the_network() {
    for fen in ["k7/8/8/P1K5/8/8/4B3/8 w", "8/8/3k4/3R4/8/4K3/8/8 b", "8/8/8/8/4Q3/3K4/1kp5/8 w"] {
        assert_eq!(whites_score(fen), 800, "{fen}");
    }
}

#[test]
fn no_opinion_is_shown_beyond_the_scale() {
    assert_eq!([MAX_EVAL, -MAX_EVAL].map(Score::from_units), [3000, -3000].map(Score::Centipawns));
}
