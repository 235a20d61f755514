//! The Yew components, which draw the state, and their ties to the browser.

mod browser;
mod panels;
mod parts;
mod root;
mod site;
mod views;

use gloo::utils::document;
use yew::{Callback, Renderer};

use crate::state::Input;

/// The way from any part of the page to its state.
#[derive(Clone, PartialEq)]
struct Act(Callback<Input>);

impl Act {
    fn emit(&self, input: impl Into<Input>) {
        self.0.emit(input.into());
    }

    fn reform<T, I: Into<Input>>(&self, make: impl Fn(T) -> I + 'static) -> Callback<T> {
        self.0.reform(move |value| make(value).into())
    }

    /// A handler that does this whatever its event.
    fn always<T>(&self, input: Input) -> Callback<T> {
        self.0.reform(move |_| input.clone())
    }
}

/// Draws the view that the address names.
pub fn start() {
    let root = document().get_element_by_id("app").expect("index.html has #app");
    Renderer::<site::Site>::with_root(root).render();
}
