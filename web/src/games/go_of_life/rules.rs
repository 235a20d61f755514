//! The rules, as a lesson on a small board.

use reversi_core::game::Rules;
use reversi_go::Move;
use yew::prelude::*;

use super::{board::Goban, primer::STEPS};
use crate::any::{
    hosted::Hosted,
    state::{Scene, Status},
};

#[derive(Clone, Copy, Default)]
struct Progress {
    step: usize,
    /// The move that a finger has aimed at, and the one that was last chosen.
    aimed: Option<Move>,
    tried: Option<Move>,
}

#[component]
pub(super) fn Primer() -> Html {
    let state = use_state(Progress::default);
    let Progress { step: index, aimed, tried } = *state;
    let (step, mut game) = (&STEPS[index], STEPS[index].game());
    let answer = tried.filter(|tried| step.answers.contains(&tried.to_string().as_str()));
    let is_done = answer.is_some_and(|answer| game.play(answer).is_ok());
    let preview = aimed.and_then(|aimed| game.position().preview(aimed));
    let words = preview.unwrap_or_else(|| {
        if is_done {
            (step.lesson)()
        } else if tried.is_some() {
            (step.help)()
        } else {
            (step.task)()
        }
        .into()
    });

    let scene = Scene::of(&game, !is_done);
    let scene = Scene { pending: aimed, status: if is_done { Status::Over } else { scene.status }, ..scene };
    let (setter, position) = (state.setter(), game.position().clone());
    let on_move = Callback::from(move |(action, is_touch): (Move, bool)| {
        let aims =
            is_touch && action.has_life() && aimed != Some(action) && position.try_move(action).is_ok();
        if !is_done {
            setter.set(Progress {
                step: index,
                aimed: aims.then_some(action),
                tried: (!aims).then_some(action),
            });
        }
    });
    let go_to = |class: &'static str, label: &'static str, step: Option<usize>| {
        let (setter, step) = (state.setter(), step.filter(|&step| step < STEPS.len()));
        let onclick = step.map(|step| move |_| setter.set(Progress { step, ..Progress::default() }));
        html! { <button type="button" {class} aria-disabled={step.is_none().then_some("true")} {onclick}>{ label }</button> }
    };
    html! {
        <div class="primer">
            <h3>{ say::primer_step(&(index + 1), &STEPS.len(), &(step.title)()) }</h3>
            <p role="status">{ words }</p>
            <Goban {scene} {on_move} />
            <div class="pair">
                { go_to("plain repeats", say::back(), index.checked_sub(1)) }
                { go_to(if is_done { "action repeats" } else { "plain repeats" }, say::next(), Some(index + 1)) }
            </div>
            <p class="aside">{ say::primer_rest() }</p>
        </div>
    }
}
