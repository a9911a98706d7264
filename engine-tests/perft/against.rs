use std::path::Path;

use serde_json::{Value, json};

use super::KIWIPETE;
use crate::support::{BINARY, run, run_with};

/// The command for `faulty_engine.rs`, which `cargo test` builds as an example.
fn faulty(arguments: &str) -> String {
    let path = Path::new(BINARY).with_file_name("examples").join("faulty-engine");
    let path = path.with_extension(std::env::consts::EXE_EXTENSION);
    assert!(path.exists(), "run `cargo test`, or first `cargo build --example faulty-engine`");
    format!("'{}' {arguments}", path.display())
}

fn verdict(fen: &str, engine: &str, flags: &[&str]) -> Value {
    let finished =
        run(&[&["perft", "3", "--fen", fen, "--against", &faulty(engine), "--json"], flags].concat());
    let verdict = finished.json();
    assert_eq!(finished.status, i32::from(verdict["fault"] != "none"));
    verdict
}

#[test]
fn a_sound_engine_passes() {
    assert_eq!(run(&["perft", "3", "--fen", KIWIPETE, "--against", BINARY]).status, 0);
    assert_eq!(
        run(&["perft", "2", "--fen", "rk5r/1p6/8/8/8/8/8/1R3KR1 w GBha -", "--against", BINARY]).status,
        0
    );
    assert_eq!(verdict(KIWIPETE, "none total", &[])["fault"], "none");
}

#[test]
fn a_missing_move_is_found_under_every_protocol() {
    for (protocol, flags) in [("uci", &[][..]), ("total", &[]), ("perftree", &["--protocol", "perftree"])] {
        let verdict = verdict("4k3/8/8/8/1p6/8/P7/4K3 w - -", &format!("no-en-passant {protocol}"), flags);
        assert_eq!(
            [&verdict["moves"], &verdict["missing"]],
            [&json!(["a2a4"]), &json!(["b4a3"])],
            "{verdict}"
        );
        assert_eq!(verdict["fen"], "4k3/8/8/8/Pp6/8/8/4K3 b - a3 0 1");
        assert_eq!(verdict["explanation"][1], "Missing: b4a3 (en passant)");
    }
}

#[test]
fn an_extra_move_is_explained() {
    let verdict = verdict("4k3/4r3/8/8/8/8/4P3/4K2R w K -", "adds-e2d3 uci", &[]);
    assert_eq!(verdict["extra"], json!(["e2d3"]));
    assert!(verdict["explanation"][1].as_str().unwrap().contains("breaks a pin"));
}

#[test]
fn a_move_that_is_listed_but_played_wrongly_is_blamed() {
    let verdict = verdict("8/P7/8/8/8/7k/8/K7 w - -", "always-queens uci", &[]);
    assert_eq!(verdict["fault"], "misplayed");
    assert!(["a7a8n", "a7a8b", "a7a8r"].contains(&verdict["misplayed"].as_str().unwrap()));
    assert_eq!(self::verdict("startpos", "miscounts uci", &[])["fault"], "inconsistent");
}

#[test]
fn a_broken_engine_is_reported_as_such() {
    for (fault, timeout) in [("crash", "100"), ("hang", "1"), ("nonsense", "100")] {
        assert_eq!(verdict("startpos", &format!("{fault} uci"), &["--timeout", timeout])["fault"], fault);
    }
}

#[test]
fn a_suite_stops_at_the_first_fault_and_draws_it() {
    let suite = format!("startpos ;D2 400\n{KIWIPETE}\nstartpos ;D1 20");
    let finished =
        run_with(&["perft", "--suite", "-", "--against", &faulty("no-en-passant uci")], suite, &[]);
    assert_eq!(finished.status, 1);
    for text in ["line 2", "a  b  c", "Missing: b4a3 (en passant)", "2 positions, 1 failed"] {
        assert!(finished.stdout.contains(text), "{finished:?}");
    }
}
