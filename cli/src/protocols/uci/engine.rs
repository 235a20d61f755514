//! The player that the options name, and its answer to a `go`.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Result;
use reversi_arena::any::Player;
use reversi_chess::Position;
use reversi_core::{
    game::{Fate, Forcing, History, Rules, Tactics},
    players::NetworkSettings,
    search::{Budget, Evaluator, Lookahead, NODE_BYTES, NoClock, Search, State},
};

use super::{
    inbox::Inbox,
    limits::Limits,
    options::Options,
    remark,
    report::{Verdict, print_info, print_move},
};
use crate::{
    protocols::mind::{UNCLOCKED, uncapped},
    shipped,
};

/// The time to the first `info`. Each wait is twice the last, up to the longest.
const FIRST_REPORT: Duration = Duration::from_millis(50);
const LONGEST_SILENCE: Duration = Duration::from_secs(1);

/// How long a search that has nothing left to do waits for a command at a time.
const NAP: Duration = Duration::from_millis(20);

/// A search that shares a clock does this many simulations for a move that is forced.
const FORCED_SIMULATIONS: u32 = 16;

/// The nodes of the solver before any search, which take under a millisecond, and before one for a mate.
const SOLVER_NODES: [u64; 2] = [3000, 5_000_000];

enum Brain {
    Network { evaluator: Arc<dyn Evaluator<Position>>, settings: NetworkSettings, is_capped: bool },
    Other(Box<dyn Player<Position>>),
}

/// How a search ended.
#[derive(Default)]
struct Thought {
    /// The best first.
    verdicts: Vec<Verdict>,
    nodes: u32,
    /// Whether it was told to stop.
    is_stopped: bool,
}

pub(super) struct Engine {
    options: Options,
    start: Position,
    seed: u64,
    brain: Brain,
    search: Box<dyn Lookahead<Position>>,
}

impl Brain {
    fn load(options: &Options, start: &Position, seed: u64) -> Result<Self> {
        let (spec, is_tireless) = uncapped(options.player())?;
        let entrant = shipped::entrant_for(&spec, start)?;
        if let Some((evaluator, settings)) = entrant.evaluator().zip(entrant.settings()) {
            return Ok(Self::Network { evaluator, settings, is_capped: !is_tireless });
        }
        let mut player = entrant.seat()?;
        player.new_game(seed)?;
        Ok(Self::Other(player))
    }

    fn new_search(&self, options: &Options) -> Box<dyn Lookahead<Position>> {
        let tree = |params, bytes| {
            Box::new(Search::new(Position::default(), params, bytes / NODE_BYTES).thinning(true))
        };
        let Self::Network { ref evaluator, mut settings, .. } = *self else {
            return tree(Position::PARAMS, 0);
        };
        let bytes = options.megabytes << 20;
        settings.keeps_to_tree |= options.needs_tree();
        settings.alpha_beta(&**evaluator, bytes).unwrap_or_else(|| tree(settings.params, bytes))
    }
}

