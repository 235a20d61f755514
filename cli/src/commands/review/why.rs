//! The lines and the reason behind each mistake, and a review as notes on its game.

use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;
use reversi_core::{
    game::History,
    notation::notes::{Note, add_line, note_on},
    review::{Analyst, Effort, Reason, Review, Reviewed, as_names},
    search::Evaluator,
};
use serde::Serialize;

/// The least loss that is explained: of a margin, and of an expected result.
const MISTAKE: [f32; 2] = [2.0, 0.24];

#[derive(Serialize)]
#[serde(bound = "")]
pub(super) struct Why<G: Reviewed> {
    /// That of the ply, from 1.
    pub number: usize,
    pub reason: Option<String>,
    #[serde(serialize_with = "as_names")]
    pub played: Vec<G::Move>,
    #[serde(serialize_with = "as_names")]
    pub best: Vec<G::Move>,
}

/// One for each mistake of a game.
pub(super) fn explain<G: Reviewed>(
    game: &History<G>,
    review: &Review<G>,
    network: &Arc<dyn Evaluator<G>>,
    effort: Effort,
) -> Result<Vec<Why<G>>> {
    let least = MISTAKE[usize::from(!effort.gives_margins::<G>())];
    let mistakes = review.plies.par_iter().enumerate().filter(|(_, ply)| ply.loss >= least && !ply.given);
    let why = |analyst: &mut Analyst<G>, index: usize| {
        let (before, judged) = (&game.plies()[index].before, &review.plies[index]);
        let lines =
            [analyst.continuation(before, judged.square)?, analyst.continuation(before, judged.best)?];
        let reason = Reason::find(&lines).map(|reason| reason.to_string());
        Ok(Why { number: index + 1, reason, played: lines[0].moves(), best: lines[1].moves() })
    };
    mistakes
        .map_init(|| Analyst::new(network.clone(), effort), |analyst, (index, _)| why(analyst, index))
        .collect()
}

pub(super) fn notes<G: Reviewed>(
    game: &History<G>,
    review: &Review<G>,
    why: &[Why<G>],
) -> Vec<Note<G::Move>> {
    let mut notes = Vec::new();
    for (index, ply) in review.plies.iter().enumerate() {
        note_on(&mut notes, index).value = Some(ply.value);
    }
    for Why { number, reason, played, best } in why {
        let (index, name) = (number - 1, game.plies()[number - 1].before.move_name(best[0]));
        let comment = format!(
            "Loses {}; {name} was best. {}",
            review.plies[index].loss,
            reason.as_deref().unwrap_or("")
        );
        note_on(&mut notes, index).comment = comment.trim_end().into();
        [best, played].into_iter().for_each(|line| add_line(&mut notes, game, index, line));
    }
    notes
}
