//! Othello in the page's words.

use std::ops::RangeInclusive;

use reversi_engine::{
    notation::{Format, Record, write_obf},
    review::{Grade, Puzzles, opening_name},
    rules::{Colour, History, Margin, Ply, Position, Square, Squares},
};

use crate::any::{
    hosted::{Hosted, Scale, Words},
    spelling::Sheet,
    state::{grouped, signed},
};

fn label(discs: f32, is_exact: bool) -> (String, String) {
    (signed(discs), if is_exact { say::exactly(&signed(discs)) } else { say::about(&signed(discs)) })
}

fn outlook(for_black: f32, is_exact: bool) -> String {
    let leader = if for_black > 0.0 { Colour::Black } else { Colour::White };
    match (for_black.abs().round() as u32, is_exact) {
        (0, true) => say::perfect_draw().into(),
        (0, false) => say::even_game().into(),
        (discs, true) => say::perfect_margin(&say::named(&leader), &discs),
        (discs, false) => say::discs_ahead(&say::named(&leader), &discs),
    }
}

fn slip(discs: f32, _: bool) -> String {
    let end = if discs < 0.0 { say::loses_by(&(-discs as u32)) } else { say::only_draws().into() };
    end + say::against_perfect()
}

/// A line in a format, or as a board the position that is shown.
pub(super) fn write(sheet: Sheet<Position>, shown: &Position, format: Format) -> String {
    if format == Format::Board { write_obf(shown) } else { Record::from(sheet).write(format) }
}

impl Hosted for Position {
    const WORDS: Words = Words {
        prompt: say::othello_prompt,
        greedy: say::othello_greedy,
        solving: say::othello_solving,
        balanced: say::othello_balanced,
        editing: say::othello_editing,
        pasting: say::othello_pasting,
        values: say::othello_values,
        puzzles: [say::othello_puzzles, say::othello_puzzles_are, say::othello_no_puzzles],
        task: say::othello_task,
    };

    /// A loss of less than two discs is within an estimate's error.
    const SCALE: Scale = Scale {
        unit: 1.0,
        steps: [1.0, 2.0, 8.0],
        knee: Some(14.0),
        cost: |discs| say::discs(&grouped(discs as u64)),
        label,
        outlook,
        slip,
    };

    const OPENINGS: &str = "openings.txt";
    const DEALT: RangeInclusive<usize> = 8..=8;
    const GRADES: &[Grade] = &Grade::ALL;
    const REACH: usize = 26;
    const MOST_HANDICAP: u8 = 4;
    const OWN_PLAYER: Option<&str> = Some("minimax");
    const FILES: &[(&str, &str)] = &[("txt", "transcript"), ("pgn", "pgn"), ("ggf", "ggf"), ("sgf", "sgf")];
    const COPIES: &[(&str, &str)] = &[("transcript", "transcript"), ("board", "board")];

    /// An even game after 12, 26 and 40 moves.
    const TIMED: [&str; 3] = [
        "moves=f5d6c5f4e3c6d3f6e6d7g3c4",
        "moves=f5d6c5f4e3c6d3f6e6d7g3c4e7f7g5c3b4g4g6h4h5h6h3h2f3b3",
        "moves=f5d6c5f4e3c6d3f6e6d7g3c4e7f7g5c3b4g4g6h4h5h6h3h2f3b3d2b5a3c2a4a5e2a2b6a6c7d8e8c1",
    ];

    fn start_of(_: &str) -> Self {
        Self::start()
    }

    /// Corners, in the order that clubs give them.
    fn with_handicap(&self, side: Colour, handicap: u8) -> Self {
        let corners = [0, 63, 7, 56].into_iter().take(handicap.into()).map(Square::from_bit);
        corners.fold(*self, |start, corner| {
            start.edited(Some((corner, Some(side))), start.mover()).unwrap_or(start)
        })
    }

    fn piece(&self, square: Square) -> Option<Colour> {
        self.disc(square)
    }

    fn edited(&self, change: Option<(Square, Option<Colour>)>, mover: Colour) -> Option<Self> {
        let disc =
            |square| change.filter(|(own, _)| *own == square).map_or(self.disc(square), |(_, disc)| disc);
        let of = |colour| Square::all(8).filter(|&square| disc(square) == Some(colour)).collect::<Squares>();
        Self::new(of(Colour::Black), of(Colour::White), mover)
    }

    fn count(&self, colour: Colour) -> Option<usize> {
        Some(self.discs(colour).len())
    }

    fn ending(&self, margin: Margin) -> String {
        let Some(winner) = margin.winner() else {
            return format!(", {0}–{0}", self.discs(Colour::Black).len());
        };
        let score = format!(" {}–{}", self.discs(winner).len() + self.empties(), self.discs(!winner).len());
        match self.empties() {
            0 => score,
            1 => score + say::counting_one(),
            empties => say::counting_empties(&score, &empties),
        }
    }

    fn narrate(ply: &Ply, after: &Self) -> String {
        let flips: Vec<_> = ply.before.flips(ply.square).iter().map(|square| square.to_string()).collect();
        let [black, white] = [Colour::Black, Colour::White].map(|colour| after.discs(colour).len());
        say::flips(&say::named(&ply.before.mover()), &ply.square, &flips.join(say::comma()), &black, &white)
    }

    fn refusal(&self, square: Square) -> String {
        if self.disc(square).is_some() { say::taken(&square) } else { say::flips_nothing(&square) }
    }

    fn opening_name(game: &History) -> Option<&'static str> {
        opening_name(game)
    }

    fn text(sheet: Sheet<Self>, shown: &Self, format: &str) -> Result<String, String> {
        Ok(write(sheet, shown, Format::named(format).ok_or("there is no such format")?))
    }

    fn read_puzzles(bytes: &[u8]) -> Result<Vec<(Grade, Self)>, String> {
        let file = Puzzles::read(bytes).map_err(|error| error.to_string())?;
        Ok(file.puzzles.iter().map(|each| (each.grade, each.position)).collect())
    }
}
