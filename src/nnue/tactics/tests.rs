//! The inputs against their definitions, found one man at a time.

use proptest::prelude::*;

use super::*;
use crate::chess::Role::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::chess::testing::{position, random_game, seeded};
use crate::chess::{Bitboard, Color, Square, attacks};
use crate::sys::cpu::{CodePath, dispatch};

fn squares(has: impl Fn(Square) -> bool) -> Bitboard {
    Square::all().filter(|&square| has(square)).fold(Bitboard::EMPTY, |set, square| set | square.bit())
}

/// The number that these digits make, each given after its base.
fn number(digits: &[(usize, usize)]) -> usize {
    digits.iter().fold(0, |number, &(base, digit)| number * base + digit.min(base - 1))
}

fn man_inputs(board: &Position, square: Square) -> Option<[usize; 2]> {
    let piece = board.piece_at(square).filter(|piece| piece.role() != King)?;
    let (us, occupied) = (piece.color(), board.occupied());
    let [defenders, attackers] = [us, !us].map(|color| board.attackers(square, occupied) & board.side(color));
    let shields = |color| {
        let checkers = |occupied| board.attackers(board.king(color), occupied) & board.side(!color);
        usize::from(checkers(occupied ^ square.bit()) != checkers(occupied))
    };
    let cheapness =
        Role::ALL.iter().position(|&role| (attackers & board.role(role)).any()).map_or(0, |at| 6 - at);
    let defence = if (defenders & board.role(Pawn)).any() { 3 } else { defenders.len().min(2) };
    let piece = (10, 2 * piece.role().index() + usize::from(us != board.turn()));
    let rank = square.relative_to(us).rank().into();
    (attackers.any() || shields(!us) == 1).then_some([
        number(&[piece, (8, cheapness), (2, attackers.has_several().into()), (4, defence)]),
        EXCHANGES + number(&[piece, (8, rank), (2, shields(us)), (2, shields(!us)), (2, defence)]),
    ])
}

fn move_inputs(board: &Position, us: Color) -> [usize; 7] {
    let (them, occupied, king) = (!us, board.occupied(), board.king(!us));
    let attackers = |square, color| board.attackers(square, occupied) & board.side(color);
    let by = |color, role| squares(|square| (attackers(square, color) & board.role(role)).any());
    let up_to = |color, last| {
        squares(|to| {
            attackers(to, color).into_iter().any(|from| board.piece_at(from).unwrap().role() <= last)
        })
    };
    let [our_twice, their_twice] =
        [us, them].map(|color| squares(|square| attackers(square, color).has_several()));
    let (ours, theirs, zone) = (up_to(us, King), up_to(them, King), attacks::king(king));
    let moves = |role| by(us, role) & !board.side(us);
    let safe_from = |last| !theirs | our_twice & !their_twice & !up_to(them, last);
    let any = |set: Bitboard| usize::from(set.any());

    let check = |role| {
        let checks = moves(role) & attacks::of(them, role, king, occupied);
        any(checks) + any(checks & safe_from(Rook)) + any(checks & safe_from(Rook) & zone)
    };
    let checks = [(3, check(Knight)), (3, check(Bishop)), (3, check(Rook)), (4, check(Queen))];
    let sieges = [Knight, Bishop, Rook, Queen].map(|role| (2, any(by(us, role) & zone)));

    let queens = board.pieces(them, Queen);
    let prey =
        board.side(them) & (board.straight_sliders() | board.role(King) | board.role(Bishop) & !theirs);
    let raid = |role, prey: Bitboard| {
        let hits = |to| (attacks::of(us, role, to, occupied) & prey).len();
        (moves(role) & safe_from(Pawn)).into_iter().map(hits).max().unwrap_or(0)
    };
    let queen_flights = by(them, Queen) & !board.side(them) & !up_to(us, Rook) & (!ours | their_twice);

    let corner = Square::at(if board.king(us).file() > 3 { 7 } else { 0 }, us.back_rank());
    let shade =
        squares(|square| Bitboard::DARK_SQUARES.contains(square) == Bitboard::DARK_SQUARES.contains(corner));
    let mobility = |kind, role, cheaper, shade: Bitboard| {
        let free = moves(role) & shade & (!theirs | our_twice) & !up_to(them, cheaper);
        448 + number(&[(4, kind), (3, (board.pieces(us, role) & shade).len()), (16, free.len())])
    };
    [
        number(&[&checks[..], &[(3, (zone & !board.side(them) & !ours).len())]].concat()),
        324 + number(&[&sieges[..], &[(4, (zone & ours & !their_twice).len())]].concat()),
        388 + number(&[
            (3, raid(Knight, prey)),
            (2, raid(Bishop, queens)),
            (2, raid(Rook, queens)),
            (5, any(queens) + queen_flights.len()),
        ]),
        mobility(0, Knight, Pawn, Bitboard::ALL),
        mobility(1, Bishop, Pawn, shade),
        mobility(2, Bishop, Pawn, !shade),
        mobility(3, Rook, Bishop, Bitboard::ALL),
    ]
    .map(|input| EXCHANGES + POSTS + usize::from(us != board.turn()) * moves::INPUTS + input)
}

fn assert_inputs_are_as_defined(board: &Position) {
    let mut defined: Vec<_> =
        Square::all().filter_map(|square| man_inputs(board, square)).flatten().collect();
    defined.extend(Color::BOTH.into_iter().flat_map(|color| move_inputs(board, color)));
    defined.sort_unstable();
    for path in CodePath::available() {
        let mut found = Vec::new();
        dispatch!(path, |cpu| for_each_tactic(cpu, board, |input| found.push(input)));
        found.sort_unstable();
        assert_eq!(found, defined, "{board:?} with {}", path.name());
    }
}

#[test]
fn rare_boards_have_their_inputs() {
    for fen in [
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
        "rrr1kbbb/8/nnn5/8/8/5NNN/8/BBB1KRRR b - -",
        "4r1k1/4r3/8/b3B3/8/2N5/8/R3K2q w - -",
        "6k1/5ppp/7Q/5N2/8/1B6/8/1K4R1 b - -",
    ] {
        assert_inputs_are_as_defined(&position(fen));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn games_have_their_inputs_on_every_code_path(game in random_game()) {
        game.iter().step_by(3).for_each(|(board, _)| assert_inputs_are_as_defined(board));
    }
}
