//! `reversi show`.

use anyhow::Result;
use reversi_catalog::with_game;
use reversi_core::{
    board::Colour,
    game::{Features, Rules, variant},
    notation::Record,
};
use reversi_engine::rules::Position;
use serde::Serialize;

use crate::{
    diagram::{Diagram, Names, heading, in_words, names_of},
    input::{Input, for_each},
    output::{Format, tell},
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi show f5d6c3\n  reversi show WTH_1980.wtb --json\n  reversi show h8i9j10 --game gomoku\n  reversi show 'd5 pass e5 pass f5*' --game go-of-life"
)]
pub struct Show {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: Format,
}

/// Where a game stands: its moves, and the `rest` that depends on the game.
#[derive(Serialize)]
struct Shown<'a, M, R> {
    moves: M,
    board: String,
    to_move: Option<Colour>,
    legal: Vec<String>,
    #[serde(flatten)]
    rest: R,
    #[serde(flatten)]
    names: Names<'a>,
}

#[derive(Serialize)]
struct Discs {
    black: usize,
    white: usize,
    over: bool,
    margin: Option<i8>,
}

#[derive(Serialize)]
struct Standing {
    over: bool,
    winner: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f32>,
    game: String,
}

fn discs<const N: usize>(record: &Record<Position<N>>) -> (String, Discs) {
    let position = record.history.position();
    let [black, white] = [Colour::Black, Colour::White].map(|colour| position.discs(colour).len());
    let margin = position.outcome().map(|margin| margin.of(Colour::Black));
    (record.history.transcript(), Discs { black, white, over: position.is_over(), margin })
}

fn standing<G: Rules>(record: &Record<G>) -> (Vec<String>, Standing) {
    let (moves, position) = (record.history.plies().iter(), record.history.position());
    let (over, winner) =
        (position.to_move().is_none(), position.outcome().and_then(|margin| margin.winner()));
    (
        moves.map(|ply| ply.square.to_string()).collect(),
        Standing { over, winner, margin: position.lead_now(), game: variant(position) },
    )
}

impl Show {
    pub fn run(self) -> Result<()> {
        let source = self.input.open()?;
        with_game!(&source.spec,
            othello: |start| self.show(source.othello(&start, tell)?.map(|record| Ok(record?.into())), discs),
            |start| self.show(source.records(&start)?, standing))
    }

    fn show<G: Features, M: Serialize, R: Serialize>(
        &self,
        records: impl Iterator<Item = Result<Record<G>>>,
        describe: fn(&Record<G>) -> (M, R),
    ) -> Result<()> {
        let mut gap = "";
        for_each(records, |record| {
            let (position, (moves, rest)) = (record.history.position(), describe(&record));
            let (board, to_move, legal) = (position.board(), position.to_move(), position.legal_moves());
            let shown =
                Shown { moves, board, to_move, legal: names_of(&legal), rest, names: (&record).into() };

            let (gap, heading, moves) =
                (std::mem::replace(&mut gap, "\n"), heading(&record), record.history.transcript());
            let (end, diagram) = (if moves.is_empty() { "" } else { "\n" }, Diagram::new(position));
            let stated = record.stated.filter(|_| to_move.is_some());
            let stated = stated.map(|verdict| format!("\nAs the record has it: {}.", in_words(verdict)));
            self.format.print(
                &shown,
                format_args!("{gap}{heading}{moves}{end}{diagram}{}", stated.unwrap_or_default()),
            )
        })
    }
}
