//! The choice of a level and a thinking time.

use reversi_engine::players::{Level, Think};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::{
    page::Act,
    state::{Action, Against, App, Panel, TableAction},
};

#[derive(Properties, PartialEq)]
struct MenuProps {
    label: &'static str,
    /// Each a value and its words.
    options: Vec<(String, String)>,
    /// Without one, the menu is disabled.
    chosen: Option<usize>,
    /// Told the index that is picked.
    on_pick: Callback<usize>,
}

#[function_component]
fn Menu(MenuProps { label, options, chosen, on_pick }: &MenuProps) -> Html {
    let (select, index) = (use_node_ref(), chosen.unwrap_or(0) as i32);
    // Once a person has picked an option, a browser heeds the attribute `selected` no more.
    let drawn = select.clone();
    use_effect(move || {
        drawn.cast::<HtmlSelectElement>().into_iter().for_each(|menu| menu.set_selected_index(index))
    });
    let onchange = on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    let option =
        |(value, words): &(String, String)| html! { <option value={value.clone()}>{ words }</option> };
    html! {
        <select ref={select} aria-label={*label} disabled={chosen.is_none()} {onchange}>{ for options.iter().map(option) }</select>
    }
}

pub fn opponent(app: &App, act: &Act) -> Html {
    let (game, count) = (&app.table.game, app.table.game.ladder.levels().len());
    let level = |(number, level): (usize, &Level)| (number.to_string(), format!("{number} · {}", level.name));
    let mut levels: Vec<_> = (1..).zip(game.ladder.levels()).map(level).collect();
    let friend = (game.against == Against::Friend).then(|| ("friend".into(), "Two people".into()));
    levels.extend(app.own_name().map(|name| ("own".into(), name.into())).into_iter().chain(friend));
    let (chosen, about) = match game.against {
        Against::Level => (game.level() - 1, Panel::Opponent),
        Against::Own => (count, Panel::Model),
        Against::Friend => (levels.len() - 1, Panel::Rules),
    };
    let pick = move |index| if index < count { TableAction::Level(index + 1) } else { TableAction::Own };
    let thinks: Vec<_> = Think::ALL.map(|think| (think.name().into(), think.to_string())).into();
    let think =
        game.opponent().checkpoint().filter(|_| game.against == Against::Level).map(|_| game.think as usize);
    let at_table = act.reform(Action::Table);
    html! {
        <div class="opponent">
            <span aria-hidden="true">{ "Level" }</span>
            <Menu label="Level" options={levels} {chosen} on_pick={at_table.reform(pick)} />
            <Menu label="Thinking time" options={thinks} chosen={think} on_pick={at_table.reform(|index: usize| TableAction::Think(Think::ALL[index]))} />
            <button type="button" class="more" aria-label="About this opponent" onclick={act.always(Action::Panel(Some(about)).into())}>{ "i" }</button>
        </div>
    }
}
