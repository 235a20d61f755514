//! The lines that say what is happening, with a button where one may help.

use yew::prelude::*;

use super::button;
use crate::any::{
    page::Act,
    page::Drawn,
    state::{Action, App, Message, Offer, Progress, Tone},
};

/// The first message is the main one. Progress changes too often for a screen reader to follow.
fn lines(messages: &[Message], progress: Option<Progress>, buttons: Html) -> Html {
    let (text, tone) = messages.first().map_or(("", Tone::Plain), |first| (&first.text, first.tone));
    let also = |other: &Message| html! { <span class={format!("also-{}", other.tone.name())}>{ &other.text }</span> };
    html! {
        <div class="message" data-tone={tone.name()}>
            <div class="lines" role="status" aria-atomic="false">
                <p>{ text }</p>
                { for messages.iter().skip(1).map(also) }
            </div>
            { for progress.map(|progress| html! { <b class="progress">{ progress.to_string() }</b> }) }
            { buttons }
        </div>
    }
}

/// A message outside the game, which can offer nothing but a retry.
pub fn retryable(message: Message, progress: Option<Progress>, onclick: Callback<MouseEvent>) -> Html {
    let retry = message
        .offer
        .as_ref()
        .map(|_| html! { <button type="button" class="action" {onclick}>{ say::retry() }</button> });
    lines(&[message], progress, retry.unwrap_or_default())
}

/// The button is the first that a message offers, or else `otherwise`.
pub fn messages<G: Drawn>(messages: &[Message], app: &App<G>, act: &Act<G>, otherwise: Html) -> Html {
    let offered = messages.iter().find_map(|message| message.offer.clone()).map(|offer| match offer {
        Offer::Retry => button(act, "action", say::retry(), Action::Retry),
        Offer::Resume(id) => {
            let label =
                if app.store.kept(&id).is_some() { say::go_back_to_it() } else { say::bring_it_back() };
            button(act, "action", label, Action::Resume(id))
        }
    });
    let elsewhere = |(title, address): &(&str, String)| html! { <a class="action" href={address.clone()}>{ say::go_to(&say::name(title)) }</a> };
    lines(messages, app.progress(), app.elsewhere.as_ref().map(elsewhere).or(offered).unwrap_or(otherwise))
}
