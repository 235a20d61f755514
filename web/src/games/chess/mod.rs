//! Chess, at `chess/`.

#[cfg(feature = "page")]
mod board;
#[cfg(feature = "page")]
mod cells;
#[cfg(feature = "page")]
mod figures;
mod hosted;
mod pieces;
#[cfg(feature = "page")]
mod rules;
mod searched;
#[cfg(feature = "page")]
mod sliders;
mod spelling;
#[cfg(test)]
mod tests;

use reversi_chess::Position;

pub type Worker = crate::any::worker::Worker<Position>;

#[cfg(feature = "page")]
pub fn start() {
    use js_sys::{Array, BigUint64Array, WebAssembly::Memory};
    use wasm_bindgen::JsCast;

    for (mark, table) in sliders::tables() {
        let words = BigUint64Array::new(&wasm_bindgen::memory().unchecked_into::<Memory>().buffer());
        if let Ok(blank) = words.unchecked_ref::<Array>().index_of(&mark.into(), 0).try_into() {
            words.set(&BigUint64Array::from(&table[..]), blank);
        }
    }
    crate::any::page::start::<Position>();
}
