//! The operator's settings: the flags of `kalah serve`.

use std::{
    net::IpAddr,
    num::{NonZeroU32, NonZeroUsize},
};

use clap::{Args, ValueEnum};
use ipnet::IpNet;
use url::Url;

use super::{
    Database,
    push::{self, PushServices},
};

#[derive(Clone, Args)]
pub(crate) struct Config {
    /// Address to listen on; port 0 picks a free one
    #[arg(long, env = "KALAH_LISTEN", default_value = "127.0.0.1:3000")]
    pub(crate) listen: String,

    #[command(flatten)]
    pub(crate) database: DatabaseFlag,

    /// The address that players use, for links [default: the one in each request]
    #[arg(long, env = "KALAH_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    pub(crate) public_url: Option<String>,

    /// Proxies whose X-Forwarded-For and X-Forwarded-Proto are believed: addresses or networks
    #[arg(long, env = "KALAH_TRUSTED_PROXY", value_delimiter = ',', value_parser = network)]
    pub(crate) trusted_proxy: Vec<IpNet>,

    /// Spectators at one table
    #[arg(long, env = "KALAH_SPECTATORS", default_value = "12")]
    pub(crate) spectators: u32,

    /// The only hosts that turn notifications are posted to, or `none`
    #[arg(long, env = "KALAH_PUSH_SERVICES", value_name = "HOSTS", default_value = push::KNOWN)]
    pub(crate) push_services: PushServices,

    /// Threads that serve requests
    #[arg(long, env = "KALAH_THREADS", default_value_t = half_the_cores())]
    pub(crate) threads: NonZeroUsize,

    /// Low-priority threads that play CPU seats at the top level
    #[arg(long, env = "KALAH_CPU_THREADS", default_value_t = half_the_cores())]
    pub(crate) cpu_threads: NonZeroUsize,

    /// Serve Prometheus metrics at /metrics on this separate address
    #[arg(long, env = "KALAH_METRICS", value_name = "ADDRESS")]
    pub(crate) metrics: Option<String>,

    /// How logs are written to standard error
    #[arg(long, env = "KALAH_LOG_FORMAT", default_value = "text")]
    pub(crate) log_format: LogFormat,

    /// Circle every letter that comes from the message catalogue, to find text that does not
    #[arg(long, env = "KALAH_PSEUDO_LANGUAGE", hide = true)]
    pub(crate) pseudo_language: bool,

    #[command(flatten)]
    pub(crate) retention: Retention,

    #[command(flatten)]
    pub(crate) limits: LimitSettings,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct Retention {
    /// Days to keep a table that no one joined
    #[arg(long, env = "KALAH_KEEP_UNJOINED_DAYS", default_value = "30")]
    pub(crate) keep_unjoined_days: NonZeroU32,

    /// Days to keep any other table after its last move, or a room after its last change
    #[arg(long, env = "KALAH_KEEP_DAYS", default_value = "365")]
    pub(crate) keep_days: NonZeroU32,
}

#[derive(Clone, Debug, Args)]
pub(crate) struct LimitSettings {
    /// New tables a minute from one address
    #[arg(long, env = "KALAH_TABLES_PER_MINUTE", default_value = "600")]
    pub(crate) tables_per_minute: NonZeroU32,

    /// New rooms an hour from one address
    #[arg(long, env = "KALAH_ROOMS_PER_HOUR", default_value = "100")]
    pub(crate) rooms_per_hour: NonZeroU32,

    /// Room codes tried a minute from one address, besides those of rooms already in use there
    #[arg(long, env = "KALAH_GUESSES_PER_MINUTE", default_value = "10")]
    pub(crate) guesses_per_minute: NonZeroU32,

    /// Requests a minute from one address, assets aside
    #[arg(long, env = "KALAH_REQUESTS_PER_MINUTE", default_value = "30000")]
    pub(crate) requests_per_minute: NonZeroU32,

    /// Open sockets from one address
    #[arg(long, env = "KALAH_SOCKETS_PER_ADDRESS", default_value = "1000")]
    pub(crate) sockets_per_address: usize,

    /// Open sockets in all
    #[arg(long, env = "KALAH_SOCKETS", default_value = "50000")]
    pub(crate) sockets: usize,
}

#[derive(Clone, Args)]
pub(crate) struct DatabaseFlag {
    /// A SQLite file, or a postgres:// address [default: kalah/kalah.db in your data folder]
    #[arg(long, env = "KALAH_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true)]
    database: Option<String>,
}

impl DatabaseFlag {
    /// Read here and not by clap, whose errors would repeat any password in it.
    pub(crate) fn read(&self) -> anyhow::Result<Database> {
        Database::read(self.database.as_deref())
    }
}

/// The database and the CPU's seats need cores too, and idle threads only cost wake-ups.
fn half_the_cores() -> NonZeroUsize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    NonZeroUsize::new(cores / 2).unwrap_or(NonZeroUsize::MIN)
}

fn origin(text: &str) -> Result<String, &'static str> {
    Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/")
        .map(|url| url.origin().ascii_serialization())
        .ok_or("expected an address with no path, such as https://kalah.example")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "expected an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}
