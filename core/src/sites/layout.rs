//! What a game tells a `sites` network: its sites, and the rows that each picks.

use super::{Shape, SiteSet, SitesNetwork};
use crate::{
    game::Features,
    model::{Graph, ModelError, ModelFile},
    search::Evaluator,
};

/// A game that a `sites` network can read.
pub trait Sited: Features {
    /// The sizes of its tables.
    const SHAPE: Shape;

    /// The sites that are pooled. They include that of each move, unless there is only one move.
    fn sites(&self) -> SiteSet;

    /// Where a move is made. With territory, that is its [cell](Features::cell).
    fn site(&self, action: Self::Move) -> usize;

    /// Writes the [`Shape::picks`] rows of each of `sites` in turn, from the mover's view. With territory, it also
    /// writes each site's group. Those are numbered from 0, without a gap. With [rows for the board](Shape::board_rows),
    /// it adds up to 255 of those to `board`.
    fn pick(&self, sites: &[u16], picks: &mut [u16], groups: &mut [u16], board: &mut Vec<u16>);

    /// Which of the [`Shape::contexts`] holds for the position as a whole.
    fn context(&self) -> usize;

    /// Its [numbers](Shape::numbers).
    fn numbers(&self) -> impl Iterator<Item = f32> {
        std::iter::empty()
    }

    /// What the rows follow from, beside the mover: a number for the variant, and the pieces.
    /// Without it, every site is summed anew for each position.
    fn fingerprint(&self) -> Option<(u32, [SiteSet; 2])> {
        None
    }

    /// The sites whose rows may change when a piece comes or goes at `site`.
    fn reach(&self, _site: usize) -> &SiteSet {
        &SiteSet::ALL
    }

    /// Works out the same from the input of a graph, for every cell.
    fn write_picks(graph: &mut Graph) -> GraphPicks;
}

/// The names in a graph of what [`Sited`] gives.
pub struct GraphPicks {
    /// int32 `[batch, picks, cells]`.
    pub picks: String,
    /// float32 `[batch, cells, 1]`: 1 at each site, and 0 elsewhere.
    pub sites: String,
    /// int32 `[batch]`.
    pub context: String,
    /// float32 `[batch, numbers]`, if there are any.
    pub numbers: Option<String>,
    /// With territory, float32 `[batch, cells, 1]`: a number that the cells of one group share.
    pub groups: Option<String>,
    /// Rows for the board as int32 `[batch, rows]`, and as float32 `[batch, rows, 1]`, 1 for each that counts.
    pub board: Option<[String; 2]>,
}

/// A position as a learner takes it.
pub struct Picked {
    /// Its sites, in ascending order.
    pub sites: Vec<u16>,
    /// The rows of each in turn.
    pub picks: Vec<u16>,
    /// Its context.
    pub context: usize,
    /// With territory, the group of each site.
    pub groups: Vec<u16>,
    /// The rows of the board as a whole.
    pub board: Vec<u16>,
    /// Its numbers.
    pub numbers: Vec<f32>,
}

type Loader<G> = fn(&ModelFile) -> Result<Box<dyn Evaluator<G>>, ModelError>;

/// [`Sited`] as a value, for code that also serves games without it.
pub struct SitesLayout<G: Features> {
    /// See [`Sited::SHAPE`].
    pub shape: Shape,
    /// Reads a position.
    pub pick: fn(&G) -> Picked,
    /// See [`Sited::site`].
    pub site: fn(&G, G::Move) -> usize,
    /// Loads a model for the kernel's path without SIMD.
    pub portable: Loader<G>,
    pub(super) write_picks: fn(&mut Graph) -> GraphPicks,
}

impl<G: Sited> SitesLayout<G> {
    /// The game's layout.
    pub const NEW: Self = Self {
        shape: G::SHAPE,
        pick: pick::<G>,
        site: G::site,
        portable: portable::<G>,
        write_picks: G::write_picks,
    };
}

fn portable<G: Sited>(file: &ModelFile) -> Result<Box<dyn Evaluator<G>>, ModelError> {
    Ok(Box::new(SitesNetwork::from_file(file)?.on(None)))
}

fn pick<G: Sited>(position: &G) -> Picked {
    let sites: Vec<_> = position.sites().iter().map(|site| site as u16).collect();
    let mut picks = vec![0; sites.len() * G::SHAPE.picks];
    let mut groups = vec![0; G::SHAPE.territory.map_or(0, |_| sites.len())];
    let mut board = Vec::new();
    position.pick(&sites, &mut picks, &mut groups, &mut board);
    Picked { sites, picks, context: position.context(), groups, board, numbers: position.numbers().collect() }
}
