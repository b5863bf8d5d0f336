//! How threads that prove the same position keep out of each other's way.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::table::Key;

const SLOTS: usize = 1 << 12;

/// The boards that some thread is working on. The others leave those until last, and by then the
/// answer is usually in the shared table. It only changes the order of work, so a lost or stale
/// mark does no harm.
pub struct BusyNodes {
    slots: Box<[AtomicU64]>,
}

impl Default for BusyNodes {
    fn default() -> BusyNodes {
        BusyNodes { slots: bytemuck::zeroed_slice_box(SLOTS) }
    }
}

impl BusyNodes {
    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.slots[(key.0 >> 24) as usize % SLOTS]
    }

    pub(super) fn contains(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.0
    }

    pub(super) fn enter(&self, key: Key) {
        self.slot(key).store(key.0, Relaxed);
    }

    pub(super) fn leave(&self, key: Key) {
        self.slot(key).store(0, Relaxed);
    }
}
