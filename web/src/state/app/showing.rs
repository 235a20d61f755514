//! What the view that is shown has on its board, and what it says.

use super::{App, View};
use crate::state::{Lesson, Message, Picture, Tone, message::narrate};

impl App {
    /// The board, unless the view has none.
    pub fn picture(&self) -> Option<Picture> {
        let picture = match self.view {
            View::Play => self.table.picture(self.store.settings()),
            View::Review => self.study.picture(&self.findings),
            View::Learn => self.lesson.as_ref()?.picture(&self.findings),
        };
        Some(Picture { pending: self.pending, ..picture })
    }

    /// What has gone wrong or is still awaited, or else a notice, if there is either.
    pub fn news(&self) -> Option<Message> {
        let missing = match self.view {
            View::Play if self.table.is_dealing => self.openings.problem("openings"),
            View::Learn if self.lesson.is_none() => self.puzzles.problem("puzzles"),
            _ => None,
        };
        let obstacles = [missing, self.opponent.obstacle(), self.coach.obstacle()];
        let problem = obstacles.iter().flatten().find(|obstacle| obstacle.tone == Tone::Problem).cloned();
        let bad_link = self.notice.clone().filter(|_| self.has_bad_link);
        bad_link
            .or(problem)
            .or_else(|| self.notice.clone())
            .or_else(|| obstacles.into_iter().flatten().next())
    }

    /// What the person most needs to know.
    pub fn message(&self) -> Message {
        if let Some(square) = self.pending {
            return Tone::Notice.say(format!("Choose {square} again to play it."));
        }
        self.news().unwrap_or_else(|| match (self.view, &self.lesson) {
            (View::Play, _) => self.table.message(),
            (View::Review, _) => self.study.message(&self.findings),
            (View::Learn, Some(lesson)) => lesson.message(&self.findings),
            (View::Learn, None) => Tone::Plain.say("In each puzzle, exactly one move wins."),
        })
    }

    /// What the latest move did to the board, for a screen reader.
    pub fn narration(&self) -> String {
        let history = match self.view {
            View::Play => Some(self.table.game.line.shown()),
            View::Review => Some(self.study.line.shown()),
            View::Learn => self.lesson.as_ref().map(Lesson::history),
        };
        history.map(narrate).unwrap_or_default()
    }
}
