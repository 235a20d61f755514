//! The review and the lessons, with a real worker as the coach.

use reversi_engine::{notation::Format, review::Grade, rules::Colour, search::NoClock};

use super::*;
use crate::{
    messages::Worth,
    state::{Judgement, LessonAction, Shelf, StudyAction},
    worker::Worker,
};

/// Lets a worker do all that the commands lead to.
fn coach(tab: &mut Tab, worker: &mut Worker, mut commands: Vec<Command>) {
    while !commands.is_empty() {
        let report = match commands.remove(0) {
            Command::FetchModel(model @ Model::Rated(_)) => {
                let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../public/models/level6.onnx");
                Some(Report::ModelFetched(model, Ok(std::fs::read(path).unwrap())))
            }
            Command::Post(request) => {
                worker.receive(request).or_else(|| worker.work(&NoClock)).map(Report::Reply)
            }
            _ => None,
        };
        commands
            .extend(report.map(|report| tab.apply(Action::Hear(Role::Coach, report))).unwrap_or_default());
    }
}

#[test]
fn a_side_line_is_what_is_copied_and_the_game_is_still_there() {
    let (mut tab, _) = Tab::open("view=review&moves=f5d6c3d3c4");
    tab.apply(Action::Study(StudyAction::Step(-2)));
    tab.play("f4");
    assert_eq!(tab.app.study.write(Format::Transcript), "f5d6c3f4\n");
    let (mut tab, _) = Tab::with(&tab.storage, &tab.app.link().unwrap());
    tab.apply(Action::Study(StudyAction::BackToGame));
    assert_eq!(tab.app.link().unwrap(), "#view=review&ply=3&moves=f5d6c3d3c4");
}

#[test]
fn a_mistake_is_tried_until_a_good_move_is_found() {
    let board = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOOO";
    let (mut tab, commands) = Tab::open(&format!("view=review&board={board}&moves=h6"));
    coach(&mut tab, &mut Worker::new(1), commands);
    tab.apply(Action::Lesson(LessonAction::ReviewedMistakes(Colour::White)));
    assert_eq!(tab.says(), "Move 1: h6 lost 12 discs. Find a better move.");
    tab.play("h6");
    assert_eq!(tab.says(), "h6 loses 12 discs. Try another.");
    tab.play("g5");
    assert_eq!(tab.says(), "Yes, g5 is best.");
}

#[test]
fn a_puzzle_is_solved_only_by_winning_it_against_the_solver() {
    let ((mut tab, _), mut worker) = (Tab::open("view=learn"), Worker::new(1));
    tab.apply(Action::Fetched(Asset::Puzzles, Ok(shipped::puzzles().write().into())));
    let puzzle = tab.app.shelf(Shelf::Shipped(Grade::Easy))[0];
    for plays_well in [false, true] {
        let mut commands = tab.apply(Action::Lesson(LessonAction::Puzzles(Shelf::Shipped(Grade::Easy))));
        loop {
            coach(&mut tab, &mut worker, commands);
            let values = tab.app.findings.values(tab.app.lesson.as_ref().unwrap().history().position());
            let Some(chosen) = (if plays_well { values.first() } else { values.last() }) else { break };
            commands = tab.apply(Action::Square(chosen.square));
        }
        assert_eq!(
            (tab.app.store.is_solved(&puzzle), tab.says().starts_with("Solved!")),
            (plays_well, plays_well)
        );
    }
}

#[test]
fn a_loss_has_the_mark_of_the_number_that_is_shown() {
    let worth = |discs| Worth { square: "a1".parse().unwrap(), discs, exact: false };
    let shown = [1.4, 1.6, 7.4, 7.6].map(|loss| Judgement { played: worth(0.0), best: worth(loss) });
    let expected = ["about 1 disc", "about 2 discs?", "about 7 discs?", "about 8 discs??"];
    assert_eq!(shown.map(|judged| judged.cost() + judged.sign()), expected);
}
