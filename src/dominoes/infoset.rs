//! An information set: one hand as one seat has seen it. This is all that a policy is ever given.

use super::board::{Board, Move, Moves};
use super::foul::Foul;
use super::lead::Lead;
use super::outcome::Outcome;
use super::position::Hands;
use super::rules::{MAX_PLAYERS, Rules, Seat};
use super::tile::{Tile, TileSet};

/// Something that a seat does.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) enum Event {
    Play(Move),
    /// We draw this tile.
    Draw(Tile),
    /// Another seat draws so many tiles.
    DrawUnseen(u32),
    Pass,
    /// The tiles left when the hand ended.
    Show(TileSet),
}

/// Tiles that entered another seat's hand together, unseen: at the deal, or in one turn's draws.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cohort {
    pub(crate) seat: Seat,
    /// How many there were on arrival.
    pub(crate) size: u8,
    /// What those still held can be.
    pub(crate) possible: TileSet,
}

/// A set of cohorts, one bit each. A new one takes two draws, so 64 are never reached.
pub(crate) type Cohorts = u64;

/// A tile played by another seat.
#[derive(Clone, Debug)]
pub(crate) struct SeenPlay {
    /// The board just before.
    pub(crate) board: Board,
    pub(crate) play: Move,
    /// The cohorts that the seat had received by then.
    pub(crate) received: Cohorts,
    /// Those that the tile can have come from: none if it had just been drawn.
    pub(crate) sources: Cohorts,
}

#[derive(Clone, Debug)]
pub(crate) struct InfoSet {
    pub(crate) seat: Seat,
    pub(crate) dealt: TileSet,
    pub(crate) hand: TileSet,
    pub(crate) board: Board,
    pub(crate) lead: Lead,
    /// Every tile on the table, in order, and who put it there.
    pub(crate) layout: Vec<(Seat, Move)>,
    pub(crate) cohorts: Vec<Cohort>,
    pub(crate) seen_plays: Vec<SeenPlay>,
    /// The tiles drawn so far in another seat's unfinished turn.
    pub(crate) drawing: u8,
    pub(crate) shown: Hands,
}

impl InfoSet {
    pub(crate) fn new(rules: Rules, lead: Lead, seat: Seat, hand: TileSet) -> Self {
        let others = (0..rules.players()).filter(|&other| other != seat);
        let dealt = |seat| Cohort { seat, size: rules.hand, possible: rules.tiles() };
        let leader = if let Lead::Seat(leader) = lead { leader } else { seat };
        Self {
            seat,
            dealt: hand,
            hand,
            board: Board::new(rules, leader),
            lead,
            layout: Vec::new(),
            cohorts: others.map(dealt).collect(),
            seen_plays: Vec::new(),
            drawing: 0,
            shown: [TileSet::EMPTY; MAX_PLAYERS],
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.board.rules
    }

    /// The tiles in other hands and in the boneyard.
    pub(crate) fn unseen(&self) -> TileSet {
        self.board.unplayed - self.hand
    }

    pub(crate) fn others(&self) -> impl Iterator<Item = Seat> {
        (0..self.rules().players()).filter(|&seat| seat != self.seat)
    }

    /// Before the first tile, we take the lead to be ours unless we know that it is not.
    pub(crate) fn is_our_turn(&self) -> bool {
        let may_move =
            !self.board.is_bare() || self.lead != Lead::HighestDouble || self.may_hold_highest_double();
        self.board.turn == self.seat && may_move && !self.board.is_over()
    }

    /// Whether we have a double, and the higher ones could all have stayed out of the deal.
    fn may_hold_highest_double(&self) -> bool {
        let undealt = self.rules().tiles().len() - self.rules().players() * usize::from(self.rules().hand);
        let ours = self.hand.doubles().heaviest();
        ours.is_some_and(|ours| self.unseen().doubles().above(ours).len() <= undealt)
    }

    /// The tiles that we could play if it were our turn.
    pub(crate) fn playable(&self) -> TileSet {
        if self.board.is_bare() && self.lead == Lead::HighestDouble {
            return self.hand.doubles().heaviest().into_iter().collect();
        }
        self.hand & self.board.fitting()
    }

    pub(crate) fn moves(&self) -> Moves {
        self.board.moves(self.playable())
    }

    /// The cohorts of `seat` in which `tile` can be.
    fn cohorts_for(&self, seat: Seat, tile: Tile) -> Cohorts {
        self.cohorts_where(|cohort| cohort.seat == seat && cohort.possible.contains(tile))
    }

    fn cohorts_where(&self, wanted: impl Fn(&Cohort) -> bool) -> Cohorts {
        let cohorts = self.cohorts.iter().enumerate();
        cohorts.map(|(index, cohort)| Cohorts::from(wanted(cohort)) << index).sum()
    }

    /// The result, if the hand is over and everybody's tiles are known.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let mut hands = self.shown;
        hands[self.seat] = self.hand;
        let unknown = |seat: &Seat| hands[*seat].len() != self.board.held(*seat);
        let rest = self.board.unplayed - hands.into_iter().collect::<TileSet>();
        match self.others().filter(unknown).collect::<Vec<_>>()[..] {
            _ if !self.board.is_over() => return None,
            [] => {}
            [seat] if rest.len() == self.board.held(seat) => hands[seat] = rest,
            _ => return None,
        }
        Some(Outcome::of(self.rules(), &hands, self.board.seat_out()))
    }

