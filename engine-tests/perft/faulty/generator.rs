//! Pseudo-legal moves, and the test that leaves the legal ones.

use super::board::{Board, EMPTY, Move};

/// Steps in files and ranks: the rook's, then the bishop's.
const STEPS: [(i32, i32); 8] = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)];
const JUMPS: [(i32, i32); 8] = [(1, 2), (-1, 2), (1, -2), (-1, -2), (2, 1), (-2, 1), (2, -1), (-2, -1)];

fn step(from: usize, (files, ranks): (i32, i32), wraps: bool) -> Option<usize> {
    let (file, to) = (from as i32 % 8 + files, from as i32 + files + 8 * ranks);
    ((wraps || (0..8).contains(&file)) && (0..64).contains(&to)).then_some(to as usize)
}

fn span(one: usize, other: usize) -> std::ops::RangeInclusive<usize> {
    one.min(other)..=one.max(other)
}

impl Board {
    fn forward(&self) -> i32 {
        if self.is_white { 1 } else { -1 }
    }

    fn king(&self) -> Option<usize> {
        self.squares.iter().position(|&piece| piece == self.ours(b'k'))
    }

    /// The opponent's pieces that attack `target`.
    fn attackers(&self, target: usize) -> Vec<usize> {
        let mut found: Vec<usize> = JUMPS.iter().filter_map(|&jump| step(target, jump, false)).collect();
        found.retain(|&square| self.kind(square) == b'n');
        for (index, direction) in STEPS.into_iter().enumerate() {
            let mut ray =
                std::iter::successors(step(target, direction, false), |&at| step(at, direction, false));
            let Some(square) = ray.find(|&square| self.squares[square] != EMPTY) else { continue };
            let is_adjacent = Some(square) == step(target, direction, false);
            let attacks = match self.kind(square) {
                b'q' => true,
                b'r' => index < 4,
                b'b' => index >= 4,
                b'k' => is_adjacent && !self.has("kings-touch"),
                b'p' => is_adjacent && index >= 4 && direction.1 == self.forward(),
                _ => false,
            };
            found.extend(attacks.then_some(square));
        }
        found.retain(|&square| self.is_theirs(square));
        found
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let Some(king) = self.king() else { return Vec::new() };
        let (mut moves, checkers) = (Vec::new(), self.attackers(king));
        for from in (0..64).filter(|&from| self.is_ours(from)) {
            match self.kind(from) {
                b'p' => self.pawn_moves(from, &checkers, &mut moves),
                kind => self.piece_moves(from, kind, &mut moves),
            }
        }
        moves.retain(|&played| self.seems_legal(played, king, &checkers));
        let rooks = span(king & 56, king | 7).filter(|&rook| self.rights & 1 << rook != 0);
        let castles = rooks.map(|to| Move { from: king, to, promotion: None, is_castle: true });
        moves.extend(castles.filter(|&castle| self.can_castle(castle, &checkers)));
        moves
    }

    fn piece_moves(&self, from: usize, kind: u8, moves: &mut Vec<Move>) {
        let (directions, reach) = match kind {
            b'n' => (&JUMPS[..], 1),
            b'k' => (&STEPS[..], 1),
            b'r' => (&STEPS[..4], 7),
            b'b' => (&STEPS[4..], 7),
            _ => (&STEPS[..], 7),
        };
        let wraps = kind == b'k' && self.has("king-wraps-around");
        for &direction in directions {
            for to in std::iter::successors(Some(from), |&at| step(at, direction, wraps)).skip(1).take(reach)
            {
                moves.extend((!self.is_ours(to)).then_some(Move {
                    from,
                    to,
                    promotion: None,
                    is_castle: false,
                }));
                if self.squares[to] != EMPTY {
                    break;
                }
            }
        }
    }

