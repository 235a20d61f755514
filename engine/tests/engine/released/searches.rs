//! Searches of Othello, with their priors, values and proofs.

use reversi_engine::{
    rules::Position,
    search::{Budget, Evaluator, NoClock, Params, Search},
};

use super::{assert_released, findings, network, position};

type Think = fn(&mut Search<Position>, &dyn Evaluator<Position>, u32);

fn run(search: &mut Search<Position>, evaluator: &dyn Evaluator<Position>, simulations: u32) {
    search.run(evaluator, Budget::simulations(simulations), 1, &NoClock, &|| false).unwrap();
}

fn step(search: &mut Search<Position>, evaluator: &dyn Evaluator<Position>, simulations: u32) {
    search.grant(simulations);
    while let Some(leaf) = search.next_leaf() {
        let mut priors = vec![0.0; leaf.legal().len()];
        let value = evaluator.evaluate(&leaf, &mut priors).unwrap();
        search.back_up(&priors, value);
    }
}

/// Four searches from each of four stages of a game. The tree is kept over one ply, then two, then three.
fn follow(params: Params, capacity: usize, think: Think) -> String {
    let (network, mut text) = (network(), String::new());
    for plies in [0, 17, 36, 48] {
        let mut search = Search::new(position(plies), params, capacity);
        for replies in 0..4 {
            think(&mut search, &*network, 3000);
            text += &findings(&search);
            let Some(best) = search.best() else { break };
            let mut next = search.game().play(best.action).unwrap();
            for _ in 0..replies {
                next = next.legal().iter().next().map_or(next, |square| next.play(square).unwrap());
            }
            search.move_to(next);
        }
    }
    text
}

#[test]
fn a_search_that_reuses_its_tree_is_as_released_whether_run_or_stepped() {
    for think in [run, step] {
        assert_released("search", &follow(Params::default(), 1 << 20, think));
    }
}

#[test]
fn a_search_in_a_full_tree_is_as_released_whether_run_or_stepped() {
    for think in [run, step] {
        // The first is below the least capacity that a tree takes.
        let texts = [0, 5000].map(|capacity| follow(Params::default(), capacity, think));
        assert_released("search-full-tree", &texts.concat());
    }
}

#[test]
fn a_search_with_other_constants_is_as_released() {
    let mut params = Params::default();
    params.exploration = 1.3;
    params.prior_temperature = 1.0;
    params.first_play_reduction = 0.2;
    params.result_weight = 0.5;
    params.margin_weight = 0.01;
    params.doubt = 0.5;
    params.minimax_visits = 50.0;
    params.burst = 0.0;
    assert_released("search-constants", &follow(params, Search::<Position>::capacity_for(100), run));
}

#[test]
fn a_search_with_noise_at_its_root_is_as_released() {
    let (network, mut text) = (network(), String::new());
    let mut search = Search::new(Position::start(), Params::default(), 1 << 16);
    for plies in [9, 30] {
        search.restart(position(plies));
        step(&mut search, &*network, 1);
        let mut noise = vec![0.0; search.game().legal().len()];
        noise[1] = 1.0;
        search.mix_into_priors(&noise, 0.25);
        step(&mut search, &*network, 200);
        text += &findings(&search);
    }
    assert_released("search-noise", &text);
}
