//! The line that says what is happening, with a button where one may help.

use yew::prelude::*;

use crate::{
    page::Act,
    state::{Action, Message, Offer},
};

pub fn message(Message { text, tone, offer }: Message, on_offer: &Callback<Offer>) -> Html {
    let button = |offer: Offer| {
        let label = if offer == Offer::Retry { "Retry" } else { "Go back to it" };
        html! { <button type="button" class="action" onclick={on_offer.reform(move |_| offer.clone())}>{ label }</button> }
    };
    html! {
        <div class="message" data-tone={tone.name()}>
            <p role="status">{ text }</p>
            { for offer.map(button) }
        </div>
    }
}

pub fn app_message(said: Message, act: &Act) -> Html {
    let take = |offer| match offer {
        Offer::Retry => Action::Retry,
        Offer::Resume(id) => Action::Resume(id),
    };
    message(said, &act.reform(take))
}
