use super::*;
use crate::files::{Destination, Kind};

fn game(fen: &str, moves: &str) -> ChessGame {
    let start = PositionWithMoves::read(fen, moves, false, Language::English).unwrap();
    ChessGame { opponent: Opponent::Level(500), ..ChessGame::new(&start, Color::White) }
}

#[test]
fn a_small_b_is_a_bishop_only_where_no_pawn_fits() {
    for (moves, typed, meant) in
        [("e4 e5", "bc4", "2. Bc4"), ("b3 c5 e3 c4", "bc4", "3. bxc4"), ("", "b4", "1. b4")]
    {
        let mut game = game("startpos", moves);
        game.play(typed).unwrap();
        assert!(game.moves_so_far().ends_with(meant), "{}", game.moves_so_far());
    }
    let refused = game("startpos", "").play("bc4");
    assert_eq!(refused, Err(MoveError::Illegal { text: "bc4".into(), turn: Color::White }));
}

#[test]
fn undo_takes_back_a_move_of_each_side() {
    let mut game = game("startpos", "");
    assert_eq!(game.undo(), None);
    game.play("e4").unwrap();
    assert_eq!(game.reply(), game.last_move());
    assert_eq!(game.undo().map(|taken| taken.plies.len()), Some(2));
    assert_eq!(game.position(), Position::start());
}

#[test]
fn mate_and_resignation_set_the_result() {
    let (mut mated, mut resigned) = (game("startpos", "e4 f6 d4 g5"), game("startpos", ""));
    assert_eq!(mated.result(), "*");
    mated.play("Qh5").unwrap();
    resigned.resign();
    assert_eq!((mated.result(), resigned.result()), ("1-0", "0-1"));
}

#[test]
fn a_draw_is_agreed_unless_the_engine_is_better() {
    for (fen, result) in [
        ("6k1/8/6K1/8/8/8/8/R7 w - -", "1/2-1/2"),
        ("8/8/8/8/8/1k6/p7/K7 w - -", "1/2-1/2"),
        ("7r/8/8/8/8/1k6/8/K7 w - -", "*"),
    ] {
        let mut game = game(fen, "");
        assert_eq!((game.offer_draw(), game.result()), (result != "*", result), "{fen}");
    }
}

#[test]
fn a_saved_game_keeps_its_moves_its_language_and_its_opponent() {
    let folder = tempfile::tempdir().unwrap();
    let file = Destination::claim(&folder.path().join("game.pgn"), Kind::PGN).unwrap();
    for opponent in [Opponent::FullStrength(Duration::from_millis(50)), Opponent::Level(900)] {
        let mut game =
            ChessGame { opponent, language: Language::French, ..game("4k3/8/8/8/8/8/8/R3K3 w - -", "") };
        game.play("Td1").unwrap();
        game.save(&file).unwrap();
        let resumed = ChessGame::resume(file.path()).unwrap();
        assert_eq!(
            (resumed.opponent, resumed.person(), resumed.moves_so_far()),
            (opponent, Color::White, "1. Td1".into())
        );
    }
}
