//! Positions in which programs go wrong, and counts of the moves.

use reversi_core::{
    board::{Colour, Symmetry},
    game::Rules,
    players::Baseline,
    search::State,
    seeded,
};
use reversi_go::{Move, Position};

use super::{GO, end, read, stones};

#[test]
fn life_steps_give_the_right_board() {
    for (moves, board) in [
        ("d5 pass e5 pass f5*", "e4 e5 e6/"),
        ("d4 pass d5 pass e4*", "d4 e4 d5 e5/"),
        ("d5 e6 e5 pass f5*", "e4 e5/e6"),
        ("a1 pass b1 pass c1*", "b1 b2/"),
        ("c1 a1 a3 pass b1 pass b2*", "b1 c1 a2 b2 c2/"),
        ("b2 a3 a2 b3 pass c1 pass c2 b1*", "/c1 c2 a3 b3"),
        ("d5 pass e5 pass f5* pass a1* pass", "d5 e5 f5/"),
    ] {
        assert_eq!(stones(&end("", moves)), board, "{moves}");
    }
}

#[test]
fn an_illegal_move_has_its_number_and_its_reason() {
    for (options, moves, error) in [
        (
            "",
            "d4 pass d5 pass e4 pass e5*",
            "move 7: Black cannot play e5*, whose Life step would change nothing",
        ),
        (
            "",
            "d5 pass e5 pass f5* pass a1* pass a1*",
            "move 9: Black cannot play a1*, which would repeat an earlier board",
        ),
        ("", "e5*", "move 1: Black cannot play e5*, which would repeat an earlier board"),
        ("", "e5 swap", "move 2: White cannot play swap, since the pie rule is off"),
        (
            "pie=on",
            "pass swap",
            "move 2: White cannot play swap, which only answers a stone that was the first move",
        ),
        (GO, "d5 pass e5 pass f5*", "move 5: Black cannot play f5*, since Go has no Life steps"),
        (GO, "a2 b2 b1 c1 e5 a1 b1", "move 7: Black cannot play b1, which would repeat an earlier board"),
        (
            GO,
            "b1 e5 c2 a2 d1 b2 a1 c1 b1",
            "move 9: Black cannot play b1, which would repeat an earlier board",
        ),
        (GO, "a2 e5 b1 a1", "move 4: White cannot play a1, which would have no liberty"),
        (GO, "e5 e5", "move 2: White cannot play e5, which is taken"),
        (GO, "k1", "move 1: Black cannot play k1, which is off the board"),
        (GO, "i1", "move 1: \"i1\" is not a move"),
    ] {
        assert_eq!(read(options, moves).unwrap_err(), format!("game 1, {error}"));
    }
}

#[test]
fn what_only_looks_illegal_is_legal() {
    for (options, moves, next) in [
        ("", "d4 pass d5 pass e4 pass", "e5"),
        ("", "d5 pass e5 pass f5* pass a1* pass", "a1"),
        (GO, "a2 b2 b1 c1 e5 a1 e6 e4", "b1"),
        (GO, "a3 a2 b3 b2 c2 pass c1 pass a1 b1", "a1"),
    ] {
        assert!(end(options, moves).legal_moves().contains(&Move::named(next).unwrap()), "{moves}");
    }
    assert_eq!(stones(&end(GO, "a3 a2 b3 b2 c2 pass c1 pass a1 b1 a1")), "a1 c1 c2 a3 b3/");
}

#[test]
fn a_swap_turns_the_stone_and_the_komi() {
    let swapped = end("pie=on", "e5 swap");
    assert_eq!(
        (stones(&swapped), swapped.to_move(), swapped.score().points()),
        ("/e5".into(), Some(Colour::Black), -74.5)
    );
    assert_eq!((swapped.komi().points(), swapped.options()), (-6.5, "size=9,komi=6.5,pie=on,life=on".into()));
}

#[test]
fn the_board_is_counted_as_it_stands() {
    let seki = end("", "(;GM[1]SZ[5]KM[2]AB[ab:ae][ba:be][cc:ce]AW[ca][da:de][eb:ee];B[];W[])");
    let owned = |owner| seki.owners().filter(|&each| each == owner).count();
    assert_eq!([Some(Colour::Black), Some(Colour::White), None].map(owned), [13, 11, 1]);
    assert_eq!((seki.outcome().unwrap().winner(), seki.score().result()), (None, "0".into()));
    for (text, result) in [("e5 a1 pass pass", "W+7.5"), ("(;GM[1]SZ[9]KM[7.50];B[ii];W[tt];B[])", "B+73.5")]
    {
        let over = end(GO, text);
        assert_eq!(
            (over.score().result().as_str(), over.to_move(), over.legal_moves()),
            (result, None, Vec::new())
        );
    }
    for (komi, winner) in [("0.5", Colour::White), ("-0.5", Colour::Black), ("400", Colour::White)] {
        assert_eq!(end(&format!("komi={komi}"), "pass pass").outcome().unwrap().winner(), Some(winner));
    }
}

#[test]
fn a_wrong_option_is_named() {
    for (options, error) in [
        ("size=4", "size must be a number from 5 to 19, not \"4\""),
        ("komi=6.3", "komi must be a multiple of 0.5 from -400 to 400, not \"6.3\""),
        ("komi=nan", "komi must be a multiple of 0.5 from -400 to 400, not \"nan\""),
        ("pie=yes", "pie must be on or off, not \"yes\""),
        ("rule=renju", "unknown option \"rule\"; go-of-life takes size, komi, pie and life"),
    ] {
        assert_eq!(Position::start_with(options).unwrap_err().to_string(), error);
    }
}

fn perft(position: &Position, depth: usize) -> usize {
    match depth {
        1 => position.moves().len(),
        _ => position.moves().map(|action| perft(&position.after(action), depth - 1)).sum(),
    }
}

#[test]
fn the_moves_are_as_many_as_known() {
    for (options, counts) in [
        ("size=5,life=off", &[26, 651, 15650, 361041][..]),
        ("size=5", &[26, 651, 29442, 1022705]),
        (GO, &[82, 6643, 531522]),
        ("", &[82, 6643, 1043434]),
    ] {
        let start = Position::start_with(options).unwrap();
        assert_eq!((1..=counts.len()).map(|depth| perft(&start, depth)).collect::<Vec<_>>(), counts);
    }
}

#[test]
fn equal_boards_with_other_histories_differ() {
    assert_eq!(end("", "a1 b2 c3"), end("", "a1 b2 c3"));
    assert_ne!(end("", "a1 b2 c3"), end("", "c3 b2 a1"));
}

#[test]
fn a_turned_game_is_the_game_of_its_turned_moves() {
    for (seed, symmetry) in (0..).zip(Symmetry::ALL) {
        let game = Position::start_with("size=11,pie=on").unwrap().random_opening(60, &mut seeded(seed));
        let turned = game.turned(symmetry);
        assert_eq!(*turned.position(), end("size=11,pie=on", &turned.transcript()));
    }
}

#[test]
fn greedy_takes_the_best_score() {
    let pick =
        |options, moves| Baseline::Greedy.pick(&end(options, moves), &mut seeded(1)).unwrap().to_string();
    assert_eq!(pick(GO, "a2 a1"), "b1");
    assert_eq!(pick("pie=on", "e5"), "swap");
}
