//! The Yew components, which draw the state, and their ties to the browser.

mod address;
mod bench;
mod board;
mod choice;
mod connection;
mod download;
mod message;
mod opponent;
mod play;
mod score;
mod site;

use gloo::utils::document;
use yew::Renderer;

/// Draws the view that the address names.
pub fn start() {
    let root = document().get_element_by_id("app").expect("index.html has #app");
    Renderer::<site::Site>::with_root(root).render();
}
