//! The search and the network player.

use std::{
    cell::Cell,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use reversi_engine::{
    network::Network,
    notation::read_game,
    players::{Baseline, NetworkPlayer, NetworkSettings, PlayerSpec, random_game},
    rules::{Colour, Margin, Position},
    search::{Budget, Clock, EvaluationError, Evaluator, Game, MoverValue, NoClock, Params, Search},
    seeded,
};

static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(Network::from_onnx(include_bytes!("../../../fixtures/models/lines8x8.onnx")).unwrap())
});

/// Knows nothing, and fails once it has been asked `.0` times.
struct Shrug(AtomicU32);

static SHRUG: Shrug = Shrug(AtomicU32::new(u32::MAX));

impl<const N: usize> Evaluator<Position<N>> for Shrug {
    fn evaluate(&self, _: &Position<N>, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        self.0
            .try_update(Relaxed, Relaxed, |left| left.checked_sub(1))
            .map_err(|_| EvaluationError("tired".into()))?;
        priors.fill(1.0 / priors.len() as f32);
        Ok(MoverValue::default())
    }
}

/// A millisecond passes at each look.
#[derive(Default)]
struct Ticker(Cell<u64>);

impl Clock for Ticker {
    fn now(&self) -> Duration {
        Duration::from_millis(self.0.replace(self.0.get() + 1))
    }
}

fn after(plies: usize, seed: u64) -> Position {
    *random_game::<8>(plies, &mut seeded(seed)).position()
}

fn fresh<const N: usize>(position: Position<N>) -> Search<Position<N>> {
    Search::new(position, Params::default(), 1 << 21)
}

fn run<const N: usize>(
    search: &mut Search<Position<N>>,
    by: &dyn Evaluator<Position<N>>,
    simulations: u32,
    threads: usize,
) -> u32 {
    search.run(by, Budget::simulations(simulations), threads, &NoClock, &|| false).unwrap()
}

fn minimax<const N: usize>(position: &Position<N>) -> i8 {
    let margins = position.legal().iter().map(|square| minimax(&position.play(square).unwrap()));
    let best = if position.mover() == Colour::Black { margins.max() } else { margins.min() };
    best.unwrap_or_else(|| position.outcome().unwrap().of(Colour::Black))
}

#[test]
fn a_budget_is_spent_exactly_on_any_number_of_threads() {
    for threads in [1, 2, 4] {
        let mut search = fresh(after(12, 1));
        assert_eq!(run(&mut search, &**NETWORK, 20_000, threads), 20_000);
        let below: u32 = search.moves().iter().map(|report| report.visits).sum();
        // Each thread may have evaluated the root itself.
        assert!((1..=threads as u32).contains(&(20_000 - below)), "{below} on {threads} threads");
    }
}

#[test]
fn stepping_by_hand_builds_the_same_tree() {
    let (mut whole, mut stepped) = (fresh(after(20, 2)), fresh(after(20, 2)));
    run(&mut whole, &**NETWORK, 3000, 1);
    stepped.grant(3000);
    while let Some(leaf) = stepped.next_leaf() {
        let mut priors = vec![0.0; leaf.legal().len()];
        let value = NETWORK.evaluate(&leaf, &mut priors).unwrap();
        stepped.back_up(&priors, value);
    }
    assert_eq!(stepped.moves(), whole.moves());
}

#[test]
fn pauses_do_not_change_a_players_search() {
    let player = || NetworkPlayer::new(NETWORK.clone(), NetworkSettings::new(Budget::simulations(2000)));
    let (mut steady, mut paused, position) = (player(), player(), after(14, 3));
    let square = steady.choose(&position, &NoClock).unwrap();
    paused.begin(&position);
    let slices: Vec<_> = std::iter::repeat_with(|| paused.think(&NoClock, &|| true).unwrap())
        .take_while(Option::is_none)
        .collect();
    assert!(slices.len() > 50);
    assert_eq!((paused.search().moves(), paused.simulations()), (steady.search().moves(), 2000));
    assert_eq!(paused.search().best().map(|best| best.action), square);
}

/// An endless game in which only two moves matter: Black picks 0 or 1, and White one of four.
#[derive(Clone, Copy, PartialEq)]
struct Trap {
    plies: u32,
    first: [u8; 2],
}

impl Game for Trap {
    type Move = u8;
    const MAX_MARGIN: i8 = 64;

    fn mover(&self) -> Colour {
        if self.plies == 1 { Colour::White } else { Colour::Black }
    }

    fn moves(&self) -> impl ExactSizeIterator<Item = u8> {
        0..if self.plies == 1 { 4 } else { 2 }
    }

    fn after(&self, action: u8) -> Self {
        let mut first = self.first;
        first.get_mut(self.plies as usize).into_iter().for_each(|own| *own = action);
        Self { plies: self.plies + 1, first }
    }

