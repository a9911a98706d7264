//! The improving flag and hindsight: comparing a node's static evaluation with those before it.

use super::node::{Node, NodeType};
use super::tunables as tune;
use super::worker::Search;

impl Search<'_> {
    #[inline(always)]
    pub(super) fn compare_evaluations(&mut self, node: &mut Node) {
        self.stack[node.ply].threats = node.threats();
        self.stack[node.ply + 2].cutoffs = 0;
        if node.position.in_check() {
            return;
        }
        let earlier = self.stack.before(node.ply, 2).eval.or(self.stack.before(node.ply, 4).eval);
        node.is_improving = earlier.is_none_or(|earlier| node.eval > earlier);
        if node.excluded.is_none() && !self.stack[node.ply].is_verifying {
            self.review_last_move(node);
        }
    }

    /// Static history bonus: the swing of the evaluation says at once how good the opponent's move was.
    #[inline(always)]
    fn review_last_move(&mut self, node: &mut Node) {
        let parent = *self.stack.before(node.ply, 1);
        let (Some(before), Some(played)) = (parent.eval, parent.played) else { return };
        let our_gain = node.eval + before;
        if !played.is_noisy() {
            let bonus =
                (-our_gain * tune::swing_bonus_weight()).clamp(-1200, 1200) + tune::swing_bonus_base();
            self.histories.quiet(!node.position.turn(), parent.threats, played).history.add(bonus);
        }
        // Hindsight extension or reduction: the move was reduced too much or too little.
        if parent.reduction >= tune::hindsight_reduction() && our_gain < 0 {
            node.depth += 1;
        } else if parent.reduction >= 1
            && node.depth >= 2
            && node.kind != NodeType::Pv
            && our_gain > tune::hindsight_margin()
        {
            node.depth -= 1;
        }
    }
}
