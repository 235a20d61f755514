//! The playing view.

use yew::prelude::*;

use super::Parts;
use crate::any::{
    page::Drawn,
    page::{
        Act,
        parts::{Icon, button, input_tool, opponent, repeating, score, tool, win_bar},
    },
    state::{Action, Against, App, Input, LessonAction, Panel, Scene, Status, TableAction},
};

fn tools<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let game = &app.table.game;
    let at_table =
        |icon, label, action: Option<TableAction>| tool(act, icon, label, action.map(Action::Table));
    let undo =
        repeating(act, Icon::UNDO, say::undo(), game.undo_ply().map(|_| Action::Table(TableAction::Undo)));
    let set_up = tool(act, Icon::SLIDERS, say::set_up(), Some(Action::Panel(Some(Panel::SetUp))));
    let review = tool(act, Icon::GRAPH, say::review(), Some(Action::ReviewGame));
    let tools = if game.is_watched() {
        let (is_paused, goes_on) = (app.table.is_paused(), game.status() != Status::Over);
        let (icon, label) = if is_paused { (Icon::PLAY, say::go_on()) } else { (Icon::PAUSE, say::pause()) };
        vec![
            input_tool(act, icon, label, false, goes_on.then_some(Input::Pause(!is_paused))),
            input_tool(act, Icon::ON, say::step(), true, goes_on.then_some(Input::Advance)),
            review,
            set_up,
            at_table(Icon::NEW, say::new_game(), Some(TableAction::NewGame)),
        ]
    } else if game.status() == Status::Over {
        let has_next = game.against == Against::Level && game.level() < game.ladder.levels().len();
        vec![
            undo,
            tool(act, Icon::TARGET, say::mistakes(), Some(Action::Lesson(LessonAction::LatestMistakes))),
            review,
            set_up,
            at_table(Icon::AGAIN, say::play_again(), Some(TableAction::NewGame)),
            at_table(Icon::UP, say::next_level(), has_next.then(|| TableAction::Level(game.level() + 1))),
        ]
    } else {
        vec![
            undo,
            repeating(
                act,
                Icon::REDO,
                say::redo(),
                game.redo_ply().map(|_| Action::Table(TableAction::Redo)),
            ),
            match game.status() {
                Status::Thinking => at_table(Icon::HURRY, say::move_now(), Some(TableAction::MoveNow)),
                _ => at_table(Icon::HINT, say::hint(), Some(TableAction::Hint)),
            },
            input_tool(
                act,
                Icon::FLAG,
                say::resign(),
                false,
                app.can_resign().then_some(Input::Resign(false)),
            ),
            at_table(Icon::NEW, say::new_game(), Some(TableAction::NewGame)),
            set_up,
        ]
    };
    html! {
        <div class={classes!("tools", (game.status() == Status::Over).then_some("ended"))} role="group" aria-label={say::game()}>
            { for tools }
        </div>
    }
}

pub(super) fn parts<G: Drawn>(app: &App<G>, scene: &Scene<G>, act: &Act<G>) -> Parts {
    let game = &app.table.game;
    let bar = app.store.settings().win_bar.then(|| win_bar(app.table.chances()));
    Parts {
        above: html! { <>{ score(scene, game.terms.clock, &|colour| game.name(colour)) }{ for bar }</> },
        below: html! {
            <>
                { tools(app, act) }
                { opponent(app, act) }
                <p class="about">
                    { say::about_networks() }
                    { button(act, "link", &say::new_to(&say::named(&G::listing().title)), Action::Panel(Some(Panel::Rules))) }
                </p>
            </>
        },
    }
}
