//! The `sites` network as an ONNX file: a graph for any runtime, and named tensors for our kernel.

use super::{GraphPicks, Shape, SitesLayout, SitesWeights};
use crate::{
    game::Features,
    model::{
        Attribute::{Int, Ints},
        Design, Graph, ModelError, ModelFile, Origin, Subject,
    },
};

/// The widest network that is read.
const MOST_CHANNELS: usize = 2048;

impl SitesWeights {
    /// The weights in a `sites` file, which must have been made for features of this shape.
    pub fn from_file(file: &ModelFile, shape: Shape) -> Result<Self, ModelError> {
        if file.design() != Some(Design::Sites) {
            return Err(ModelError::damaged("architecture", "is not `sites`"));
        }
        if file.text("features")? != shape.name {
            return Err(ModelError::damaged("features", format!("is not {:?}", shape.name)));
        }
        if file.floats("table_scale", &[])? != [1.0 / Self::SCALE] {
            return Err(ModelError::damaged("table_scale", format!("is not 1/{}", Self::SCALE)));
        }
        let width = file.shape("table")?.last().copied().unwrap_or(0);
        if !(1..=MOST_CHANNELS).contains(&width) || !width.is_multiple_of(Self::CHUNK) {
            let fault =
                format!("has {width} channels, not a multiple of {} up to {MOST_CHANNELS}", Self::CHUNK);
            return Err(ModelError::damaged("table", fault));
        }
        let mut head = <[Vec<f32>; 8]>::default();
        for (tensor, (name, shape)) in head.iter_mut().zip(Self::head_shapes(shape, width)) {
            *tensor = file.floats(name, &shape)?;
        }
        Ok(Self { width, table: file.tensor("table", &[shape.rows, width])?, head })
    }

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
        self.write(graph, layout.shape, &picks)
    }

    fn write(
        &self,
        mut graph: Graph,
        shape: Shape,
        GraphPicks { picks, sites, context }: &GraphPicks,
    ) -> Vec<u8> {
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
        let rows = graph.op("Gather", &[&table, picks]);
        let rows = graph.op("DequantizeLinear", &[&rows, &scale, &zero]);
        let channels = graph.op_over("ReduceSum", &rows, &[1], &[Int("keepdims", 0)]);
        let channels = graph.op("Clip", &[&channels, &floor, &ceiling]);

        let masked = graph.op("Mul", &[&channels, sites]);
        let sum = graph.op_over("ReduceSum", &masked, &[1], &[Int("keepdims", 0)]);
        let sum = graph.op("Mul", &[&sum, &share]);
        let most = graph.op_with("ReduceMax", &[&masked], &[Ints("axes", &[1]), Int("keepdims", 0)]);
        let pooled = graph.op_with("Concat", &[&sum, &most], &[Int("axis", 1)]);

        let first_bias = graph.op("Gather", &[&first_bias, context]);
        let layer = |graph: &mut Graph, input: &str, weights: &str, bias: &str| {
            let product = graph.op("MatMul", &[input, weights]);
            graph.op("Add", &[&product, bias])
        };
        let first = layer(&mut graph, &pooled, &first, &first_bias);
        let first = graph.op("Relu", &[&first]);
        let second = layer(&mut graph, &first, &second, &second_bias);
        let second = graph.op("Relu", &[&second]);
        let result = layer(&mut graph, &second, &result, &result_bias);
        let result = graph.op_over("Squeeze", &result, &[1], &[]);

        let query = layer(&mut graph, &first, &query, &query_bias);
        let query = graph.op_over("Unsqueeze", &query, &[1], &[]);
        let products = graph.op("Mul", &[&channels, &query]);
        let logits = graph.op_over("ReduceSum", &products, &[2], &[Int("keepdims", 0)]);
        graph.finish_unscored(&logits, &result)
    }
}
