//! GGF, the format of the GGS server and of NBoard.

use std::time::Duration;

use reversi_core::notation::{
    Verdict, known, one_line, quoted,
    tree::{Property, value},
};

use crate::{
    notation::{
        board::{self, write_obf},
        error::NotationError,
        moves::{Entry, Replay},
        record::{Outcome, Record, verdict_of_lead},
    },
    rules::Colour,
};

/// Splits the number that a value opens with from the rest.
fn split_size(value: &str) -> (&str, &str) {
    value.split_at(value.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(value.len()))
}

/// A time such as `90`, `1:30` or `0:01:30`.
fn time(text: &str) -> Option<Duration> {
    let mut parts = text.split(',').next()?.split(':');
    let seconds = parts.try_fold(0.0, |sum, part| Some(60.0 * sum + part.trim().parse::<f64>().ok()?))?;
    Duration::try_from_secs_f64(seconds).ok()
}

/// What is left of a side's main time, with the increments that it has earned.
fn clock(properties: &[Property], colour: Colour, own: &str) -> Option<Duration> {
    let setting =
        [own, "TI"].map(|name| value(properties, name)).into_iter().find(|text| !text.is_empty())?;
    let mut parts = setting.split('/').map(time);
    let main = parts.next()?.filter(|main| !main.is_zero())?;
    let increment = parts.next().flatten().unwrap_or_default();
    let moves = properties.iter().filter(|property| property.mover() == Some(colour));
    let spent = moves.map(|property| property.value.split('/').nth(2).and_then(time).unwrap_or_default());
    Some(spent.fold(main, |left, spent| left.saturating_sub(spent).saturating_add(increment)))
}

fn verdict(result: &str, komi: &str) -> Option<Verdict> {
    let (lead, reason) = result.split_once(':').unwrap_or((result, ""));
    let lead = lead.trim().parse::<f32>().ok().filter(|lead| lead.is_finite())?;
    match reason {
        "r" | "t" => Some(Verdict::Winner(if lead > 0.0 { Colour::Black } else { Colour::White })),
        _ => verdict_of_lead((lead + komi.parse().unwrap_or(0.0)).round() as i32),
    }
}

pub(crate) fn read<const N: usize>(properties: &[Property]) -> Outcome<N> {
    let value = |name| value(properties, name).trim();
    if !["", "othello", "reversi"].contains(&&*value("GM").to_ascii_lowercase()) {
        return Err(NotationError::Unsupported(format!("the game {}", quoted(value("GM")))));
    }
    // A synchronous pair has its flag before the size.
    let kind = value("TY").to_ascii_lowercase();
    let (size, cells) = split_size(value("BO"));
    for size in [split_size(kind.trim_start_matches(char::is_alphabetic)).0, size] {
        if !size.is_empty() {
            NotationError::expect_size::<N>(size)?;
        }
    }
    if kind.contains('a') {
        return Err(NotationError::Unsupported("anti-Othello, in which fewer discs win,".into()));
    }

    let mut replay = if value("BO").is_empty() { Replay::default() } else { board::read_alone(cells)? };
    for property in properties.iter().filter(|property| property.mover().is_some()) {
        replay.enter(
            property.mover(),
            &Entry::of_field(property.value.split('/').next().unwrap_or_default()),
        )?;
    }
    Ok(Record {
        black: known(value("PB")),
        white: known(value("PW")),
        event: known(value("PC")),
        date: known(value("DT")),
        stated: verdict(value("RE"), value("KM")),
        clocks: [clock(properties, Colour::Black, "TB"), clock(properties, Colour::White, "TW")],
        ..replay.record
    })
}

/// GGF has no escapes, so square brackets become round ones, and nothing may look like a game's start or end.
fn harmless(text: &str) -> String {
    one_line(text).replace('[', "(").replace(']', ")").replace("(;", "( ;").replace(";)", "; )")
}

pub(crate) fn write<const N: usize>(record: &Record<N>) -> String {
    let mut text = String::from("(;GM[Othello]");
    for (name, value) in
        [("PC", &record.event), ("DT", &record.date), ("PB", &record.black), ("PW", &record.white)]
    {
        if !value.is_empty() {
            text += &format!("{name}[{}]", harmless(value));
        }
    }
    let result = match record.verdict() {
        Some(Verdict::Margin(margin)) => format!("{:+}.000", margin.of(Colour::Black)),
        Some(Verdict::Winner(Colour::Black)) => "+64.000:r".into(),
        Some(Verdict::Winner(Colour::White)) => "-64.000:r".into(),
        None => "?".into(),
    };
    text += &format!("RE[{result}]TY[{N}]BO[{N} {}]", write_obf(record.history.start()).replace('X', "*"));
    for (colour, square) in record.turns() {
        let entry = square.map_or("PA".into(), |square| square.to_string().to_ascii_uppercase());
        text += &format!("{}[{entry}]", colour.initial());
    }
    text + ";)\n"
}
