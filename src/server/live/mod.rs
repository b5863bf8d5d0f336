//! The one way to read or change a table: judge, commit, and only then tell anyone.

mod audience;
mod table;

use std::sync::Arc;

use kalah_model::{
    FinishedGame, Match,
    protocol::Update,
    table::{Browser, Request, Table, TableId},
};

use super::{
    Error,
    jobs::cpu::CpuQueue,
    metrics::METRICS,
    now,
    store::{Held, Store},
};
pub(super) use audience::Viewer;
pub(super) use table::{LiveTable, LiveTables, Subscription};

pub(crate) struct Tables {
    pub(super) store: Store,
    pub(super) cpu: CpuQueue,
    pub(super) live: LiveTables,
}

impl Tables {
    pub(crate) async fn open(&self, state: Match, host: Browser) -> Result<TableId, Error> {
        let id = TableId::random();
        self.store.save(&Table::open(id, state, host)).await?;
        METRICS.tables_opened.inc();
        Ok(id)
    }

    pub(crate) async fn read(&self, id: TableId) -> Result<Arc<Table>, Error> {
        self.refresh(&self.live.get_or_create(id)).await
    }

    /// The table, and the same as its sockets would be told of it.
    pub(crate) async fn look(&self, id: TableId) -> Result<(Arc<Table>, Update), Error> {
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

    pub(crate) async fn held_by(&self, browser: Browser) -> Result<Vec<Held>, Error> {
        self.store.held_by(browser).await
    }

    pub(crate) async fn ping(&self) -> Result<(), Error> {
        self.store.ping().await
    }

    pub(crate) async fn apply(
        self: &Arc<Self>,
        id: TableId,
        request: Request,
    ) -> Result<Arc<Table>, Error> {
        // In a task of its own, so that a caller who hangs up cannot part a commit from its news.
        let tables = self.clone();
        let change = tokio::spawn(async move { tables.commit(id, &request).await });
        change.await.map_err(|_| Error::Storage)?
    }

    async fn commit(&self, id: TableId, request: &Request) -> Result<Arc<Table>, Error> {
        let live = self.live.get_or_create(id);
        let _lock = live.write_lock.lock().await;
        // Memory may be behind another node, so it is trusted only for a write, which checks it.
        let mut remembered = live.table();
        loop {
            let (table, fresh) = match remembered.take() {
                Some(table) => (table, false),
                None => (live.publish(self.store.load(id).await?), true),
            };
            let change = match table.apply(now(), request) {
                Ok(Some(change)) => change,
                _ if !fresh => continue,
                unchanged => return Ok(unchanged.map(|_| table)?),
            };
            if self.store.save(&change).await? {
                METRICS.changes.inc();
                if change.table.state().cpu_due().is_some() {
                    self.cpu.push(id);
                }
                return Ok(live.publish(change.table));
            }
        }
    }

    /// Reads the table from storage, and tells its sockets if that is news.
    pub(super) async fn refresh(&self, live: &LiveTable) -> Result<Arc<Table>, Error> {
        let _lock = live.write_lock.lock().await;
        Ok(live.publish(self.store.load(live.id).await?))
    }

    /// Refreshes the table unless it has reached `version`, as it has after this node's own writes.
    pub(super) async fn catch_up(&self, live: &LiveTable, version: u32) -> Result<(), Error> {
        let _lock = live.write_lock.lock().await;
        if live.table().is_some_and(|table| table.version() < version) {
            live.publish(self.store.load(live.id).await?);
        }
        Ok(())
    }
}
