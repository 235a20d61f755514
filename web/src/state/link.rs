//! A game as the fragment of an address: `#level=3&think=club&side=black&moves=f5d6`.

use std::{num::NonZeroUsize, rc::Rc};

use reversi_engine::{
    notation::{NotationError, read_link},
    players::{Ladder, Think},
    rules::{Colour, Position},
};

use super::game::{Game, board_string};

/// Why a link opens no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum LinkError {
    #[error("{key} must be {expected}, not “{found}”")]
    Value { key: &'static str, expected: &'static str, found: String },
    #[error(transparent)]
    Notation(#[from] NotationError),
}

/// Reads a fragment. Every part is optional, and one with an unknown key is ignored.
pub(super) fn read(fragment: &str, ladder: Rc<Ladder>, seed: u32) -> Result<Game, LinkError> {
    let mut game = Game::new(ladder, seed);
    for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
        let wrong =
            |key, expected| LinkError::Value { key, expected, found: value.chars().take(16).collect() };
        match &*key {
            "level" => game.set_level(
                value.parse::<NonZeroUsize>().map_err(|_| wrong("level", "a number from 1"))?.get(),
            ),
            "think" => game.think = value.parse().map_err(|names| wrong("think", names))?,
            "side" => game.side = colour(&value).ok_or_else(|| wrong("side", "black or white"))?,
            "seed" => {
                game.seed = value.parse().map_err(|_| wrong("seed", "a number from 0 to 4294967295"))?
            }
            _ => {}
        }
    }
    game.history = read_link(fragment)?;
    Ok(game)
}

/// The fragment that opens `game` where it stands.
pub(super) fn write(game: &Game) -> String {
    let mut fragment = format!("#level={}", game.level());
    if game.think != Think::default() {
        fragment += &format!("&think={}", game.think.name());
    }
    fragment += &format!("&side={}", game.side.name());
    if *game.history.start() != Position::start() {
        fragment += &format!("&board={}", board_string(game.history.start()));
    }
    if !game.history.plies().is_empty() {
        fragment += &format!("&moves={}", game.history.transcript());
    }
    fragment
}

fn colour(name: &str) -> Option<Colour> {
    [Colour::Black, Colour::White].into_iter().find(|colour| name.eq_ignore_ascii_case(colour.name()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shipped;

    fn read(fragment: &str, seed: u32) -> Result<Game, LinkError> {
        super::read(fragment, shipped::ladder(), seed)
    }

    const BLACK_IS_STUCK: &str = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO";

    #[test]
    fn every_part_is_optional() {
        for fragment in ["", "#", "#later=1&moves="] {
            assert_eq!(read(fragment, 7), Ok(Game::new(shipped::ladder(), 7)));
        }
    }

    #[test]
    fn levels_name_the_opponents_from_the_weakest() {
        let names = [1, 2, 3, 6, 99]
            .map(|level| read(&format!("#level={level}"), 0).unwrap().opponent().name.clone());
        assert_eq!(names, ["Random", "Greedy", "Novice", "Master", "Master"]);
    }

    #[test]
    fn a_written_link_reads_back_as_itself() {
        let from_board = format!("#level=1&side=black&board={BLACK_IS_STUCK}O&moves=g5");
        for fragment in
            ["#level=2&side=white&moves=d3c3b3b2f5a3a1c1e3", "#level=6&think=max&side=black", &from_board]
        {
            assert_eq!(write(&read(fragment, 0).unwrap()), fragment);
        }
    }

    #[test]
    fn a_stuck_mover_passes_whether_or_not_that_is_written() {
        for rest in ["%20X&moves=g5", "+X;&moves=pass+g5", "X&moves=--G5"] {
            let game = read(&format!("#board={BLACK_IS_STUCK}{rest}"), 0).unwrap();
            assert_eq!(
                (game.history.start().mover(), game.history.transcript()),
                (Colour::White, "g5".into())
            );
        }
    }

    #[test]
    fn a_fault_is_named_with_its_place() {
        for (fragment, error) in [
            ("#moves=f5pad6", "move 2: White cannot pass, having a move"),
            ("#moves=f5f5", "move 2: White cannot play f5, which is taken"),
            ("#side=red", "side must be black or white, not “red”"),
            ("#think=hard", "think must be casual, club, strong or max, not “hard”"),
            ("#level=0", "level must be a number from 1, not “0”"),
            ("#board=XO&moves=f5", "a board has 64 cells, but this has 2"),
        ] {
            assert_eq!(read(fragment, 0).unwrap_err().to_string(), error);
        }
    }
}
