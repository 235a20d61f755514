//! What a position of a finished game should teach.

use std::sync::OnceLock;

use reversi_core::{
    board::{Colour, Symmetry},
    game::Playable,
    search::{MoverValue, Value},
};

use crate::{
    config::LearnKeys,
    folder::{Record, Shard},
};

/// A position with its targets, all from the mover's view.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sample<G: Playable> {
    pub position: G,
    /// The moves that were visited and how often, on any scale. Empty where there is no policy target.
    pub visits: Vec<(G::Move, u8)>,
    pub value: MoverValue,
    /// The move that the opponent chose next, if it was the opponent's turn.
    pub reply: Option<G::Move>,
    /// What its losses are multiplied by, to make up for how likely it was to be drawn.
    pub weight: f32,
    /// How far the learner's result was from the target, once it has been learned.
    pub error: OnceLock<f32>,
    /// Its generation, and its place there.
    pub(super) place: (u32, usize),
    /// The end of the game unless it was resigned, and the turn that it is still to be given.
    end: (Option<Packed<G>>, Symmetry),
}

/// A position and its mover.
type Packed<G> = (<G as reversi_core::game::Features>::Packed, Colour);

fn unpack<G: Playable>((board, mover): &Packed<G>, turn: Symmetry) -> G {
    let position = G::unpack(board, *mover).expect("it was packed from a position");
    if turn == Symmetry::default() { position } else { position.turned(turn) }
}

impl<G: Playable> Sample<G> {
    /// For each cell: 1 if the mover holds it at the end of the game, -1 if the other side does, and otherwise 0.
    pub fn owners(&self) -> Option<Vec<f32>> {
        let sign = |owner| if owner == self.position.mover() { 1.0 } else { -1.0 };
        let owners = unpack::<G>(self.end.0.as_ref()?, self.end.1).owners();
        Some(owners.into_iter().map(|owner| owner.map_or(0.0, sign)).collect())
    }

    /// Each visited move's share of the visits.
    pub fn policy(&self) -> impl Iterator<Item = (G::Move, f32)> {
        let total = self.visits.iter().map(|&(_, visits)| u32::from(visits)).sum::<u32>() as f32;
        self.visits.iter().map(move |&(action, visits)| (action, f32::from(visits) / total))
    }
}

/// How value targets follow from a game.
#[derive(Clone, Copy)]
pub(crate) struct Returns {
    pub td_lambda: f32,
    pub discount: f32,
    /// Whether a target is the next position's value alone.
    pub one_step: bool,
}

impl From<&LearnKeys> for Returns {
    fn from(keys: &LearnKeys) -> Self {
        let td_lambda = if keys.one_step { 0.0 } else { keys.td_lambda as f32 };
        Self { td_lambda, discount: keys.discount as f32, one_step: keys.one_step }
    }
}

/// A sample as the replay keeps it.
struct Entry<G: Playable> {
    board: Packed<G>,
    value: MoverValue,
    /// Its game's place in the lessons' list of ends.
    game: u32,
    /// Where its visits start in the lessons' list, and how many there are.
    first_visit: u32,
    visited: u16,
    reply: Option<G::Move>,
    surprise: f32,
}

/// The positions of one shard, in order.
pub(crate) struct Lessons<G: Playable> {
    entries: Vec<Entry<G>>,
    visits: Vec<(G::Move, u8)>,
    ends: Vec<Option<Packed<G>>>,
    /// How many positions each game has.
    pub lengths: Vec<u32>,
    /// Each position's last error, if that decides how often it is drawn.
    pub errors: Vec<f32>,
}

impl<G: Playable> Lessons<G> {
    /// The shard must be sound.
    pub fn new(shard: &Shard<G>, returns: Returns) -> Self {
        let entries = Vec::with_capacity(shard.positions());
        let mut lessons =
            Self { entries, visits: Vec::new(), ends: Vec::new(), lengths: Vec::new(), errors: Vec::new() };
        shard.games.iter().for_each(|game| lessons.add(game, returns));
        lessons.visits.shrink_to_fit();
        lessons
    }

    /// Works back from the end. A value target is TD(lambda) over the searches that follow, up to a random move.
    fn add(&mut self, game: &Record<G>, Returns { td_lambda, discount, one_step }: Returns) {
        let mut target = game.value().expect("the game is whole");
        let (first, mut next) = (self.entries.len(), None);
        for step in game.steps.iter().rev() {
            let (_, legal) = step.unpack().expect("the step is sound");
            target = target * discount;
            let ahead = target;
            if let Some(searched) = step.value {
                let trust = if step.random { 0.0 } else { td_lambda };
                target = Value::new(step.mover, searched) * (1.0 - trust) + target * trust;
            }
            let first_visit = self.visits.len();
            self.visits.extend(
                legal.iter().copied().zip(step.visits.iter().copied()).filter(|&(_, count)| count > 0),
            );
            self.entries.push(Entry {
                board: (step.board.clone(), step.mover),
                value: if one_step && !step.random { ahead } else { target }.of(step.mover),
                game: self.ends.len() as u32,
                first_visit: first_visit as u32,
                visited: (self.visits.len() - first_visit) as u16,
                reply: next.and_then(|(mover, action)| (mover != step.mover).then_some(action)),
                surprise: step.surprise,
            });
            next = (!step.random).then_some((step.mover, legal[usize::from(step.choice)]));
        }
        self.entries[first..].reverse();
        self.ends.push(game.end().map(|end| (end.pack(), end.mover())));
        self.lengths.push(game.steps.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn surprise(&self, index: usize) -> f32 {
        self.entries[index].surprise
    }

    /// A position and its targets, all turned alike.
    pub fn sample(&self, index: usize, turn: Symmetry) -> Sample<G> {
        let entry = &self.entries[index];
        let position: G = unpack(&entry.board, turn);
        let visits = &self.visits[entry.first_visit as usize..][..entry.visited.into()];
        Sample {
            visits: visits
                .iter()
                .map(|&(action, count)| (position.turned_move(action, turn), count))
                .collect(),
            value: entry.value,
            reply: entry.reply.map(|action| position.turned_move(action, turn)),
            weight: 1.0,
            error: OnceLock::new(),
            place: (0, index),
            end: (self.ends[entry.game as usize].clone(), turn),
            position,
        }
    }
}
