//! The rows of every point, worked out from the planes by ordinary ONNX operators.

use reversi_core::{
    game::Features,
    model::{
        Attribute::{Int, Ints},
        Graph, Tap,
    },
    sites::GraphPicks,
};

use super::{
    LINE_ROWS, THREAT_ROWS,
    patterns::{COMBINATIONS, PATTERNS, Tables, half},
};
use crate::{
    Position,
    rules::{Grid, MARGIN},
};

const PLANES: usize = Position::PLANES;
const RADIUS: isize = MARGIN as isize;

fn convolve(graph: &mut Graph, name: &str, bias: &[f32], taps: impl Iterator<Item = Tap>) -> String {
    graph.convolve_planes(name, [PLANES, MARGIN as usize], bias, taps)
}

fn table(graph: &mut Graph, name: &str, values: impl Iterator<Item = usize>) -> String {
    let values: Vec<_> = values.map(|value| value as f32).collect();
    graph.constant(name, &[values.len()], &values)
}

/// `[batch, 4, cells]`: the pattern of each line through each point.
fn patterns(graph: &mut Graph) -> String {
    let halves = table(graph, "halves", (0..256).map(half));
    let [before, after] = [("before", -1), ("after", 1)].map(|(name, sign)| {
        // Beyond the edge the board's plane is 0, and both sides' bits are set.
        let taps = (0..4).flat_map(|direction| (0..RADIUS).map(move |step| (direction, step))).flat_map(
            |(direction, step)| {
                let (offset, bit) =
                    (Grid::STEPS[direction].map(|part| sign * part * (step + 1)), f32::from(1u8 << step));
                [(0, bit), (1, 16.0 * bit), (2, -17.0 * bit)]
                    .map(|(plane, weight)| (direction, plane, offset, weight))
            },
        );
        // The half keeps a sum that a runtime gets slightly wrong from falling to the number below.
        let bits = convolve(graph, name, &[255.5; 4], taps);
        graph.look_up(&halves, &bits)
    });
    let (high, low) = (graph.op("Max", &[&before, &after]), graph.op("Min", &[&before, &after]));
    let triangles = table(
        graph,
        "triangles",
        (0..).map(|high| high * (high + 1) / 2).take_while(|&first| first < PATTERNS),
    );
    let first = graph.look_up(&triangles, &high);
    graph.op("Add", &[&first, &low])
}

/// `[batch]`: every cell of a flag's plane is alike, so their maximum is the flag.
fn context(graph: &mut Graph) -> String {
    let flags = graph.op_with("ReduceMax", &[Graph::INPUT], &[Ints("axes", &[2, 3]), Int("keepdims", 0)]);
    let numbers = table(graph, "plane_contexts", (0..PLANES).map(|plane| plane.saturating_sub(2)));
    let numbers = graph.op("Mul", &[&flags, &numbers]);
    let context = graph.op_over("ReduceSum", &numbers, &[1], &[Int("keepdims", 0)]);
    graph.whole(&context)
}

/// `[batch, cells, 1]`: 1 at each empty point that is near a stone.
fn sites(graph: &mut Graph) -> String {
    let weight = |offset| if offset == [0, 0] { -16.0 } else { 1.0 };
    let taps = Grid::near_offsets().flat_map(|offset| [0, 1].map(|plane| (0, plane, offset, weight(offset))));
    let stones = convolve(graph, "near", &[0.0], taps);
    let [none, some] =
        [("no_stone", 0.0f32), ("some_stone", 1.0)].map(|(name, value)| graph.constant(name, &[], &[value]));
    let sites = graph.op("Clip", &[&stones, &none, &some]);
    graph.op_with("Transpose", &[&sites], &[Ints("perm", &[0, 2, 1])])
}

pub(super) fn write_picks(graph: &mut Graph) -> GraphPicks {
    let (tables, patterns, context) = (Tables::get(), patterns(graph), context(graph));
    let line_rows = graph.constant("line_rows", &[4, 1], &LINE_ROWS.map(|row| row as f32));
    let lines = graph.op("Add", &[&patterns, &line_rows]);

    let count = tables.combinations.iter().rposition(|&number| number != 0).map_or(0, |last| last + 1);
    let combinations =
        table(graph, "combinations", tables.combinations[..count].iter().map(|&number| number.into()));
    let [own, other] = [("own", 0), ("other", 1)].map(|(name, side)| {
        let code = |pattern| usize::from((tables.threats(pattern) >> (16 * side)) as u16);
        let codes = table(graph, &format!("{name}_threats"), (0..PATTERNS as u16).map(code));
        let codes = graph.look_up(&codes, &patterns);
        let sums = graph.op_over("ReduceSum", &codes, &[1], &[]);
        let numbers = graph.look_up(&combinations, &sums);
        let first_rows = THREAT_ROWS.map(|row| (row + side * COMBINATIONS) as f32);
        let first_rows =
            graph.constant(&format!("{name}_threat_rows"), &[first_rows.len(), 1, 1], &first_rows);
        let first_row = graph.op("Gather", &[&first_rows, &context]);
        graph.op("Add", &[&numbers, &first_row])
    });
    let picks = graph.op_with("Concat", &[&lines, &own, &other], &[Int("axis", 1)]);
    GraphPicks {
        picks: graph.whole(&picks),
        sites: sites(graph),
        context,
        numbers: None,
        groups: None,
        board: None,
    }
}
