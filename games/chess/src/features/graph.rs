//! The rows of every move and piece, worked out from the planes by ordinary ONNX operators.

use reversi_core::{
    game::Features,
    model::{
        Attribute::{Int, Ints},
        Graph,
    },
    sites::GraphPicks,
};

use super::{
    ATTACKED, FORCE, MOVES, NUMBERS, SPECIAL, THREAT,
    picks::{
        AROUND, COUNTS, KING_ROWS, MOVE_ROWS, OFFSETS, PIECE_ROWS, ROWS_OF_A_MOVER, ROWS_OF_A_PIECE, WAYS,
        offset,
    },
    view::{FORCES, KINDS, KING, OTHER, OWN, THREATS},
};
use crate::Position;

/// Planes, each with what it counts for.
type Terms = Vec<(usize, usize)>;

fn count(side: usize) -> Terms {
    vec![(ATTACKED + side, 1), (FORCE + side * FORCES + FORCES - 1, 1)]
}

fn exchange(side: usize) -> Terms {
    (0..FORCES).map(|mark| (FORCE + (1 - side) * FORCES + mark, COUNTS << mark)).chain(count(side)).collect()
}

/// A number for each kind of a side's pieces.
fn by_kind(side: usize, number: impl Fn(usize) -> usize) -> Terms {
    (0..KINDS).map(|kind| (side * KINDS + kind, number(kind))).collect()
}

/// Its values are `[batch, 1, 64]` for squares, and `[batch, 64, 64]` for moves, or broadcast to that.
struct Writer<'a> {
    graph: &'a mut Graph,
    sums: usize,
    /// Each square's number, and each pair's offset.
    squares: String,
    offsets: String,
}

