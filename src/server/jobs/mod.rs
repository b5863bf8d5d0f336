//! Work that no request waits for.

pub(super) mod cpu;
pub(super) mod upkeep;
