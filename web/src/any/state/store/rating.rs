//! The person's rating. It is worked out from the stored games each time, so it follows imports, deletions and a new ladder.

use reversi_core::{game::variant, players::Ladder};

use super::{Kept, Store};
use crate::any::{
    hosted::Hosted,
    state::{Against, glicko::Glicko},
};

/// The deviation of a newcomer, who may be anywhere on the scale, and of an opponent that was measured.
const UNKNOWN: f32 = 700.0;
const MEASURED: f32 = 30.0;

fn opponent_elo<G: Hosted>(kept: &Kept<G>, ladder: &Ladder) -> Option<f32> {
    let game = &kept.game;
    let of_level = || {
        Some(
            ladder
                .level(game.level)
                .filter(|_| game.against == Against::Level)?
                .rating(game.think)?
                .rating
                .elo as f32,
        )
    };
    let is_rated = ladder.variant().is_none_or(|rated| rated == variant(game.moves.0.start()));
    kept.rung_elo().map(|elo| elo as f32).or_else(of_level).filter(|_| is_rated)
}

impl<G: Hosted> Store<G> {
    /// The rating before any game, and after each counted one in the variant that `ladder` rates.
    pub(crate) fn ratings(&self, ladder: &Ladder) -> Vec<Glicko> {
        // A newcomer starts among the weakest networks.
        let mut ratings = vec![Glicko::new(ladder.rung_near(i32::MAX).elo as f32 / 6.0, UNKNOWN)];
        let mut scores = Vec::new();
        for (id, game) in self.games().into_iter().rev() {
            let counted = self.kept(id).and_then(|kept| kept.verdict().zip(opponent_elo(kept, ladder)));
            let Some((margin, elo)) = counted.filter(|_| self.uncounted(id).is_none()) else { continue };
            let score = 0.5 + 0.5 * f32::from(margin.of(game.side).signum());
            let mut rating = ratings[scores.len()].after(&[(Glicko::new(elo, MEASURED), score)]);
            scores.push(score);
            // Wins alone put no ceiling on a strength, and losses alone no floor.
            if score != 0.5 && scores.iter().all(|&each| each == score) {
                rating.deviation = UNKNOWN;
            }
            rating.rating = rating.rating.max(0.0);
            ratings.push(rating);
        }
        ratings
    }
}
