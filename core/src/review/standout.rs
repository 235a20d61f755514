//! Puzzles of a game with a score, in which long searches put one move well above every other.

use std::{cmp::Reverse, sync::Arc};

use super::{Analyst, Effort, Puzzle, Reviewed, prior, value::rounded_as};
use crate::{
    game::History,
    search::{Budget, EvaluationError, Evaluator, NoClock, Search},
};

/// The margin by which the solution must beat every other move.
const LEAD: f32 = 5.0;

/// The simulations of a first look at the position.
const GLANCE: u32 = 400;

/// The simulations that moves then get. A move is a rival if it falls short of the solution by less than the first
/// margin, and is out of the running from the second.
const SIFTS: [(u32, [f32; 2]); 3] =
    [(40, [0.0, 3.0 * LEAD]), (400, [LEAD / 2.0, 2.0 * LEAD]), (5000, [LEAD; 2])];

/// With a larger margin after the solution, the game is decided whatever is played.
const MOST_MARGIN: f32 = 15.0;

impl<G: Reviewed> Puzzle<G> {
    /// The puzzle that the end of `game` is, if one move there stands out.
    pub fn standing_out(
        game: &History<G>,
        network: &Arc<dyn Evaluator<G>>,
    ) -> Result<Option<Self>, EvaluationError> {
        let position = game.position();
        let Some(solution) = favourite(position, &**network)? else { return Ok(None) };
        let (mut rivals, mut lead) = (position.legal_moves(), f32::INFINITY);
        rivals.retain(|&action| action != solution);
        for (simulations, [close, spared]) in SIFTS {
            let mut analyst =
                Analyst::new(network.clone(), Effort { simulations, ..Effort::default() }.by_margin(true));
            let (own, mut left) = (analyst.value_of(position, solution)?, Vec::new());
            for rival in rivals {
                let gap = own - analyst.value_of(position, rival)?;
                if gap < close {
                    return Ok(None);
                }
                if gap < spared { left.push(rival) } else { lead = lead.min(gap) }
            }
            rivals = left;
        }
        let prior = prior(position, solution, &**network)?;
        let grade = Self::GRADES[[0.7, 0.3].iter().filter(|&&step| prior < step).count()];
        Ok(Some(Self {
            game: game.clone(),
            line: vec![solution],
            lead: Some(rounded_as(true, lead)),
            prior,
            grade,
        }))
    }
}

/// The move that seems to stand out at a glance, in a game that is still close.
fn favourite<G: Reviewed>(
    position: &G,
    network: &dyn Evaluator<G>,
) -> Result<Option<G::Move>, EvaluationError> {
    let mut search = Search::new(position.clone(), G::PARAMS, GLANCE as usize * G::ROOM);
    search.run(network, Budget::simulations(GLANCE), 1, &NoClock, &|| false)?;
    let mut moves = search.moves();
    moves.sort_by_key(|each| Reverse(each.visits));
    let [best, rivals @ ..] = &moves[..] else { return Ok(None) };
    let stands_out = best.value.is_some_and(|own| {
        let mut values = rivals.iter().filter_map(|rival| rival.value);
        own.margin.abs() <= MOST_MARGIN && values.all(|rival| own.margin - rival.margin >= LEAD / 2.0)
    });
    Ok((stands_out && !rivals.is_empty() && Some(best.action) != G::PASS).then_some(best.action))
}