    /// Who opens the hand after this one.
    pub(crate) fn next_lead(&self) -> Option<Lead> {
        let ((opener, _), (closer, _)) = self.layout.first().zip(self.layout.last())?;
        Some(Lead::next(self.rules(), *opener, *closer, self.outcome()?))
    }

    /// Takes in an event, or says why it cannot have happened and stays as it was.
    pub(crate) fn observe(&mut self, seat: Seat, event: Event) -> Result<(), Foul> {
        let anyone_may_open = self.board.is_bare() && !matches!(self.lead, Lead::Seat(_));
        let turn = self.board.turn;
        match event {
            Event::Show(tiles) => self.show(seat, tiles),
            _ if self.board.is_over() => Err(Foul::HandOver),
            _ if seat != turn && !anyone_may_open => Err(Foul::OutOfTurn { seat, turn }),
            Event::Play(play) => self.play(seat, play),
            _ if self.board.is_bare() => Err(Foul::NotOpened),
            Event::Draw(tile) => self.draw(1, tile.into()),
            Event::DrawUnseen(count) => self.draw(count, TileSet::EMPTY),
            Event::Pass => self.pass(),
        }
    }

    /// Ends a hand that is said to be over, where the passes that blocked it went unrecorded.
    pub(crate) fn conclude(&mut self) -> Result<(), Foul> {
        while !self.board.is_over() {
            self.observe(self.board.turn, Event::Pass).or(Err(Foul::HandNotOver))?;
        }
        Ok(())
    }

    fn play(&mut self, seat: Seat, play: Move) -> Result<(), Foul> {
        let tile = play.tile;
        if seat != self.seat || !self.board.unplayed.contains(tile) {
            self.check_unseen(tile)?;
        } else if !self.hand.contains(tile) {
            return Err(Foul::NotInOurHand(tile));
        }
        let play = self.placing(play)?;
        let sources = if self.drawing > 0 { 0 } else { self.cohorts_for(seat, tile) };
        if seat != self.seat && self.drawing == 0 && sources == 0 {
            return Err(Foul::RuledOut(seat, tile));
        }
        if self.board.is_bare() && self.lead == Lead::HighestDouble {
            self.open_with_double(tile)?;
        }
        self.board.turn = seat;
        if seat != self.seat {
            self.keep_drawn(self.drawing.saturating_sub(1));
            let received = self.cohorts_where(|cohort| cohort.seat == seat);
            self.seen_plays.push(SeenPlay { board: self.board, play, received, sources });
        }
        self.hand -= tile;
        self.board.play(play);
        self.layout.push((seat, play));
        Ok(())
    }

