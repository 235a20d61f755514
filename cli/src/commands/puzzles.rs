//! `reversi puzzles`.

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use anyhow::{Result, ensure};
use clap::value_parser;
use rand::{Rng as _, seq::SliceRandom};
use reversi_catalog::with_game;
use reversi_core::{
    Rng,
    board::Symmetry,
    game::{History, Playable},
    players::{NetworkPlayer, NetworkSettings},
    review::{self, Grade, Puzzle},
    search::{Budget, EvaluationError, Evaluator, NoClock},
    seeded,
};
use reversi_engine::{review as othello, rules::Position, solver::Solver};

use crate::{
    game::Game,
    input::standard_board,
    output::{print, tell, write_file},
    progress::Progress,
    shipped,
};

/// Games open with this many random moves, so that no two end alike.
const RANDOM_PLIES: usize = 6;

/// A few games give a puzzle of any grade. After this many in a row have not, the network is of no use.
const MOST_BARREN_GAMES: usize = 2000;

/// Gives the puzzle that the end of a game is, if it is one.
type Finder<G> = fn(&History<G>, &Arc<dyn Evaluator<G>>) -> Result<Option<Puzzle<G>>, EvaluationError>;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi puzzles --out public/puzzles.json\n  reversi puzzles --count 8 --seed 2\n  reversi puzzles --game gomoku --count 30"
)]
pub struct Puzzles {
    /// How many to draw, in equal shares of the grades
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// Fixes the games that they come from
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The model that plays and judges [default: level 6's]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    #[command(flatten)]
    game: Game,
}

/// Every beginning of a game that the network plays against itself, in a random order.
fn self_play<G: Playable>(
    start: &G,
    network: &Arc<dyn Evaluator<G>>,
    rng: &mut Rng,
) -> Result<Vec<History<G>>> {
    let mut settings = NetworkSettings::new(Budget::simulations(200));
    settings.params = G::PARAMS;
    let mut player = NetworkPlayer::new(network.clone(), settings);
    let mut game = start.random_opening(RANDOM_PLIES, &mut seeded(rng.random()));
    while let Some(action) = player.choose(game.position(), &NoClock)? {
        game.play(action)?;
    }
    let mut beginnings: Vec<_> = std::iter::from_fn(|| game.undo().map(|_| game.clone())).collect();
    beginnings.reverse();
    beginnings.shuffle(rng);
    Ok(beginnings)
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let text = with_game!(&self.game.or_of_models(self.model.clone())?.unwrap_or_default(),
            othello: |start| self.endgames(&standard_board(&start)?),
            go: |start| self.found_by(&start, Puzzle::standing_out),
            |start| self.found_by(&start, Puzzle::after))?;
        let Some(path) = self.out else { return print(text.trim_end()) };
        write_file(&path, text)?;
        tell(format_args!("{} puzzles are in {}", self.count, path.display()));
        Ok(())
    }

    fn endgames(&self, start: &Position) -> Result<String> {
        let network = shipped::network_or(self.model.as_deref(), start)?;
        let mut solver = Solver::new(Some(network.clone()), 1 << 22);
        let mut puzzles = self.draw(start, &network, Grade::ALL.len(), |game| {
            Ok(othello::Puzzle::at(game.position(), &mut solver, &*network)?
                .map(|puzzle| (puzzle.grade, puzzle)))
        })?;
        puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.position.empties()));
        Ok(othello::Puzzles::from(puzzles).write())
    }

    fn found_by<G: Playable>(&self, start: &G, find: Finder<G>) -> Result<String> {
        let network = shipped::network_or(self.model.as_deref(), start)?;
        let mut puzzles = self.draw(start, &network, Puzzle::<G>::GRADES.len(), |game| {
            Ok(find(game, &network)?.map(|puzzle| (puzzle.grade, puzzle)))
        })?;
        puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.line.len()));
        Ok(review::Puzzles(puzzles).write())
    }

    /// Equal shares of the first `grades`, from the puzzles that `find` sees at the end of a game's beginning.
    fn draw<G: Playable, P>(
        &self,
        start: &G,
        network: &Arc<dyn Evaluator<G>>,
        grades: usize,
        mut find: impl FnMut(&History<G>) -> Result<Option<(Grade, P)>>,
    ) -> Result<Vec<P>> {
        let (count, progress, mut rng) = (self.count as usize, Progress::new(), seeded(self.seed));
        let mut lacking: Vec<_> = (0..grades).rev().map(|spare| (count + spare) / grades).collect();
        let (mut puzzles, mut seen, mut barren) = (Vec::new(), HashSet::new(), 0);
        while puzzles.len() < count {
            barren += 1;
            ensure!(barren <= MOST_BARREN_GAMES, "the network's games give too few puzzles of some grade");
            for game in self_play(start, network, &mut rng)? {
                let position = game.position();
                let is_wanted =
                    |(grade, _): &(Grade, P)| lacking[*grade as usize] > 0 && !seen.contains(position);
                // One from a game is enough: another would give it away.
                if let Some((grade, puzzle)) = find(&game)?.filter(is_wanted) {
                    seen.extend(Symmetry::ALL.map(|turn| position.turned(turn)));
                    (lacking[grade as usize], barren) = (lacking[grade as usize] - 1, 0);
                    puzzles.push(puzzle);
                    break;
                }
            }
            progress.show("puzzles", puzzles.len(), count);
        }
        Ok(puzzles)
    }
}
