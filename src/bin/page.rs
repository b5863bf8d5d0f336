//! The page's WebAssembly. Starting it readies the islands, which `web/boot.js` then wakes.

fn main() {
    kalah::hydrate();
}
