use serde_json::json;

use super::{BACK_RANK, json_lines};
use crate::support::{run, run_with};

const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";

#[test]
fn a_problem_is_written_out_with_its_variations_and_tries() {
    let said = run(&["mate", "2", MORPHY]).stdout;
    for part in
        ["Mate in 2, with one key.", "1. Ra6! zugzwang", "1... bxa6 2. b7#", "2. Rxa7#", "? but 1... "]
    {
        assert!(said.contains(part), "{part} in {said}");
    }
    let found = run(&["mate", "2", MORPHY, "--json"]).json();
    assert_eq!(
        (&found["mate"], &found["keys"], &found["complete"]),
        (&json!(2), &json!(["a1a6"]), &json!(true))
    );
}

#[test]
fn cooks_threats_and_duals_are_named() {
    let said = run(&["mate", "3", "7k/8/5K2/8/8/8/8/R7 w - -"]).stdout;
    for part in ["Mate in 2. It is cooked", "1. Kf7! (#2) threatens 2. Rh1#", "(dual: "] {
        assert!(said.contains(part), "{part} in {said}");
    }
}

#[test]
fn no_mate_is_a_proof_unless_a_limit_cut_it_short() {
    assert_eq!(run(&["mate", "1", MORPHY]).stdout, "There is no mate in 1.\n");
    let stopped = run(&["mate", "30", "--time", "0.01", "--json"]).json();
    assert_eq!(
        (&stopped["mate"], &stopped["keys"], &stopped["complete"]),
        (&json!(null), &json!([]), &json!(false))
    );
}

#[test]
fn a_file_is_solved_alike_on_any_threads_and_a_bad_line_spoils_no_other() {
    let file = format!("{MORPHY}\n8/8 w\n{BACK_RANK}\n");
    for threads in ["1", "3"] {
        let finished = run_with(&["mate", "2", "--file", "-", "--json", "--threads", threads], &file, &[]);
        assert!(finished.status == 1 && finished.stderr.contains("stdin, line 2"), "{finished:?}");
        let found: Vec<_> =
            json_lines(&finished).iter().map(|found| json!([found["line"], found["keys"][0]])).collect();
        assert_eq!(found, [json!([1, "a1a6"]), json!([3, "a1a8"])]);
    }
}
