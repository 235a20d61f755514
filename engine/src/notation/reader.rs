//! The one reader: it tells the formats apart by their content, game by game.

use std::{
    collections::VecDeque,
    io::{BufRead, Read},
};

use super::{
    error::ReadError,
    formats::wthor::{self, WthorNames},
    record::{Outcome, Record},
    text::Text,
};

enum Body<R> {
    Unread(R),
    Text(Box<Text<R>>),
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
        Ok(Body::Text(Box::new(Text::new(head, input)?)))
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
            Body::Text(mut text) => Ok(text.next()?.map_or(Body::Ended, |(line, games)| {
                self.add(games, Some(line));
                Body::Text(text)
            })),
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
