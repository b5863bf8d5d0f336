//! A table in memory, for as long as a socket or a request is using it.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock, Weak},
};

use axum::extract::ws::Utf8Bytes;
use kalah_engine::write_moves;
use parking_lot::Mutex;
use tokio::sync::{mpsc, watch};

use super::{
    Error,
    assets::BUILD,
    audience::{Audience, Viewer},
    metrics::METRICS,
};
use crate::table::{Record, TableId, Update};

struct Directory {
    rooms: Mutex<HashMap<TableId, Weak<Room>>>,
    /// Tables whose audience other nodes must be told of. With one node, no one listens.
    changed: mpsc::UnboundedSender<TableId>,
}

pub(super) struct Rooms(Arc<Directory>);

impl Rooms {
    pub(super) fn new(changed: mpsc::UnboundedSender<TableId>) -> Self {
        Self(Arc::new(Directory { rooms: Mutex::default(), changed }))
    }

    pub(super) fn enter(&self, id: TableId) -> Arc<Room> {
        let mut rooms = self.0.rooms.lock();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let room = Arc::new(Room {
                id,
                turnstile: Default::default(),
                live: watch::Sender::default(),
                directory: self.0.clone(),
            });
            METRICS.live_tables.inc();
            rooms.insert(id, Arc::downgrade(&room));
            room
        })
    }

    pub(super) fn find(&self, id: TableId) -> Option<Arc<Room>> {
        self.0.rooms.lock().get(&id)?.upgrade()
    }

    pub(super) fn all(&self) -> Vec<Arc<Room>> {
        self.0.rooms.lock().values().filter_map(Weak::upgrade).collect()
    }
}

pub(super) struct Room {
    pub(super) id: TableId,
    /// Held while loading or changing the table, so that its requests go one at a time.
    pub(super) turnstile: tokio::sync::Mutex<()>,
    /// Keeps only the latest value, so a stalled reader costs no memory.
    live: watch::Sender<Live>,
    directory: Arc<Directory>,
}

#[derive(Default)]
struct Live {
    /// Only ever a record that is on disk.
    record: Option<Arc<Record>>,
    audience: Audience,
    /// The server is stopping.
    closed: bool,
    /// The update as JSON, written by the first socket that needs it.
    json: OnceLock<Option<Utf8Bytes>>,
}

impl Live {
    fn update(&self) -> Option<Update> {
        let table = self.record.as_ref()?.table().clone();
        let position = table.game().position();
        Some(Update {
            build: BUILD.to_owned(),
            position: position.to_string(),
            legal: write_moves(position.legal().filter(|_| table.mover().is_some())),
            table,
            here: self.audience.here(),
            watchers: self.audience.watchers(),
        })
    }
}

impl Room {
    pub(super) fn record(&self) -> Option<Arc<Record>> {
        self.live.borrow().record.clone()
    }

    pub(super) fn publish(&self, record: Record) -> Arc<Record> {
        let record = Arc::new(record);
        self.change(|live| {
            let old = live.record.replace(record.clone());
            old.is_none_or(|old| old.table().version() != record.table().version())
        });
        record
    }

    pub(super) fn update(&self) -> Option<Update> {
        self.live.borrow().update()
    }

    /// Makes an edit, and wakes the sockets if it says that it changed anything.
    fn change(&self, edit: impl FnOnce(&mut Live) -> bool) -> bool {
        self.live.send_if_modified(|live| {
            live.json.take();
            edit(live)
        })
    }

    pub(super) fn admit(self: Arc<Self>, viewer: Viewer, places: u32) -> Result<Visit, Error> {
        if !self.change(|live| live.audience.admit(viewer, places)) {
            return Err(Error::GalleryFull);
        }
        Ok(Visit { changes: self.live.subscribe(), room: self, viewer })
    }

    pub(super) fn local_viewers(&self) -> Vec<Viewer> {
        self.live.borrow().audience.local.clone()
    }

    pub(super) fn set_remote_viewers(&self, viewers: Vec<Viewer>) {
        self.change(|live| {
            std::mem::replace(&mut live.audience.remote, viewers) != live.audience.remote
        });
    }

    pub(super) fn audience_changed(&self) {
        _ = self.directory.changed.send(self.id);
    }

    /// Asks every socket to leave, and waits until they have.
    pub(super) async fn close(&self) {
        self.live.send_modify(|live| live.closed = true);
        self.live.closed().await;
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        METRICS.live_tables.dec();
        let mut rooms = self.directory.rooms.lock();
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

    pub(super) fn is_seated(&self) -> bool {
        matches!(self.viewer, Viewer::Player(_))
    }

    pub(super) fn is_closed(&self) -> bool {
        self.changes.borrow().closed
    }

    pub(super) fn json(&mut self) -> Option<Utf8Bytes> {
        let live = self.changes.borrow_and_update();
        live.json.get_or_init(|| Some(serde_json::to_string(&live.update()?).ok()?.into())).clone()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.change(|live| live.audience.release(self.viewer));
        self.room.audience_changed();
    }
}
