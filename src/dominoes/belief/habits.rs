//! What we make of the other players: for each, the odds on a handful of habits.

use crate::dominoes::board::{Board, Move};
use crate::dominoes::position::Players;
use crate::dominoes::rng::Rng;
use crate::dominoes::rules::{MAX_PLAYERS, Seat};
use crate::dominoes::style::{Style, is_forced};
use crate::dominoes::tile::TileSet;

/// A style, and how often its player lapses into a random move.
#[derive(Clone, Copy)]
pub(crate) struct Habit {
    pub(crate) name: &'static str,
    style: Style,
    lapses: f64,
    /// How common we take it to be among strangers.
    share: f32,
}

/// Not quite never, so that a move that contradicts a stated model still leaves a belief.
const NEVER: f64 = 1e-7;

const fn habit(name: &'static str, style: Style, lapses: f64, share: f32) -> Habit {
    Habit { name, style, lapses, share }
}

const HABITS: [Habit; 8] = [
    habit("skilled", Style::Skilled, NEVER, 0.28),
    habit("mostly skilled", Style::Skilled, 0.3, 0.12),
    habit("greedy", Style::Greedy, NEVER, 0.2),
    habit("mostly greedy", Style::Greedy, 0.3, 0.08),
    habit("heuristic", Style::Heuristic, NEVER, 0.14),
    habit("mostly heuristic", Style::Heuristic, 0.3, 0.06),
    habit("doubles first", Style::DoublesFirst, 0.1, 0.06),
    habit("random", Style::Random, NEVER, 0.06),
];

/// The chance of each habit for one player.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Profile([f32; HABITS.len()]);

impl Profile {
    pub(super) const ZERO: Self = Self([0.0; HABITS.len()]);

    fn stranger() -> Self {
        Self(HABITS.map(|habit| habit.share))
    }

    fn certain(style: Style) -> Self {
        Self(HABITS.map(|habit| f32::from(u8::from(habit.style == style && habit.lapses == NEVER))))
    }

    /// Updates the odds by Bayes' rule on seeing `play` from `hand`, and returns its chance.
    #[inline(always)]
    pub(crate) fn observe(&mut self, board: &Board, hand: TileSet, play: Move) -> f64 {
        if is_forced(board, hand & board.fitting()) {
            return 1.0;
        }
        let by_lapse = Style::Random.chance(board, hand, play);
        let (mut joint, mut total) = ([0.0; HABITS.len()], 0.0);
        let (mut style, mut by_style) = (Style::Random, by_lapse);
        for (index, habit) in HABITS.iter().enumerate() {
            if self.0[index] > 0.0 {
                if habit.style != style {
                    (style, by_style) = (habit.style, habit.style.chance(board, hand, play));
                }
                joint[index] = f64::from(self.0[index]) * (by_style + habit.lapses * (by_lapse - by_style));
                total += joint[index];
            }
        }
        self.0 = joint.map(|joint| (joint / total) as f32);
        total
    }

    /// Adds `share` of another profile to this one.
    pub(super) fn add(&mut self, other: &Self, share: f32) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, chance)| *sum += share * chance);
    }

    /// Without the habits that are too unlikely to be worth the time.
    pub(super) fn pruned(&self) -> Self {
        let kept = Self(self.0.map(|chance| if chance < 0.01 { 0.0 } else { chance }));
        let mut pruned = Self::ZERO;
        pruned.add(&kept, 1.0 / kept.0.iter().sum::<f32>());
        pruned
    }

    #[inline(always)]
    fn sample(&self, rng: &mut Rng) -> &'static Habit {
        let mut left = rng.unit() as f32;
        for (habit, chance) in HABITS.iter().zip(self.0) {
            left -= chance;
            if left < 0.0 {
                return habit;
            }
        }
        self.likeliest().0
    }

    pub(crate) fn likeliest(&self) -> (&'static Habit, f32) {
        let likelier = |best: usize, index: usize| if self.0[index] > self.0[best] { index } else { best };
        let index = (0..HABITS.len()).fold(0, likelier);
        (&HABITS[index], self.0[index])
    }

    /// Whether the player almost surely follows a simple rule, and so will miss the best reply.
    pub(crate) fn is_naive(&self) -> bool {
        let skilled = HABITS.iter().zip(self.0).filter(|(habit, _)| habit.style == Style::Skilled);
        skilled.map(|(_, chance)| chance).sum::<f32>() < 0.02
    }
}

/// What the user tells us to assume about the other players.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Opponent {
    /// Start from a stranger's odds and learn.
    Learn,
    Known(Style),
    /// Their choices are no evidence.
    Unread,
}

impl Opponent {
    pub(crate) const NAMES: [(&str, Self); 5] = [
        ("learn", Self::Learn),
        ("greedy", Self::Known(Style::Greedy)),
        ("heuristic", Self::Known(Style::Heuristic)),
        ("random", Self::Known(Style::Random)),
        ("none", Self::Unread),
    ];
}

/// Our reading of every seat, carried from hand to hand.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct OpponentModel {
    pub(crate) opponent: Opponent,
    pub(crate) profiles: [Profile; MAX_PLAYERS],
}

impl OpponentModel {
    pub(crate) fn new(opponent: Opponent) -> Self {
        let profile = match opponent {
            Opponent::Known(style) => Profile::certain(style),
            Opponent::Learn | Opponent::Unread => Profile::stranger(),
        };
        Self { opponent, profiles: [profile; MAX_PLAYERS] }
    }

    /// Takes `learnt` as the new odds on `seat`, with a little doubt, since people change.
    pub(super) fn revise(&mut self, seat: Seat, learnt: &Profile) {
        const DOUBT: f32 = 0.02;
        self.profiles[seat] = Profile::ZERO;
        self.profiles[seat].add(learnt, 1.0 - DOUBT);
        self.profiles[seat].add(&Profile::stranger(), DOUBT);
    }
}

/// The players of one play-out: our seat is skilled, and each other has a habit drawn for it.
#[derive(Clone)]
pub(crate) struct PlayOutPlayers {
    habits: [&'static Habit; MAX_PLAYERS],
    rng: Rng,
}

impl PlayOutPlayers {
    #[inline(always)]
    pub(crate) fn draw(profiles: &[Profile], ours: Seat, rng: &mut Rng) -> Self {
        let mut habits = [&HABITS[0]; MAX_PLAYERS];
        for (seat, profile) in profiles.iter().enumerate() {
            if seat != ours {
                habits[seat] = profile.sample(rng);
            }
        }
        Self { habits, rng: Rng::new(rng.seed(), 0) }
    }
}

impl Players for PlayOutPlayers {
    #[inline(always)]
    fn choose(&mut self, board: &Board, hand: TileSet, playable: TileSet) -> Move {
        let habit = self.habits[board.turn];
        let lapse = habit.lapses > NEVER && self.rng.unit() < habit.lapses;
        let style = if lapse { Style::Random } else { habit.style };
        style.choose(board, hand, playable, &mut self.rng)
    }
}
