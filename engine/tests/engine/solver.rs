//! The solver, against plain minimax and published problems, and the player that uses it.

use std::{cell::Cell, fs, sync::Arc};

use reversi_engine::{
    network::Network,
    notation::read_board,
    players::{NetworkPlayer, PlayerSpec, random_game},
    rules::{Position, Square},
    search::{Evaluator, NoClock},
    seeded,
    solver::{Goal, Solver},
};

fn network() -> Arc<dyn Evaluator<Position>> {
    Arc::new(Network::from_onnx(include_bytes!("../../../fixtures/models/lines8x8.onnx")).unwrap())
}

fn with_empties<const N: usize>(empties: usize, seed: u64) -> Position<N> {
    *random_game::<N>(N * N - 4 - empties, &mut seeded(seed)).position()
}

/// The mover's margin after a move, by negamax with nothing but the plainest pruning.
fn minimax<const N: usize>(before: &Position<N>, square: Square, alpha: i8, beta: i8) -> i8 {
    let after = before.play(square).unwrap();
    if let Some(margin) = after.outcome() {
        return margin.of(before.mover());
    }
    let (sign, mut alpha, beta) =
        if after.mover() == before.mover() { (1, alpha, beta) } else { (-1, -beta, -alpha) };
    for reply in after.legal().iter() {
        if alpha < beta {
            alpha = alpha.max(minimax(&after, reply, alpha, beta));
        }
    }
    sign * alpha
}

fn truth<const N: usize>(position: &Position<N>) -> Vec<(Square, i8)> {
    position.legal().iter().map(|square| (square, minimax(position, square, -65, 65))).collect()
}

fn solve<const N: usize>(solver: &mut Solver<N>, position: &Position<N>, goal: Goal, threads: usize) {
    solver.begin(position);
    assert!(solver.run(goal, u64::MAX, threads, &|| false).unwrap());
}

#[track_caller]
fn check<const N: usize>(
    solver: &mut Solver<N>,
    position: &Position<N>,
    truth: &[(Square, i8)],
    goal: Goal,
    threads: usize,
) {
    solve(solver, position, goal, threads);
    let margin = |wanted| truth.iter().find(|(square, _)| *square == wanted).unwrap().1;
    let blur =
        |margin: i8| if matches!(goal, Goal::Margin | Goal::EveryMargin) { margin } else { margin.signum() };
    for each in solver.moves() {
        assert!(each.proven.contains(&margin(each.square)), "{position:?} {each:?}");
        if matches!(goal, Goal::EveryMargin | Goal::EveryResult) {
            assert_eq!(blur(*each.proven.start()), blur(*each.proven.end()));
        }
    }
    let best = truth.iter().map(|&(_, margin)| blur(margin)).max();
    assert_eq!(solver.best().map(|best| blur(margin(best.square))), best);
    assert_eq!(blur(*solver.proven().start()), blur(*solver.proven().end()));
}

const GOALS: [Goal; 4] = [Goal::Result, Goal::Margin, Goal::EveryResult, Goal::EveryMargin];

#[test]
fn it_agrees_with_minimax_cold_and_warm_on_one_thread_and_two() {
    // The last table is so small that entries are replaced, and threads meet in it, all the time.
    let mut solvers = [
        Solver::new(Some(network()), 1 << 20),
        Solver::new(None, 1 << 20),
        Solver::new(Some(network()), 256),
    ];
    for (empties, seed) in
        (0..=14).flat_map(|empties| (0..if empties < 12 { 60 } else { 8 }).map(move |seed| (empties, seed)))
    {
        let position = with_empties::<8>(empties, seed);
        let (truth, solver) = (truth(&position), &mut solvers[seed as usize % 3]);
        for (threads, is_cold) in [(1, true), (2, false), (2, true), (1, false)] {
            for goal in GOALS {
                if is_cold {
                    solver.forget();
                }
                check(solver, &position, &truth, goal, threads);
            }
        }
    }
}

#[test]
fn it_agrees_with_minimax_along_whole_games_on_the_small_board() {
    let (mut solver, mut rng) = (Solver::new(None, 1 << 16), seeded(1));
    for ply in (0..100).flat_map(|_| random_game::<4>(12, &mut rng).plies().to_vec()) {
        check(&mut solver, &ply.before, &truth(&ply.before), Goal::EveryMargin, 1);
    }
}

