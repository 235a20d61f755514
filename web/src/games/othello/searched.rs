//! Othello's files, its timed positions and its minimax, for the worker.

use std::iter::once;

use reversi_engine::{
    Rng, benchmark,
    notation::{Reader, Record, Verdict, WthorNames},
    players::{Minimax, MinimaxWeights},
    rules::{Position, Square},
    search::Evaluator,
};

use super::endgames::Endgames;
use crate::any::{
    custom::Custom,
    messages::{Place, Upload},
    worker::{Failure, Games, Searched},
};

fn has_extension(upload: &Upload, extension: &str) -> bool {
    upload.name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

fn has_names(upload: &Upload) -> bool {
    has_extension(upload, "jou") || has_extension(upload, "trn")
}

impl Searched for Position {
    type Solver = Endgames;

    const GLANCES: [u32; 2] = [20_000, 400];
    const TREE_BYTES: usize = 22 << 20;

    /// Among the files may be WTHOR's two of names.
    fn games_in<'a>(upload: &'a Upload, uploads: &[Upload], _: &str) -> Option<Games<'a, Self>> {
        if has_names(upload) {
            let fault = "WTHOR's names must be opened together with a .wtb file of games".into();
            let is_first_of_none = uploads.iter().all(has_names) && *upload == uploads[0];
            return is_first_of_none.then(|| Box::new(once(Err(fault))) as _);
        }
        let names = |extension| {
            uploads
                .iter()
                .find(|upload| has_extension(upload, extension))
                .map_or(&[][..], |upload| &upload.bytes)
        };
        let games = Reader::new(&upload.bytes[..]).with_names(WthorNames::new(names("jou"), names("trn")));
        let sheet = |record: Record| {
            let place = Place {
                assumes_mover: record.assumes_mover,
                lead: record.verdict().map(Verdict::lead),
                ..Place::default()
            };
            (record.into(), place)
        };
        Some(Box::new(games.map(move |game| game.map(sheet).map_err(|fault| fault.to_string()))))
    }

    fn timed_positions(_: &dyn Evaluator<Self>, _: bool) -> Result<Vec<Self>, Failure> {
        Ok(benchmark::positions())
    }

    fn own_move(&self, player: &Custom, rng: &mut Rng) -> Option<Square> {
        let (depth, width) = player.reach();
        Minimax::new(MinimaxWeights::default(), depth).with_width(width).choose(self, rng)
    }
}
