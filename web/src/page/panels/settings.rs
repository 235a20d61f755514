//! The menu with the settings, and the set-up of a new game.

use reversi_engine::rules::Colour;
use yew::prelude::*;

use crate::{
    page::{
        Act,
        parts::{button, choice, switch},
    },
    state::{Action, Against, App, Panel, Settings, TableAction, Theme},
};

fn toggle(app: &App, act: &Act, label: &'static str, field: fn(&mut Settings) -> &mut bool) -> Html {
    let mut settings = app.store.settings().clone();
    let is_on = *field(&mut settings);
    *field(&mut settings) = !is_on;
    switch(act, label, is_on, Action::Set(settings))
}

pub(super) fn menu(app: &App, act: &Act) -> Html {
    let settings = app.store.settings().clone();
    let themes = [(Theme::Auto, "Auto"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let panel = |label, panel| button(act, "plain", label, Action::Panel(Some(panel)));
    html! {
        <>
            <div class="pair">
                { panel("How to play", Panel::Rules) }
                { panel("My games", Panel::Games) }
                { panel("Your own model", Panel::Model) }
                <a class="plain" href="bench/">{ "Speed test" }</a>
            </div>
            { choice("Theme", &themes, settings.theme, act.reform(move |theme| Action::Set(Settings { theme, ..settings.clone() }))) }
            <div>
                { toggle(app, act, "Sound", |settings| &mut settings.sound) }
                { toggle(app, act, "Pause before a reply", |settings| &mut settings.pause) }
                { toggle(app, act, "Confirm each move", |settings| &mut settings.confirm) }
                { toggle(app, act, "Win bar", |settings| &mut settings.win_bar) }
                { toggle(app, act, "Heat map of the opponent’s search", |settings| &mut settings.heat_map) }
            </div>
        </>
    }
}

pub(super) fn set_up(app: &App, act: &Act) -> Html {
    let game = &app.table.game;
    let sides = [(Some(Colour::Black), "Black"), (Some(Colour::White), "White"), (None, "Two people")];
    let side = (game.against != Against::Friend).then_some(game.side);
    html! {
        <>
            { choice("You play", &sides, side, act.reform(|side| Action::Table(TableAction::Side(side)))) }
            { toggle(app, act, "Random balanced opening", |settings| &mut settings.balanced) }
            <p class="aside">{ "A balanced opening deals eight moves that leave the game even. A change here starts a new game, and the old one stays in My games." }</p>
            { button(act, "action", "Done", Action::Panel(None)) }
        </>
    }
}
