//! The files that releases wrote, opened and carried on by today's binary.

use serde_json::{Value, json};

use super::{Folder, SHORT_GAMES, assert_holds, json_lines};
use crate::train::teacher::pawn_counter;

/// They have different numbers of pieces.
const POSITIONS: [&str; 4] = [
    "startpos",
    "fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq -",
    "fen 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -",
    "fen 6k1/5ppp/8/8/8/8/5PPP/R3K1Q1 b Q -",
];

fn assert_evaluates_as_released(folder: &Folder) {
    assert_evaluates(folder, "small.net", ["+0.21", "+0.37", "-0.05", "-0.09"]);
}

fn assert_evaluates(folder: &Folder, network: &str, released_scores: [&str; 4]) {
    for (position, score) in POSITIONS.into_iter().zip(released_scores) {
        let lines =
            format!("setoption name EvalFile value {network}\nposition {position}\neval\ngo depth 3\n");
        let answers = folder.feed("", &lines).stdout;
        assert_holds(&answers, &format!("NNUE evaluation {score} (white side)"));
        assert_holds(&answers, "info depth 3");
    }
}

fn column(game: &Value, field: &str) -> Vec<Value> {
    game["moves"].as_array().unwrap().iter().map(|reviewed| reviewed[field].clone()).collect()
}

#[test]
fn a_network_evaluates_as_it_did() {
    assert_evaluates_as_released(&Folder::with(&["small.net"]));
}

#[test]
fn a_checkpoint_gives_its_network_and_trains_on() {
    let folder = Folder::with(&["self-play.data", "small.net.checkpoint"]);
    let fit = "train fit self-play.data -o small.net --width 64 --king-buckets 1 --batch 2 --threads 1";
    assert_holds(&folder.run(&format!("{fit} --steps 2")).stdout, "from step 2 of 2");
    assert_evaluates_as_released(&folder);

    let before = folder.bytes("small.net");
    assert_holds(&folder.run(&format!("{fit} --steps 20")).stdout, "from step 2 of 20");
    assert!(folder.bytes("small.net") != before);
}

#[test]
fn a_checkpoint_of_version_2_knows_its_data_and_trains_on() {
    let folder =
        Folder::with(&["self-play.data", "small.net", "485fbfa/short.data", "485fbfa/second.net.checkpoint"]);
    let fit = |data, steps| {
        format!("train fit {data} -o second.net --from small.net --batch 2 --threads 1 --steps {steps}")
    };
    assert_holds(&folder.attempt(&fit("short.data", 2), "").stderr, "begun with other data");
    assert_holds(&folder.run(&fit("self-play.data", 2)).stdout, "from step 2 of 2");
    assert_evaluates(&folder, "second.net", ["+0.20", "+0.38", "-0.06", "-0.10"]);
    assert_holds(&folder.run(&fit("self-play.data", 20)).stdout, "from step 2 of 20");
}

#[test]
fn a_distillation_knows_its_teacher_book_and_player_and_trains_on() {
    let folder = Folder::with(&["small.net", "485fbfa/distilled.net.checkpoint"]);
    folder.write("pawns.nnue", pawn_counter());
    folder.write("book.epd", SHORT_GAMES);
    let distil = "train distil --teacher pawns.nnue -o distilled.net --from small.net --buffer 2 --batch 2";
    assert_holds(&folder.attempt(distil, "").stderr, "--book was");
    assert_holds(&folder.run(&format!("{distil} --book book.epd --positions 2")).stdout, "from 2 of 2");
    assert_evaluates(&folder, "distilled.net", ["+0.21", "+0.34", "-0.06", "-0.08"]);
    assert_holds(&folder.run(&format!("{distil} --book book.epd --positions 6")).stdout, "from 2 of 6");
}

#[test]
fn training_data_that_names_its_book_and_network_grows() {
    let folder = Folder::with(&["485fbfa/short.data", "small.net"]);
    let check = folder.run("train check short.data --net small.net").stdout;
    ["302 positions", "held-out loss 0.2463"].iter().for_each(|part| assert_holds(&check, part));

    folder.write("book.epd", SHORT_GAMES);
    let before = folder.bytes("short.data");
    folder.run(
        "train play -o short.data --positions 303 --book book.epd --depth 1 --net small.net --threads 1",
    );
    let (after, header) = (folder.bytes("short.data"), 32);
    assert!(after.len() > before.len() && after[header..].starts_with(&before[header..]));
}

