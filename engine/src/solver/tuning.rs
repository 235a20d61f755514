//! The solver's tuned constants. They change how long a proof takes, never its result.

/// The number of empties from which each technique repays its cost.
pub(super) struct Thresholds {
    /// Sorting the moves by the replies that they leave, and a thread's own memo.
    pub sorting: u32,
    /// The shared transposition table, in the memo's place, and a finer order.
    pub table: u32,
    /// Looking up every move in it before any is searched.
    pub table_of_moves: u32,
    /// Ordering by the network's priors.
    pub priors: u32,
    /// Sharing the moves out among threads.
    pub sharing: u32,
    /// Ordering by the network's margin after each move.
    pub margins: u32,
    /// Looking further ahead for that margin, by two plies for each three empties.
    pub lookahead: u32,
}

pub(super) const FROM_EMPTIES: Thresholds = Thresholds {
    sorting: 6,
    table: 10,
    table_of_moves: 12,
    priors: 13,
    sharing: 13,
    margins: 18,
    lookahead: 19,
};

/// What each thing adds to a move's promise.
pub(super) struct Weights {
    /// Each reply that it leaves, a corner counting twice.
    pub reply: i32,
    /// Each empty square next to the mover's discs.
    pub frontier: i32,
    pub odd_quadrant: i32,
    /// Filling an empty square that touches no other. Each that it opens to a reply takes as much away.
    pub hole: i32,
    pub corner: i32,
    /// Each move that the mover would have next.
    pub kept_move: i32,
    pub x_square: i32,
    /// Each disc that it places or flips.
    pub edge_gain: i32,
    pub inner_gain: i32,
    pub doubled_prior: i32,
    /// Each disc of the network's margin.
    pub disc: f32,
}

pub(super) const WEIGHTS: Weights = Weights {
    reply: -16,
    frontier: -2,
    odd_quadrant: 6,
    hole: 4,
    corner: 8,
    kept_move: 3,
    x_square: -8,
    edge_gain: 3,
    inner_gain: -1,
    doubled_prior: 8,
    disc: 12.0,
};

pub(super) struct Lookahead {
    pub most_plies: u32,
    /// Margins further than this many discs from the one being proven are not told apart.
    pub window: f32,
    /// A move is followed if its prior is at least this share of the greatest.
    pub least_prior: f32,
}

pub(super) const LOOKAHEAD: Lookahead = Lookahead { most_plies: 6, window: 22.0, least_prior: 0.1 };
