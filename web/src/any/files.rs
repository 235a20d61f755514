//! The games and the puzzles in a file, and a game as one.

use std::iter::once;

use reversi_core::{
    game::Notation,
    notation::{Record, Verdict},
    review::{Grade, Puzzles},
    text::decode,
};

use crate::any::{
    messages::{Place, Upload},
    spelling::{Moves, Sheet, Spelt},
    worker::Games,
};

/// The game of a link in the text, or else its records. `variant` is for a file without one of its own.
pub fn games_in<'a, G: Spelt + Notation>(
    upload: &'a Upload,
    variant: &str,
    has_own_variant: fn(&[u8]) -> bool,
) -> Games<'a, G> {
    let head = &upload.bytes[..upload.bytes.len().min(1 << 16)];
    let text = decode(head);
    let link = text
        .split_whitespace()
        .filter_map(|word| word.rsplit_once('#'))
        .find(|(_, fragment)| ["moves", G::SET_UP].iter().any(|key| fragment.contains(&format!("{key}="))));
    if let Some((_, fragment)) = link.filter(|_| !G::is_named_in(head)) {
        let game = G::read_link(G::without_punctuation(fragment));
        return Box::new(once(
            game.map(|game| (game.into(), Place::default())).map_err(|fault| fault.to_string()),
        ));
    }
    let sheet = |record: Record<G>| {
        let place = Place { lead: record.verdict().map(Verdict::lead), ..Place::default() };
        let Record { history, black, white, event, date, .. } = record;
        (Sheet { moves: Moves(history), black, white, event, date, given: 0 }, place)
    };
    let games = G::read(Box::new(&upload.bytes[..]), if has_own_variant(head) { "" } else { variant });
    Box::new(games.map(move |game| game.map(sheet).map_err(|fault| fault.to_string())))
}

pub fn text<G: Spelt + Notation>(
    Sheet { moves, black, white, event, date, .. }: Sheet<G>,
    format: &str,
) -> Result<String, String> {
    G::write(&Record::new(moves.0, [black, white, event, date], None), format)
        .map_err(|error| error.to_string())
}

pub fn puzzles<G: Spelt>(bytes: &[u8]) -> Result<Vec<(Grade, G)>, String> {
    let Puzzles::<G>(puzzles) = Puzzles::read(bytes).map_err(|error| error.to_string())?;
    Ok(puzzles.iter().map(|each| (each.grade, each.game.position().clone())).collect())
}
