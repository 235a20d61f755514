//! The weights of a `sites` network, as a model file holds them.

/// What a game's features make of the network's sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The name and version of the features. A file with others is refused.
    pub name: &'static str,
    /// The rows of the table.
    pub rows: usize,
    /// The rows that each site picks.
    pub picks: usize,
    /// The kinds of position that have a bias of their own in the first hidden layer.
    pub contexts: usize,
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

    /// The name and shape of each tensor of the head: the weights, `[inputs, outputs]`, and then the biases of each layer.
    pub fn head_shapes(shape: Shape, width: usize) -> [(&'static str, [usize; 2]); 8] {
        let hidden = Self::HIDDEN;
        [
            ("first_weights", [2 * width, hidden]),
            ("first_bias", [shape.contexts, hidden]),
            ("second_weights", [hidden, hidden]),
            ("second_bias", [1, hidden]),
            ("result_weights", [hidden, 1]),
            ("result_bias", [1, 1]),
            ("query_weights", [hidden, width]),
            ("query_bias", [1, width]),
        ]
    }
}