#[test]
fn threads_that_share_a_large_proof_agree_with_one() {
    for seed in 0..6 {
        let position = with_empties::<8>(18, seed);
        let [one, four] = [1, 4].map(|threads| {
            let mut solver = Solver::new(Some(network()), 1 << 18);
            solve(&mut solver, &position, Goal::Margin, threads);
            solver.solved().unwrap()
        });
        assert_eq!(one, four);
    }
}

#[test]
fn a_board_whose_mover_is_stuck_is_solved_for_the_other_side() {
    let position =
        read_board::<8>("OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X").unwrap();
    let expected = [("g5", 48), ("h6", 36)].map(|(square, margin)| (square.parse().unwrap(), margin));
    check(&mut Solver::new(None, 0), &position, &expected, Goal::EveryMargin, 1);
}

#[test]
fn slices_of_a_budget_add_up_to_the_same_margin_for_little_more_work() {
    let position = with_empties::<8>(18, 1);
    let [mut whole, mut sliced] = [(); 2].map(|()| Solver::new(Some(network()), 1 << 22));
    solve(&mut whole, &position, Goal::Margin, 1);
    sliced.begin(&position);
    let slices = (0..).take_while(|_| !sliced.run(Goal::Margin, 30_000, 1, &|| false).unwrap()).count();
    assert_eq!(sliced.solved(), whole.solved());
    assert!(
        slices > 5 && sliced.nodes() < whole.nodes() * 3 / 2,
        "{slices} slices, {} nodes",
        sliced.nodes()
    );
}

#[test]
fn a_stop_signal_ends_a_hopeless_proof() {
    for threads in [1, 2] {
        let (mut solver, looks) = (Solver::<8>::new(None, 1 << 16), Cell::new(0));
        assert!(
            !solver.run(Goal::Margin, u64::MAX, threads, &|| looks.replace(looks.get() + 1) == 10).unwrap()
        );
        assert_eq!((solver.solved(), looks.get()), (None, 11));
    }
}

#[test]
fn the_first_19_ffo_problems_get_every_published_margin() {
    let Ok(problems) = fs::read_to_string("../../shared/data/ffo/fforum-1-19.obf") else {
        return eprintln!("skipped: the FFO problems are not beside the checkout");
    };
    let mut solver = Solver::new(Some(network()), 1 << 22);
    for problem in problems.lines().filter(|line| !line.trim().is_empty()) {
        solve(&mut solver, &read_board(problem).unwrap(), Goal::EveryMargin, 1);
        for (square, margin) in problem.split(';').filter_map(|scored| scored.trim().split_once(':')) {
            let found = solver.moves().iter().find(|each| Ok(each.square) == square.parse()).unwrap();
            assert_eq!(Ok(*found.proven.start()), margin.parse());
        }
    }
}

/// How many of 40 endgames a player gives discs away in, and the simulations that it spends.
fn slips(options: &str, pause: bool) -> (usize, u32) {
    let Ok(PlayerSpec::Model { settings, .. }) = format!("m.onnx,{options}").parse() else { panic!() };
    let (mut player, mut judge) = (NetworkPlayer::new(network(), settings), Solver::new(None, 1 << 20));
    let (mut slips, mut simulations) = (0, 0);
    for position in
        (0..40).map(|seed| with_empties::<8>(13, seed)).filter(|position| position.legal().len() > 1)
    {
        player.begin(&position);
        let square =
            std::iter::repeat_with(|| player.think(&NoClock, &|| pause).unwrap()).find_map(|square| square);
        solve(&mut judge, &position, Goal::EveryMargin, 1);
        slips += usize::from(
            judge.moves().iter().any(|each| Some(each.square) == square && each.proven != judge.proven()),
        );
        simulations += player.simulations();
    }
    (slips, simulations)
}

#[test]
fn a_player_solves_what_its_budget_allows_and_searches_the_rest() {
    assert_eq!(slips("sims=30000", false), (0, 0));
    assert_eq!(slips("sims=30000", true), (0, 0));
    let (unaided, all) = slips("sims=64", false);
    assert!(unaided > 3 && all > 30 * 64);
    assert_eq!(slips("sims=64,nodes=1000000,solver=off", false), (unaided, all));
    let (_, some) = slips("sims=64,nodes=8000", false);
    assert!(0 < some && some < all, "{some} of {all}");
}
