//! The expectations that `fixtures/` holds, which every build of the engine is tested against.
//!
//! Rules and planes come from the grid rules alone. Searches come from this build.

use rand::{Rng as _, seq::IndexedRandom};
use serde::Serialize;

use crate::{
    Rng,
    network::Network,
    notation::write_board,
    players::random_game,
    rules::{Colour, Square, reference::Grid},
    search::{Budget, EvaluationError, NoClock, Params, Search},
    seeded,
};

/// The version that each line of a fixture file carries.
const VERSION: u32 = 1;

/// A position whose mover has a move.
#[derive(Serialize)]
struct PositionFixture {
    version: u32,
    board: String,
    mover: Colour,
    /// Each legal square, with the discs that it flips.
    flips: Vec<(Square, String)>,
    /// The four input planes, each as 64 digits.
    planes: Vec<String>,
}

/// A whole game, with its passes written as `pa`.
#[derive(Serialize)]
struct GameFixture {
    version: u32,
    moves: String,
    board: String,
    margin: i32,
}

/// A search on one thread that follows a game for some moves, reusing its tree.
#[derive(Serialize)]
struct SearchFixture {
    version: u32,
    board: String,
    mover: Colour,
    simulations: u32,
    /// For each move in turn, the visits of each legal square, and the square chosen.
    moves: Vec<(Vec<u32>, Square)>,
}

fn cells(grid: &Grid) -> String {
    let symbol = |square| grid.disc(square).map_or('-', |disc| if disc == Colour::Black { 'X' } else { 'O' });
    Square::all(8).map(symbol).collect()
}

/// A random game by the grid rules: each position in which a disc was placed, and the record.
fn play_out(rng: &mut Rng) -> (Vec<Grid>, GameFixture) {
    let (mut grid, mut seen, mut moves) = (Grid::start(), Vec::new(), String::new());
    loop {
        if let Some(margin) = grid.black_margin() {
            return (seen, GameFixture { version: VERSION, moves, board: cells(&grid), margin });
        }
        if grid.pass() {
            moves += "pa";
        }
        seen.push(grid.clone());
        let square = *grid.legal(grid.turn()).choose(rng).expect("the game is not over");
        assert!(grid.place(square));
        moves += &square.to_string();
    }
}

/// 1,000 positions, each with its flips and input planes.
pub fn positions() -> Vec<impl Serialize> {
    let mut rng = seeded(1);
    let position = |_| {
        let (mut grids, _) = play_out(&mut rng);
        let grid = grids.swap_remove(rng.random_range(0..grids.len()));
        let flipped = |square| grid.flips(grid.turn(), square).iter().map(Square::to_string).collect();
        let digits = |plane: &[bool]| plane.iter().map(|&set| if set { '1' } else { '0' }).collect();
        PositionFixture {
            version: VERSION,
            board: cells(&grid),
            mover: grid.turn(),
            flips: grid.legal(grid.turn()).into_iter().map(|square| (square, flipped(square))).collect(),
            planes: grid.planes().chunks(64).map(digits).collect(),
        }
    };
    (0..1000).map(position).collect()
}

/// 200 whole games.
pub fn games() -> Vec<impl Serialize> {
    let mut rng = seeded(2);
    (0..200).map(|_| play_out(&mut rng).1).collect()
}

/// The visit counts of searches with `network`, from the opening to the last few empties.
pub fn searches(network: &Network) -> Result<Vec<impl Serialize>, EvaluationError> {
    let mut rng = seeded(3);
    let search = |(plies, simulations)| {
        let start = *random_game::<8>(plies, &mut rng).position();
        let mut search = Search::new(start, Params::default(), 1 << 20);
        let mut moves = Vec::new();
        while moves.len() < 3 {
            search.run(network, Budget::simulations(simulations), 1, &NoClock, &|| false)?;
            let Some(best) = search.best() else { break };
            moves.push((search.moves().iter().map(|report| report.visits).collect(), best.action));
            search.move_to(search.game().play_unchecked(best.action));
        }
        Ok(SearchFixture {
            version: VERSION,
            board: write_board(&start),
            mover: start.mover(),
            simulations,
            moves,
        })
    };
    (0..57).step_by(2).zip([64, 800, 5000].into_iter().cycle()).map(search).collect()
}
