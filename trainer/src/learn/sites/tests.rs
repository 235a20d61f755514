use reversi_core::{
    game::{Features, Rules},
    search::{Evaluator, State},
    seeded,
    sites::{Sited, SitesNetwork},
};
use reversi_gomoku::Position;
use reversi_onnx::TractModel;

use super::*;
use crate::{
    Control, Profile,
    config::Config,
    folder::Shard,
    learn::{Prediction, new_model, tests::assert_close},
    replay::Replay,
    selfplay::Actor,
};

fn config(profile: &str, settings: &[&str]) -> Config {
    Profile::load(profile, &[&["selfplay.simulations=12", "selfplay.fast_simulations=4"], settings].concat())
        .unwrap()
        .config
}

/// Batches from the games of a network that knows nothing.
fn batches(settings: &[&str], count: usize) -> Vec<Vec<Sample<Position>>> {
    let config = config("dev-gomoku", settings);
    let onnx = fresh(&config).to_onnx(&Origin::default(), 0.0).unwrap();
    let actor = Actor::<Position>::load(&onnx, &config.model.starts()[0], &Device::Cpu).unwrap();
    let (games, _) = actor.play(&config, 1, 60, Control::default()).unwrap();
    let (mut replay, mut rng) = (Replay::new(&config), seeded(1));
    replay.add(1, &Shard { games, deliveries: Vec::new() }, 0);
    (0..count).map(|_| replay.draw(config.learn.batch, &mut rng)).collect()
}

fn fresh(config: &Config) -> Sites<Position> {
    Sites::new(&config.model, &mut seeded(1)).unwrap()
}

fn teach(
    model: &mut dyn Model<Position>,
    config: &Config,
    batches: &[Vec<Sample<Position>>],
) -> Vec<crate::Losses> {
    batches
        .iter()
        .map(|batch| model.learn(batch, Rates { keys: &config.learn, factor: 1.0 }).unwrap().means())
        .collect()
}

/// Tract is compiled for each position's own size.
fn by_tract(onnx: &[u8], positions: &[Position]) -> Vec<Prediction> {
    let mut models = std::collections::HashMap::new();
    let predict = |position: &Position| {
        let model =
            models.entry(position.size()).or_insert_with(|| TractModel::for_start(onnx, position).unwrap());
        Prediction::by(model as &dyn Evaluator<_>, position).unwrap()
    };
    positions.iter().map(predict).collect()
}

#[test]
fn the_learner_tract_and_the_kernel_agree_under_every_rule_and_on_every_size() {
    let all = batches(&["model.variants=['size=5', 'size=8,rule=standard', 'rule=renju', 'size=20']"], 100);
    let positions: Vec<_> = all[0].iter().map(|sample| sample.position.clone()).collect();
    for width in ["model.width=32", "model.width=64"] {
        let config = config("dev-gomoku", &[width]);
        let mut model = fresh(&config);
        let losses = teach(&mut model, &config, &all);
        assert!(losses[99].policy < 0.9 * losses[0].policy && losses[99].result < 0.95 * losses[0].result);

        let onnx = model.to_onnx(&Origin::default(), 0.0).unwrap();
        let network = SitesNetwork::from_file(&ModelFile::read(&onnx).unwrap()).unwrap();
        let judge = |position: &Position| {
            let mut priors = vec![0.0; position.moves().len()];
            Prediction { value: network.judge(position, &mut priors), priors }
        };
        let kernel: Vec<_> = positions.iter().map(judge).collect();
        assert_close(&kernel, &by_tract(&onnx, &positions), [1e-3, 1e-4, 1e-4]);
        let mut imported = Sites::new(&config.model, &mut seeded(2)).unwrap();
        imported.import(&ModelFile::read(&onnx).unwrap()).unwrap();
        assert_close(&kernel, &imported.predict(&positions).unwrap(), [1e-3, 1e-4, 1e-4]);
    }
}

