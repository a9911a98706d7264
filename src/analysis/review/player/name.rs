//! Telling who is meant: `magnus carlsen` is `Carlsen, Magnus`, and so is `Carlsen` if nobody else is.

use std::collections::BTreeSet;
use std::fmt;

const NAMES_SHOWN: usize = 8;

pub(crate) struct PlayerName {
    spelling: String,
    words: BTreeSet<String>,
}

impl PlayerName {
    pub(crate) fn new(spelling: &str) -> Self {
        Self { spelling: spelling.to_owned(), words: words(spelling) }
    }

    /// The one of `players` who has this name, or else the only one whose name holds all its words.
    pub(crate) fn among(self, players: impl Iterator<Item = String>) -> Result<Self, String> {
        let (mut candidates, mut others) = (BTreeSet::new(), BTreeSet::new());
        for player in players {
            if self.is(&player) {
                return Ok(Self::new(&player));
            }
            let is_candidate = !self.words.is_empty() && self.words.is_subset(&words(&player));
            let list = if is_candidate { &mut candidates } else { &mut others };
            if list.len() <= NAMES_SHOWN {
                list.insert(player);
            }
        }
        match candidates.first().map(|first| Self::new(first)) {
            Some(first) if candidates.iter().all(|other| first.is(other)) => Ok(first),
            Some(_) => Err(format!("`{self}` could be {}", listed(&candidates))),
            None if others.is_empty() => Err("no game names its players".to_owned()),
            None => Err(format!("nobody is called `{self}`: the players are {}", listed(&others))),
        }
    }

    /// Letter case, punctuation and the order of the words do not count.
    pub(super) fn is(&self, name: &str) -> bool {
        self.spelling == name || !self.words.is_empty() && self.words == words(name)
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.spelling)
    }
}

fn words(name: &str) -> BTreeSet<String> {
    let pieces = name.split(|symbol: char| symbol.is_whitespace() || ",.".contains(symbol));
    pieces.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn listed(names: &BTreeSet<String>) -> String {
    let shown: Vec<_> = names.iter().take(NAMES_SHOWN).map(|name| format!("`{name}`")).collect();
    shown.join(", ") + if names.len() > NAMES_SHOWN { " and more" } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_of_a_name_is_enough_if_it_fits_one_player() {
        let players = ["Polgar, Judit", "Polgar, Susan", "Short,N", "Player 1", "Player 10", "Player"];
        let meant = |asked| {
            PlayerName::new(asked).among(players.into_iter().map(String::from)).map(|name| name.spelling)
        };
        for (asked, name) in [("judit polgar", 0), ("SHORT", 2), ("player 1", 3), ("Player", 5)] {
            assert_eq!(meant(asked).as_deref(), Ok(players[name]));
        }
        assert_eq!(meant("Polgar").unwrap_err(), "`Polgar` could be `Polgar, Judit`, `Polgar, Susan`");
        assert!(meant("Tal").unwrap_err().contains("`Short,N`") && meant("").is_err());
    }
}
