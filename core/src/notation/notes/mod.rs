//! A game's values, comments and variations, in PGN and SGF, and its values in GGF.
//!
//! This knows no game. It adds to the text that a game has written, and has the game read each line that it finds.

mod ggf;
mod pgn;
mod sgf;

use serde::{Deserialize, Serialize};

use super::{Record, WriteError};
use crate::game::{History, Notation};

/// Each of a game's lines and comments is read from the start. No more of them are taken than this, or than have so many bytes.
const MOST_READINGS: usize = 2000;
const MOST_BYTES: usize = 2 << 20;

/// Notes are read from so many games of a text.
const MOST_GAMES: usize = 50;

/// What is said of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note<M> {
    /// How many moves come before it.
    pub ply: usize,
    /// Its worth to its mover.
    pub value: Option<f32>,
    /// One line of text, or none.
    pub comment: String,
    /// Lines that begin in its place.
    pub variations: Vec<Vec<M>>,
}

/// The note on a ply, which is made in its place if there is none.
pub fn note_on<M>(notes: &mut Vec<Note<M>>, ply: usize) -> &mut Note<M> {
    let index = notes.partition_point(|note| note.ply < ply);
    if notes.get(index).is_none_or(|note| note.ply != ply) {
        notes.insert(index, Note { ply, value: None, comment: String::new(), variations: Vec::new() });
    }
    &mut notes[index]
}

/// Notes a line that starts after so many plies of `game`, at the move where the two part. One that never does is dropped, as is the start of another.
pub fn add_line<G: crate::game::Rules>(
    notes: &mut Vec<Note<G::Move>>,
    game: &History<G>,
    from: usize,
    line: &[G::Move],
) {
    let rest = game.plies().get(from..).unwrap_or_default();
    let shared = rest.iter().zip(line).take_while(|(ply, action)| ply.square == **action).count();
    // A line that goes on after the game's end must repeat its last move, or it would be taken for the game.
    if let Some(last) = rest.len().checked_sub(1).filter(|_| shared < line.len()) {
        let (own, known) =
            (&line[shared.min(last)..], &mut note_on(notes, from + shared.min(last)).variations);
        known.retain(|known| !own.starts_with(known));
        if !known.iter().any(|known| known.starts_with(own)) {
            known.push(own.into());
        }
    }
}

/// The notes of one game, as text that the game itself can read.
#[derive(Default)]
struct Marks {
    /// The game up to a move, with that move's value and its comment.
    remarks: Vec<(String, Option<f32>, String)>,
    /// Each of its lines from the start, the main one first.
    lines: Vec<String>,
    /// Whether the values are Black's, and not the mover's.
    is_for_black: bool,
}

impl Marks {
    fn has_room(&self) -> bool {
        let texts = self.remarks.iter().map(|(text, ..)| text).chain(&self.lines);
        self.remarks.len() + self.lines.len() < MOST_READINGS
            && texts.map(String::len).sum::<usize>() < MOST_BYTES
    }
}

fn number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.is_finite())
}

/// The text of each variation of a note, as a game from the start.
type Variations<'a, M> = &'a dyn Fn(&Note<M>) -> Result<Vec<String>, WriteError>;

/// The text of `game` in a format, which is `plain`, with notes. Any format but `pgn`, `sgf` and `ggf` has no room for them.
pub fn write<G: Notation>(
    plain: &str,
    format: &str,
    game: &History<G>,
    notes: &[Note<G::Move>],
) -> Result<String, WriteError> {
    let variations = |note: &Note<G::Move>| {
        let text = |moves: &Vec<G::Move>| {
            let mut line = History::new(game.start().clone());
            let before = game.plies().iter().take(note.ply).map(|ply| ply.square);
            before.chain(moves.iter().copied()).try_for_each(|action| line.play(action)).ok();
            G::write(&Record::from(line), format)
        };
        note.variations.iter().map(text).collect()
    };
    match format {
        "pgn" => pgn::write(plain, notes, &variations),
        "sgf" => sgf::write(plain, notes, &variations),
        "ggf" => Ok(ggf::write(plain, notes)),
        _ => Err(WriteError::Format(G::NAME, format.into(), &["pgn", "sgf", "ggf"])),
    }
}

/// The main line and the notes of each game in a text that has any. `options` are as for [`Notation::read`].
pub fn read<'a, G: Notation>(
    text: &'a str,
    options: &'a str,
) -> impl Iterator<Item = (History<G>, Vec<Note<G::Move>>)> + 'a {
    let games: Box<dyn Iterator<Item = Marks>> = match text.trim_start() {
        trees if trees.starts_with('(') && trees.contains("BO[") => Box::new(ggf::games(trees)),
        trees if trees.starts_with('(') => Box::new(sgf::games(trees)),
        text => Box::new(pgn::games(text)),
    };
    let read = move |text: &String| Some(G::read(Box::new(text.as_bytes()), options).next()?.ok()?.history);
    games.filter(|marks| marks.lines.len() + marks.remarks.len() > 1).take(MOST_GAMES).filter_map(
        move |marks| {
            let (game, mut notes) = (read(marks.lines.first()?)?, Vec::new());
            for (text, value, comment) in marks.remarks {
                let Some(ply) = read(&text).and_then(|part| part.plies().len().checked_sub(1)) else {
                    continue;
                };
                let is_turned = marks.is_for_black
                    && game.plies().get(ply)?.before.mover() != crate::board::Colour::Black;
                let note = note_on(&mut notes, ply);
                note.value = value.map(|value| if is_turned { 0.0 - value } else { value }).or(note.value);
                note.comment = super::one_line(format!("{} {comment}", note.comment).trim());
            }
            for line in
                marks.lines.iter().skip(1).filter_map(read).filter(|line| line.start() == game.start())
            {
                add_line(
                    &mut notes,
                    &game,
                    0,
                    &line.plies().iter().map(|ply| ply.square).collect::<Vec<_>>(),
                );
            }
            Some((game, notes))
        },
    )
}
