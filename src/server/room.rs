//! A table in memory, for as long as a socket or a request is using it.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::watch;

use super::{
    Error,
    assets::BUILD,
    audience::{Audience, Viewer},
};
use crate::table::{Record, TableId, Update};

type Directory = Arc<Mutex<HashMap<TableId, Weak<Room>>>>;

#[derive(Default)]
pub(super) struct Rooms(Directory);

impl Rooms {
    pub(super) fn enter(&self, id: TableId) -> Arc<Room> {
        let mut rooms = self.0.lock();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room {
                id,
                turnstile: Default::default(),
                live: watch::Sender::default(),
                directory: self.0.clone(),
            });
            rooms.insert(id, Arc::downgrade(&room));
            room
        })
    }
}

pub(super) struct Room {
    pub(super) id: TableId,
    /// Held while loading or changing the table, so that its requests go one at a time.
    pub(super) turnstile: tokio::sync::Mutex<()>,
    /// Keeps only the latest value, so a stalled reader costs no memory.
    live: watch::Sender<Live>,
    directory: Directory,
}

#[derive(Default)]
struct Live {
    /// Only ever a record that is on disk.
    record: Option<Arc<Record>>,
    audience: Audience,
}

impl Room {
    pub(super) fn record(&self) -> Option<Arc<Record>> {
        self.live.borrow().record.clone()
    }

    pub(super) fn publish(&self, record: Record) -> Arc<Record> {
        let record = Arc::new(record);
        self.live.send_modify(|live| live.record = Some(record.clone()));
        record
    }

    pub(super) fn update(&self) -> Option<Update> {
        let live = self.live.borrow();
        let table = live.record.as_ref()?.table().clone();
        let legal = table.game().position().legal().filter(|_| table.mover().is_some());
        Some(Update {
            build: BUILD.to_owned(),
            legal: legal.map(|pit| pit.to_string()).collect::<Vec<_>>().join(" "),
            table,
            here: live.audience.here(),
            watchers: live.audience.watchers(),
        })
    }

    pub(super) fn admit(self: Arc<Self>, viewer: Viewer, places: u32) -> Result<Visit, Error> {
        if !self.live.send_if_modified(|live| live.audience.admit(viewer, places)) {
            return Err(Error::GalleryFull);
        }
        Ok(Visit { changes: self.live.subscribe(), room: self, viewer })
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let mut rooms = self.directory.lock();
        // A successor may have been opened since the last user left.
        if rooms.get(&self.id).is_some_and(|room| room.strong_count() == 0) {
            rooms.remove(&self.id);
        }
    }
}

/// One socket's place in a room, given up when dropped.
pub(super) struct Visit {
    room: Arc<Room>,
    viewer: Viewer,
    changes: watch::Receiver<Live>,
}

impl Visit {
    pub(super) async fn changed(&mut self) {
        // The sender lives in the room that this holds, so it cannot have gone.
        _ = self.changes.changed().await;
    }

    pub(super) fn update(&mut self) -> Option<Update> {
        self.changes.mark_unchanged();
        self.room.update()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.live.send_modify(|live| live.audience.release(self.viewer));
    }
}
