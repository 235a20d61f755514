//! Notes in GGF, which has the mover's value after each move, as in `B[F5/1.5]`, and nothing else.

use super::{Marks, Note, number};

/// What stands in the brackets of a move, if a property is one.
fn entry(property: &str) -> Option<&str> {
    let property = property.trim_start();
    property.strip_prefix("B[").or(property.strip_prefix("W["))?.strip_suffix(']')
}

pub(super) fn write<M>(plain: &str, notes: &[Note<M>]) -> String {
    let mut plies = 0..;
    let valued = |property: &str| {
        let ply = entry(property).filter(|&entry| entry != "PA").and_then(|_| plies.next());
        let value = notes.iter().find(|note| Some(note.ply) == ply).and_then(|note| note.value);
        value.map_or(property.into(), |value| property.replace(']', &format!("/{value}]")))
    };
    plain.split_inclusive(']').map(valued).collect()
}

pub(super) fn games(text: &str) -> impl Iterator<Item = Marks> {
    text.split_inclusive(";)").map(|game| {
        let (mut marks, mut length) = (Marks { lines: vec![game.into()], ..Marks::default() }, 0);
        for property in game.split_inclusive(']') {
            length += property.len();
            let placed = entry(property).filter(|entry| !entry.to_ascii_uppercase().starts_with("PA"));
            if let Some(value) =
                placed.and_then(|entry| number(entry.split('/').nth(1)?)).filter(|_| marks.has_room())
            {
                marks.remarks.push((format!("{};)", &game[..length]), Some(value), String::new()));
            }
        }
        marks
    })
}
