//! A record as tags and numbered moves.

use reversi_core::notation::{Verdict, pgn::write_tag};

use super::game::XOT_PLIES;
use crate::{
    notation::{board::fen, record::Record},
    rules::Colour,
};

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

pub(crate) fn write<const N: usize>(record: &Record<N>) -> String {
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
    let mut text: String = tags.into_iter().map(|(name, value)| write_tag(name, value)).collect();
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
