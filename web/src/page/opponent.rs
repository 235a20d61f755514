//! The choice of a level and a thinking time, and the note on what was chosen.

use reversi_engine::players::{Level, Think};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::state::{Action, Game, Note, note};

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

fn about(Note { title, summary, facts }: Note) -> Html {
    let fact = |(name, value): (&'static str, String)| html! { <><dt>{ name }</dt><dd>{ value }</dd></> };
    html! {
        <div id="note" class="note" popover="auto" role="dialog" aria-labelledby="note-title">
            <h2 id="note-title">{ title }</h2>
            <p>{ summary }</p>
            <dl>{ for facts.into_iter().map(fact) }</dl>
            <p class="aside">{ "Ratings are in Elo, with Random at 0. They come from games between the levels, so they are not those of people." }</p>
            <button type="button" class="action" popovertarget="note" popovertargetaction="hide">{ "Close" }</button>
        </div>
    }
}

pub fn opponent(game: &Game, act: Callback<Action>) -> Html {
    let level = |(number, level): (usize, &Level)| (number.to_string(), format!("{number} · {}", level.name));
    let levels = (1..).zip(game.ladder.levels()).map(level).collect::<Vec<_>>();
    let thinks =
        Think::ALL.into_iter().map(|think| (think.name().into(), think.to_string())).collect::<Vec<_>>();
    let think = game.opponent().checkpoint().map(|_| game.think as usize);
    html! {
        <div class="opponent">
            <span aria-hidden="true">{ "Level" }</span>
            <Menu label="Level" options={levels} chosen={game.level() - 1} on_pick={act.reform(|index: usize| Action::ChooseLevel(index + 1))} />
            <Menu label="Thinking time" options={thinks} chosen={think} on_pick={act.reform(|index: usize| Action::ChooseThink(Think::ALL[index]))} />
            <button type="button" class="more" aria-label="About this opponent" popovertarget="note">{ "i" }</button>
            { about(note(game)) }
        </div>
    }
}
