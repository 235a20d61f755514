//! Models that are not ours: some play, and the others are refused with the cause.

use reversi_engine::{
    network::{Architecture, Attribute::Int, Graph, Origin},
    rules::Position,
};
use reversi_onnx::load;

/// A model whose logits are a product of its planes with `[256, cells]` of `weight`.
fn linear(cells: usize, weight: f32, operator: &str) -> Vec<u8> {
    let mut graph = Graph::new(Architecture::Resnet, 8, &Origin::default());
    let planes = graph.op_with("Flatten", &[Graph::INPUT], &[Int("axis", 1)]);
    let policy = graph.constant("p", &[256, cells], &vec![weight; 256 * cells]);
    let values = graph.constant("v", &[256, 2], &[0.0, 0.5].repeat(256).into_iter().collect::<Vec<f32>>());
    let (logits, values) = (graph.op(operator, &[&planes, &policy]), graph.op("MatMul", &[&planes, &values]));
    graph.finish(&logits, &values)
}

#[test]
fn any_graph_with_our_input_and_outputs_is_an_evaluator() {
    let mut priors = [0.0; 4];
    let value =
        load::<8>(&linear(64, 1.0, "MatMul")).unwrap().evaluate(&Position::start(), &mut priors).unwrap();
    // Four discs and eight legal squares, at half a disc each.
    assert_eq!((priors, value.result, value.margin), ([0.25; 4], 0.0, 6.0));
}

#[test]
fn a_graph_that_cannot_play_is_refused_in_one_line() {
    let refusal = |bytes: &[u8]| load::<8>(bytes).err().unwrap().to_string();
    assert!(refusal(&linear(64, f32::NAN, "MatMul")).ends_with("it gives a number that is not finite"));
    for bytes in [linear(10, 1.0, "MatMul"), linear(64, 1.0, "NoSuchOperator"), linear(64, 1.0, "Conv")] {
        let refusal = refusal(&bytes);
        assert!(refusal.starts_with("the model does not run: ") && !refusal.contains('\n'), "{refusal}");
    }
    assert_eq!(refusal(b"<html>"), "not an ONNX model, or one that was cut short");
}
