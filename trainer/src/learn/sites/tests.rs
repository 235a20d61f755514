use reversi_chess::Position as Chess;
use reversi_core::{
    game::{Features, Rules},
    model::softmax,
    search::{Evaluator, MoverValue, State},
    seeded,
    sites::{Sited, SitesNetwork},
};
use reversi_go::Position as Go;
use reversi_gomoku::Position;
use reversi_onnx::TractModel;

use super::*;
use crate::{
    Control, Profile,
    config::Config,
    folder::Shard,
    learn::{Prediction, new_model, parameters::assign, tests::assert_close},
    replay::Replay,
    selfplay::Actor,
};

fn config(profile: &str, settings: &[&str]) -> Config {
    Profile::load(profile, &[&["selfplay.simulations=12", "selfplay.fast_simulations=4"], settings].concat())
        .unwrap()
        .config
}

pub(super) fn predict<G: Playable>(model: &Sites<G>, positions: &[G]) -> Result<Vec<Prediction>> {
    let Forward { channels, values, queries, .. } = model.forward(positions.par_iter(), &model.mixing()?)?;
    let (values, queries) = (values.to_vec2::<f32>()?, queries.to_vec2::<f32>()?);
    let predict = |(index, position): (usize, &G)| {
        let (sites, queries) = (&channels[index].picked.sites, &queries[index]);
        let (kinds, extras) = model.layout.shape.territory.map_or((1, 0), |each| (each.kinds, each.extras));
        let mut logits = channels[index].logits(&queries[..kinds * model.width]);
        logits.extend(&queries[queries.len() - extras..]);
        let logit = |action| match (model.layout.site)(position, action) {
            site if extras > 0 => logits[site],
            site => sites.binary_search(&(site as u16)).map_or(0.0, |place| logits[place]),
        };
        let mut priors: Vec<_> = position.moves().map(logit).collect();
        softmax(&mut priors);
        let result = values[index][0].tanh();
        let margin = values[index].get(1).map_or(result, |margin| margin * position.margin_unit());
        Prediction { priors, value: MoverValue { result, margin } }
    };
    Ok(positions.iter().enumerate().map(predict).collect())
}

fn batches(settings: &[&str], count: usize) -> Vec<Vec<Sample<Position>>> {
    batches_of(&config("dev-gomoku", settings), 60, count)
}

/// Batches from the games of a network that knows nothing.
fn batches_of<G: Playable>(config: &Config, games: usize, count: usize) -> Vec<Vec<Sample<G>>> {
    let onnx = fresh::<G>(config).to_onnx(&Origin::default(), 0.0).unwrap();
    let actor = Actor::<G>::load(&onnx, &config.model.starts()[0], &Device::Cpu).unwrap();
    let (games, _) = actor.play(config, 1, games, Control::default()).unwrap();
    let (mut replay, mut rng) = (Replay::new(config), seeded(1));
    replay.add(1, &Shard { games, deliveries: Vec::new() }, 0);
    (0..count).map(|_| replay.draw(config.learn.batch, &mut rng)).collect()
}

fn fresh<G: Playable>(config: &Config) -> Sites<G> {
    Sites::new(&config.model, &mut seeded(1)).unwrap()
}

fn teach<G: Playable>(
    model: &mut dyn Model<G>,
    config: &Config,
    batches: &[Vec<Sample<G>>],
) -> Vec<crate::Losses> {
    batches
        .iter()
        .map(|batch| model.learn(batch, Rates { keys: &config.learn, factor: 1.0 }).unwrap().means())
        .collect()
}

/// Tract is compiled for each position's own size.
fn by_tract<G: Playable>(onnx: &[u8], positions: &[G]) -> Vec<Prediction> {
    let mut models = std::collections::HashMap::new();
    let predict = |position: &G| {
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

        assert_all_agree(&model, &config, &positions, [1e-3, 1e-4, 1e-4]);
    }
}

#[test]
fn they_agree_on_go_of_life_too_with_its_rounds_and_its_territory() {
    for settings in [["model.size=9", "model.width=32"], ["model.size=12", "model.width=64"]] {
        let config =
            config("dev-go-of-life", &[&settings[..], &["learn.batch=32", "model.rounds=2"]].concat());
        let (mut model, all) = (fresh::<Go>(&config), batches_of(&config, 10, 60));
        let losses = teach(&mut model, &config, &all);
        let total = |losses: &[crate::Losses]| {
            losses.iter().map(|each| each.result + each.ownership.unwrap()).sum::<f64>()
        };
        assert!(total(&losses[50..]) < total(&losses[..10]));
        let mut positions: Vec<_> = all[0].iter().map(|sample| sample.position.clone()).collect();
        positions.extend(config.model.starts::<Go>().iter().flat_map(|start| {
            [start.clone(), start.after(start.legal_moves()[0]), start.after(reversi_go::Move::PASS)]
        }));
        assert_all_agree(&model, &config, &positions, [0.02, 0.02, 0.06]);
    }
}

