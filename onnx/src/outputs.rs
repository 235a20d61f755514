//! From a model's outputs to what the search takes.

use reversi_core::{game::Features, model::softmax, search::MoverValue};

/// In order. The last may be missing.
pub const NAMES: [&str; 3] = ["policy", "value", "margin"];

/// Fails unless these are the outputs for a `batch` of positions like this one.
pub fn check<G: Features>(position: &G, batch: usize, outputs: &[&[f32]]) -> Result<(), String> {
    if !(2..=3).contains(&outputs.len()) {
        return Err(format!("it gives {} outputs, not policy, value and perhaps margin", outputs.len()));
    }
    let counts = [G::policy_length(position.size()), 1, 1].map(|each| batch * each);
    let wrong = outputs.iter().zip(counts).zip(NAMES).find(|((numbers, count), _)| numbers.len() != *count);
    wrong.map_or(Ok(()), |((numbers, count), name)| {
        Err(format!("`{name}` has {} numbers, not {count}", numbers.len()))
    })
}

/// The value and priors of the position in this `row` of checked outputs.
pub fn read<G: Features>(
    position: &G,
    row: usize,
    outputs: &[&[f32]],
    priors: &mut [f32],
) -> Result<MoverValue, String> {
    let (logits, result) = (&outputs[0][row * G::policy_length(position.size())..], outputs[1][row]);
    // A search goes mostly by the margin in a game that has one, so the result stands in for it.
    let margin = outputs.get(2).map_or(result * position.margin_unit(), |margins| margins[row]);
    for (prior, action) in priors.iter_mut().zip(position.moves()) {
        *prior = logits[position.cell(action)];
    }
    // A model may mask a move with minus infinity.
    if !(priors.iter().all(|&logit| logit < f32::INFINITY) && result.is_finite() && margin.is_finite()) {
        return Err("it gives a number that is not finite".into());
    }
    softmax(priors);
    Ok(MoverValue { result, margin })
}
