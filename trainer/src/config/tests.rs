use std::fs;

use super::{change::entries, *};

fn load(source: &str, settings: &[&str]) -> Result<Config, String> {
    Profile::load(source, settings).map(|profile| profile.config).map_err(|error| error.to_string())
}

/// Loads the first of some files, and gives any error without their folder.
fn load_files(files: &[(&str, &[u8])], settings: &[&str]) -> Result<Config, String> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let prefix = folder.path().join("").display().to_string();
    load(&format!("{prefix}{}", files[0].0), settings).map_err(|error| error.replace(&prefix, ""))
}

#[test]
fn the_built_in_profiles_are_the_files() {
    for name in [
        "dev-go-of-life",
        "full-go-of-life",
        "resnet2-go-of-life",
        "resnet7-go-of-life",
        "dev-gomoku",
        "full-gomoku",
        "plain-gomoku",
        "resnet3-gomoku",
        "quick8x8",
        "smoke4x4",
        "dev6x6",
        "dev8x8",
        "full8x8",
        "resnet8x8",
    ] {
        assert_eq!(load(name, &[]).unwrap(), load(&format!("../configs/{name}.toml"), &[]).unwrap());
    }
    assert!(load("dev8x9", &[]).unwrap_err().ends_with("smoke4x4, dev6x6, dev8x8, full8x8, resnet8x8"));
}

#[test]
fn later_layers_win() {
    let files = [
        ("mine.toml", &b"extends = 'ours.toml'\nrun.seed = 2\nrun.threads = 2"[..]),
        ("ours.toml", b"extends = 'smoke4x4'\n[run]\nseed = 1\ngenerations = 7\n[learn]"),
    ];
    let config = load_files(&files, &["run.threads=3", "run.device = cpu", "learn.rate=1"]).unwrap();
    assert_eq!(
        (config.model.size, config.run.generations, config.run.seed, config.run.threads),
        (4, 7, 2, 3)
    );
    assert_eq!((config.run.device, config.learn.rate), (DeviceChoice::Cpu, 1.0));
}

#[test]
fn a_resolved_profile_resolves_to_itself() {
    let profile = Profile::load("resnet8x8", &["run.seed=9"]).unwrap();
    assert_eq!(load_files(&[("again.toml", profile.to_string().as_bytes())], &[]), Ok(profile.config));
}

#[test]
fn an_unknown_key_is_placed_and_the_nearest_suggested() {
    let error = load_files(&[("p.toml", b"# mine\n[selfplay]\nsimulatons = 9")], &[]).unwrap_err();
    assert_eq!(
        error,
        "p.toml, line 3: unknown key \"selfplay.simulatons\"; did you mean selfplay.simulations?"
    );
    for (typed, meant) in
        [("seed", "run.seed"), ("learn.reuse", "replay.reuse"), ("run.generation", "run.generations")]
    {
        assert!(
            load("base", &[&format!("{typed}=1")]).unwrap_err().ends_with(&format!("did you mean {meant}?"))
        );
    }
}

#[test]
fn a_bad_value_names_its_key_and_place() {
    let cases = [
        ("run.generations=0", "run.generations must be from 1 to 999999, not 0"),
        (
            "run.generations=many",
            "run.generations: invalid type: string \"many\", expected a whole number from 0",
        ),
        ("learn.rate=nan", "learn.rate must be from 0 to 1, not NaN"),
        ("run.device=gpu", "run.device: unknown variant `gpu`, expected one of `auto`, `cpu`, `cuda`"),
        ("model.size=5", "model.size must be 4, 6 or 8, not 5"),
        ("model.shapes=a1a1", "model.shapes holds a shape that is not"),
        ("learn.schedule=[[5, 1], [5, 2]]", "learn.schedule: expected points like"),
        ("run.seed", "expected KEY=VALUE"),
    ];
    for (setting, fault) in cases {
        let error = load("base", &[setting]).unwrap_err();
        assert!(error.starts_with(&format!("--set {setting}: {fault}")), "{error}");
    }
    assert!(
        load_files(&[("p.toml", b"[run]\nseed = = 1")], &[]).unwrap_err().starts_with("p.toml, line 2: ")
    );
    assert!(load_files(&[("p.toml", b"extends = 'p.toml'")], &[]).unwrap_err().ends_with("in a circle"));
}

