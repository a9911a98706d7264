//! The positional purposes of a move, read off the board and the line that follows it.

use super::Phrases;
use crate::analysis::positional::{CENTRE, Side, Theme, steps_from_centre};
use crate::analysis::tactics::{Man, Step, man, men, new_threats, reach};
use crate::chess::{Bitboard, Position, Role, Square, attacks};
use crate::words::message;

/// How many more squares make a line open, or a piece more active.
const MORE_SCOPE: usize = 3;
/// A diagonal is long if a piece sees this many of its squares.
const LONG_DIAGONAL: usize = 5;
/// A plan must show within this many plies of the line.
const PLAN_PLIES: usize = 5;

/// A move, with its side before and after it.
struct Deed<'a> {
    steps: &'a [Step],
    before: Side<'a>,
    after: Side<'a>,
    from: Square,
    /// The man that has moved.
    mover: Man,
    phrases: Phrases,
}

/// Each purpose with its clause, the most particular first.
pub(super) fn all(steps: &[Step], phrases: Phrases) -> Vec<(Theme, String)> {
    let Step { before, played, after } = &steps[0];
    if played.is_castle() {
        return vec![(Theme::KingShelter, message!(phrases.0, "move-castles"))];
    }
    let [before_it, after_it] = [before, after].map(|position| Side::new(position, before.turn()));
    let mover = Man { role: before.mover(*played).role(), square: played.to() };
    let deed = Deed { steps, before: before_it, after: after_it, from: played.from(), mover, phrases };
    let purposes = [
        (
            Theme::Undermining,
            deed.undermines().or_else(|| deed.prises_at_the_king()).or_else(|| deed.prepares_a_lever()),
        ),
        (Theme::SeventhRank, deed.goes_for_the_seventh()),
        (Theme::PassedPawn, deed.pushes_a_passed_pawn()),
        (Theme::CentralPawns, deed.plays_in_the_centre()),
        (Theme::Development, deed.develops()),
        (Theme::KnightPlacement, deed.improves_a_knight()),
        (Theme::KingActivity, deed.activates_the_king()),
        (Theme::BishopPair, deed.takes_the_bishop_pair()),
        (Theme::OpenLine, deed.takes_a_line().or_else(|| deed.opens_a_line())),
        (Theme::KingAttack, deed.joins_the_attack()),
        (Theme::Space, deed.gains_space()),
        (Theme::Pressure, deed.presses_a_pawn()),
    ];
    let found: Vec<_> = purposes.into_iter().filter_map(|(theme, clause)| Some((theme, clause?))).collect();
    // Most of those give a piece more squares as well.
    if found.is_empty() {
        Vec::from_iter(deed.gains_scope().map(|clause| (Theme::PieceActivity, clause)))
    } else {
        found
    }
}

