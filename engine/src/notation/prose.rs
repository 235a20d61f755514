//! Finds the moves in a line that may also hold words, and tells a mistyped move from a word.

use super::{
    replay::{CONVINCING, Replay},
    transcript::{Entry, entries, without_drops},
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Squares, and maybe passes.
    Moves,
    Passes,
    /// It is shaped like moves, but some are none: `i6`, `f5d6x3`.
    Slip,
    /// One or two digits: a move's number without its dot, or a move without its column.
    Number(u8),
    /// One or two letters.
    Stub,
    Prose,
}

struct Word {
    text: String,
    kind: Kind,
    entries: Vec<Entry>,
    is_in_link: bool,
}

fn squares(entries: &[Entry]) -> usize {
    entries.iter().filter(|entry| matches!(entry, Entry::Square(_))).count()
}

impl Word {
    /// `None` for what says nothing of the moves: their numbers, scores, dates and punctuation.
    fn new(text: &str, is_in_link: bool) -> Option<Self> {
        let (entries, core) = (entries(text), text.trim_matches(['.', '-']));
        let is_clean = !entries.iter().any(|entry| matches!(entry, Entry::Unreadable(_)));
        let (length, has_letter) = (core.chars().count(), core.contains(char::is_alphabetic));
        let is_pair = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
        let pairs = core.as_bytes().windows(2).filter(is_pair).count();
        let symbols = core.chars().filter(|symbol| symbol.is_alphanumeric()).count();
        let kind = match core.parse() {
            _ if entries.is_empty() => return None,
            _ if is_clean && squares(&entries) > 0 => Kind::Moves,
            _ if is_clean && (has_letter || entries.len() == 1) => Kind::Passes,
            Ok(number) if length <= 2 => Kind::Number(number),
            _ if !has_letter => return None,
            _ if pairs >= 2 && 3 * pairs >= symbols => Kind::Slip,
            _ if squares(&entries) >= 2 * CONVINCING || squares(&entries[..entries.len().min(2)]) == 2 => {
                Kind::Slip
            }
            _ if squares(&entries[..1]) == 1 && symbols <= 4 => Kind::Slip,
            _ if length <= 3 && symbols == length && core.contains(char::is_numeric) => Kind::Slip,
            _ if length <= 2 || entries.len() == 1 && text.starts_with(char::is_numeric) && symbols <= 4 => {
                Kind::Stub
            }
            _ => Kind::Prose,
        };
        let is_whole = matches!(kind, Kind::Moves | Kind::Passes | Kind::Slip);
        let entries = if is_whole { entries } else { vec![Entry::unreadable(core)] };
        Some(Self { text: text.into(), kind, entries, is_in_link })
    }

    fn starts_run(&self) -> bool {
        matches!(self.kind, Kind::Moves | Kind::Slip)
    }
}

fn entries_of(words: &[Word]) -> Vec<Entry> {
    words.iter().flat_map(|word| word.entries.iter().cloned()).collect()
}

/// Whether a symbol parts words. Scripts without spaces stand right beside the moves, and so do arrows and emoji.
fn is_gap(symbol: char) -> bool {
    ",;:\"'`()[]{}<>=/|?!&#*_".contains(symbol)
        || ('\u{2000}'..'\u{fffd}').contains(&symbol)
        || symbol > '\u{ffff}'
}

/// Moves that follow one another in a line.
pub(super) struct Run {
    pub entries: Vec<Entry>,
    /// Whether no word follows, so that the next line may go on with it.
    pub ends_line: bool,
}

/// A line of text, without its `{comments}`.
pub(super) struct Line {
    words: Vec<Word>,
    has_prose: bool,
    /// The number that it opens with, if its moves stand apart as numbered ones do.
    pub number: Option<usize>,
}

impl Line {
    pub fn new(text: &str) -> Self {
        let mut parts = text.split('{');
        let first = parts.next().unwrap_or_default();
        let rest = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
        let text = without_drops(&[first].into_iter().chain(rest).collect::<Vec<_>>().join(" "));

        let mut words = Vec::new();
        for group in text.split(' ') {
            let is_in_link = group.contains("://") || group.starts_with("www.");
            let parts = group.split_inclusive(is_gap);
            words.extend(parts.filter_map(|part| {
                let word = part.trim_end_matches(is_gap);
                let is_move_number = word.parse::<u8>().is_ok() && part.ends_with([')', ':']);
                Word::new(word, is_in_link).filter(|_| !is_move_number)
            }));
        }
        drop_move_numbers(&mut words);
        // In "f5d6 -- nice game", or before a postscript, nobody passes.
        for index in 1..words.len() {
            if words[index - 1].kind == Kind::Passes && matches!(words[index].kind, Kind::Prose | Kind::Stub)
            {
                words[index - 1].kind = Kind::Prose;
            }
        }
        let has_prose = words.iter().any(|word| word.kind == Kind::Prose)
            || text.contains(|symbol: char| is_gap(symbol) && symbol.is_alphabetic());
        let digits = text.trim_start().split(|symbol: char| !symbol.is_ascii_digit()).next();
        let number = digits.and_then(|digits| digits.parse().ok());
        let number = number.filter(|_| words.iter().all(|word| word.entries.len() == 1));
        Self { words, has_prose, number }
    }

