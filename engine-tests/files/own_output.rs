//! A command replaces only its own earlier output for the same work.

use std::fs::{self, File};

use super::packed::gzip;
use super::{FIT, Folder, writers};
use crate::support::Finished;
use crate::train::teacher::pawn_counter;

/// Each has a blunder, and so a puzzle.
const OURS: &str =
    "[White \"Ann\"]\n\n1. f3 {mine} {and more} e5 2. g4 (2. e4 {safer}) {by far} Qh4# 0-1\n\n";
const THEIRS: &str = "[White \"Bob\"]\n\n1. g4 e5 2. f4 Qh4# 0-1\n\n";
const ANNOTATE: &str = "annotate --nodes 300 --threads 1";

impl Folder {
    /// The command must refuse, name `--force`, and change nothing.
    #[track_caller]
    fn assert_refuses(&self, line: &str, cause: &str) {
        let before = self.files();
        let finished = self.run(line);
        assert_eq!((finished.status, finished.stdout.as_str()), (2, ""), "{line}: {finished:?}");
        assert!(
            finished.stderr.contains(cause) && finished.stderr.contains("--force"),
            "{line}: {finished:?}"
        );
        assert!(self.files() == before, "{line}");
    }
}

/// Every kind of Ivoire's files, made for other work than that of [`writers`], and some strangers.
pub(crate) fn victims() -> Vec<(&'static str, Vec<u8>)> {
    let maker = Folder::with(&[]);
    maker.write("theirs.pgn", THEIRS);
    maker.succeed(&format!("{ANNOTATE} theirs.pgn -o reviewed.pgn --html page.html --puzzles puzzles.pgn"));
    maker.succeed("analyse --moves e4 --depth 1 --hash 1 --save night.analysis");
    maker.succeed("openings theirs.pgn -o tree.pgn");
    maker.succeed("openings theirs.pgn -o tree.bin");
    maker.run_with("", "setoption name Debug Log File value uci.log\nisready\n");
    let made = [
        "theirs.pgn",
        "reviewed.pgn",
        "page.html",
        "puzzles.pgn",
        "night.analysis",
        "uci.log",
        "tree.pgn",
        "tree.bin",
    ];
    let released = [
        "chess-game.pgn",
        "domino-match.txt",
        "perft.units",
        "perft.counted",
        "plain.pgn.progress",
        "self-play.data",
        "small.net",
        "485fbfa/dominoes.net",
    ];
    let read = |path: String| fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut checkpoint = Vec::new();
    let packed = read("engine-tests/released/files/small.net.checkpoint.gz".into());
    std::io::copy(&mut flate2::read::GzDecoder::new(&packed[..]), &mut checkpoint).unwrap();
    let others = [
        ("small.checkpoint", checkpoint),
        ("built-in-dominoes.net", read("nets/dominoes.net".into())),
        ("thesis.txt", b"My thesis\n\nIt took four years.\n".to_vec()),
        ("index.html", b"<!doctype html>\n<p>Welcome to the club".to_vec()),
        ("photo.jpg", b"\xFF\xD8\xFF\xE0\0\x10JFIF\0\x01".to_vec()),
        ("book.bin", b"\x46\x3B\x96\x18\x16\x91\xFC\x9C\x03\x1C\0\x01\0\0\0\0".to_vec()),
        ("games.pgn.gz", gzip(THEIRS.as_bytes())),
    ];
    let released = released.map(|name| {
        (name.trim_start_matches("485fbfa/"), read(format!("engine-tests/released/files/{name}")))
    });
    made.map(|name| (name, maker.read(name))).into_iter().chain(released).chain(others).collect()
}

#[test]
fn no_command_loses_any_kind_of_file() {
    let (folder, victims) = (Folder::stocked(), victims());
    folder.succeed(&format!("{FIT} -o games.net"));
    folder.write("pawns.nnue", pawn_counter());
    let more = [
        "openings games.pgn -o",
        "train average games.net games.net -o",
        "train sort games.net games.data -o",
        "train distil --teacher pawns.nnue --positions 64 --width 64 --king-buckets 1 --net games.net -o",
    ]
    .map(str::to_owned);
    folder.succeed(&format!("{} distilled.net", more[2]));
    for (number, line) in writers().iter().chain(&more).enumerate() {
        for (name, contents) in &victims {
            let place = format!("{number}-{name}");
            fs::create_dir(folder.path(&place)).unwrap();
            folder.write(&format!("{place}/{name}"), contents);
            let finished = folder.run(&format!("{line} {place}/{name}"));
            // A saved game may be set aside, and a record may grow.
            let mut left = fs::read_dir(folder.path(&place))
                .unwrap()
                .map(|file| fs::read(file.unwrap().path()).unwrap());
            assert!(left.any(|found| found.starts_with(contents)), "{line} {name}: {finished:?}");
            fs::remove_dir_all(folder.path(&place)).unwrap();
        }
    }
}

#[test]
fn force_lets_every_command_replace_a_stranger() {
    let folder = Folder::stocked();
    for (number, line) in writers().iter().enumerate() {
        let name = format!("photo-{number}");
        folder.write(&name, b"JFIF\0\x01 of the club");
        folder.assert_refuses(&format!("{line} {name}"), "it is not");
        folder.succeed(&format!("{line} {name} --force"));
        assert!(!folder.read(&name).starts_with(b"JFIF"), "{line}");
    }
}

