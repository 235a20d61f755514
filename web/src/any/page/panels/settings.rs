//! The menu with the settings.

use yew::prelude::*;

use crate::any::{
    page::Drawn,
    page::{
        Act,
        parts::{button, choice, switch},
    },
    state::{Action, App, Input, Panel, Settings, Theme},
};

fn toggle<G: Drawn>(
    app: &App<G>,
    act: &Act<G>,
    label: &'static str,
    field: fn(&mut Settings) -> &mut bool,
) -> Html {
    let mut settings = app.store.settings().clone();
    let is_on = *field(&mut settings);
    *field(&mut settings) = !is_on;
    switch(label, is_on, act.always(Action::Set(settings).into()))
}

pub(super) fn menu<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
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
                { for G::SWITCHES.iter().map(|own| switch(own.label, app.store.is_on(own), act.always(Input::Flip(own.key)))) }
            </div>
            <p class="aside">{ for app.offline() }</p>
        </>
    }
}
