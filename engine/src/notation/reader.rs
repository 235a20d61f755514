//! The one reader: it tells the formats apart by their content, game by game.

use std::{
    collections::VecDeque,
    io::{BufRead, Read},
};

use super::{
    NotationError, Outcome, ReadError, Record, WthorNames, lines, link,
    opening::{Opening, line_end},
    pgn, quest,
    source::Source,
    tree, wthor,
};

enum Body<R> {
    Unread(R),
    Text(Source<R>),
    Wthor(wthor::Games<R>),
    Ended,
}

/// The games of a file or of pasted text, in any format, as they are read. A bad game does not end them.
pub struct Reader<R, const N: usize = 8> {
    body: Body<R>,
    names: WthorNames,
    ready: VecDeque<Result<Record<N>, ReadError>>,
    games: usize,
}

impl<R: BufRead, const N: usize> Reader<R, N> {
    /// A reader of `input`.
    pub fn new(input: R) -> Self {
        Self { body: Body::Unread(input), names: WthorNames::default(), ready: VecDeque::new(), games: 0 }
    }

    /// Gives it the names that a WTHOR file refers to.
    pub fn with_names(self, names: WthorNames) -> Self {
        Self { names, ..self }
    }

    fn open(mut input: R) -> Result<Body<R>, String> {
        let mut head = Vec::new();
        input
            .by_ref()
            .take(wthor::HEADER as u64)
            .read_to_end(&mut head)
            .map_err(|error| error.to_string())?;
        if let Some(header) = wthor::Header::of(&head) {
            return header.games::<_, N>(input).map(Body::Wthor);
        }
        let source = Source::new(head, input);
        let is_binary =
            |symbol: char| symbol.is_control() && !symbol.is_whitespace() && !"\x1a\x1b".contains(symbol);
        let text = source.text();
        if text.starts_with('\0') || text.trim_end_matches('\0').contains(is_binary) {
            return Err("it is neither text nor a WTHOR file".into());
        }
        Ok(Body::Text(source))
    }

    fn add(&mut self, games: Vec<Outcome<N>>, line: Option<usize>) {
        for game in games {
            self.games += 1;
            self.ready.push_back(game.map_err(|cause| ReadError::Game { number: self.games, line, cause }));
        }
    }

    /// Reads a little further, and returns what is left.
    fn step(&mut self, body: Body<R>) -> Result<Body<R>, String> {
        match body {
            Body::Unread(input) => Self::open(input),
            Body::Text(mut source) => {
                if !source.skip_blanks() {
                    return source.failure.map_or(Ok(Body::Ended), Err);
                }
                let line = source.line;
                self.add(read_text(&mut source), Some(line));
                Ok(Body::Text(source))
            }
            Body::Wthor(mut file) => Ok(file.next(&self.names)?.map_or(Body::Ended, |game| {
                self.add(vec![game], None);
                Body::Wthor(file)
            })),
            Body::Ended => Ok(Body::Ended),
        }
    }
}

impl<R: BufRead, const N: usize> Iterator for Reader<R, N> {
    type Item = Result<Record<N>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !matches!(self.body, Body::Ended) {
            let body = std::mem::replace(&mut self.body, Body::Ended);
            match self.step(body) {
                Ok(body) => self.body = body,
                Err(cause) => return Some(Err(ReadError::File(cause))),
            }
        }
        self.ready.pop_front()
    }
}

/// Reads the games that start where `source` stands.
fn read_text<const N: usize>(source: &mut Source<impl BufRead>) -> Vec<Outcome<N>> {
    if let Err(cause) = source.until(line_end) {
        source.abandon(&["\n"]);
        return vec![Err(cause)];
    }
    let text = source.text();
    if text.starts_with('%') || text.strip_prefix('#').is_some_and(|rest| !link::is_fragment(rest)) {
        source.abandon(&["\n"]);
        return Vec::new();
    }
    let Some(opening) = Opening::of(text) else { return lines::read(source) };
    let scan = |text: &str, is_last| match opening {
        Opening::Tree => tree::scan(text, is_last),
        Opening::Pgn => pgn::scan(text, is_last),
        Opening::Json => quest::scan(text, is_last),
    };
    match source.until(scan).and_then(|scanned| scanned) {
        Ok((length, games)) => {
            source.advance(length);
            games
        }
        Err(cause) => {
            source.abandon(opening.marks());
            vec![Err(cause)]
        }
    }
}

/// What a scan for one game finds: `None` asks for more text, and an error says that its end cannot be found.
/// Otherwise there are its length and its games, each good or bad.
pub(super) type Scanned<const N: usize> = Option<Result<(usize, Vec<Outcome<N>>), NotationError>>;
