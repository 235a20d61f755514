//! The choice of a level and a thinking time.

use reversi_core::players::{Level, Think};
use yew::prelude::*;

use super::Menu;
use crate::any::{
    custom::Brain,
    page::Act,
    page::Drawn,
    state::{Action, Against, App, Coaching, Input, Panel, TableAction},
};

pub fn opponent<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (game, count) = (&app.table.game, app.table.game.ladder.levels().len());
    let level = |(number, level): (usize, &Level)| {
        (number.to_string(), format!("{number} · {}", say::name(&level.name)))
    };
    let mut levels: Vec<_> = (1..).zip(game.ladder.levels()).map(level).collect();
    let is_matched = game.against == Against::Own
        && !game.is_watched()
        && game.terms.custom.iter().any(|custom| custom.brain == Brain::Matched);
    let rating = game.rung().map(|rung| format!(" · {}", rung.elo)).unwrap_or_default();
    levels.push((
        "match".into(),
        format!("{}{}", say::name("Match me"), if is_matched { &rating } else { "" }),
    ));
    let other = match (game.against, &game.terms.custom) {
        (Against::Friend, _) => Some(("friend".into(), say::two_people().into())),
        _ if game.is_watched() => Some(("watch".into(), say::two_players().into())),
        _ if is_matched => None,
        _ if !rating.is_empty() => Some(("rated".into(), format!("{}{rating}", say::name("Rated")))),
        (Against::Own, Some(custom)) => {
            Some(("custom".into(), say::custom(&say::named(&game.name_of(&custom.brain)))))
        }
        _ => None,
    };
    let is_other = other.is_some();
    levels.extend(app.own_name().map(|name| ("own".into(), name.into())).into_iter().chain(other));
    let (chosen, about) = match game.against {
        _ if is_matched => (count, Panel::Opponent),
        _ if !rating.is_empty() && !game.is_watched() => (levels.len() - 1, Panel::Opponent),
        Against::Level | Against::Own if is_other => (levels.len() - 1, Panel::SetUp),
        Against::Level => (game.level() - 1, Panel::Opponent),
        Against::Own => (count + 1, Panel::Model),
        Against::Friend => (levels.len() - 1, Panel::Rules),
    };
    let pick = move |index: usize| match index.checked_sub(count) {
        None => Input::from(Action::Table(TableAction::Level(index + 1))),
        Some(0) => Coaching::MatchMe.into(),
        Some(_) => Action::Table(TableAction::Own).into(),
    };
    let thinks: Vec<_> = Think::ALL.map(|think| (think.name().into(), say::named(&think))).into();
    let think =
        game.opponent().checkpoint().filter(|_| game.against == Against::Level).map(|_| game.think as usize);
    let at_table = act.reform(Action::Table);
    html! {
        <div class="opponent">
            <span aria-hidden="true">{ say::level() }</span>
            <Menu label={say::level()} options={levels} {chosen} on_pick={act.reform(pick)} />
            <Menu label={say::thinking_time()} options={thinks} chosen={think} on_pick={at_table.reform(|index: usize| TableAction::Think(Think::ALL[index]))} />
            <button type="button" class="more" aria-label={say::about_opponent()} onclick={act.always(Action::Panel(Some(about)).into())}>{ "i" }</button>
        </div>
    }
}
