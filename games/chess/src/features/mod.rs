//! What a network sees of chess: planes for any network, and rows for `sites`, whose sites are the moves.

mod graph;
mod picks;
mod view;

use std::sync::Arc;

use picks::{AROUND, KING_ROWS, MOVE_ROWS, ROWS_OF_A_MOVER};
use reversi_core::{
    board::Colour,
    game::{Features, Rules},
    model::{Graph, ModelError, ModelFile},
    search::{Evaluator, State},
    sites::{GraphPicks, Shape, SiteSet, Sited, SitesLayout, SitesNetwork},
};
use view::{FORCES, KINDS, THREATS, View, squares, turn};

use crate::{
    Move, Position,
    rules::{CAPTURE_PLIES, Packed, QUIET_PLIES},
};

/// The first plane of each group. The pieces come before them, and like the force they go by side.
const SPECIAL: usize = 2 * KINDS;
const FORCE: usize = SPECIAL + 1;
const ATTACKED: usize = FORCE + 2 * FORCES;
/// By the kind of piece that can move to a square.
const THREAT: usize = ATTACKED + 2;
/// For each square, those that its piece can move to.
const MOVES: usize = THREAT + KINDS * THREATS;
const NUMBERS: usize = MOVES + 64;

impl Features for Position {
    const PLANES: usize = NUMBERS + Self::SHAPE.numbers;
    const SITES: Option<SitesLayout<Self>> = Some(SitesLayout::NEW);

    type Packed = Packed;

    fn planes(&self) -> Vec<f32> {
        let (view, mut planes) = (View::new(&self.board), vec![0.0; 64 * NUMBERS]);
        let sets =
            [view.pieces.as_flattened(), &[view.special], view.marks.as_flattened(), &view.attacked].concat();
        for (plane, set) in sets.into_iter().enumerate() {
            set.into_iter().for_each(|square| planes[64 * plane + square as usize] = 1.0);
        }
        for [from, to] in self.moves().map(|action| squares(action, view.turn)) {
            let kind = usize::from(view.kinds[from]);
            for threat in 0..THREATS {
                planes[64 * (THREAT + kind * THREATS + threat) + to] =
                    (view.threats(kind, to) >> threat & 1) as f32;
            }
            planes[64 * (MOVES + from) + to] = 1.0;
        }
        planes.extend(self.numbers().flat_map(|number| [number; 64]));
        planes
    }

    fn cell(&self, action: Move) -> usize {
        let [from, to] = squares(action, turn(&self.board));
        64 * from + to
    }

    fn spot(&self, action: Move) -> Option<usize> {
        Some(action.target() as usize)
    }

    fn policy_length(_: usize) -> usize {
        64 * 64
    }

    fn owners(&self) -> Vec<Option<Colour>> {
        let owner = |piece: char| if piece.is_ascii_uppercase() { Colour::White } else { Colour::Black };
        self.pieces().into_iter().flatten().map(|piece| (piece != '-').then(|| owner(piece))).collect()
    }

    fn margin_unit(&self) -> f32 {
        1.0
    }

    fn is_like(&self, learned: &Self) -> bool {
        self.taken.is_some() == learned.taken.is_some()
    }

    fn pack(&self) -> Packed {
        self.packed()
    }

    fn unpack(packed: &Packed, mover: Colour) -> Option<Self> {
        packed.position(mover)
    }

    fn kernel(file: ModelFile) -> Result<Arc<dyn Evaluator<Self>>, ModelError> {
        Ok(Arc::new(SitesNetwork::from_file(&file)?))
    }
}

impl Sited for Position {
    const SHAPE: Shape = Shape {
        name: "moves and exchanges 1",
        rows: KINDS * ROWS_OF_A_MOVER,
        picks: MOVE_ROWS.len(),
        contexts: 1,
        numbers: 5,
        board_rows: KING_ROWS + (2 << AROUND.len()),
        territory: None,
    };

    #[inline(always)]
    fn sites(&self) -> SiteSet {
        SiteSet::below(self.moves().len())
    }

    /// Its place among the moves, or a site that there is not.
    fn site(&self, action: Move) -> usize {
        self.moves().take_while(|&each| each != action).count()
    }

    #[inline(always)]
    fn pick(&self, _: &[u16], picks: &mut [u16], _: &mut [u16], board: &mut Vec<u16>) {
        let view = View::new(&self.board);
        let victims = view.victims();
        for (picks, action) in picks.as_chunks_mut().0.iter_mut().zip(self.moves()) {
            *picks = view.pick_move(action, victims);
        }
        view.pick_board(board);
    }

    #[inline(always)]
    fn context(&self) -> usize {
        0
    }

    /// Whether the mover is in check, whether the position has been there before, and how near the fifty moves are.
    /// Under `goal=capture`, also the mover's lead and how near the end is.
    #[inline(always)]
    fn numbers(&self) -> impl Iterator<Item = f32> {
        let lead =
            f32::from(self.taken.unwrap_or(0)) * if self.mover() == Colour::White { 0.25 } else { -0.25 };
        [
            f32::from(self.is_check()),
            f32::from(self.repeats > 0),
            self.quiet as f32 / QUIET_PLIES as f32,
            lead,
            self.taken.map_or(0.0, |_| (1 + self.played) as f32 / CAPTURE_PLIES as f32),
        ]
        .into_iter()
    }

    fn write_picks(graph: &mut Graph) -> GraphPicks {
        graph::write_picks(graph)
    }
}
