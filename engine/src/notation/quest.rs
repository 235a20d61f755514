//! The JSON of Othello Quest.

use serde::Deserialize;

use super::{
    DEEPEST_NESTING, NotationError, Outcome, Record, plain,
    reader::Scanned,
    record::known,
    replay::Replay,
    transcript::{Entry, entries},
};

/// A game, or a message whose arguments are games.
#[derive(Deserialize)]
struct Game {
    args: Option<Vec<Game>>,
    players: Option<Vec<Player>>,
    created: Option<String>,
    position: Option<Moves>,
}

#[derive(Deserialize)]
struct Player {
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Moves {
    moves: Vec<Move>,
    start_pos: Option<Dealt>,
    size: Option<usize>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "startPos is neither a transcript nor a list of moves")]
enum Dealt {
    Transcript(String),
    Squares(Vec<String>),
    Moves(Vec<Move>),
}

#[derive(Deserialize)]
struct Move {
    /// The entry that only ends a game has none.
    m: Option<String>,
}

fn entries_of(moves: &[Move]) -> Vec<Entry> {
    moves
        .iter()
        .filter_map(|each| each.m.as_deref())
        .filter(|text| !text.is_empty())
        .map(Entry::of_field)
        .collect()
}

fn not_a_game(why: impl std::fmt::Display) -> NotationError {
    NotationError::Malformed(format!("the JSON is not a game of Othello Quest: {why}"))
}

impl Game {
    fn read<const N: usize>(self) -> Outcome<N> {
        let position = self.position.ok_or_else(|| not_a_game("it has no `position`"))?;
        NotationError::expect_size::<N>(&position.size.unwrap_or(N).to_string())?;
        let dealt = match position.start_pos {
            Some(Dealt::Transcript(text)) => entries(&plain(&text)),
            Some(Dealt::Squares(squares)) => entries(&plain(&squares.join(" "))),
            Some(Dealt::Moves(moves)) => entries_of(&moves),
            None => Vec::new(),
        };
        let given = dealt.iter().filter(|entry| **entry != Entry::Pass).count();
        let record = Replay::default().transcript(&[dealt, entries_of(&position.moves)].concat())?;
        let name =
            |side: usize| self.players.iter().flatten().nth(side).and_then(|player| player.name.as_deref());
        let [black, white, date] =
            [name(0), name(1), self.created.as_deref()].map(|text| known(text.unwrap_or_default()));
        Ok(Record { black, white, date, given, ..record })
    }
}

fn read<const N: usize>(json: &str) -> Vec<Outcome<N>> {
    match serde_json::from_str(json) {
        Ok(Game { args: Some(games), position: None, .. }) if !games.is_empty() => {
            games.into_iter().map(Game::read).collect()
        }
        Ok(game) => vec![game.read()],
        Err(error) => vec![Err(not_a_game(error))],
    }
}

pub(super) fn scan<const N: usize>(text: &str, is_last: bool) -> Scanned<N> {
    let (mut depth, mut is_in_string, mut is_escaped) = (0, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            // In a file of one game a line, one that breaks off ends with its line.
            b'\n'
                if is_in_string
                    || text[at..].starts_with("\n{\"") && !text[..at].trim_end().ends_with(['[', ':']) =>
            {
                return Some(Ok((at, read(&text[..at]))));
            }
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = is_in_string,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'{' | b'[' if depth == DEEPEST_NESTING => return Some(Err(NotationError::TooDeep)),
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => return Some(Ok((at + 1, read(&text[..=at])))),
            b'}' | b']' => depth -= 1,
            _ => {}
        }
    }
    is_last.then(|| Ok((text.len(), read(text))))
}