#[test]
fn they_agree_on_chess_too_with_its_sum_over_the_board() {
    let config =
        config("dev-chess", &["model.board_width=256", "model.variants=['goal=mate', 'goal=capture']"]);
    let (mut model, all) = (fresh::<Chess>(&config), batches_of(&config, 20, 40));
    let losses = teach(&mut model, &config, &all);
    assert!(losses[39].result < losses[0].result);
    let mut positions: Vec<_> = all[0][..60].iter().map(|sample| sample.position.clone()).collect();
    let rare = ["r3k2r/1P4P1/8/3pP3/8/8/1p6/R3K2R w KQkq d6", "7k/8/8/8/8/8/1p4p1/3K1N2 b - - 90 99"];
    positions.extend(rare.map(|fen| Chess::default().with_fen(fen).unwrap()));
    assert_all_agree(&model, &config, &positions, [5e-3, 5e-3, 5e-3]);
}

/// A short step along a gradient must change the loss by the gradient's length.
#[track_caller]
fn check(values: &[f32], gradient: &[f32], loss_at: &mut dyn FnMut(Vec<f32>) -> f64) {
    let length = gradient.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
    let [ahead, behind, _] = [1e-3, -1e-3, 0.0].map(|step| {
        loss_at(values.iter().zip(gradient).map(|(value, slope)| value + step * slope / length).collect())
    });
    let ratio = (ahead - behind) / 2e-3 / f64::from(length);
    assert!((ratio - 1.0).abs() < 0.02, "{ratio}");
}

#[test]
fn the_gradient_of_the_boards_table_is_that_of_the_loss_by_each_samples_weight() -> Result<()> {
    let config = config("dev-chess", &["learn.batch=32"]);
    let (mut model, batches) = (fresh::<Chess>(&config), batches_of::<Chess>(&config, 10, 30));
    teach(&mut model, &config, &batches);
    let mut batch: Vec<_> = batches[0].iter().filter(|sample| sample.visits.len() > 1).cloned().collect();
    batch.iter_mut().for_each(|sample| sample.weight = 0.5);
    model.backward(&batch, &config.learn)?;
    let table = &model.board.as_ref().unwrap().table;
    let contents = table.contents();
    check(&contents.weights, &table.gradient(), &mut |weights| {
        model.board.as_mut().unwrap().table = Table::new(Contents { weights, ..contents.clone() });
        let losses = model.backward(&batch, &config.learn).unwrap().1.means();
        0.5 * (losses.policy + losses.result * config.learn.result_weight)
    });
    Ok(())
}

/// The kernel may differ by its `rounding`. The file's graph and a learner that has read it may not.
#[track_caller]
fn assert_all_agree<G: Playable + Sited>(
    model: &Sites<G>,
    config: &Config,
    positions: &[G],
    rounding: [f32; 3],
) {
    let onnx = model.to_onnx(&Origin::default(), 0.0).unwrap();
    let (file, graph) = (ModelFile::read(&onnx).unwrap(), by_tract(&onnx, positions));
    let mut imported = Sites::new(&config.model, &mut seeded(2)).unwrap();
    imported.import(&file).unwrap();
    assert_close(&graph, &imported.predict(positions).unwrap(), [1e-3, 1e-4, 1e-3]);
    let network = SitesNetwork::from_file(&file).unwrap();
    let judge = |position: &G| {
        let mut priors = vec![0.0; position.moves().len()];
        Prediction { value: network.judge(position, &mut priors), priors }
    };
    assert_close(&positions.iter().map(judge).collect::<Vec<_>>(), &graph, rounding);
}

#[test]
fn a_step_along_each_gradient_changes_the_loss_of_go_of_life_by_its_length() -> Result<()> {
    let config = config("dev-go-of-life", &["model.size=6", "learn.batch=16"]);
    let (mut model, batches) = (fresh::<Go>(&config), batches_of::<Go>(&config, 10, 30));
    teach(&mut model, &config, &batches);
    let is_whole = |sample: &&Sample<Go>| {
        sample.visits.len() > 1 && sample.reply.is_some_and(|reply| reply.point().is_some())
    };
    let (batch, keys): (Vec<_>, _) = (batches[0].iter().filter(is_whole).cloned().collect(), &config.learn);
    let loss = |model: &mut Sites<Go>| {
        let losses = model.backward(&batch, keys).unwrap().1.means();
        losses.policy
            + losses.result * keys.result_weight
            + losses.margin * keys.margin_weight
            + losses.ownership.unwrap() * keys.ownership_weight
            + losses.reply.unwrap() * keys.reply_weight
    };

    let (gradients, contents) = (model.backward(&batch, keys)?.0, model.table.contents());
    check(&contents.weights, &model.table.gradient(), &mut |weights| {
        model.table = Table::new(Contents { weights, ..contents.clone() });
        loss(&mut model)
    });
    for tensor in [&model.head, model.rounds.as_flattened()].concat() {
        check(&floats(&tensor)?, &floats(gradients.get(&tensor).unwrap())?, &mut |values| {
            assign(&tensor, &values).unwrap();
            loss(&mut model)
        });
    }
    Ok(())
}