    fn pawn_moves(&self, from: usize, checkers: &[usize], moves: &mut Vec<Move>) {
        let en_passant = match self.fault {
            "no-en-passant" => None,
            "no-en-passant-from-the-edge" if matches!(from % 8, 0 | 7) => None,
            "no-en-passant-square-is-a8" => {
                self.en_passant.or(Some(56).filter(|_| self.squares[56] == EMPTY))
            }
            _ => self.en_passant,
        };
        let captures =
            [-1, 1].map(|files| step(from, (files, self.forward()), self.has("pawn-wraps-around")));
        let mut targets: Vec<_> = captures
            .into_iter()
            .flatten()
            .filter(|&to| self.is_theirs(to) || Some(to) == en_passant)
            .collect();
        let can_capture = !targets.is_empty();
        let single = step(from, (0, self.forward()), false).filter(|&to| self.squares[to] == EMPTY);
        targets.extend(single);
        if let Some(to) = step(from, (0, 2 * self.forward()), false)
            && from / 8 == if self.is_white { 1 } else { 6 }
        {
            let is_free = self.squares[to] == EMPTY || self.has("double-push-captures") && self.is_theirs(to);
            let may_pass = single.is_some() || self.has("double-push-jumps");
            targets.extend(
                (is_free && may_pass && !(can_capture && self.has("no-double-push-beside-a-capture")))
                    .then_some(to),
            );
        }
        for to in targets {
            let kinds: &[u8] = match self.fault {
                _ if (8..56).contains(&to) => &[],
                "no-bishop-promotion" => b"qrn",
                "no-promotion-on-a-checking-knight" if checkers == [to] && self.kind(to) == b'n' => &[],
                "no-promotion-to-block-a-check" if !checkers.is_empty() && Some(to) == single => continue,
                _ => b"qrbn",
            };
            let promotions = kinds.iter().copied().map(Some).chain(kinds.is_empty().then_some(None));
            moves.extend(promotions.map(|promotion| Move { from, to, promotion, is_castle: false }));
        }
    }

    /// Whether our king is safe once the squares hold these pieces.
    fn is_safe_with(&self, changes: &[(usize, u8)]) -> bool {
        let mut board = self.clone();
        changes.iter().for_each(|&(square, piece)| board.squares[square] = piece);
        board.king().is_none_or(|king| board.attackers(king).is_empty())
    }

    fn seems_legal(&self, played: Move, king: usize, checkers: &[usize]) -> bool {
        let (Move { from, to, .. }, is_en_passant) = (played, self.is_en_passant(played));
        let (piece, kind) = (self.squares[from], self.kind(from));
        let (left, landed, victim) =
            ((from, EMPTY), (to, piece), (if is_en_passant { to ^ 8 } else { from }, EMPTY));
        match self.fault {
            "en-passant-ignores-the-rank" if is_en_passant && checkers.is_empty() => {
                self.is_safe_with(&[left, landed])
            }
            "pinned-pawn-never-takes-en-passant" if is_en_passant && checkers.is_empty() => {
                self.is_safe_with(&[left]) && self.is_safe_with(&[left, landed, victim])
            }
            "king-shields-the-square-behind-it" if from == king => self.attackers(to).is_empty(),
            "pinned-knight-moves" if kind == b'n' && checkers.is_empty() => true,
            "pins-are-forgotten-in-check" if from != king && !checkers.is_empty() => {
                self.is_safe_with(&[landed, victim])
            }
            "passed-square-blocks-a-check" if kind == b'p' && from.abs_diff(to) == 16 => {
                self.is_safe_with(&[left, landed, ((from + to) / 2, piece)])
            }
            _ => self.is_safe_with(&[left, landed, victim]),
        }
    }

    fn can_castle(&self, castle: Move, checkers: &[usize]) -> bool {
        let (Move { from: king, to: rook, .. }, (king_to, rook_to)) = (castle, castle.castled_squares());
        let is_free = |square: usize| {
            [king, rook].contains(&square)
                || self.squares[square] == EMPTY
                || self.has("chess960-king-jumps-its-rook")
                    && king % 8 != 4
                    && self.squares[square] == self.ours(b'r')
        };
        let is_safe = |square: usize| {
            let mut pawn_squares =
                [-1, 1].into_iter().filter_map(|files| step(square, (files, self.forward()), false));
            let is_mistaken =
                self.has("any-piece-guards-like-a-pawn") && pawn_squares.any(|square| self.is_theirs(square));
            self.attackers(square).is_empty() && !is_mistaken
        };
        let is_path_safe = match self.fault {
            "castling-through-check" => true,
            "castling-needs-the-b-file-safe" if rook < king => (rook + 1..king).all(is_safe),
            _ => span(king, king_to).filter(|&square| square != king).all(is_safe),
        };
        let is_check_in_the_way = |&checker: &usize| match self.fault {
            "castling-out-of-check" => false,
            "castling-out-of-a-pawn-check" => self.kind(checker) != b'p',
            _ => true,
        };
        let trusts_the_right =
            matches!(self.fault, "captured-rook-keeps-its-right" | "rook-takes-rook-ends-one-right");
        (trusts_the_right || self.squares[rook] == self.ours(b'r'))
            && span(king, king_to).chain(span(rook, rook_to)).all(is_free)
            && is_path_safe
            && !checkers.iter().any(is_check_in_the_way)
            && self.is_safe_with(&[
                (king, EMPTY),
                (rook, EMPTY),
                (king_to, self.ours(b'k')),
                (rook_to, self.ours(b'r')),
            ])
    }
}
