//! Reads the person's files, here so that a large one never holds up the page.

use reversi_engine::notation::{Reader, WthorNames};

use crate::messages::{Answer, Place, Upload};

/// More than a year of WTHOR. The page holds them all, to search them.
const MOST_GAMES: usize = 10_000;

fn has_extension(upload: &Upload, extension: &str) -> bool {
    upload.name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

/// The games in `uploads`, among which may be WTHOR's files of names, and where each stood.
pub(super) fn read(uploads: &[Upload]) -> (Answer, Vec<Place>) {
    let names = |extension| {
        uploads.iter().find(|upload| has_extension(upload, extension)).map_or(&[][..], |upload| &upload.bytes)
    };
    let names = WthorNames::new(names("jou"), names("trn"));
    let (mut games, mut faults, mut places) = (Vec::new(), Vec::new(), Vec::new());
    let files =
        uploads.iter().filter(|upload| !has_extension(upload, "jou") && !has_extension(upload, "trn"));
    let are_several = files.clone().count() > 1;
    for upload in files {
        let file = if are_several { upload.name.as_str() } else { "" };
        let place = if upload.name.is_empty() { String::new() } else { format!("{}: ", upload.name) };
        let before = games.len() + faults.len();
        for (number, game) in (1..).zip(Reader::new(&upload.bytes[..]).with_names(names.clone())) {
            if games.len() + faults.len() >= MOST_GAMES {
                faults.insert(0, format!("{place}only the first {MOST_GAMES} games are listed"));
                return (Answer::Games(games, faults), places);
            }
            match game {
                Ok(record) => {
                    games.push(record.into());
                    places.push(Place { file: file.into(), number });
                }
                Err(fault) => faults.push(format!("{place}{fault}")),
            }
        }
        if games.len() + faults.len() == before {
            faults.push(format!("{place}no game was found"));
        }
    }
    if games.is_empty() && faults.is_empty() {
        faults.push("WTHOR's names must be opened together with a .wtb file of games".into());
    }
    (Answer::Games(games, faults), places)
}
