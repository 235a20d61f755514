//! The choice of a level and a thinking time.

use reversi_core::players::{Level, Think};
use yew::prelude::*;

use super::Menu;
use crate::any::{
    page::Act,
    page::Drawn,
    state::{Action, Against, App, Panel, TableAction},
};

pub fn opponent<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (game, count) = (&app.table.game, app.table.game.ladder.levels().len());
    let level = |(number, level): (usize, &Level)| (number.to_string(), format!("{number} · {}", level.name));
    let mut levels: Vec<_> = (1..).zip(game.ladder.levels()).map(level).collect();
    let other = match (game.against, &game.terms.custom) {
        (Against::Friend, _) => Some(("friend".into(), "Two people".into())),
        _ if game.is_watched() => Some(("watch".into(), "Two players".into())),
        (Against::Own, Some(custom)) => {
            Some(("custom".into(), format!("Custom · {}", game.name_of(&custom.brain))))
        }
        _ => None,
    };
    let is_other = other.is_some();
    levels.extend(app.own_name().map(|name| ("own".into(), name.into())).into_iter().chain(other));
    let (chosen, about) = match game.against {
        Against::Level | Against::Own if is_other => (levels.len() - 1, Panel::SetUp),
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
