//! What fills the screen.

mod bench;
mod coach;
mod learn;
mod moves;
mod play;
mod review;

use yew::prelude::*;

pub(super) use self::bench::Bench;
use super::{
    Act,
    parts::{button, header, messages},
};
use crate::any::{
    page::Drawn,
    state::{Action, Against, App, Input, Panel, Status, View},
};

/// What a view puts around the board and the message.
struct Parts {
    above: Html,
    below: Html,
}

/// The button beside a message that offers none of its own.
fn offer<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let game = &app.table.game;
    match app.view {
        _ if app.is_resigning => button(act, "action", say::yes_resign(), Input::Resign(true)),
        _ if app.is_newcomer() => {
            button(act, "plain newcomer", say::rules(), Action::Panel(Some(Panel::Rules)))
        }
        View::Play if game.status() == Status::Over && game.against != Against::Friend => {
            button(act, "plain", say::rematch(), Input::Rematch)
        }
        View::Review if app.study.missed_win(&app.findings).is_some() => {
            button(act, "plain", say::show_it(), Input::ShowWin)
        }
        _ => Html::default(),
    }
}

/// All views have one frame, so that the board and the lines that a screen reader hears stay in place.
pub fn shown<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let scene = app.scene();
    let (class, Parts { above, below }) = match (app.view, &scene, &app.lesson) {
        (View::Play, Some(scene), _) => ("play", play::parts(app, scene, act)),
        (View::Review, Some(scene), _) => ("review", review::parts(app, scene, act)),
        (_, Some(scene), _) if let Some(drill) = &app.drill => {
            ("lesson", learn::drill(app, drill.card.side(), drill.is_done(), scene, act))
        }
        (_, Some(scene), Some(lesson)) => ("lesson", learn::lesson(app, lesson, scene, act)),
        _ => ("shelves", learn::shelves(app, act)),
    };
    html! {
        <div class={classes!("view", class)}>
            { header(app.view, act) }
            <main>
                <div class="above">{ above }</div>
                { scene.map(|scene| <G as Drawn>::board(&scene, app, act)).unwrap_or_default() }
                <p class="unseen" aria-live="polite">{ app.narration() }</p>
                { messages(&app.messages(), app, act, offer(app, act)) }
                <div class="below">{ below }</div>
            </main>
        </div>
    }
}