#[test]
fn training_data_from_an_earlier_built_in_network_grows() {
    let folder = Folder::with(&["485fbfa/built-in.data"]);
    folder.write("book.epd", SHORT_GAMES);
    let before = folder.bytes("built-in.data");
    folder.run("train play -o built-in.data --positions 400 --book book.epd --depth 1 --threads 1");
    let (after, header) = (folder.bytes("built-in.data"), 32);
    assert!(after.len() > before.len() && after[header..].starts_with(&before[header..]));
}

#[test]
fn training_data_keeps_its_positions_and_labels_and_grows() {
    let folder = Folder::with(&["self-play.data", "small.net"]);
    let check = folder.run("train check self-play.data --net small.net").stdout;
    for part in ["2203 positions", "0% 0% 0% 3% 5% 12% 27% 52%", "85% 11% 1% 0%", "held-out loss 0.0170"] {
        assert_holds(&check, part);
    }

    folder.write("book.epd", SHORT_GAMES);
    let play = |positions| {
        let command = format!("train play -o self-play.data --positions {positions} --depth 1 --resign 100");
        let said = folder.run(&format!("{command} --book book.epd --net small.net --threads 1")).stdout;
        said.split(' ').find_map(|word| word.parse::<u64>().ok()).unwrap()
    };
    assert_eq!(play(1), 2203);
    assert!(play(2204) > 2203);
}

#[test]
fn a_saved_analysis_keeps_its_position_and_its_table() {
    for (file, fen) in [
        ("table.analysis", "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"),
        ("485fbfa/table.analysis", "rnbqkbnr/ppp1pppp/8/3p4/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2"),
    ] {
        let folder = Folder::with(&[file]);
        // The table is mostly empty, and a search of one ply adds next to nothing to it.
        let filled = || folder.bytes("table.analysis").iter().filter(|&&byte| byte != 0).count();
        let filled_before = filled();
        for _ in 0..2 {
            let resumed = folder.run("analyse --resume table.analysis --depth 1 --json").json();
            assert_eq!(resumed["fen"], fen);
            assert!(filled() > filled_before / 2, "the table was lost");
        }
    }
}

#[test]
fn half_counted_perft_units_are_finished_and_merged() {
    let folder = Folder::with(&["perft.units", "perft.counted"]);
    let before = folder.text("perft.counted");
    folder.run("perft --units perft.units -o perft.counted");
    assert_eq!(folder.text("perft.counted").strip_prefix(&before).unwrap().lines().count(), 9);
    assert_holds(&folder.run("perft --merge perft.counted").stdout, "Nodes searched: 66");
}

#[test]
fn an_interrupted_review_goes_on_after_its_first_game() {
    for (output, flags) in [("plain.pgn", ""), ("reviewed.pgn", "--html reviewed.html")] {
        let folder = Folder::with(&["games.pgn", &format!("{output}.progress")]);
        let resumed = folder.run(&format!("annotate games.pgn -o {output} {flags} --nodes 2000 --json"));
        assert_holds(&resumed.stderr, "Resuming after game 1");
        let games = json_lines(&resumed);
        // These are the journal's scores, whatever a search would say today.
        assert_eq!(column(&games[0], "cp")[..5], [23, 22, 8, 8, -3]);
        assert_eq!(column(&games[0], "best_san"), ["e4", "e5", "Nf3", "Nc6", "Nf3", "g6", "Qxf7#"]);
        assert_eq!(column(&games[1], "san"), ["f3", "e5", "g4", "Qh4#"]);
        for part in ["[%eval 0.23]", "[%clk 0:05:00]", "Oh no.", "(2. Nf3 Nc6)", "Qxf7#", "Qh4#"] {
            assert_holds(&folder.text(output), part);
        }
        if !flags.is_empty() {
            ["Yann", "Oh no.", "Wanda"]
                .iter()
                .for_each(|part| assert_holds(&folder.text("reviewed.html"), part));
        }
    }
}

#[test]
fn a_journal_of_version_2_gives_its_game_whole() {
    let folder = Folder::with(&["games.pgn", "485fbfa/reviewed.pgn.progress"]);
    let resumed = folder.run("annotate games.pgn -o reviewed.pgn --html reviewed.html --nodes 2000 --json");
    assert_holds(&resumed.stderr, "Resuming after game 1");
    let games = json_lines(&resumed);
    assert_eq!(column(&games[0], "cp")[..5], [24, 24, 4, 4, -3]);
    assert_eq!(column(&games[0], "best_san"), ["e4", "c5", "Nf3", "Nc6", "Nc3", "g6", "Qxf7#"]);
    assert_eq!(column(&games[1], "san"), ["f3", "e5", "g4", "Qh4#"]);
    for part in ["[ECO \"C23\"]", "[%clk 0:05:00]", "Oh no.", "Nf6 allows mate in 1", "(2. Nf3 Nc6)", "Qh4#"]
    {
        assert_holds(&folder.text("reviewed.pgn"), part);
    }
    assert_holds(&folder.text("reviewed.html"), "Nf6 allows mate in 1");
}

