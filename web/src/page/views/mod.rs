//! What fills the screen.

mod bench;
mod learn;
mod moves;
mod play;
mod review;

use yew::prelude::*;

pub use self::bench::Bench;
use super::{
    Act,
    parts::{board, button, header, messages},
};
use crate::state::{Action, App, Panel, View};

/// What a view puts around the board and the message.
struct Parts {
    above: Html,
    below: Html,
}

/// All views have one frame, so that the board and the lines that a screen reader hears stay in place.
pub fn shown(app: &App, act: &Act) -> Html {
    let picture = app.picture();
    let (class, Parts { above, below }) = match (app.view, &picture, &app.lesson) {
        (View::Play, Some(picture), _) => ("play", play::parts(app, picture, act)),
        (View::Review, Some(picture), _) => ("review", review::parts(app, picture, act)),
        (_, Some(picture), Some(lesson)) => ("lesson", learn::lesson(app, lesson, picture, act)),
        _ => ("shelves", learn::shelves(app, act)),
    };
    let rules =
        app.is_newcomer().then(|| button(act, "plain newcomer", "Rules", Action::Panel(Some(Panel::Rules))));
    html! {
        <div class={classes!("view", class)}>
            { header(app.view, act) }
            <main>
                <div class="above">{ above }</div>
                { picture.map(|picture| board(picture, app.table.threads, act)).unwrap_or_default() }
                <p class="unseen" aria-live="polite">{ app.narration() }</p>
                { messages(&app.messages(), app, act, rules.unwrap_or_default()) }
                <div class="below">{ below }</div>
            </main>
        </div>
    }
}
