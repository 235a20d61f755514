//! The moves and the endings.

use reversi_chess::{Ending, Position};
use reversi_core::{board::Colour, game::Rules, players::Baseline, search::State, seeded};

use super::{START, after, play};

fn perft(position: &Position, depth: usize) -> usize {
    match (position.moves_on_the_board(), depth) {
        (moves, 1) => moves.len(),
        (moves, _) => moves.into_iter().map(|action| perft(&position.after(action), depth - 1)).sum(),
    }
}

/// The positions and their counts are from the Chess Programming Wiki's "Perft Results".
#[test]
fn the_six_usual_positions_have_their_published_counts() {
    for (fen, depth, count) in [
        (START, 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
    ] {
        assert_eq!(perft(&after(fen, ""), depth), count, "{fen}");
    }
}

#[test]
fn each_ending_comes_exactly_when_it_is_due() {
    let late = "8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113";
    for (fen, moves, ending) in [
        (START, "f4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8", None),
        (START, "f4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", Some(Ending::Repetition)),
        (START, "f4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1 e5", None),
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Some(Ending::Repetition)),
        // The first time, there was a capture en passant, or the right to castle.
        (START, "e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", None),
        (START, "e4 e5 Ke2 Nf6 Ke1 Ng8 Ke2 Nf6 Ke1 Ng8", None),
        (late, "g3h3", Some(Ending::Mate)),
        (late, "g3g7", Some(Ending::FiftyMoves)),
        (late, "g3f3", None),
        ("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", Some(Ending::Stalemate)),
        ("8/8/8/4k3/5b2/3K4/8/2B5 w - - 0 1", "", Some(Ending::InsufficientMaterial)),
        ("8/8/8/4k3/5b2/3K4/8/3B4 w - - 0 1", "", None),
        ("8/8/8/4k3/8/3K4/8/8 w - -", "", Some(Ending::InsufficientMaterial)),
        ("8/8/8/4k3/8/3K4/8/N7 w - -", "", Some(Ending::InsufficientMaterial)),
        ("8/8/8/4k3/8/3K4/8/NN6 w - -", "", None),
    ] {
        let end = after(fen, moves);
        assert_eq!(end.ending(), ending, "{fen} {moves}");
        assert_eq!(
            (end.legal_moves().is_empty(), end.to_move().is_none()),
            (ending.is_some(), ending.is_some())
        );
        let winner = end.outcome().and_then(|margin| margin.winner());
        assert_eq!(winner, (ending == Some(Ending::Mate)).then_some(Colour::White));
    }
    assert_eq!(after(late, "").knockout().unwrap().to_string(), "g3h3");
}

#[test]
fn a_record_may_shuffle_on_for_ever_with_true_counters() {
    let end = after(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(20_000));
    assert!(end.board().ends_with(" w KQkq - 80000 40001") && end.outcome().is_some(), "{end:?}");
    assert_eq!(play(end, "e4").outcome(), None);
}

#[test]
fn equal_boards_with_other_histories_differ() {
    assert_eq!(after(START, "Nf3 Nf6 Nc3"), after(START, "Nf3 Nf6 Nc3"));
    assert_ne!(after(START, "Nf3 Nf6 Nc3"), after(START, "Nc3 Nf6 Nf3"));
    let shuffled = after(START, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8");
    let restored = after(&shuffled.board(), "").with_earlier(&shuffled.earlier());
    assert_eq!((&restored, play(restored.clone(), "Ng1").ending()), (&shuffled, Some(Ending::Repetition)));
}

#[test]
fn castling_is_the_kings_step_and_goes_with_its_rook() {
    let ready = after(START, "e4 e5 Nf3 Nc6 Bc4 Bc5");
    let names: Vec<_> = ready.legal_moves().iter().map(ToString::to_string).collect();
    assert!(names.contains(&"e1g1".into()) && !names.contains(&"e1h1".into()));
    let rooks = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    assert_eq!(after(rooks, "a1a8").board(), "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1");
    assert_eq!(after(rooks, "O-O O-O-O").board(), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    let refused = Position::default().try_move(ready.read_move("e1g1").unwrap());
    assert_eq!(refused.unwrap_err().to_string(), "White cannot play e1g1");
}

#[test]
fn greedy_takes_the_most_material() {
    for (fen, best) in
        [("4k3/8/2r1q3/3P4/8/8/8/K7 w - -", "d5e6"), ("4k3/8/8/3Pp3/8/8/8/4K2R w K e6", "d5e6")]
    {
        assert_eq!(Baseline::Greedy.pick(&after(fen, ""), &mut seeded(1)).unwrap().to_string(), best);
    }
}

#[test]
fn with_the_goal_of_capture_the_side_that_took_more_wins_after_25_moves_or_at_a_draw() {
    let start = Position::start_with("goal=capture").unwrap();
    let repeated = play(start.clone(), "e4 d5 exd5 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1");
    assert_eq!(repeated.outcome().unwrap().winner(), Some(Colour::White));
    let mated = play(start.clone(), "f3 e5 g4 a5 b4 h6 bxa5 Qh4");
    assert_eq!(mated.outcome().unwrap().winner(), Some(Colour::Black));
    let game = start.random_opening(100, &mut seeded(1));
    assert_eq!((game.plies().len(), game.position().ending()), (50, Some(Ending::MoveLimit)));
    assert_eq!(game.position().options(), "goal=capture");
    assert_eq!(
        Position::start_with("goal=win").unwrap_err().to_string(),
        "goal must be mate or capture, not \"win\""
    );
}