#[test]
fn annotating_again_replaces_the_notes_of_the_release_and_keeps_the_players() {
    let [again, later, afresh] = ["annotated.pgn", "485fbfa/annotated.pgn", "games.pgn"].map(|file| {
        let name = file.trim_start_matches("485fbfa/");
        let pgn = Folder::with(&[file]).run(&format!("annotate {name} --nodes 300")).stdout;
        // The order of the tags does not count.
        let (mut tags, moves): (Vec<_>, Vec<_>) =
            pgn.lines().map(str::to_owned).partition(|line| line.starts_with('['));
        tags.sort();
        [tags, moves].concat().join("\n")
    });
    assert_eq!([&again, &later], [&afresh; 2]);
    for part in ["[White \"Zoé\"]", "[%clk 0:05:00]", "Oh no.", "(2. Nf3 Nc6)"] {
        assert_holds(&again, part);
    }
}

#[test]
fn a_saved_chess_game_goes_on_at_its_level() {
    let folder = Folder::with(&["chess-game.pgn"]);
    assert_holds(&folder.feed("play --resume", "Bc4\nquit\n").stdout, "900");
    for part in ["[Date \"2026.12.27\"]", "[BlackElo \"900\"]", "1. e4 h6 2. Nf3 Nc6 3. Bc4 "] {
        assert_holds(&folder.text("chess-game.pgn"), part);
    }
}

#[test]
fn a_saved_chess_game_goes_on_in_its_language() {
    let folder = Folder::with(&["485fbfa/french-game.pgn"]);
    folder.feed("play --resume --save french-game.pgn", "Fc4\nquit\n");
    for part in ["[BlackElo \"900\"]", "1. e4 d5 2. Nf3 dxe4 3. Bc4 "] {
        assert_holds(&folder.text("french-game.pgn"), part);
    }
}

#[test]
fn a_domino_network_is_widened_with_every_weight_kept() {
    const HEADER: usize = 24;
    let folder = Folder::with(&["485fbfa/dominoes.net"]);
    folder.run("domino train --from dominoes.net --steps 0 -o wide.net");
    let (old, wide) = (folder.bytes("dominoes.net"), folder.bytes("wide.net"));
    let rows: Vec<u8> = old[HEADER..].chunks(64).flat_map(|row| [row, &[0; 64]].concat()).collect();
    assert!(wide[HEADER..] == rows);
}

#[test]
fn a_match_of_fives_and_a_followed_table_go_on() {
    let folder = Folder::with(&["485fbfa/fives.txt", "485fbfa/table.txt"]);
    assert_eq!(folder.run("domino solve fives.txt --samples 20 --json").json()["score"], json!([20, 45]));
    for (command, file, typed, added) in
        [("play", "fives.txt", "6-0@0", "1 6-0@0"), ("table", "table.txt", "4 6-1", "4 6-1")]
    {
        let before = folder.text(file);
        folder.feed(&format!("domino {command} --save {file} --samples 5"), &format!("{typed}\nquit\n"));
        let after = folder.text(file);
        assert!(after.strip_prefix(&before).is_some_and(|rest| rest.starts_with(added)), "{after}");
    }
}

#[test]
fn a_saved_domino_match_goes_on_with_the_same_deals() {
    let folder = Folder::with(&["domino-match.txt"]);
    assert_eq!(folder.run("domino solve domino-match.txt --samples 20 --json").json()["score"][0], 7);

    assert_holds(&folder.feed("domino play", "6-0@0\n1-0@1\n0-0@0\n4-1@1\n6-5@5\nquit\n").stdout, "Resuming");
    for part in [
        "against greedy",
        "hand 4-4 5-2 6-0 2-2 3-0 2 5-5 1 5-2@5",
        // The boneyard's order, the other seat's tiles and the next deal all come from the seed.
        "1 6-0@0 2 6-1@6 1 1-0@1 2 4-2@4 1 draw 0-0",
        "2 shows 5-1",
        "hand 5-4 6-2 4-3 2-2 1-0",
    ] {
        assert_holds(&folder.text("domino-match.txt"), part);
    }
}
