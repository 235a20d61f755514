//! What release 0.1.0 computes, to the bit, from the files in `fixtures/released/`. `docs/building.md` says when one may be replaced.

mod api;
mod own_game;
mod players;
mod reviews;
mod searches;

use std::{fs, sync::Arc};

use reversi_engine::{
    network::Network,
    players::random_game,
    rules::Position,
    search::{Game, Search},
    seeded,
};

fn network() -> Arc<Network> {
    Arc::new(Network::from_onnx(include_bytes!("../../../../fixtures/models/lines8x8.onnx")).unwrap())
}

/// The position after this many random plies.
fn position(plies: usize) -> Position {
    *random_game(plies, &mut seeded(plies as u64)).position()
}

/// All that a search shows of its root. A float's `Debug` form tells it from every other float.
fn findings<G: Game>(search: &Search<G>) -> String {
    let best = search.best().map(|best| best.action);
    let solved = search.solved().map(|margin| margin.to_string());
    let mut text = format!("{} visits, best {best:?}, solved {solved:?}\n", search.visits());
    for (each, share) in search.moves().into_iter().zip(search.policy()) {
        let value = each.value.map(|value| (value.result, value.margin));
        text += &format!("  {:?}\n", (each.action, each.visits, each.prior, share, value, each.proven));
    }
    text
}

#[track_caller]
fn assert_released(name: &str, text: &str) {
    let path = format!("{}/../fixtures/released/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let released = fs::read_to_string(path).unwrap();
    for (number, (line, released)) in (1..).zip(text.lines().zip(released.lines())) {
        assert_eq!(line, released, "line {number} of {name}.txt");
    }
    assert_eq!(text.lines().count(), released.lines().count(), "the lines of {name}.txt");
}
