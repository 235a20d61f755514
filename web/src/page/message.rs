//! The line that says what is happening, with a way to retry where that may help.

use yew::prelude::*;

use crate::state::{Message, Tone};

pub fn message(Message { text, tone }: Message, on_retry: Callback<MouseEvent>) -> Html {
    html! {
        <div class="message" data-tone={tone.name()}>
            <p role="status">{ text }</p>
            if tone == (Tone::Problem { can_retry: true }) {
                <button type="button" class="action" onclick={on_retry}>{ "Retry" }</button>
            }
        </div>
    }
}
