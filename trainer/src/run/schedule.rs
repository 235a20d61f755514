//! How many games each generation has, and which generations leave a snapshot.

use crate::config::Config;

/// Snapshots are kept after this many games, and at each doubling.
const FIRST_SNAPSHOT: u64 = 100;

/// The first number of games beyond `games` that is due a snapshot.
pub(super) fn next_snapshot(games: u64) -> u64 {
    FIRST_SNAPSHOT * (games / FIRST_SNAPSHOT + 1).next_power_of_two()
}

/// The games of an ordinary generation, in a lineage that has `all_games`. It ends early at a snapshot.
pub(super) fn ordinary_games(config: &Config, all_games: u64) -> usize {
    (config.selfplay.games as u64).min(next_snapshot(all_games) - all_games) as usize
}

/// The games of the generation after `generation`. A run that continues a model first refills the replay.
pub(super) fn games_due(config: &Config, generation: u32, all_games: u64) -> usize {
    let window = (config.replay.share * all_games as f64) as usize;
    let refill = if generation == 0 { window.min(config.replay.refill_games) } else { 0 };
    ordinary_games(config, all_games).max(refill)
}

/// The games of all the generations after `generation`.
pub(super) fn games_left(config: &Config, generation: u32, all_games: u64) -> u64 {
    let add = |games, generation| games + games_due(config, generation, games) as u64;
    (generation..config.run.generations).fold(all_games, add) - all_games
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Profile;

    #[test]
    fn generations_end_at_every_doubling_from_100() {
        let config = Profile::load("base", &["selfplay.games=500"]).unwrap().config;
        let totals = (0..9).scan(0, |games, generation| {
            *games += games_due(&config, generation, *games) as u64;
            Some(*games)
        });
        assert_eq!(totals.collect::<Vec<_>>(), [100, 200, 400, 800, 1300, 1600, 2100, 2600, 3100]);
    }

    #[test]
    fn a_continued_run_refills_its_window_up_to_the_limit() {
        let settings = ["selfplay.games=500", "replay.share=0.5", "replay.refill_games=9000"];
        let config = Profile::load("base", &settings).unwrap().config;
        assert_eq!(games_due(&config, 0, 8000), 4000);
        assert_eq!(games_due(&config, 0, 80_000), 9000);
        assert_eq!(games_due(&config, 1, 89_000), 500);
    }
}
