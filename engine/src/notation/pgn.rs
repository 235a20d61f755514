//! Files like chess's PGN: `[Tag "value"]` lines, and then numbered moves.

use super::{
    DEEPEST_NESTING, NotationError, Outcome, Record, Verdict, board,
    error::quoted,
    fen, plain,
    reader::Scanned,
    record::{known, one_line, verdict_of_lead},
    replay::Replay,
    transcript::{Entry, entries},
};
use crate::rules::Colour;

/// The moves that an XOT game is dealt.
const XOT_PLIES: usize = 8;

const QUOTES: [char; 3] = ['"', '“', '”'];

/// A tag's name, and the text from its opening quote on.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) =
        text.split_at(text.find(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_')?);
    let rest = rest.trim_start_matches([' ', '\t', '\u{a0}']);
    (name.starts_with(char::is_alphabetic) && rest.starts_with(QUOTES)).then_some((name, rest))
}

/// Whether a tag stands here in a spreadsheet's cell, which is quoted and has its own quotes doubled.
fn is_in_cell(text: &str) -> bool {
    text.strip_prefix('"').and_then(split_name).is_some_and(|(_, rest)| rest.starts_with("\"\""))
}

pub(super) fn opens(text: &str) -> bool {
    split_name(text).is_some() || is_in_cell(text)
}

/// The tag that `line` opens with: its name, its value and its length.
fn tag(line: &str) -> Option<(String, String, usize)> {
    if is_in_cell(line) {
        let cell = &line[1..line.rfind("]\"")? + 1];
        return tag(&cell.replace("\"\"", "\"")).map(|(name, value, _)| (name, value, cell.len() + 2));
    }
    let (name, rest) = split_name(line)?;
    let closers = if rest.starts_with('"') { &QUOTES[..1] } else { &QUOTES };
    let (mut value, mut symbols) = (String::new(), rest.chars());
    symbols.next();
    loop {
        let (symbol, after) = (symbols.next()?, symbols.as_str());
        if symbol == '\\' && after.starts_with(['"', '\\']) {
            value.extend(symbols.next());
        } else if let Some(after) =
            closers.contains(&symbol).then(|| after.trim_start().strip_prefix(']')).flatten()
        {
            return Some((name.to_ascii_lowercase(), value, line.len() - after.len()));
        } else {
            value.push(symbol);
        }
    }
}

fn is_result(word: &str) -> bool {
    let is_score = |score: &str| ["1/2", "½"].contains(&score) || score.parse::<u8>().is_ok();
    word == "*" || word.split_once('-').is_some_and(|(first, second)| is_score(first) && is_score(second))
}

#[derive(Default)]
struct Game {
    /// Names are in lower case.
    tags: Vec<(String, String)>,
    moves: String,
    fault: Option<String>,
}

impl Game {
    fn place(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(each, _)| each == name)
    }

    fn tag(&self, name: &str) -> &str {
        self.place(name).map_or("", |place| self.tags[place].1.trim())
    }

    /// Black's score comes first, whichever player is listed first.
    fn verdict(&self) -> Option<Verdict> {
        match self.tag("result").split_once('-')? {
            ("1", "0") => Some(Verdict::Winner(Colour::Black)),
            ("0", "1") => Some(Verdict::Winner(Colour::White)),
            ("1/2", "1/2") => verdict_of_lead(0),
            (black, white) => {
                verdict_of_lead(i32::from(black.parse::<u8>().ok()?) - i32::from(white.parse::<u8>().ok()?))
            }
        }
    }

    fn read<const N: usize>(self) -> Outcome<N> {
        if let Some(fault) = self.fault {
            return Err(NotationError::Malformed(fault));
        }
        let variant = self.tag("variant").to_ascii_lowercase();
        if !["", "?", "othello", "reversi", "standard", "normal", "xot"].contains(&&*variant) {
            return Err(NotationError::Unsupported(format!("the variant {}", quoted(self.tag("variant")))));
        }
        for size in
            ["size", "boardsize"].map(|name| self.tag(name)).into_iter().filter(|size| !size.is_empty())
        {
            NotationError::expect_size::<N>(size)?;
        }
        let start = match self.tag("fen") {
            "" => Replay::default(),
            text => board::read_alone(&fen::find::<N>(text).unwrap_or_else(|| Ok(text.into()))?)?,
        };
        let mut entries = entries(&self.moves);
        // Words after the last move of a finished game are a remark.
        let remark = entries.iter().position(|entry| matches!(entry, Entry::Unreadable(_)));
        entries.truncate(remark.filter(|&at| start.is_finished_by(&entries[..at])).unwrap_or(entries.len()));
        let record = start.transcript(&entries)?;
        let given = if variant == "xot" { XOT_PLIES.min(record.history.plies().len()) } else { 0 };
        let [black, white, event, date] =
            ["black", "white", "event", "date"].map(|name| known(self.tag(name)));
        Ok(Record { black, white, event, date, given, stated: self.verdict(), ..record })
    }
}

