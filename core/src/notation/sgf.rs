//! The properties of SGF that mean the same in every game.

use std::{collections::BTreeMap, fmt::Display};

use super::{
    Fault, Verdict, known, one_line, quoted,
    tree::{Property, value},
};
use crate::{
    board::{Colour, Margin},
    game::{History, Rules},
};

/// The game that a number in `GM` stands for.
pub fn game_name(number: &str) -> String {
    let names = ["go", "othello", "chess", "gomoku"];
    let name = number.parse::<usize>().ok().and_then(|number| names.get(number.checked_sub(1)?));
    name.map_or_else(|| format!("the game {}", quoted(number)), |&name| name.into())
}

/// Whether it puts pieces on the board, or takes them off.
pub fn is_set_up(property: &Property) -> bool {
    ["AB", "AW", "AE"].contains(&&*property.name) && !property.value.trim().is_empty()
}

/// Set-ups may name this many points in all, which is the largest board four times over.
const MOST_SET_UP: usize = 1600;

/// Applies the set-ups among `properties` to the pieces on a board. `place` reads a column and a row, and a value is
/// one place or the rectangle between two, as in `aa:bc`.
pub fn set_up(
    pieces: &mut BTreeMap<[usize; 2], Colour>,
    properties: &[Property],
    place: impl Fn(&str) -> Option<[usize; 2]>,
) -> Result<(), Fault> {
    let mut count = 0;
    for Property { name, value } in properties.iter().filter(|property| is_set_up(property)) {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let corners =
            place(first).zip(place(last)).filter(|(first, last)| first[0] <= last[0] && first[1] <= last[1]);
        let Some(([left, top], [right, bottom])) = corners else {
            return Err(Fault::new(format_args!("{} of {name} is not a point", quoted(value))));
        };
        count += (right - left + 1) * (bottom - top + 1);
        if count > MOST_SET_UP {
            return Err(Fault::new("it sets up the same points again and again"));
        }
        for place in (top..=bottom).flat_map(|row| (left..=right).map(move |column| [column, row])) {
            match &**name {
                "AE" => pieces.remove(&place),
                name => pieces.insert(place, if name == "AB" { Colour::Black } else { Colour::White }),
            };
        }
    }
    Ok(())
}

/// The side of a square board, from `15`, `15x15` or `15:15`.
pub fn side(size: &str) -> Result<usize, Fault> {
    let (columns, rows) = size.split_once([':', 'x', 'X', '×']).unwrap_or((size, size));
    match [columns, rows].map(|side| side.trim().parse::<usize>()) {
        [Ok(columns), Ok(rows)] if columns == rows => Ok(columns),
        [Ok(columns), Ok(rows)] => {
            Err(Fault::new(format_args!("an oblong board of {columns}x{rows} is not supported")))
        }
        _ => Err(Fault::new(format_args!("{} is not the size of a board", quoted(size)))),
    }
}

/// Who won by `RE`, whatever the count.
pub fn verdict(properties: &[Property]) -> Option<Verdict> {
    match value(properties, "RE").trim().to_ascii_uppercase().as_bytes() {
        [b'B', b'+', ..] => Some(Verdict::Winner(Colour::Black)),
        [b'W', b'+', ..] => Some(Verdict::Winner(Colour::White)),
        b"0" | b"DRAW" => Some(Verdict::Margin(Margin::new(Colour::Black, 0))),
        _ => None,
    }
}

/// The property `RE`, if there is a verdict.
pub fn write_verdict(verdict: Option<Verdict>) -> String {
    match verdict {
        Some(Verdict::Margin(margin)) => format!("RE[{margin}]"),
        Some(Verdict::Winner(winner)) => format!("RE[{}+]", winner.initial()),
        None => String::new(),
    }
}

/// The side that `PL` names, if any.
pub fn mover(properties: &[Property]) -> Result<Option<Colour>, String> {
    match value(properties, "PL").trim() {
        "" => Ok(None),
        "B" | "b" | "1" => Ok(Some(Colour::Black)),
        "W" | "w" | "2" => Ok(Some(Colour::White)),
        other => Err(format!("PL is {}, not B or W", quoted(other))),
    }
}

pub(super) fn escape(text: &str) -> String {
    one_line(text).replace('\\', "\\\\").replace(']', "\\]")
}

pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut symbols) = (String::new(), value.chars());
    while let Some(symbol) = symbols.next() {
        text.extend(if symbol == '\\' { symbols.next().filter(|&next| next != '\n') } else { Some(symbol) });
    }
    text
}

/// Black, White, the event and the date.
pub fn names(properties: &[Property]) -> [String; 4] {
    ["PB", "PW", "EV", "DT"].map(|name| known(&unescape(value(properties, name).trim())))
}

/// The properties for those of the [`names`] that are known.
pub fn write_names([black, white, event, date]: [&str; 4]) -> String {
    let mut text = String::new();
    for (name, value) in [("EV", event), ("DT", date), ("PB", black), ("PW", white)] {
        if !value.is_empty() {
            text += &format!("{name}[{}]", escape(value));
        }
    }
    text
}

/// A node for each move, and the end of the game.
pub fn write_moves<G: Rules, T: Display>(history: &History<G>, spell: impl Fn(G::Move) -> T) -> String {
    let mut text = String::new();
    for (index, ply) in history.plies().iter().enumerate() {
        let gap = if index % 10 == 0 { "\n" } else { "" };
        text += &format!("{gap};{}[{}]", ply.before.mover().initial(), spell(ply.square));
    }
    text + ")\n"
}
