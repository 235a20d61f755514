//! One thread's searches of the root, each deeper than the last. Its path is a list and not the stack, so it can pause anywhere.

use super::{
    Deepening,
    frame::{Call, Desk, Frame, Kind},
    history::History,
    score::{self, Score, WIN, favoured, is_decisive, of_units, postponed},
    table::{Entry, Table},
};
use crate::search::{EvaluationError, Evaluator};

const FIRST_DEPTH: f32 = 0.1;
const DEEPEST: f32 = 100.0;

/// From this depth, a score is first looked for near the last.
const GUESSES_FROM: f32 = 2.0;

/// A simulation is an evaluation, or this many positions that need none.
const FREE_POSITIONS: u32 = 8;

/// What is searched, and with what.
pub(super) struct Task<'a, G: Deepening> {
    pub root: &'a G,
    pub bonuses: &'a [Score],
    pub table: &'a Table,
    pub evaluator: &'a dyn Evaluator<G>,
}

pub(super) struct Deepener<G> {
    frames: Vec<Frame<G>>,
    desk: Desk,
    priors: Vec<f32>,
    /// What the root is being asked, and by how much its window widens if the answer is outside.
    call: Call,
    doubt: Score,
    /// The root's, which has no bonus in its score. It stays out of the table, since it may lack some moves.
    pub root: Option<Entry>,
    /// The simulations below each of the root's moves.
    pub efforts: Vec<u32>,
    /// Whether it has nothing more to find.
    pub is_done: bool,
}

impl<G: Deepening> Deepener<G> {
    const FIRST_DOUBT: Score = of_units(G::TUNING.doubt);
    const FIRST_CALL: Call = Call {
        depth: FIRST_DEPTH,
        alpha: -WIN,
        beta: WIN,
        kind: Kind::Principal,
        context: [0; 2],
        expected: None,
    };

    pub fn new() -> Self {
        Self {
            frames: Vec::new(),
            desk: Desk { history: History::new(), candidates: Vec::new() },
            priors: vec![0.0; G::MAX_MOVES],
            call: Self::FIRST_CALL,
            doubt: Self::FIRST_DOUBT,
            root: None,
            efforts: Vec::new(),
            is_done: false,
        }
    }

    /// Turns to another root. Each of several threads has a `number`, and searches to depths of its own.
    pub fn begin(&mut self, number: usize) {
        self.frames.clear();
        self.desk.candidates.clear();
        self.call = Call {
            depth: FIRST_DEPTH + G::TUNING.deeper * (number as f32 * 0.618).fract(),
            ..Self::FIRST_CALL
        };
        (self.root, self.is_done) = (None, false);
    }

