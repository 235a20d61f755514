//! The page's WebAssembly module.

fn main() {
    reversi_web::page::start();
}
