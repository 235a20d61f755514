//! The repertoire, the cards that lessons leave, and drilling them.

use super::{App, Sound, View};
use crate::any::{
    hosted::Hosted,
    state::{
        Lesson, LessonAction,
        drill::Drill,
        likeness::{fingerprint, looks, turned_looks},
        store::Card,
    },
};

impl<G: Hosted> App<G> {
    /// Whether the line under review, as far as it is shown, is in the repertoire.
    pub(crate) fn is_in_repertoire(&self) -> bool {
        self.store.card(&fingerprint(self.study.line.position())).is_some()
    }

    pub(super) fn flip_repertoire(&mut self) {
        let card = Card::new(
            self.study.line.shown().clone(),
            self.study.given().min(self.study.line.ply().saturating_sub(1)),
            Vec::new(),
        );
        self.store
            .set_card(&card.key(), (!self.is_in_repertoire() && self.study.line.ply() > 0).then_some(card));
    }

    /// How many cards are due.
    pub(crate) fn cards_due(&self) -> usize {
        self.store.cards().iter().filter(|(_, card)| card.due <= self.now).count()
    }

    /// Takes up the card that has been due longest, or if none is, the one that has rested longest.
    pub(super) fn practise(&mut self) {
        let turn = |card: &Card<G>| if card.due <= self.now { (false, card.due) } else { (true, card.seen) };
        let next = self.store.cards().iter().map(|(_, card)| card).min_by_key(|card| turn(card));
        (self.view, self.drill) = (View::Learn, next.cloned().map(Drill::new));
    }

    pub(super) fn drop_card(&mut self) {
        if let Some(drill) = self.drill.take() {
            self.store.set_card(&drill.card.key(), None);
            self.practise();
        }
    }

    /// Whether the action was for a drill. Any other ends that.
    pub(super) fn in_drill(&mut self, action: LessonAction) -> bool {
        let Some(mut drill) = self.drill.take() else { return false };
        match action {
            LessonAction::Reveal => {
                drill.reveal();
                self.drill = Some(drill);
                self.judge_drill();
            }
            LessonAction::Again => {
                self.drill = Some(Drill { has_erred: drill.has_erred, ..Drill::new(drill.card) })
            }
            LessonAction::Next => {
                // One that is skipped goes to the back of the queue.
                (drill.card.due, drill.card.seen) = (drill.card.due.max(self.now), self.now);
                self.store.set_card(&drill.card.key(), Some(drill.card));
                if self.cards_due() > 0 {
                    self.practise();
                }
            }
            _ => return false,
        }
        true
    }

    pub(super) fn try_in_drill(&mut self, action: G::Move) {
        let Some(drill) = &mut self.drill else { return };
        if !drill.choose(action) {
            let (after, ply) = (turned_looks(&drill.line.position().after(action)), drill.line.ply() + 1);
            let has_it = |(_, card): &(String, Card<G>)| {
                let line = &card.moves.0;
                let own = line.plies().get(ply).map_or(line.position(), |next| &next.before);
                card.side() == drill.card.side() && card.from < ply && after.contains(&looks(own))
            };
            if self.store.cards().iter().any(has_it) { drill.stray = Some(action) } else { drill.reveal() }
        }
        let sound = if drill.is_done() {
            Sound::Success
        } else if drill.is_revealed {
            Sound::Notice
        } else {
            Sound::Move
        };
        self.judge_drill();
        self.sound(sound);
    }

    /// A mistake counts at once, so that leaving does not hide it.
    fn judge_drill(&mut self) {
        if let Some(drill) = self.drill.as_mut().filter(|drill| drill.is_revealed || drill.is_done()) {
            drill.card.schedule(!drill.has_erred, self.now);
            self.store.set_card(&drill.card.key(), Some(drill.card.clone()));
        }
    }

    /// Keeps what the person has missed in the lesson, or in the game of their own that it is about.
    pub(super) fn collect_card(&mut self) {
        let missed = match self.lesson.as_ref().filter(|_| self.view == View::Learn && self.drill.is_none()) {
            Some(Lesson::Mistakes(mistakes)) => {
                let source = &mistakes.source;
                let is_own = self
                    .store
                    .games()
                    .iter()
                    .any(|(_, game)| game.side == source.side && game.moves == source.moves);
                mistakes.cards(&self.findings, is_own)
            }
            Some(Lesson::Puzzle(attempt)) => attempt.card(&self.findings).into_iter().collect(),
            None => Vec::new(),
        };
        for mut card in missed {
            card.schedule(false, self.now);
            if self.store.card(&card.key()).is_none() {
                self.store.offer_card(card);
            }
        }
    }
}
