//! The sentences that say why a move is a mistake, held against the slow rules.

use std::{collections::BTreeSet, fs, sync::Arc};

use reversi_core::review::Reason;
use reversi_engine::{
    network::Network,
    notation::{Reader, Record},
    players::random_game,
    review::{Analyst, Effort, Review},
    rules::{Colour, History, Square, reference::Grid},
    search::Evaluator,
    seeded,
};

/// The tournament games of 1980, or without `../shared/data` random ones.
fn games() -> Vec<Record> {
    match fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/wthor/WTH_1980.wtb")) {
        Ok(file) => Reader::new(&file[..]).map(Result::unwrap).collect(),
        Err(_) => (0..50).map(|seed| random_game(60, &mut seeded(seed)).into()).collect(),
    }
}

/// A line as the slow rules play it.
struct Replay {
    empties: Vec<Square>,
    /// Who played where, and how many moves they had.
    turns: Vec<(Colour, Square, usize)>,
    passers: Vec<Colour>,
    black_margin: Option<i32>,
}

impl Replay {
    fn new(before: &[Square], line: &History) -> Self {
        let mut grid = Grid::<8>::start();
        for &square in before {
            assert!(grid.place(square));
            grid.pass();
        }
        let empties = Square::all(8).filter(|&square| grid.disc(square).is_none()).collect();
        let (mut turns, mut passers) = (Vec::new(), Vec::new());
        for ply in line.plies() {
            let due = grid.turn();
            passers.extend(grid.pass().then_some(due));
            turns.push((grid.turn(), ply.square, grid.legal(grid.turn()).len()));
            assert!(grid.place(ply.square));
        }
        Self { empties, turns, passers, black_margin: grid.black_margin() }
    }

    fn takes(&self, side: Colour, square: Square) -> bool {
        self.turns.iter().any(|turn| (turn.0, turn.1) == (side, square))
    }

    fn margin(&self, side: Colour) -> Option<i32> {
        self.black_margin.map(|margin| if side == Colour::Black { margin } else { -margin })
    }

    /// Who fills the region of `square`, and where.
    fn last_in_region(&self, square: Square) -> Option<(Colour, Square)> {
        let mut region = BTreeSet::from([square]);
        for _ in 0..self.empties.len() {
            let touches = |a: &Square, b: &Square| {
                a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1
            };
            region = self
                .empties
                .iter()
                .copied()
                .filter(|own| region.iter().any(|other| touches(own, other)))
                .collect();
        }
        let within: Vec<_> = self.turns.iter().filter(|turn| region.contains(&turn.1)).collect();
        within.last().filter(|_| within.len() == region.len()).map(|turn| (turn.0, turn.1))
    }
}

/// Checks what a sentence says, and returns its kind.
fn check(sentence: &str, [played, best]: &[Replay; 2]) -> &'static str {
    let words: Vec<_> = sentence.split([' ', ',', '.', '\'']).collect();
    let side = words
        .iter()
        .find_map(|&word| [Colour::Black, Colour::White].into_iter().find(|side| side.to_string() == word))
        .unwrap();
    let numbers: Vec<i32> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let square = || words.iter().find_map(|word| word.parse::<Square>().ok()).unwrap();
    let corner =
        || Some(square()).filter(|square| ["a1", "h1", "a8", "h8"].contains(&&*square.to_string())).unwrap();
    let wins = |line: &Replay| line.margin(side).is_some_and(|margin| margin > 0);
    let kinds =
        ["only in", "corner", "pass", "region", "to choose from", "ends at", "now wins", "wins by force in"];
    let kind = kinds.into_iter().find(|kind| sentence.contains(kind)).unwrap();
    let holds = match kind {
        "only in" => best.takes(side, corner()) && !played.takes(side, corner()),
        "corner" => played.takes(side, corner()) && !best.takes(side, corner()),
        "pass" => played.passers.contains(&side) && !best.passers.contains(&side),
        "region" => {
            played.last_in_region(square()) == Some((side, square()))
                && best.last_in_region(square()).unwrap().0 == !side
        }
        "to choose from" => {
            let turns = [played, best].map(|line| line.turns[numbers[0] as usize]);
            turns.map(|turn| (turn.0, turn.2 as i32)) == [(side, numbers[1]), (side, numbers[2])]
        }
        "ends at" => [played.margin(side), best.margin(side)] == [Some(numbers[0]), Some(numbers[1])],
        "now wins" => wins(played) && !wins(best),
        _ => wins(best) && !wins(played),
    };
    assert!(holds, "{sentence}");
    kind
}

#[test]
fn the_reasons_for_200_mistakes_state_only_what_their_lines_show() {
    let network: Arc<dyn Evaluator<_>> =
        Arc::new(Network::<8>::from_onnx(include_bytes!("../../../public/models/level5.onnx")).unwrap());
    let mut effort = Effort::default();
    (effort.simulations, effort.exact_from) = (100, 12);
    let (mut analyst, mut kinds, mut mistakes) = (Analyst::new(network.clone(), effort), Vec::new(), 0);
    for game in games() {
        let moves: Vec<_> = game.history.plies().iter().map(|ply| ply.square).collect();
        let review = Review::new(&game, &network, effort, &|| {}).unwrap();
        for (index, judged) in review.plies.iter().enumerate().filter(|(_, ply)| ply.loss >= 2.0) {
            let before = game.history.plies()[index].before;
            let lines =
                [judged.square, judged.best].map(|square| analyst.continuation(&before, square).unwrap());
            let replays = lines.each_ref().map(|each| Replay::new(&moves[..index], &each.line));
            if judged.exact {
                assert_eq!(replays[0].margin(judged.colour), Some(judged.value as i32));
            }
            kinds.extend(Reason::find(&lines).map(|reason| check(&reason.to_string(), &replays)));
            mistakes += 1;
        }
        if kinds.len() >= 200 {
            break;
        }
    }
    println!("{} of {mistakes} mistakes have a reason", kinds.len());
    assert!(kinds.len() >= 200 && BTreeSet::from_iter(&kinds).len() >= 6, "{kinds:?}");
}
