//! The solver's tuned constants. They change how long a proof takes, never its result.

/// The number of empties from which each technique repays its cost.
pub(super) struct Thresholds {
    /// Sorting the moves by the replies that they leave.
    pub sorting: u32,
    /// The transposition table.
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
    table: 8,
    table_of_moves: 10,
    priors: 11,
    sharing: 13,
    margins: 16,
    lookahead: 18,
};

/// What each thing adds to a move's promise.
pub(super) struct Weights {
    /// Each reply that it leaves, a corner counting twice.
    pub reply: i32,
    /// Each empty square next to the mover's discs.
    pub frontier: i32,
    pub odd_quadrant: i32,
    pub corner: i32,
    pub doubled_prior: i32,
    /// Each disc of the network's margin.
    pub disc: f32,
}

pub(super) const WEIGHTS: Weights =
    Weights { reply: -16, frontier: -2, odd_quadrant: 6, corner: 8, doubled_prior: 8, disc: 10.0 };

pub(super) struct Lookahead {
    pub most_plies: u32,
    /// Margins further than this many discs from the one being proven are not told apart.
    pub window: f32,
    /// A move is followed if its prior is at least this share of the greatest.
    pub least_prior: f32,
}

pub(super) const LOOKAHEAD: Lookahead = Lookahead { most_plies: 6, window: 14.0, least_prior: 0.1 };
