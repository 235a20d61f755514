//! Tests of the coach, on whole pages with real workers.

use reversi_core::{board::Colour, seeded};
use reversi_engine::{
    players::{Minimax, MinimaxWeights},
    rules::Position,
};

use crate::any::{
    desk::Desk,
    messages::Errand,
    state::{
        Action, Coaching, Input, LessonAction, Panel, SetUp, Settings, Status, StudyAction, Tab, TableAction,
        Terms, View,
    },
    worker::Searched,
};

type Othello = Desk<Position>;

/// Black lets White wipe it out.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// The end of FFO problem 1, with 14 empties.
const ENDGAME: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--X";

/// Plays out the game on the board by minimax, and returns the person's score.
fn play_out(desk: &mut Othello, depth: u32, seed: u64) -> f32 {
    let (player, mut rng) = (Minimax::new(MinimaxWeights::default(), depth), seeded(seed));
    while desk.app.table.game.status() == Status::Yours {
        desk.take(Action::Square(player.choose(desk.app.table.game.line.position(), &mut rng).unwrap()));
    }
    desk.wait(1);
    0.5 + 0.5 * f32::from(desk.app.table.game.verdict().unwrap().of(desk.app.table.game.side).signum())
}

/// A player's score against Match me after its first ten games, and its rating at the end.
fn matched(depth: u32, games: u64) -> (f32, f32) {
    let mut desk = Othello::open("");
    desk.take(Action::Set(Settings { balanced: true, ..Settings::default() }));
    desk.take(Coaching::MatchMe);
    let play = |seed| {
        let score = play_out(&mut desk, depth, seed);
        desk.take(Action::Table(TableAction::Side(Some(!desk.app.table.game.side))));
        score
    };
    let scores: Vec<_> = (0..10 + games).map(play).collect();
    let ratings = desk.app.store.ratings(&desk.app.table.game.ladder);
    assert_eq!(ratings.len(), scores.len() + 1);
    (scores[10..].iter().sum::<f32>() / games as f32, ratings[scores.len()].rating)
}

#[test]
fn match_me_gives_players_of_three_strengths_an_even_game() {
    let results = [1, 2, 4].map(|depth| matched(depth, 60));
    println!("{results:?}");
    assert!(results.iter().all(|(score, _)| (0.4..=0.6).contains(score)), "{results:?}");
    assert!(results.is_sorted_by_key(|(_, rating)| *rating), "{results:?}");
}

#[test]
fn a_rung_opens_by_its_rating_and_a_handicap_gives_corners_that_do_not_count() {
    let mut desk = Othello::open("#elo=900");
    assert!((825..975).contains(&desk.app.table.game.rung().unwrap().elo));
    assert_eq!(Othello::open(&desk.app.link().unwrap()).app.table.game.rung(), desk.app.table.game.rung());
    assert!(Othello::open("#elo=high").says().contains("elo must be a number"));

    let terms = Terms { handicap: Some(3), ..desk.app.table.game.terms.clone() };
    desk.take(Input::Begin(SetUp {
        side: Some(Colour::Black),
        balanced: true,
        variant: String::new(),
        terms,
    }));
    play_out(&mut desk, 1, 0);
    assert!(desk.says().contains("Not counted"));
    desk.take(Input::Rematch);
    let start = *desk.app.table.game.line.whole().start();
    assert_eq!([Colour::Black, Colour::White].map(|side| start.discs(side).len()), [2, 5]);
}

#[test]
fn a_mistakes_two_lines_can_be_stepped_through_and_the_solver_values_every_move() {
    let mut desk = Othello::open(&format!("#view=review&board={ENDGAME}&moves=a2"));
    desk.take(Coaching::Tab(Tab::Why));
    let why = desk.app.why().unwrap().1.unwrap();
    let margins = why.lines.each_ref().map(|each| each.line.position().outcome().unwrap().of(Colour::Black));
    assert_eq!((margins, why.judged.best.square.to_string()), ([6, 18], "g8".into()));
    assert!(why.sentence().unwrap().contains("in the best line"));
    desk.take(Coaching::Follow(0, why.lines[1].moves(), 2));
    desk.take(Action::Study(StudyAction::Step(1)));
    assert_eq!((desk.app.why().unwrap().0, desk.app.study.line.ply()), (0, 3));

    desk.take(Action::Study(StudyAction::Seek(0)));
    desk.take(Coaching::Sound(Errand::Solve));
    let sounding = desk.app.sounding().unwrap();
    assert_eq!((sounding.is_running, sounding.values.len(), sounding.values[0].discs), (false, 8, 18.0));
}

