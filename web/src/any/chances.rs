//! The scale of a game without a score: the chance of winning.

use reversi_core::board::Colour;

use super::hosted::Scale;

pub const CHANCES: Scale = Scale {
    unit: EVEN,
    steps: [5.0, 12.0, 25.0],
    knee: None,
    cost: |points| say::share_of_a_win(&points),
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
        _ if !is_exact => return (chance(lead).to_string(), say::chance_to_win(&chance(lead))),
        0.0 => ("=", say::draws()),
        0.0.. => ("W", say::wins_by_force()),
        _ => ("L", say::loses_by_force()),
    };
    (text.into(), words.into())
}

fn outlook(for_black: f32, is_exact: bool) -> String {
    let leader = if for_black > 0.0 { Colour::Black } else { Colour::White };
    match (for_black.abs(), is_exact) {
        (0.0, true) => say::perfect_draw().into(),
        (_, true) => say::forced_win(&say::named(&leader)),
        (..3.0, false) => say::even_game().into(),
        (lead, false) => say::chances_are(&say::named(&leader), &chance(lead)),
    }
}

fn slip(lead: f32, is_exact: bool) -> String {
    match (lead, is_exact) {
        (_, false) => say::no_win_left(),
        (0.0, true) => say::only_draws(),
        _ => say::loses_by_force(),
    }
    .into()
}
