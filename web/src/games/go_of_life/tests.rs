//! What the page of Go of Life has of its own.

use reversi_core::{board::Colour, game::Rules, review::Grade, search::State};
use reversi_go::{Move, Point, Position};

use super::{primer::STEPS, spelling::FAIR_KOMI};
use crate::any::{
    hosted::Hosted,
    spelling::Spelt,
    state::{Action, Input, LessonAction, Settings, Shelf, Status, TableAction},
};

type Desk = crate::any::desk::Desk<Position>;

/// Black has the left of the board, with a lost white stone on a5, and is to move.
const WITH_A_DEAD_STONE: &str = "side=both&moves=e1,f1,e2,f2,e3,f3,e4,f4,e5,f5,e6,f6,e7,f7,e8,f8,e9,f9,b2,h2,b8,h8,c5,h5,b4,h7,b6,h3,c3,a5";

fn named(name: &str) -> Move {
    Move::named(name).unwrap()
}

#[test]
fn a_link_always_carries_its_komi_and_reads_back_as_itself() {
    let link = "#level=2&side=both&size=9&komi=-3&pie=on&life=on&moves=d5,swap,e5,pass,f5,pass,g5*";
    assert_eq!(Desk::open(link).app.link().unwrap(), link);
    for (fragment, komi) in
        [("", FAIR_KOMI), ("moves=e5", FAIR_KOMI), ("life=off", "7.5"), ("size=13", "6.5")]
    {
        assert!(Desk::open(fragment).app.link().unwrap().contains(&format!("&komi={komi}&")), "{fragment}");
    }
    for (fragment, cause) in
        [("moves=e5,e5", "move 2"), ("life=off&moves=e5*", "no Life"), ("komi=0.3", "komi")]
    {
        let said = Desk::open(fragment).says();
        assert!(said.contains("That link") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_pasted_link_keeps_its_last_life_step() {
    let mut desk = Desk::open("");
    desk.read("", "See https://example.org/go-of-life/#komi=4.5&moves=d5,pass,e5,pass,f5*.");
    assert_eq!(desk.app.study.line.whole().transcript(), "d5 pass e5 pass f5*");
}

#[test]
fn a_position_reaches_a_worker_with_its_bans() {
    let ko = Position::read_link("life=off&moves=a2,b2,b1,c1,pass,pass,e5,a1").unwrap();
    let sent = Position::read_spelling(&ko.position().spell()).unwrap();
    assert!(sent == *ko.position() && sent.try_move(named("b1")).is_err());
}

#[test]
fn the_komi_follows_the_rules_that_are_chosen() {
    let komi =
        |options: &str, key| Position::start_of(&Position::adjusted(options.into(), key)).komi().to_string();
    assert_eq!(komi("size=9,komi=0.5,pie=off,life=off", "life"), "7.5");
    assert_eq!(komi("size=9,komi=7.5,pie=off,life=on", "life"), FAIR_KOMI);
    assert_eq!(komi("size=9,komi=7.5,pie=on,life=on", "pie"), "0");
    assert_eq!(komi("size=9,komi=0.5,pie=on,life=on", "komi"), "0.5");
}

#[test]
fn an_aimed_life_step_is_told_before_it_is_made() {
    let mut desk = Desk::open("side=both&moves=c1,a1,a3,pass,b1,pass");
    desk.take(Input::Aim(named("b2*")));
    assert_eq!(
        desk.says(),
        "This bears 2 stones, kills 1 stone, captures 1 stone. Choose b2 again to play it."
    );
    desk.take(Input::Aim(named("b2*")));
    assert_eq!(
        desk.app.narration(),
        "Black played b2 with a Life step, which bears a2 c2, kills a3, captures a1."
    );
}

#[test]
fn a_pass_that_leaves_a_dead_stone_must_be_confirmed() {
    let mut desk = Desk::open(WITH_A_DEAD_STONE);
    desk.play("pass");
    assert!(desk.says().starts_with("The crossed stone looks dead") && desk.plies() == 30, "{}", desk.says());
    desk.play("pass");
    assert!(
        desk.says().contains("Black passed.") && desk.says().contains("White ahead by"),
        "{}",
        desk.says()
    );

    let mut desk = Desk::open(&format!("komi=4.5&{WITH_A_DEAD_STONE},b5,pass,a4,pass,a6"));
    desk.play("pass");
    desk.play("pass");
    assert_eq!(desk.app.message().text, "Black wins by 4.5: 45 to 36 + 4.5 komi.");
}

#[test]
fn a_network_passes_once_nothing_is_left_to_gain() {
    let settled = WITH_A_DEAD_STONE.replace("side=both", "level=6&think=club&side=black&life=off&komi=12.5");
    assert_eq!(Desk::open(&format!("{settled},b5,pass,a4,pass,a6,pass,pass")).plies(), 37);
    let mut desk = Desk::open(&format!("{settled},b5,pass,a4,pass,a6,pass"));
    desk.play("d4");
    while desk.app.table.game.status() == Status::Yours && desk.plies() < 42 {
        desk.play("pass");
    }
    assert_eq!(desk.app.table.game.status(), Status::Over, "{}", desk.says());
}

#[test]
fn the_map_is_the_networks_and_only_comes_when_it_is_on() {
    let mut desk = Desk::open(WITH_A_DEAD_STONE);
    let position = desk.app.table.game.line.position().clone();
    assert_eq!(desk.app.findings.map(&position), None);
    desk.take(Input::Flip("territory"));
    let map = desk.app.findings.map(&position).unwrap();
    assert!(map[4 * 9] > 25 && map[0] > 25 && map[80] < -25, "{map:?}");
}

#[test]
fn another_board_is_left_to_the_baselines_and_says_so() {
    let mut desk = Desk::open("level=6&size=13");
    assert!(desk.says().contains("only the 9×9 board, so Greedy plays here"), "{}", desk.says());
    desk.play("g7");
    desk.take(Action::Table(TableAction::Hint));
    assert!(desk.plies() == 2 && desk.says().contains("no hints here"), "{}", desk.says());
    desk.take(Action::ReviewGame);
    assert!(desk.says().contains("no move is judged here"), "{}", desk.says());
}

#[test]
fn both_games_have_balanced_openings() {
    for life in ["on", "off"] {
        let mut desk = Desk::open(&format!("side=both&life={life}"));
        desk.take(Action::Set(Settings { balanced: true, ..Settings::default() }));
        assert!(Position::DEALT.contains(&desk.plies()), "{life}: {}", desk.says());
    }
}

#[test]
fn a_puzzle_is_solved_by_its_one_move() {
    let file = include_bytes!("../../../../public/go-of-life/puzzles.json");
    let (puzzles, answers) = (Position::read_puzzles(file).unwrap(), Position::read_answers(file));
    assert!(puzzles.len() == answers.len() && answers.iter().all(|&(.., lead)| lead >= 5.0));
    let mut desk = Desk::open("view=learn");
    desk.take(Action::Lesson(LessonAction::Puzzles(Shelf::Shipped(Grade::Easy))));
    desk.play("pass");
    assert!(desk.says().ends_with("or more. Try again."), "{}", desk.says());
    desk.take(Action::Lesson(LessonAction::Again));
    let mut desk = Desk::with(desk.storage, "view=learn");
    desk.take(Action::Square(answers[0].1));
    assert!(desk.says().starts_with("Solved!") && desk.app.store.is_solved(&answers[0].0), "{}", desk.says());
}

#[test]
fn each_step_of_the_lesson_does_what_it_says() {
    let stones = |position: &Position| {
        [Colour::Black, Colour::White]
            .map(|colour| Point::all(5).filter(|&point| position.stone(point) == Some(colour)).count())
    };
    for (step, expected) in STEPS.iter().zip([[4, 0], [3, 0], [7, 0], [5, 0], [8, 5], [5, 5]]) {
        for answer in step.answers {
            assert_eq!(
                stones(&step.game().position().try_move(named(answer)).unwrap()),
                expected,
                "{}",
                (step.title)()
            );
        }
    }
    let (growing, counted) = (STEPS[2].game(), STEPS[5].game().position().after(Move::PASS));
    let sevens =
        growing.position().moves().filter(|&action| stones(&growing.position().after(action))[0] >= 7);
    assert_eq!(sevens.map(|action| action.to_string()).collect::<Vec<_>>(), STEPS[2].answers);
    assert_eq!(counted.ending(counted.outcome().unwrap()), " by 4.5: 15 to 10 + 0.5 komi");
}
