//! Limits for each address, set well above what a school behind one address needs.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use crate::server::{Error, Limit, config::LimitSettings, metrics::METRICS};

pub(crate) struct Limits {
    settings: LimitSettings,
    tables: DefaultKeyedRateLimiter<IpAddr>,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    sockets: Arc<Mutex<Sockets>>,
}

#[derive(Default)]
struct Sockets {
    total: usize,
    by_network: HashMap<IpAddr, usize>,
}

impl Limits {
    pub(crate) fn new(settings: &LimitSettings) -> Self {
        Self {
            settings: settings.clone(),
            tables: RateLimiter::keyed(Quota::per_minute(settings.tables_per_minute)),
            requests: RateLimiter::keyed(Quota::per_minute(settings.requests_per_minute)),
            sockets: Arc::default(),
        }
    }

    /// How long it takes for the tightest limit to allow one more.
    pub(crate) fn retry_seconds(&self) -> u32 {
        60_u32
            .div_ceil(self.settings.tables_per_minute.min(self.settings.requests_per_minute).get())
    }

    pub(crate) fn new_table(&self, address: IpAddr) -> Result<(), Error> {
        self.tables.check_key(&network(address)).map_err(|_| Error::TooMany(Limit::Tables))
    }

    pub(super) fn request(&self, address: IpAddr) -> Result<(), Error> {
        self.requests.check_key(&network(address)).map_err(|_| Error::TooMany(Limit::Requests))
    }

    pub(super) fn socket(&self, address: IpAddr) -> Result<SocketPermit, Error> {
        let network = network(address);
        let mut sockets = self.sockets.lock();
        if sockets.total >= self.settings.sockets {
            return Err(Error::ServerFull);
        }
        let open = sockets.by_network.entry(network).or_default();
        if *open >= self.settings.sockets_per_address {
            return Err(Error::TooMany(Limit::Sockets));
        }
        *open += 1;
        sockets.total += 1;
        METRICS.sockets.inc();
        Ok(SocketPermit { network, sockets: self.sockets.clone() })
    }

    pub(crate) fn forget_idle_addresses(&self) {
        self.tables.retain_recent();
        self.requests.retain_recent();
        self.sockets.lock().by_network.retain(|_, open| *open > 0);
    }
}

/// Counts as one open socket until dropped.
pub(super) struct SocketPermit {
    network: IpAddr,
    sockets: Arc<Mutex<Sockets>>,
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut sockets = self.sockets.lock();
        sockets.total -= 1;
        METRICS.sockets.dec();
        sockets.by_network.entry(self.network).and_modify(|open| *open -= 1);
    }
}

/// One IPv6 subscriber has a whole /64 to pick addresses from.
fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
