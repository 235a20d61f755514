//! The values that the coach has found, and what they say of the moves that were played.

use std::collections::HashMap;

use reversi_core::{
    board::Colour,
    game::{History, Ply},
    review::Continuation,
};

use crate::any::{
    hosted::Hosted,
    messages::{Depth, Task, Worth},
    spelling::Board,
};

/// About forty games' worth. Beyond it they are forgotten, and found again as they are needed.
const MOST_POSITIONS: usize = 2500;

/// The value of each move, for the positions that have been looked at.
#[derive(Debug)]
pub struct Findings<G: Hosted> {
    values: HashMap<G, Found<G>>,
    /// The solver's move where it could prove nothing. It is kept apart, since it is no estimate.
    guesses: Vec<(G, Vec<Worth<G::Move>>)>,
    /// The latest maps of territory, each in percent for Black.
    maps: Vec<(G, Vec<i8>)>,
    continuations: Vec<Continuation<G>>,
}

impl<G: Hosted> Default for Findings<G> {
    fn default() -> Self {
        Self { values: HashMap::new(), guesses: Vec::new(), maps: Vec::new(), continuations: Vec::new() }
    }
}

#[derive(Debug)]
struct Found<G: Hosted> {
    depth: Depth,
    values: Vec<Worth<G::Move>>,
    /// The line by which the mover wins by force, if one is known.
    win: Vec<G::Move>,
}

/// One move, beside the best of its position.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<G: Hosted> {
    /// The move.
    pub played: Worth<G::Move>,
    /// The best: the one played, if none is better.
    pub best: Worth<G::Move>,
}

impl<G: Hosted> Copy for Judgement<G> {}

impl<G: Hosted> Judgement<G> {
    /// The lead by which the best is better.
    pub fn loss(&self) -> f32 {
        self.best.discs - self.played.discs
    }

    /// Whether the loss is proven.
    pub fn is_exact(&self) -> bool {
        self.played.exact && self.best.exact
    }

    /// `?` for a mistake, `??` for a blunder, and nothing for any other move. It goes by the loss as that is shown.
    pub fn sign(&self) -> &'static str {
        ["", "?", "??"][G::SCALE.steps[1..].iter().filter(|&&step| self.loss().round() >= step).count()]
    }

    /// The loss, as in "about 3 discs".
    pub fn cost(&self) -> String {
        let cost = (G::SCALE.cost)(self.loss().round() as u32);
        if self.is_exact() { cost } else { say::about(&cost) }
    }
}

/// A value to the nearest disc, with its sign.
pub fn signed(discs: f32) -> String {
    match discs.round() as i32 {
        0 => "0".into(),
        ahead @ 1.. => format!("+{ahead}"),
        behind => format!("−{}", -behind),
    }
}

impl<G: Hosted> Findings<G> {
    pub(super) fn add(&mut self, position: G, depth: Depth, values: Vec<Worth<G::Move>>, win: Vec<G::Move>) {
        if self.values.len() + self.guesses.len() >= MOST_POSITIONS {
            *self = Self::default();
        }
        let depth = match values.iter().all(|each| each.exact) {
            false if depth == Depth::Solved => return self.guesses.push((position, values)),
            // Of a shortlist, only a win settles the position.
            true if G::SHORTLIST.is_none() || !win.is_empty() => Depth::Solved,
            _ => depth,
        };
        self.values.insert(position, Found { depth, values, win });
    }

    pub(super) fn add_map(&mut self, position: G, map: Vec<i8>) {
        if G::MAP.is_some() {
            self.maps.drain(..self.maps.len().saturating_sub(MOST_POSITIONS));
            self.maps.push((position, map));
        }
    }

    /// Whose each cell of `position` is expected to be, from 100 for Black to -100.
    pub(crate) fn map(&self, position: &G) -> Option<&[i8]> {
        self.maps.iter().rfind(|(own, _)| own == position).map(|(_, map)| &map[..])
    }

    pub(super) fn add_continuation(&mut self, position: G, moves: &[G::Move], is_forced: bool) {
        let mut line = History::new(position);
        let is_legal = moves.iter().all(|&action| line.play(action).is_ok());
        self.continuations.push(Continuation { line, is_forced: is_forced && is_legal });
    }

    /// How play should go on after a move, once that has been asked for.
    pub(super) fn continuation(&self, position: &G, action: G::Move) -> Option<&Continuation<G>> {
        let is_it = |first: &Ply<G>| first.square == action && first.before == *position;
        self.continuations.iter().find(|each| each.line.plies().first().is_some_and(is_it))
    }

