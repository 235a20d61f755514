//! The learning view's actions, and the puzzles that it offers.

use reversi_core::board::Colour;

use super::{App, Sound, View, files::Download, playing::sound_after};
use crate::any::{
    hosted::Hosted,
    messages::Task,
    spelling::{Board, Moves, Sheet},
    state::{
        Against, Lesson, LessonAction, SavedGame, Shelf, Status,
        client::Job,
        lesson::{Attempt, Mistakes},
        store::{Bookmarks, SavedMistakes},
        table::pause,
    },
};

/// Puzzles are looked for in so many of the latest finished games.
const LATEST_GAMES: usize = 100;

impl<G: Hosted> App<G> {
    fn finished_games(&self) -> impl Iterator<Item = (&str, &SavedGame<G>)> {
        self.store.games().into_iter().filter(|(id, _)| self.store.is_finished(id)).take(LATEST_GAMES)
    }

    /// The game on the board if it is over, or else the latest that was finished.
    pub fn latest_game(&self) -> Option<SavedGame<G>> {
        let on_board = (self.table.game.status() == Status::Over && !self.table.game.is_watched())
            .then(|| SavedGame::new(&self.table.game, self.now));
        on_board.or_else(|| self.finished_games().next().map(|(_, game)| game.clone()))
    }

