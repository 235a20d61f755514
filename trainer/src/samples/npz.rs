//! Samples as NumPy's NPZ: a ZIP file with one NPY file for each array.

use std::{
    io::{BufWriter, Write},
    path::Path,
};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::{Column, Samples};
use crate::{TrainError, error::Result, folder};

/// The ZIP file's comment. The format's version ends it.
const COMMENT: &str = "reversi-zero samples 1";

/// NPY's numbers start at a multiple of this. No shape needs more.
const HEADER_BYTES: usize = 128;

fn header(column: &Column) -> Vec<u8> {
    let shape: String = column.shape.iter().map(|length| format!("{length},")).collect();
    let text = format!("{{'descr':'{}','fortran_order':False,'shape':({shape})}}", column.dtype);
    let (magic, length) = (b"\x93NUMPY\x01\x00", HEADER_BYTES - 10);
    [magic, &(length as u16).to_le_bytes()[..], format!("{text:0$}\n", length - 1).as_bytes()].concat()
}

impl Samples {
    /// Writes a compressed file, whole or not at all. `watch` is told how many arrays are done, and how many there are.
    pub fn write_npz(&self, path: &Path, watch: impl Fn(usize, usize)) -> Result<()> {
        if path.exists() && path.extension().is_none_or(|extension| extension != "npz") {
            return Err(TrainError::refused(path, "it exists and is not an NPZ file, so it is left alone"));
        }
        let deflated = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        let options = deflated.compression_level(Some(2)).large_file(true);
        folder::write_with(path, |file| {
            let mut zip = ZipWriter::new(BufWriter::new(file));
            zip.set_comment(COMMENT)?;
            for (done, column) in self.columns.iter().enumerate() {
                watch(done, self.columns.len());
                zip.start_file(format!("{}.npy", column.name), options)?;
                zip.write_all(&header(column))?;
                self.write(column, &mut zip)?;
            }
            zip.finish()?.flush()
        })
    }
}
