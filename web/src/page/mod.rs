//! The Yew components, which draw the state, and their ties to the browser.

mod browser;
mod panels;
mod parts;
mod root;
mod site;
mod views;

use gloo::utils::document;
use yew::{Callback, Renderer};

use crate::state::Action;

/// The way from any part of the page to its state.
type Act = Callback<Action>;

/// Draws the view that the address names.
pub fn start() {
    let root = document().get_element_by_id("app").expect("index.html has #app");
    Renderer::<site::Site>::with_root(root).render();
}
