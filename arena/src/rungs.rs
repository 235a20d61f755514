//! Measures the rungs of a ladder: its strongest network, from random moves through a glance to its longest search.

use std::ops::RangeInclusive;

use reversi_core::{
    game::Playable,
    players::{Ladder, Mind, NetworkSettings, Rung, Think},
};

use crate::{
    ArenaError,
    any::{Calibration, Entrant, Snapshot},
    loading::rung_settings,
    series::Series,
};

/// What a rung up to Casual should score against the one below.
const STEP: RangeInclusive<f64> = 0.595..=0.635;

/// A whole point of haze can be worth 200 Elo in Go.
const HAZE_STEP: f32 = 0.5;

/// The third simulation is the first to compare two moves, which is a long step in chess. This haze takes half of that back.
const SPARE_HAZE: f32 = 19.0;

/// Above Casual, games are too dear for trial and error. The ladder's own steps are cut into parts of at most this much Elo,
/// on the way to Club, Strong and Max. The solver's first nodes win more between like players than the ladder shows.
const LONGEST_PART: [i32; 3] = [70, 80, 100];

/// A longer step, on the levels' scale, gets a rung in its middle if there is a setting between its ends.
const LONGEST_STEP: i32 = 150;

/// A step gets about the time of the highest, but no more games than this, unless that has.
const ENOUGH_GAMES: usize = 400;

/// A step is taken to have had so many more games with an ordinary score, so that a few cannot mislead much.
const IMAGINED_GAMES: f64 = 30.0;

/// The Elo of a lead that gives this score.
fn lead(score: f64) -> f64 {
    let score = score.clamp(0.01, 0.99);
    400.0 * (score / (1.0 - score)).log10()
}

/// The likely height of a step that had this score. More thought cannot make it go down.
fn rise(score: f64, games: usize) -> f64 {
    let trust = games as f64 / (games as f64 + IMAGINED_GAMES);
    lead((trust * score + (1.0 - trust) * STEP.end()).max(0.55))
}

/// Every way to play that could be a rung, from random moves up to `casual`.
fn candidates(casual: Rung) -> Vec<Rung> {
    let with = |simulations, haze| {
        let mut rung = casual;
        (rung.simulations, rung.solver_nodes, rung.haze) = (simulations, 0, haze);
        rung
    };
    let hazes = std::iter::successors(Some(NetworkSettings::THICKEST_HAZE), |haze| Some(haze - HAZE_STEP));
    let hazy = hazes.take_while(|&haze| haze > 0.0).map(|haze| with(1, haze));
    let searches = std::iter::successors(Some(1), |simulations| Some(simulations + 1 + simulations / 8));
    let searches = searches.take_while(|&simulations| simulations < casual.simulations);
    let searches = searches.flat_map(|simulations| {
        let spare = (simulations == 3).then(|| with(simulations, SPARE_HAZE));
        spare.into_iter().chain([with(simulations, 0.0)])
    });
    hazy.chain(searches).chain([casual]).collect()
}

/// The rungs after `low`, up to `high`, with budgets that grow by one factor.
/// If only `high` solves, the first is a spare that adds nothing else, in case that alone makes a long step.
fn between(low: Rung, high: Rung, longest: i32) -> impl Iterator<Item = Rung> {
    let parts = ((high.elo - low.elo + longest - 1) / longest).max(1);
    let has_spare = low.solver_nodes == 0 && high.solver_nodes > 0;
    (i32::from(!has_spare)..=parts).map(move |part| {
        let growth = f64::from(high.simulations) / f64::from(low.simulations);
        let (share, mut rung) = (growth.powf(f64::from(part - parts) / f64::from(parts)), high);
        rung.simulations = (f64::from(high.simulations) * share).round() as u32;
        rung.solver_nodes = (high.solver_nodes as f64 * share).round() as u64;
        rung
    })
}

/// The value at `x` of the straight lines through some points, which rise from left to right.
fn along(points: &[[f64; 2]], x: f64) -> f64 {
    let index = points.partition_point(|point| point[0] < x).clamp(1, points.len() - 1);
    let [[left, low], [right, high]] = [points[index - 1], points[index]];
    low + (high - low) * (x - left) / (right - left)
}

/// Matches among a list of entrants.
struct Bouts<'a, G: Playable>(Series<'a, G>, &'a mut dyn FnMut());

impl<G: Playable> Bouts<'_, G> {
    /// What the first scores against the second.
    fn score(&mut self, meeting: [usize; 2], games: usize) -> Result<f64, ArenaError> {
        self.0.play(meeting, games, self.1)?;
        let (players, tally) = self.0.tally(meeting, games);
        Ok(if players == meeting { tally } else { tally.reversed() }.score().score)
    }

    /// The way down from the last of some entrants to the first, in steps of about [`STEP`]. It is given from the bottom.
    fn descend(&mut self, among: &[usize], games: usize) -> Result<Vec<usize>, ArenaError> {
        let (mut picks, mut stride) = (vec![among.len() - 1], 1);
        while let Some(&own @ 1..) = picks.last() {
            // The strides that have proved too short and too long close in on the right one.
            let (mut short, mut long) = (0, own + 1);
            while long - short > 1 {
                stride = stride.clamp(short + 1, long - 1);
                match self.score([among[own], among[own - stride]], games)? {
                    score if score < *STEP.start() => {
                        (short, stride) = (stride, (2 * stride).min((stride + long) / 2))
                    }
                    score if score > *STEP.end() => (long, stride) = (stride, (short + stride) / 2),
                    _ => (short, long) = (stride, stride + 1),
                }
            }
            let is_idle = short == 0 || self.score([among[own], among[own - short]], games)? < 0.56;
            stride = if is_idle { long.min(own) } else { short };
            if is_idle && short == own && picks.len() > 1 {
                picks.pop();
            }
            picks.push(own - stride);
        }
        Ok(picks.into_iter().rev().map(|pick| among[pick]).collect())
    }

    /// How high an entrant stands among some `picks`, by the two that it lies between.
    fn place(&mut self, own: usize, picks: &[(usize, f64)], games: usize) -> Result<Option<f64>, ArenaError> {
        let (mut open, mut below, mut above) = (0..picks.len(), None, None);
        while !open.is_empty() {
            let middle = open.start.midpoint(open.end);
            let (pick, height) = picks[middle];
            let seen = height + lead(self.score([own, pick], games)?);
            if seen > height {
                (open.start, below) = (middle + 1, Some(seen));
            } else {
                (open.end, above) = (middle, Some(seen));
            }
        }
        Ok(below.zip(above).map(|(below, above)| below.midpoint(above)))
    }
}

