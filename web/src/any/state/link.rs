//! A view and its game as the fragment of an address: `#level=3&think=club&side=black&moves=f5d6`.

use std::{num::NonZeroUsize, rc::Rc};

use reversi_core::{
    board::Colour,
    players::{Ladder, Think},
};

use super::{
    game::{Against, Game},
    line::Line,
    terms::{Clock, Terms},
    view::View,
};
use crate::any::{
    custom::{Brain, Custom},
    hosted::Hosted,
};

/// What a fragment opens.
#[derive(Debug, PartialEq)]
pub(super) struct Link<G: Hosted> {
    pub view: View,
    pub game: Game<G>,
    /// Whether it says anything of a game.
    pub names_game: bool,
    /// The id of the stored game that it asks for.
    pub saved: Option<String>,
}

/// Why a link opens no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum LinkError {
    #[error("{key} must be {expected}, not “{found}”")]
    Value { key: &'static str, expected: &'static str, found: String },
    #[error("{0}")]
    Notation(String),
}

/// Reads a fragment. Every part is optional, and one with an unknown key is ignored.
pub(super) fn read<G: Hosted>(fragment: &str, ladder: Rc<Ladder>, seed: u32) -> Result<Link<G>, LinkError> {
    let (mut game, mut view, mut names_game) = (Game::new(ladder, seed), View::Play, false);
    let (mut ply, mut given) = (usize::MAX, 0);
    let mut saved = None;
    for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
        let wrong =
            |key, expected| LinkError::Value { key, expected, found: value.chars().take(16).collect() };
        names_game |= ["level", "think", "side", "seed", "moves", G::SET_UP, "clock"].contains(&&*key)
            || G::VARIANTS.iter().any(|variant| variant.key == key);
        let player = |key| {
            let is_known =
                |custom: &Custom| !matches!(&custom.brain, Brain::Named(name) if G::OWN_PLAYER != Some(name));
            let custom = Custom::read(&value, G::PARAMS.exploration).filter(is_known);
            custom.map(Some).ok_or_else(|| wrong(key, "a player such as level6,sims=400"))
        };
        match (&*key, &*value) {
            ("level", "own") => game.against = Against::Own,
            ("level", _) => game.set_level(
                value.parse::<NonZeroUsize>().map_err(|_| wrong("level", "a number from 1"))?.get(),
            ),
            ("think", _) => game.think = value.parse().map_err(|names| wrong("think", names))?,
            ("side", "both") => game.against = Against::Friend,
            ("side", _) => game.side = colour(&value).ok_or_else(|| wrong("side", "black or white"))?,
            ("seed", _) => {
                game.seed = value.parse().map_err(|_| wrong("seed", "a number from 0 to 4294967295"))?
            }
            ("ply", _) => ply = value.parse().map_err(|_| wrong("ply", "a number from 0"))?,
            ("given", _) => given = value.parse().map_err(|_| wrong("given", "a number from 0"))?,
            ("player", _) => (game.terms.custom, names_game) = (player("player")?, true),
            ("elo", _) => {
                let rated = Custom::read(&format!("rated,elo={value}"), 0.0)
                    .ok_or_else(|| wrong("elo", "a number from 0"))?;
                (game.terms.custom, names_game) = (Some(rated), true);
            }
            ("watch", _) => (game.terms.stand_in, names_game) = (player("watch")?, true),
            ("clock", _) => {
                game.terms.clock = Clock::of(value.parse().map_err(|_| wrong("clock", "minutes, up to 255"))?)
            }
            ("saved", _) => saved = Some(value.to_string()),
            ("view", "review") => view = View::Review,
            ("view", "learn") => view = View::Learn,
            _ => {}
        }
    }
    match &game.terms {
        Terms { custom: Some(_), .. } => game.against = Against::Own,
        Terms { stand_in: Some(_), .. } if game.against == Against::Friend => game.against = Against::Level,
        _ => {}
    }
    game.line =
        Line::at(G::read_link(fragment).map_err(|fault| LinkError::Notation(fault.to_string()))?, ply);
    game.given = given.min(if view == View::Review { game.line.length() } else { game.line.ply() });
    Ok(Link { view, game, names_game, saved })
}

fn fragment(parts: impl Iterator<Item = Option<String>>) -> String {
    format!("#{}", parts.flatten().collect::<Vec<_>>().join("&"))
}

/// The fragment that opens `game` where it stands.
pub(super) fn write<G: Hosted>(game: &Game<G>) -> String {
    let level = if game.against == Against::Own { "own".into() } else { game.level().to_string() };
    let side = if game.against == Against::Friend { "both" } else { game.side.name() };
    let parts = [
        Some(format!("level={level}")),
        (game.think != Think::default()).then(|| format!("think={}", game.think.name())),
        Some(format!("side={side}")),
        game.custom(!game.side).map(|custom| format!("player={custom}")),
        game.custom(game.side).map(|custom| format!("watch={custom}")),
        game.terms.clock.map(|clock| format!("clock={}", clock.minutes)),
        (game.given > 0).then(|| format!("given={}", game.given)),
    ];
    fragment(parts.into_iter().chain(G::link_parts(game.line.shown()).into_iter().map(Some)))
}

/// The fragment that opens the review of `line` at its place.
pub(super) fn write_review<G: Hosted>(line: &Line<G>, given: usize) -> String {
    let parts = [
        Some("view=review".into()),
        line.next().map(|_| format!("ply={}", line.ply())),
        (given > 0).then(|| format!("given={given}")),
    ];
    fragment(parts.into_iter().chain(G::link_parts(line.whole()).into_iter().map(Some)))
}

fn colour(name: &str) -> Option<Colour> {
    [Colour::Black, Colour::White].into_iter().find(|colour| name.eq_ignore_ascii_case(colour.name()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shipped;

    fn read(fragment: &str, seed: u32) -> Result<crate::state::Game, LinkError> {
        super::read(fragment, shipped::ladder(), seed).map(|link| link.game)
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
        for fragment in [
            "#level=2&side=white&moves=d3c3b3b2f5a3a1c1e3",
            "#level=6&think=max&side=black",
            "#level=own&side=white",
            "#level=2&side=both&given=2&moves=f5d6c3",
            &from_board,
        ] {
            assert_eq!(write(&read(fragment, 0).unwrap()), fragment);
        }
    }

    #[test]
    fn a_stuck_mover_passes_whether_or_not_that_is_written() {
        for rest in ["%20X&moves=g5", "+X;&moves=pass+g5", "X&moves=--G5"] {
            let game = read(&format!("#board={BLACK_IS_STUCK}{rest}"), 0).unwrap();
            assert_eq!(
                (game.line.whole().start().mover(), game.line.whole().transcript()),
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
