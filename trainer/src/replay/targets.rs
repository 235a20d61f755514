//! What a position of a finished game should teach.

use reversi_engine::{
    rules::{Position, Square, Squares, Symmetry},
    search::{MoverValue, Value},
};

use crate::folder::{Record, Shard};

/// A position with its targets, all from the mover's view.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sample<const N: usize> {
    pub position: Position<N>,
    /// The visits of each cell, on any scale. All are 0 where there is no policy target.
    pub visits: [u8; 64],
    pub value: MoverValue,
    /// The mover's discs at the end of the game, then the other side's.
    pub owners: [Squares; 2],
    /// The move that the opponent chose next, if it was the opponent's turn.
    pub reply: Option<Square>,
}

/// A sample as the replay keeps it.
struct Entry<const N: usize> {
    position: Position<N>,
    value: MoverValue,
    owners: [Squares; 2],
    /// Where its visits start in the lessons' list, if it has any.
    visits: Option<u32>,
    reply: Option<Square>,
    surprise: f32,
}

/// The positions of one shard, in order.
pub(super) struct Lessons<const N: usize> {
    entries: Vec<Entry<N>>,
    visits: Vec<u8>,
    /// How many positions each game has.
    pub lengths: Vec<u8>,
}

impl<const N: usize> Lessons<N> {
    /// The shard must be for this board.
    pub fn new(shard: &Shard, td_lambda: f32) -> Self {
        let mut lessons =
            Self { entries: Vec::with_capacity(shard.positions()), visits: Vec::new(), lengths: Vec::new() };
        shard.games.iter().for_each(|game| lessons.add(game, td_lambda));
        lessons.visits.shrink_to_fit();
        lessons
    }

    /// Works back from the end. A value target is TD(lambda) over the searches that follow, up to a random move.
    fn add(&mut self, game: &Record, td_lambda: f32) {
        let end = game.end::<N>().expect("the game is whole");
        let mut target = end.outcome().map(Value::from).unwrap_or_default();
        let (first, mut next) = (self.entries.len(), None);
        for step in game.steps.iter().rev() {
            let (position, square) = step.ply::<N>().expect("the step is sound");
            if let Some(searched) = step.value {
                let trust = if step.random { 0.0 } else { td_lambda };
                target = Value::new(step.mover, searched) * (1.0 - trust) + target * trust;
            }
            self.entries.push(Entry {
                position,
                value: target.of(step.mover),
                owners: [step.mover, !step.mover].map(|colour| end.discs(colour)),
                visits: (!step.visits.is_empty()).then_some(self.visits.len() as u32),
                reply: next.and_then(|(mover, square)| (mover != step.mover).then_some(square)),
                surprise: step.surprise,
            });
            self.visits.extend(&step.visits);
            next = (!step.random).then_some((step.mover, square));
        }
        self.entries[first..].reverse();
        self.lengths.push(game.steps.len() as u8);
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn surprise(&self, index: usize) -> f32 {
        self.entries[index].surprise
    }

    /// A position and its targets, all turned alike.
    pub fn sample(&self, index: usize, turn: Symmetry) -> Sample<N> {
        let entry = &self.entries[index];
        let mut visits = [0; 64];
        if let Some(start) = entry.visits {
            for (square, &count) in entry.position.legal().iter().zip(&self.visits[start as usize..]) {
                visits[turn.square(square, N).cell(N)] = count;
            }
        }
        Sample {
            position: entry.position.turned(turn),
            visits,
            value: entry.value,
            owners: entry.owners.map(|discs| turn.squares(discs, N)),
            reply: entry.reply.map(|square| turn.square(square, N)),
        }
    }
}