    fn guess(&self, position: &G) -> Option<&[Worth<G::Move>]> {
        self.guesses.iter().find(|(own, _)| own == position).map(|(_, values)| &values[..])
    }

    /// Whether `position` has been looked at so closely, or needs no look.
    pub fn has(&self, position: &G, depth: Depth) -> bool {
        position.outcome().is_some()
            || position.beyond_networks().is_some()
            || self.values.get(position).is_some_and(|found| found.depth >= depth)
            || depth == Depth::Solved && self.guess(position).is_some()
    }

    /// The task that looks so closely at `position`, unless that is done.
    pub(super) fn task(&self, position: &G, depth: Depth) -> Option<Task<G>> {
        (!self.has(position, depth)).then(|| Task::Appraise(Board(position.clone()), depth))
    }

    /// The moves of `position`, or of its shortlist, the best first. None until it has been looked at.
    pub fn values(&self, position: &G) -> &[Worth<G::Move>] {
        self.values.get(position).map_or(&[], |found| &found.values)
    }

    /// Up to so many `plies` of a forced win from `position`, or else of the best moves that have been found.
    pub(crate) fn best_line(&self, position: &G, plies: usize) -> Vec<G::Move> {
        let Some(Found { values, win, .. }) = self.values.get(position).filter(|_| plies > 0) else {
            return Vec::new();
        };
        match values.first() {
            Some(best) if win.is_empty() => {
                [vec![best.square], self.best_line(&position.after(best.square), plies - 1)].concat()
            }
            _ => win.iter().copied().take(plies).collect(),
        }
    }

    /// The solver's move.
    pub(super) fn solution(&self, position: &G) -> Option<Worth<G::Move>> {
        let is_solved = self.values.get(position).is_some_and(|found| found.depth == Depth::Solved);
        if is_solved { self.values(position) } else { self.guess(position)? }.first().copied()
    }

    /// The lead that `colour` can expect from `position`, and whether that is proven.
    pub fn outlook(&self, position: &G, colour: Colour) -> Option<(f32, bool)> {
        let sign = if position.mover() == colour { 1.0 } else { -1.0 };
        let ended = position.outcome().map(|margin| (G::SCALE.unit * f32::from(margin.of(colour)), true));
        let best = self.values(position).first();
        ended.or(best.map(|best| (sign * best.discs, self.has(position, Depth::Solved) && best.exact)))
    }

    /// How good `square` is in `position`. A move that is not on the shortlist is judged by the position after it.
    pub fn judge(&self, position: &G, square: G::Move) -> Option<Judgement<G>> {
        let values = self.values(position);
        let by_outcome = || {
            let after = G::SHORTLIST.and_then(|_| position.try_move(square).ok())?;
            let (discs, exact) = self.outlook(&after, position.mover())?;
            Some(Worth { square, discs, exact })
        };
        let listed = values.iter().find(|each| each.square == square).copied();
        let played = match listed {
            Some(listed) if listed.exact => listed,
            _ => by_outcome().filter(|later| later.exact || listed.is_none()).or(listed)?,
        };
        let best = values.first()?;
        // If a closer look refutes the best move, the next one takes its place.
        let best = if best.square == square {
            values.get(1).filter(|_| played.discs < best.discs)
        } else {
            Some(best)
        };
        Some(Judgement {
            played,
            best: best.copied().filter(|best| best.discs > played.discs).unwrap_or(played),
        })
    }

    /// The line of the forced win that a move let go.
    pub(super) fn missed_win(&self, ply: &Ply<G>) -> Option<&[G::Move]> {
        let win = &self.values.get(&ply.before)?.win;
        (!win.is_empty() && !self.judge(&ply.before, ply.square)?.sign().is_empty()).then_some(win)
    }

    /// The mistakes of `colour` after the first `given` plies, the biggest first, each with its index.
    pub fn mistakes(&self, game: &History<G>, given: usize, colour: Colour) -> Vec<(usize, Judgement<G>)> {
        let judged = own_plies(game, given, colour)
            .filter_map(|(index, ply)| Some((index, self.judge(&ply.before, ply.square)?)));
        let mut mistakes: Vec<_> = judged.filter(|(_, judgement)| !judgement.sign().is_empty()).collect();
        mistakes.sort_by(|(_, a), (_, b)| b.loss().total_cmp(&a.loss()));
        mistakes
    }
}

/// The plies that `colour` chose, each with its index.
pub(super) fn own_plies<G: Hosted>(
    game: &History<G>,
    given: usize,
    colour: Colour,
) -> impl Iterator<Item = (usize, &Ply<G>)> {
    game.plies().iter().enumerate().skip(given).filter(move |(_, ply)| ply.before.mover() == colour)
}
