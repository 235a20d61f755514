//! The files that a program has built in: each game's ladder, models and openings.

use std::io;

use reversi_core::{
    game::Rules,
    players::{Checkpoint, Ladder},
    stored::UNNAMED_GAME,
};

use crate::EntrantError;

/// Gives a built-in file by its path from `public/`.
pub type Shelf = fn(&str) -> Option<&'static [u8]>;

/// The path from `public/` of one of a game's files. Every game but the unnamed one has a folder of its own.
pub fn shelf_path<G: Rules>(file: &str) -> String {
    if G::NAME == UNNAMED_GAME { file.into() } else { format!("{}/{file}", G::NAME) }
}

pub(crate) fn shelved<G: Rules>(shelf: Shelf, file: &str) -> io::Result<&'static [u8]> {
    shelf(&shelf_path::<G>(file)).ok_or_else(|| io::Error::other("it was not in public/ for this build"))
}

/// A game's built-in ladder.
pub fn shelved_ladder<G: Rules>(shelf: Shelf) -> Result<Ladder, EntrantError> {
    let bytes = shelved::<G>(shelf, "ladder.json").map_err(|_| EntrantError::NoLadder(G::NAME))?;
    Ok(Ladder::read_for(bytes, G::NAME)?)
}

/// The bytes of a model of that ladder.
pub fn shelved_model<G: Rules>(shelf: Shelf, checkpoint: &Checkpoint) -> Result<&'static [u8], EntrantError> {
    verified(checkpoint, |file| shelved::<G>(shelf, file))
}

/// The bytes that `read` gives for a model, if they are those that were rated.
pub(crate) fn verified<'a>(
    checkpoint: &Checkpoint,
    read: impl FnOnce(&str) -> io::Result<&'a [u8]>,
) -> Result<&'a [u8], EntrantError> {
    let bytes = read(&checkpoint.file).map_err(|error| EntrantError::Read(checkpoint.file.clone(), error))?;
    checkpoint.verify(bytes)?;
    Ok(bytes)
}