    /// The puzzles of a set, as far as they are known.
    pub fn shelf(&self, shelf: Shelf) -> Vec<G> {
        match (shelf, &self.puzzles) {
            (Shelf::Own, _) => self
                .finished_games()
                .filter_map(|(id, _)| self.own_puzzles.get(id))
                .flatten()
                .cloned()
                .collect(),
            (Shelf::Shipped(grade), Download::Ready(file)) => {
                file.iter().filter(|(own, _)| *own == grade).map(|(_, position)| position.clone()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn in_lesson(&mut self, action: LessonAction) {
        self.view = View::Learn;
        match (action, &mut self.lesson) {
            (LessonAction::Puzzles(shelf), _) => self.take_up_puzzle(shelf, self.place_on(shelf)),
            (LessonAction::LatestMistakes, _) => self.latest_mistakes(None),
            (LessonAction::ReviewedMistakes(side), _) => {
                let (Sheet { moves, given, .. }, side_line) = (self.study.sheet(), self.study.is_side_line());
                self.take_up_mistakes(SavedMistakes { moves, given, side, side_line, index: 0 });
            }
            (LessonAction::Again, Some(lesson)) => lesson.again(),
            (LessonAction::Reveal, Some(lesson)) => lesson.reveal(),
            (LessonAction::Next, Some(Lesson::Mistakes(mistakes))) if mistakes.has_next() => {
                mistakes.turn_to(1)
            }
            (LessonAction::Next, Some(Lesson::Mistakes(_))) => {
                self.store.set_bookmarks(Bookmarks { mistakes: None, ..self.store.bookmarks().clone() });
                self.lesson = None;
            }
            (LessonAction::Next, &mut Some(Lesson::Puzzle(Attempt { shelf, index, .. }))) => {
                self.take_up_puzzle(shelf, index + 1);
            }
            _ => self.lesson = None,
        }
        self.keep_lesson();
    }

    /// Without a side they are the person's, and two people get the list, to choose one.
    pub(super) fn latest_mistakes(&mut self, side: Option<Colour>) {
        (self.view, self.drill) = (View::Learn, None);
        match self.latest_game().filter(|game| side.is_some() || game.against != Against::Friend) {
            Some(SavedGame { moves, given, side: own, .. }) => {
                let side = side.unwrap_or(own);
                self.take_up_mistakes(SavedMistakes { moves, given, side, side_line: false, index: 0 });
            }
            None => self.set_lesson(None),
        }
    }

    fn take_up_mistakes(&mut self, source: SavedMistakes<G>) {
        let begun = self.store.bookmarks().mistakes.clone();
        let begun = begun.filter(|begun| SavedMistakes { index: 0, ..begun.clone() } == source);
        self.set_lesson(Some(Lesson::Mistakes(Mistakes::new(begun.unwrap_or(source)))));
    }

    /// The first unsolved puzzle from the index `from` on, round to the start; or if all are solved, that one.
    fn take_up_puzzle(&mut self, shelf: Shelf, from: usize) {
        let puzzles = self.shelf(shelf);
        let mut order = (0..puzzles.len()).map(|step| (from % puzzles.len() + step) % puzzles.len());
        let index =
            order.clone().find(|&index| !self.store.is_solved(&puzzles[index])).or_else(|| order.next());
        self.lesson = index.map(|index| Lesson::Puzzle(Attempt::new(shelf, index, puzzles[index].clone())));
    }

    pub(super) fn try_move(&mut self, square: G::Move) {
        let Some(lesson) = &mut self.lesson else { return };
        let before = lesson.history().plies().len();
        lesson.choose(square, &self.findings);
        if !lesson.is_trying() {
            self.after_try(before);
        }
    }

    pub(super) fn catch_up_lesson(&mut self) {
        if !G::HAS_SOLVER
            && let Some(Lesson::Puzzle(attempt)) = &mut self.lesson
        {
            attempt.take_key(&self.answers);
        }
        if let Some(lesson) = &mut self.lesson {
            let before = lesson.history().plies().len();
            if lesson.catch_up(&self.findings) {
                self.after_try(before);
            }
        }
    }

    /// `before` is how many moves the lesson's line had.
    fn after_try(&mut self, before: usize) {
        let Some(lesson) = &self.lesson else { return };
        let (history, is_done) = (lesson.history(), lesson.is_done());
        let sound =
            if history.plies().len() == before { Sound::Notice } else { sound_after(history, is_done) };
        if let (Lesson::Puzzle(attempt @ Attempt { is_helped: false, .. }), true) = (lesson, is_done) {
            self.store.set_solved(attempt.history.start().spell());
        }
        self.tap = None;
        self.keep_lesson();
        self.sound(sound);
    }

    /// Plays the solver's move, if `position`, whose values have just come, waits for it.
    pub(super) fn reply_in_puzzle(&mut self, position: &G) {
        if let Some(Lesson::Puzzle(attempt)) = &self.lesson
            && attempt.is_solvers_turn()
            && attempt.history.position() == position
            && let Some(best) = self.findings.solution(position)
        {
            self.try_move(best.square);
        }
    }

    /// Keeps one puzzle of a game: the first that a person missed, or else the first that one met.
    pub(super) fn shelve(&mut self, moves: &Moves<G>, found: &[(Board<G>, G::Move)]) {
        let is_missed = |(board, solution): &&(Board<G>, G::Move)| {
            moves.0.plies().iter().any(|ply| ply.before == board.0 && ply.square != *solution)
        };
        let pick = |(id, game): (&str, &SavedGame<G>)| {
            let mut own = found
                .iter()
                .filter(|(board, _)| board.0.mover() == game.side || game.against == Against::Friend);
            let puzzle = own.clone().find(is_missed).or_else(|| own.next());
            (id.to_owned(), puzzle.map(|(board, _)| board.0.clone()))
        };
        let picked: Vec<_> =
            self.finished_games().filter(|(_, game)| game.moves == *moves).map(pick).collect();
        self.own_puzzles.extend(picked);
    }

    pub(super) fn lesson_job(&self) -> Job<G> {
        let task = self.lesson.as_ref().and_then(|lesson| lesson.task(&self.findings));
        match &self.lesson {
            Some(Lesson::Mistakes(_)) => self.with_coach_model(task),
            Some(Lesson::Puzzle(attempt)) if attempt.is_solvers_turn() => {
                Job { task, pause: pause(&attempt.history, self.store.settings()), ..Job::default() }
            }
            Some(Lesson::Puzzle(_)) => Job { task, ..Job::default() },
            None if !G::HAS_SOLVER => Job::default(),
            None => {
                let unsearched = self.finished_games().find(|(id, _)| !self.own_puzzles.contains_key(*id));
                Job {
                    task: unsearched.map(|(_, game)| Task::FindPuzzles(game.moves.clone())),
                    ..Job::default()
                }
            }
        }
    }
}
