//! The worth of the moves of a position.

use std::{cmp::Reverse, sync::Arc};

use super::{Continuation, Endgames, MoveValue, Reviewed, value::rounded_as};
use crate::{
    board::Symmetry,
    game::{Fate, History, Solution},
    search::{Budget, EvaluationError, Evaluator, NoClock, Params, Search},
};

const MOST_NODES: usize = 1 << 22;

/// The utility of a disc, when the result has none.
const MARGIN_WEIGHT: f32 = 0.04;

/// The nodes of a proof for each simulation of a search: for the position, and for a move that may have kept its win.
/// Any other move gets one.
const POSITION_NODES: u64 = 3;
const KEPT_WIN_NODES: u64 = 30;

/// The plies of a line that nothing proves. It goes on for up to as many again while pieces are being taken.
const LINE_PLIES: usize = 8;

/// How hard an [`Analyst`] works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The simulations of each move's own search.
    pub simulations: u32,
    /// Positions with at most this many empties are solved, in a game with a solver of endgames.
    pub exact_from: usize,
    /// Whether values are margins in any game that has a score, and not only where they [always](Reviewed::BY_MARGIN) are.
    pub by_margin: bool,
}

impl Default for Effort {
    fn default() -> Self {
        Self { simulations: 10_000, exact_from: 18, by_margin: false }
    }
}

impl Effort {
    /// What a game's reviews get unless more or less is asked for.
    pub fn usual_for<G: Reviewed>() -> Self {
        Self { simulations: G::SIMULATIONS, ..Self::default() }
    }

    /// The same, with [`Effort::by_margin`] set so.
    pub fn by_margin(self, by_margin: bool) -> Self {
        Self { by_margin, ..self }
    }

    /// The constants of its searches.
    pub fn params<G: Reviewed>(self) -> Params {
        let mut params = G::PARAMS;
        if self.gives_margins::<G>() {
            // A player gives up discs to make a win safe. Here only the discs count.
            (params.result_weight, params.margin_weight) = (0.0, MARGIN_WEIGHT);
        }
        params
    }

    /// Whether it gives margins in a game.
    pub fn gives_margins<G: Reviewed>(self) -> bool {
        G::BY_MARGIN || self.by_margin && G::MAX_MARGIN > 1
    }
}

/// Gives each move a search of its own, since one search of the position would hardly look at the bad ones.
/// In a game with a [shortlist](Reviewed::SHORTLIST), such a search picks the moves that get one.
///
/// [`Analyst::analyse`] works in one go. A caller that must stay responsive calls [`Analyst::begin`], and then
/// [`Analyst::work`] until that is done. Pauses do not change the values.
pub struct Analyst<G: Reviewed> {
    evaluator: Arc<dyn Evaluator<G>>,
    effort: Effort,
    search: Search<G>,
    endgames: G::Endgames,
    position: G,
    /// Whether `endgames` gives the values.
    is_endgame: bool,
    /// What forcing lines prove of the position.
    proof: Option<Solution<G::Move>>,
    /// The moves to judge, and whether a search has yet to add to them.
    candidates: Vec<G::Move>,
    is_choosing: bool,
    /// The best first.
    values: Vec<MoveValue<G::Move>>,
    /// Whether the search is on its next position already.
    is_searching: bool,
}

impl<G: Reviewed> Analyst<G> {
    /// An analyst that searches with `evaluator`.
    pub fn new(evaluator: Arc<dyn Evaluator<G>>, effort: Effort) -> Self {
        let capacity = (effort.simulations as usize).saturating_mul(G::ROOM).min(MOST_NODES);
        Self {
            evaluator,
            effort,
            search: Search::new(G::default(), effort.params::<G>(), capacity),
            endgames: Default::default(),
            position: G::default(),
            is_endgame: false,
            proof: None,
            candidates: G::SHORTLIST.map_or_else(|| G::default().legal_moves(), |_| Vec::new()),
            is_choosing: false,
            values: Vec::new(),
            is_searching: false,
        }
    }

    /// Turns to `position`.
    pub fn begin(&mut self, position: &G) {
        (self.position, self.values, self.is_searching) = (position.for_search(true), Vec::new(), false);
        self.is_endgame = self.endgames.begin(position, self.effort.exact_from, &self.evaluator);
        if G::SHORTLIST.is_none() {
            self.candidates = position.legal_moves();
            return;
        }
        let proof = position.proof(POSITION_NODES * u64::from(self.effort.simulations));
        self.proof = proof.filter(|proof| proof.fate != Fate::Unknown);
        self.candidates = self.proof.iter().filter_map(|proof| proof.best).collect();
        self.is_choosing = self.proof.is_none();
    }

