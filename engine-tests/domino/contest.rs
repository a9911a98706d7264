//! `domino match` with settings and outside programs.

use crate::support::{BINARY, Finished, run};

fn contest(first: &str, options: &[&str]) -> Finished {
    run(&[&["domino", "match", first, "greedy", "--samples=9", "--json"], options].concat())
}

#[test]
fn a_policy_carries_its_own_settings() {
    let points = |policy, options: &[&str]| {
        contest(policy, &[&["--hands=8"], options].concat()).json()["points_per_hand"].clone()
    };
    assert_eq!(points("solver,opponent=none,samples=9", &[]), points("solver", &["--opponent=none"]));
    let refused = contest("solver,depth=3", &[]);
    assert!(refused.status == 2 && refused.stderr.contains("`depth=3` is no setting"), "{refused:?}");
}

#[test]
fn a_program_is_refereed_in_hands_and_in_matches() {
    let program = format!("cmd:{BINARY}");
    for (options, unit) in
        [(["--rules=fives", "--hands=4"], "hands"), (["--rules=latin target=20", "--matches=2"], "matches")]
    {
        let standing = contest(&program, &options).json();
        assert_eq!(standing["policies"][0], program);
        assert_eq!(options[1], format!("--{unit}={}", standing[unit]));
    }
}

#[cfg(unix)]
#[test]
fn a_faulty_program_is_named_with_its_fault() {
    let answering = |answer| {
        format!("cmd:sh -c 'echo dominook; while read line; do case $line in go*) {answer};; esac; done'")
    };
    for (program, timeout, fault) in [
        (
            answering("echo bestmove pass"),
            "60",
            "`bestmove pass` is no legal move\n  after: position rules block;",
        ),
        (answering("exit 3"), "60", "crashed or quit"),
        (answering(":"), "0.2", "no answer"),
        ("cmd:./no-such-bot".to_owned(), "60", "cannot start `./no-such-bot`"),
    ] {
        let refused = contest(&program, &["--rules=block", "--hands=2", "--timeout", timeout]);
        assert!(refused.status == 2 && refused.stderr.contains(fault), "{refused:?}");
    }
}
