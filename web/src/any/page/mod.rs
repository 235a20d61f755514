//! The Yew components, which draw the state, and their ties to the browser.

mod act;
mod browser;
mod drawn;
pub mod grid;
mod offer;
mod panels;
mod parts;
mod root;
mod site;
mod views;

use gloo::utils::document;
use yew::Renderer;

pub use self::{act::Act, drawn::Drawn, parts::strip};

/// Draws the view that the address names.
pub fn start<G: Drawn>() {
    let root = document().get_element_by_id("app").expect("index.html has #app");
    Renderer::<site::Site<G>>::with_root(root).render();
}
