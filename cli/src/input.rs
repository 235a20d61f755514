//! An INPUT argument: a file, `-` for standard input, or the text itself.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_engine::{
    notation::{LineError, read_game, read_lines},
    rules::History,
};

use crate::output::{Told, tell};

/// Whether text that is no game was probably meant as a file's name.
fn looks_like_path(input: &str) -> bool {
    let word = input.rsplit('.').next().unwrap_or_default();
    input.contains(['/', '\\'])
        || ((2..20).contains(&word.len()) && word.chars().all(|each| each.is_ascii_alphabetic()))
}

/// The games of an input, as they are read. A bad one does not end them.
pub fn games<const N: usize>(input: &str) -> Result<Box<dyn Iterator<Item = Result<History<N>>> + '_>> {
    let (name, reader): (_, Box<dyn BufRead>) = if input == "-" {
        ("standard input", Box::new(io::stdin().lock()))
    } else if Path::new(input).exists() {
        (input, Box::new(BufReader::new(File::open(input).with_context(|| format!("cannot read {input}"))?)))
    } else if input.trim().contains(['\n', '\r']) {
        ("the text", Box::new(input.as_bytes()))
    } else {
        match read_game(input) {
            Err(_) if looks_like_path(input) => {
                bail!("cannot read {input}: no such file, and it is not a game either")
            }
            game => return Ok(Box::new([Ok(game?)].into_iter())),
        }
    };
    let locate = move |error| match error {
        LineError::Notation { .. } => anyhow!("{name}, {error}"),
        _ => anyhow!("cannot read {name}: {error}"),
    };
    let mut games = read_lines(reader).map(move |game| game.map_err(locate)).peekable();
    games.peek().with_context(|| format!("{name} holds no game"))?;
    Ok(Box::new(games))
}

/// Does something with each game. A bad one is reported, loses no other, and makes the whole a failure.
pub fn for_each_game(input: &str, mut action: impl FnMut(&History) -> Result<()>) -> Result<()> {
    let mut all_read = true;
    for game in games(input)? {
        match game {
            Ok(game) => action(&game)?,
            Err(error) => {
                tell(format_args!("error: {error}"));
                all_read = false;
            }
        }
    }
    ensure!(all_read, Told);
    Ok(())
}
