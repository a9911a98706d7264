//! What the network sees of a move. Each feature is a small whole number, and sets one input.
//!
//! Numbers are described by their part in the move, never by name, and seats by their distance
//! from the mover. So what is learnt of fours holds for fives, and for any size of set.

use crate::dominoes::game::{BlockWinner, Board, Ends, MAX_TILES, Move, Numbers, Seat, Tile, TileSet};

const SHARED_INPUTS: usize = 244;
const NUMBER_INPUTS: usize = 173;
const MOVE_INPUTS: usize = 3 * NUMBER_INPUTS + 593;
pub(super) const INPUTS: usize = SHARED_INPUTS + MOVE_INPUTS;

/// `CHOOSE[n][k]` ways to pick `k` tiles of `n`.
static CHOOSE: [[f32; MAX_TILES + 1]; MAX_TILES + 1] = {
    let mut choose = [[0.0; MAX_TILES + 1]; MAX_TILES + 1];
    let mut n = 0;
    while n <= MAX_TILES {
        choose[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    choose
};

/// What is told of each input that is set.
pub(super) trait Inputs {
    fn set(&mut self, input: usize);
}

/// Gives each feature the next free inputs. Once inlined, its offsets are constants.
struct Encoder<'a, I> {
    next: usize,
    inputs: &'a mut I,
}

impl<I: Inputs> Encoder<'_, I> {
    /// One input for each combination of `(value, number of values)`. Larger values are capped.
    #[inline(always)]
    fn put<const N: usize>(&mut self, parts: [(usize, usize); N]) {
        let (mut index, mut size) = (0, 1);
        for (value, values) in parts {
            (index, size) = (index * values + value.min(values - 1), size * values);
        }
        self.inputs.set(self.next + index);
        self.next += size;
    }

    #[inline(always)]
    fn skip(&mut self, inputs: usize) {
        self.next += inputs;
    }
}

#[inline(always)]
fn flag(condition: bool) -> (usize, usize) {
    (condition.into(), 2)
}

/// A rough picture of another hand: so many tiles, any of those it has not been seen to lack.
#[derive(Clone, Copy, Default)]
struct Rival {
    seat: Seat,
    possible: TileSet,
    held: usize,
    chance_of_each_hand: f32,
}

/// The table as the seat to move sees it.
pub(super) struct Perspective<'a> {
    board: &'a Board,
    hand: TileSet,
    unseen: TileSet,
    /// The numbers on at least one of our tiles, on two, and on three.
    suits: [Numbers; 3],
    pips: i32,
    /// The pips that the shortest opposing hand can be expected to hold.
    rival_pips: i32,
    /// The other seats, in their order of play.
    rivals: [Rival; 3],
}

impl<'a> Perspective<'a> {
    #[inline(always)]
    pub(super) fn new(board: &'a Board, hand: TileSet) -> Self {
        let (mut suits, mut pips, unseen) = ([0; 3], 0, board.unplayed - hand);
        for tile in hand {
            let numbers = tile.numbers();
            suits = [suits[0] | numbers, suits[1] | suits[0] & numbers, suits[2] | suits[1] & numbers];
            pips += i32::from(tile.pips());
        }
        let (mut rivals, mut seat, mut shortest) = ([Rival::default(); 3], board.turn, MAX_TILES);
        for rival in &mut rivals[..board.rules.players() - 1] {
            seat = board.rules.seat_after(seat);
            let (possible, held) = (unseen - board.lacks(seat), board.held(seat));
            *rival = Rival {
                seat,
                possible,
                held,
                chance_of_each_hand: 1.0 / CHOOSE[possible.len()][held].max(1.0),
            };
            if board.rules.side_of(seat) != board.rules.side_of(board.turn) {
                shortest = shortest.min(held);
            }
        }
        let rival_pips = (unseen.pips() * shortest as u32 / unseen.len().max(1) as u32) as i32;
        Self { board, hand, unseen, suits, pips, rival_pips, rivals }
    }

    /// The inputs that are the same for every move: the hands' lengths, the score and the rules.
    #[inline(always)]
    pub(super) fn shared_inputs(&self, inputs: &mut impl Inputs) {
        let (board, rules, mut inputs) = (self.board, &self.board.rules, Encoder { next: 0, inputs });
        let held = self.rivals.map(|rival| rival.held);
        inputs.put([(self.hand.len() - 1, 10), (held[0].saturating_sub(1), 8)]);
        inputs.put([(held[1], 8), (held[2], 8)]);
        inputs.put([(usize::from(board.boneyard).div_ceil(2), 10), flag(rules.has_spinners())]);
        inputs.put([
            (rules.points as usize, 4),
            flag(rules.block_winner != BlockWinner::Side),
            flag(rules.all_pass > 0),
        ]);
        inputs.put([(self.unseen.pips() as usize * 2 / self.unseen.len().max(1), 24)]);
        let distance =
            board.opener() + if board.opener() < board.turn { rules.players() } else { 0 } - board.turn;
        inputs.put([(distance, 4), flag(board.is_bare()), flag(board.closer() == board.turn)]);
        let (scores, side, mut needs) = (board.scores(), rules.side_of(board.turn), [u32::MAX; 2]);
        for other in 0..rules.sides() {
            let need = &mut needs[usize::from(other != side)];
            *need = rules.target.saturating_sub(scores[other] + board.scored(other)).min(*need);
        }
        let stage =
            |need: u32| if rules.love { 3 } else { [10, 25, 50].iter().filter(|&&far| need > far).count() };
        inputs.put([(stage(needs[0]), 4), (stage(needs[1]), 4)]);
        inputs.put([(rules.players(), 8)]);
        debug_assert_eq!(inputs.next, SHARED_INPUTS);
    }

