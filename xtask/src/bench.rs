//! The speed of the whole search, natively and in Chromium, each figure beside its baseline.

use std::thread;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::{
    process::Run,
    project::Project,
    site,
    tools::{Chromium, install_node_modules},
};

/// A line of `reversi bench --json`, or an entry of the page's report, which names no evaluator.
#[derive(Deserialize)]
struct Rate {
    evaluator: Option<String>,
    threads: usize,
    sims_per_second: f64,
}

#[derive(Deserialize)]
struct PageReport {
    threads: Vec<Rate>,
}

/// Builds everything first, so that no compiler runs beside a measurement.
pub fn run(project: &Project) -> Result<()> {
    install_node_modules(project)?;
    let chromium = Chromium::install(project)?;
    let binary = project.build_binary()?;
    site::build(project, site::Tract::IfNeeded)?;

    let server = reversi_server::Server::bind(project.dist(), Some(0))?;
    let url = server.url();
    thread::spawn(|| server.serve());

    let mut first = None;
    for game in site::Game::all(project)? {
        eprintln!("Measuring {} natively", game.name());
        let model = format!("public/{}models/level6.onnx", game.path);
        let native = project.command(&binary).args(["bench", &model, "--json"]).read()?;
        eprintln!("Measuring {} in Chromium", game.name());
        let url = format!("{url}{}bench/", game.path);
        let page = chromium.offer_to(project.command("node").args(["playwright/measure.js", &url])).read()?;
        let other = first.as_ref().map(|(name, rates): &(String, String)| (name.as_str(), rates.as_str()));
        println!("{}", table(game.name(), &native, &page, other)?);
        first.get_or_insert((game.name().into(), native));
    }
    Ok(())
}

fn read_rates(output: &str) -> Result<Vec<Rate>> {
    let rates = output.lines().map(serde_json::from_str).collect::<Result<_, _>>();
    rates.context("cannot read the output of `reversi bench`")
}

fn row(rate: &Rate, name: &str, baseline: &Rate) -> String {
    let (speed, base) = (rate.sims_per_second, baseline.sims_per_second);
    format!("{:<26}{speed:>12.0}   {name:<26}{base:>12.0}{:>8.2}x\n", rate.name(), speed / base)
}

fn kernel_alone(rates: &[Rate]) -> Result<&Rate> {
    let rate = rates.iter().find(|rate| rate.evaluator.as_deref() == Some("kernel") && rate.threads == 1);
    rate.context("the kernel was not measured on one thread")
}

/// `other` is the name and the native figures of a game to compare this one with.
fn table(game: &str, native: &str, page: &str, other: Option<(&str, &str)>) -> Result<String> {
    let mut rates = read_rates(native)?;
    rates.extend(
        serde_json::from_str::<PageReport>(page).context("cannot read the report of bench/")?.threads,
    );

    let mut table = format!(
        "{:<26}{:>12}   {:<26}{:>12}{:>9}\n",
        format!("Search in {game}"),
        "sims/s",
        "Baseline",
        "sims/s",
        "Ratio"
    );
    for rate in &rates {
        let evaluator = match (rate.evaluator.as_deref(), rate.threads) {
            (Some("tract"), 1) => continue,
            (Some(_), 1) => Some("tract"),
            (None, 1) => Some("kernel"),
            (same, _) => same,
        };
        let baseline = rates
            .iter()
            .find(|other| other.evaluator.as_deref() == evaluator && other.threads == 1)
            .with_context(|| format!("no baseline was measured for {}", rate.name()))?;
        table += &row(rate, &baseline.name(), baseline);
    }
    if let Some((name, native)) = other {
        table +=
            &row(kernel_alone(&rates)?, &format!("the same in {name}"), kernel_alone(&read_rates(native)?)?);
    }
    Ok(table)
}

impl Rate {
    fn name(&self) -> String {
        let place =
            self.evaluator.as_ref().map_or("Chromium".into(), |evaluator| format!("native {evaluator}"));
        format!("{place}, {} thread{}", self.threads, if self.threads == 1 { "" } else { "s" })
    }
}

#[cfg(test)]
mod tests {
    use super::table;

    const NATIVE: &str = r#"{"evaluator":"kernel","threads":1,"sims_per_second":1000}
{"evaluator":"kernel","threads":2,"sims_per_second":1800}
{"evaluator":"tract","threads":1,"sims_per_second":50}"#;
    const PAGE: &str =
        r#"{"threads":[{"threads":1,"sims_per_second":500},{"threads":2,"sims_per_second":800}]}"#;

    #[test]
    fn each_figure_stands_beside_its_own_baseline() {
        let table = table("one", NATIVE, PAGE, Some(("another", &NATIVE.replace("1000", "2500")))).unwrap();
        let rows: Vec<_> =
            table.lines().skip(1).map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        assert_eq!(
            rows,
            [
                "native kernel, 1 thread 1000 native tract, 1 thread 50 20.00x",
                "native kernel, 2 threads 1800 native kernel, 1 thread 1000 1.80x",
                "Chromium, 1 thread 500 native kernel, 1 thread 1000 0.50x",
                "Chromium, 2 threads 800 Chromium, 1 thread 500 1.60x",
                "native kernel, 1 thread 1000 the same in another 2500 0.40x",
            ]
        );
    }

    #[test]
    fn a_missing_baseline_is_named() {
        assert_eq!(
            table("one", "", PAGE, None).unwrap_err().to_string(),
            "no baseline was measured for Chromium, 1 thread"
        );
    }
}
