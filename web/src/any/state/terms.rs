//! What a game is played under beside its rules: custom players and a clock; and an end that its moves do not show.

use reversi_core::board::Colour;
use serde::{Deserialize, Serialize};

use crate::any::custom::{Brain, Custom};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    /// The opponent, in place of the person's own model as the settings tune it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom: Option<Custom>,
    /// Who plays the person's side, while they only watch. Such a game is not stored.
    #[serde(skip)]
    pub stand_in: Option<Custom>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// What the person is given at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<u8>,
    /// Who resigned, or lost on time if their clock is at its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loser: Option<Colour>,
}

/// Each side's time for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub minutes: u8,
    /// Black's milliseconds so far, and White's.
    spent: (u32, u32),
}

impl Clock {
    /// The clock for so many minutes, of which 0 stands for none.
    pub fn of(minutes: u8) -> Option<Self> {
        (minutes > 0).then_some(Self { minutes, spent: (0, 0) })
    }

    /// The milliseconds that a side has left.
    pub fn left(&self, colour: Colour) -> u32 {
        let spent = if colour == Colour::Black { self.spent.0 } else { self.spent.1 };
        (60_000 * u32::from(self.minutes)).saturating_sub(spent)
    }

    /// The same as `2:05`.
    pub fn face(&self, colour: Colour) -> String {
        let seconds = self.left(colour).div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

impl Terms {
    /// The same for a new game.
    pub fn afresh(&self) -> Self {
        Self { clock: Clock::of(self.minutes()), loser: None, ..self.clone() }
    }

    pub fn minutes(&self) -> u8 {
        self.clock.map_or(0, |clock| clock.minutes)
    }

    /// Takes time from a side's clock, if there is one. A side that has none left loses.
    pub fn spend(&mut self, colour: Colour, millis: u32) {
        if let Some(clock) = &mut self.clock {
            let spent = if colour == Colour::Black { &mut clock.spent.0 } else { &mut clock.spent.1 };
            *spent = spent.saturating_add(millis);
            self.loser = self.loser.or((clock.left(colour) == 0).then_some(colour));
        }
    }

    /// The words that follow "wins", if the game ended before its moves did.
    pub fn cause(&self) -> Option<&'static str> {
        let is_out_of_time =
            self.clock.is_some_and(|clock| self.loser.is_some_and(|loser| clock.left(loser) == 0));
        self.loser.map(|_| if is_out_of_time { say::on_time() } else { say::by_resignation() })
    }

    pub fn players(&mut self) -> impl Iterator<Item = &mut Custom> {
        self.custom.iter_mut().chain(&mut self.stand_in)
    }

    /// Whether an opponent that is no level plays with the person's own model.
    pub fn needs_own_model(&self) -> bool {
        self.custom.as_ref().is_none_or(|custom| custom.brain == Brain::Own)
    }
}
