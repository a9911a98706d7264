//! The alpha-beta search of one position, as a list of steps. Any step may settle the score.

use std::ops::ControlFlow::{self, Break, Continue};

use super::MAX_PLY;
use super::history::ContinuationKeys;
use super::mate_role::MateRole;
use super::score::{INFINITE, mated_at};
use super::transposition::{Entry, table_key};
use super::worker::Search;
use crate::chess::{Bitboard, Move, Position, Role};
use crate::sys::simd::Simd;

/// `Break(score)` ends the node.
pub(super) type Step<T = ()> = ControlFlow<i32, T>;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeType {
    /// Find an exact score and a line.
    Pv,
    /// Fail high on an early move.
    Cut,
    /// Fail low on every move.
    All,
}

impl NodeType {
    /// The kind of a child that is searched with a null window, at full depth.
    #[inline(always)]
    pub(super) fn opposite(self) -> Self {
        if self == Self::Cut { Self::All } else { Self::Cut }
    }
}

/// Only scores strictly between these need to be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// The null window that asks whether the score is above `alpha`.
    #[inline(always)]
    pub(super) fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// The same window for the other side.
    #[inline(always)]
    pub(super) fn negated(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// What the steps know of the position being searched.
pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    pub(super) key: u64,
    pub(super) kind: NodeType,
    pub(super) window: Window,
    pub(super) depth: i32,
    pub(super) ply: usize,
    /// The move that a singular search leaves out, to see whether it is the only good one.
    pub(super) excluded: Option<Move>,
    pub(super) continuations: ContinuationKeys,
    /// The transposition table's entry. Its move is legal.
    pub(super) entry: Entry,
    pub(super) is_in_table: bool,
    /// Whether the position is, or has been, on a principal variation.
    pub(super) was_pv: bool,
    /// [`Position::threats_by_role`]. Quiescence leaves them empty unless it is in check.
    pub(super) threats_by_role: [Bitboard; 6],
    pub(super) raw_eval: i32,
    /// The evaluation with its correction; `-INFINITE` in check.
    pub(super) eval: i32,
    /// `eval`, or the table's score where that is better informed.
    pub(super) estimate: i32,
    /// The size of the correction: where it is large, the evaluation deserves less trust.
    pub(super) correction_size: i32,
    /// Whether the evaluation has risen since our last turn.
    pub(super) is_improving: bool,
    pub(super) mate_role: MateRole,
    /// How late the move that led here came in its order: 64 times the logarithm of its number.
    /// The later it came, the likelier it is to be refuted.
    pub(super) lateness: i32,
    /// The killer move: the last quiet one to cause a cut-off in a sibling.
    pub(super) killer: Option<Move>,
}

impl<'a> Node<'a> {
    #[inline(always)]
    pub(super) fn new(
        position: &'a Position,
        kind: NodeType,
        window: Window,
        ply: usize,
        continuations: ContinuationKeys,
    ) -> Self {
        Self {
            position,
            key: table_key(position),
            kind,
            window,
            depth: 0,
            ply,
            excluded: None,
            continuations,
            entry: Entry::NOTHING,
            is_in_table: false,
            was_pv: kind == NodeType::Pv,
            threats_by_role: [Bitboard::EMPTY; 6],
            raw_eval: 0,
            eval: -INFINITE,
            estimate: -INFINITE,
            correction_size: 0,
            is_improving: false,
            mate_role: MateRole::Neither,
            lateness: 0,
            killer: None,
        }
    }

    /// The squares that the opponent attacks.
    #[inline(always)]
    pub(super) fn threats(&self) -> Bitboard {
        self.threats_by_role[Role::King.index()]
    }

    #[inline(always)]
    pub(super) fn is_pv(&self) -> bool {
        self.kind == NodeType::Pv
    }

    #[inline(always)]
    pub(super) fn is_root(&self) -> bool {
        self.ply == 0
    }
}

/// One of a node's moves, as its turn comes.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) played: Move,
    /// Its place in the order, from 1.
    pub(super) number: i32,
    /// How well it has done elsewhere.
    pub(super) history: i32,
    /// What gave it that place.
    pub(super) merit: i32,
    /// What a quiet move has lately added to the evaluation, as [`super::history::Butterfly`] keeps it.
    pub(super) swing: i32,
}