    /// The inputs for the state of things after `play`.
    #[inline(always)]
    pub(super) fn move_inputs(&self, play: Move, inputs: &mut impl Inputs) {
        let (board, mut inputs) = (self.board, Encoder { next: SHARED_INPUTS, inputs });
        let (ends, hand) = (board.ends.after(play, &board.rules), self.hand - play.tile);
        let (exposed, covered) = (play.exposed(), play.tile.pips() - play.exposed());
        let other = (ends.open() & !(1 << exposed)).checked_ilog2().map_or(exposed, |number| number as u8);
        self.number_inputs(covered, hand, ends, &mut inputs);
        self.number_inputs(exposed, hand, ends, &mut inputs);
        self.number_inputs(other, hand, ends, &mut inputs);

        let fitting = TileSet::showing(ends.open());
        let (our_fits, unseen_fits) = ((hand & fitting).len(), (self.unseen & fitting).len());
        let bridge = self.place_of(Tile::new(exposed, other), hand);
        inputs.put([(play.tile.pips().into(), 19)]);
        inputs.put([flag(play.tile.is_double()), flag(exposed == other), flag(covered == other), bridge]);
        inputs.put([(our_fits, 6), (unseen_fits, 16)]);
        for (index, rival) in self.rivals.iter().enumerate() {
            if index + 1 < board.rules.players() {
                let stuck = CHOOSE[(rival.possible - fitting).len()][rival.held] * rival.chance_of_each_hand;
                inputs.put([((stuck.sqrt() * 11.01) as u8 as usize, 12), (rival.held.saturating_sub(1), 3)]);
            } else {
                inputs.skip(36);
            }
        }
        self.hand_inputs(play, hand, ends, &mut inputs);
        let lead = self.rival_pips - (self.pips - i32::from(play.tile.pips()));
        inputs.put([(((lead + 24).max(0) / 3) as usize, 16), ((our_fits + unseen_fits).div_ceil(2), 4)]);
        let draws = (2.0 * (self.unseen.len() + 1) as f32 / (unseen_fits + 1) as f32) as u8;
        inputs.put([(ends.open().count_ones() as usize - 1, 6), (draws.min(2 * board.boneyard).into(), 12)]);
        if board.rules.count > 0 {
            self.count_inputs(play, hand, ends, &mut inputs);
        } else {
            inputs.skip(74);
        }
        debug_assert_eq!(inputs.next, INPUTS);
    }

    /// Whether a tile is played, ours or unseen.
    #[inline(always)]
    fn place_of(&self, tile: Tile, hand: TileSet) -> (usize, usize) {
        (usize::from(hand.contains(tile)) + 2 * usize::from(self.unseen.contains(tile)), 3)
    }

    /// Where the tiles of one number are, and what each seat has done with it.
    #[inline(always)]
    fn number_inputs(&self, number: u8, hand: TileSet, ends: Ends, inputs: &mut Encoder<impl Inputs>) {
        let (board, suit) = (self.board, TileSet::showing(1 << number));
        inputs.put([((hand & suit).len(), 5), ((self.unseen & suit).len(), 10)]);
        inputs.put([(number.into(), 13), self.place_of(Tile::new(number, number), hand)]);
        inputs.put([(board.history.habit(board.turn, number) / 2, 9), (ends.count(number).into(), 3)]);
        for (index, rival) in self.rivals.iter().enumerate() {
            if index + 1 < board.rules.players() {
                let habit = board.history.habit(rival.seat, number);
                inputs.put([(if board.lacks_number(rival.seat, number) { 18 } else { habit }, 19)]);
            } else {
                inputs.skip(19);
            }
        }
    }

    /// How well the tiles that we keep go with the ends, and with each other.
    #[inline(always)]
    fn hand_inputs(&self, play: Move, hand: TileSet, ends: Ends, inputs: &mut Encoder<impl Inputs>) {
        let [once, twice, thrice] = self.suits;
        let (ours, linked) = (once & !play.tile.numbers() | twice, twice & !play.tile.numbers() | thrice);
        let our_ends = ours & ends.open();
        // One tile cannot close two ends.
        let is_safe =
            (our_ends.count_ones() > 1) | (our_ends != 0) & (ends.count(our_ends.trailing_zeros() as u8) > 1);
        inputs.put([(ours.count_ones() as usize, 8), (our_ends.count_ones() as usize, 4), flag(is_safe)]);
        let stranded = hand - TileSet::showing(linked | ends.open());
        inputs.put([(linked.count_ones() as usize, 4), (stranded.len(), 3), (hand.doubles().len(), 3)]);
        inputs.put([((self.unseen & TileSet::showing(ours & !ends.open())).len(), 20)]);
        inputs.put([(hand.heaviest().map_or(0, |tile| tile.pips().into()), 16)]);
    }

    /// What the move scores, and what it leaves for the unseen tiles and for ours to score.
    #[inline(always)]
    fn count_inputs(&self, play: Move, hand: TileSet, ends: Ends, inputs: &mut Encoder<impl Inputs>) {
        let (mut after, count) = (*self.board, usize::from(self.board.rules.count));
        after.ends = ends;
        inputs.put([(self.board.points_for(play, ends, false) as usize / count, 8)]);
        inputs.put([(ends.total() as usize, 32)]);
        for (tiles, values) in [(self.rivals[0].possible, 20), (hand, 14)] {
            let mut points = 0;
            after.for_each_move(
                tiles & after.fitting(),
                #[inline(always)]
                |reply| {
                    let total = ends.after(reply, &after.rules).total();
                    points += if total.is_multiple_of(count as u32) { total as usize } else { 0 };
                },
            );
            inputs.put([(points / count, values)]);
        }
    }
}
