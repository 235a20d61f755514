//! What a network sees of Go of Life and of Go: planes for any network, and rows for `sites`.

mod counting;
mod graph;
mod marks;
mod patterns;
mod picks;

use std::sync::Arc;

use counting::Counting;
use fearless_simd::{Level, dispatch};
use marks::{Mark, Marks};
use picks::{FIRST_ROWS, PICKS};
use reversi_core::{
    board::Colour,
    game::{Features, Rules},
    model::{Graph, ModelError, ModelFile},
    search::{Evaluator, State},
    sites::{GraphPicks, Shape, SiteSet, Sited, SitesLayout, SitesNetwork, Territory},
};

use crate::{
    Move, Point, Position,
    rules::{Grid, Packed, by_width},
};

/// The stages of a game that have a plane: after a pass, before the pie rule's first stone, and when it may be swapped.
const FLAGS: usize = 3;

const TERRITORY: Territory = Territory { kinds: 2, extras: 2, margin_unit: 16.0 };

impl Position {
    /// Which of the [`FLAGS`] is set, from 1, or else 0.
    fn stage(&self) -> usize {
        let flags: [_; FLAGS] = [self.passes > 0, self.variant.has_pie && self.ply() == 0, self.may_swap()];
        flags.iter().position(|&is_set| is_set).map_or(0, |flag| flag + 1)
    }

    fn marked_planes<const W: usize>(&self) -> Vec<f32> {
        let (grid, mut planes) =
            (Grid::<W>::new(self.size()), Vec::with_capacity(Self::PLANES * self.size().pow(2)));
        for (index, plane) in Marks::new(self, &grid).0.iter().enumerate() {
            let value = |point: Point| f32::from(plane.as_flattened()[grid.bit(point)]) / Mark::unit(index);
            planes.extend(Point::all(self.size()).map(value));
        }
        planes
    }
}

impl Features for Position {
    /// The marks, the flags and the numbers.
    const PLANES: usize = Mark::COUNT + FLAGS + Self::SHAPE.numbers;
    const SITES: Option<SitesLayout<Self>> = Some(SitesLayout::NEW);

    type Packed = Packed;

    fn planes(&self) -> Vec<f32> {
        let mut planes = by_width!(self.size(), W => self.marked_planes::<W>());
        for value in (1..=FLAGS).map(|flag| f32::from(flag == self.stage())).chain(self.numbers()) {
            planes.resize(planes.len() + self.size().pow(2), value);
        }
        planes
    }

    /// The board for a plain stone, the board for one with a Life step, the pass and the swap.
    #[inline(always)]
    fn cell(&self, action: Move) -> usize {
        let size = self.size();
        match action.point() {
            Some(point) => (usize::from(action.has_life()) * size + point.row()) * size + point.column(),
            None => TERRITORY.kinds * size * size + usize::from(action == Move::SWAP),
        }
    }

    fn spot(&self, action: Move) -> Option<usize> {
        action.point().map(|point| self.cell(Move::place(point, false)))
    }

    fn policy_length(size: usize) -> usize {
        TERRITORY.kinds * size * size + TERRITORY.extras
    }

    fn owners(&self) -> Vec<Option<Colour>> {
        self.owners().collect()
    }

    fn margin_unit(&self) -> f32 {
        TERRITORY.margin_unit
    }

    fn is_like(&self, learned: &Self) -> bool {
        self.variant.has_life == learned.variant.has_life
    }

    fn pack(&self) -> Packed {
        self.packed()
    }

    fn unpack(packed: &Packed, mover: Colour) -> Option<Self> {
        packed.position(mover)
    }

    fn kernel(file: ModelFile) -> Result<Arc<dyn Evaluator<Self>>, ModelError> {
        Ok(Arc::new(Counting(SitesNetwork::from_file(&file)?)))
    }
}

impl Sited for Position {
    const SHAPE: Shape = Shape {
        name: "marks and patterns 1",
        rows: FIRST_ROWS[PICKS.len()] as usize,
        picks: PICKS.len(),
        contexts: 2 * (FLAGS + 1),
        numbers: 4,
        board_rows: 0,
        territory: Some(TERRITORY),
    };

    #[inline(always)]
    fn sites(&self) -> SiteSet {
        SiteSet::below(self.size().pow(2))
    }

    #[inline(always)]
    fn site(&self, action: Move) -> usize {
        self.cell(action)
    }

    fn pick(&self, _: &[u16], picks: &mut [u16], groups: &mut [u16], _: &mut Vec<u16>) {
        by_width!(self.size(), W => {
            let grid = Grid::<W>::new(self.size());
            dispatch!(Level::new(), _simd => picks::pick(&Marks::new(self, &grid), &grid, picks, groups))
        })
    }

    #[inline(always)]
    fn context(&self) -> usize {
        usize::from(self.variant.has_life) * (FLAGS + 1) + self.stage()
    }

    /// The mover's komi; after a pass, the lead with which another would end the game, and its sign; and how near the
    /// limit of plies is.
    fn numbers(&self) -> impl Iterator<Item = f32> {
        let sign = if self.mover() == Colour::Black { 1.0 } else { -1.0 };
        let lead = if self.passes > 0 { sign * self.score().points() } else { 0.0 };
        let late = self.ply() as f32 / self.variant.most_plies() as f32;
        [
            -sign * self.komi().points() / 4.0,
            lead / TERRITORY.margin_unit,
            (2.0 * lead).clamp(-1.0, 1.0),
            late,
        ]
        .into_iter()
    }

    fn write_picks(graph: &mut Graph) -> GraphPicks {
        graph::write_picks(graph)
    }
}
