//! The constants that each game tunes. Costs and depths are in plies, and the others in units of a score.

/// How alpha-beta spends its depth, and what it cuts.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Tuning {
    /// What the first move costs, and the least that another does. So does one that is searched again since it did well.
    pub full_cost: f32,
    /// The share of that which is paid in a position of few moves.
    pub narrow_share: f32,
    /// What is added to it for each ply, up to one, that the move's prior and history cost.
    pub unlikely_cost: f32,
    /// What an only move costs. With this, its position is not evaluated, and is searched even where no depth is left.
    pub forced_cost: Option<f32>,
    /// What a later move costs for each unit of surprise.
    pub surprise_cost: f32,
    /// What it costs for the logarithm of its rank.
    pub rank_cost: f32,
    /// What it costs where an earlier one should have cut off.
    pub cut_cost: f32,
    /// What it costs for each unit by which the position lags.
    pub lag_cost: f32,
    /// What it is spared if it always cuts off: for its record alone, and for that after each of the last two moves.
    pub credits: [f32; 3],
    /// A later move that would overdraw the depth by more is skipped.
    pub overdraft: f32,
    /// A position is not searched if it leads by this, and so much for each ply. Both grow with its score.
    pub safe_lead: [f32; 2],
    /// A pass is tried above this depth.
    pub passes_above: f32,
    /// An evaluation is drawn this share of the way to the one before, by no more than the share of a limit. That cancels noise.
    pub smoothing: [f32; 2],
    /// The share of its excess that a score which cuts off gives up.
    pub modesty: f32,
    /// Whether a win or a loss in the table holds at any depth. It need not where the way to a position matters.
    pub keeps_proofs: bool,
    /// What each search of the root adds to the depth.
    pub deeper: f32,
    /// A score is first looked for within so much of the last.
    pub doubt: f32,
}

impl Tuning {
    /// Chess's, for another game's to start from.
    pub const DEFAULT: Self = Self {
        full_cost: 0.85,
        narrow_share: 1.0,
        unlikely_cost: 0.0,
        forced_cost: None,
        surprise_cost: 0.52,
        rank_cost: 0.4,
        cut_cost: 0.3,
        lag_cost: 2.5,
        credits: [1.1, 0.6, 0.4],
        overdraft: 0.5,
        safe_lead: [0.055, 0.09],
        passes_above: 1.5,
        smoothing: [0.45, 0.1],
        modesty: 0.0,
        keeps_proofs: false,
        deeper: 0.5,
        doubt: 0.012,
    };
}
