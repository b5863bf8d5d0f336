//! The one way to read or change a table: judge, commit, and only then tell anyone.

mod audience;
mod table;

use std::{collections::HashSet, sync::Arc, time::Duration};

use kalah_model::{
    FinishedGame,
    protocol::Update,
    table::{Change, Request, Table, TableId},
};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep, timeout};

use super::{
    Error,
    jobs::cpu::{self, CpuSeats},
    metrics::METRICS,
    now,
    store::{Store, Stored, TIMEOUT},
};
pub(super) use audience::Viewer;
pub(super) use table::{LiveTable, LiveTables, Subscription};

/// How long a change waits for a row that someone else has locked, and how often it tries.
const LOCKED_TIME: Duration = Duration::from_secs(3);
const LOCKED_PAUSE: Duration = Duration::from_millis(100);

/// Text that is no table's id names no table.
pub(crate) fn table_id(text: &str) -> Result<TableId, Error> {
    text.parse().map_err(|_| Error::NoTable)
}

pub(crate) struct Tables {
    pub(crate) store: Store,
    pub(super) cpu: CpuSeats,
    pub(super) live: LiveTables,
    /// Those whose sockets may have missed something.
    doubtful: Mutex<HashSet<TableId>>,
}

impl Tables {
    pub(super) fn new(store: Store, cpu: CpuSeats, live: LiveTables) -> Self {
        Self { store, cpu, live, doubtful: Mutex::default() }
    }

    /// Stores a new table, unless it is there already.
    pub(crate) async fn open(&self, first: Change) -> Result<TableId, Error> {
        let id = first.table.id();
        if self.store.save(first, None, [false; 2]).await?.is_some() {
            METRICS.tables_opened.inc();
        }
        Ok(id)
    }

    pub(crate) async fn read(&self, id: TableId) -> Result<Arc<Stored>, Error> {
        self.refresh(&self.live.get_or_create(id)).await
    }

    /// The table, and the same as its sockets would be told of it.
    pub(crate) async fn look(&self, id: TableId) -> Result<(Arc<Stored>, Update), Error> {
        let live = self.live.get_or_create(id);
        Ok((self.refresh(&live).await?, live.update().ok_or(Error::NoTable)?))
    }

    pub(crate) async fn finished_game(
        &self,
        table: &Table,
        number: u32,
    ) -> Result<FinishedGame, Error> {
        // One that ended under the first release has no row of its own until the rematch.
        match table.state().finished_game().filter(|game| game.number == number) {
            Some(current) => Ok(current),
            None => self.store.load_game(table.id(), number).await,
        }
    }

    pub(crate) async fn apply(
        self: &Arc<Self>,
        id: TableId,
        request: Request,
    ) -> Result<Arc<Stored>, Error> {
        // In a task of its own, so that a caller who hangs up or gives up cannot part a commit from its news.
        let tables = self.clone();
        let change = tokio::spawn(async move { tables.commit(id, &request).await });
        timeout(2 * TIMEOUT, change)
            .await
            .map_err(|_| Error::Storage)?
            .map_err(|_| Error::Storage)?
    }

    /// Like [`Self::apply`], for a task that is never cancelled.
    pub(super) async fn commit(
        self: &Arc<Self>,
        id: TableId,
        request: &Request,
    ) -> Result<Arc<Stored>, Error> {
        let (live, deadline) = (self.live.get_or_create(id), Instant::now() + LOCKED_TIME);
        // Memory may be behind another node, so it is trusted only for a write, which checks it.
        let mut trust_memory = true;
        loop {
            let lock = live.lock().await?;
            let (table, fresh) = match live.table().filter(|_| std::mem::take(&mut trust_memory)) {
                Some(table) => (table, false),
                None => (live.publish(self.store.load(id).await?), true),
            };
            if table.state().deadline().is_some() {
                self.store.uptime.confirm().await?;
            }
            let credited = self.store.uptime.credited(&table);
            let change = match credited.as_ref().unwrap_or(&table).apply(now(), request) {
                Ok(Some(change)) => change,
                _ if !fresh => continue,
                unchanged => return Ok(unchanged.map(|_| table)?),
            };
            // A write that failed may still have landed.
            if let Some(stored) = self
                .store
                .save(change, Some(&table), live.here())
                .await
                .inspect_err(|_| self.doubt(id))?
            {
                METRICS.changes.inc();
                if let (Some(_), Request::Act { browser, .. }) = (stored.state().cpu_due(), request)
                {
                    cpu::play(self, id, browser.fingerprint());
                }
                return Ok(live.publish(stored));
            }
            drop(lock);
            if Instant::now() >= deadline {
                tracing::warn!(table = %id, "a table's row is locked");
                return Err(Error::Storage);
            } else if fresh {
                sleep(LOCKED_PAUSE).await;
            }
        }
    }

    /// Reads the table from storage, and tells its sockets if that is news.
    pub(super) async fn refresh(&self, live: &LiveTable) -> Result<Arc<Stored>, Error> {
        let _lock = live.lock().await?;
        let table = self.store.load(live.id).await;
        if let (Err(Error::NoTable), Some(_)) = (&table, live.table()) {
            // It has been deleted under its pages, which hear why when they reconnect.
            live.send_away();
        }
        Ok(live.publish(table?))
    }

    /// Refreshes the table, unless the commit that was heard of is this node's own and has been told.
    pub(super) async fn catch_up(
        &self,
        live: &LiveTable,
        own_version: Option<u32>,
    ) -> Result<(), Error> {
        let _lock = live.lock().await?;
        if live
            .table()
            .is_some_and(|table| own_version.is_none_or(|version| table.version() < version))
        {
            live.publish(self.store.load(live.id).await?);
        }
        Ok(())
    }

    /// Has upkeep read the table again, until it can.
    pub(super) fn doubt(&self, id: TableId) {
        self.doubtful.lock().insert(id);
    }

    /// A table that has expired or is damaged will read no better later.
    pub(super) fn doubt_if_failed(&self, id: TableId, outcome: Result<(), Error>) {
        if let Err(Error::Storage) = outcome {
            self.doubt(id);
        }
    }

    pub(super) fn doubt_all(&self) {
        self.live.all().iter().for_each(|live| self.doubt(live.id));
    }

    pub(super) fn doubt_timed(&self) {
        let is_timed = |live: &&Arc<LiveTable>| {
            live.table().is_some_and(|table| table.state().deadline().is_some())
        };
        self.live.all().iter().filter(is_timed).for_each(|live| self.doubt(live.id));
    }

    pub(super) fn take_doubtful(&self) -> Vec<Arc<LiveTable>> {
        let ids = std::mem::take(&mut *self.doubtful.lock());
        ids.into_iter().filter_map(|id| self.live.find(id)).collect()
    }
}
