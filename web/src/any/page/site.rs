//! Loads the ladder, and then shows the view that the address names.

use std::{marker::PhantomData, rc::Rc};

use reversi_core::players::Ladder;
use yew::prelude::*;

use super::{
    browser::{address, download, language},
    parts::retryable,
    root::Root,
    views::Bench,
};
use crate::any::{
    page::Drawn,
    state::{Offer, Tone},
};

/// The ladder or why it did not load, once either is known.
pub struct Site<G>(Option<Result<Rc<Ladder>, String>>, PhantomData<G>);

pub enum Action {
    Load,
    Loaded(Result<Rc<Ladder>, String>),
}

async fn load(game: &str) -> Result<Rc<Ladder>, String> {
    language::load().await;
    let ladder = Ladder::read_for(&download::data("ladder.json").await?, game);
    ladder.map(Rc::new).map_err(|error| format!("ladder.json: {error}"))
}

impl<G: Drawn> Component for Site<G> {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Action::Load);
        Self(None, PhantomData)
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        self.0 = match action {
            Action::Loaded(ladder) => Some(ladder),
            Action::Load => {
                context.link().send_future(async { Action::Loaded(load(G::NAME).await) });
                None
            }
        };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match self.0.clone() {
            // The words in index.html show for as long as nothing is drawn.
            None => Html::default(),
            Some(Ok(ladder)) if address::is_bench() => html! { <Bench<G> {ladder} /> },
            Some(Ok(ladder)) => html! { <Root<G> {ladder} /> },
            Some(Err(cause)) => {
                let text = say::levels_failed(&cause);
                let problem = Tone::Problem.say(text).offering(Offer::Retry);
                html! { <main class="start-up">{ retryable(problem, None, context.link().callback(|_| Action::Load)) }</main> }
            }
        }
    }
}