    /// Has one more legal move of the position judged, whether or not it makes the shortlist.
    pub(super) fn include(&mut self, action: G::Move) {
        if !self.candidates.contains(&action) {
            self.candidates.push(action);
        }
    }

    /// What forcing lines prove of the position, if anything.
    pub fn proof(&self) -> Option<&Solution<G::Move>> {
        self.proof.as_ref()
    }

    /// The moves that are done so far, the best first.
    pub fn values(&self) -> &[MoveValue<G::Move>] {
        &self.values
    }

    /// Works until every move has its value or `pause` is true, and says whether every move has.
    pub fn work(&mut self, pause: &dyn Fn() -> bool) -> Result<bool, EvaluationError> {
        if self.is_endgame {
            let value = |(square, margin): (_, i8)| MoveValue { square, value: margin.into(), exact: true };
            self.values = self.endgames.margins(pause)?.into_iter().map(value).collect();
        } else if self.choose(pause)? {
            while let Some(&square) = self.candidates.get(self.values.len()) {
                let value =
                    self.of_twin(square).map_or_else(|| self.judge(square, pause), |value| Ok(Some(value)));
                let Some(value) = value? else { break };
                self.values.push(value);
            }
        }
        // A proof counts for more than an estimate that rounds to the same.
        let is_doubtful = |each: &MoveValue<_>| G::MAX_MARGIN == 1 && each.exact != (each.value > 0.0);
        self.values.sort_by(|a, b| {
            b.value.total_cmp(&a.value).then((is_doubtful(a), a.square).cmp(&(is_doubtful(b), b.square)))
        });
        Ok(!self.is_choosing && self.values.len() == self.candidates.len())
    }

    /// Searches on, and says whether the search of `position` is done.
    fn search(&mut self, position: &G, pause: &dyn Fn() -> bool) -> Result<bool, EvaluationError> {
        if !std::mem::replace(&mut self.is_searching, true) {
            self.search.restart(position.clone());
        }
        // The first simulation only gives the replies their priors.
        let simulations = self.effort.simulations.max(2);
        let budget = Budget::simulations(simulations.saturating_sub(self.search.visits()));
        self.search.run(&*self.evaluator, budget, 1, &NoClock, pause)?;
        self.is_searching = self.search.solved().is_none() && self.search.visits() < simulations;
        Ok(!self.is_searching)
    }

    /// Draws up the shortlist, and says whether that is done.
    fn choose(&mut self, pause: &dyn Fn() -> bool) -> Result<bool, EvaluationError> {
        let Some(length) = G::SHORTLIST.filter(|_| self.is_choosing) else { return Ok(true) };
        if self.search(&self.position.clone(), pause)? {
            let (mut moves, best) = (self.search.moves(), self.search.best().map(|best| best.action));
            moves.sort_by_key(|each| (Some(each.action) != best, Reverse(each.visits)));
            moves.iter().take(length).for_each(|each| self.include(each.action));
            self.is_choosing = false;
        }
        Ok(!self.is_choosing)
    }

    /// The value of a move that differs from one already judged only by a symmetry of the position.
    fn of_twin(&self, square: G::Move) -> Option<MoveValue<G::Move>> {
        let own =
            Symmetry::ALL.into_iter().filter(|&symmetry| self.position.turned(symmetry) == self.position);
        let mut twins = own.map(|symmetry| self.position.turned_move(square, symmetry));
        let twin = twins.find_map(|twin| self.values.iter().find(|each| each.square == twin))?;
        Some(MoveValue { square, ..*twin })
    }

    /// What forcing lines prove of a move, given the position after it.
    fn proven_result(&self, square: G::Move, after: &G) -> Option<i8> {
        let nodes = match G::SHORTLIST.and(self.proof.as_ref()) {
            Some(proof) if proof.best == Some(square) || proof.fate == Fate::Loss => {
                return proof.fate.result();
            }
            Some(_) => KEPT_WIN_NODES,
            None => 1,
        };
        let result = after.proof(nodes * u64::from(self.effort.simulations))?.fate.result()?;
        Some(if after.mover() == self.position.mover() { result } else { -result })
    }

