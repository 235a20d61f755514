//! The board, on which a move is two clicks or a drag, and then perhaps the choice of a piece.

use std::rc::Rc;

use reversi_chess::{Move, Position};
use reversi_core::{board::Colour, game::Rules, search::State};
use web_sys::Element;
use yew::prelude::*;

use super::{
    cells::{arrows, cells},
    figures::{SQUARE, arrow, corner, figure, gains, icon},
    hosted::FLIPPED,
    pieces::{EMPTY, KINDS, coloured, kind_name, letters},
    rules::rules,
};
use crate::any::{
    page::{Act, Drawn, grid::grid},
    state::{Action, Against, App, Scene, View},
};

/// How far a pointer goes before it drags a piece.
const SLACK: f64 = SQUARE / 5.0;

/// What the board shows, and where its moves go.
#[derive(PartialEq)]
struct Props {
    scene: Scene<Position>,
    arrows: Vec<(Move, &'static str)>,
    is_flipped: bool,
    /// The editor's brush, while there is an editor.
    brush: Option<Option<Colour>>,
    threads: usize,
    on_move: Callback<Move>,
}

/// A move that is half made.
#[derive(Clone, Default, PartialEq)]
struct Hand {
    /// The position that it is for.
    position: Option<Position>,
    chosen: Option<usize>,
    /// The moves among which a piece must be picked.
    offered: Vec<Move>,
    /// Where the chosen piece has been dragged to.
    held: Option<[f64; 2]>,
}

/// The legal moves between two squares. A king may also castle by going to its rook.
fn moves_between(scene: &Scene<Position>, [from, to]: [usize; 2]) -> Vec<Move> {
    let letters = letters(&scene.position);
    let is_castling = ["KR", "kr"].contains(&&*String::from_iter([letters[from], letters[to]]));
    let to = match (from, to) {
        (4, 0) | (60, 56) if is_castling => from - 2,
        (4, 7) | (60, 63) if is_castling => from + 2,
        _ => to,
    };
    scene.legal.iter().rev().copied().filter(|action| action.squares() == [from, to]).collect()
}

impl Props {
    fn can_move(&self, square: usize) -> bool {
        self.scene.legal.iter().any(|action| action.squares()[0] == square)
    }

    /// The hand after it has chosen a square. A whole move is made.
    fn reach(&self, chosen: Option<usize>, square: usize) -> Hand {
        let mut offered = match self.brush {
            Some(brush) => {
                let kinds = if brush.is_some() { &KINDS[..] } else { &KINDS[..1] };
                kinds.iter().filter_map(|&kind| Move::placing(square, kind)).collect()
            }
            None => chosen.map(|from| moves_between(&self.scene, [from, square])).unwrap_or_default(),
        };
        if let Some(pending) = self.scene.pending.filter(|pending| offered.contains(pending)) {
            offered = vec![pending];
        }
        // A move that waits to be confirmed keeps its piece chosen.
        let chosen =
            if offered.is_empty() { Some(square).filter(|&square| self.can_move(square)) } else { chosen };
        if offered.len() == 1 {
            self.on_move.emit(offered.remove(0));
        }
        Hand { position: Some(self.scene.position.clone()), chosen, offered, held: None }
    }

    fn square_at(&self, [x, y]: [f64; 2]) -> Option<usize> {
        let is_under = |&square: &usize| {
            let [left, top] = corner(square, self.is_flipped);
            (left..left + SQUARE).contains(&x) && (top..top + SQUARE).contains(&y)
        };
        (0..64).find(is_under)
    }

