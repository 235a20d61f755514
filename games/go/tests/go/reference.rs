//! The rules as they are written, slowly, and random games against them.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use reversi_core::{Rng, game::Rules, search::State, seeded};
use reversi_go::{Move, Point, Position};

const FREE: u8 = b'-';

type Board = Vec<u8>;

struct Slow {
    size: usize,
    board: Board,
    seen: HashSet<Board>,
    moves: Vec<Move>,
    komi: f32,
    has_pie: bool,
    has_life: bool,
}

impl Slow {
    fn around(&self, cell: usize, with_diagonals: bool) -> impl Iterator<Item = usize> + use<> {
        let size = self.size as i32;
        let steps = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        steps.into_iter().take(if with_diagonals { 8 } else { 4 }).filter_map(move |(across, up)| {
            let (column, row) = (cell as i32 % size + across, cell as i32 / size + up);
            ((0..size).contains(&column) && (0..size).contains(&row)).then(|| (row * size + column) as usize)
        })
    }

    /// Whether a path of cells like `cell` leads from it to one that holds `goal`.
    fn reaches(&self, board: &Board, cell: usize, goal: u8) -> bool {
        if self.around(cell, false).any(|next| board[next] == goal) {
            return true;
        }
        let (mut open, mut met) = (vec![cell], vec![false; board.len()]);
        while let Some(at) = open.pop() {
            for next in self.around(at, false) {
                if board[next] == goal {
                    return true;
                }
                if board[next] == board[cell] && !std::mem::replace(&mut met[next], true) {
                    open.push(next);
                }
            }
        }
        false
    }

    fn cleared(&self, board: &Board, side: u8) -> Board {
        (0..board.len())
            .map(
                |cell| {
                    if board[cell] == side && !self.reaches(board, cell, FREE) { FREE } else { board[cell] }
                },
            )
            .collect()
    }

    /// The boards after a stone on `cell`, without a Life step and with one, where those are legal.
    fn placed(&self, cell: usize) -> [Option<Board>; 2] {
        let (own, other) = if self.moves.len().is_multiple_of(2) { (b'X', b'O') } else { (b'O', b'X') };
        if self.board[cell] != FREE {
            return [None, None];
        }
        let mut board = self.board.clone();
        board[cell] = own;
        let board = self.cleared(&board, other);
        if !self.reaches(&board, cell, FREE) || self.seen.contains(&board) {
            return [None, None];
        }
        let step = |cell: usize| match (
            board[cell],
            self.around(cell, true).filter(|&next| board[next] == own).count(),
        ) {
            (stone, _) if stone == other => other,
            (_, 3) => own,
            (stone, 2) => stone,
            _ => FREE,
        };
        let stepped = self
            .has_life
            .then(|| self.cleared(&self.cleared(&(0..board.len()).map(step).collect(), other), own));
        let stepped = stepped.filter(|stepped| *stepped != board && !self.seen.contains(stepped));
        [Some(board), stepped]
    }

    fn legal(&self) -> Vec<(Move, Board)> {
        if self.moves.ends_with(&[Move::PASS; 2]) || self.moves.len() == 301 * self.board.len() / 81 {
            return Vec::new();
        }
        let mut legal = Vec::new();
        for (cell, point) in Point::all(self.size).enumerate() {
            for (with_life, board) in [false, true].into_iter().zip(self.placed(cell)) {
                legal.extend(board.map(|board| (Move::place(point, with_life), board)));
            }
        }
        legal.push((Move::PASS, self.board.clone()));
        if self.has_pie && self.moves.len() == 1 && self.moves[0] != Move::PASS {
            legal.push((
                Move::SWAP,
                self.board.iter().map(|&cell| if cell == FREE { FREE } else { b'O' }).collect(),
            ));
        }
        legal
    }

    fn score(&self) -> f32 {
        let board = &self.board;
        let is_of = |cell: usize, own, other| {
            board[cell] == own
                || board[cell] == FREE && self.reaches(board, cell, own) && !self.reaches(board, cell, other)
        };
        let points = |own, other| (0..board.len()).filter(|&cell| is_of(cell, own, other)).count() as f32;
        points(b'X', b'O')
            - points(b'O', b'X')
            - if self.moves.contains(&Move::SWAP) { -self.komi } else { self.komi }
    }
}

/// Returns whether the game went to the limit of plies.
fn agree(size: usize, number: usize, rng: &mut Rng) -> bool {
    let (komi, has_pie, has_life) =
        ((number % 31) as f32 / 2.0 - 7.0, number.is_multiple_of(3), !number.is_multiple_of(4));
    let [pie, life] = [has_pie, has_life].map(|is_on| if is_on { "on" } else { "off" });
    let mut position =
        Position::start_with(&format!("size={size},komi={komi},pie={pie},life={life}")).unwrap();
    let board = vec![FREE; size * size];
    let mut slow =
        Slow { size, seen: [board.clone()].into(), board, moves: Vec::new(), komi, has_pie, has_life };
    loop {
        let legal = slow.legal();
        assert_eq!(
            position.legal_moves(),
            legal.iter().map(|(action, _)| *action).collect::<Vec<_>>(),
            "{:?}",
            slow.moves
        );
        assert_eq!(
            (position.board().as_bytes(), position.score().points()),
            (&slow.board[..], slow.score()),
            "{:?}",
            slow.moves
        );
        // Life steps thin a board out, so some games have few of them.
        let Some((action, board)) =
            (0..1 + number % 5).filter_map(|_| legal.choose(rng)).min_by_key(|(action, _)| action.has_life())
        else {
            assert_eq!(
                position.outcome().unwrap().of(reversi_core::board::Colour::Black).cmp(&0),
                slow.score().total_cmp(&0.0)
            );
            return !slow.moves.ends_with(&[Move::PASS; 2]);
        };
        position = position.after(*action);
        slow.seen.insert(board.clone());
        slow.board = board.clone();
        slow.moves.push(*action);
    }
}

#[test]
fn ten_thousand_random_games_agree_with_the_slow_rules() {
    let mut rng = seeded(1);
    let games = [(5, 9500), (6, 300), (7, 120), (9, 60), (10, 8), (11, 8), (13, 2), (19, 2)];
    let sizes = games.into_iter().flat_map(|(size, count)| std::iter::repeat_n(size, count));
    let at_limit = sizes.enumerate().filter(|&(number, size)| agree(size, number, &mut rng)).count();
    assert!((1000..9000).contains(&at_limit), "{at_limit}");
}
