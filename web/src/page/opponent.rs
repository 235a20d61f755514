//! The choice of a level and a thinking time, and the note on what was chosen.

use reversi_engine::players::{Level, Think};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::state::{Action, Game, Note, note};

/// A menu of `options`, each a value and its words, which reports the index that is picked.
fn menu(
    label: &'static str,
    options: impl Iterator<Item = (String, String)>,
    chosen: Option<usize>,
    on_pick: Callback<usize>,
) -> Html {
    let onchange = on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    // Once a person has picked an option, a browser heeds `selected` no more. So the chosen one is made anew.
    let option = |(index, (value, words)): (usize, (String, String))| {
        let selected = Some(index) == chosen;
        html! { <option key={format!("{index} {selected}")} {value} {selected}>{ words }</option> }
    };
    html! {
        <select aria-label={label} disabled={chosen.is_none()} {onchange}>{ for options.enumerate().map(option) }</select>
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
    let levels = (1..).zip(game.ladder.levels()).map(level);
    let thinks = Think::ALL.into_iter().map(|think| (think.name().into(), think.to_string()));
    let think = game.opponent().checkpoint().map(|_| game.think as usize);
    html! {
        <div class="opponent">
            <span aria-hidden="true">{ "Level" }</span>
            { menu("Level", levels, Some(game.level() - 1), act.reform(|index: usize| Action::ChooseLevel(index + 1))) }
            { menu("Thinking time", thinks, think, act.reform(|index: usize| Action::ChooseThink(Think::ALL[index]))) }
            <button type="button" class="more" aria-label="About this opponent" popovertarget="note">{ "i" }</button>
            { about(note(game)) }
        </div>
    }
}
