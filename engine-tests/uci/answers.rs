//! What a search must say.

use super::*;

const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

#[test]
fn mate_outranks_the_fifty_move_rule_and_a_slower_one_does_not() {
    assert!(search("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "depth 6").info().contains("score mate 1 "));
    let too_late = search("7k/8/5K2/8/8/8/8/R7 w - - 99 80", "depth 8");
    assert_eq!(too_late.number("cp"), 0);
}

#[test]
fn mates_are_found_for_both_sides_and_shown_to_the_end() {
    let queens = "3Q4/1Q4Q1/4Q3/2Q4R/Q4Q2/3Q4/1Q4Rp/1K1BBNNk w - -";
    assert_eq!(search(queens, "depth 3").number("mate"), 1);
    assert_eq!(search("r6k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1", "mate 4").number("mate"), 4);
    assert_eq!(search("7k/8/6K1/8/8/8/8/R7 b - - 0 1", "depth 8").number("mate"), -1);
}

#[test]
fn a_search_cut_off_anywhere_still_answers_in_full() {
    let mut client = Client::start();
    for fen in ["8/8/8/8/8/3k4/8/Q3K3 w - - 0 1", "8/8/8/8/8/2K5/R7/4k3 b - - 0 1", "startpos"] {
        for nodes in (0..40).map(|step| step * step * 13) {
            Answer::read(client.send(format!("position fen {fen}\ngo nodes {nodes}"))).check(&game(fen, ""));
        }
    }
}

#[test]
fn a_settled_search_does_not_flood_the_client() {
    for fen in [BACK_RANK_MATE, "8/8/4k3/8/8/4K3/8/7N w - - 0 1"] {
        let answer = search(fen, "depth 240");
        assert!(answer.0.len() < 40, "{:#?}", answer.0);
        assert_eq!(answer.number("depth"), 240);
    }
}

#[test]
fn a_hunt_for_a_mate_that_is_not_there_ends() {
    for fen in ["8/8/4k3/4p3/4P3/4K3/8/8 w - - 0 1", "startpos", "7k/8/5K2/8/8/8/8/R7 w - - 98 80"] {
        let answer = search(fen, "mate 2");
        assert!(field(answer.info(), "score") == "cp" && answer.mentions("no mate in 2"), "{answer:#?}");
    }
}

#[test]
fn a_hunt_finds_a_mate_that_pruning_hides_on_any_threads() {
    for threads in [1, 3] {
        let answer =
            Answer::to(&format!("setoption name Threads value {threads}\nposition fen {MORPHY}\ngo mate 2"));
        answer.check(&game(MORPHY, ""));
        assert_eq!((answer.best(), answer.number("mate")), ("a1a6", 2));
    }
}

#[test]
fn without_a_legal_move_the_answer_is_none() {
    let answer = |fen: &str| transcript(format!("position fen {fen}\ngo depth 5"));
    assert_eq!(answer(STALEMATE), ["info depth 0 score cp 0", "bestmove (none)"]);
    assert_eq!(answer("R5k1/5ppp/8/8/8/8/8/4K3 b - -"), ["info depth 0 score mate 0", "bestmove (none)"]);
}

#[test]
fn a_lost_game_is_saved_by_a_third_repetition() {
    let (fen, moves) = ("1n2k3/8/8/8/8/8/8/QQ2K1N1 w - - 0 1", "g1f3 b8c6 f3g1 c6b8 g1f3 b8c6 f3g1");
    let answer = Answer::to(&format!("position fen {fen} moves {moves}\ngo depth 7"));
    answer.check(&game(fen, moves));
    assert_eq!((answer.best(), answer.number("cp")), ("c6b8", 0));
}

#[test]
fn multipv_comes_in_whole_batches_best_first() {
    let answer = Answer::to(
        "setoption name MultiPV value 10\nposition fen 7k/8/8/8/8/8/P7/K7 w - - 0 1\ngo nodes 5000",
    );
    let (_, lines) = answer.0.split_last().unwrap();
    assert!(lines.len() > 8);
    for batch in lines.chunks(4) {
        assert_eq!(batch.iter().map(|line| field(line, "multipv")).collect::<Vec<_>>(), ["1", "2", "3", "4"]);
        assert!(batch.iter().all(|line| field(line, "depth") == field(&batch[0], "depth")));
        assert!(batch.iter().map(|line| -field(line, "cp").parse::<i32>().unwrap()).is_sorted());
    }
    assert_eq!(field(&lines[lines.len() - 4], "pv"), answer.best());
}

#[test]
fn searchmoves_limits_the_choice() {
    assert_eq!(search(BACK_RANK_MATE, "searchmoves a1b1 depth 4").best(), "a1b1");
    let with_a_bad_one = search(BACK_RANK_MATE, "depth 4 searchmoves h1h2 e1e2");
    assert!(with_a_bad_one.best() == "e1e2" && with_a_bad_one.mentions("h1h2"));
}

#[test]
fn castling_is_written_as_the_variant_has_it() {
    let script = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo depth 1 searchmoves O-O";
    assert_eq!(Answer::to(script).best(), "e1g1");
    assert_eq!(Answer::to(&format!("setoption name UCI_Chess960 value true\n{script}")).best(), "e1h1");
}

#[test]
fn one_thread_repeats_itself_on_every_code_path() {
    let without_timings = |path: &str| {
        let finished = run_with(&[], "go depth 9\nucinewgame\ngo depth 9\n", &[("IVOIRE_CPU", path)]);
        let lines = finished.stdout.lines().filter(|line| line.starts_with("info"));
        lines.map(|line| ["nodes", "cp", "pv"].map(|name| field(line, name).to_owned())).collect::<Vec<_>>()
    };
    let portable = without_timings("portable");
    assert_eq!(portable[..9], portable[9..]);
    assert_eq!(portable, without_timings(""));
    assert_eq!(run_with(&[], "", &[("IVOIRE_CPU", "abacus")]).status, 2);
}

#[test]
fn the_extra_commands_answer() {
    let lines = transcript("position startpos moves e2e4\nd\neval\ngo perft 2\n");
    assert!(lines.contains(&"Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1".to_owned()));
    assert!(lines.iter().any(|line| line.starts_with("NNUE evaluation +0.")));
    assert!(lines.contains(&"e7e5: 29".to_owned()));
    assert_eq!(lines.last().unwrap(), "Nodes searched: 600");
    assert!(transcript("help").join("\n").contains("go perft"));
}

#[test]
fn openbench_gets_its_openings() {
    let openings =
        |seed: u32| crate::support::run(&[&format!("genfens 5 seed {seed} book None"), "quit"]).stdout;
    let first = openings(1);
    let playable = first
        .lines()
        .filter(|line| game(line.strip_prefix("info string genfens ").unwrap(), "").outcome().is_none());
    assert_eq!(playable.count(), 5);
    assert!(first == openings(1) && first != openings(2));
    let refused = crate::support::run(&["genfens 5 seed 1 book no-such.epd", "quit"]);
    assert!(refused.status == 2 && refused.stderr.contains("no-such.epd"), "{refused:?}");
}
