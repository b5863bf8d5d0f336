//! The one way to read or change a table: judge, commit, and only then tell anyone.

use std::sync::Arc;

use super::{
    Error,
    cpu::CpuQueue,
    room::{Room, Rooms},
    store::{Held, Store},
};
use crate::table::{Browser, Record, Request, Table, TableId, Update};

pub struct Tables {
    pub(super) store: Store,
    pub(super) cpu: CpuQueue,
    rooms: Rooms,
}

impl Tables {
    pub(super) fn new(store: Store, cpu: CpuQueue) -> Self {
        Self { store, cpu, rooms: Rooms::default() }
    }

    pub async fn open(&self, table: Table, host: Browser) -> Result<TableId, Error> {
        let id = TableId::random();
        self.store.save(id, &Record::new(id, table, host), Some(host)).await?;
        Ok(id)
    }

    pub async fn record(&self, id: TableId) -> Result<Arc<Record>, Error> {
        Ok(self.room(id).await?.1)
    }

    /// The record, and the same table as its sockets would be told of it.
    pub async fn look(&self, id: TableId) -> Result<(Arc<Record>, Update), Error> {
        let (room, record) = self.room(id).await?;
        Ok((record, room.update().ok_or(Error::NoTable)?))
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
        let mut record = self.current(&room).await?;
        loop {
            let next = record.apply(id, request)?;
            if next.table().version() == record.table().version() {
                return Ok(record);
            }
            if self.store.save(id, &next, request.newcomer()).await? {
                if next.table().cpu_due().is_some() {
                    self.cpu.push(id);
                }
                return Ok(room.publish(next));
            }
            // Storage was ahead of memory: judge the request again on what is really there.
            record = room.publish(self.store.load(id).await?);
        }
    }

    pub(super) async fn room(&self, id: TableId) -> Result<(Arc<Room>, Arc<Record>), Error> {
        let room = self.rooms.enter(id);
        let record = {
            let _turn = room.turnstile.lock().await;
            self.current(&room).await?
        };
        Ok((room, record))
    }

    /// The caller holds the room's turnstile.
    async fn current(&self, room: &Room) -> Result<Arc<Record>, Error> {
        match room.record() {
            Some(record) => Ok(record),
            None => Ok(room.publish(self.store.load(room.id).await?)),
        }
    }
}
