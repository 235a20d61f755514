//! How a game's time is shared out among its moves.

use std::time::Duration;

/// The solver takes over where a proof should fit in this share of the whole game's time.
const PROOF_SHARE: f64 = 1.0 / 8.0;

/// It may then use this share of what is left, since the moves after a proof cost little.
const SOLVER_SHARE: f64 = 0.5;

/// The time kept for the solver, counted in searched moves. With the move at hand, it must exceed [`CLOSEST`].
const RESERVED_MOVES: usize = 3;

/// The multiples of a fair share that the clearest and the closest choice get.
const CLEAREST: f64 = 0.35;
const CLOSEST: f64 = 3.2;

/// One move's share of `time`, which must also last for a side's half of `plies` and for `spare` moves more.
pub(super) fn even_share(time: Duration, plies: usize, spare: usize) -> Duration {
    time / (1 + plies / 2 + spare) as u32
}

/// The plan for one move.
pub(super) struct Pacing {
    fair_share: Duration,
    searched: Duration,
    /// The solver's time, if it is to try.
    pub solver: Option<Duration>,
}

impl Pacing {
    /// For a game of `whole`, of which `left` remains for `plies`. `reach` says how many a time lets the solver take.
    pub fn new(whole: Duration, left: Duration, plies: usize, reach: fn(Duration) -> usize) -> Self {
        let reach = reach(whole.mul_f64(PROOF_SHARE));
        let solver = (plies <= reach).then(|| left.mul_f64(SOLVER_SHARE));
        let fair_share =
            even_share(left - solver.unwrap_or_default(), plies.saturating_sub(reach), RESERVED_MOVES);
        Self { fair_share, searched: Duration::ZERO, solver }
    }

    pub fn spend(&mut self, searched: Duration) {
        self.searched += searched;
    }

    /// How long to search before asking again, given how close the choice is, from 0 to 1.
    pub fn next_slice(&self, closeness: f32) -> Duration {
        let deserved = self.fair_share.mul_f64(CLEAREST + (CLOSEST - CLEAREST) * f64::from(closeness));
        deserved.saturating_sub(self.searched).min(self.fair_share.mul_f64(CLEAREST))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Duration = Duration::from_secs(10);

    fn search(pacing: &mut Pacing, closeness: f32) -> Duration {
        while !pacing.next_slice(closeness).is_zero() {
            pacing.spend(pacing.next_slice(closeness));
        }
        pacing.searched
    }

    #[test]
    fn a_close_choice_gets_more_time() {
        let [clear, close] =
            [0.0, 1.0].map(|closeness| search(&mut Pacing::new(WHOLE, WHOLE, 50, |_| 23), closeness));
        assert!(close > 5 * clear, "{clear:?} {close:?}");
    }

    #[test]
    fn time_is_left_even_if_every_choice_is_close_and_no_proof_ends() {
        for reach in [|_| 0, |_| 23] {
            let mut left = WHOLE;
            for empties in (1..=60).rev().step_by(2) {
                let mut pacing = Pacing::new(WHOLE, left, empties, reach);
                let spent = pacing.solver.unwrap_or_default() + search(&mut pacing, 1.0);
                assert!(spent <= left);
                left -= spent;
            }
        }
    }
}
