use super::census::Census;
use super::world::kish_size;
use super::*;
use crate::dominoes::game::{Board, Event, Hands, Lead, Rng, TileSet};
use crate::dominoes::players::{Player, Policy};
use crate::dominoes::policy::Style;
use crate::dominoes::referee::Game;
use crate::dominoes::testing::{record, rules, stages};

/// The truth by brute force, with no notion of cohorts: tries every deal and every draw.
struct Enumeration {
    events: Vec<(Seat, Event)>,
    opponent: Opponent,
    /// The final hands of each history that agrees with the events, and its weight.
    endings: Vec<(Hands, f64)>,
}

impl Enumeration {
    fn of(game: &Game, opponent: Opponent) -> Self {
        let view = game.view(0);
        let mut all = Self { events: game.events(0).collect(), opponent, endings: Vec::new() };
        let (mut hands, rest) = (Hands::default(), view.rules().tiles() - view.dealt);
        hands[0] = view.dealt;
        all.deal(view, hands, 1, rest);
        if view.drawing > 0 && view.board.must_draw() {
            // The drawing stopped, so a tile fits.
            all.endings.retain(|(hands, _)| !(hands[view.board.turn] & view.board.fitting()).is_empty());
        }
        all
    }

    /// Fills the hand of `seat` from `choices`, and then the later hands.
    fn deal(&mut self, view: &InfoSet, hands: Hands, seat: Seat, mut choices: TileSet) {
        let (rules, dealt) = (view.rules(), TileSet::from_iter(hands));
        if seat == rules.players() {
            let (leader, first) = view.layout[0];
            let is_opener = !view.lead.is_by_rank() || view.lead.forced_tile(dealt) == Some(first.tile);
            if is_opener && (!view.lead.is_by_hand() || view.lead.claimant(&hands) == Some(leader)) {
                self.follow(0, Board::new(*rules, leader), hands, view.lead, 1.0);
            }
        } else if hands[seat].len() == usize::from(rules.hand) {
            self.deal(view, hands, seat + 1, rules.tiles() - dealt);
        } else {
            for tile in choices {
                choices -= tile;
                let mut hands = hands;
                hands[seat] |= tile;
                self.deal(view, hands, seat, choices);
            }
        }
    }

    fn follow(&mut self, step: usize, mut board: Board, mut hands: Hands, lead: Lead, mut weight: f64) {
        let Some(&(seat, event)) = self.events.get(step) else {
            return self.endings.push((hands, weight));
        };
        let (playable, boneyard) =
            (hands[seat] & board.fitting(), board.unplayed - TileSet::from_iter(hands));
        match event {
            Event::Play(play) if playable.contains(play.tile) => {
                let is_choice = seat != 0 && !(step == 0 && lead.is_by_rank());
                weight *= match self.opponent {
                    Opponent::Random if is_choice => {
                        1.0 / (playable.len() * board.moves(play.tile.into()).len()) as f64
                    }
                    Opponent::Greedy if is_choice => f64::from(playable.heaviest() == Some(play.tile)),
                    _ => 1.0,
                };
                hands[seat] -= play.tile;
                board.play(play);
            }
            Event::Draw(tile) if boneyard.contains(tile) => hands[seat] |= tile,
            Event::DrawUnseen(_) if playable.is_empty() => {
                for tile in boneyard {
                    let mut hands = hands;
                    hands[seat] |= tile;
                    self.follow(step + 1, board, hands, lead, weight);
                }
                return;
            }
            Event::Pass if playable.is_empty() => board.pass(),
            Event::Show(tiles) if tiles == hands[seat] => {}
            _ => return,
        }
        self.follow(step + 1, board, hands, lead, weight);
    }

    fn chance(&self, seat: Seat, tile: Tile) -> f64 {
        let holding = self.endings.iter().filter(|(hands, _)| hands[seat].contains(tile));
        let total: f64 = self.endings.iter().map(|(_, weight)| weight).sum();
        holding.map(|(_, weight)| weight).sum::<f64>() / total
    }
}

fn belief(view: &InfoSet, opponent: Opponent, size: usize) -> Belief {
    let mut reading = OpponentModel::new(opponent);
    reading.partner = opponent;
    Belief::new(view, &reading, size, 1, || false)
}

/// The widest gap between two accounts of where the tiles are.
fn gap(view: &InfoSet, one: impl Fn(Seat, Tile) -> f64, other: impl Fn(Seat, Tile) -> f64) -> f64 {
    let places = view.others().flat_map(|seat| view.unseen().into_iter().map(move |tile| (seat, tile)));
    places
        .map(|(seat, tile)| (one(seat, tile) - other(seat, tile)).abs())
        .max_by(f64::total_cmp)
        .unwrap_or(0.0)
}

