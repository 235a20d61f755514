//! A position that is played out against the solver, in a game that has one.

use reversi_core::{
    board::{Colour, Margin},
    game::{History, Ply},
};

use super::Shelf;
use crate::any::{
    hosted::Hosted,
    messages::{Depth, Task, Worth},
    spelling::Board,
    state::{
        findings::{Findings, own_plies},
        message::{Message, Tone},
        scene::Scene,
        store::Card,
    },
};

/// One try at a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt<G: Hosted> {
    pub(in crate::any::state) shelf: Shelf,
    pub(in crate::any::state) index: usize,
    pub(in crate::any::state) history: History<G>,
    /// The position whose best move is pointed out.
    pub(super) revealed: Option<G>,
    /// Without a solver: the answer and its lead, once the puzzles are here.
    pub(in crate::any::state) key: Option<(G::Move, f32)>,
    /// Whether any move of this try was pointed out.
    pub(in crate::any::state) is_helped: bool,
}

impl<G: Hosted> Attempt<G> {
    pub(in crate::any::state) fn new(shelf: Shelf, index: usize, position: G) -> Self {
        Self { shelf, index, history: History::new(position), revealed: None, key: None, is_helped: false }
    }

    pub(super) fn side(&self) -> Colour {
        self.history.start().mover()
    }

    pub(in crate::any::state) fn is_solvers_turn(&self) -> bool {
        G::HAS_SOLVER && self.history.position().to_move() == Some(!self.side())
    }

    pub(super) fn is_won(&self) -> bool {
        if !G::HAS_SOLVER {
            return self.has_found_key();
        }
        self.history.position().outcome().is_some_and(|margin| margin.winner() == Some(self.side()))
    }

    pub(in crate::any::state) fn play(&mut self, square: G::Move) {
        self.history.play(square).ok();
    }

    pub(super) fn again(&mut self) {
        *self = Self::new(self.shelf, self.index, self.history.start().clone());
    }

    pub(super) fn reveal(&mut self) {
        (self.revealed, self.is_helped) = (Some(self.history.position().clone()), true);
    }

    /// The solver's move is asked for even if it is known, since its arrival is what plays it.
    pub(super) fn task(&self, findings: &Findings<G>) -> Option<Task<G>> {
        let position = self.history.position();
        let reply = self.is_solvers_turn().then(|| Task::Appraise(Board(position.clone()), Depth::Solved));
        let mut own = own_plies(&self.history, 0, self.side()).map(|(_, ply)| &ply.before).chain([position]);
        reply.or_else(|| own.find_map(|position| findings.task(position, Depth::Solved)))
    }

    fn answer(&self, findings: &Findings<G>) -> Option<G::Move> {
        let position = self.revealed.as_ref().filter(|&position| position == self.history.position())?;
        findings.solution(position).map(|best| best.square)
    }

    pub(super) fn scene(&self, findings: &Findings<G>) -> Scene<G> {
        let ringed = self.answer(findings).map(|square| (square, say::best_move()));
        Scene { ringed, ..Scene::of(&self.history, !self.is_solvers_turn()) }
    }

    /// The person's first move that does not win, with its value.
    fn slip(&self, findings: &Findings<G>) -> Option<(&Ply<G>, Worth<G::Move>)> {
        let value = |(index, ply): (usize, &Ply<G>)| {
            if G::SHORTLIST.is_none() {
                return findings.judge(&ply.before, ply.square).map(|judged| judged.played);
            }
            // The solver gives only its own move a value, so it is asked what the defence makes of this one.
            let after =
                self.history.plies().get(index + 1).map_or(self.history.position(), |next| &next.before);
            findings.solution(after).map(|reply| Worth { square: ply.square, discs: -reply.discs, ..reply })
        };
        own_plies(&self.history, 0, self.side())
            .find_map(|(index, ply)| Some((ply, value((index, ply)).filter(|played| played.discs <= 0.0)?)))
    }

    /// A card for its first move, once the person has gone wrong or needed help.
    pub(in crate::any::state) fn card(&self, findings: &Findings<G>) -> Option<Card<G>> {
        let has_failed = if G::HAS_SOLVER {
            self.slip(findings).is_some()
        } else {
            !self.history.plies().is_empty() && !self.is_won()
        };
        let answer = self
            .key
            .map(|(answer, _)| answer)
            .or(findings.solution(self.history.start()).map(|best| best.square));
        let mut game = History::new(self.history.start().clone());
        game.play(answer.filter(|_| has_failed || self.is_helped)?)
            .ok()
            .map(|()| Card::new(game, 0, Vec::new()))
    }

    pub(super) fn message(&self, findings: &Findings<G>) -> Message {
        let side = self.side();
        let slip = self.slip(findings);
        let by = |margin: Margin| {
            if G::MAX_MARGIN > 1 { say::by_margin(&margin.of(side)) } else { String::new() }
        };
        match (self.history.position().outcome(), slip, self.history.passed()) {
            (Some(margin), ..) if self.is_won() && self.is_helped => {
                Tone::Plain.say(say::won_with_help(&by(margin)))
            }
            (Some(margin), ..) if self.is_won() => Tone::Result.say(say::solved(&by(margin))),
            (_, Some((ply, slip)), _) => Tone::Problem.say(say::slipped(
                &ply.before.written(slip.square),
                &(G::SCALE.slip)(slip.discs, slip.exact),
            )),
            _ if let Some(square) = self.answer(findings) => {
                Tone::Notice.say(say::winning_move(&self.history.position().written(square)))
            }
            (.., Some(stuck)) if stuck == side => Tone::Notice.say(say::you_pass(&say::named(&!side))),
            (.., Some(stuck)) => Tone::Notice.say(say::they_pass(&say::named(&stuck))),
            _ if self.history.plies().is_empty() => {
                Tone::Plain.say(say::play_and_win(&say::named(&side), &(G::WORDS.task)()))
            }
            _ => Tone::Plain.say(say::right_so_far()),
        }
    }
}
