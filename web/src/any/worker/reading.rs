//! Reads the person's files, here so that a large one never holds up the page.

use reversi_core::{notation::notes, text::decode};

use super::searched::Searched;
use crate::any::messages::{Answer, Place, Upload};

/// More than a year of WTHOR. The page holds them all, to search them.
const MOST_GAMES: usize = 10_000;

/// A larger file is a database, and is not looked through for notes.
const MOST_ANNOTATED_BYTES: usize = 4 << 20;

/// The games in `uploads`, and where each stood.
pub(super) fn read<G: Searched>(uploads: &[Upload], variant: &str) -> (Answer<G>, Vec<Place>) {
    let (mut games, mut faults, mut places) = (Vec::new(), Vec::new(), Vec::new());
    let files = uploads.iter().filter_map(|upload| Some((upload, G::games_in(upload, uploads, variant)?)));
    let files: Vec<_> = files.collect();
    let are_several = files.len() > 1;
    for (upload, read) in files {
        let file = if are_several { upload.name.as_str() } else { "" };
        let place = if upload.name.is_empty() { String::new() } else { format!("{}: ", upload.name) };
        let before = games.len() + faults.len();
        let text =
            if upload.bytes.len() <= MOST_ANNOTATED_BYTES { decode(&upload.bytes) } else { String::new() };
        let annotated: Vec<_> = notes::read::<G>(&text, "").collect();
        for (number, game) in (1..).zip(read) {
            if games.len() + faults.len() >= MOST_GAMES {
                faults.insert(0, format!("{place}only the first {MOST_GAMES} games are listed"));
                return (Answer::Games(games, faults), places);
            }
            match game {
                Ok((sheet, place)) => {
                    let own = annotated.iter().find(|(game, _)| *game == sheet.moves.0);
                    let notes =
                        own.and_then(|(_, notes)| serde_json::to_string(notes).ok()).unwrap_or_default();
                    games.push(sheet);
                    places.push(Place { file: file.into(), number, notes, ..place });
                }
                Err(fault) => faults.push(format!("{place}{fault}")),
            }
        }
        if games.len() + faults.len() == before {
            faults.push(format!("{place}no game was found"));
        }
    }
    (Answer::Games(games, faults), places)
}
