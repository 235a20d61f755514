//! A ResNet with its batch norms folded in: as an ONNX file, and for self-play.

use candle_core::{Device, Tensor};
use reversi_core::{
    game::Playable,
    lines,
    model::{
        Attribute::{Int, Ints},
        Design, Graph, ModelFile, Origin, Subject,
    },
    seeded,
};

use super::{
    Prediction,
    head::Head,
    parameters::{Parameters, floats},
    tower::{Convolution, OnTensors, Tower, Wiring, convolve, planes},
};
use crate::error::Result;

/// A ResNet as its file has it.
pub(crate) struct FoldedResnet {
    pub(super) tower: Tower,
    /// Each convolution's weights and biases.
    pub(super) layers: Vec<(Tensor, Tensor)>,
    pub(super) head: Head,
}

impl FoldedResnet {
    pub fn read<G: Playable>(file: &ModelFile, start: &G, device: &Device) -> Result<Self> {
        let tower = Tower::of::<G>(file)?;
        let layer = |Convolution { name, shape, .. }: Convolution| {
            let weights = file.floats(&format!("{name}_weights"), &shape)?;
            let bias = file.floats(&format!("{name}_bias"), &shape[..1])?;
            Ok((Tensor::from_vec(weights, &shape, device)?, Tensor::new(bias, device)?))
        };
        let layers = tower.convolutions().into_iter().map(layer).collect::<Result<_>>()?;
        let [inputs, hidden, policy, _] = tower.head_shape();
        let head = Head::new(
            &mut Parameters::new(device),
            "head",
            tower.head_shape(),
            start.margin_unit(),
            &mut seeded(0),
        )?;
        head.import(&lines::Head {
            policy: file.floats("policy_weights", &[inputs, policy])?,
            policy_bias: file.floats("policy_bias", &[policy])?,
            hidden: file.floats("hidden_weights", &[inputs, hidden])?,
            hidden_bias: file.floats("hidden_bias", &[hidden])?,
            output: file.floats("output_weights", &[hidden, 2])?,
            output_bias: file.floats("output_bias", &[2])?,
        })?;
        Ok(Self { tower, layers, head })
    }

    pub fn predict<G: Playable>(&self, positions: &[G]) -> Result<Vec<Prediction>> {
        let apply = |index: usize, input: &Tensor| {
            let (weights, bias) = &self.layers[index];
            Ok(convolve(input, weights)?.broadcast_add(&bias.reshape(((), 1, 1))?)?)
        };
        let planes = planes(positions.iter(), self.tower.size, self.layers[0].0.device())?;
        let channels = self.tower.run(&mut OnTensors(apply), &planes)?.flatten_from(1)?;
        self.head.forward(&channels, None)?.predictions(positions)
    }
}

struct Writer<'a> {
    graph: Graph,
    convolutions: Vec<Convolution>,
    layers: &'a [(Tensor, Tensor)],
}

impl Wiring for Writer<'_> {
    type Value = String;

    fn convolve(&mut self, index: usize, input: &String) -> Result<String> {
        let (Convolution { name, shape, .. }, (weights, bias)) =
            (&self.convolutions[index], &self.layers[index]);
        let weights = self.graph.constant(&format!("{name}_weights"), shape, &floats(weights)?);
        let bias = self.graph.constant(&format!("{name}_bias"), &shape[..1], &floats(bias)?);
        let side = shape[3] as i64;
        let attributes = [Ints("kernel_shape", &[side; 2]), Ints("pads", &[side / 2; 4])];
        Ok(self.graph.op_with("Conv", &[input, &weights, &bias], &attributes))
    }

    fn relu(&mut self, input: &String) -> Result<String> {
        Ok(self.graph.op("Relu", &[input]))
    }

    fn add(&mut self, left: &String, right: &String) -> Result<String> {
        Ok(self.graph.op("Add", &[left, right]))
    }

    fn pool(&mut self, input: &String) -> Result<String> {
        Ok(self.graph.op("GlobalAveragePool", &[input]))
    }
}

/// The file for a tower's folded convolutions and its head.
pub(super) fn write(
    tower: Tower,
    layers: &[(Tensor, Tensor)],
    head: &lines::Head,
    subject: &Subject,
    origin: &Origin,
) -> Result<Vec<u8>> {
    let graph = Graph::of(Design::Resnet, subject, origin);
    let mut writer = Writer { graph, convolutions: tower.convolutions(), layers };
    let channels = tower.run(&mut writer, &Graph::INPUT.into())?;
    let mut graph = writer.graph;
    let dense = |graph: &mut Graph, name: &str, input: &str, weights: &[f32], bias: &[f32]| {
        let weights =
            graph.constant(&format!("{name}_weights"), &[weights.len() / bias.len(), bias.len()], weights);
        let bias = graph.constant(&format!("{name}_bias"), &[bias.len()], bias);
        graph.op("Gemm", &[input, &weights, &bias])
    };
    let channels = graph.op_with("Flatten", &[&channels], &[Int("axis", 1)]);
    let logits = dense(&mut graph, "policy", &channels, &head.policy, &head.policy_bias);
    let hidden = dense(&mut graph, "hidden", &channels, &head.hidden, &head.hidden_bias);
    let hidden = graph.op("Relu", &[&hidden]);
    let values = dense(&mut graph, "output", &hidden, &head.output, &head.output_bias);
    Ok(graph.finish(&logits, &values))
}
