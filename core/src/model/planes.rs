//! Operators that turn the planes of a graph into whole numbers, such as the rows of a table.

use super::{
    Attribute::{Int, Ints},
    Element, Graph,
};

/// One weight of a convolution: its output, its plane, its offset in column and row, and its value.
pub type Tap = (usize, usize, [isize; 2], f32);

impl Graph {
    /// `[batch, outputs, cells]`: a convolution of so many `planes`, whose taps lie within `radius`.
    pub fn convolve_planes(
        &mut self,
        name: &str,
        [planes, radius]: [usize; 2],
        bias: &[f32],
        taps: impl Iterator<Item = Tap>,
    ) -> String {
        let side = 2 * radius + 1;
        let mut weights = vec![0.0; bias.len() * planes * side * side];
        for (output, plane, offset, weight) in taps {
            let [column, row] = offset.map(|part| radius.wrapping_add_signed(part));
            weights[((output * planes + plane) * side + row) * side + column] += weight;
        }
        let weights = self.constant(&format!("{name}_weights"), &[bias.len(), planes, side, side], &weights);
        let bias = self.constant(&format!("{name}_bias"), &[bias.len()], bias);
        let attributes = [Ints("kernel_shape", &[side as i64; 2]), Ints("pads", &[radius as i64; 4])];
        let sums = self.op_with("Conv", &[Self::INPUT, &weights, &bias], &attributes);
        self.op_over("Reshape", &sums, &[0, 0, -1], &[])
    }

    /// Some numbers as int32, rounded towards 0.
    pub fn whole(&mut self, numbers: &str) -> String {
        self.op_with("Cast", &[numbers], &[Int("to", i32::CODE.into())])
    }

    /// The entries of a table at some numbers.
    pub fn look_up(&mut self, table: &str, indices: &str) -> String {
        let indices = self.whole(indices);
        self.op("Gather", &[table, &indices])
    }
}
