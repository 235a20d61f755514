//! Othello's board.

use reversi_engine::rules::{Position, Square};
use yew::Html;

use super::rules::rules;
use crate::any::{
    page::{
        Act, Drawn,
        grid::{Cell, grid, places},
    },
    state::{Action, App, Scene},
};

impl Drawn for Position {
    fn board(scene: &Scene<Self>, app: &App<Self>, act: &Act<Self>) -> Html {
        let squares =
            places(8, scene.turns, |_, column, row| Square::at(column, row).expect("it is on the board"));
        let cells = squares.iter().map(|&square| Cell::of(scene, square)).collect();
        grid(
            scene,
            cells,
            None,
            app.table.threads,
            act.reform(move |(index, _): (usize, _)| Action::Square(squares[index])),
        )
    }

    fn rules() -> Html {
        rules()
    }
}
