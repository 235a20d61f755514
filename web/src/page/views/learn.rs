//! The learning view: its list, and a lesson.

use yew::prelude::*;

use super::Parts;
use crate::{
    page::{
        Act,
        parts::{Icon, score, tool},
    },
    state::{Action, App, Lesson, LessonAction, Picture, Shelf},
};

fn card(
    act: &Act,
    title: &str,
    words: String,
    share: Option<(usize, usize)>,
    action: Option<LessonAction>,
) -> Html {
    let bar = |(done, all): (usize, usize)| html! { <span class="bar"><span style={format!("width:{}%", 100 * done / all.max(1))} /></span> };
    let onclick = action.map(|action| act.reform(move |_| Action::Lesson(action)));
    html! {
        <button type="button" class="card" disabled={action.is_none()} {onclick}>
            <b>{ title }</b><span>{ words }</span>{ for share.map(bar) }
        </button>
    }
}

pub(super) fn shelves(app: &App, act: &Act) -> Parts {
    let latest = app.latest_game();
    let words = latest.as_ref().map_or("Finish a game, and try its turning points again.".into(), |game| {
        format!("From your latest game, as {} against {}.", game.side, game.opponent)
    });
    let shelf = |shelf: Shelf| {
        let puzzles = app.shelf(shelf);
        let solved = puzzles.iter().filter(|puzzle| app.store.is_solved(puzzle)).count();
        let words = match (shelf, puzzles.len()) {
            (Shelf::Own, 0) => "None yet. They come from close endgames.".into(),
            (_, 0) => "Not loaded yet".into(),
            (_, all) => format!("{solved} of {all} solved"),
        };
        card(
            act,
            shelf.name(),
            words,
            Some((solved, puzzles.len())),
            (!puzzles.is_empty()).then_some(LessonAction::Puzzles(shelf)),
        )
    };
    Parts {
        above: html! {
            <>
                <h2>{ "Your games" }</h2>
                { card(act, "Your three biggest mistakes", words, None, latest.map(|_| LessonAction::LatestMistakes)) }
                <h2>{ "Endgame puzzles" }</h2>
                <div class="cards">{ for Shelf::all().map(shelf) }</div>
            </>
        },
        below: Html::default(),
    }
}

pub(super) fn lesson(lesson: &Lesson, picture: &Picture, act: &Act) -> Parts {
    let learn =
        |icon, label, action: Option<LessonAction>| tool(act, icon, label, action.map(Action::Lesson));
    let other =
        |colour| if matches!(lesson, Lesson::Puzzle(_)) { "Solver".into() } else { format!("{colour}") };
    Parts {
        above: score(picture, &|colour| if colour == lesson.side() { "You".into() } else { other(colour) }),
        below: html! {
            <>
                <div class={classes!("tools", lesson.is_done().then_some("ended"))} role="group" aria-label="Lesson">
                    { learn(Icon::LIST, "All lessons", Some(LessonAction::Leave)) }
                    { learn(Icon::AGAIN, "Try again", Some(LessonAction::Again)) }
                    { learn(Icon::HINT, "Show move", (!picture.legal.is_empty()).then_some(LessonAction::Reveal)) }
                    { learn(Icon::ON, "Next", Some(LessonAction::Next)) }
                </div>
                <h2 class="lesson-title">{ lesson.title() }</h2>
            </>
        },
    }
}