/// Also checks that the twins then learn apart.
fn assert_growth_changes_nothing<G: Playable>(profile: &str, small: &[&str], large: &[&str]) {
    let [small, large] = [small, large].map(|shape| config(profile, &[shape, &["learn.batch=32"]].concat()));
    let (mut model, all) = (fresh::<G>(&small), batches_of(&small, 4, 20));
    teach(&mut model, &small, &all);
    let dead = Tensor::new([-100f32, 0.0].repeat(16), &Device::Cpu).unwrap();
    for bias in [&model.head[1], &model.head[3]] {
        bias.set(&bias.broadcast_add(&dead).unwrap()).unwrap();
    }
    let onnx = model.to_onnx(&Origin::default(), 0.0).unwrap();
    let (file, mut grown) = (ModelFile::read(&onnx).unwrap(), fresh::<G>(&large));
    model.import(&file).unwrap();
    grown.import(&file).unwrap();
    grown.warm_up(&all, &large.learn, 1000).unwrap();
    let positions: Vec<_> = all[0].iter().map(|sample| sample.position.clone()).collect();
    assert_close(&predict(&grown, &positions).unwrap(), &predict(&model, &positions).unwrap(), [1e-3; 3]);
    assert!([1, 3].iter().all(|&bias| floats(&grown.head[bias]).unwrap().iter().all(|&each| each > -50.0)));

    teach(&mut grown, &large, &all[..2]);
    let (table, width) = (grown.table.contents().weights, grown.width);
    assert!(table.chunks(width).any(|row| row[..32] != row[32..64]));
}

#[test]
fn a_network_grows_and_its_dead_units_are_revived_without_a_change_in_what_it_computes() {
    assert_growth_changes_nothing::<Position>("dev-gomoku", &[], &["model.width=96"]);
    assert_growth_changes_nothing::<Go>("dev-go-of-life", &["model.rounds=1"], &["model.width=64"]);
    assert_growth_changes_nothing::<Chess>("dev-chess", &[], &["model.width=64", "model.board_width=384"]);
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
            .find(|(point, _)| sample.position.site(*point) == usize::from(site))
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
fn a_resnet_learns_the_other_games_too_and_tract_runs_it() {
    let small = ["model.size=7", "model.channels=8", "learn.batch=32"];
    let batches = batches(&[small[0], small[2], "model.variants=['rule=renju']"], 30);
    assert_eq!(batches[0][0].position.planes().len(), Position::PLANES * 49);
    for profile in ["plain-gomoku", "resnet3-gomoku"] {
        assert_a_resnet_learns(&config(profile, &small), &batches);
    }
    let batches = batches_of::<Go>(&config("dev-go-of-life", &small), 10, 30);
    assert_a_resnet_learns(&config("resnet2-go-of-life", &small), &batches);
    let batches = batches_of::<Chess>(&config("dev-chess", &small[2..]), 4, 30);
    assert_a_resnet_learns(&config("resnet4-chess", &[small[1], "model.blocks=1"]), &batches);
}

fn assert_a_resnet_learns<G: Playable>(config: &Config, batches: &[Vec<Sample<G>>]) {
    let positions: Vec<_> = batches[0].iter().map(|sample| sample.position.clone()).collect();
    let mut model = new_model(&config.model, &positions[0], &Device::Cpu, &mut seeded(1)).unwrap();
    let losses = teach(&mut *model, config, batches);
    assert!(losses[29].result < losses[0].result, "{losses:?}");
    let onnx = model.to_onnx(&Origin::default(), 0.0).unwrap();
    let (expected, actor) =
        (model.predict(&positions).unwrap(), Actor::load(&onnx, &positions[0], &Device::Cpu).unwrap());
    let tolerances = [1e-4, 1e-4, 1e-4 * positions[0].margin_unit()];
    assert_close(&expected, &by_tract(&onnx, &positions), tolerances);
    assert_close(&expected, &actor.predict(&positions).unwrap(), tolerances);
}
