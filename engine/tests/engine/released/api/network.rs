//! The items of `network`.

use std::{
    error::Error,
    fmt::{Debug, Display},
    sync::Arc,
};

use reversi_engine::{
    network::{
        Architecture, Attribute, BLOCKS, FORMAT_VERSION, Feature, Features, Graph, HIDDEN, Head, Layout,
        ModelError, ModelFile, Network, Origin, TABLE_SCALE, Weights,
    },
    rules::Position,
    search::Evaluator,
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn architecture() {
    let _ = |it: Architecture| match it {
        Architecture::Lines | Architecture::Resnet => {}
    };
}

fn architecture_traits(
    it: Architecture,
) -> impl Copy + Debug + DeserializeOwned + Display + Eq + Serialize + AutoTraits {
    it
}

fn model_error() {
    let _: fn(String) -> ModelError = ModelError::Foreign;
    let _: fn(u32) -> ModelError = ModelError::Newer;
    let _: fn(usize, usize) -> ModelError = |found, wanted| ModelError::WrongSize { found, wanted };
    let _: fn(String, String) -> ModelError = |part, fault| ModelError::Damaged { part, fault };
    let _ = [ModelError::NotOnnx, ModelError::NotLines];
}

fn model_error_traits(it: ModelError) -> impl Clone + Eq + Error + AutoTraits {
    it
}

fn model_file() {
    let _: fn(&[u8]) -> Result<ModelFile, ModelError> = ModelFile::read;
    let _: fn(Vec<u8>) -> Result<ModelFile, ModelError> = ModelFile::from_vec;
    let _: fn(&ModelFile) -> usize = ModelFile::size;
    let _: fn(&ModelFile, usize) -> Result<(), ModelError> = ModelFile::expect_size;
    let _: fn(&ModelFile) -> Option<Architecture> = ModelFile::architecture;
    let _: fn(&ModelFile) -> Result<Origin, ModelError> = ModelFile::origin;
    let _: fn(&ModelFile, &str) -> Result<Vec<usize>, ModelError> = ModelFile::shape;
    let _: fn(&ModelFile, &str, &[usize]) -> Result<Vec<f32>, ModelError> = ModelFile::floats;
}

fn model_file_traits(it: ModelFile) -> impl AutoTraits {
    it
}

fn origin() {
    let _: fn(Origin) -> String = |it| it.run;
    let _: fn(Origin) -> u32 = |it| it.generation;
    let _: fn(Origin) -> u64 = |it| it.games;
    let _: fn(Origin) -> u64 = |it| it.positions;
    let _: fn(Origin) -> Vec<String> = |it| it.lineage;
    let _ = |it: Origin| Origin {
        run: it.run,
        generation: it.generation,
        games: it.games,
        positions: it.positions,
        lineage: it.lineage,
    };
}

fn origin_traits(
    it: Origin,
) -> impl Clone + Debug + Default + DeserializeOwned + Eq + Serialize + AutoTraits {
    it
}

fn attribute<'a>() {
    let _: fn(&'a str, i64) -> Attribute<'a> = Attribute::Int;
    let _: fn(&'a str, &'a [i64]) -> Attribute<'a> = Attribute::Ints;
    let _ = |it: Attribute<'a>| match it {
        Attribute::Int(..) | Attribute::Ints(..) => {}
    };
}

fn attribute_traits<'a>(it: Attribute<'a>) -> impl Copy + Debug + AutoTraits {
    it
}