impl Writer<'_> {
    fn sum(&mut self, first: usize, terms: &[Terms]) -> String {
        let taps = terms.concat().into_iter().map(|(plane, worth)| (0, plane, [0, 0], worth as f32));
        self.sums += 1;
        self.graph.convolve_planes(&format!("sum{}", self.sums), [Position::PLANES, 0], &[first as f32], taps)
    }

    fn add(&mut self, parts: &[&str]) -> String {
        parts[1..].iter().fold(parts[0].into(), |sum: String, part| self.graph.op("Add", &[&sum, part]))
    }

    /// A square's value, for every move that starts there.
    fn at_source(&mut self, value: &str) -> String {
        self.graph.op_with("Transpose", &[value], &[Ints("perm", &[0, 2, 1])])
    }

    fn offsets_from_king(&mut self, side: usize) -> String {
        let king = self.sum(0, &[vec![(side * KINDS + KING, 1)]]);
        self.graph.op("MatMul", &[&king, &self.offsets])
    }

    fn planes(&mut self, planes: std::ops::Range<usize>) -> String {
        let planes = self.graph.slice(Graph::INPUT, 1, planes);
        self.graph.op_over("Reshape", &planes, &[0, 0, -1], &[])
    }

    /// Some values, one after another in `shape`.
    fn join(&mut self, values: &[String], shape: &[i64]) -> String {
        let values: Vec<_> = values.iter().map(String::as_str).collect();
        let joined = self.graph.op_with("Concat", &values, &[Int("axis", 1)]);
        self.graph.op_over("Reshape", &joined, shape, &[])
    }

    /// The half keeps a sum that a runtime gets slightly wrong from falling to the number below.
    fn whole(&mut self, name: &str, rows: &str) -> String {
        let half = self.graph.constant(name, &[], &[0.5f32]);
        let rows = self.add(&[rows, &half]);
        self.graph.whole(&rows)
    }

    fn threats(&mut self) -> String {
        let taps = (0..KINDS * THREATS)
            .map(|each| (each / THREATS, THREAT + each, [0, 0], (COUNTS << (each % THREATS)) as f32));
        let threats = self.graph.convolve_planes("threats", [Position::PLANES, 0], &[0.0; KINDS], taps);
        let kinds = self.planes(0..KINDS);
        let kinds = self.at_source(&kinds);
        self.graph.op("MatMul", &[&kinds, &threats])
    }

    fn move_rows(&mut self) -> String {
        let victim = by_kind(OTHER, |kind| (1 + kind) % KINDS * WAYS * COUNTS);
        // For each pick: its terms at the source, those at the target, and anything more.
        let picks = [
            (vec![], vec![], vec![self.at_source(&self.squares.clone())]),
            (vec![], vec![], vec![self.squares.clone()]),
            (vec![], vec![victim, exchange(OWN)], vec![]),
            (exchange(OWN), vec![], vec![]),
            (vec![], vec![], vec![self.offsets_from_king(OTHER)]),
            (vec![], vec![count(OTHER)], vec![self.threats()]),
            (vec![(SPECIAL, OFFSETS)], vec![], vec![self.offsets.clone()]),
        ];
        let mut rows = Vec::new();
        for (pick, (source, target, more)) in picks.into_iter().enumerate() {
            let source = self
                .sum(MOVE_ROWS[..pick].iter().sum(), &[by_kind(OWN, |kind| kind * ROWS_OF_A_MOVER), source]);
            let (source, target) = (self.at_source(&source), self.sum(0, &target));
            rows.push(
                self.add(
                    &[&source, &target].into_iter().chain(&more).map(String::as_str).collect::<Vec<_>>(),
                ),
            );
        }
        let rows = self.join(&rows, &[0, MOVE_ROWS.len() as i64, -1]);
        self.whole("move_half", &rows)
    }

    fn board_rows(&mut self) -> [String; 2] {
        let (mut rows, mut counted) = (Vec::new(), Vec::new());
        let [own_king, other_king] = [OWN, OTHER].map(|side| Some(self.offsets_from_king(side)));
        for side in [OWN, OTHER] {
            let picks = [
                (vec![(SPECIAL, 64)], Some(self.squares.clone())),
                (exchange(side), None),
                (vec![], own_king.clone()),
                (vec![], other_king.clone()),
            ];
            for (pick, (terms, more)) in picks.into_iter().enumerate() {
                let piece = by_kind(side, |kind| (side * KINDS + kind) * ROWS_OF_A_PIECE);
                let row = self.sum(PIECE_ROWS[..pick].iter().sum(), &[piece, terms]);
                rows.push(more.map(|more| self.add(&[&row, &more])).unwrap_or(row));
                counted.push(self.sum(0, &[by_kind(side, |_| 1)]));
            }
            let taps =
                (0..).zip(AROUND).map(|(bit, step)| (0, ATTACKED + 1 - side, step, f32::from(1u8 << bit)));
            let first = (KING_ROWS + (side << AROUND.len())) as f32;
            rows.push(self.graph.convolve_planes(
                &format!("around{side}"),
                [Position::PLANES, 1],
                &[first],
                taps,
            ));
            counted.push(self.sum(0, &[vec![(side * KINDS + KING, 1)]]));
        }
        let rows = self.join(&rows, &[0, -1]);
        [self.whole("board_half", &rows), self.join(&counted, &[0, -1, 1])]
    }
}

pub(super) fn write_picks(graph: &mut Graph) -> GraphPicks {
    let squares = graph.constant("squares", &[1, 1, 64], &(0..64u8).map(f32::from).collect::<Vec<_>>());
    let offsets: Vec<_> = (0..64 * 64).map(|pair| offset(pair / 64, pair % 64) as f32).collect();
    let offsets = graph.constant("offsets", &[1, 64, 64], &offsets);
    let mut writer = Writer { graph, sums: 0, squares, offsets };
    let (picks, board, moves) = (writer.move_rows(), writer.board_rows(), writer.planes(MOVES..NUMBERS));
    let sites = graph.op_over("Reshape", &moves, &[0, -1, 1], &[]);
    let numbers = graph.slice(Graph::INPUT, 1, NUMBERS..Position::PLANES);
    let numbers = graph.op_with("ReduceMax", &[&numbers], &[Ints("axes", &[2, 3]), Int("keepdims", 0)]);
    let context = graph.constant("context", &[1], &[0i32]);
    GraphPicks { picks, sites, context, numbers: Some(numbers), groups: None, board: Some(board) }
}