#[test]
fn the_posterior_equals_an_enumeration_of_every_deal() {
    let mut with_several_cohorts = 0;
    for (text, players, seeds) in [
        ("max-pip=3 hand=3", 2, 20),
        ("max-pip=4 hand=4 opener-sides=2 double-sides=1", 2, 20),
        ("max-pip=4 hand=3", 2, 20),
        ("max-pip=4 hand=3", 3, 8),
        ("max-pip=3 hand=2", 3, 20),
        ("max-pip=3 hand=2", 4, 20),
        ("max-pip=4 hand=2", 4, 2),
        ("block max-pip=4 hand=5", 2, 10),
        ("partners max-pip=3 hand=2", 4, 10),
        ("draw max-pip=3 hand=2", 2, 30),
        ("draw max-pip=3 hand=2", 3, 10),
        ("draw max-pip=3 hand=2 draw=one", 2, 30),
        ("draw max-pip=4 hand=3 draw=one reserve=2", 2, 10),
        ("draw max-pip=3 hand=2 draw=one", 3, 10),
        ("draw max-pip=4 hand=3 reserve=3", 2, 10),
        ("fives max-pip=3 hand=3", 2, 10),
        ("jamaican max-pip=3 hand=3", 3, 10),
        ("cuban max-pip=3 hand=2", 4, 5),
        ("draw max-pip=3 hand=2 first-lead=heaviest-hand", 3, 6),
        ("block max-pip=4 hand=4 first-lead=sporting", 2, 6),
        ("jamaican max-pip=3 hand=3 first-lead=sporting", 3, 6),
    ] {
        for (opponent, style) in [
            (Opponent::Unread, Style::Random),
            (Opponent::Random, Style::Random),
            (Opponent::Greedy, Style::Greedy),
        ] {
            for game in (0..seeds).flat_map(|seed| stages(rules(text, players), style, seed).split_off(1)) {
                let view = game.view(0);
                let (truth, belief) = (Enumeration::of(&game, opponent), belief(view, opponent, MAX_WORLDS));
                let gap = gap(view, |seat, tile| truth.chance(seat, tile), belief.chances());
                assert!(
                    gap < if belief.is_complete { 1e-4 } else { 0.02 },
                    "{gap} {text} {:?}",
                    truth.events
                );
                with_several_cohorts += usize::from(view.evidence.cohorts.len() >= players as usize);
            }
        }
    }
    assert!(with_several_cohorts > 200, "{with_several_cohorts}");
}

#[test]
fn a_sample_agrees_with_the_complete_list() {
    let view = record("hand 5-5 5-2 3-2 4-0 1-1; 1 5-5; 2 draw 2; 2 5-4; 1 4-0; 2 0-6; 1 5-2; 2 6-3").view;
    let (all, some) = (belief(&view, Opponent::Learn, MAX_WORLDS), belief(&view, Opponent::Learn, 8000));
    assert!(all.is_complete && !some.is_complete, "{}", all.worlds.len());
    assert!(gap(&view, all.chances(), some.chances()) < 0.03);
}

#[test]
fn the_chain_for_huge_sets_agrees_with_counting() {
    for (text, players, stage) in [("house", 2, 7), ("house", 3, 10), ("house", 4, 12), ("partners", 4, 18)] {
        let game =
            stages(rules(text, players), Style::Greedy, 3).into_iter().take(stage).next_back().unwrap();
        let view = game.view(0);
        let mut source = Sampler::new(view, &OpponentModel::new(Opponent::Unread), 1, 1);
        (source.census, source.size) = (None, 5120);
        let worlds: Vec<_> = (0..source.size)
            .step_by(filter::WORLDS_PER_RUN)
            .flat_map(|first| filter::run(&source, first).worlds)
            .collect();
        let stirred = |seat: Seat, tile| {
            worlds.iter().filter(|world| world.hands[seat].contains(tile)).count() as f64 / 5120.0
        };
        let counted = belief(view, Opponent::Unread, MAX_WORLDS);
        assert!(gap(view, stirred, counted.chances()) < 0.04, "{text} {players}");
    }
}

#[test]
fn every_double_six_history_is_counted() {
    for (players, seed) in (2..=4).flat_map(|players| (0..100).map(move |seed| (players, seed))) {
        for game in stages(rules("opener-sides=2 double-sides=1", players), Style::Random, seed) {
            assert!(Census::take(&Puzzle::new(game.view(0))).is_some_and(|census| census.solutions() > 0));
        }
    }
}

#[test]
fn huge_sets_give_deals_that_keep_to_the_history() {
    let stages = stages(rules("max-pip=12 hand=12 opener-sides=2 double-sides=1", 4), Style::Random, 1);
    let view = stages[stages.len() * 2 / 3].view(0);
    assert!(Census::take(&Puzzle::new(view)).is_none());
    for world in belief(view, Opponent::Learn, 200).worlds {
        for seat in view.others() {
            assert_eq!(world.hands[seat].len(), view.board.held(seat));
            assert!((world.hands[seat] & view.board.lacks(seat)).is_empty());
        }
    }
}

