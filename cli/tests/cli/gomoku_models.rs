//! Gomoku models with random weights, which are enough wherever strength does not matter.

use rand::Rng as _;
use reversi_core::{
    game::Features,
    model::{Origin, Subject},
    seeded,
    sites::SitesWeights,
};
use reversi_gomoku::Position;

use crate::binary::Scratch;

/// A model that claims to have learned these variants, or all if there are none.
pub fn model(seed: u64, variants: &[&str]) -> Vec<u8> {
    let (layout, width, mut rng) = (Position::SITES.unwrap(), SitesWeights::CHUNK, seeded(seed));
    let table = (0..layout.shape.rows * width).map(|_| rng.random_range(-16..=16)).collect();
    let head = SitesWeights::head_shapes(layout.shape, width)
        .map(|(_, [rows, columns])| (0..rows * columns).map(|_| rng.random_range(-0.05..0.05)).collect());
    let variants = variants.iter().map(|&options| options.into()).collect();
    let subject = Subject::new::<Position>(variants, None);
    SitesWeights { width, table, head, rounds: Vec::new(), board: Default::default() }.to_onnx(
        &layout,
        &subject,
        &Origin { games: seed, ..Origin::default() },
    )
}

/// A folder with `g.onnx`, which plays every variant, and `renju.onnx`, which learned only renju on 9x9.
pub fn with_gomoku_models() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("g.onnx", model(1, &[]));
    scratch.write("renju.onnx", model(2, &["size=9,rule=renju"]));
    scratch
}
