//! What a network sees of Gomoku: planes for any network, and rows for `sites`.

mod graph;
mod patterns;

use std::sync::Arc;

use patterns::{COMBINATIONS, PATTERNS, Tables};
use reversi_core::{
    board::Colour,
    game::{Features, Rules},
    model::{Graph, ModelError, ModelFile},
    search::Evaluator,
    sites::{GraphPicks, Shape, SiteSet, Sited, SitesLayout, SitesNetwork},
};
use serde::{Deserialize, Serialize};

use crate::{Point, Position, Rule, rules::MARGIN};

/// For each context, the first row for the mover's threats. The other side's follow them. Only renju's differ.
const THREAT_ROWS: [usize; 4] =
    [2 * PATTERNS, 2 * PATTERNS, 2 * PATTERNS + 2 * COMBINATIONS, 2 * PATTERNS + 4 * COMBINATIONS];

/// The first row for each of a point's lines: straight ones have one table, and diagonals another.
const LINE_ROWS: [usize; 4] = [0, 0, PATTERNS, PATTERNS];

/// A position as a shard keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    size: u8,
    rule: Rule,
    stones: [SiteSet; 2],
}

impl Features for Position {
    /// The mover's stones, the other side's, the board, and a flag for each context but the first.
    const PLANES: usize = 6;
    const SITES: Option<SitesLayout<Self>> = Some(SitesLayout::NEW);

    type Packed = Packed;

    fn planes(&self) -> Vec<f32> {
        let cells = self.size().pow(2);
        let mut planes = vec![0.0; Self::PLANES * cells];
        for (plane, colour) in [self.mover, !self.mover].into_iter().enumerate() {
            for site in self.stones[colour as usize].iter() {
                planes[plane * cells + self.cell(Point::of_site(site))] = 1.0;
            }
        }
        for plane in [2, 2 + self.context()] {
            planes[plane * cells..][..cells].fill(1.0);
        }
        planes
    }

    fn cell(&self, point: Point) -> usize {
        point.row() * self.size() + point.column()
    }

    fn owners(&self) -> Vec<Option<Colour>> {
        Point::all(self.size()).map(|point| self.stone(point)).collect()
    }

    fn margin_unit(&self) -> f32 {
        1.0
    }

    fn is_like(&self, learned: &Self) -> bool {
        self.rule() == learned.rule()
    }

    fn pack(&self) -> Packed {
        Packed { size: self.size() as u8, rule: self.rule(), stones: self.stones }
    }

    fn unpack(packed: &Packed, mover: Colour) -> Option<Self> {
        let stones = [Colour::Black, Colour::White].into_iter().flat_map(|colour| {
            packed.stones[colour as usize].iter().map(move |site| (colour, Point::of_site(site)))
        });
        Self::start(packed.size.into(), packed.rule)?.set_up(stones, mover).ok()
    }

    fn kernel(file: ModelFile) -> Result<Arc<dyn Evaluator<Self>>, ModelError> {
        Ok(Arc::new(SitesNetwork::from_file(&file)?))
    }
}

impl Sited for Position {
    const SHAPE: Shape = Shape {
        name: "nine-point lines 1",
        rows: 2 * PATTERNS + 6 * COMBINATIONS,
        picks: 6,
        contexts: 4,
        numbers: 0,
        board_rows: 0,
        territory: None,
    };

    #[inline(always)]
    fn sites(&self) -> SiteSet {
        self.sites
    }

    #[inline(always)]
    fn site(&self, point: Point) -> usize {
        point.site()
    }

    /// A row for each of the four lines through the point, and for each side one for what its stone would threaten.
    #[inline(always)]
    fn pick(&self, sites: &[u16], picks: &mut [u16], _: &mut [u16], _: &mut Vec<u16>) {
        let (tables, own, other) =
            (Tables::get(), self.lines.words(self.mover), self.lines.words(!self.mover));
        let threat_rows = THREAT_ROWS[self.context()] as u16;
        for (&site, picks) in sites.iter().zip(picks.as_chunks_mut::<6>().0) {
            let mut threats = 0;
            for (direction, place) in self.lines.grid.places(site.into()).iter().enumerate() {
                let (line, first) = (usize::from(place.line), u32::from(place.bit) - MARGIN);
                let pattern = tables.pattern(own[line] >> first, other[line] >> first);
                picks[direction] = LINE_ROWS[direction] as u16 + pattern;
                threats += tables.threats(pattern);
            }
            let [own, other] = tables.combinations(threats);
            (picks[4], picks[5]) = (threat_rows + own, threat_rows + COMBINATIONS as u16 + other);
        }
    }

    /// Freestyle, standard, renju for Black, or renju for White.
    #[inline(always)]
    fn context(&self) -> usize {
        self.rule() as usize + usize::from(self.rule().restricts(!self.mover))
    }

    #[inline(always)]
    fn fingerprint(&self) -> Option<(u32, [SiteSet; 2])> {
        Some(((self.size() * Rule::ALL.len() + self.rule() as usize) as u32, self.stones))
    }

    #[inline(always)]
    fn reach(&self, site: usize) -> &SiteSet {
        self.lines.grid.reach(site)
    }

    fn write_picks(graph: &mut Graph) -> GraphPicks {
        graph::write_picks(graph)
    }
}
