//! What is known of the chosen opponent: its checkpoint, and how strong it was measured to be.

use reversi_core::{
    options::settings,
    players::Mind,
    players::{Baseline, Estimate, Rating, Rung},
};

use super::game::Game;
use crate::any::{hosted::Hosted, hosted::Variant};

/// A note on an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// Which opponent.
    pub title: String,
    /// How it chooses its moves.
    pub summary: &'static str,
    /// Each with its name.
    pub facts: Vec<(&'static str, String)>,
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{}{}{:03}", grouped(number / 1000), say::digit_group(), number % 1000)
    }
}

fn rated(Rating { rating: Estimate { elo, interval: [low, high] }, games, .. }: &Rating) -> String {
    let [elo, low, high] = [elo, low, high].map(|elo| elo.round() as i32);
    let interval = if low == high { String::new() } else { say::interval(&low, &high) };
    say::rating_from(&elo, &interval, &grouped((*games).into()))
}

/// The options of a variant, as the page offers them: `board 15×15, rule Renju`.
fn in_words<G: Hosted>(options: &str) -> String {
    let named = |variant: &Variant| {
        let value = settings(options).find(|setting| setting.key == variant.key)?.value;
        let words = variant.values.iter().find(|(own, _)| *own == value).map_or(value, |(_, words)| words);
        Some(format!("{} {}", (variant.label)().to_ascii_lowercase(), say::name(words)))
    };
    G::VARIANTS.iter().filter_map(named).collect::<Vec<_>>().join(say::comma())
}

fn rung_note<G: Hosted>(rung: &Rung, game: &Game<G>) -> Note {
    let mut facts = vec![(say::rating(), rung.elo.to_string())];
    facts.extend((rung.games > 0).then(|| (say::measured(), say::rung_step(&rung.score, &rung.games))));
    let summary = match &game.level_at(rung.level).mind {
        Mind::Baseline(Baseline::Greedy) => (G::WORDS.greedy)(),
        Mind::Baseline(_) => say::plays_at_random(),
        Mind::Network(_) if rung.haze > 0.0 && rung.simulations == 1 => say::plays_hazily(),
        Mind::Network(_) => {
            facts.push((say::fact_thinking(), say::simulations(&grouped(rung.simulations.into()))));
            say::a_network()
        }
    };
    Note { title: say::name(&game.name(!game.side)).into(), summary, facts }
}

/// The note on the opponent in `game`.
pub fn note<G: Hosted>(game: &Game<G>) -> Note {
    if let Some(rung) = game.rung() {
        return rung_note(&rung, game);
    }
    let level = game.opponent();
    let mut title = say::level_title(&game.level(), &say::named(&level.name));
    let mut facts = vec![(say::rating(), level.rating(game.think).map_or(say::not_measured().into(), rated))];
    if let Some((_, options)) = game.ladder.variant().and_then(|variant| variant.split_once(',')) {
        let caveat = if options == game.line.position().options() { "" } else { say::other_setting() };
        facts.push((say::measured(), say::measured_with(&in_words::<G>(options), &caveat)));
    }
    let summary = match &level.mind {
        Mind::Baseline(Baseline::Greedy) => (G::WORDS.greedy)(),
        Mind::Baseline(_) => say::plays_at_random(),
        Mind::Network(model) => {
            let settings = game.ladder.thinking().settings(game.think);
            let mut thinking = say::simulations(&grouped(settings.budget.most_simulations().into()));
            if settings.solver_nodes > 0 {
                thinking += &say::solver_nodes(&grouped(settings.solver_nodes), &(G::WORDS.solving)());
            }
            title += &say::at_think(&say::named(&game.think));
            facts.extend([
                (say::fact_thinking(), thinking),
                (say::fact_training(), say::self_play(&grouped(model.games))),
                (say::fact_checkpoint(), say::generation(&model.run, &model.generation)),
                ("SHA-256", format!("{}…", &model.sha256[..16])),
            ]);
            say::a_network()
        }
    };
    Note { title, summary, facts }
}

#[cfg(test)]
mod tests {
    use reversi_engine::players::Think;

    use super::*;
    use crate::{any::state::link, shipped};

    fn of(fragment: &str) -> Note {
        note::<reversi_engine::rules::Position>(&link::read(fragment, shipped::ladder(), 0).unwrap().game)
    }

    #[test]
    fn a_network_has_its_checkpoint_and_the_rating_of_its_thinking_time() {
        let (Note { title, facts, .. }, ladder) = (of("level=6&think=max"), shipped::ladder());
        let level = ladder.level(6).unwrap();
        assert_eq!(title, "Level 6: Master, at Max");
        assert!(facts[0].1.starts_with(&format!("{} (95%", level.ratings[&Think::Max].rating.elo.round())));
        assert!(facts[1].1.starts_with("200,000 simulations"));
        assert!(facts[3].1.starts_with(&level.checkpoint().unwrap().run));
    }

    #[test]
    fn a_baseline_has_one_rating_whatever_the_thinking_time() {
        assert_eq!(of("level=2&think=max"), of("level=2"));
        assert!(of("level=1").facts[0].1.starts_with("0, from "));
    }
}
