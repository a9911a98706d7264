//! One thread's memory between searches, and its state during one.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::history::{ContinuationKey, Histories};
use super::root::Root;
use super::stack::Stack;
use super::time::Timer;
use super::{Corrections, Listener, MAX_PLY, Report, SharedState, TranspositionTable};
use crate::chess::{Move, Position};
use crate::nnue::{Evaluator, Network};
use crate::sys::cpu::{CodePath, dispatch};
use crate::sys::memory::LargeBox;

/// Nodes between looks at the clock and the signals: about a quarter of a millisecond.
const POLL_INTERVAL: u64 = 512;

pub(crate) struct Worker {
    histories: LargeBox<Histories>,
    evaluator: Evaluator,
    stack: Box<Stack>,
    keys: Vec<u64>,
}

impl Worker {
    pub(crate) fn new(network: Arc<Network>) -> Self {
        Self {
            histories: LargeBox::zeroed(),
            evaluator: Evaluator::new(network, MAX_PLY),
            stack: Box::new(Stack::new()),
            keys: Vec::new(),
        }
    }

    /// Forgets all earlier searches.
    pub(crate) fn clear(&mut self) {
        self.histories.clear();
        *self.stack = Stack::new();
    }

    /// Searches until a limit is reached, and then stops the helpers.
    pub(crate) fn lead(&mut self, shared: &SharedState, listener: Option<Listener>) -> Report {
        let report = self.run(shared, 0, listener);
        shared.end();
        report
    }

    /// Chooses a move as a player of the chosen level would.
    pub(crate) fn imitate(&mut self, shared: &SharedState) -> Report {
        super::level::think(shared, &mut |position| {
            dispatch!(CodePath::chosen(), |cpu| self.evaluator.evaluate_afresh(cpu, position))
        })
    }

    /// Searches the same position until the leader is done, which fills the table for it.
    pub(crate) fn help(&mut self, shared: &SharedState) -> Report {
        self.run(shared, 1 + shared.helpers.fetch_add(1, Relaxed), None)
    }

    fn run(&mut self, shared: &SharedState, thread_number: usize, listener: Option<Listener>) -> Report {
        let mut search = self.prepare(shared, thread_number, listener.map(|listener| listener as Listener));
        search.evaluator.reset(shared.game.position());
        dispatch!(CodePath::chosen(), |cpu| search.deepen(cpu))
    }

    pub(super) fn prepare<'a>(
        &'a mut self,
        shared: &'a SharedState,
        thread_number: usize,
        listener: Option<Listener<'a>>,
    ) -> Search<'a> {
        self.histories.grow_older();
        self.keys.clear();
        self.keys.extend(shared.game.earlier_keys());
        self.stack[0].reversible_plies = self.keys.len();
        Search {
            shared,
            table: shared.table,
            corrections: shared.corrections,
            histories: &mut self.histories,
            evaluator: &mut self.evaluator,
            stack: &mut self.stack,
            keys: &mut self.keys,
            root: Root::new(shared),
            timer: Timer::new(shared),
            listener,
            last_report: Duration::ZERO,
            thread_number,
            prover_nodes: 0,
            is_stopped: false,
            nodes: 0,
            published_nodes: 0,
            next_poll: POLL_INTERVAL,
            deepest_ply: 0,
            no_null_move_before: 0,
        }
    }
}

pub(super) struct Search<'a> {
    pub(super) shared: &'a SharedState<'a>,
    pub(super) table: &'a TranspositionTable,
    pub(super) corrections: &'a Corrections,
    pub(super) histories: &'a mut Histories,
    pub(super) evaluator: &'a mut Evaluator,
    pub(super) stack: &'a mut Stack,
    /// The keys of the positions before the current one, in the game and then in the search.
    pub(super) keys: &'a mut Vec<u64>,
    pub(super) root: Root,
    pub(super) timer: Timer,
    pub(super) listener: Option<Listener<'a>>,
    /// The time in the latest report.
    pub(super) last_report: Duration,
    /// 0 for the leader, which alone keeps the time and reports.
    pub(super) thread_number: usize,
    /// Once this is set, scores mean nothing and every node returns at once.
    pub(super) is_stopped: bool,
    pub(super) nodes: u64,
    /// The part of `nodes` that went to the mate prover.
    pub(super) prover_nodes: u64,
    published_nodes: u64,
    next_poll: u64,
    pub(super) deepest_ply: usize,
    /// Set while a null move's result is being verified.
    pub(super) no_null_move_before: usize,
}

impl Search<'_> {
    pub(super) fn is_leader(&self) -> bool {
        self.thread_number == 0
    }

    /// Makes a move, or a null move, from the position at `ply`.
    #[inline(always)]
    pub(super) fn make(&mut self, position: &Position, ply: usize, played: Option<Move>) -> Position {
        let mut child = *position;
        let mut reversible_plies = 0;
        if let Some(played) = played {
            self.table.prefetch_after(position, played);
            self.evaluator.push(position, played);
            child.apply(played);
            reversible_plies = (self.stack[ply].reversible_plies + 1).min(child.halfmoves() as usize);
        } else {
            child.pass();
            self.table.prefetch(&child);
        }
        let frame = &mut self.stack[ply];
        frame.played = played;
        frame.continuation =
            played.map_or_else(ContinuationKey::default, |played| ContinuationKey::of(position, played));
        frame.occupied = position.occupied();
        (frame.move_number, frame.reduction) = (0, 0);
        self.corrections.prefetch(&child, self.stack.continuations(ply + 1));
        self.stack[ply + 1].reversible_plies = reversible_plies;
        self.keys.push(position.key());
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
        child
    }

    #[inline(always)]
    pub(super) fn unmake(&mut self, played: Option<Move>) {
        self.keys.pop();
        if played.is_some() {
            self.evaluator.pop();
        }
    }

    /// The nodes of all threads, after adding our latest to them.
    pub(super) fn publish_nodes(&mut self) -> u64 {
        let fresh = self.nodes - std::mem::replace(&mut self.published_nodes, self.nodes);
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    /// Sets `is_stopped` if a signal or a limit says so.
    #[cold]
    pub(super) fn poll(&mut self) {
        let (shared, nodes) = (self.shared, self.publish_nodes());
        let node_limit = shared.limits.nodes.filter(|_| self.root.depth > 1);
        let nodes_left = node_limit.map_or(u64::MAX, |limit| limit.saturating_sub(nodes));
        self.next_poll = self.nodes + nodes_left.min(POLL_INTERVAL);
        self.is_stopped |= shared.is_over.load(Relaxed)
            || shared.signals.is_stopped()
            || nodes_left == 0
            || self.is_leader() && self.timer.is_out_of_time(shared, nodes);
        self.beat_if_due(nodes);
    }
}
