//! A plot of some lines, as SVG.

use plotters::prelude::*;
use reversi_core::notation::one_line;

/// Okabe and Ito's colours, which most colour-blind readers can tell apart.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(240, 228, 66),
];

const FONT: &str = "sans-serif";

struct Point {
    place: f64,
    value: f64,
    interval: Option<[f64; 2]>,
}

pub(super) struct Plot {
    pub file: &'static str,
    title: &'static str,
    /// What is measured along the bottom, and what up the side.
    axis: &'static str,
    unit: &'static str,
    /// Each line's name and points.
    lines: Vec<(String, Vec<Point>)>,
}

impl Plot {
    pub fn new(file: &'static str, title: &'static str, [axis, unit]: [&'static str; 2]) -> Self {
        Self { file, title, axis, unit, lines: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn add(&mut self, name: &str, place: f64, value: f64, interval: Option<[f64; 2]>) {
        let point = Point { place, value, interval };
        match self.lines.iter_mut().find(|(each, _)| each == name) {
            Some((_, points)) => points.push(point),
            None => self.lines.push((name.into(), vec![point])),
        }
    }

    pub fn draw(&self, svg: &mut String) -> Result<(), Box<dyn std::error::Error>> {
        let points = || self.lines.iter().flat_map(|(_, points)| points);
        let (first, last) =
            points().fold((0.0, 1.0), |(first, last), point| (point.place.min(first), point.place.max(last)));
        let top =
            points().map(|point| point.interval.map_or(point.value, |[_, high]| high)).fold(0.01, f64::max);
        let bottom =
            points().map(|point| point.interval.map_or(point.value, |[low, _]| low)).fold(0.0, f64::min);
        let area = SVGBackend::with_string(svg, (800, 480)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(self.title, (FONT, 22))
            .margin(20)
            .x_label_area_size(45)
            .y_label_area_size(60)
            .build_cartesian_2d(1.02 * first..1.02 * last, 1.04 * bottom..1.04 * top)?;
        chart
            .configure_mesh()
            .x_desc(self.axis)
            .y_desc(self.unit)
            .x_label_formatter(&|place| format!("{place:.0}"))
            .label_style((FONT, 15))
            .light_line_style(TRANSPARENT)
            .bold_line_style(BLACK.mix(0.1))
            .draw()?;
        for ((name, points), colour) in self.lines.iter().zip(COLOURS.into_iter().cycle()) {
            let style = colour.stroke_width(2);
            chart
                .draw_series(LineSeries::new(points.iter().map(|point| (point.place, point.value)), style))?
                .label(one_line(name))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
            let bar = |point: &Point| {
                let [low, high] = point.interval.or((points.len() == 1).then_some([point.value; 2]))?;
                Some(ErrorBar::new_vertical(point.place, low, point.value, high, colour.filled(), 6))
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
