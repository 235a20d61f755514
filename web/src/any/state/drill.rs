//! One try at a card.

use super::{Line, Message, Scene, Status, Tone, likeness::own_symmetries, store::Card};
use crate::any::hosted::Hosted;

#[derive(Debug)]
pub(crate) struct Drill<G: Hosted> {
    pub card: Card<G>,
    pub line: Line<G>,
    /// Whether any move was missed or shown.
    pub has_erred: bool,
    /// Whether the move that is wanted is pointed out.
    pub is_revealed: bool,
    /// A move that was just tried, and belongs to another line of the repertoire.
    pub stray: Option<G::Move>,
}

impl<G: Hosted> Drill<G> {
    pub fn new(card: Card<G>) -> Self {
        let line = Line::at(card.moves.0.clone(), card.from);
        let mut drill = Self { card, line, has_erred: false, is_revealed: false, stray: None };
        drill.reply();
        drill
    }

    /// Makes the other side's moves.
    fn reply(&mut self) {
        while !self.is_done() && self.line.position().mover() != self.card.side() {
            self.line.seek(self.line.ply() + 1);
        }
    }

    pub fn is_done(&self) -> bool {
        self.line.next().is_none()
    }

    pub fn reveal(&mut self) {
        (self.has_erred, self.is_revealed, self.stray) = (true, true, None);
    }

    /// Makes a move if it is the card's, on a board that may be turned for it, and says whether it was.
    pub fn choose(&mut self, action: G::Move) -> bool {
        let (position, Some(wanted)) = (self.line.position(), self.line.next()) else { return false };
        let mut symmetries = own_symmetries(position).into_iter();
        match symmetries.find(|&symmetry| position.turned_move(wanted, symmetry) == action) {
            Some(_) if wanted == action => {}
            Some(symmetry) => self.line = Line::at(self.line.whole().turned(symmetry), self.line.ply()),
            None if self.card.also.contains(&action) => {}
            None => return false,
        }
        (self.is_revealed, self.stray) = (false, None);
        self.line.play(action).ok();
        self.reply();
        true
    }

    pub fn scene(&self) -> Scene<G> {
        let scene = Scene::of(self.line.shown(), !self.is_done());
        let ringed = self.line.next().filter(|_| self.is_revealed).map(|wanted| (wanted, say::best_move()));
        Scene { ringed, status: if self.is_done() { Status::Over } else { scene.status }, ..scene }
    }

    pub fn message(&self, now: u64) -> Message {
        let position = self.line.position();
        match (self.line.next(), self.stray) {
            (None, _) if self.has_erred => Tone::Plain.say(say::comes_back_soon()),
            (None, _) => Tone::Result.say(say::comes_back(&self.card.days_left(now))),
            (_, Some(stray)) => Tone::Notice.say(say::other_line(&position.written(stray))),
            (Some(wanted), _) if self.is_revealed => {
                Tone::Problem.say(say::the_move_is(&position.written(wanted)))
            }
            _ if self.line.length() > self.card.from + 1 => {
                Tone::Plain.say(say::play_your_line(&say::named(&self.card.side())))
            }
            _ => Tone::Plain.say(say::find_the_move(&say::named(&self.card.side()))),
        }
    }
}
