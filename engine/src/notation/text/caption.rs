//! What the lines above and below a game say of it: its players, and who is to move.

use std::io::BufRead;

use super::source::Source;
use crate::{
    notation::{
        board::{
            in_line,
            mover::{side, stated},
            rows,
        },
        formats::{fields::Field, link, table::Table},
        prose::Line,
    },
    rules::Colour,
};

/// The most lines that a caption reaches from its game.
pub(super) const REACH: usize = 12;

#[derive(Default)]
pub(super) struct Caption {
    /// Black, White, the event and the date.
    pub names: [String; 4],
    pub mover: Option<Colour>,
    /// A mover in a comment, which may be about the whole file.
    pub hint: Option<Colour>,
}

/// The field that a line such as `Black: Ann` is labelled with, and its value.
pub(super) fn label(text: &str) -> Option<(Field, &str)> {
    let (name, value) = text.split_once(':')?;
    Some((Field::named(name)?, value))
}

pub(super) fn is_remark(text: &str) -> bool {
    matches!(label(text), Some((Field::Remark, _)))
}

pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('%') || text.strip_prefix('#').is_some_and(|rest| !link::is_fragment(rest))
}

/// Whether a line holds a board or a row of one.
pub(super) fn has_board<const N: usize>(text: &str) -> bool {
    rows::is_row::<N>(text) || in_line::find::<N>(text).is_some()
}

fn has_moves<const N: usize>(text: &str) -> bool {
    !link::games::<N>(text).is_empty() || !Line::new(text).games::<N>().is_empty()
}

/// The labels of a line such as `Black: Ann, White: Bo`, with their values.
fn labels(text: &str) -> impl Iterator<Item = (Field, &str)> {
    let second = ["white:", "black:"].map(|name| text.to_ascii_lowercase().rfind(name)).into_iter().max();
    let (first, second) = text.split_at(second.flatten().unwrap_or(0));
    [first.trim_end_matches([' ', ',', ';', '-']), second].into_iter().filter_map(label)
}

/// What the game above some lines can take from them.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub is_board: bool,
    pub mover: bool,
    pub names: bool,
    /// Whether a line labelled as a remark is one. It is not in a list of such lines.
    pub remarks: bool,
}

impl Caption {
    /// Takes in a line that holds no game.
    pub fn hear(&mut self, text: &str) {
        if is_comment(text) {
            self.hint = stated(text).or(self.hint);
            return;
        }
        for (field, value) in labels(text).filter(|(_, value)| !value.contains("discs")) {
            field.name(value, &mut self.names);
        }
        // Alone in a line, other symbols may number a problem or part two.
        let word = text.trim_matches([' ', ';', ',', '"', ':', '.']);
        let is_plain = word.len() > 1 || ["X", "O"].contains(&word);
        self.mover = stated(text).or(side(word).filter(|_| is_plain)).or(self.mover);
    }

    pub fn has_names(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }

    fn of(lines: &[(String, usize)]) -> Self {
        let mut caption = Self::default();
        lines.iter().for_each(|(text, _)| caption.hear(text));
        caption
    }

    fn meets(&self, needs: Needs) -> bool {
        needs.mover && self.mover.or(self.hint).is_some() || needs.names && self.has_names()
    }

    fn is_empty(&self) -> bool {
        self.mover.or(self.hint).is_none() && !self.has_names()
    }

    /// Reads the caption under a game.
    pub fn below<const N: usize>(source: &mut Source<impl BufRead>, needs: Needs) -> Self {
        let (mut lines, next) = lines_below::<N>(source, needs);
        // Moves under a board and its mover are played from that board.
        let goes_on = next == Some(Next::Moves) && needs.mover && Self::of(&lines).mover.is_some();
        if next.is_some() && !goes_on {
            lines.truncate(own_lines(&lines, needs));
        }
        let is_telling =
            |line: &(String, usize)| is_remark(&line.0) || !Self::of(std::slice::from_ref(line)).is_empty();
        source.advance(lines.iter().rfind(|line| is_telling(line)).map_or(0, |(_, end)| *end));
        Self::of(&lines)
    }
}

#[derive(PartialEq)]
enum Next {
    Board,
    Moves,
    Table,
}

/// The lines up to the next game, and its kind if it is within reach.
fn lines_below<const N: usize>(
    source: &mut Source<impl BufRead>,
    needs: Needs,
) -> (Vec<(String, usize)>, Option<Next>) {
    let (mut lines, mut is_attached) = (Vec::new(), true);
    for (mut text, end) in source.peek_lines::<N>().take(REACH) {
        is_attached &= !text.trim().is_empty();
        // Straight under a board, any symbol for a side is its mover.
        let symbol = text.trim_matches([' ', ';', ',', '"']).replace('0', "X").replace('1', "O");
        if let Some(mover) = side(&symbol).filter(|_| needs.mover && lines.is_empty()) {
            text = mover.to_string();
        }
        let is_caption = is_comment(&text) || needs.remarks && is_attached && is_remark(&text);
        let next = match () {
            () if is_caption => None,
            () if has_board::<N>(&text) => Some(Next::Board),
            () if Table::of_header(&text).is_some() => Some(Next::Table),
            // Consoles list the legal moves after the mover.
            () if needs.is_board && stated(&text).is_some() => None,
            () => has_moves::<N>(&text).then_some(Next::Moves),
        };
        if next.is_some() {
            return (lines, next);
        }
        lines.push((text, end));
    }
    (lines, None)
}

/// How many of the lines between two games are the first one's. A paragraph goes with the game that it touches.
/// If it touches both or neither, it is the first game's only if that lacks what it says.
fn own_lines(lines: &[(String, usize)], needs: Needs) -> usize {
    let is_blank = |(text, _): &(String, usize)| text.trim().is_empty();
    let blanks = lines.iter().position(is_blank).zip(lines.iter().rposition(is_blank));
    let (from, to) = blanks.unwrap_or((0, lines.len()));
    if Caption::of(&lines[from..to]).meets(needs) && !Caption::of(&lines[..from]).meets(needs) {
        return to;
    }
    (from..to).find(|&index| !Caption::of(&lines[index..=index]).is_empty()).unwrap_or(to)
}