#[test]
fn a_profile_saved_on_windows_reads_the_same() {
    let text = "\u{feff}[run]\r\nseed\u{a0}= 5 # é\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16, b"[run]\r\nseed = 5 # \xe9\r\n"] {
        assert_eq!(load_files(&[("p.toml", bytes)], &[]).unwrap().run.seed, 5);
    }
}

#[test]
fn a_curve_runs_straight_between_its_points() {
    let curve = load("base", &["learn.schedule=[[10, 1], [20, 0.5], [40, 0]]"]).unwrap().learn.schedule;
    assert_eq!(
        [0, 10, 15, 20, 30, 40, 99].map(|place| curve.at(place)),
        [1.0, 1.0, 0.75, 0.5, 0.25, 0.0, 0.0]
    );
}

#[test]
fn the_docs_give_every_key_with_its_default_and_no_other() {
    let docs = fs::read_to_string("../docs/config.md").unwrap();
    let row = |line: &str| {
        let (key, rest) = line.strip_prefix("| `")?.split_once("` | `")?;
        key.contains('.').then(|| (key.to_owned(), rest.split('`').next().unwrap().parse().unwrap()))
    };
    let documented: Vec<(String, toml::Value)> = docs.lines().filter_map(row).collect();
    assert_eq!(documented, entries(&load("base", &[]).unwrap().table()));
}

#[test]
fn the_game_and_the_keys_that_depend_on_it_can_be_set_in_any_order() {
    let mut settings = ["model.size=11", "model.architecture=sites", "model.width=32", "model.game=gomoku"];
    let first = load("base", &settings).unwrap();
    settings.reverse();
    assert_eq!(load("base", &settings).unwrap(), first);
    for (profile, setting, fault) in [
        ("dev8x8", "model.game=gomoku", "model.architecture is lines, which gomoku does not have"),
        (
            "dev8x8",
            "model.game=go-moku",
            "model.game is an unknown game \"go-moku\"; the games are othello, gomoku",
        ),
        ("dev-gomoku", "model.rounds=1", "model.rounds must be 0, since gomoku has no groups to mix"),
        ("dev-go-of-life", "model.variants=['size=7']", "model.variants has \"size=7\", but a sites network"),
        ("dev-gomoku", "model.size=21", "model.size must be a number from 5 to 20, not 21"),
        ("dev-gomoku", "model.variants=['rule=caro']", "model.variants has \"rule=caro\", but rule must be"),
        (
            "plain-gomoku",
            "model.variants=['size=9']",
            "model.variants has \"size=9\", but a resnet network plays only",
        ),
    ] {
        let error = load(profile, &[setting]).unwrap_err();
        assert!(error.starts_with(&format!("--set {setting}: {fault}")), "{error}");
    }
}

#[test]
fn a_named_game_must_be_the_profiles_and_its_options_are_the_only_variant() {
    let load = |source, game: &str| Profile::load_for(source, Some(&game.parse().unwrap()), &[""; 0]);
    assert_eq!(load("dev8x8", "gomoku").unwrap_err().to_string(), "dev8x8: it is for othello, not gomoku");
    assert_eq!(load("dev-gomoku", "gomoku").unwrap().config, super::tests::load("dev-gomoku", &[]).unwrap());
    let model = load("plain-gomoku", "gomoku,size=9,rule=renju").unwrap().config.model;
    assert_eq!((model.size, model.variants), (9, vec!["size=9,rule=renju".into()]));
}
