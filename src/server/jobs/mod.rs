//! Work that no request waits for.

pub(super) mod cpu;
mod deadlines;
mod notices;
pub(super) mod upkeep;
