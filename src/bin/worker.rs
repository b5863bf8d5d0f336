//! The web worker's WebAssembly.

fn main() {
    kalah::worker::serve();
}
