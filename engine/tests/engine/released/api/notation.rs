//! The items of `notation`.

use std::{error::Error, fmt::Debug, io::BufRead, time::Duration};

use reversi_engine::{
    notation::{Format, MoveError, NotationError, ReadError, Reader, Record, Verdict, WthorNames},
    rules::{Colour, History, IllegalMove, Margin, Position, Square},
};

use super::AutoTraits;

fn move_error() {
    let _: fn(IllegalMove) -> MoveError = MoveError::Illegal;
    let _: fn(Colour) -> MoveError = MoveError::FalsePass;
    let _: fn(Colour) -> MoveError = MoveError::OutOfTurn;
    let _: fn(String) -> MoveError = MoveError::Unreadable;
}

fn move_error_traits(it: MoveError) -> impl Clone + Eq + Error + From<IllegalMove> + AutoTraits {
    it
}

fn notation_error() {
    let _: fn(usize, MoveError) -> NotationError = |number, cause| NotationError::Move { number, cause };
    let _: fn(usize, usize) -> NotationError =
        |expected, found| NotationError::BoardLength { expected, found };
    let _: fn(usize, char) -> NotationError = |number, symbol| NotationError::BoardCell { number, symbol };
    let _: fn(char) -> NotationError = NotationError::BoardMover;
    let _: fn(String) -> NotationError = NotationError::Unsupported;
    let _: fn(String) -> NotationError = NotationError::Malformed;
    let _ = [NotationError::TooLong, NotationError::TooDeep];
}

fn notation_error_traits(it: NotationError) -> impl Clone + Eq + Error + AutoTraits {
    it
}

fn read_error() {
    let _: fn(ReadError) -> Option<(usize, Option<usize>, NotationError)> = |it| {
        if let ReadError::Game { number, line, cause, .. } = it { Some((number, line, cause)) } else { None }
    };
    let _: fn(String) -> ReadError = ReadError::File;
}

fn read_error_traits(it: ReadError) -> impl Clone + Eq + Error + AutoTraits {
    it
}

fn reader<R: BufRead, const N: usize>() {
    let _: fn(Reader<R>) -> Reader<R, 8> = |default| default;
    let _: fn(R) -> Reader<R, N> = Reader::<R, N>::new;
    let _: fn(Reader<R, N>, WthorNames) -> Reader<R, N> = Reader::<R, N>::with_names;
}

fn reader_traits<const N: usize>(
    it: Reader<&'static [u8], N>,
) -> impl Iterator<Item = Result<Record<N>, ReadError>> + AutoTraits {
    it
}

fn format() {
    let _ = [Format::Transcript, Format::Board, Format::Pgn, Format::Ggf, Format::Sgf];
}

fn format_traits(it: Format) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn record<const N: usize>() {
    let _: fn(Record) -> Record<8> = |default| default;
    let _: fn(Record<N>) -> History<N> = |it| it.history;
    let _: fn(Record<N>) -> String = |it| it.black;
    let _: fn(Record<N>) -> String = |it| it.white;
    let _: fn(Record<N>) -> String = |it| it.event;
    let _: fn(Record<N>) -> String = |it| it.date;
    let _: fn(Record<N>) -> usize = |it| it.given;
    let _: fn(Record<N>) -> Option<Verdict> = |it| it.stated;
    let _: fn(Record<N>) -> bool = |it| it.opens_with_pass;
    let _: fn(Record<N>) -> bool = |it| it.owes_pass;
    let _: fn(Record<N>) -> [Option<Duration>; 2] = |it| it.clocks;
    let _: fn(&Record<N>, Format) -> String = Record::<N>::write;
    let _: fn(&Record<N>) -> Option<Verdict> = Record::<N>::verdict;
}

fn record_traits<const N: usize>(
    it: Record<N>,
) -> impl Clone + Debug + Default + Eq + From<History<N>> + AutoTraits {
    it
}

fn verdict() {
    let _: fn(Margin) -> Verdict = Verdict::Margin;
    let _: fn(Colour) -> Verdict = Verdict::Winner;
    let _ = |it: Verdict| match it {
        Verdict::Margin(..) | Verdict::Winner(..) => {}
    };
}

fn verdict_traits(it: Verdict) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn wthor_names() {
    let _: fn(&[u8], &[u8]) -> WthorNames = WthorNames::new;
}

fn wthor_names_traits(it: WthorNames) -> impl Clone + Debug + Default + AutoTraits {
    it
}

fn functions_and_constants<const N: usize>() {
    let _: fn(&str) -> Result<Position<N>, NotationError> = reversi_engine::notation::read_board::<N>;
    let _: fn(&Position<N>) -> String = reversi_engine::notation::write_board::<N>;
    let _: fn(&Position<N>) -> String = reversi_engine::notation::write_obf::<N>;
    let _: fn(&str) -> Result<History<N>, NotationError> = reversi_engine::notation::read_link::<N>;
    let _: fn(&str) -> Result<History<N>, NotationError> = reversi_engine::notation::read_game::<N>;
    let _: fn(&str) -> Option<Square> = reversi_engine::notation::read_square;
}
