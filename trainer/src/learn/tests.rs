use std::io::Write;

use candle_core::{D, Device, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW, ops};
use reversi_engine::{
    network::{ModelFile, Network, Origin},
    rules::{Position, Square},
    search::Evaluator,
    seeded,
};
use reversi_onnx::Tract;

use super::{
    head::Outputs,
    lines::Lines,
    parameters::{Parameters, floats},
    *,
};
use crate::{
    Control, Profile,
    config::Config,
    folder::Shard,
    replay::{Replay, Sample},
    selfplay::Actor,
};

const RESNET: [&str; 5] = [
    "model.architecture=resnet",
    "model.blocks=2",
    "model.channels=8",
    "model.global_pooling=true",
    "learn.batch=32",
];
const AUXILIARY: [&str; 2] = ["learn.ownership_weight=1", "learn.reply_weight=0.5"];

fn start() -> Position {
    Position::start()
}

fn config(settings: &[&str]) -> Config {
    Profile::load(
        "base",
        &[
            &["learn.batch=256", "learn.rate=0.002", "learn.table_rate=0.05"][..],
            &["selfplay.simulations=16", "search.prior_temperature=1"],
            settings,
        ]
        .concat(),
    )
    .unwrap()
    .config
}

fn batches(config: &Config, count: usize) -> Vec<Vec<Sample<Position>>> {
    let actor = Actor::load(include_bytes!("../../../fixtures/models/lines8x8.onnx"), &start(), &Device::Cpu)
        .unwrap();
    let (games, _) = actor.play(config, 1, 100, Control::default()).unwrap();
    let (mut replay, mut rng) = (Replay::new(config), seeded(1));
    replay.add(1, &Shard { games, deliveries: Vec::new() }, 0);
    (0..count).map(|_| replay.draw(config.learn.batch, &mut rng)).collect()
}

fn positions(count: usize) -> Vec<Position> {
    batches(&config(&[&format!("learn.batch={count}")]), 1)[0].iter().map(|sample| sample.position).collect()
}

fn teach(model: &mut dyn Model<Position>, config: &Config, steps: usize) -> Vec<crate::Losses> {
    let rates = Rates { keys: &config.learn, factor: 1.0 };
    batches(config, steps).iter().map(|batch| model.learn(batch, rates).unwrap().means()).collect()
}

fn taught(config: &Config, device: &Device, steps: usize) -> Box<dyn Model<Position>> {
    let mut model = new_model(&config.model, &start(), device, &mut seeded(1)).unwrap();
    teach(&mut *model, config, steps);
    model
}

fn by(evaluator: &dyn Evaluator<Position>, positions: &[Position]) -> Vec<Prediction> {
    positions.iter().map(|position| Prediction::by(evaluator, position).unwrap()).collect()
}

/// Holds the largest differences in a prior, the result and the margin to these tolerances.
#[track_caller]
pub(super) fn assert_close(a: &[Prediction], b: &[Prediction], tolerances: [f32; 3]) {
    let mut largest = [0f32; 3];
    for (a, b) in a.iter().zip(b) {
        let prior = a.priors.iter().zip(&b.priors).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        let differences =
            [prior, (a.value.result - b.value.result).abs(), (a.value.margin - b.value.margin).abs()];
        assert!(differences.iter().all(|difference| difference.is_finite()));
        largest = [0, 1, 2].map(|index| largest[index].max(differences[index]));
    }
    println!("largest differences: {largest:?}");
    assert!(
        a.len() == b.len() && largest.iter().zip(tolerances).all(|(found, allowed)| *found <= allowed),
        "{largest:?}"
    );
    let spread = a.iter().map(|each| (each.value.margin - a[0].value.margin).abs()).fold(0.0, f32::max);
    assert!(spread > 10.0 * tolerances[2], "the network says much the same of every position: {spread}");
}

const ROUNDING: [f32; 3] = [1e-4, 1e-4, 2e-3];
const QUANTISATION: [f32; 3] = [0.05, 0.08, 1.5];

#[test]
fn candle_tract_and_the_kernel_agree_on_1000_positions() {
    for width in ["model.width=128", "model.width=256"] {
        let (model, positions) = (taught(&config(&[width]), &Device::Cpu, 200), positions(1000));
        let onnx = model.to_onnx(&Origin::default(), 0.0).unwrap();
        let kernel = by(&Network::from_onnx(&onnx).unwrap(), &positions);
        assert_close(&kernel, &by(&Tract::new(&onnx).unwrap(), &positions), ROUNDING);
        assert_close(&kernel, &model.predict(&positions).unwrap(), QUANTISATION);
    }
}

#[test]
fn folding_the_batch_norms_changes_nothing_in_candle_or_tract() {
    for pooling in ["model.global_pooling=true", "model.global_pooling=false"] {
        let (model, positions) =
            (taught(&config(&[&RESNET[..], &[pooling]].concat()), &Device::Cpu, 20), positions(1000));
        let (onnx, expected) =
            (model.to_onnx(&Origin::default(), 0.0).unwrap(), model.predict(&positions).unwrap());
        assert_close(&expected, &by(&Tract::new(&onnx).unwrap(), &positions), ROUNDING);
        assert_close(
            &expected,
            &Actor::load(&onnx, &start(), &Device::Cpu).unwrap().predict(&positions).unwrap(),
            ROUNDING,
        );
    }
}

