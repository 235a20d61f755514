//! Records the commit, the compiler and the main libraries, for the provenance of runs.

use std::{env, fs, process::Command};

/// What the binary is built from.
const SOURCES: [&str; 14] = [
    "../Cargo.lock",
    "../Cargo.toml",
    "../arena/src",
    "../catalog/src",
    "../configs",
    "../core/src",
    "../engine/src",
    "../games",
    "../host",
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

fn main() {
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
