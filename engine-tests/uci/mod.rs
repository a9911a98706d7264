//! The protocol loop, as real clients use it.

mod answers;
mod clocks;
mod conversation;
mod input;
mod live;
mod lookup;
mod options;

use ivoire::chess::{Game, Outcome};
use ivoire::notation::{Variant, parse_move, parse_position};

use crate::support::{Client, run_with};

const BACK_RANK_MATE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const STALEMATE: &str = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1";

/// Everything printed for a script. Its end lets a bounded search finish.
fn transcript(script: impl AsRef<[u8]>) -> Vec<String> {
    let finished = run_with(&[], script, &[]);
    assert_eq!((finished.status, finished.stderr.as_str()), (0, ""));
    finished.stdout.lines().map(str::to_owned).collect()
}

/// The lines of one search, up to its `bestmove`.
#[derive(Debug)]
struct Answer(Vec<String>);

impl Answer {
    fn to(script: &str) -> Self {
        Self(transcript(script))
    }

    fn read(client: &mut Client) -> Self {
        Self(client.until("bestmove"))
    }

    fn best(&self) -> &str {
        let last = self.0.last().and_then(|line| line.strip_prefix("bestmove "));
        last.unwrap_or_else(|| panic!("{self:#?}")).split(' ').next().unwrap()
    }

    /// The `info` line just before `bestmove`.
    fn info(&self) -> &str {
        &self.0[self.0.len() - 2]
    }

    fn number(&self, name: &str) -> i64 {
        field(self.info(), name).parse().unwrap()
    }

    fn mentions(&self, text: &str) -> bool {
        self.0.iter().any(|line| line.starts_with("info string") && line.contains(text))
    }

    /// Holds the answer to what every client needs of one.
    fn check(&self, start: &Game) {
        assert_eq!(field(self.info(), "pv"), self.best(), "{self:#?}");
        assert!(!self.info().contains("bound"));
        for line in self.0.iter().filter(|line| line.contains(" pv ")) {
            let (mut game, mut plies) = (start.clone(), 0);
            for text in line.split_once(" pv ").unwrap().1.split(' ') {
                assert!(plies == 0 || game.outcome().is_none(), "it runs past the end: {line}");
                game.play(parse_move(game.position(), text).expect(line));
                plies += 1;
            }
            if field(line, "score") == "mate" {
                let moves: i32 = field(line, "mate").parse().unwrap();
                assert_eq!(plies, if moves > 0 { 2 * moves - 1 } else { -2 * moves }, "{line}");
                assert!(matches!(game.outcome(), Some(Outcome::Checkmate { .. })), "{line}");
            }
        }
    }
}

fn field<'a>(line: &'a str, name: &str) -> &'a str {
    line.split(' ').skip_while(|&word| word != name).nth(1).unwrap_or_else(|| panic!("no {name} in {line}"))
}

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(parse_position(fen, Variant::Chess960).unwrap());
    moves.split_whitespace().for_each(|text| game.play(parse_move(game.position(), text).unwrap()));
    game
}

/// A checked answer to `go limits`.
fn search(fen: &str, limits: &str) -> Answer {
    let answer = Answer::to(&format!("position fen {fen}\ngo {limits}\n"));
    answer.check(&game(fen, ""));
    answer
}

/// Fails if a move has been given. The pause gives a faulty engine time to give one.
fn assert_still_thinking(client: &mut Client) {
    std::thread::sleep(std::time::Duration::from_millis(100));
    let lines = client.send("isready").until("readyok");
    assert!(!lines.iter().any(|line| line.starts_with("bestmove")), "{lines:#?}");
}