impl Deed<'_> {
    fn step(&self) -> &Step {
        &self.steps[0]
    }

    fn is(&self, role: Role) -> bool {
        self.mover.role == role && self.step().played.promotion().is_none()
    }

    /// A piece that is traded at once has gone nowhere.
    fn stays(&self) -> bool {
        !self.steps.get(1).is_some_and(|reply| reply.takes_back(self.step()))
    }

    fn origin(&self) -> Man {
        Man { square: self.from, ..self.mover }
    }

    /// Where the line soon takes the same man next, without a capture.
    fn next_stop(&self) -> Option<Square> {
        let next = self
            .steps
            .iter()
            .take(PLAN_PLIES)
            .skip(1)
            .find(|step| [step.played.from(), step.played.to()].contains(&self.mover.square))?;
        (next.played.from() == self.mover.square && !next.played.is_capture()).then(|| next.played.to())
    }

    fn say(&self, id: &str, square: Square) -> String {
        message!(self.phrases.0, id, role = self.mover.role, square, file = square.file_letter())
    }

    fn say_of(&self, id: &str, man: Man) -> String {
        message!(self.phrases.0, id, man = self.phrases.man(man))
    }

    /// A pawn attacks, or takes, an enemy pawn that guards another man.
    fn undermines(&self) -> Option<String> {
        let Step { before, played, after } = self.step();
        let (id, board, targets) = match played.is_capture() {
            true => ("move-undermines-by-taking", before, played.to().bit()),
            false => ("move-undermines", after, reach(after, self.mover)),
        };
        let (guard, ward) = self.guard_among(board, targets)?;
        Some(message!(self.phrases.0, id, guard = self.phrases.man(guard), ward = self.phrases.man(ward)))
    }

    /// If a pawn has moved, an enemy pawn on `targets` and the least man that it guards.
    fn guard_among(&self, board: &Position, targets: Bitboard) -> Option<(Man, Man)> {
        let them = self.step().after.turn();
        let pawns = men(board, targets & board.pieces(them, Role::Pawn)).filter(|_| self.is(Role::Pawn));
        let wards = pawns.flat_map(|guard| {
            men(board, reach(board, guard) & board.side(them)).map(move |ward| (guard, ward))
        });
        wards.filter(|(_, ward)| ward.role != Role::King).min_by_key(|(_, ward)| ward.role.index())
    }

    /// A pawn attacks one of those in front of a king that still needs them.
    fn prises_at_the_king(&self) -> Option<String> {
        let (after, enemy) = (&self.step().after, self.after.enemy());
        let king = enemy.own(Role::King).first();
        let shelters = |pawn: &Man| {
            pawn.square.file().abs_diff(king.file()) <= 1
                && pawn.square.distance(king) <= 2
                && enemy.rank(pawn.square) > enemy.rank(king)
        };
        let pawn = men(after, reach(after, self.mover) & enemy.own(Role::Pawn)).find(shelters)?;
        (self.is(Role::Pawn) && !enemy.king_can_roam()).then(|| self.say_of("move-undermines-shelter", pawn))
    }

    /// The line soon pushes the same pawn on, to where it would undermine.
    fn prepares_a_lever(&self) -> Option<String> {
        let (Step { before, after, .. }, square) = (self.step(), self.next_stop()?);
        let (_, ward) = self.guard_among(after, attacks::pawn(before.turn(), square))?;
        Some(message!(self.phrases.0, "move-prepares-lever", square, ward = self.phrases.man(ward)))
    }

    fn goes_for_the_seventh(&self) -> Option<String> {
        let is_seventh = |square| self.after.rank(square) == 6;
        if !(self.is(Role::Rook) || self.is(Role::Queen)) || is_seventh(self.from) {
            return None;
        }
        if is_seventh(self.mover.square) {
            return (self.stays() || !self.step().played.is_capture())
                .then(|| self.say("move-seventh", self.mover.square));
        }
        let next = self.next_stop().filter(|&next| is_seventh(next) && self.is(Role::Rook))?;
        Some(self.say("move-heads-for-seventh", next))
    }

    fn pushes_a_passed_pawn(&self) -> Option<String> {
        let id = if self.before.is_passed(self.from) { "move-pushes-passer" } else { "move-makes-passer" };
        (self.is(Role::Pawn) && self.stays() && self.after.is_passed(self.mover.square))
            .then(|| self.say(id, self.mover.square))
    }

    /// A d- or e-pawn advances, or another comes to bear on the centre.
    fn plays_in_the_centre(&self) -> Option<String> {
        let square = self.mover.square;
        if !self.is(Role::Pawn) || self.step().played.is_capture() {
            return None;
        }
        if matches!(square.file(), 3 | 4) {
            return Some(self.say("move-central-pawn", square));
        }
        let central = (reach(&self.step().after, self.mover) & CENTRE).into_iter().next()?;
        Some(self.say("move-bears-on-centre", central))
    }

    fn develops(&self) -> Option<String> {
        (self.before.undeveloped().contains(self.from) && self.stays())
            .then(|| self.say("move-develops", self.mover.square))
    }

    fn improves_a_knight(&self) -> Option<String> {
        let square = self.mover.square;
        if !self.is(Role::Knight)
            || self.step().played.is_capture()
            || self.before.undeveloped().contains(self.from)
        {
            return None;
        }
        let is_better = |to: Square| {
            steps_from_centre(to) <= 1
                && (steps_from_centre(to), self.after.rank(self.from))
                    < (steps_from_centre(self.from), self.after.rank(to))
        };
        let hops = attacks::knight(square) & !self.step().before.occupied() & !attacks::knight(self.from);
        if self.after.is_outpost(square) {
            Some(self.say("move-outpost", square))
        } else if let Some(outpost) = hops.into_iter().find(|&hop| self.after.is_outpost(hop) && self.stays())
        {
            Some(self.say("move-heads-for-outpost", outpost))
        } else if is_better(square) {
            Some(self.say("move-centralises", square))
        } else {
            self.next_stop().filter(|&next| is_better(next)).map(|next| self.say("move-reroutes", next))
        }
    }

    fn activates_the_king(&self) -> Option<String> {
        let (square, enemy) = (self.mover.square, self.after.enemy());
        if !self.is(Role::King) || !self.after.king_can_roam() && enemy.own(Role::Queen).any() {
            return None;
        }
        if steps_from_centre(square) < steps_from_centre(self.from) {
            return Some(self.say("move-king-to-centre", square));
        }
        if self.after.rank(square) > self.after.rank(self.from) {
            return Some(self.say("move-king-forward", square));
        }
        let is_onward = |&next: &Square| {
            steps_from_centre(next) < steps_from_centre(self.from)
                || self.after.rank(next) > self.after.rank(self.from)
        };
        if let Some(next) = self.next_stop().filter(is_onward) {
            return Some(self.say("move-king-heads-for", next));
        }
        let nearer =
            enemy.own(Role::Pawn).into_iter().filter(|pawn| pawn.distance(square) < pawn.distance(self.from));
        Some(self.say("move-king-to-pawn", nearer.min_by_key(|pawn| pawn.distance(square))?))
    }

    fn takes_the_bishop_pair(&self) -> Option<String> {
        let breaks_it = self.before.enemy().has_bishop_pair() && !self.after.enemy().has_bishop_pair();
        (breaks_it && self.is(Role::Knight)).then(|| message!(self.phrases.0, "move-breaks-pair"))
    }

    /// A rook or the queen comes to an open file, or a bishop to a long diagonal.
    fn takes_a_line(&self) -> Option<String> {
        let square = self.mover.square;
        if self.step().played.is_capture() {
            return None;
        }
        if self.is(Role::Bishop) {
            let across = reach(&self.step().after, self.mover) & !attacks::line(self.from, square);
            let (first, last) = (across.into_iter().next()?, across.into_iter().last()?);
            return (across.len() >= LONG_DIAGONAL)
                .then(|| message!(self.phrases.0, "move-diagonal", first, last));
        }
        let id = match (self.mover.role, self.after.openness(square)) {
            (Role::Rook | Role::Queen, 2) => "move-open-file",
            (Role::Rook, 1) => "move-half-open-file",
            _ => return None,
        };
        (square.file() != self.from.file()).then(|| self.say(id, square))
    }

    /// A pawn gets out of the way of a piece.
    fn opens_a_line(&self) -> Option<String> {
        let gain =
            |&piece: &Man| self.after.scope(piece).len().saturating_sub(self.before.scope(piece).len());
        let freed = self.before.pieces().filter(|_| self.is(Role::Pawn)).max_by_key(gain)?;
        (gain(&freed) >= MORE_SCOPE).then(|| self.say_of("move-opens-line", freed))
    }

    fn joins_the_attack(&self) -> Option<String> {
        let (before, after) = (self.before.king_attackers(), self.after.king_attackers());
        let king = man(&self.step().after, self.after.enemy().own(Role::King).first())?;
        (self.stays()
            && after.has_several()
            && after.contains(self.mover.square)
            && !before.contains(self.from))
        .then(|| self.say_of("move-joins-attack", king))
    }

    fn gains_space(&self) -> Option<String> {
        let square = self.mover.square;
        let is_advance =
            self.is(Role::Pawn) && !self.step().played.is_capture() && self.after.rank(square) >= 3;
        (is_advance && !matches!(square.file(), 3 | 4))
            .then(|| message!(self.phrases.0, "move-space", queenside = square.file() < 3))
    }

    /// It comes to attack a pawn that no pawn guards.
    fn presses_a_pawn(&self) -> Option<String> {
        let (Step { before, after, .. }, enemy) = (self.step(), self.after.enemy());
        let weak = enemy.own(Role::Pawn) & !enemy.pawn_attacks();
        let pawn = men(after, weak & reach(after, self.mover) & !reach(before, self.origin())).next()?;
        let is_threat = new_threats(self.step()).iter().any(|threat| threat.victim == Some(pawn));
        (self.stays() && !is_threat).then(|| self.say_of("move-presses", pawn))
    }

    fn gains_scope(&self) -> Option<String> {
        let (old, new) = (self.before.scope(self.origin()).len(), self.after.scope(self.mover).len());
        let is_piece = !matches!(self.mover.role, Role::Pawn | Role::King);
        (is_piece && self.stays() && new >= old + MORE_SCOPE)
            .then(|| message!(self.phrases.0, "move-scope", role = self.mover.role, old, new))
    }
}
