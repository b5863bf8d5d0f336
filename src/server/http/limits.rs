//! Limits for each address, set well above what a school behind one address needs.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use crate::server::{Error, Limit, config::LimitSettings, metrics::METRICS};

/// An address may save up this many minutes of guesses, so that a whole class can mistype at once.
const SAVED_MINUTES: NonZeroU32 = NonZeroU32::new(10).unwrap();

pub(crate) struct Limits {
    settings: LimitSettings,
    tables: DefaultKeyedRateLimiter<IpAddr>,
    rooms: DefaultKeyedRateLimiter<IpAddr>,
    guesses: DefaultKeyedRateLimiter<IpAddr>,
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
            rooms: RateLimiter::keyed(Quota::per_hour(settings.rooms_per_hour)),
            guesses: RateLimiter::keyed(
                Quota::per_minute(settings.guesses_per_minute)
                    .allow_burst(settings.guesses_per_minute.saturating_mul(SAVED_MINUTES)),
            ),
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

    pub(crate) fn new_room(&self, address: IpAddr) -> Result<(), Error> {
        self.rooms.check_key(&network(address)).map_err(|_| Error::TooMany(Limit::Rooms))
    }

    pub(crate) fn guess(&self, address: IpAddr) -> Result<(), Error> {
        self.guesses.check_key(&network(address)).map_err(|_| Error::TooMany(Limit::Guesses))
    }

    pub(super) fn request(&self, address: IpAddr) -> Result<(), Error> {
        self.requests.check_key(&network(address)).map_err(|_| Error::TooMany(Limit::Requests))
    }

    pub(crate) fn socket(&self, address: IpAddr) -> Result<SocketPermit, Error> {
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
        self.rooms.retain_recent();
        self.guesses.retain_recent();
        self.requests.retain_recent();
        self.sockets.lock().by_network.retain(|_, open| *open > 0);
    }
}

/// Counts as one open socket until dropped.
pub(crate) struct SocketPermit {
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
pub(crate) fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