#[test]
fn the_sparse_table_learns_as_the_stock_operators_do() {
    for width in ["model.width=128", "model.width=256"] {
        let (config, positions) = (config(&[width]), positions(200));
        let [sparse, stock] = [false, true].map(|stock| {
            let mut model = Lines::new(&config.model, &start(), &Device::Cpu, stock, &mut seeded(1)).unwrap();
            teach(&mut model, &config, 4);
            model.predict(&positions).unwrap()
        });
        assert_close(&sparse, &stock, ROUNDING);
    }
}

#[test]
fn a_gpu_learns_as_the_cpu_does() {
    let gpu = match Hardware::gpu() {
        Ok(gpu) => gpu,
        // Written past the test harness, which hides `eprintln!`.
        Err(cause) => {
            return writeln!(std::io::stderr(), "SKIPPED a_gpu_learns_as_the_cpu_does: {cause}").unwrap();
        }
    };
    let with_rays = [&RESNET[..], &["model.rays=true", "model.plain=true"]].concat();
    for settings in [&[][..], &RESNET, &with_rays] {
        let (config, positions) = (config(&[settings, &AUXILIARY].concat()), positions(200));
        let [on_cpu, on_gpu] = [&Device::Cpu, &gpu].map(|device| taught(&config, device, 4));
        let (expected, tolerances) = (on_cpu.predict(&positions).unwrap(), [2e-3, 2e-3, 0.02]);
        let learned = on_gpu.predict(&positions).unwrap();
        assert_close(&expected, &learned, tolerances);

        let mut moved = new_model(&config.model, &start(), &Device::Cpu, &mut seeded(2)).unwrap();
        moved.restore(on_gpu.save().unwrap()).unwrap();
        assert_close(&learned, &moved.predict(&positions).unwrap(), ROUNDING);

        let onnx = on_gpu.to_onnx(&Origin::default(), 0.0).unwrap();
        let played = Actor::load(&onnx, &start(), &gpu).unwrap().predict(&positions).unwrap();
        assert_close(&by(&Tract::new(&onnx).unwrap(), &positions), &played, ROUNDING);
    }
}

#[test]
fn a_restored_model_goes_on_exactly_as_the_saved_one() {
    for settings in [&AUXILIARY[..], &RESNET] {
        let config = config(settings);
        let mut saved = taught(&config, &Device::Cpu, 3);
        let mut restored = new_model(&config.model, &start(), &Device::Cpu, &mut seeded(2)).unwrap();
        restored.restore(saved.save().unwrap()).unwrap();
        assert_eq!(teach(&mut *saved, &config, 3), teach(&mut *restored, &config, 3));
        assert!(saved.save().unwrap() == restored.save().unwrap());
    }
}

#[test]
fn an_imported_model_computes_the_same_and_learns_on_calmly() {
    for settings in [&[][..], &RESNET] {
        let (config, positions) = (config(settings), positions(500));
        let onnx = taught(&config, &Device::Cpu, 60).to_onnx(&Origin::default(), 0.0).unwrap();
        let expected = by(&Tract::new(&onnx).unwrap(), &positions);
        let drift = |warm: bool| {
            let mut model = new_model(&config.model, &start(), &Device::Cpu, &mut seeded(2)).unwrap();
            model.import(&ModelFile::read(&onnx).unwrap()).unwrap();
            assert_close(&expected, &model.predict(&positions).unwrap(), ROUNDING);
            if warm {
                model.warm_up(&batches(&config, 32), &config.learn, 60 * config.learn.batch as u64).unwrap();
            }
            teach(&mut *model, &config, 3);
            expected
                .iter()
                .zip(model.predict(&positions).unwrap())
                .map(|(before, after)| before.divergence(&after))
                .sum::<f32>()
        };
        let (warm, cold) = (drift(true), drift(false));
        assert!(warm < cold / 2.0, "{warm} against {cold}");
    }
}

#[test]
fn auxiliary_targets_are_learned_only_when_they_have_a_weight() {
    let losses = |settings: &[&str]| {
        let config = config(settings);
        let losses = teach(&mut *taught(&config, &Device::Cpu, 0), &config, 250);
        [losses[0], losses[249]].map(|losses| losses.ownership.zip(losses.reply))
    };
    assert_eq!(losses(&[]), [None, None]);
    let [first, last] = losses(&AUXILIARY).map(Option::unwrap);
    assert!(last.0 < 0.95 * first.0 && last.1 < 0.8 * first.1, "{first:?} {last:?}");
}

