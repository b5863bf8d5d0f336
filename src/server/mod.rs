//! The server's machinery, below its pages and server functions.

mod cluster;
mod config;
mod error;
pub(crate) mod http;
mod jobs;
mod live;
pub(crate) mod metrics;
mod push;
mod rooms;
mod store;

use std::{
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use kalah_model::Time;
use tokio::{sync::mpsc, time::timeout};

use cluster::Cluster;
pub(crate) use config::{Config, DatabaseFlag, LogFormat, Retention};
pub(crate) use error::{Error, Limit};
pub(crate) use http::Caller;
use http::{Limits, cache::PageCache};
use jobs::cpu::CpuSeats;
pub(crate) use live::table_id;
use live::{LiveTables, Tables};
use push::Push;
pub(crate) use push::Recipient;
use rooms::Rooms;
pub(crate) use rooms::{LiveRoom, RoomView};
use store::Store;
pub(crate) use store::{Database, Held, backup};

/// What every request handler shares.
pub(crate) type App = Arc<Server>;

pub(crate) struct Server {
    pub(crate) config: Config,
    pub(crate) tables: Arc<Tables>,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) limits: Limits,
    pub(crate) push: Push,
    pages: PageCache,
    cluster: Option<Arc<Cluster>>,
}

impl Server {
    /// Opens the database and starts the background work.
    pub(crate) async fn start(config: Config, database: &Database) -> anyhow::Result<App> {
        let store = Store::open(database).await?;
        tracing::info!(%database, "opened the database");
        let push = Push::start(&store, config.push_services.clone()).await?;
        let cluster = match store.shared_pool() {
            Some(pool) => Some(Cluster::join(pool).await?),
            None => None,
        };
        let (departures, departed) = mpsc::unbounded_channel();
        let cpu = CpuSeats::start(config.cpu_threads)?;
        let tables = Arc::new(Tables::new(store, cpu, LiveTables::new(departures)));
        if let Some(cluster) = &cluster {
            cluster.start(&tables);
            tokio::spawn(cluster.clone().share(tables.clone(), departed));
        }

        let app = Arc::new(Self {
            limits: Limits::new(&config.limits),
            pages: PageCache::default(),
            push,
            rooms: Arc::new(Rooms::new(tables.clone(), cluster.clone())),
            tables,
            config,
            cluster,
        });
        jobs::upkeep::start(&app);
        Ok(app)
    }

    /// Sends every page off to reconnect elsewhere, and tells the other nodes.
    pub(crate) async fn stop(&self) {
        self.rooms.close_all();
        let live = self.tables.live.all();
        let emptied = futures_util::future::join_all(live.iter().map(|table| table.close()));
        _ = timeout(Duration::from_secs(2), emptied).await;
        _ = match &self.cluster {
            Some(cluster) => cluster.leave().await,
            None => self.tables.store.checkpoint().await,
        };
    }
}

pub(crate) fn now() -> Time {
    Time(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64))
}