    /// Checks the end that a move names, or fills it in.
    pub(crate) fn placing(&self, Move { tile, end }: Move) -> Result<Move, Foul> {
        match (end, &self.board.moves(tile.into())[..]) {
            (Some(end), _) if tile.numbers() >> end & 1 == 0 => Err(Foul::NoSuchHalf(tile, end)),
            (_, []) => Err(Foul::NoFit(tile)),
            (None, &[higher, lower]) => Err(Foul::TwoEnds(higher, lower)),
            (Some(end), _) if !self.board.is_bare() => match self.board.ends.count(end) {
                0 => Err(Foul::NoSuchEnd(end)),
                _ => Ok(Move { tile, end: Some(end) }),
            },
            (_, &[only, ..]) => Ok(only),
        }
    }

    fn open_with_double(&mut self, opener: Tile) -> Result<(), Foul> {
        let higher = self.board.unplayed.doubles().above(opener);
        if !opener.is_double() {
            return Err(Foul::OpenerNoDouble(opener));
        } else if let Some(ours) = (self.hand & higher).heaviest() {
            return Err(Foul::HigherDouble(ours));
        }
        self.rule_out_doubles_above(opener);
        Ok(())
    }

    pub(crate) fn rule_out_doubles_above(&mut self, opener: Tile) {
        let higher = self.board.unplayed.doubles().above(opener);
        self.cohorts.iter_mut().for_each(|cohort| cohort.possible -= higher);
    }

    fn draw(&mut self, count: u32, seen: TileSet) -> Result<(), Foul> {
        if count > self.board.boneyard.into() {
            return Err(Foul::BoneyardShort(self.board.boneyard));
        }
        seen.into_iter().try_for_each(|tile| self.check_unseen(tile))?;
        self.cannot_play()?;
        self.hand |= seen;
        self.drawing += count as u8 - seen.len() as u8;
        self.board.draw(count as u8);
        Ok(())
    }

    fn pass(&mut self) -> Result<(), Foul> {
        if self.board.boneyard > 0 {
            return Err(Foul::MustDraw(self.board.boneyard));
        }
        self.cannot_play()?;
        self.keep_drawn(self.drawing);
        self.board.pass();
        Ok(())
    }

    /// Learns that the seat to move holds nothing that fits.
    fn cannot_play(&mut self) -> Result<(), Foul> {
        let (seat, fitting) = (self.board.turn, self.board.fitting());
        if let Some(tile) = self.playable().heaviest().filter(|_| seat == self.seat) {
            return Err(Foul::MustPlay(tile));
        }
        let theirs = self.cohorts.iter_mut().filter(|cohort| cohort.seat == seat);
        theirs.for_each(|cohort| cohort.possible -= fitting);
        Ok(())
    }

    /// Ends a turn's draws, of which `size` did not fit.
    fn keep_drawn(&mut self, size: u8) {
        if size > 0 {
            let possible = self.board.unplayed - self.board.fitting();
            self.cohorts.push(Cohort { seat: self.board.turn, size, possible });
        }
        self.drawing = 0;
    }

    fn show(&mut self, seat: Seat, tiles: TileSet) -> Result<(), Foul> {
        let known = if seat == self.seat { self.hand } else { self.shown[seat] };
        let (held, shown) = (self.board.held(seat), tiles.len());
        if !self.board.is_over() {
            return Err(Foul::HandNotOver);
        } else if shown != held {
            return Err(Foul::WrongCount { seat, held, shown });
        } else if !known.is_empty() {
            return if tiles == known { Ok(()) } else { Err(Foul::OtherTiles(seat, known)) };
        }
        for tile in tiles {
            self.check_unseen(tile)?;
            if self.cohorts_for(seat, tile) == 0 {
                return Err(Foul::RuledOut(seat, tile));
            }
        }
        self.shown[seat] = tiles;
        Ok(())
    }

    fn check_unseen(&self, tile: Tile) -> Result<(), Foul> {
        if !self.board.unplayed.contains(tile) {
            Err(Foul::AlreadyPlayed(tile))
        } else if self.hand.contains(tile) {
            Err(Foul::InOurHand(tile))
        } else if self.shown.iter().any(|shown| shown.contains(tile)) {
            Err(Foul::AlreadyShown(tile))
        } else {
            Ok(())
        }
    }
}
