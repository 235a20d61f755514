//! An INPUT argument: a file, `-` for standard input, or the text itself.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_engine::notation::{ReadError, Reader, Record, WthorNames};

use crate::output::{Told, tell};

/// Text that ends in one of these names a file, even if the name holds moves.
const EXTENSIONS: [&str; 8] = ["csv", "ggf", "json", "obf", "pgn", "sgf", "txt", "wtb"];

/// The games to work on.
#[derive(clap::Args)]
pub struct Input {
    /// A file of games or boards in any known format, `-` for standard input, or the text itself
    #[arg(allow_hyphen_values = true)]
    input: String,
}

impl Input {
    /// Does something with each game. A bad one is reported, loses no other, and makes the whole a failure.
    pub fn for_each(&self, mut action: impl FnMut(&Record) -> Result<()>) -> Result<()> {
        let mut all_read = true;
        for game in games(&self.input)? {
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
}

/// The names in the WTHOR files that lie beside a file, whatever their case.
fn names_beside(path: &Path) -> WthorNames {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    let [players, tournaments] = ["WTHOR.JOU", "WTHOR.TRN"].map(|name| {
        let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let entry = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name));
        entry.and_then(|entry| fs::read(entry.path()).ok()).unwrap_or_default()
    });
    WthorNames::new(&players, &tournaments)
}

/// The games of an input, as they are read. A bad one does not end them.
pub fn games<const N: usize>(input: &str) -> Result<impl Iterator<Item = Result<Record<N>>> + '_> {
    let (path, mut names) = (Path::new(input), WthorNames::default());
    let extension = path.extension().unwrap_or_default();
    let could_be_path = !input.contains("://") && !input.contains('\n');
    let (name, bytes): (_, Box<dyn BufRead>) = if input == "-" {
        (Some("standard input"), Box::new(io::stdin().lock()))
    } else if path.exists() {
        names = names_beside(path);
        (
            Some(input),
            Box::new(BufReader::new(File::open(path).with_context(|| format!("cannot read {input}"))?)),
        )
    } else if could_be_path && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        bail!("cannot read {input}: no such file")
    } else {
        (None, Box::new(input.as_bytes()))
    };

    let locate = move |error| match (name, &error) {
        (Some(name), ReadError::Game { line: Some(line), .. }) => anyhow!("{name}, line {line}: {error}"),
        (Some(name), _) => anyhow!("{name}: {error}"),
        (None, _) => anyhow!(error),
    };
    let mut games = Reader::new(bytes).with_names(names).map(move |game| game.map_err(locate)).peekable();
    match name {
        _ if games.peek().is_some() => Ok(games),
        None if could_be_path && input.len() < 200 => bail!("{input:?} is neither a file nor a game"),
        _ => bail!("{} holds no game", name.unwrap_or("the text")),
    }
}
