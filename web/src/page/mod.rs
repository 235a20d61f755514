//! The Yew components, which draw the state, and their ties to the browser.

mod address;
mod bench;
mod board;
mod choice;
mod connection;
mod message;
mod play;
mod score;

use gloo::utils::document;
use yew::Renderer;

/// Draws the view that the address names.
pub fn start() {
    let root = document().get_element_by_id("app").expect("index.html has #app");
    if address::is_bench() {
        Renderer::<bench::Bench>::with_root(root).render();
    } else {
        Renderer::<play::Play>::with_root(root).render();
    }
}
