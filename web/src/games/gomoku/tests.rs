//! What Gomoku's page has of its own.

use reversi_core::{
    game::{Fate, Forcing, Rules},
    review::Grade,
};
use reversi_gomoku::{Point, Position};

use crate::any::{
    hosted::Hosted,
    spelling::Spelt,
    state::{Action, Input, Settings},
};

type Desk = crate::any::desk::Desk<Position>;

fn point(name: &str) -> Point {
    Point::named(name).unwrap()
}

#[test]
fn a_link_reads_back_as_itself_and_names_its_fault() {
    let link = "#level=2&side=both&size=19&rule=standard&moves=s19,a1,i9";
    assert_eq!(Desk::open(link).app.link().unwrap(), link);
    assert_eq!(
        Position::read_link("moves=H8i9+j10").unwrap(),
        Position::read_link("moves=h8,i9,j10").unwrap()
    );
    for (fragment, cause) in [
        ("moves=h8,h8", "move 2"),
        ("size=9&moves=j1", "move 1"),
        ("size=99", "size"),
        ("board=XO", "225 points"),
    ] {
        let said = Desk::open(fragment).says();
        assert!(said.contains("That link") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_finger_aims_before_it_plays() {
    let mut desk = Desk::open("side=both");
    for (name, plies) in [("h8", 0), ("h9", 0), ("h9", 1)] {
        desk.take(Input::Aim(point(name)));
        assert_eq!(desk.plies(), plies);
    }
}

#[test]
fn a_forbidden_point_is_refused_with_its_reason() {
    let mut desk = Desk::open("side=both&rule=renju&moves=h8,a1,i8,a3,j9,a5,j10,a7");
    desk.take(Action::Square(point("j8")));
    assert!(desk.says().starts_with("j8 makes") && desk.says().contains("renju forbids"), "{}", desk.says());
}

#[test]
fn threats_are_told_only_when_asked_for() {
    for (moves, warning) in [
        ("a1,h8,a3,i8,a5,j8", "White threatens an unstoppable four at g8 or k8."),
        ("g8,h8,a3,i8,a5,j8,a7,k8", "White threatens five at l8."),
    ] {
        let mut desk = Desk::open(&format!("side=both&moves={moves}"));
        assert!(!desk.says().contains("threatens"));
        desk.take(Input::Flip("threats"));
        assert!(desk.says().ends_with(warning), "{}", desk.says());
    }
}

#[test]
fn every_variant_has_balanced_openings() {
    for (size, _) in Position::VARIANTS[0].values {
        for (rule, _) in Position::VARIANTS[1].values {
            let mut desk = Desk::open(&format!("side=both&size={size}&rule={rule}"));
            desk.take(Action::Set(Settings { balanced: true, ..Settings::default() }));
            assert!(Position::DEALT.contains(&desk.plies()), "{size} {rule}: {}", desk.says());
            assert_eq!(desk.app.table.game.line.position().options(), format!("size={size},rule={rule}"));
        }
    }
}

#[test]
fn the_shipped_puzzles_are_forced_wins_in_three_grades() {
    let puzzles = Position::read_puzzles(include_bytes!("../../../../public/gomoku/puzzles.json")).unwrap();
    let count = |grade: &Grade| puzzles.iter().filter(|(own, _)| own == grade).count();
    assert_eq!(Position::GRADES.iter().map(count).collect::<Vec<_>>(), [50, 50, 50]);
    for (_, position) in puzzles {
        assert_eq!(
            position.solve(super::searched::PUZZLE_NODES, &|| false).fate,
            Fate::Win,
            "{}",
            position.spell()
        );
    }
}
