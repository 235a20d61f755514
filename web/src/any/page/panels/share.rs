//! Copying the line under review, and saving it as a file.

use yew::prelude::*;

use crate::any::{
    page::Drawn,
    page::{
        Act,
        browser::{address, files},
    },
    state::{Action, App},
};

pub(super) fn share<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let study = &app.study;
    let own = G::COPIES
        .iter()
        .filter_map(|&(name, format)| Some((name, study.text(format).ok()?.trim_end().to_owned())));
    let texts = own.chain([("link", address::with_fragment(&study.link()))]);
    let copy = |(name, value): (&'static str, String)| {
        let (text, told) = (value.clone(), act.reform(Action::Tell));
        html! {
            <div class="copy">
                <input readonly=true aria-label={format!("The {name}")} {value} />
                <button type="button" class="plain" onclick={move |_| files::copy(&text, told.clone())}>{ format!("Copy {name}") }</button>
            </div>
        }
    };
    // A format that cannot hold the line is not offered.
    let save = |&(extension, format): &(&'static str, &str)| {
        let text = study.text(format).ok()?;
        Some(html! {
            <button type="button" class="plain" onclick={move |_| files::save(&format!("game.{extension}"), &text)}>
                { format!("Save as .{extension}") }
            </button>
        })
    };
    html! {
        <>
            { for texts.map(copy) }
            <div class="pair">
                { for G::FILES.iter().filter_map(save) }
            </div>
        </>
    }
}