/// A game ends at its result, or else where the next one's tags begin.
pub(super) fn scan<const N: usize>(text: &str, is_last: bool) -> Scanned<N> {
    let (mut game, mut at, mut depth) = (Game::default(), 0, 0);
    let complete = if is_last { text } else { &text[..text.rfind('\n')? + 1] };
    let mut line_end = 0;
    while at < complete.len() {
        let rest = &complete[at..];
        if line_end <= at {
            line_end = at + rest.find('\n').unwrap_or(rest.len());
        }
        let (line, symbol) = (&complete[at..line_end], rest.chars().next()?);
        let follows_gap = complete[..at].ends_with([' ', '\n']);
        at += match symbol {
            _ if opens(line) => {
                let tag = tag(line);
                let is_repeated = |(name, ..): &(String, _, _)| {
                    ["event", "black", "white"].contains(&&**name) && game.place(name).is_some()
                };
                if !game.moves.is_empty() || depth > 0 || tag.as_ref().is_some_and(is_repeated) {
                    break;
                }
                let length = tag.as_ref().map_or(line.len(), |(.., length)| *length);
                match tag {
                    Some((name, value, _)) => game.tags.push((name, value)),
                    None => drop(game.fault.get_or_insert(format!("the tag {} is not closed", quoted(line)))),
                }
                length
            }
            '{' => match rest
                .match_indices(['}', '\n'])
                .find(|&(end, mark)| mark == "}" || opens(&rest[end + 1..]))
            {
                Some((end, "}")) => end + 1,
                None if !is_last => return None,
                unclosed => {
                    game.fault.get_or_insert(format!("the comment {} is not closed", quoted(line)));
                    unclosed.map_or(rest.len(), |(end, _)| end)
                }
            },
            ';' | '%' | '#' if follows_gap => line.len(),
            '(' if depth == DEEPEST_NESTING => return Some(Err(NotationError::TooDeep)),
            '(' | ')' if symbol == '(' || depth > 0 => {
                depth = if symbol == '(' { depth + 1 } else { depth - 1 };
                1
            }
            _ if symbol.is_whitespace() || ",;\"".contains(symbol) => symbol.len_utf8(),
            _ => {
                let ends = |symbol: char| {
                    symbol.is_whitespace() || ",;\"{([".contains(symbol) || depth > 0 && symbol == ')'
                };
                let length = line
                    .char_indices()
                    .skip(1)
                    .find(|&(_, symbol)| ends(symbol))
                    .map_or(line.len(), |(end, _)| end);
                let word = plain(&line[..length]);
                // What has moves after it is a slip, however like a result it looks.
                let is_last_word = !line[length..].trim_start().starts_with(char::is_alphanumeric);
                if depth == 0 && is_result(&word) && is_last_word {
                    return Some(Ok((at + length, vec![game.read()])));
                }
                // A variation is not the game, and `$2` is a comment on a move.
                if depth == 0 && word.strip_prefix('$').is_none_or(|code| code.parse::<u8>().is_err()) {
                    game.moves.extend([&word, " "]);
                }
                length
            }
        };
    }
    if depth > 0 {
        game.fault.get_or_insert("a variation's bracket is not closed".into());
    }
    (is_last || at < complete.len()).then(|| Ok((at, vec![game.read()])))
}

/// The result as two counts that fill the board, as the French federation gives it.
fn result<const N: usize>(record: &Record<N>) -> String {
    match record.verdict() {
        Some(Verdict::Margin(margin)) => {
            let lead = i32::from(margin.of(Colour::Black));
            let black = ((N * N) as i32 + lead) / 2;
            format!("{black}-{}", black - lead)
        }
        Some(Verdict::Winner(Colour::Black)) => "1-0".into(),
        Some(Verdict::Winner(Colour::White)) => "0-1".into(),
        None => "*".into(),
    }
}

pub(super) fn write<const N: usize>(record: &Record<N>) -> String {
    let result = result(record);
    let fen = fen::write(record.history.start());
    let mut tags = vec![
        ("Event", &*record.event),
        ("Date", &record.date),
        ("Black", &record.black),
        ("White", &record.white),
        ("Result", &result),
    ];
    tags.extend((record.given == XOT_PLIES).then_some(("Variant", "xot")));
    tags.extend((!record.is_standard()).then_some(("FEN", &*fen)));
    let mut text = String::new();
    for (name, value) in tags {
        let value = if value.is_empty() { "?".into() } else { one_line(value) };
        text += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    }
    let first = usize::from(record.history.start().mover() == Colour::White);
    text += if first == 1 && !record.history.plies().is_empty() {
        "\n1... "
    } else if first == 1 {
        "\n"
    } else {
        ""
    };
    for (turn, (_, square)) in (first..).zip(record.turns()) {
        if turn % 2 == 0 {
            text += &format!("{}{}. ", if turn % 12 == 0 { "\n" } else { "" }, turn / 2 + 1);
        }
        text += &square.map_or("--".into(), |square| square.to_string());
        text.push(' ');
    }
    (text + &result + "\n\n").replace(" \n", "\n")
}
