//! The readers of text.

use super::{KIWIPETE, Reader, lines, texts};
use crate::dominoes::knowledge::{Belief, Opponent};
use crate::dominoes::record::Record;
use crate::dominoes::solver::{Budget, Method};
use crate::notation::pgn::{PgnGame, PgnReader};
use crate::notation::{
    Language, Variant, parse_move_in, parse_moves_in, parse_position, parse_suite, san_in, shredder_fen,
};
use crate::perft::{self, Counter};

fn decoded(bytes: &[u8]) -> String {
    lines(bytes).flatten().collect::<Vec<_>>().join("\n")
}

/// A position can be written and read back, and both move generators agree on it.
pub const FEN: Reader = Reader {
    examples: || {
        texts(&[KIWIPETE, "8/8/8/KPp4r/8/8/8/7k w - c6", "rkr5/1P6/8/3b4/3B4/8/8/5RKR w HFca - 99 70"])
    },
    read: |bytes| {
        let text = decoded(bytes);
        let positions = [Variant::Standard, Variant::Chess960].map(|variant| parse_position(&text, variant));
        for position in positions.iter().flatten() {
            assert_eq!(parse_position(&shredder_fen(position), Variant::Standard).as_ref(), Ok(position));
            let plain = Counter { is_plain: true, ..Counter::default() };
            assert_eq!(perft::count(position, 2), plain.count(position, 2));
        }
        positions[0].is_ok()
    },
};

/// A test names only legal moves. Perft's suites and units are read too.
pub const EPD: Reader = Reader {
    examples: || {
        texts(&[
            "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8# O-O-O; am Kd2; dm 1; id \"back; rank\";",
            "# castling\n4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66",
            "epd 4k3/8/8/8/8/8/8/4K2R w K -\nperft 3 1197",
            "startpos c0 \"a3=10, e4=7\"; c8 \"10 7\"; c9 \"a2a3 e2e4\";",
            "PuzzleId,FEN,Moves\nabcde,6k1/r4ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1,a7a2 d1d8",
            "fen;d1;d2\n\"4k3/8/8/8/8/8/8/4K2R w K -\";15;66",
            "4k3/8/8/8/8/8/8/4K2R w K -,15,66",
            "[{\"depth\":2,\"nodes\":400,\"fen\":\"startpos\"}]",
        ])
    },
    read: |bytes| {
        let text = decoded(bytes);
        let tests: Vec<_> =
            parse_suite(&text, Language::English).into_iter().flat_map(|(_, test)| test).collect();
        for epd in &tests {
            let mut moves = epd.best_moves.iter().chain(&epd.avoided_moves);
            assert!(moves.all(|&played| epd.position.is_legal(played)));
        }
        !tests.is_empty() | perft::suite::parse(&text).is_ok() | text.parse::<perft::units::Unit>().is_ok()
    },
};

/// After a line with the position, moves are legal and can be written and read back.
pub const SAN: Reader = Reader {
    examples: || {
        texts(&[
            "startpos\n1. e4 d5 2. e5 f5 3. exf6 e.p. ♘c6!? 4. fxg7 Qd8-d6 5. gxh8=Q c8e6 6. Nf3 0-0-0",
            "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - -\n1... gxh1D 2. b8(C)+ Rxc7",
        ])
    },
    read: |bytes| {
        let text = decoded(bytes);
        let (start, moves) = text.split_once('\n').unwrap_or(("startpos", &text));
        let Ok(start) = parse_position(start, Variant::Chess960) else { return false };
        let is_read = Language::ALL.map(|language| {
            let (mut position, moves) = (start, parse_moves_in(&start, moves, language));
            for &played in moves.iter().flatten() {
                assert!(position.is_legal(played));
                let written = san_in(&position, played, language);
                assert_eq!(parse_move_in(&position, &written, language), Ok(played));
                position = position.play(played);
            }
            moves.is_ok()
        });
        is_read.contains(&true)
    },
};

/// A game can be written and read back with nothing lost.
pub const PGN: Reader = Reader {
    examples: || {
        texts(&[
            "[Event \"A \\\"quoted\\\" é\"]\n[Site \"C:\\games\"]\n\n{Before} 1. e4 $1 {[%clk 0:05:00]} \
             (1. d4 d5 (1... Nf6 {Two\n\nparts}) 2. c4) e5 ; a } brace\n% note\n2. -- Nc6!? ± 1-0\n\n1. d4 *",
            "[Variant \"Chess960\"]\n[FEN \"rk2r3/8/8/8/8/8/8/6KR b Hea - 0 9\"]\n9... O-O-O 10. Rh8 ½-½",
            "A title\n[Round 3]\n[Result \"0-0\"]\n1. e4 {a {b} c} e5 (2. d4) 2. Nf3 Nc6 3. Ke4 {end} 0-0",
        ])
    },
    read: |bytes| {
        let games = games(bytes);
        for mut game in games.iter().cloned() {
            game.complete_tags();
            assert_eq!(self::games(game.to_pgn(Language::English).as_bytes()), [game]);
        }
        !games.is_empty()
    },
};

fn games(bytes: &[u8]) -> Vec<PgnGame> {
    PgnReader::new(lines(bytes))
        .flatten()
        .flat_map(|text| text.salvage(Language::English))
        .map(|read| read.game)
        .collect()
}

/// A record can be solved, and its chances add up to the tiles in each hand.
pub const DOMINO_RECORD: Reader = Reader {
    examples: || {
        texts(&[
            "rules house target=100\nplayers 2\nseat 1\nscore 40 85\nhand 5-5 5-2 3-2 4-0 1-1 # dealt\n\
             1 5-5\n2 draw 2\n2 5-4@5\n1 [4|0]\n2 0:6\n1 52",
            "rules hand=2 max-pip=6; hand 6-6 6-1; 1 6-6; 2 6-5; 1 6-1; 2 shows 3-1; hand 4-4 🁋; 1 4-4",
            "rules partners; seat 2; hand 0-0 1-0 2-0 3-0 4-0 5-0 1-1; 1 6-6; 2 pass; 3 6-1; 4 pass",
            "players 3; hand 1-0 2-0 3-0 4-0 5-0; 3 6-6; 1 draw 1-1 6-3; 1 6-3",
        ])
    },
    read: |bytes| {
        let Ok(record) = decoded(bytes).parse::<Record>() else { return false };
        let reading = record.reading(Opponent::Learn);
        let advice = record.solver(&reading).advise(Method::Analyse, &Budget::samples(8), 0);
        assert!(advice.verdicts.iter().all(|verdict| verdict.payoff.worth.is_finite()));
        let (view, chance) = (&record.view, Belief::new(&record.view, &reading, 8, 0, || false).chances());
        for seat in view.others() {
            let held: f64 = view.unseen().into_iter().map(|tile| chance(seat, tile)).sum();
            assert!((held - view.board.held(seat) as f64).abs() < 1e-6);
        }
        true
    },
};
