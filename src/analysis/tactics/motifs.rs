//! Tactical motifs. A pattern on the board counts only if the line goes on to use it.

use super::Step;
use super::material::{balance, exchange, value};
use crate::chess::{Bitboard, Position, Role, Square, attacks};

/// A piece or a pawn on its square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Man {
    pub(crate) role: Role,
    pub(crate) square: Square,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Motif {
    /// Which step of the tactic brings it about.
    pub(crate) step: usize,
    pub(crate) pattern: Pattern,
}

/// The men are named as they stand after that step, and a hanging one as it stood before.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pattern {
    Hanging(Man),
    Fork(Man, Man),
    Skewer { front: Man, behind: Man },
    Discovered { attacker: Man, target: Man },
    Trapped(Man),
    Pin { pinned: Man, behind: Man, is_new: bool },
}

impl Pattern {
    pub(super) fn theme(&self) -> &'static str {
        match self {
            Self::Hanging(_) => "hangingPiece",
            Self::Fork(..) => "fork",
            Self::Skewer { .. } => "skewer",
            Self::Discovered { .. } => "discoveredAttack",
            Self::Trapped(_) => "trappedPiece",
            Self::Pin { .. } => "pin",
        }
    }
}

/// The first instance of each motif in a tactic.
pub(super) fn find(steps: &[Step], baseline: &Position, mates: bool) -> Vec<Motif> {
    let first = |detect: fn(&[Step]) -> Option<Pattern>| {
        (0..steps.len()).step_by(2).find_map(|step| Some(Motif { step, pattern: detect(&steps[step..])? }))
    };
    let pin = if mates { paralysing_pin } else { pin };
    let hanging = hanging(&steps[0], baseline).map(|pattern| Motif { step: 0, pattern });
    [fork, skewer, discovered, trapped, pin].into_iter().filter_map(first).chain(hanging).collect()
}

/// Whether the king is mated along its first rank, shut in by its own men.
pub(super) fn is_back_rank(mate: &Position) -> bool {
    let (side, king) = (mate.turn(), mate.king(mate.turn()));
    let home = Bitboard::rank(side.back_rank());
    let exits = attacks::king(king) & !home;
    home.contains(king) && (mate.checkers() & home).any() && (exits & !mate.side(side)).is_empty()
}

/// A piece is there for the taking: undefended, or worth more than what takes it.
fn hanging(step: &Step, baseline: &Position) -> Option<Pattern> {
    let (before, attacker) = (&step.before, step.before.turn());
    let victim =
        man(before, step.played.to()).filter(|man| step.played.is_capture() && man.role != Role::Pawn)?;
    let is_cheap = value(before.mover(step.played).role()) < value(victim.role);
    let gain = exchange(before, step.played) + balance(before, attacker) - balance(baseline, attacker);
    (gain > 1 && (is_cheap || !is_defended(&step.after, victim.square, step)))
        .then_some(Pattern::Hanging(victim))
}

/// One man attacks two that cannot ignore it, and takes one of them, unless the queen gives itself up.
fn fork(steps: &[Step]) -> Option<Pattern> {
    let (step, after) = (&steps[0], &steps[0].after);
    let forker = man(after, step.played.to()).filter(|man| man.role != Role::King)?;
    let is_threatened = |target: &Man| {
        let is_loose =
            !is_defended(after, target.square, step) && !reach(after, *target).contains(forker.square);
        target.role != Role::Pawn && (value(target.role) > value(forker.role) || is_loose)
    };
    let mut targets: Vec<_> = defenders_in(after, reach(after, forker)).filter(is_threatened).collect();
    targets.sort_by_key(|target| -value(target.role));
    let gives_itself_up = |target: &Man| {
        matches!(steps, [_, reply, capture, ..] if reply.played.from() == target.square && reply.takes_back(step) && capture.takes_back(reply))
            && target.role == Role::Queen
    };
    let prey = *targets
        .iter()
        .find(|target| falls_to(steps, forker.square, target.square) || gives_itself_up(target))?;
    let other = *targets.iter().find(|&&target| target != prey)?;
    Some(if value(other.role) >= value(prey.role) {
        Pattern::Fork(other, prey)
    } else {
        Pattern::Fork(prey, other)
    })
}

/// The greater man steps out of the line of attack, and the one behind it is taken.
fn skewer(steps: &[Step]) -> Option<Pattern> {
    let [step, flight, capture, ..] = steps else { return None };
    let (front, behind) = (man(&step.after, flight.played.from())?, man(&step.after, capture.played.to())?);
    let is_skewer = capture.played.is_capture()
        && !capture.takes_back(flight)
        && capture.played.from() == step.played.to()
        && attacks::between(capture.played.from(), behind.square) & step.after.occupied()
            == front.square.bit()
        && value(front.role) > value(behind.role);
    is_skewer.then_some(Pattern::Skewer { front, behind })
}

/// The move opens the line of another piece, which gives check or goes on to capture.
fn discovered(steps: &[Step]) -> Option<Pattern> {
    let (step, after) = (&steps[0], &steps[0].after);
    let unmoved = after.side(step.before.turn()) & step.before.side(step.before.turn());
    men(after, unmoved).find_map(|attacker| {
        let uncovered = reach(after, attacker) & !reach(&step.before, attacker);
        let is_used = |target: &Man| {
            target.role == Role::King
                || target.role != Role::Pawn && falls_to(steps, attacker.square, target.square)
        };
        Some(Pattern::Discovered { attacker, target: defenders_in(after, uncovered).find(is_used)? })
    })
}