    fn outcome(&self) -> Option<Margin> {
        None
    }
}

/// Move 0 is worth 2 discs. Move 1 is worth 12, but -4 after the one reply that has a low prior.
struct Trusting;

impl Evaluator<Trap> for Trusting {
    fn evaluate(&self, game: &Trap, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        priors.copy_from_slice(if game.plies == 1 { &[0.333, 0.333, 0.333, 0.001] } else { &[0.5, 0.5] });
        let margin = match game.first {
            [0, _] => 2.0,
            [_, 3] => -4.0,
            _ => 12.0,
        };
        Ok(MoverValue { result: 0.0, margin: if game.plies == 1 { -margin } else { margin } })
    }
}

fn search_trap(change: impl Fn(&mut Params), simulations: u32) -> Search<Trap> {
    let mut params = Params::default();
    change(&mut params);
    let mut search = Search::new(Trap { plies: 0, first: [0; 2] }, params, 1 << 16);
    search.run(&Trusting, Budget::simulations(simulations), 1, &NoClock, &|| false).unwrap();
    search
}

#[test]
fn tempered_priors_find_an_unlikely_refutation() {
    assert_eq!(search_trap(|_| (), 600).best().unwrap().action, 0);
    assert_eq!(search_trap(|params| params.prior_temperature = 1.0, 600).best().unwrap().action, 1);
}

#[test]
fn a_value_nears_that_of_the_best_reply_sooner_than_a_mean_does() {
    let margin =
        |visits| search_trap(|params| params.minimax_visits = visits, 5000).moves()[1].value.unwrap().margin;
    let (drawn, mean) = (margin(1.0), margin(1e12));
    assert!(-4.0 <= drawn && drawn < mean - 0.5, "{drawn} {mean}");
}

#[test]
fn a_game_under_a_limit_uses_most_of_its_time_and_no_more() {
    let mut settings = NetworkSettings::new(Budget::simulations(u32::MAX));
    (settings.game_time, settings.solver_nodes) = (Some(Duration::from_secs(3)), 0);
    let (mut player, clock) = (NetworkPlayer::new(NETWORK.clone(), settings), Ticker::default());
    let mut rival = NetworkPlayer::new(NETWORK.clone(), NetworkSettings::new(Budget::simulations(400)));
    let mut position = Position::start();
    while let Some(mover) = position.to_move() {
        let square = match mover {
            Colour::Black => player.choose(&position, &clock).unwrap(),
            Colour::White => rival.choose(&position, &NoClock).unwrap(),
        };
        position = position.play(square.unwrap()).unwrap();
    }
    assert!((1500..=3000).contains(&clock.0.get()), "{}", clock.0.get());
}

#[test]
fn a_time_budget_or_a_stop_signal_ends_the_search() {
    for threads in [1, 2] {
        let (mut search, clock) = (fresh(after(10, 4)), Ticker::default());
        search.run(&SHRUG, Budget::time(Duration::from_millis(50)), threads, &clock, &|| false).unwrap();
        assert_eq!(clock.0.get(), 51);
        let done = search.run(&SHRUG, Budget::simulations(u32::MAX), threads, &NoClock, &|| true).unwrap();
        assert!(done > 0 && search.best().is_some());
    }
}

#[test]
fn proofs_agree_with_minimax_on_one_thread_and_on_two() {
    for (seed, threads) in (0..60).zip([1, 2].into_iter().cycle()) {
        let position = after(52, seed);
        let mut search = fresh(position);
        run(&mut search, &**NETWORK, 1_000_000, threads);
        assert_eq!(search.solved().unwrap().of(Colour::Black), minimax(&position));
        if let Some(best) = search.best() {
            assert_eq!(minimax(&position.play(best.action).unwrap()), minimax(&position));
        }
        for report in search.moves() {
            let sign = if position.mover() == Colour::Black { 1 } else { -1 };
            assert!(report.proven.contains(&(sign * minimax(&position.play(report.action).unwrap()))));
        }
    }
}

#[test]
fn the_same_search_solves_the_4x4_board() {
    let mut search = fresh(Position::<4>::start());
    run(&mut search, &SHRUG, 1_000_000, 1);
    assert_eq!(search.solved().map(|margin| margin.of(Colour::White)), Some(10));
}

#[test]
fn a_move_into_a_wipe_out_is_not_played() {
    let mut search = fresh(*read_game::<8>("e6f4e3f6g5d6e7").unwrap().position());
    run(&mut search, &SHRUG, 2000, 1);
    let trap = search.moves().into_iter().find(|report| report.action.to_string() == "f5").unwrap();
    assert_eq!(trap.proven, -64..=-64);
    assert_ne!(search.best().unwrap().action, trap.action);
}

