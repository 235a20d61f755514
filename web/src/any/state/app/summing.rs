//! One player across games: the person, or a player of the file that is open.

use reversi_core::{
    board::Colour,
    game::History,
    review::{Outing, Overview, commonest},
};

use super::App;
use crate::any::{
    hosted::Hosted,
    messages::{Errand, Task},
    spelling::Moves,
    state::{Against, client::Job},
};

/// The latest games that are counted, and of those, the latest whose moves are judged.
const MOST_GAMES: usize = 1000;
const MOST_JUDGED: usize = 30;

#[derive(Debug)]
struct Played<G: Hosted> {
    game: History<G>,
    given: usize,
    side: Colour,
    lead: Option<i8>,
    opening: Option<&'static str>,
}

/// The games that are being summed up, the latest first, and whose they are.
#[derive(Debug)]
pub(crate) struct Across<G: Hosted> {
    pub name: String,
    games: Vec<Played<G>>,
}

impl<G: Hosted> App<G> {
    /// Sums up the person's finished games, or among some of those that were read, the games of whoever has the most.
    pub(super) fn sum_up(&mut self, listed: Option<Vec<usize>>) {
        let (mut games, mut name) = (Vec::new(), say::name("You"));
        let mut add = |game: &History<G>, given, side, lead| {
            let opening = || G::opening_name(game).filter(|_| given == 0);
            games.extend((games.len() < MOST_GAMES).then(|| Played {
                game: game.clone(),
                given,
                side,
                lead,
                opening: opening(),
            }));
        };
        if let Some(listed) = listed {
            let sheets =
                || listed.iter().rev().filter_map(|&index| Some((self.opened.games.get(index)?, index)));
            name =
                commonest(sheets().flat_map(|(sheet, _)| [&*sheet.black, &sheet.white])).unwrap_or_default();
            for (sheet, index) in sheets() {
                for (side, _) in [(Colour::Black, &sheet.black), (Colour::White, &sheet.white)]
                    .into_iter()
                    .filter(|(_, own)| *own == name)
                {
                    add(
                        &sheet.moves.0,
                        sheet.given,
                        side,
                        self.places.get(index).and_then(|place| place.lead),
                    );
                }
            }
        } else {
            for (id, game) in
                self.store.games().into_iter().filter(|(_, game)| game.against != Against::Friend)
            {
                let verdict = self.store.kept(id).and_then(|kept| kept.verdict());
                verdict.into_iter().for_each(|margin| {
                    add(&game.moves.0, game.given, game.side, Some(margin.of(Colour::Black)))
                });
            }
        }
        self.across = Some(Across { name: name.into(), games });
    }

    fn losses_in(&self, game: &History<G>) -> Option<&[f32]> {
        self.losses.iter().find(|(own, _)| own == game).map(|(_, losses)| &losses[..])
    }

    fn unjudged(&self) -> impl Iterator<Item = &History<G>> {
        let games =
            self.across.iter().flat_map(|across| &across.games).take(MOST_JUDGED).map(|played| &played.game);
        games.filter(|game| game.start().beyond_networks().is_none() && self.losses_in(game).is_none())
    }

    pub(super) fn summing_job(&self) -> Option<Job<G>> {
        Some(Job::errand(
            Errand::Weigh,
            Task::FindPuzzles(Moves(self.unjudged().next()?.clone())),
            self.coach_model(),
        ))
    }

    /// Whose games are summed up, the sums so far, and how many games are still to be judged.
    pub(crate) fn overview(&self) -> Option<(&str, Overview, usize)> {
        let Across { name, games } = self.across.as_ref()?;
        let mut outings = Vec::new();
        for (index, &Played { ref game, given, side, lead, opening }) in games.iter().enumerate().rev() {
            let losses = (index < MOST_JUDGED).then(|| self.losses_in(game)).flatten().unwrap_or_default();
            outings.push(Outing { game, given, side, lead, opening, losses });
        }
        Some((name, Overview::new(&outings), self.unjudged().count()))
    }
}
