//! Copying the line under review, and saving it as a file.

use yew::prelude::*;

use crate::any::{
    page::Drawn,
    page::{
        Act,
        browser::{address, files},
        parts::button,
    },
    state::{Action, App, Coaching, REVIEW_FILES},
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
                <input readonly=true aria-label={say::the_text(&name)} {value} />
                <button type="button" class="plain" onclick={move |_| files::copy(&text, told.clone())}>{ say::copy_text(&name) }</button>
            </div>
        }
    };
    // A format that cannot hold the line is not offered.
    let save = |&(extension, format): &(&'static str, &str)| {
        let text = study.text(format).ok()?;
        Some(html! {
            <button type="button" class="plain" onclick={move |_| files::save(&format!("game.{extension}"), &text)}>
                { say::save_as(&extension) }
            </button>
        })
    };
    let export = |&(format, _): &(&'static str, &str)| {
        let label = if app.exporting == Some(format) {
            say::preparing().into()
        } else {
            say::review_as(&format.to_ascii_uppercase())
        };
        let is_offered = study.line.length() > 0 && study.text(format).is_ok();
        is_offered.then(|| button(act, "plain", &label, Coaching::Export(format)))
    };
    // `web/js/picture.js` draws it, and is fetched only then.
    let moves: Vec<_> = study.line.shown().plies().iter().map(|ply| ply.square.to_string()).collect();
    let picture = |kind: &'static str| {
        html! { <button type="button" class="plain" data-picture={kind} data-moves={moves.join(" ")}>{ kind.to_ascii_uppercase() }</button> }
    };
    html! {
        <>
            { for texts.map(copy) }
            <div class="pair">
                { for G::FILES.iter().filter_map(save) }
            </div>
            <h3>{ say::with_notes() }</h3>
            <div class="pair">{ for REVIEW_FILES.iter().filter_map(export) }</div>
            <h3>{ say::as_picture() }</h3>
            <div class="pair">{ for ["svg", "png"].map(picture) }</div>
            if study.line.position().pieces().is_none() {
                <label class="switch"><span>{ say::move_numbers() }</span><input id="numbered" type="checkbox" role="switch" /></label>
            }
        </>
    }
}
