//! What the page of chess has of its own.

use reversi_chess::{Move, Position};
use reversi_core::{
    board::Colour,
    game::{Fate, Forcing, Rules},
};

use crate::any::{
    hosted::Hosted,
    spelling::Spelt,
    state::{Action, Edit, StudyAction, TableAction},
};

type Desk = crate::any::desk::Desk<Position>;

#[test]
fn a_link_reads_back_as_itself_and_names_its_fault() {
    let link = "#level=2&side=both&fen=4k3/8/8/8/8/8/8/4K2R_b_K_-_0_9&moves=e8d8,e1g1";
    assert_eq!(Desk::open(link).app.link().unwrap(), link);
    assert_eq!(
        Desk::open("side=both&level=2&fen=4k3/8/8/8/8/8/8/4K2R%20b+K+-+0+9&moves=Kd8,O-O")
            .app
            .link()
            .unwrap(),
        link
    );
    for (fragment, cause) in [("moves=e4,e4", "move 2: Black cannot play"), ("fen=8/8_w_-_-", "2 ranks")] {
        let said = Desk::open(fragment).says();
        assert!(said.contains("That link") && said.contains(cause), "{said}");
    }
}

#[test]
fn a_newcomer_has_white_and_a_choice_of_black_is_kept() {
    let mut desk = Desk::open("");
    desk.play("g1f3");
    assert!(desk.says().starts_with("Black played") && desk.app.narration().starts_with("Black "));
    desk.take(Action::Table(TableAction::Side(Some(Colour::Black))));
    let mut later = Desk::with(desk.storage, "");
    later.take(Action::Table(TableAction::NewGame));
    assert_eq!((later.app.table.game.side, later.plies()), (Colour::Black, 1));
}

#[test]
fn a_worker_gets_the_positions_that_could_be_repeated() {
    let mut desk = Desk::open("side=both&moves=f4,Nf6,Nf3,Ng8,Ng1,Nf6,Nf3,Ng8");
    let position = desk.app.scene().unwrap().position;
    assert_eq!(Position::read_spelling(&position.spell()).unwrap(), position);
    desk.play("f3g1");
    assert!(desk.says().starts_with("A draw by threefold repetition."), "{}", desk.says());
}

#[test]
fn a_review_speaks_san_and_has_the_line_of_a_mate() {
    let mut desk = Desk::open("view=review&fen=5r1k/6pp/7N/8/8/1Q6/8/7K_w_-_-_0_30&moves=Qb8");
    assert!(
        desk.says().starts_with("30. White’s Qb8 misses a forced win: Qg8+ Rxg8 Nf7#."),
        "{}",
        desk.says()
    );
    desk.take(Action::Study(StudyAction::Seek(0)));
    assert_eq!(desk.app.findings.best_line(desk.app.study.line.position(), 3).len(), 3);
    assert!(desk.app.study.text("pgn").unwrap().contains("30. Qb8 *"));
    assert_eq!(desk.app.study.text("fen").unwrap(), "5r1k/6pp/7N/8/8/1Q6/8/7K w - - 0 30");
}

#[test]
fn the_editor_moves_a_king_and_refuses_what_is_no_position() {
    let mut desk = Desk::open("view=review&fen=4k3/8/8/8/8/8/8/4K3_b_-_-");
    desk.take(Action::Study(StudyAction::BeginEdit));
    for (square, kind) in [(0, 'k'), (12, 'r'), (63, 'p'), (60, 'q'), (8, 'n'), (8, 'n')] {
        desk.take(Action::Square(Move::placing(square, kind).unwrap()));
    }
    desk.take(Action::Study(StudyAction::Edit(Edit::Mover(Colour::White))));
    assert_eq!(desk.app.study.editor.as_ref().unwrap().mover, Colour::Black);
    desk.take(Action::Study(StudyAction::EndEdit(true)));
    assert_eq!(desk.app.study.line.position().board(), "4k3/8/8/8/8/8/4R3/K7 b - - 0 1");
}

#[test]
fn the_pages_solver_proves_every_shipped_puzzle() {
    let puzzles = Position::read_puzzles(include_bytes!("../../../../public/chess/puzzles.json")).unwrap();
    assert!(Position::GRADES.iter().all(|grade| puzzles.iter().any(|(own, _)| own == grade)));
    for (_, position) in puzzles {
        assert_eq!(position.solve(super::searched::PUZZLE_NODES, &|| false).fate, Fate::Win, "{position:?}");
    }
}