impl Search<'_> {
    /// The score of `position` for the side to move. Outside `window` it is only a bound.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        cpu: impl Simd,
        position: &Position,
        kind: NodeType,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> i32 {
        if depth <= 0 {
            return self.quiesce(cpu, position, kind, window, ply);
        }
        self.search_without(cpu, position, (kind, None), window, depth, ply)
    }

    /// [`Self::search`] at a positive depth, with a move that may be left out.
    #[inline(always)]
    pub(super) fn search_without(
        &mut self,
        cpu: impl Simd,
        position: &Position,
        (kind, excluded): (NodeType, Option<Move>),
        window: Window,
        depth: i32,
        ply: usize,
    ) -> i32 {
        cpu.run(
            #[inline(always)]
            move || {
                let node = Node::new(position, kind, window, ply, self.stack.continuations(ply));
                let mut node = Node { depth: depth.min(MAX_PLY as i32), excluded, ..node };
                let (Break(score) | Continue(score)) = self.visit(cpu, &mut node);
                score
            },
        )
    }

    #[inline(always)]
    fn visit(&mut self, cpu: impl Simd, node: &mut Node) -> Step<i32> {
        self.enter(node)?;
        // This comes early to fill the wait for the table's entry.
        node.threats_by_role = node.position.threats_by_role();
        self.probe_table(node)?;
        if let Some(hash_move) = node.entry.best {
            self.table.prefetch_after(node.position, hash_move);
        }
        self.evaluate(cpu, node);
        self.probe_tablebase(node)?;
        self.compare_evaluations(node);
        node.lateness = self.lateness(node.ply);
        self.prune(cpu, node)?;
        let tried = self.try_moves(cpu, node)?;
        Continue(self.conclude(node, &tried))
    }

    /// Settles what needs no look at the moves: a stop, a draw, or a mate too slow to matter.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &mut Node) -> Step {
        if node.is_pv() {
            self.stack.clear_line(node.ply);
            self.deepest_ply = self.deepest_ply.max(node.ply);
        }
        if self.is_stopped || node.ply >= MAX_PLY {
            return Break(0);
        }
        node.mate_role = self.root.mate_roles[node.position.turn().index()];
        if node.is_root() {
            return Continue(());
        }
        if node.ply == 1 {
            self.recall_proof(node)?;
        }
        if self.is_drawn(node) {
            return Break(self.draw_score(node.ply));
        }
        if node.window.alpha < self.draw_score(node.ply) && self.has_upcoming_repetition(node) {
            node.window.alpha = self.draw_score(node.ply);
        }
        self.mate_in_one(node)?;
        // Mate distance pruning.
        node.window.alpha = node.window.alpha.max(mated_at(node.ply));
        node.window.beta = node.window.beta.min(-mated_at(node.ply + 1));
        if node.window.alpha >= node.window.beta { Break(node.window.alpha) } else { Continue(()) }
    }

    /// Transposition table (TT) cut-off: trusts a score from a search at least as deep.
    #[inline(always)]
    pub(super) fn probe_table(&mut self, node: &mut Node) -> Step {
        if let Some(entry) = self.table.probe(node.key, node.ply) {
            (node.entry, node.is_in_table) = (entry, true);
            node.was_pv |= entry.was_pv;
        }
        let Entry { score, depth, bound, best, .. } = node.entry;
        let fails_high = score >= node.window.beta;
        // A shallow result against expectation is cheap to check.
        let is_expected = node.depth == 0 || node.depth > 5 || fails_high == (node.kind == NodeType::Cut);
        let is_settled = !node.is_pv()
            && node.excluded.is_none()
            && depth >= node.depth + i32::from(fails_high && node.depth > 0)
            && bound.settles(score, node.window.beta)
            && is_expected
            && node.position.halfmoves() < 92;
        if is_settled {
            return Break(score);
        }
        node.entry.best = match best {
            _ if node.is_root() && self.root.depth > 1 => Some(self.root.moves[self.root.line].played),
            Some(stored) if node.position.is_legal(stored) => best,
            _ => None,
        };
        Continue(())
    }
}
