//! The items of `rules`.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::Not,
    str::FromStr,
};

use reversi_engine::{
    network::Network,
    notation::{MoveError, Record},
    players::Rollouts,
    rules::{
        Colour, History, IllegalMove, Margin, NotASquare, Ply, Position, Square, Squares, Symmetry,
        reference::Grid,
    },
    search::{Evaluator, Game, Value},
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn grid<const N: usize>() {
    let _: fn(Grid) -> Grid<8> = |default| default;
    let _: fn() -> Grid<N> = Grid::<N>::start;
    let _: fn(&Grid<N>) -> Colour = Grid::<N>::turn;
    let _: fn(&Grid<N>, Square) -> Option<Colour> = Grid::<N>::disc;
    let _: fn(&Grid<N>, Colour, Square) -> Vec<Square> = Grid::<N>::flips;
    let _: fn(&Grid<N>, Colour) -> Vec<Square> = Grid::<N>::legal;
    let _: fn(&mut Grid<N>, Square) -> bool = Grid::<N>::place;
    let _: fn(&mut Grid<N>) -> bool = Grid::<N>::pass;
    let _: fn(&Grid<N>) -> Option<i32> = Grid::<N>::black_margin;
    let _: fn(&Grid<N>) -> Vec<bool> = Grid::<N>::planes;
}

fn grid_traits<const N: usize>(it: Grid<N>) -> impl Clone + Debug + Eq + AutoTraits {
    it
}

fn colour() {
    let _ = |it: Colour| match it {
        Colour::Black | Colour::White => {}
    };
    let _: fn(Colour) -> &'static str = Colour::name;
}

fn colour_traits(
    it: Colour,
) -> impl Copy + Debug + DeserializeOwned + Display + Eq + Hash + Not<Output = Colour> + Serialize + AutoTraits
{
    it
}

fn history<const N: usize>() {
    let _: fn(History) -> History<8> = |default| default;
    let _: fn(Position<N>) -> History<N> = History::<N>::new;
    let _: fn(&History<N>) -> &Position<N> = History::<N>::start;
    let _: fn(&History<N>) -> &Position<N> = History::<N>::position;
    let _: fn(&History<N>) -> &[Ply<N>] = History::<N>::plies;
    let _: fn(&History<N>) -> String = History::<N>::transcript;
    let _: fn(&History<N>) -> Option<Colour> = History::<N>::passed;
    let _: fn(&mut History<N>, Square) -> Result<(), IllegalMove> = History::<N>::play;
    let _: fn(&mut History<N>) -> Option<Square> = History::<N>::undo;
}

fn history_traits<const N: usize>(it: History<N>) -> impl Clone + Debug + Default + Eq + AutoTraits {
    it
}

fn history_for_record<const N: usize>(it: Record<N>) -> impl From<History<N>> {
    it
}

fn ply<const N: usize>() {
    let _: fn(Ply) -> Ply<8> = |default| default;
    let _: fn(Ply<N>) -> Position<N> = |it| it.before;
    let _: fn(Ply<N>) -> Square = |it| it.square;
    let _ = |it: Ply<N>| Ply { before: it.before, square: it.square };
}

fn ply_traits<const N: usize>(it: Ply<N>) -> impl Copy + Debug + Eq + AutoTraits {
    it
}

fn margin() {
    let _: fn(Colour, i8) -> Margin = Margin::new;
    let _: fn(Margin, Colour) -> i8 = Margin::of;
    let _: fn(Margin) -> Option<Colour> = Margin::winner;
}

fn margin_traits(it: Margin) -> impl Copy + Debug + Display + Eq + Hash + AutoTraits {
    it
}

fn margin_for_value(it: Value) -> impl From<Margin> {
    it
}

fn illegal_move() {
    let _: fn(Square) -> IllegalMove = IllegalMove::GameOver;
    let _: fn(Colour, Square) -> IllegalMove = IllegalMove::OffBoard;
    let _: fn(Colour, Square) -> IllegalMove = IllegalMove::Taken;
    let _: fn(Colour, Square) -> IllegalMove = IllegalMove::FlipsNothing;
}

fn illegal_move_traits(it: IllegalMove) -> impl Copy + Eq + Error + AutoTraits {
    it
}

fn illegal_move_for_move_error(it: MoveError) -> impl From<IllegalMove> {
    it
}

fn position<const N: usize>() {
    let _: fn(Position) -> Position<8> = |default| default;
    let _: fn() -> Position<N> = Position::<N>::start;
    let _: fn(Squares, Squares, Colour) -> Option<Position<N>> = Position::<N>::new;
    let _: fn(&Position<N>) -> Colour = Position::<N>::mover;
    let _: fn(&Position<N>) -> Option<Colour> = Position::<N>::to_move;
    let _: fn(&Position<N>) -> bool = Position::<N>::is_over;
    let _: fn(&Position<N>, Colour) -> Squares = Position::<N>::discs;
    let _: fn(&Position<N>, Square) -> Option<Colour> = Position::<N>::disc;
    let _: fn(&Position<N>) -> usize = Position::<N>::empties;
    let _: fn(&Position<N>) -> Squares = Position::<N>::legal;
    let _: fn(&Position<N>) -> Squares = Position::<N>::other_legal;
    let _: fn(&Position<N>, Square) -> Squares = Position::<N>::flips;
    let _: fn(&Position<N>, Square) -> Result<Position<N>, IllegalMove> = Position::<N>::play;
    let _: fn(&Position<N>) -> Option<Margin> = Position::<N>::outcome;
    let _: fn(&Position<N>, Symmetry) -> Position<N> = Position::<N>::turned;
    let _: fn(&Position<N>) -> Vec<f32> = Position::<N>::planes;
}

fn position_traits<const N: usize>(
    it: Position<N>,
) -> impl Debug + Eq + Game<Move = Square> + Hash + AutoTraits {
    it
}

fn position_for_network<const N: usize>(it: Network<N>) -> impl Evaluator<Position<N>> {
    it
}

fn position_for_rollouts<const N: usize>(it: Rollouts) -> impl Evaluator<Position<N>> {
    it
}

fn not_a_square_traits(it: NotASquare) -> impl Clone + Eq + Error + AutoTraits {
    it
}

fn square() {
    let _: fn(usize, usize) -> Option<Square> = Square::at;
    let _: fn(Square) -> usize = Square::column;
    let _: fn(Square) -> usize = Square::row;
    let _: fn(Square, usize) -> usize = Square::cell;
}

fn square_all(size: usize) -> impl Iterator<Item = Square> {
    Square::all(size)
}

fn square_traits(
    it: Square,
) -> impl Copy
+ Debug
+ DeserializeOwned
+ Display
+ FromStr<Err = NotASquare>
+ Hash
+ Ord
+ Serialize
+ TryFrom<String, Error = NotASquare>
+ AutoTraits {
    it
}

fn square_for_string(it: String) -> impl From<Square> {
    it
}

fn square_for_squares(it: Squares) -> impl FromIterator<Square> {
    it
}

fn squares() {
    let _: fn(Squares, Square) -> bool = Squares::contains;
    let _: fn(Squares) -> usize = Squares::len;
    let _: fn(Squares) -> bool = Squares::is_empty;
}

const fn squares_from_bits(bits: u64) -> Squares {
    Squares::from_bits(bits)
}

const fn squares_bits(this: Squares) -> u64 {
    Squares::bits(this)
}

fn squares_iter(this: Squares) -> impl ExactSizeIterator<Item = Square> + Clone {
    Squares::iter(this)
}

fn squares_traits(
    it: Squares,
) -> impl Copy + Debug + Default + Eq + FromIterator<Square> + Hash + AutoTraits {
    it
}

fn symmetry() {
    let _: [Symmetry; 8] = Symmetry::ALL;
    let _: fn(Symmetry, Square, usize) -> Square = Symmetry::square;
    let _: fn(Symmetry, Squares, usize) -> Squares = Symmetry::squares;
}

const fn symmetry_index(this: Symmetry) -> usize {
    Symmetry::index(this)
}

const fn symmetry_after(this: Symmetry, first: Symmetry) -> Symmetry {
    Symmetry::after(this, first)
}

const fn symmetry_inverse(this: Symmetry) -> Symmetry {
    Symmetry::inverse(this)
}

fn symmetry_traits(it: Symmetry) -> impl Copy + Debug + Default + Eq + Hash + AutoTraits {
    it
}

fn functions_and_constants<const N: usize>() {
    let _: fn(&Position<N>, u32) -> u64 = reversi_engine::rules::perft::<N>;
}
