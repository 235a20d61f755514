//! What the person can ask of the coach, and what comes back from its errands.

use super::{App, Effect};
use crate::any::{
    hosted::Hosted,
    messages::{Answer, Aside, Depth, Errand, Task},
};

/// The parts of the review that open below its tools, one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Why,
    Deeper,
    Openings,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Coaching<M> {
    /// Play against the rung that gives an even game.
    MatchMe,
    /// Open a part of the review, or close it.
    Tab(Tab),
    /// Show some moves from a ply on, so many steps into them.
    Follow(usize, Vec<M>, usize),
    /// Search or solve the position under review.
    Sound(Errand),
    Stop,
    /// Search with the model of this index.
    DeepModel(usize),
    /// Put the line under review into the repertoire, or take it out.
    Repertoire,
    Practise,
    /// Remove the card that is being drilled.
    DropCard,
    /// Sum up the person's games, or those of these indices among the ones that were read.
    SumUp(Option<Vec<usize>>),
    /// Save the review in this format.
    Export(&'static str),
}

/// The formats that can hold a review, each with the name of its file.
pub(crate) const REVIEW_FILES: [(&str, &str); 3] =
    [("pgn", "review.pgn"), ("sgf", "review.sgf"), ("ggf", "review.ggf")];

impl<G: Hosted> App<G> {
    pub(super) fn coach(&mut self, request: Coaching<G::Move>) {
        match request {
            Coaching::MatchMe => self.match_me(),
            Coaching::Tab(tab) => {
                self.tab = Some(tab).filter(|_| self.tab != Some(tab));
                (self.sounding, self.asked) = (None, None);
                if self.tab == Some(Tab::Deeper) && self.study.line.position().to_move().is_some() {
                    self.sound_out(Errand::Deepen);
                }
            }
            Coaching::Follow(from, moves, steps) => {
                self.study.follow(from, &moves, steps);
                self.keep_study();
            }
            Coaching::Sound(errand) => self.sound_out(errand),
            Coaching::Stop => self.sounding.iter_mut().for_each(|sounding| sounding.is_running = false),
            Coaching::DeepModel(index) => {
                self.deep_model = index;
                self.sound_out(Errand::Deepen);
            }
            Coaching::Repertoire => self.flip_repertoire(),
            Coaching::Practise => self.practise(),
            Coaching::DropCard => self.drop_card(),
            Coaching::SumUp(listed) => self.sum_up(listed),
            Coaching::Export(format) => self.exporting = Some(format),
        }
    }

    /// Takes in a report of a search that goes on, and keeps any other aside for the answer that follows it.
    pub(super) fn hear_aside(&mut self, aside: Aside<G>) {
        match (aside, &mut self.sounding) {
            (Aside::Places(places), _) => self.places = places,
            (Aside::Win(board, line), _) => self.win = Some((board.0, line)),
            (Aside::Map(board, map), _) => self.findings.add_map(board.0, map),
            (Aside::Sounding(board, values, line, work), Some(own))
                if own.is_running && own.position == board.0 =>
            {
                // A search's last report may come after the solver has been asked for, and only a search has a line.
                if line.is_empty() == (own.errand == Errand::Solve) {
                    (own.values, own.line, own.work) = (values, line, work as u64);
                }
            }
            (Aside::Sounding(..), _) => {}
            (aside, _) => self.aside = Some(aside),
        }
    }

    pub(super) fn finish_errand(&mut self, task: Task<G>, answer: Answer<G>) {
        match (task, answer) {
            (Task::Appraise(board, _), Answer::Values(values)) => {
                self.coach(Coaching::Stop);
                if !values.is_empty() {
                    self.findings.add(board.0, Depth::Solved, values, Vec::new());
                }
            }
            (Task::FindPuzzles(moves), _) => match (self.aside.take(), moves.0.plies().last()) {
                (Some(Aside::Line(line, is_forced)), Some(last)) => {
                    self.findings.add_continuation(last.before.clone(), &line, is_forced)
                }
                (Some(Aside::Losses(losses)), _) => self.losses.push((moves.0, losses)),
                (Some(Aside::Text(text)), _) => {
                    let format = self.exporting.take();
                    let file = REVIEW_FILES.iter().find(|(own, _)| Some(*own) == format);
                    self.effects.extend(file.map(|(_, name)| Effect::Save(name, text)));
                }
                _ => {}
            },
            _ => {}
        }
    }
}
