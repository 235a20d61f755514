//! Gomoku's board, with row 1 at the bottom, as renju's diagrams have it.

use reversi_core::game::Rules;
use reversi_gomoku::{IllegalMove, Point, Position};
use yew::Html;

use super::{
    hosted::{AIMING, NUMBERS, THREATS},
    rows::{threats, winning},
    rules::rules,
};
use crate::any::{
    page::{
        Act, Drawn,
        grid::{Cell, grid, places},
    },
    state::{Action, App, Input, Scene, Status, View},
};

/// Whether a board has a dot on a point, to guide the eye.
fn is_star(point: Point, size: usize) -> bool {
    let from_edge = |line: usize| line.min(size - 1 - line);
    let ([column, row], corner, centre) =
        ([point.column(), point.row()].map(from_edge), if size < 13 { 2 } else { 3 }, size / 2);
    [column, row].iter().all(|line| [corner, centre].contains(line)) && (column == row || size > 15)
}

impl Drawn for Position {
    fn board(scene: &Scene<Self>, app: &App<Self>, act: &Act<Self>) -> Html {
        let (position, size) = (&scene.position, scene.position.size());
        let points = places(size, scene.turns, |size, column, row| {
            Point::at(column, size - 1 - row).expect("it is on the board")
        });
        let warns = app.view == View::Play && scene.status == Status::Yours && app.store.is_on(&THREATS);
        let (winning, threats) = (winning(position), if warns { threats(position).0 } else { Vec::new() });
        let numbered_from = if app.store.is_on(&NUMBERS) { Some(0) } else { scene.side_line_from };
        let numbered = numbered_from.and_then(|from| scene.moves.get(from..)).unwrap_or_default();

        let cell = |&point: &Point| {
            let mut cell = Cell::of(scene, point);
            let is_forbidden =
                !scene.is_legal(point) && matches!(position.try_move(point), Err(IllegalMove::Forbidden(..)));
            let marks = [
                (is_star(point, size), "star", ""),
                (winning.contains(&point), "winning", ", in the winning row"),
                (threats.contains(&point), "threat", ", threatened"),
                (is_forbidden, "forbidden", ", forbidden"),
            ];
            for (_, class, words) in marks.into_iter().filter(|(is_marked, ..)| *is_marked) {
                cell.classes.push(class);
                cell.words += words;
            }
            if let Some(index) = numbered.iter().position(|&each| each == point) {
                cell.words += &format!(", number {}", index + 1);
                cell.label = Some(("number", (index + 1).to_string(), 0));
            }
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
