//! The playing view.

use yew::prelude::*;

use super::Parts;
use crate::{
    page::{
        Act,
        parts::{Icon, button, opponent, repeating, score, tool, win_bar},
    },
    state::{Action, Against, App, Game, LessonAction, Panel, Picture, Status, TableAction},
};

fn tools(game: &Game, act: &Act) -> Html {
    let at_table =
        |icon, label, action: Option<TableAction>| tool(act, icon, label, action.map(Action::Table));
    let undo = repeating(act, Icon::UNDO, "Undo", game.undo_ply().map(|_| Action::Table(TableAction::Undo)));
    let set_up = tool(act, Icon::SLIDERS, "Set up", Some(Action::Panel(Some(Panel::SetUp))));
    let tools = if game.status() == Status::Over {
        let has_next = game.against == Against::Level && game.level() < game.ladder.levels().len();
        vec![
            undo,
            tool(act, Icon::TARGET, "Mistakes", Some(Action::Lesson(LessonAction::LatestMistakes))),
            tool(act, Icon::GRAPH, "Review", Some(Action::ReviewGame)),
            set_up,
            at_table(Icon::AGAIN, "Play again", Some(TableAction::NewGame)),
            at_table(Icon::UP, "Next level", has_next.then(|| TableAction::Level(game.level() + 1))),
        ]
    } else {
        vec![
            undo,
            repeating(act, Icon::REDO, "Redo", game.redo_ply().map(|_| Action::Table(TableAction::Redo))),
            match game.status() {
                Status::Thinking => at_table(Icon::HURRY, "Move now", Some(TableAction::MoveNow)),
                _ => at_table(Icon::HINT, "Hint", Some(TableAction::Hint)),
            },
            at_table(Icon::NEW, "New game", Some(TableAction::NewGame)),
            set_up,
        ]
    };
    html! {
        <div class={classes!("tools", (game.status() == Status::Over).then_some("ended"))} role="group" aria-label="Game">
            { for tools }
        </div>
    }
}

pub(super) fn parts(app: &App, picture: &Picture, act: &Act) -> Parts {
    let game = &app.table.game;
    let bar = app.store.settings().win_bar.then(|| win_bar(app.table.chances()));
    Parts {
        above: html! { <>{ score(picture, &|colour| game.name(colour)) }{ for bar }</> },
        below: html! {
            <>
                { tools(game, act) }
                { opponent(app, act) }
                <p class="about">
                    { "The networks learned by playing themselves, from the rules alone. They think on this device. " }
                    { button(act, "link", "New to Othello?", Action::Panel(Some(Panel::Rules))) }
                </p>
            </>
        },
    }
}
