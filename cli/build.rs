//! Records the commit, the compiler and the main libraries, for the provenance of runs; and lists the
//! files to build in.

use std::{env, fs, io, path::Path, process::Command};

/// What the binary is built from.
const SOURCES: [&str; 13] = [
    "../Cargo.lock",
    "../Cargo.toml",
    "../arena/src",
    "../catalog/src",
    "../configs",
    "../core/src",
    "../engine/src",
    "../games",
    "../onnx/src",
    "../public",
    "../server/src",
    "../trainer/src",
    "src",
];

fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

fn git(arguments: &[&str]) -> Option<String> {
    // Unpacked sources may lie inside some other project's checkout.
    output("git", &["ls-files", "--error-unmatch", "Cargo.toml"])?;
    output("git", &[&["--no-optional-locks"], arguments].concat())
}

fn locked_version(package: &str) -> Option<String> {
    let lock = fs::read_to_string("../Cargo.lock").ok()?;
    let version = lock.lines().skip_while(|line| *line != format!("name = \"{package}\"")).nth(1)?;
    Some(version.split('"').nth(1)?.into())
}

/// The ladder, the openings and the models in a folder, each by its path from `public/`.
fn shelved_in(folder: &str) -> Vec<String> {
    let models = fs::read_dir(format!("../public/{folder}models")).into_iter().flatten().flatten();
    let models = models.map(|entry| format!("models/{}", entry.file_name().display()));
    let files =
        models.filter(|name| name.ends_with(".onnx")).chain(["ladder.json".into(), "openings.txt".into()]);
    files
        .map(|name| format!("{folder}{name}"))
        .filter(|path| Path::new("../public").join(path).is_file())
        .collect()
}

/// Writes an array of each built-in file's path from `public/`, and its bytes. Each further game has a folder there.
fn list_files() -> io::Result<()> {
    let mut names = shelved_in("");
    for entry in fs::read_dir("../public")? {
        names.extend(shelved_in(&format!("{}/", entry?.file_name().display())));
    }
    names.sort();
    let public = std::path::absolute("../public")?;
    let entries: Vec<_> =
        names.iter().map(|name| format!("({name:?}, include_bytes!({:?}))", public.join(name))).collect();
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("shelf.rs"), format!("&[{}]", entries.join(",")))
}

fn main() {
    list_files().expect("public/ can be read");
    let head = ["HEAD", "logs/HEAD"].map(|file| git(&["rev-parse", "--git-path", file]));
    let head = head.iter().flatten().map(String::as_str).filter(|path| fs::exists(path).unwrap_or(false));
    for path in head.chain(SOURCES) {
        println!("cargo::rerun-if-changed={path}");
    }
    let facts = [
        ("COMMIT", git(&["rev-parse", "HEAD"])),
        (
            "CHANGES",
            git(&[&["status", "--porcelain", "--"], &SOURCES[..]].concat()).filter(|list| !list.is_empty()),
        ),
        ("RUSTC", env::var("RUSTC").ok().and_then(|rustc| output(&rustc, &["--version"]))),
        ("CANDLE", locked_version("candle-core")),
        ("TRACT", locked_version("tract-onnx")),
    ];
    for (name, fact) in facts {
        println!(
            "cargo::rustc-env=BUILD_{name}={}",
            fact.unwrap_or_default().lines().next().unwrap_or_default()
        );
    }
}
