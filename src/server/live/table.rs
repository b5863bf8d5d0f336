//! A table in memory, for as long as a socket or a request is using it.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock, Weak},
};

use axum::extract::ws::Utf8Bytes;
use kalah_engine::write_moves;
use kalah_model::{
    Role,
    protocol::{Snapshot, Update},
    table::TableId,
};
use parking_lot::Mutex;
use tokio::sync::{mpsc, watch};

use super::audience::{Audience, Viewer};
use crate::server::{
    Error,
    http::assets::BUILD,
    metrics::METRICS,
    now,
    store::{Stored, TIMEOUT},
};

struct Directory {
    tables: Mutex<HashMap<TableId, Weak<LiveTable>>>,
    /// Tables whose audience other nodes must be told of. With one node, no one listens.
    changed: mpsc::UnboundedSender<TableId>,
}

pub(in crate::server) struct LiveTables(Arc<Directory>);

impl LiveTables {
    pub(in crate::server) fn new(changed: mpsc::UnboundedSender<TableId>) -> Self {
        Self(Arc::new(Directory { tables: Mutex::default(), changed }))
    }

    pub(in crate::server) fn get_or_create(&self, id: TableId) -> Arc<LiveTable> {
        let mut tables = self.0.tables.lock();
        tables.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let table = Arc::new(LiveTable {
                id,
                write_lock: Default::default(),
                audience_lock: Default::default(),
                state: watch::Sender::default(),
                directory: self.0.clone(),
            });
            METRICS.live_tables.inc();
            tables.insert(id, Arc::downgrade(&table));
            table
        })
    }

    pub(in crate::server) fn find(&self, id: TableId) -> Option<Arc<LiveTable>> {
        self.0.tables.lock().get(&id)?.upgrade()
    }

    pub(in crate::server) fn all(&self) -> Vec<Arc<LiveTable>> {
        self.0.tables.lock().values().filter_map(Weak::upgrade).collect()
    }
}

pub(in crate::server) struct LiveTable {
    pub(in crate::server) id: TableId,
    write_lock: tokio::sync::Mutex<()>,
    /// Held while reading or writing the audience that other nodes see.
    pub(in crate::server) audience_lock: tokio::sync::Mutex<()>,
    /// Keeps only the latest value, so a stalled reader costs no memory.
    state: watch::Sender<State>,
    directory: Arc<Directory>,
}

#[derive(Default)]
struct State {
    /// Only ever a table that is on disk.
    table: Option<Arc<Stored>>,
    audience: Audience,
    /// The server is stopping.
    closed: bool,
    /// The update as JSON, written by the first socket that needs it.
    json: OnceLock<Option<Utf8Bytes>>,
}

impl State {
    fn update(&self) -> Option<Update> {
        let table = Snapshot::new(&self.table.as_ref()?.table, now());
        let position = table.state.game().position();
        Some(Update {
            build: BUILD.to_owned(),
            position: position.to_string(),
            legal: write_moves(position.legal().filter(|_| table.state.sower().is_some())),
            table,
            here: self.audience.here(),
            watchers: self.audience.watchers(),
            cancelled_links: self.table.as_ref()?.cancelled_links(),
            notified: self.table.as_ref()?.notified(),
        })
    }
}

impl LiveTable {
    /// Held while loading or changing the table, so that its requests go one at a time.
    pub(super) async fn lock(&self) -> Result<tokio::sync::MutexGuard<'_, ()>, Error> {
        tokio::time::timeout(TIMEOUT, self.write_lock.lock()).await.map_err(|_| Error::Storage)
    }

    pub(in crate::server) fn table(&self) -> Option<Arc<Stored>> {
        self.state.borrow().table.clone()
    }

    pub(in crate::server) fn publish(&self, table: Stored) -> Arc<Stored> {
        let table = Arc::new(table);
        self.change(|state| {
            let old = state.table.replace(table.clone());
            old.is_none_or(|old| {
                old.record != table.record || old.state().deadline() != table.state().deadline()
            })
        });
        table
    }

    pub(in crate::server) fn here(&self) -> [bool; 2] {
        self.state.borrow().audience.here()
    }

    pub(in crate::server) fn update(&self) -> Option<Update> {
        self.state.borrow().update()
    }

    /// Makes an edit, and wakes the sockets if it says that it changed anything.
    fn change(&self, edit: impl FnOnce(&mut State) -> bool) -> bool {
        self.state.send_if_modified(|state| {
            state.json.take();
            edit(state)
        })
    }

    pub(in crate::server) fn admit(
        self: Arc<Self>,
        viewer: Viewer,
        places: u32,
    ) -> Result<Subscription, Error> {
        if !self.change(|state| state.audience.admit(viewer, places)) {
            return Err(Error::GalleryFull);
        }
        Ok(Subscription { changes: self.state.subscribe(), table: self, viewer })
    }

    pub(in crate::server) fn local_viewers(&self) -> Vec<Viewer> {
        self.state.borrow().audience.local.clone()
    }

    pub(in crate::server) fn set_remote_viewers(&self, viewers: Vec<Viewer>) {
        self.change(|state| {
            std::mem::replace(&mut state.audience.remote, viewers) != state.audience.remote
        });
    }

    pub(in crate::server) fn audience_changed(&self) {
        _ = self.directory.changed.send(self.id);
    }

    pub(super) fn send_away(&self) {
        self.state.send_modify(|state| state.closed = true);
    }

    /// Asks every socket to leave, and waits until they have.
    pub(in crate::server) async fn close(&self) {
        self.send_away();
        self.state.closed().await;
    }
}

impl Drop for LiveTable {
    fn drop(&mut self) {
        METRICS.live_tables.dec();
        let mut tables = self.directory.tables.lock();
        // A successor may have been opened since the last user left.
        if tables.get(&self.id).is_some_and(|table| table.strong_count() == 0) {
            tables.remove(&self.id);
        }
    }
}

/// One socket's place at a table, given up when dropped.
pub(in crate::server) struct Subscription {
    pub(in crate::server) table: Arc<LiveTable>,
    viewer: Viewer,
    changes: watch::Receiver<State>,
}

impl Subscription {
    pub(in crate::server) async fn changed(&mut self) {
        // The sender lives in the table that this holds, so it cannot have gone.
        _ = self.changes.changed().await;
    }

    pub(in crate::server) fn seat(&self) -> Option<Role> {
        match self.viewer {
            Viewer::Player(role) => Some(role),
            Viewer::Spectator { .. } => None,
        }
    }

    pub(in crate::server) fn is_closed(&self) -> bool {
        self.changes.borrow().closed
    }

    pub(in crate::server) fn json(&mut self) -> Option<Utf8Bytes> {
        let state = self.changes.borrow_and_update();
        state
            .json
            .get_or_init(|| Some(serde_json::to_string(&state.update()?).ok()?.into()))
            .clone()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.table.change(|state| state.audience.release(self.viewer));
        self.table.audience_changed();
    }
}
