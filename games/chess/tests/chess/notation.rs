//! FEN and SAN as people and programs write them.

use reversi_chess::Position;
use reversi_core::{game::Rules, search::State, seeded};

use super::{START, after};

fn rewritten(fen: &str) -> String {
    Position::default().with_fen(fen).map_or_else(|error| error.to_string(), |position| position.board())
}

#[test]
fn a_loose_fen_is_written_back_strictly() {
    for (loose, strict) in [
        ("4k3/8/8/8/8/8/8/4K2R w KQkq -", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
        ("4k3/8/8/8/8/8/8/5K1R w K - 3 9", "4k3/8/8/8/8/8/8/5K1R w - - 3 9"),
        (" 4k3/8/8/8/8/8/8/4K2R  B\t– – 120 0\r\n", "4k3/8/8/8/8/8/8/4K2R b - - 120 1"),
        ("4k3/8/8/8/8/8/8/4K2R w - - bm Rh8+; id \"7\";", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"),
        ("8/8/8/r2Pp2K/8/8/4k3/8 w - e6 0 1", "8/8/8/r2Pp2K/8/8/4k3/8 w - - 0 1"),
        ("8/8/8/3Pp2K/8/8/4k3/8 w - e6 0 1", "8/8/8/3Pp2K/8/8/4k3/8 w - e6 0 1"),
        ("8/8/8/3Bp2K/8/8/4k3/8 w - e6 0 1", "8/8/8/3Bp2K/8/8/4k3/8 w - - 0 1"),
        ("8/8/8/3P3K/8/8/4k3/8 w - e3 0 1", "8/8/8/3P3K/8/8/4k3/8 w - - 0 1"),
    ] {
        assert_eq!(rewritten(loose), strict);
    }
    assert_eq!(after("4k3/8/8/8/8/8/8/4K2R w KQkq -", "").legal_moves().len(), 15);
    assert_eq!(after("8/8/8/r2Pp2K/8/8/4k3/8 w - e6 0 1", "").legal_moves().len(), 6);
}

#[test]
fn a_fen_that_is_no_position_is_refused_with_the_reason() {
    for (fen, reason) in [
        ("4k3/8/8/8/8/8/8/4K2R w", "needs the pieces, the mover"),
        ("4k3/8/8/8/8/8/4K2R w - -", "has 7 ranks"),
        ("4k3/8/8/8/8/8/8/4K3R w - -", "has 9 squares in rank 1"),
        ("4k3/8/8/8/8/8/8/4K2é w - -", "has 'é' in rank 1"),
        ("8/8/8/8/8/8/8/4K2R w - -", "has 0 black kings"),
        ("4k3/8/8/8/8/8/8/4K2K w - -", "has 2 white kings"),
        ("8/8/8/8/8/8/4k3/4K2R w - -", "has kings that touch"),
        ("4k2P/8/8/8/8/8/8/4K3 w - -", "has a pawn on h8"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "has more than 8 white pawns"),
        ("4k2R/8/8/8/8/8/8/4K3 w - -", "has the waiting side in check"),
        ("4k3/8/8/8/8/8/8/4K2R white - -", "has \"white\" to move"),
        ("4k3/8/8/8/8/8/8/4K2R w H -", "has the castling rights \"H\""),
        ("4k3/8/8/8/8/8/8/4K2R w - e9", "has \"e9\" for en passant"),
        ("4k3/8/8/8/8/8/8/4K2R w - - -1 1", "has \"-1\" for a count"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 4294967295", "has \"4294967295\" for a count"),
    ] {
        assert!(rewritten(fen).starts_with(&format!("the FEN {reason}")), "{}", rewritten(fen));
    }
}

#[test]
fn every_spelling_of_a_move_is_read_and_written_as_strict_san() {
    let busy = "r3k3/1P6/8/4Pp2/8/8/8/R3K2R w KQq f6";
    for (fen, spellings, uci, san) in [
        (START, "Nf3|Ng1-f3|Ngf3|N1f3|g1f3|G1F3|nf3|♘f3|Nf3!?|Nf3+|Ｎｆ３", "g1f3", "Nf3"),
        (START, "b4|b2b4|B2B4|b2-b4|Pb4| b4 ", "b2b4", "b4"),
        (busy, "O-O|0-0|o-o|OO|0–0+|e1g1|e1h1", "e1g1", "O-O"),
        (busy, "O-O-O|0-0-0+|e1c1", "e1c1", "O-O-O"),
        (busy, "exf6|exf6ep|exf6 e.p.|exf6e.p.+|ef6|e5:f6", "e5f6", "exf6"),
        (busy, "b8=Q+|b8Q|b8q|b8(Q)|b7b8q", "b7b8q", "b8=Q+"),
        (busy, "bxa8=B|bxa8b|b7a8b", "b7a8b", "bxa8=B"),
        ("4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1", "Nge2|Ne2", "g1e2", "Ne2"),
    ] {
        let position = after(fen, "");
        for spelling in spellings.split('|') {
            let action = position.find_move(spelling).unwrap();
            assert_eq!([action.to_string(), position.san(action).unwrap()], [uci, san], "{spelling}");
        }
    }
}

#[test]
fn no_move_is_guessed() {
    for (position, text, error) in [
        (after(START, "d4 d5 Nf3 Nf6"), "Nd2", "\"Nd2\" could be Nbd2 or Nfd2"),
        (after("4k3/1P6/8/8/8/8/8/4K3 w - -", ""), "b8", "\"b8\" could be b8=N or b8=B or b8=R+ or b8=Q+"),
        (after(START, "e4 d5"), "d5", "White cannot play \"d5\""),
        (after("4k3/8/8/8/8/8/8/4K2R w K -", ""), "Kg1", "White cannot play \"Kg1\""),
        (after(START, "e4"), "O-O", "Black cannot play \"O-O\""),
        (after(START, ""), "e4=Q", "White cannot play \"e4=Q\""),
        (after(START, ""), "f3g1", "White cannot play \"f3g1\""),
        (after(START, ""), "--", "\"--\" is not a move"),
        (after(START, ""), "Z0", "\"Z0\" is not a move"),
        (after(START, ""), "Sf3", "\"Sf3\" is not a move"),
        (after(START, ""), "0-1", "\"0-1\" is not a move"),
        (after(START, ""), "", "\"\" is not a move"),
    ] {
        assert_eq!(position.find_move(text).unwrap_err().to_string(), error);
    }
}

#[test]
fn what_is_written_of_random_games_reads_back_as_itself() {
    let mut rng = seeded(1);
    for _ in 0..40 {
        for ply in Position::default().random_opening(300, &mut rng).plies() {
            let (position, fen) = (&ply.before, ply.before.board());
            assert_eq!(
                (rewritten(&fen), after(&fen, "").legal_moves()),
                (fen.clone(), position.legal_moves())
            );
            for text in [position.san(ply.square).unwrap(), ply.square.to_string()] {
                assert_eq!(position.find_move(&text), Ok(ply.square), "{fen} {text}");
            }
            assert_eq!(position.after(ply.square).ply(), position.ply() + 1);
        }
    }
}
