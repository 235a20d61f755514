//! A closer look at the position under review: a search that goes on until it is stopped, or the solver.

use reversi_core::players::Level;

use super::{App, View};
use crate::any::{
    hosted::Hosted,
    messages::{Depth, Errand, Model, Task, Worth},
    spelling::Board,
    state::client::Job,
};

/// One such look, which may have ended.
#[derive(Debug)]
pub(crate) struct Sounding<G: Hosted> {
    pub position: G,
    pub errand: Errand,
    pub is_running: bool,
    /// The best first.
    pub values: Vec<Worth<G::Move>>,
    pub line: Vec<G::Move>,
    /// Its simulations or nodes.
    pub work: u64,
}

impl<G: Hosted> App<G> {
    /// The models that can search, each with its name, from the strongest level to the person's own.
    pub(crate) fn deep_models(&self) -> Vec<(String, Model)> {
        let rated =
            |level: &Level| Some((say::name(&level.name).into(), Model::Rated(level.checkpoint()?.clone())));
        let own = self.own_name().map(String::from).zip(self.own_model());
        self.table.game.ladder.levels().iter().rev().filter_map(rated).chain(own).collect()
    }

    pub(super) fn sound_out(&mut self, errand: Errand) {
        let position = self.study.line.position().clone();
        self.opponent.retry();
        self.sounding = Some(Sounding {
            position,
            errand,
            is_running: true,
            values: Vec::new(),
            line: Vec::new(),
            work: 0,
        });
    }

    /// The look at the position that is shown, if there is one.
    pub(crate) fn sounding(&self) -> Option<&Sounding<G>> {
        self.sounding.as_ref().filter(|sounding| sounding.position == *self.study.line.position())
    }

    /// A look ends when the person turns to anything else.
    pub(super) fn catch_up_sounding(&mut self) {
        let is_shown = self.view == View::Review && self.study.editor.is_none() && self.sounding().is_some();
        self.sounding.iter_mut().for_each(|sounding| sounding.is_running &= is_shown);
    }

    /// The opponent's worker does it, since that has the threads.
    pub(super) fn sounding_job(&self) -> Option<Job<G>> {
        let Sounding { position, errand, .. } = self.sounding().filter(|sounding| sounding.is_running)?;
        let chosen =
            self.deep_models().into_iter().nth(self.deep_model).filter(|_| *errand == Errand::Deepen);
        let model = chosen.map(|(_, model)| model).or(self.coach_model());
        Some(Job::errand(errand.clone(), Task::Appraise(Board(position.clone()), Depth::Deep), model))
    }

    /// The values that the review shows on its board.
    pub(super) fn shown_values(&self) -> &[Worth<G::Move>] {
        let sounded =
            self.sounding().map(|sounding| &sounding.values[..]).filter(|values| !values.is_empty());
        sounded.unwrap_or(self.findings.values(self.study.line.position()))
    }
}
