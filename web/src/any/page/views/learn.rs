//! The learning view: its list, and a lesson.

use reversi_core::board::Colour;
use yew::prelude::*;

use super::Parts;
use crate::any::{
    page::Drawn,
    page::{
        Act,
        parts::{Icon, input_tool, score, tool},
    },
    state::{Action, Against, App, Coaching, Input, Lesson, LessonAction, Panel, Scene, Shelf},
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
    let (title, latest) = (say::biggest_mistakes(), Action::Lesson(LessonAction::LatestMistakes));
    let of_side = |colour: Colour| {
        let words = say::from_friendly().into();
        card(act, &say::biggest_mistakes_of(&say::named(&colour)), words, None, Some(Input::Mistakes(colour)))
    };
    match app.latest_game() {
        None => card(act, title, say::finish_a_game().into(), None, None),
        Some(game) if game.against == Against::Friend => {
            [Colour::Black, Colour::White].into_iter().map(of_side).collect()
        }
        Some(game) => {
            let words = say::from_latest(&say::named(&game.side), &say::named(&game.opponent));
            card(act, title, words, None, Some(latest.into()))
        }
    }
}

fn practice<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let all = app.store.cards().len();
    let words = if all == 0 { say::no_cards().into() } else { say::cards_due(&app.cards_due(), &all) };
    card(act, say::practice(), words, None, (all > 0).then(|| Coaching::Practise.into()))
}

pub(super) fn shelves<G: Drawn>(app: &App<G>, act: &Act<G>) -> Parts {
    let shelf = |shelf: Shelf| {
        let puzzles = app.shelf(shelf);
        let solved = puzzles.iter().filter(|puzzle| app.store.is_solved(puzzle)).count();
        let words = match (shelf, puzzles.len()) {
            (Shelf::Own, 0) => G::WORDS.puzzles[2]().into(),
            (_, 0) => say::not_loaded().into(),
            (_, all) => say::solved_of(&solved, &all),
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
                { for G::PRIMER.map(|[title, words]| card(act, title(), words().into(), None, Some(Action::Panel(Some(Panel::Rules)).into()))) }
                <h2>{ say::your_games() }</h2>
                { mistakes(app, act) }
                { practice(app, act) }
                <h2>{ G::WORDS.puzzles[0]() }</h2>
                <div class="cards">{ for Shelf::all().filter(is_offered).map(shelf) }</div>
            </>
        },
        below: Html::default(),
    }
}

/// The tools of a lesson or a drill, with its title. `extra` is a tool of its own.
fn tools<G: Drawn>(title: String, is_done: bool, extra: Html, scene: &Scene<G>, act: &Act<G>) -> Html {
    let learn =
        |icon, label, action: Option<LessonAction>| tool(act, icon, label, action.map(Action::Lesson));
    html! {
        <>
            <div class={classes!("tools", is_done.then_some("ended"))} role="group" aria-label={say::lesson()}>
                { learn(Icon::LIST, say::all_lessons(), Some(LessonAction::Leave)) }
                { learn(Icon::AGAIN, say::try_again(), Some(LessonAction::Again)) }
                { learn(Icon::HINT, say::show_move(), (!scene.legal.is_empty()).then_some(LessonAction::Reveal)) }
                { extra }
                { learn(Icon::ON, say::next(), Some(LessonAction::Next)) }
            </div>
            <h2 class="lesson-title">{ title }</h2>
        </>
    }
}

fn players<G: Drawn>(scene: &Scene<G>, side: Colour, other: &dyn ToString) -> Html {
    score(scene, None, &|colour| if colour == side { "You".into() } else { other.to_string() })
}

pub(super) fn lesson<G: Drawn>(app: &App<G>, lesson: &Lesson<G>, scene: &Scene<G>, act: &Act<G>) -> Parts {
    let (side, has_solver) = (lesson.side(), G::HAS_SOLVER && matches!(lesson, Lesson::Puzzle(_)));
    Parts {
        above: if has_solver { players(scene, side, &"Solver") } else { players(scene, side, &!side) },
        below: tools(app.lesson_title(lesson), lesson.is_done(), Html::default(), scene, act),
    }
}

pub(super) fn drill<G: Drawn>(
    app: &App<G>,
    side: Colour,
    is_done: bool,
    scene: &Scene<G>,
    act: &Act<G>,
) -> Parts {
    let drop = input_tool(act, Icon::CLOSE, say::drop_card(), false, Some(Coaching::DropCard.into()));
    Parts {
        above: players(scene, side, &!side),
        below: tools(say::practice_title(&app.cards_due()), is_done, drop, scene, act),
    }
}
