//! When no node could take a move, so that clocks can give that time back.
//!
//! Serving nodes keep one row fresh. A node that has itself been away, and finds the row stale,
//! records an outage from the row's time. No clock is judged by a node that has not just looked.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use kalah_model::{Time, table::Table};
use parking_lot::RwLock;

use super::{Backend, Cell};
use crate::server::{Error, now};

// In milliseconds.
/// A node that has not reached the database for this long has been away.
const AWAY_AFTER: u32 = 3000;
/// Lets pages reconnect before their clocks run again.
const GRACE: u32 = 6000;
/// With no deadline this near, every game is one of days, and a minute either way is nothing.
const NEAR: u32 = 4 * 3_600_000;
const IDLE_PERIOD: u64 = 60_000;

pub(in crate::server) struct Uptime {
    backend: Backend,
    /// By their ends.
    outages: RwLock<Vec<Range<Time>>>,
    /// When the latest beat began, if it succeeded.
    beaten_at: RwLock<Option<Time>>,
    beating: tokio::sync::Mutex<()>,
    has_news: AtomicBool,
}

impl Uptime {
    pub(super) fn new(backend: Backend) -> Self {
        let (outages, beaten_at, beating, has_news) = Default::default();
        Self { backend, outages, beaten_at, beating, has_news }
    }

    /// Call every second.
    pub(in crate::server) async fn beat(&self) -> Result<(), Error> {
        let _alone = self.beating.lock().await;
        self.beat_alone().await
    }

    /// Makes sure that every outage up to now is known.
    pub(in crate::server) async fn confirm(&self) -> Result<(), Error> {
        if self.is_fresh() {
            return Ok(());
        }
        let _alone = self.beating.lock().await;
        if self.is_fresh() { Ok(()) } else { self.beat_alone().await }
    }

    /// The table with every known outage given back, if that changes it.
    pub(in crate::server) fn credited(&self, table: &Table) -> Option<Table> {
        let (outages, since) = (self.outages.read(), table.state().counted_since()?);
        let unseen = &outages[outages.partition_point(|outage| outage.end <= since)..];
        let mut table = unseen.first().map(|_| table.clone())?;
        unseen.iter().for_each(|outage| table.give_back(outage.clone()));
        Some(table)
    }

    /// Whether an outage has become known since this was last asked.
    pub(in crate::server) fn take_news(&self) -> bool {
        self.has_news.swap(false, Relaxed)
    }

    fn is_fresh(&self) -> bool {
        self.beaten_at.read().is_some_and(|beaten| now().is_soon_after(beaten, AWAY_AFTER))
    }

    async fn beat_alone(&self) -> Result<(), Error> {
        let began = now();
        let outcome = self.exchange(began).await;
        *self.beaten_at.write() = outcome.is_ok().then_some(began);
        outcome
    }

    async fn exchange(&self, now: Time) -> Result<(), Error> {
        if !self.is_fresh() {
            // Where other nodes may have been serving, a row that is nearly fresh means that they were.
            let is_shared = matches!(self.backend, Backend::Postgres(_));
            let stale = Time(now.0 - if is_shared { AWAY_AFTER.into() } else { 0 });
            let sql = "INSERT INTO outages SELECT alive_at, $2 FROM uptime WHERE alive_at BETWEEN 1 AND $1
                ON CONFLICT (began_at) DO UPDATE SET ended_at = $2";
            self.backend.change(sql, vec![stale.into(), (now + GRACE).into()]).await?;
        }
        // An idle site need not write every second.
        let sql = "UPDATE uptime SET alive_at = $1
            WHERE alive_at < $2 OR alive_at < $1 AND EXISTS (SELECT 1 FROM deadlines WHERE due_at < $3)";
        let idle = if self.is_fresh() { Time(now.0 - IDLE_PERIOD) } else { now };
        self.backend.change(sql, vec![now.into(), idle.into(), (now + NEAR).into()]).await?;

        let known = self.outages.read().last().map(|outage| outage.end).unwrap_or_default();
        let sql = "SELECT began_at, ended_at FROM outages WHERE ended_at > $1 ORDER BY ended_at";
        let new = self.backend.query(sql, vec![Cell::from(known)]).await?;
        self.outages.write().extend(new.iter().map(|row| row[0].as_time()..row[1].as_time()));
        self.has_news.fetch_or(!new.is_empty(), Relaxed);
        Ok(())
    }
}
