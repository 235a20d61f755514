//! Copying the line under review, and saving it as a file.

use reversi_engine::notation::Format;
use yew::prelude::*;

use crate::{
    page::{
        Act,
        browser::{address, files},
    },
    state::{Action, App},
};

pub(super) fn share(app: &App, act: &Act) -> Html {
    let study = &app.study;
    let texts = [
        ("transcript", study.write(Format::Transcript).trim_end().to_owned()),
        ("board", study.write(Format::Board)),
        ("link", address::with_fragment(&study.link())),
    ];
    let copy = |(name, value): (&'static str, String)| {
        let (text, told) = (value.clone(), act.reform(Action::Tell));
        html! {
            <div class="copy">
                <input readonly=true aria-label={format!("The {name}")} {value} />
                <button type="button" class="plain" onclick={move |_| files::copy(&text, told.clone())}>{ format!("Copy {name}") }</button>
            </div>
        }
    };
    let save = |(extension, format): (&'static str, Format)| {
        let text = study.write(format);
        html! {
            <button type="button" class="plain" onclick={move |_| files::save(&format!("game.{extension}"), &text)}>
                { format!("Save as .{extension}") }
            </button>
        }
    };
    html! {
        <>
            { for texts.map(copy) }
            <div class="pair">
                { for [("txt", Format::Transcript), ("pgn", Format::Pgn), ("ggf", Format::Ggf), ("sgf", Format::Sgf)].map(save) }
            </div>
        </>
    }
}