fn graph() {
    let _: &str = Graph::INPUT;
    let _: fn(Architecture, usize, &Origin) -> Graph = Graph::new;
    let _: fn(&mut Graph, &str, &[usize], &[f32]) -> String = Graph::constant::<f32>;
    let _: fn(&mut Graph, &str, &[usize], &[u8]) -> String = Graph::constant::<u8>;
    let _: fn(&mut Graph, &str, &[usize], &[i8]) -> String = Graph::constant::<i8>;
    let _: fn(&mut Graph, &str, &[usize], &[i32]) -> String = Graph::constant::<i32>;
    let _: fn(&mut Graph, &str, &[usize], &[i64]) -> String = Graph::constant::<i64>;
    let _: fn(&mut Graph, &str, &[&str]) -> String = Graph::op;
    let _: fn(&mut Graph, &str, &[&str], &[Attribute<'_>]) -> String = Graph::op_with;
    let _: fn(Graph, &str, &str) -> Vec<u8> = Graph::finish;
}

fn graph_traits(it: Graph) -> impl AutoTraits {
    it
}

fn feature() {
    let _: fn(Feature) -> usize = Feature::row;
}

fn feature_traits(it: Feature) -> impl Copy + Debug + Default + Ord + AutoTraits {
    it
}

fn features_traits(it: Features) -> impl Default + AutoTraits {
    it
}

fn layout() {
    let _: fn(usize, &str) -> Result<Layout, ModelError> = Layout::new;
    let _: fn(&Layout) -> usize = Layout::size;
    let _: fn(&Layout) -> usize = Layout::rows;
    let _: fn(&Layout, Feature) -> &'static [u8; 8] = Layout::sources;
}

fn layout_standard<const N: usize>() -> Layout {
    Layout::standard::<N>()
}

fn layout_features<'a, const N: usize>(
    this: &Layout,
    position: &Position<N>,
    room: &'a mut Features,
) -> &'a [Feature] {
    Layout::features::<N>(this, position, room)
}

fn layout_traits(it: Layout) -> impl Clone + Display + AutoTraits {
    it
}

fn network<const N: usize>() {
    let _: fn(Network) -> Network<8> = |default| default;
    let _: fn(&[u8]) -> Result<Network<N>, ModelError> = Network::<N>::from_onnx;
    let _: fn(ModelFile) -> Result<Network<N>, ModelError> = Network::<N>::from_file;
    let _: fn(&Weights) -> Network<N> = Network::<N>::new;
    let _: fn(Network<N>) -> Network<N> = Network::<N>::portable;
}

fn network_traits<const N: usize>(it: Network<N>) -> impl Evaluator<Position<N>> + AutoTraits {
    it
}

fn head() {
    let _: fn(Head) -> Vec<f32> = |it| it.policy;
    let _: fn(Head) -> Vec<f32> = |it| it.policy_bias;
    let _: fn(Head) -> Vec<f32> = |it| it.hidden;
    let _: fn(Head) -> Vec<f32> = |it| it.hidden_bias;
    let _: fn(Head) -> Vec<f32> = |it| it.output;
    let _: fn(Head) -> Vec<f32> = |it| it.output_bias;
    let _ = |it: Head| Head {
        policy: it.policy,
        policy_bias: it.policy_bias,
        hidden: it.hidden,
        hidden_bias: it.hidden_bias,
        output: it.output,
        output_bias: it.output_bias,
    };
}

fn head_traits(it: Head) -> impl Clone + Debug + PartialEq + AutoTraits {
    it
}

fn weights() {
    let _: fn(Weights) -> Arc<Layout> = |it| it.layout;
    let _: fn(Weights) -> usize = |it| it.width;
    let _: fn(Weights) -> Vec<i8> = |it| it.table;
    let _: fn(Weights) -> Vec<u8> = |it| it.phases;
    let _: fn(Weights) -> Vec<Head> = |it| it.heads;
    let _ = |it: Weights| Weights {
        layout: it.layout,
        width: it.width,
        table: it.table,
        phases: it.phases,
        heads: it.heads,
    };
    let _: fn(&ModelFile) -> Result<Weights, ModelError> = Weights::from_file;
    let _: fn(&Weights, &Origin) -> Vec<u8> = Weights::to_onnx;
    let _: fn(&Layout, &[f32]) -> Vec<i8> = Weights::quantise_table;
}

fn weights_traits(it: Weights) -> impl Clone + AutoTraits {
    it
}

fn functions_and_constants() {
    let _: u32 = FORMAT_VERSION;
    let _: usize = BLOCKS;
    let _: fn(&mut [f32]) = reversi_engine::network::softmax;
    let _: usize = HIDDEN;
    let _: f32 = TABLE_SCALE;
}
