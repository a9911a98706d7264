//! Opening books. Tablebases need real tables, so `engine-tests/outside/lookup.py` checks them.

use super::*;

/// The start position's key, from the description of the format.
const START_KEY: u64 = 0x463B_9618_1691_FC9C;

#[test]
fn book_moves_are_played_by_weight_and_only_when_asked_for() {
    let entry = |from: u16, to: u16, weight: u16| {
        [&START_KEY.to_be_bytes()[..], &(from << 6 | to).to_be_bytes(), &weight.to_be_bytes(), &[0; 4]]
            .concat()
    };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("répertoire a.bin");
    let (a2a3, h2h4, unweighted, illegal) =
        (entry(8, 16, 1), entry(15, 31, 1), entry(12, 28, 0), entry(0, 63, 99));
    std::fs::write(&path, [a2a3, h2h4, unweighted, illegal].concat()).unwrap();

    let mut client = Client::start();
    let latin_1: Vec<u8> = format!("setoption name BookFile value {}", path.display())
        .chars()
        .map(|symbol| symbol as u8)
        .collect();
    assert!(!["a2a3", "h2h4"].contains(&Answer::read(client.send(latin_1).send("go depth 8")).best()));
    client.send("setoption name OwnBook value true");
    let mut choose = |seed| {
        Answer::read(client.send(format!("setoption name Seed value {seed}\ngo depth 8"))).best().to_owned()
    };
    let played: std::collections::BTreeSet<_> = (1..20).map(&mut choose).collect();
    assert_eq!(Vec::from_iter(played), ["a2a3", "h2h4"]);
    Answer::read(client.send("position startpos moves a2a3\ngo depth 3")).check(&game("startpos", "a2a3"));
}
