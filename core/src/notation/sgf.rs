//! The properties of SGF that mean the same in every game.

use std::fmt::Display;

use super::{
    known, one_line, quoted,
    tree::{Property, value},
};
use crate::{
    board::Colour,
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

/// The side that `PL` names, if any.
pub fn mover(properties: &[Property]) -> Result<Option<Colour>, String> {
    match value(properties, "PL").trim() {
        "" => Ok(None),
        "B" | "b" | "1" => Ok(Some(Colour::Black)),
        "W" | "w" | "2" => Ok(Some(Colour::White)),
        other => Err(format!("PL is {}, not B or W", quoted(other))),
    }
}

fn unescape(value: &str) -> String {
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
            text += &format!("{name}[{}]", one_line(value).replace('\\', "\\\\").replace(']', "\\]"));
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
