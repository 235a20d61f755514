//! The rules as people and referees need them: variants, every legal move, and names.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
};

use rand::seq::IndexedRandom;

use super::History;
use crate::{
    Rng,
    board::{Colour, Margin, Symmetry},
    options::{SpecError, settings},
    players::Baseline,
    search::State,
};

/// A position under the whole rules. The default is the start of the game's usual variant.
pub trait Rules: State<Move: Display + Ord + Hash> + Default + Eq + Hash + Debug + 'static {
    /// The game's name in `--game` and in stored files.
    const NAME: &'static str;

    /// What stands between two moves of a transcript.
    const SEPARATOR: &'static str;

    /// The letter of each column.
    const COLUMNS: &'static str = "abcdefghijklmnopqrstuvwxyz";

    /// Whether row 1 is drawn at the bottom.
    const ROWS_RISE: bool = false;

    /// What a margin counts, if the game has a score.
    const UNIT: &'static str = "discs";

    /// Why a move cannot be played.
    type Illegal: Error + Clone + Send + Sync + 'static;

    /// The start of the variant that `options` such as `size=9,rule=renju` name. Those left out keep their defaults.
    fn start_with(options: &str) -> Result<Self, SpecError>;

    /// Every option of this position's variant, as [`Rules::start_with`] reads them.
    fn options(&self) -> String;

    /// The side of the board.
    fn size(&self) -> usize;

    /// Every legal move, in ascending order. [`State::moves`] may leave out those that are not worth a search.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The position after a move, if that is legal.
    fn try_move(&self, action: Self::Move) -> Result<Self, Self::Illegal>;

    /// One move as a person may type it, legal or not.
    fn read_move(&self, text: &str) -> Option<Self::Move>;

    /// Why [`Rules::read_move`] gives no move for a text that looks like one.
    fn misreading(&self, _text: &str) -> Option<String> {
        None
    }

    /// A legal move as the game's players write it.
    fn move_name(&self, action: Self::Move) -> String {
        action.to_string()
    }

    /// The same for each move of a line.
    fn line_names(&self, line: &[Self::Move]) -> Vec<String> {
        let name = |position: &mut Self, &action| {
            Some(std::mem::replace(position, position.after(action)).move_name(action))
        };
        line.iter().scan(self.clone(), name).collect()
    }

    /// The moves that published counts of the game's tree go through.
    fn counted_moves(&self) -> Vec<Self::Move> {
        self.legal_moves()
    }

    /// The board as programs exchange it. Unless pieces move, it is one word: `X`, `O` or `-` for each cell.
    fn board(&self) -> String;

    /// In a game whose pieces move, a letter or `-` for each cell. White's are capitals.
    fn pieces(&self) -> Option<Vec<char>> {
        None
    }

    /// How many plies the game has had.
    fn ply(&self) -> usize;

    /// How many more plies a game of ordinary length has from here.
    fn plies_left(&self) -> usize;

    /// How much `greedy` likes a legal move.
    fn greed(&self, action: Self::Move) -> usize;

    /// The same position on a turned or mirrored board.
    fn turned(&self, symmetry: Symmetry) -> Self;

    /// Where a move lands on a turned or mirrored board.
    fn turned_move(&self, action: Self::Move, symmetry: Symmetry) -> Self::Move;

    /// Black's lead as the board stands, in a game whose count may be finer or larger than its margin.
    fn lead_now(&self) -> Option<f32> {
        None
    }

    /// What reports call a kind of move that they count, such as a pass.
    fn kind_of(_action: Self::Move) -> Option<&'static str> {
        None
    }

    /// What reports call the way in which a finished game ended.
    fn manner(&self) -> &'static str {
        "count"
    }

    /// Who moves next, or `None` once the game is over.
    fn to_move(&self) -> Option<Colour> {
        self.outcome().is_none().then(|| self.mover())
    }

    /// `plies` random moves from here, of the kind that opens a game, or fewer if it ends first.
    fn random_opening(&self, plies: usize, rng: &mut Rng) -> History<Self> {
        let mut game = History::new(self.clone());
        for _ in 0..plies {
            let Some(action) = Baseline::Random.pick(game.position(), rng) else { break };
            game.play(action).expect("the move is one of the legal ones");
        }
        game
    }

    /// The end of a game of random moves from here.
    fn playout(&self, rng: &mut Rng) -> Margin {
        let mut end = self.clone();
        while let Some(&action) = end.legal_moves().choose(rng) {
            end = end.after(action);
        }
        end.outcome().expect("a game without a move is over")
    }
}

/// The whole text of `--game` for a position's variant, as in `gomoku,size=15,rule=renju`.
pub fn variant<G: Rules>(position: &G) -> String {
    format!("{},{}", G::NAME, position.options())
}

/// The points that White is given at the start, in a game that has the option `komi`.
pub fn komi<G: Rules>(position: &G) -> Option<f32> {
    settings(&position.options()).find(|setting| setting.key == "komi")?.value.parse().ok()
}
