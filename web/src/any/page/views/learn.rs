//! The learning view: its list, and a lesson.

use reversi_core::board::Colour;
use yew::prelude::*;

use super::Parts;
use crate::any::{
    page::Drawn,
    page::{
        Act,
        parts::{Icon, score, tool},
    },
    state::{Action, Against, App, Input, Lesson, LessonAction, Panel, Scene, Shelf},
};

fn card<G: Drawn>(
    act: &Act<G>,
    title: &str,
    words: String,
    share: Option<(usize, usize)>,
    input: Option<Input<G>>,
) -> Html {
    let bar = |(done, all): (usize, usize)| html! { <span class="bar"><span style={format!("width:{}%", 100 * done / all.max(1))} /></span> };
    let onclick = input.map(|input| act.always(input));
    html! {
        <button type="button" class="card" disabled={onclick.is_none()} {onclick}>
            <b>{ title }</b><span>{ words }</span>{ for share.map(bar) }
        </button>
    }
}

fn mistakes<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (title, latest) = ("Your three biggest mistakes", Action::Lesson(LessonAction::LatestMistakes));
    let of_side = |colour: Colour| {
        let words = "From your latest game, between two people.".into();
        card(act, &format!("{colour}’s three biggest mistakes"), words, None, Some(Input::Mistakes(colour)))
    };
    match app.latest_game() {
        None => card(act, title, "Finish a game, and try its turning points again.".into(), None, None),
        Some(game) if game.against == Against::Friend => {
            [Colour::Black, Colour::White].into_iter().map(of_side).collect()
        }
        Some(game) => {
            let words = format!("From your latest game, as {} against {}.", game.side, game.opponent);
            card(act, title, words, None, Some(latest.into()))
        }
    }
}

pub(super) fn shelves<G: Drawn>(app: &App<G>, act: &Act<G>) -> Parts {
    let shelf = |shelf: Shelf| {
        let puzzles = app.shelf(shelf);
        let solved = puzzles.iter().filter(|puzzle| app.store.is_solved(puzzle)).count();
        let words = match (shelf, puzzles.len()) {
            (Shelf::Own, 0) => G::WORDS.puzzles[2].into(),
            (_, 0) => "Not loaded yet".into(),
            (_, all) => format!("{solved} of {all} solved"),
        };
        card(
            act,
            shelf.name(),
            words,
            Some((solved, puzzles.len())),
            (!puzzles.is_empty()).then(|| Action::Lesson(LessonAction::Puzzles(shelf)).into()),
        )
    };
    let is_offered = |shelf: &Shelf| match shelf {
        Shelf::Shipped(grade) => G::GRADES.contains(grade),
        Shelf::Own => G::HAS_SOLVER,
    };
    Parts {
        above: html! {
            <>
                { for G::PRIMER.map(|[title, words]| card(act, title, words.into(), None, Some(Action::Panel(Some(Panel::Rules)).into()))) }
                <h2>{ "Your games" }</h2>
                { mistakes(app, act) }
                <h2>{ G::WORDS.puzzles[0] }</h2>
                <div class="cards">{ for Shelf::all().filter(is_offered).map(shelf) }</div>
            </>
        },
        below: Html::default(),
    }
}

pub(super) fn lesson<G: Drawn>(app: &App<G>, lesson: &Lesson<G>, scene: &Scene<G>, act: &Act<G>) -> Parts {
    let learn =
        |icon, label, action: Option<LessonAction>| tool(act, icon, label, action.map(Action::Lesson));
    let other = |colour| {
        if G::HAS_SOLVER && matches!(lesson, Lesson::Puzzle(_)) {
            "Solver".into()
        } else {
            format!("{colour}")
        }
    };
    Parts {
        above: score(scene, None, &|colour| {
            if colour == lesson.side() { "You".into() } else { other(colour) }
        }),
        below: html! {
            <>
                <div class={classes!("tools", lesson.is_done().then_some("ended"))} role="group" aria-label="Lesson">
                    { learn(Icon::LIST, "All lessons", Some(LessonAction::Leave)) }
                    { learn(Icon::AGAIN, "Try again", Some(LessonAction::Again)) }
                    { learn(Icon::HINT, "Show move", (!scene.legal.is_empty()).then_some(LessonAction::Reveal)) }
                    { learn(Icon::ON, "Next", Some(LessonAction::Next)) }
                </div>
                <h2 class="lesson-title">{ app.lesson_title(lesson) }</h2>
            </>
        },
    }
}
