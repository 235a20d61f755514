//! A position that is being set up.

use reversi_core::{board::Colour, game::History};

use super::{game::Status, scene::Scene};
use crate::any::{hosted::Hosted, spelling::Board};

/// A change to the editor, other than to one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// What a square gets when it is chosen.
    Brush(Option<Colour>),
    /// Who is to move.
    Mover(Colour),
    /// Back to the start.
    Reset,
}

/// Any pieces in any places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor<G: Hosted> {
    pieces: G,
    /// Who is to move.
    pub mover: Colour,
    /// What a square gets when it is chosen. One that has it already is emptied.
    pub brush: Option<Colour>,
}

impl<G: Hosted> Editor<G> {
    pub(super) fn new(position: &G) -> Self {
        Self { pieces: position.clone(), mover: position.mover(), brush: Some(G::FIRST) }
    }

    pub(super) fn save(&self) -> (Board<G>, Colour, Option<Colour>) {
        (Board(self.pieces.clone()), self.mover, self.brush)
    }

    pub(super) fn restore((Board(pieces), mover, brush): (Board<G>, Colour, Option<Colour>)) -> Self {
        Self { pieces, mover, brush }
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Mover(mover) => self.mover = mover,
            Edit::Reset => *self = Self { brush: self.brush, ..Self::new(&self.pieces.variant_start()) },
        }
        self.change(None);
    }

    pub(super) fn paint(&mut self, place: G::Move) {
        self.change(Some((place, self.brush.filter(|_| self.pieces.piece(place) != self.brush))));
    }

    fn change(&mut self, change: Option<(G::Move, Option<Colour>)>) {
        if let Some(changed) = self.pieces.edited(change, self.mover) {
            self.pieces = changed;
        } else if G::REFUSES_MOVERS {
            self.mover = self.pieces.mover();
        }
    }

    pub(super) fn position(&self) -> G {
        self.pieces.clone()
    }

    pub(super) fn scene(&self) -> Scene<G> {
        let scene = Scene::of(&History::new(self.position()), false);
        Scene { to_move: Some(self.mover), status: Status::Yours, ..scene }
    }
}
