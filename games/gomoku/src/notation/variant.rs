//! A game's size and rule, from what the user gives and what its record states.

use reversi_core::{
    game::{History, Rules},
    notation::{Fault, sgf::side},
    options::{SpecError, settings},
};

use super::Record;
use crate::{Position, Rule};

/// The options that came with the game's name.
#[derive(Clone, Copy)]
pub(super) struct Given {
    size: Option<usize>,
    rule: Option<Rule>,
}

impl Given {
    pub fn read(options: &str) -> Result<Self, SpecError> {
        let start = Position::start_with(options)?;
        let has = |key| settings(options).any(|setting| setting.key == key);
        Ok(Self { size: has("size").then(|| start.size()), rule: has("rule").then(|| start.rule()) })
    }

    /// The start of a record that states this size, as `15`, `15x15` or `15:15`, and this rule.
    pub fn start(self, size: Option<&str>, rule: Option<Rule>) -> Result<Position, Fault> {
        let size = match (size.map(side).transpose()?, self.size) {
            (Some(own), Some(given)) if own != given => {
                return Err(Fault::new(format_args!("it is on a board of {own}x{own}, not {given}x{given}")));
            }
            (own, given) => own.or(given).unwrap_or_else(|| Position::default().size()),
        };
        Position::start(size, self.rule.or(rule).unwrap_or_default()).ok_or_else(|| {
            let (least, most) = Position::SIZES.into_inner();
            Fault::new(format_args!("a board of {size}x{size} is not supported: sizes are {least} to {most}"))
        })
    }

    /// A record that states neither size nor rule, before its first move.
    pub fn empty_game(self) -> Record {
        History::new(self.start(None, None).expect("the options have been checked")).into()
    }
}
