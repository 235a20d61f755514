//! Othello's page, as a WebAssembly module.

fn main() {
    reversi_web::games::othello::start();
}
