//! What each array holds.

use std::io;

use reversi_core::{board::Symmetry, game::Playable};

use crate::{
    folder::{Record, Shard},
    replay::{Lessons, Returns},
};

/// Rows are handed on once they take so many bytes.
const CHUNK_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
enum Field {
    Planes,
    Legal,
    Policy,
    PolicyWeight,
    Value,
    Margin,
    Result,
    Generation,
    Game,
}

/// One array.
#[derive(Clone, Debug)]
pub struct Column {
    /// Its name.
    pub name: &'static str,
    /// The type of its numbers, as NumPy spells it.
    pub dtype: &'static str,
    /// Its lengths, the rows first.
    pub shape: Vec<usize>,
    field: Field,
}

impl Column {
    pub(super) fn all<G: Playable>(rows: usize, size: usize) -> Vec<Self> {
        let column =
            |field, name, dtype, row: &[usize]| Self { name, dtype, shape: [&[rows], row].concat(), field };
        let moves = [G::policy_length(size)];
        vec![
            column(Field::Planes, "planes", "<f4", &[G::PLANES, size, size]),
            column(Field::Legal, "legal", "|b1", &moves),
            column(Field::Policy, "policy", "<f4", &moves),
            column(Field::PolicyWeight, "policy_weight", "<f4", &[]),
            column(Field::Value, "value", "<f4", &[]),
            column(Field::Margin, "margin", "<f4", &[]),
            column(Field::Result, "result", "<f4", &[]),
            column(Field::Generation, "generation", "<i4", &[]),
            column(Field::Game, "game", "<i4", &[]),
        ]
    }
}

/// Which games are written, how, and the numbers that the next of them gets.
#[derive(Clone, Copy)]
pub(super) struct Pour {
    pub size: usize,
    pub returns: Returns,
    pub generation: u32,
    pub game: u32,
}

fn is_on<G: Playable>(game: &Record<G>, size: usize) -> bool {
    game.steps.first().and_then(|step| step.unpack()).is_some_and(|(position, _)| position.size() == size)
}

pub(super) fn rows_of<G: Playable>(shard: &Shard<G>, size: usize) -> usize {
    shard.games.iter().filter(|game| is_on(game, size)).map(|game| game.steps.len()).sum()
}

/// Writes a column's rows for a sound shard.
pub(super) fn pour<G: Playable>(
    shard: &Shard<G>,
    column: &Column,
    place: &mut Pour,
    output: &mut dyn io::Write,
) -> io::Result<()> {
    let (lessons, mut next, mut bytes) = (Lessons::new(shard, place.returns), 0, Vec::new());
    let moves = G::policy_length(place.size);
    for game in &shard.games {
        let indices = next..next + game.steps.len();
        next = indices.end;
        if !is_on(game, place.size) {
            continue;
        }
        let end = game.value().unwrap_or_default();
        for (index, step) in indices.zip(&game.steps) {
            let sample = lessons.sample(index, Symmetry::default());
            let position = &sample.position;
            let mut floats =
                |numbers: &[f32]| bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
            match column.field {
                Field::Planes => floats(&position.planes()),
                Field::Policy => {
                    let mut shares = vec![0.0; moves];
                    let played =
                        step.ply().filter(|_| sample.visits.is_empty()).map(|(_, action)| (action, 1.0));
                    sample
                        .policy()
                        .chain(played)
                        .for_each(|(action, share)| shares[position.cell(action)] = share);
                    floats(&shares);
                }
                Field::PolicyWeight => floats(&[(!sample.visits.is_empty()).into()]),
                Field::Value => floats(&[sample.value.result]),
                Field::Margin => floats(&[sample.value.margin]),
                Field::Result => floats(&[Some(end.of(step.mover).result)
                    .filter(|&result| result != 0.0)
                    .map_or(0.0, f32::signum)]),
                Field::Legal => {
                    let mut marks = vec![0; moves];
                    position.legal_moves().into_iter().for_each(|action| marks[position.cell(action)] = 1);
                    bytes.extend(marks);
                }
                Field::Generation => bytes.extend(place.generation.to_le_bytes()),
                Field::Game => bytes.extend(place.game.to_le_bytes()),
            }
            if bytes.len() >= CHUNK_BYTES {
                output.write_all(&bytes)?;
                bytes.clear();
            }
        }
        place.game += 1;
    }
    output.write_all(&bytes)
}
