//! The board, with row 1 at the bottom, and the buttons that make a move or change the next.

use reversi_core::game::Rules;
use reversi_go::{Move, Point, Position};
use web_sys::Element;
use yew::prelude::*;

use super::{
    cells::{Extras, cells},
    hosted::TERRITORY,
    rules::Primer,
    spelling::has,
};
use crate::any::{
    goban::{AIMING, board::numbered_from},
    hosted::Hosted,
    page::{
        Act, Drawn,
        grid::{grid, places},
    },
    state::{Action, App, Input, Scene, View},
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub scene: Scene<Position>,
    /// Told a move, and whether a finger chose it on the board.
    pub on_move: Callback<(Move, bool)>,
    /// Whether the map is on and the way to flip it, where there can be one.
    #[prop_or_default]
    pub mapping: Option<(bool, Callback<MouseEvent>)>,
    #[prop_or_default]
    pub map: Vec<i8>,
    #[prop_or_default]
    pub numbered_from: Option<usize>,
    #[prop_or_default]
    pub threads: usize,
}

fn point_of(event: &Event) -> Option<Point> {
    let square = event.target_dyn_into::<Element>()?.closest("[data-square]").ok()??;
    Point::named(&square.get_attribute("data-square")?)
}

/// The button for a pass or a swap, with any value that the move has.
fn plain_move(action: Move, name: &str, Props { scene, on_move, .. }: &Props) -> Html {
    let value =
        scene.labels.iter().find(|label| label.square == action).map(|label| format!(" {}", label.text));
    let is_pending = scene.pending == Some(action);
    let class = classes!(
        is_pending.then_some("awaited"),
        scene.ringed.filter(|(own, _)| *own == action).map(|_| "pointed")
    );
    let onclick = scene.is_legal(action).then(|| on_move.reform(move |_| (action, false)));
    html! {
        <button type="button" {class} data-action={action.to_string()} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            { name }{ if is_pending { say::anyway() } else { "" } }{ for value }
        </button>
    }
}

#[component]
pub(super) fn Goban(props: &Props) -> Html {
    let (scene, position) = (&props.scene, &props.scene.position);
    // The button holds for one position, so it is off again after the move.
    let (armed_in, hovered) = (use_state(|| None::<Position>), use_state_eq(|| None::<Point>));
    let can_step = scene.legal.iter().any(|action| action.has_life());
    let with_life = can_step && armed_in.as_ref() == Some(position);

    let points = places(position.size(), scene.turns, |size, column, row| {
        Point::at(column, size - 1 - row).expect("it is on the board")
    });
    let previewed = scene
        .pending
        .or(hovered.map(|point| Move::place(point, true)))
        .filter(|action| with_life && action.has_life());
    let cells = cells(
        scene,
        &points,
        &Extras { with_life, previewed, map: &props.map, numbered_from: props.numbered_from },
    );
    let latest =
        points.iter().position(|&point| Some(point) == scene.moves.last().and_then(|last| last.point()));
    let home = latest.or(Some(points.len() / 2));
    let choose = props
        .on_move
        .reform(move |(index, is_touch): (usize, bool)| (Move::place(points[index], with_life), is_touch));

    let hover = Callback::from(move |point| hovered.set(point));
    let (armed, toggle) = ((!with_life).then(|| position.clone()), armed_in.setter());
    let is_hinted = scene.ringed.is_some_and(|(action, _)| action.has_life());
    let komi = position.komi().to_string();
    html! {
        <div
            class="goban"
            onmouseover={hover.reform(|event: MouseEvent| point_of(&event))}
            onfocusin={hover.reform(|event: FocusEvent| point_of(&event))}
            onmouseout={hover.reform(|_| None)}
        >
            { grid(scene, cells, home, props.threads, choose) }
            <div class="plays" role="group" aria-label={say::off_the_board()}>
                if has(position, "life") {
                    <button
                        type="button"
                        class={classes!("repeats", is_hinted.then_some("pointed"))}
                        data-action="life"
                        aria-pressed={with_life.to_string()}
                        aria-disabled={(!can_step).then_some("true")}
                        onclick={move |_| toggle.set(armed.clone())}
                    >{ say::life_step() }</button>
                }
                { plain_move(Move::PASS, say::pass(), props) }
                if position.try_move(Move::SWAP).is_ok() {
                    { plain_move(Move::SWAP, say::swap(), props) }
                } else if let Some((is_on, onclick)) = props.mapping.clone() {
                    <button type="button" class="repeats" aria-pressed={is_on.to_string()} {onclick}>{ say::territory() }</button>
                }
                <span>{ say::komi() }{ " " }{ komi.replace('-', "−") }</span>
            </div>
        </div>
    }
}

impl Drawn for Position {
    fn board(scene: &Scene<Self>, app: &App<Self>, act: &Act<Self>) -> Html {
        let (aims, is_mapped) = (app.store.is_on(&AIMING), app.store.is_on(&TERRITORY));
        // A finger cannot hover, so its first tap is what shows a Life step.
        let on_move = act.reform(move |(action, is_touch): (Move, bool)| {
            if is_touch && (aims || action.has_life()) {
                Input::Aim(action)
            } else {
                Action::Square(action).into()
            }
        });
        let can_map = app.view != View::Learn && scene.position.beyond_networks().is_none();
        // While the opponent thinks, the map of the position before stays.
        let map = (is_mapped && can_map).then(|| scene.position.game()).flatten().and_then(|game| {
            let earlier = game.plies().iter().rev().take(2).map(|ply| &ply.before);
            [game.position()].into_iter().chain(earlier).find_map(|position| app.findings.map(position))
        });
        html! {
            <Goban
                scene={scene.clone()}
                {on_move}
                mapping={can_map.then(|| (is_mapped, act.always(Input::Flip(TERRITORY.key))))}
                map={map.unwrap_or_default().to_vec()}
                numbered_from={numbered_from(scene, app)}
                threads={app.table.threads}
            />
        }
    }

    fn rules() -> Html {
        html! { <Primer /> }
    }
}
