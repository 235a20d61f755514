//! What the binary carries of `public/`.

use std::sync::Arc;

use reversi_engine::{network::Network, notation::read_lines, rules::History};

pub fn network() -> Arc<Network> {
    Arc::new(
        Network::from_onnx(include_bytes!("../../public/models/lines.onnx"))
            .expect("the shipped model is a `lines` one"),
    )
}

/// Near-even openings of eight moves.
pub fn openings() -> Vec<History> {
    let openings = read_lines(&include_bytes!("../../public/openings.txt")[..]);
    openings.collect::<Result<_, _>>().expect("the shipped openings are legal")
}
