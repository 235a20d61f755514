//! No bytes make a reader panic, and whatever is read can be written and read again.
#![no_main]

use reversi_engine::{
    notation::{Format, Reader, Record, WthorNames},
    players::Ladder,
    review::Puzzles,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in Reader::<_, 8>::new(bytes).with_names(WthorNames::new(bytes, bytes)).flatten() {
        for format in [Format::Transcript, Format::Pgn, Format::Ggf, Format::Sgf] {
            let text = game.write(format);
            let again: Result<Vec<Record>, _> = Reader::new(text.as_bytes()).collect();
            assert!(again.is_ok_and(|again| again.len() == 1 && again[0].history == game.history), "{text}");
        }
    }
    let _ = (Ladder::read(bytes), Puzzles::read(bytes));
});
