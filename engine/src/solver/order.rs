//! Which move the solver tries first. The order changes how long a proof takes, never its result.

use fearless_simd::Simd;

use super::{
    board::Board,
    stability::BORDER,
    tuning::{FROM_EMPTIES, LOOKAHEAD, WEIGHTS},
};
use crate::{
    rules::{Colour, Position, Squares, bitboard::around},
    search::{EvaluationError, Evaluator, MAX_MOVES},
};

const CORNERS: u64 = 0x8100_0000_0000_0081;
const X_SQUARES: u64 = 0x0042_0000_0000_4200;

#[inline(always)]
fn count(bits: u64) -> i32 {
    bits.count_ones() as i32
}

/// A move, and the board that it leaves to the other side.
#[derive(Clone, Copy, Default)]
pub(super) struct Candidate<const N: usize> {
    pub board: Board<N>,
    /// The other side's moves there.
    pub replies: u64,
    pub bit: u32,
    /// Higher goes first.
    pub promise: i32,
}

impl<const N: usize> Candidate<N> {
    /// A move that leaves few replies has a small tree, and is often the best too.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, parent: Board<N>, bit: u32, odd_quadrants: u64) -> Self {
        let board = parent.after(bit, parent.flips(bit));
        let replies = board.legal(simd);
        let holes = parent.holes();
        let promise = WEIGHTS.reply * (count(replies) + count(replies & CORNERS))
            + WEIGHTS.frontier * count(around(board.other) & board.empties())
            + WEIGHTS.odd_quadrant * count(odd_quadrants >> bit & 1)
            + WEIGHTS.hole * (count(holes >> bit & 1) - count(holes & replies))
            + WEIGHTS.corner * count(CORNERS >> bit & 1);
        Self { board, replies, bit, promise }
    }

    /// Adds what only pays far from the end.
    #[inline(always)]
    pub fn refine<S: Simd>(&mut self, simd: S, parent: Board<N>) {
        let gained = self.board.other ^ parent.own;
        self.promise += WEIGHTS.kept_move * count(self.board.passed().legal(simd))
            + WEIGHTS.x_square * count(X_SQUARES >> self.bit & 1)
            + WEIGHTS.edge_gain * count(gained & BORDER)
            + WEIGHTS.inner_gain * count(gained & !BORDER);
    }
}

/// Brings the most promising candidate to the front, and returns it.
#[inline(always)]
pub(super) fn bring_best<const N: usize>(candidates: &mut [Candidate<N>]) -> Candidate<N> {
    let (mut top, mut most) = (0, candidates[0].promise);
    for (index, candidate) in candidates.iter().enumerate().skip(1) {
        top = std::hint::select_unpredictable(candidate.promise > most, index, top);
        most = most.max(candidate.promise);
    }
    let best = candidates[top];
    (candidates[top], candidates[0]) = (candidates[0], best);
    best
}

/// Asks the network which moves are good, where a tree is large enough to repay that.
pub(super) struct Adviser<'a, const N: usize>(pub &'a dyn Evaluator<Position<N>>);

fn position<const N: usize>(board: Board<N>) -> Position<N> {
    let [own, other] = [board.own, board.other].map(Squares::from_bits);
    Position::new(own, other, Colour::Black).expect("the solver's boards are sound")
}

impl<const N: usize> Adviser<'_, N> {
    /// The mover's expected margin, after looking `depth` plies ahead along the likely moves.
    pub fn margin(
        &self,
        board: Board<N>,
        depth: u32,
        mut alpha: f32,
        beta: f32,
    ) -> Result<f32, EvaluationError> {
        let position = position(board);
        if position.is_over() {
            return Ok(board.final_margin() as f32);
        }
        if position.mover() == Colour::White {
            return Ok(-self.margin(board.passed(), depth, -beta, -alpha)?);
        }
        let priors = &mut [0.0; MAX_MOVES][..position.legal().len()];
        let own = self.0.evaluate(&position, priors)?.margin;
        if depth == 0 {
            return Ok(own);
        }
        let mut moves: Vec<_> = priors.iter().zip(position.legal().iter()).collect();
        moves.sort_by(|a, b| b.0.total_cmp(a.0));
        let mut best = f32::MIN;
        for &(_, square) in
            moves.iter().take_while(|(prior, _)| **prior >= LOOKAHEAD.least_prior * moves[0].0)
        {
            let next = board.after(square.bit(), position.flips(square).bits());
            best = best.max(-self.margin(next, depth - 1, -beta, -alpha)?);
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Adds the network's opinion to the promise of each of a board's moves, which are in the order of their squares.
    pub fn advise(
        &self,
        board: Board<N>,
        candidates: &mut [Candidate<N>],
        alpha: i32,
    ) -> Result<(), EvaluationError> {
        let empties = board.empties().count_ones();
        if empties < FROM_EMPTIES.margins {
            let priors = &mut [0.0; MAX_MOVES][..candidates.len()];
            self.0.evaluate(&position(board), priors)?;
            for (candidate, prior) in candidates.iter_mut().zip(priors) {
                // A float's bits are close to its logarithm, here in sixteenths, plus a constant.
                candidate.promise += (prior.to_bits() >> 19) as i32 * WEIGHTS.doubled_prior / 16;
            }
            return Ok(());
        }
        let depth = ((empties + 2).saturating_sub(FROM_EMPTIES.lookahead) * 2 / 3).min(LOOKAHEAD.most_plies);
        let (low, high) = (alpha as f32 - LOOKAHEAD.window, alpha as f32 + LOOKAHEAD.window);
        for candidate in candidates {
            let margin = -self.margin(candidate.board, depth, -high, -low)?;
            candidate.promise += (margin.min(high) * WEIGHTS.disc) as i32;
        }
        Ok(())
    }
}
