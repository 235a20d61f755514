//! A puzzle of one move, whose answer came with it.

use reversi_core::game::History;

use super::Attempt;
use crate::any::{
    hosted::Hosted,
    state::{Message, Scene, Status, Tone},
};

impl<G: Hosted> Attempt<G> {
    /// A stored attempt has only its board, so it also gets back the moves that led there.
    pub(crate) fn take_key(&mut self, answers: &[(G, G::Move, f32)]) {
        let looks = |position: &G| (position.board(), position.to_move());
        let own = looks(self.history.start());
        let Some((position, answer, lead)) = answers.iter().find(|(each, ..)| looks(each) == own) else {
            return;
        };
        self.key = Some((*answer, *lead));
        if position != self.history.start() {
            self.history = History::new(position.clone());
        }
    }

    fn tried(&self) -> Option<G::Move> {
        self.history.plies().first().map(|ply| ply.square)
    }

    pub(super) fn has_found_key(&self) -> bool {
        self.key.is_some_and(|(answer, _)| self.tried() == Some(answer))
    }

    fn shown_key(&self) -> Option<G::Move> {
        self.key.filter(|_| self.revealed.is_some() && self.tried().is_none()).map(|(answer, _)| answer)
    }

    pub(super) fn single_scene(&self) -> Scene<G> {
        let scene = Scene::of(&self.history, self.key.is_some() && self.tried().is_none());
        let status = if self.tried().is_some() { Status::Over } else { scene.status };
        Scene { status, ringed: self.shown_key().map(|answer| (answer, say::best_move())), ..scene }
    }

    pub(super) fn single_message(&self) -> Message {
        let lead = || say::about(&(G::SCALE.cost)(self.key.map_or(0.0, |(_, lead)| lead).round() as u32));
        match (self.tried(), self.shown_key()) {
            (Some(_), _) if self.is_won() && self.is_helped => Tone::Plain.say(say::found_with_help()),
            (Some(tried), _) if self.is_won() => Tone::Result.say(say::stands_out(&tried, &lead())),
            (Some(tried), _) => Tone::Problem.say(say::gives_up(&tried, &lead())),
            (_, Some(answer)) => Tone::Notice.say(say::the_best_is(&answer)),
            _ => Tone::Plain.say(say::to_play(&say::named(&self.side()), &(G::WORDS.task)())),
        }
    }
}
