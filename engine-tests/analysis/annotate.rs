use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use super::{json_lines, path_in};
use crate::support::{BINARY, Finished, run, run_with};

const GAMES: &str = include_str!("untidy.pgn");
const BAD_GAME: &str = "[Event \"Bad\"]\n1. e4 e5 {precious} 2. Ke3 *\n\n";

fn annotate(text: &str, options: &[&str]) -> Finished {
    run_with(&[&["annotate", "-", "--nodes", "2000"], options].concat(), text, &[])
}

#[test]
fn blunders_and_missed_mates_are_found_and_the_best_move_loses_nothing() {
    let games = json_lines(&annotate(GAMES, &["--json"]));
    let [.., blunder, mate] = &games[0]["moves"].as_array().unwrap()[..] else { panic!() };
    assert_eq!(
        [&blunder["san"], &blunder["judgement"], &blunder["mate"]],
        [&json!("Nf6"), &json!("blunder"), &json!(1)]
    );
    assert_eq!([&mate["best"], &mate["mate"]], [&json!("h5f7"), &json!(0)]);
    assert!(games[0]["accuracy"]["white"].as_f64() > games[0]["accuracy"]["black"].as_f64());
    assert_eq!(games[0]["tags"]["Black"], "O'Hara & \"Son\"");
    assert_eq!(games[1]["moves"][1]["missed_mate"], 1);
    for played in games.iter().flat_map(|game| game["moves"].as_array().unwrap()) {
        assert!(played["uci"] != played["best"] || played["loss"] == 0.0 && played["judgement"].is_null());
    }
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads_and_when_annotated_again() {
    let once = annotate(GAMES, &["--threads", "1"]).stdout;
    assert!(
        once.contains("{[%clk 0:05:00]}") && once.contains("{solid}") && once.contains("Nf6 $4"),
        "{once}"
    );
    assert_eq!(annotate(GAMES, &["--threads", "4"]).stdout, once);
    assert_eq!(annotate(&once, &[]).stdout, once);
    let french = annotate(GAMES, &["--language", "fr"]).stdout;
    assert!(french.contains("Dxf7#") && annotate(&french, &[]).stderr.contains("--language fr"));
    assert_eq!(annotate(&french, &["--language", "fr"]).stdout, french);
}

#[test]
fn a_bad_game_is_reported_and_stays_in_a_file_that_is_annotated_in_place() {
    let (folder, text) = (tempfile::tempdir().unwrap(), format!("{BAD_GAME}{GAMES}"));
    let (file, good) = (path_in(&folder, "games.pgn"), annotate(GAMES, &[]).stdout);
    assert_eq!(annotate(&text, &[]).stdout, good);
    fs::write(&file, &text).unwrap();
    assert_eq!(run(&["annotate", &file, "--html", &path_in(&folder, "./games.pgn")]).status, 2);
    let finished = run(&["annotate", &file, "--nodes", "2000", "-o", &file]);
    assert!(
        finished.status == 1 && finished.stderr.contains("game 1, line 2: move 2. `Ke3`"),
        "{finished:?}"
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("{BAD_GAME}{good}"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_killed_run_touches_no_output_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let out = path_in(&folder, "out.pgn");
    fs::write(&out, "old").unwrap();
    let options = ["--json", "-o", &out];
    let mut command = Command::new(BINARY);
    command.args(["annotate", "-", "--nodes", "2000"]).args(options);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // With stdin still open, the run finishes the first game and waits for what follows the second.
    child.stdin.as_mut().unwrap().write_all(GAMES.as_bytes()).unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(annotate(GAMES, &options).stderr.contains("another run"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_to_string(&out).unwrap(), "old");
    let mut journal = fs::File::options().append(true).open(format!("{out}.progress")).unwrap();
    journal.write_all(b"{\"source\":\"cut sho").unwrap();

    let resumed = annotate(GAMES, &options);
    assert!(resumed.stderr.contains("Resuming after game 1"), "{resumed:?}");
    assert_eq!(resumed.stdout, annotate(GAMES, &["--json"]).stdout);
    assert_eq!(fs::read_to_string(&out).unwrap(), annotate(GAMES, &[]).stdout);
}

#[test]
fn the_report_holds_no_markup_from_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let report = path_in(&folder, "report.html");
    assert_eq!(annotate(GAMES, &["--html", &report]).status, 0);
    let page = fs::read_to_string(report).unwrap();
    assert!(page.contains("Dupré") && !page.contains("<b>") && !page.contains("<img"));
    assert_eq!(page.matches("</script>").count(), 3);
}

#[test]
fn an_empty_file_is_bad_input() {
    let finished = annotate("\n", &[]);
    assert!(finished.status == 2 && finished.stderr.contains("stdin holds no game"));
}
