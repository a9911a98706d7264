//! A match between a person and the program.

use crate::dominoes::belief::{Opponent, Reading};
use crate::dominoes::board::Move;
use crate::dominoes::chance::Dice;
use crate::dominoes::policy::{Player, Policy};
use crate::dominoes::record::write_record;
use crate::dominoes::rules::Seat;
use crate::dominoes::series::Series;
use crate::dominoes::solver::{Advice, Budget, Method, Solver, Whereabouts};
use crate::dominoes::view::View;

#[derive(Clone)]
pub(crate) struct Match {
    pub(crate) series: Series,
    /// The person's seat.
    pub(crate) seat: Seat,
    /// Who plays the other seats.
    pub(crate) against: Policy,
}

impl Match {
    /// The current hand, as the person sees it.
    pub(crate) fn view(&self) -> &View {
        self.series.game().view(self.seat)
    }

    pub(crate) fn record(&self) -> String {
        write_record(&self.series.games, self.seat)
    }

    /// The program's move, if one of its seats is to play.
    pub(crate) fn reply(&self, samples: u64) -> Option<Move> {
        let series = &self.series;
        let seat = series.game().turn().filter(|&seat| seat != self.seat)?;
        let mut player = Player::new(self.against, samples, Opponent::Learn);
        if self.against == Policy::Solver {
            player.reading = self.reading(seat);
        }
        // Seeded by the position in the match, so that undoing or resuming changes no reply.
        let mut dice = Dice::new(!series.seed, series.plays().len() as u64);
        Some(player.choose(series.game().view(seat), Some(&series.scores), &mut dice))
    }

    /// The person's moves, ranked.
    pub(crate) fn hint(&self, budget: &Budget) -> Advice {
        self.with_solver(|solver| solver.advise(Method::Analyse, budget, 0))
    }

    /// Where the tiles that the person has not seen may be.
    pub(crate) fn locate(&self, budget: &Budget) -> Whereabouts {
        self.with_solver(|solver| solver.locate(budget, 0))
    }

    /// Takes back the person's last move, and all that followed it.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let (series, plays) = (&self.series, self.series.plays());
        let last = plays.iter().rposition(|&(seat, _)| seat == self.seat)?;
        self.series = Series::replay(series.rules, series.seed, plays[..last].iter().map(|&(_, play)| play))?;
        self.series.deal_if_due();
        Some(plays[last].1)
    }

    fn with_solver<T>(&self, ask: impl FnOnce(Solver) -> T) -> T {
        let reading = self.reading(self.seat);
        ask(Solver { view: self.view(), reading: &reading, scores: Some(&self.series.scores) })
    }

    /// What `seat` has learnt from the finished hands.
    fn reading(&self, seat: Seat) -> Reading {
        let finished = self.series.games.iter().filter(|game| game.turn().is_none());
        Reading::after(Opponent::Learn, finished.map(|game| game.view(seat)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A match at the person's `turns`-th turn, each before it having taken the first move listed.
    fn after(turns: usize) -> Match {
        let mut game =
            Match { series: Series::new("house".parse().unwrap(), 3), seat: 0, against: Policy::Solver };
        for turn in 0..=turns {
            game.series.deal_if_due();
            while let Some(reply) = game.reply(20) {
                game.series.play(reply);
                game.series.deal_if_due();
            }
            if turn < turns {
                game.series.play(game.view().moves()[0]);
            }
        }
        game
    }

    #[test]
    fn undo_returns_to_the_last_turn_even_in_an_earlier_hand() {
        assert_eq!(after(0).undo(), None);
        for turns in 1..10 {
            let (mut game, earlier) = (after(turns), after(turns - 1));
            assert_eq!(game.undo(), Some(earlier.view().moves()[0]));
            assert_eq!(game.record(), earlier.record());
        }
        assert!(after(9).series.games.len() > 1);
    }

    #[test]
    fn a_hint_ranks_every_move() {
        let game = after(2);
        assert_eq!(game.hint(&Budget::samples(20)).verdicts.len(), game.view().moves().len());
    }

    #[test]
    fn a_saved_match_opens_as_it_was() {
        let (game, folder) = (after(9), tempfile::tempdir().unwrap());
        let path = folder.path().join("match.txt");
        game.save(&path).unwrap();
        assert_eq!(Match::load(&path).unwrap().unwrap().record(), game.record());
    }
}
