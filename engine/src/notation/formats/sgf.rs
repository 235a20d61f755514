//! SGF, as Quarry, Edax and OthelloTk write it.

use reversi_core::notation::{
    Verdict, quoted, sgf,
    tree::{Property, value},
};

use crate::{
    notation::{
        error::NotationError,
        moves::{Entry, Replay},
        record::{Outcome, Record, verdict_of_lead},
    },
    rules::{Colour, Position, Square, Squares},
};

/// A square in either spelling: `f5`, or `fe` with a letter for the row.
pub(crate) fn square(text: &str) -> Option<Square> {
    let place = |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
    match *text.trim().as_bytes() {
        [column, row] if row.is_ascii_alphabetic() => Square::at(place(column), place(row)),
        _ => text.trim().parse().ok(),
    }
}

/// The squares of a set-up value: one, or the rectangle between two, as in `aa:bc`.
fn area<const N: usize>(property: &Property) -> Result<u64, NotationError> {
    let (first, last) = property.value.split_once(':').unwrap_or((property.value, property.value));
    let on_board = |text| square(text).filter(|square| square.column().max(square.row()) < N);
    let Some((first, last)) = on_board(first).zip(on_board(last)) else {
        return Err(NotationError::Malformed(format!(
            "{} of {} is not a square",
            quoted(property.value),
            property.name
        )));
    };
    let is_within = |square: &Square| {
        (first.column()..=last.column()).contains(&square.column())
            && (first.row()..=last.row()).contains(&square.row())
    };
    Ok(Square::all(N).filter(is_within).collect::<Squares>().bits())
}

/// The start that the properties before the first move set up. Discs are added to the standard one, whose centre
/// a full list of discs covers anyway.
fn start<const N: usize>(
    properties: &[Property],
    first_mover: Option<Colour>,
) -> Result<Replay<N>, NotationError> {
    let standard = Position::<N>::start();
    let [mut black, mut white] = [Colour::Black, Colour::White].map(|colour| standard.discs(colour).bits());
    let mut is_standard = true;
    for property in properties.iter().filter(|property| sgf::is_set_up(property)) {
        let area = area::<N>(property)?;
        let placed = |name| if property.name == name { area } else { 0 };
        (black, white, is_standard) = (black & !area | placed("AB"), white & !area | placed("AW"), false);
    }
    let named = sgf::mover(properties).map_err(NotationError::Malformed)?;
    let known = named.or(if is_standard { Some(Colour::Black) } else { first_mover });
    let mover = known.unwrap_or(Colour::Black);
    let position = Position::new(Squares::from_bits(black), Squares::from_bits(white), mover);
    let mut start = Replay::new(position.expect("each square is set once, on the board"), mover);
    start.record.assumes_mover = known.is_none();
    Ok(start)
}

fn verdict(result: &str) -> Option<Verdict> {
    let (winner, sign, lead) = match result.split_once('+') {
        Some(("B", lead)) => (Colour::Black, 1.0, lead),
        Some(("W", lead)) => (Colour::White, -1.0, lead),
        _ => return ["0", "Draw"].contains(&result).then(|| verdict_of_lead(0))?,
    };
    let counted = lead.parse::<f32>().ok().and_then(|lead| verdict_of_lead((sign * lead) as i32));
    counted.or(Some(Verdict::Winner(winner)))
}

pub(crate) fn read<const N: usize>(properties: &[Property]) -> Outcome<N> {
    let value = |name| value(properties, name).trim();
    match value("GM") {
        "" | "2" => {}
        "1" => return Err(NotationError::Unsupported("the game of Go".into())),
        other => return Err(NotationError::Unsupported(format!("SGF's game number {}", quoted(other)))),
    }
    if !value("SZ").is_empty() {
        NotationError::expect_size::<N>(value("SZ"))?;
    }
    let first_move = properties.iter().position(|property| property.mover().is_some());
    let (before, moves) = properties.split_at(first_move.unwrap_or(properties.len()));
    let mut replay = start(before, moves.first().and_then(Property::mover))?;
    for property in moves {
        if sgf::is_set_up(property) {
            return Err(NotationError::Unsupported("placing discs in the middle of a game".into()));
        }
        let entry = match property.value.trim() {
            _ if property.mover().is_none() => continue,
            "" | "tt" => Entry::Pass,
            text => square(text).map_or_else(|| Entry::of_field(text), Entry::Square),
        };
        replay.enter(property.mover(), &entry)?;
    }
    let [black, white, event, date] = sgf::names(properties);
    Ok(Record { black, white, event, date, stated: verdict(value("RE")), ..replay.record })
}

/// Squares are spelled `f5`, as SGF's specification has it for Othello, and passes are left out.
pub(crate) fn write<const N: usize>(record: &Record<N>) -> String {
    let mut text = format!("(;GM[2]FF[4]CA[UTF-8]SZ[{N}]");
    text += &sgf::write_names([&record.black, &record.white, &record.event, &record.date]);
    text += &match record.verdict() {
        Some(Verdict::Margin(margin)) => format!("RE[{margin}]"),
        Some(Verdict::Winner(winner)) => format!("RE[{}+]", winner.initial()),
        None => String::new(),
    };
    if !record.is_standard() {
        let (start, standard) = (record.history.start(), Position::<N>::start());
        for (name, disc) in [("AB", Some(Colour::Black)), ("AW", Some(Colour::White)), ("AE", None)] {
            let is_set =
                |&square: &Square| start.disc(square) == disc && disc.or(standard.disc(square)).is_some();
            let values: String = Square::all(N).filter(is_set).map(|square| format!("[{square}]")).collect();
            if !values.is_empty() {
                text += &format!("{name}{values}");
            }
        }
        text += &format!("PL[{}]", start.mover().initial());
    }
    text + &sgf::write_moves(&record.history, |square| square)
}
