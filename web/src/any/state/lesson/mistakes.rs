//! A side's biggest mistakes in a game, each tried until a good move is found.

use crate::any::{
    hosted::Hosted,
    messages::{Depth, Task},
    spelling::Moves,
    state::{
        findings::{Findings, Judgement, own_plies},
        line::Line,
        message::{Message, Tone},
        scene::{Label, Scene},
        store::{Card, SavedMistakes},
    },
};

const MOST: usize = 3;

/// A good move loses less than this share of the least mistake, or, after a bigger mistake, than this share of its loss.
const GOOD_LOSS: f32 = 0.75;
const GOOD_SHARE: f32 = 0.2;

/// Whether a move will do in place of a mistake.
fn is_good<G: Hosted>(judged: &Judgement<G>, mistake: &Judgement<G>) -> bool {
    let keeps_result =
        !judged.is_exact() || (judged.played.discs as i8).signum() == (judged.best.discs as i8).signum();
    keeps_result && judged.loss() < (GOOD_LOSS * G::SCALE.steps[1]).max(GOOD_SHARE * mistake.loss())
}

/// The lesson on one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes<G: Hosted> {
    /// The game, and the place in the lesson.
    pub(in crate::any::state) source: SavedMistakes<G>,
    /// Each with its ply's index, the biggest first, once all of the side's moves are judged.
    found: Option<Vec<(usize, Judgement<G>)>>,
    /// The game up to the mistake, and then the good move.
    pub(super) line: Line<G>,
    /// The moves that were tried in vain, the latest last.
    tried: Vec<Judgement<G>>,
    pub(super) is_revealed: bool,
    /// A move that is not on the shortlist, and the position that the coach must look at to judge it.
    pub(super) trying: Option<(G::Move, G)>,
}

impl<G: Hosted> Mistakes<G> {
    pub(in crate::any::state) fn new(source: SavedMistakes<G>) -> Self {
        let (line, tried) = (source.moves.0.clone().into(), Vec::new());
        Self { source, found: None, line, tried, is_revealed: false, trying: None }
    }

    fn positions(&self) -> impl Iterator<Item = &G> {
        let SavedMistakes { moves: Moves(game), given, side, .. } = &self.source;
        own_plies(game, *given, *side).flat_map(|(index, ply)| {
            let after = game.plies().get(index + 1).map_or(game.position(), |next| &next.before);
            [&ply.before].into_iter().chain(G::SHORTLIST.map(|_| after))
        })
    }

    pub(super) fn task(&self, findings: &Findings<G>) -> Option<Task<G>> {
        let tried = self.trying.iter().map(|(_, after)| after);
        self.positions().chain(tried).find_map(|position| findings.task(position, Depth::Deep))
    }

    /// Picks the mistakes, as soon as all of the side's moves are judged. Returns whether a try was settled.
    pub(super) fn catch_up(&mut self, findings: &Findings<G>) -> bool {
        if self.found.is_none() && self.task(findings).is_none() {
            let SavedMistakes { moves, given, side, index, .. } = &mut self.source;
            let mut found = findings.mistakes(&moves.0, *given, *side);
            found.truncate(MOST);
            *index = found.len().saturating_sub(1).min(*index);
            self.found = Some(found);
            self.turn_to(0);
        }
        let judged = self.trying.take_if(|(_, after)| findings.has(after, Depth::Deep));
        judged.map(|(square, _)| self.choose(square, findings)).is_some()
    }

    fn current(&self) -> Option<(usize, Judgement<G>)> {
        self.found.as_ref()?.get(self.source.index).copied()
    }

    /// Starts afresh, so many mistakes further on.
    pub(in crate::any::state) fn turn_to(&mut self, further: usize) {
        (self.source.index, self.tried, self.is_revealed) = (self.source.index + further, Vec::new(), false);
        self.trying = None;
        self.line = Line::at(self.source.moves.0.clone(), self.current().map_or(usize::MAX, |(ply, _)| ply));
    }

    pub(in crate::any::state) fn has_next(&self) -> bool {
        self.found.as_ref().is_some_and(|found| self.source.index + 1 < found.len())
    }

    pub(super) fn is_done(&self) -> bool {
        self.found.is_some() && self.current().is_none_or(|(ply, _)| self.line.ply() > ply)
    }