    pub fn simulate(&mut self, task: &Task<G>) -> Result<(), EvaluationError> {
        let Some(root) = self.root else {
            let entry = self.evaluate(task.root, task.evaluator)?;
            let count = task.root.moves().len();
            self.efforts = vec![0; count];
            let surprise = |place| entry.surprises.find(place, count);
            let best = (0..count).min_by(|&one, &other| surprise(one).total_cmp(&surprise(other)));
            self.root = Some(Entry { score: entry.evaluation, best: best.map(|best| best as u16), ..entry });
            return Ok(());
        };
        if self.frames.is_empty() {
            self.frames.push(Frame::new(task.root.clone(), root, self.call, root.score, &mut self.desk));
        }
        self.efforts[self.frames[0].place(&self.desk)] += 1;
        for _ in 0..FREE_POSITIONS {
            if self.step(task)? || self.frames.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn evaluate(&mut self, game: &G, evaluator: &dyn Evaluator<G>) -> Result<Entry, EvaluationError> {
        let priors = &mut self.priors[..game.moves().len()];
        let value = evaluator.evaluate(game, priors)?;
        Ok(Entry::new(game.key(), score::of_result(value.result), priors))
    }

    /// The bonus of the move at hand, if that is the root's.
    fn bonus(&self, task: &Task<G>) -> Score {
        match &self.frames[..] {
            [root] => task.bonuses.get(root.place(&self.desk)).copied().unwrap_or(0),
            _ => 0,
        }
    }

    /// Visits one position, and says whether that took an evaluation.
    fn step(&mut self, task: &Task<G>) -> Result<bool, EvaluationError> {
        let (ply, bonus) = (self.frames.len(), self.bonus(task));
        let (game, mut call) = self.frames[ply - 1].ask(&self.desk);
        (call.alpha, call.beta) = (favoured(call.alpha, bonus), favoured(call.beta, bonus));
        let known = task.table.get(game.key());
        let ruled = match game.outcome() {
            Some(margin) => Some(WIN * Score::from(margin.of(game.mover()).signum())),
            None if game.is_repeated() => Some(0),
            // Looking for a knockout lists the moves, which a position in the table may be spared.
            None => (known.is_none() && game.knockout().is_some()).then_some(WIN - 1),
        };
        if let Some(score) = ruled {
            self.answer(postponed(score, ply as i32), task);
            return Ok(false);
        }
        let is_spared = known.is_none() && G::TUNING.forced_cost.is_some() && game.moves().len() == 1;
        let mut entry = match known {
            Some(entry) => entry,
            None if is_spared => Entry::new(game.key(), call.expected.unwrap_or(0), &[1.0]),
            None => self.evaluate(&game, task.evaluator).inspect(|entry| task.table.put(entry))?,
        };
        entry.score = postponed(entry.score, ply as i32);
        match call.glance::<G>(&entry) {
            (score, true) => self.answer(score, task),
            (standing, false) => self.frames.push(Frame::new(game, entry, call, standing, &mut self.desk)),
        }
        Ok(known.is_none() && !is_spared)
    }

    /// Hands a position's score to the frame that asked for it, and so on up while frames are done.
    fn answer(&mut self, mut score: Score, task: &Task<G>) {
        while let [_, above @ .., frame] = &mut self.frames[..] {
            let Some(own) = frame.hear(-score, &mut self.desk) else { return };
            let ply = 1 + above.len() as i32;
            task.table.put(&Entry { score: postponed(frame.entry.score, -ply), ..frame.entry });
            self.frames.truncate(ply as usize);
            score = own;
        }
        let favoured = favoured(-score, self.bonus(task));
        if let Some(root) = self.root.as_mut().filter(|_| self.frames[0].is_won_by(favoured)) {
            (root.best, root.score) = (Some(self.frames[0].place(&self.desk) as u16), -score);
        }
        if let Some(best) = self.frames[0].hear(favoured, &mut self.desk) {
            self.frames.clear();
            self.go_on(best, task);
        }
    }

    /// After a search of the root: widens its window, or goes deeper.
    fn go_on(&mut self, score: Score, task: &Task<G>) {
        let call = &mut self.call;
        self.doubt = WIN.min(2 * self.doubt);
        if score <= call.alpha {
            call.alpha = (score - self.doubt).max(-WIN);
        } else if score >= call.beta {
            call.beta = (score + self.doubt).min(WIN);
        } else {
            call.depth += G::TUNING.deeper;
            self.doubt = Self::FIRST_DOUBT;
            let guesses = call.depth > GUESSES_FROM && !is_decisive(score);
            (call.alpha, call.beta) =
                if guesses { (score - self.doubt, score + self.doubt) } else { (-WIN, WIN) };
            self.is_done = call.depth > DEEPEST || self.is_proven(task.root, task.table);
        }
    }

    pub fn best(&self, root: &G) -> Option<G::Move> {
        root.move_at(self.root?.best?.into())
    }

    /// Whether it has a win or a loss, and the table has the whole line to it.
    pub fn is_proven(&self, root: &G, table: &Table) -> bool {
        let found = self.root.filter(|entry| is_decisive(entry.score)).zip(self.best(root));
        found.is_some_and(|(entry, best)| {
            let (line, is_won) = follow(root, best, table);
            is_won && line.len() as Score == WIN - entry.score.abs()
        })
    }
}

/// The line of best moves that begins with `first`, and whether it ends with a win or a knockout.
pub(super) fn follow<G: Deepening>(root: &G, first: G::Move, table: &Table) -> (Vec<G::Move>, bool) {
    let (mut line, mut end) = (vec![first], root.after(first));
    while !end.is_repeated() {
        if let Some(knockout) = end.knockout() {
            line.push(knockout);
            return (line, true);
        }
        let Some(action) = table.get(end.key()).and_then(|entry| end.move_at(entry.best?.into())) else {
            break;
        };
        line.push(action);
        end = end.after(action);
    }
    (line, end.outcome().is_some_and(|end| end.winner().is_some()))
}
