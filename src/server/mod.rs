//! The server's machinery: storage, live tables, the CPU pool, limits and embedded assets.

pub mod assets;
mod audience;
mod caller;
mod cluster;
mod config;
mod cpu;
mod error;
pub mod guard;
mod limits;
pub mod listen;
pub mod metrics;
mod notice;
mod room;
pub mod socket;
mod store;
mod tables;
mod upkeep;

use std::{sync::Arc, time::Duration};

use tokio::{sync::mpsc, time::timeout};

pub use caller::Caller;
use cluster::Cluster;
pub use config::{Config, LogFormat, Retention};
pub use error::Error;
use limits::Limits;
use room::Rooms;
use store::{Database, Store};
pub use tables::Tables;

/// What every request handler shares.
pub type App = Arc<Server>;

pub struct Server {
    pub config: Config,
    pub tables: Arc<Tables>,
    pub limits: Limits,
    cluster: Option<Arc<Cluster>>,
}

impl Server {
    /// Opens the database and starts the background work.
    pub async fn start(config: Config) -> anyhow::Result<App> {
        let database = config.database()?;
        let store = Store::open(&database).await?;
        tracing::info!(%database, "opened the database");
        let cluster = match &database {
            Database::Postgres(url) => Some(Arc::new(Cluster::join(url).await?)),
            Database::Sqlite(_) => None,
        };

        let (cpu, cpu_jobs) = cpu::queue();
        let (departures, departed) = mpsc::unbounded_channel();
        let tables = Arc::new(Tables { store, cpu, rooms: Rooms::new(departures) });
        cpu_jobs.serve(&tables, config.cpu_threads)?;
        if let Some(cluster) = &cluster {
            cluster.start(&tables);
            tokio::spawn(cluster.clone().share(tables.clone(), departed));
        }

        let app = Arc::new(Self { limits: Limits::new(&config.limits), tables, config, cluster });
        upkeep::start(&app);
        Ok(app)
    }

    /// Sends every page off to reconnect elsewhere, and tells the other nodes.
    pub async fn stop(&self) {
        let rooms = self.tables.rooms.all();
        let emptied = futures_util::future::join_all(rooms.iter().map(|room| room.close()));
        _ = timeout(Duration::from_secs(2), emptied).await;
        _ = match &self.cluster {
            Some(cluster) => cluster.leave().await,
            None => self.tables.store.checkpoint().await,
        };
    }
}
