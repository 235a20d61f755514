use rand::Rng as _;

use super::*;
use crate::{
    board::{Square, Symmetry},
    model::Origin,
    seeded,
};

fn random_weights<const N: usize>(width: usize) -> Weights {
    let layout = Layout::standard::<N>();
    let mut rng = seeded(1);
    let mut draw =
        |count: usize, range: f32| (0..count).map(|_| rng.random_range(-range..range)).collect::<Vec<_>>();
    let table = Weights::quantise_table(&layout, &draw(layout.rows() * width, 2.5));
    let heads = (0..3).map(|_| Head {
        policy: draw(width * N * N, 0.02),
        policy_bias: draw(N * N, 1.0),
        hidden: draw(width * HIDDEN, 0.02),
        hidden_bias: draw(HIDDEN, 1.0),
        output: draw(HIDDEN * 2, 0.3),
        output_bias: draw(2, 0.3),
    });
    let phases = (0..=N * N).map(|empties| (empties % 3) as u8).collect();
    Weights { layout: Arc::new(layout), width, table, phases, heads: heads.collect() }
}

/// Boards from empty to nearly full, with legal squares among the empty ones.
fn positions<const N: usize>() -> Vec<[Squares; 4]> {
    let mut rng = seeded(2);
    let position = |index| {
        let filled = f64::from(index % 60) / 60.0;
        let mut some =
            |squares: Squares, share| squares.iter().filter(|_| rng.random_bool(share)).collect::<Squares>();
        let all = Square::all(N).collect();
        let discs = some(all, filled);
        let (own, empty) = (some(discs, 0.5), Squares::from_bits(all.bits() ^ discs.bits()));
        [own, Squares::from_bits(discs.bits() ^ own.bits()), some(empty, 0.4), some(empty, 0.4)]
    };
    (0..600).map(position).collect()
}

fn evaluation<const N: usize>(network: &Network<N>, position: &[Squares; 4]) -> (MoverValue, Vec<f32>) {
    let mut priors = vec![0.0; position[2].len()];
    (network.run(|| *position, &mut priors), priors)
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
    #[cfg(not(target_arch = "x86_64"))]
    let lower = [None];
    lower.into_iter().flatten().chain([best, Level::baseline()]).collect()
}

#[test]
fn the_standard_shapes_make_42_patterns_and_28521_rows() {
    let layout = Layout::standard::<8>();
    assert_eq!(layout.patterns.len(), 42);
    assert_eq!(layout.rows(), 28_521 + 2 * 10 + 65);
}

#[test]
fn turning_the_board_only_permutes_the_blocks() {
    fn check<const N: usize>() {
        let network = Network::<N>::new(&random_weights::<N>(CHUNK));
        let sum = |position: [Squares; 4]| {
            Portable
                .sum(&network.chunks[0].table, network.layout.features_of(position, &mut Features::default()))
                .0
        };
        for position in positions::<N>() {
            for turn in Symmetry::ALL {
                let (plain, turned) = (sum(position), sum(position.map(|squares| turn.squares(squares, N))));
                for block in Symmetry::ALL {
                    assert_eq!(
                        plain[block.index() * LANES..][..LANES],
                        turned[turn.after(block).index() * LANES..][..LANES]
                    );
                }
            }
        }
    }
    check::<8>();
    check::<4>();
}

#[test]
fn every_instruction_set_gives_the_portable_numbers() {
    for width in [CHUNK, 2 * CHUNK] {
        let weights = random_weights::<8>(width);
        let portable = Network::<8>::new(&weights).portable();
        for level in levels() {
            let network = Network { level: Some(level), ..Network::<8>::new(&weights) };
            for position in positions::<8>() {
                assert_eq!(evaluation(&network, &position), evaluation(&portable, &position), "{level:?}");
            }
        }
    }
}

#[test]
fn a_network_read_back_from_its_file_is_unchanged() {
    let weights = random_weights::<4>(2 * CHUNK);
    let origin = Origin {
        run: "a run".into(),
        generation: 3,
        games: 400,
        positions: 9,
        lineage: vec!["x".into(), "y".into()],
    };
    let bytes = weights.to_onnx(&origin);
    assert_eq!(ModelFile::read(&bytes).unwrap().origin().unwrap(), origin);
    let (before, after) = (Network::<4>::new(&weights), Network::<4>::from_onnx(&bytes).unwrap());
    for position in positions::<4>() {
        assert_eq!(evaluation(&before, &position), evaluation(&after, &position));
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let bytes = random_weights::<4>(CHUNK).to_onnx(&Origin::default());
    let ends = (0..bytes.len()).step_by(9973).chain(bytes.len() - 300..bytes.len());
    for end in ends {
        assert!(Network::<4>::from_onnx(&bytes[..end]).is_err(), "cut at {end}");
    }
}

#[test]
fn a_file_that_declares_something_else_is_refused_with_the_cause() {
    let bytes = random_weights::<4>(CHUNK).to_onnx(&Origin::default());
    let refusal = |from: &[u8], to: &[u8]| {
        let mut bytes = bytes.clone();
        let at = bytes.windows(from.len()).rposition(|window| window == from).unwrap();
        bytes[at..][..to.len()].copy_from_slice(to);
        Network::<4>::from_onnx(&bytes).err().unwrap().to_string()
    };
    assert!(refusal(b"format_version\x12\x011", b"format_version\x12\x019").contains("format version 9"));
    assert!(refusal(b"a1b1c1d1", b"b1a1c1d1").contains("does not follow from the model's shapes"));
    assert!(refusal(b"a1b1c1d1", b"a1b1c1h8").contains("`shapes`"));
    assert!(refusal(b"planes", b"pixels").contains("no input `planes`"));
    assert_eq!(Network::<8>::from_onnx(&bytes).err(), Some(ModelError::WrongSize { found: 4, wanted: 8 }));
}
