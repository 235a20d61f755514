//! Keeping the person's place in the lessons.

use super::App;
use crate::any::{
    hosted::Hosted,
    spelling::Moves,
    state::{
        Lesson, Shelf,
        lesson::{Attempt, Mistakes},
        store::{Bookmarks, SavedAttempt},
    },
};

impl<G: Hosted> App<G> {
    /// The index of the puzzle that was last taken up from `shelf`.
    pub(super) fn place_on(&self, shelf: Shelf) -> usize {
        self.store.bookmarks().puzzles.get(shelf.index()).copied().unwrap_or(0)
    }

    pub(super) fn set_lesson(&mut self, lesson: Option<Lesson<G>>) {
        self.lesson = lesson;
        self.keep_lesson();
    }

    pub(super) fn keep_lesson(&mut self) {
        let mut marks = Bookmarks { attempt: None, in_mistakes: false, ..self.store.bookmarks().clone() };
        match &self.lesson {
            Some(Lesson::Mistakes(mistakes)) => {
                (marks.mistakes, marks.in_mistakes) = (Some(mistakes.source.clone()), true);
            }
            Some(lesson @ Lesson::Puzzle(attempt)) => {
                let (shelf, moves) = (attempt.shelf.index(), Moves(attempt.history.clone()));
                marks.puzzles.resize(marks.puzzles.len().max(shelf + 1), 0);
                marks.puzzles[shelf] = attempt.index;
                marks.attempt =
                    (!lesson.is_done()).then_some(SavedAttempt { shelf, moves, helped: attempt.is_helped });
            }
            None => {}
        }
        self.store.set_bookmarks(marks);
    }

    pub(super) fn restore_lesson(&mut self) {
        let Bookmarks { attempt, mistakes, in_mistakes, .. } = self.store.bookmarks().clone();
        let puzzle = attempt.and_then(|SavedAttempt { shelf, moves, helped }| {
            let shelf = Shelf::all().nth(shelf)?;
            let mut attempt = Attempt::new(shelf, self.place_on(shelf), moves.0.start().clone());
            (attempt.history, attempt.is_helped) = (moves.0, helped);
            Some(Lesson::Puzzle(attempt))
        });
        self.lesson = puzzle.or(mistakes.filter(|_| in_mistakes).map(Mistakes::new).map(Lesson::Mistakes));
    }

    /// The lesson's title, which says if its puzzle is solved, here or in another tab.
    pub(crate) fn lesson_title(&self, lesson: &Lesson<G>) -> String {
        let is_solved =
            matches!(lesson, Lesson::Puzzle(attempt) if self.store.is_solved(attempt.history.start()));
        lesson.title() + if is_solved { say::solved_mark() } else { "" }
    }
}
