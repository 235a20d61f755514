//! Writes a `sites` network as an ONNX file: a graph for any runtime, with named tensors for our kernel.

use super::{BoardWeights, GraphPicks, Shape, SitesLayout, SitesWeights, Territory};
use crate::{
    game::Features,
    model::{
        Attribute::{Int, Ints},
        Design, Element, Graph, Origin, Subject,
    },
};

fn layer(graph: &mut Graph, input: &str, weights: &str, bias: &str) -> String {
    let product = graph.op("MatMul", &[input, weights]);
    graph.op("Add", &[&product, bias])
}

/// `[batch, cells]`: each cell's channels times a query.
fn logits(graph: &mut Graph, channels: &str, query: &str) -> String {
    let query = graph.op_over("Unsqueeze", query, &[1], &[]);
    let products = graph.op("Mul", &[channels, &query]);
    graph.op_over("ReduceSum", &products, &[2], &[Int("keepdims", 0)])
}

fn concat(graph: &mut Graph, parts: &[String]) -> String {
    graph.op_with("Concat", &parts.iter().map(String::as_str).collect::<Vec<_>>(), &[Int("axis", 1)])
}

impl BoardWeights {
    /// Adds the board's share to the `first` layer's sums.
    fn write(
        &self,
        graph: &mut Graph,
        [rows, counted]: &[String; 2],
        first: &str,
        [scale, zero, floor]: [&str; 3],
    ) -> String {
        let width = self.width();
        let table = graph.constant("board_table", &[self.table.len() / width, width], &self.table);
        let weights = graph.constant("board_weights", &[width, SitesWeights::HIDDEN], &self.weights);
        let ceiling = graph.constant("board_ceiling", &[], &[f32::from(Self::CEILING) / SitesWeights::SCALE]);
        let share = graph.constant("board_share", &[], &[Self::SHARE]);
        let rows = graph.op("Gather", &[&table, rows]);
        let rows = graph.op("DequantizeLinear", &[&rows, scale, zero]);
        let rows = graph.op("Mul", &[&rows, counted]);
        let sum = graph.op_over("ReduceSum", &rows, &[1], &[Int("keepdims", 0)]);
        let channels = graph.op("Clip", &[&sum, floor, &ceiling]);
        let channels = graph.op("Mul", &[&channels, &share]);
        layer(graph, &channels, &weights, first)
    }
}

impl SitesWeights {
    /// The whole network as a self-contained ONNX file.
    pub fn to_onnx<G: Features>(
        &self,
        layout: &SitesLayout<G>,
        subject: &Subject,
        origin: &Origin,
    ) -> Vec<u8> {
        let mut graph = Graph::of(Design::Sites, subject, origin);
        graph.note("features", layout.shape.name.into());
        let picks = (layout.write_picks)(&mut graph);
        self.write(graph, layout.shape, subject.size.unwrap_or_default(), &picks)
    }

    fn write(&self, mut graph: Graph, shape: Shape, size: usize, picked: &GraphPicks) -> Vec<u8> {
        let table = graph.constant("table", &[shape.rows, self.width], &self.table);
        let [scale, floor, ceiling, share] = [
            ("table_scale", 1.0 / Self::SCALE),
            ("floor", 0.0),
            ("ceiling", f32::from(Self::CEILING) / Self::SCALE),
            ("sum_share", Self::SUM_SHARE),
        ]
        .map(|(name, value)| graph.constant(name, &[], &[value]));
        let zero = graph.constant("table_zero", &[], &[0i8]);
        let mut tensors = self.head.iter();
        let [first, first_bias, second, second_bias, result, result_bias, query, query_bias] =
            Self::head_shapes(shape, self.width).map(|(name, shape)| {
                graph.constant(name, &shape, tensors.next().expect("there are as many"))
            });

        // Gathering comes first, or a runtime dequantises the whole table for every position.
        let rows = graph.op("Gather", &[&table, &picked.picks]);
        let rows = graph.op("DequantizeLinear", &[&rows, &scale, &zero]);
        let channels = graph.op_over("ReduceSum", &rows, &[1], &[Int("keepdims", 0)]);
        let mut channels = graph.op("Clip", &[&channels, &floor, &ceiling]);
        if let Some(groups) = picked.groups.as_ref().filter(|_| !self.rounds.is_empty()) {
            channels = self.write_rounds(&mut graph, channels, groups, size, [&floor, &ceiling]);
        }

        let masked = graph.op("Mul", &[&channels, &picked.sites]);
        let sum = graph.op_over("ReduceSum", &masked, &[1], &[Int("keepdims", 0)]);
        let sum = graph.op("Mul", &[&sum, &share]);
        let most = graph.op_with("ReduceMax", &[&masked], &[Ints("axes", &[1]), Int("keepdims", 0)]);
        let mut inputs = vec![sum, most];
        inputs.extend(picked.numbers.clone());
        let pooled = concat(&mut graph, &inputs);

        let first_bias = graph.op("Gather", &[&first_bias, &picked.context]);
        let mut first = layer(&mut graph, &pooled, &first, &first_bias);
        if let Some(rows) = &picked.board {
            first = self.board.write(&mut graph, rows, &first, [&scale, &zero, &floor]);
        }
        let first = graph.op("Relu", &[&first]);
        let second = layer(&mut graph, &first, &second, &second_bias);
        let second = graph.op("Relu", &[&second]);
        let values = layer(&mut graph, &second, &result, &result_bias);
        let Some(territory) = shape.territory else {
            let result = graph.op_over("Squeeze", &values, &[1], &[]);
            let query = layer(&mut graph, &first, &query, &query_bias);
            let logits = logits(&mut graph, &channels, &query);
            return graph.finish_unscored(&logits, &result);
        };
        let queries = layer(&mut graph, &first, &query, &query_bias);
        let policy = self.write_maps(&mut graph, [&channels, &queries], territory, size * size);
        let units = graph.constant("value_units", &[2], &[1.0, territory.margin_unit]);
        let values = graph.op("Mul", &[&values, &units]);
        graph.finish(&policy, &values)
    }

