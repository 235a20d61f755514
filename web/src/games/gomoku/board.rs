//! Gomoku's board, with row 1 at the bottom, as renju's diagrams have it.

use reversi_core::game::Rules;
use reversi_gomoku::{IllegalMove, Point, Position};
use yew::Html;

use super::{
    hosted::THREATS,
    rows::{threats, winning},
    rules::rules,
};
use crate::any::{
    goban::{
        AIMING,
        board::{is_star, numbered_from},
    },
    page::{
        Act, Drawn,
        grid::{Cell, grid, places},
    },
    state::{Action, App, Input, Scene, Status, View},
};

impl Drawn for Position {
    fn board(scene: &Scene<Self>, app: &App<Self>, act: &Act<Self>) -> Html {
        let (position, size) = (&scene.position, scene.position.size());
        let points = places(size, scene.turns, |size, column, row| {
            Point::at(column, size - 1 - row).expect("it is on the board")
        });
        let warns = app.view == View::Play && scene.status == Status::Yours && app.store.is_on(&THREATS);
        let (winning, threats) = (winning(position), if warns { threats(position).0 } else { Vec::new() });

        let cell = |&point: &Point| {
            let mut cell = Cell::of(scene, point);
            let is_forbidden =
                !scene.is_legal(point) && matches!(position.try_move(point), Err(IllegalMove::Forbidden(..)));
            let marks = [
                (is_star([point.column(), point.row()], size), "star", ""),
                (winning.contains(&point), "winning", say::in_winning_row()),
                (threats.contains(&point), "threat", say::threatened()),
                (is_forbidden, "forbidden", say::forbidden()),
            ];
            for (_, class, words) in marks.into_iter().filter(|(is_marked, ..)| *is_marked) {
                cell.mark(class, words);
            }
            cell.number(scene, numbered_from(scene, app), point);
            cell
        };
        let cells = points.iter().map(cell).collect();
        let latest = points.iter().position(|point| Some(point) == scene.moves.last());
        let aims = app.store.is_on(&AIMING);
        let choose = move |(index, is_touch): (usize, bool)| {
            if is_touch && aims { Input::Aim(points[index]) } else { Action::Square(points[index]).into() }
        };
        grid(scene, cells, latest.or(Some(size * size / 2)), app.table.threads, act.reform(choose))
    }

    fn rules() -> Html {
        rules()
    }
}
