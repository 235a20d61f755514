//! A run's metrics as SVG plots: strength, losses and throughput.

use std::path::{Path, PathBuf};

use plotters::prelude::*;

use reversi_core::notation::one_line;

use crate::{
    Metrics, TrainError,
    error::Result,
    folder::{self, Folder, Journal, Manifest},
};

/// Okabe and Ito's colours, which most colour-blind readers can tell apart.
const COLOURS: [RGBColor; 5] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
];

const FONT: &str = "sans-serif";

/// A value after so many games.
struct Point {
    games: f64,
    value: f64,
    interval: Option<[f64; 2]>,
}

struct Plot {
    file: &'static str,
    title: &'static str,
    unit: &'static str,
    /// Each line's name and points.
    lines: Vec<(String, Vec<Point>)>,
}

impl Plot {
    fn new(file: &'static str, title: &'static str, unit: &'static str) -> Self {
        Self { file, title, unit, lines: Vec::new() }
    }

    fn add(&mut self, name: &str, metrics: &Metrics, value: f64, interval: Option<[f64; 2]>) {
        let point = Point { games: metrics.games as f64, value, interval };
        match self.lines.iter_mut().find(|(each, _)| each == name) {
            Some((_, points)) => points.push(point),
            None => self.lines.push((name.into(), vec![point])),
        }
    }

    fn draw(&self, svg: &mut String) -> Result<(), Box<dyn std::error::Error>> {
        let points = || self.lines.iter().flat_map(|(_, points)| points);
        let games = points().map(|point| point.games).fold(1.0, f64::max);
        let top =
            points().map(|point| point.interval.map_or(point.value, |[_, high]| high)).fold(1.0, f64::max);
        let area = SVGBackend::with_string(svg, (800, 480)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(self.title, (FONT, 22))
            .margin(20)
            .x_label_area_size(45)
            .y_label_area_size(60)
            .build_cartesian_2d(0.0..1.02 * games, 0.0..1.04 * top)?;
        chart
            .configure_mesh()
            .x_desc("self-play games")
            .y_desc(self.unit)
            .x_label_formatter(&|games| format!("{games:.0}"))
            .label_style((FONT, 15))
            .light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.1))
            .draw()?;
        for ((name, points), colour) in self.lines.iter().zip(COLOURS.into_iter().cycle()) {
            let style = colour.stroke_width(2);
            chart
                .draw_series(LineSeries::new(points.iter().map(|point| (point.games, point.value)), style))?
                .label(one_line(name))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
            let bar = |point: &Point| {
                let [low, high] = point.interval.or((points.len() == 1).then_some([point.value; 2]))?;
                Some(ErrorBar::new_vertical(point.games, low, point.value, high, colour.filled(), 6))
            };
            chart.draw_series(points.iter().filter_map(bar))?;
        }
        let mut legend = chart.configure_series_labels();
        legend
            .position(SeriesLabelPosition::LowerRight)
            .label_font((FONT, 15))
            .background_style(WHITE.mix(0.8))
            .draw()?;
        Ok(area.present()?)
    }
}

/// Draws the plots of the run in `path` into its `report/` folder, and returns their paths.
pub fn report(path: &Path) -> Result<Vec<PathBuf>> {
    let folder = Folder::new(path);
    Manifest::read(&folder)?;
    let mut strength = Plot::new("strength.svg", "Strength in games, with 95% intervals", "score (%)");
    let mut losses = Plot::new("losses.svg", "Losses, which do not measure strength", "mean loss");
    let mut throughput = Plot::new("throughput.svg", "Throughput, learning included", "games");
    for metrics in Journal(&folder).read()? {
        let metrics = &metrics?;
        for each in &metrics.strength {
            let (score, interval) = (100.0 * each.score.score, each.score.interval.map(|end| 100.0 * end));
            strength.add(&format!("against {}", each.opponent), metrics, score, Some(interval));
        }
        metrics.losses.named().for_each(|(name, loss)| losses.add(name, metrics, loss, None));
        throughput.add("a second", metrics, metrics.games_per_second(), None);
        throughput.add("a CPU-second", metrics, metrics.games_per_cpu_second(), None);
    }
    if losses.lines.is_empty() {
        return Err(TrainError::refused(path, "the run has not finished a generation yet"));
    }

    let reports = path.join("report");
    folder::create_folder(&reports)?;
    let write = |plot: Plot| {
        let (mut svg, path) = (String::new(), reports.join(plot.file));
        plot.draw(&mut svg).map_err(|error| TrainError::refused(&path, error))?;
        folder::write(&path, svg.as_bytes()).map(|()| path)
    };
    [strength, losses, throughput].into_iter().filter(|plot| !plot.lines.is_empty()).map(write).collect()
}
