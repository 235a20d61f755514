//! An endgame that is played out against the solver.

use reversi_engine::rules::{Colour, History, Position, Square};

use super::Shelf;
use crate::{
    messages::{Depth, Task},
    spelling::Board,
    state::{
        findings::{Findings, own_plies},
        message::{Message, Tone},
        picture::Picture,
    },
};

/// One try at a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub(in crate::state) shelf: Shelf,
    pub(in crate::state) index: usize,
    pub(in crate::state) history: History,
    /// The position whose best move is pointed out.
    revealed: Option<Position>,
    /// Whether any move of this try was pointed out.
    pub(in crate::state) is_helped: bool,
}

impl Attempt {
    pub(in crate::state) fn new(shelf: Shelf, index: usize, position: Position) -> Self {
        Self { shelf, index, history: History::new(position), revealed: None, is_helped: false }
    }

    pub(super) fn side(&self) -> Colour {
        self.history.start().mover()
    }

    pub(in crate::state) fn is_solvers_turn(&self) -> bool {
        self.history.position().to_move() == Some(!self.side())
    }

    pub(super) fn is_won(&self) -> bool {
        self.history.position().outcome().is_some_and(|margin| margin.winner() == Some(self.side()))
    }

    pub(in crate::state) fn play(&mut self, square: Square) {
        self.history.play(square).ok();
    }

    pub(super) fn again(&mut self) {
        *self = Self::new(self.shelf, self.index, *self.history.start());
    }

    pub(super) fn reveal(&mut self) {
        (self.revealed, self.is_helped) = (Some(*self.history.position()), true);
    }

    /// The solver's move is asked for even if it is known, since its arrival is what plays it.
    pub(super) fn task(&self, findings: &Findings) -> Option<Task> {
        let position = self.history.position();
        let reply = self.is_solvers_turn().then_some(Task::Appraise(Board(*position), Depth::Solved));
        let mut own = own_plies(&self.history, 0, self.side()).map(|(_, ply)| &ply.before).chain([position]);
        reply.or_else(|| own.find_map(|position| findings.task(position, Depth::Solved)))
    }

    fn answer(&self, findings: &Findings) -> Option<Square> {
        let position = self.revealed.filter(|position| position == self.history.position())?;
        findings.values(&position).first().map(|best| best.square)
    }

    pub(super) fn picture(&self, findings: &Findings) -> Picture {
        let ringed = self.answer(findings).map(|square| (square, "the best move"));
        Picture { ringed, ..Picture::of(&self.history, !self.is_solvers_turn()) }
    }

    pub(super) fn message(&self, findings: &Findings) -> Message {
        let side = self.side();
        let judged =
            own_plies(&self.history, 0, side).filter_map(|(_, ply)| findings.judge(&ply.before, ply.square));
        let slip = judged.map(|judged| judged.played).find(|played| played.discs <= 0.0);
        match (self.history.position().outcome(), slip, self.history.passed()) {
            (Some(margin), ..) if self.is_won() && self.is_helped => Tone::Plain.say(format!(
                "You win by {}, with help. Try again without it to solve this one.",
                margin.of(side)
            )),
            (Some(margin), ..) if self.is_won() => {
                Tone::Result.say(format!("Solved! You win by {}.", margin.of(side)))
            }
            (_, Some(slip), _) => {
                let end = if slip.discs < 0.0 {
                    format!("loses by {}", -slip.discs as i8)
                } else {
                    "only draws".into()
                };
                Tone::Problem.say(format!("{} {end} against perfect play. Try again.", slip.square))
            }
            _ if let Some(square) = self.answer(findings) => {
                Tone::Notice.say(format!("The winning move is {square}."))
            }
            (.., Some(stuck)) if stuck == side => {
                Tone::Notice.say(format!("You have no move, so {} plays again.", !side))
            }
            (.., Some(stuck)) => Tone::Notice.say(format!("{stuck} has no move, so you play again.")),
            _ if self.history.plies().is_empty() => {
                Tone::Plain.say(format!("{side} to play and win. Only one move does it."))
            }
            _ => Tone::Plain.say("Right so far. Play it out to the end."),
        }
    }
}
