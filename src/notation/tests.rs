use proptest::prelude::*;

use super::*;
use crate::chess::testing::{KIWIPETE, position, random_game, seeded};

fn normalised(text: &str, variant: Variant) -> String {
    fen(&parse_position(text, variant).unwrap())
}

#[test]
fn untidy_fens_are_read() {
    for (text, clean) in [
        ("4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R\tw  H", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/4P3/8/8/4K3 b – e3", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
        ("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 0", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w - - bm Rh8+; hmvc 7; fmvn 30;", "4k3/8/8/8/8/8/8/4K2R w - - 7 30"),
        ("4k3/8/8/8/8/8/8/4KR2 w K -;D1 14", "4k3/8/8/8/8/8/8/4KR2 w - - 0 1"),
    ] {
        assert_eq!(normalised(text, Variant::Standard), clean);
    }
}

#[test]
fn chess960_rights_name_a_file_only_for_an_inner_rook() {
    assert_eq!(
        normalised("1r2k3/8/8/8/8/8/8/4KRR1 w Fq -", Variant::Chess960),
        "1r2k3/8/8/8/8/8/8/4KRR1 w Fq - 0 1"
    );
    assert_eq!(
        shredder_fen(&position("1r2k3/8/8/8/8/8/8/4KRR1 w Kq -")),
        "1r2k3/8/8/8/8/8/8/4KRR1 w Gb - 0 1"
    );
    assert!(position("4k3/8/8/8/8/8/8/4KR2 w K -").needs_chess960());
    assert!(!position(KIWIPETE).needs_chess960());
}

#[test]
fn each_bad_position_names_its_cause() {
    for (text, cause) in [
        ("", "empty"),
        ("8/8/8 w", "3 ranks"),
        ("4k4/8/8/8/8/8/8/4K3 w", "rank 8 of the FEN has 9 squares"),
        ("4k3/8/8/8/8/8/3X4/4K3 w", "rank 2 of the FEN has `X`"),
        ("4k3/8/8/8/8/8/8/4K3", "who moves"),
        ("4k3/8/8/8/8/8/8/4K3 x", "side to move is `x`"),
        ("4k3/8/8/8/8/8/8/4K3 w Z -", "castling field is `Z`"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "en passant square is `e9`"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -3 1", "halfmove clock is `-3`"),
        ("startpos moves e2e4", "unexpected `moves`"),
        ("8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("4k3/8/8/8/8/8/8/K3K3 w", "White has more than one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "a pawn stands on a8"),
        ("R3k3/8/8/8/8/8/8/4K3 w", "Black is in check but is not to move"),
    ] {
        let message = parse_position(text, Variant::Standard).unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn moves_are_read_in_every_spelling() {
    let board = position("r3k3/1P6/8/3pP3/8/8/8/R3K1NR w KQq d6");
    for (spellings, expected) in [
        ("O-O-O|0-0-0|o–o–o|e1c1|e1a1|Ke1-c1", "O-O-O"),
        ("exd6|exd6 e.p.|ed6|e5d6|e5:d6ep|Pexd6?", "exd6"),
        ("b8Q|b8=Q+|b7b8q|b8(Q)|b8=♕", "b8=Q+"),
        ("Nf3|Ngf3|Ng1-f3|♘f3|g1f3|nf3!?", "Nf3"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(san(&board, parse_move(&board, text).unwrap()), expected, "{text}");
        }
    }
    let french = parse_move_in(&board, "Re2", Language::French).unwrap();
    assert_eq!(san(&board, french), "Ke2");
}

#[test]
fn a_pinned_rival_needs_no_disambiguation() {
    let start = position("startpos");
    let moves = parse_moves(&start, "1. e4 e5 2.Nf3 d6 3. d4 3... Nc6 4. Bb5 Nge7 *").unwrap();
    let before = moves[..7].iter().fold(start, |position, &played| position.play(played));
    assert_eq!(san(&before, moves[7]), "Ne7");
}

#[test]
fn bad_moves_name_their_cause() {
    let error = |fen, text| parse_moves(&position(fen), text).unwrap_err().to_string();
    let ambiguous = error("4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1", "Nd2");
    assert!(ambiguous.contains("knight on b1") && ambiguous.contains("knight on f1"), "{ambiguous}");
    assert_eq!(error("startpos", "e4 e5 Ke3"), "move 2: `Ke3` is not a legal move for White");
    assert!(error("startpos", "0000").contains("not a move"));
    assert!(error("4k3/P7/8/8/8/8/8/4K3 w - -", "a8").contains("a8=Q"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn positions_and_moves_survive_a_round_trip(game in random_game()) {
        for (board, played) in game {
            prop_assert_eq!(position(&fen(&board)), board);
            prop_assert_eq!(parse_position(&shredder_fen(&board), Variant::Standard), Ok(board));
            for text in [san(&board, played), uci_move(played, Variant::Standard), uci_move(played, Variant::Chess960)] {
                prop_assert_eq!(parse_move(&board, &text), Ok(played));
            }
            let french = san_in(&board, played, Language::French);
            prop_assert_eq!(parse_move_in(&board, &french, Language::French), Ok(played));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_damaged_fen_is_refused_or_playable(place in 0..KIWIPETE.len(), cut in 0..3usize, damage in "[1-9pkrKQRa-h/ ;é-]{0,3}") {
        let text = [&KIWIPETE[..place], &damage, KIWIPETE.get(place + cut..).unwrap_or("")].concat();
        if let Ok(board) = parse_position(&text, Variant::Chess960) {
            for &legal in board.legal_moves().iter() {
                prop_assert!(board.play(legal).setup().position().is_ok());
            }
        }
    }

    #[test]
    fn any_move_text_is_refused_or_legal(text in "[a-h1-8NQKxO0=+♘é -]{0,6}") {
        let board = position(KIWIPETE);
        prop_assert!(parse_move(&board, &text).ok().is_none_or(|played| board.is_legal(played)));
    }
}