    pub(super) fn choose(&mut self, square: G::Move, findings: &Findings<G>) {
        let (Some((_, mistake)), Some(judged)) =
            (self.current(), findings.judge(self.line.position(), square))
        else {
            let after =
                self.line.position().try_move(square).ok().filter(|after| !findings.has(after, Depth::Deep));
            self.trying = after.map(|after| (square, after));
            return;
        };
        self.trying = None;
        if is_good(&judged, &mistake) {
            self.line.play(square).expect("only a legal move is judged");
        } else {
            self.tried.push(judged);
        }
    }

    /// A card for each mistake if they are the person's own, and else for the present one if they too have missed it.
    pub(in crate::any::state) fn cards(&self, findings: &Findings<G>, are_own: bool) -> Vec<Card<G>> {
        let is_missed = |index| index == self.source.index && (self.is_revealed || !self.tried.is_empty());
        let found = self.found.iter().flatten().enumerate().filter(|&(index, _)| are_own || is_missed(index));
        let card = |(_, (ply, mistake)): (_, &(usize, Judgement<G>))| {
            let mut game = Line::at(self.source.moves.0.clone(), *ply).shown().clone();
            let will_do = |&square: &G::Move| {
                findings.judge(game.position(), square).is_some_and(|judged| is_good(&judged, mistake))
            };
            let also =
                findings.values(game.position()).iter().map(|each| each.square).filter(will_do).collect();
            game.play(mistake.best.square).ok().map(|()| Card::new(game, *ply, also))
        };
        found.filter_map(card).collect()
    }

    pub(super) fn title(&self) -> String {
        let title = match &self.found {
            Some(found) if !found.is_empty() => say::mistake_of(&(self.source.index + 1), &found.len()),
            _ => say::biggest_mistakes().into(),
        };
        title + if self.source.side_line { say::not_the_game() } else { "" }
    }

    pub(super) fn scene(&self, findings: &Findings<G>) -> Scene<G> {
        let current =
            self.current().filter(|_| !self.is_done() && findings.has(self.line.position(), Depth::Deep));
        let scene = Scene::of(self.line.shown(), current.is_some());
        let Some((_, mistake)) = current else { return scene };
        let label = |judged: &Judgement<G>| {
            let words = say::loses(&judged.cost());
            Label { square: judged.played.square, text: "✕".into(), words, kind: "wrong", weight: 0 }
        };
        Scene {
            labels: self.tried.iter().chain([&mistake]).map(label).collect(),
            pending: self.trying.as_ref().map(|(square, _)| *square),
            ringed: self.is_revealed.then_some((mistake.best.square, say::best_move())),
            ..scene
        }
    }

    pub(super) fn message(&self, findings: &Findings<G>) -> Message {
        if self.found.is_none() {
            let done = self.positions().filter(|position| findings.has(position, Depth::Deep)).count();
            // In steps of a quarter, so that a screen reader is not flooded.
            let percent = 25 * (4 * done / self.positions().count().max(1));
            return Tone::Plain.say(say::going_through(&percent));
        }
        let Some((ply, mistake)) = self.current() else {
            let place = if self.source.side_line { say::in_side_line() } else { "" };
            return Tone::Result.say(say::no_mistake(&say::named(&self.source.side), &place));
        };
        let before = self.line.shown().plies().get(ply).map_or(self.line.position(), |found| &found.before);
        let (played, best) = (before.written(mistake.played.square), before.written(mistake.best.square));
        match (self.line.shown().plies().get(ply), self.tried.last()) {
            (Some(found), _) if found.square == mistake.best.square => Tone::Result.say(say::yes_best(&best)),
            (Some(found), _) => Tone::Result.say(say::yes_good(&before.written(found.square), &best)),
            _ if let Some((square, _)) = self.trying => {
                Tone::Plain.say(say::looking_at(&before.written(square)))
            }
            _ if self.is_revealed => Tone::Notice.say(say::play_the_best(&best)),
            (_, Some(tried)) => {
                Tone::Problem.say(say::try_another(&before.written(tried.played.square), &tried.cost()))
            }
            _ => Tone::Plain.say(say::find_better(&before.move_number(ply + 1), &played, &mistake.cost())),
        }
    }
}
