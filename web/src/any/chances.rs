//! The scale of a game without a score: the chance of winning.

use reversi_core::board::Colour;

use super::hosted::Scale;

pub const CHANCES: Scale = Scale {
    unit: EVEN,
    steps: [5.0, 12.0, 25.0],
    knee: None,
    cost: |points| format!("{points}% of a win"),
    label,
    outlook,
    slip,
};

/// A value is the mover's chance of winning less this, in percent, with a draw as half a win.
const EVEN: f32 = 50.0;

/// The chance for a value. Without a proof it is never certain.
fn chance(lead: f32) -> u32 {
    ((EVEN + lead).round() as u32).clamp(1, 99)
}

fn label(lead: f32, is_exact: bool) -> (String, String) {
    let (text, words) = match lead {
        _ if !is_exact => return (chance(lead).to_string(), format!("about {}% to win", chance(lead))),
        0.0 => ("=", "draws"),
        0.0.. => ("W", "wins by force"),
        _ => ("L", "loses by force"),
    };
    (text.into(), words.into())
}

fn outlook(for_black: f32, is_exact: bool) -> String {
    let leader = if for_black > 0.0 { Colour::Black } else { Colour::White };
    match (for_black.abs(), is_exact) {
        (0.0, true) => "Perfect play draws.".into(),
        (_, true) => format!("{leader} wins by force."),
        (..3.0, false) => "The game is even.".into(),
        (lead, false) => format!("{leader}’s chances are about {}%.", chance(lead)),
    }
}

fn slip(lead: f32, is_exact: bool) -> String {
    match (lead, is_exact) {
        (_, false) => "leaves no forced win that the solver can find",
        (0.0, true) => "only draws",
        _ => "loses by force",
    }
    .into()
}
