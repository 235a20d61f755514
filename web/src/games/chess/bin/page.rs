//! Chess's page, as a WebAssembly module.

fn main() {
    reversi_web::games::chess::start();
}