    /// The value of a move, or `None` if its search is paused.
    fn judge(
        &mut self,
        square: G::Move,
        pause: &dyn Fn() -> bool,
    ) -> Result<Option<MoveValue<G::Move>>, EvaluationError> {
        let (mover, after) = (self.position.mover(), self.position.after(square));
        if !self.is_searching
            && let Some(result) = self.proven_result(square, &after)
        {
            return Ok(Some(MoveValue { square, value: result.into(), exact: true }));
        }
        if !self.search(&after, pause)? {
            return Ok(None);
        }
        let is_margin = self.effort.gives_margins::<G>();
        let worth = |margin: i8| f32::from(if is_margin { margin } else { margin.signum() });
        let estimate = || {
            // The mean of the whole search would count the replies that it has refuted.
            let reply = self.search.best()?;
            let value = reply.value.map(|value| if is_margin { value.margin } else { value.result })?;
            let value = value.clamp(worth(*reply.proven.start()), worth(*reply.proven.end()));
            Some(if after.mover() == mover { value } else { -value })
        };
        let solved = self.search.solved();
        let value = solved.map(|margin| worth(margin.of(mover))).or_else(estimate).unwrap_or_default();
        // The tree of a game too wide to search whole leaves out moves that are only unlikely.
        let exact = solved.is_some() && G::SHORTLIST.is_none();
        Ok(Some(MoveValue { square, value: rounded_as(is_margin, value), exact }))
    }

    /// The value of one legal move of `position`.
    pub(super) fn value_of(&mut self, position: &G, action: G::Move) -> Result<f32, EvaluationError> {
        self.begin(position);
        Ok(self.judge(action, &|| false)?.expect("nothing pauses it").value)
    }

    /// How play should go on after a legal move of `position`. Each later move gets a search of its own.
    pub fn continuation(
        &mut self,
        position: &G,
        action: G::Move,
    ) -> Result<Continuation<G>, EvaluationError> {
        let (mut line, mut ahead, mut is_forced) = (History::new(position.clone()), vec![action], true);
        // A win is proven from the position itself, and may be out of reach from the next.
        let proof = position.proof(POSITION_NODES * u64::from(self.effort.simulations));
        if let Some(proof) = proof.filter(|proof| proof.fate == Fate::Win && proof.best == Some(action)) {
            ahead = proof.line;
        }
        loop {
            ahead.into_iter().for_each(|action| line.play(action).expect("a search gives legal moves"));
            let (position, plies) = (line.position().for_search(true), line.plies().len());
            if let Some(margin) = position.outcome() {
                let loser_had_no_say =
                    line.plies()[1..].iter().all(|ply| margin.winner() == Some(ply.before.mover()));
                return Ok(Continuation { line, is_forced: is_forced || loser_had_no_say });
            }
            let is_proven;
            (ahead, is_proven) = self.next_moves(&position)?;
            is_forced &= is_proven;
            let takes = position.pieces().is_some() && ahead.iter().any(|&action| position.greed(action) > 0);
            if ahead.is_empty() || !is_forced && plies >= LINE_PLIES * (1 + usize::from(takes)) {
                return Ok(Continuation { line, is_forced: false });
            }
        }
    }

    /// The best move or a whole forced line, and whether that is proven.
    fn next_moves(&mut self, position: &G) -> Result<(Vec<G::Move>, bool), EvaluationError> {
        if self.endgames.begin(position, self.effort.exact_from, &self.evaluator) {
            let best = self
                .endgames
                .margins(&|| false)?
                .into_iter()
                .max_by_key(|&(action, margin)| (margin, Reverse(action)));
            return Ok((best.map(|(action, _)| action).into_iter().collect(), true));
        }
        let proof = position.proof(u64::from(self.effort.simulations));
        if let Some(proof) =
            proof.filter(|proof| [Fate::Win, Fate::Loss].contains(&proof.fate) && !proof.line.is_empty())
        {
            return Ok((proof.line, true));
        }
        self.is_searching = false;
        self.search(position, &|| false)?;
        Ok((self.search.best().map(|best| best.action).into_iter().collect(), false))
    }

    /// The value of every move of `position`, or of its shortlist, the best first.
    pub fn analyse(&mut self, position: &G) -> Result<&[MoveValue<G::Move>], EvaluationError> {
        self.begin(position);
        self.work(&|| false)?;
        Ok(&self.values)
    }
}
