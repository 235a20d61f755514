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
    state::{counted, signed},
};

fn label(discs: f32, is_exact: bool) -> (String, String) {
    (signed(discs), format!("{} {}", if is_exact { "exactly" } else { "about" }, signed(discs)))
}

fn outlook(for_black: f32, is_exact: bool) -> String {
    let leader = if for_black > 0.0 { Colour::Black } else { Colour::White };
    match (for_black.abs().round() as u32, is_exact) {
        (0, true) => "Perfect play draws.".into(),
        (0, false) => "The game is even.".into(),
        (discs, true) => format!("With perfect play {leader} wins by {discs}."),
        (discs, false) => format!("{leader} is about {discs} ahead."),
    }
}

fn slip(discs: f32, _: bool) -> String {
    let end = if discs < 0.0 { format!("loses by {}", -discs as u32) } else { "only draws".into() };
    end + " against perfect play"
}

/// A line in a format, or as a board the position that is shown.
pub(super) fn write(sheet: Sheet<Position>, shown: &Position, format: Format) -> String {
    if format == Format::Board { write_obf(shown) } else { Record::from(sheet).write(format) }
}

impl Hosted for Position {
    const WORDS: Words = Words {
        prompt: "Your move. Choose a square with a dot.",
        greedy: "It always flips as many discs as it can.",
        solving: "to solve the ending",
        balanced: "A balanced opening deals eight moves that leave the game even.",
        editing: "Choose a square to put a disc on it, or to take one off.",
        pasting: "Paste moves, a board, a link, PGN, GGF or SGF. Or drop a file here.",
        values: "Numbers are the mover’s final lead in discs: ",
        puzzles: [
            "Endgame puzzles",
            "In each puzzle, exactly one move wins.",
            "None yet. They come from close endgames.",
        ],
        task: "Only one move does it.",
    };

    /// A loss of less than two discs is within an estimate's error.
    const SCALE: Scale = Scale {
        unit: 1.0,
        steps: [1.0, 2.0, 8.0],
        knee: Some(14.0),
        cost: |discs| counted(discs as usize, "disc"),
        label,
        outlook,
        slip,
    };

    const OPENINGS: &str = "openings.txt";
    const DEALT: RangeInclusive<usize> = 8..=8;
    const GRADES: &[Grade] = &Grade::ALL;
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
            1 => score + ", counting the empty square",
            empties => format!("{score}, counting the {empties} empty squares"),
        }
    }

    fn narrate(ply: &Ply, after: &Self) -> String {
        let flips: Vec<_> = ply.before.flips(ply.square).iter().map(|square| square.to_string()).collect();
        let [black, white] = [Colour::Black, Colour::White].map(|colour| after.discs(colour).len());
        format!(
            "{} {} flips {}. Black {black}, White {white}.",
            ply.before.mover(),
            ply.square,
            flips.join(", ")
        )
    }

    fn refusal(&self, square: Square) -> String {
        format!("{square} {}.", if self.disc(square).is_some() { "is taken" } else { "would flip no disc" })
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
