//! The ends of a game that its moves do not bring, and what follows one.

use super::{App, Sound, View};
use crate::any::{
    hosted::Hosted,
    state::{Against, Line, Status},
};

/// A longer gap between two ticks is a device that slept, or a tab out of sight, and costs no more than this.
const LONGEST_TICK: u64 = 2000;

impl<G: Hosted> App<G> {
    /// Whether a person's time is passing. It starts with their first move, and stands still outside the playing view.
    pub(crate) fn is_clock_running(&self) -> bool {
        let table = &self.table;
        table.game.terms.clock.is_some()
            && table.game.status() == Status::Yours
            && table.id.is_some()
            && !table.is_watching
            && (self.view, self.panel) == (View::Play, None)
    }

    pub(super) fn run_clock(&mut self, millis: u64) {
        if self.is_clock_running() {
            let game = &mut self.table.game;
            game.terms.spend(game.line.position().mover(), millis.min(LONGEST_TICK) as u32);
            if game.terms.loser.is_some() {
                self.end();
            }
        }
    }

    /// Whether there is a game that the person has moved in, and could give up.
    pub(crate) fn can_resign(&self) -> bool {
        self.table.id.is_some() && self.table.game.status() != Status::Over
    }

    /// Of two people, it is the mover who resigns.
    pub(super) fn resign(&mut self) {
        if self.can_resign() {
            let game = &mut self.table.game;
            let loser =
                if game.against == Against::Friend { game.line.position().mover() } else { game.side };
            game.terms.loser = Some(loser);
            self.end();
        }
    }

    fn end(&mut self) {
        let game = self.table.change();
        game.line = Line::from(game.line.shown().clone());
        (self.tap, self.is_resigning) = (None, false);
        self.keep_game();
        self.sound(Sound::End);
    }

    /// A new game with the colours changed, from the same opening if that was dealt.
    pub(super) fn rematch(&mut self) {
        let dealt = (self.table.game.given > 0 && self.table.kept(0).flaw().is_none())
            .then(|| self.table.game.dealt());
        self.table.game.side = !self.table.game.side;
        self.remember_players();
        self.new_game();
        if let Some(dealt) = dealt {
            (self.table.game.given, self.table.game.line) = (dealt.plies().len(), dealt.into());
            self.table.is_dealing = false;
        }
    }
}
