//! Positions and games as text: `fen=8/8/8/8/8/2k5/8/K6r_w_-_-_0_1&moves=a1a2`.

use reversi_chess::Position;
use reversi_core::game::{History, Rules};

use crate::any::spelling::Spelt;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

fn fen(position: &Position) -> String {
    position.board().replace(' ', "_")
}

fn set_up(fen: &str) -> Result<Position, Fault> {
    Position::default().with_fen(&fen.replace('_', " ")).map_err(|fault| Fault(fault.to_string()))
}

impl Spelt for Position {
    type Fault = Fault;

    const SET_UP: &str = "fen";

    /// The search must know which positions could be repeated, so they follow the FEN.
    fn spell(&self) -> String {
        self.earlier().iter().fold(fen(self), |text, key| format!("{text},{key}"))
    }

    fn read_spelling(text: &str) -> Result<Self, Fault> {
        let mut parts = text.split(',');
        let position = set_up(parts.next().unwrap_or_default())?;
        let earlier: Result<Vec<u64>, _> = parts.map(str::parse).collect();
        Ok(position
            .with_earlier(&earlier.map_err(|_| Fault("its earlier positions are not numbers".into()))?))
    }

    fn link_parts(game: &History<Self>) -> Vec<String> {
        let start = (*game.start() != Self::default()).then(|| format!("fen={}", fen(game.start())));
        let moves =
            (!game.plies().is_empty()).then(|| format!("moves={}", game.transcript().replace(' ', ",")));
        start.into_iter().chain(moves).collect()
    }

    fn read_link(fragment: &str) -> Result<History<Self>, Fault> {
        let (mut start, mut moves) = (Self::default(), String::new());
        for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
            // An ampersand that was copied from HTML leaves the rest of its entity behind.
            match key.trim_start_matches("amp;") {
                "fen" => start = set_up(&value)?,
                "moves" => moves = value.into(),
                _ => {}
            }
        }
        let mut game = History::new(start);
        for (number, name) in (1..).zip(moves.split([',', ' ']).filter(|name| !name.is_empty())) {
            let action =
                game.position().find_move(name).map_err(|cause| Fault(format!("move {number}: {cause}")))?;
            game.play(action).expect("it was found among the legal moves");
        }
        Ok(game)
    }

    /// A FEN of four fields ends in a dash.
    fn without_punctuation(fragment: &str) -> &str {
        fragment.trim_end_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != '-')
    }
}