#[test]
fn the_explorer_counts_turned_games_as_one_and_the_summary_finds_the_files_player() {
    let mut desk = Othello::open("");
    let game = |black, white, moves, result| {
        format!("[Black \"{black}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\n{moves} {result}\n\n")
    };
    desk.read(
        "games.pgn",
        &(game("A", "B", "f5 d6", "1-0") + &game("C", "A", "c4 e3", "0-1") + &game("A", "C", "d3 c3", "1-0")),
    );
    desk.take(Coaching::SumUp(Some(vec![0, 1, 2])));
    let (name, overview, unjudged) = desk.app.overview().unwrap();
    assert_eq!(
        (name, unjudged, overview.colours.map(|each| (each.wins, each.moves))),
        ("A", 0, [(2, 2), (1, 1)])
    );

    desk.take(Action::Open("#view=review&moves=e6".into()));
    let played = desk.app.branches().into_iter().filter(|branch| branch.standing.games > 0);
    let mut rows: Vec<_> = played
        .map(|each| (each.action.to_string(), each.name, each.standing.games, each.standing.wins))
        .collect();
    rows.sort();
    assert_eq!(rows, [("f4".into(), Some("Perpendicular"), 2, 1), ("f6".into(), Some("Diagonal"), 1, 0)]);
    desk.take(Action::Study(StudyAction::Seek(0)));
    assert!(desk.app.branches().iter().map(|branch| branch.standing.games).eq([3]));
}

#[test]
fn a_line_comes_back_at_growing_intervals_and_soon_after_a_mistake() {
    let mut desk = Othello::open("#view=review&moves=f5d6c3");
    desk.take(Coaching::Repertoire);
    for (days, moves) in [(1, ["f5", "c3"]), (3, ["c4", "f6"]), (7, ["e6", "c3"])] {
        desk.take(Coaching::Practise);
        moves.into_iter().for_each(|name| desk.play(name));
        desk.sleep(days - 1);
        assert_eq!(desk.app.cards_due(), 0, "{}", desk.says());
        desk.sleep(1);
        assert_eq!(desk.app.cards_due(), 1);
    }
    desk.take(Coaching::Practise);
    ["f5", "c5"].into_iter().for_each(|name| desk.play(name));
    assert_eq!((desk.says().as_str(), desk.app.store.cards()[0].1.streak), ("The move is c3. Play it.", 0));

    let mut elsewhere = Othello::open("#view=review&moves=c4e3f6");
    elsewhere.import(&desk.app.store.export());
    assert!(
        elsewhere.app.is_in_repertoire()
            && Othello::with(desk.storage, "").app.store.cards() == elsewhere.app.store.cards()
    );
}

#[test]
fn the_persons_missed_moves_join_the_queue() {
    let mut desk = Othello::open(&format!("#level=1&side=white&moves={}", &WIPE_OUT[..14]));
    desk.play("f5");
    desk.take(Input::Resign(true));
    desk.take(Action::Lesson(LessonAction::LatestMistakes));
    let count = desk.app.store.cards().len();
    assert!(count > 0 && desk.app.cards_due() == 0);
    desk.sleep(1);
    desk.take(Coaching::Practise);
    assert_eq!((desk.app.view, desk.says().as_str()), (View::Learn, "Find White’s move."));
    desk.take(Coaching::DropCard);
    assert_eq!(desk.app.store.cards().len(), count - 1);
}

/// Saves a review, opens that, and saves it again after a reload.
fn round_trip<G: Searched>(moves: &str, format: &'static str) {
    let export = |desk: &mut Desk<G>| {
        desk.take(Action::Panel(Some(Panel::Share)));
        desk.take(Coaching::Export(format));
        std::mem::take(&mut desk.saved)
    };
    let (mut desk, mut other) =
        (Desk::<G>::open(&format!("#view=review&moves={moves}")), Desk::<G>::open(""));
    let text = export(&mut desk);
    other.read(&format!("review.{format}"), &text);
    let notes = &other.app.study.notes;
    assert_eq!(
        (notes.len(), &other.app.study.line),
        (desk.app.study.line.length(), &desk.app.study.line),
        "{text}"
    );
    assert_eq!(
        notes.iter().any(|note| !note.comment.is_empty() && !note.variations.is_empty()),
        format != "ggf",
        "{text}"
    );
    assert_eq!(export(&mut Desk::<G>::with(other.storage, "#view=review")), text);
}

#[test]
fn an_exported_review_opens_again_with_the_same_notes() {
    round_trip::<Position>("f5f6e6f4g7", "pgn");
    round_trip::<Position>("f5f4", "sgf");
    round_trip::<Position>("f5", "ggf");
    round_trip::<reversi_chess::Position>("f3,e5,g4", "pgn");
}
