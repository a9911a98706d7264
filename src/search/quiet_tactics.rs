//! What a quiet move does at a glance: it checks, attacks a man, saves its own or hangs it.
//! History is slow to learn these, since they change from one position to the next.

use super::mate_role::MateRole;
use super::node::Node;
use super::tunables as tune;
use crate::chess::{Bitboard, Move, Position, Role, attacks};

/// Where a man of one role may go, and to what effect.
#[derive(Clone, Copy)]
struct Targets {
    /// A cheaper man would take it there, or any would for nothing.
    losing: Bitboard,
    checking: Bitboard,
    /// It would be safe, and attack a man that is worth more or undefended.
    attacking: Bitboard,
}

pub(super) struct QuietTactics {
    by_role: [Targets; 6],
    /// Our men that a cheaper one attacks.
    threatened: Bitboard,
    /// Our other men that are attacked and undefended.
    hanging: Bitboard,
}

impl QuietTactics {
    #[inline(always)]
    pub(super) fn new(node: &Node) -> Self {
        let (position, us) = (node.position, node.position.turn());
        let (once, twice) = our_attacks(position);
        let (checking, attacking) =
            (checking_squares(position), attacking_squares(position, !node.threats() & !once));
        let mut by_role =
            [Targets { losing: Bitboard::EMPTY, checking: Bitboard::EMPTY, attacking: Bitboard::EMPTY }; 6];
        let mut threatened = Bitboard::EMPTY;
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            let (by_cheaper, checking) = (node.threats_by_role[role.index()], checking[role.index()]);
            // A piece attacks the square that it goes to, so its defender is the second attacker.
            let defended = if role == Role::Pawn { once } else { twice };
            let mut losing = by_cheaper | node.threats() & !defended;
            // A check that loses the piece comes as early as any in a mate hunt.
            if node.mate_role == MateRole::Attacker {
                losing &= !checking;
            }
            by_role[role.index()] =
                Targets { losing, checking, attacking: attacking[role.index()] & !losing };
            threatened |= position.pieces(us, role) & by_cheaper;
        }
        let men = position.side(us) & !position.role(Role::King);
        Self { by_role, threatened, hanging: men & node.threats() & !once & !threatened }
    }

    /// In the units of the histories.
    #[inline(always)]
    pub(super) fn merit(&self, role: Role, played: Move) -> i32 {
        let (targets, from, to) = (&self.by_role[role.index()], played.from(), played.to());
        i32::from(targets.checking.contains(to)) * tune::check_order_bonus()
            + i32::from(targets.attacking.contains(to)) * tune::attack_order_bonus()
            - i32::from(targets.losing.contains(to)) * tune::losing_order_malus()
            + i32::from(self.threatened.contains(from))
                * (tune::escape_order_bonus() + role.see_value() * tune::escape_order_weight())
            + i32::from(self.hanging.contains(from)) * tune::rescue_order_bonus()
    }

    /// What the opponent's threats take from every move. One that answers them wins it back.
    #[inline(always)]
    pub(super) fn danger(&self, position: &Position) -> i32 {
        i32::from(self.threatened.any()) * tune::threatened_order_malus()
            + i32::from((self.hanging & !position.role(Role::Pawn)).any()) * tune::hanging_order_malus()
    }
}

/// The squares that the side to move attacks at least once, and at least twice.
#[inline(always)]
fn our_attacks(position: &Position) -> (Bitboard, Bitboard) {
    let (us, occupied) = (position.turn(), position.occupied());
    let by_pawns = attacks::pawns(us, position.pieces(us, Role::Pawn));
    let (mut once, mut twice) = (by_pawns, Bitboard::EMPTY);
    let mut add = |attacked| (once, twice) = (once | attacked, twice | once & attacked);
    add(attacks::king(position.king(us)));
    for from in position.pieces(us, Role::Knight) {
        add(attacks::knight(from));
    }
    for from in position.diagonal_sliders() & position.side(us) {
        add(attacks::bishop(from, occupied));
    }
    for from in position.straight_sliders() & position.side(us) {
        add(attacks::rook(from, occupied));
    }
    (once, twice)
}

/// For each role, where it would give check.
#[inline(always)]
fn checking_squares(position: &Position) -> [Bitboard; 6] {
    let (them, occupied) = (!position.turn(), position.occupied());
    let king = position.king(them);
    let (bishop, rook) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    [attacks::pawn(them, king), attacks::knight(king), bishop, rook, bishop | rook, Bitboard::EMPTY]
}

/// For each role, where it would attack a man that is worth more, or that stands on an `unguarded` square.
#[inline(always)]
fn attacking_squares(position: &Position, unguarded: Bitboard) -> [Bitboard; 6] {
    let (them, occupied) = (!position.turn(), position.occupied());
    let men = position.side(them) & !position.role(Role::King);
    let (loose, queens) = (men & unguarded, men & position.role(Role::Queen));
    let [mut knight, mut bishop, mut rook, mut queen] = [Bitboard::EMPTY; 4];
    for target in loose | men & position.straight_sliders() {
        let (diagonal, straight) = (attacks::bishop(target, occupied), attacks::rook(target, occupied));
        let when =
            |victims: Bitboard, squares| if victims.contains(target) { squares } else { Bitboard::EMPTY };
        knight |= attacks::knight(target);
        bishop |= diagonal;
        rook |= when(loose | queens, straight);
        queen |= when(loose, diagonal | straight);
    }
    let pawn = attacks::pawns(them, loose | men & !position.role(Role::Pawn));
    [pawn, knight, bishop, rook, queen, Bitboard::EMPTY]
}
