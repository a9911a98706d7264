//! The open-hand solver: minimax with every tile known, by null-window alpha-beta searches over a
//! transposition table. With more than two sides it takes all the others to be against us.

use arrayvec::ArrayVec;

use super::budget::Effort;
use crate::dominoes::game::{
    Board, MAX_PLAYERS, MAX_TILES, Move, Outcome, Players, Points, Position, Side, Tile, TileSet, fast,
    key_of,
};

/// Twice our net points, and one more or less for winning or losing the hand.
type Value = i32;

/// Moves, each after its merit, whose low byte is the move's place in the plain list.
type Ordered = ArrayVec<(i32, Move), { 4 * MAX_TILES }>;

/// More than any hand can score.
const MATCH: Value = 1 << 20;
const INFINITE: Value = 4 * MATCH;
/// The largest table is 64 MiB.
const MAX_TABLE_BITS: usize = 22;
/// With fewer tiles than this in the hands, a search costs less than a cache miss.
const TILES_TO_STORE: usize = 8;

/// What is known of a position's value. The key's low byte is the place of its best move.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Entry {
    key: u64,
    lower: Value,
    upper: Value,
}

/// Players who make the moves of a line of best play, in its order.
pub(super) struct Line(std::vec::IntoIter<Move>);

impl Players for Line {
    fn choose(&mut self, _: &Board, _: TileSet, _: TileSet) -> Move {
        self.0.next().expect("a line runs to the end of the hand")
    }
}

pub(super) struct Minimax<'a> {
    side: Side,
    table: Vec<Entry>,
    /// The tiles to be drawn, in their order.
    boneyard: Vec<Tile>,
    /// Keeps the entries of different boneyards apart.
    salt: u64,
    pub(super) effort: Effort<'a>,
}

impl<'a> Minimax<'a> {
    /// A solver for `side`, with a table to suit the hands of `board`.
    pub(super) fn new(board: &Board, side: Side, effort: Effort<'a>) -> Self {
        let tiles = (0..board.rules.players()).map(|seat| board.held(seat)).sum::<usize>()
            + usize::from(board.boneyard);
        let bits =
            tiles.saturating_sub(5).min(effort.left().max(1).ilog2() as usize).clamp(6, MAX_TABLE_BITS);
        Self { side, table: bytemuck::zeroed_vec(1 << bits), boneyard: Vec::new(), salt: 0, effort }
    }

    pub(super) fn set_boneyard(&mut self, boneyard: &[Tile]) {
        self.boneyard = boneyard.to_vec();
        self.salt += u64::from(!boneyard.is_empty());
    }

    /// The moves that follow `play` if everybody is at their best, or `None` if effort runs out.
    pub(super) fn line(&mut self, mut position: Position, play: Move) -> Option<Line> {
        position.play(play);
        let (value, mut line) = (self.value(&position)?, Vec::new());
        while let Some(playable) = position.advance(&self.boneyard, |_, _| ()) {
            let (start, is_ours) = (position, self.is_ours(&position));
            for play in start.board.moves(playable) {
                position = start;
                position.play(play);
                let keeps_value = match is_ours {
                    true => self.search(position, value)? >= value,
                    false => self.search(position, value + 1)? <= value,
                };
                if keeps_value {
                    line.push(play);
                    break;
                }
            }
        }
        Some(Line(line.into_iter()))
    }

    /// The net points after `play`, to the nearest whole one.
    pub(super) fn points(&mut self, mut position: Position, play: Move) -> Option<i32> {
        position.play(play);
        Some(self.value(&position)? / 2)
    }

    /// Closes in on the value from 0, with steps that grow until it is bracketed.
    fn value(&mut self, position: &Position) -> Option<Value> {
        let (mut lower, mut upper, mut step) = (-INFINITE, INFINITE, 8);
        while lower < upper {
            let bound = match (lower == -INFINITE, upper == INFINITE) {
                (true, true) => 1,
                (true, false) => upper - step + 1,
                (false, true) => lower + step,
                (false, false) => (lower + upper + 1).div_euclid(2),
            };
            let found = self.search(*position, bound)?;
            *(if found >= bound { &mut lower } else { &mut upper }) = found;
            step = (2 * step).min(MATCH);
        }
        Some(lower)
    }

    /// A lower bound on the value if that is at least `bound`, and otherwise an upper bound.
    fn search(&mut self, position: Position, bound: Value) -> Option<Value> {
        fast(
            #[inline(always)]
            || self.visit(position, bound),
        )
    }

