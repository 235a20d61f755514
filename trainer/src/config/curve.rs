//! A setting that changes along the way: straight lines between points.

use serde::{Deserialize, Serialize};

/// Points of `[where, value]`. It is level before the first and after the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<f64>>", into = "Vec<(u64, f64)>")]
pub(crate) struct Curve(Vec<(u64, f64)>);

impl Curve {
    pub fn highest(&self) -> f64 {
        self.0.iter().map(|&(_, value)| value).fold(0.0, f64::max)
    }

    pub fn at(&self, place: u64) -> f64 {
        let next = self.0.partition_point(|&(each, _)| each <= place);
        let (from, before) = self.0[next.saturating_sub(1)];
        match self.0.get(next) {
            Some(&(to, after)) if next > 0 => {
                before + (after - before) * (place - from) as f64 / (to - from) as f64
            }
            _ => before,
        }
    }
}

impl TryFrom<Vec<Vec<f64>>> for Curve {
    type Error = &'static str;

    fn try_from(points: Vec<Vec<f64>>) -> Result<Self, Self::Error> {
        let point = |point: &Vec<f64>| match point[..] {
            [place, value] if (0.0..1e15).contains(&place) && (0.0..=100.0).contains(&value) => {
                (place.fract() == 0.0).then_some((place as u64, value))
            }
            _ => None,
        };
        let points: Option<Vec<_>> = points.iter().map(point).collect();
        points
            .filter(|points| !points.is_empty() && points.is_sorted_by(|a, b| a.0 < b.0))
            .map(Self)
            .ok_or("expected points like [[0, 1.0], [20, 0.5]]: rising whole numbers, each with a value from 0 to 100")
    }
}

impl From<Curve> for Vec<(u64, f64)> {
    fn from(curve: Curve) -> Self {
        curve.0
    }
}
