//! What is drawn over the squares: the pieces and the arrows. A square is 40 wide.

use reversi_core::board::Colour;
use yew::prelude::*;

use super::pieces::{KINDS, colour, coloured, kind_name};

pub(super) const SQUARE: f64 = 40.0;

/// In the order of [`KINDS`]: each piece's outline, and the lines within it.
const SHAPES: [[&str; 2]; 6] = [
    [
        "M10 35v-3.5l2.5-3.5C8 23 5.5 20 6.5 16.5S14 12 18 16v-5h-3V7.5h3v-3h4v3h3V11h-3v5c4-4 10.5-3 11.5.5S32 23 27.5 28l2.5 3.5V35z",
        "M13 28h14M20 18v7",
    ],
    [
        "M10 35v-3.5l2-3.5L7 14.5a2.2 2.2 0 1 1 1.6-.8L14 20l.5-10a2.2 2.2 0 1 1 1.8-.4L20 19l3.7-9.4a2.2 2.2 0 1 1 1.8.4l.5 10 5.4-6.3a2.2 2.2 0 1 1 1.6.8L28 28l2 3.5V35z",
        "M13 28h14",
    ],
    ["M9 35v-4l4-3 1-11-3.5-3V7H15v3h3V7h4v3h3V7h4.5v7L26 17l1 11 4 3v4z", "M15 17h10M14 28h12"],
    [
        "M10 35v-3l5.5-2-1-4c-5-5-1-12.5 4.2-16.5a2.5 2.5 0 1 1 2.6 0c5.2 4 9.2 11.5 4.2 16.5l-1 4 5.5 2v3z",
        "M16 26h8M24 14.5 19.5 20",
    ],
    [
        "M11 35c0-7 7-9 8.5-15-2.5 2-5 2-7 4.5C10 27 5.5 24 6.5 21l6.5-10 .5-5.5 4 3 3-3.5 1 4C31 11 33 22 31.5 35z",
        "M15.5 14.5l-.5 1M24 13c3.5 3.5 4.5 9 4 17",
    ],
    ["M11 35v-3c4-2 6-6 6-10h-3.5v-2.5l3.3-1.5a5.2 5.2 0 1 1 6.4 0l3.3 1.5V22H23c0 4 2 8 6 10v3z", ""],
];

/// The pawns that people count for each of [`KINDS`]. No player uses them.
const WORTH: [usize; 6] = [0, 9, 5, 3, 3, 1];

/// The most pieces that are shown as a side's gain.
const MOST_GAINS: usize = 4;

/// A piece in the square at the origin.
pub(super) fn figure(letter: char) -> Html {
    let shape = KINDS.iter().zip(SHAPES).find(|(kind, _)| kind.eq_ignore_ascii_case(&letter));
    let [outline, lines] = shape.map(|(_, shape)| shape).unwrap_or_default();
    html! { <g class={classes!("figure", colour(letter).map(Colour::name))}><path d={outline} /><path d={lines} /></g> }
}

/// A piece by itself.
pub(super) fn icon(letter: char) -> Html {
    html! { <svg viewBox="0 0 40 40" aria-hidden="true">{ figure(letter) }</svg> }
}

/// The corner of a square, which is counted from a1.
pub(super) fn corner(square: usize, is_flipped: bool) -> [f64; 2] {
    let cell = square ^ if is_flipped { 7 } else { 56 };
    [cell % 8, cell / 8].map(|line| line as f64 * SQUARE)
}

pub(super) fn arrow(squares: [usize; 2], class: &'static str, is_flipped: bool) -> Html {
    let [[x, y], [to_x, to_y]] =
        squares.map(|square| corner(square, is_flipped).map(|part| part + SQUARE / 2.0));
    let (length, right, down) = ((to_x - x).hypot(to_y - y), to_x - x, to_y - y);
    // A matrix of whole thousandths turns it, so that no float has to be printed.
    let [along, across] = [right, down].map(|part| (1000.0 * part / length) as i32);
    let transform =
        format!("matrix({along}e-3 {across}e-3 {}e-3 {along}e-3 {} {})", -across, x as i32, y as i32);
    html! { <path class={classes!("arrow", class)} {transform} d={format!("M8-3H{}v-6l14 9-14 9v-6H8z", length as i32 - 18)} /> }
}

/// What a side has taken more of than the other, and its lead in pawns if it has one.
pub(super) fn gains(letters: &[char], side: Colour) -> Html {
    let count = |kind, side| letters.iter().filter(|&&letter| letter == coloured(kind, side)).count();
    let worth = |side| KINDS.iter().zip(WORTH).map(|(&kind, worth)| worth * count(kind, side)).sum::<usize>();
    let more =
        |&kind: &char| vec![coloured(kind, !side); count(kind, side).saturating_sub(count(kind, !side))];
    let gained: Vec<_> = KINDS.iter().flat_map(more).collect();
    let names: Vec<_> = gained.iter().map(|&letter| kind_name(letter)).collect();
    let lead = worth(side).checked_sub(worth(!side) + 1).map(|lead| format!("+{}", lead + 1));
    html! {
        if !gained.is_empty() {
            <span class="gains" role="img" aria-label={say::has_won(&names.join(say::comma()))}>
                { for gained.into_iter().take(MOST_GAINS).map(icon) }{ for lead }
            </span>
        }
    }
}
