//! Writes an ONNX file with our input, outputs and metadata, one operator at a time.

use prost::Message;

use super::{
    Architecture, FORMAT_VERSION, Origin,
    file::{INPUT, OUTPUTS},
    proto::{self, Element},
};

const IR_VERSION: i64 = 8;
const OPSET: i64 = 17;

/// A named setting of an operator.
#[derive(Clone, Copy, Debug)]
pub enum Attribute<'a> {
    /// One integer.
    Int(&'a str, i64),
    /// A list of integers.
    Ints(&'a str, &'a [i64]),
}

/// An ONNX graph under construction. Values are known by their names.
pub struct Graph {
    graph: proto::Graph,
    metadata: Vec<(&'static str, String)>,
    size: usize,
}

impl Graph {
    /// The name of the input.
    pub const INPUT: &str = INPUT;

    /// A graph for a board of `size` by `size`.
    pub fn new(architecture: Architecture, size: usize, origin: &Origin) -> Self {
        let graph = proto::Graph {
            name: architecture.to_string(),
            input: vec![batched(INPUT, &[4, size, size])],
            ..Default::default()
        };
        let mut metadata =
            vec![("format_version", FORMAT_VERSION.to_string()), ("architecture", architecture.to_string())];
        metadata.extend(origin.entries());
        Self { graph, metadata, size }
    }

    pub(super) fn note(&mut self, key: &'static str, value: String) {
        self.metadata.push((key, value));
    }

    /// Stores a tensor, and returns its name.
    pub fn constant<T: Element>(&mut self, name: &str, shape: &[usize], values: &[T]) -> String {
        assert_eq!(values.len(), shape.iter().product::<usize>(), "`{name}` does not fill its shape");
        self.graph.initializer.push(proto::Tensor {
            dims: shape.iter().map(|&length| length as i64).collect(),
            data_type: T::CODE,
            name: name.into(),
            raw_data: T::write(values).into(),
        });
        name.into()
    }

    /// Applies an operator, and returns the name of its result.
    pub fn op(&mut self, operator: &str, inputs: &[&str]) -> String {
        self.op_with(operator, inputs, &[])
    }

    /// Applies an operator that has attributes.
    pub fn op_with(&mut self, operator: &str, inputs: &[&str], attributes: &[Attribute]) -> String {
        let name = format!("{}_{}", operator.to_lowercase(), self.graph.node.len());
        let attribute = attributes.iter().map(|attribute| match *attribute {
            Attribute::Int(name, int) => proto::Attribute {
                name: name.into(),
                int: Some(int),
                ints: vec![],
                kind: proto::Attribute::INT,
            },
            Attribute::Ints(name, ints) => proto::Attribute {
                name: name.into(),
                int: None,
                ints: ints.into(),
                kind: proto::Attribute::INTS,
            },
        });
        self.graph.node.push(proto::Node {
            input: inputs.iter().map(|&input| input.into()).collect(),
            output: vec![name.clone()],
            name: name.clone(),
            op_type: operator.into(),
            attribute: attribute.collect(),
        });
        name
    }

    /// Applies an operator whose second input is a list of integers: a shape, or axes.
    pub(super) fn op_over(
        &mut self,
        operator: &str,
        input: &str,
        list: &[i64],
        attributes: &[Attribute],
    ) -> String {
        let list = self.constant(&format!("list_{}", self.graph.node.len()), &[list.len()], list);
        self.op_with(operator, &[input, &list], attributes)
    }

    /// Ends the graph, given the policy's logits and `[batch, 2]` values:
    /// the result before its tanh, and the margin in discs.
    pub fn finish(mut self, logits: &str, values: &str) -> Vec<u8> {
        let [result, margin] = [0i64, 1].map(|column| {
            let index = self.constant(&format!("column_{column}"), &[], &[column]);
            self.op_with("Gather", &[values, &index], &[Attribute::Int("axis", 1)])
        });
        let cells = [self.size * self.size];
        let endings = [("Identity", logits, &cells[..]), ("Tanh", &result, &[]), ("Identity", &margin, &[])];
        for (name, (operator, input, shape)) in OUTPUTS.into_iter().zip(endings) {
            self.op(operator, &[input]);
            self.graph.node.last_mut().expect("a node was just added").output = vec![name.into()];
            self.graph.output.push(batched(name, shape));
        }
        let metadata = self.metadata.into_iter().map(|(key, value)| proto::Entry { key: key.into(), value });
        let model = proto::Model {
            ir_version: IR_VERSION,
            producer_name: "reversi-zero".into(),
            graph: Some(self.graph),
            opset_import: vec![proto::OperatorSet { version: OPSET }],
            metadata_props: metadata.collect(),
        };
        model.encode_to_vec()
    }
}

/// A float32 value of `[batch, ...shape]`.
fn batched(name: &str, shape: &[usize]) -> proto::ValueInfo {
    let batch = proto::Dimension { value: None, param: Some("batch".into()) };
    let fixed = shape.iter().map(|&length| proto::Dimension { value: Some(length as i64), param: None });
    let shape = proto::Shape { dim: [batch].into_iter().chain(fixed).collect() };
    let tensor = proto::TensorType { elem_type: f32::CODE, shape: Some(shape) };
    proto::ValueInfo { name: name.into(), of_type: Some(proto::Type { tensor: Some(tensor) }) }
}
