//! WTHOR, the French federation's database: binary files of games, and of the names that they refer to.

use std::io::Read;

use reversi_core::{notation::known, text::latin};

use crate::{
    notation::{
        error::NotationError,
        moves::{Entry, Replay},
        record::{Outcome, Record, verdict_of_lead},
    },
    rules::Square,
};

pub(crate) const HEADER: usize = 16;
const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

/// The names in `WTHOR.JOU` and `WTHOR.TRN`.
#[derive(Clone, Debug, Default)]
pub struct WthorNames {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl WthorNames {
    /// Takes the bytes of the two files. Whatever they lack is an unknown name.
    pub fn new(players: &[u8], tournaments: &[u8]) -> Self {
        let name = |bytes: &[u8]| {
            known(&bytes.iter().take_while(|&&byte| byte != 0).map(|&byte| latin(byte)).collect::<String>())
        };
        let names = |file: &[u8], length| {
            file.get(HEADER..).unwrap_or_default().chunks_exact(length).map(name).collect()
        };
        Self { players: names(players, PLAYER), tournaments: names(tournaments, TOURNAMENT) }
    }
}

fn number(bytes: &[u8]) -> usize {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

pub(crate) struct Header([u8; HEADER]);

impl Header {
    /// There is no magic number, but no text opens with such a date and such a size.
    pub fn of(head: &[u8]) -> Option<Self> {
        let bytes = <[u8; HEADER]>::try_from(head).ok()?;
        let [century, year, month, day, ..] = bytes;
        let is_dated = matches!(century, 19..=21) && year < 100 && month <= 12 && day <= 31;
        let is_undated = number(&bytes[..4]) == 0 && number(&bytes[4..8]) > 0;
        ((is_dated || is_undated) && matches!(bytes[12], 0 | 8 | 10)).then_some(Self(bytes))
    }

    pub fn games<R, const N: usize>(self, input: R) -> Result<Games<R>, String> {
        let (promised, names, year) =
            (number(&self.0[4..8]), number(&self.0[8..10]), number(&self.0[10..12]));
        if promised == 0 && names > 0 {
            return Err("it is a WTHOR file of names; open the .wtb file beside it".into());
        }
        let size = if self.0[12] == 0 { 8 } else { self.0[12] };
        NotationError::expect_size::<N>(&size.to_string()).map_err(|error| error.to_string())?;
        if self.0[13] != 0 {
            return Err("a WTHOR file of solitaires is not supported".into());
        }
        Ok(Games { input, year, promised, read: 0 })
    }
}

pub(crate) struct Games<R> {
    input: R,
    year: usize,
    promised: usize,
    read: usize,
}

impl<R: Read> Games<R> {
    pub fn next<const N: usize>(&mut self, names: &WthorNames) -> Result<Option<Outcome<N>>, String> {
        let mut bytes = Vec::with_capacity(GAME);
        self.input.by_ref().take(GAME as u64).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
        let (read, promised) = (self.read, self.promised);
        match bytes.len() {
            GAME => {
                self.read += 1;
                Ok(Some(self.game(&bytes, names)))
            }
            0 if read == promised => Ok(None),
            _ if read < promised => Err(format!("it is cut short at game {} of {promised}", read + 1)),
            _ => Err(format!("it is longer than the {promised} games that its header counts")),
        }
    }

    fn game<const N: usize>(&self, bytes: &[u8], names: &WthorNames) -> Outcome<N> {
        let (mut replay, moves) = (Replay::default(), &bytes[8..]);
        // Zeros only fill the rest. One that has moves after it is a fault.
        for &code in &moves[..moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1)] {
            let square =
                Square::at(usize::from(code % 10).wrapping_sub(1), usize::from(code / 10).wrapping_sub(1));
            replay
                .enter(None, &square.map_or_else(|| Entry::unreadable(&code.to_string()), Entry::Square))?;
        }
        let name =
            |list: &[String], at: usize| list.get(number(&bytes[at..at + 2])).cloned().unwrap_or_default();
        Ok(Record {
            event: name(&names.tournaments, 0),
            black: name(&names.players, 2),
            white: name(&names.players, 4),
            date: if self.year == 0 { String::new() } else { self.year.to_string() },
            stated: verdict_of_lead(2 * i32::from(bytes[6]) - 64),
            ..replay.record
        })
    }
}