#[test]
fn a_restored_model_goes_on_exactly_as_the_saved_one() {
    let (config, batches) = (config("dev-gomoku", &[]), batches(&[], 3));
    let (mut saved, mut restored) = (fresh(&config), Sites::new(&config.model, &mut seeded(2)).unwrap());
    teach(&mut saved, &config, &batches);
    restored.restore(saved.save().unwrap()).unwrap();
    assert_eq!(teach(&mut saved, &config, &batches), teach(&mut restored, &config, &batches));
    assert!(saved.save().unwrap() == restored.save().unwrap());
}

#[test]
fn the_tables_gradient_is_that_which_candle_derives() -> Result<()> {
    let (config, batches) = (config("dev-gomoku", &[]), batches(&[], 20));
    let mut model = fresh(&config);
    teach(&mut model, &config, &batches);
    let sample = batches[0].iter().find(|sample| sample.visits.len() > 1).unwrap();
    let table = Var::from_vec(model.table.contents().weights, (Position::SHAPE.rows, 32), &Device::Cpu)?;
    model.backward(std::slice::from_ref(sample), &config.learn)?;

    let picked = (model.layout.pick)(&sample.position);
    let rows = Tensor::from_iter(picked.picks.iter().map(|&row| u32::from(row)), &Device::Cpu)?;
    let sums = table.index_select(&rows, 0)?.reshape((picked.sites.len(), (), 32))?.sum(1)?;
    let channels = sums.clamp(0f32, 127f32 / 64.0)?;
    // Candle would give a maximum's gradient to every site that has it.
    let most = channels.gather(&channels.argmax_keepdim(0)?, 0)?;
    let pool = Tensor::cat(&[(channels.sum_keepdim(0)? / 8.0)?, most], 1)?;
    let [first, contexts, second, second_bias, result, result_bias, query, query_bias] = &model.head;
    let first = (pool.matmul(first)? + contexts.narrow(0, picked.context, 1)?)?.relu()?;
    let result = ((first.matmul(second)? + second_bias.as_tensor())?.relu()?.matmul(result)?
        + result_bias.as_tensor())?;
    let logits = (first.matmul(query)? + query_bias.as_tensor())?.matmul(&channels.t()?)?;
    let share = |&site: &u16| {
        sample
            .policy()
            .find(|(point, _)| Position::site(*point) == usize::from(site))
            .map_or(0.0, |(_, share)| share)
    };
    let target = Tensor::from_iter(picked.sites.iter().map(share), &Device::Cpu)?.unsqueeze(0)?;
    let policy = (candle_nn::ops::log_softmax(&logits, 1)? * target)?.sum_all()?.neg()?;
    let result =
        ((result.exp()? + result.neg()?.exp()?)?.log()? - (&result * f64::from(sample.value.result))?)?;
    let derived = (policy + (result.sum_all()? * config.learn.result_weight)?)?.backward()?;

    let derived = floats(derived.get(&table).unwrap())?;
    assert!(derived.iter().filter(|slope| slope.abs() > 1e-3).count() > 100);
    assert!(model.table.gradient().iter().zip(&derived).all(|(ours, derived)| (ours - derived).abs() < 1e-4));
    Ok(())
}

#[test]
fn a_resnet_learns_gomoku_too_and_tract_runs_it() {
    let small = ["model.size=7", "model.channels=8", "learn.batch=32"];
    let batches = batches(&[small[0], small[2], "model.variants=['rule=renju']"], 30);
    let positions: Vec<_> = batches[0].iter().map(|sample| sample.position.clone()).collect();
    assert_eq!(positions[0].planes().len(), Position::PLANES * 49);
    for profile in ["plain-gomoku", "resnet3-gomoku"] {
        let config = config(profile, &small);
        let mut model = new_model(&config.model, &positions[0], &Device::Cpu, &mut seeded(1)).unwrap();
        let losses = teach(&mut *model, &config, &batches);
        assert!(losses[29].result < losses[0].result, "{losses:?}");
        let onnx = model.to_onnx(&Origin::default(), 0.0).unwrap();
        let expected = model.predict(&positions).unwrap();
        assert_close(&expected, &by_tract(&onnx, &positions), [1e-4; 3]);
        assert_close(
            &expected,
            &Actor::load(&onnx, &positions[0], &Device::Cpu).unwrap().predict(&positions).unwrap(),
            [1e-4; 3],
        );
    }
}