    #[inline(always)]
    fn visit(&mut self, mut position: Position, bound: Value) -> Option<Value> {
        self.effort.spend(1)?;
        let Some(playable) = position.advance(&self.boneyard, |_, _| ()) else {
            return Some(self.score(&position));
        };
        let held = position.hands[0] | position.hands[1] | position.hands[2] | position.hands[3];
        let (lower, upper) = self.limits(&position, held);
        let mut entry = Entry { key: 0, lower, upper };
        let (key, mut hint) = (self.key(&position), None);
        let slot = (held.len() >= TILES_TO_STORE).then_some(key as usize & (self.table.len() - 1));
        if let Some(stored) =
            slot.filter(|_| (lower + 1..=upper).contains(&bound)).map(|slot| self.table[slot])
            && stored.key >> 8 == key >> 8
        {
            (entry, hint) = (stored, Some(stored.key as u8));
        }
        if entry.lower >= bound {
            return Some(entry.lower);
        } else if entry.upper < bound {
            return Some(entry.upper);
        }
        let is_ours = self.is_ours(&position);
        let (mut best, mut best_place) = (if is_ours { -INFINITE } else { INFINITE }, 0);
        let mut moves = Ordered::new();
        order(&position, playable, hint, &mut moves);
        for &(order, play) in &moves {
            let mut after = position;
            after.play(play);
            let value = self.search(after, bound)?;
            if if is_ours { value > best } else { value < best } {
                (best, best_place) = (value, order as u8);
            }
            if (best >= bound) == is_ours {
                break;
            }
        }
        if let Some(slot) = slot {
            *(if best >= bound { &mut entry.lower } else { &mut entry.upper }) = best;
            self.table[slot] = Entry { key: key & !0xFF | u64::from(best_place), ..entry };
        }
        Some(best)
    }

    #[inline(always)]
    fn is_ours(&self, position: &Position) -> bool {
        position.board.rules.side_of(position.board.turn) == self.side
    }

    /// No side can win more than the pips that are left, unless tiles are drawn or score in play.
    #[inline(always)]
    fn limits(&self, Position { board, hands }: &Position, held: TileSet) -> (Value, Value) {
        let rules = &board.rules;
        let is_worth_more = board.carry.stake() > 1 || rules.early_bonus > 0;
        if board.boneyard > 0
            || is_worth_more
            || rules.scores_in_play()
            || rules.sides() > 2
            || rules.round_to > 1
        {
            return (-INFINITE, INFINITE);
        }
        let ours = hands[self.side % 2] | hands[self.side % 2 + 2];
        let (loss, gain) = match rules.points {
            Points::Difference | Points::Opponents => (ours.pips(), (held - ours).pips()),
            Points::All => (held.pips(), held.pips()),
            Points::One => (1, 1),
        };
        (-2 * loss as Value - 1, 2 * gain as Value + 1)
    }

    #[inline(always)]
    fn score(&self, Position { board, hands }: &Position) -> Value {
        let (outcome, rules) = (Outcome::of(board, hands), &board.rules);
        let sign = outcome.winner.map_or(0, |winner| if winner == self.side { 1 } else { -1 });
        let points = outcome.net_points(self.side, rules) * (rules.sides() - 1) as f64;
        2 * (points + 0.5_f64.copysign(points)) as Value + sign * if board.is_won() { MATCH } else { 1 }
    }

    /// A hash of all that bears on the rest of the hand.
    #[inline(always)]
    fn key(&self, Position { board, hands }: &Position) -> u64 {
        let all_passed = board.rules.all_pass > 0 && board.closer() == board.turn;
        let scored = (0..MAX_PLAYERS).fold(0, |all, side| all << 16 | u64::from(board.scored(side)));
        let seats = board.turn | usize::from(all_passed) << 2 | board.opener() << 3;
        key_of((self.salt, hands[0], hands[1], hands[2], hands[3], board.ends, scored, seats))
    }
}

/// Lists the moves, likeliest best first: those that keep us free and leave the next seat the fewest
/// replies.
#[inline(always)]
fn order(position: &Position, playable: TileSet, hint: Option<u8>, moves: &mut Ordered) {
    let board = &position.board;
    let next = position.hands[board.rules.seat_after(board.turn) % MAX_PLAYERS];
    let ours = position.hand()
        | if board.rules.has_partners() {
            position.hands[(board.turn ^ 2) % MAX_PLAYERS]
        } else {
            TileSet::EMPTY
        };
    board.for_each_move(
        playable,
        #[inline(always)]
        |play| {
            let fitting = TileSet::showing(board.ends.after(play, &board.rules).open());
            let (replies, place) = ((next & fitting).len() as i32, moves.len() as u8);
            let merit = 4 * ((ours - play.tile) & fitting).len() as i32 - 8 * replies
                + 12 * i32::from(replies == 0)
                + 8 * i32::from(play.tile.is_double())
                + i32::from(play.tile.pips()) / 2
                + 4096 * i32::from(hint == Some(place));
            moves.push((merit << 8 | i32::from(place), play));
            let mut at = moves.len() - 1;
            while at > 0 && moves[at - 1].0 < moves[at].0 {
                moves.swap(at - 1, at);
                at -= 1;
            }
        },
    );
}
