//! Replays matches refereed by OpenSpiel and by PyPI's `dominoes`, whose legal moves and scores
//! stand in the records as comments. `tools/domino_peers/peers.py fixture` writes them.

use super::{domino_client, solve};

fn replay(fixture: &str) {
    let (mut client, mut record, mut checks) = (domino_client(), Vec::new(), 0);
    for line in fixture.lines().skip(1) {
        if let Some(expected) = line.strip_prefix("# moves ") {
            let answer =
                client.send(format!("position {}\ngo samples 1", record.join(";"))).until("bestmove");
            let named = answer.iter().filter_map(|line| line.strip_prefix("info move ")?.split(' ').next());
            let mut moves: Vec<_> = named.collect();
            moves.sort_unstable();
            assert_eq!(moves.join(" "), expected, "{answer:?} after {record:?}");
            checks += 1;
        } else if let Some(expected) = line.strip_prefix("# score ") {
            let score = &solve(&record.join("\n"), &[])["score"];
            assert_eq!(format!("{} {}", score[0], score[1]), expected, "{record:?}");
        } else if line.is_empty() {
            record.clear();
        } else {
            record.push(line);
        }
    }
    assert!(checks > 100);
}

#[test]
fn block_agrees_with_open_spiel() {
    replay(include_str!("block.txt"));
}

#[test]
fn partners_agrees_with_the_dominoes_package() {
    replay(include_str!("partners.txt"));
}
