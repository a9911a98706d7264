use crate::support::Client;

/// In how many of 100 seeds a level plays `expected`.
fn count(elo: u32, fen: &str, expected: &str) -> usize {
    let mut client = Client::start();
    client.send("setoption name UCI_LimitStrength value true");
    client.send(format!("setoption name UCI_Elo value {elo}")).send(format!("position fen {fen}"));
    let plays_it = |seed: &u32| {
        client.send(format!("setoption name Seed value {seed}")).send("go depth 4");
        client.until("bestmove").last().unwrap().split(' ').nth(1) == Some(expected)
    };
    (1..=100).filter(plays_it).count()
}

#[test]
fn a_beginner_sees_a_near_mate_more_often_than_a_far_backward_one_and_an_expert_sees_both() {
    let (near, far) = ("7k/8/5KQ1/8/8/8/p7/8 w - -", "7R/8/8/8/8/1K6/6P1/k7 w - -");
    let (near_seen, far_seen) = (count(500, near, "g6g7"), count(500, far, "h8h1"));
    assert!(far_seen + 20 < near_seen && near_seen < 100, "{near_seen} {far_seen}");
    assert!(count(2500, near, "g6g7") > 90 && count(2500, far, "h8h1") > 90);
}

#[test]
fn a_club_player_opens_in_the_centre_and_not_always_alike() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    let [e4, d4, h4] = ["e2e4", "d2d4", "h2h4"].map(|first| count(1500, start, first));
    assert!(e4 + d4 > 60 && e4.max(d4) < 95 && h4 == 0, "{e4} {d4} {h4}");
}
