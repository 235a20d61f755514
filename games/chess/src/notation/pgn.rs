//! What the tags and the words of a game in PGN mean, and a record as strict PGN.

use reversi_core::{
    board::{Colour, Margin},
    game::{History, Rules},
    notation::{
        Fault, Verdict, known,
        pgn::{Dialect, Game, write_tag},
        quoted,
    },
    search::State,
};

use super::Record;
use crate::Position;

/// The tags that every game has, in their order.
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

/// Those that follow from the start.
const OF_THE_START: [&str; 3] = ["SetUp", "FEN", "Goal"];

const LONGEST_LINE: usize = 79;

pub(super) struct Chess;

impl Dialect for Chess {
    const IS_STANDARD: bool = true;

    fn is_result(word: &str) -> bool {
        word == "*" || verdict(word).is_some()
    }
}

fn verdict(result: &str) -> Option<Verdict> {
    match result {
        "1-0" => Some(Verdict::Winner(Colour::White)),
        "0-1" => Some(Verdict::Winner(Colour::Black)),
        "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5" => Some(Verdict::Margin(Margin::new(Colour::White, 0))),
        _ => None,
    }
}

/// A word without the number before it and the code after it, unless it is only a remark.
pub(super) fn bare(word: &str) -> Option<&str> {
    let after_number = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let is_number =
        after_number.is_empty() && word != "00" && word != "000" || after_number.starts_with(['.', '…']);
    let word = if is_number { after_number.trim_start_matches(['.', '…']) } else { word };
    let word =
        word.split_once('$').filter(|(_, code)| code.parse::<u8>().is_ok()).map_or(word, |(word, _)| word);
    let is_remark = word.chars().all(|symbol| "+-/=#!?±∓∞⩲⩱".contains(symbol)) && !word.starts_with("--");
    (!is_remark && !["e.p.", "ep"].contains(&word.trim_end_matches(['+', '#']))).then_some(word)
}

/// Plays the words of a main line.
pub(super) fn play(record: &mut Record, moves: &str) -> Result<(), Fault> {
    moves.split_whitespace().filter_map(bare).try_for_each(|word| {
        record.enter(record.history.position().find_move(word).map_err(|fault| fault.to_string()))
    })
}

/// `text` is that of the whole game. `start` is where it begins without a FEN, and `options` are those that were given.
pub(super) fn read(game: Game, text: &str, start: &Position, options: &str) -> Result<Record, Fault> {
    if let Some(fault) = game.fault {
        return Err(Fault::new(fault));
    }
    let tag = |name| game.tag(name).unwrap_or_default();
    if !["", "?", "standard", "from position", "chess", "normal"].contains(&&*tag("Variant").to_lowercase()) {
        return Err(Fault::new(format_args!("the variant {} is not supported", quoted(tag("Variant")))));
    }
    let start = match game.tag("Goal").filter(|&goal| goal == "capture") {
        Some(goal) => Position::start_with(&format!("goal={goal},{options}")).map_err(Fault::new)?,
        None => start.clone(),
    };
    let start = match tag("FEN") {
        "" | "?" => start,
        fen => start.with_fen(fen).map_err(Fault::new)?,
    };
    let stated = verdict(tag("Result"))
        .or_else(|| verdict(text.trim_end().rsplit([' ', '\n', '\t', '}', ')']).next()?));
    let mut record = Record::new(
        History::new(start),
        ["Black", "White", "Event", "Date"].map(|name| known(tag(name))),
        stated,
    );
    play(&mut record, &game.moves)?;
    record.tags = game.tags;
    Ok(record)
}

fn write_tags(record: &Record, result: &str) -> String {
    let is_among = |names: &[&str], name: &str| names.iter().any(|each| each.eq_ignore_ascii_case(name));
    let kept =
        |name| record.tags.iter().find(|(each, _)| is_among(&[name], each)).map_or("", |(_, value)| value);
    let date = if record.date.is_empty() { "????.??.??" } else { &record.date };
    let values = [&record.event, kept("Site"), date, kept("Round"), &record.white, &record.black, result];
    let mut tags: Vec<_> = ROSTER.into_iter().zip(values).collect();
    let others =
        record.tags.iter().filter(|(name, _)| !is_among(&ROSTER, name) && !is_among(&OF_THE_START, name));
    tags.extend(others.map(|(name, value)| (&**name, &**value)));
    let (start, fen) = (record.history.start(), record.history.start().fen());
    let is_needed = [!start.is_usual_start(), !start.is_usual_start(), start.taken.is_some()];
    tags.extend(
        OF_THE_START
            .into_iter()
            .zip(["1", &fen, "capture"])
            .zip(is_needed)
            .filter_map(|(tag, is)| is.then_some(tag)),
    );
    tags.into_iter().map(|(name, value)| write_tag(name, value)).collect()
}

/// The result is the stated one, since a game may go on, or be given up, where the rules would draw it.
pub(super) fn write(record: &Record) -> String {
    let result = match record.stated.or(record.verdict()) {
        Some(Verdict::Winner(Colour::White)) => "1-0",
        Some(Verdict::Winner(Colour::Black)) => "0-1",
        Some(Verdict::Margin(_)) => "1/2-1/2",
        None => "*",
    };
    let words = record.history.plies().iter().enumerate().map(|(index, ply)| {
        let (number, san) = (ply.before.ply() / 2 + 1, ply.before.move_name(ply.square));
        match ply.before.mover() {
            Colour::White => format!("{number}. {san}"),
            Colour::Black if index == 0 => format!("{number}... {san}"),
            Colour::Black => san,
        }
    });
    let (mut text, mut column) = (write_tags(record, result), LONGEST_LINE);
    for word in words.chain([result.into()]) {
        let fits = column + 1 + word.len() <= LONGEST_LINE;
        text.push(if fits { ' ' } else { '\n' });
        column = word.len() + if fits { column + 1 } else { 0 };
        text += &word;
    }
    text + "\n\n"
}
