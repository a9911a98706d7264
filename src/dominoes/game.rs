//! The referee of a real hand, who sees every tile and tells each seat only its share.

use super::board::Move;
use super::chance::Dice;
use super::rules::{Rules, Seat};
use super::table::{Lead, Outcome, Pile, Table};
use super::view::{Event, View};

#[derive(Clone)]
pub(crate) struct Game {
    table: Table,
    pile: Pile,
    views: Vec<View>,
    events: Vec<(Seat, Event)>,
}

impl Game {
    pub(crate) fn deal(rules: Rules, lead: Lead, dice: &mut Dice) -> Self {
        let (table, pile) = Table::deal(rules, lead, dice);
        Self::new(table, pile, lead)
    }

    pub(crate) fn new(table: Table, pile: Pile, lead: Lead) -> Self {
        let rules = table.board.rules;
        let view = |seat| View::new(rules, lead, seat, table.hands[seat]);
        let views = (0..rules.players()).map(view).collect();
        Self { table, pile, views, events: Vec::new() }
    }

    pub(crate) fn view(&self, seat: Seat) -> &View {
        &self.views[seat]
    }

    /// What has happened, as `observer` saw it.
    pub(crate) fn events(&self, observer: Seat) -> impl Iterator<Item = (Seat, Event)> {
        self.events.iter().map(move |&(seat, event)| (seat, as_seen(event, seat == observer)))
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    /// The seat that must now play a tile, unless the hand is over.
    pub(crate) fn turn(&self) -> Option<Seat> {
        (!self.table.board.is_over()).then_some(self.table.board.turn)
    }

    /// Makes one of the mover's moves, then the draws and passes that the rules force.
    pub(crate) fn play(&mut self, play: Move) {
        self.announce(self.table.board.turn, Event::Play(play));
        self.table.play(play);
        while let Some(seat) = self.turn() {
            if !self.table.playable().is_empty() {
                return;
            } else if self.table.board.boneyard > 0 {
                let tile = self.table.draw(&self.pile);
                self.announce(seat, Event::Draw(tile));
            } else {
                self.table.board.pass();
                self.announce(seat, Event::Pass);
            }
        }
        let hands = self.table.hands.into_iter().enumerate();
        for (seat, hand) in hands.filter(|(_, hand)| !hand.is_empty()) {
            self.announce(seat, Event::Show(hand));
        }
    }

    fn announce(&mut self, seat: Seat, event: Event) {
        for view in &mut self.views {
            let seen = as_seen(event, seat == view.seat);
            view.observe(seat, seen).expect("the referee keeps to the rules");
        }
        self.events.push((seat, event));
    }
}

fn as_seen(event: Event, is_own: bool) -> Event {
    match event {
        Event::Draw(_) if !is_own => Event::DrawUnseen(1),
        _ => event,
    }
}
