//! The table of a `sites` network while it learns: from a position's rows to its channels, and back.

use fearless_simd::{Level, dispatch};

use super::lanes::OnLines;
use crate::learn::table::{Contents, Line, descend_row, lines};

pub(super) struct Table {
    /// The lines in a row.
    pub depth: usize,
    /// The rows that a site picks.
    picks: usize,
    weights: Vec<Line>,
    squares: Vec<f32>,
    /// The gradient of the batch at hand, and which rows have any.
    gradient: Vec<Line>,
    is_touched: Vec<bool>,
}

impl Table {
    pub fn new(Contents { weights, squares }: Contents, picks: usize) -> Self {
        let weights: Vec<_> = lines(&weights).collect();
        let (gradient, is_touched) = (vec![Line::default(); weights.len()], vec![false; squares.len()]);
        Self { depth: weights.len() / squares.len(), picks, weights, squares, gradient, is_touched }
    }

    pub fn contents(&self) -> Contents {
        Contents {
            weights: self.weights.iter().flat_map(|line| line.0).collect(),
            squares: self.squares.clone(),
        }
    }

    /// The clipped sum of each site's rows.
    pub fn sum(&self, picks: &[u16]) -> Vec<Line> {
        let mut values = Vec::with_capacity(picks.len() / self.picks * self.depth);
        dispatch!(Level::new(), simd => for rows in picks.chunks_exact(self.picks) {
            for line in 0..self.depth {
                let mut sum = simd.all(0.0);
                for &row in rows {
                    sum += simd.get(&self.weights[usize::from(row) * self.depth + line]);
                }
                values.push(simd.clipped(sum));
            }
        });
        values
    }

    /// Adds a position's share to the gradient, given that at its sums.
    pub fn add_gradient(&mut self, picks: &[u16], at_sums: &[Line]) {
        picks.iter().for_each(|&row| self.is_touched[usize::from(row)] = true);
        let (depth, gradient) = (self.depth, &mut self.gradient[..]);
        dispatch!(Level::new(), simd => for (rows, slopes) in picks.chunks_exact(self.picks).zip(at_sums.chunks_exact(depth)) {
            for (line, slopes) in slopes.iter().enumerate() {
                let slopes = simd.get(slopes);
                for &row in rows {
                    simd.add_to(&mut gradient[usize::from(row) * depth + line], slopes);
                }
            }
        });
    }

    /// Takes the step that the gradient so far asks for.
    pub fn descend(&mut self, rate: f32) {
        let rows = self.weights.chunks_exact_mut(self.depth).zip(self.gradient.chunks_exact_mut(self.depth));
        for ((row, gradient), (square, is_touched)) in
            rows.zip(self.squares.iter_mut().zip(&mut self.is_touched))
        {
            if std::mem::take(is_touched) {
                descend_row(row, square, gradient, rate);
            }
        }
    }

    #[cfg(test)]
    pub fn gradient(&self) -> Vec<f32> {
        self.gradient.iter().flat_map(|line| line.0).collect()
    }
}
