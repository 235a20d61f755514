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
    FLAGS,
    marks::Mark,
    picks::{FIRST_ROWS, PICKS},
};
use crate::Position;

/// `[batch, 1, cells]`: a sum of marks at some offsets, each with a weight.
fn sum(graph: &mut Graph, name: &str, bias: f32, terms: &[(Mark, [isize; 2], f32)]) -> String {
    let tap = |&(mark, offset, weight): &(Mark, _, f32)| -> Tap {
        (0, mark as usize, offset, weight * Mark::unit(mark as usize))
    };
    graph.convolve_planes(name, [Position::PLANES, 2], &[bias], terms.iter().map(tap))
}

pub(super) fn write_picks(graph: &mut Graph) -> GraphPicks {
    let (mut rows, mut tables) = (Vec::new(), Vec::new());
    for (index, pick) in PICKS.iter().enumerate() {
        let mut terms = Vec::new();
        pick.weights(|mark, weight| terms.push((mark, [0, 0], weight.into())));
        // The half keeps a sum that a runtime gets slightly wrong from falling to the number below.
        let centre = sum(graph, &format!("centre{index}"), f32::from(FIRST_ROWS[index]) + 0.5, &terms);
        let mut row = graph.whole(&centre);
        if let Some((pattern, digit)) = &pick.around {
            let (edge, mut terms) = (f32::from(pattern.radix - 1), Vec::new());
            for (&offset, place) in pattern.offsets.iter().zip(0..) {
                let worth = f32::from(pattern.radix).powi(place);
                terms.push((Mark::OnBoard, offset, -edge * worth));
                terms.extend(digit.iter().map(|&(mark, weight)| (mark, offset, f32::from(weight) * worth)));
            }
            let number = sum(graph, &format!("around{index}"), pattern.classes.len() as f32 - 0.5, &terms);
            let table = format!("classes{}", pattern.count);
            if !tables.contains(&table) {
                let classes: Vec<_> = pattern.classes.iter().map(|&class| i32::from(class)).collect();
                tables.push(graph.constant(&table, &[classes.len()], &classes));
            }
            let class = graph.look_up(&table, &number);
            row = graph.op("Add", &[&row, &class]);
        }
        rows.push(row);
    }
    let picks =
        graph.op_with("Concat", &rows.iter().map(String::as_str).collect::<Vec<_>>(), &[Int("axis", 1)]);
    let [sites, groups] = [Mark::OnBoard, Mark::Group].map(|mark| {
        let plane = graph.slice(Graph::INPUT, 1, mark as usize..mark as usize + 1);
        graph.op_over("Reshape", &plane, &[0, -1, 1], &[])
    });

    // Every cell of these planes is alike.
    let uniform = graph.op_with("ReduceMax", &[Graph::INPUT], &[Ints("axes", &[2, 3]), Int("keepdims", 0)]);
    let mut worths = [0f32; Position::PLANES];
    worths[Mark::Life as usize] = (FLAGS + 1) as f32;
    (0..FLAGS).for_each(|flag| worths[Mark::COUNT + flag] = (flag + 1) as f32);
    let worths = graph.constant("plane_contexts", &[worths.len()], &worths);
    let context = graph.op("Mul", &[&uniform, &worths]);
    let context = graph.op_over("ReduceSum", &context, &[1], &[Int("keepdims", 0)]);
    let numbers = graph.slice(&uniform, 1, Mark::COUNT + FLAGS..Position::PLANES);
    GraphPicks {
        picks,
        sites,
        context: graph.whole(&context),
        numbers: Some(numbers),
        groups: Some(groups),
        board: None,
    }
}
