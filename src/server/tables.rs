//! The one way to read or change a table: judge, commit, and only then tell anyone.

use std::sync::Arc;

use super::{
    Error,
    cpu::CpuQueue,
    metrics::METRICS,
    room::{Room, Rooms},
    store::{Held, Store},
};
use crate::table::{Browser, Record, Request, Table, TableId, Update};

pub struct Tables {
    pub(super) store: Store,
    pub(super) cpu: CpuQueue,
    pub(super) rooms: Rooms,
}

impl Tables {
    pub async fn open(&self, table: Table, host: Browser) -> Result<TableId, Error> {
        let id = TableId::random();
        self.store.save(id, &Record::new(id, table, host), Some(host)).await?;
        METRICS.tables_opened.inc();
        Ok(id)
    }

    pub async fn record(&self, id: TableId) -> Result<Arc<Record>, Error> {
        self.refresh(&self.rooms.enter(id)).await
    }

    /// The record, and the same table as its sockets would be told of it.
    pub async fn look(&self, id: TableId) -> Result<(Arc<Record>, Update), Error> {
        let room = self.rooms.enter(id);
        Ok((self.refresh(&room).await?, room.update().ok_or(Error::NoTable)?))
    }

    pub async fn held_by(&self, browser: Browser) -> Result<Vec<Held>, Error> {
        self.store.held_by(browser).await
    }

    pub async fn ping(&self) -> Result<(), Error> {
        self.store.ping().await
    }

    pub async fn apply(
        self: &Arc<Self>,
        id: TableId,
        request: Request,
    ) -> Result<Arc<Record>, Error> {
        // In a task of its own, so that a caller who hangs up cannot part a commit from its news.
        let tables = self.clone();
        let change = tokio::spawn(async move { tables.commit(id, &request).await });
        change.await.map_err(|_| Error::Storage)?
    }

    async fn commit(&self, id: TableId, request: &Request) -> Result<Arc<Record>, Error> {
        let room = self.rooms.enter(id);
        let _turn = room.turnstile.lock().await;
        // Memory may be behind another node, so it is trusted only for a write, which checks it.
        let mut remembered = room.record();
        loop {
            let (record, fresh) = match remembered.take() {
                Some(record) => (record, false),
                None => (room.publish(self.store.load(id).await?), true),
            };
            let next = match record.apply(id, request) {
                Ok(next) if next.table().version() > record.table().version() => next,
                _ if !fresh => continue,
                unchanged => return Ok(unchanged.map(|_| record)?),
            };
            if self.store.save(id, &next, request.newcomer()).await? {
                METRICS.changes.inc();
                if next.table().cpu_due().is_some() {
                    self.cpu.push(id);
                }
                return Ok(room.publish(next));
            }
        }
    }

    /// Reads the table from storage, and tells its sockets if that is news.
    pub(super) async fn refresh(&self, room: &Room) -> Result<Arc<Record>, Error> {
        let _turn = room.turnstile.lock().await;
        Ok(room.publish(self.store.load(room.id).await?))
    }

    /// Refreshes the room unless it has reached `version`, as it has after this node's own writes.
    pub(super) async fn catch_up(&self, room: &Room, version: u32) -> Result<(), Error> {
        let _turn = room.turnstile.lock().await;
        if room.record().is_some_and(|record| record.table().version() < version) {
            room.publish(self.store.load(room.id).await?);
        }
        Ok(())
    }
}
