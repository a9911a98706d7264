//! `setoption`.

use super::*;

#[test]
fn the_options_that_clients_expect_are_declared() {
    let lines = transcript("uci").join("\n");
    let expected = "Hash,Threads,Move Overhead,MultiPV,Ponder,Clear Hash,UCI_Chess960,UCI_ShowWDL,SyzygyPath,\
                    UCI_LimitStrength,UCI_Elo,EvalFile,OwnBook,BookFile,Contempt,SyzygyProbeLimit,\
                    SyzygyProbeDepth,Syzygy50MoveRule,Skill Level,UCI_AnalyseMode,Debug Log File";
    expected
        .split(',')
        .for_each(|name| assert!(lines.contains(&format!("option name {name} type ")), "{name}"));
}

#[test]
fn bad_values_are_named_and_play_goes_on() {
    for (option, remark) in [
        ("hash value 0", "set to 1"),
        ("MULTIPV value -99999999999999999999", "set to 1"),
        ("Hash value lots", "needs a number"),
        ("Ponder value maybe", "`true` or `false`"),
        ("Colour value blue", "no option `Colour`"),
        ("EvalFile value /No Such/file.net", "/No Such/file.net"),
        ("SyzygyPath value /no/such/folder", "/no/such/folder"),
        ("Debug Log File value /no/such/log", "cannot write /no/such/log"),
        ("BookFile value Cargo.toml", "not a Polyglot book"),
    ] {
        let answer = Answer::to(&format!("setoption name {option}\ngo depth 2"));
        assert!(answer.mentions(remark), "{answer:#?}");
        answer.check(&game("startpos", ""));
    }
}

#[test]
fn the_table_is_kept_unless_it_is_cleared_or_resized() {
    let mut client = Client::start();
    let mut nodes_after = |option: &str| {
        Answer::read(client.send(format!("setoption name {option}\ngo depth 9"))).number("nodes")
    };
    let fresh = nodes_after("Hash value 8");
    let second = nodes_after("Ponder value TRUE");
    assert_ne!(second, fresh);
    for keeps_the_table in ["Hash value 8", "Hash value 1048576"] {
        assert_eq!(nodes_after("Clear Hash"), fresh);
        assert_eq!(nodes_after(keeps_the_table), second);
    }
}

#[test]
fn chances_add_up_and_follow_the_score() {
    let answer = Answer::to(
        "setoption name uci_showwdl value True\nposition fen 4k3/pp6/8/8/8/8/PP6/R3K3 w - -\ngo depth 5",
    );
    let words = answer.info().split(' ').skip_while(|&word| word != "wdl").skip(1);
    let chances: Vec<u32> = words.take(3).map(|word| word.parse().unwrap()).collect();
    assert!(chances.iter().sum::<u32>() == 1000 && chances[0] > 900, "{chances:?}");
}

#[test]
fn contempt_prices_a_draw() {
    let script = "setoption name Contempt value 30\nposition fen 4k3/8/8/8/8/8/8/4KN2 w - -\ngo depth 5";
    assert!((-31..=-29).contains(&Answer::to(script).number("cp")));
    assert_eq!(Answer::to(&format!("setoption name UCI_AnalyseMode value true\n{script}")).number("cp"), 0);
}

#[test]
fn a_skill_is_a_level_unless_an_elo_is_asked_for() {
    let nodes = |options: &[&str]| {
        let options: String = options.iter().map(|option| format!("setoption name {option}\n")).collect();
        Answer::to(&format!("setoption name Seed value 1\n{options}go nodes 20000")).number("nodes")
    };
    let weakest = nodes(&["Skill Level value 0"]);
    assert!(weakest < nodes(&["Skill Level value 19"]));
    assert_eq!(nodes(&["Skill Level value 0", "Skill Level value 20"]), nodes(&[]));
    assert_eq!(nodes(&["Skill Level value 19", "UCI_LimitStrength value true", "UCI_Elo value 0"]), weakest);
}

#[test]
fn the_log_has_both_sides_of_the_conversation() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    let answer = Answer::to(&format!("setoption name Debug Log File value {}\ngo depth 1", path.display()));
    let expected = format!(">> go depth 1\n<< {}\n", answer.0.join("\n<< "));
    assert_eq!(std::fs::read_to_string(path).unwrap(), expected);
}
