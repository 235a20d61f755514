//! Opening a model from disk, and how it searches.

use yew::prelude::*;

use crate::any::{
    custom::DIALS,
    messages::Tuning,
    page::Drawn,
    page::{
        Act,
        parts::{file_button, number_field},
    },
    state::{Action, App, Settings},
};

pub(super) fn model<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let Tuning { simulations, exploration, threads } = app.store.settings().tuning;
    let values = [simulations as f32, exploration, threads as f32];
    let field = |index: usize| {
        let settings = app.store.settings().clone();
        let set = move |new| {
            let mut values = values;
            values[index] = new;
            let tuning =
                Tuning { simulations: values[0] as u32, exploration: values[1], threads: values[2] as usize };
            Action::Set(Settings { tuning, ..settings.clone() })
        };
        number_field(&DIALS[index], values[index], act.reform(set))
    };
    html! {
        <>
            <p>{ say::about_models() }</p>
            { file_button(act, say::choose_model(), false, |mut uploads| Action::OwnModel(uploads.remove(0))) }
            { for app.own_name().map(|name| html! { <p class="chosen">{ name }</p> }) }
            <div>{ for (0..values.len()).map(field) }</div>
        </>
    }
}
