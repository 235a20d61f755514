//! The review, and its editor of positions.

use reversi_core::board::Colour;
use yew::prelude::*;

use super::{Parts, coach::coach, moves::moves};
use crate::any::{
    page::Drawn,
    page::{
        Act,
        parts::{Icon, button, choice, graph, repeating, score, tool},
    },
    state::{Action, App, Edit, Editor, LessonAction, Panel, Scene, StudyAction},
};

/// So many characters of a name fit beside the score.
const SHORT_NAME: usize = 8;

fn study<G: Drawn>(act: &Act<G>, icon: Icon, label: &'static str, action: Option<StudyAction>) -> Html {
    tool(act, icon, label, action.map(Action::Study))
}

fn step<G: Drawn>(act: &Act<G>, icon: Icon, label: &'static str, action: Option<StudyAction>) -> Html {
    repeating(act, icon, label, action.map(Action::Study))
}

fn editing<G: Drawn>(editor: &Editor<G>, act: &Act<G>) -> Html {
    let edit = act.reform(|edit| Action::Study(StudyAction::Edit(edit)));
    let brushes = [
        (Some(Colour::Black), say::name("Black")),
        (Some(Colour::White), say::name("White")),
        (None, say::nothing()),
    ];
    let movers = [(Colour::Black, say::name("Black")), (Colour::White, say::name("White"))];
    html! {
        <>
            { choice(say::put(), &brushes, editor.brush, edit.reform(Edit::Brush)) }
            { choice(say::mover(), &movers, editor.mover, edit.reform(Edit::Mover)) }
            <div class="tools" role="group" aria-label={say::editor()}>
                { study(act, Icon::AGAIN, say::reset(), Some(StudyAction::Edit(Edit::Reset))) }
                { study(act, Icon::CLOSE, say::cancel(), Some(StudyAction::EndEdit(false))) }
                { study(act, Icon::DONE, say::done(), Some(StudyAction::EndEdit(true))) }
            </div>
        </>
    }
}

fn stepping<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let line = &app.study.line;
    let (is_past_start, is_before_end) = (line.ply() > 0, line.next().is_some());
    html! {
        <div class="steps bare" role="group" aria-label={say::steps()}>
            { step(act, Icon::FIRST, say::to_first_move(), is_past_start.then_some(StudyAction::Seek(0))) }
            { step(act, Icon::BACK, say::to_previous_move(), is_past_start.then_some(StudyAction::Step(-1))) }
            { graph(line, &app.findings, act) }
            { step(act, Icon::ON, say::to_next_move(), is_before_end.then_some(StudyAction::Step(1))) }
            { step(act, Icon::LAST, say::to_last_move(), is_before_end.then_some(StudyAction::Seek(usize::MAX))) }
        </div>
    }
}

fn summary<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (study, progress) = (&app.study, app.study.progress(&app.findings));
    // The score has room for only the start of a long name.
    let [first, second] = [G::FIRST, !G::FIRST].map(|colour| say::named(&study.game.name(colour)));
    let about = [
        [&first, &second]
            .iter()
            .any(|name| name.chars().count() > SHORT_NAME)
            .then(|| format!("{first} – {second}")),
        study.opening().map(|name| say::opening_name(&name)),
        Some(study.game.event.clone()),
        Some(study.game.date.clone()),
    ];
    let about: Vec<_> = about.into_iter().flatten().filter(|text| !text.is_empty()).collect();
    html! {
        <div class="summary" data-progress={progress.to_string()}>
            if study.is_side_line() {
                { button(act, "link", say::back_to_game(), Action::Study(StudyAction::BackToGame)) }
            } else if study.line.length() == 0 {
                <span>{ say::open_or_move() }</span>
            } else {
                <span>{ about.join(" · ") }</span>
            }
            if progress < 100 {
                <progress aria-label={say::analysis()} max="100" value={progress.to_string()} />
            }
        </div>
    }
}

fn reviewing<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let panel = |panel| Some(Action::Panel(Some(panel)));
    let retry = |colour: Colour| {
        button(
            act,
            "plain",
            &say::mistakes_of(
                &say::named(&colour),
                &(if app.study.is_side_line() { say::in_side_line() } else { "" }),
            ),
            Action::Lesson(LessonAction::ReviewedMistakes(colour)),
        )
    };
    html! {
        <>
            { stepping(app, act) }
            <div class="tools" role="group" aria-label={say::review()}>
                { tool(act, Icon::OPEN, say::open(), panel(Panel::Open)) }
                { step(act, Icon::TURN, say::turn(), Some(StudyAction::Turn)) }
                { study(act, Icon::EDIT, say::edit(), Some(StudyAction::BeginEdit)) }
                { tool(act, Icon::PLAY, say::play_on(), app.study.line.position().to_move().map(|_| Action::PlayOn)) }
                { tool(act, Icon::SHARE, say::share(), panel(Panel::Share)) }
            </div>
            { coach(app, act) }
            { summary(app, act) }
            if app.study.line.length() > 0 {
                { moves(app, act) }
                <div class="pair">{ for [G::FIRST, !G::FIRST].map(retry) }</div>
            }
            <p class="legend">{ (G::WORDS.values)() }<u>{ say::exact() }</u>{ say::legend() }</p>
        </>
    }
}

pub(super) fn parts<G: Drawn>(app: &App<G>, scene: &Scene<G>, act: &Act<G>) -> Parts {
    Parts {
        above: score(scene, None, &|colour| app.study.game.name(colour)),
        below: app.study.editor.as_ref().map_or_else(|| reviewing(app, act), |editor| editing(editor, act)),
    }
}
