//! The menu with the settings.

use yew::prelude::*;

use crate::any::{
    page::Drawn,
    page::{
        Act,
        browser::language,
        parts::{Menu, button, choice, switch},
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
    let themes = [
        (Theme::Auto, say::theme_auto()),
        (Theme::Light, say::theme_light()),
        (Theme::Dark, say::theme_dark()),
    ];
    let languages = [("", say::browsers_language())].into_iter().chain(say::LANGUAGES);
    let languages: Vec<_> = languages.map(|(tag, name)| (tag.into(), name.into())).collect();
    let chosen = Some(language::chosen().map_or(0, |index| index + 1));
    let panel = |label, panel| button(act, "plain", label, Action::Panel(Some(panel)));
    html! {
        <>
            <div class="pair">
                { panel(say::how_to_play(), Panel::Rules) }
                { panel(say::my_games(), Panel::Games) }
                { panel(say::own_model(), Panel::Model) }
                <a class="plain" href="bench/">{ say::speed_test() }</a>
            </div>
            { choice(say::theme(), &themes, settings.theme, act.reform(move |theme| Action::Set(Settings { theme, ..settings.clone() }))) }
            <div>
                { toggle(app, act, say::sound(), |settings| &mut settings.sound) }
                { toggle(app, act, say::pause_first(), |settings| &mut settings.pause) }
                { toggle(app, act, say::confirm_moves(), |settings| &mut settings.confirm) }
                { toggle(app, act, say::win_bar(), |settings| &mut settings.win_bar) }
                { toggle(app, act, say::heat_map(), |settings| &mut settings.heat_map) }
                { for G::SWITCHES.iter().map(|own| switch((own.label)(), app.store.is_on(own), act.always(Input::Flip(own.key)))) }
            </div>
            <div class="switch language">
                <span aria-hidden="true">{ say::language() }</span>
                <Menu label={say::language()} options={languages} {chosen} on_pick={|index: usize| language::choose(index.checked_sub(1))} />
            </div>
            <p class="aside">{ say::translated() }</p>
            <p class="aside">{ for app.offline() }</p>
        </>
    }
}
