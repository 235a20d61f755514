//! The person's own model. A new file takes its place only once the engine has taken that file.

use super::{App, Effect, View};
use crate::any::{
    hosted::Hosted,
    messages::{Model, Upload},
    state::{Command, Report, Settings, TableAction, Tone},
};
use crate::roster::ROSTER;

impl<G: Hosted> App<G> {
    pub(super) fn own_model(&self) -> Option<Model> {
        let own = self.store.settings().own_model.clone().map(|(name, stamp)| Model::Own(name, stamp));
        self.served.clone().map(Model::Served).or(own)
    }

    /// The file name of the person's own model, if there is one.
    pub fn own_name(&self) -> Option<&str> {
        self.served.as_deref().or(self.store.settings().own_model.as_ref().map(|(name, _)| name.as_str()))
    }

    pub(super) fn try_model(&mut self, Upload { name, bytes }: Upload) {
        self.candidate = Some((Model::Own(name, self.now as u32), bytes));
        self.opponent.retry();
    }

    /// What the browser must do for the opponent. A candidate's bytes are here, and nowhere that it could fetch them.
    pub(super) fn opponent_commands(&mut self) -> Vec<Command<G>> {
        let mut commands = self.opponent.want(self.opponent_job());
        if let Some((model, bytes)) = &self.candidate
            && let Some(index) = commands.iter().position(|each| matches!(each, Command::FetchModel(_)))
        {
            commands.remove(index);
            self.opponent.hear(Report::ModelFetched(model.clone(), Ok(bytes.clone())));
            commands.extend(self.opponent.want(self.opponent_job()));
        }
        commands
    }

    pub(super) fn judge_candidate(&mut self) {
        let Some(verdict) = self.candidate.as_ref().and_then(|(model, _)| self.opponent.verdict(model))
        else {
            return;
        };
        let Some((Model::Own(name, stamp), bytes)) = self.candidate.take() else { return };
        if let Err(cause) = verdict {
            let kept = self.own_name().map(|own| say::model_kept(&own)).unwrap_or_default();
            let other = ROSTER.iter().find(|game| cause.contains(&format!("is for {},", game.name)));
            self.elsewhere = other.map(|game| (game.title, game.address(G::NAME)));
            self.notice = Some(Tone::Problem.say(say::model_failed(&name, &cause, &kept)));
            return self.opponent.retry();
        }
        self.effects.push(Effect::KeepModel(Model::Own(name.clone(), stamp), bytes));
        self.store.set_settings(Settings { own_model: Some((name, stamp)), ..self.store.settings().clone() });
        (self.served, self.view) = (None, View::Play);
        self.at_table(TableAction::Own);
    }
}