#[test]
fn the_losses_gradients_are_those_that_candle_derives() -> crate::error::Result<()> {
    let config = config(&[&AUXILIARY[..], &["selfplay.full_share=0.7"]].concat());
    let (keys, batch) = (&config.learn, batches(&config, 1).remove(0));
    let (mut parameters, mut rng) = (Parameters::new(&Device::Cpu), seeded(1));
    let all =
        [64, 2, 64, 64].map(|width| parameters.weights(String::new(), &[256, width], 1.0, &mut rng).unwrap());
    let [policy, values, ownership, reply] = all.clone().map(Var::into_inner);
    let outputs = Outputs {
        policy: policy.clone(),
        values: values.clone(),
        ownership: Some(ownership.clone()),
        reply: Some(reply.clone()),
    };
    let (ours, _) = loss::backward(&outputs, &batch.iter().collect::<Vec<_>>(), 256, keys)?;

    let by_cell = |value: &dyn Fn(&Sample<Position>, Square) -> f32| {
        let values = batch.iter().flat_map(|sample| Square::all(8).map(move |square| value(sample, square)));
        Tensor::from_vec(values.collect(), (256, 64), &Device::Cpu)
    };
    let column = |value: fn(&Sample<Position>) -> f32| {
        Tensor::from_vec(batch.iter().map(value).collect(), (256, 1), &Device::Cpu)
    };
    let entropy =
        |logits: &Tensor, target: Tensor| (ops::log_softmax(logits, D::Minus1)? * target)?.sum_all()?.neg();
    let tanh_entropy = |output: &Tensor, target: Tensor| {
        ((output.exp()? + output.neg()?.exp()?)?.log()? - (output * target)?)?.sum_all()
    };
    let share = |sample: &Sample<Position>, square| {
        sample.policy().find(|&(visited, _)| visited == square).map_or(0.0, |(_, share)| share)
    };
    let mask = by_cell(&|sample, square| if sample.position.legal().contains(square) { 0.0 } else { -1e4 })?;
    let owners = by_cell(&|sample, square| sample.owners().unwrap()[square.cell(8)])?;
    let error = (values.narrow(1, 1, 1)? - column(|sample| sample.value.margin / 16.0)?)?;
    let clamped = error.clamp(-0.5f32, 0.5f32)?;
    let terms = [
        (entropy(&(policy + mask)?, by_cell(&share)?)?, 1.0),
        (tanh_entropy(&values.narrow(1, 0, 1)?, column(|sample| sample.value.result)?)?, keys.result_weight),
        (((&error - (&clamped * 0.5)?)? * clamped)?.sum_all()?, keys.margin_weight),
        (tanh_entropy(&ownership, owners)?, keys.ownership_weight / 64.0),
        (
            entropy(&reply, by_cell(&|sample, square| f32::from(sample.reply == Some(square)))?)?,
            keys.reply_weight,
        ),
    ];
    let terms = terms.map(|(term, weight)| (term * (weight / 256.0)).unwrap());
    let derived = Tensor::stack(&terms, 0)?.sum_all()?.backward()?;
    for output in &all {
        let (ours, derived) = (floats(ours.get(output).unwrap())?, floats(derived.get(output).unwrap())?);
        assert!(
            ours.iter()
                .zip(&derived)
                .all(|(ours, derived)| (ours - derived).abs() < 1e-8 + 1e-3 * derived.abs().max(1e-3))
        );
    }
    Ok(())
}

#[test]
fn our_adamw_moves_weights_as_candles_does() -> crate::error::Result<()> {
    let keys = config(&["learn.rate=0.1", "learn.weight_decay=0.1"]).learn;
    let mut parameters = Parameters::new(&Device::Cpu);
    let ours = parameters.weights(String::new(), &[20], 1.0, &mut seeded(1))?;
    let theirs = Var::from_vec(floats(&ours)?, 20, &Device::Cpu)?;
    let settings = ParamsAdamW { lr: 0.05, beta2: 0.995, weight_decay: 0.1, ..Default::default() };
    let mut adamw = AdamW::new(vec![theirs.clone()], settings)?;
    for _ in 0..10 {
        parameters.step(&ours.sin()?.sum_all()?.backward()?, Rates { keys: &keys, factor: 0.5 })?;
        adamw.backward_step(&theirs.sin()?.sum_all()?)?;
    }
    assert!(floats(&ours)?.iter().zip(floats(&theirs)?).all(|(ours, theirs)| (ours - theirs).abs() < 1e-5));
    Ok(())
}

#[test]
fn the_kl_rule_slows_learning_that_moves_the_policy_too_far() {
    let adaptive = config(&["learn.kl_target=0.02", "learn.schedule=[[0, 1], [100, 0]]"]).learn;
    assert_eq!([0.05, 0.02, 0.005].map(|kl| Pace::adapt(&adaptive, 3.0, kl)), [2.0, 3.0, 4.5]);
    assert_eq!((Pace::adapt(&adaptive, 0.1, 1.0), Pace::factor(&adaptive, 75, 2.0)), (0.1, 0.5));
    let plain = config(&["learn.schedule=[[0, 1]]"]).learn;
    assert_eq!((Pace::adapt(&plain, 1.0, 9.0), Pace::factor(&plain, 75, 2.0)), (1.0, 1.0));
}
