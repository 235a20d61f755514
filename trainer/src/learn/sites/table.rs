//! The table of a `sites` network while it learns: from a position's rows to its channels, and back.

use fearless_simd::{Level, dispatch};

use super::lanes::OnLines;
use crate::learn::table::{Contents, Line, descend_row, lines};

pub(super) struct Table {
    /// The lines in a row.
    pub depth: usize,
    weights: Vec<Line>,
    squares: Vec<f32>,
    /// The gradient of the batch at hand, and which rows have any.
    gradient: Vec<Line>,
    is_touched: Vec<bool>,
}

impl Table {
    pub fn new(Contents { weights, squares }: Contents) -> Self {
        let weights: Vec<_> = lines(&weights).collect();
        let (gradient, is_touched) = (vec![Line::default(); weights.len()], vec![false; squares.len()]);
        Self { depth: weights.len() / squares.len(), weights, squares, gradient, is_touched }
    }

    pub fn contents(&self) -> Contents {
        Contents {
            weights: self.weights.iter().flat_map(|line| line.0).collect(),
            squares: self.squares.clone(),
        }
    }

    /// The sum of each site's rows, of which it picks `each`, clipped at `ceiling`.
    pub fn sum(&self, picks: &[u16], each: usize, ceiling: f32) -> Vec<Line> {
        let mut values = Vec::with_capacity(picks.len() / each * self.depth);
        dispatch!(Level::new(), simd => for rows in picks.chunks_exact(each) {
            for line in (0..self.depth).step_by(2) {
                let [mut first, mut second] = [simd.all(0.0); 2];
                for &row in rows {
                    let pair = &self.weights[usize::from(row) * self.depth + line..][..2];
                    (first, second) = (first + simd.get(&pair[0]), second + simd.get(&pair[1]));
                }
                values.extend([simd.clipped_at(first, ceiling), simd.clipped_at(second, ceiling)]);
            }
        });
        values
    }

    /// Adds a position's share to the gradient, given that at its sums.
    pub fn add_gradient(&mut self, picks: &[u16], at_sums: &[Line]) {
        picks.iter().for_each(|&row| self.is_touched[usize::from(row)] = true);
        let (depth, gradient) = (self.depth, &mut self.gradient[..]);
        let each = (picks.len() * depth).checked_div(at_sums.len()).unwrap_or(1);
        dispatch!(Level::new(), simd => for (rows, slopes) in picks.chunks_exact(each).zip(at_sums.chunks_exact(depth)) {
            for &row in rows {
                for (total, slopes) in gradient[usize::from(row) * depth..].iter_mut().zip(slopes) {
                    simd.add_to(total, simd.get(slopes));
                }
            }
        });
    }

    /// Takes the step that the gradient so far asks for.
    pub fn descend(&mut self, rate: f32) {
        let rows = self.weights.chunks_exact_mut(self.depth).zip(self.gradient.chunks_exact_mut(self.depth));
        let rows = rows.zip(self.squares.iter_mut().zip(&mut self.is_touched));
        dispatch!(Level::new(), _simd => for ((row, gradient), (square, is_touched)) in rows {
            if std::mem::take(is_touched) {
                descend_row(row, square, gradient, rate);
            }
        });
    }

    #[cfg(test)]
    pub fn gradient(&self) -> Vec<f32> {
        self.gradient.iter().flat_map(|line| line.0).collect()
    }
}