    /// Mixes channels of `[batch, cells, width]`.
    fn write_rounds(
        &self,
        graph: &mut Graph,
        mut channels: String,
        groups: &str,
        size: usize,
        limits: [&str; 2],
    ) -> String {
        let taps =
            (0..self.width).flat_map(|channel| {
                let half = 2 * channel / Self::CHUNK % 2;
                (0..9).map(move |tap| {
                    if tap != 4 && (half == 1 || tap % 2 == 1) { Self::NEAR_SHARES[half] } else { 0.0 }
                })
            });
        let taps = graph.constant("neighbours", &[self.width, 1, 3, 3], &taps.collect::<Vec<_>>());
        let turn = |graph: &mut Graph, input: &str| {
            graph.op_with("Transpose", &[input], &[Ints("perm", &[0, 2, 1])])
        };
        let across = turn(graph, groups);
        let together = graph.op("Equal", &[groups, &across]);
        let together = graph.op_with("Cast", &[&together], &[Int("to", f32::CODE.into())]);
        let together = graph.op_over("Unsqueeze", &together, &[3], &[]);
        for (round, tensors) in self.rounds.iter().enumerate() {
            let shapes = Self::round_shapes(round, self.width);
            let [weights, bias] =
                [0, 1].map(|part| graph.constant(&shapes[part].0, &shapes[part].1, &tensors[part]));
            let near = turn(graph, &channels);
            let near = graph.op_over("Reshape", &near, &[0, 0, size as i64, size as i64], &[]);
            let spread =
                [Ints("kernel_shape", &[3; 2]), Ints("pads", &[1; 4]), Int("group", self.width as i64)];
            let near = graph.op_with("Conv", &[&near, &taps], &spread);
            let near = graph.op_over("Reshape", &near, &[0, 0, -1], &[]);
            let near = turn(graph, &near);
            let group = graph.op_over("Unsqueeze", &channels, &[1], &[]);
            let group = graph.op("Mul", &[&together, &group]);
            let group = graph.op_with("ReduceMax", &[&group], &[Ints("axes", &[2]), Int("keepdims", 0)]);
            let inputs = graph.op_with("Concat", &[&channels, &near, &group], &[Int("axis", 2)]);
            let change = layer(graph, &inputs, &weights, &bias);
            let sum = graph.op("Add", &[&channels, &change]);
            channels = graph.op("Clip", &[&sum, limits[0], limits[1]]);
        }
        channels
    }

    /// Gives the outputs `ownership` and `reply`, and returns the policy.
    fn write_maps(
        &self,
        graph: &mut Graph,
        [channels, queries]: [&str; 2],
        territory: Territory,
        cells: usize,
    ) -> String {
        let (kinds, width) = (territory.kinds, self.width);
        let map = |index: usize| {
            let query = graph.slice(queries, 1, index * width..(index + 1) * width);
            logits(graph, channels, &query)
        };
        let mut maps: Vec<_> = (0..=2 * kinds).map(map).collect();
        let owners = graph.op("Tanh", &[&maps[kinds]]);
        graph.also_give("ownership", owners, cells);
        let reply = concat(graph, &maps[kinds + 1..]);
        graph.also_give("reply", reply, kinds * cells);
        maps[kinds] = graph.slice(queries, 1, maps.len() * width..maps.len() * width + territory.extras);
        concat(graph, &maps[..=kinds])
    }
}
