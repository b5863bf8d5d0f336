//! The `home` bundle. Starting it readies its islands, which `web/boot.js` then wakes.

fn main() {
    kalah::hydrate();
}
