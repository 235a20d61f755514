//! The solver as callers see it: bounds on each move of a position, narrowed until a goal is met.

use std::{
    ops::RangeInclusive,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed},
    },
};

use fearless_simd::{Level, dispatch};

use super::{
    board::Board,
    memo::Memo,
    order::Adviser,
    prover::{Crew, Prover},
    table::Table,
};
use crate::{
    rules::{Margin, Position, Square},
    search::{EvaluationError, Evaluator},
};

/// What a caller wants proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Whether the position is won, drawn or lost, and a move that keeps that.
    Result,
    /// Its exact margin, and a move that reaches it.
    Margin,
    /// Whether each move wins, draws or loses.
    EveryResult,
    /// The exact margin of each move.
    EveryMargin,
}

/// What is proven of one move, from the mover's view.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveBounds {
    /// The move.
    pub square: Square,
    /// The margins that perfect play could still give it.
    pub proven: RangeInclusive<i8>,
    /// The margin that the network expects, or 0 without one.
    guess: f32,
}

impl MoveBounds {
    fn least(&self) -> i8 {
        *self.proven.start()
    }

    fn most(&self) -> i8 {
        *self.proven.end()
    }
}

/// Solves positions, and remembers what it has proven of them, in bounded memory.
///
/// A network only orders the moves. With any network or none, the margins are the same.
pub struct Solver<const N: usize = 8> {
    table: Table,
    /// One for each thread.
    memos: Vec<Memo<N>>,
    network: Option<Arc<dyn Evaluator<Position<N>>>>,
    position: Position<N>,
    /// The most promising first.
    moves: Vec<MoveBounds>,
    is_ordered: bool,
    nodes: u64,
}

/// The next margin to test for, between proven bounds: the one nearest the guess.
/// The question is whether the true margin is above the answer, which is odd.
fn next_test(least: i8, most: i8, guess: f32, exact: bool) -> Option<i8> {
    let (least, most) = if exact { (least, most) } else { (least.clamp(-2, 2), most.clamp(-2, 2)) };
    (least < most)
        .then(|| (2 * (guess / 2.0).floor().clamp(-33.0, 33.0) as i8 + 1).clamp(least + 1, most - 1))
}

impl<const N: usize> Solver<N> {
    /// A solver whose table takes `table_bytes`.
    pub fn new(network: Option<Arc<dyn Evaluator<Position<N>>>>, table_bytes: usize) -> Self {
        let (table, position) = (Table::new(table_bytes), Position::start());
        let mut solver = Self {
            table,
            memos: Vec::new(),
            network,
            position,
            moves: Vec::new(),
            is_ordered: false,
            nodes: 0,
        };
        solver.begin(&position);
        solver
    }

    /// Forgets all that it has proven, so that the nodes it needs do not depend on what came before.
    pub fn forget(&mut self) {
        self.table.clear();
        self.memos.clear();
    }

    /// Turns to `position`.
    pub fn begin(&mut self, position: &Position<N>) {
        let limit = (N * N) as i8;
        let unknown = |square| MoveBounds { square, proven: -limit..=limit, guess: 0.0 };
        self.moves = position.legal().iter().map(unknown).collect();
        (self.position, self.is_ordered, self.nodes) = (*position, false, 0);
        self.table.next_epoch();
    }

    /// The positions visited since [`Solver::begin`].
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What is proven of each move so far, the likely best first.
    pub fn moves(&self) -> &[MoveBounds] {
        &self.moves
    }

    /// The move that is sure of the most.
    pub fn best(&self) -> Option<&MoveBounds> {
        self.moves.iter().rev().max_by_key(|bounds| bounds.least())
    }

    /// The margins that perfect play could still give the mover.
    pub fn proven(&self) -> RangeInclusive<i8> {
        let over = self.position.outcome().map_or(i8::MIN, |margin| margin.of(self.position.mover()));
        let greatest = |bound: fn(&MoveBounds) -> i8| self.moves.iter().map(bound).fold(over, i8::max);
        greatest(MoveBounds::least)..=greatest(MoveBounds::most)
    }

    /// The margin under perfect play, once it is proven.
    pub fn solved(&self) -> Option<Margin> {
        let (least, most) = self.proven().into_inner();
        (least == most).then(|| Margin::new(self.position.mover(), least))
    }

