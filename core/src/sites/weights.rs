//! The weights of a `sites` network, as a model file holds them.

/// What a game's features make of the network's sizes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// The name and version of the features. A file with others is refused.
    pub name: &'static str,
    /// The rows of the table.
    pub rows: usize,
    /// The rows that each site picks.
    pub picks: usize,
    /// The kinds of position that have a bias of their own in the first hidden layer.
    pub contexts: usize,
    /// How many numbers about the whole position go into the first hidden layer.
    pub numbers: usize,
    /// The rows of the table for the board as a whole, or 0 if there is none. A network with one is for one size of board.
    pub board_rows: usize,
    /// What it adds, if the game is one of territory.
    pub territory: Option<Territory>,
}

/// A game in which every cell is a site, cells form groups, and the score counts their owners.
/// Its network is for one size of board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Territory {
    /// The kinds of move that a cell has. The policy holds the whole board for each in turn.
    pub kinds: usize,
    /// The moves that have no cell. They end the policy.
    pub extras: usize,
    /// The margin that the head gives as 1.
    pub margin_unit: f32,
}

impl Shape {
    /// The queries: one for each kind of move, and with territory, one for owners and one for each kind of reply.
    pub const fn queries(self) -> usize {
        match self.territory {
            Some(Territory { kinds, .. }) => 2 * kinds + 1,
            None => 1,
        }
    }
}

/// Everything that defines a `sites` network.
#[derive(Clone, Debug, PartialEq)]
pub struct SitesWeights {
    /// The channels of a row: a multiple of [`SitesWeights::CHUNK`].
    pub width: usize,
    /// The rows, one after another, in units of one over [`SitesWeights::SCALE`].
    pub table: Vec<i8>,
    /// The tensors that [`SitesWeights::head_shapes`] lists.
    pub head: [Vec<f32>; 8],
    /// For each round of mixing, the tensors that [`SitesWeights::round_shapes`] lists.
    pub rounds: Vec<[Vec<f32>; 2]>,
    /// Empty unless the game has [rows for the board](Shape::board_rows).
    pub board: BoardWeights,
}

/// The wide sum over the whole board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardWeights {
    /// As [`SitesWeights::table`], with rows of [`BoardWeights::width`].
    pub table: Vec<i8>,
    /// `[width, hidden]`: what the clipped sum, times [`BoardWeights::SHARE`], adds to the first hidden layer.
    pub weights: Vec<f32>,
}

impl BoardWeights {
    /// The channels that the kernel sums at a time.
    pub const CHUNK: usize = 4 * SitesWeights::CHUNK;

    /// The sum has a hundred rows, so it gets four times a site's range. Their rounding then matters less.
    pub const CEILING: i16 = 511;

    /// What brings it back to a site's scale.
    pub const SHARE: f32 = 0.25;

    /// The channels of a row: a multiple of [`BoardWeights::CHUNK`].
    pub fn width(&self) -> usize {
        self.weights.len() / SitesWeights::HIDDEN
    }
}

impl SitesWeights {
    /// The channels that the kernel sums at a time.
    pub const CHUNK: usize = 32;

    /// The units of each hidden layer.
    pub const HIDDEN: usize = 32;

    /// A table entry of 1.0 is stored as this.
    pub const SCALE: f32 = 64.0;

    /// A site's channels are clipped to the range from 0 to this, in the table's units.
    pub const CEILING: i16 = 127;

    /// What the sum over the sites is multiplied by, which keeps it near the scale of their maximum.
    pub const SUM_SHARE: f32 = 1.0 / 8.0;

    /// What a round multiplies a sum over neighbours by: over four in the first half of a chunk, and over eight in the second.
    pub const NEAR_SHARES: [f32; 2] = [0.5, 0.25];

    /// The name and shape of a round's weights and biases. Its inputs are a site's channels, their sums over its neighbours, and their maxima
    /// over its group. Its outputs are added to the channels, which are clipped again.
    pub fn round_shapes(round: usize, width: usize) -> [(String, [usize; 2]); 2] {
        [(format!("round{round}_weights"), [3 * width, width]), (format!("round{round}_bias"), [1, width])]
    }

    /// The name and shape of each tensor of the head: the weights, `[inputs, outputs]`, and then the biases of each layer.
    pub fn head_shapes(shape: Shape, width: usize) -> [(&'static str, [usize; 2]); 8] {
        let hidden = Self::HIDDEN;
        let (values, extras) = shape.territory.map_or((1, 0), |each| (2, each.extras));
        let queries = shape.queries() * width + extras;
        [
            ("first_weights", [2 * width + shape.numbers, hidden]),
            ("first_bias", [shape.contexts, hidden]),
            ("second_weights", [hidden, hidden]),
            ("second_bias", [1, hidden]),
            ("result_weights", [hidden, values]),
            ("result_bias", [1, values]),
            ("query_weights", [hidden, queries]),
            ("query_bias", [1, queries]),
        ]
    }
}
