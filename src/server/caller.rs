//! Who is asking: their address, their browser's cookie, and how they reach the site.

use std::{
    convert::Infallible,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderMap, HeaderValue, header, request::Parts},
};
use axum_extra::extract::CookieJar;
use ipnet::IpNet;

use super::{App, Config};
use crate::table::Browser;

const COOKIE: &str = "kalah";
/// The longest life that browsers allow. Every visit to a table renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

#[derive(Clone)]
pub struct Caller {
    pub address: IpAddr,
    pub browser: Option<Browser>,
    /// The start of every link given to this caller, as `https://kalah.example`.
    pub site: String,
}

impl Caller {
    pub fn identify(request: &Parts, config: &Config) -> Self {
        let headers = &request.headers;
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
        let site = config.public_url.clone().unwrap_or_else(|| {
            let secure = is_proxy(peer, &config.trusted_proxy)
                && text(headers, "x-forwarded-proto") == Some("https");
            let host = text(headers, header::HOST.as_str()).unwrap_or("localhost");
            format!("{}://{host}", if secure { "https" } else { "http" })
        });
        let cookies = CookieJar::from_headers(headers);
        Self {
            address: client_address(peer, headers, &config.trusted_proxy),
            browser: cookies.get(COOKIE).and_then(|cookie| cookie.value().parse().ok()),
            site,
        }
    }

    /// The `Set-Cookie` value that makes this caller `browser`, or with `None` makes it a stranger.
    pub fn cookie(&self, browser: Option<Browser>) -> HeaderValue {
        let (value, seconds) = browser.map(|b| (b.cookie(), COOKIE_SECONDS)).unwrap_or_default();
        let secure = if self.site.starts_with("https:") { "; Secure" } else { "" };
        // Lax, so that a link followed from a chat app arrives with its cookie.
        format!("{COOKIE}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}")
            .try_into()
            .expect("a cookie of hex digits is a valid header")
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        let known = request.extensions.get::<Self>().cloned();
        Ok(known.unwrap_or_else(|| Self::identify(request, &app.config)))
    }
}

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn is_proxy(address: IpAddr, proxies: &[IpNet]) -> bool {
    proxies.iter().any(|proxy| proxy.contains(&address))
}

/// Walks back through named proxies only; anything further left is the client's own claim.
fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
    let mut address = peer;
    while is_proxy(address, proxies)
        && let Some(Ok(hop)) = hops.next().map(|hop| hop.trim().parse::<IpAddr>())
    {
        address = hop.to_canonical();
    }
    address
}