    /// The piece of the last move slides to its square, and the one that is held comes last, over the others.
    fn figures(&self, hand: &Hand, slides: bool) -> Html {
        let (letters, last) =
            (letters(&self.scene.position), self.scene.moves.last().map(|last| last.squares()));
        let mut squares: Vec<_> = (0..64).filter(|&square| letters[square] != EMPTY).collect();
        squares.sort_by_key(|&square| hand.held.is_some() && hand.chosen == Some(square));
        let piece = |square: usize| {
            let held = hand
                .held
                .filter(|_| hand.chosen == Some(square))
                .map(|at| at.map(|part| part - SQUARE / 2.0));
            let place = |[x, y]: [f64; 2]| format!("{}px {}px", x as i32, y as i32);
            let from = last
                .filter(|&[_, to]| to == square && slides)
                .map(|[from, _]| place(corner(from, self.is_flipped)));
            let at = place(held.unwrap_or(corner(square, self.is_flipped)));
            let style = format!("translate:{at};--from:{}", from.as_ref().unwrap_or(&at));
            html! { <g key={format!("{square}{}", letters[square])} class={from.map(|_| "slides")} {style}>{ figure(letters[square]) }</g> }
        };
        squares.into_iter().map(piece).collect::<Html>()
    }
}

/// Where a pointer is on the layer of the pieces.
fn point(layer: &NodeRef, event: &PointerEvent) -> Option<[f64; 2]> {
    let area = layer.get()?.parent_element()?.query_selector(".board").ok()??;
    let area = Element::get_bounding_client_rect(&area);
    let offsets = [f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top()];
    Some(offsets.map(|offset| 8.0 * SQUARE * offset / area.width()))
}

#[derive(PartialEq, Properties)]
struct Shared {
    props: Rc<Props>,
}

#[component]
fn Chessboard(Shared { props }: &Shared) -> Html {
    let (kept, layer) = (use_state_eq(Hand::default), use_node_ref());
    // Where a pointer went down on a piece, and the ply at which one was last dropped.
    let (pressed, dropped_in) = (use_mut_ref(|| None::<(usize, [f64; 2])>), use_mut_ref(|| None::<usize>));
    let (scene, ply) = (&props.scene, props.scene.position.ply());
    let is_current =
        kept.position.as_ref() == Some(&scene.position) && (props.brush.is_some() || !scene.legal.is_empty());
    let hand = if is_current { (*kept).clone() } else { Hand::default() };

    let on_pointer = {
        let (props, kept, layer, dropped_in, is_held) =
            (props.clone(), kept.setter(), layer.clone(), dropped_in.clone(), hand.held.is_some());
        Callback::from(move |event: PointerEvent| {
            let Some(at) = point(&layer, &event) else { return };
            let (mut pressed, under) = (pressed.borrow_mut(), props.square_at(at));
            match (event.type_().as_str(), *pressed) {
                ("pointerdown", _) => {
                    *pressed =
                        under.filter(|&square| event.button() == 0 && props.can_move(square)).zip(Some(at))
                }
                ("pointermove", Some((from, [x, y]))) if is_held || (at[0] - x).hypot(at[1] - y) > SLACK => {
                    kept.set(Hand { held: Some(at), ..props.reach(None, from) });
                }
                ("pointermove", _) | (_, None) => {}
                (kind, Some((from, [x, y]))) => {
                    *pressed = None;
                    if is_held || (at[0] - x).hypot(at[1] - y) > SLACK {
                        *dropped_in.borrow_mut() = Some(ply);
                        kept.set(
                            props.reach(Some(from), under.filter(|_| kind == "pointerup").unwrap_or(from)),
                        );
                    }
                }
            }
        })
    };
    let squares: Vec<_> = (0..64).map(|cell| cell ^ if props.is_flipped { 7 } else { 56 }).collect();
    let cells = cells(scene, &squares, hand.chosen);
    let home = scene.legal.is_empty().then_some(52);
    let choose = {
        let (props, kept, chosen) = (props.clone(), kept.setter(), hand.chosen);
        Callback::from(move |(cell, _): (usize, bool)| kept.set(props.reach(chosen, squares[cell])))
    };
    let side = props.brush.flatten().unwrap_or(scene.position.mover());
    let option = |&action: &Move| {
        let (kind, kept, rest) = (
            action.new_piece().unwrap_or_default(),
            kept.setter(),
            Hand { offered: Vec::new(), ..hand.clone() },
        );
        let onclick = props.on_move.reform(move |_| {
            kept.set(rest.clone());
            action
        });
        html! { <button type="button" data-action={format!("promote-{kind}")} aria-label={kind_name(kind)} {onclick}>{ icon(coloured(kind, side)) }</button> }
    };
    let slides = dropped_in.borrow().is_none_or(|dropped| dropped + 1 != ply);
    html! {
        <div class="chessboard">
            <div
                onpointerdown={&on_pointer}
                onpointermove={&on_pointer}
                onpointerup={&on_pointer}
                onpointercancel={&on_pointer}
                onpointerleave={&on_pointer}
            >
                { grid(&Scene { turns: 0, ..scene.clone() }, cells, home, props.threads, choose) }
            </div>
            <svg ref={layer} class="figures" viewBox="0 0 320 320" aria-hidden="true">
                <g>{ props.figures(&hand, slides) }</g>
                { for props.arrows.iter().map(|&(action, class)| arrow(action.squares(), class, props.is_flipped)) }
            </svg>
            if !hand.offered.is_empty() {
                <div class="offered" role="group" aria-label={say::choose_piece()}>{ for hand.offered.iter().map(option) }</div>
            }
        </div>
    }
}

impl Drawn for Position {
    fn board(scene: &Scene<Self>, app: &App<Self>, act: &Act<Self>) -> Html {
        let game = &app.table.game;
        let is_blacks = match (app.view, &app.lesson) {
            (View::Learn, Some(lesson)) => lesson.side() == Colour::Black,
            (View::Review, _) => (app.study.game.black == "You") != (scene.turns % 2 == 1),
            _ => game.side == Colour::Black && game.against != Against::Friend && !game.is_watched(),
        };
        let props = Props {
            scene: scene.clone(),
            arrows: arrows(scene, &app.findings),
            is_flipped: is_blacks != app.store.is_on(&FLIPPED),
            brush: app.study.editor.as_ref().filter(|_| app.view == View::Review).map(|editor| editor.brush),
            threads: app.table.threads,
            on_move: act.reform(Action::Square),
        };
        html! { <Chessboard props={Rc::new(props)} /> }
    }

    fn gains(&self, colour: Colour) -> Option<Html> {
        Some(gains(&letters(self), colour))
    }

    fn rules() -> Html {
        rules()
    }
}
