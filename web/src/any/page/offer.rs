//! The levels that the site has.

use std::rc::Rc;

use reversi_core::players::Ladder;
use yew::prelude::*;

/// What every view is given.
#[derive(PartialEq, Properties)]
pub struct OnOffer {
    pub ladder: Rc<Ladder>,
}