/// A piece is attacked, loses material wherever it goes, and is taken.
fn trapped(steps: &[Step]) -> Option<Pattern> {
    let [step, reply, capture, ..] = steps else { return None };
    let after = &step.after;
    let square = if capture.takes_back(reply) { reply.played.from() } else { capture.played.to() };
    let piece = man(after, square).filter(|man| man.role != Role::Pawn && capture.played.is_capture())?;
    if after.in_check() || after.pinned().contains(square) {
        return None;
    }
    let mut passed = *after;
    passed.pass();
    let is_attacked =
        passed.legal_moves().iter().any(|&take| take.to() == square && exchange(&passed, take) > 0);
    let can_flee =
        after.legal_moves().iter().any(|&flight| flight.from() == square && exchange(after, flight) >= 0);
    (is_attacked && !can_flee).then_some(Pattern::Trapped(piece))
}

fn pin(steps: &[Step]) -> Option<Pattern> {
    winning_pin(steps).or_else(|| paralysing_pin(steps))
}

/// A man that shields its king or queen is lost for that: it is taken, or the queen is.
fn winning_pin(steps: &[Step]) -> Option<Pattern> {
    let [step, reply, capture, ..] = steps else { return None };
    let is_lost = |&[pinner, pinned, behind]: &[Man; 3]| {
        let pressed = reach(&step.after, man(&step.after, step.played.to()).unwrap_or(pinner));
        let gives_itself_up = reply.played.from() == pinned.square && capture.takes_back(reply);
        let falls =
            capture.played.is_capture() && [pinned.square, behind.square].contains(&capture.played.to());
        let is_broken = reply.played.from() == behind.square && pinner.square != step.played.to();
        pinned.role != Role::Pawn
            && pressed.contains(pinned.square)
            && !is_broken
            && (falls || gives_itself_up)
    };
    pins(&step.after).find(is_lost).map(|men| pin_pattern(step, men))
}

/// A man could take the one that has moved, or block its check, were it not pinned to its king.
fn paralysing_pin(steps: &[Step]) -> Option<Pattern> {
    let (step, after) = (&steps[0], &steps[0].after);
    let moved = man(after, step.played.to())?;
    let is_paralysed = |&[pinner, pinned, behind]: &[Man; 3]| {
        let can_block = pinned.role != Role::Pawn && after.checkers().contains(moved.square);
        let blocks = if can_block { attacks::between(moved.square, behind.square) } else { Bitboard::EMPTY };
        behind.role == Role::King
            && pinner != moved
            && (reach(after, pinned) & (blocks | moved.square.bit())).any()
    };
    let is_taken_anyway = steps.get(1).is_some_and(|reply| reply.takes_back(step));
    pins(after).find(is_paralysed).filter(|_| !is_taken_anyway).map(|men| pin_pattern(step, men))
}

fn pin_pattern(step: &Step, [pinner, pinned, behind]: [Man; 3]) -> Pattern {
    Pattern::Pin { pinned, behind, is_new: pinner.square == step.played.to() }
}

/// The pinner, the pinned man and the king or queen behind it, for each pin against the mover.
fn pins(position: &Position) -> impl Iterator<Item = [Man; 3]> {
    let pins_by = move |pinner: Man| {
        defenders_in(position, reach(position, pinner)).filter_map(move |pinned| {
            let without = position.occupied() ^ pinned.square.bit();
            let x_ray =
                attacks::of(!position.turn(), pinner.role, pinner.square, without) & !reach(position, pinner);
            let behind = defenders_in(position, x_ray).next()?;
            let is_queen_at_stake =
                behind.role == Role::Queen && pinner.role != Role::Queen && pinned.role != Role::King;
            (behind.role == Role::King || is_queen_at_stake).then_some([pinner, pinned, behind])
        })
    };
    men(position, position.side(!position.turn())).flat_map(pins_by)
}

/// Whether, after the first step, the man on `hunter` takes the one on `prey` before either moves.
fn falls_to(steps: &[Step], hunter: Square, prey: Square) -> bool {
    let involves =
        |step: &&Step| [step.played.from(), step.played.to()].iter().any(|at| [hunter, prey].contains(at));
    let first = steps[1..].iter().find(involves);
    first.is_some_and(|step| step.played.from() == hunter && step.played.to() == prey)
}

/// Whether the side that must answer `step` guards a square.
fn is_defended(position: &Position, square: Square, step: &Step) -> bool {
    let without_attacker = position.occupied() & !step.played.to().bit();
    (position.attackers(square, without_attacker) & position.side(!step.before.turn())).any()
}

fn man(position: &Position, square: Square) -> Option<Man> {
    position.piece_at(square).map(|piece| Man { role: piece.role(), square })
}

fn men(position: &Position, squares: Bitboard) -> impl Iterator<Item = Man> {
    squares.into_iter().filter_map(|square| man(position, square))
}

/// The men of the side to move among `squares`.
fn defenders_in(position: &Position, squares: Bitboard) -> impl Iterator<Item = Man> {
    men(position, squares & position.side(position.turn()))
}

/// The squares that a man attacks.
fn reach(position: &Position, man: Man) -> Bitboard {
    let attacks =
        |piece: crate::chess::Piece| attacks::of(piece.color(), man.role, man.square, position.occupied());
    position.piece_at(man.square).map_or(Bitboard::EMPTY, attacks)
}
