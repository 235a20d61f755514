//! Gomoku's page, as a WebAssembly module.

fn main() {
    reversi_web::games::gomoku::start();
}