#[test]
fn the_log_is_added_to_no_other_file() {
    let folder = Folder::with(&[]);
    for (name, contents) in victims() {
        folder.write(name, &contents);
        let said =
            folder.run_with("", format!("setoption name Debug Log File value {name}\nisready\n")).stdout;
        assert_eq!(
            [folder.read(name) == contents, said.contains("not a log")],
            [name != "uci.log"; 2],
            "{name}"
        );
    }
}

#[test]
fn a_review_replaces_only_an_untouched_review_of_its_own_games() {
    for (flag, edited) in [("-o", true), ("--puzzles", true), ("--html", false)] {
        let folder = Folder::with(&[]);
        folder.write("ours.pgn", OURS);
        folder.write("theirs.pgn", THEIRS);
        folder.succeed(&format!("{ANNOTATE} ours.pgn {flag} out --language fr"));
        folder.assert_refuses(&format!("{ANNOTATE} theirs.pgn {flag} out"), "games or notes");
        // More games, other limits and a pipe make it no other work.
        let more = folder.run_with(&format!("annotate - --nodes 400 {flag} out"), [THEIRS, OURS].concat());
        assert!(more.status == 0 && folder.text("out").contains("Bob"), "{more:?}");
        folder
            .assert_refuses(&format!("{ANNOTATE} theirs.pgn ours.pgn --last 1 {flag} out"), "games or notes");
        if edited {
            folder.write("out", folder.text("out").replacen("Qh4#", "Qh4# {Show this on Friday.}", 1));
            folder.assert_refuses(&format!("{ANNOTATE} theirs.pgn ours.pgn {flag} out"), "it holds");
        }
        folder.succeed(&format!("{ANNOTATE} ours.pgn {flag} out --force"));
        assert!(!folder.text("out").contains("Bob"));
    }
}

#[test]
fn an_input_is_known_through_stdin_links_and_other_spellings() {
    let folder = Folder::with(&[]);
    fs::create_dir(folder.path("club")).unwrap();
    folder.write("club/games.pgn", OURS);
    fs::hard_link(folder.path("club/games.pgn"), folder.path("link.pgn")).unwrap();
    for line in
        ["club --puzzles link.pgn", "link.pgn --html club/../club/games.pgn", "club link.pgn -o link.pgn"]
    {
        folder.assert_refuses(&format!("{ANNOTATE} {line}"), "it is an input");
    }
    let from_stdin = |flag| {
        let mut command = folder.command(&format!("{ANNOTATE} - {flag} link.pgn"));
        Finished::from(command.stdin(File::open(folder.path("link.pgn")).unwrap()).output().unwrap())
    };
    assert!(from_stdin("--puzzles").stderr.contains("it is an input") && folder.text("link.pgn") == OURS);
    assert!(from_stdin("-o").status == 0 && folder.text("link.pgn").contains("safer"));
}

#[test]
fn a_guess_at_the_encoding_is_never_written_over_the_only_copy() {
    let folder = Folder::with(&["latin1-name.pgn"]);
    let in_place = format!("{ANNOTATE} x.pgn -o x.pgn");
    let [code_page_850, mac_roman] =
        [b"H\x82l\x8Ane", b"H\x8El\x8Fne"].map(|name| [b"[White \"", &name[..], b"\"] 1. e4 *"].concat());
    for bytes in [code_page_850, mac_roman, folder.read("latin1-name.pgn")] {
        folder.write("x.pgn", &bytes);
        folder.assert_refuses(&in_place, "--encoding");
        assert!(folder.succeed(&format!("{in_place} --force")).stderr.contains("x.1.pgn"));
        assert_eq!(folder.read("x.1.pgn"), bytes);
        fs::rename(folder.path("x.1.pgn"), folder.path("x.pgn")).unwrap();
    }
    folder.succeed(&format!("{in_place} --encoding latin1"));
    assert!(folder.text("x.pgn").contains("Hélène"));
    folder.assert_refuses(&format!("{in_place} --encoding latin1"), "it is in UTF-8");

    let saved = b"[White \"H\xE9l\xE8ne\"]\n[Black \"Ivoire\"]\n\n*\n";
    folder.write("chess-game.pgn", saved);
    folder.succeed("play --resume");
    assert_eq!(folder.read("chess-game.1.pgn"), saved);
}

#[test]
fn a_compressed_file_is_not_annotated_in_place() {
    let folder = Folder::with(&[]);
    folder.write("games.pgn.gz", gzip(OURS.as_bytes()));
    folder.assert_refuses(&format!("{ANNOTATE} games.pgn.gz -o games.pgn.gz"), "compressed");
}

#[test]
fn an_analysis_replaces_only_one_of_the_same_position() {
    let (folder, analyse) = (Folder::with(&[]), "analyse --depth 1 --hash 1 --save night --moves");
    folder.succeed(&format!("{analyse} e4"));
    folder.succeed(&format!("{analyse} e2e4"));
    folder.assert_refuses(&format!("{analyse} d4"), "another position");
    folder.succeed("analyse --depth 1 --hash 1 --save other --moves d4");
    folder.assert_refuses("analyse --depth 1 --resume other --save night", "another position");
}
