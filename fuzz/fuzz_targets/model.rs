//! No bytes make the ONNX loader panic, nor the kernel on a model that the loader accepts.
#![no_main]

use reversi_engine::{network::Network, players::Checkpoint, rules::Position, search::Evaluator};

fn evaluate<const N: usize>(bytes: &[u8]) {
    if let Ok(network) = Network::<N>::from_onnx(bytes) {
        let _ = network.evaluate(&Position::start(), &mut [0.0; 4]);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    evaluate::<4>(bytes);
    evaluate::<6>(bytes);
    evaluate::<8>(bytes);
    let _ = Checkpoint::new("model.onnx", bytes);
});
