//! Which words of a line are one game. The rules decide: words belong together if they replay together.

use super::{
    line::Line,
    word::{Kind, Word, entries_of, squares},
};
use crate::notation::moves::{CONVINCING, Entry, Replay};

/// So many moves are a game, whatever else their line holds.
const LONG: usize = 2 * CONVINCING;

/// Moves that follow one another in a line.
pub(crate) struct Run {
    pub entries: Vec<Entry>,
    /// Whether no word follows, so that the next line may go on with it.
    pub ends_line: bool,
}

/// A run that may be a game.
struct Candidate {
    run: Run,
    /// How many of its moves are legal.
    reach: usize,
    is_long: bool,
}

impl Line {
    /// The moves that it opens with, as they go on with the game `earlier` from `start`.
    pub fn opening_run<const N: usize>(&self, start: &Replay<N>, earlier: &[Entry]) -> Option<Run> {
        let first = self.words.first()?;
        let is_numbered_slip = self.number.is_some() && self.has_moves() && self.words.len() <= 2;
        if is_numbered_slip {
            return Some(Run { entries: entries_of(&self.words), ends_line: true });
        }
        (first.starts_run() || !self.has_prose).then(|| self.run_from(0, start, earlier).0)
    }

    /// The games that start in it: the run that replays furthest, and any other that is too long to be a remark.
    pub fn games<const N: usize>(&self) -> Vec<Run> {
        let found = self.candidates::<N>();
        let best = (0..found.len()).rev().max_by_key(|&index| found[index].reach);
        let kept = found.into_iter().enumerate().filter(|(index, each)| each.is_long || Some(*index) == best);
        kept.map(|(_, each)| each.run).collect()
    }

    /// Every run, less those among words that are too far from legal to be meant as moves.
    fn candidates<const N: usize>(&self) -> Vec<Candidate> {
        let (start, mut found, mut next) = (Replay::<N>::default(), Vec::new(), 0);
        while let Some(skipped) = self.words[next..].iter().position(Word::starts_run) {
            let first = self.first_word::<N>(next, next + skipped);
            let (run, end) = self.run_from(first, &start, &[]);
            let reach = start.reach(&run.entries, 0);
            // A link may hold a long id in hexadecimal.
            let is_long = squares(&run.entries) >= LONG && (reach >= 2 || !self.words[first].is_in_link);
            if !self.has_prose || reach >= 2 || is_long || start.reach(&run.entries, 1) >= CONVINCING {
                found.push(Candidate { run, reach, is_long });
            }
            next = end.max(next + skipped + 1);
        }
        found
    }

    /// Where the run at `found` really starts: after a name that looks like a move, or at a slip for the first move.
    fn first_word<const N: usize>(&self, earliest: usize, found: usize) -> usize {
        let (word, next) = (&self.words[found], self.words.get(found + 1));
        let may_be_name = word.entries.len() <= 2
            && next.is_some_and(|next| word.kind == Kind::Slip || self.has_prose && next.entries.len() > 2);
        if may_be_name && self.reach_from::<N>(found + 1) > self.reach_from::<N>(found).max(1) {
            return found + 1;
        }
        let lacks_first_move =
            || self.reach_from::<N>(found) < 2 && !Replay::<N>::default().opens(word.entries.first());
        match self.words[earliest..found].last().filter(|_| !self.has_prose).map(|word| word.kind) {
            Some(Kind::Passes) => found - 1,
            Some(Kind::Stub | Kind::Number(_)) if lacks_first_move() => found - 1,
            _ => found,
        }
    }

    /// The words from `first` up to the next that is no move, as many as a game could have.
    fn moves_from(&self, first: usize) -> &[Word] {
        let words = &self.words[first..];
        let is_move = |word: &&Word| word.starts_run() || word.kind == Kind::Passes;
        &words[..words.iter().take(64).take_while(is_move).count()]
    }

    /// How many of the moves from the word `first` on are legal as a game of their own.
    fn reach_from<const N: usize>(&self, first: usize) -> usize {
        Replay::<N>::default().reach(&entries_of(self.moves_from(first)), 0)
    }

    /// The run that starts at the word `first`, and the word after it.
    fn run_from<const N: usize>(&self, first: usize, start: &Replay<N>, earlier: &[Entry]) -> (Run, usize) {
        let (mut game, mut end) = ([earlier, &self.words[first].entries].concat(), first + 1);
        while end < self.words.len() && self.goes_on(first, end, start, &game) {
            game.extend_from_slice(&self.words[end].entries);
            end += 1;
        }
        (Run { entries: game.split_off(earlier.len()), ends_line: end == self.words.len() }, end)
    }

    /// Whether the word at `index` belongs to `game`, whose run began at the word `first`.
    fn goes_on<const N: usize>(&self, first: usize, index: usize, start: &Replay<N>, game: &[Entry]) -> bool {
        let word = &self.words[index];
        match word.kind {
            Kind::Passes => true,
            // A move after the end is a fault to report, unless it starts the next game.
            _ if start.is_finished_by(game) => {
                word.kind == Kind::Moves && !self.has_prose && self.reach_from::<N>(index) < 2
            }
            Kind::Moves if word.entries.len() >= LONG => self.reach_from::<N>(index) < LONG,
            Kind::Moves | Kind::Slip => word.is_in_link == self.words[first].is_in_link,
            // After moves that are run together, a number that stands apart is a score.
            Kind::Number(_) if self.words[index - 1].entries.len() > 1 => self.resumes(index, start, game),
            Kind::Stub | Kind::Number(_) if !self.has_prose || index + 1 == self.words.len() => true,
            _ => self.resumes(index, start, game),
        }
    }

    /// Whether the game goes on after the word at `gap`, which then stands where a move should.
    fn resumes<const N: usize>(&self, gap: usize, start: &Replay<N>, game: &[Entry]) -> bool {
        let Some(skipped) = self.words[gap..].iter().take(LONG).position(Word::starts_run) else {
            return false;
        };
        let words = self.moves_from(gap + skipped);
        let (later, is_last) = (entries_of(words), gap + skipped + words.len() == self.words.len());
        let is_another_game = self.reach_from::<N>(gap + skipped) >= later.len().max(2);
        if is_another_game || start.reach(game, 0) < game.len() {
            return false;
        }
        let follows = |between: &[Entry]| {
            let whole = [game, between, &later].concat();
            start.reach(&whole, between.len()) >= whole.len().min(game.len() + CONVINCING)
        };
        let follows = follows(&[]) || follows(&[Entry::unreadable("")]);
        if skipped == 1 { follows || is_last } else { follows && later.len() > 1 }
    }
}
