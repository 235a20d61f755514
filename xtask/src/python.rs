//! The checks and tests of all that is Python.

use std::{
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    fs,
};

use anyhow::{Context, Result};

use crate::{
    process::Run,
    project::Project,
    test::{linted, tested_binary},
    tools::python,
};

/// Builds the module's native half, and puts it beside its Python source.
fn build_module(project: &Project) -> Result<()> {
    // With the binary's packages selected too, it shares their features, and so their build.
    let build =
        "build --release --lib --workspace --exclude reversi-web --exclude reversi-locales --exclude xtask";
    let mut cargo = linted(project.cargo(build))?;
    cargo.env("PYO3_BUILD_EXTENSION_MODULE", "1").env("PYO3_PYTHON", python(project)?.get_program()).run()?;
    let built = project.target.join("release").join(format!("{DLL_PREFIX}reversi_zero{DLL_SUFFIX}"));
    let module = project.root.join("python/reversi_zero").join(if cfg!(windows) {
        "_native.pyd"
    } else {
        "_native.abi3.so"
    });
    fs::copy(built, &module).map(drop).with_context(|| format!("cannot write {}", module.display()))
}

pub fn test(project: &Project) -> Result<()> {
    let run = |arguments: &str| {
        let mut command = python(project)?;
        command.arg("-m").args(arguments.split(' ')).env("PYTHONPATH", project.root.join("python"));
        anyhow::Ok(command)
    };
    for check in ["ruff check", "ruff format --check", "mypy"] {
        run(check)?.run()?;
    }
    let binary = tested_binary(project)?;
    build_module(project)?;
    run("mypy.stubtest reversi_zero._native --mypy-config-file pyproject.toml")?.run()?;
    for folder in ["python/tests", "lichess-bot"] {
        run("unittest discover --start-directory")?.arg(folder).env("REVERSI", &binary).run()?;
    }
    Ok(())
}
