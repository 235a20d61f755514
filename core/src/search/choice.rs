//! What a search has found: its verdict on each move, and the move to play.

use std::ops::RangeInclusive;

use super::{MoverValue, Search, State};
use crate::board::Margin;

/// A move whose expected result is below this is as good as proven lost.
const HOPELESS: f32 = -0.9;

/// A difference within this is a network's noise.
const AS_GOOD: MoverValue = MoverValue { result: 0.01, margin: 0.5 };

/// What the search knows of one move at the root, from the view of the root's mover.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveReport<M> {
    /// The move.
    pub action: M,
    /// The share that the evaluator gave it, tempered, and with any noise.
    pub prior: f32,
    /// The simulations that went through it.
    pub visits: u32,
    /// The value that they found, if there were any.
    pub value: Option<MoverValue>,
    /// The margins that perfect play could still give it.
    pub proven: RangeInclusive<i8>,
}

impl<M> MoveReport<M> {
    /// 1 for a proven win, -1 for a proven loss, and 0 otherwise.
    fn verdict(&self) -> i8 {
        i8::from(*self.proven.start() > 0) - i8::from(*self.proven.end() < 0)
    }
}

impl<G: State> Search<G> {
    /// The simulations that the root has had, those of a reused tree included.
    pub fn visits(&self) -> u32 {
        self.tree.node(self.tree.root()).visits()
    }

    /// The margin under perfect play, once the search has proven it.
    pub fn solved(&self) -> Option<Margin> {
        self.tree.node(self.tree.root()).proof().exact()
    }

    /// A report on each move, in the order of [`State::moves`]. Empty before the first simulation.
    ///
    /// Moves that were [deferred](super::Params::defer_below) in a reused tree come last, once they have been looked at.
    pub fn moves(&self) -> Vec<MoveReport<G::Move>> {
        let mover = self.game.mover();
        let (mut reports, mut rest) = (Vec::new(), Some((self.tree.root(), 1.0)));
        while let Some((children, share)) =
            rest.take().and_then(|(id, share)| Some((self.tree.children(id)?, share)))
        {
            for (index, child) in children.nodes.iter().enumerate() {
                let prior = share * child.prior();
                match child.action() {
                    None => rest = Some((children.id(index), prior)),
                    Some(action) => reports.push(MoveReport {
                        action,
                        prior,
                        visits: child.visits(),
                        value: child.known_value().map(|value| value.of(mover)),
                        proven: child.proof().floor(mover)..=child.proof().ceiling(mover),
                    }),
                }
            }
        }
        reports
    }

    /// The move to play: the one whose visits vouch for the most, unless a proof knows better.
    pub fn best(&self) -> Option<MoveReport<G::Move>> {
        let mut moves = self.moves();
        let (best, _) = self.weigh(&moves)?;
        Some(moves.swap_remove(best))
    }

    /// The best move, and those that are searched well enough to say that they give up at most `discs`.
    pub(crate) fn near_best(&self, discs: f32) -> Vec<G::Move> {
        let moves = self.moves();
        let Some((best, weights)) = self.weigh(&moves) else { return Vec::new() };
        let best = &moves[best];
        let is_near = |each: &MoveReport<_>| {
            let loss = best.value.zip(each.value).map(|(best, each)| best.margin - each.margin);
            u64::from(each.visits).pow(2) >= best.visits.into() && loss.is_some_and(|loss| loss <= discs)
        };
        let is_offered = |(each, weight): &(&MoveReport<_>, f32)| {
            each.action == best.action || (*weight > 0.0 && is_near(each))
        };
        moves.iter().zip(weights).filter(is_offered).map(|(each, _)| each.action).collect()
    }

    /// Whether the game is as good as decided, and `action` is searched well enough to say that it gives up nothing.
    pub fn gives_up_nothing(&self, action: G::Move) -> bool {
        let moves = self.moves();
        let pair = || Some((moves.iter().find(|each| each.action == action)?, &moves[self.weigh(&moves)?.0]));
        pair().is_some_and(|(own, best)| {
            let (is_exact, is_searched) =
                (own.proven.start() == own.proven.end(), u64::from(own.visits).pow(2) >= best.visits.into());
            own.value.zip(best.value).is_some_and(|(own, best)| {
                (is_exact || is_searched && best.result.abs() > -HOPELESS)
                    && own.result >= best.result - AS_GOOD.result
                    && own.margin >= best.margin - AS_GOOD.margin
            })
        })
    }

    /// The visits of the best move's chief rival as a share of its own, up to 1.
    pub(crate) fn closeness(&self) -> f32 {
        let Some((best, weights)) = self.weigh(&self.moves()) else { return 0.0 };
        let rivals = weights.iter().enumerate().filter(|&(index, _)| index != best);
        (rivals.map(|(_, &weight)| weight).fold(0.0, f32::max) / weights[best]).min(1.0)
    }

    /// The share of play that each of [`Search::moves`] deserves: its visits, corrected by proofs.
    pub fn policy(&self) -> Vec<f32> {
        let weights = self.weigh(&self.moves()).map(|(_, weights)| weights).unwrap_or_default();
        let total: f32 = weights.iter().sum();
        weights.into_iter().map(|weight| weight / total).collect()
    }

    /// The best move's index, and a weight for each move.
    ///
    /// A solved move gets no more visits, so it is compared with the best open one by value.
    fn weigh(&self, moves: &[MoveReport<G::Move>]) -> Option<(usize, Vec<f32>)> {
        let floor = moves.iter().map(|report| *report.proven.start()).max()?;
        let verdict = moves.iter().map(MoveReport::verdict).max()?;
        // The best defence is searched most, so it is proven lost first. That is no reason to prefer a worse one.
        let has_hope = |report: &MoveReport<_>| {
            report.verdict() >= 0 && report.value.is_none_or(|value| value.result > HOPELESS)
        };
        let verdict = if moves.iter().any(has_hope) { verdict } else { -1 };
        let is_open = |report: &MoveReport<_>| report.verdict() >= verdict && *report.proven.end() > floor;
        let is_settled =
            |report: &MoveReport<_>| report.verdict() >= verdict && report.proven == (floor..=floor);
        let utility = |report: &MoveReport<_>| {
            report.value.map_or(f32::NEG_INFINITY, |value| self.params.utility(value))
        };
        let assured = |report: &MoveReport<_>| {
            report.value.map_or(f32::NEG_INFINITY, |value| {
                self.params.assured(self.params.utility(value), report.visits as f32)
            })
        };
        let leader = |is_member: &dyn Fn(&MoveReport<_>) -> bool| {
            let members = moves.iter().enumerate().filter(|(_, report)| is_member(report));
            members
                .max_by(|(_, a), (_, b)| assured(a).total_cmp(&assured(b)).then(a.prior.total_cmp(&b.prior)))
        };

        let (open, settled) = (leader(&is_open), leader(&is_settled));
        let open =
            open.filter(|(_, open)| settled.is_none_or(|(_, settled)| utility(open) > utility(settled)));
        let (best, report) = open.or(settled)?;
        let weight = |each: &MoveReport<_>| match open {
            None => f32::from(u8::from(is_settled(each))),
            Some(_) if !is_open(each) => 0.0,
            Some(_) if report.visits == 0 => each.prior,
            Some(_) => each.visits as f32,
        };
        Some((best, moves.iter().map(weight).collect()))
    }
}