#[test]
fn one_simulation_finds_any_wipe_out() {
    let (mut rng, mut found) = (seeded(9), 0);
    for ply in (0..20_000).flat_map(|_| random_game::<4>(12, &mut rng).plies().to_vec()) {
        let position = ply.before;
        let wipes_out = |square| position.flips(square) == position.discs(!position.mover());
        assert_eq!(position.knockout().is_some(), position.legal().iter().any(wipes_out));
        found += usize::from(position.knockout().is_some());
    }
    assert!(found > 20);
    let mut search = fresh(*read_game::<8>("e6f4e3f6g5d6e7f5").unwrap().position());
    run(&mut search, &SHRUG, 1, 1);
    assert_eq!(search.solved().map(|margin| margin.of(Colour::Black)), Some(64));
    assert_eq!(search.best().unwrap().action.to_string(), "c5");
}

#[test]
fn the_subtree_of_the_moves_played_is_kept_and_no_other() {
    let position = after(10, 5);
    let mut search = fresh(position);
    run(&mut search, &**NETWORK, 5000, 1);
    let best = search.best().unwrap();
    search.move_to(position.play(best.action).unwrap());
    assert_eq!(search.visits(), best.visits);
    search.move_to(position);
    assert_eq!(search.visits(), 0);
}

#[test]
fn compacting_the_arena_changes_nothing() {
    let mut searches =
        [60_000, 1 << 21].map(|capacity| Search::new(Position::start(), Params::default(), capacity));
    while !searches[0].game().is_over() {
        for search in &mut searches {
            run(search, &**NETWORK, 400, 1);
        }
        assert_eq!(searches[0].moves(), searches[1].moves());
        let next = searches[0].game().play(searches[0].best().unwrap().action).unwrap();
        searches.iter_mut().for_each(|search| search.move_to(next));
    }
}

#[test]
fn a_full_tree_goes_on_backing_up_values() {
    for threads in [1, 2] {
        let mut search = Search::new(after(10, 6), Params::default(), 2000);
        assert_eq!(run(&mut search, &**NETWORK, 20_000, threads), 20_000);
        assert!(search.best().unwrap().visits > 2000);
    }
}

#[test]
fn a_failing_evaluator_is_an_error_and_leaves_the_tree_usable() {
    for threads in [1, 2] {
        let mut search = fresh(after(10, 7));
        let tired = Shrug(AtomicU32::new(500));
        let failure = search.run(&tired, Budget::simulations(1000), threads, &NoClock, &|| false);
        assert_eq!((failure, search.visits()), (Err(EvaluationError("tired".into())), 500));
        assert_eq!(run(&mut search, &SHRUG, 100, threads), 100);
    }
}

#[test]
fn the_player_beats_random_with_either_colour() {
    let mut player = NetworkPlayer::new(NETWORK.clone(), NetworkSettings::new(Budget::simulations(200)));
    let mut rng = seeded(8);
    let wins = [Colour::Black, Colour::White].repeat(20).into_iter().filter(|&colour| {
        let mut position = Position::start();
        player.new_game(0);
        while let Some(mover) = position.to_move() {
            let square = match mover == colour {
                true => player.choose(&position, &NoClock).unwrap(),
                false => Baseline::Random.choose(&position, &mut rng),
            };
            position = position.play(square.unwrap()).unwrap();
        }
        position.outcome().unwrap().winner() == Some(colour)
    });
    assert!(wins.count() >= 38);
}

#[test]
fn specs_give_their_options_or_name_the_fault() {
    let Ok(PlayerSpec::Model { path, settings }) = "a,b.onnx,sims=5,ms=20,threads=2,solver=off".parse()
    else {
        panic!()
    };
    assert_eq!((path.as_str(), settings.threads), ("a,b.onnx", 2));
    assert_eq!(settings.budget, Budget::simulations(5).within(Duration::from_millis(20)));
    assert_eq!("gtp:edax -l 1,2".parse(), Ok(PlayerSpec::Gtp("edax -l 1,2".into())));
    let refusal = |spec: &str| spec.parse::<PlayerSpec>().unwrap_err().to_string();
    assert!(refusal("gredy").starts_with("unknown player \"gredy\""));
    assert!(refusal("m.onnx,sim=5").starts_with("unknown option \"sim\""));
    assert!(refusal("m.onnx,sims=0").starts_with("sims must be a number from 1"));
    assert!(refusal("minimax,sims=1").ends_with("takes depth, width, weights"));
    assert_eq!(
        "Minimax,weights=W.json".parse(),
        Ok(PlayerSpec::Minimax { depth: 4, weights: Some("W.json".into()) })
    );
    assert_eq!("rollout,sims=7".parse(), Ok(PlayerSpec::Rollout(7)));
    assert!(refusal("random,sims=1").ends_with("takes none"));
}
