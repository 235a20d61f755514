//! `reversi puzzles`.

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use anyhow::{Result, ensure};
use clap::value_parser;
use rand::{Rng, seq::SliceRandom};
use reversi_engine::{
    players::{NetworkPlayer, NetworkSettings, random_game},
    review::{self, Grade, Puzzle},
    rules::{Position, Symmetry},
    search::{Budget, Evaluator, NoClock},
    seeded,
    solver::Solver,
};

use crate::{
    output::{print, tell, write_file},
    progress::Progress,
    shipped,
};

/// Games open with this many random moves, so that no two end alike.
const RANDOM_PLIES: usize = 6;

/// A few games give a puzzle of any grade. After this many in a row have not, the network is of no use.
const MOST_BARREN_GAMES: usize = 2000;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi puzzles --out public/puzzles.json\n  reversi puzzles --count 8 --seed 2"
)]
pub struct Puzzles {
    /// How many to draw, in equal shares of the four grades
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// Fixes the games that they come from
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// The positions of a game that the network plays against itself, in a random order.
fn self_play(network: &Arc<dyn Evaluator<Position>>, rng: &mut impl Rng) -> Result<Vec<Position>> {
    let mut player = NetworkPlayer::new(network.clone(), NetworkSettings::new(Budget::simulations(200)));
    let mut game = random_game(RANDOM_PLIES, &mut seeded(rng.random()));
    while let Some(square) = player.choose(game.position(), &NoClock)? {
        game.play(square)?;
    }
    let mut positions: Vec<_> = game.plies().iter().map(|ply| ply.before).collect();
    positions.shuffle(rng);
    Ok(positions)
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let (network, count, progress) = (shipped::network()?, self.count as usize, Progress::new());
        let (mut solver, mut rng) = (Solver::new(Some(network.clone()), 1 << 22), seeded(self.seed));
        let mut lacking = [3, 2, 1, 0].map(|spare| (count + spare) / Grade::ALL.len());
        let (mut puzzles, mut seen, mut barren) = (Vec::new(), HashSet::new(), 0);
        while puzzles.len() < count {
            barren += 1;
            ensure!(barren <= MOST_BARREN_GAMES, "the network's games give too few puzzles of some grade");
            for position in self_play(&network, &mut rng)? {
                let puzzle = Puzzle::at(&position, &mut solver, &*network)?;
                let is_wanted =
                    |puzzle: &Puzzle| lacking[puzzle.grade as usize] > 0 && !seen.contains(&position);
                // One from a game is enough: another would give it away.
                if let Some(puzzle) = puzzle.filter(is_wanted) {
                    seen.extend(Symmetry::ALL.map(|turn| position.turned(turn)));
                    (lacking[puzzle.grade as usize], barren) = (lacking[puzzle.grade as usize] - 1, 0);
                    puzzles.push(puzzle);
                    break;
                }
            }
            progress.show("puzzles", puzzles.len(), count);
        }
        drop(progress);
        puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.position.empties()));
        let text = review::Puzzles::from(puzzles).write();
        let Some(path) = self.out else { return print(text.trim_end()) };
        write_file(&path, text)?;
        tell(format_args!("{count} puzzles are in {}", path.display()));
        Ok(())
    }
}
