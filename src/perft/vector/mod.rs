//! Counting the last plies of a perft, a vector of positions at a time, with no branch or table
//! for any one of them.
//!
//! Each ply has a queue. A vector of positions is taken from one queue and all their children are
//! appended to the next. Those of the last queue are not expanded: their moves are only counted.

mod board;
mod counting;
mod expansion;
mod influence;
mod legality;
mod rays;

use std::cell::RefCell;

pub(super) use board::QuadBitboard;
use board::{Boards, CastlingPath};
use counting::count_moves;
use expansion::{Queue, expand};
use influence::Influence;
use legality::LegalityMasks;

use crate::chess::Position;
use crate::sys::cpu::CodePath;
use crate::sys::lanes::{Lanes, WithLanes, dispatch_lanes};

/// Deep enough that the few half-empty vectors at the top cost nothing.
pub(super) const MAX_DEPTH: u32 = 4;

thread_local! {
    /// Indexed by the plies that remain, less one.
    static QUEUES: RefCell<Vec<Queue>> = RefCell::new((0..MAX_DEPTH).map(|_| Queue::new()).collect());
}

/// The perft of `position` to a depth from 1 to [`MAX_DEPTH`].
pub(super) fn count(path: CodePath, position: &Position, depth: u32) -> u64 {
    let wings = [position.turn(), !position.turn()].map(|color| CastlingPath::both(position, color));
    QUEUES.with_borrow_mut(|queues| {
        let queues = &mut queues[..depth as usize];
        queues[depth as usize - 1].start_with(QuadBitboard::new(position));
        // Each round also empties the top queue, whose last vector is not full.
        let round = |done: usize| {
            let (queues, wings) =
                (&mut queues[..depth as usize - done], [&wings[done % 2], &wings[1 - done % 2]]);
            dispatch_lanes!(path, |cpu| drain(cpu, queues, wings, true))
        };
        (0..depth as usize).map(round).sum()
    })
}

/// Counts below the full vectors of the last queue, or below all of it. `wings` are those of the
/// side to move there, then the other's.
fn drain<C: WithLanes>(
    cpu: C,
    queues: &mut [Queue],
    wings: [&[CastlingPath; 2]; 2],
    to_the_end: bool,
) -> u64 {
    cpu.run(
        #[inline(always)]
        move || {
            let Some((queue, below)) = queues.split_last_mut() else { return 0 };
            let ready = queue.ready::<C::Lanes>(to_the_end);
            let (mut counts, mut deeper) = (cpu.load(&[0; 8]), 0);
            if below.is_empty() {
                for first in (0..ready).step_by(C::Lanes::COUNT) {
                    let boards = Boards::unpack(queue.load(cpu, first));
                    counts = counts + count_moves(&boards, &LegalityMasks::new(&boards), wings[0]);
                }
            } else {
                for first in (0..ready).step_by(C::Lanes::COUNT) {
                    let boards = Boards::unpack(queue.load(cpu, first));
                    let influence = if below.len() == 1 {
                        Influence::new(&boards, wings[1])
                    } else {
                        Influence::total(&boards)
                    };
                    let last = below.len() - 1;
                    counts = counts
                        + expand(&boards, wings[0], &influence, &mut below[last]).times(influence.replies);
                    deeper += drain(cpu, below, [wings[1], wings[0]], false);
                }
            }
            queue.drop_first(ready);
            counts.sum() + deeper
        },
    )
}