#[test]
fn a_seat_that_stops_drawing_holds_one_tile_that_fits() {
    let view = record("hand 5-5 5-2 3-2 4-0 1-1; 1 5-5; 2 draw 2").view;
    let worlds = belief(&view, Opponent::Learn, 500).worlds;
    assert!(worlds.iter().all(|world| (world.hands[1] & view.board.fitting()).len() == 1));
}

#[test]
fn habits_are_learnt_and_unlearnt() {
    let mut reading = OpponentModel::new(Opponent::Learn);
    for (style, name) in
        [(Style::Greedy, "greedy"), (Style::Heuristic, "heuristic"), (Style::Skilled, "skilled")]
    {
        let games =
            (0..12).filter_map(|seed| stages(rules("house", 2), style, seed).pop()).collect::<Vec<_>>();
        games.iter().for_each(|game| reading.learn(game.view(0)));
        assert_eq!(reading.profiles(games[0].view(0))[1].likeliest().0.name, name);
    }
}

#[test]
fn a_player_who_searches_is_learnt_to_be_an_expert() {
    let player = Player::new(Policy::Solver, 300, Opponent::Expert);
    let is_learnt = |&sitting: &u64| {
        let mut reading = OpponentModel::new(Opponent::Learn);
        (16 * sitting..16 * (sitting + 1)).any(|seed| {
            let mut rng = Rng::new(seed, 0);
            let mut game = Game::deal(rules("block", 2), Lead::Seat(0), &[0; 4], &mut rng);
            while let Some(seat) = game.turn() {
                game.play(player.choose(game.view(seat), None, &mut rng));
            }
            reading.learn(game.view(0));
            reading.profiles(game.view(0))[1].is_expert()
        })
    };
    // One sitting in five has enough surprising moves to pass for a careless player's.
    let learnt = (0..20).filter(is_learnt).count();
    assert!(learnt > 10, "{learnt}");
}

#[test]
fn a_partner_is_learnt_whatever_the_opponents_are_said_to_be() {
    let mut reading = OpponentModel::new(Opponent::Random);
    let games: Vec<_> =
        (0..6).filter_map(|seed| stages(rules("partners", 4), Style::Greedy, seed).pop()).collect();
    games.iter().for_each(|game| reading.learn(game.view(0)));
    let habits = reading.profiles(games[0].view(0)).map(|profile| profile.likeliest().0.name);
    assert_eq!(habits[1..], ["random", "greedy", "random"]);
}

#[test]
fn annealing_agrees_with_the_complete_list_where_weights_thin_out() {
    let mut thin = 0;
    for (seed, stage) in (0..6).flat_map(|seed| [(seed, 12), (seed, 13), (seed, 14)]) {
        let game = stages(rules("partners", 4), Style::Greedy, seed).swap_remove(stage);
        let (view, all) = (game.view(0), belief(game.view(0), Opponent::Greedy, MAX_WORLDS));
        let is_thin =
            kish_size(all.worlds.iter().map(|world| world.weight)) < THIN / 2.0 * all.worlds.len() as f64;
        if all.is_complete && is_thin && all.worlds.len() > 4096 {
            let some = belief(view, Opponent::Greedy, 4096);
            let gap = gap(view, all.chances(), some.chances());
            assert!(gap < 2.0 / some.effective_size.sqrt() && gap < 0.15, "{gap} {}", some.effective_size);
            thin += 1;
        }
    }
    assert!(thin >= 2, "{thin}");
}

#[test]
fn reading_seat_by_seat_agrees_with_the_complete_list_and_beats_plain_weights() {
    let (mut compared, mut gain) = (0, 0.0);
    for (text, players) in [("cuban max-pip=5 hand=4", 4), ("partners", 4), ("draw max-pip=5 hand=4", 3)] {
        for game in (0..4).flat_map(|seed| stages(rules(text, players), Style::Skilled, seed).split_off(6)) {
            let view = game.view(0);
            let deals = Census::take(&Puzzle::new(view)).map_or(0, |census| census.solutions());
            if (4100..40_000).contains(&deals) {
                let [all, some] = [MAX_WORLDS, 4096].map(|size| belief(view, Opponent::Expert, size));
                let gap = gap(view, all.chances(), some.chances());
                assert!(gap < 2.0 / some.effective_size.sqrt(), "{text}: {gap} {}", some.effective_size);
                let plain = kish_size(all.worlds.iter().map(|world| world.weight)) / deals as f64;
                (compared, gain) = (compared + 1, gain + some.effective_size / 4096.0 / plain);
            }
        }
    }
    assert!(compared >= 12 && gain > 1.05 * f64::from(compared), "{gain} {compared}");
}
