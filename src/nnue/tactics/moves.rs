//! The moves that each side has at hand, whether or not it is to move.
//!
//! An input's number is a sum of digits, each times its place value. Each pair sums some of them.

use super::reach::Reach;
use super::setwise::{by_pair, either_pair, knight_moves, pieces};
use crate::chess::{Bitboard, Color, Position, Role};
use crate::sys::quartet::Quartet;

/// By the best check of a knight, a bishop, a rook and a queen, and the flights that the king has.
/// A check is missing, unsafe or safe, and a queen's may also be safe and touch the king.
const CHECKS: u64 = 3 * 3 * 3 * 4 * 3;
const CHECK_PLACES: [u64; 4] = [108, 36, 12, 3];
/// By whether each of those attacks the king's neighbours, and how many of them only the king defends.
const SIEGES: u64 = 2 * 2 * 2 * 2 * 4;
const SIEGE_PLACES: [u64; 4] = [32, 16, 8, 4];
/// By whether a knight can attack or fork, whether a bishop and a rook can attack a queen, and her flights.
const RAIDS: u64 = 3 * 2 * 2 * 5;
const RAID_PLACES: [u64; 3] = [20, 10, 5];
/// By the number of pieces of one kind, and their safe squares.
const MOBILITIES: u64 = 3 * 16;
const FIRST_MOBILITY: u64 = CHECKS + SIEGES + RAIDS;
/// For each side.
pub(super) const INPUTS: usize = (FIRST_MOBILITY + 4 * MOBILITIES) as usize;

/// Calls `found` with each side's inputs. The other side's follow the mover's.
#[inline(always)]
pub(super) fn for_each<Q: Quartet>(position: &Position, reach: &Reach<Q>, mut found: impl FnMut(usize)) {
    let (checks, sieges, raids) = (checks(position, reach), sieges(reach), raids(position, reach));
    let checks_and_sieges =
        checks.joined(sieges) + sieges.joined(checks).crossed() + by_pair(checks, [0, CHECKS]);
    let raids = raids + raids.crossed() + raids.splat(CHECKS + SIEGES);
    let [knights_and_rooks, bishops] = mobilities(position, reach);
    let sides = raids.of([0, INPUTS as u64, 0, INPUTS as u64]);
    for (inputs, count) in [(checks_and_sieges, 4), (raids, 2), (knights_and_rooks, 4), (bishops, 4)] {
        for &input in &(inputs + sides).words()[..count] {
            found(input as usize);
        }
    }
}

#[inline(always)]
fn checks<Q: Quartet>(position: &Position, reach: &Reach<Q>) -> Q {
    let (men, attacked, zone) = (reach.men, reach.all().swapped(), reach.king.swapped());
    // Neither a king nor a queen can take a defended man.
    let safe = !attacked | reach.twice & !(reach.twice | reach.up_to(Role::Rook)).swapped();
    let by_knights = reach.knights & knight_moves(pieces(position, men.swapped(), Role::King)).once;
    let by_knights_and_queens = by_knights.joined(reach.queens & either_pair(reach.checking_lines)) & !men;
    let by_rooks_and_bishops = reach.rooks_and_bishops & reach.checking_lines & !men;
    let [knight, bishop, rook, queen] = CHECK_PLACES;
    let (outer, inner) = (by_pair(men, [knight, queen]), by_pair(men, [rook, bishop]));
    outer.when(by_knights_and_queens)
        + outer.when(by_knights_and_queens & safe)
        + by_pair(men, [0, queen]).when(by_knights_and_queens & safe & zone)
        + inner.when(by_rooks_and_bishops)
        + inner.when(by_rooks_and_bishops & safe)
        + (zone & !men.swapped() & !reach.all()).count(2).joined(men.splat(0))
}

#[inline(always)]
fn sieges<Q: Quartet>(reach: &Reach<Q>) -> Q {
    let (men, zone, [knight, bishop, rook, queen]) = (reach.men, reach.king.swapped(), SIEGE_PLACES);
    by_pair(men, [knight, queen]).when(reach.knights.joined(reach.queens) & zone)
        + by_pair(men, [rook, bishop]).when(reach.rooks_and_bishops & zone)
        + (zone & reach.all() & !reach.twice.swapped()).count(3).joined(men.splat(0))
}

#[inline(always)]
fn raids<Q: Quartet>(position: &Position, reach: &Reach<Q>) -> Q {
    let (men, enemies, attacked) = (reach.men, reach.men.swapped(), reach.all().swapped());
    let prized = men.splat((position.straight_sliders() | position.role(Role::King)).0);
    let knight_squares = knight_moves(enemies & prized | pieces(position, enemies, Role::Bishop) & !attacked);
    let safe = !men & (!attacked | reach.twice & !(reach.twice | reach.up_to(Role::Pawn)).swapped());
    let is_lost_on = reach.up_to(Role::Rook) | reach.all() & !reach.twice.swapped();
    let flights = reach.queens.swapped() & !enemies & !is_lost_on;
    let [knight, bishop, rook] = RAID_PLACES;
    men.splat(knight).when(reach.knights & safe & knight_squares.once.joined(knight_squares.twice))
        + by_pair(men, [rook, bishop]).when(reach.rooks_and_bishops & safe & reach.queens_by_line.swapped())
        + flights.count(3).joined(men.splat(1).when(pieces(position, enemies, Role::Queen)))
}

/// Of knights and rooks, and of the bishops of each shade.
#[inline(always)]
fn mobilities<Q: Quartet>(position: &Position, reach: &Reach<Q>) -> [Q; 2] {
    let men = reach.men;
    let free = !men & (!reach.all().swapped() | reach.twice) & !reach.up_to(Role::Pawn).swapped();
    let [ours, theirs] = [corner_shade(position, position.turn()), corner_shade(position, !position.turn())];
    let (shades, crossed) = (men.of([ours, theirs, !ours, !theirs]), reach.rooks_and_bishops.crossed());
    let knights_and_rooks = mobility(
        pieces(position, men, Role::Knight).joined(pieces(position, men, Role::Rook)),
        reach.knights.joined(crossed & !reach.up_to(Role::Bishop).swapped()) & free,
        [0, 3],
    );
    let by_bishops = crossed.joined(reach.rooks_and_bishops);
    [
        knights_and_rooks,
        mobility(pieces(position, men, Role::Bishop) & shades, by_bishops & shades & free, [1, 2]),
    ]
}

#[inline(always)]
fn mobility<Q: Quartet>(pieces: Q, squares: Q, kinds: [u64; 2]) -> Q {
    let (sixteen, all_but_one) = (pieces.splat(16), pieces & (pieces - pieces.splat(1)));
    let firsts = [FIRST_MOBILITY + kinds[0] * MOBILITIES, FIRST_MOBILITY + kinds[1] * MOBILITIES];
    by_pair(pieces, firsts) + sixteen.when(pieces) + sixteen.when(all_but_one) + squares.count(15)
}

/// The shade of the corner on a king's own wing and side, which a mirrored board keeps.
#[inline(always)]
fn corner_shade(position: &Position, color: Color) -> u64 {
    let is_light = (position.king(color).file() > 3) != (color == Color::Black);
    Bitboard::DARK_SQUARES.0 ^ u64::from(is_light).wrapping_neg()
}