    fn after(&self, square: Square) -> Board<N> {
        Board::from(&self.position).after(square.bit(), self.position.flips(square).bits())
    }

    fn order(&mut self) -> Result<(), EvaluationError> {
        if let Some(network) = &self.network {
            let depth = (self.position.empties() as u32).saturating_sub(8).min(16) / 2;
            for index in 0..self.moves.len() {
                let board = self.after(self.moves[index].square);
                self.moves[index].guess = -Adviser(&**network).margin(board, depth, f32::MIN, f32::MAX)?;
            }
        }
        self.moves.sort_by(|a, b| b.guess.total_cmp(&a.guess));
        self.is_ordered = true;
        Ok(())
    }

    /// The next move to test, and the margin to test it for. `None` once the goal is met.
    fn next_question(&self, goal: Goal) -> Option<(usize, i8)> {
        let exact = matches!(goal, Goal::Margin | Goal::EveryMargin);
        let own_test = |each: &MoveBounds| next_test(each.least(), each.most(), each.guess, exact);
        let mut moves = self.moves.iter().enumerate();
        if matches!(goal, Goal::EveryResult | Goal::EveryMargin) {
            return moves.find_map(|(index, each)| Some((index, own_test(each)?)));
        }
        // The likeliest move is solved, and then each other is only shown to be no better, unless it is.
        let floor = *self.proven().start();
        moves.find_map(|(index, each)| {
            let guess = if index == 0 { each.guess } else { floor.into() };
            Some((index, next_test(floor, each.most(), guess, exact)?))
        })
    }

    /// Works until `goal` is met, and says whether it is. It stops early after about `nodes` more
    /// positions, or when `stop` returns true; another call then goes on from what the table has kept.
    ///
    /// The caller's thread works too, and alone calls `stop`. The other `threads - 1` come from rayon's current pool.
    pub fn run(
        &mut self,
        goal: Goal,
        nodes: u64,
        threads: usize,
        stop: &dyn Fn() -> bool,
    ) -> Result<bool, EvaluationError> {
        if !self.is_ordered {
            self.order()?;
        }
        let busy: Vec<_> = (0..if threads > 1 { 4096 } else { 0 }).map(|_| AtomicU32::new(0)).collect();
        self.memos.resize_with(threads.max(1), Memo::new);
        let most_nodes = self.nodes.saturating_add(nodes);
        while let Some((index, test)) = self.next_question(goal) {
            if self.nodes >= most_nodes {
                return Ok(false);
            }
            let board = self.after(self.moves[index].square);
            let mut crew = Crew {
                table: &self.table,
                adviser: self.network.as_deref().map(Adviser),
                busy: &busy,
                nodes: AtomicU64::new(self.nodes),
                most_nodes,
                stopped: AtomicBool::new(false),
                failure: OnceLock::new(),
            };
            let bound = prove(&crew, board, (-test).into(), &mut self.memos, stop);
            self.nodes = *crew.nodes.get_mut();
            crew.failure.into_inner().map_or(Ok(()), Err)?;
            let Some(bound) = bound.map(|bound| -bound as i8) else { return Ok(false) };
            let each = &mut self.moves[index];
            each.proven = if bound > test { bound..=each.most() } else { each.least()..=bound };
        }
        Ok(true)
    }
}

/// One proof, by whichever thread finishes it first.
fn prove<const N: usize>(
    crew: &Crew<N>,
    board: Board<N>,
    alpha: i32,
    memos: &mut [Memo<N>],
    stop: &dyn Fn() -> bool,
) -> Option<i32> {
    let proven = OnceLock::new();
    let work = |memo: &mut Memo<N>, stop: &dyn Fn() -> bool| {
        let bound = dispatch!(Level::new(), simd => Prover::new(simd, crew, memo, stop).prove(board, board.legal(simd), alpha));
        bound.map(|bound| proven.get_or_init(|| bound));
        crew.stopped.store(true, Relaxed);
    };
    let (own, others) = memos.split_first_mut()?;
    if others.is_empty() {
        work(own, stop);
    } else {
        rayon::in_place_scope(|scope| {
            others.iter_mut().for_each(|memo| scope.spawn(|_| work(memo, &|| false)));
            work(own, stop);
        });
    }
    proven.into_inner()
}