impl<G: Playable> Calibration<'_, G> {
    /// The rungs for `ladder`, whose networks are `levels`, from the weakest. `watch` is called after each game.
    ///
    /// Like players win more against each other than their ratings say. So the steps only give each rung's place
    /// between the levels, whose ratings it then shares.
    pub fn rungs(
        &self,
        ladder: &Ladder,
        levels: &[Snapshot<G>],
        watch: &mut dyn FnMut(),
    ) -> Result<Vec<Rung>, ArenaError> {
        let (count, too_few) = (ladder.levels().len(), || ArenaError::TooFew { wanted: 1, found: 0 });
        let strongest = levels.last().ok_or_else(too_few)?;
        let rated = |number: usize, think| {
            Some(Rung::of_level(
                number,
                &ladder.thinking().settings(think),
                ladder.level(number)?.rating(think)?,
            ))
        };
        let thinks: Vec<_> = Think::ALL.into_iter().map_while(|think| rated(count, think)).collect();
        let mut rungs = candidates(*thinks.first().ok_or_else(too_few)?);
        // Where each thinking time is in the list.
        let mut ends = vec![rungs.len() - 1];
        for (pair, longest) in thinks.windows(2).zip(LONGEST_PART) {
            rungs.extend(between(pair[0], pair[1], longest));
            ends.push(rungs.len() - 1);
        }

        let entrant = |rung: &Rung, snapshot: &Snapshot<G>| {
            let settings = rung_settings::<G>(ladder, rung);
            let spec = format!(
                "sims={},nodes={},variety={},haze={}",
                rung.simulations, rung.solver_nodes, settings.variety, rung.haze
            );
            Entrant::network_for(&spec, &self.start, snapshot.evaluator(), settings)
                .of_file(&snapshot.checkpoint().sha256)
        };
        let mut entrants: Vec<_> = rungs.iter().map(|rung| entrant(rung, strongest)).collect();
        let numbers =
            (1..count).filter(|&number| matches!(ladder.levels()[number - 1].mind, Mind::Network(_)));
        let anchors: Vec<_> = numbers.filter_map(|number| rated(number, Think::Casual)).collect();
        entrants.extend(anchors.iter().zip(levels).map(|(rung, snapshot)| entrant(rung, snapshot)));

        let most = u64::from(rungs[rungs.len() - 1].simulations) * self.games as u64;
        let games = |own: usize| {
            let affordable = most / u64::from(rungs[own].simulations.max(1));
            (affordable.min(ENOUGH_GAMES as u64) as usize).max(self.games).next_multiple_of(2)
        };
        let mut bouts =
            Bouts(Series::open(self.folder, &entrants, self.openings, self.seed, self.jobs)?, watch);
        let ordinary = (0..=ends[0]).filter(|&own| rungs[own].simulations == 1 || rungs[own].haze == 0.0);
        let mut picks = bouts.descend(&ordinary.collect::<Vec<_>>(), games(ends[0]))?;
        let is_spare =
            |own: usize| rungs[own].simulations == rungs[own - 1].simulations && !ends.contains(&own);
        picks.extend((ends[0] + 1..rungs.len()).filter(|&own| !is_spare(own)));
        loop {
            // The first is Random, which needs no network.
            let (mut placed, mut heights) = (vec![rungs[0]], vec![(0, 0.0)]);
            placed[0].level = 1;
            for &own in &picks[1..] {
                let ((below, height), mut rung) = (heights[heights.len() - 1], rungs[own]);
                let score = bouts.score([own, below], games(own))?;
                (rung.games, rung.score) = (games(own) as u32, (100.0 * score).round() as u8);
                placed.push(rung);
                heights.push((own, height + rise(score, games(own))));
            }

            let tops = heights.iter().filter(|(own, _)| ends.contains(own));
            let tops: Vec<_> =
                tops.zip(&thinks).map(|(&(_, height), think)| [height, think.elo.into()]).collect();
            let (mut points, low) = (vec![[0.0; 2]], picks.partition_point(|&own| own <= ends[0]));
            for (own, anchor) in (rungs.len()..).zip(&anchors) {
                let height = bouts.place(own, &heights[..low], games(ends[0]))?;
                let is_between =
                    |height: &f64| (points[points.len() - 1][0] + 1.0..tops[0][0]).contains(height);
                points.extend(height.filter(is_between).map(|height| [height, anchor.elo.into()]));
            }
            points.extend(tops);
            for (rung, (_, height)) in placed.iter_mut().zip(heights) {
                rung.elo = along(&points, height).round() as i32;
            }

            let needs_rung = |&at: &usize| {
                placed[at].elo - placed[at - 1].elo > LONGEST_STEP && picks[at] - picks[at - 1] > 1
            };
            let Some(at) = (1..picks.len()).find(needs_rung) else { return Ok(placed) };
            picks.insert(at, picks[at - 1].midpoint(picks[at]));
        }
    }
}
