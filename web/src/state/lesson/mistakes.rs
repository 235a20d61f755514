//! A side's biggest mistakes in a game, each tried until a good move is found.

use reversi_engine::rules::{Position, Square};

use crate::{
    messages::{Depth, Task},
    state::{
        findings::{Findings, Judgement, own_plies},
        line::Line,
        message::{Message, Tone},
        picture::{Label, Picture},
        store::SavedMistakes,
    },
};

const MOST: usize = 3;

/// A good move loses less than this, or, after a bigger mistake, than this share of its loss.
const GOOD_LOSS: f32 = 1.5;
const GOOD_SHARE: f32 = 0.2;

/// The lesson on one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes {
    /// The game, and the place in the lesson.
    pub(in crate::state) source: SavedMistakes,
    /// Each with its ply's index, the biggest first, once all of the side's moves are judged.
    found: Option<Vec<(usize, Judgement)>>,
    /// The game up to the mistake, and then the good move.
    pub(super) line: Line,
    /// The moves that were tried in vain, the latest last.
    tried: Vec<Judgement>,
    pub(super) is_revealed: bool,
}

impl Mistakes {
    pub(in crate::state) fn new(source: SavedMistakes) -> Self {
        let (line, tried) = (source.moves.0.clone().into(), Vec::new());
        Self { source, found: None, line, tried, is_revealed: false }
    }

    fn positions(&self) -> impl Iterator<Item = &Position> {
        own_plies(&self.source.moves.0, self.source.given, self.source.side).map(|(_, ply)| &ply.before)
    }

    pub(super) fn task(&self, findings: &Findings) -> Option<Task> {
        self.positions().find_map(|position| findings.task(position, Depth::Deep))
    }

    /// Picks the mistakes, as soon as all of the side's moves are judged.
    pub(in crate::state) fn catch_up(&mut self, findings: &Findings) {
        if self.found.is_none() && self.task(findings).is_none() {
            let SavedMistakes { moves, given, side, index, .. } = &mut self.source;
            let mut found = findings.mistakes(&moves.0, *given, *side);
            found.truncate(MOST);
            *index = found.len().saturating_sub(1).min(*index);
            self.found = Some(found);
            self.turn_to(0);
        }
    }

    fn current(&self) -> Option<(usize, Judgement)> {
        self.found.as_ref()?.get(self.source.index).copied()
    }

    /// Starts afresh, so many mistakes further on.
    pub(in crate::state) fn turn_to(&mut self, further: usize) {
        (self.source.index, self.tried, self.is_revealed) = (self.source.index + further, Vec::new(), false);
        self.line = Line::at(self.source.moves.0.clone(), self.current().map_or(usize::MAX, |(ply, _)| ply));
    }

    pub(in crate::state) fn has_next(&self) -> bool {
        self.found.as_ref().is_some_and(|found| self.source.index + 1 < found.len())
    }

    pub(super) fn is_done(&self) -> bool {
        self.found.is_some() && self.current().is_none_or(|(ply, _)| self.line.ply() > ply)
    }

    pub(super) fn choose(&mut self, square: Square, findings: &Findings) {
        let (Some((_, mistake)), Some(judged)) =
            (self.current(), findings.judge(self.line.position(), square))
        else {
            return;
        };
        let keeps_result =
            !judged.is_exact() || (judged.played.discs as i8).signum() == (judged.best.discs as i8).signum();
        if keeps_result && judged.loss() < GOOD_LOSS.max(GOOD_SHARE * mistake.loss()) {
            self.line.play(square).expect("only a legal move is judged");
        } else {
            self.tried.push(judged);
        }
    }

    pub(super) fn title(&self) -> String {
        let title = match &self.found {
            Some(found) if !found.is_empty() => {
                format!("Mistake {} of {}", self.source.index + 1, found.len())
            }
            _ => "Your three biggest mistakes".into(),
        };
        title + if self.source.side_line { ", in a side line and not the game" } else { "" }
    }

    pub(super) fn picture(&self, findings: &Findings) -> Picture {
        let current =
            self.current().filter(|_| !self.is_done() && findings.has(self.line.position(), Depth::Deep));
        let picture = Picture::of(self.line.shown(), current.is_some());
        let Some((_, mistake)) = current else { return picture };
        let label = |judged: &Judgement| {
            let words = format!("loses {}", judged.cost());
            Label { square: judged.played.square, text: "✕".into(), words, kind: "wrong", weight: 0 }
        };
        Picture {
            labels: self.tried.iter().chain([&mistake]).map(label).collect(),
            ringed: self.is_revealed.then_some((mistake.best.square, "the best move")),
            ..picture
        }
    }

    pub(super) fn message(&self, findings: &Findings) -> Message {
        if self.found.is_none() {
            let done = self.positions().filter(|position| findings.has(position, Depth::Deep)).count();
            // In steps of a quarter, so that a screen reader is not flooded.
            let percent = 25 * (4 * done / self.positions().count().max(1));
            return Tone::Plain.say(format!("Going through the game… {percent}%"));
        }
        let Some((ply, mistake)) = self.current() else {
            let place = if self.source.side_line { " in this side line" } else { "" };
            return Tone::Result.say(format!("{} made no real mistake{place}.", self.source.side));
        };
        let (played, best) = (mistake.played.square, mistake.best.square);
        match (self.line.shown().plies().get(ply), self.tried.last()) {
            (Some(found), _) if found.square == best => Tone::Result.say(format!("Yes, {best} is best.")),
            (Some(found), _) => Tone::Result.say(format!("Yes, {} is good. So is {best}.", found.square)),
            _ if self.is_revealed => Tone::Notice.say(format!("The best move is {best}. Play it.")),
            (_, Some(tried)) => {
                Tone::Problem.say(format!("{} loses {}. Try another.", tried.played.square, tried.cost()))
            }
            _ => Tone::Plain.say(format!(
                "Move {}: {played} lost {}. Find a better move.",
                ply + 1,
                mistake.cost()
            )),
        }
    }
}
