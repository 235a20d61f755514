//! The way from the page to its state.

use yew::Callback;

use crate::any::{hosted::Hosted, state::Input};

/// The way from any part of the page to its state.
#[derive(Clone, PartialEq)]
pub struct Act<G: Hosted>(pub(super) Callback<Input<G>>);

impl<G: Hosted> Act<G> {
    pub(crate) fn emit(&self, input: impl Into<Input<G>>) {
        self.0.emit(input.into());
    }

    pub(crate) fn reform<T, I: Into<Input<G>>>(&self, make: impl Fn(T) -> I + 'static) -> Callback<T> {
        self.0.reform(move |value| make(value).into())
    }

    /// A handler that does this whatever its event.
    pub(crate) fn always<T>(&self, input: Input<G>) -> Callback<T> {
        self.0.reform(move |_| input.clone())
    }
}