    /// Whether it holds a square or a slip for one.
    pub fn has_moves(&self) -> bool {
        self.words.iter().any(Word::starts_run)
    }

    /// Whether it holds nothing but passes.
    pub fn is_passes(&self) -> bool {
        self.words.iter().all(|word| word.kind == Kind::Passes)
    }

    /// Whether it holds nothing but a signature's two hyphens, or nothing at all.
    pub fn is_blank(&self) -> bool {
        self.words.iter().all(|word| word.text == "--") && self.words.len() <= 1
    }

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
        let (start, mut found, mut next) = (Replay::<N>::default(), Vec::new(), 0);
        while let Some(skipped) = self.words[next..].iter().position(Word::starts_run) {
            let first = self.first_word(next, next + skipped, &start);
            let (run, end) = self.run_from(first, &start, &[]);
            let (reach, squares) = (start.reach(&run.entries, 0), squares(&run.entries));
            let is_long = squares >= 2 * CONVINCING && (reach >= 2 || !self.words[first].is_in_link);
            if !self.has_prose || reach >= 2 || is_long || start.reach(&run.entries, 1) >= CONVINCING {
                found.push((reach, is_long, run));
            }
            next = end.max(next + skipped + 1);
        }
        let best = (0..found.len()).rev().max_by_key(|&index| found[index].0);
        let kept =
            found.into_iter().enumerate().filter(|(index, (_, is_long, _))| *is_long || Some(*index) == best);
        kept.map(|(_, (.., run))| run).collect()
    }

    /// Where the run at `found` really starts: after a name that looks like a move, or at a slip for the first move.
    fn first_word<const N: usize>(&self, earliest: usize, found: usize, start: &Replay<N>) -> usize {
        let reach = |first: usize| start.reach(&entries_of(self.moves_from(first)), 0);
        let (word, next) = (&self.words[found], self.words.get(found + 1));
        let is_name = word.entries.len() <= 2
            && next.is_some_and(|next| word.kind == Kind::Slip || self.has_prose && next.entries.len() > 2);
        let before = self.words[earliest..found].last().map(|word| word.kind);
        match before {
            _ if is_name && reach(found + 1) > reach(found).max(1) => found + 1,
            Some(Kind::Passes) if !self.has_prose => found - 1,
            Some(Kind::Stub | Kind::Number(_))
                if !self.has_prose && reach(found) < 2 && !start.opens(word.entries.first()) =>
            {
                found - 1
            }
            _ => found,
        }
    }

    /// The words from `first` up to the next that is no move, as many as a game could have.
    fn moves_from(&self, first: usize) -> &[Word] {
        let words = &self.words[first..];
        let is_move = |word: &&Word| word.starts_run() || word.kind == Kind::Passes;
        &words[..words.iter().take(64).take_while(is_move).count()]
    }

    /// The run that starts at the word `first`, and the word after it.
    fn run_from<const N: usize>(&self, first: usize, start: &Replay<N>, earlier: &[Entry]) -> (Run, usize) {
        let (mut game, mut end) = ([earlier, &self.words[first].entries].concat(), first + 1);
        while let Some(word) = self.words.get(end) {
            let belongs = match word.kind {
                Kind::Passes => true,
                _ if start.is_finished_by(&game) => {
                    word.kind == Kind::Moves && !self.has_prose && !self.starts_game::<N>(end, 2)
                }
                Kind::Moves if word.entries.len() >= 2 * CONVINCING => {
                    !self.starts_game::<N>(end, 2 * CONVINCING)
                }
                Kind::Moves | Kind::Slip => word.is_in_link == self.words[first].is_in_link,
                // After moves that are run together, a number that stands apart is a score.
                Kind::Number(_) if self.words[end - 1].entries.len() > 1 => self.resumes(end, start, &game),
                Kind::Stub | Kind::Number(_) if !self.has_prose || end + 1 == self.words.len() => true,
                _ => self.resumes(end, start, &game),
            };
            if !belongs {
                break;
            }
            game.extend_from_slice(&word.entries);
            end += 1;
        }
        (Run { entries: game.split_off(earlier.len()), ends_line: end == self.words.len() }, end)
    }

    fn starts_game<const N: usize>(&self, first: usize, moves: usize) -> bool {
        Replay::<N>::default().reach(&entries_of(self.moves_from(first)), 0) >= moves
    }

    /// Whether the game goes on after the word at `gap`, which then stands where a move should.
    fn resumes<const N: usize>(&self, gap: usize, start: &Replay<N>, game: &[Entry]) -> bool {
        let Some(skipped) = self.words[gap..].iter().take(2 * CONVINCING).position(Word::starts_run) else {
            return false;
        };
        let words = self.moves_from(gap + skipped);
        let (later, is_last) = (entries_of(words), gap + skipped + words.len() == self.words.len());
        if self.starts_game::<N>(gap + skipped, later.len().max(2)) || start.reach(game, 0) < game.len() {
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

/// Drops bare numbers that count up from the start of the line, as in `1 f5 2 d6`.
fn drop_move_numbers(words: &mut Vec<Word>) {
    let Some(Kind::Number(mut last)) = words.first().map(|word| word.kind) else { return };
    if words.len() > 1 {
        words.remove(0);
    }
    words.retain(|word| match word.kind {
        Kind::Number(number) if (last + 1..=last + 2).contains(&number) => {
            last = number;
            false
        }
        _ => true,
    });
}
