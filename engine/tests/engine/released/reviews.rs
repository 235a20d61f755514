//! The worth of every move in a game.

use std::sync::Arc;

use reversi_engine::{
    players::random_game,
    review::{Effort, Review},
    rules::{Colour, Position},
    search::Evaluator,
    seeded,
};

use super::{assert_released, network};

#[test]
fn a_review_is_as_released() {
    let evaluator: Arc<dyn Evaluator<Position>> = network();
    let mut effort = Effort::default();
    (effort.simulations, effort.exact_from) = (200, 10);
    let review = Review::new(&random_game(60, &mut seeded(1)).into(), &evaluator, effort, &|| {}).unwrap();

    let mut text = format!("{:?}\n", review.opening);
    for ply in &review.plies {
        let moves: Vec<_> = ply.moves.iter().map(|each| (each.square, each.value, each.exact)).collect();
        text += &format!("{:?}\n", (ply.square, ply.value, ply.best, ply.loss, ply.exact, moves));
    }
    for summary in [Colour::Black, Colour::White].map(|colour| review.summary(colour)) {
        text += &format!("{:?}\n", (summary.moves, summary.loss, summary.worst));
    }
    assert_released("review", &text);
}
