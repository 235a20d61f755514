//! What the view that is shown has on its board, and what it says.

use super::{App, Tap, View};
use crate::any::{
    hosted::Hosted,
    messages::Model,
    state::{Lesson, Message, Progress, Scene, Status, Tone, message::narrate, signed},
};

/// The advice on keeping games safe comes with the result of the first game, and of every so many after it.
const GAMES_PER_ADVICE: usize = 10;

impl<G: Hosted> App<G> {
    /// The board, unless the view has none.
    pub(crate) fn scene(&self) -> Option<Scene<G>> {
        let scene = match self.view {
            View::Play => self.table.scene(self.store.settings()),
            View::Review => self.study.scene(self.shown_values()),
            View::Learn if let Some(drill) = &self.drill => drill.scene(),
            View::Learn => self.lesson.as_ref()?.scene(&self.findings),
        };
        let pending = if let Some(Tap::Pending(square)) = self.tap { Some(square) } else { scene.pending };
        Some(Scene { pending, ..scene })
    }

    /// What has gone wrong or is still awaited, or else a notice, if there is either.
    pub fn news(&self) -> Option<Message> {
        self.all_news().into_iter().next()
    }

    /// The notice and what stands in the way, the more urgent first.
    pub(crate) fn all_news(&self) -> Vec<Message> {
        let own = match (&self.candidate, self.view) {
            (Some((Model::Own(name, _), _)), _) => Some(Tone::Plain.say(say::loading(&name))),
            (_, View::Play) if self.table.is_dealing => self.openings.problem("openings"),
            (_, View::Learn) if self.lesson.is_none() || !G::HAS_SOLVER => self.puzzles.problem("puzzles"),
            _ => None,
        };
        let obstacles = [own, self.opponent.obstacle(), self.coach.obstacle()].into_iter().flatten();
        let obstacle = obstacles.min_by_key(|obstacle| obstacle.tone != Tone::Problem);
        let is_urgent =
            !self.has_bad_link && obstacle.as_ref().is_some_and(|each| each.tone == Tone::Problem);
        let news = if is_urgent { [obstacle, self.notice.clone()] } else { [self.notice.clone(), obstacle] };
        news.into_iter().flatten().collect()
    }

    /// What the person most needs to know.
    pub fn message(&self) -> Message {
        self.messages().swap_remove(0)
    }

    /// All that the person is told, the most urgent first. Nothing hides where the game stands.
    pub(crate) fn messages(&self) -> Vec<Message> {
        let mut messages = Vec::new();
        match self.tap {
            Some(Tap::Pending(square)) => {
                let told = self
                    .scene()
                    .and_then(|scene| scene.position.doubt(square).or(scene.position.preview(square)));
                messages.push(Tone::Notice.say(told.unwrap_or_else(|| say::choose_again(&square))));
                messages.extend(self.all_news());
                return messages;
            }
            Some(Tap::Refused(square)) => {
                let scene = self.scene().filter(|scene| !scene.is_legal(square));
                messages.extend(scene.map(|scene| Tone::Aside.say(scene.refusal(square))));
            }
            None => {}
        }
        messages.extend(self.is_resigning.then(|| Tone::Notice.say(say::ask_resign())));
        messages.extend(self.all_news());
        messages.push(match (self.view, &self.lesson) {
            (View::Play, _) => self.table.message(self.coach.obstacle().is_none()),
            (View::Review, _) => self.study.message(&self.findings),
            _ if let Some(drill) = &self.drill => drill.message(self.now),
            (View::Learn, Some(lesson)) => lesson.message(&self.findings),
            (View::Learn, None) => Tone::Plain.say(G::WORDS.puzzles[1]()),
        });
        if self.view == View::Play && self.table.game.status() == Status::Yours {
            let warning = self.table.game.line.position().warning(&|switch| self.store.is_on(switch));
            messages.extend(warning.map(|text| Tone::Notice.say(text)));
        }
        let studied = match self.view {
            View::Play => None,
            View::Review => Some(self.study.line.position()),
            View::Learn => self.lesson.as_ref().map(|lesson| lesson.history().position()),
        };
        if let Some(reason) = studied.and_then(G::beyond_networks) {
            messages.push(Tone::Aside.say(say::not_judged(&reason)));
        }
        messages.extend(self.after_result());
        messages
    }

    /// Why a game that has just ended does not count, or now and then how to keep it safe.
    fn after_result(&self) -> Option<Message> {
        let has_ended = self.view == View::Play && self.table.game.status() == Status::Over;
        let id = self.table.id.as_ref().filter(|_| has_ended)?;
        let uncounted = self.store.uncounted(id).map(|why| say::game_not_counted(&why.reason()));
        let rating = || {
            let ratings = self.table.game.rung().map(|_| self.store.ratings(&self.table.game.ladder))?;
            let [.., before, after] = ratings[..] else { return None };
            Some(say::new_rating(
                &(after.rating.round() as i32),
                &signed(after.rating.round() - before.rating.round()),
            ))
        };
        uncounted.or_else(rating).map(|text| Tone::Aside.say(text)).or_else(|| {
            let finished = || self.store.games().iter().filter(|(id, _)| self.store.is_finished(id)).count();
            self.storage_advice().filter(|_| finished() % GAMES_PER_ADVICE == 1)
        })
    }

    /// How far the download of a model has come, while there is one.
    pub(crate) fn progress(&self) -> Option<Progress> {
        self.opponent.progress().or(self.coach.progress())
    }

    /// Whether the person is at a board with no move made, on this or any earlier visit.
    pub(crate) fn is_newcomer(&self) -> bool {
        self.view == View::Play && self.store.is_empty() && self.table.is_untouched()
    }

    /// What the latest move did to the board, for a screen reader.
    pub fn narration(&self) -> String {
        let history = match self.view {
            View::Play => Some(self.table.game.line.shown()),
            View::Review => Some(self.study.line.shown()),
            View::Learn if let Some(drill) = &self.drill => Some(drill.line.shown()),
            View::Learn => self.lesson.as_ref().map(Lesson::history),
        };
        history.map(narrate).unwrap_or_default()
    }
}
