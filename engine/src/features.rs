//! What a network sees of Othello.

use std::sync::Arc;

use reversi_core::game::{Features, OnSquares};

use crate::{
    network::{ModelError, ModelFile, Network},
    rules::{Colour, Position, Square, Squares},
    search::{EvaluationError, Evaluator, MoverValue},
};

impl<const N: usize> OnSquares<N> for Position<N> {
    type Position = Self;

    fn position(&self) -> &Self {
        self
    }

    #[inline(always)]
    fn squares(&self) -> [Squares; 4] {
        [self.discs(self.mover()), self.discs(!self.mover()), self.legal(), self.other_legal()]
    }
}

impl<const N: usize> Evaluator<Position<N>> for Network<N> {
    fn evaluate(&self, position: &Position<N>, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        Ok(self.judge(position, priors))
    }
}

impl<const N: usize> Features for Position<N> {
    const PLANES: usize = 4;
    const LINES: Option<fn(&Self) -> [Squares; 4]> = Some(Self::squares);

    /// Black's discs, then White's.
    type Packed = [u64; 2];

    fn planes(&self) -> Vec<f32> {
        Position::planes(self)
    }

    #[inline]
    fn cell(&self, square: Square) -> usize {
        square.cell(N)
    }

    fn owners(&self) -> Vec<Option<Colour>> {
        Square::all(N).map(|square| self.disc(square)).collect()
    }

    /// A quarter of the board keeps the margin near the scale of the other outputs.
    fn margin_unit(&self) -> f32 {
        (N * N) as f32 / 4.0
    }

    fn pack(&self) -> [u64; 2] {
        [Colour::Black, Colour::White].map(|colour| self.discs(colour).bits())
    }

    fn unpack(discs: &[u64; 2], mover: Colour) -> Option<Self> {
        let [black, white] = discs.map(Squares::from_bits);
        Self::new(black, white, mover).filter(|position| position.mover() == mover)
    }

    fn kernel(file: ModelFile) -> Result<Arc<dyn Evaluator<Self>>, ModelError> {
        Ok(Arc::new(Network::from_file(file)?))
    }
}