impl Engine {
    pub fn new(options: Options, start: &Position, seed: u64) -> Result<Self> {
        let brain = Brain::load(&options, start, seed)?;
        Ok(Self { search: brain.new_search(&options), options, start: start.clone(), seed, brain })
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Obeys a `setoption`, or changes nothing.
    pub fn set(&mut self, text: &str) -> Result<()> {
        let options = self.options.clone().with(text)?;
        if options.player() != self.options.player() {
            self.brain = Brain::load(&options, &self.start, self.seed)?;
        }
        let [new, old] =
            [&options, &self.options].map(|each| (each.player(), each.megabytes, each.needs_tree()));
        if new != old {
            self.search = self.brain.new_search(&options);
        }
        self.options = options;
        Ok(())
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.seed = self.seed.wrapping_add(1);
        self.search.restart(self.start.clone());
        if let Brain::Other(player) = &mut self.brain {
            player.new_game(self.seed)?;
        }
        Ok(())
    }

    /// Gives exactly one `bestmove`. There is no `game` after a bad `position`.
    pub fn go(
        &mut self,
        game: Option<&History<Position>>,
        mut limits: Limits,
        inbox: &mut Inbox,
    ) -> Result<()> {
        let began = Instant::now();
        let thought = match game.map(|game| self.think(game, began, &mut limits, inbox)) {
            Some(Err(error)) => remark(&error).map(|()| None)?,
            thought => thought.transpose()?,
        };
        let Thought { verdicts, nodes, mut is_stopped } = thought.unwrap_or_default();
        let time = began.elapsed();
        if limits.is_held() && !is_stopped {
            print_info(&verdicts, nodes, time, &self.options)?;
        }
        while limits.is_held() && !is_stopped {
            is_stopped = inbox.attend(&mut limits, NAP)?;
        }
        // A client forgets what it was told before its `ponderhit`, so this comes even if it is a repeat.
        print_info(&verdicts, nodes, time, &self.options)?;
        print_move(verdicts.first().map_or(&[], |best| &best.line))
    }

    fn think(
        &mut self,
        game: &History<Position>,
        began: Instant,
        limits: &mut Limits,
        inbox: &mut Inbox,
    ) -> Result<Thought> {
        let (options, position) = (&self.options, game.position());
        let wanted: Vec<_> = limits.moves.iter().filter_map(|name| position.find_move(name).ok()).collect();
        let (root, mover) = (position.for_choosing(&wanted), position.mover());
        let (evaluator, settings, is_capped) = match &mut self.brain {
            Brain::Network { evaluator, settings, is_capped } if root.to_move().is_some() => {
                (&**evaluator, *settings, *is_capped)
            }
            brain => {
                let choice = match brain {
                    Brain::Other(player) if root.to_move().is_some() => {
                        Some(player.choose(&History::new(root.clone()))?)
                    }
                    _ => None,
                };
                let choice = choice.filter(|choice| wanted.is_empty() || wanted.contains(choice));
                let verdict = Verdict::bare(
                    &root,
                    choice.or(wanted.first().copied()).or(root.counted_moves().first().copied()),
                );
                return Ok(Thought { verdicts: vec![verdict], ..Thought::default() });
            }
        };

        let mut priors = vec![0.0; root.moves().len()];
        let glance = evaluator.evaluate(&root, &mut priors)?.result;
        let is_forced = priors.len() == 1 && limits.is_clocked(mover);
        let caps =
            [(!options.searches).then_some(1), is_forced.then_some(FORCED_SIMULATIONS), limits.simulations];
        let most = caps.into_iter().flatten().fold(settings.budget.most_simulations(), u32::min).max(1);
        let time = limits.time(mover, options).into_iter().chain(settings.budget.most_time()).min();
        let is_limited = limits.simulations.is_some() || is_capped && settings.game_time.is_none();
        let time = time.or((!is_limited).then_some(UNCLOCKED));
        if settings.solver_nodes > 0 && options.searches && options.lines == 1 && wanted.is_empty() {
            let stop = || {
                limits.deadline(time).is_some_and(|due| Instant::now() >= due)
                    || limits.seeks_mate && inbox.has_news(limits)
            };
            let solution = root.solve(SOLVER_NODES[usize::from(limits.seeks_mate)], &stop);
            if solution.fate == Fate::Win {
                let verdicts = vec![Verdict::mating(solution.line)];
                return Ok(Thought { verdicts, nodes: solution.nodes as u32, is_stopped: false });
            }
        }
        let search = &mut *self.search;
        if wanted.is_empty() && options.searches {
            search.move_to(root)
        } else {
            search.restart(root)
        }

        let (threads, mut nodes, mut report_at) =
            (options.threads.unwrap_or(settings.threads), 0, FIRST_REPORT);
        let is_stopped = loop {
            let deadline = limits.deadline(time);
            let is_due = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
            let pause = || is_due() || began.elapsed() >= report_at || inbox.has_news(limits);
            let done = search.run(evaluator, Budget::simulations(most - nodes), threads, &NoClock, &pause)?;
            nodes = most.min(nodes + done);
            let is_stopped = inbox.attend(limits, Duration::ZERO)?;
            if is_stopped || is_due() || done == 0 || nodes == most || search.solved().is_some() {
                break is_stopped;
            }
            if began.elapsed() >= report_at {
                report_at = began.elapsed() + report_at.min(LONGEST_SILENCE);
                print_info(&Verdict::best(search, options.lines, glance), nodes, began.elapsed(), options)?;
            }
        };
        let verdicts = Verdict::best(search, options.lines, glance);
        if !wanted.is_empty() {
            search.restart(self.start.clone());
        }
        Ok(Thought { verdicts, nodes, is_stopped })
    }
}
