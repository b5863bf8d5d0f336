//! The server's machinery: storage, live tables, the CPU pool, limits and embedded assets.

pub mod assets;
mod audience;
mod caller;
mod config;
mod cpu;
mod error;
pub mod guard;
mod limits;
mod room;
pub mod socket;
mod store;
mod tables;
mod upkeep;

use std::sync::Arc;

pub use caller::Caller;
pub use config::{Config, Retention};
pub use error::Error;
use limits::Limits;
use store::Store;
pub use tables::Tables;

/// What every request handler shares.
pub type App = Arc<Server>;

pub struct Server {
    pub config: Config,
    pub tables: Arc<Tables>,
    pub limits: Limits,
}

impl Server {
    /// Opens the database and starts the background work.
    pub async fn start(config: Config) -> anyhow::Result<App> {
        let store = Store::open(&config.database()?).await?;
        let (cpu_queue, cpu_jobs) = cpu::queue();
        let tables = Arc::new(Tables::new(store, cpu_queue));
        cpu_jobs.serve(&tables, config.cpu_threads)?;
        let app = Arc::new(Self { limits: Limits::new(&config.limits), tables, config });
        upkeep::start(&app);
        Ok(app)
    }
}
